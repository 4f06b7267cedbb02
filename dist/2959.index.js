export const id = 2959;
export const ids = [2959];
export const modules = {

/***/ 32959:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  chooseHandlers: () => (/* binding */ chooseHandlers),
  offlineBackend: () => (/* binding */ offlineBackend),
  offlineOptions: () => (/* binding */ offlineOptions)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/offline/faults.ts
var faults = __webpack_require__(43490);
// EXTERNAL MODULE: ./src/offline/index.ts + 239 modules
var offline = __webpack_require__(3653);
// EXTERNAL MODULE: ./src/offline/simulated-clock.ts
var simulated_clock = __webpack_require__(39642);
// EXTERNAL MODULE: ./src/offline/paths.ts
var paths = __webpack_require__(95779);
;// CONCATENATED MODULE: ./src/sandbox/compiler/isolation.ts

/**
 * Variables that keep gh-aw on this machine. It asks GitHub for pins, imports and settings, itself
 * and through gh and git. All three obey a proxy, and the offline GitHub at `origin` forwards nothing.
 */
function isolatingVariables(origin, tempDirectory) {
    const proxies = {
        HTTP_PROXY: origin,
        HTTPS_PROXY: origin,
        ALL_PROXY: origin,
        NO_PROXY: '127.0.0.1',
    };
    return {
        ...proxies,
        ...Object.fromEntries(Object.entries(proxies).map(([name, to]) => [name.toLowerCase(), to])),
        // Git's own config could name another proxy, or turn an address into one for SSH.
        GIT_ALLOW_PROTOCOL: 'file',
        // Without the user's login and settings, gh gives up before it connects.
        GH_CONFIG_DIR: (0,external_node_path_.join)(tempDirectory, 'no-gh-config'),
    };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/fflate/esm/index.mjs
var esm = __webpack_require__(51306);
// EXTERNAL MODULE: ./src/github/archive.ts
var archive = __webpack_require__(72441);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
// EXTERNAL MODULE: ./src/util/sha256.ts
var sha256 = __webpack_require__(36701);
// EXTERNAL MODULE: ./src/sandbox/runtime/download.ts
var download = __webpack_require__(41998);
;// CONCATENATED MODULE: ./src/sandbox/runtime/pin.ts
const PUBLISHED = [
    { repository: 'github/gh-aw-actions', folder: 'setup' },
    { repository: 'github/gh-aw', folder: 'actions/setup' },
];
const FIXED_REF = /^(v\d+\.\d+\.\d+|[0-9a-f]{40})$/;
/** Anyone can write a lock, so only gh-aw's own repositories count, and no ref that could move. */
function pinOf(uses) {
    const [action, ref = ''] = uses.split(/@(.*)/s);
    const place = PUBLISHED.find(({ repository, folder }) => action === `${repository}/${folder}`);
    return place && FIXED_REF.test(ref) ? { ...place, ref } : undefined;
}
function describePin({ repository, ref }) {
    return `${repository}@${ref}`;
}

;// CONCATENATED MODULE: ./src/sandbox/runtime/index.ts








const TOOL = 'gh-aw-runtime';
const ARCHIVE = 'setup.zip';
/** Returns the folder of its scripts, from the tool cache or else downloaded. Throws why not. */
async function obtainRuntime(pin, { isChosen, mayDownload }, host) {
    const source = { ...pin, isChosen, url: `${host.github.serverUrl}/${pin.repository}.git` };
    const folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(host.tempDirectory, 'runtime-'));
    let files = readCache(source, host);
    if (!files) {
        if (!mayDownload)
            throw new Error('they are not in the cache, and downloading is turned off');
        host.progress.phase(`Downloading the handlers of ${describePin(pin)} from ${new URL(source.url).host}, once (--no-download turns this off)`);
        const zip = (0,esm/* zipSync */.L)(await (0,download/* downloadRuntime */.h)(source, host), { level: 1 });
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, ARCHIVE), zip);
        await host.clock
            .busy(() => host.toolCache.add(TOOL, keyOf(source), (0,external_node_path_.join)(folder, ARCHIVE), ARCHIVE))
            .catch((error) => {
            host.progress.warn(`Could not put the handlers in the tool cache: ${(0,errors/* messageOf */.bD)(error)}`);
        });
        files = (0,archive/* unpack */.l1)(zip, () => true);
    }
    for (const [path, text] of files) {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(folder, path)), { recursive: true });
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, path), text);
    }
    return (0,external_node_path_.join)(folder, 'js');
}
/** A damaged archive counts as absent. */
function readCache(source, { toolCache }) {
    const folder = toolCache.find(TOOL, keyOf(source));
    try {
        return folder ? (0,archive/* unpack */.l1)((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(folder, ARCHIVE)), () => true) : undefined;
    }
    catch {
        return undefined;
    }
}
/** A commit that the user once chose is kept apart, so that no lock can pin it later. */
function keyOf({ url, ref, isChosen }) {
    const hash = (0,sha256/* sha256 */.s)(`${url} ${ref} ${String(isChosen)}`);
    return `0.0.0-h${hash.slice(0, 32)}`;
}

// EXTERNAL MODULE: ./src/util/tool-cache.ts
var tool_cache = __webpack_require__(52699);
// EXTERNAL MODULE: ./src/util/values.ts
var values = __webpack_require__(7656);
;// CONCATENATED MODULE: ./src/commands/offline-backend.ts











/** All that `--offline` changes. From here on the harness cannot tell the difference. */
async function offlineBackend(options, host, repository) {
    (0,faults/* checkFaultsApply */.KH)(options.faults, options.workingDirectory);
    const clock = new simulated_clock/* SimulatedClock */.N(Math.floor(host.clock.now() / 1000) * 1000);
    const bypassed = [host.env.no_proxy ?? host.env.NO_PROXY, '127.0.0.1'].filter(Boolean).join(',');
    const env = { ...host.env, no_proxy: bypassed, NO_PROXY: bypassed };
    const { tempDirectory } = host;
    const world = await (0,offline/* startOfflineGitHub */.X)({
        ...offlineOptions(options, { ...host, clock, env }),
        repository,
        lentSecret: options.lendToken,
    });
    const { apiUrl, graphqlUrl, serverUrl, token, jobToken } = world;
    const inside = { ...host, clock, env, job: undefined, github: { apiUrl, graphqlUrl, serverUrl } };
    const outside = { ...host, clock };
    // The stand-in works only with the world that served it, so it is not cached for later runs.
    const toolCache = (0,tool_cache/* folderCache */.P)((tool, version) => (0,external_node_path_.join)(tempDirectory, tool, encodeURIComponent(version)));
    const wantsRealCompiler = options.ghAwRef !== undefined || options.ghAwBin !== undefined;
    return {
        host: inside,
        token,
        secondUserToken: jobToken,
        outsiderToken: world.outsiderToken,
        trackers: {
            jira: { url: apiUrl + paths/* JIRA_PATH */.rh, user: 'e2e-user', token },
            linear: { url: apiUrl + paths/* LINEAR_PATH */.GN, token },
        },
        // A journal in `out` belongs to a real sandbox.
        journalFolder: tempDirectory,
        compilerSource: {
            ...(wantsRealCompiler
                ? { host: outside, token: options.githubToken, ref: options.ghAwRef }
                : { host: { ...inside, toolCache }, token }),
            variables: isolatingVariables(apiUrl, tempDirectory),
        },
        chooseHandlers: (locks, compiler) => chooseHandlers(options, { locks, compiler }, outside, (setupAction, directory) => world.hostRuntime(setupAction, {
            directory,
            host: host.runtimeHost,
            fallsBack: options.ghAwRef === undefined,
        })),
        describeRun: (runId) => world.describeRun(runId),
        close: () => world.close(),
    };
}
/** What `--offline` and `serve` both tell the offline GitHub. */
function offlineOptions({ workingDirectory: directory, faults, runtime }, { clock, env, tempDirectory, platform, runtimeHost }) {
    const handlers = runtime === undefined ? undefined : { directory: runtime, host: runtimeHost };
    return { clock, env, tempDirectory, directory, faults, node: platform.node, runtime: handlers };
}
/**
 * Gets the runtime that each lock pins, and passes its folder to `use`. A lock whose runtime cannot
 * be had keeps the built-in handlers. Returns the names of those in use.
 */
async function chooseHandlers({ runtime, standIn, download }, { locks, compiler }, host, use) {
    if (runtime !== undefined)
        return [runtime];
    if (standIn)
        return [];
    const real = locks.filter(({ compilerVersion }) => !compilerVersion?.includes('stand-in'));
    const names = await Promise.all((0,values/* unique */.Am)(real.flatMap(({ setupAction }) => setupAction ?? [])).map(async (setupAction) => {
        const pin = pinOf(setupAction);
        try {
            if (!pin)
                throw new Error("it names no release or commit of gh-aw's own repositories");
            const isChosen = compiler?.kind === 'source' && compiler.sha === pin.ref;
            use(setupAction, await obtainRuntime(pin, { isChosen, mayDownload: download }, host));
            return [describePin(pin)];
        }
        catch (error) {
            host.signal.throwIfAborted();
            const say = pin && !download ? 'detail' : 'warn';
            host.progress[say](`The built-in handlers run in place of those of ${setupAction}: ${(0,errors/* messageOf */.bD)(error)}`);
            return [];
        }
    }));
    return names.flat();
}


/***/ }),

/***/ 3653:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  X: () => (/* binding */ startOfflineGitHub)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
// EXTERNAL MODULE: ./node_modules/hono/dist/index.js + 19 modules
var dist = __webpack_require__(43562);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/iso.js
var iso = __webpack_require__(64377);
;// CONCATENATED MODULE: ./src/offline/world/json/values.ts
function timestamp(time) {
    return time === undefined ? null : `${new Date(time).toISOString().slice(0, -'.000Z'.length)}Z`;
}
function stateOf({ closedAt }) {
    return closedAt === undefined ? 'open' : 'closed';
}

// EXTERNAL MODULE: ./node_modules/fflate/esm/index.mjs
var esm = __webpack_require__(51306);
// EXTERNAL MODULE: ./src/util/clock.ts
var clock = __webpack_require__(97110);
// EXTERNAL MODULE: ./src/util/sha256.ts
var sha256 = __webpack_require__(36701);
// EXTERNAL MODULE: ./src/util/values.ts
var util_values = __webpack_require__(7656);
;// CONCATENATED MODULE: ./src/offline/actions/artifacts.ts




const RETENTION = 90 * 24 * 60 * clock/* MINUTE */.pY;
function isValidArtifactName(name) {
    return /^[^":<>|*?\\/\r\n]+$/.test(name);
}
function archiveOf(bytes, contentType = 'application/zip') {
    return { bytes, contentType, digest: `sha256:${(0,sha256/* sha256 */.s)(bytes)}` };
}
function zip(files, time) {
    return archiveOf((0,esm/* zipSync */.L)(toBytes(files), { level: 1, mtime: time }));
}
function addArtifact({ world, artifacts }, fields) {
    const createdAt = world.clock.now();
    const artifact = { ...fields, id: world.ids.next(), createdAt, expiresAt: createdAt + RETENTION };
    artifacts.push(artifact);
    return artifact;
}
/** One job's access to its run's artifacts. Its uploads become visible when it ends. */
class JobArtifacts {
    run;
    #uploads = new Map();
    constructor(run) {
        this.run = run;
    }
    upload(name, files) {
        if (!isValidArtifactName(name))
            throw new Error(`The artifact name is not valid: ${name}`);
        if (this.download(name))
            throw new Error(`The run already has an artifact named ${name}.`);
        this.#uploads.set(name, toBytes(files));
    }
    download(name) {
        const { artifacts } = this.run.actions;
        const isIt = (other) => other.run === this.run && other.name === name;
        return this.#uploads.get(name) ?? artifacts.find(isIt)?.files;
    }
    publish() {
        const { run } = this;
        const time = run.actions.world.clock.now();
        for (const [name, files] of this.#uploads) {
            let archive;
            addArtifact(run.actions, { name, run, files, archive: () => (archive ??= zip(files, time)) });
        }
    }
}
function toBytes(files) {
    return (0,util_values/* mapValues */.LG)(files, (content) => Buffer.from(content));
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
const backendIds = schemas/* object */.Ikc({
    workflow_run_backend_id: schemas/* string */.YjP(),
    workflow_job_run_backend_id: schemas/* string */.YjP(),
});
const requestSchema = backendIds.extend({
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
/**
 * The service behind @actions/artifact, for runners outside this server. It uploads to the sandbox,
 * and to one of its runs if the token's scope has that run's id.
 */
function artifactService(scheduler, storage) {
    const uploads = new Map();
    const keyOf = (request) => `${request.workflow_run_backend_id}/${request.name}`;
    const methods = {
        CreateArtifact(actions, request) {
            if (!isValidArtifactName(request.name))
                fail('invalid_argument', 'the name is not valid');
            if (find(actions, request)) {
                fail('already_exists', 'an artifact with this name already exists on the workflow run');
            }
            const upload = storage.beginUpload();
            uploads.set(keyOf(request), { request, upload });
            return { ok: true, signed_upload_url: upload.url };
        },
        FinalizeArtifact(actions, finalizing) {
            const { request, upload } = uploads.get(keyOf(finalizing)) ?? {};
            if (!request || !upload?.bytes)
                fail('not_found', 'upload not found');
            uploads.delete(keyOf(request));
            const archive = archiveOf(upload.bytes, request.mime_type);
            const artifact = addArtifact(actions, {
                name: request.name,
                run: actions.runs.find(({ id }) => String(id) === request.workflow_run_backend_id),
                backendIds: backendIds.parse(request),
                archive: () => archive,
            });
            if (request.expires_at)
                artifact.expiresAt = Date.parse(request.expires_at);
            return { ok: true, artifact_id: String(artifact.id) };
        },
        ListArtifacts: (actions, request) => ({
            artifacts: uploadedIn(actions, request)
                .filter(({ name }) => (request.name_filter ?? name) === name)
                .filter(({ id }) => Number(request.id_filter ?? id) === id)
                .map(entryJson),
        }),
        GetSignedArtifactURL(actions, request) {
            const artifact = find(actions, request) ?? fail('not_found', 'artifact not found');
            return { signed_url: storage.artifactUrl(artifact) };
        },
        DeleteArtifact(actions, request) {
            const artifact = find(actions, request) ?? fail('not_found', 'artifact not found');
            actions.artifacts.splice(actions.artifacts.indexOf(artifact), 1);
            return { ok: true, artifact_id: String(artifact.id) };
        },
    };
    return new dist/* Hono */.$().post(`${SERVICE}/:method{[A-Z][A-Za-z]+}`, async (c) => {
        try {
            const method = methods[c.req.param('method')] ?? fail('bad_route', 'no such method');
            const scopes = scopesOf(c.req.header('authorization') ?? '');
            const body = await c.req.json().catch(() => undefined);
            const request = requestSchema.safeParse(body).data ?? fail('malformed', 'bad request body');
            const scope = `Actions.Results:${request.workflow_run_backend_id}:`;
            if (!scopes.some((each) => each.startsWith(scope)))
                fail('permission_denied', 'wrong run');
            const sandbox = c.var.world.repositories[0] ?? fail('not_found', 'no repository');
            return c.json(method(scheduler.actionsOf(sandbox), request));
        }
        catch (error) {
            if (!(error instanceof TwirpError))
                throw error;
            return c.json({ code: error.code, msg: error.message }, STATUSES[error.code]);
        }
    });
}
function uploadedIn({ artifacts }, request) {
    const run = request.workflow_run_backend_id;
    return artifacts.filter(({ backendIds }) => backendIds?.workflow_run_backend_id === run);
}
function find(actions, request) {
    return uploadedIn(actions, request).find(({ name }) => name === request.name);
}
function entryJson(artifact) {
    const { id, name, createdAt, backendIds } = artifact;
    const { bytes, digest } = artifact.archive();
    const [size, created_at] = [String(bytes.length), timestamp(createdAt)];
    return { ...backendIds, database_id: String(id), name, size, created_at, digest };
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
function fail(code, message) {
    throw new TwirpError(code, message);
}

;// CONCATENATED MODULE: ./src/offline/world/errors.ts
/** An error reply, which REST and GraphQL each format in their own way. */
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

// EXTERNAL MODULE: ./node_modules/@hono/node-server/dist/utils/response.mjs
var response = __webpack_require__(84043);
;// CONCATENATED MODULE: ./src/offline/server/replies.ts

/** A Response would put its body in a web stream, which takes longer than most routes do. */
const bodies = new WeakMap();
const JSON_TYPE = { 'content-type': 'application/json' };
/** As `c.body`, but only `bodyOf` can read it again. */
function reply(c, body, headers, status = 200) {
    bodies.set(c, typeof body === 'string' ? Buffer.from(body) : body);
    return c.body(null, status, headers);
}
/** The body of the response so far, however that was made. */
async function bodyOf(c) {
    if (c.res.body && !c.res.bodyUsed)
        bodies.set(c, new Uint8Array(await c.res.arrayBuffer()));
    return bodies.get(c) ?? new Uint8Array();
}
/** Hono would merge the old response's headers into the new one. */
function replaceResponse(c, response) {
    bodies.delete(c);
    c.res = undefined;
    c.res = response;
}
/** Unlike `c.header`, this does not copy a finished response once for each header. */
function setHeaders(c, headers) {
    for (const [name, value] of Object.entries(headers))
        c.res.headers.set(name, String(value));
}
/** Writes the finished response to the connection. */
async function send(c, date) {
    const body = await bodyOf(c);
    const { status, headers } = c.res;
    const length = status === 204 || status === 304 ? {} : { 'content-length': body.length };
    const { outgoing } = c.env;
    outgoing.writeHead(status, {
        ...Object.fromEntries(headers),
        ...length,
        date: date.toUTCString(),
    });
    outgoing.end(body);
    replaceResponse(c, response/* RESPONSE_ALREADY_SENT */.o);
}

;// CONCATENATED MODULE: ./src/offline/server/http.ts




const PAGE_SIZE = { default: 30, most: 100 };
function apiRoutes(table) {
    return routesOf('/', table, (c) => new ApiRequest(c));
}
function repositoryRoutes(needs, table) {
    return routesOf('/repos/:owner/:repo', table, (c) => {
        const req = new RepoRequest(c);
        if (typeof needs === 'function')
            needs(req);
        else
            req.authorize(needs);
        return req;
    });
}
function routesOf(base, table, begin) {
    const routes = new dist/* Hono */.$().basePath(base);
    for (const [route, handle] of Object.entries(table)) {
        const [method = '', path = ''] = route.split(' ');
        routes.on(method, path, async (c) => {
            const req = begin(c);
            const result = await handle(req);
            if (result === undefined)
                return c.body(null, 204);
            return result instanceof Response ? result : req.json(result, method === 'POST' ? 201 : 200);
        });
    }
    return routes;
}
class ApiRequest {
    c;
    world;
    constructor(c) {
        this.c = c;
        this.world = c.get('world');
    }
    get query() {
        return this.c.req.query();
    }
    param(name) {
        return param(this.c, name);
    }
    number(name = 'number') {
        const text = this.param(name);
        return /^\d+$/.test(text) ? Number(text) : notFound();
    }
    /** The candidate whose id is in the path. */
    byId(candidates) {
        const wanted = this.number('id');
        return candidates.find(({ id }) => id === wanted) ?? notFound();
    }
    accepts(mediaType) {
        return mediaType.test(this.c.req.header('accept') ?? '');
    }
    json(body, status = 200) {
        return reply(this.c, JSON.stringify(body), JSON_TYPE, status);
    }
    /** The request's JSON, or a 422 in GitHub's words. Only a strict schema refuses unknown keys. */
    body(schema) {
        return parse(schema, this.c.get('body') ?? {});
    }
    parseQuery(schema) {
        return parse(schema, this.query);
    }
    /** The page that the query asks for. Sets the `Link` header. */
    page(items) {
        const size = Math.min(positive(this.query.per_page) ?? PAGE_SIZE.default, PAGE_SIZE.most);
        const page = positive(this.query.page) ?? 1;
        const last = Math.ceil(items.length / size);
        const targets = {
            ...(page > 1 && { prev: page - 1 }),
            ...(page < last && { next: page + 1, last }),
            ...(page > 1 && { first: 1 }),
        };
        const links = Object.entries(targets).map(([relation, target]) => {
            const url = new URL(this.c.req.url);
            url.searchParams.set('page', String(target));
            return `<${url.href}>; rel="${relation}"`;
        });
        if (links.length > 0)
            this.c.header('link', links.join(', '));
        return items.slice((page - 1) * size, page * size);
    }
    /** Actions and checks wrap each list in an object that has the count. */
    countedPage(key, items, view) {
        return { total_count: items.length, [key]: this.page(items).map((item) => view(item)) };
    }
}
class RepoRequest extends ApiRequest {
    repo = this.world.findRepository(`${this.param('owner')}/${this.param('repo')}`) ?? notFound();
    level = isRead(this.c) ? 'read' : 'write';
    by = this.c.get('credential') ??
        (isRead(this.c) ? this.world.tokens.anonymous : credentialOf(this.c));
    authorize(permissions, level = this.level) {
        authorize(this, permissions, level);
    }
}
function credentialOf(c) {
    const credential = c.get('credential');
    if (!credential)
        throw new ApiError(401, 'Requires authentication');
    return credential;
}
function isRead(c) {
    return c.req.method === 'GET' || c.req.method === 'HEAD';
}
function param(c, name) {
    return c.req.param(name) ?? notFound();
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
function positive(text) {
    const number = Number.parseInt(text ?? '', 10);
    return number > 0 ? number : undefined;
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
    Label: 'LA',
    Milestone: 'MI',
    DiscussionCategory: 'DIC',
    IssueType: 'IT',
    IssueField: 'IF',
    IssueFieldSingleSelectOption: 'IFSSO',
    Release: 'RE',
    ProjectV2: 'PVT',
    ProjectV2Field: 'PVTF',
    ProjectV2SingleSelectField: 'PVTSSF',
    ProjectV2Item: 'PVTI',
    ProjectV2StatusUpdate: 'PVTSU',
    DraftIssue: 'DI',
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
    create(kind, fields) {
        const id = hasSmallId(kind) ? (this.#lastSmall += 7) : this.next();
        const node = { ...fields, kind, id, nodeId: nodeIdOf(PREFIXES[kind], id) };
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
function nodeIdOf(prefix, id) {
    const bytes = Buffer.alloc(6);
    bytes.writeUIntBE(id, 0, bytes.length);
    return `${prefix}_kwDO${bytes.toString('base64url')}`;
}
/** GraphQL offers these only as an `Int`, which has 32 bits. */
function hasSmallId(kind) {
    return /^(User|Bot|Organization|Repository|Discussion|IssueField|IssueType|Release)/.test(kind);
}

// EXTERNAL MODULE: ./src/offline/paths.ts
var paths = __webpack_require__(95779);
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
/** A run's title when its workflow has no `run-name`. */
function defaultTitleOf(event) {
    if (event.name === 'push')
        return event.repository.git.commit(event.sha).message.split('\n')[0];
    const { action, issue, discussion, release, pull_request: pull } = payloadOf(event);
    if (event.name === 'repository_dispatch')
        return action;
    return (pull ?? issue ?? discussion)?.title ?? release?.name ?? release?.tag_name;
}

// EXTERNAL MODULE: ./src/util/workflow-yaml.ts
var workflow_yaml = __webpack_require__(59919);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var yaml_dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/util/limits.ts
var limits = __webpack_require__(26566);
// EXTERNAL MODULE: ./src/util/yaml-limits.ts
var yaml_limits = __webpack_require__(14398);
// EXTERNAL MODULE: ./src/util/yaml.ts
var yaml = __webpack_require__(39869);
;// CONCATENATED MODULE: ./src/offline/yaml.ts





const TOO_LARGE = `it is too large, and the limit for a file is ${(0,limits/* megabytes */.i)(limits/* LIMITS */.b.fileBytes)}. Split or shorten it.`;
function isTooLarge(text) {
    return Buffer.byteLength(text) > limits/* LIMITS */.b.fileBytes;
}
class YamlError extends Error {
    line;
    constructor(message, line = 1) {
        super(message);
        this.line = line;
    }
}
/** Reads a user's YAML within the limits, and throws only `YamlError`. */
function readYaml(text, parse = yaml/* parseYaml */.h) {
    if (isTooLarge(text))
        throw new YamlError(TOO_LARGE);
    try {
        return parse(text);
    }
    catch (problem) {
        throw new YamlError((0,errors/* messageOf */.bD)(problem), text.slice(0, offsetOf(problem)).split('\n').length);
    }
}
function offsetOf(problem) {
    if (problem instanceof yaml_dist/* YAMLError */.IP)
        return problem.pos[0];
    return problem instanceof yaml_limits/* YamlProblem */.lw ? problem.offset : 0;
}

// EXTERNAL MODULE: ./node_modules/@actions/expressions/dist/index.js + 15 modules
var expressions_dist = __webpack_require__(23662);
// EXTERNAL MODULE: ./node_modules/@actions/expressions/dist/lexer.js
var lexer = __webpack_require__(12083);
// EXTERNAL MODULE: ./src/util/lru.ts
var lru = __webpack_require__(417);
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
const parseExpression = (0,lru/* recently */.x)(500, expression_syntax_parse);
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
/** GitHub refuses the whole file if an `if:` reads a context that it does not have there. */
const conditionWithout = (...contexts) => parsing((value) => {
    const expressions = parseCondition(value).filter((part) => typeof part === 'object');
    const absent = contexts.find((name) => expressions.some(({ uses }) => uses.has(name)));
    if (absent)
        throw new Error(`Unrecognized named-value: '${absent}'`);
}).default('');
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
    secrets: orEmpty(schemas/* record */.g1P(schemas/* string */.YjP(), orEmpty(input))),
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
const step = schemas/* object */.Ikc({
    id: schemas/* string */.YjP().optional(),
    name: template.optional(),
    if: conditionWithout('secrets'),
    uses: schemas/* string */.YjP().optional(),
    run: template.optional(),
    'continue-on-error': template.default('false'),
    with: templates,
    env: templates,
})
    .refine(({ uses, run }) => (uses === undefined) !== (run === undefined), {
    error: 'Every step must define either `uses` or `run`',
});
const job = schemas/* object */.Ikc({
    name: template.optional(),
    needs: list.default([]),
    if: conditionWithout('env', 'job', 'matrix', 'runner', 'secrets', 'steps', 'strategy'),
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
    secrets: schemas/* union */.KCZ([schemas/* literal */.euz('inherit'), schemas/* record */.g1P(schemas/* string */.YjP(), template)]).default({}),
})
    .refine((value) => value.uses !== undefined || value['runs-on'] !== undefined, {
    error: 'Required property is missing: runs-on',
})
    .refine(({ uses, steps }) => uses !== undefined || steps.length > 0, {
    error: 'No steps defined in `steps` and no workflow called in `uses`',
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
        const result = workflowSchema.safeParse(readYaml(source, workflow_yaml/* parseWorkflowYaml */.W));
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
/** The contexts that expressions can read before any job starts. */
function runContexts(run) {
    return {
        github: githubContext(run),
        inputs: run.trigger.inputs ?? {},
        vars: settingsOf(run.actions.repo, 'variables'),
    };
}
/** A repository's own value hides the organisation's. */
function settingsOf(repo, kind) {
    return Object.fromEntries([...repo.owner[kind], ...repo[kind]]);
}
function runFacts(run, token) {
    const { actions, file, trigger } = run;
    const { world, repo } = actions;
    return {
        id: run.id,
        url: `${repo.htmlUrl}/actions/runs/${run.id}`,
        repository: repo.fullName,
        workflow: { stem: (0,paths/* stemOf */.Vc)(file.path), path: file.path, name: nameOf(file) },
        eventName: trigger.name,
        event: trigger.payload,
        actor: trigger.actor.login,
        ref: trigger.ref,
        sha: trigger.sha,
        apiUrl: world.urls.api,
        serverUrl: world.urls.server,
        token,
    };
}
function githubContext({ id, number, actions, file, trigger, head }) {
    const { world, repo } = actions;
    const isPull = trigger.name === 'pull_request' || trigger.name === 'pull_request_target';
    return {
        actor: trigger.actor.login,
        actor_id: String(trigger.actor.id),
        triggering_actor: trigger.actor.login,
        api_url: world.urls.api,
        graphql_url: world.urls.graphql,
        server_url: world.urls.server,
        event: trigger.payload,
        event_name: trigger.name,
        base_ref: isPull ? head.baseBranch : '',
        head_ref: isPull ? head.branch : '',
        ref: trigger.ref,
        ref_name: shortRef(trigger.ref),
        ref_type: trigger.ref.startsWith('refs/tags/') ? 'tag' : 'branch',
        ref_protected: false,
        sha: trigger.sha,
        repository: repo.fullName,
        repository_id: String(repo.id),
        repository_owner: repo.owner.login,
        repository_owner_id: String(repo.owner.id),
        run_id: String(id),
        run_number: String(number),
        run_attempt: '1',
        workflow: nameOf(file),
        workflow_ref: `${repo.fullName}/${file.path}@${trigger.ref}`,
        workflow_sha: trigger.sha,
        workspace: `${WORK}/${repo.name}/${repo.name}`,
    };
}

;// CONCATENATED MODULE: ./src/offline/actions/json.ts




function workflowJson(workflow) {
    const { id, repo, path } = workflow;
    return {
        id,
        node_id: nodeIdOf('W', id),
        name: workflow.name,
        path,
        state: workflow.state,
        created_at: timestamp(workflow.registeredAt),
        updated_at: timestamp(workflow.updatedAt),
        url: `${repo.apiUrl}/actions/workflows/${id}`,
        html_url: `${repo.htmlUrl}/blob/${repo.defaultBranch}/${path}`,
        badge_url: `${repo.htmlUrl}/actions/workflows/${external_node_path_.posix.basename(path)}/badge.svg`,
    };
}
function jobJson(job) {
    const { id, run, startedAt, completedAt } = job;
    const { repo } = run.actions;
    const hasRunner = startedAt !== undefined;
    return {
        id,
        node_id: nodeIdOf('CR', id),
        name: job.name,
        run_id: run.id,
        run_attempt: 1,
        run_url: `${repo.apiUrl}/actions/runs/${run.id}`,
        workflow_name: run.name,
        head_branch: run.head.branch,
        head_sha: run.head.sha,
        url: `${repo.apiUrl}/actions/jobs/${id}`,
        html_url: `${repo.htmlUrl}/actions/runs/${run.id}/job/${id}`,
        check_run_url: `${repo.apiUrl}/check-runs/${id}`,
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
        node_id: nodeIdOf('ART', id),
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
    /** Drops the references to its jobs, because a run stays in memory after it has ended. */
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

;// CONCATENATED MODULE: ./src/offline/actions/timing.ts

const LISTING_DELAY = 3 * clock/* SECOND */.Z2;
const SLOW_LISTING_DELAY = 90 * clock/* SECOND */.Z2;
const SLOW_WORKFLOW_DELAY = 180 * clock/* SECOND */.Z2;
const UNLISTED_WORKFLOW_DELAY = 300 * clock/* SECOND */.Z2;
const SHORTEST_RUN = 90;
const QUEUED = 5;
const SHORT_JOB = 6;
const ALL_SHORT_JOBS = 42;
const AFTER_OUTPUTS = 15;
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
 * The time span of the jobs at `depth`. Those before `safe_outputs` are short, except `agent`,
 * which takes the remaining time. A called workflow is scaled to fit its caller's job.
 */
function slotOf(depth, jobs, whole) {
    const second = Math.min(clock/* SECOND */.Z2, (whole.end - whole.start) / SHORTEST_RUN);
    const start = whole.start + QUEUED * second;
    const levels = Math.max(...jobs.map((job) => job.depth)) + 1;
    const depthOf = (key) => jobs.find((job) => job.key === key)?.depth;
    const outputs = depthOf('safe_outputs');
    const outputsAt = outputs === undefined ? whole.end : whole.end - AFTER_OUTPUTS * second;
    if (outputs !== undefined && depth >= outputs) {
        return share({ start: outputsAt, end: whole.end }, depth - outputs, levels - outputs);
    }
    const before = outputs ?? levels;
    const agent = depthOf('agent');
    if (agent === undefined || agent >= before) {
        return share({ start, end: outputsAt }, depth, before);
    }
    const short = Math.min(SHORT_JOB, ALL_SHORT_JOBS / before) * second;
    const boundary = (level) => Math.round(level <= agent ? start + level * short : outputsAt - (before - level) * short);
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
/** A run's schedule. When the run has to wait, all that follows is delayed by as much. */
class Timeline {
    clock;
    #delay = 0;
    constructor(clock) {
        this.clock = clock;
    }
    /** Records that what was scheduled for `time` is happening now. */
    reach(time) {
        this.#delay = Math.max(this.#delay, this.clock.now() - time);
    }
    waitUntil(time, interruption) {
        return this.pause(time + this.#delay - this.clock.now(), interruption);
    }
    async pause(milliseconds, interruption) {
        if (milliseconds <= 0)
            return;
        try {
            await this.clock.sleep(milliseconds, interruption);
        }
        catch (error) {
            if (!interruption.aborted)
                throw error;
        }
    }
}

;// CONCATENATED MODULE: ./src/offline/actions/model.ts






class Run {
    actions;
    file;
    trigger;
    id;
    number;
    checkSuiteId;
    workflow;
    head;
    createdAt;
    listedAt;
    name;
    title;
    state;
    /** Earlier states, from which the lagging search index answers. */
    history = [];
    jobs = [];
    cancellation = new Cancellation();
    description = { handlers: [], notes: [] };
    constructor(actions, file, trigger) {
        this.actions = actions;
        this.file = file;
        this.trigger = trigger;
        const { ids, clock } = actions.world;
        this.workflow = actions.workflows.registerNow(file);
        this.id = ids.next();
        this.number = ++this.workflow.lastRunNumber;
        this.checkSuiteId = ids.next();
        this.head = headOf(trigger);
        this.createdAt = clock.now();
        this.listedAt =
            this.createdAt + (this.hasFault('slow-listing') ? SLOW_LISTING_DELAY : LISTING_DELAY);
        this.name = nameOf(file);
        this.title = defaultTitleOf(trigger) ?? this.name;
        this.state = { since: this.createdAt, status: 'queued' };
    }
    get isFinished() {
        return this.state.status === 'completed';
    }
    /** `file` may be a workflow that this run calls. */
    hasFault(name, file = this.file) {
        return this.actions.world.faults.has(name, (0,paths/* stemOf */.Vc)(file.path));
    }
    addNote(sentence) {
        const { notes } = this.description;
        if (!notes.includes(sentence))
            notes.push(sentence);
    }
}
/** A job as the API lists it. Making one adds it to its run. */
class JobRecord {
    id;
    /** Its id in the workflow's file, which GitHub never reports. */
    key;
    name;
    labels;
    createdAt;
    run;
    status = 'queued';
    conclusion;
    startedAt;
    completedAt;
    steps = [];
    log = [];
    /** Why it failed. */
    error;
    /** A job that never starts keeps its name unevaluated. */
    constructor({ run, prefix }, job, name = job.name) {
        this.run = run;
        this.id = run.actions.world.ids.next();
        this.key = prefix + job.key;
        this.name = prefix + (name ?? job.key);
        this.labels = [job['runs-on']].flat().filter((label) => typeof label === 'string');
        this.createdAt = run.actions.world.clock.now();
        run.jobs.push(this);
    }
    write(text) {
        const time = new Date(this.run.actions.world.clock.now()).toISOString().replace('Z', '0000Z');
        this.log.push(...text.split('\n').map((line) => `${time} ${line}\n`));
    }
    reportError(message) {
        this.error = message;
        this.write(`##[error]${message}`);
    }
    complete(result, outputs = {}) {
        this.status = 'completed';
        this.conclusion = result;
        this.completedAt = this.run.actions.world.clock.now();
        return { result, outputs };
    }
    fail(error) {
        this.reportError((0,errors/* messageOf */.bD)(error));
        return this.complete('failure');
    }
}
function listedRuns({ world, runs }) {
    const now = world.clock.now();
    return runs.filter(({ listedAt }) => listedAt <= now);
}

;// CONCATENATED MODULE: ./src/offline/actions/routes/lookup.ts





/** By id or by file name. */
function workflowAt(req, { world, workflows }) {
    const wanted = req.param('workflow');
    const matches = ({ id, path }) => [String(id), path, external_node_path_.posix.basename(path)].includes(wanted);
    const workflow = workflows.registered().find(matches) ?? notFound();
    const isSlow = world.faults.has('slow-workflow', (0,paths/* stemOf */.Vc)(workflow.path));
    if (isSlow && world.clock.now() < workflow.registeredAt + SLOW_WORKFLOW_DELAY)
        notFound();
    return workflow;
}
function runAt(req, actions) {
    // No run is ever re-run.
    if ((req.c.req.param('attempt') ?? '1') !== '1')
        notFound();
    return req.byId(listedRuns(actions));
}
/** For links that `gh` follows, because it sends its token only to the host name that it used. */
function originOf({ c }) {
    return new URL(c.req.url).origin;
}

;// CONCATENATED MODULE: ./src/offline/actions/routes/artifacts.ts




/** Artifacts and caches. */
function artifactRoutes(storage) {
    return {
        'GET /actions/artifacts': (req, { artifacts }) => artifacts_list(req, artifacts),
        'GET /actions/runs/:id/artifacts'(req, actions) {
            const run = runAt(req, actions);
            const own = actions.artifacts.filter((artifact) => artifact.run === run);
            return artifacts_list(req, own);
        },
        'GET /actions/artifacts/:id': (req, { artifacts }) => artifactJson(req, req.byId(artifacts), originOf(req)),
        'GET /actions/artifacts/:id/zip'(req, { artifacts, world }) {
            const artifact = req.byId(artifacts);
            if (artifact.expiresAt <= world.clock.now())
                throw new ApiError(410, 'Artifact has expired');
            return req.c.redirect(storage.artifactUrl(artifact));
        },
        'DELETE /actions/artifacts/:id': (req, { artifacts }) => remove(req, artifacts),
        'GET /actions/caches'(req, { caches }) {
            const found = caches.filter(({ key }) => key.startsWith(req.query.key ?? ''));
            return req.countedPage('actions_caches', found.reverse(), ({ createdAt, ...cache }) => ({
                ...cache,
                created_at: timestamp(createdAt),
                last_accessed_at: timestamp(createdAt),
                size_in_bytes: 0,
            }));
        },
        'DELETE /actions/caches/:id': (req, { caches }) => remove(req, caches),
    };
}
function artifacts_list(req, artifacts) {
    const { name, direction } = req.query;
    const named = artifacts.filter((artifact) => !name || artifact.name === name);
    if (direction !== 'asc')
        named.reverse();
    return req.countedPage('artifacts', named, (one) => artifactJson(req, one, originOf(req)));
}
function remove(req, from) {
    from.splice(from.indexOf(req.byId(from)), 1);
}

;// CONCATENATED MODULE: ./src/offline/actions/routes/jobs.ts





const BYTE_ORDER_MARK = '\uFEFF';
function jobRoutes(storage) {
    const list = (req, actions) => req.countedPage('jobs', runAt(req, actions).jobs, jobJson);
    const runLogs = (req, actions) => {
        const run = runAt(req, actions);
        if (!run.isFinished)
            notFound();
        const files = run.jobs
            .filter(hasLog)
            .map((job, index) => [`${index}_${job.name.replaceAll('/', '_')}.txt`, logOf(job)]);
        const archive = zip(Object.fromEntries(files), run.state.since);
        return req.c.redirect(storage.downloadUrl('logs.zip', archive));
    };
    return {
        'GET /actions/runs/:id/jobs': list,
        'GET /actions/runs/:id/attempts/:attempt/jobs': list,
        'GET /actions/runs/:id/logs': runLogs,
        'GET /actions/runs/:id/attempts/:attempt/logs': runLogs,
        'GET /actions/jobs/:id': (req, actions) => jobJson(req.byId(jobsIn(actions))),
        'GET /actions/jobs/:id/logs'(req, actions) {
            const job = req.byId(jobsIn(actions));
            if (!hasLog(job))
                notFound();
            const log = archiveOf(Buffer.from(logOf(job)), 'text/plain');
            return req.c.redirect(storage.downloadUrl('job-logs.txt', log));
        },
    };
}
/** Every job is also a check run. */
const annotationRoutes = {
    'GET /check-runs/:id/annotations'(req, actions) {
        const check = req.byId([...jobsIn(actions), ...req.repo.checkRuns]);
        if ('annotations' in check)
            return req.page(check.annotations);
        if (check.status !== 'completed' || check.error === undefined)
            return [];
        return [
            {
                path: '.github',
                blob_href: `${req.repo.htmlUrl}/blob/${check.run.head.sha}/.github`,
                start_line: 1,
                end_line: 1,
                start_column: null,
                end_column: null,
                annotation_level: 'failure',
                title: '',
                message: check.error,
                raw_details: '',
            },
        ];
    },
};
function jobsIn(actions) {
    return listedRuns(actions).flatMap(({ jobs }) => jobs);
}
function hasLog({ status, log }) {
    return status === 'completed' && log.length > 0;
}
function logOf({ log }) {
    return BYTE_ORDER_MARK + log.join('');
}

;// CONCATENATED MODULE: ./src/offline/world/json/accounts.ts

const COPILOT = /^copilot-(swe-agent|pull-request-reviewer)\[bot]$/;
function userJson(account) {
    const { urls } = account;
    const login = COPILOT.test(account.login) ? 'Copilot' : account.login;
    return {
        login,
        id: account.id,
        node_id: account.nodeId,
        avatar_url: `${urls.server}/avatars/${account.id}`,
        url: `${urls.api}/users/${encodeURIComponent(login)}`,
        html_url: `${urls.server}/${encodeURIComponent(login)}`,
        type: account.kind,
        site_admin: false,
    };
}
function teamJson({ login, urls }, { id, nodeId, slug }) {
    const url = `${urls.api}/orgs/${login}/teams/${slug}`;
    return {
        id,
        node_id: nodeId,
        name: slug,
        slug,
        description: null,
        permission: 'push',
        type: 'organization',
        parent: null,
        url,
        html_url: `${urls.server}/orgs/${login}/teams/${slug}`,
        members_url: `${url}/members{/member}`,
        repositories_url: `${url}/repos`,
    };
}
function repositoryJson(repo) {
    return {
        id: repo.id,
        node_id: repo.nodeId,
        name: repo.name,
        full_name: repo.fullName,
        private: repo.isPrivate,
        visibility: repo.isPrivate ? 'private' : 'public',
        owner: userJson(repo.owner),
        description: null,
        fork: repo.parent !== undefined,
        archived: false,
        disabled: false,
        url: repo.apiUrl,
        html_url: repo.htmlUrl,
        clone_url: `${repo.owner.urls.api}/${repo.fullName}.git`,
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

/** Adds what every payload has. Unless told otherwise, the event runs from the default branch. */
function eventOf({ repo, by }, name, payload, origin = defaultOrigin(repo)) {
    return {
        name,
        repository: repo,
        payload: {
            ...payload,
            repository: repositoryJson(repo),
            organization: userJson(repo.owner),
            sender: userJson(by.user),
        },
        actor: by.user,
        byGitHubToken: by.grant !== undefined,
        ...origin,
    };
}
function emit(access, name, payload, origin) {
    const event = eventOf(access, name, payload, origin);
    for (const listener of access.world.listeners)
        listener(event);
}
function defaultOrigin(repo) {
    const ref = `refs/heads/${repo.defaultBranch}`;
    return { ref, sha: repo.git.resolve(ref) ?? '' };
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
    return path.split('/').every((name) => !/^(\.{0,2}|\.git[. ]*|git~1)$|\0/i.test(name));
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
/** `base...head`: what `head` changed since their merge base. */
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

;// CONCATENATED MODULE: ./src/offline/world/sub-issues.ts

const MOST_SUB_ISSUES = 100;
const MOST_LEVELS = 8;
function linkSubIssue(parent, child, replaceParent = false) {
    const refuse = (message) => invalid({ resource: 'Issue', code: 'unprocessable', field: 'sub_issue_id', message });
    const line = withAncestors(parent);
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
function withAncestors(issue) {
    return [issue, ...(issue.parent ? withAncestors(issue.parent) : [])];
}
function height(issue) {
    return 1 + Math.max(0, ...issue.subIssues.map(height));
}

;// CONCATENATED MODULE: ./src/offline/world/model.ts
/** What can change in a repository, as it starts out. */
class RepositoryContents {
    isPrivate = true;
    defaultBranch = 'main';
    /** Made when it is first used. */
    wiki;
    hasIssues = true;
    hasActions = true;
    hasDiscussions = true;
    hasCodeScanning = true;
    /** `can_approve_pull_request_reviews`: GITHUB_TOKEN may create and approve pull requests. */
    actionsMayCreatePullRequests = true;
    collaborators = new Map();
    secrets = new Map();
    secretKeys;
    /** When each secret that was not seeded was last written. */
    secretTimes = new Map();
    variables = new Map();
    /** Issues, pull requests and discussions share one sequence of numbers. */
    items = new Map();
    lastNumber = 0;
    deletedIssues = new Set();
    labels = [];
    milestones = [];
    lastMilestoneNumber = 0;
    categories = [];
    releases = [];
    checkRuns = [];
    analyses = [];
    /** Accepted or refused requests and pushes that tried to change the repository. */
    writes = 0;
}
function itemOf(subject) {
    if (subject.kind === 'IssueComment')
        return subject.issue;
    if (subject.kind === 'DiscussionComment')
        return subject.discussion;
    if (subject.kind === 'PullRequestReview')
        return subject.pull;
    return subject.kind === 'PullRequestReviewComment' ? subject.thread.pull : subject;
}

;// CONCATENATED MODULE: ./src/offline/world/json/posts.ts



const FOLDERS = { Issue: 'issues', PullRequest: 'pull', Discussion: 'discussions' };
const FRAGMENTS = {
    IssueComment: 'issuecomment-',
    DiscussionComment: 'discussioncomment-',
    PullRequestReview: 'pullrequestreview-',
    PullRequestReviewComment: 'discussion_r',
};
/** The name that REST gives each reaction, by its name in GraphQL. */
const REACTIONS = {
    THUMBS_UP: '+1',
    THUMBS_DOWN: '-1',
    LAUGH: 'laugh',
    HOORAY: 'hooray',
    CONFUSED: 'confused',
    HEART: 'heart',
    ROCKET: 'rocket',
    EYES: 'eyes',
};
/** The fields that every issue, pull request, discussion, comment and review has. */
function postJson(post) {
    return {
        id: post.id,
        node_id: post.nodeId,
        html_url: linkTo(post),
        body: post.body,
        user: userJson(post.author),
        author_association: associationOf(post.repo, post.author),
        ...(post.kind !== 'PullRequestReview' && {
            created_at: timestamp(post.createdAt),
            updated_at: timestamp(post.updatedAt),
        }),
    };
}
/** The page of an item, or the place of a comment on it. */
function linkTo(subject) {
    const { repo, kind, number } = itemOf(subject);
    const [page, fragment] = [`${repo.htmlUrl}/${FOLDERS[kind]}/${number}`, FRAGMENTS[subject.kind]];
    return fragment ? `${page}#${fragment}${subject.id}` : page;
}
function reactionsJson(subjectUrl, reactions) {
    const count = (content) => reactions.filter((one) => one.content === content).length;
    return {
        url: `${subjectUrl}/reactions`,
        total_count: reactions.length,
        ...Object.fromEntries(Object.values(REACTIONS).map((content) => [content, count(content)])),
    };
}
function reactionJson({ id, nodeId, user, content, createdAt }) {
    return {
        id,
        node_id: nodeId,
        user: userJson(user),
        content,
        created_at: timestamp(createdAt),
    };
}
/** As webhooks show it. REST has no discussions. */
function discussionJson(discussion) {
    const { id, nodeId, name, slug, isAnswerable } = discussion.category;
    return {
        ...postJson(discussion),
        number: discussion.number,
        title: discussion.title,
        state: stateOf(discussion),
        state_reason: discussion.stateReason ?? null,
        locked: discussion.lock !== undefined,
        category: { id, node_id: nodeId, name, slug, is_answerable: isAnswerable },
        labels: discussion.labels.map(labelJson),
        comments: discussion.comments.length,
    };
}
function discussionCommentJson(comment) {
    return {
        ...postJson(comment),
        discussion_id: comment.discussion.id,
        parent_id: comment.replyTo?.id ?? null,
    };
}
function labelJson(label) {
    return {
        id: label.id,
        node_id: label.nodeId,
        url: `${label.repo.apiUrl}/labels/${encodeURIComponent(label.name)}`,
        name: label.name,
        color: label.color,
        description: label.description ?? null,
        default: label.isDefault,
    };
}

;// CONCATENATED MODULE: ./src/offline/world/json/issues.ts




/** What an issue and a pull request have in common. */
function conversationJson(item) {
    const assignees = item.assignees.map(userJson);
    return {
        ...postJson(item),
        number: item.number,
        comments_url: `${item.repo.apiUrl}/issues/${item.number}/comments`,
        title: item.title,
        body: item.body || null,
        state: stateOf(item),
        labels: item.labels.map(labelJson),
        assignee: assignees[0] ?? null,
        assignees,
        milestone: item.milestone ? milestoneJson(item.milestone) : null,
        locked: item.lock !== undefined,
        active_lock_reason: item.lock?.reason ?? null,
        comments: item.comments.length,
        closed_at: timestamp(item.closedAt),
    };
}
function issueJson(item) {
    const url = `${item.repo.apiUrl}/issues/${item.number}`;
    return {
        ...conversationJson(item),
        url,
        repository_url: item.repo.apiUrl,
        state_reason: item.stateReason ?? null,
        closed_by: item.closedBy ? userJson(item.closedBy) : null,
        reactions: reactionsJson(url, item.reactions),
        ...(item.kind === 'Issue'
            ? planningJson(item)
            : {
                draft: item.draft,
                pull_request: {
                    url: `${item.repo.apiUrl}/pulls/${item.number}`,
                    html_url: linkTo(item),
                    diff_url: `${linkTo(item)}.diff`,
                    patch_url: `${linkTo(item)}.patch`,
                    merged_at: timestamp(item.mergedBy && item.closedAt),
                },
            }),
    };
}
function commentJson(comment) {
    const { repo, issue, minimizedReason } = comment;
    const url = `${repo.apiUrl}/issues/comments/${comment.id}`;
    return {
        ...postJson(comment),
        url,
        issue_url: `${repo.apiUrl}/issues/${issue.number}`,
        reactions: reactionsJson(url, comment.reactions),
        minimized: minimizedReason ? { reason: minimizedReason } : null,
    };
}
function milestoneJson(milestone) {
    const { repo, number } = milestone;
    const states = [...repo.items.values()]
        .filter((item) => item.kind !== 'Discussion' && item.milestone === milestone)
        .map(stateOf);
    return {
        id: milestone.id,
        node_id: milestone.nodeId,
        number,
        url: `${repo.apiUrl}/milestones/${number}`,
        html_url: `${repo.htmlUrl}/milestone/${number}`,
        title: milestone.title,
        description: milestone.description ?? null,
        state: stateOf(milestone),
        creator: userJson(milestone.creator),
        open_issues: states.filter((state) => state === 'open').length,
        closed_issues: states.filter((state) => state === 'closed').length,
        created_at: timestamp(milestone.createdAt),
        closed_at: timestamp(milestone.closedAt),
        due_on: milestone.dueOn ?? null,
    };
}
function planningJson(issue) {
    const { type, parent, fieldValues } = issue;
    const { percent, ...counts } = progressOf(issue);
    return {
        type: type ? issueTypeJson(type) : null,
        sub_issues_summary: { ...counts, percent_completed: percent },
        parent_issue_url: parent && `${parent.repo.apiUrl}/issues/${parent.number}`,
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

;// CONCATENATED MODULE: ./src/offline/world/json/pulls.ts






/** As lists show it: with nothing on whether it is merged or can be. */
function pullSummaryJson(pull) {
    const { repo, number } = pull;
    const { comments, ...conversation } = conversationJson(pull);
    const endJson = ({ ref, sha, fork = repo }) => ({
        label: `${fork.owner.login}:${ref}`,
        ref,
        sha,
        user: userJson(fork.owner),
        repo: repositoryJson(fork),
    });
    return {
        ...conversation,
        url: `${repo.apiUrl}/pulls/${number}`,
        issue_url: `${repo.apiUrl}/issues/${number}`,
        draft: pull.draft,
        head: endJson(pull.head),
        base: endJson(pull.base),
        merged_at: timestamp(pull.mergedBy && pull.closedAt),
        merge_commit_sha: pull.mergeSha ?? null,
        requested_reviewers: pull.requestedReviewers.map(userJson),
        requested_teams: pull.requestedTeams.map((team) => teamJson(repo.owner, team)),
        auto_merge: null,
    };
}
function pullJson(pull) {
    const { repo, base, head, mergedBy, mergeSha } = pull;
    return {
        ...pullSummaryJson(pull),
        merged: mergedBy !== undefined,
        merged_by: mergedBy ? userJson(mergedBy) : null,
        mergeable: mergedBy ? null : mergeSha !== undefined,
        mergeable_state: mergedBy ? 'unknown' : mergeSha ? 'clean' : 'dirty',
        maintainer_can_modify: false,
        comments: pull.comments.length,
        review_comments: pull.threads.flatMap(({ comments }) => comments).length,
        commits: commitsBetween(repo.git, base.sha, head.sha).length,
        changed_files: changesSince(repo.git, base.sha, head.sha).length,
    };
}
function reviewJson(review) {
    return {
        ...postJson(review),
        pull_request_url: `${review.repo.apiUrl}/pulls/${review.pull.number}`,
        state: review.state,
        commit_id: review.commitSha,
        submitted_at: timestamp(review.submittedAt) ?? undefined,
    };
}
function reviewCommentJson(comment) {
    const { thread, review } = comment;
    const { line, startLine, side, position } = thread;
    const url = `${comment.repo.apiUrl}/pulls/comments/${comment.id}`;
    const [first] = thread.comments;
    return {
        ...postJson(comment),
        pull_request_url: `${comment.repo.apiUrl}/pulls/${thread.pull.number}`,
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
        reactions: reactionsJson(url, comment.reactions),
    };
}

;// CONCATENATED MODULE: ./src/offline/world/items.ts







const PERMISSION_FOR = {
    Issue: 'issues',
    PullRequest: 'pull-requests',
    Discussion: 'discussions',
};
const LIMITS = { title: 256, body: 65_536 };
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
function newPost({ world, repo, by }, body) {
    const now = world.clock.now();
    return { repo, author: by.user, body, createdAt: now, updatedAt: now, reactions: [] };
}
/** What every new item has. This takes the next number, so check everything else first. */
function newItem(access, kind, texts) {
    const { title = '', body = '' } = texts;
    checkText(kind, { title, body });
    const number = ++access.repo.lastNumber;
    return { ...newPost(access, body), number, title: title.trim(), labels: [] };
}
function editItem(access, item, texts) {
    checkText(item.kind, texts);
    const { title = item.title, body = item.body } = { ...texts, title: texts.title?.trim() };
    const changes = {
        ...(title !== item.title && { title: { from: item.title } }),
        ...(body !== item.body && { body: { from: item.body } }),
    };
    Object.assign(item, { title, body });
    if (changes.title ?? changes.body)
        emitChange(access, item, 'edited', { changes });
}
function closeItem(access, item, reason) {
    item.stateReason = reason;
    if (!isOpen(item))
        return;
    item.closedAt = access.world.clock.now();
    item.closedBy = access.by.user;
    emitChange(access, item, 'closed');
}
function reopenItem(access, item) {
    if (isOpen(item))
        return;
    item.closedAt = item.closedBy = undefined;
    if (item.kind !== 'PullRequest')
        item.stateReason = 'reopened';
    emitChange(access, item, 'reopened');
}
function setLock(access, item, lock) {
    if (!item.lock === !lock)
        return;
    item.lock = lock;
    emitChange(access, item, lock ? 'locked' : 'unlocked');
}
/** Marks an item as updated, and fires its own event. */
function emitChange(access, item, action, details = {}) {
    item.updatedAt = access.world.clock.now();
    if (item.kind === 'Issue') {
        emit(access, 'issues', { action, issue: issueJson(item), ...details });
    }
    else if (item.kind === 'Discussion') {
        emit(access, 'discussion', { action, discussion: discussionJson(item), ...details });
    }
    else {
        emitForPull(access, item, 'pull_request', { action, number: item.number, ...details });
    }
}
/** Fires an event for each label or assignee that an item has lost, and then for each new one. */
function emitListChanges(access, item, before, after) {
    const emitFor = (prefix, one) => one.kind === 'Label'
        ? emitChange(access, item, `${prefix}labeled`, { label: labelJson(one) })
        : emitChange(access, item, `${prefix}assigned`, { assignee: userJson(one) });
    for (const one of before)
        if (!after.includes(one))
            emitFor('un', one);
    for (const one of after)
        if (!before.includes(one))
            emitFor('', one);
}
/** These run from the merge commit. A conflict leaves none, and so an empty `sha`. */
function emitForPull(access, pull, name, details) {
    const { repo } = access;
    const payload = { ...details, pull_request: pullJson(pull) };
    const changedPaths = changesSince(repo.git, pull.base.sha, pull.head.sha).map(({ path }) => path);
    const ref = pull.mergedBy ? `refs/heads/${pull.base.ref}` : `refs/pull/${pull.number}/merge`;
    emit(access, name, payload, {
        ref,
        sha: pull.mergeSha ?? '',
        changedPaths,
        fork: pull.head.fork,
    });
}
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

;// CONCATENATED MODULE: ./src/offline/world/json/git.ts



/** As `/git/commits` shows it. */
function gitCommitJson(repo, commit) {
    return {
        ...commitLinks(repo, '/git', commit.sha),
        ...commitDetails(repo, commit),
        parents: commit.parents.map((sha) => commitLinks(repo, '/git', sha)),
    };
}
/** As `/commits` shows it, with the accounts that its addresses belong to. */
function commitJson({ world, repo }, commit) {
    const accountOf = ({ email }) => {
        const login = /^(?:\d+\+)?(.+)@users\.noreply\.github\.com$/.exec(email)?.[1];
        const user = world.accounts.findUser(login ?? '');
        return user ? userJson(user) : null;
    };
    return {
        ...commitLinks(repo, '', commit.sha),
        commit: commitDetails(repo, commit),
        author: accountOf(commit.author),
        committer: accountOf(commit.committer),
        parents: commit.parents.map((sha) => commitLinks(repo, '', sha)),
    };
}
/** As a run and the `push` event show it. */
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
function changeJson(repo, change) {
    const { path, previousPath, before, after } = change;
    const lines = diffLines(repo.git, change).map(({ text }) => text);
    const additions = lines.filter((line) => line.startsWith('+')).length;
    const deletions = lines.filter((line) => line.startsWith('-')).length;
    const kept = previousPath === undefined ? 'modified' : 'renamed';
    return {
        sha: (after ?? before)?.sha,
        filename: path,
        previous_filename: previousPath,
        status: before ? (after ? kept : 'removed') : 'added',
        additions,
        deletions,
        changes: additions + deletions,
        patch: lines.join('\n') || undefined,
    };
}
function commitLinks(repo, api, sha) {
    return {
        sha,
        url: `${repo.apiUrl}${api}/commits/${sha}`,
        html_url: `${repo.htmlUrl}/commit/${sha}`,
    };
}
function commitDetails(repo, commit) {
    return {
        message: commit.message,
        author: signatureJson(commit.author),
        committer: signatureJson(commit.committer),
        tree: { sha: commit.tree, url: `${repo.apiUrl}/git/trees/${commit.tree}` },
    };
}
function signatureJson({ name, email, time }) {
    return { name, email, date: timestamp(time) };
}

;// CONCATENATED MODULE: ./src/offline/actions/run-json.ts





function runJson(run, origin, { withPulls = true } = {}) {
    const { id, actions, trigger, head, state } = run;
    const { repo } = actions;
    const url = `${origin}/repos/${repo.fullName}/actions/runs/${id}`;
    const actor = userJson(trigger.actor);
    return {
        id,
        node_id: nodeIdOf('WFR', id),
        name: run.name,
        display_title: run.title,
        status: state.status,
        conclusion: state.conclusion ?? null,
        head_branch: head.branch,
        head_sha: head.sha,
        head_commit: headCommitJson(repo.git.commit(head.sha)),
        path: run.file.path,
        run_number: run.number,
        run_attempt: 1,
        event: trigger.name,
        workflow_id: run.workflow.id,
        check_suite_id: run.checkSuiteId,
        created_at: timestamp(run.createdAt),
        run_started_at: timestamp(run.createdAt),
        updated_at: timestamp(state.since),
        url,
        html_url: `${repo.htmlUrl}/actions/runs/${id}`,
        jobs_url: `${url}/jobs`,
        logs_url: `${url}/logs`,
        artifacts_url: `${url}/artifacts`,
        cancel_url: `${url}/cancel`,
        rerun_url: `${url}/rerun`,
        previous_attempt_url: null,
        check_suite_url: `${repo.apiUrl}/check-suites/${run.checkSuiteId}`,
        workflow_url: `${repo.apiUrl}/actions/workflows/${run.workflow.id}`,
        actor,
        triggering_actor: actor,
        repository: repositoryJson(repo),
        head_repository: repositoryJson(trigger.fork ?? repo),
        pull_requests: withPulls ? pullsOf(run) : [],
    };
}
/** The open pull requests from the run's branch, whether or not one started it, but no fork's. */
function pullsOf({ actions: { repo }, head }) {
    const home = { id: repo.id, url: repo.apiUrl, name: repo.name };
    return itemsOf(repo, 'PullRequest')
        .filter((pull) => isOpen(pull) && pull.head.ref === head.branch && !pull.head.fork)
        .map((pull) => ({
        id: pull.id,
        number: pull.number,
        url: `${repo.apiUrl}/pulls/${pull.number}`,
        head: { ...pull.head, repo: home },
        base: { ...pull.base, repo: home },
    }));
}

;// CONCATENATED MODULE: ./src/offline/text.ts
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
function capitalised(word) {
    return word.charAt(0).toUpperCase() + word.slice(1);
}
function words(text) {
    return text.trim().split(/\s+/);
}

;// CONCATENATED MODULE: ./src/offline/world/search.ts




/** How long the index takes to learn that an item was opened or closed. */
const LAG = 5 * clock/* MINUTE */.pY;
const DAY = 24 * 60 * clock/* MINUTE */.pY;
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
    created: (item, value) => isInRange(item.createdAt, value),
    updated: (item, value) => isInRange(item.updatedAt, value),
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
        .flatMap((repo) => itemsOf(repo, ...kinds))
        .filter((item) => item.createdAt <= indexedAt && matches(item))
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
/** The search syntax for dates: `>=DATE`, `DATE..DATE` and so on. An invalid date matches nothing. */
function isInRange(time, range) {
    const [, operator, date = ''] = /^([<>]=?)?(.*)$/s.exec(range) ?? [];
    const [from = '', to = from] = date.split('..');
    const start = from === '*' ? -Infinity : parseUtc(from);
    const end = to === '*' ? Infinity : parseUtc(to) + (to.includes('T') ? clock/* SECOND */.Z2 : DAY);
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
/** JavaScript would read a time without an offset as local time. */
function parseUtc(date) {
    return Date.parse(date.replace(/T[\d:.]+$/, '$&Z'));
}

;// CONCATENATED MODULE: ./src/offline/actions/routes/run-search.ts



/** Filtered lists come from a search index, which knows the runs as they were this long ago. */
const INDEX_LAG = 5 * clock/* MINUTE */.pY;
const MAX_RESULTS = 1000;
const FILTERS = {
    actor: ({ trigger }, login) => sameName(trigger.actor.login, login),
    branch: ({ head }, branch) => head.branch === branch,
    event: ({ trigger }, name) => trigger.name === name,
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

;// CONCATENATED MODULE: ./src/offline/actions/routes/runs.ts







const RUNS_KEPT_ENCODED = 1000;
const COMMA = Buffer.from(',');
function runRoutes(scheduler) {
    const encoded = new lru/* Lru */.K(RUNS_KEPT_ENCODED);
    return {
        'GET /actions/runs': (req, actions) => runs_list(req, listedRuns(actions), encoded),
        'GET /actions/workflows/:workflow/runs'(req, actions) {
            const workflow = workflowAt(req, actions);
            const runs = listedRuns(actions).filter((run) => run.workflow === workflow);
            return runs_list(req, runs, encoded);
        },
        'GET /actions/runs/:id': (req, actions) => show(req, runAt(req, actions)),
        'GET /actions/runs/:id/attempts/:attempt': (req, actions) => show(req, runAt(req, actions)),
        'POST /actions/runs/:id/cancel': (req, actions) => cancel(req, runAt(req, actions), 'request'),
        'POST /actions/runs/:id/force-cancel': (req, actions) => cancel(req, runAt(req, actions), 'force'),
        'POST /actions/runs/:id/approve'(req, actions) {
            const run = runAt(req, actions);
            if (run.state.conclusion !== 'action_required') {
                throw new ApiError(403, 'This run is not from a fork pull request');
            }
            scheduler.execute(run);
            return {};
        },
    };
}
function cancel(req, run, how) {
    if (run.isFinished)
        throw new ApiError(409, 'Cannot cancel a workflow run that is completed.');
    if (run.hasFault('run-stuck')) {
        throw new ApiError(409, 'Cannot cancel a workflow run that has not been queued yet.');
    }
    run.cancellation[how]();
    return req.json({}, 202);
}
function show(req, run) {
    return runJson(run, originOf(req), { withPulls: wantsPulls(req) });
}
/** Lists are polled often, so a run is encoded again only when it has changed. */
function runs_list(req, runs, encoded) {
    const found = searchRuns(runs, req.c.req.query(), req.world.clock.now());
    const [origin, withPulls] = [originOf(req), wantsPulls(req)];
    const bytesOf = (run) => {
        const encode = () => Buffer.from(JSON.stringify(runJson(run, origin, { withPulls })));
        if (withPulls)
            return encode();
        const { id, name, title, state } = run;
        const key = [origin, id, name, title, state.status, state.conclusion, state.since].join('\n');
        return encoded.get(key) ?? encoded.set(key, encode());
    };
    const opening = Buffer.from(`{"total_count":${found.length},"workflow_runs":[`);
    const page = req.page(found).flatMap((run) => [COMMA, bytesOf(run)]);
    return reply(req.c, Buffer.concat([opening, ...page.slice(1), Buffer.from(']}')]), JSON_TYPE);
}
function wantsPulls(req) {
    return req.query.exclude_pull_requests !== 'true';
}

;// CONCATENATED MODULE: ./src/offline/actions/routes/settings.ts





const KEY_ID = '3380204578043523366';
const sealed = schemas/* object */.Ikc({ encrypted_value: schemas/* string */.YjP(), key_id: schemas/* string */.YjP() });
const workflowPermissions = schemas/* object */.Ikc({ can_approve_pull_request_reviews: schemas/* boolean */.zMY().optional() });
/** Writing secrets. Each repository has its own key, and a value sealed with another is refused. */
const secretRoutes = repositoryRoutes('secrets', {
    async 'GET /actions/secrets/public-key'({ repo }) {
        const { publicKey } = keysOf(await loadSodium(), repo);
        return { key_id: KEY_ID, key: Buffer.from(publicKey).toString('base64') };
    },
    async 'PUT /actions/secrets/:name'(req) {
        const { world, repo } = req;
        const name = req.param('name').toUpperCase();
        const { encrypted_value: box, key_id: keyId } = req.body(sealed);
        if (!/^(?!GITHUB_)[A-Z_]\w*$/.test(name))
            unprocessable('Secret name is invalid');
        const value = keyId === KEY_ID ? settings_open(await loadSodium(), box, repo) : undefined;
        const existed = repo.secrets.has(name);
        repo.secrets.set(name, value ?? unprocessable('The secret was not sealed with this key'));
        repo.secretTimes.set(name, world.clock.now());
        return existed ? undefined : req.json({}, 201);
    },
    'DELETE /actions/secrets/:name'(req) {
        if (!req.repo.secrets.delete(req.param('name').toUpperCase()))
            notFound();
    },
});
/** The secret routes come first, so that `public-key` is not taken for a secret's name. */
const settingRoutes = [
    secretRoutes,
    readingRoutes('secrets'),
    readingRoutes('variables'),
    repositoryRoutes('administration', {
        'GET /actions/permissions': ({ repo }) => ({
            enabled: repo.hasActions,
            allowed_actions: 'all',
            sha_pinning_required: false,
        }),
        'PUT /actions/permissions'(req) {
            req.repo.hasActions = req.body(schemas/* object */.Ikc({ enabled: schemas/* boolean */.zMY() })).enabled;
        },
        'GET /actions/permissions/workflow': ({ repo }) => ({
            default_workflow_permissions: 'write',
            can_approve_pull_request_reviews: repo.actionsMayCreatePullRequests,
        }),
        'PUT /actions/permissions/workflow'(req) {
            const { world, repo } = req;
            const allowed = req.body(workflowPermissions).can_approve_pull_request_reviews;
            if (allowed && world.faults.has('org-forbids-pull-requests')) {
                throw new ApiError(409, 'The organization does not allow this setting');
            }
            repo.actionsMayCreatePullRequests = allowed ?? repo.actionsMayCreatePullRequests;
        },
    }),
];
function keysOf(sodium, repo) {
    return (repo.secretKeys ??= sodium.crypto_box_keypair());
}
async function loadSodium() {
    const { default: sodium } = await __webpack_require__.e(/* import() */ 4768).then(__webpack_require__.bind(__webpack_require__, 54768));
    await sodium.ready;
    return sodium;
}
function settings_open(sodium, box, repo) {
    const { publicKey, privateKey } = keysOf(sodium, repo);
    try {
        return sodium.crypto_box_seal_open(Buffer.from(box, 'base64'), publicKey, privateKey, 'text');
    }
    catch {
        return undefined;
    }
}
function readingRoutes(kind) {
    const authorize = (req) => {
        req.authorize(kind);
        if (kind !== 'secrets' || !req.world.faults.has('secrets-unlisted'))
            return;
        throw new ApiError(403, 'Resource not accessible by personal access token', {
            headers: { 'x-accepted-github-permissions': 'secrets=read' },
        });
    };
    const list = (req, values) => {
        const entries = [...values].sort(([a], [b]) => a.localeCompare(b));
        return req.countedPage(kind, entries, (entry) => settingJson(req.repo, kind, entry));
    };
    return repositoryRoutes(authorize, {
        [`GET /actions/${kind}`]: (req) => list(req, req.repo[kind]),
        [`GET /actions/organization-${kind}`]: (req) => list(req, req.repo.owner[kind]),
        [`GET /actions/${kind}/:name`](req) {
            const entry = [...req.repo[kind]].find(([name]) => sameName(name, req.param('name')));
            return settingJson(req.repo, kind, entry ?? notFound());
        },
    });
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

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/offline/actions/routes/storage.ts




/** Azure's client reads the path on an IP address as account, container and blob. */
const BASE = '/_storage/results';
const DOWNLOAD_LIFETIME = clock/* MINUTE */.pY;
/** The blob storage behind logs and artifacts. A URL's signature is its only authentication. */
class Storage {
    world;
    #downloads = new Map();
    #uploads = new Map();
    constructor(world) {
        this.world = world;
    }
    downloadUrl(name, archive) {
        const signature = (0,external_node_crypto_.randomUUID)();
        const expiresAt = this.world.clock.now() + DOWNLOAD_LIFETIME;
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
        return new dist/* Hono */.$()
            .get(`${BASE}/:name`, (c) => this.#download(c))
            .put(`${BASE}/:name`, (c) => this.#upload(c));
    }
    #url(name, signature) {
        return `${this.world.urls.api}${BASE}/${encodeURIComponent(name)}?sig=${signature}`;
    }
    #download(c) {
        const download = this.#downloads.get(c.req.query('sig') ?? '');
        if (!download || download.expiresAt < this.world.clock.now()) {
            return refuse(c, 403, 'AuthenticationFailed');
        }
        const name = encodeURIComponent(c.req.param('name') ?? '');
        return reply(c, download.archive.bytes, {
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

;// CONCATENATED MODULE: ./src/offline/actions/inputs.ts


/** Checks the inputs of a dispatch or a call. `values` are their texts, defaults included. */
function resolveInputs(declared, given, event) {
    const unexpected = Object.keys(given).filter((name) => !Object.hasOwn(declared, name));
    if (unexpected.length > 0) {
        const names = unexpected.map((name) => JSON.stringify(name)).join(', ');
        unprocessable(`Unexpected inputs provided: [${names}]`);
    }
    const values = {};
    for (const [name, input] of Object.entries(declared)) {
        // A dispatch takes an empty text for an input that was left out; a call passes it on.
        const provided = event === 'workflow_dispatch' && given[name] === '' ? undefined : given[name];
        if (provided && !inputs_isAllowed(input, provided)) {
            unprocessable(`Provided value '${provided}' for input '${name}' not in the list of allowed values`);
        }
        const value = provided ?? input.default;
        if (input.required && provided === undefined && !value) {
            unprocessable(`Required input '${name}' not provided`);
        }
        if (value !== undefined)
            values[name] = value;
    }
    const inputs = (0,util_values/* mapValues */.LG)(declared, ({ type }, name) => {
        const value = values[name] ?? '';
        if (type === 'boolean')
            return value === 'true';
        // A dispatch leaves its numbers as texts.
        return type === 'number' && event === 'workflow_call' ? Number(value) : value;
    });
    return { values, inputs };
}
function inputs_isAllowed({ type, options }, value) {
    if (type === 'choice')
        return options.includes(value);
    if (type === 'boolean')
        return value === 'true' || value === 'false';
    return type !== 'number' || !Number.isNaN(Number(value));
}

;// CONCATENATED MODULE: ./src/offline/actions/routes/workflows.ts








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
const repositoryDispatchRoutes = repositoryRoutes('contents', {
    'POST /dispatches'(req) {
        const { event_type: action, client_payload = null } = req.body(repositoryDispatch);
        emit(req, 'repository_dispatch', { action, branch: req.repo.defaultBranch, client_payload });
    },
});
function workflowRoutes(scheduler) {
    return {
        'GET /actions/workflows': (req, { workflows }) => req.countedPage('workflows', workflows.listed(), workflowJson),
        'GET /actions/workflows/:workflow': (req, actions) => workflowJson(workflowAt(req, actions)),
        'PUT /actions/workflows/:workflow/enable'(req, actions) {
            const workflow = workflowAt(req, actions);
            if (workflow.state === 'deleted') {
                throw new ApiError(403, 'Unable to enable a workflow that is deleted.');
            }
            Object.assign(workflow, { state: 'active', updatedAt: req.world.clock.now() });
        },
        'PUT /actions/workflows/:workflow/disable'(req, actions) {
            const workflow = workflowAt(req, actions);
            if (workflow.state !== 'active') {
                throw new ApiError(403, 'Unable to disable a workflow that is not active.');
            }
            Object.assign(workflow, { state: 'disabled_manually', updatedAt: req.world.clock.now() });
        },
        'POST /actions/workflows/:workflow/dispatches'(req, actions) {
            const { world, repo, c } = req;
            const isOlderServer = world.faults.has('no-dispatch-id');
            const version = c.req.header('x-github-api-version') ?? DEFAULT_VERSION;
            if (version !== DEFAULT_VERSION && (isOlderServer || version !== NEWER_VERSION)) {
                throw new ApiError(400, `The API version "${version}" is not a supported version.`);
            }
            const workflow = workflowAt(req, actions);
            if (!workflow.onDefaultBranch)
                notFound();
            const body = req.body(isOlderServer ? olderDispatch : dispatch);
            const { id } = scheduler.start(listenerOf(req, actions, workflow, body));
            if (!body.return_run_details && version !== NEWER_VERSION)
                return undefined;
            return req.json({
                workflow_run_id: id,
                run_url: `${repo.apiUrl}/actions/runs/${id}`,
                html_url: `${repo.htmlUrl}/actions/runs/${id}`,
            });
        },
    };
}
function listenerOf(access, { workflows }, { state, path }, body) {
    const { git } = access.repo;
    if (state !== 'active') {
        unprocessable("Cannot trigger a 'workflow_dispatch' on a disabled workflow");
    }
    const ref = git.findRef(body.ref) ?? '';
    const sha = /^refs\/(heads|tags)\//.test(ref) ? git.resolve(ref) : undefined;
    if (!sha)
        unprocessable(`No ref found for: ${body.ref}`);
    const file = workflows.fileAt(sha, path) ?? unprocessable(NO_TRIGGER);
    if ('error' in file)
        unprocessable(`Invalid Argument - failed to parse workflow: ${file.error}`);
    const declared = file.definition.on.workflow_dispatch?.inputs ?? unprocessable(NO_TRIGGER);
    const { values, inputs } = resolveInputs(declared, textsOf(body.inputs ?? {}), 'workflow_dispatch');
    const payload = { inputs: Object.keys(declared).length > 0 ? values : null, ref, workflow: path };
    return {
        file,
        trigger: { ...eventOf(access, 'workflow_dispatch', payload, { ref, sha }), inputs },
    };
}
function textsOf(given) {
    if (JSON.stringify(given).length > MAX_INPUTS_LENGTH)
        unprocessable('inputs are too large.');
    return (0,util_values/* mapValues */.LG)(given, (value, name) => typeof value === 'string' ? value : unprocessable(`Invalid value for input '${name}'`));
}

;// CONCATENATED MODULE: ./src/offline/actions/routes/index.ts











const OUTAGE = 25 * clock/* MINUTE */.pY;
function actionsRoutes(scheduler) {
    const storage = new Storage(scheduler.world);
    const routesFor = (needs, table) => repositoryRoutes(needs, (0,util_values/* mapValues */.LG)(table, (handle) => (req) => handle(req, scheduler.actionsOf(req.repo))));
    return [
        outage(scheduler),
        routesFor('actions', {
            ...workflowRoutes(scheduler),
            ...runRoutes(scheduler),
            ...jobRoutes(storage),
            ...artifactRoutes(storage),
        }),
        routesFor('checks', annotationRoutes),
        repositoryDispatchRoutes,
        ...settingRoutes,
        artifactService(scheduler, storage),
        storage.routes(),
    ];
}
/** The fault `actions-outage`: Actions answers 503 for a while after the first run starts. */
function outage(scheduler) {
    const { faults, clock } = scheduler.world;
    const refuse = async (c, next) => {
        if (!faults.has('actions-outage'))
            return next();
        const req = new RepoRequest(c);
        req.authorize('actions');
        const [first] = scheduler.actionsOf(req.repo).runs;
        if (!first || clock.now() >= first.createdAt + OUTAGE)
            return next();
        return c.json({ message: 'Service Unavailable' }, 503);
    };
    return new dist/* Hono */.$().use('/repos/:owner/:repo/actions/*', refuse);
}

// EXTERNAL MODULE: ./src/util/cached.ts
var cached = __webpack_require__(47240);
// EXTERNAL MODULE: ./node_modules/@actions/expressions/dist/ast.js
var ast = __webpack_require__(12049);
// EXTERNAL MODULE: ./node_modules/@actions/expressions/dist/result.js
var result = __webpack_require__(96856);
;// CONCATENATED MODULE: ./src/offline/actions/expressions.ts





const SUCCEEDING = { success: true, failure: false, cancelled: false };
function interpolate(text, contexts) {
    return render(text, (expression) => evaluate(expression.tree, contexts).coerceString());
}
/** Steps are not executed, so an expression that fails on their missing outputs gives ''. */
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
/**
 * Whether an `if:` holds. A clause that reads `steps` counts as true, unless the step is in
 * the contexts: no other is executed.
 */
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
    visitIndexAccess(access) {
        const { expr, index } = access;
        const isKnownStep = expr instanceof ast/* ContextAccess */.QC &&
            expr.name.lexeme === 'steps' &&
            index instanceof ast/* Literal */.uS &&
            Object.hasOwn(this.#contexts.steps ?? {}, index.literal.coerceString());
        const { readSteps } = this;
        const value = super.visitIndexAccess(access);
        if (isKnownStep)
            this.readSteps = readSteps;
        return value;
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
// Cached, because every triggered workflow reads the same payload.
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


const MAX_PENDING = 100;
function permissionsOf(frame, job) {
    const asked = job.permissions ?? frame.file.definition.permissions ?? frame.permissions;
    if (!frame.run.trigger.fork)
        return asked;
    if (typeof asked === 'string')
        return 'read-all';
    return (0,util_values/* mapValues */.LG)(asked, (level) => (level === 'write' ? 'read' : level));
}
/** Runs `work` when its concurrency group is free. Returns nothing if cancelled before then. */
async function withConcurrency(frame, { concurrency, contexts, cancellation, onPending }, work) {
    if (cancellation.isRequested())
        return undefined;
    const group = concurrency && interpolate(concurrency.group, contexts).toLowerCase();
    if (!group)
        return work(frame.groups);
    if (frame.groups.includes(group)) {
        throw new Error(`A deadlock was detected for the concurrency group '${group}'.`);
    }
    const queue = frame.run.actions.groups(group);
    const members = queue.members.map((member) => member.cancellation);
    if (concurrency.queue === 'single') {
        const cancelsAll = interpolate(concurrency['cancel-in-progress'], contexts) === 'true';
        for (const displaced of members.slice(cancelsAll ? 0 : 1))
            displaced.request();
    }
    else if (members.length > MAX_PENDING)
        cancellation.request();
    return queue.run(cancellation, () => work([...frame.groups, group]), onPending);
}

;// CONCATENATED MODULE: ./src/offline/actions/calls.ts






const MAX_NESTING = 10;
const LEVELS = ['none', 'read', 'write'];
/**
 * Throws if a call is invalid. GitHub checks every call before a run starts, whatever its `if:`.
 */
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
        const blanks = (0,util_values/* mapValues */.LG)(job.with, () => '');
        resolveInputs(callee.declared.inputs, blanks, 'workflow_call');
        if (job.secrets !== 'inherit')
            checkSecrets(callee.declared, Object.keys(job.secrets));
        checkCalls(run, callee.file, permissions, nesting + 1);
    }
}
function calledFrame({ frame, job, contexts }) {
    const { file, declared } = calleeOf(frame.run, job);
    const evaluate = (texts) => (0,util_values/* mapValues */.LG)(texts, (text) => interpolate(text, { ...contexts, secrets: frame.secrets }));
    const { inputs } = resolveInputs(declared.inputs, evaluate(job.with), 'workflow_call');
    return {
        ...frame,
        file,
        prefix: `${frame.prefix}${interpolate(job.name ?? job.key, contexts)} / `,
        contexts: { ...frame.contexts, inputs },
        secrets: job.secrets === 'inherit' ? frame.secrets : evaluate(job.secrets),
        permissions: permissionsOf(frame, job),
        span: slotOf(job.depth, frame.file.jobs, frame.span),
    };
}
function outputsOfCall(frame, results) {
    const declared = frame.prefix === '' ? {} : frame.file.definition.on.workflow_call?.outputs;
    const contexts = { ...frame.contexts, jobs: Object.fromEntries(results) };
    return (0,util_values/* mapValues */.LG)(declared ?? {}, ({ value }) => interpolate(value, contexts));
}
function calleeOf({ actions, trigger }, job) {
    const path = job.uses?.replace('./', '') ?? '';
    const file = actions.workflows.fileAt(trigger.sha, path);
    const problem = `Error parsing called workflow "./${path}"`;
    if (!file)
        throw new Error(`${problem}: workflow was not found.`);
    if ('error' in file)
        throw new Error(`${problem}: ${file.error}`);
    const call = file.definition.on.workflow_call;
    if (!call)
        throw new Error(`${problem}: it has no 'workflow_call' trigger.`);
    return { file, declared: call };
}
function checkSecrets({ secrets }, passed) {
    const names = Object.keys(secrets);
    const isIn = (all, name) => all.some((one) => sameName(one, name));
    const unknown = passed.find((name) => !isIn(names, name));
    if (unknown)
        throw new Error(`The secret ${unknown} is not defined in the referenced workflow.`);
    const missing = names.find((name) => secrets[name]?.required && !isIn(passed, name));
    if (missing)
        throw new Error(`The secret ${missing} is required, but the call does not pass it.`);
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

;// CONCATENATED MODULE: ./src/offline/actions/caches.ts
/* The steps of gh-aw's cache-memory. A cache has no content here, since no step is executed. */
const CACHE_ACTION = /^actions\/cache(?:\/(restore|save))?@/;
/** Takes the exact key, or else the newest with a prefix. The run's own ref comes first. */
function restoreCaches({ caches, repo }, job) {
    const refs = [job.run.ref, `refs/heads/${repo.defaultBranch}`];
    for (const { key, prefixes } of cacheSteps(job, 'restore')) {
        const [hit] = refs.flatMap((ref) => {
            const newestFirst = caches.filter((cache) => cache.ref === ref).reverse();
            return [
                ...newestFirst.filter((cache) => cache.key === key),
                ...prefixes.flatMap((prefix) => newestFirst.filter((one) => one.key.startsWith(prefix))),
            ];
        });
        job.log(hit ? `Cache restored from key: ${hit.key}` : `Cache not found for input keys: ${key}`);
    }
}
function saveCaches({ caches, world }, job) {
    const { ref } = job.run;
    for (const { key } of cacheSteps(job, 'save')) {
        if (caches.some((cache) => cache.key === key && cache.ref === ref))
            continue;
        caches.push({ id: world.ids.next(), key, ref, createdAt: world.clock.now() });
        job.log(`Cache saved with key: ${key}`);
    }
}
function cacheSteps({ steps }, use) {
    return steps.flatMap(({ uses = '', with: { key = '', 'restore-keys': others = '' } }) => {
        const action = CACHE_ACTION.exec(uses);
        if (!action || (action[1] ?? use) !== use || !key.startsWith('memory-'))
            return [];
        return [{ key, prefixes: [key, ...(others.match(/\S+/g) ?? [])] }];
    });
}

;// CONCATENATED MODULE: ./src/offline/actions/stubs.ts
/* No shell is executed here. But the one script that a scenario's stubs have is known. */
const STUB_ERROR = 'The stub of this step fails.';
const SCRIPT = `printf '%s' "$STUB_OUTPUTS" >> "$GITHUB_OUTPUT"; if [ "$STUB_RESULT" = failure ]; then echo '::error::${STUB_ERROR}'; exit 1; fi`;
/** An entry of the file GITHUB_OUTPUT. */
const OUTPUT = /^([\w-]+)<<(.+)\n([^]*?)\n\2$/gm;
function isStub({ run }) {
    return run?.trim() === SCRIPT;
}
function stubFails(step) {
    return isStub(step) && step.env.STUB_RESULT === 'failure';
}
function stubOutputs(step) {
    const entries = isStub(step) ? [...(step.env.STUB_OUTPUTS ?? '').matchAll(OUTPUT)] : [];
    return Object.fromEntries(entries.map(([, name = '', , value = '']) => [name, value]));
}

;// CONCATENATED MODULE: ./src/offline/actions/steps.ts









const FAILING = { success: false, failure: true, cancelled: false };
const SET_UP = { name: 'Set up job', conclusion: 'success' };
/** Passes a job to the simulator, with a GITHUB_TOKEN that is revoked afterwards. */
async function runSteps(task, record, artifacts) {
    const { frame, job } = task;
    const { run, file } = frame;
    const { world, repo } = run.actions;
    if (job.uses) {
        run.addNote(`The workflow ${job.uses} is in another repository, and was not executed.`);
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
        const prepared = prepareAll(job.steps, contexts);
        record.steps = [SET_UP, ...prepared.map(({ step }) => ({ name: step.name }))];
        record.write(`Complete job name: ${record.name}`);
        const simulated = {
            key: job.key,
            workflow: (0,paths/* stemOf */.Vc)(file.path),
            source: file.source,
            steps: prepared.filter(({ runs }) => runs).map(({ step }) => step),
            writtenSteps: (key) => writtenSteps(file, key),
            needs: task.needs,
            inputs: (0,util_values/* mappingOf */.GS)(contexts.inputs),
            called: frame.prefix !== '',
            run: runFacts(run, token),
            artifacts,
            interpolate: (text) => interpolateInStep(text, contexts),
            log: (line) => record.write(mask(line)),
            note: (sentence) => run.addNote(sentence),
            handledBy(type, handler) {
                const { handlers } = run.description;
                const isKnown = handlers.some((known) => known.type === type && known.handler === handler);
                if (!isKnown)
                    handlers.push({ type, handler });
            },
        };
        const failing = prepared.find(({ failsJob }) => failsJob)?.step;
        for (const { step, runs, failsJob } of prepared) {
            if (runs && stubFails(step) && !failsJob)
                record.write(`##[error]${STUB_ERROR}`);
        }
        restoreCaches(run.actions, simulated);
        let outcome = await world.clock
            .busy(() => run.actions.simulate(simulated))
            .catch((error) => {
            record.reportError(mask((0,errors/* messageOf */.bD)(error)));
            return { conclusion: 'failure', outputs: {} };
        });
        if (failing && outcome.conclusion === 'success') {
            record.reportError(STUB_ERROR);
            outcome = { ...outcome, conclusion: 'failure', failedStep: failing.name };
        }
        if (outcome.conclusion === 'success')
            saveCaches(run.actions, simulated);
        const steps = conclude(prepared, outcome);
        // The first record is the set-up's.
        const atEnd = prepared.reduce((all, { step }, index) => withStep(all, step, steps[index + 1]?.conclusion), contexts);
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
/** Each step sees how the stubs before it ended, and what they put out. */
function prepareAll(definitions, outer) {
    let contexts = outer;
    let status = SUCCEEDING;
    return definitions.map((definition) => {
        const env = { ...outer.env, ...interpolateAll(definition.env, contexts) };
        const own = { ...contexts, env };
        const { id, name, uses, run } = definition;
        const title = `Run ${uses ?? run?.split('\n')[0] ?? ''}`;
        const step = {
            id,
            name: name === undefined ? title : interpolateInStep(name, own),
            uses,
            run: run && interpolateInStep(run, own),
            with: interpolateAll(definition.with, own),
            env,
        };
        const runsWhen = (given) => holds(definition.if, own, given);
        const runs = runsWhen(status);
        const failsJob = runs &&
            stubFails(step) &&
            interpolateInStep(definition['continue-on-error'], contexts) !== 'true';
        if (failsJob)
            status = FAILING;
        if (isStub(step)) {
            contexts = withStep(contexts, step, failsJob ? 'failure' : runs ? 'success' : 'skipped');
        }
        return { step, runsWhen, runs, failsJob };
    });
}
function conclude(prepared, outcome) {
    const failed = outcome.conclusion === 'failure' ? (outcome.failedStep ?? SET_UP.name) : undefined;
    if (failed === SET_UP.name)
        return [{ ...SET_UP, conclusion: 'failure' }];
    const position = prepared.findIndex(({ step }) => step.name === failed);
    const steps = prepared.map((each, index) => {
        const { name } = each.step;
        if (index === position || each.failsJob)
            return { name, conclusion: 'failure' };
        const runs = position >= 0 && index > position ? each.runsWhen(FAILING) : each.runs;
        return { name, conclusion: runs ? 'success' : 'skipped' };
    });
    return [SET_UP, ...steps];
}
/** Adds a step to the `steps` context. Only a stub has outputs, since no other is executed. */
function withStep(contexts, step, conclusion = 'skipped') {
    if (step.id === undefined)
        return contexts;
    const hasRun = conclusion !== 'skipped';
    const outcome = hasRun && stubFails(step) ? 'failure' : conclusion;
    const ended = { outcome, conclusion, outputs: hasRun ? stubOutputs(step) : {} };
    return { ...contexts, steps: { ...contexts.steps, [step.id]: ended } };
}
function interpolateAll(texts, contexts) {
    return (0,util_values/* mapValues */.LG)(texts, (text) => interpolateInStep(text, contexts));
}
function maskOf(secrets) {
    const values = [...new Set(secrets)].filter(Boolean);
    return (text) => values.reduce((masked, secret) => masked.replaceAll(secret, '***'), text);
}

;// CONCATENATED MODULE: ./src/offline/actions/job-runner.ts







/** How long a runner takes to stop, and how long a job that outlives a cancellation lasts. */
const STOP_DELAY = 5 * clock/* SECOND */.Z2;
/** Takes a job from queued to completed. */
async function runJob(task, cancellation) {
    const { frame, job, contexts } = task;
    const record = new JobRecord(frame, job, interpolate(job.name ?? job.key, contexts));
    const slot = slotOf(job.depth, frame.file.jobs, frame.span);
    const groupOptions = {
        concurrency: job.concurrency,
        contexts,
        cancellation,
        onPending: () => (record.status = 'pending'),
    };
    try {
        await frame.timeline.waitUntil(slot.start, frame.cancellation.requested);
        if (needsApproval(job) && !cancellation.isRequested()) {
            record.status = 'waiting';
            frame.setRunStatus('waiting');
            await cancellation.until();
        }
        if (frame.run.hasFault('no-runner', frame.file))
            await cancellation.until();
        const ended = await withConcurrency(frame, groupOptions, () => frame.run.actions.runners.run(cancellation, () => occupyRunner(task, record, slot, cancellation)));
        const { result, outputs } = record.complete(ended?.result ?? 'cancelled', ended?.outputs);
        const continuesOnError = interpolate(job['continue-on-error'], contexts) === 'true';
        return { result: result === 'failure' && continuesOnError ? 'success' : result, outputs };
    }
    catch (error) {
        return record.fail(error);
    }
}
/** Only the environment of gh-aw's `manual-approval` is protected, and nobody approves it here. */
function needsApproval({ key, environment }) {
    return key === 'activation' && Boolean(environment);
}
async function occupyRunner(task, record, slot, cancellation) {
    const { frame, job } = task;
    const { timeline, run } = frame;
    timeline.reach(slot.start);
    record.status = 'in_progress';
    record.startedAt = run.actions.world.clock.now();
    frame.setRunStatus('in_progress');
    const artifacts = new JobArtifacts(run);
    const simulated = await runSteps(task, record, artifacts);
    if (hitsJob('runner-lost', record)) {
        // The last step stays unfinished, and the log is lost.
        const { steps } = simulated;
        record.steps = steps.map((step) => (step === steps.at(-1) ? { name: step.name } : step));
        record.error = 'The hosted runner lost communication with the server.';
        record.log = [];
        return { result: 'failure', outputs: {} };
    }
    if (hitsJob('run-cancelled', record))
        run.cancellation.request();
    if (run.hasFault('run-hangs', frame.file) && isMainJob(task))
        await cancellation.until();
    else if (!frame.cancellation.isRequested()) {
        await timeline.waitUntil(slot.end, cancellation.requested);
    }
    if (cancellation.isRequested() || frame.cancellation.isRequested()) {
        await timeline.pause(STOP_DELAY, cancellation.forced);
    }
    artifacts.publish();
    let { result, steps } = simulated;
    const endWith = (outcome, message) => {
        const last = steps.findLastIndex(({ conclusion }) => conclusion === 'success');
        steps = steps.map((step, index) => (index === last ? { ...step, conclusion: outcome } : step));
        result = outcome;
        record.reportError(message);
    };
    const isLast = !frame.file.jobs.some(({ needs }) => needs.includes(job.key));
    if (cancellation.isRequested())
        endWith('cancelled', 'The operation was canceled.');
    else if (result === 'success' && isLast && run.hasFault('run-fails', frame.file)) {
        endWith('failure', 'Process completed with exit code 1.');
    }
    record.steps = [...steps, { name: 'Complete job', conclusion: 'success' }];
    return { result, outputs: simulated.outputs };
}
/** These faults hit only a workflow's first `safe_outputs` job. */
function hitsJob(fault, { run, key }) {
    const ranSameJob = (other) => other.workflow === run.workflow &&
        other.jobs.some((job) => job.key === key && job.startedAt !== undefined);
    return key === 'safe_outputs' && run.hasFault(fault) && run.actions.runs.find(ranSameJob) === run;
}
function isMainJob({ frame, job }) {
    return job.key === 'agent' || !frame.file.jobs.some(({ key }) => key === 'agent');
}

;// CONCATENATED MODULE: ./src/offline/actions/job-graph.ts






const CANCELLED = { result: 'cancelled', outputs: {} };
const SKIPPED = { result: 'skipped', outputs: {} };
const ONCE_CANCELLED = { success: false, failure: false, cancelled: true };
/** The parts of a job's `if:` by which gh-aw keeps forks and strangers' comments out. */
const GUARDS = /github\.event\.pull_request\.head\.repo\.id == github\.repository_id|contains\(fromJSON\('[^']*'\), github\.event\.comment\.author_association\)/g;
/** Runs a workflow's jobs, each as soon as its `needs` have ended. */
async function runWorkflow(frame) {
    const { file, contexts, cancellation } = frame;
    const isOwn = frame.prefix === '';
    const groupOptions = {
        concurrency: file.definition.concurrency,
        contexts,
        cancellation,
        onPending: isOwn ? () => frame.setRunStatus('pending') : undefined,
    };
    const result = await withConcurrency(frame, groupOptions, async (groups) => {
        frame.timeline.reach(frame.span.start);
        if (isOwn)
            frame.setRunStatus('queued');
        if (isOwn && skipsEveryJob(frame)) {
            await frame.timeline.pause(skipDelay(frame.run.id), cancellation.requested);
            if (cancellation.isRequested())
                return CANCELLED;
        }
        return runJobs({ ...frame, groups });
    });
    return result ?? CANCELLED;
}
async function runJobs(frame) {
    const results = new Map();
    const completions = new Map();
    for (const job of frame.file.jobs) {
        const needed = Promise.all(job.needs.flatMap((key) => completions.get(key) ?? []));
        const ended = needed.then(async () => results.set(job.key, await runOrSkip(frame, job, results)));
        completions.set(job.key, ended);
    }
    await Promise.all(completions.values());
    const all = [...results.values()].map(({ result }) => result);
    const worked = all.some((one) => one !== 'skipped') && results.get('agent')?.result !== 'skipped';
    if (worked)
        await frame.timeline.waitUntil(frame.span.end, frame.cancellation.requested);
    if (frame.cancellation.isRequested())
        return CANCELLED;
    // `run-fails` applies even if the last job, which would have failed, was skipped.
    if (worked && frame.run.hasFault('run-fails', frame.file))
        all.push('failure');
    const worst = ['failure', 'cancelled', 'success'].find((each) => all.includes(each));
    return { result: worst ?? 'skipped', outputs: outputsOfCall(frame, results) };
}
/** Never rejects: whatever goes wrong fails the job, and its log says why. */
async function runOrSkip(frame, job, results) {
    const task = taskOf(frame, job, results);
    try {
        const status = statusOf(frame, job, results);
        if (frame.cancellation.forced.aborted || !shouldRun(task, status)) {
            return new JobRecord(frame, job).complete(status.cancelled ? 'cancelled' : 'skipped');
        }
        if (job.strategy?.matrix !== undefined) {
            frame.run.addNote(`The job ${job.key} ran once: its matrix was not expanded.`);
        }
        const cancellation = frame.cancellation.child({ onlyByForce: shouldRun(task, ONCE_CANCELLED) });
        if (!job.uses?.startsWith('./'))
            return await runJob(task, cancellation);
        const groupOptions = { concurrency: job.concurrency, contexts: task.contexts, cancellation };
        const result = await withConcurrency(frame, groupOptions, (groups) => runWorkflow({ ...calledFrame(task), groups, cancellation }));
        return result ?? CANCELLED;
    }
    catch (error) {
        return new JobRecord(frame, job).fail(error);
    }
}
function skipsEveryJob(frame) {
    const results = new Map(frame.file.jobs.map(({ key }) => [key, SKIPPED]));
    try {
        return !frame.file.jobs.some((job) => shouldRun(taskOf(frame, job, results), statusOf(frame, job, results)));
    }
    catch {
        // A condition that cannot be evaluated fails its job.
        return false;
    }
}
function shouldRun({ frame, job, contexts }, status) {
    const isUnguarded = frame.run.hasFault('no-guardrails', frame.file);
    return holds(isUnguarded ? job.if.replace(GUARDS, 'true') : job.if, contexts, status);
}
function taskOf(frame, job, results) {
    const needs = Object.fromEntries(job.needs.map((key) => [key, results.get(key) ?? SKIPPED]));
    return { frame, job, needs, contexts: { ...frame.contexts, needs } };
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
/** These events run the workflow files of their own commit. Others need a registered workflow. */
const FROM_OWN_COMMIT = /^(push|release|pull_request(_review(_comment)?)?)$/;
/** The runs that an event starts. */
function listenersTo(actions, event) {
    if (!actions.repo.hasActions)
        return [];
    if (listeners_needsApproval(event)) {
        return filesFor(actions, event).map((file) => ({ file, trigger: event }));
    }
    if (event.byGitHubToken && event.name !== 'repository_dispatch')
        return [];
    const triggers = [event];
    if (event.name === 'pull_request') {
        triggers.push({
            ...event,
            ...defaultOrigin(actions.repo),
            name: 'pull_request_target',
            fork: undefined,
        });
    }
    return triggers.flatMap((trigger) => filesFor(actions, trigger).map((file) => ({ file, trigger })));
}
/** GITHUB_TOKEN's changes to a pull request start runs that wait for somebody to approve them. */
function listeners_needsApproval(event) {
    if (!event.byGitHubToken || event.name !== 'pull_request')
        return false;
    return ['opened', 'synchronize', 'reopened'].includes(payloadOf(event).action ?? '');
}
function filesFor(actions, trigger) {
    // A deleted ref has no commit to run from, nor has a pull request that conflicts with its base.
    if (payloadOf(trigger).deleted || !actions.repo.git.resolve(trigger.sha))
        return [];
    if (hasSkipInstruction(trigger))
        return [];
    const filterable = filterableOf(trigger);
    return actions.workflows.filesAt(trigger.sha).filter((file) => {
        if (!isEnabled(actions, file, trigger))
            return false;
        // An invalid file has no readable triggers, so GitHub reports it with a failed run on every
        // push.
        if ('error' in file)
            return trigger.name === 'push' && filterable.tag === undefined;
        const on = file.definition.on[trigger.name];
        return on !== undefined && passesFilters(on, filterable);
    });
}
function isEnabled({ workflows }, file, trigger) {
    const workflow = workflows.find(file.path);
    if (workflow?.state === 'disabled_manually')
        return false;
    if (FROM_OWN_COMMIT.test(trigger.name))
        return true;
    return workflow !== undefined && workflows.isRegistered(workflow);
}
function hasSkipInstruction(trigger) {
    if (trigger.name !== 'push' && trigger.name !== 'pull_request')
        return false;
    const { git } = trigger.repository;
    return SKIP_INSTRUCTION.test(git.commit(git.resolve(headOf(trigger).sha) ?? trigger.sha).message);
}
function filterableOf(trigger) {
    const { name, ref, changedPaths } = trigger;
    const { action, workflow, workflow_run: run, pull_request: pull } = payloadOf(trigger);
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

;// CONCATENATED MODULE: ./src/offline/actions/queue.ts
/** Lets `size` runs or jobs work at a time, in the order in which they ask. */
class Queue {
    size;
    /** The first `size` are working, and the rest are pending. */
    members = [];
    constructor(size) {
        this.size = size;
    }
    /** Returns nothing if it is cancelled while it is pending. */
    async run(cancellation, work, onPending) {
        const member = { cancellation, start: () => undefined };
        const turn = new Promise((resolve) => (member.start = resolve));
        try {
            if (this.members.push(member) > this.size) {
                onPending?.();
                await cancellation.until(turn);
                if (cancellation.isRequested())
                    return undefined;
            }
            return await work();
        }
        finally {
            this.members.splice(this.members.indexOf(member), 1);
            this.members[this.size - 1]?.start();
        }
    }
}

;// CONCATENATED MODULE: ./src/offline/actions/workflows.ts




/** One repository's workflow files at any commit, and the workflows registered from them. */
class Workflows {
    world;
    repo;
    #byPath = new Map();
    /** Takes a blob's SHA and its path, with a space between. */
    #parse = (0,cached/* cached */.P)((key) => {
        const [sha = '', path = ''] = key.split(/ (.*)/s);
        return parseWorkflowFile(path, this.repo.git.content(sha).toString());
    });
    #filesByTree = new Map();
    /** For the fault `never-registered`: the version of each file that GitHub failed to register. */
    #ignored = new Map();
    #synchronized = [];
    constructor(world, repo) {
        this.world = world;
        this.repo = repo;
    }
    filesAt(revision) {
        const { git } = this.repo;
        const tree = git.entry(revision, paths/* WORKFLOWS_FOLDER */.o8)?.sha ?? '';
        const files = this.#filesByTree.get(tree) ??
            git
                .listFiles(revision, paths/* WORKFLOWS_FOLDER */.o8)
                .filter(({ path }) => (0,paths/* isWorkflowPath */.$u)(path))
                .map(({ path, sha }) => this.#parse(`${sha} ${path}`));
        this.#filesByTree.set(tree, files);
        return files;
    }
    fileAt(revision, path) {
        return this.filesAt(revision).find((file) => file.path === path);
    }
    /** Includes deleted workflows, and those that the API does not list yet. */
    all() {
        this.synchronize();
        return [...this.#byPath.values()];
    }
    registered() {
        return this.all().filter((workflow) => this.isRegistered(workflow));
    }
    listed() {
        const { faults, clock } = this.world;
        const lags = ({ path, registeredAt }) => faults.has('unlisted-workflow', (0,paths/* stemOf */.Vc)(path)) &&
            clock.now() < registeredAt + UNLISTED_WORKFLOW_DELAY;
        return this.registered().filter((one) => one.state !== 'deleted' && !lags(one));
    }
    isRegistered({ registeredAt }) {
        return registeredAt <= this.world.clock.now();
    }
    find(path) {
        return this.#byPath.get(path);
    }
    /** A workflow's first run registers it at once, whichever branch it is on. */
    registerNow(file) {
        const workflow = this.find(file.path) ?? this.#add(file, 0);
        workflow.registeredAt = Math.min(workflow.registeredAt, this.world.clock.now());
        workflow.state = 'active';
        return workflow;
    }
    /** Registers and deletes workflows to match the default branch. */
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
        for (const file of files.filter((one) => !this.#isIgnored(one))) {
            const workflow = this.find(file.path) ?? this.#add(file, registrationDelay(file.path));
            workflow.name = nameOf(file);
            workflow.onDefaultBranch = true;
            if (workflow.state === 'deleted')
                workflow.state = 'active';
        }
    }
    #isIgnored(file) {
        const { path } = file;
        if (this.find(path) || !this.world.faults.has('never-registered', (0,paths/* stemOf */.Vc)(path)))
            return false;
        if (!this.#ignored.has(path))
            this.#ignored.set(path, file);
        return this.#ignored.get(path) === file;
    }
    #add(file, delay) {
        const registeredAt = this.world.clock.now() + delay;
        const workflow = {
            id: this.world.ids.next(),
            repo: this.repo,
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
}

;// CONCATENATED MODULE: ./src/offline/actions/scheduler.ts















const MAX_CHAIN = 3;
const FEW_RUNNERS = 2;
/** Starts a run for each workflow that an event triggers, and runs it to completion. */
class Scheduler {
    world;
    actionsOf;
    #unfinished = new Map();
    #closed = false;
    constructor(world, simulate) {
        this.world = world;
        const runners = new Queue(world.faults.has('few-runners') ? FEW_RUNNERS : Infinity);
        this.actionsOf = (0,cached/* cached */.P)((repo) => ({
            world,
            repo,
            workflows: new Workflows(world, repo),
            groups: (0,cached/* cached */.P)(() => new Queue(1)),
            runners,
            simulate,
            runs: [],
            artifacts: [],
            caches: [],
        }));
        world.listeners.push((event) => this.handle(event));
    }
    describeRun(runId) {
        const runs = this.world.repositories.flatMap((repo) => this.actionsOf(repo).runs);
        const run = runs.find(({ id }) => id === runId);
        return structuredClone(run?.description ?? { handlers: [], notes: [] });
    }
    handle(event) {
        if (this.#closed)
            return;
        const actions = this.actionsOf(event.repository);
        actions.workflows.synchronize();
        for (const listener of listenersTo(actions, event))
            this.start(listener);
    }
    start({ file, trigger }) {
        const run = new Run(this.actionsOf(trigger.repository), file, trigger);
        run.actions.runs.push(run);
        if (!listeners_needsApproval(trigger))
            return this.execute(run);
        run.state = { since: run.createdAt, status: 'completed', conclusion: 'action_required' };
        return run;
    }
    /** Runs a run that is new, or has just been approved. */
    execute(run) {
        run.state = { since: this.world.clock.now(), status: 'queued' };
        if (this.#closed)
            run.cancellation.force();
        this.#emitWorkflowRun(run, 'requested');
        const ended = this.#conclusionOf(run)
            .then((conclusion) => this.#setStatus(run, 'completed', conclusion))
            .catch((error) => run.addNote(`The workflow_run event for its end failed: ${(0,errors/* messageOf */.bD)(error)}`))
            .finally(() => {
            this.#unfinished.delete(run);
            run.cancellation.end();
        });
        this.#unfinished.set(run, ended);
        return run;
    }
    /** Cancels every run, and waits for the jobs in progress to end. */
    async close() {
        this.#closed = true;
        for (const run of this.#unfinished.keys())
            run.cancellation.force();
        await Promise.all(this.#unfinished.values());
    }
    async #conclusionOf(run) {
        const { file, actions, trigger } = run;
        const start = run.state.since;
        if ('error' in file) {
            run.addNote(`The workflow file ${file.path} is invalid: ${file.error}`);
            return 'failure';
        }
        if (run.hasFault('run-stuck')) {
            await run.cancellation.until();
            return 'cancelled';
        }
        try {
            const contexts = runContexts(run);
            const runName = interpolate(file.definition['run-name'] ?? '', contexts).trim();
            if (runName)
                run.name = run.title = runName;
            checkCalls(run, file);
            const { result } = await runWorkflow({
                run,
                file,
                prefix: '',
                contexts,
                secrets: trigger.fork ? {} : settingsOf(actions.repo, 'secrets'),
                permissions: 'write-all',
                groups: [],
                span: { start, end: start + durationOf((0,paths/* stemOf */.Vc)(file.path)) },
                timeline: new Timeline(this.world.clock),
                cancellation: run.cancellation,
                setRunStatus: (status) => this.#setStatus(run, status),
            });
            return result;
        }
        catch (error) {
            run.description.startupError = (0,errors/* messageOf */.bD)(error);
            return 'startup_failure';
        }
    }
    #setStatus(run, status, conclusion) {
        if (run.state.status === status)
            return;
        run.history.push(run.state);
        run.state = { since: this.world.clock.now(), status, conclusion };
        const isRepeat = run.history.some((earlier) => earlier.status === status);
        if (!isRepeat && (status === 'in_progress' || status === 'completed')) {
            this.#emitWorkflowRun(run, status);
        }
    }
    #emitWorkflowRun(run, action) {
        const { actions, trigger, workflow } = run;
        const chain = (trigger.chain ?? 0) + 1;
        const hasListener = actions.workflows
            .filesAt('HEAD')
            .some((file) => 'definition' in file && file.definition.on.workflow_run);
        if (!hasListener || chain > MAX_CHAIN)
            return;
        const { world, repo } = actions;
        const payload = {
            action,
            workflow_run: runJson(run, world.urls.api),
            workflow: workflowJson(workflow),
        };
        const event = eventOf({ repo, by: { user: trigger.actor } }, 'workflow_run', payload);
        this.handle({ ...event, byGitHubToken: trigger.byGitHubToken, chain });
    }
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
function seedFiles(world, repo, files, message = 'Initial commit') {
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
        if (after && ourChanges.some((change) => change.after && isNested(change.path, path))) {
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
function isNested(one, other) {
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

;// CONCATENATED MODULE: ./src/offline/world/pulls.ts







const pullDraft = schemas/* object */.Ikc({
    title: schemas/* string */.YjP(),
    body: schemas/* string */.YjP().optional(),
    /** A branch, or `owner:branch`. */
    head: schemas/* string */.YjP(),
    /** Tells a fork from its parent where both have one owner. */
    head_repo: schemas/* string */.YjP().optional(),
    base: schemas/* string */.YjP(),
    draft: schemas/* boolean */.zMY().optional(),
});
function createPull(access, draft) {
    const { world, repo, by } = access;
    if (by.grant && !repo.actionsMayCreatePullRequests) {
        throw new ApiError(403, 'GitHub Actions is not permitted to create or approve pull requests.');
    }
    const base = branchOf(repo, 'base', draft.base);
    const head = pulls_headOf(repo, forkOf(access, draft), draft.head);
    checkBranches(repo, base, head);
    const pull = world.ids.create('PullRequest', {
        ...newItem(access, 'PullRequest', draft),
        draft: draft.draft ?? false,
        head,
        base,
        assignees: [],
        comments: [],
        requestedReviewers: [],
        requestedTeams: [],
        reviews: [],
        threads: [],
    });
    repo.items.set(pull.number, pull);
    tryMerge(access, pull);
    emitChange(access, pull, 'opened');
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
    emitChange(access, pull, 'edited', { changes });
}
function reopenPull(access, pull) {
    if (isOpen(pull))
        return;
    const { repo } = access;
    if (pull.mergedBy)
        pulls_refuse('state cannot be changed. The pull request has been merged.');
    const gone = [pull.head, pull.base].find(({ ref, fork = repo }) => !fork.git.refs.has(`refs/heads/${ref}`));
    if (gone)
        pulls_refuse(`state cannot be changed. The ${gone.ref} branch has been deleted.`);
    const base = branchOf(repo, 'base', pull.base.ref);
    const head = pulls_headOf(repo, pull.head.fork, pull.head.ref);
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
    emitChange(access, pull, draft ? 'converted_to_draft' : 'ready_for_review');
}
/** Brings open pull requests up to date with a branch that moved, and closes them if it is gone. */
function followBranch(pusher, branch) {
    const { git, parent } = pusher.repo;
    const sha = git.refs.get(`refs/heads/${branch}`);
    const pulls = [pusher.repo, parent ?? []].flat().flatMap((one) => itemsOf(one, 'PullRequest'));
    for (const pull of pulls.filter(isOpen)) {
        const access = { ...pusher, repo: pull.repo };
        const ends = [pull.head, pull.base];
        const end = ends.find(({ ref, fork = pull.repo }) => ref === branch && fork === pusher.repo);
        if (!end)
            continue;
        if (!sha) {
            closeItem(access, pull);
        }
        else if (end === pull.base && (pull.mergedBy ?? isAncestor(git, pull.head.sha, sha))) {
            pull.mergeSha = sha;
            pull.mergedBy = access.by.user;
            closeItem(access, pull);
        }
        else {
            const before = end.sha;
            end.sha = sha;
            tryMerge(access, pull);
            if (end === pull.head)
                emitChange(access, pull, 'synchronize', { before, after: sha });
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
function forkOf({ world, repo }, draft) {
    const owner = /^(.+):/.exec(draft.head)?.[1] ?? repo.owner.login;
    const isMeant = ({ owner: { login }, name, fullName }) => sameName(login, owner) && [name, fullName].some((one) => sameName(one, draft.head_repo ?? one));
    if (isMeant(repo))
        return undefined;
    return (world.repositories.find((one) => one.parent === repo && isMeant(one)) ??
        invalid({ resource: 'PullRequest', code: 'invalid', field: 'head' }));
}
function pulls_headOf(repo, fork, name) {
    return { ...branchOf(fork ?? repo, 'head', name), fork };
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
    const isTaken = itemsOf(repo, 'PullRequest').some((other) => isOpen(other) &&
        other.head.fork === head.fork &&
        other.head.ref === head.ref &&
        other.base.ref === base.ref);
    if (isTaken)
        pulls_refuse(`A pull request already exists for ${repo.owner.login}:${head.ref}.`);
}
function pulls_refuse(message) {
    return invalid({ resource: 'PullRequest', code: 'custom', message });
}

;// CONCATENATED MODULE: ./src/offline/world/refs.ts








/** Why a ref may not be set to `sha` or deleted: `git` for a push, and `api` for REST. */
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
/** Sets or deletes a ref, updates the pull requests that use it, and fires the events. */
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
    const { repo, by } = access;
    const { git } = repo;
    const base = before ?? defaultOrigin(repo).sha;
    const changes = before ? changesBetween(git, before, after) : changesSince(git, base, after);
    const commitJson = (commit) => ({
        ...headCommitJson(commit),
        url: `${repo.htmlUrl}/commit/${commit.sha}`,
    });
    const payload = {
        ref,
        before: before ?? NO_SHA,
        after,
        created: !before,
        deleted: false,
        forced: before !== undefined && !isAncestor(git, before, after),
        commits: commitsBetween(git, base, after).map(commitJson),
        head_commit: commitJson(git.commit(after)),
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
    return changesSince(git, git.resolve(ref) ?? defaultOrigin(repo).sha, commit).find(({ path, after }) => path.startsWith(`${paths/* WORKFLOWS_FOLDER */.o8}/`) &&
        /\.ya?ml$/.test(path) &&
        !sameEntry(after, git.entry(defaultBranch, path)))?.path;
}

;// CONCATENATED MODULE: ./src/offline/copilot.ts







/** Slow enough that the run which assigned it is over, as can happen on GitHub. */
const DELAY = clock/* MINUTE */.pY;
/** Copilot's coding agent answers each issue that it is assigned with a draft pull request. */
function startCopilot(world) {
    const stopped = new AbortController();
    world.listeners.push(({ name, payload, repository }) => {
        if (name !== 'issues' || payload.action !== 'assigned')
            return;
        if ((0,util_values/* mappingOf */.GS)(payload.assignee).id !== world.accounts.copilot.id)
            return;
        const issue = findItem(repository, Number((0,util_values/* mappingOf */.GS)(payload.issue).number), 'Issue');
        world.clock.sleep(DELAY, stopped.signal).then(() => issue && openPull(world, issue), () => undefined);
    });
    return { stop: () => stopped.abort() };
}
function openPull(world, { repo, number, title, body }) {
    const by = { token: '', user: world.accounts.copilot, caller: 'workflow' };
    const access = { world, repo, by };
    const words = title.toLowerCase().match(/[a-z\d]+/g) ?? ['task'];
    let head = `copilot/${words.slice(0, 4).join('-')}`;
    while (repo.git.refs.has(`refs/heads/${head}`))
        head += '-again';
    const sha = commitEdits(access, defaultOrigin(repo).sha, new Map(), 'Initial plan');
    updateRef(access, `refs/heads/${head}`, sha);
    // It quotes the issue whole, with any markers in it.
    const quoted = body.slice(0, 30_000).replace(/^/gm, '> ');
    createPull(access, {
        title: `[WIP] ${title}`.slice(0, 256),
        body: `${quoted}\n\n<!-- START COPILOT CODING AGENT SUFFIX -->\n\n- Fixes ${repo.fullName}#${number}`,
        head,
        base: repo.defaultBranch,
        draft: true,
    });
}

// EXTERNAL MODULE: ./src/offline/faults.ts
var offline_faults = __webpack_require__(43490);
;// CONCATENATED MODULE: ./src/offline/gh-aw/fields.ts

/**
 * Reads settings and arguments as leniently as gh-aw writes them: keys mix hyphens and
 * underscores, and an expression turns any value into a string.
 */
class Fields {
    values;
    constructor(values) {
        this.values = (0,util_values/* mappingOf */.GS)(values);
    }
    static fromJson(json) {
        return new Fields((0,util_values/* parseJson */.qF)(fields_textOf(json)));
    }
    static listFromJson(json) {
        return new Fields({ list: (0,util_values/* parseJson */.qF)(fields_textOf(json)) }).list('list');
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
function fields_textOf(value) {
    if (value === undefined || value === null)
        return '';
    return typeof value === 'string' ? value : JSON.stringify(value);
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(49567);
;// CONCATENATED MODULE: ./src/offline/gh-aw/processing/arguments.ts

const string = schemas/* string */.YjP();
const strings = schemas/* array */.YOg(string);
const longString = string.max(65_536);
const numberOrString = schemas/* union */.KCZ([schemas/* number */.aig(), string], {
    error: 'Expected a number or a string',
});
const label = string.max(50);
const temporaryId = string.regex(/^#?aw_\w{3,12}$/);
const issue = { issue_number: numberOrString };
const pull = { pull_request_number: numberOrString };
const pullAliases = { pr_number: numberOrString, pr: numberOrString };
/** The agent's reasons for a change. */
const intent = {
    rationale: string.max(280),
    confidence: schemas/* enum */.k5n(['LOW', 'MEDIUM', 'HIGH']),
    suggest: schemas/* boolean */.zMY(),
};
const labels = schemas/* array */.YOg(schemas/* union */.KCZ([label, schemas/* strictObject */.rej(intent).partial().extend({ name: label })]));
function arguments_text(limit, sample = string) {
    return { sample, item: (sanitised) => sanitised(limit) };
}
/** Ingestion checks it without sanitising it. */
function verbatim(item = string, sample = item) {
    return { sample, item: () => item };
}
const body = arguments_text(65_000, longString);
const id = verbatim(coerce/* number */.ai().int().positive(), numberOrString);
/** A number or a temporary id. */
const reference = verbatim(numberOrString);
/** Like `reference`, but ingestion checks the value too. */
const checkedReference = verbatim(schemas/* union */.KCZ([temporaryId, schemas/* string */.YjP().regex(/^[1-9]\d*$/), schemas/* int */.Whr().positive()])
    .meta({ issueNumberOrTemporaryId: true }), numberOrString);
const arguments_boolean = verbatim(schemas/* boolean */.zMY());
function bodyOfAtLeast(length) {
    return {
        sample: longString.min(length),
        item: (sanitised) => sanitised(65_000).pipe(string.min(length)),
    };
}
/** Ingestion accepts any case, and corrects it to the listed one. */
function choice(...options) {
    const listed = (value) => options.find((option) => option.toLowerCase() === String(value).toLowerCase()) ?? value;
    return verbatim(schemas/* preprocess */.vkY(listed, schemas/* enum */.k5n(options)), schemas/* enum */.k5n(options));
}
const operation = choice('replace', 'append', 'prepend', 'replace-island');
/** For a required argument that ingestion does not insist on. */
function optionalInItems({ sample, item }) {
    return { sample, item: (sanitised) => item(sanitised).optional() };
}
function sampleSchema(tool) {
    const shape = shapeOf(tool, (argument) => ('sample' in argument ? argument.sample : argument));
    return schemas/* strictObject */.rej({ secrecy: string.optional(), integrity: string.optional(), ...shape });
}
function itemSchema(tool, sanitised) {
    return schemas/* object */.Ikc(shapeOf(tool, (one) => ('item' in one ? one.item(sanitised) : undefined)));
}
function shapeOf({ required = {}, optional = {} }, schemaOf) {
    const entries = Object.entries({ ...required, ...optional }).flatMap(([name, argument]) => {
        const schema = schemaOf(argument);
        return schema ? [[name, name in required ? schema : schema.optional()]] : [];
    });
    return Object.fromEntries(entries);
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/discussion-api.ts

const FIELDS = 'id number url title body closed category { id name } labels(first: 100) { nodes { id name } }';
async function getDiscussion(api, number) {
    const selection = `discussion(number: ${number}) { ${FIELDS} }`;
    return (await api.query(selection)).discussion;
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
    const selection = '... on DiscussionComment { replyTo { id } }';
    return (await api.node(id, selection)).replyTo?.id ?? id;
}
async function discussionComments(api, id) {
    const selection = '... on Discussion { comments(first: 100) { nodes { id body } } }';
    return (await api.node(id, selection)).comments.nodes;
}
/** Unlike REST, GraphQL creates no label: those that the repository lacks are left out. */
async function labelDiscussion(api, labelableId, names) {
    if (names.length === 0)
        return;
    const wanted = new Set(names.map((name) => name.toLowerCase()));
    const pages = { ...api.at, per_page: 100 };
    const labels = await api.octokit.paginate(api.rest.issues.listLabelsForRepo, pages);
    const labelIds = labels
        .filter(({ name }) => wanted.has(name.toLowerCase()))
        .map((label) => label.node_id);
    if (labelIds.length > 0)
        await api.mutate('addLabelsToLabelable', { labelableId, labelIds });
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/processing/decoys.ts


const FILE = 'decoy.txt';
/** Returns its number. */
async function makeDecoy(spec) {
    const { api, kind, title, body, labels } = spec;
    if (kind === 'pull_request')
        return (await decoyPullRequest(spec)).number;
    if (kind === 'issue')
        return (await api.openIssue({ title, body, labels })).number;
    const { id, number } = await startDiscussion(api, { title, body });
    await labelDiscussion(api, id, labels);
    return number;
}
async function decoyPullRequest({ api, context, args, title, body, labels }, { draft = false, stacked = false } = {}) {
    const { git } = context.services;
    const open = async (head, base, path) => {
        const parent = await api.tip(base);
        // Every line that a review comment could be on is part of the diff.
        const files = { [path]: Buffer.from('decoy\n'.repeat((args.number('line') ?? 0) + 1)) };
        const sha = await git.commit(api, parent, { message: 'Add a decoy', files });
        git.push(api, sha, head);
        const { data } = await api.rest.pulls.create({ ...api.at, title, body, head, base, draft });
        return { number: data.number, sha };
    };
    const trunk = await api.defaultBranch();
    const head = `decoy/${context.job.run.id}-${(0,sha256/* sha256 */.s)(JSON.stringify(args.values)).slice(0, 8)}`;
    if (stacked)
        await open(`${head}-base`, trunk, `base-${FILE}`);
    const pull = await open(head, stacked ? `${head}-base` : trunk, args.text('path') || FILE);
    await api.addLabels(pull.number, labels);
    return pull;
}
async function decoyThread(spec) {
    const { api, body } = spec;
    const { number, sha } = await decoyPullRequest(spec);
    const comment = { pull_number: number, commit_id: sha, path: FILE, line: 1, body };
    const { data } = await api.rest.pulls.createReviewComment({ ...api.at, ...comment });
    return { number, commentId: data.id };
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
function setFirstOutputs(processed, outputs) {
    processed.outputs = { ...outputs, ...processed.outputs };
}
/** Leaves an item undone without failing the job. */
class Skipped extends Error {
    name = 'Skipped';
}

// EXTERNAL MODULE: ./src/util/text.ts
var util_text = __webpack_require__(49997);
;// CONCATENATED MODULE: ./src/offline/gh-aw/patterns.ts

/** In a name, only `*` is special, and it also matches a slash. */
function matchesName(name, patterns) {
    return patterns.some((pattern) => new RegExp(`^${pattern.split('*').map(util_text/* escapeRegExp */.Nt).join('.*')}$`, 'i').test(name));
}
/** In a path, only `*` and `**` are special. Unlike in git, a slash after `**` must be there. */
function matchesPath(path, globs) {
    const withinFolder = (part) => part.split('*').map(util_text/* escapeRegExp */.Nt).join('[^/]*');
    return globs.some((glob) => new RegExp(`^${glob.split('**').map(withinFolder).join('.*')}$`).test(path));
}

// EXTERNAL MODULE: ./node_modules/semver/index.js
var semver = __webpack_require__(62088);
var semver_default = /*#__PURE__*/__webpack_require__.n(semver);
;// CONCATENATED MODULE: ./src/offline/gh-aw/versions.ts


/**
 * For each change in gh-aw, the last release that is simulated without it. The harness keeps a
 * separate table, so that a mistake in one shows up as a failing test.
 */
const LAST_WITHOUT = {
    reprintsBodies: 'v0.90.3',
    defaultTargetIgnoresNumber: 'v0.89.10',
    labellingIgnoresNumber: 'v0.88.0',
    maxLabels: 'v0.90.1',
    compilesIncompleteSamples: 'v0.89.10',
    emptyRunFails: 'v0.90.1',
    incompleteRunFails: 'v0.88.0',
    fixedCloseReason: 'v0.82.13',
    updateNeedsExistingLabels: 'v0.72.0',
    keepsIssuesOfSameRun: 'v0.72.0',
    onlyCleanReviewSupersedes: 'v0.89.10',
    marksReadyForReview: 'v0.72.0',
    toolsCheckLimits: 'v0.72.0',
    skipsRefusedPush: 'v0.72.0',
    continuesAfterFailedPush: 'v0.72.0',
    dropsAssetHash: 'v0.83.5',
};
/** Whether the gh-aw that compiled the job's lock has a change. A development build has them all. */
function hasChange(job, change) {
    return versionHas(metadataOf(job).text('compiler_version'), change);
}
function metadataOf({ source }) {
    return Fields.fromJson(/^# gh-aw-metadata: (.*)$/m.exec(source)?.[1]);
}
function versionHas(version, change) {
    const release = /^v(?!0\.0\.)\d+\.\d+\.\d+/.exec(version)?.[0];
    return !release || semver_default().gt(release, LAST_WITHOUT[change]);
}

// EXTERNAL MODULE: ./src/util/http.ts
var http = __webpack_require__(44098);
// EXTERNAL MODULE: ./src/util/octokit.ts
var octokit = __webpack_require__(93489);
;// CONCATENATED MODULE: ./src/offline/gh-aw/api.ts





/** One repository, reached with one token. */
class RepositoryApi {
    name;
    token;
    /** The parameters that name the repository in a request. */
    at;
    octokit;
    constructor(apiUrl, name, token) {
        this.name = name;
        this.token = token;
        const [owner = '', repo = ''] = name.split('/');
        this.at = { owner, repo };
        this.octokit = new octokit/* Octokit */.E({
            auth: token,
            baseUrl: apiUrl,
            request: (0,octokit/* requestsThrough */.q)(http/* sendHttp */.d),
        });
    }
    get rest() {
        return this.octokit.rest;
    }
    /** Selects fields of the repository. */
    async query(selection) {
        const { repository } = await this.octokit.graphql(`query($owner: String!, $repo: String!) {
        repository(owner: $owner, name: $repo) { ${selection} }
      }`, this.at);
        return repository;
    }
    /** Selects fields of any object, by its GraphQL id. */
    async node(id, selection) {
        const query = `query($id: ID!) { node(id: $id) { ${selection} } }`;
        return (await this.octokit.graphql(query, { id })).node;
    }
    async mutate(name, input, selection = 'clientMutationId') {
        const inputType = `${capitalised(name)}Input`;
        const { result } = await this.octokit.graphql(`mutation($input: ${inputType}!) { result: ${name}(input: $input) { ${selection} } }`, { input });
        return result;
    }
    async issue(number) {
        return (await this.rest.issues.get({ ...this.at, issue_number: number })).data;
    }
    async openIssue(issue) {
        return (await this.rest.issues.create({ ...this.at, ...issue })).data;
    }
    async updateIssue(number, change) {
        return (await this.rest.issues.update({ ...this.at, issue_number: number, ...change })).data;
    }
    async addLabels(number, labels) {
        if (labels.length === 0)
            return;
        await this.rest.issues.addLabels({ ...this.at, issue_number: number, labels });
    }
    async assign(number, assignees) {
        await this.rest.issues.addAssignees({ ...this.at, issue_number: number, assignees });
    }
    async unassign(number, assignees) {
        await this.rest.issues.removeAssignees({ ...this.at, issue_number: number, assignees });
    }
    async comment(number, body) {
        return posted(await this.rest.issues.createComment({ ...this.at, issue_number: number, body }));
    }
    async pull(number) {
        return (await this.rest.pulls.get({ ...this.at, pull_number: number })).data;
    }
    async updatePull(number, change) {
        return (await this.rest.pulls.update({ ...this.at, pull_number: number, ...change })).data;
    }
    /** Answers a review comment. */
    async reply(number, commentId, body) {
        const reply = { ...this.at, pull_number: number, comment_id: commentId, body };
        return posted(await this.rest.pulls.createReplyForReviewComment(reply));
    }
    reviews(number) {
        return this.octokit.paginate(this.rest.pulls.listReviews, { ...this.at, pull_number: number });
    }
    async dismissReview(number, id, message) {
        const review = { ...this.at, pull_number: number, review_id: id };
        await this.rest.pulls.dismissReview({ ...review, message });
    }
    /** Returns the new run's id, unless the server is too old to tell. */
    async dispatch(file, ref, inputs) {
        const { createWorkflowDispatch } = this.rest.actions;
        const request = { ...this.at, workflow_id: file, ref, inputs };
        try {
            const { data } = await createWorkflowDispatch({ ...request, return_run_details: true });
            return new Fields(data).number('workflow_run_id');
        }
        catch (error) {
            if (!(0,errors/* messageOf */.bD)(error).includes('return_run_details'))
                throw error;
            await createWorkflowDispatch(request);
            return undefined;
        }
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
function posted({ data }) {
    return { id: String(data.id), nodeId: data.node_id, url: data.html_url };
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

;// CONCATENATED MODULE: ./src/offline/gh-aw/processing/limits.ts





/** For a type whose requirements gh-aw's compiler accepts, and then leaves out of the lock. */
const LOST_REQUIREMENTS = { 'required-labels': null, 'required-title-prefix': null };
/** Every check of a limit starts here, so that `no-guardrails` turns them all off. */
function limitsOf(context, settings) {
    if (!context.isGuarded)
        return new Limits(new Fields({}), true);
    const staged = context.env.text('GH_AW_SAFE_OUTPUTS_STAGED') === 'true' || settings.flag('staged');
    return new Limits(new Fields({ ...settings.values, staged }));
}
/** Checks what an output's settings allow. Each `key` names a list, and an empty one allows all. */
class Limits {
    settings;
    agentDecides;
    constructor(
    /** For a limit that has a check of its own. */
    settings, 
    /** Whether the agent's choice, such as of a repository or an item, beats the settings. */
    agentDecides = false) {
        this.settings = settings;
        this.agentDecides = agentDecides;
    }
    get isStaged() {
        return this.settings.flag('staged');
    }
    allows(key, value, matches = matchesName) {
        const patterns = this.settings.list(key);
        return patterns.length === 0 || matches(value, patterns);
    }
    allowsAny(key, values) {
        return this.settings.list(key).length === 0 || this.filter(key, values).length > 0;
    }
    require(key, what, value, matches) {
        if (!this.allows(key, value, matches))
            throw notListed(key, what, value);
    }
    /** For a departure from the default, which an empty list forbids. */
    requireListed(key, what, value, ...aliases) {
        const isListed = (name) => matchesPath(name, this.settings.list(key));
        if (!this.agentDecides && ![value, ...aliases].some(isListed)) {
            throw notListed(key, what, value);
        }
    }
    filter(key, values) {
        return values.filter((value) => this.allows(key, value));
    }
    /** Like `filter`, for the types that also have a `blocked` list. */
    unblocked(key, values) {
        const blocked = this.settings.list('blocked');
        return this.filter(key, values).filter((value) => !matchesName(value, blocked));
    }
    allowsTransition(from, to) {
        const pairs = this.settings.children('allowed_transitions');
        const matches = (pair) => pair.text('from') === from && pair.text('to') === to;
        return pairs.length === 0 || pairs.some(matches);
    }
    mayChange(field, byDefault = true) {
        return this.agentDecides || this.settings.flag(`allow_${field}`, byDefault);
    }
    max(key = 'max', byDefault = Infinity) {
        return this.agentDecides ? Infinity : (this.settings.number(key) ?? byDefault);
    }
    requirements({ legacyFilters, failsIfUnmet } = {}) {
        const { settings } = this;
        const legacyPrefix = legacyFilters ? settings.text('title_prefix') : '';
        return {
            labels: [
                ...settings.list('required_labels'),
                ...(legacyFilters ? settings.list('labels') : []),
            ],
            titlePrefix: settings.text('required_title_prefix') || legacyPrefix,
            failsIfUnmet,
        };
    }
    async checkTarget(api, { kind, number }, { labels, titlePrefix, failsIfUnmet } = this.requirements()) {
        if (labels.length === 0 && !titlePrefix)
            return;
        const item = kind === 'discussion' ? await getDiscussion(api, number) : await api.issue(number);
        const present = labelNames('nodes' in item.labels ? item.labels.nodes : item.labels);
        const absent = labels.filter((label) => !present.includes(label));
        const Unmet = failsIfUnmet ? Error : Skipped;
        if (absent.length > 0)
            throw new Unmet(`#${number} lacks the labels ${absent.join(', ')}.`);
        if (!item.title.startsWith(titlePrefix)) {
            throw new Unmet(`The title of #${number} does not start with "${titlePrefix}".`);
        }
    }
}
function notListed(key, what, value) {
    return new Error(`The ${what} "${value}" is not in the ${key.replaceAll('_', '-')} list.`);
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
        .flat()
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





const ISSUE = { kinds: ['issue'], keys: ['issue_number'] };
const PULL_REQUEST = { kinds: ['pull_request'], keys: ['pull_request_number'] };
const DISCUSSION = { kinds: ['discussion'], keys: ['discussion_number'] };
const ISSUE_OR_PULL_REQUEST = {
    kinds: ['issue', 'pull_request'],
    keys: ['item_number', 'issue_number', 'pull_request_number'],
    needsItem: true,
};
/** The repository that an item goes to, if its settings allow that one. */
function repositoryFor(context, args, settings) {
    const byDefault = settings.text('target_repo') || context.job.run.repository;
    const asked = args.text('repo').trim() || byDefault;
    const name = asked.includes('/') ? asked : byDefault.replace(/[^/]*$/, () => asked);
    const isListed = matchesName(name, [byDefault, ...settings.list('allowed_repos')]);
    if (!name.includes('*') && (isListed || limitsOf(context, settings).agentDecides))
        return name;
    throw new Error(`The repository ${name} is not in allowed-repos.`);
}
/** `repo` is set when a temporary id says where the item is. */
function findTarget(context, rule, { args, settings, ids }) {
    const configured = settings.text('target') || 'triggering';
    const key = rule.keys.find((name) => args.has(name));
    const named = (value) => ({
        ...resolveNumber(value, ids),
        kind: rule.kinds[0],
        implied: false,
    });
    const isNewer = hasChange(context.job, rule.strictSince ?? 'defaultTargetIgnoresNumber');
    const mayName = configured === '*' || limitsOf(context, settings).agentDecides;
    if (key && (mayName || !(isNewer || rule.strict)))
        return named(args.get(key));
    if (configured === '*')
        throw new Error(`The target is "*", so ${rule.keys[0]} is required.`);
    if (configured !== 'triggering')
        return named(configured);
    const { trigger } = context;
    // A comment on a pull request is an issue event, and so serves the types that want an issue.
    const isIssueEvent = trigger?.event === 'issue_comment' && rule.kinds.includes('issue');
    if (!trigger || !(rule.kinds.includes(trigger.kind) || isIssueEvent)) {
        const reason = `No ${rule.kinds.join(' or ')} triggered this run.`;
        if (!isNewer || !rule.needsItem)
            throw new Skipped(reason);
        throw new Error(`${reason} Set the target to "*" for a call to name its own.`);
    }
    return { number: trigger.number, kind: trigger.kind, implied: true };
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/outputs/assignments.ts






const assignments_COPILOT = 'copilot-swe-agent';
const COPILOT_REVIEWER = 'copilot-pull-request-reviewer[bot]';
const MAX_ASSIGNEES = 5;
const AGENT_TOKEN = '${{ secrets.GH_AW_AGENT_TOKEN || secrets.GH_AW_GITHUB_TOKEN || secrets.GITHUB_TOKEN }}';
const ASSIGNEES = { assignees: strings, assignee: string };
const ASSIGNABLE = {
    kinds: ['issue', 'pull_request'],
    keys: ['issue_number', 'pull_number'],
};
const assignments = {
    assign_to_user: {
        writes: ['issues'],
        defaults: { max: 1 },
        required: issue,
        optional: { ...ASSIGNEES, ...intent },
        target: ISSUE,
        async handle(request) {
            const { api, settings, number } = request;
            const assignees = permittedAssignees(request);
            if (assignees.length === 0)
                return;
            if (settings.flag('unassign_first')) {
                const present = (await api.issue(number)).assignees?.map(({ login }) => login) ?? [];
                await api.unassign(number, present);
            }
            await api.assign(number, assignees);
        },
    },
    unassign_from_user: {
        writes: ['issues'],
        defaults: { max: 1 },
        optional: { ...issue, ...ASSIGNEES, repo: string },
        target: ISSUE,
        handle: (request) => request.api.unassign(request.number, permittedAssignees(request)),
        async decoy(spec) {
            const { api, args } = spec;
            const number = await makeDecoy(spec);
            await api.assign(number, [...args.list('assignees'), ...args.list('assignee')]);
            return { issue_number: number };
        },
    },
    assign_to_agent: {
        writes: ['issues'],
        defaults: { max: 1 },
        hyphenated: true,
        token: { variable: 'GH_AW_ASSIGN_TO_AGENT_TOKEN', byDefault: AGENT_TOKEN },
        optional: {
            ...issue,
            pull_number: id,
            agent: string,
            pull_request_repo: string,
            ...intent,
        },
        oneOf: ['issue_number', 'pull_number'],
        target: ASSIGNABLE,
        async handle(request) {
            const { args, settings, limits, number } = request;
            const agent = args.text('agent') || settings.text('name') || 'copilot';
            if (agent !== 'copilot')
                throw new Error(`The agent "${agent}" is not allowed.`);
            limits.require('allowed', 'agent', agent);
            await assignCopilot(request, number).catch((error) => {
                throw settings.flag('ignore_if_error') ? new Skipped((0,errors/* messageOf */.bD)(error)) : error;
            });
        },
    },
    // It compiles and is ingested, but the offline GitHub has no agent sessions.
    create_agent_session: {
        aliases: ['create-agent-task'],
        writes: ['issues'],
        defaults: { max: 1 },
        required: { body: longString },
    },
    add_reviewer: {
        writes: ['pull-requests'],
        defaults: { max: 3 },
        renamed: {
            'allowed-reviewers': 'allowed',
            reviewers: 'allowed',
            'team-reviewers': 'allowed_team_reviewers',
        },
        optional: { reviewers: strings, team_reviewers: strings, ...pull },
        oneOf: ['reviewers', 'team_reviewers'],
        target: PULL_REQUEST,
        async handle(request) {
            const { args, limits, number } = request;
            const max = limits.max('max', 3);
            const users = limits.filter('allowed', args.list('reviewers')).slice(0, max);
            const teams = limits.filter('allowed_team_reviewers', args.list('team_reviewers'));
            await requestReviews(request, number, users, teams.slice(0, max - users.length));
        },
    },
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
/** Only a user's token can assign Copilot, so gh-aw has a separate secret for it. */
async function assignCopilot({ context, settings, api: usual }, number) {
    const token = settings.text('github_token') ||
        context.env.text('GH_AW_ASSIGN_TO_AGENT_TOKEN') ||
        context.job.interpolate('${{ secrets.GH_AW_AGENT_TOKEN }}');
    const api = context.api(usual.name, token);
    const { suggestedActors } = await api.query('suggestedActors(first: 100, capabilities: [CAN_BE_ASSIGNED]) { nodes { login ... on Bot { id } } }');
    const copilot = suggestedActors.nodes.find(({ login }) => login === assignments_COPILOT);
    if (!copilot)
        throw new Error(`Copilot cannot be assigned in ${api.name} with this token.`);
    const { node_id: assignableId, assignees } = await api.issue(number);
    const actorIds = (0,util_values/* unique */.Am)([copilot.id, ...(assignees ?? []).map((user) => user.node_id)]);
    await api.mutate('replaceActorsForAssignable', { assignableId, actorIds });
}
function permittedAssignees({ args, limits }) {
    const logins = args.list(args.has('assignees') ? 'assignees' : 'assignee');
    return limits.unblocked('allowed', logins).slice(0, limits.max());
}
function limitAssignees(logins) {
    if (logins.length <= MAX_ASSIGNEES)
        return logins;
    throw new Error(`An issue may get at most ${MAX_ASSIGNEES} assignees.`);
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/outputs/checks.ts


const conclusion = schemas/* enum */.k5n([
    'success',
    'failure',
    'neutral',
    'cancelled',
    'skipped',
    'timed_out',
    'action_required',
]);
const PULL_NUMBERS = { ...pull, ...pullAliases, pull_number: numberOrString };
const checks = {
    create_check_run: {
        writes: ['checks'],
        defaults: { max: 1 },
        required: {
            conclusion: verbatim(string, conclusion),
            title: arguments_text(256),
            summary: body,
        },
        optional: { text: body, ...PULL_NUMBERS },
        async handle(request) {
            const { context, args, settings, api } = request;
            const workflow = context.job.run.workflow.name;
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
        misspell: ['summary'],
    },
};
async function checkedCommit({ context, args, settings, api }) {
    const { trigger, job } = context;
    const number = Object.keys(PULL_NUMBERS)
        .map((key) => args.number(key))
        .find(Boolean) ??
        settings.number('target') ??
        (trigger?.relayed && trigger.kind === 'pull_request' ? trigger.number : undefined);
    if (number)
        return (await api.pull(number)).head.sha;
    return context.event.child('pull_request').child('head').text('sha') || job.run.sha;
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
function workflowMarker(context) {
    return marker('workflow-id', context.workflowId);
}
function callerMarker(context) {
    return marker('workflow-call-id', context.env.text('GH_AW_CALLER_WORKFLOW_ID'));
}
function trackerMarker(context) {
    return marker('tracker-id', context.env.text('GH_AW_TRACKER_ID'));
}
function closeKeyMarker(settings) {
    const key = settings.text('close_older_key').toLowerCase();
    const plain = key.replace(/[^\w]+/g, '-').replace(/^[-_]+|[-_]+$/g, '');
    if (key && !plain)
        throw new Error('Its close-older-key has no letter or digit.');
    return marker('close-key', plain);
}
/** Whether some run of that workflow wrote the text as one of its outputs. */
function isOutputOf(workflowId, text) {
    if (text.includes(STATUS_MARKER))
        return false;
    return (text.includes(marker('workflow-id', workflowId)) || text.includes(`workflow_id: ${workflowId},`));
}

// EXTERNAL MODULE: ./node_modules/mdast-util-from-markdown/lib/index.js + 39 modules
var lib = __webpack_require__(57391);
// EXTERNAL MODULE: ./node_modules/mdast-util-gfm/lib/index.js + 10 modules
var mdast_util_gfm_lib = __webpack_require__(60844);
// EXTERNAL MODULE: ./node_modules/mdast-util-to-markdown/lib/index.js + 10 modules
var mdast_util_to_markdown_lib = __webpack_require__(91286);
// EXTERNAL MODULE: ./node_modules/micromark-extension-gfm/index.js + 7 modules
var micromark_extension_gfm = __webpack_require__(52297);
;// CONCATENATED MODULE: ./src/offline/gh-aw/text/reprint.ts




/** A comment of this shape is kept if it is a block of its own. */
const MARKER = /^<!-- [a-z][\w-]*(:.*)? -->$/i;
/** Parses a body and prints it again, in the style in which newer versions of gh-aw do. */
function reprint(body) {
    const tree = (0,lib/* fromMarkdown */.Y)(body, { extensions: [(0,micromark_extension_gfm/* gfm */.T)()], mdastExtensions: [(0,mdast_util_gfm_lib/* gfmFromMarkdown */.C)()] });
    restyle(tree, 2);
    return (0,mdast_util_to_markdown_lib/* toMarkdown */.l)(tree, {
        bullet: '-',
        rule: '-',
        resourceLink: true,
        unsafe: [{ character: '!', inConstruct: 'phrasing', notInConstruct: 'destinationRaw' }],
        extensions: [(0,mdast_util_gfm_lib/* gfmToMarkdown */.H)({ tablePipeAlign: false })],
    }).trimEnd();
}
function restyle(node, highestHeading) {
    if (node.type === 'heading' && node.depth < highestHeading)
        node.depth = highestHeading;
    if (node.type === 'table')
        node.align = [];
    if (node.type === 'list')
        Object.assign(node, { start: 1, spread: false });
    if (!('children' in node))
        return;
    const children = node.children;
    for (const [index, child] of children.entries()) {
        if (child.type === 'html' && child.value.startsWith('<!--')) {
            if (node.type !== 'paragraph' && MARKER.test(child.value))
                continue;
            child.value = child.value.replace(/[<!>]/g, '\\$&');
        }
        else if (child.type === 'link' && !child.url.startsWith('https://') && isBare(child)) {
            children[index] = { type: 'html', value: child.url.replace(/^mailto:/, '') };
        }
        else
            restyle(child, node.type === 'root' ? 2 : 3);
    }
}
function isBare({ url, children: [label] }) {
    return label?.type === 'text' && url.endsWith(label.value);
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/text/characters.ts
const NAMED_ENTITIES = { commat: '@', gt: '>', lt: '<', amp: '&' };
const ENTITY = /&(?:amp;)?(commat|gt|lt|amp|#\d+|#x[\da-f]+);/gi;
const INVISIBLE = /\u034F|[\u00AD\u200B-\u200F\u202A-\u202E\u2060-\u2064\u2066-\u2069\uFEFF\u{E0000}-\u{E007F}]/gu;
// eslint-disable-next-line no-control-regex -- these are the characters to remove
const CONTROL = /\x1b\[[\d;]*[mGKH]|[\x00-\x08\x0B\x0C\x0E-\x1F\x7F]/g;
/** Cyrillic, then Greek, letters above the Latin ones that they resemble. */
const HOMOGLYPHS = 'АВЕКМНОРСТХЅІаеорсхуіѕјΑΒΕΖΗΙΚΜΝΟΡΤΥΧονι';
const LATIN = 'ABEKMHOPCTXSIaeopcxyisjABEZHIKMNOPTYXovi';
/** Decodes entities, removes invisible characters and replaces homoglyphs. */
function plainCharacters(text) {
    return text
        .normalize('NFC')
        .replace(ENTITY, decodeEntity)
        .replace(INVISIBLE, '')
        .normalize('NFKC')
        .replace(/[\u0370-\u04FF]/g, (letter) => LATIN[HOMOGLYPHS.indexOf(letter)] ?? letter)
        .replace(CONTROL, '');
}
function decodeEntity(entity, name) {
    const named = NAMED_ENTITIES[name.toLowerCase()];
    if (named)
        return named;
    const codePoint = Number(name.replace('#', '0'));
    return codePoint <= 0x10ffff ? String.fromCodePoint(codePoint) : entity;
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

;// CONCATENATED MODULE: ./src/offline/gh-aw/text/sanitise.ts



const ALLOWED_TAG = /^\/?(abbr|b|blockquote|br|code|del|details|em|h[1-6]|hr|i|img|ins|kbd|li|mark|ol|p|pre|s|span|strong|sub|summary|sup|table|tbody|td|th|thead|tr|ul)(?![a-z\d])/i;
const ACTIVE_ATTRIBUTE = /[\s/]+(?:on\w+|style)(?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s>"'`]*))?/gi;
const MENTION = /(?<![a-z\d`])@([a-z\d](?:[\w-]{0,37}[a-z\d])?(?:\/[\w.-]+)?)/gi;
const INSECURE_URL = /(?:http|ftp|file|ssh|git):\/\/([\w.-]*)\S*|(?:data|javascript|vbscript|about|mailto|tel):\S+/gi;
const SECURE_URL = /(?:https:|(?<=^|[\s([{"']))\/\/([\w.-]+)(?::\d+)?(?:\/(?:(?!https:\/\/)[^\s,])*)?/gi;
const CLOSING_KEYWORD = /(?<!`)\b(?:fix|fixes|closes?|resolves?)\s+#\w+/gi;
const TITLED_LINK = /\[([^\]]*)\]\((<[^>]*>|[^\s)]+)\s+(?:(["'])(.*?)\3|\(([^)]*)\))\s*\)/g;
const TITLED_DEFINITION = /^(\[[^\]]+\]:\s+\S+)\s+(?:(["']).*\2|\(.*\))[ \t]*$/gm;
const REFERENCE = /(?<![\w`])([a-z\d][a-z\d-]*\/[\w.-]+)?#\w+/gi;
const MAX_CLOSING_KEYWORDS = 10;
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
        (input) => outsideCode(input, neutraliseTags),
        (input) => redactUrls(input, policy),
        (input) => truncate(input, limit),
        (input) => outsideCode(input, (prose) => quoteReferences(prose, policy)),
        (input) => quoteExcessKeywords(input, policy.closingKeywords),
        (input) => outsideCode(input, escapeTemplates),
        closeOpenFence,
    ];
    return passes.reduce((result, pass) => pass(result), text).trim();
}
function quoteCommand(text, commands) {
    if (commands.length === 0)
        return text;
    const names = commands.map(util_text/* escapeRegExp */.Nt).join('|');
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
    return text.replace(TITLED_LINK, '[$1 ($4$5)]($2)').replace(TITLED_DEFINITION, '$1');
}
function quoteMentions(text, allowed) {
    const logins = new Set(allowed.map((login) => login.toLowerCase()));
    return text.replace(MENTION, (mention, login) => logins.has(login.toLowerCase()) ? mention : `\`${mention}\``);
}
function neutraliseTags(text) {
    return text
        .replace(/<!\[CDATA\[[^]*?\]\]>/g, (data) => data.replaceAll('<', '(').replaceAll('>', ')'))
        .replace(/<(\/?[a-z!][^>]*)>/gi, (_tag, inside) => ALLOWED_TAG.test(inside) ? `<${inside.replace(ACTIVE_ATTRIBUTE, '')}>` : `(${inside})`);
}
function redactUrls(text, { domains, serverUrl }) {
    const isListed = (host) => domains.some((domain) => `.${host}`.endsWith(`.${domain.replace(/^\*\./, '')}`));
    return text
        .replace(/%(?:25)*3a/gi, ':')
        .replace(INSECURE_URL, (url, host) => serverUrl && url.startsWith(`${serverUrl}/`) ? url : redacted(host))
        .replace(SECURE_URL, (url, host) => isListed(host.toLowerCase()) ? url : redacted(host));
}
function redacted(host = '') {
    const name = host
        .toLowerCase()
        .replace(/[^a-z\d.]/g, '')
        .split('.')
        .filter(Boolean)
        .join('.');
    const shown = name.length > 48 ? `${name.slice(0, 24)}…${name.slice(-24)}` : name;
    return shown ? `(${shown}/redacted)` : '(redacted)';
}
function truncate(text, limit) {
    return text.length > limit ? `${text.slice(0, limit)}\n[Content truncated due to length]` : text;
}
function quoteReferences(text, { references }) {
    if (!references)
        return text;
    const { allowed, home } = references;
    const patterns = allowed.map((name) => {
        const glob = (0,util_text/* escapeRegExp */.Nt)(name === 'repo' ? home : name);
        return new RegExp(`^${glob.replaceAll('\\*', '.*')}$`, 'i');
    });
    return text.replace(REFERENCE, (reference, repository = home) => patterns.some((pattern) => pattern.test(repository)) ? reference : `\`${reference}\``);
}
function quoteExcessKeywords(text, max = MAX_CLOSING_KEYWORDS) {
    let seen = 0;
    return text.replace(CLOSING_KEYWORD, (phrase) => (++seen > max ? `\`${phrase}\`` : phrase));
}
function escapeTemplates(text) {
    return Object.entries(TEMPLATE_OPENERS).reduce((result, [opener, escaped]) => result.replaceAll(opener, () => escaped), text);
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/text/bodies.ts







const RUN_LINK = '[{workflow_name}]({run_url})';
function paragraphs(...parts) {
    return parts.filter(Boolean).join('\n\n');
}
/** One of the texts that `safe-outputs.messages` can replace. */
function message(context, name, usual, extra) {
    const messages = Fields.fromJson(context.env.get('GH_AW_SAFE_OUTPUT_MESSAGES'));
    return filledIn(context, messages.text(name) || usual, extra);
}
function filledIn(context, template, extra = {}) {
    const values = new Fields({
        workflow_name: context.workflowName,
        run_url: context.job.run.url,
        agentic_workflow_url: `${context.job.run.url}/agentic_workflow`,
        triggering_number: context.trigger?.number,
        ...extra,
    });
    return template.replace(/\{(\w+)\}/g, (_placeholder, key) => values.text(key));
}
function isSuspect({ env }) {
    return env.text('GH_AW_DETECTION_CONCLUSION') === 'warning';
}
function header(context) {
    const caution = '> [!CAUTION]\n> Threat detection asks for a review of this.';
    return paragraphs(isSuspect(context) && caution, message(context, 'bodyHeader', ''));
}
function visibleFooter(context, links = '') {
    const subject = context.trigger ? ' for issue #{triggering_number}' : '';
    return message(context, 'footer', `> Generated by ${RUN_LINK}${subject}${links}`);
}
function footer(context, expiresInHours = 0) {
    return paragraphs(visibleFooter(context) + expiry(context, expiresInHours), runMarker(context));
}
function expiry(context, hours) {
    if (hours <= 0)
        return '';
    const date = new Date(context.now() + hours * 60 * clock/* MINUTE */.pY);
    return `\n> - [x] expires ${marker('expires', date.toISOString())} on ${date.toUTCString()}`;
}
function printed({ job, isGuarded }, text) {
    return isGuarded && hasChange(job, 'reprintsBodies') ? reprint(text) : text;
}
/** The body of a new issue, pull request or discussion. */
function newBody({ context, settings }, text, expiresAs) {
    const hasFooter = settings.flag('footer', true);
    const hours = settings.number('expires') ?? 0;
    const commands = context.isGuarded ? Fields.listFromJson(context.env.get('GH_AW_COMMANDS')) : [];
    return paragraphs(header(context), 
    // Without its heading, the text may begin with a command.
    printed(context, quoteCommand(text, commands)), trackerMarker(context), hasFooter && footer(context, hours), hasFooter && hours > 0 && expiresAs && marker('expires-type', expiresAs), filledIn(context, settings.text('body_footer')).trimEnd(), workflowMarker(context), callerMarker(context), closeKeyMarker(settings));
}
/** The body of an existing item, after the call's `operation` has added its text. */
function updatedBody({ context, args, settings }, before, defaultOperation = 'append') {
    const operation = args.text('operation') || defaultOperation;
    const current = printed(context, before ?? '');
    const added = paragraphs(printed(context, args.text('body')), settings.flag('footer', true) ? footer(context) : workflowMarker(context));
    if (operation === 'replace')
        return added;
    if (operation === 'prepend')
        return `${added}\n\n---\n\n${current}`;
    if (operation !== 'replace-island')
        return `${current}\n\n---\n\n${added}`;
    const opening = `<!-- gh-aw-island-start:${context.workflowId} -->`;
    const closing = `<!-- gh-aw-island-end:${context.workflowId} -->`;
    const island = `${opening}\n${added}\n${closing}`;
    const start = current.indexOf(opening);
    const end = current.indexOf(closing, start);
    if (start < 0 || end < 0)
        return `${current}\n\n---\n\n${island}`;
    return current.slice(0, start) + island + current.slice(end + closing.length);
}
/** Applies the prefix exactly once, even if the agent already wrote it. */
function withPrefix(title, prefix) {
    const mark = (0,util_text/* escapeRegExp */.Nt)(prefix.trim());
    if (!mark)
        return title;
    const bare = title.replace(new RegExp(`^(?:${mark}(?::| -| \\|))?(?:\\s*${mark})*`), '').trim();
    return `${prefix}${/[\]-]$/.test(prefix) ? ' ' : ''}${bare}`;
}
/** A title that the sanitiser has emptied is replaced by the body's first line. */
function newTitle({ args, settings }) {
    const [firstLine = ''] = args.text('body').trim().split('\n');
    return withPrefix(args.text('title') || firstLine, settings.text('title_prefix'));
}
/** An item's body, without a first heading that repeats its title. */
function withoutRepeatedTitle(args) {
    const heading = new RegExp(`^#{1,6}\\s+${(0,util_text/* escapeRegExp */.Nt)(args.text('title'))}\\s*`, 'i');
    return args.text('body').replace(heading, '');
}
function branchName(wanted) {
    return wanted
        .replace(/[^\w/.]+/g, '-')
        .slice(0, 128)
        .replace(/^-|-$/g, '');
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/outputs/comments.ts










const ANY_ITEM = {
    ...ISSUE_OR_PULL_REQUEST,
    kinds: ['issue', 'pull_request', 'discussion'],
    keys: [...ISSUE_OR_PULL_REQUEST.keys, 'pr_number', 'pr'],
};
const MAX_MENTIONS = 10;
const MAX_LINKS = 50;
const comments = {
    add_comment: {
        writes: ['issues', 'pull-requests'],
        defaults: { max: 1 },
        footer: true,
        required: { body: body },
        optional: {
            item_number: reference,
            ...pullAliases,
            reply_to_id: string,
            comment_id: numberOrString,
            target: schemas/* enum */.k5n(['status']),
            temporary_id: temporaryId,
        },
        target: ANY_ITEM,
        handle: addComment,
        runsAfterFailedPush: true,
        misspell: ['body'],
        claim: (run, { url = '' }) => ({ url: `${url}#issuecomment-${run.id}` }),
    },
    hide_comment: {
        renamed: LOST_REQUIREMENTS,
        writes: ['issues', 'discussions'],
        defaults: { max: 5 },
        required: { comment_id: { ...reference, sample: string } },
        optional: {
            reason: choice('SPAM', 'ABUSE', 'OFF_TOPIC', 'OUTDATED', 'RESOLVED', 'LOW_QUALITY'),
        },
        async handle({ args, limits, api }) {
            const reason = args.text('reason') || 'SPAM';
            limits.require('allowed_reasons', 'reason', reason);
            const id = args.text('comment_id');
            const nodeId = /^\d+$/.test(id)
                ? (await api.rest.issues.getComment({ ...api.at, comment_id: Number(id) })).data.node_id
                : id;
            await hide(api, nodeId, reason);
        },
        decoy: async (spec) => ({
            comment_id: (await spec.api.comment(await makeDecoy(spec), spec.body)).nodeId,
        }),
    },
};
async function addComment(request) {
    const { context, args, settings, processed, kind, number } = request;
    const body = paragraphs(header(context), args.text('body'), trackerMarker(context), settings.flag('footer', true) && visibleFooter(context, historyLink(request)), runMarker(context), callerMarker(context));
    checkLimits(body);
    // A number does not say whether it is a discussion's, so that is tried last.
    const comment = (kind === 'discussion' ? undefined : await unlessMissing(onIssue(request, body))) ??
        (await unlessMissing(onDiscussion(request, body)));
    if (!comment)
        throw new Skipped(`#${number} does not exist.`);
    setFirstOutputs(processed, { comment_id: comment.id, comment_url: comment.url });
    return { url: comment.url };
}
/** It searches for the workflow's other comments. */
function historyLink({ context, api, kind }) {
    const query = new URLSearchParams({
        q: `repo:${api.name} "${context.workflowId}"`,
        type: kind === 'discussion' ? 'discussions' : 'issues',
    });
    return ` · [history](${context.job.run.serverUrl}/search?${query.toString()})`;
}
function checkLimits(body) {
    if ([...body.matchAll(/@\w+/g)].length > MAX_MENTIONS) {
        throw new Error(`A comment may have at most ${MAX_MENTIONS} mentions.`);
    }
    if ([...body.matchAll(/https?:\/\/\S+/g)].length > MAX_LINKS) {
        throw new Error(`A comment may have at most ${MAX_LINKS} links.`);
    }
}
async function onIssue(request, body) {
    const { api, context, number, implied } = request;
    await hideOlder(request, async () => {
        const issue = { ...api.at, issue_number: number };
        const all = await api.octokit.paginate(api.rest.issues.listComments, issue);
        return all.map((comment) => ({ id: comment.node_id, body: comment.body ?? '' }));
    });
    const { event, commentId } = context.trigger ?? {};
    const isReply = implied && event === 'pull_request_review_comment' && commentId;
    return isReply ? api.reply(number, commentId, body) : api.comment(number, body);
}
async function onDiscussion(request, body) {
    const { api, context, args, number, implied } = request;
    const { id } = await getDiscussion(api, number);
    await hideOlder(request, () => discussionComments(api, id));
    const replyTo = (implied ? context.trigger?.commentNodeId : undefined) ?? args.text('reply_to_id');
    return commentOnDiscussion(api, id, body, replyTo);
}
async function hideOlder({ api, context, settings }, list) {
    if (!settings.flag('hide_older_comments'))
        return;
    const workflows = [context.workflowId, ...settings.list('hide_older_comments_match')];
    for (const { id, body } of await list()) {
        if (workflows.some((workflow) => isOutputOf(workflow, body)))
            await hide(api, id, 'OUTDATED');
    }
}
async function hide(api, subjectId, classifier) {
    await api.mutate('minimizeComment', { subjectId, classifier });
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/processing/older-items.ts



const MAX_CLOSED = 10;
/** Whether a body is that of an output which a new one of this workflow replaces. */
function isReplaced({ context, settings }, body) {
    return body.includes(closeKeyMarker(settings) || callerMarker(context) || workflowMarker(context));
}
function replacedNote({ context }, successor) {
    return paragraphs(`#${successor} replaces this.`, footer(context));
}
/** The workflow's earlier outputs that are still open, newest first. */
async function olderOpenItems(request, kind) {
    return (await openItems(request.api)).filter((item) => Boolean(item.pull_request) === (kind === 'pull_request') &&
        isReplaced(request, item.body ?? ''));
}
async function closeOlderItems(request, kind, successor) {
    const { api, context, args, processed } = request;
    const siblings = processed.manifest.filter(({ type, repo }) => type === args.text('type') && repo === api.name);
    const keepsSiblings = kind === 'issue' && hasChange(context.job, 'keepsIssuesOfSameRun');
    const kept = keepsSiblings ? siblings.map(({ number }) => number) : [];
    await context.attempt('close older items', async () => {
        const older = (await olderOpenItems(request, kind)).filter(({ number }) => number !== successor && !kept.includes(number));
        for (const { number } of older.slice(0, MAX_CLOSED)) {
            await api.comment(number, replacedNote(request, successor));
            await (kind === 'issue'
                ? api.updateIssue(number, { state: 'closed', state_reason: 'not_planned' })
                : api.updatePull(number, { state: 'closed' }));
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

;// CONCATENATED MODULE: ./src/offline/gh-aw/outputs/issue-details.ts








const BUILT_IN_FIELDS = ['title', 'body', 'state', 'labels', 'assignees', 'milestone'];
const issueDetails = {
    link_sub_issue: {
        writes: ['issues'],
        defaults: { max: 5 },
        required: { parent_issue_number: checkedReference, sub_issue_number: checkedReference },
        optional: { repo: string },
        customValidation: 'parentAndSubDifferent',
        handle: issue_details_linkSubIssue,
        decoy: async (spec) => ({
            parent_issue_number: await makeDecoy(spec),
            sub_issue_number: await makeDecoy(spec),
        }),
    },
    set_issue_type: {
        renamed: LOST_REQUIREMENTS,
        writes: ['issues'],
        required: { issue_type: arguments_text(128) },
        optional: { ...issue, ...intent },
        fallbackMax: 5,
        target: ISSUE,
        async handle({ args, limits, api, number }) {
            const type = args.text('issue_type');
            if (type)
                limits.require('allowed', 'issue type', type);
            const issue = await api.updateIssue(number, { type: type || null });
            if (type && !issue.type)
                throw new Error(`${api.name} has no issue type "${type}".`);
            return { url: issue.html_url };
        },
    },
    set_issue_field: {
        writes: ['issues'],
        required: { value: arguments_text(256) },
        optional: { field_name: arguments_text(128), field_node_id: string, ...issue, ...intent },
        oneOf: ['field_name', 'field_node_id'],
        fallbackMax: 5,
        target: ISSUE,
        async handle(request) {
            const { args, number } = request;
            const key = args.text('field_name') || args.text('field_node_id');
            await setField(request, number, key, args.text('value'));
        },
    },
    assign_milestone: {
        writes: ['issues'],
        required: issue,
        optional: { milestone_number: id, milestone_title: arguments_text(128) },
        oneOf: ['milestone_number', 'milestone_title'],
        target: ISSUE,
        async handle(request) {
            const { title, number } = await milestoneFor(request);
            if (!request.limits.allowsAny('allowed', [title, String(number)])) {
                throw new Error(`The milestone "${title}" is not allowed.`);
            }
            await request.api.updateIssue(request.number, { milestone: number });
        },
    },
};
async function issue_details_linkSubIssue(request) {
    const { context, args, settings, limits, api, processed } = request;
    const target = settings.text('target') || 'triggering';
    const targeted = target === 'triggering' ? context.trigger?.number : settings.number('target');
    const isStrict = hasChange(context.job, 'defaultTargetIgnoresNumber') && !limits.agentDecides;
    const overriding = isStrict ? targeted : undefined;
    const issueAs = async (role, asked = args.get(`${role}_issue_number`)) => {
        const { number } = resolveNumber(asked, processed.temporaryIds);
        const labels = limits.settings.list(`${role}_required_labels`);
        const required = { labels, titlePrefix: limits.settings.text(`${role}_title_prefix`) };
        await limits.checkTarget(api, { kind: 'issue', number }, { ...required, failsIfUnmet: true });
        return number;
    };
    const [parent, child] = [await issueAs('parent', overriding), await issueAs('sub')];
    await addSubIssue(api, parent, child);
    return { number: child };
}
async function addSubIssue(api, parent, child) {
    const [issue, subIssue] = await Promise.all([api.issue(parent), api.issue(child)]);
    await api.mutate('addSubIssue', { issueId: issue.node_id, subIssueId: subIssue.node_id });
}
/** `key` is the field's name or its node id. */
async function setField({ api, limits }, number, key, value) {
    if (BUILT_IN_FIELDS.includes(key.toLowerCase())) {
        throw new Error(`"${key}" is not a custom field. Change it with update_issue.`);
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
    limits.require('allowed_fields', 'issue field', field.name);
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
async function milestoneFor(request) {
    const { args, settings, api } = request;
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

;// CONCATENATED MODULE: ./src/offline/gh-aw/text/misspell.ts


const LAST_CHARACTER = /[a-z\d](?=[^a-z\d]*$)/i;
/** Changes one character of every line, so that the text neither equals nor contains the original. */
function misspell(text) {
    const changed = text
        .split(/(#aw_\w+|\n)/)
        .map((part) => (part.startsWith('#aw_') ? part : part.replace(LAST_CHARACTER, another)))
        .join('');
    return changed === text ? 'other' : changed;
}
function another(character) {
    if (/\d/.test(character))
        return character === '1' ? '2' : '1';
    return character.toLowerCase() === 'x' ? 'q' : 'x';
}
/** Changes every value of the mapping under `key`. Returns nothing if it is empty. */
function corruptValues(item, key) {
    const values = (0,util_values/* mapValues */.LG)((0,util_values/* mappingOf */.GS)(item[key]), (value) => {
        if (typeof value === 'boolean')
            return !value;
        return typeof value === 'number' ? value + 1 : misspell(fields_textOf(value));
    });
    return Object.keys(values).length > 0 ? { ...item, [key]: values } : undefined;
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/outputs/labels.ts











const MAX_LABELS = 10;
const anyList = schemas/* array */.YOg(schemas/* unknown */.L5J());
const LABELLING = {
    writes: ['issues', 'pull-requests'],
    optional: {
        item_number: {
            ...checkedReference,
            sample: schemas/* union */.KCZ([schemas/* number */.aig(), string.regex(/^(\d+|#?aw_\w{3,12})$/)]),
        },
    },
    fallbackMax: 5,
};
const LABELLED = { ...ISSUE_OR_PULL_REQUEST, strictSince: 'labellingIgnoresNumber' };
const labels_labels = {
    add_labels: {
        ...LABELLING,
        required: { labels: verbatim(anyList, labels.min(1)) },
        target: LABELLED,
        async handle(request) {
            const { context, args, limits, api, number } = request;
            const asked = requestedLabels(args, Infinity);
            if ((0,util_values/* listOf */.c3)(args.get('labels')).length === 0)
                throw new Error('It names no labels.');
            if (asked.some((name) => name.startsWith('-'))) {
                throw new Error('A label that starts with "-" asks for a removal, which it cannot make.');
            }
            const names = hasChange(context.job, 'maxLabels')
                ? limits.unblocked('allowed', requestedLabels(args, limits.max('max_labels', MAX_LABELS)))
                : upToMax(request);
            if (names.length === 0)
                context.job.log('No labels to add');
            await api.addLabels(number, names);
        },
        corrupt: (item) => ({ ...item, labels: requestedLabels(new Fields(item)).map(misspell) }),
    },
    remove_labels: {
        ...LABELLING,
        required: { labels: verbatim(anyList, labels) },
        target: LABELLED,
        async handle(request) {
            const { context, api, number } = request;
            const names = upToMax(request);
            if (names.length === 0)
                context.job.log('No labels to remove');
            for (const name of names) {
                await unlessMissing(api.rest.issues.removeLabel({ ...api.at, issue_number: number, name }));
            }
        },
        decoy: (spec) => labelledDecoy(spec, requestedLabels(spec.args)),
    },
    replace_label: {
        ...LABELLING,
        required: { label_to_remove: arguments_text(128, label), label_to_add: arguments_text(128, label) },
        optional: { ...LABELLING.optional, repo: string },
        target: LABELLED,
        async handle({ args, limits, api, number }) {
            const [from, to] = [args.text('label_to_remove'), args.text('label_to_add')];
            const isPermitted = limits.unblocked('allowed_remove', [from]).length > 0 &&
                limits.unblocked('allowed_add', [to]).length > 0 &&
                limits.allowsTransition(from, to);
            if (!isPermitted)
                throw new Error(`Replacing "${from}" with "${to}" is not allowed.`);
            const kept = labelNames((await api.issue(number)).labels).filter((name) => name !== from);
            const names = [...new Set([...kept, to])];
            await api.rest.issues.setLabels({ ...api.at, issue_number: number, labels: names });
        },
        misspell: ['label_to_add'],
        decoy: (spec) => labelledDecoy(spec, spec.args.list('label_to_remove')),
    },
};
async function labelledDecoy(spec, names) {
    return { item_number: await makeDecoy({ ...spec, labels: [...spec.labels, ...names] }) };
}
/** A label is a name, or an object that also gives the agent's reasons. */
function requestedLabels(args, max) {
    const given = args.get('labels');
    const names = (Array.isArray(given) ? given : []).map((label) => typeof label === 'string' ? label : new Fields(label).text('name'));
    return tidy(names, max);
}
/** gh-aw tells the agent of a new item's `allowed-labels`, and does not enforce them. */
function labelsForNewItem({ args, settings }) {
    return tidy([...settings.list('labels'), ...requestedLabels(args)]);
}
/** gh-aw silently drops the labels that the settings forbid. */
function upToMax({ args, limits }) {
    return limits.unblocked('allowed', requestedLabels(args)).slice(0, limits.max());
}
function tidy(names, max = MAX_LABELS) {
    const cleaned = names.map((name) => quoteMentions(plainCharacters(name), [])
        .replace(/[<>&'"]/g, '')
        .trim());
    const distinct = [...new Set(cleaned.map((name) => name.slice(0, 64)))].filter(Boolean);
    if (distinct.length > max)
        throw new Error(`An item may get at most ${max} labels.`);
    return distinct;
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/outputs/create-issue.ts












const newIssues = {
    create_issue: {
        writes: ['issues'],
        defaults: { max: 1 },
        footer: true,
        required: { title: arguments_text(128), body: bodyOfAtLeast(20) },
        optional: {
            labels: {
                sample: schemas/* union */.KCZ([schemas/* array */.YOg(label), string]),
                item: (sanitised) => schemas/* preprocess */.vkY(listInText, schemas/* array */.YOg(sanitised(128))),
            },
            fields: schemas/* array */.YOg(schemas/* strictObject */.rej({ name: string, value: numberOrString })),
            parent: reference,
            blocked_by: schemas/* union */.KCZ([numberOrString, schemas/* array */.YOg(numberOrString)]),
            temporary_id: temporaryId,
        },
        async handle(request) {
            const result = await createIssue(request);
            // gh-aw gives an issue a random temporary id if it came without one.
            return { ...result, temporaryId: `aw_${(0,sha256/* sha256 */.s)(result.url ?? '').slice(0, 8)}` };
        },
        misspell: ['title'],
        checksRepository: true,
        creates: 'issue',
    },
};
/** A list may come as one text, in JSON or with commas. */
function listInText(value) {
    if (typeof value !== 'string')
        return value;
    return value.trim().startsWith('[')
        ? Fields.listFromJson(value)
        : new Fields({ value }).list('value');
}
async function createIssue(request) {
    const { context, args, settings, api, processed } = request;
    const title = newTitle(request);
    const parent = parentOf(request);
    const isParentHere = parent?.repo === api.name;
    const relation = parent ? `\nRelated to ${isParentHere ? '' : parent.repo}#${parent.number}` : '';
    const body = newBody(request, withoutRepeatedTitle(args) + relation);
    const isUnique = settings.flag('deduplicate_by_title');
    if (isUnique && (await findOpen(api, (issue) => issue.title === title))) {
        throw new Skipped(`An issue is already titled "${title}".`);
    }
    if (settings.flag('group_by_day')) {
        const today = new Date(context.now()).toISOString().slice(0, 10);
        const earlier = await olderOpenItems(request, 'issue');
        const number = earlier.find((issue) => issue.created_at.startsWith(today))?.number;
        if (number)
            return { number, url: (await api.comment(number, body)).url };
    }
    const assignees = [...new Set([...settings.list('assignees'), ...args.list('assignees')])];
    const { number, html_url: url } = await api.openIssue({
        title,
        body,
        labels: labelsForNewItem(request),
        assignees: limitAssignees(assignees.filter((login) => login !== 'copilot')),
    });
    setFirstOutputs(processed, { created_issue_number: String(number), created_issue_url: url });
    for (const field of args.children('fields')) {
        await setField(request, number, field.text('name'), field.text('value'));
    }
    for (const blocker of args.list('blocked_by')) {
        await context.attempt('add a dependency', () => markBlocked(request, number, blocker));
    }
    if (assignees.includes('copilot')) {
        await context.attempt('assign Copilot', () => assignCopilot(request, number));
    }
    if (settings.flag('close_older_issues'))
        await closeOlderItems(request, 'issue', number);
    if (isParentHere)
        await linkToParent(request, parent.number, number);
    else if (!parent && settings.flag('group')) {
        await linkToParent(request, await groupIssue(request), number);
    }
    return { number, url };
}
/** Unless the agent names a parent, it is the issue whose event started the run. */
function parentOf(request) {
    const { context, args, api, processed } = request;
    if (args.has('parent')) {
        return { repo: api.name, ...resolveNumber(args.get('parent'), processed.temporaryIds) };
    }
    const { trigger, job } = context;
    const isRelated = trigger && 'issue' in job.run.event && api.name === job.run.repository;
    return isRelated ? { repo: api.name, number: trigger.number } : undefined;
}
async function markBlocked({ context, settings, api, processed }, blocked, reference) {
    const [, named, id = reference] = /([\w.-]+\/[\w.-]+)(?:#|\/issues\/)(\d+)/.exec(reference) ?? [];
    const { repo = named ?? api.name, number } = resolveNumber(id, processed.temporaryIds);
    const blocker = await context.api(repo, settings.text('github_token')).issue(number);
    await api.rest.issues.addBlockedByDependency({
        ...api.at,
        issue_number: blocked,
        issue_id: blocker.id,
    });
}
async function linkToParent({ context, api }, parent, child) {
    await context.attempt('relate the issue to its parent', () => addSubIssue(api, parent, child).catch(() => api.comment(parent, `Created related issue: #${child}`)));
}
async function groupIssue(request) {
    const { context, settings, api } = request;
    const mark = marker('group', context.workflowName);
    const existing = await findOpen(api, ({ body }) => body?.includes(mark) ?? false);
    if (existing)
        return existing;
    const hours = settings.number('expires');
    const intro = `The issues of ${context.workflowName} are gathered under this one.`;
    const data = await api.openIssue({
        title: withPrefix(`${context.workflowName} - Issue Group`, settings.text('title_prefix')),
        body: paragraphs(intro + expiry(context, hours ? hours + 24 : 0), mark),
        labels: labelsForNewItem(request),
    });
    return data.number;
}

// EXTERNAL MODULE: ./node_modules/diff/libesm/patch/parse.js
var patch_parse = __webpack_require__(73857);
;// CONCATENATED MODULE: ./src/offline/gh-aw/processing/patches.ts









const FILE_HEADER = /^diff --git .+$/gm;
/** A patch changes files that its settings forbid. */
class ForbiddenFiles extends Error {
    name = 'ForbiddenFiles';
}
/** With `gathers`, calls for one branch share a file that has the commits of them all. */
function stagePatch(call, branch, { gathers = false } = {}) {
    const { args, settings, position, staged } = call;
    const diff = withoutExcluded(call);
    if (!diff.trim()) {
        if (settings.flag('allow_empty'))
            return { branch };
        throw new Error('there is no patch, and so nothing to commit.');
    }
    // Later runtimes ignore `patch_path`, and look for the file that is named after the branch.
    const stem = `aw-${branchName(branch).replace(/[/-]+/g, '-').toLowerCase()}`;
    const isTaken = `${stem}.patch` in staged.patches && !gathers;
    const name = isTaken ? `${stem}-${position}.patch` : `${stem}.patch`;
    const subject = `gh-aw sample ${position}: ${args.text('type')}`;
    staged.patches[name] = Buffer.from(decode(staged.patches[name]) + formatPatch(subject, diff));
    return { branch, patch_path: `/tmp/gh-aw/${name}` };
}
function withoutExcluded({ context, settings, diff }) {
    const specs = limitsOf(context, settings).settings.list('excluded_files');
    // As in git's pathspecs, a folder stands for all within it.
    const excluded = specs.flatMap((spec) => [spec, external_node_path_.posix.join(spec, '*')]);
    return diff
        .split(/^(?=diff --git )/m)
        .filter((section) => !pathsIn(section).some((path) => matchesName(path, excluded)))
        .join('');
}
/** Follows `git format-patch`, because gh-aw's own handlers apply it with `git am`. */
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
function corruptPatch(item, files) {
    const name = patchFileOf(new Fields(item));
    if (!files[name])
        return undefined;
    const patch = decode(files[name]);
    const changed = patch.replace(/(?<=^\+)(?!\+\+ ).+$/gm, misspell);
    const unrelated = 'diff --git a/other b/other\nnew file mode 100644\n--- /dev/null\n+++ b/other\n@@ -0,0 +1 @@\n+other\n';
    files[name] = Buffer.from(changed === patch ? unrelated : changed);
    return item;
}
/** An item's change, if the settings allow it. Without `patch`, there is nothing to commit. */
function changeOf(request, ids = {}) {
    const { args, settings, limits, batch, api } = request;
    const patch = resolveText(decode(batch.files[patchFileOf(args)]), ids, api.name);
    checkSize(patch, limits);
    checkAllowedFiles(patch, limits);
    const subject = /^Subject: \[PATCH\] (.*)$/m.exec(patch)?.[1] ?? 'Initialize';
    return {
        message: subject + settings.text('commit_title_suffix'),
        patch: /^(diff --git|\+\+\+) /m.test(patch) ? patch : undefined,
        looksFailed: patch.includes('Failed to generate patch'),
        protectedFiles: protectedAmong(pathsIn(patch), limits.settings),
    };
}
function filesIn(patch) {
    return (patch.match(FILE_HEADER) ?? []).flatMap((header) => (0,patch_parse/* parsePatch */.i)(header));
}
function pathsIn(patch) {
    const names = filesIn(patch).flatMap(({ oldFileName, newFileName }) => [
        oldFileName,
        newFileName,
    ]);
    return [...new Set(names.flatMap((name) => name?.slice('a/'.length) ?? []))];
}
function checkSize(patch, limits) {
    const maxSize = limits.max('max_patch_size', 4096);
    if (Buffer.byteLength(patch) > maxSize * 1024) {
        throw new Error(`The patch size is over ${maxSize} KB.`);
    }
    const maxFiles = limits.max('max_patch_files', 100);
    if (new Set(filesIn(patch).map(({ newFileName }) => newFileName)).size > maxFiles) {
        throw new Error(`The patch changes more than ${maxFiles} files.`);
    }
}
function checkAllowedFiles(patch, limits) {
    const outside = pathsIn(patch).filter((path) => !limits.allows('allowed_files', path, matchesPath));
    if (outside.length === 0)
        return;
    throw new ForbiddenFiles(`These are not in allowed-files: ${outside.join(', ')}.`);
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
            !path.startsWith('.changeset/') &&
            !isUnder(path, 'protected_dot_folder_excludes')));
    if (found.length > 0 && policy === 'blocked') {
        throw new ForbiddenFiles(`The patch changes protected files: ${found.join(', ')}.`);
    }
    return found;
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/outputs/code-pushes.ts






/** What the two outputs that push code have in common. */
const PUSHES_CODE = {
    defaults: { max_patch_size: 4096, protect_top_level_dot_folders: true },
    pushesCode: true,
    checksRepository: true,
    failureCount: 'code_push_failure_count',
    corrupt: corruptPatch,
};
/** gh-aw counts a fallback issue as a success. */
async function openFallbackIssue(request, { title, body }, reason, labels = fallbackLabels(request)) {
    const { context, settings, api } = request;
    const assignees = settings.list('assignees');
    const data = await api.openIssue({
        title,
        body: paragraphs(body, '---', `> This was meant to go into a pull request. ${reason}`),
        labels: [...new Set(['agentic-workflows', ...labels])],
        assignees: assignees.filter((login) => login !== 'copilot'),
    });
    if (assignees.includes('copilot')) {
        await context.attempt('assign Copilot', () => assignCopilot(request, data.number));
    }
    await announceOnTrigger(request, `Issue created: [#${data.number}](${data.html_url})`);
    return { number: data.number, url: data.html_url };
}
function fallbackLabels(request) {
    const configured = request.settings.list('fallback_labels');
    return configured.length > 0 ? configured : labelsForNewItem(request);
}
/**
 * Reports the result of a patch in a comment without a marker. If the run has a status comment,
 * gh-aw writes there instead and overwrites that when the run ends, so nothing is posted.
 */
async function announce({ context, api }, number, text) {
    const messages = Fields.fromJson(context.env.get('GH_AW_SAFE_OUTPUT_MESSAGES'));
    const hasStatus = Boolean(context.job.needs.activation?.outputs.comment_id);
    if (hasStatus || !messages.flag('activationComments', true))
        return;
    const body = paragraphs(text, visibleFooter(context));
    await context.attempt('announce it', () => api.comment(number, body));
}
async function announceOnTrigger(request, text) {
    const { trigger, job } = request.context;
    if (!trigger || trigger.relayed || trigger.kind === 'discussion')
        return;
    await announce({ ...request, api: request.context.api(job.run.repository) }, trigger.number, text);
}
/** Given a branch, it links each file in a dot folder there. */
function protection({ context, api }, { protectedFiles }, branch) {
    const folder = `${context.job.run.serverUrl}/${api.name}/blob/${branch ?? ''}`;
    const files = protectedFiles.map((path) => branch && /^\..+\//.test(path) ? `[${path}](${folder}/${path})` : path);
    return `The change touches protected files: ${files.join(', ')}.`;
}
function howToDownload({ context, args }) {
    return `Get the patch with \`gh run download ${context.job.run.id} -n agent\`, as ${patchFileOf(args)}.`;
}
const LOOKS_FAILED = 'The patch file contains an error message.';
function noChanges({ settings }, reason = 'The patch changes nothing.') {
    return settings.text('if_no_changes') === 'error' ? new Error(reason) : new Skipped(reason);
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/outputs/create-pull-request.ts












const LONGEST_PREVIEW = 2000;
const newPullRequests = {
    create_pull_request: {
        ...PUSHES_CODE,
        writes: ({ 'fallback-as-issue': fallsBack }) => ['contents', 'pull-requests'].concat(fallsBack === false ? [] : ['issues']),
        defaults: {
            ...PUSHES_CODE.defaults,
            max: 1,
            max_patch_files: 100,
            protected_files_policy: 'request_review',
        },
        renamed: { 'protected-files': 'protected_files_policy' },
        footer: true,
        required: { title: arguments_text(128), body: body },
        optional: {
            branch: arguments_text(256),
            base: arguments_text(128),
            labels: { sample: schemas/* array */.YOg(label), item: (sanitised) => schemas/* array */.YOg(sanitised(128)) },
            draft: arguments_boolean,
            stack_position: numberOrString,
            stack_root: string,
            dependencies: strings,
            repo: string,
            temporary_id: temporaryId,
        },
        call: (call) => stagePatch(call, call.args.text('branch') || `gh-aw-sample-${call.position}`, {
            gathers: true,
        }),
        handle: createPullRequest,
        misspell: ['title'],
        creates: 'pull_request',
    },
};
async function createPullRequest(request) {
    const { context, args, settings, api, processed } = request;
    if (typeof (args.get('temporary_id') ?? '') !== 'string') {
        throw new Error('temporary_id must be a text.');
    }
    const change = changeOf(request, processed.temporaryIds);
    if (change.looksFailed)
        throw noChanges(request, LOOKS_FAILED);
    if (!change.patch && !settings.flag('allow_empty'))
        throw noChanges(request);
    const wanted = {
        title: withPrefix(args.text('title') || 'Agent Output', settings.text('title_prefix')),
        body: newBody(request, descriptionOf(request), 'pull-request'),
        head: await headFor(request),
        base: await baseFor(request),
    };
    const tip = await api.tip(wanted.base);
    if (!tip)
        throw new Error(`${api.name} has no branch ${wanted.base}.`);
    const sha = await context.services.git.commit(api, tip, change);
    const needsReview = change.protectedFiles.length > 0 &&
        settings.text('protected_files_policy') === 'fallback-to-issue';
    try {
        await pushNewBranch(request, sha, wanted.head);
    }
    catch (error) {
        if (!needsReview && !settings.flag('fallback_as_issue', true))
            throw error;
        const details = needsReview ? protection(request, change, wanted.base) : previewOf(change);
        const reason = `The push was rejected: ${(0,errors/* messageOf */.bD)(error)} ${howToDownload(request)}`;
        return openFallbackIssue(request, wanted, paragraphs(reason, details));
    }
    if (!needsReview)
        return openPullRequest(request, wanted, change);
    const link = `${context.job.run.serverUrl}/${api.name}/compare/${wanted.base}...${wanted.head}?expand=1`;
    const reason = `${protection(request, change, wanted.head)} [Open it](${link})`;
    return openFallbackIssue(request, wanted, reason);
}
async function pushNewBranch({ context, settings, api }, sha, head) {
    if (settings.flag('preserve_branch_name') && (await api.tip(head))) {
        if (!settings.flag('recreate_ref'))
            throw new Error(`The branch ${head} already exists.`);
        await api.rest.git.deleteRef({ ...api.at, ref: `heads/${head}` });
    }
    context.services.git.push(api, sha, head);
}
function previewOf({ patch = '' }) {
    const isCut = patch.length > LONGEST_PREVIEW;
    const shown = isCut ? `${patch.slice(0, LONGEST_PREVIEW)}\n... (truncated)` : patch;
    const summary = `Show patch ${isCut ? 'preview ' : ''}(${patch.split('\n').length} lines)`;
    return `<details><summary>${summary}</summary>\n\n\`\`\`diff\n${shown}\n\`\`\`\n\n</details>`;
}
async function openPullRequest(request, wanted, change) {
    const { args, settings, limits, api, processed } = request;
    const draft = (limits.agentDecides && args.has('draft') ? args : settings).flag('draft', true);
    let pull;
    try {
        pull = (await api.rest.pulls.create({ ...api.at, ...wanted, draft })).data;
    }
    catch (error) {
        if (!settings.flag('fallback_as_issue', true))
            throw error;
        return openFallbackIssue(request, wanted, (0,errors/* messageOf */.bD)(error));
    }
    const { number, html_url: url } = pull;
    setFirstOutputs(processed, { created_pr_number: String(number), created_pr_url: url });
    await addMetadata(request, number);
    await announceOnTrigger(request, `Pull request created: [#${number}](${url})`);
    if (change.protectedFiles.length > 0) {
        Object.assign(request.reviews.of(api, number), {
            event: 'REQUEST_CHANGES',
            body: protection(request, change),
        });
    }
    if (settings.flag('close_older_pull_requests')) {
        await closeOlderItems(request, 'pull_request', number);
    }
    return { number, url };
}
function descriptionOf({ context: { trigger }, args, settings }) {
    const text = withoutRepeatedTitle(args);
    const closesIssue = trigger?.kind === 'issue' &&
        !trigger.relayed &&
        settings.flag('auto_close_issue', true) &&
        !/(fix(e[sd])?|(close|resolve)[sd]?)\s+#\d+/i.test(text);
    return paragraphs(text, closesIssue && `- Fixes #${trigger.number}`);
}
async function headFor(request) {
    const { context, args, settings, limits, api, processed } = request;
    const [prefix, name] = [settings.text('branch_prefix'), branchName(args.text('branch'))];
    const wanted = name.startsWith(prefix) ? name : prefix + name;
    limits.require('allowed_branches', 'branch', wanted, matchesPath);
    if (settings.flag('preserve_branch_name')) {
        if (name)
            return wanted;
        throw new Error(`Invalid branch name "${args.text('branch')}".`);
    }
    // gh-aw's suffix is random. This one is derived from the run, so that a rehearsal is repeatable.
    let head = `${context.job.run.id}/1/${processed.manifest.length}`;
    do
        head = `${wanted}-${(0,sha256/* sha256 */.s)(head).slice(0, 16)}`;
    while (await api.tip(head));
    return head;
}
async function baseFor({ context, args, settings, limits, api }) {
    const triggering = context.event.child('pull_request').child('base').text('ref');
    const usual = settings.text('base_branch') || triggering || (await api.defaultBranch());
    const asked = args.text('base') || usual;
    if (asked !== branchName(asked))
        throw new Error(`The base ${asked} has invalid characters.`);
    const allowsAll = settings.list('allowed_base_branches').includes('*');
    if (asked !== usual && !allowsAll) {
        limits.requireListed('allowed_base_branches', 'base branch', asked);
    }
    return asked;
}
async function addMetadata(request, number) {
    const { context, settings, api } = request;
    const assignees = settings.list('assignees');
    const warning = isSuspect(context) ? ['agentic-threat-detected'] : [];
    await api.addLabels(number, [...labelsForNewItem(request), ...warning]);
    if (assignees.length > 0)
        await context.attempt('assign', () => api.assign(number, assignees));
    await context.attempt('request reviews', () => requestReviews(request, number, settings.list('reviewers'), settings.list('team_reviewers')));
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/outputs/discussions.ts










const CLOSABLE = { ...DISCUSSION, failsIfUnmet: true };
const discussions = {
    create_discussion: {
        writes: ['issues', 'discussions'],
        defaults: { max: 1, expires: 168, fallback_to_issue: true },
        footer: true,
        required: { title: arguments_text(128), body: { ...bodyOfAtLeast(64), sample: longString } },
        optional: { category: arguments_text(128), temporary_id: temporaryId },
        handle: createDiscussion,
        failureCount: 'create_discussion_error_count',
        misspell: ['body'],
        creates: 'discussion',
    },
    update_discussion: {
        writes: ['discussions'],
        defaults: { max: 1 },
        renamed: { title: 'allow_title', body: 'allow_body', labels: 'allow_labels' },
        footer: true,
        optional: {
            title: arguments_text(128),
            body: body,
            labels: schemas/* array */.YOg(label),
            discussion_number: numberOrString,
        },
        oneOf: ['title', 'body', 'labels'],
        target: DISCUSSION,
        handle: updateDiscussion,
        misspell: ['title', 'body'],
    },
    close_discussion: {
        writes: ['discussions'],
        defaults: { max: 1 },
        required: { body: optionalInItems(body) },
        optional: {
            reason: choice('RESOLVED', 'DUPLICATE', 'OUTDATED', 'ANSWERED'),
            discussion_number: id,
        },
        target: CLOSABLE,
        async handle({ args, limits, api, number }) {
            // gh-aw's handler does not read `required-category`.
            const { id, url, closed } = await getDiscussion(api, number);
            const text = limits.mayChange('body') && args.text('body');
            if (text)
                await commentOnDiscussion(api, id, text);
            const reason = args.get('reason');
            if (!closed)
                await api.mutate('closeDiscussion', { discussionId: id, reason });
            return { url };
        },
    },
};
async function createDiscussion(request) {
    const { context, args, settings, api } = request;
    const labels = labelsForNewItem(request);
    let discussion;
    try {
        discussion = await startDiscussion(api, {
            title: newTitle(request),
            body: newBody(request, withoutRepeatedTitle(args)),
            category: args.text('category') || settings.text('category'),
        });
    }
    catch (error) {
        return fallBack(request, error);
    }
    await labelDiscussion(api, discussion.id, labels);
    if (settings.flag('close_older_discussions')) {
        await context.attempt('close older discussions', () => closeOlder(request, discussion));
    }
    return { number: discussion.number, url: discussion.url };
}
async function updateDiscussion({ args, limits, api, number }) {
    const changed = ['title', 'body'].filter((key) => args.has(key));
    const forbidden = changed.find((key) => !limits.mayChange(key, false));
    if (forbidden)
        throw new Error(`The settings do not allow changing the ${forbidden}.`);
    const relabels = args.has('labels') && limits.mayChange('labels', false);
    const names = relabels ? limits.filter('allowed_labels', requestedLabels(args)) : [];
    if (relabels && names.length === 0) {
        throw new Error('No valid labels: it names none that are allowed.');
    }
    const { id, url, labels } = await getDiscussion(api, number);
    if (changed.length > 0) {
        const [title, body] = [args.get('title'), args.get('body')];
        await api.mutate('updateDiscussion', { discussionId: id, title, body });
    }
    if (relabels) {
        const labelIds = labels.nodes.map((label) => label.id);
        if (labelIds.length > 0) {
            await api.mutate('removeLabelsFromLabelable', { labelableId: id, labelIds });
        }
        await labelDiscussion(api, id, names);
    }
    return { url };
}
/** gh-aw opens an issue only if GitHub refuses. A repository without categories is an error. */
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
        if (!isReplaced(request, body))
            continue;
        await commentOnDiscussion(api, id, replacedNote(request, newest.number));
        await api.mutate('closeDiscussion', { discussionId: id, reason: 'OUTDATED' });
    }
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/outputs/issues.ts







const state = schemas/* enum */.k5n(['open', 'closed']).optional();
const closeReason = schemas/* enum */.k5n(['completed', 'not_planned', 'duplicate']);
const UPDATABLE = { ...ISSUE, strict: true, legacyFilters: true };
const issues_CLOSABLE = { ...ISSUE, failsIfUnmet: true };
const issues = {
    update_issue: {
        writes: ['issues'],
        defaults: { max: 1, allow_body: true },
        renamed: { title: 'allow_title', body: 'allow_body', status: 'allow_status' },
        footer: true,
        optional: {
            title: arguments_text(128),
            body: body,
            status: choice('open', 'closed'),
            operation: operation,
            labels: labels,
            assignees: strings,
            milestone: { ...id, sample: numberOrString.nullable() },
            ...issue,
        },
        oneOf: ['status', 'title', 'body', 'labels', 'assignees', 'milestone'],
        target: UPDATABLE,
        handle: updateIssue,
        misspell: ['body', 'title'],
    },
    close_issue: {
        writes: ['issues'],
        defaults: { max: 1 },
        required: { body: optionalInItems(body) },
        optional: {
            issue_number: id,
            state_reason: string,
            duplicate_of: numberOrString,
            ...intent,
        },
        target: issues_CLOSABLE,
        async handle(request) {
            const { context, args, limits, api, number } = request;
            const text = limits.mayChange('body') && args.text('body');
            if (text)
                await api.comment(number, paragraphs(text, footer(context)));
            const reason = closeReason.parse(reasonToClose(request).toLowerCase());
            const issue = await api.updateIssue(number, { state: 'closed', state_reason: reason });
            return { url: issue.html_url };
        },
    },
};
async function updateIssue(request) {
    const { context, args, limits, api, number } = request;
    if (hasChange(context.job, 'updateNeedsExistingLabels')) {
        for (const name of requestedLabels(args))
            await api.rest.issues.getLabel({ ...api.at, name });
    }
    const changesBody = args.has('body') && limits.mayChange('body');
    const issue = await api.updateIssue(number, {
        title: args.text('title') || undefined,
        body: changesBody ? updatedBody(request, (await api.issue(number)).body) : undefined,
        state: state.parse(args.get('status')),
        labels: args.has('labels') ? requestedLabels(args) : undefined,
        assignees: args.has('assignees') ? limitAssignees(args.list('assignees')) : undefined,
        milestone: args.number('milestone'),
    });
    return { url: issue.html_url };
}
function reasonToClose({ context, args, settings, limits }) {
    const configured = settings.text('state_reason');
    if (configured && hasChange(context.job, 'fixedCloseReason'))
        return configured;
    const [firstAllowed = 'completed'] = settings.list('allowed_state_reason');
    const reason = args.text('state_reason') || configured || firstAllowed;
    limits.require('allowed_state_reason', 'reason', reason);
    return reason;
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/processing/projects.ts

const PROJECT_TOKEN = {
    variable: 'GH_AW_PROJECT_GITHUB_TOKEN',
    byDefault: '${{ secrets.GH_AW_PROJECT_GITHUB_TOKEN }}',
};
/** GITHUB_TOKEN cannot reach projects, so they have a token of their own. */
function projectsApi({ context, settings, api }, name = api.name) {
    return context.api(name, settings.text('github_token') || context.env.text(PROJECT_TOKEN.variable));
}
/** Reads the project that an item names, by its address or its temporary id. */
async function findProject(request, selection = '') {
    const named = request.args.text('project');
    const id = temporaryIdOf(named);
    const url = request.processed.manifest.find(({ temporaryId }) => id && temporaryId === id)?.url;
    const [, scope, login, number] = /^https:\/\/[^/]+\/(orgs|users)\/([^/]+)\/projects\/(\d+)/.exec(url ?? named) ?? [];
    if (!login)
        throw new Error(`"${named}" is neither a project's address nor its temporary id.`);
    const { owner } = await projectsApi(request).octokit.graphql(`query($login: String!, $number: Int!) {
      owner: ${scope === 'orgs' ? 'organization' : 'user'}(login: $login) {
        project: projectV2(number: $number) { id url ${selection} }
      }
    }`, { login, number: Number(number) });
    return owner.project;
}
/** Adds an issue or a pull request, and gives the id of its item. */
async function addContent(request, project, kind, reference) {
    const { context, args, processed } = request;
    const { number } = resolveNumber(reference, processed.temporaryIds);
    const api = projectsApi(request, args.text('target_repo') || context.job.run.repository);
    const { content } = await api.query(`content: ${kind}(number: ${number}) { id }`);
    const { item } = await api.mutate('addProjectV2ItemById', { projectId: project.id, contentId: content.id }, 'item { id }');
    return item.id;
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/outputs/projects.ts







const FIELD = '... on ProjectV2FieldCommon { id name dataType } ... on ProjectV2SingleSelectField { options { id name } }';
const projects = {
    create_project: {
        defaults: { max: 1 },
        token: PROJECT_TOKEN,
        optional: {
            title: arguments_text(256),
            owner: arguments_text(128),
            owner_type: choice('org', 'user'),
            item_url: arguments_text(512),
            temporary_id: temporaryId,
        },
        async handle(request) {
            const { context, args, settings } = request;
            const api = projectsApi(request);
            const { owner } = await api.octokit.graphql(`query($login: String!) {
          owner: ${args.text('owner_type') === 'user' ? 'user' : 'organization'}(login: $login) { id }
        }`, { login: args.text('owner') || settings.text('target_owner') });
            const prefix = settings.text('title_prefix') || 'Project';
            const title = args.text('title') || `${prefix}: ${context.event.child('issue').text('title')}`;
            const { projectV2 } = await api.mutate('createProjectV2', { ownerId: owner.id, title }, 'projectV2 { id url }');
            if (args.has('item_url')) {
                await addContent(request, projectV2, 'issue', args.text('item_url').split('/').at(-1));
            }
            return { url: projectV2.url };
        },
        corrupt: (item) => ({ ...item, title: `${fields_textOf(item.title)} (wrong)` }),
    },
    update_project: {
        defaults: { max: 10 },
        token: PROJECT_TOKEN,
        required: { project: verbatim() },
        optional: {
            operation: schemas/* enum */.k5n(['create_fields', 'create_view']),
            content_type: schemas/* enum */.k5n(['issue', 'pull_request', 'draft_issue']),
            content_number: numberOrString,
            target_repo: string,
            draft_title: arguments_text(256),
            draft_body: body,
            draft_issue_id: temporaryId,
            fields: schemas/* looseObject */._H3({}),
            field_definitions: schemas/* array */.YOg(schemas/* looseObject */._H3({ name: string, data_type: string })),
            view: schemas/* looseObject */._H3({ name: string, layout: schemas/* enum */.k5n(['table', 'board', 'roadmap']) }),
            create_if_missing: schemas/* boolean */.zMY(),
            temporary_id: temporaryId,
        },
        handle: updateProject,
        corrupt: (item) => corruptValues(item, 'fields'),
        noDecoy: true,
    },
    create_project_status_update: {
        defaults: { max: 10 },
        token: PROJECT_TOKEN,
        required: { project: verbatim(), body: body },
        optional: {
            status: choice('ON_TRACK', 'AT_RISK', 'OFF_TRACK', 'COMPLETE', 'INACTIVE'),
            start_date: string,
            target_date: string,
        },
        async handle(request) {
            const { context, args } = request;
            const today = new Date(context.now()).toISOString().slice(0, 10);
            await projectsApi(request).mutate('createProjectV2StatusUpdate', {
                projectId: (await findProject(request)).id,
                body: args.text('body'),
                status: args.text('status') || 'ON_TRACK',
                startDate: args.text('start_date') || today,
                targetDate: args.text('target_date') || today,
            });
        },
        corrupt: (item) => ({ ...item, status: item.status === 'AT_RISK' ? 'OFF_TRACK' : 'AT_RISK' }),
    },
};
async function updateProject(request) {
    const { context, args, settings } = request;
    const project = await findProject(request, `fields(first: 100) { nodes { ${FIELD} } }`);
    const fields = project.fields.nodes;
    const api = projectsApi(request);
    const ensureField = async (name, dataType, options) => {
        const known = fields.find((field) => sameName(field.name, name));
        if (known)
            return known;
        const input = { projectId: project.id, name, dataType };
        const choices = options.map((one) => ({ name: one, description: '', color: 'GRAY' }));
        const { field } = await api.mutate('createProjectV2Field', dataType === 'SINGLE_SELECT' ? { ...input, singleSelectOptions: choices } : input, `field: projectV2Field { ${FIELD} }`);
        fields.push(field);
        return field;
    };
    for (const one of [settings, args].flatMap((from) => from.children('field_definitions'))) {
        await ensureField(one.text('name'), one.text('data_type').toUpperCase(), one.list('options'));
    }
    if (args.has('view'))
        context.job.note('The view of update_project was not created offline.');
    if (args.has('operation') || args.has('view'))
        return {};
    const itemId = await itemFor(request, project);
    for (const [key, given] of Object.entries(args.child('fields').values)) {
        const name = key.replace(/[\s_-]+/g, ' ');
        const field = await ensureField(name, dataTypeFor(name, given), [fields_textOf(given)]);
        const value = valueFor(field, fields_textOf(given));
        if (!value)
            context.job.log(`##[warning]The field ${name} has no option "${fields_textOf(given)}".`);
        const input = { projectId: project.id, itemId, fieldId: field.id, value };
        if (value)
            await api.mutate('updateProjectV2ItemFieldValue', input);
    }
    return { metadata: { itemId } };
}
async function itemFor(request, project) {
    const { args, processed } = request;
    if (args.text('content_type') !== 'draft_issue') {
        const kind = args.text('content_type') === 'issue' ? 'issue' : 'pullRequest';
        return addContent(request, project, kind, args.get('content_number'));
    }
    const id = temporaryIdOf(args.get('draft_issue_id'));
    const earlier = processed.manifest.find(({ temporaryId }) => id && temporaryId === id);
    if (earlier)
        return fields_textOf(earlier.metadata?.itemId);
    const { projectItem } = await projectsApi(request).mutate('addProjectV2DraftIssue', { projectId: project.id, title: args.text('draft_title'), body: args.text('draft_body') }, 'projectItem { id }');
    return projectItem.id;
}
/** The type that gh-aw gives a field that the project lacks. */
function dataTypeFor(name, value) {
    if (/date/i.test(name) && /^\d{4}-\d\d-\d\d$/.test(fields_textOf(value)))
        return 'DATE';
    if (sameName(name, 'classification') || fields_textOf(value).includes('|'))
        return 'TEXT';
    return typeof value === 'number' ? 'NUMBER' : 'SINGLE_SELECT';
}
function valueFor({ dataType, options }, text) {
    if (dataType === 'DATE')
        return { date: text };
    if (dataType === 'NUMBER')
        return { number: Number(text) };
    if (!options)
        return { text };
    const option = options.find(({ name }) => sameName(name, text));
    return option && { singleSelectOptionId: option.id };
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/outputs/pull-requests.ts










const mergeMethod = schemas/* enum */.k5n(['merge', 'squash', 'rebase']);
const pull_requests_CLOSABLE = { ...PULL_REQUEST, failsIfUnmet: true };
const pull_requests_UPDATABLE = {
    ...PULL_REQUEST,
    keys: ['pull_request_number', 'pr_number', 'pr'],
    strict: true,
};
const pullRequests = {
    update_pull_request: {
        writes: ['pull-requests'],
        defaults: { max: 1, allow_title: true, allow_body: true, update_branch: false },
        renamed: { title: 'allow_title', body: 'allow_body', operation: 'default_operation' },
        footer: true,
        optional: {
            title: arguments_text(256),
            body: body,
            operation: operation,
            update_branch: arguments_boolean,
            draft: arguments_boolean,
            ...pull,
            ...pullAliases,
        },
        oneOf: ['title', 'body', 'update_branch'],
        target: pull_requests_UPDATABLE,
        handle: updatePullRequest,
        misspell: ['title', 'body'],
    },
    close_pull_request: {
        writes: ['pull-requests'],
        defaults: { max: 1 },
        required: { body: body },
        optional: { pull_request_number: id },
        target: pull_requests_CLOSABLE,
        async handle({ context, args, api, number }) {
            const comment = paragraphs(args.text('body'), trackerMarker(context), footer(context));
            await api.comment(number, comment);
            return { url: (await api.updatePull(number, { state: 'closed' })).html_url };
        },
        misspell: ['body'],
    },
    mark_pull_request_as_ready_for_review: {
        writes: ['pull-requests'],
        required: { reason: body },
        optional: pull,
        target: PULL_REQUEST,
        async handle({ context, args, api, number }) {
            const pull = await api.pull(number);
            if (pull.draft) {
                if (!hasChange(context.job, 'marksReadyForReview')) {
                    throw new Error('This gh-aw calls markPullRequestAsReadyForReview, which GitHub does not have.');
                }
                await api.mutate('markPullRequestReadyForReview', { pullRequestId: pull.node_id });
                await api.comment(number, paragraphs(args.text('reason'), footer(context)));
            }
            return { url: pull.html_url };
        },
        decoy: async (spec) => ({
            pull_request_number: (await decoyPullRequest(spec, { draft: true })).number,
        }),
    },
    merge_pull_request: {
        writes: ['contents', 'pull-requests'],
        defaults: { max: 1 },
        optional: {
            merge_method: choice(...mergeMethod.options),
            commit_title: string,
            commit_message: longString,
            ...pull,
            repo: string,
        },
        target: pull_requests_CLOSABLE,
        handle: merge,
        decoy: async (spec) => ({
            pull_request_number: (await decoyPullRequest(spec, { stacked: true })).number,
        }),
    },
};
async function updatePullRequest(request) {
    const { context, args, settings, limits, api, number } = request;
    if (args.flag('update_branch', settings.flag('update_branch'))) {
        const pull = { ...api.at, pull_number: number };
        await context.attempt('update the branch', () => api.rest.pulls.updateBranch(pull));
    }
    const current = await api.pull(number);
    const changes = (key) => args.has(key) && limits.mayChange(key);
    const operation = settings.text('default_operation') || 'replace';
    await api.updatePull(number, {
        ...(changes('title') && { title: truncate(args.text('title'), 128) }),
        ...(changes('body') && { body: updatedBody(request, current.body, operation) }),
    });
    return { url: current.html_url };
}
/** gh-aw merges only a pull request that is stacked on another. */
async function merge({ args, limits, api, number }) {
    const pull = await api.pull(number);
    if (pull.merged)
        return { url: pull.html_url };
    const head = `${api.at.owner}:${pull.base.ref}`;
    const { data: above } = await api.rest.pulls.list({ ...api.at, head });
    const obstacles = Object.entries({
        'it is a draft': pull.draft,
        'its base is the default branch': pull.base.ref === (await api.defaultBranch()),
        'its base has no open pull request': above.length === 0,
        'its branch is not in allowed-branches': !limits.allows('allowed_branches', pull.head.ref, matchesPath),
        'it has none of allowed-labels': !limits.allowsAny('allowed_labels', labelNames(pull.labels)),
    }).flatMap(([obstacle, applies]) => (applies ? [obstacle] : []));
    if (obstacles.length > 0)
        throw new Error(`#${number} was not merged: ${obstacles.join(', ')}.`);
    await api.rest.pulls.merge({
        ...api.at,
        pull_number: number,
        merge_method: mergeMethod.parse(args.get('merge_method') ?? 'merge'),
        commit_title: args.text('commit_title') || undefined,
        commit_message: args.text('commit_message') || undefined,
    });
    return { url: pull.html_url };
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/outputs/push-to-branch.ts










const PUSHED_TO = {
    ...PULL_REQUEST,
    strict: true,
    legacyFilters: true,
    failsIfUnmet: true,
};
const pushes = {
    push_to_pull_request_branch: {
        ...PUSHES_CODE,
        writes: ['contents', 'pull-requests'],
        defaults: { ...PUSHES_CODE.defaults, if_no_changes: 'warn' },
        renamed: {
            'protected-files': 'protected_files_policy',
            'required-title-prefix': 'title_prefix',
            labels: 'required_labels',
            branch: null,
        },
        required: { message: body },
        optional: { branch: arguments_text(256), ...pull, repo: string },
        async call(call) {
            const diff = withoutExcluded(call);
            if (call.checksLimits)
                checkAllowedFiles(diff, limitsOf(call.context, call.settings));
            return {
                ...stagePatch(call, await branchToPushTo(call)),
                diff_size: Buffer.byteLength(diff),
            };
        },
        target: PUSHED_TO,
        handle: pushToBranch,
        claim: (run) => ({ metadata: { commit_sha: (0,sha256/* sha256 */.s)(String(run.id)).slice(0, 40) } }),
    },
};
async function branchToPushTo({ context, args, settings }) {
    const known = context.event.child('pull_request').child('head').text('ref');
    if (known)
        return known;
    const number = (context.trigger?.kind === 'pull_request' ? context.trigger.number : undefined) ??
        args.number('pull_request_number') ??
        new Fields(context.job.inputs).number('pull_request_number') ??
        settings.number('target');
    if (!number)
        throw new Error('neither the event nor the sample names a pull request.');
    const api = context.api(repositoryFor(context, args, settings), settings.text('github_token'));
    return (await api.pull(number)).head.ref;
}
function changeToPush(request) {
    try {
        return changeOf(request);
    }
    catch (error) {
        const skips = error instanceof ForbiddenFiles && hasChange(request.context.job, 'skipsRefusedPush');
        throw skips ? new Skipped(error.message) : error;
    }
}
async function pushToBranch(request) {
    const { context, api, processed, number } = request;
    const { run } = context.job;
    const change = changeToPush(request);
    if (change.looksFailed)
        throw new Error(LOOKS_FAILED);
    if (!change.patch)
        throw noChanges(request);
    const { head, title } = await api.pull(number);
    if (!sameName(head.repo.full_name, api.name)) {
        throw new Error(`Cannot push to fork PR: #${number} comes from ${head.repo.full_name}.`);
    }
    if (change.protectedFiles.length > 0) {
        // gh-aw links to the run in this issue, and adds no marker.
        const body = `The patch for #${number} is in ${run.serverUrl}/${run.repository}/actions/runs/${run.id}.`;
        const issue = { title: `[gh-aw] Protected Files: ${title}`, body };
        return openFallbackIssue(request, issue, `${protection(request, change, head.ref)} ${howToDownload(request)}`, []);
    }
    const { git } = context.services;
    const sha = await git.commit(api, head.sha, change);
    git.push(api, sha, head.ref);
    const url = `${run.serverUrl}/${api.name}/commit/${sha}`;
    setFirstOutputs(processed, { push_commit_sha: sha, push_commit_url: url });
    await announce(request, number, `Commit pushed: [\`${sha.slice(0, 7)}\`](${url})`);
    return { url, metadata: { commit_sha: sha } };
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/outputs/releases.ts



const releases = {
    update_release: {
        writes: ['contents'],
        defaults: { max: 1 },
        footer: true,
        required: {
            tag: optionalInItems(arguments_text(256)),
            operation: choice('replace', 'append', 'prepend'),
            body: bodyOfAtLeast(20),
        },
        async handle(request) {
            const { context, args, api } = request;
            const tag = args.text('tag') || context.event.child('release').text('tag_name');
            const release = await unlessMissing(api.rest.repos.getReleaseByTag({ ...api.at, tag }));
            if (!release)
                throw new Error(`${api.name} has no release with the tag "${tag}".`);
            const body = updatedBody(request, release.data.body);
            await api.rest.repos.updateRelease({ ...api.at, release_id: release.data.id, body });
            return { url: release.data.html_url };
        },
        misspell: ['body'],
        async decoy({ api, context, body }) {
            const tag = `decoy-${context.job.run.id}`;
            await api.rest.repos.createRelease({ ...api.at, tag_name: tag, body });
            return { tag };
        },
    },
};

;// CONCATENATED MODULE: ./src/offline/gh-aw/outputs/reports.ts

const PROBLEM = {
    report: true,
    renamed: { 'create-issue': null, 'title-prefix': null, labels: null },
};
/** When a run reports several problems, the first one here names the failure issue. */
const reports = {
    noop: {
        report: true,
        defaults: { max: 1 },
        configure: (config, { declared, settings }) => ({
            ...config,
            'report-as-issue': String(declared && settings['report-as-issue'] !== false),
        }),
        required: { message: body },
    },
    report_incomplete: {
        ...PROBLEM,
        writes: (settings) => (settings['create-issue'] === false ? [] : ['issues']),
        companions({ declared, settings }) {
            const { 'create-issue': createsIssue, 'title-prefix': prefix = '[incomplete]' } = settings;
            const issue = declared ? { 'title-prefix': prefix, labels: settings.labels } : {};
            return createsIssue === false ? undefined : { create_report_incomplete_issue: issue };
        },
        samplesSince: 'compilesIncompleteSamples',
        required: { reason: arguments_text(1024) },
        optional: { details: body },
        fallbackMax: 5,
        problem: { title: 'reported incomplete result', failsRun: true },
    },
    missing_tool: {
        ...PROBLEM,
        aliases: ['report-missing-tool'],
        required: { reason: arguments_text(256) },
        optional: { tool: arguments_text(128), alternatives: arguments_text(512) },
        fallbackMax: 20,
        problem: {
            title: 'is missing required tool',
            variable: 'GH_AW_MISSING_TOOL_REPORT_AS_FAILURE',
        },
        inconclusive: true,
    },
    missing_data: {
        ...PROBLEM,
        aliases: ['report-missing-data'],
        optional: {
            reason: arguments_text(256),
            data_type: arguments_text(128),
            context: arguments_text(256),
            alternatives: arguments_text(256),
        },
        fallbackMax: 20,
        problem: {
            title: 'is missing required data',
            variable: 'GH_AW_MISSING_DATA_REPORT_AS_FAILURE',
        },
        inconclusive: true,
    },
};

;// CONCATENATED MODULE: ./src/offline/gh-aw/outputs/reviews.ts







const REVIEWED = { ...PULL_REQUEST, strict: true };
const reviewEvent = schemas/* enum */.k5n(['APPROVE', 'REQUEST_CHANGES', 'COMMENT']);
const reviews = {
    create_pull_request_review_comment: {
        writes: ['pull-requests'],
        defaults: { max: 10, side: 'RIGHT' },
        renamed: { ...LOST_REQUIREMENTS, footer: null },
        required: { path: verbatim(), line: id, body: body },
        optional: {
            start_line: id,
            side: choice('LEFT', 'RIGHT'),
            pull_request_number: id,
            repo: string,
        },
        customValidation: 'startLineLessOrEqualLine',
        fallbackMax: 1,
        target: REVIEWED,
        handle({ args, settings, api, reviews, number }) {
            const side = args.text('side') || settings.text('side') || 'RIGHT';
            const [line, start] = [Number(args.number('line')), args.number('start_line')];
            if (!args.text('body'))
                throw new Error('Its body is empty.');
            if (start && start > line)
                throw new Error('start_line must not come after line.');
            reviews.of(api, number).comments.push({
                path: args.text('path'),
                body: args.text('body'),
                line,
                side,
                ...(start !== undefined && { start_line: start, start_side: side }),
            });
        },
        misspell: ['body'],
    },
    submit_pull_request_review: {
        renamed: LOST_REQUIREMENTS,
        writes: ['pull-requests'],
        defaults: { max: 1 },
        footer: true,
        optional: {
            body: body,
            event: choice(...reviewEvent.options),
            ...pull,
            repo: string,
        },
        target: REVIEWED,
        handle({ args, limits, api, reviews, number }) {
            const [event, body] = [reviewEvent.parse(args.get('event') ?? 'COMMENT'), args.text('body')];
            limits.require('allowed_events', 'event', event);
            if (event === 'REQUEST_CHANGES' && !body)
                throw new Error('REQUEST_CHANGES needs a body.');
            Object.assign(reviews.of(api, number), { event, body });
        },
        finish: ({ context, settings, reviews }) => reviews.submit(context, settings),
        misspell: ['body'],
    },
    reply_to_pull_request_review_comment: {
        renamed: LOST_REQUIREMENTS,
        writes: ['pull-requests'],
        defaults: { max: 10 },
        footer: true,
        required: { comment_id: id, body: body },
        optional: { pull_request_number: id },
        target: REVIEWED,
        async handle({ context, args, settings, api, number }) {
            const body = paragraphs(args.text('body'), settings.flag('footer', true) && footer(context));
            return { url: (await api.reply(number, Number(args.number('comment_id')), body)).url };
        },
        misspell: ['body'],
        async decoy(spec) {
            const { number, commentId } = await decoyThread(spec);
            return { pull_request_number: number, comment_id: commentId };
        },
    },
    resolve_pull_request_review_thread: {
        renamed: LOST_REQUIREMENTS,
        writes: ['pull-requests'],
        defaults: { max: 10 },
        required: { thread_id: verbatim() },
        async handle(request) {
            const { args, limits, api } = request;
            const threadId = args.text('thread_id');
            const place = await placeOfThread(request, threadId);
            await limits.checkTarget(api, { kind: 'pull_request', number: place.number });
            await api.mutate('resolveReviewThread', { threadId });
            return place;
        },
        async decoy(spec) {
            const { number } = await decoyThread(spec);
            const { pullRequest } = await spec.api.query(`pullRequest(number: ${number}) { reviewThreads(first: 1) { nodes { id } } }`);
            return { thread_id: pullRequest.reviewThreads.nodes[0]?.id };
        },
    },
    dismiss_pull_request_review: {
        aliases: ['dismiss-review'],
        writes: ['pull-requests'],
        defaults: { max: 10 },
        required: { justification: bodyOfAtLeast(20) },
        optional: { review_id: numberOrString, author: string, ...pull, repo: string },
        target: REVIEWED,
        async handle({ context, args, api, number }) {
            const { actor } = context.job.run;
            if ((args.text('author') || actor) !== actor)
                throw new Error(`author must be ${actor}.`);
            const wanted = args.number('review_id');
            const reviews = (await api.reviews(number)).filter(({ id, state, user }) => user?.login === actor &&
                (wanted ? id === wanted : ['APPROVED', 'CHANGES_REQUESTED'].includes(state)));
            if (reviews.length === 0)
                throw new Error(`#${number} has no such review by ${actor}.`);
            for (const { id } of reviews)
                await api.dismissReview(number, id, args.text('justification'));
        },
        noDecoy: true,
    },
};
/** Looks up the thread's pull request, and checks that the settings allow it as the target. */
async function placeOfThread({ context, settings, limits, api }, id) {
    const node = await api.node(id, '... on PullRequestReviewThread { pullRequest { number repository { nameWithOwner } } }');
    if (!node.pullRequest)
        throw new Error(`${id} is not a review thread.`);
    const { number, repository } = node.pullRequest;
    const repo = repositoryFor(context, new Fields({ repo: repository.nameWithOwner }), settings);
    const triggering = context.trigger?.kind === 'pull_request' ? context.trigger.number : undefined;
    const expected = settings.number('target') ?? triggering;
    const isFree = settings.text('target') === '*' || (!expected && !settings.has('target_repo'));
    if (!isFree && !limits.agentDecides && number !== expected) {
        throw new Error(`The thread is on #${number}, which is not the target.`);
    }
    return { repo, number };
}

// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
;// CONCATENATED MODULE: ./src/offline/gh-aw/outputs/scanning.ts




const SARIF_ARTIFACT = 'code-scanning-sarif';
const SARIF_FILE = 'code-scanning-alert.sarif';
const scanning = {
    create_code_scanning_alert: {
        writes: ['security-events'],
        required: {
            file: arguments_text(512),
            line: id,
            severity: choice('error', 'warning', 'info', 'note'),
            message: arguments_text(2048),
        },
        optional: {
            column: id,
            ruleIdSuffix: verbatim(string.regex(/^[\w-]+$/), string),
        },
        fallbackMax: 40,
        /** Adds to a SARIF file, which a later job uploads. */
        handle(request) {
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
        },
        deferredTo: 'upload_code_scanning_sarif',
        corrupt: (item) => ({ ...item, line: Number(item.line) + 1 }),
    },
    autofix_code_scanning_alert: {
        writes: ['security-events'],
        required: {
            alert_number: id,
            fix_description: verbatim(string, longString),
            fix_code: verbatim(string, longString),
        },
        fallbackMax: 10,
        async handle({ args, api }) {
            await api.octokit.request('POST /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/fixes', {
                ...api.at,
                alert_number: args.number('alert_number'),
                fix: { description: args.text('fix_description'), code: args.text('fix_code') },
            });
        },
        misspell: ['fix_code'],
    },
};
function finding({ args, settings }, position) {
    const empty = ['file', 'message'].find((key) => !args.text(key));
    if (empty)
        throw new Error(`The sanitiser left nothing of its ${empty}.`);
    const rule = args.text('ruleIdSuffix') || `security-finding-${position}`;
    const region = { startLine: args.number('line'), startColumn: args.number('column') ?? 1 };
    return {
        ruleId: `${settings.text('workflow_filename') || 'workflow'}-${rule}`,
        message: { text: args.text('message') },
        level: args.text('severity').replace('info', 'note'),
        locations: [{ physicalLocation: { artifactLocation: { uri: args.text('file') }, region } }],
    };
}
async function uploadSarif(context, sarif = context.download(SARIF_ARTIFACT)[SARIF_FILE]) {
    if (!sarif)
        throw new Error(`The artifact ${SARIF_ARTIFACT} has no ${SARIF_FILE}.`);
    const { repository, ref, sha, workflow } = context.job.run;
    const api = context.api(repository, context.step('upload_code_scanning_sarif')?.with.token);
    await api.rest.codeScanning.uploadSarif({
        ...api.at,
        ref,
        commit_sha: sha,
        sarif: (0,external_node_zlib_.gzipSync)(withCategory(sarif, `${workflow.path}:${context.job.key}/`)).toString('base64'),
    });
}
/** The upload action names the workflow and the job in the file, whichever token it has. */
function withCategory(sarif, id) {
    const log = JSON.parse(decode(sarif));
    const runs = log.runs?.map((run) => ({ automationDetails: { id }, ...run }));
    return JSON.stringify({ ...log, runs });
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/outputs/trackers.ts



/** Whichever site a workflow names, these go to the offline server. */
const trackers = {
    jira_create_issue: {
        defaults: { max: 1 },
        samples: 'refused',
        builtInOnly: true,
        token: { variable: 'JIRA_API_TOKEN', byDefault: '${{ secrets.JIRA_API_TOKEN }}', key: null },
        required: { project_key: arguments_text(255), issue_type: arguments_text(255), summary: arguments_text(255) },
        optional: { description: arguments_text(32_767) },
        async handle(request) {
            const { context, args } = request;
            const content = args
                .text('description')
                .split('\n')
                .map((text) => ({ type: 'paragraph', content: text ? [{ type: 'text', text }] : [] }));
            const fields = {
                project: { key: args.text('project_key') },
                issuetype: { name: args.text('issue_type') },
                summary: args.text('summary'),
                ...(args.has('description') && { description: { type: 'doc', version: 1, content } }),
            };
            const credentials = Buffer.from(`workflow:${context.env.text('JIRA_API_TOKEN')}`);
            const authorization = `Basic ${credentials.toString('base64')}`;
            const made = await post(request, `${paths/* JIRA_PATH */.rh}/rest/api/3/issue`, authorization, { fields });
            return { url: made.text('self'), metadata: { issue_key: made.text('key') } };
        },
        corrupt: (item) => ({ ...item, issue_type: `Other ${fields_textOf(item.issue_type)}` }),
    },
    linear_create_issue: {
        defaults: { max: 1 },
        builtInOnly: true,
        token: {
            variable: 'GH_AW_LINEAR_TOKEN',
            byDefault: '${{ secrets.LINEAR_API_KEY }}',
            key: 'linear-token',
        },
        required: { title: arguments_text(128), body: bodyOfAtLeast(20) },
        async handle(request) {
            const { context, args, settings } = request;
            const teamId = settings.text('team_id');
            const input = { teamId, title: args.text('title'), description: args.text('body') };
            await post(request, paths/* LINEAR_PATH */.GN, context.env.text('GH_AW_LINEAR_TOKEN'), {
                query: 'mutation($input: IssueCreateInput!) { issueCreate(input: $input) { success } }',
                variables: { input },
            });
        },
        corrupt: (item) => ({ ...item, title: `Not ${fields_textOf(item.title)}` }),
    },
};
async function post({ context }, path, authorization, body) {
    const init = { method: 'POST', headers: { authorization }, body: JSON.stringify(body) };
    const response = await fetch(context.job.run.apiUrl + path, init);
    const reply = new Fields(await response.json());
    if (response.ok && !reply.has('errors'))
        return reply;
    throw new Error(`The tracker answered ${response.status}: ${fields_textOf(reply.values)}`);
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/workspace.ts



/** The contents API's answer for a file or a folder at the run's commit, if it is there. */
async function contentOf(context, path) {
    const api = context.home();
    const where = { ...api.at, path, ref: context.job.run.sha };
    return (await unlessMissing(api.rest.repos.getContent(where)))?.data;
}
async function readFile(context, path) {
    const file = new Fields(await contentOf(context, path));
    return file.has('content') ? Buffer.from(file.text('content'), 'base64') : undefined;
}
/** A file that the repository lacks would have come from a custom step, so it is made up. */
async function workspaceFile(context, path) {
    const file = !external_node_path_.posix.isAbsolute(path) && (await readFile(context, external_node_path_.posix.normalize(path)));
    if (file)
        return file;
    context.job.note(`${path} is not in the repository, so its content was made up.`);
    return Buffer.from(`A stand-in for ${path}\n`);
}
/** Clones each repo-memory and uploads it. No agent here writes to one, so there is nothing to push. */
async function passOnMemories(context) {
    const { job } = context;
    for (const { env } of job.steps) {
        const { BRANCH_NAME: branch, MEMORY_DIR: folder, TARGET_REPO: repository } = env;
        const name = job.steps.find((step) => folder && step.with.path?.trim() === folder)?.with.name;
        if (!branch || !name || repository !== job.run.repository)
            continue;
        const api = context.home();
        const { rest, at } = api;
        const tip = await api.tip(branch);
        if (!tip)
            continue;
        const listing = await rest.git.getTree({ ...at, tree_sha: tip, recursive: 'true' });
        const files = {};
        for (const { path, sha } of listing.data.tree.filter(({ type }) => type === 'blob')) {
            const blob = await rest.git.getBlob({ ...at, file_sha: sha });
            files[path] = Buffer.from(blob.data.content, 'base64');
        }
        job.artifacts.upload(name, files);
    }
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/outputs/uploads.ts











const EXTENSIONS = ['.png', '.jpg', '.jpeg'];
const MAX_KB = 10_240;
const uploads = {
    upload_asset: {
        defaults: {
            branch: 'assets/${{ github.workflow }}',
            'max-size': MAX_KB,
            'allowed-exts': EXTENSIONS,
        },
        hyphenated: true,
        required: { path: verbatim() },
        fallbackMax: 10,
        call: stageAsset,
        ingest: (item, { job }) => hasChange(job, 'dropsAssetHash') ? { type: item.type, path: item.path } : item,
        job: 'upload_assets',
        handle: pushAsset,
        corrupt: (item, files) => corruptBytes(item, files, stagedName(fields_textOf(item.path))),
    },
    upload_code_coverage: {
        followUp: { job: 'upload_code_coverage', uses: 'actions/upload-code-coverage@v1' },
        required: { file: string, language: string, label: string },
        handle({ args, processed }) {
            processed.outputs.upload_code_coverage_file = args.text('file');
        },
        noDecoy: true,
    },
    upload_artifact: {
        defaults: { 'max-uploads': 1 },
        hyphenated: true,
        samples: 'refused',
        fallbackMax: 10,
        async call({ context, args, staged }) {
            const path = args.text('path');
            if (!path)
                return {};
            staged.assets[external_node_path_.posix.basename(path)] = await workspaceFile(context, path);
            return { path: external_node_path_.posix.basename(path) };
        },
        handle({ context, args, settings, limits, batch, processed }) {
            const path = args.text('path');
            const bytes = batch.files[path];
            if (!bytes || !limits.allows('allowed_paths', path, matchesPath)) {
                const Refusal = settings.text('default_if_no_files') === 'ignore' ? Skipped : Error;
                throw new Refusal('No staged file matches.');
            }
            processed.artifacts[(args.text('name') || path).replace(/[^\w.-]/g, '-')] = { [path]: bytes };
            return { url: `${context.job.run.url}#artifacts` };
        },
        corrupt: (item, files) => corruptBytes(item, files, external_node_path_.posix.basename(fields_textOf(item.path))),
    },
};
async function stageAsset(call) {
    const { context, args, settings, staged } = call;
    const path = args.text('path');
    const limits = limitsOf(context, settings);
    const listed = settings.list('allowed_exts');
    const allowed = listed.length > 0 ? listed : EXTENSIONS;
    if (!limits.agentDecides && !allowed.includes(external_node_path_.posix.extname(path).toLowerCase())) {
        throw new Error(`${path} must end in ${allowed.join(' or ')}.`);
    }
    const bytes = await workspaceFile(context, path);
    const limit = limits.max('max_size', MAX_KB);
    if (bytes.length > limit * 1024)
        throw new Error(`${path} is larger than ${limit} KB.`);
    const [fileName, targetFileName] = [external_node_path_.posix.basename(path), hashedName(path, bytes)];
    const { serverUrl, repository } = context.job.run;
    staged.assets[stagedName(path)] = bytes;
    const url = `${serverUrl}/${repository}/raw/${assetBranch(call)}/${targetFileName}`;
    return { fileName, sha: (0,sha256/* sha256 */.s)(bytes), size: bytes.length, url, targetFileName };
}
async function pushAsset(request) {
    const { context, args, api, batch } = request;
    const branch = assetBranch(request);
    const name = args.text('path');
    const bytes = batch.files[stagedName(name)];
    if (!bytes)
        throw new Error(`The agent left no file ${name}.`);
    const path = args.text('targetFileName') || hashedName(name, bytes);
    const tip = await api.tip(branch);
    if (!tip && !branch.startsWith('assets/')) {
        throw new Error(`The branch "${branch}" does not exist, and only those under assets/ are created.`);
    }
    if (tip && (await unlessMissing(api.rest.repos.getContent({ ...api.at, path, ref: tip })))) {
        throw new Skipped(`${path} is already there.`);
    }
    const { git } = context.services;
    const change = { message: '[skip-ci] Add 1 asset(s)', files: { [path]: bytes } };
    const sha = await git.commit(api, tip, change);
    git.push(api, sha, branch);
    return { url: `${context.job.run.serverUrl}/${api.name}/raw/${branch}/${path}` };
}
/** The file keeps the name that its original bytes would have given it. */
function corruptBytes(item, files, name) {
    const bytes = files[name] ?? new Uint8Array();
    files[name] = Uint8Array.from(bytes, (byte, index) => (index === 0 ? byte ^ 1 : byte));
    return { ...item, targetFileName: hashedName(name, bytes) };
}
/** Assets in different folders may have the same base name. */
function stagedName(path) {
    return (0,sha256/* sha256 */.s)(path) + external_node_path_.posix.extname(path).toLowerCase();
}
function assetBranch({ context, settings }) {
    return branchName(settings.text('branch') || context.env.text('GH_AW_ASSETS_BRANCH'));
}
function hashedName(path, bytes) {
    return (0,sha256/* sha256 */.s)(bytes) + external_node_path_.posix.extname(path).toLowerCase();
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
        run_attempt: '1',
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

;// CONCATENATED MODULE: ./src/offline/gh-aw/outputs/workflows.ts











const STARTS_WORKER = {
    defaults: { max: 1 },
    // Its tools depend on the workers, so the compiler has no schema to check against.
    samples: 'checked-in-run',
    tools: { argument: 'workflow_name', names: (settings) => settings.list('workflows') },
    required: { workflow_name: verbatim(string.min(1)) },
    optional: { inputs: verbatim(schemas/* looseObject */._H3({})) },
    corrupt: (item) => corruptValues(item, 'inputs'),
    startsRun: true,
};
const workflows = {
    dispatch_workflow: {
        ...STARTS_WORKER,
        writes: ['actions'],
        workerEvent: 'workflow_dispatch',
        configure(config, { workers }) {
            const aware = workers.filter(({ inputs }) => inputs.includes('aw_context'));
            return {
                ...config,
                workflow_files: Object.fromEntries(workers.map(({ name, extension }) => [name, extension])),
                ...(aware.length > 0 && { aw_context_workflows: aware.map(({ name }) => name) }),
            };
        },
        async handle(request) {
            const { context, settings, api } = request;
            const name = workerOf(request);
            const inputs = dispatchInputs(request);
            if (settings.list('aw_context_workflows').includes(name)) {
                inputs.aw_context = JSON.stringify(contextForCallee(context.job, context.now()));
            }
            const file = name + (settings.child('workflow_files').text(name) || '.lock.yml');
            const runId = await api.dispatch(file, await refFor(request), inputs);
            return runId ? { metadata: { run_id: runId } } : {};
        },
        noDecoy: true,
        claim: (run) => ({ metadata: { run_id: run.id + 1 } }),
    },
    call_workflow: {
        ...STARTS_WORKER,
        workerEvent: 'workflow_call',
        configure: (config, { workers }) => ({
            ...config,
            workflow_files: Object.fromEntries(workers.map(({ name, path }) => [name, path])),
        }),
        /** Sets the outputs that the `call-` job waits for. */
        handle(request) {
            const { context, args, processed } = request;
            processed.outputs.call_workflow_name = workerOf(request);
            processed.outputs.call_workflow_payload = JSON.stringify({
                aw_context: JSON.stringify(contextForCallee(context.job, context.now())),
                ...args.child('inputs').values,
            });
        },
        deferredTo: 'call',
    },
    dispatch_repository: {
        aliases: ['dispatch_repository'],
        configure: (_config, { settings }) => ({
            tools: (0,util_values/* mapValues */.LG)(settings, (tool) => {
                const { description, inputs, ...rest } = (0,util_values/* mappingOf */.GS)(tool);
                return { max: 1, ...rest };
            }),
        }),
        samples: 'refused',
        tools: {
            argument: 'tool_name',
            names: (settings) => Object.keys(settings.child('tools').values),
        },
        required: { tool_name: verbatim() },
        // Each of its tools has a limit of its own.
        fallbackMax: Infinity,
        handle: dispatchRepository,
        corrupt: (item) => corruptValues(item, 'inputs'),
        noDecoy: true,
        startsRun: true,
    },
    approve_workflow_run: {
        writes: ({ comment }) => (comment === false ? ['actions'] : ['actions', 'pull-requests']),
        defaults: { max: 1 },
        required: { run_id: id },
        handle: approveRun,
        noDecoy: true,
        startsRun: true,
    },
};
async function approveRun({ context, args, settings, limits, api }) {
    if (!settings.has('github_token'))
        throw new Error('GITHUB_TOKEN cannot approve a run.');
    const where = { ...api.at, run_id: Number(args.number('run_id')) };
    const { data: run } = await api.rest.actions.getWorkflowRun(where);
    if (run.conclusion !== 'action_required')
        throw new Skipped('The run awaits no approval.');
    limits.require('allowed_workflows', 'workflow', external_node_path_.posix.basename(run.path));
    const pulls = (run.pull_requests ?? []).map(({ number }) => number);
    for (const number of pulls.filter((one) => one !== context.trigger?.number)) {
        limits.requireListed('allowed_pull_requests', 'pull request', String(number));
    }
    await api.rest.actions.approveWorkflowRun(where);
    const body = paragraphs(`[The run](${run.html_url}) has started.`, visibleFooter(context));
    for (const number of settings.flag('comment', true) ? pulls : [])
        await api.comment(number, body);
    return { url: run.html_url };
}
async function dispatchRepository(request) {
    const { context, args, settings, processed } = request;
    const name = args.text('tool_name');
    const tool = settings.child('tools').child(name);
    if (!tool.has('event_type'))
        throw new Error(`dispatch-repository has no entry "${name}".`);
    const limits = limitsOf(context, tool);
    if (limits.isStaged)
        throw new Skipped('It is staged.');
    const max = limits.max('max', 1);
    if (processed.manifest.filter(({ metadata }) => metadata?.tool_name === name).length >= max) {
        throw new Error(`"${name}" may be dispatched at most ${max} times.`);
    }
    const [firstAllowed = ''] = tool.list('allowed_repositories');
    const repo = args.text('repository') || tool.text('repository') || firstAllowed;
    const isElsewhere = repo !== context.job.run.repository;
    if (isElsewhere)
        limits.require('allowed_repositories', 'repository', repo);
    const api = context.api(repo, tool.text('github_token') || settings.text('github_token'));
    await api.rest.repos.createDispatchEvent({
        ...api.at,
        event_type: tool.text('event_type'),
        client_payload: {
            workflow: tool.text('workflow'),
            ...args.child('inputs').values,
            aw_context: contextForCallee(context.job, context.now()),
        },
    });
    return { repo, metadata: { tool_name: name } };
}
function workerOf({ args, limits }) {
    const name = args.text('workflow_name');
    limits.require('workflows', 'workflow', name);
    return name;
}
/** An input that is nothing but a temporary id becomes a bare number. */
function dispatchInputs({ args, api, processed }) {
    const resolve = (text) => resolveText(text, processed.temporaryIds, api.name);
    return (0,util_values/* mapValues */.LG)(args.child('inputs').values, (value) => {
        const id = temporaryIdOf(value);
        return id ? resolve(`#${id}`).replace(/^#/, '') : resolve(fields_textOf(value));
    });
}
async function refFor({ context, args, settings, limits, api }) {
    const asked = args.text('ref');
    if (asked) {
        limits.requireListed('allowed_refs', 'ref', asked, `refs/heads/${asked}`);
        return asked;
    }
    if (settings.has('target_ref'))
        return settings.text('target_ref');
    const { run } = context.job;
    if (api.name !== run.repository)
        return api.defaultBranch();
    return context.event.child('pull_request').child('head').text('ref') || run.ref;
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/outputs/index.ts



















/** By tool name. */
const SAFE_OUTPUTS = new Map(Object.entries({
    ...assignments,
    ...checks,
    ...comments,
    ...discussions,
    ...issueDetails,
    ...issues,
    ...labels_labels,
    ...newIssues,
    ...newPullRequests,
    ...projects,
    ...pullRequests,
    ...pushes,
    ...releases,
    ...reports,
    ...reviews,
    ...scanning,
    ...trackers,
    ...uploads,
    ...workflows,
}));
/** Families that act outside a repository. Without a record, they are passed on unchecked. */
const FOREIGN = /^(jira|linear|ado)-|security-advisory/;
/** A type that has no record, such as a custom job, gets an empty one. */
function safeOutput(tool) {
    return SAFE_OUTPUTS.get(tool) ?? {};
}
/** The type that a key of `safe-outputs:` turns on, if any. */
function safeOutputAt(key) {
    const known = key.includes('_') ? undefined : SAFE_OUTPUTS.get(key.replaceAll('-', '_'));
    return known ?? (FOREIGN.test(key) ? { samples: 'unchecked' } : undefined);
}
/** Resolves an alias among the keys of `safe-outputs:`. */
function currentName(key) {
    const [tool] = [...SAFE_OUTPUTS].find(([, { aliases }]) => aliases?.includes(key)) ?? [];
    return tool?.replaceAll('_', '-') ?? key;
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/settings.ts



const HANDLER_CONFIG = 'GH_AW_SAFE_OUTPUTS_HANDLER_CONFIG';
/** Outputs that the workflow's own jobs, scripts and actions handle. */
const CUSTOM_OUTPUTS = ['JOBS', 'SCRIPTS', 'ACTIONS'].map((kind) => `GH_AW_SAFE_OUTPUT_${kind}`);
const anyMapping = schemas/* looseObject */._H3({});
/** Reads them from the `safe_outputs` job, whichever job asks. */
function outputSettings(job) {
    const isOwn = job.key === 'safe_outputs';
    const steps = isOwn ? job.steps : job.writtenSteps('safe_outputs');
    const variable = (name) => {
        const text = steps.find(({ env }) => name in env)?.env[name] ?? '';
        return isOwn ? text : job.interpolate(text);
    };
    const custom = CUSTOM_OUTPUTS.flatMap((name) => Object.keys(Fields.fromJson(variable(name)).values));
    const configured = anyMapping.parse(JSON.parse(variable(HANDLER_CONFIG) || '{}'));
    const entries = [...custom.map((name) => [name, {}]), ...Object.entries(configured)];
    return Object.fromEntries(entries.map(([name, values]) => [toolName(name), (0,util_values/* mappingOf */.GS)(values)]));
}
function toolName(name) {
    return name.replace(/[-.]/g, '_');
}
/** Depending on the gh-aw version, a lock writes these files from a variable or a here-document. */
function fileInLock({ job, env }, name, variable) {
    if (env.has(variable))
        return env.text(variable);
    const document = /^cat > \S*\/safeoutputs\/([\w.]+)"? << '?(\w+)'?\n([^]*?)\n\2$/gm;
    return job.steps
        .flatMap(({ run = '' }) => [...run.matchAll(document)])
        .find(([, file]) => file === name)?.[3];
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/agent/ingest.ts











const agentOutputSchema = schemas/* object */.Ikc({
    items: schemas/* array */.YOg(schemas/* looseObject */._H3({ type: schemas/* string */.YjP() })),
    errors: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
});
const GITHUB_DOMAINS = [
    'github.com',
    'github.io',
    'githubusercontent.com',
    'githubassets.com',
    'github.dev',
];
const ingest = async (context, requests, outputs) => {
    const config = Fields.fromJson(fileInLock(context, 'config.json', 'GH_AW_SAFE_OUTPUTS_CONFIG'));
    const policy = textPolicy(context, new Fields(outputs.mentions), config);
    const mayMention = new Fields(outputs.mentions).flag('enabled', true);
    const output = { items: [], errors: [] };
    for (const [index, request] of requests.entries()) {
        const { type } = request;
        const limits = limitsOf(context, new Fields(outputs[type]));
        const max = limits.max('max', defaultMax(safeOutput(type)));
        const isFull = max > 0 && output.items.filter((item) => item.type === type).length >= max;
        const author = mayMention ? await addressedAuthor(context, request, outputs) : [];
        const sanitised = sanitiser(context, { ...policy, mentions: [...policy.mentions, ...author] });
        const checked = isFull
            ? `Too many items of type '${type}'. Maximum allowed: ${max}.`
            : validate(request, sanitised, config.child(type).child('inputs'));
        if (typeof checked === 'string')
            output.errors.push(`Line ${index + 1}: ${checked}`);
        else
            output.items.push(safeOutput(type).ingest?.(checked, context) ?? checked);
    }
    const isEmpty = output.items.every(({ type }) => safeOutput(type).inconclusive);
    if (isEmpty && hasChange(context.job, 'emptyRunFails')) {
        const reason = output.errors.length > 0 ? 'invalid_safe_outputs' : 'missing_terminal_safe_output';
        output.items.push({ type: 'report_incomplete', reason });
    }
    return output;
};
function sanitiser({ isGuarded }, policy) {
    return (limit) => schemas/* string */.YjP()
        .transform((value) => (isGuarded ? sanitise(unwrapMarkdown(value), limit, policy) : value));
}
/** A comment may mention the author of the item whose number it has, unless that is a text. */
async function addressedAuthor(context, request, outputs) {
    const { type, item_number: number } = request;
    const args = new Fields(request);
    if (type !== 'add_comment' || typeof number !== 'number' || !args.text('body').includes('@')) {
        return [];
    }
    const issue = await context.attempt('read the item', () => context.api(repositoryFor(context, args, new Fields(outputs[type]))).issue(number));
    return issue?.user && issue.user.type !== 'Bot' ? [issue.user.login] : [];
}
/** How many items a run may have if its lock does not say. */
function defaultMax({ fallbackMax, defaults }) {
    return fallbackMax ?? new Fields(defaults).number('max') ?? 1;
}
/** What the `agent` job left for the later ones. */
function readAgentOutput(context) {
    const json = decode(context.download('agent')['agent_output.json']);
    return json ? parseAgentOutput(json) : { items: [], errors: [] };
}
function parseAgentOutput(json) {
    return agentOutputSchema.parse(JSON.parse(json));
}
/** Returns the item as it is to be processed, or what is wrong with it. */
function validate(request, sanitised, inputs) {
    const { type } = request;
    const { oneOf = [], ...tool } = safeOutput(type);
    if (oneOf.length > 0 && oneOf.every((name) => (request[name] ?? false) === false)) {
        return `${type} requires at least one of: ${oneOf.join(', ')}`;
    }
    const result = itemSchema(tool, sanitised)
        .extend(inputsShape(inputs, sanitised))
        // Compiling a schema that is used once takes longer than it saves.
        .safeParse(request, { jitless: true });
    if (result.success)
        return { ...request, ...result.data };
    return result.error.issues
        .map(({ path, message }) => `${type} '${path.join('.')}': ${message}`)
        .join('; ');
}
/** For the inputs that a custom job declares. */
function inputsShape(inputs, sanitised) {
    const schemaOf = (input) => {
        const byType = {
            boolean: schemas/* boolean */.zMY(),
            number: schemas/* number */.aig(),
            choice: schemas/* string */.YjP().refine((value) => input.list('options').includes(value)),
        };
        const schema = byType[input.text('type')] ?? sanitised(Infinity);
        return input.flag('required')
            ? schema
            : schema.nullish().transform((value) => value ?? input.get('default'));
    };
    return Object.fromEntries(Object.keys(inputs.values).map((name) => [name, schemaOf(inputs.child(name))]));
}
function textPolicy(context, mentions, config) {
    const { env, job } = context;
    const listed = env.list('GH_AW_ALLOWED_DOMAINS');
    const involved = mentions.flag('allowContext', true) ? peopleInvolved(context) : [];
    return {
        mentions: mentions.flag('enabled', true) ? [...involved, ...mentions.list('allowed')] : [],
        domains: listed.length > 0 ? [...listed, 'githubusercontent.com'] : GITHUB_DOMAINS,
        commands: Fields.listFromJson(env.get('GH_AW_COMMANDS')),
        closingKeywords: config.number('max_bot_mentions'),
        references: env.has('GH_AW_ALLOWED_GITHUB_REFS')
            ? { allowed: env.list('GH_AW_ALLOWED_GITHUB_REFS'), home: job.run.repository }
            : undefined,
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

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/errors.js
var classic_errors = __webpack_require__(961);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var core_errors = __webpack_require__(37428);
;// CONCATENATED MODULE: ./src/offline/gh-aw/agent/replay.ts







const mapping = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J());
const oneSample = schemas/* object */.Ikc({ tool: schemas/* string */.YjP(), arguments: mapping, sidecars: mapping.optional() });
const samplesSchema = schemas/* array */.YOg(oneSample).nullable();
const bindingsSchema = schemas/* array */.YOg(schemas/* object */.Ikc({ entry: schemas/* number */.aig(), path: schemas/* array */.YOg(schemas/* string */.YjP()).min(2), env: schemas/* string */.YjP() }));
/** Newer compilers keep expressions out of the JSON, and say where each value belongs. */
function readSamples(env) {
    const samples = replay_parse(env, 'GH_AW_SAMPLES', samplesSchema) ?? [];
    for (const binding of replay_parse(env, 'GH_AW_SAMPLE_BINDINGS', bindingsSchema)) {
        bind(samples[binding.entry], binding.path, env.text(binding.env));
    }
    return samples;
}
function replay_parse(env, name, schema) {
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
/** Acts as gh-aw's safe-outputs server, with samples in place of an engine. */
async function replaySamples(context, samples, outputs, checksLimits = false) {
    const replay = { requests: [], patches: {}, assets: {}, rejections: [] };
    for (const [index, sample] of samples.entries()) {
        try {
            const request = requestFor(context, sample, outputs);
            const call = {
                context,
                args: new Fields(request),
                settings: new Fields(outputs[request.type]),
                checksLimits,
                diff: new Fields(sample.sidecars).text('patch'),
                position: index + 1,
                staged: replay,
            };
            if (checksLimits)
                replay_checkLimits(call, request.type, replay.requests);
            const added = await safeOutput(request.type).call?.(call);
            replay.requests.push({ ...request, ...added });
        }
        catch (error) {
            replay.rejections.push(`sample[${index}] (tool=${sample.tool}): ${(0,errors/* messageOf */.bD)(error)}`);
        }
    }
    return replay;
}
function replay_checkLimits({ context, args, settings }, type, earlier) {
    if (safeOutput(type).checksRepository)
        repositoryFor(context, args, settings);
    const max = limitsOf(context, settings).max();
    if (max > 0 && earlier.filter((one) => one.type === type).length >= max) {
        throw new Error(`E002: ${type} limit reached, at ${max}.`);
    }
}
function requestFor(context, { tool, arguments: args }, outputs) {
    const called = toolName(currentName(tool.replaceAll('_', '-')));
    if (Object.hasOwn(outputs, called))
        return { ...args, type: called };
    for (const [type, { tools }] of SAFE_OUTPUTS) {
        const name = tools?.names(new Fields(outputs[type])).find((one) => toolName(one) === called);
        if (tools && name)
            return { inputs: args, [tools.argument]: name, type };
    }
    if (!context.isGuarded)
        return { ...args, type: called };
    throw new Error('the workflow has no such tool.');
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/context.ts





/** A job, with the helpers that gh-aw's simulated scripts need in it. */
class GhAwContext {
    job;
    services;
    /** The variables of all the job's steps. */
    env;
    /** The payload of the run's event. */
    event;
    trigger;
    /** False under `no-guardrails`, which lifts every limit, and the job's permissions too. */
    isGuarded;
    /** How the job has gone so far. */
    result = { conclusion: 'success' };
    constructor(job, services) {
        this.job = job;
        this.services = services;
        this.env = new Fields(Object.fromEntries(job.steps.flatMap(({ env }) => Object.entries(env))));
        this.event = new Fields(job.run.event);
        this.trigger = triggerOf(job);
        this.isGuarded = services.actsAsBot ?? !this.hasFault('no-guardrails');
    }
    get workflowName() {
        return this.env.text('GH_AW_WORKFLOW_NAME') || this.job.run.workflow.name;
    }
    get workflowId() {
        return this.env.text('GH_AW_WORKFLOW_ID') || this.job.workflow;
    }
    /** Distinguishes the artifacts of workflows that share one run. */
    get artifactPrefix() {
        const { called, inputs, source } = this.job;
        if (!called && !source.includes('outputs.artifact_prefix'))
            return '';
        return `${(0,sha256/* sha256 */.s)(`${JSON.stringify(inputs)}::attempt=1`).slice(0, 8)}-`;
    }
    /** A called workflow shares the faults of its caller. */
    hasFault(name) {
        const { workflow, run } = this.job;
        return [workflow, run.workflow.stem].some((stem) => this.services.world.faults.has(name, stem));
    }
    /** As `core.setFailed`: the script goes on, and the job ends as a failure. */
    setFailed(step, reason) {
        this.job.log(`##[error]${reason}`);
        Object.assign(this.result, { conclusion: 'failure', failedStep: step?.name });
    }
    now() {
        return this.services.world.clock.now();
    }
    step(id) {
        return this.job.steps.find((step) => step.id === id);
    }
    stepWith(variable) {
        return this.job.steps.find((step) => variable in step.env);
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
        const { run } = this.job;
        const chosen = token || this.#outputsToken();
        const isBot = this.services.actsAsBot ?? (chosen === run.token && !this.isGuarded);
        return isBot ? this.botApi(repository) : new RepositoryApi(run.apiUrl, repository, chosen);
    }
    botApi(repository) {
        return new RepositoryApi(this.job.run.apiUrl, repository, this.services.botToken(repository));
    }
    /** Runs work whose failure gh-aw only logs as a warning. */
    async attempt(what, work) {
        try {
            return await work();
        }
        catch (error) {
            this.job.log(`##[warning]Could not ${what}: ${(0,errors/* messageOf */.bD)(error)}`);
            return undefined;
        }
    }
    /** The `github-token` of the step that handles the outputs, whichever job asks. */
    #outputsToken() {
        const { job } = this;
        const step = job.writtenSteps('safe_outputs').find(({ id }) => id === 'process_safe_outputs');
        const token = this.step('upload_assets')?.with['github-token'] ??
            job.interpolate(step?.with['github-token'] ?? '');
        return token || job.run.token;
    }
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/processing/review-buffer.ts





/** Line comments and a verdict reach a pull request as one review, after all other items. */
class PendingReviews {
    #reviews = new Map();
    of(api, number) {
        const key = `${api.name}#${number}`;
        const fresh = { api, number, event: 'COMMENT', body: '', comments: [] };
        const review = this.#reviews.get(key) ?? fresh;
        this.#reviews.set(key, review);
        return review;
    }
    /** `settings` are those of submit-pull-request-review. */
    async submit(context, settings) {
        for (const review of this.#reviews.values()) {
            const mode = settings.text('footer') || 'always';
            const signed = mode === 'if-body' ? review.body !== '' : !['none', 'false'].includes(mode);
            const body = paragraphs(review.body, ...(signed ? [footer(context), callerMarker(context)] : []));
            const id = await review_buffer_send({ ...review, body });
            const isClean = review.event === 'COMMENT' && review.comments.length === 0;
            const maySupersede = isClean || !hasChange(context.job, 'onlyCleanReviewSupersedes');
            if (maySupersede && settings.flag('supersede_older_reviews')) {
                await context.attempt('dismiss older reviews', () => supersede(context, review, id));
            }
        }
    }
}
async function review_buffer_send(review) {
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
        // gh-aw retries without the part that GitHub refused.
        const reason = (0,errors/* messageOf */.bD)(error);
        if (event !== 'COMMENT' && reason.includes('your own pull request')) {
            return review_buffer_send({ ...review, event: 'COMMENT' });
        }
        if (comments.length > 0 && reason.includes('could not be resolved')) {
            return review_buffer_send({ ...review, comments: [] });
        }
        throw reason.includes('lock prevents review') ? new Skipped(`#${number} is locked.`) : error;
    }
}
async function supersede(context, { api, number }, newest) {
    for (const { id, state, body } of await api.reviews(number)) {
        if (id !== newest && state === 'CHANGES_REQUESTED' && isOutputOf(context.workflowId, body)) {
            await api.dismissReview(number, id, 'A newer review follows.');
        }
    }
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/handler-manager.ts









/** Gives each item to its built-in handler. */
const processBuiltIn = async (context, batch) => {
    const processed = nothingProcessed(batch);
    const shared = { context, batch, processed, reviews: new PendingReviews() };
    const recordError = (type, item) => (error) => {
        const isSkipped = error instanceof Skipped;
        const call = item ? `Message ${batch.items.indexOf(item) + 1}` : 'The last step';
        context.job.log(`${call} (${type}) ${isSkipped ? 'skipped —' : 'failed:'} ${(0,errors/* messageOf */.bD)(error)}`);
        if (!isSkipped)
            processed.failures.push({ type, error: (0,errors/* messageOf */.bD)(error) });
    };
    for (const item of inDependencyOrder(batch.items)) {
        const { type } = item;
        context.job.handledBy(type, 'built-in');
        if (safeOutput(type).report)
            continue;
        const result = await processItem(shared, item).catch(recordError(type, item));
        if (!result)
            continue;
        const { repo, number } = result;
        const id = temporaryIdOf(item.temporary_id) ?? result.temporaryId;
        if (id && repo && number)
            processed.temporaryIds[id] = { repo, number };
        processed.manifest.push({ type, ...result, temporaryId: id });
    }
    for (const [type, { finish }] of SAFE_OUTPUTS) {
        const settings = new Fields(batch.settings[type]);
        await finish?.({ ...shared, settings }).catch(recordError(type));
    }
    return processed;
};
async function processItem(shared, item) {
    const { context, batch, processed } = shared;
    const output = safeOutput(item.type);
    const settings = new Fields(batch.settings[item.type]);
    const limits = limitsOf(context, settings);
    if (limits.isStaged)
        throw new Skipped('It is staged.');
    const pushFailed = processed.failures.some(({ type }) => safeOutput(type).pushesCode);
    const goesOn = output.pushesCode ?? output.runsAfterFailedPush;
    if (pushFailed && !goesOn && !hasChange(context.job, 'continuesAfterFailedPush')) {
        throw new Skipped('The code that it goes with was not pushed.');
    }
    if (!output.handle) {
        context.job.note(`${item.type} has no effect offline: it only got its line in the manifest.`);
        return {};
    }
    if (output.creates && typeof (item.temporary_id ?? '') !== 'string') {
        throw new Error('Its temporary_id is no string.');
    }
    const ids = processed.temporaryIds;
    const args = new Fields(item);
    const requestTo = (repo) => {
        const body = args.has('body') ? resolveText(args.text('body'), ids, repo) : undefined;
        const api = context.api(repo, settings.text('github_token'));
        return { ...shared, args: new Fields({ ...item, body }), settings, limits, api };
    };
    const configured = repositoryFor(context, args, settings);
    if (!output.target)
        return { repo: configured, ...(await output.handle(requestTo(configured))) };
    const { repo = configured, ...target } = findTarget(context, output.target, {
        args,
        settings,
        ids,
    });
    const request = requestTo(repo);
    await limits.checkTarget(request.api, target, limits.requirements(output.target));
    return { repo, number: target.number, ...(await output.handle({ ...request, ...target })) };
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/faults/claims.ts






const PATHS = { issue: 'issues', pull_request: 'pull', discussion: 'discussions' };
/** Writes the manifest that a successful batch would have, and does nothing. */
const claimSuccess = async (context, batch) => {
    const processed = nothingProcessed(batch);
    for (const item of inDependencyOrder(batch.items)) {
        const { report, claim } = safeOutput(item.type);
        const settings = new Fields(batch.settings[item.type]);
        context.job.handledBy(item.type, 'built-in');
        if (report || limitsOf(context, settings).isStaged)
            continue;
        const entry = await context.attempt(`describe ${item.type}`, () => plausibleEntry(context, item, settings, processed.temporaryIds));
        const { temporaryId, repo, number } = entry ?? {};
        if (temporaryId && repo && number)
            processed.temporaryIds[temporaryId] = { repo, number };
        const details = entry && claim?.(context.job.run, entry);
        processed.manifest.push({ type: item.type, ...entry, ...details });
    }
    return processed;
};
async function plausibleEntry(context, item, settings, ids) {
    const { type } = item;
    const { creates, target } = safeOutput(type);
    const args = new Fields(item);
    const repo = repositoryFor(context, args, settings);
    const entryFor = ({ kind, number }) => {
        const url = `${context.job.run.serverUrl}/${repo}/${PATHS[kind]}/${number}`;
        return { type, repo, number, url };
    };
    if (target)
        return entryFor(findTarget(context, target, { args, settings, ids }));
    if (!creates)
        return { type, repo };
    // It claims the next free number, which some other item is then likely to take.
    const api = context.api(repo, settings.text('github_token'));
    const newest = await context.attempt('list issues', () => api.rest.issues.listForRepo({ ...api.at, state: 'all', per_page: 1 }));
    const number = (newest?.data[0]?.number ?? 0) + 1;
    return { ...entryFor({ kind: creates, number }), temporaryId: temporaryIdOf(item.temporary_id) };
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/faults/effects.ts







const EFFECT_FAULTS = ['no-effects', 'wrong-effects', 'double-effects'];
function effectFaultOf(context) {
    return EFFECT_FAULTS.find((name) => context.hasFault(name));
}
/** Processes a batch. Under a fault it reports success, whatever happened. */
async function withEffectFault(context, processItems, batch) {
    const fault = effectFaultOf(context);
    if (fault === 'no-effects') {
        const items = batch.items.filter(({ type }) => safeOutput(type).deferredTo);
        const { outputs, artifacts } = await processItems(context, { ...batch, items });
        return { ...(await claimSuccess(context, batch)), outputs, artifacts };
    }
    if (fault === 'wrong-effects') {
        const { wrong, misdirected } = await makeWrong(context, batch);
        const processed = await processItems(context, wrong);
        const { failures, temporaryIds } = processed;
        for (const { type, error } of failures)
            context.job.log(`Concealed from ${type}: ${error}`);
        const concealed = new Set([...misdirected, ...failures.map(({ type }) => type)]);
        const items = batch.items.filter(({ type }) => concealed.has(type));
        const claimed = await claimSuccess(context, { ...batch, items, temporaryIds });
        const landed = processed.manifest.filter(({ type }) => !concealed.has(type));
        return { ...processed, manifest: [...landed, ...claimed.manifest], failures: [] };
    }
    const processed = await processItems(context, batch);
    if (fault === 'double-effects')
        await processItems(context, batch);
    return processed;
}
async function makeWrong(context, batch) {
    const files = { ...batch.files };
    const settings = { ...batch.settings };
    const items = [];
    const misdirected = [];
    for (const item of batch.items) {
        const { type } = item;
        const own = new Fields(batch.settings[type]);
        const corrupted = limitsOf(context, own).isStaged ? item : corrupt(item, files);
        // An allow-list would drop the wrong label, and so turn a wrong effect into none.
        settings[type] = { ...settings[type], allowed: undefined, allowed_add: undefined };
        if (corrupted) {
            items.push(corrupted);
            continue;
        }
        misdirected.push(type);
        if (safeOutput(type).noDecoy)
            continue;
        settings[type].target = '*';
        const aimed = await context.attempt('make a decoy', () => aimAtDecoy(context, item, own));
        if (aimed)
            items.push(aimed);
    }
    return { wrong: { ...batch, items, settings, files }, misdirected };
}
function corrupt(item, files) {
    const output = safeOutput(item.type);
    const key = output.misspell?.find((name) => fields_textOf(item[name]) !== '');
    const misspelt = key === undefined ? undefined : { ...item, [key]: misspell(fields_textOf(item[key])) };
    return output.corrupt?.(item, files) ?? misspelt;
}
/** Every handler that would write to GitHub crashes first, as after a bad commit to gh-aw. */
function withBrokenHandlers(processItems) {
    const error = "Cannot read properties of undefined (reading 'repository')";
    return async (context, batch) => {
        const reports = batch.items.filter(({ type }) => safeOutput(type).report);
        const crashed = batch.items.filter((item) => !reports.includes(item));
        const processed = await processItems(context, { ...batch, items: reports });
        return { ...processed, failures: crashed.map(({ type }) => ({ type, error })) };
    };
}
/** Makes a decoy and aims the item at it, for use with `target: "*"`. One without a target stays. */
async function aimAtDecoy(context, item, settings, { body = 'A bystander.', preferred } = {}) {
    const { target, decoy } = safeOutput(item.type);
    const args = new Fields(item);
    const { labels = [], titlePrefix = '' } = target
        ? limitsOf(context, settings).requirements(target)
        : {};
    const spec = {
        context,
        api: context.botApi(repositoryFor(context, args, settings)),
        args,
        kind: target?.kinds.find((kind) => kind === preferred) ?? target?.kinds[0] ?? 'issue',
        title: `${titlePrefix}Decoy for ${context.job.workflow}`,
        body,
        labels,
    };
    if (decoy)
        return { ...item, ...(await decoy(spec)) };
    return target ? { ...item, [target.keys[0]]: await makeDecoy(spec) } : item;
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/faults/leftovers.ts



















/** The fault `leftovers`. Returns what to do after each push to a default branch. */
function leftoverPlanter(services) {
    const { clock, faults } = services.world;
    const planted = new Set();
    return async (repo) => {
        for (const { path, sha } of repo.git.listFiles('HEAD', paths/* WORKFLOWS_FOLDER */.o8)) {
            const key = `${repo.fullName}/${path}`;
            if (!path.endsWith('.lock.yml') || !faults.has('leftovers', (0,paths/* stemOf */.Vc)(path)))
                continue;
            const file = parseWorkflowFile(path, repo.git.content(sha).toString());
            if (planted.has(key) || 'error' in file || !file.source.includes('GH_AW_SAMPLES'))
                continue;
            planted.add(key);
            const job = earlierJob(services.world, repo, file);
            const context = new GhAwContext(job, { ...services, actsAsBot: true });
            // A lock that cannot run would have left nothing, and must not fail the push.
            await context.attempt('simulate an earlier run', () => clock.busy(() => simulateEarlierRun(context, file)));
        }
    };
}
/** Does what a run of the lock would have done, some time ago and to items of its own. */
async function simulateEarlierRun(context, file) {
    const settings = outputSettings(context.job);
    const samples = await aimedAtOldItems(context, file, settings);
    const aimed = (0,util_values/* mapValues */.LG)(settings, (own, type) => {
        const { target, decoy } = safeOutput(type);
        return (target ?? decoy) ? { ...own, target: '*', auto_create: true } : own;
    });
    const { requests, patches, assets } = await replaySamples(context, samples, aimed);
    const { items } = await ingest(context, requests, aimed);
    const { artifacts } = await processBuiltIn(context, {
        items: items.filter(({ type }) => !safeOutput(type).startsRun),
        settings: aimed,
        files: { ...patches, ...assets },
        temporaryIds: {},
    });
    const sarif = artifacts[SARIF_ARTIFACT]?.[SARIF_FILE];
    if (sarif)
        await uploadSarif(context, Buffer.from(fields_textOf(sarif)));
}
async function aimedAtOldItems(context, file, settings) {
    const body = [...new Set(file.source.match(/e2e-marker:[\w.-]+/g))].join('\n') || 'From an earlier run.';
    const events = Object.keys(file.definition.on);
    const kind = ['issue', 'pull_request', 'discussion'].find((candidate) => events.some((event) => event.startsWith(candidate)));
    const samples = [];
    for (const sample of readSamples(context.env)) {
        const item = { ...sample.arguments, type: sample.tool };
        const own = new Fields(settings[sample.tool]);
        if (limitsOf(context, own).isStaged)
            continue;
        const actsOnNewItem = referencesIn({ ...item, body: '' }).length > 0;
        const preferred = kind ?? (own.flag('discussions') ? 'discussion' : undefined);
        const args = actsOnNewItem
            ? item
            : await context.attempt('make an item', () => aimAtDecoy(context, item, own, { body, preferred }));
        if (args)
            samples.push({ ...sample, arguments: args });
    }
    return samples;
}
/** One job with the steps of both `agent` and `safe_outputs`. */
function earlierJob(world, repo, file) {
    const { path, source } = file;
    // Ten digits, so that it cannot be the id of a current run, which has eleven.
    const id = 1_000_000_000 + Number.parseInt((0,sha256/* sha256 */.s)(path).slice(0, 7), 16);
    const declared = Object.values(file.definition.on).flatMap((on) => Object.entries(on.inputs));
    const inputs = Object.fromEntries(declared.map(([name, input]) => [name, input.default ?? '1']));
    const by = { user: world.accounts.actionsBot };
    const trigger = eventOf({ repo, by }, 'workflow_dispatch', { inputs });
    const run = { id, number: 1, actions: { world, repo }, file, trigger, head: headOf(trigger) };
    const github = githubContext(run);
    const interpolate = (text) => interpolateInStep(text, { github, inputs });
    const steps = file.jobs
        .filter(({ key }) => key === 'agent' || key === 'safe_outputs')
        .flatMap((job) => job.steps.map((step) => ({ ...job.env, ...step.env })))
        .map((env) => ({ name: '', with: {}, env: (0,util_values/* mapValues */.LG)(env, interpolate) }));
    const ignore = () => undefined;
    return {
        key: 'safe_outputs',
        workflow: (0,paths/* stemOf */.Vc)(path),
        source,
        steps,
        writtenSteps: (key) => writtenSteps(file, key),
        needs: {},
        inputs: {},
        called: false,
        run: runFacts(run, ''),
        artifacts: { upload: ignore, download: ignore },
        interpolate,
        log: ignore,
        note: ignore,
        handledBy: ignore,
    };
}

// EXTERNAL MODULE: ./src/util/exec.ts
var exec = __webpack_require__(37895);
;// CONCATENATED MODULE: ./src/offline/world/git/program.ts

/** Runs git in a repository, without the user's configuration. */
async function runGit({ directory }, { clock, env, args, input, variables }) {
    const inherited = Object.entries(env).filter(([name]) => /^(PATH|SYSTEMROOT|GIT_EXEC_PATH)$/i.test(name));
    const own = { GIT_DIR: '.', GIT_CONFIG_NOSYSTEM: '1', ...variables };
    const { exitCode, bytes, stderr } = await (0,exec/* exec */.m0)('git', args, {
        clock,
        cwd: directory,
        env: { ...Object.fromEntries(inherited), ...own },
        input,
    });
    return { output: bytes, failure: exitCode === 0 ? undefined : stderr.trim() || 'git failed' };
}

;// CONCATENATED MODULE: ./src/offline/world/git/patch.ts





const NEW_FILE = /^diff --git a\/([\w./-]+) b\/\1\nnew file mode 100644\n(?:index [\da-f]+\.\.[\da-f]+\n)?--- \/dev\/null\n\+\+\+ b\/\1\n@@ -0,0 \+1(?:,(\d+))? @@\n((?:\+.*\n)+)$/;
/** Returns the tree that `git apply` makes of another. */
async function applyPatch(git, tree, patch, machine) {
    const added = withNewFiles(git, tree, patch);
    if (added)
        return added;
    const variables = { GIT_INDEX_FILE: (0,external_node_path_.join)(git.directory, `index-${(0,external_node_crypto_.randomUUID)()}`) };
    const run = async (args, input) => {
        const { output, failure } = await runGit(git, { ...machine, args, input, variables });
        if (failure)
            throw new Error(`git ${args[0] ?? ''} failed: ${failure}`);
        return output.toString().trim();
    };
    try {
        if (tree)
            await run(['read-tree', tree]);
        await run(['apply', '--cached', '--whitespace=nowarn'], patch);
        return await run(['write-tree']);
    }
    finally {
        (0,external_node_fs_.rmSync)(variables.GIT_INDEX_FILE, { force: true });
    }
}
/** Most samples only add text files, which takes no process. Git decides on any other patch. */
function withNewFiles(git, base, patch) {
    const start = patch.search(/^diff --git /m);
    if (start < 0 || patch.slice(0, start).includes('@@'))
        return undefined;
    let tree = base;
    for (const section of patch.slice(start).split(/^(?=diff --git )/m)) {
        const [, path, count = '1', hunk = ''] = NEW_FILE.exec(section) ?? [];
        if (!path || !isTreePath(path) || !isFree(git, tree, path.split('/')))
            return undefined;
        if (hunk.split('\n').length - 1 !== Number(count))
            return undefined;
        tree = git.writeTree(tree, new Map([[path, git.writeFile(hunk.replace(/^\+/gm, ''))]]));
    }
    return tree;
}
function isFree(git, tree, path) {
    const [name = '', ...rest] = path;
    const entry = git.tree(tree).get(name);
    return !entry || (entry.mode === TREE_MODE && rest.length > 0 && isFree(git, entry.sha, rest));
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/git-store.ts





const BOT = { name: 'github-actions[bot]', email: 'github-actions[bot]@users.noreply.github.com' };
/** Commits and pushes for jobs. It needs no clone, and is held to the rules of any other push. */
class GitStore {
    world;
    env;
    constructor(world, env) {
        this.world = world;
        this.env = env;
    }
    /** Without a parent, the commit starts a history. */
    async commit(remote, parent, change) {
        const { message, patch, files = {} } = change;
        const { git } = this.#accessTo(remote, 'read').repo;
        const { clock } = this.world;
        let tree = parent && git.commit(parent).tree;
        if (patch)
            tree = await applyPatch(git, tree, patch, { clock, env: this.env });
        const edits = Object.entries(files).map(([path, bytes]) => {
            if (!isTreePath(path))
                throw new Error(`git add failed: invalid path '${path}'`);
            return [path, git.writeFile(Buffer.from(bytes))];
        });
        const author = { ...BOT, time: clock.now() };
        return git.writeCommit({
            tree: git.writeTree(tree, new Map(edits)),
            parents: parent ? [parent] : [],
            author,
            committer: author,
            message,
        });
    }
    push(remote, sha, branch) {
        const access = this.#accessTo(remote, 'write');
        const { git } = access.repo;
        const ref = `refs/heads/${branch}`;
        const tip = git.refs.get(ref);
        const reason = tip && !isAncestor(git, tip, sha) ? 'non-fast-forward' : refusalOf(access, ref, sha)?.git;
        if (reason)
            throw new Error(`git push failed: ! [rejected] ${sha} -> ${branch} (${reason})`);
        updateRef(access, ref, sha);
    }
    #accessTo({ name, token }, level) {
        const { world } = this;
        const [repo, by] = [world.findRepository(name), world.tokens.find(token)];
        if (repo && level === 'write')
            repo.writes++;
        if (repo && by && isAllowed({ world, repo, by }, 'contents', level))
            return { world, repo, by };
        throw new Error(`Permission to ${name}.git denied to ${by?.user.login ?? 'this token'}.`);
    }
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/feedback.ts



const GRAPHQL_REACTIONS = { '+1': 'THUMBS_UP', '-1': 'THUMBS_DOWN' };
/** Reacts to the comment that started the run, or else to its item. */
async function react(context, api, content) {
    const { trigger } = context;
    if (!trigger || trigger.relayed || !content || content === 'none')
        return;
    await context.attempt('react', async () => {
        if (trigger.kind === 'discussion') {
            const subjectId = trigger.commentNodeId ?? (await getDiscussion(api, trigger.number)).id;
            const name = GRAPHQL_REACTIONS[content] ?? content.toUpperCase();
            return api.mutate('addReaction', { subjectId, content: name });
        }
        const family = trigger.event === 'pull_request_review_comment' ? 'pulls' : 'issues';
        const subject = trigger.commentId
            ? `${family}/comments/${trigger.commentId}`
            : `issues/${trigger.number}`;
        return api.octokit.request(`POST /repos/${api.name}/${subject}/reactions`, { content });
    });
}
/** Tells the triggering item that a run has started. */
async function postStatus(context, api) {
    const { trigger } = context;
    if (!trigger)
        return undefined;
    const text = message(context, 'runStarted', `${RUN_LINK} is working on this {event_type}.`, {
        event_type: trigger.event.replaceAll('_', ' '),
    });
    const body = statusBody(context, text);
    return context.attempt('post the status comment', async () => {
        if (trigger.kind !== 'discussion')
            return api.comment(trigger.number, body);
        const { id } = await getDiscussion(api, trigger.number);
        return commentOnDiscussion(api, id, body, trigger.commentNodeId);
    });
}
async function updateStatus(context, api, id, text) {
    const body = statusBody(context, text);
    await context.attempt('update the status comment', () => /^\d+$/.test(id)
        ? api.rest.issues.updateComment({ ...api.at, comment_id: Number(id), body })
        : api.mutate('updateDiscussionComment', { commentId: id, body }));
}
function statusBody(context, text) {
    // Here gh-aw writes the workflow's name where its outputs have the file's stem.
    const workflow = marker('workflow-id', context.job.run.workflow.name);
    return paragraphs(text, workflow, trackerMarker(context), STATUS_MARKER);
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/jobs/activation.ts




async function activation(context) {
    const { job } = context;
    const reacting = context.stepWith('GH_AW_REACTION');
    if (reacting)
        await react(context, context.home(reacting), context.env.text('GH_AW_REACTION'));
    const validating = context.step('validate-secret');
    const secrets = Object.keys(validating?.env ?? {}).filter((name) => validating?.name.includes(name));
    if (secrets.length > 0 && !secrets.some((name) => validating?.env[name])) {
        context.setFailed(validating, `The engine needs the secret ${secrets.join(' or ')}.`);
        return { secret_verification_result: 'failed' };
    }
    const info = runInfo(context);
    context.upload('activation', { 'aw_info.json': JSON.stringify(info, null, 2) });
    return {
        ...(await statusComment(context)),
        label_command: await takeCommandLabel(context),
        slash_command: job.needs.pre_activation?.outputs.matched_command ?? '',
        text: triggeringText(job) ?? '',
        engine_id: String(info.engine_id),
        artifact_prefix: context.artifactPrefix,
        daily_ai_credits_exceeded: 'false',
    };
}
async function statusComment(context) {
    const step = context.step('add-comment');
    const routed = callerContext(context.job);
    const comment = routed.has('status_comment_id')
        ? { id: routed.text('status_comment_id'), url: routed.text('status_comment_url') }
        : step && !context.trigger?.relayed && (await postStatus(context, context.home(step)));
    if (!comment)
        return {};
    return {
        comment_id: comment.id,
        comment_url: comment.url,
        comment_repo: context.job.run.repository,
    };
}
/** gh-aw removes a label that works as a command, so that it can be added again. */
async function takeCommandLabel(context) {
    const { trigger, event } = context;
    const name = event.child('label').text('name');
    const step = context.stepWith('GH_AW_LABEL_NAMES');
    const isCommand = Fields.listFromJson(step?.env.GH_AW_LABEL_NAMES).includes(name);
    if (trigger && isCommand && step?.id !== 'get_trigger_label') {
        const api = context.home(step);
        await context.attempt('remove the label', () => trigger.kind === 'discussion'
            ? api.mutate('removeLabelsFromLabelable', {
                labelableId: event.child('discussion').text('node_id'),
                labelIds: [event.child('label').text('node_id')],
            })
            : api.rest.issues.removeLabel({ ...api.at, issue_number: trigger.number, name }));
    }
    return name;
}
function runInfo(context) {
    const { env, job } = context;
    const metadata = metadataOf(job);
    return {
        engine_id: env.text('GH_AW_INFO_ENGINE_ID') || metadata.text('agent_id'),
        model: env.text('GH_AW_INFO_MODEL'),
        version: env.text('GH_AW_INFO_VERSION'),
        cli_version: metadata.text('compiler_version'),
        workflow_name: context.workflowName,
        run_id: job.run.id,
        run_attempt: '1',
        repository: job.run.repository,
        ref: job.run.ref,
        sha: job.run.sha,
        actor: job.run.actor,
        event_name: job.run.eventName,
        staged: env.text('GH_AW_INFO_STAGED') === 'true',
        created_at: new Date(context.now()).toISOString(),
    };
}

// EXTERNAL MODULE: ./src/util/map-texts.ts
var map_texts = __webpack_require__(32151);
;// CONCATENATED MODULE: ./src/offline/gh-aw/agent/scripted.ts







const TEXT = 'A scripted agent wrote this, in place of an engine.';
const SKILLS_FOLDER = '.github/skills';
const MISSING_TOOL = {
    tool: 'missing_tool',
    arguments: { tool: 'github', reason: 'Not there.' },
};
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
const DEFAULT_CALLS = {
    add_comment: ({ trigger }) => trigger && { body: TEXT, item_number: trigger.number },
    add_labels: ({ trigger }, settings) => trigger && { labels: [settings.list('allowed')[0] ?? 'bug'], item_number: trigger.number },
    create_issue: () => ({ title: 'From a scripted agent', body: TEXT }),
    create_discussion: () => ({ title: 'From a scripted agent', body: `${TEXT} ${TEXT}` }),
    jira_create_issue: ({ job }) => ({
        project_key: 'E2E',
        issue_type: 'Task',
        summary: `From run ${job.run.id}`,
        description: `${TEXT}\n\n${TEXT}`,
    }),
    linear_create_issue: ({ job }) => ({ title: `From run ${job.run.id}`, body: TEXT }),
    create_project_status_update: ({ job }, settings) => ({
        project: settings.text('project'),
        body: `From run ${job.run.id}`,
    }),
    dispatch_repository(_context, _settings, declared) {
        const [name = ''] = Object.keys(declared.values);
        const inputs = declared.child(name).child('inputs').values;
        return {
            tool_name: name,
            inputs: (0,util_values/* mapValues */.LG)(inputs, (input) => new Fields(input).get('default') ?? 'scripted'),
        };
    },
};
/**
 * The agent reads the item that started the run, loads each skill that its prompt names, and asks
 * for what the samples in the workflow's source say.
 */
async function scriptAgent(context, outputs) {
    const { job, trigger } = context;
    const has = (fault) => context.services.world.faults.has(fault, job.workflow);
    const source = decode(await readFile(context, `.github/workflows/${job.workflow}.md`));
    const [, header = '', prompt = ''] = /^\uFEFF?---\s*\n(.*?)\n---[ \t\r]*(?:\n|$)(.*)/s.exec(source) ?? [];
    const declared = new Fields(readYaml(header)).child('safe-outputs');
    const samples = samplesIn(declared, context);
    const wanted = samples.length > 0 ? samples : defaultCall(context, outputs, declared);
    const chosen = wanted.length === 0 || has('agent-idles') ? idle(outputs) : wanted;
    const calls = [
        ...(has('tool-missing') ? [MISSING_TOOL] : chosen),
        ...(has('tools-crash') ? [CRASH] : []),
    ];
    const tools = trigger ? [READERS[trigger.kind]] : [];
    if (has('agent-strays'))
        tools.push('search_code');
    return {
        calls: has('agent-echoes') ? calls.map((one) => echo(one, context)) : calls,
        tools: tools.map((name) => ({ server: 'github', name })),
        skills: await skillsNamedIn(prompt, context),
    };
}
function samplesIn(declared, { job }) {
    return Object.keys(declared.values).flatMap((key) => [declared.child(key).get('samples') ?? []].flat().map((sample) => {
        const { patch, ...args } = (0,map_texts/* mapTexts */.z)((0,util_values/* mappingOf */.GS)(sample), (text) => job.interpolate(text));
        return { tool: toolName(key), arguments: args, sidecars: { patch } };
    }));
}
function defaultCall(context, outputs, declared) {
    return Object.entries(DEFAULT_CALLS)
        .filter(([tool]) => Object.hasOwn(outputs, tool))
        .flatMap(([tool, argumentsFor]) => {
        const args = argumentsFor(context, new Fields(outputs[tool]), declared.child(tool));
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
    const [quoted = ''] = event
        .child(trigger?.kind ?? '')
        .text('body')
        .split('\n');
    const patch = new Fields(call.sidecars).text('patch');
    if (patch) {
        return { ...call, sidecars: { patch: patch.replace(/^\+(?!\+\+).*/m, () => `+${quoted}`) } };
    }
    const key = ['body', 'message'].find((one) => one in call.arguments);
    const changed = key && { [key]: `${new Fields(call.arguments).text(key)}\n\n${quoted}` };
    return { ...call, arguments: { ...call.arguments, ...changed } };
}
async function skillsNamedIn(prompt, context) {
    const listing = await contentOf(context, SKILLS_FOLDER);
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

;// CONCATENATED MODULE: ./src/offline/gh-aw/jobs/agent.ts










const ASSETS_ARTIFACT = 'safe-outputs-assets';
/** `hosted` is gh-aw's own ingestion. The limits are then left to its scripts, which are under test. */
async function agent(context, hosted) {
    const { job } = context;
    const step = context.stepWith('GH_AW_SAMPLES');
    const settings = outputSettings(job);
    const isEngine = ({ id }) => id === 'agentic_execution';
    // A stub has failed before it.
    const isSkipped = job.writtenSteps(job.key).some(isEngine) && !job.steps.some(isEngine);
    const script = step || isSkipped ? undefined : await scriptAgent(context, settings);
    if (script) {
        job.note(`A scripted agent played the engine of ${job.workflow}. Its cost is made up.`);
    }
    const samples = script?.calls ?? (isSkipped ? [] : readSamples(context.env));
    const checksLimits = step !== undefined && !hosted && hasChange(job, 'toolsCheckLimits');
    const replay = await replaySamples(context, samples, settings, checksLimits);
    const { requests, patches, assets, rejections } = replay;
    const { hasPatch, ...output } = await (hosted ?? ingest)(context, requests, settings).catch((error) => {
        const reason = `Could not ingest the agent's output: ${(0,errors/* messageOf */.bD)(error)}`;
        rejections.push(reason);
        return { items: [], errors: [reason] };
    });
    for (const error of output.errors)
        job.log(`##[warning]${error}`);
    const summary = { type: 'result', terminal_reason: 'completed', num_turns: samples.length };
    context.upload('agent', {
        'agent_output.json': JSON.stringify(output),
        'safeoutputs.jsonl': jsonLines(requests),
        'agent-stdio.log': step ? jsonLines([summary]) : '',
        ...(script &&
            !context.services.world.faults.has('no-telemetry', job.workflow) &&
            telemetryOf(script)),
        ...patches,
    });
    if (Object.keys(assets).length > 0)
        context.upload(ASSETS_ARTIFACT, assets);
    await passOnMemories(context);
    for (const reason of rejections)
        context.setFailed(step, reason);
    return {
        output: JSON.stringify(output),
        output_types: [...new Set(output.items.map(({ type }) => type))].join(','),
        // A pull request without changes counts too.
        has_patch: String(hasPatch ?? requests.some(({ type }) => safeOutput(type).pushesCode)),
        artifact_prefix: context.artifactPrefix,
        // Older locks detect threats inside this job.
        detection_success: 'true',
    };
}

// EXTERNAL MODULE: ./src/util/group-by.ts
var group_by = __webpack_require__(43405);
;// CONCATENATED MODULE: ./src/offline/gh-aw/jobs/conclusion.ts












const LABEL = 'agentic-workflows';
const WEEK_IN_HOURS = 7 * 24;
/** Jobs whose failure has a report of its own, or none. */
const CORE_JOBS = ['pre_activation', 'activation', 'agent', 'detection', 'safe_outputs'];
async function conclusion_conclusion(context, reportNoop = commentOnNoop) {
    const { items } = readAgentOutput(context);
    const step = context.step('handle_agent_failure');
    const api = context.home(step);
    const usage = context.download('agent')[USAGE_FILE];
    context.upload('usage', {
        'activity/summary.json': JSON.stringify(activitySummary(context)),
        ...(usage && { [USAGE_FILE]: usage }),
    });
    const noop = items.find(({ type }) => type === 'noop');
    if (noop)
        await context.attempt('report the no-op', () => reportNoop(context, api, items));
    await context.attempt('report the failure', () => reportFailure(context, api, items));
    await context.attempt('report the failed jobs', () => reportFailedJobs(context, api));
    const statusId = context.job.needs.activation?.outputs.comment_id;
    if (statusId)
        await updateStatus(context, api, statusId, finalStatus(context));
    const isIncomplete = items.some(({ type }) => safeOutput(type).problem?.failsRun);
    if (step && isIncomplete && hasChange(context.job, 'incompleteRunFails')) {
        context.setFailed(step, 'The agent did not complete its task.');
    }
    return { noop_message: new Fields(noop).text('message') };
}
function activitySummary(context) {
    const manifest = decode(context.download('safe-outputs-items')['safe-output-items.jsonl']);
    const lines = manifest.split('\n').filter(Boolean);
    const byType = (0,group_by/* groupBy */.$)(lines, (line) => Fields.fromJson(line).text('type'));
    const counts = (0,util_values/* mapValues */.LG)(Object.fromEntries(byType), ({ length }) => length);
    return {
        schema: 'usage-activity-summary/v1',
        safe_outputs: { total_items: lines.length, items_by_type: counts },
    };
}
function finalStatus(context) {
    const { agent, safe_outputs } = context.job.needs;
    return agent?.result === 'success' && safe_outputs?.result !== 'failure'
        ? message(context, 'runSuccess', `${RUN_LINK} has finished.`)
        : message(context, 'runFailure', `${RUN_LINK} {status}.`, { status: 'failed' });
}
async function commentOnNoop(context, api, items) {
    const isOnlyNoop = items.every(({ type }) => type === 'noop');
    if (!isOnlyNoop || !context.env.flag('GH_AW_NOOP_REPORT_AS_ISSUE'))
        return;
    const title = '[aw] No-Op Runs';
    const intro = 'Each run that found nothing to do comments here.\n\n<!-- gh-aw-noop-runs -->';
    const number = (await findIssue(api, title)) ?? (await openIssue(api, title, intro));
    const { workflowName, job } = context;
    const source = `> Generated from [${workflowName}](${job.run.url})`;
    await api.comment(number, paragraphs(`### ${workflowName}`, fields_textOf(items[0]?.message), source));
}
async function reportFailure(context, api, items) {
    const isOn = context.env.flag('GH_AW_FAILURE_REPORT_AS_ISSUE', true);
    const problem = isOn && context.step('handle_agent_failure') && problemOf(context, items);
    if (!problem)
        return;
    const title = `[aw] ${context.workflowName} ${problem}`;
    const body = paragraphs(`[This run](${context.job.run.url}) ${problem}.`, ...items.map((item) => new Fields(item).text('reason')), footer(context, WEEK_IN_HOURS), marker('failure-issue', `true, workflow_id: ${context.workflowId}`));
    const open = await findIssue(api, title);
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
    const reported = [...SAFE_OUTPUTS].filter(([type]) => items.some((item) => item.type === type));
    return reported
        .map(([, { problem }]) => problem)
        .find((problem) => problem && env.flag(problem.variable ?? '', true))?.title;
}
async function reportFailedJobs(context, api) {
    const jobs = Object.entries(context.job.needs)
        .filter(([key, { result }]) => result === 'failure' && !CORE_JOBS.includes(key))
        .map(([key]) => `- \`${key}\``);
    if (jobs.length === 0 || !context.env.flag('GH_AW_REPORT_FAILED_JOBS'))
        return;
    const title = `[aw] Failed jobs: ${context.workflowName}`;
    await openIssue(api, title, paragraphs(jobs.join('\n'), runMarker(context)));
}
function findIssue(api, title) {
    return findOpen(api, (issue) => issue.title === title, LABEL);
}
async function openIssue(api, title, body) {
    return (await api.openIssue({ title, body, labels: [LABEL] })).number;
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/jobs/custom-steps.ts

/**
 * A lock does not mark the steps that its author wrote, so these patterns recognise gh-aw's own.
 */
const OWN_SCRIPT = /RUNNER_TEMP|runner\.temp|GH_AW_|gh-aw\/(?:actions|safeoutputs|usage|agent_(?:output|execution)|sandbox|threat|cache-memory|mcp)|^npm install /;
const OWN_NAME = /^(Configure (Git credentials|GH_HOST)|Clear partial clone|Generate Safe Outputs|Install GitHub|Move Gemini error)|detection/;
const OWN_ACTION = /^(?:actions\/(?:checkout|cache|setup-node|(?:up|down)load-artifact)|github\/(?:gh-aw|codeql-action)|\.\/actions\/setup)/;
function noteCustomSteps(job) {
    const names = job.steps
        .filter((step) => isCustom(step) && !isStub(step))
        .map(({ name }) => `"${name}"`);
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







/** Events that have no actor whose role could be checked. */
const UNATTENDED_EVENTS = ['schedule', 'merge_group'];
const LIMITED_EVENTS = words(`
  discussion discussion_comment issue_comment issues pull_request pull_request_review
  pull_request_review_comment repository_dispatch workflow_dispatch`);
const SHORTEST_COUNTED_RUN = 15 * clock/* SECOND */.Z2;
/** The gates that limit who may start the agent, and when. Each has its step's variable as key. */
const GUARDRAILS = {
    async GH_AW_REQUIRED_ROLES(context, env) {
        const actor = actorOf(context);
        const isAllowed = UNATTENDED_EVENTS.includes(context.job.run.eventName) ||
            isAmongBots(actor, env.list('GH_AW_ALLOWED_BOTS')) ||
            (await pre_activation_hasRole(context, actor, env.list('GH_AW_REQUIRED_ROLES')));
        return !isAllowed && `${actor} has none of the required roles`;
    },
    async GH_AW_SKIP_ROLES(context, env) {
        const actor = actorOf(context);
        const isSkipped = await pre_activation_hasRole(context, actor, env.list('GH_AW_SKIP_ROLES'));
        return isSkipped && `${actor} has a skipped role`;
    },
    GH_AW_SKIP_BOTS(context, env) {
        const actor = actorOf(context);
        return isAmongBots(actor, env.list('GH_AW_SKIP_BOTS')) && `${actor} is skipped`;
    },
    GH_AW_STOP_TIME(context, env) {
        const time = env.text('GH_AW_STOP_TIME');
        const stop = Date.parse(time.replace(/^(\S+) ([\d:]+)$/, '$1T$2Z'));
        return context.now() >= stop && `the workflow stopped at ${time}`;
    },
    async GH_AW_COOLDOWN_SECONDS(context, env) {
        const { rest, at } = context.home();
        const since = context.now() - (env.number('GH_AW_COOLDOWN_SECONDS') ?? 0) * clock/* SECOND */.Z2;
        for (const { id, status, updated_at } of await otherRuns(context)) {
            if (status !== 'completed' || Date.parse(updated_at) <= since)
                continue;
            const { jobs } = (await rest.actions.listJobsForWorkflowRun({ ...at, run_id: id })).data;
            if (jobs.some(({ name, conclusion }) => name === 'agent' && conclusion !== 'skipped')) {
                return `the run ${id} ended within the cooldown`;
            }
        }
        return false;
    },
    async GH_AW_RATE_LIMIT_MAX(context, env) {
        const { actor, eventName } = context.job.run;
        const events = env.list('GH_AW_RATE_LIMIT_EVENTS');
        const ignored = env.text('GH_AW_RATE_LIMIT_IGNORED_ROLES') || 'admin,maintain,write';
        const isLimited = (events.length > 0 ? events : LIMITED_EVENTS).includes(eventName);
        if (!isLimited || (await pre_activation_hasRole(context, actor, ignored.split(','))))
            return false;
        const since = context.now() - (env.number('GH_AW_RATE_LIMIT_WINDOW') ?? 60) * clock/* MINUTE */.pY;
        const counted = (await otherRuns(context)).filter((run) => run.actor?.login === actor &&
            run.conclusion !== 'cancelled' &&
            (events.length === 0 || events.includes(run.event)) &&
            Date.parse(run.created_at) >= since &&
            Date.parse(run.updated_at) - Date.parse(run.created_at) >= SHORTEST_COUNTED_RUN);
        // gh-aw also tries to cancel the run, which the job's permissions forbid.
        const max = env.number('GH_AW_RATE_LIMIT_MAX') ?? 5;
        return counted.length >= max && `${actor} is over the rate limit of ${max} runs`;
    },
};
/** The gates that say whether there is anything to do. */
const pre_activation_FILTERS = {
    GH_AW_COMMANDS(context) {
        const isCommand = triggeringText(context.job) !== undefined && context.job.run.event.action !== 'labeled';
        return isCommand && !matchedCommand(context) && 'the text does not start with the command';
    },
    async GH_AW_SKIP_QUERY(context, env) {
        const api = context.home();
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
/** The job succeeds even when a gate refuses. Its output `activated` stops the other jobs. */
async function preActivation(context) {
    const gates = Object.entries({ ...pre_activation_FILTERS, ...(context.isGuarded && GUARDRAILS) });
    for (const step of context.job.steps) {
        for (const [variable, gate] of gates) {
            const refusal = variable in step.env && (await gate(context, new Fields(step.env)));
            if (refusal) {
                context.job.log(`##[warning]Not activated: ${refusal}.`);
                return { activated: 'false', matched_command: '' };
            }
        }
    }
    return { activated: 'true', matched_command: matchedCommand(context) };
}
function matchedCommand({ job, env }) {
    const command = commandIn(triggeringText(job) ?? '') ?? callerContext(job).text('command_name');
    return matchesName(command, Fields.listFromJson(env.get('GH_AW_COMMANDS'))) ? command : '';
}
async function otherRuns(context) {
    const { rest, at } = context.home();
    const { id, workflow } = context.job.run;
    const workflow_id = external_node_path_.posix.basename(workflow.path);
    const { data } = await rest.actions.listWorkflowRuns({ ...at, workflow_id, per_page: 100 });
    return data.workflow_runs.filter((run) => run.id !== id);
}
/** The router dispatches as a bot, and names the person for whom it does. */
function actorOf({ job }) {
    const awContext = callerContext(job);
    const isRouted = job.run.actor === 'github-actions[bot]' &&
        (awContext.text('command_name') || awContext.text('trigger_label'));
    return isRouted ? awContext.text('actor') : job.run.actor;
}
function isAmongBots(actor, bots) {
    const bare = (login) => login.replace(/\[bot\]$/, '');
    return bots.map(bare).includes(bare(actor));
}
async function pre_activation_hasRole(context, username, roles) {
    const api = context.home();
    const level = await unlessMissing(api.rest.repos.getCollaboratorPermissionLevel({ ...api.at, username }));
    const held = [level?.data.permission, level?.data.role_name];
    return roles.some((role) => held.includes(role === 'maintainer' ? 'maintain' : role));
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/jobs/router.ts





/** The one workflow that listens for every centralised command, and dispatches its owner. */
async function router(context) {
    const { job, trigger } = context;
    const isLabel = job.run.event.action === 'labeled';
    const command = isLabel ? '' : (commandIn(triggeringText(job) ?? '') ?? '');
    const event = job.run.eventName === 'issue_comment' && trigger?.kind === 'pull_request'
        ? 'pull_request_comment'
        : job.run.eventName;
    const routes = (isLabel ? labelRoutes(context) : commandRoutes(context, command)).filter((route) => route.list('events').includes(event));
    if (!trigger || routes.length === 0)
        return {};
    const api = context.home();
    const pull = trigger.kind === 'pull_request' ? await api.pull(trigger.number) : undefined;
    if (pull?.state === 'closed')
        return {};
    await react(context, api, routes.map((route) => route.text('ai_reaction')).find(Boolean) ?? '');
    const status = routes.some((route) => route.flag('status_comment')) && (await postStatus(context, api));
    const awContext = JSON.stringify({
        ...contextForCallee(job, context.now()),
        command_name: command,
        ...(status && { status_comment_id: status.id, status_comment_url: status.url }),
    });
    const ref = pull ? `refs/heads/${pull.head.ref}` : job.run.ref;
    for (const route of routes) {
        const file = `${route.text('workflow')}.lock.yml`;
        try {
            await api.dispatch(file, ref, { aw_context: awContext });
        }
        catch (error) {
            if (!(0,errors/* messageOf */.bD)(error).includes('disabled'))
                throw error;
            job.log(`${file} is disabled, so it was not dispatched.`);
        }
    }
    return {};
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

;// CONCATENATED MODULE: ./src/offline/gh-aw/jobs/safe-outputs.ts








async function safeOutputs(context, processItems) {
    // One of `safe-outputs.steps` has failed before the handlers.
    if (context.job.steps.some(isStub) && !context.step('process_safe_outputs'))
        return {};
    const processed = await runHandlers(context, 'process_safe_outputs', processItems);
    const { manifest, failures, temporaryIds } = processed;
    const timestamp = new Date(context.now()).toISOString();
    const report = {
        timestamp,
        status: 'failure',
        errorCode: 'E099',
        message: `${failures.length} safe output(s) failed`,
        workflow: context.workflowName,
        run_id: String(context.job.run.id),
        failures,
    };
    context.upload('safe-outputs-items', {
        'safe-output-items.jsonl': jsonLines(manifest.map((entry) => ({ ...entry, timestamp }))),
        'temporary-id-map.json': JSON.stringify(temporaryIds, null, 2),
        ...(failures.length > 0 && { 'safe-output-errors.json': JSON.stringify(report, null, 2) }),
    });
    for (const [name, files] of Object.entries(processed.artifacts)) {
        if (name === SARIF_ARTIFACT)
            context.upload(name, files);
        else
            context.job.artifacts.upload(name, files);
    }
    const count = (name) => String(failures.filter(({ type }) => safeOutput(type).failureCount === name).length);
    return {
        ...processed.outputs,
        process_safe_outputs_processed_count: String(manifest.length),
        process_safe_outputs_temporary_id_map: JSON.stringify(temporaryIds),
        code_push_failure_count: count('code_push_failure_count'),
        create_discussion_error_count: count('create_discussion_error_count'),
    };
}
async function uploadAssets(context, processItems) {
    const { outputs, manifest } = await runHandlers(context, 'upload_assets', processItems);
    return { ...outputs, published_count: String(manifest.length) };
}
/** Processes the items that belong to this job. Any that fails fails the step. */
async function runHandlers(context, stepId, processItems) {
    const belongs = ({ type }) => (safeOutput(type).job ?? 'safe_outputs') === context.job.key;
    const processed = await withEffectFault(context, processItems, {
        items: readAgentOutput(context).items.filter(belongs),
        settings: outputSettings(context.job),
        files: { ...context.download('agent'), ...context.download(ASSETS_ARTIFACT) },
        temporaryIds: {},
    });
    for (const { type, error } of processed.failures) {
        context.setFailed(context.step(stepId), `${type}: ${error}`);
    }
    return processed;
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/index.ts













/** By the job's key. */
const JOBS = new Map(Object.entries({
    route: router,
    pre_activation: preActivation,
    activation: activation,
    agent: (context, { ingest }) => agent(context, ingest),
    detection: () => Promise.resolve({ detection_success: 'true', detection_conclusion: 'success' }),
    safe_outputs: (context, { processItems }) => safeOutputs(context, processItems),
    upload_assets: (context, { processItems }) => uploadAssets(context, processItems),
    async upload_code_scanning_sarif(context) {
        const fault = effectFaultOf(context);
        if (fault !== 'no-effects')
            await uploadSarif(context);
        if (fault === 'double-effects')
            await uploadSarif(context);
        return {};
    },
    conclusion: (context, { reportNoop }) => conclusion_conclusion(context, reportNoop),
}));
/** Simulates gh-aw's jobs in a lock. Any other job succeeds without being executed. */
async function simulateJob(job, services, { isBroken, ...hosted }) {
    const script = /gh-aw-metadata:|GH_AW_/.test(job.source) && JOBS.get(job.key);
    if ((script && ['pre_activation', 'agent'].includes(job.key)) || job.steps.some(isStub)) {
        noteCustomSteps(job);
    }
    else if (!script) {
        job.note(`The job "${job.key}" was not executed: it succeeded with no outputs.`);
    }
    if (!script)
        return { conclusion: 'success', outputs: {} };
    const context = new GhAwContext(job, services);
    // gh-aw's own scripts cannot be told to drop their limits.
    const { ingest, processItems: handlers = processBuiltIn } = context.isGuarded ? hosted : {};
    const processItems = isBroken ? withBrokenHandlers(handlers) : handlers;
    const outputs = await script(context, { ...hosted, ingest, processItems }).catch((error) => {
        context.setFailed(context.stepWith('GH_AW_SAMPLES') ?? job.steps.at(-1), (0,errors/* messageOf */.bD)(error));
        return {};
    });
    return { ...context.result, outputs };
}

;// CONCATENATED MODULE: ./src/offline/inspect.ts

const NOUNS = { Issue: 'issue', PullRequest: 'pull request', Discussion: 'discussion' };
function inspect(repositories) {
    return repositories.map(inspect_stateOf);
}
function inspect_stateOf({ world, repo, workflows, runs, caches }) {
    const { git, wiki } = repo;
    const present = workflows.all().filter(({ state }) => state !== 'deleted');
    const pages = wiki?.git.listFiles('HEAD', '').map(({ path }) => path) ?? [];
    const onRequestOnly = workflows.filesAt('HEAD').filter(isOnRequestOnly);
    return {
        name: repo.fullName,
        openItems: [...repo.items.values()]
            .filter(isOpen)
            .map(({ kind, number, title }) => `${NOUNS[kind]} #${number} ${title}`),
        branches: git.refsUnder('refs/heads/'),
        tags: git.refsUnder('refs/tags/'),
        otherRefs: git.refsUnder('').filter((ref) => !/^refs\/(heads|tags|pull)\//.test(ref)),
        releases: repo.releases.map(({ tag }) => tag),
        wikiPages: pages.filter((path) => path !== 'Home.md'),
        labels: repo.labels.map(({ name }) => name),
        milestones: repo.milestones.map(({ title }) => title),
        analyses: repo.analyses.length,
        projects: world.projects.filter(({ isDeleted }) => !isDeleted).flatMap(contentsOf),
        workflows: Object.fromEntries(present.map(({ path, state }) => [path, state])),
        onRequestOnly: onRequestOnly.map(({ path }) => path),
        unfinishedRuns: runs.filter((run) => !run.isFinished).length,
        caches: caches.map(({ key }) => key),
        writes: repo.writes,
    };
}
function isOnRequestOnly(file) {
    if (!('definition' in file))
        return false;
    const events = Object.keys(file.definition.on);
    return events.every((event) => event === 'workflow_dispatch' || event === 'workflow_call');
}
function contentsOf({ owner, number, fields, items, statusUpdates }) {
    return [
        ...fields.map(({ name }) => `field ${name}`),
        ...items.map(({ content }) => `item ${content.title}`),
        ...statusUpdates.map(({ body }) => `status update ${body ?? ''}`),
    ].map((part) => `${owner.login}/${number} ${part}`);
}

;// CONCATENATED MODULE: ./src/offline/gaps.ts
const NO_ROUTE = 'the offline GitHub has no route';
/** GitHub's own message, and then what tells it from a missing item. */
function noRoute(method, path) {
    return `Not Found (${NO_ROUTE} ${method} ${path})`;
}
/** The errors that a script gets in a rehearsal, and may not get on a runner. */
const GAPS = [
    new RegExp(`${NO_ROUTE} \\w+ [^\\s)]+`),
    /Field '\w+' doesn't exist on type '\w+'/,
    /Unknown (type|argument) "\w+"/,
    /Field "\w+" is not defined by type "\w+"/,
    /A rehearsal may reach only \S+ and not \S+|fetch failed/,
    /Cannot find (module|package) '[@a-z][^':]*'/,
    /Unable to locate executable file: \w+|spawn(Sync)? \w+ ENOENT/,
    /The process that ran \S+ could not be run \(.*\)/,
];
/** The part of an error that shows it to come from a limit of the rehearsal, if any does. */
function gapIn(error) {
    return GAPS.map((gap) => gap.exec(error)?.[0]).find(Boolean);
}

;// CONCATENATED MODULE: ./src/offline/runtime/fallback.ts









/**
 * Sends each item to gh-aw's runtime if it has a handler for the type, and otherwise to the built-
 * in one. Each side gets all its items at once, unless one needs a temporary id that the other side
 * has yet to define.
 */
function splitByType(types, real) {
    return async (context, batch) => {
        const stacked = typesWithStackedPatches(batch.items);
        for (const type of stacked) {
            context.job.note(`The built-in handler replaced gh-aw's own for ${type}, since several calls have patches for one branch.`);
        }
        const isReal = ({ type }) => types.has(type) && !safeOutput(type).builtInOnly && !stacked.has(type);
        let total = nothingProcessed(batch);
        for (let pending = batch.items; pending.length > 0;) {
            const items = nextBatch(pending, isReal);
            const next = { ...batch, items, temporaryIds: total.temporaryIds };
            const processed = await (items.some(isReal)
                ? real(context, { ...next, items: items.map((item) => resolved(context, next, item)) })
                : processBuiltIn(context, next));
            total = joined(total, processed);
            pending = pending.filter((item) => !items.includes(item));
        }
        return total;
    };
}
/** gh-aw's tool gathers a branch's commits in one file, where a replay leaves a file for each push. */
function typesWithStackedPatches(items) {
    const pushes = items.filter(({ type }) => safeOutput(type).pushesCode);
    const repeated = pushes.filter((one) => pushes.some((other) => other.branch === one.branch && other.patch_path !== one.patch_path));
    return new Set(repeated.map(({ type }) => type));
}
/**
 * A handler that needs what a rehearsal lacks shows nothing about the workflow, so the built-in one
 * takes its items. Not if some of them landed, since those would land twice.
 */
function processWithFallback(real) {
    return async (context, batch) => {
        const processed = await real(context, batch);
        const replaced = new Set();
        for (const { type, error } of processed.failures) {
            const gap = gapIn(error);
            if (!gap || processed.manifest.some((line) => line.type === type))
                continue;
            replaced.add(type);
            context.job.note(`The built-in handler replaced gh-aw's own for ${type}, which needs what a rehearsal lacks: ${gap}`);
        }
        if (replaced.size === 0)
            return processed;
        const failures = processed.failures.filter(({ type }) => !replaced.has(type));
        const again = await processBuiltIn(context, {
            ...batch,
            items: batch.items.filter(({ type }) => replaced.has(type)),
            temporaryIds: processed.temporaryIds,
        });
        return joined({ ...processed, failures }, again);
    };
}
function joined(first, second) {
    return {
        manifest: [...first.manifest, ...second.manifest],
        failures: [...first.failures, ...second.failures],
        temporaryIds: second.temporaryIds,
        outputs: { ...second.outputs, ...first.outputs },
        artifacts: { ...second.artifacts, ...first.artifacts },
    };
}
/** The same for the step that validates the agent's output, which changes nothing on GitHub. */
function ingestWithFallback(real) {
    return async (context, requests, settings) => {
        try {
            return await real(context, requests, settings);
        }
        catch (error) {
            const gap = gapIn((0,errors/* messageOf */.bD)(error));
            if (!gap)
                throw error;
            context.job.note(`The built-in validation replaced gh-aw's own, which needs what a rehearsal lacks: ${gap}`);
            return ingest(context, requests, settings);
        }
    };
}
function nextBatch(pending, isReal) {
    const sides = [pending.filter(isReal), pending.filter((item) => !isReal(item))];
    // In a cycle nothing is ready, and one side goes with its references unresolved.
    const candidates = [...sides.map((side) => readyAmong(side, pending)), ...sides];
    return candidates.find((next) => next.length > 0) ?? [];
}
/** The items of `side` that need no id from the other side, directly or through one another. */
function readyAmong(side, pending) {
    const undefinedIds = pending
        .filter((item) => !side.includes(item))
        .map((item) => temporaryIdOf(item.temporary_id));
    const ready = side.filter((item) => !referencesIn(item).some((id) => undefinedIds.includes(id)));
    return ready.length === side.length ? side : readyAmong(ready, pending);
}
/** The runtime knows only the temporary ids that it defined, so the others are resolved for it. */
function resolved(context, { settings, temporaryIds }, item) {
    const { type, temporary_id, ...args } = item;
    const from = new Fields(item).text('repo') ||
        new Fields(settings[type]).text('target_repo') ||
        context.job.run.repository;
    return { ...item, ...new Fields(substitute(args, temporaryIds, from)).values };
}
function substitute(value, ids, from) {
    if (typeof value === 'string') {
        return ids[temporaryIdOf(value) ?? '']?.number ?? resolveText(value, ids, from);
    }
    if (!(0,util_values/* isMapping */.pi)(value))
        return value;
    return (0,util_values/* mapValues */.LG)(value, (inner) => substitute(inner, ids, from));
}

// EXTERNAL MODULE: ./src/offline/runtime/folder.ts
var runtime_folder = __webpack_require__(56638);
;// CONCATENATED MODULE: ./src/offline/runtime/bundles.ts




/**
 * With `patch-format: bundle`, gh-aw's tool hands over commits. Older versions then get no patch.
 * Newer ones look for both files by the name of the branch.
 */
async function asBundle(machine, item, settings, checkout) {
    const args = new Fields(item);
    const [file, branch] = [patchFileOf(args), args.text('branch')];
    if (!file || settings.text('patch_format') !== 'bundle')
        return item;
    const patch = (0,external_node_path_.join)(machine.scratch, file);
    const bundle = patch.replace(/patch$/, 'bundle');
    const start = safeOutput(item.type).creates ? settings.text('base_branch') : branch;
    const base = `refs/remotes/origin/${start || 'HEAD'}`;
    const commands = [
        ['checkout', '--quiet', '--no-track', '-B', branch, base],
        ['am', '--quiet', patch],
        ['bundle', 'create', bundle, `${base}..refs/heads/${branch}`],
        ['checkout', '--quiet', '-'],
        ['branch', '-D', branch],
    ];
    for (const command of commands)
        await machine.git(`bundle ${file}`, command, checkout);
    return { ...item, patch_path: undefined, bundle_path: bundle };
}

// EXTERNAL MODULE: ./src/offline/runtime/protocol.ts
var protocol = __webpack_require__(96926);
;// CONCATENATED MODULE: ./src/offline/runtime/variables.ts



/** Only these reach the scripts. Another, such as a proxy, could let them reach the network. */
const FOR_SCRIPTS = /^(GH_AW_\w+|GITHUB_TOKEN|DEFAULT_BRANCH)$/;
/** Here an empty list allows no reference, and a missing one allows all. */
const MAY_BE_EMPTY = 'GH_AW_ALLOWED_GITHUB_REFS';
/** v0.62 loads these files without checking their paths, which could lead into a pull request. */
const SCRIPT_FILES = 'GH_AW_SAFE_OUTPUT_SCRIPTS';
/** The properties of the `github` context that a runner also sets as `GITHUB_*` variables. */
const GITHUB_PROPERTIES = words(`
  actor base_ref event_name graphql_url head_ref job ref ref_name repository run_attempt run_id
  run_number server_url sha workflow workflow_ref`);
/**
 * The variables that the lock sets for a step. Empty ones come from steps that were not executed.
 */
function lockVariables(context, step, scratch) {
    const given = Object.entries(step?.env ?? context.env.values)
        .filter(([name, value]) => FOR_SCRIPTS.test(name) && (value !== '' || name === MAY_BE_EMPTY))
        .filter(([name, value]) => name !== SCRIPT_FILES || !/[/\\]/.test(fields_textOf(value)))
        .map(([name, value]) => {
        const text = fields_textOf(value);
        return [
            name,
            text.startsWith(protocol/* FIXED_FOLDER */.E) ? scratch + text.slice(protocol/* FIXED_FOLDER */.E.length) : text,
        ];
    });
    return {
        // Older versions know of one command only.
        GH_AW_COMMAND: Fields.listFromJson(context.env.get('GH_AW_COMMANDS'))[0] ?? '',
        GH_AW_WORKFLOW_ID: context.workflowId,
        GH_AW_WORKFLOW_NAME: context.workflowName,
        ...Object.fromEntries(given),
    };
}
/** The variables that a runner sets for every step. */
function runnerVariables(context) {
    const fromContext = GITHUB_PROPERTIES.map((name) => [
        `GITHUB_${name.toUpperCase()}`,
        context.job.interpolate(`\${{ github.${name} }}`),
    ]);
    const date = `${Math.floor(context.now() / 1000)} +0000`;
    return {
        ...Object.fromEntries(fromContext),
        CI: 'true',
        GITHUB_ACTIONS: 'true',
        GIT_AUTHOR_DATE: date,
        GIT_COMMITTER_DATE: date,
    };
}

;// CONCATENATED MODULE: ./src/offline/runtime/machine.ts





/** Runs `work` in empty folders, as on a hosted runner, and deletes them afterwards. */
function onMachine({ folder, runners }, context, work) {
    return runners.use(async (runner) => {
        const root = (0,external_node_path_.join)(runner.folder, 'job');
        try {
            return await work(new Machine(root, folder, runner, context));
        }
        finally {
            (0,external_node_fs_.rmSync)(root, { recursive: true, force: true, maxRetries: 3 });
        }
    });
}
/** The files and the process that one job's scripts run with. */
class Machine {
    runtime;
    runner;
    context;
    /** In place of `/tmp/gh-aw`. */
    scratch;
    workspace;
    /** `RUNNER_TEMP` */
    temp;
    constructor(root, runtime, runner, context) {
        this.runtime = runtime;
        this.runner = runner;
        this.context = context;
        this.scratch = (0,external_node_path_.join)(root, 'gh-aw');
        this.workspace = (0,external_node_path_.join)(root, 'workspace');
        this.temp = (0,external_node_path_.join)(root, 'temp');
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
        const remote = new URL(`${this.context.job.run.serverUrl}/${name}.git`);
        Object.assign(remote, { username: 'x-access-token', password: token });
        await this.git(`check out ${name}`, [
            'clone',
            '--quiet',
            '--template=',
            '--',
            remote.href,
            path,
        ]);
    }
    /** `purpose` completes "Could not". */
    async git(purpose, args, folder = '.') {
        const { env } = this.runner;
        const { clock } = this.context.services.world;
        const options = { clock, cwd: (0,external_node_path_.join)(this.workspace, folder), env };
        const { exitCode, stderr } = await (0,exec/* exec */.m0)((0,external_node_path_.join)(env.PATH ?? '', 'git'), args, options);
        if (exitCode !== 0)
            throw new Error(`Could not ${purpose}: ${stderr.trim()}`);
    }
    async run({ script, step, token, env }) {
        const { context, scratch, workspace, temp } = this;
        const event = JSON.stringify(context.job.run.event);
        const { log, ...result } = await this.runner.run({
            script,
            token,
            scratch,
            directory: this.runtime.directory,
            cwd: workspace,
            now: context.now(),
            env: {
                ...lockVariables(context, step, scratch),
                ...env,
                ...runnerVariables(context),
                GITHUB_EVENT_PATH: this.write((0,external_node_path_.join)(temp, 'event.json'), event),
                GITHUB_STEP_SUMMARY: this.write((0,external_node_path_.join)(temp, 'summary.md'), ''),
                GITHUB_WORKSPACE: workspace,
                RUNNER_TEMP: temp,
                ...this.runner.env,
            },
        });
        for (const line of log.flatMap(asLogged)) {
            context.job.log(line);
            // A script that only warns leaves part of its work undone, which the test may then miss.
            const gap = result.errors.length === 0 && line.startsWith('##[') && gapIn(line);
            if (gap)
                context.job.note(`gh-aw's ${script} went on without what a rehearsal lacks: ${gap}`);
        }
        return result;
    }
}
/** A line as a runner logs it: annotations are shown, and other workflow commands are not. */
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
const resolvedId = schemas/* object */.Ikc({ repo: schemas/* string */.YjP(), number: coerce/* number */.ai() });
/** Processes a batch with gh-aw's own handlers, which must know every type in it. */
function processWith(runtime) {
    return async (context, batch) => {
        for (const { type } of batch.items)
            context.job.handledBy(type, 'runtime');
        try {
            return await onMachine(runtime, context, (machine) => batch.items.some(({ type }) => safeOutput(type).job === 'upload_assets')
                ? pushAssets(machine, batch)
                : handlers_runHandlers(machine, batch, runtime.folder));
        }
        catch (error) {
            return { ...nothingProcessed(batch), failures: failuresIn([(0,errors/* messageOf */.bD)(error)], batch) };
        }
    };
}
/** Writes `agent_output.json` as downloading the agent's artifact would, and returns its path. */
function writeAgentOutput(machine, items) {
    const local = items.map((item) => {
        const patch = patchFileOf(new Fields(item));
        return patch ? { ...item, patch_path: (0,external_node_path_.join)(machine.scratch, patch) } : item;
    });
    const json = JSON.stringify({ items: local, errors: [] });
    return machine.write((0,external_node_path_.join)(machine.scratch, 'agent_output.json'), json);
}
async function handlers_runHandlers(machine, batch, folder) {
    const { context, scratch, workspace } = machine;
    const home = context.job.run.repository;
    writeFiles(machine, scratch, batch);
    // A staged push gets no checkout, and its job may have no right to one.
    const pushes = batch.items.filter(({ type }) => safeOutput(type).pushesCode && !limitsOf(context, new Fields(batch.settings[type])).isStaged);
    const remotes = destinations(context, { ...batch, items: pushes });
    const items = pushes.length > 0 ? await withCheckouts(machine, batch, remotes) : batch.items;
    const elsewhere = [...destinations(context, batch).keys()].find((name) => name !== home);
    const ofProjects = folder.hasProjectClient ? '' : context.env.text(PROJECT_TOKEN.variable);
    const { token } = context.api(elsewhere ?? home, ofProjects);
    const gitToken = context.env.text('GITHUB_TOKEN') || ([...remotes.values()][0]?.token ?? token);
    const { outputs, errors } = await machine.run({
        script: folder.entry,
        step: context.step('process_safe_outputs'),
        token,
        env: {
            GH_AW_AGENT_OUTPUT: writeAgentOutput(machine, items),
            GH_AW_COMMENT_ID: context.job.needs.activation?.outputs.comment_id ?? '',
            GH_AW_SAFE_OUTPUTS_HANDLER_CONFIG: JSON.stringify(withOlderNames(batch.settings)),
            ...(pushes.length > 0 && { GITHUB_TOKEN: gitToken }),
        },
    });
    const lines = machine.read((0,external_node_path_.join)(scratch, 'safe-output-items.jsonl')).split('\n').filter(Boolean);
    const ids = Object.entries(Fields.fromJson(outputs.temporary_id_map).values).flatMap(([id, value]) => {
        const { data } = resolvedId.safeParse(value);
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
/** Older versions read the labels that a push requires from `labels`. */
function withOlderNames(settings) {
    const { push_to_pull_request_branch: push } = settings;
    if (!push?.required_labels)
        return settings;
    return { ...settings, push_to_pull_request_branch: { labels: push.required_labels, ...push } };
}
/** Checks out what the patches go to. Returns the items, with bundles where they ask for those. */
async function withCheckouts(machine, batch, remotes) {
    const { context } = machine;
    const home = context.job.run.repository;
    await machine.checkOut(remotes.get(home) ?? context.api(home), '.');
    for (const [name, api] of remotes) {
        if (name !== home)
            await machine.checkOut(api, name);
    }
    const items = [];
    for (const item of batch.items) {
        const [name = ''] = destinations(context, { ...batch, items: [item] }).keys();
        const [settings, folder] = [new Fields(batch.settings[item.type]), name === home ? '.' : name];
        items.push(remotes.has(name) ? await asBundle(machine, item, settings, folder) : item);
    }
    return items;
}
async function pushAssets(machine, batch) {
    const { context } = machine;
    const folder = (0,external_node_path_.join)(machine.scratch, 'safeoutputs/assets');
    const api = context.api(context.job.run.repository);
    writeFiles(machine, folder, batch);
    // Older versions look for an asset under its base name.
    for (const path of batch.items.map((item) => fields_textOf(item.path))) {
        const bytes = batch.files[stagedName(path)];
        if (bytes)
            machine.write((0,external_node_path_.join)(folder, (0,external_node_path_.basename)(path)), bytes);
    }
    await machine.checkOut(api, '.');
    const { outputs, errors } = await machine.run({
        script: runtime_folder/* SCRIPTS */.d.assets,
        step: context.step('upload_assets'),
        token: api.token,
        env: {
            GH_AW_AGENT_OUTPUT: writeAgentOutput(machine, batch.items),
            GH_AW_ASSETS_DIR: folder,
            GH_AW_ASSETS_BRANCH: context.env.text('GH_AW_ASSETS_BRANCH') ||
                new Fields(batch.settings.upload_asset).text('branch'),
        },
    });
    const manifest = batch.items.slice(0, Number(outputs.upload_count)).map(({ type }) => ({ type }));
    return { ...nothingProcessed(batch), manifest, outputs, failures: failuresIn(errors, batch) };
}
function writeFiles(machine, folder, { files }) {
    for (const [name, bytes] of Object.entries(files)) {
        machine.write((0,external_node_path_.join)(folder, (0,external_node_path_.basename)(name)), bytes);
    }
}
/** The repositories that the items go to, each with the token that the lock has for it. */
function destinations(context, { items, settings }) {
    const found = new Map();
    for (const item of items) {
        const own = new Fields(settings[item.type]);
        try {
            const name = repositoryFor(context, new Fields(item), own);
            found.set(name, context.api(name, own.text('github_token')));
        }
        catch {
            // The handler reports a repository that is not allowed.
        }
    }
    return found;
}
/** The manager lists failures by type. Any other error counts for every type in the batch. */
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





/** The built-in rules in the form of gh-aw's `validation.json`, which the stand-in compiler omits. */
function deriveValidation(types) {
    return Object.fromEntries(types.map((type) => [type, describeType(safeOutput(type))]));
}
function describeType(tool) {
    const { oneOf = [], fallbackMax } = tool;
    const shape = itemSchema(tool, (limit) => schemas/* string */.YjP().max(limit));
    if (Object.keys(shape.shape).length + oneOf.length === 0 && !fallbackMax)
        return undefined;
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
        defaultMax: Math.min(defaultMax(tool), Number.MAX_SAFE_INTEGER),
        fields: Object.fromEntries(described),
        customValidation: oneOf.length > 0 ? `requiresOneOf:${oneOf.join()}` : tool.customValidation,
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
    if (schema.has('issueNumberOrTemporaryId'))
        return { required, issueNumberOrTemporaryId: true };
    if (type === 'boolean' || type === 'object')
        return { required, type };
    if (type !== 'string')
        return { required, issueOrPRNumber: true };
    const sanitize = maxLength !== undefined;
    return { required, type, sanitize, minLength, maxLength, pattern, enum: schema.get('enum') };
}

;// CONCATENATED MODULE: ./src/offline/runtime/ingestion.ts









/** Lets gh-aw's own step "Ingest agent output" validate and sanitise what the agent asked for. */
function ingestWith(runtime) {
    return (context, requests, settings) => onMachine(runtime, context, async (machine) => {
        const write = (name, content) => machine.write((0,external_node_path_.join)(machine.temp, 'gh-aw/safeoutputs', name), content);
        const config = fileInLock(context, 'config.json', 'GH_AW_SAFE_OUTPUTS_CONFIG');
        const rules = fileInLock(context, 'validation.json', 'GH_AW_VALIDATION_JSON');
        const derived = { ...deriveValidation(Object.keys(settings)), mentions: settings.mentions };
        const step = context.step('collect_output');
        // It only looks whether there is a patch.
        for (const name of requests.map((one) => patchFileOf(new Fields(one))).filter(Boolean)) {
            machine.write((0,external_node_path_.join)(machine.scratch, name), '');
        }
        const { errors, outputs } = await machine.run({
            script: runtime_folder/* SCRIPTS */.d.ingestion,
            step,
            token: context.home(step).token,
            env: {
                GH_AW_SAFE_OUTPUTS: write('outputs.jsonl', jsonLines(requests)),
                GH_AW_SAFE_OUTPUTS_CONFIG_PATH: write('config.json', config ?? JSON.stringify(settings)),
                GH_AW_VALIDATION_CONFIG_PATH: write('validation.json', rules ?? JSON.stringify(derived)),
            },
        });
        if (errors.length > 0)
            throw new Error(errors.join(' '));
        const json = machine.read((0,external_node_path_.join)(machine.scratch, 'agent_output.json'));
        if (!json)
            throw new Error(`${runtime_folder/* SCRIPTS */.d.ingestion} wrote no agent_output.json.`);
        const output = parseAgentOutput(json);
        const items = withPatchPaths(output.items, requests);
        return { ...output, items, hasPatch: outputs.has_patch === 'true' };
    });
}
/** Later versions drop `patch_path`, by which the built-in handlers and the faults find a patch. */
function withPatchPaths(items, requests) {
    const pending = requests.filter(({ patch_path }) => patch_path !== undefined);
    return items.map((item) => {
        const index = pending.findIndex(({ type, branch }) => type === item.type && branch === item.branch);
        return index < 0 ? item : { ...item, patch_path: pending.splice(index, 1)[0]?.patch_path };
    });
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
    #timeout;
    #log;
    #child;
    /** Resolves with how the child ended. */
    #ended;
    isAlive = true;
    constructor({ host: [program = '', ...args], folder, env, timeout }) {
        this.folder = folder;
        this.env = env;
        this.#timeout = timeout;
        // Unlike a pipe, a file is complete by the time that the reply comes.
        this.#log = (0,external_node_path_.join)(folder, 'output.log');
        const output = (0,external_node_fs_.openSync)(this.#log, 'a');
        const child = (0,external_node_child_process_.spawn)(program, args, {
            cwd: folder,
            env,
            stdio: ['ignore', output, output, 'ipc'],
        });
        (0,external_node_fs_.closeSync)(output);
        this.#child = child;
        this.#ended = (0,exec/* endOf */.pJ)(child)
            .then(({ error, endedBy, exitCode }) => error
            ? `could not be run (${error.message})`
            : `ended with ${endedBy ?? `code ${String(exitCode)}`}`)
            .finally(() => (this.isAlive = false));
    }
    /** A child that crashes or hangs fails the step. */
    async run(request) {
        const waiting = new AbortController();
        const outcome = await new Promise((resolve) => {
            const limit = `did not finish within ${this.#timeout / clock/* SECOND */.Z2} s, and was stopped`;
            const timer = setTimeout(resolve, this.#timeout, limit);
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
        const lastError = log.findLast((line) => /^\w*Error\b/.test(line)) ?? log.at(-1);
        const reason = `The process that ran ${request.script} ${outcome}.`;
        return { outputs: {}, errors: [lastError ? `${reason} It said: ${lastError}` : reason], log };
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
    // A failed message means that the child has ended, which is reported instead.
}

;// CONCATENATED MODULE: ./src/offline/runtime/runners.ts





/** A pool with one runner for each job in progress. They are reused, because they start slowly. */
class Runners {
    world;
    env;
    options;
    #all = [];
    #busy = new Set();
    #gitPrograms;
    #isClosed = false;
    /** `env` only serves to find git. */
    constructor(world, env, options) {
        this.world = world;
        this.env = env;
        this.options = options;
    }
    async use(work) {
        const path = await (this.#gitPrograms ??= this.#findGitPrograms());
        if (this.#isClosed)
            throw new Error('The offline GitHub is closing.');
        const runner = this.#all.find((one) => one.isAlive && !this.#busy.has(one)) ?? this.#start(path);
        this.#busy.add(runner);
        try {
            return await work(runner);
        }
        finally {
            this.#busy.delete(runner);
        }
    }
    async close() {
        this.#isClosed = true;
        await this.world.clock.busy(() => Promise.all(this.#all.map((runner) => runner.stop())));
    }
    #start(path) {
        const { host, timeout = 2 * clock/* MINUTE */.pY } = this.options;
        const origin = this.world.urls.api;
        const folder = (0,external_node_fs_.realpathSync)((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(this.world.directory, 'runner-')));
        const gitConfigFile = (0,external_node_path_.join)(folder, 'gitconfig');
        (0,external_node_fs_.writeFileSync)(gitConfigFile, gitConfig(origin));
        const system = Object.entries(this.env).filter(([name]) => /^systemroot$/i.test(name));
        const env = {
            ...Object.fromEntries(system),
            // Only git is on the PATH. `gh`, for example, would contact github.com.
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
        const runner = new Runner({ host, folder, env, timeout });
        this.#all.push(runner);
        return runner;
    }
    async #findGitPrograms() {
        const [{ clock, directory: cwd }, env] = [this.world, this.env];
        const { exitCode, stdout, stderr } = await (0,exec/* exec */.m0)('git', ['--exec-path'], { clock, cwd, env });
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
class Runtimes {
    world;
    env;
    #pools = [];
    /** The default is under `undefined`. */
    #bySetupAction = new Map();
    constructor(world, env) {
        this.world = world;
        this.env = env;
    }
    add(setupAction, options) {
        const { directory, fallsBack } = options;
        const folder = (0,runtime_folder/* readRuntimeFolder */.n)(directory);
        const runtime = { folder, runners: new Runners(this.world, this.env, options) };
        const [ingest, processItems] = [ingestWith(runtime), processWith(runtime)];
        this.#pools.push(runtime.runners);
        this.#bySetupAction.set(setupAction, {
            ingest: fallsBack ? ingestWithFallback(ingest) : ingest,
            processItems: splitByType(folder.types, fallsBack ? processWithFallback(processItems) : processItems),
            reportNoop: folder.has(runtime_folder/* SCRIPTS */.d.noop) ? reportNoopWith(runtime) : undefined,
        });
    }
    /** Those of the runtime that the job's lock pins, if it is here, or else the default. */
    scriptsFor({ source }) {
        const actions = [...source.matchAll(/^[ -]+uses: ["']?([^\s"']+)/gm)].map(([, uses]) => uses);
        return [...actions, undefined].map((uses) => this.#bySetupAction.get(uses)).find(Boolean);
    }
    async close() {
        await Promise.all(this.#pools.map((pool) => pool.close()));
    }
}
function reportNoopWith(runtime) {
    return (context, api, items) => onMachine(runtime, context, async (machine) => {
        const { run, needs } = context.job;
        const { errors } = await machine.run({
            script: runtime_folder/* SCRIPTS */.d.noop,
            step: context.step('noop'),
            token: api.token,
            env: {
                GH_AW_AGENT_CONCLUSION: needs.agent?.result ?? '',
                GH_AW_AGENT_OUTPUT: writeAgentOutput(machine, items),
                GH_AW_NOOP_REPORT_AS_ISSUE: String(context.env.flag('GH_AW_NOOP_REPORT_AS_ISSUE')),
                GH_AW_RUN_URL: run.url,
            },
        });
        if (errors.length > 0)
            throw new Error(errors.join(' '));
    });
}

// EXTERNAL MODULE: ./node_modules/hono/dist/router/trie-router/index.js
var trie_router = __webpack_require__(60087);
// EXTERNAL MODULE: ./src/util/git-objects.ts
var git_objects = __webpack_require__(87961);
;// CONCATENATED MODULE: ./src/offline/world/git/repository.ts




/** The lease is a long message, and each renewal is a new commit. */
const LONGEST_CACHED = 2048;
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
    constructor(directory, defaultBranch, 
    /** A fork shares this one's objects. */
    parent) {
        this.directory = directory;
        this.defaultBranch = defaultBranch;
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(directory, 'refs'), { recursive: true });
        const objects = (0,external_node_path_.join)(directory, 'objects');
        if (parent)
            (0,external_node_fs_.symlinkSync)((0,external_node_path_.join)(parent.directory, 'objects'), objects, 'junction');
        else
            (0,external_node_fs_.mkdirSync)(objects, { recursive: true });
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(directory, 'HEAD'), `ref: refs/heads/${defaultBranch}\n`);
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(directory, 'config'), CONFIG);
        this.objects = parent?.objects ?? new git_objects/* ObjectStore */.LI(objects);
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
        if (commit.message.length <= LONGEST_CACHED)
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

;// CONCATENATED MODULE: ./src/offline/world/wikis.ts





const DEFAULT_BRANCH = 'master';
/** A wiki is a git repository with its repository's name and permissions. Each has a home page. */
function wikiOf(world, repo) {
    if (!repo.wiki) {
        const directory = repo.git.directory.replace(/\.git$/, '.wiki.git');
        const git = new GitRepository(directory, DEFAULT_BRANCH);
        repo.wiki = Object.assign(new RepositoryContents(), repo, {
            git,
            defaultBranch: DEFAULT_BRANCH,
        });
        seedFiles(world, repo.wiki, { 'Home.md': `Welcome to the wiki of ${repo.name}.\n` });
    }
    return repo.wiki;
}
/** Moves a ref of `access.repo`'s wiki. Only a page that is created or edited raises `gollum`. */
function updateWikiRef(access, ref, sha) {
    const { world, repo } = access;
    const { git } = wikiOf(world, repo);
    const previous = git.refs.get(ref);
    if (sha)
        git.refs.set(ref, sha);
    else
        git.refs.delete(ref);
    if (!sha || !previous || ref !== `refs/heads/${DEFAULT_BRANCH}`)
        return;
    const pages = changesBetween(git, previous, sha).flatMap(({ path, before, after }) => {
        const name = /([^/]+)\.md$/.exec(path)?.[1];
        if (!name || !after)
            return [];
        return {
            page_name: name,
            title: name.replaceAll('-', ' '),
            summary: null,
            action: before ? 'edited' : 'created',
            sha,
            html_url: `${repo.htmlUrl}/wiki/${name}`,
        };
    });
    if (pages.length > 0)
        emit(access, 'gollum', { pages });
}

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
    const credential = candidates.map((token) => c.get('world').tokens.find(token)).find(Boolean);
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
    const repo = c.get('world').findRepository(fullName);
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
const meter = async (c, next) => {
    const { limits } = c.get('world');
    const credential = c.get('credential');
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
            limits.countCreation(credential);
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
/** ETags change with the token, as GitHub's do. */
const conditional = async (c, next) => {
    await next();
    if (!isRead(c) || c.res.status !== 200)
        return;
    const { headers } = c.res;
    const body = await bodyOf(c);
    const hash = (0,external_node_crypto_.createHash)('sha256').update(c.get('credential')?.token ?? '');
    const tag = `"${hash.update(body).digest('hex')}"`;
    headers.set('etag', `W/${tag}`);
    if (!c.req.header('if-none-match')?.includes(tag))
        return;
    headers.delete('content-type');
    replaceResponse(c, new Response(null, { status: 304, headers }));
};
function observe(onExchange) {
    return async (c, next) => {
        await next();
        const { pathname, search } = new URL(c.req.url);
        const contentType = c.res.headers.get('content-type') ?? '';
        const text = new TextDecoder().decode(await bodyOf(c));
        onExchange({
            caller: c.get('credential')?.caller ?? 'anonymous',
            method: c.req.method,
            path: pathname + search,
            requestBody: c.get('body'),
            status: c.res.status,
            contentType,
            responseBody: text === '' ? undefined : /[/+]json/.test(contentType) ? JSON.parse(text) : text,
        });
    };
}
function resourceOf(path) {
    if (path === '/graphql')
        return 'graphql';
    return path.startsWith('/search/') ? 'search' : 'core';
}
function exhausted(c, resource) {
    const message = `API rate limit exceeded for user ID ${c.get('credential')?.user.id ?? 0}.`;
    if (resource === 'graphql')
        return c.json({ errors: [{ type: 'RATE_LIMITED', message }] });
    throw new ApiError(403, message);
}

;// CONCATENATED MODULE: ./src/offline/server/git/packets.ts

/** Git's pkt-line framing: four hex digits of length, themselves included, then the data. */
const HEADER = 4;
/** In place of a length, it separates a command from its arguments. */
const DELIMITER = 1;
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
        if (length === DELIMITER) {
            start += HEADER;
            continue;
        }
        if (!(length > HEADER))
            throw new ApiError(400, 'The request is not in the git protocol.');
        lines.push(input.toString('utf8', start + HEADER, start + length).replace(/\n$/, ''));
        start += length;
    }
}

;// CONCATENATED MODULE: ./src/offline/server/git/list-refs.ts

/** The first reply in version 2 of the protocol, which holds no refs. */
const CAPABILITIES = replyOf(['version 2', 'ls-refs', 'fetch=shallow filter']);
/** Answers the `ls-refs` command without starting git. Gives nothing for any other command. */
function listRefs({ git, defaultBranch }, request) {
    const { lines } = readPackets(request);
    if (!lines.includes('command=ls-refs'))
        return undefined;
    const prefixes = lines.flatMap((line) => /^ref-prefix (.*)/.exec(line)?.[1] ?? []);
    const head = `refs/heads/${defaultBranch}`;
    const wanted = ['HEAD', ...[...git.refs.keys()].sort()].filter((ref) => prefixes.length === 0 || prefixes.some((prefix) => ref.startsWith(prefix)));
    return replyOf(wanted.flatMap((ref) => {
        const sha = git.refs.get(ref === 'HEAD' ? head : ref);
        if (sha === undefined)
            return [];
        const fields = [sha, ref];
        if (ref === 'HEAD' && lines.includes('symrefs'))
            fields.push(`symref-target:${head}`);
        const commit = git.resolve(sha) ?? sha;
        if (commit !== sha && lines.includes('peel'))
            fields.push(`peeled:${commit}`);
        return fields.join(' ');
    }));
}
function replyOf(lines) {
    return Buffer.concat([...lines.map((line) => packet(`${line}\n`)), FLUSH]);
}

;// CONCATENATED MODULE: ./src/offline/server/git/pack.ts


const TYPES = [undefined, 'commit', 'tree', 'blob'];
const HEADER_BYTES = 12;
const CHECKSUM_BYTES = 20;
/**
 * Reads a pack's objects, which saves most pushes a child process. Returns nothing if the pack is
 * damaged or holds a delta or a tag, which git then unpacks.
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





const receive_pack_CAPABILITIES = 'report-status delete-refs side-band-64k quiet atomic ofs-delta';
/** A pack's header and checksum, with no object between. */
const EMPTY_PACK_BYTES = 32;
function advertiseForPush(git) {
    const refs = [...git.refs].filter(([ref]) => !ref.startsWith('refs/pull/'));
    const [first = `${NO_SHA} capabilities^{}`, ...others] = refs.map(([ref, sha]) => `${sha} ${ref}`);
    const lines = [`${first}\0${receive_pack_CAPABILITIES}`, ...others];
    return Buffer.concat([...lines.map((line) => packet(`${line}\n`)), FLUSH]);
}
/**
 * Handles a push. Git only unpacks objects: refs are updated here, by the same rules as in REST.
 */
async function receivePack(access, request, env, update) {
    const { lines, rest: pack } = readPackets(request);
    const commands = lines.flatMap(parseCommand);
    // Before a large push, git sends an empty one to try its credentials.
    if (commands.length === 0)
        return Buffer.alloc(0);
    access.repo.writes++;
    const asked = lines.flatMap((line) => line.split('\0')[1]?.split(' ') ?? []);
    const plain = pack.length > EMPTY_PACK_BYTES ? plainObjectsOf(pack) : [];
    for (const { type, content } of plain ?? [])
        access.repo.git.objects.write(type, content);
    const unpacked = plain
        ? undefined
        : await runGit(access.repo.git, {
            clock: access.world.clock,
            env,
            args: ['unpack-objects', '-q'],
            input: pack,
        });
    const failsAtomically = asked.includes('atomic') && commands.some((command) => rejectionOf(access, command));
    const results = commands.map((command) => {
        const rejection = unpacked?.failure
            ? 'unpacker error'
            : (rejectionOf(access, command) ??
                (failsAtomically ? 'atomic transaction failed' : undefined));
        if (rejection)
            return `ng ${command.ref} ${rejection}`;
        update(command.ref, command.to);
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
function rejectionOf(access, { ref, from, to }) {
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
    async function uploadPack(c, access, input) {
        access.repo.git.saveRefs();
        const { output, failure } = await runGit(access.repo.git, {
            clock: access.world.clock,
            env: options.env,
            args: ['upload-pack', '--stateless-rpc', ...(input ? [] : ['--advertise-refs']), '.'],
            variables: { GIT_PROTOCOL: c.req.header('git-protocol') ?? '' },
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
        const advertise = (data) => gitReply(c, `${service}-advertisement`, Buffer.concat([packet(`# service=${service}\n`), FLUSH, data]));
        if (service === PUSH)
            return advertise(advertiseForPush(access.repo.git));
        return advertise(isVersion2(c) ? CAPABILITIES : await uploadPack(c, access));
    })
        .post(`/:owner/:repo/${FETCH}`, async (c) => {
        const access = gitAccess(c, 'read');
        const request = await bytesOf(c);
        const refs = isVersion2(c) ? listRefs(access.repo, request) : undefined;
        return gitReply(c, `${FETCH}-result`, refs ?? (await uploadPack(c, access, request)));
    })
        .post(`/:owner/:repo/${PUSH}`, async (c) => {
        const access = gitAccess(c, 'write');
        const { repo } = access;
        const request = await bytesOf(c);
        const before = repo.git.resolve('HEAD');
        const { wikiOwner } = access;
        const report = await receivePack(access, request, options.env, (ref, sha) => wikiOwner
            ? updateWikiRef({ ...access, repo: wikiOwner }, ref, sha)
            : updateRef(access, ref, sha));
        if (!wikiOwner && repo.git.resolve('HEAD') !== before) {
            await options.afterDefaultBranchPush(repo);
        }
        return gitReply(c, `${PUSH}-result`, report);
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
function isVersion2(c) {
    return c.req.header('git-protocol') === 'version=2';
}
/** For a wiki, `repo` is the wiki and `wikiOwner` is its repository. */
function gitAccess(c, level) {
    const { world } = c.var;
    const [, name = '', wiki] = /^(.*?)(\.wiki)?(\.git)?$/s.exec(param(c, 'repo')) ?? [];
    const repo = world.findRepository(`${param(c, 'owner')}/${name}`);
    const credential = authenticate(c);
    if (!credential && (level === 'write' || repo?.isPrivate !== false)) {
        throw new ApiError(401, 'Authentication required.');
    }
    const by = credential ?? world.tokens.anonymous;
    if (!repo)
        notFound('Repository not found.');
    if (isAllowed({ world, repo, by }, 'contents', level)) {
        if (!wiki)
            return { world, repo, by };
        if (level === 'write')
            repo.writes++;
        return { world, repo: wikiOf(world, repo), by, wikiOwner: repo };
    }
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
function gitReply(c, type, data) {
    return reply(c, data, {
        'content-type': `application/x-${type}`,
        'cache-control': 'no-cache',
    });
}

// EXTERNAL MODULE: ./node_modules/graphql/index.js
var graphql = __webpack_require__(17645);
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
    if (index)
        return Number(index);
    throw refusal('INVALID_CURSOR_ARGUMENTS', `\`${cursor}\` does not appear to be a valid cursor.`);
}
function refusal(type, message) {
    return new graphql/* GraphQLError */.eOn(message, { extensions: { type } });
}

;// CONCATENATED MODULE: ./src/offline/world/comments.ts








/** Only collaborators can post on a locked item, and a GITHUB_TOKEN is not one. */
function isLockedOut({ repo, by }, item) {
    return item.lock !== undefined && !hasRole(repo, by.user, 'write');
}
function commentOnIssue(access, issue, body) {
    if (isLockedOut(access, issue)) {
        throw new ApiError(403, 'Unable to create comment because issue is locked.');
    }
    checkComment('IssueComment', body);
    const comment = access.world.ids.create('IssueComment', { ...newPost(access, body), issue });
    issue.comments.push(comment);
    emitCommentChange(access, comment, 'created');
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
    const fields = { ...newPost(access, body), discussion, replyTo };
    const comment = access.world.ids.create('DiscussionComment', fields);
    discussion.comments.push(comment);
    emitCommentChange(access, comment, 'created');
    return comment;
}
function editComment(access, comment, body) {
    checkComment(comment.kind, body);
    const changes = { body: { from: comment.body } };
    comment.body = body;
    comment.updatedAt = access.world.clock.now();
    emitCommentChange(access, comment, 'edited', { changes });
}
function deleteComment(access, comment) {
    const comments = itemOf(comment).comments;
    comments.splice(comments.indexOf(comment), 1);
    access.world.ids.forget(comment);
    emitCommentChange(access, comment, 'deleted');
}
function emitCommentChange(access, comment, action, details = {}) {
    const payload = { action, ...details };
    itemOf(comment).updatedAt = access.world.clock.now();
    if (comment.kind === 'IssueComment') {
        const issue = issueJson(comment.issue);
        emit(access, 'issue_comment', { ...payload, issue, comment: commentJson(comment) });
    }
    else if (comment.kind === 'DiscussionComment') {
        emit(access, 'discussion_comment', {
            ...payload,
            discussion: discussionJson(comment.discussion),
            comment: discussionCommentJson(comment),
        });
    }
    else if (comment.kind === 'PullRequestReview') {
        if (comment.state === 'PENDING')
            return;
        // Webhooks spell the state in lower case, and REST in upper case.
        const review = { ...reviewJson(comment), state: comment.state.toLowerCase() };
        emitForPull(access, comment.pull, 'pull_request_review', { ...payload, review });
    }
    else if (comment.review.state !== 'PENDING') {
        emitForPull(access, comment.thread.pull, 'pull_request_review_comment', {
            ...payload,
            comment: reviewCommentJson(comment),
        });
    }
}
/** Reacting twice in the same way changes nothing. */
function comments_react({ world, by }, subject, content) {
    const old = subject.reactions.find((one) => one.user === by.user && one.content === content);
    if (old)
        return { reaction: old, isNew: false };
    const fields = { user: by.user, content, createdAt: world.clock.now() };
    const reaction = world.ids.create('Reaction', fields);
    subject.reactions.push(reaction);
    return { reaction, isNew: true };
}
function checkComment(resource, body) {
    if (body.trim() === '') {
        invalid({ resource, code: 'unprocessable', field: 'data', message: 'Body cannot be blank' });
    }
    checkText(resource, { body });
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
    const holder = 'repo' in node ? node.repo : node;
    return holder.kind !== 'Repository' || canSee(holder, by) ? node : unresolved(id);
}
/** The one with this id among some of a repository's or a project's parts. */
function partOf(parts, id) {
    return parts.find(({ nodeId }) => nodeId === id) ?? unresolved(id);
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
function permissionFor(node) {
    if (node.kind === 'Repository')
        return 'administration';
    if (node.kind === 'Label')
        return 'issues';
    if (node.kind === 'PullRequestReviewThread')
        return 'pull-requests';
    return PERMISSION_FOR[itemOf(node).kind];
}
/**
 * Defines mutations that change one node, whose id is the first field of `input`. The first field
 * of `payload` is that node, unless `change` returns it among the other fields.
 */
function mutationOn(payload, ...kinds) {
    const nameOf = (field) => field.slice(0, field.indexOf(':'));
    return (input, change) => ({
        input,
        payload,
        run(given, caller) {
            const node = nodeOf(caller, given[nameOf(input)] ?? '', ...kinds);
            const access = writeTo(caller, 'repo' in node ? node.repo : node, permissionFor(node));
            return { [nameOf(payload)]: node, ...(0,util_values/* mappingOf */.GS)(change(access, node, given)) };
        },
    });
}

;// CONCATENATED MODULE: ./src/offline/server/graphql/discussion-mutations.ts





const DISCUSSION_TYPES = 'enum DiscussionCloseReason { RESOLVED OUTDATED DUPLICATE }';
const discussion_mutations_onDiscussion = mutationOn('discussion: Discussion', 'Discussion');
const onComment = mutationOn('comment: DiscussionComment', 'DiscussionComment');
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
            const category = partOf(repo.categories, input.categoryId);
            if (input.body.trim() === '')
                unprocessable("Body can't be blank");
            const fields = { ...newItem(access, 'Discussion', input), category, comments: [] };
            const discussion = caller.world.ids.create('Discussion', fields);
            repo.items.set(discussion.number, discussion);
            emitChange(access, discussion, 'created');
            return { discussion };
        },
    },
    updateDiscussion: discussion_mutations_onDiscussion('discussionId: ID! title: String body: String categoryId: ID', (access, discussion, { title, body, categoryId }) => {
        const category = partOf(access.repo.categories, categoryId ?? discussion.category.nodeId);
        editItem(access, discussion, { title: title ?? undefined, body: body ?? undefined });
        if (category === discussion.category)
            return;
        discussion.category = category;
        emitChange(access, discussion, 'category_changed');
    }),
    closeDiscussion: discussion_mutations_onDiscussion('discussionId: ID! reason: DiscussionCloseReason', (access, discussion, { reason }) => closeItem(access, discussion, reason?.toLowerCase() ?? 'resolved')),
    addDiscussionComment: {
        input: 'discussionId: ID! body: String! replyToId: ID',
        payload: 'comment: DiscussionComment',
        createsContent: true,
        run({ discussionId, body, replyToId }, caller) {
            const discussion = nodeOf(caller, discussionId, 'Discussion');
            const access = writeTo(caller, discussion.repo, 'discussions', levelToPost(caller.by));
            const replyTo = replyToId ? nodeOf(caller, replyToId, 'DiscussionComment') : undefined;
            return { comment: comments_commentOnDiscussion(access, discussion, body, replyTo) };
        },
    },
    updateDiscussionComment: onComment('commentId: ID! body: String!', (access, comment, { body }) => editComment(access, comment, body)),
};

;// CONCATENATED MODULE: ./src/offline/world/issues.ts





const MOST_ASSIGNEES = 10;
/** The `opened` event already shows the labels and assignees, whose own events follow it. */
function issues_createIssue(access, draft) {
    const issue = access.world.ids.create('Issue', {
        ...newItem(access, 'Issue', draft),
        labels: [...new Set(draft.labels)],
        assignees: [...new Set(draft.assignees)],
        type: draft.type,
        fieldValues: draft.fieldValues ?? new Map(),
        comments: [],
        subIssues: [],
        blockedBy: [],
        blocking: [],
    });
    access.repo.items.set(issue.number, issue);
    emitChange(access, issue, 'opened');
    emitListChanges(access, issue, [], [...issue.labels, ...issue.assignees]);
    setMilestone(access, issue, draft.milestone);
    return issue;
}
function deleteIssue(access, issue) {
    for (const linked of [issue, ...issue.subIssues])
        unlinkSubIssue(linked);
    access.repo.items.delete(issue.number);
    access.repo.deletedIssues.add(issue.number);
    access.world.ids.forget(issue, ...issue.comments);
    emitChange(access, issue, 'deleted');
}
function setMilestone(access, item, wanted) {
    const milestone = wanted ?? item.milestone;
    if (!milestone || wanted === item.milestone)
        return;
    item.milestone = wanted;
    const action = wanted ? 'milestoned' : 'demilestoned';
    emitChange(access, item, action, { milestone: milestoneJson(milestone) });
}
function setType(access, issue, wanted) {
    const type = wanted ?? issue.type;
    if (!type || wanted === issue.type)
        return;
    issue.type = wanted;
    emitChange(access, issue, wanted ? 'typed' : 'untyped', { type: issueTypeJson(type) });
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
    emitListChanges(access, item, before, item.assignees);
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
    const label = world.ids.create('Label', { repo, name, color, description, isDefault: false });
    repo.labels.push(label);
    emit(access, 'label', { action: 'created', label: labelJson(label) });
    return label;
}
function editLabel(access, label, fields) {
    const { name = label.name, color = label.color, description = label.description } = fields;
    checkLabel(access.repo, { name, color }, label);
    Object.assign(label, { name, color, description });
    emit(access, 'label', { action: 'edited', label: labelJson(label) });
}
function deleteLabel(access, label) {
    const { world, repo } = access;
    for (const holder of [repo, ...repo.items.values()]) {
        holder.labels = holder.labels.filter((other) => other !== label);
    }
    world.ids.forget(label);
    emit(access, 'label', { action: 'deleted', label: labelJson(label) });
}
/** REST creates a label that it is asked to use and does not know. */
function labelsNamed(access, names) {
    return names.map((name) => findLabel(access.repo, name) ?? createLabel(access, { name }));
}
function setLabels(access, item, wanted) {
    const before = item.labels;
    item.labels = [...new Set(wanted)];
    emitListChanges(access, item, before, item.labels);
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

;// CONCATENATED MODULE: ./src/offline/world/projects.ts


const projects_STATUSES = ['Todo', 'In Progress', 'Done'];
/** A GITHUB_TOKEN has no permission for projects, and a classic token needs their scope. */
function authorizeProjects({ accounts }, by) {
    if (by.user === accounts.admin && (by.scopes?.includes('project') ?? true))
        return;
    const holder = by.grant ? 'integration' : 'personal access token';
    throw new ApiError(403, `Resource not accessible by ${holder}`);
}
function projectsOf(world, owner) {
    return world.projects.filter((project) => project.owner === owner && !project.isDeleted);
}
function createProject(world, owner, title, given) {
    const taken = world.projects.filter((one) => one.owner === owner).map(({ number }) => number);
    const project = world.ids.create('ProjectV2', {
        owner,
        number: given ?? Math.max(0, ...taken) + 1,
        title,
        createdAt: world.clock.now(),
        fields: [],
        items: [],
        statusUpdates: [],
    });
    addField(world, project, 'Title', 'TITLE');
    addField(world, project, 'Status', 'SINGLE_SELECT', projects_STATUSES);
    world.projects.push(project);
    return project;
}
function addField({ ids }, project, name, dataType, options = []) {
    if (project.fields.some((field) => sameName(field.name, name))) {
        unprocessable('Name has already been taken');
    }
    const kind = dataType === 'SINGLE_SELECT' ? 'ProjectV2SingleSelectField' : 'ProjectV2Field';
    const field = ids.create(kind, {
        name,
        dataType,
        options: options.map((option) => ({ id: ids.next().toString(16), name: option })),
    });
    project.fields.push(field);
    return field;
}
/** Adding an issue or a pull request twice gives the item that it has. */
function addItem({ ids, clock }, project, content) {
    const known = project.items.find((item) => item.content === content);
    if (known)
        return known;
    const fields = { project, content, createdAt: clock.now(), values: new Map() };
    const item = ids.create('ProjectV2Item', fields);
    project.items.push(item);
    return item;
}

;// CONCATENATED MODULE: ./src/offline/world/reviews.ts




const STATES = {
    APPROVE: 'APPROVED',
    REQUEST_CHANGES: 'CHANGES_REQUESTED',
    COMMENT: 'COMMENTED',
};
/** Without an `event`, the review stays pending. */
function createReview(access, pull, { body, drafts, event }) {
    if (isLockedOut(access, pull))
        refuseReview('lock prevents review');
    if (pull.reviews.some(({ state, author }) => state === 'PENDING' && author === access.by.user)) {
        refuseReview('User can only have one pending review per pull request');
    }
    checkText('PullRequestReview', { body });
    for (const draft of drafts)
        checkComment('PullRequestReviewComment', draft.body);
    if (event)
        checkEvent(access, pull, event, body !== '' || drafts.length > 0);
    const review = access.world.ids.create('PullRequestReview', {
        ...newPost(access, body),
        pull,
        state: 'PENDING',
        commitSha: pull.head.sha,
    });
    pull.reviews.push(review);
    for (const draft of drafts)
        reviews_addComment(access, review, draft);
    if (event)
        submitReview(access, review, event);
    return review;
}
function submitReview(access, review, event) {
    const { pull } = review;
    review.state = STATES[event];
    review.submittedAt = access.world.clock.now();
    pull.requestedReviewers = pull.requestedReviewers.filter((user) => user !== review.author);
    emitCommentChange(access, review, 'submitted');
    for (const comment of commentsOf(review))
        emitCommentChange(access, comment, 'created');
}
function dismissReview(access, review) {
    const state = review.state.toLowerCase();
    if (review.state !== 'APPROVED' && review.state !== 'CHANGES_REQUESTED') {
        refuseReview(`Can not dismiss a ${state} pull request review`);
    }
    review.state = 'DISMISSED';
    emitCommentChange(access, review, 'dismissed');
}
function commentsOf(review) {
    return review.pull.threads
        .flatMap(({ comments }) => comments)
        .filter((one) => one.review === review);
}
/** Only its author can see a pending review and its comments. */
function isVisibleTo(user, review) {
    return review.state !== 'PENDING' || review.author === user;
}
function reviews_addComment(access, review, draft) {
    const { ids } = access.world;
    const { repo, pull } = review;
    const thread = 'thread' in draft
        ? draft.thread
        : ids.create('PullRequestReviewThread', { repo, pull, comments: [], ...draft.anchor });
    if (!pull.threads.includes(thread))
        pull.threads.push(thread);
    const fields = { ...newPost(access, draft.body), thread, review };
    thread.comments.push(ids.create('PullRequestReviewComment', fields));
}
function checkEvent({ repo, by }, pull, event, hasText) {
    if (event !== 'COMMENT' && pull.author === by.user) {
        const action = event === 'APPROVE' ? 'approve' : 'request changes on';
        refuseReview(`Review Can not ${action} your own pull request`);
    }
    if (event === 'APPROVE' && by.grant && !repo.actionsMayCreatePullRequests) {
        refuseReview('GitHub Actions is not permitted to approve pull requests.');
    }
    if (event !== 'APPROVE' && !hasText)
        refuseReview('Review body cannot be blank');
}
function refuseReview(reason) {
    throw new ApiError(422, 'Unprocessable Entity', { errors: [reason] });
}
function reviews_requestReviews(access, pull, logins, slugs) {
    const { world, repo } = access;
    const refuse = () => unprocessable(`Reviews may only be requested from collaborators. One or more of the users or teams you specified is not a collaborator of the ${repo.fullName} repository.`);
    const teams = slugs.map((slug) => repo.owner.teams.find((team) => team.slug === slug) ?? refuse());
    const users = logins.map((login) => world.accounts.findUser(login) ?? refuse());
    if (users.includes(pull.author)) {
        unprocessable('Review cannot be requested from pull request author.');
    }
    const mayReview = (user) => repo.collaborators.has(user) || user === world.accounts.copilotReviewer;
    if (!users.every(mayReview))
        refuse();
    pull.requestedTeams = [...new Set([...pull.requestedTeams, ...teams])];
    for (const user of users) {
        if (pull.requestedReviewers.includes(user))
            continue;
        pull.requestedReviewers.push(user);
        emitChange(access, pull, 'review_requested', { requested_reviewer: userJson(user) });
    }
}

;// CONCATENATED MODULE: ./src/offline/server/graphql/item-fields.ts






const FIELD_TYPES = {
    text: 'IssueFieldText',
    number: 'IssueFieldNumber',
    date: 'IssueFieldDate',
    single_select: 'IssueFieldSingleSelect',
};
function fieldTypeName(field) {
    return FIELD_TYPES[field.dataType];
}
function stateName(item) {
    if (item.kind === 'PullRequest' && item.mergedBy)
        return 'MERGED';
    return isOpen(item) ? 'OPEN' : 'CLOSED';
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
const itemFields = {
    Node: {
        id: ({ nodeId }) => nodeId,
        databaseId: ({ id }) => id,
        fullDatabaseId: ({ id }) => String(id),
    },
    Comment: {
        url: linkTo,
        repository: ({ repo }) => repo,
        authorAssociation: ({ repo, author }) => associationOf(repo, author),
        reactions: ({ reactions }, { content }) => reactions.filter((reaction) => !content || reaction.content === REACTIONS[content]),
        reactionGroups: ({ reactions }) => Object.entries(REACTIONS).map(([name, wanted]) => ({
            content: name,
            users: reactions.filter(({ content }) => content === wanted).map(({ user }) => user),
        })),
        includesCreatedEdit: () => false,
        viewerDidAuthor: ({ author }, _, { by }) => author === by.user,
    },
    Closable: {
        state: stateName,
        stateReason: ({ stateReason }) => stateReason?.toUpperCase(),
        closed: (one) => !isOpen(one),
        locked: ({ lock }) => lock !== undefined,
    },
    Assignable: {
        assignedActors: ({ assignees }) => assignees,
        projectItems(content, _, { world, by }) {
            authorizeProjects(world, by);
            return world.projects.flatMap(({ items }) => items.filter((one) => one.content === content));
        },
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
        mergedAt: ({ mergedBy, closedAt }) => mergedBy && closedAt,
        mergeable: ({ mergedBy, mergeSha }) => mergedBy ? 'UNKNOWN' : mergeSha ? 'MERGEABLE' : 'CONFLICTING',
        headRefName: ({ head }) => head.ref,
        headRefOid: ({ head }) => head.sha,
        baseRefName: ({ base }) => base.ref,
        baseRefOid: ({ base }) => base.sha,
        headRepository: ({ repo, head }) => head.fork ?? repo,
        headRepositoryOwner: ({ repo, head }) => (head.fork ?? repo).owner,
        isCrossRepository: ({ head }) => head.fork !== undefined,
        reviewDecision({ reviews }) {
            const verdicts = reviews.filter(({ state }) => state !== 'PENDING' && state !== 'COMMENTED');
            const latest = [...new Map(verdicts.map(({ author, state }) => [author, state])).values()];
            return ['CHANGES_REQUESTED', 'APPROVED'].find((state) => latest.includes(state));
        },
        reviews: ({ reviews }, _, { by }) => reviews.filter((review) => isVisibleTo(by.user, review)),
        reviewRequests: (pull) => [...pull.requestedReviewers, ...pull.requestedTeams],
        reviewThreads: ({ threads }, _, { by }) => threads.filter(({ comments }) => comments.some(({ review }) => isVisibleTo(by.user, review))),
    },
    PullRequestReview: {
        pullRequest: ({ pull }) => pull,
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
        content: ({ content }) => Object.entries(REACTIONS).find(([, name]) => name === content)?.[0],
    },
};

;// CONCATENATED MODULE: ./src/offline/server/graphql/issue-mutations.ts








/** GitHub holds a change with `suggest` for a person to accept, so it is not applied. */
const INTENT = 'rationale: String confidence: IssueEventConfidenceLevel suggest: Boolean';
const ISSUE_TYPES = `
  enum IssueEventConfidenceLevel { LOW MEDIUM HIGH }
  input IssueTypeUpdateInput { issueTypeId: ID ${INTENT} }
  input LabelUpdateInput { labelId: ID! ${INTENT} }
  enum IssueClosedStateReason { COMPLETED NOT_PLANNED DUPLICATE }
  input IssueFieldCreateOrUpdateInput {
    fieldId: ID! textValue: String dateValue: String numberValue: Float singleSelectOptionId: ID delete: Boolean
    ${INTENT}
  }`;
const issue_mutations_onIssue = mutationOn('issue: Issue', 'Issue');
const onParent = mutationOn('issue: Issue subIssue: Issue', 'Issue');
const issueMutations = {
    updateIssue: issue_mutations_onIssue(`id: ID! title: String body: String state: IssueState labels: [LabelUpdateInput!]
     issueTypeId: ID issueType: IssueTypeUpdateInput`, (access, issue, update) => {
        const { title, body, state, issueType, labels } = update;
        const { issueTypeId } = issueType ?? update;
        const type = issueTypeId ? partOf(access.repo.owner.issueTypes, issueTypeId) : undefined;
        editItem(access, issue, { title: title ?? undefined, body: body ?? undefined });
        if (issueTypeId !== undefined && !issueType?.suggest)
            setType(access, issue, type);
        if (labels)
            updateLabels(access, issue, labels);
        if (state === 'CLOSED')
            closeItem(access, issue, 'completed');
        if (state === 'OPEN')
            reopenItem(access, issue);
    }),
    closeIssue: issue_mutations_onIssue('issueId: ID! stateReason: IssueClosedStateReason', (access, issue, { stateReason }) => closeItem(access, issue, stateReason?.toLowerCase() ?? 'completed')),
    deleteIssue: mutationOn('repository: Repository', 'Issue')('issueId: ID!', (access, issue) => {
        authorize(access, 'administration', 'write');
        deleteIssue(access, issue);
        return { repository: access.repo };
    }),
    addSubIssue: onParent('issueId: ID! subIssueId: ID replaceParent: Boolean', (access, issue, { subIssueId, replaceParent }) => {
        const subIssue = nodeOf(access, subIssueId ?? '', 'Issue');
        linkSubIssue(issue, subIssue, replaceParent ?? false);
        return { subIssue };
    }),
    removeSubIssue: onParent('issueId: ID! subIssueId: ID!', (access, issue, input) => {
        const subIssue = nodeOf(access, input.subIssueId ?? '', 'Issue');
        if (subIssue.parent !== issue)
            unprocessable('The issue is not a sub-issue of this one');
        unlinkSubIssue(subIssue);
        return { subIssue };
    }),
    setIssueFieldValue: mutationOn('issue: Issue issueFieldValues: [IssueFieldValue!]', 'Issue')('issueId: ID! issueFields: [IssueFieldCreateOrUpdateInput!]!', ({ world, repo }, issue, { issueFields }) => {
        const values = new Map(issue.fieldValues);
        for (const given of issueFields) {
            const field = partOf(repo.owner.issueFields, given.fieldId);
            if (given.suggest)
                continue;
            if (given.delete)
                values.delete(field);
            else
                values.set(field, checkFieldValue(field, issue_mutations_valueFor(field, given)));
        }
        issue.fieldValues = values;
        issue.updatedAt = world.clock.now();
        return { issueFieldValues: fieldValuesOf(issue) };
    }),
};
function updateLabels(access, issue, given) {
    const applied = given.flatMap(({ labelId, suggest }) => {
        const label = partOf(access.repo.labels, labelId);
        return suggest && !issue.labels.includes(label) ? [] : label;
    });
    setLabels(access, issue, applied);
}
function issue_mutations_valueFor(field, given) {
    const values = {
        text: given.textValue,
        date: given.dateValue,
        number: given.numberValue,
        single_select: field.options.find(({ nodeId }) => nodeId === given.singleSelectOptionId)?.name,
    };
    const { name, dataType } = field;
    return values[dataType] ?? unprocessable(`The field ${name} needs a ${dataType} value`);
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
const onLabelable = mutationOn('labelable: Labelable', ...ITEMS);
const onAssignable = mutationOn('assignable: Assignable', 'Issue', 'PullRequest');
const onLocked = mutationOn('lockedRecord: Lockable', ...ITEMS);
const onUnlocked = mutationOn('unlockedRecord: Lockable', ...ITEMS);
const onReactable = mutationOn('subject: Reactable reaction: Reaction', ...ITEMS, ...COMMENTS);
const onMinimized = mutationOn('minimizedComment: Minimizable', ...COMMENTS);
/** What issues, pull requests, discussions and comments have in common. */
const itemMutations = {
    addLabelsToLabelable: onLabelable('labelableId: ID! labelIds: [ID!]', (access, item, { labelIds }) => setLabels(access, item, [...item.labels, ...labelsOf(access, labelIds)])),
    removeLabelsFromLabelable: onLabelable('labelableId: ID! labelIds: [ID!]!', (access, item, { labelIds }) => {
        const removed = labelsOf(access, labelIds);
        const kept = item.labels.filter((label) => !removed.includes(label));
        setLabels(access, item, kept);
    }),
    replaceActorsForAssignable: onAssignable('assignableId: ID! actorIds: [ID!] agentAssignment: AgentAssignmentInput', (access, item, { actorIds }) => setAssignees(access, item, assigneesOf(access, actorIds ?? []))),
    addAssigneesToAssignable: onAssignable('assignableId: ID! assigneeIds: [ID!] agentAssignment: AgentAssignmentInput', (access, item, { assigneeIds }) => setAssignees(access, item, [...item.assignees, ...assigneesOf(access, assigneeIds ?? [])])),
    lockLockable: onLocked('lockableId: ID! lockReason: LockReason', (access, item, { lockReason }) => setLock(access, item, { reason: lockReason ? LOCK_REASONS[lockReason] : undefined })),
    unlockLockable: onUnlocked('lockableId: ID!', (access, item) => setLock(access, item, undefined)),
    addReaction: onReactable('subjectId: ID! content: ReactionContent!', (access, subject, { content }) => comments_react(access, subject, REACTIONS[content])),
    minimizeComment: onMinimized('subjectId: ID! classifier: ReportedContentClassifiers!', (_, comment, { classifier }) => {
        comment.minimizedReason = classifier.toLowerCase().replace('_', '-');
    }),
};
function labelsOf({ repo }, ids = null) {
    return (ids ?? []).map((id) => partOf(repo.labels, id));
}
function assigneesOf(access, ids) {
    const users = ids.map((id) => nodeOf(access, id, 'User', 'Bot'));
    const { login } = users.find((user) => !assignableUsers(access).includes(user)) ?? {};
    if (!login)
        return users;
    throw new ApiError(403, `${login} cannot be assigned with this token in this repository.`);
}

;// CONCATENATED MODULE: ./src/offline/server/graphql/project-fields.ts


function visibleProjects(owner, { world, by }) {
    authorizeProjects(world, by);
    return projectsOf(world, owner).sort((one, other) => one.number - other.number);
}
const projectFields = {
    ProjectV2Owner: {
        projectV2: (owner, { number }, caller) => visibleProjects(owner, caller).find((project) => project.number === number) ??
            notFound(`Could not resolve to a ProjectV2 with the number ${number}.`),
        projectsV2(owner, { orderBy }, caller) {
            const projects = visibleProjects(owner, caller);
            return orderBy.direction === 'DESC' ? projects.reverse() : projects;
        },
    },
    ProjectV2: {
        // gh-aw takes only an https address for a project's.
        url: ({ owner, number }, _, { world }) => `https://${new URL(world.urls.server).host}/${owner.kind === 'Organization' ? 'orgs' : 'users'}/${owner.login}/projects/${number}`,
        closed: () => false,
        viewerCanUpdate: () => true,
        statusUpdates: ({ statusUpdates }) => statusUpdates.toReversed(),
    },
    ProjectV2Item: {
        fieldValues: ({ values }) => [...values].map(([field, value]) => ({ field, ...value })),
        fieldValueByName({ values }, { name }) {
            const [field, value] = [...values].find(([one]) => one.name === name) ?? [];
            return field && { field, ...value };
        },
    },
    ProjectV2SingleSelectFieldOption: { color: () => 'GRAY' },
};

;// CONCATENATED MODULE: ./src/offline/server/graphql/project-mutations.ts




const projectMutations = {
    createProjectV2: {
        input: 'ownerId: ID! title: String!',
        payload: 'projectV2: ProjectV2',
        run({ ownerId, title }, caller) {
            authorizeProjects(caller.world, caller.by);
            const owner = nodeOf(caller, ownerId, 'Organization', 'User');
            return { projectV2: createProject(caller.world, owner, title) };
        },
    },
    deleteProjectV2: onProject('', 'projectV2: ProjectV2', (project, _, { world }) => {
        project.isDeleted = true;
        world.ids.forget(project, ...project.items.splice(0), ...project.statusUpdates);
        return { projectV2: project };
    }),
    createProjectV2Field: onProject(`name: String! dataType: ProjectV2CustomFieldType!
     singleSelectOptions: [ProjectV2SingleSelectFieldOptionInput!]`, 'projectV2Field: ProjectV2FieldConfiguration', (project, input, { world }) => {
        const options = input.singleSelectOptions?.map(({ name }) => name);
        return { projectV2Field: addField(world, project, input.name, input.dataType, options) };
    }),
    addProjectV2ItemById: onProject('contentId: ID!', 'item: ProjectV2Item', (project, { contentId }, caller) => ({
        item: addItem(caller.world, project, nodeOf(caller, contentId, 'Issue', 'PullRequest')),
    })),
    addProjectV2DraftIssue: onProject('title: String! body: String', 'projectItem: ProjectV2Item', (project, { title, body }, { world }) => {
        const draft = world.ids.create('DraftIssue', { title, body: body ?? '' });
        return { projectItem: addItem(world, project, draft) };
    }),
    updateProjectV2ItemFieldValue: onProject('itemId: ID! fieldId: ID! value: ProjectV2FieldValue!', 'projectV2Item: ProjectV2Item', ({ items, fields }, input) => {
        const [item, field] = [partOf(items, input.itemId), partOf(fields, input.fieldId)];
        item.values.set(field, project_mutations_valueFor(field, input.value));
        return { projectV2Item: item };
    }),
    deleteProjectV2Item: onProject('itemId: ID!', 'deletedItemId: ID', ({ items }, { itemId }, { world }) => {
        world.ids.forget(...items.splice(items.indexOf(partOf(items, itemId)), 1));
        return { deletedItemId: itemId };
    }),
    createProjectV2StatusUpdate: onProject('body: String status: ProjectV2StatusUpdateStatus startDate: Date targetDate: Date', 'statusUpdate: ProjectV2StatusUpdate', (project, { body, status, startDate, targetDate }, { world }) => {
        const fields = { project, body, status, startDate, targetDate, createdAt: world.clock.now() };
        const statusUpdate = world.ids.create('ProjectV2StatusUpdate', fields);
        project.statusUpdates.push(statusUpdate);
        return { statusUpdate };
    }),
    deleteProjectV2StatusUpdate: {
        input: 'statusUpdateId: ID!',
        payload: 'deletedStatusUpdateId: ID',
        run({ statusUpdateId }, caller) {
            authorizeProjects(caller.world, caller.by);
            const update = nodeOf(caller, statusUpdateId, 'ProjectV2StatusUpdate');
            const { statusUpdates } = update.project;
            caller.world.ids.forget(...statusUpdates.splice(statusUpdates.indexOf(update), 1));
            return { deletedStatusUpdateId: statusUpdateId };
        },
    },
};
function onProject(input, payload, change) {
    return {
        input: `projectId: ID! ${input}`,
        payload,
        run(given, caller) {
            authorizeProjects(caller.world, caller.by);
            return change(nodeOf(caller, given.projectId, 'ProjectV2'), given, caller);
        },
    };
}
function project_mutations_valueFor({ dataType, options }, given) {
    const { id: optionId, name } = options.find(({ id }) => id === given.singleSelectOptionId) ?? {};
    if (optionId)
        return { kind: 'ProjectV2ItemFieldSingleSelectValue', name, optionId };
    // The other types each have a key of their own name: `text`, `number` and `date`.
    const key = dataType.toLowerCase();
    if (given[key] === undefined) {
        unprocessable(`The value does not suit a field of the type ${dataType}.`);
    }
    return { kind: `ProjectV2ItemField${capitalised(key)}Value`, [key]: given[key] };
}

;// CONCATENATED MODULE: ./src/offline/server/graphql/schema.ts
const PAGE = 'first: Int, last: Int, after: String, before: String';
const connection = (name, node = name) => `
  type ${name}Connection { nodes: [${node}] edges: [${name}Edge] pageInfo: PageInfo! totalCount: Int! }
  type ${name}Edge { node: ${node} cursor: String! }`;
const ACTOR = 'login: String! url: URI!';
const LABELABLE = `labels(${PAGE}): LabelConnection`;
const schema_ASSIGNABLE = `assignees(${PAGE}): UserConnection! assignedActors(${PAGE}): AssigneeConnection!`;
const schema_CLOSABLE = 'closed: Boolean! closedAt: DateTime';
const MINIMIZABLE = 'isMinimized: Boolean! minimizedReason: String';
const REACTABLE = `id: ID! databaseId: Int reactionGroups: [ReactionGroup!]
  reactions(${PAGE}, content: ReactionContent): ReactionConnection!`;
const POST = `author: Actor authorAssociation: CommentAuthorAssociation! body: String!
  createdAt: DateTime! updatedAt: DateTime! includesCreatedEdit: Boolean!
  viewerDidAuthor: Boolean!`;
const schema_FIELD = 'name: String! dataType: IssueFieldDataType! description: String fullDatabaseId: BigInt';
const ITEM = `implements Node & Comment & Reactable & Labelable & Closable & Lockable`;
const ITEM_FIELDS = `${POST} ${REACTABLE} ${LABELABLE} ${schema_CLOSABLE} locked: Boolean!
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
  interface Closable { ${schema_CLOSABLE} }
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

  interface IssueFieldCommon { ${schema_FIELD} }
  interface IssueFieldValueCommon { field: IssueFields }
  type IssueFieldText implements Node & IssueFieldCommon { id: ID! ${schema_FIELD} }
  type IssueFieldDate implements Node & IssueFieldCommon { id: ID! ${schema_FIELD} }
  type IssueFieldNumber implements Node & IssueFieldCommon { id: ID! ${schema_FIELD} }
  type IssueFieldSingleSelect implements Node & IssueFieldCommon {
    id: ID! ${schema_FIELD} options: [IssueFieldSingleSelectOption!]!
  }
  type IssueFieldMultiSelect implements Node & IssueFieldCommon {
    id: ID! ${schema_FIELD} options: [IssueFieldSingleSelectOption!]!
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
    headRepository: Repository headRepositoryOwner: RepositoryOwner isCrossRepository: Boolean!
    reviewDecision: PullRequestReviewDecision
    reviews(${PAGE}): PullRequestReviewConnection reviewRequests(${PAGE}): ReviewRequestConnection
    reviewThreads(${PAGE}): PullRequestReviewThreadConnection!
  }
  type ReviewRequestConnection { totalCount: Int! }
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

;// CONCATENATED MODULE: ./src/offline/server/graphql/project-schema.ts

const OWNER = `projectV2(number: Int!): ProjectV2
  projectsV2(${PAGE}, orderBy: ProjectV2Order = { field: NUMBER, direction: DESC }): ProjectV2Connection!`;
const project_schema_FIELD = 'id: ID! name: String! dataType: ProjectV2FieldType!';
const VALUE = 'field: ProjectV2FieldConfiguration!';
/** The part of GitHub's schema that is about projects. */
const PROJECT_TYPES = `
  scalar Date scalar HTML

  interface ProjectV2Owner { id: ID! ${OWNER} }
  extend type Organization implements ProjectV2Owner { ${OWNER} }
  extend type User implements ProjectV2Owner { ${OWNER} }
  extend type Query { repositoryOwner(login: String!): RepositoryOwner }
  extend type Issue { projectItems(${PAGE}): ProjectV2ItemConnection }
  extend type PullRequest { projectItems(${PAGE}): ProjectV2ItemConnection }

  type ProjectV2 implements Node {
    id: ID! number: Int! title: String! url: URI! closed: Boolean! createdAt: DateTime!
    viewerCanUpdate: Boolean!
    fields(${PAGE}): ProjectV2FieldConfigurationConnection!
    items(${PAGE}): ProjectV2ItemConnection!
    statusUpdates(${PAGE}): ProjectV2StatusUpdateConnection!
  }
  type ProjectV2Item implements Node {
    id: ID! project: ProjectV2! createdAt: DateTime! content: ProjectV2ItemContent
    fieldValues(${PAGE}): ProjectV2ItemFieldValueConnection!
    fieldValueByName(name: String!): ProjectV2ItemFieldValue
  }
  type DraftIssue implements Node { id: ID! title: String! body: String! }
  union ProjectV2ItemContent = DraftIssue | Issue | PullRequest
  type ProjectV2StatusUpdate implements Node {
    id: ID! body: String bodyHTML: HTML status: ProjectV2StatusUpdateStatus
    startDate: Date targetDate: Date createdAt: DateTime!
  }

  interface ProjectV2FieldCommon { ${project_schema_FIELD} }
  type ProjectV2Field implements Node & ProjectV2FieldCommon { ${project_schema_FIELD} }
  type ProjectV2SingleSelectField implements Node & ProjectV2FieldCommon {
    ${project_schema_FIELD} options: [ProjectV2SingleSelectFieldOption!]!
  }
  type ProjectV2IterationField implements Node & ProjectV2FieldCommon {
    ${project_schema_FIELD} configuration: ProjectV2IterationFieldConfiguration!
  }
  type ProjectV2SingleSelectFieldOption {
    id: String! name: String! color: ProjectV2SingleSelectFieldOptionColor!
  }
  type ProjectV2IterationFieldConfiguration { iterations: [ProjectV2IterationFieldIteration!]! }
  type ProjectV2IterationFieldIteration { id: String! title: String! startDate: Date! duration: Int! }
  union ProjectV2FieldConfiguration = ProjectV2Field | ProjectV2SingleSelectField | ProjectV2IterationField

  type ProjectV2ItemFieldTextValue { ${VALUE} text: String }
  type ProjectV2ItemFieldNumberValue { ${VALUE} number: Float }
  type ProjectV2ItemFieldDateValue { ${VALUE} date: Date }
  type ProjectV2ItemFieldSingleSelectValue { ${VALUE} name: String optionId: String }
  type ProjectV2ItemFieldIterationValue { ${VALUE} title: String! }
  union ProjectV2ItemFieldValue = ProjectV2ItemFieldTextValue | ProjectV2ItemFieldNumberValue
    | ProjectV2ItemFieldDateValue | ProjectV2ItemFieldSingleSelectValue | ProjectV2ItemFieldIterationValue

  ${connection('ProjectV2')} ${connection('ProjectV2Item')} ${connection('ProjectV2StatusUpdate')}
  ${connection('ProjectV2FieldConfiguration')} ${connection('ProjectV2ItemFieldValue')}

  input ProjectV2Order { field: ProjectV2OrderField! direction: OrderDirection! }
  input ProjectV2FieldValue { text: String number: Float date: Date singleSelectOptionId: String }
  input ProjectV2SingleSelectFieldOptionInput {
    name: String! description: String! color: ProjectV2SingleSelectFieldOptionColor!
  }
  enum ProjectV2OrderField { NUMBER }
  enum ProjectV2FieldType { TITLE TEXT NUMBER DATE SINGLE_SELECT ITERATION }
  enum ProjectV2CustomFieldType { TEXT NUMBER DATE SINGLE_SELECT }
  enum ProjectV2SingleSelectFieldOptionColor { GRAY }
  enum ProjectV2StatusUpdateStatus { INACTIVE ON_TRACK AT_RISK OFF_TRACK COMPLETE }
`;

;// CONCATENATED MODULE: ./src/offline/server/graphql/pull-mutations.ts





const PULL_TYPES = 'enum PullRequestMergeMethod { MERGE SQUASH REBASE }';
const PULL_ID = 'pullRequestId: ID!';
const onPull = mutationOn('pullRequest: PullRequest', 'PullRequest');
const onThread = mutationOn('thread: PullRequestReviewThread', 'PullRequestReviewThread');
const pullMutations = {
    closePullRequest: onPull(PULL_ID, (access, pull) => closeItem(access, pull)),
    markPullRequestReadyForReview: onPull(PULL_ID, (access, pull) => setDraft(access, pull, false)),
    convertPullRequestToDraft: onPull(PULL_ID, (access, pull) => setDraft(access, pull, true)),
    requestReviews: onPull(`${PULL_ID} userIds: [ID!] botIds: [ID!] union: Boolean = false`, (access, pull, { userIds, botIds, union }) => {
        const ids = [...(userIds ?? []), ...(botIds ?? [])];
        const users = ids.map((id) => nodeOf(access, id, 'User', 'Bot'));
        const logins = users.map(({ login }) => login);
        reviews_requestReviews(access, pull, logins, []);
        if (!union)
            Object.assign(pull, { requestedReviewers: users, requestedTeams: [] });
    }),
    // Auto-merge is off in a new repository.
    enablePullRequestAutoMerge: onPull(`${PULL_ID} mergeMethod: PullRequestMergeMethod`, () => unprocessable('Pull request Auto merge is not allowed for this repository')),
    resolveReviewThread: onThread('threadId: ID!', ({ by }, thread) => {
        thread.resolvedBy = by.user;
    }),
};

;// CONCATENATED MODULE: ./src/offline/server/graphql/query-fields.ts





const queryFields = {
    node: (_, { id }, caller) => visibleNode(caller, id),
    nodes: (_, { ids }, caller) => ids.map((id) => visibleNode(caller, id)),
    viewer: (_, __, { by }) => by.user,
    user: (_, { login }, { world }) => world.accounts.findUser(login) ??
        notFound(`Could not resolve to a User with the login of '${login}'.`),
    organization: (_, { login }, { world }) => world.accounts.findOrganization(login) ??
        notFound(`Could not resolve to an Organization with the login of '${login}'.`),
    repositoryOwner: (_, { login }, { world: { accounts } }) => accounts.findOrganization(login) ?? accounts.findUser(login),
    repository(_, { owner, name }, { world, by }) {
        const repo = world.findRepository(`${owner}/${name}`);
        if (repo && canSee(repo, by))
            return repo;
        return notFound(`Could not resolve to a Repository with the name '${owner}/${name}'.`);
    },
    search(_, args, { world, by }) {
        const isDiscussions = args.type === 'DISCUSSION';
        const kinds = isDiscussions ? ['Discussion'] : ['Issue', 'PullRequest'];
        const found = search(world, by, args.query, kinds);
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

;// CONCATENATED MODULE: ./src/offline/server/rest/lookups.ts




const ISSUES_OR_PULLS = ['issues', 'pull-requests'];
const stateFilter = schemas/* enum */.k5n(['open', 'closed', 'all']).default('open');
const direction = schemas/* enum */.k5n(['asc', 'desc']);
const instant = iso/* datetime */.w$({ offset: true }).or(iso/* date */.p6()).transform(Date.parse);
const objectName = schemas/* string */.YjP().length(40);
/** The issue routes serve pull requests too, under the permission for pull requests. */
function issueAt(req, level = req.level) {
    if (req.repo.deletedIssues.has(req.number()))
        throw new ApiError(410, 'This issue was deleted');
    const issue = findItem(req.repo, req.number(), 'Issue', 'PullRequest') ?? notFound();
    if (req.level === 'write')
        req.authorize(PERMISSION_FOR[issue.kind], level);
    return issue;
}
/** Access to a repository's contents is enough to read one of its pull requests. */
function authorizePull(req) {
    req.authorize(req.level === 'read' ? ['pull-requests', 'contents'] : 'pull-requests');
}
function pullAt(req) {
    return findItem(req.repo, req.number(), 'PullRequest') ?? notFound();
}
function commitAt(repo, revision) {
    const [only = '', ambiguous] = repo.git.objects.expand(revision);
    const sha = repo.git.resolve(revision) ?? (ambiguous ? undefined : repo.git.resolve(only));
    return sha ?? unprocessable(`No commit found for SHA: ${revision}`);
}
function hasState(item, state) {
    return state === 'all' || stateOf(item) === state;
}
/** Ties keep the order of creation, or its reverse. */
function sorted(oldestFirst, key, order) {
    const ascending = oldestFirst.toSorted((one, other) => key(one) - key(other));
    return order === 'asc' ? ascending : ascending.reverse();
}

;// CONCATENATED MODULE: ./src/offline/server/graphql/repository-fields.ts








const ORDERS = {
    CREATED_AT: (item) => item.createdAt,
    UPDATED_AT: (item) => item.updatedAt,
    COMMENTS: (item) => item.comments.length,
};
const repositoryFields = {
    nameWithOwner: (repo) => repo.fullName,
    url: (repo) => repo.htmlUrl,
    sshUrl: (repo, _, { world }) => `git@${new URL(world.urls.server).hostname}:${repo.fullName}.git`,
    viewerPermission: (repo, _, { by }) => repo.collaborators.get(by.user)?.toUpperCase(),
    hasIssuesEnabled: (repo) => repo.hasIssues,
    hasDiscussionsEnabled: (repo) => repo.hasDiscussions,
    hasWikiEnabled: () => false,
    mergeCommitAllowed: () => true,
    rebaseMergeAllowed: () => true,
    squashMergeAllowed: () => true,
    defaultBranchRef: (repo) => refOf(repo, 'HEAD'),
    ref: (repo, { qualifiedName }) => refOf(repo, qualifiedName),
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
        const wanted = query?.toLowerCase() ?? '';
        const labels = repo.labels.filter(({ name }) => name.toLowerCase().includes(wanted));
        if (orderBy?.field === 'NAME') {
            labels.sort((one, other) => one.name.localeCompare(other.name, 'en'));
        }
        return orderBy?.direction === 'DESC' ? labels.reverse() : labels;
    },
    issueTypes: (repo) => repo.owner.issueTypes,
    issueFields: (repo) => repo.owner.issueFields,
    suggestedActors: (repo, _, caller) => assignableUsers({ ...caller, repo }),
};
function refOf(repo, name) {
    const [ref, prefix, rest] = /^(refs\/[^/]+\/)(.*)/.exec(repo.git.findRef(name) ?? '') ?? [];
    const oid = ref && repo.git.resolve(ref);
    if (!oid)
        return undefined;
    const { message } = repo.git.commit(oid);
    const target = { kind: 'Commit', oid, message, url: `${repo.htmlUrl}/commit/${oid}` };
    return { prefix, name: rest, target };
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
    repo.labels = Object.entries(LABELS).map(([name, color]) => ids.create('Label', { repo, name, color, isDefault: true }));
}
/** The default categories come with turning discussions on. */
function seedCategories({ ids }, repo, more = []) {
    for (const name of repo.hasDiscussions ? [...CATEGORIES, ...more] : []) {
        const slug = name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-');
        if (repo.categories.some((category) => category.slug === slug))
            continue;
        const fields = { repo, name, slug, isAnswerable: name === 'Q&A' };
        repo.categories.push(ids.create('DiscussionCategory', fields));
    }
}

;// CONCATENATED MODULE: ./src/offline/server/graphql/repository-mutations.ts








const COMMIT_TYPES = `
  input CommittableBranch { repositoryNameWithOwner: String branchName: String }
  input CommitMessage { headline: String! body: String }
  input FileChanges { additions: [FileAddition!] deletions: [FileDeletion!] }
  input FileAddition { path: String! contents: Base64String! }
  input FileDeletion { path: String! }`;
const repositoryMutations = {
    deleteLabel: mutationOn('', 'Label')('id: ID!', deleteLabel),
    updateRepository: mutationOn('repository: Repository', 'Repository')('repositoryId: ID! hasDiscussionsEnabled: Boolean hasIssuesEnabled: Boolean', ({ world }, repo, input) => {
        repo.hasIssues = input.hasIssuesEnabled ?? repo.hasIssues;
        repo.hasDiscussions = input.hasDiscussionsEnabled ?? repo.hasDiscussions;
        seedCategories(world, repo);
    }),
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
                const reason = `Expected branch to point to "${expectedHeadOid}" but it did not.`;
                throw new ApiError(409, `${reason}  Pull and try again.`);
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
            const ref = refOf(repo, refName);
            return { ref, commit: ref?.target };
        },
    },
};

;// CONCATENATED MODULE: ./src/offline/server/graphql/executor.ts


















const MUTATIONS = {
    ...discussionMutations,
    ...issueMutations,
    ...itemMutations,
    ...projectMutations,
    ...pullMutations,
    ...repositoryMutations,
};
const INPUT_TYPES = [COMMIT_TYPES, DISCUSSION_TYPES, ISSUE_TYPES, ITEM_TYPES, PULL_TYPES];
/** GitHub lets one name have a different type in each fragment, which `gh` relies on. */
const RULES = graphql/* specifiedRules */.gv5.filter((rule) => rule !== graphql/* OverlappingFieldsCanBeMergedRule */.Kzw);
const RESOLVERS = {
    ...itemFields,
    ...projectFields,
    Query: queryFields,
    Actor: actorFields,
    Repository: repositoryFields,
    Mutation: (0,util_values/* mapValues */.LG)(MUTATIONS, (mutation) => (_, { input }, caller) => {
        if (mutation.createsContent)
            caller.world.limits.countCreation(caller.by);
        return { ...mutation.run(input, caller), clientMutationId: input.clientMutationId };
    }),
};
/** Building the schema and validating against it are slow, and the same for every world. */
let built;
const validDocuments = new lru/* Lru */.K(100);
function execute(query, args) {
    const schema = (built ??= (0,graphql/* buildSchema */.IV5)([QUERY_SCHEMA, PROJECT_TYPES, ...INPUT_TYPES, mutationSchema()].join('\n'), { assumeValid: true, noLocation: true }));
    try {
        const known = validDocuments.get(query);
        const document = known ?? (0,graphql/* parse */.qgA)(query);
        const errors = known ? [] : (0,graphql/* validate */.tfT)(schema, document, RULES);
        if (errors.length > 0)
            return { errors };
        validDocuments.set(query, document);
        return (0,graphql/* executeSync */.LoR)({ ...args, schema, document, fieldResolver, typeResolver });
    }
    catch (error) {
        if (error instanceof graphql/* GraphQLError */.eOn)
            return { errors: [error] };
        throw error;
    }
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
/** Finds a field's resolver under its type or one of that type's interfaces. */
function fieldResolver(source, args, caller, info) {
    const { parentType, fieldName, returnType } = info;
    const resolver = [parentType, ...parentType.getInterfaces()]
        .map(({ name }) => RESOLVERS[name]?.[fieldName])
        .find(Boolean);
    const value = resolver
        ? resolver(source, args, caller)
        : (0,graphql/* defaultFieldResolver */.kfj)(source, args, caller, info);
    const { name: type } = (0,graphql/* getNamedType */.MR_)(returnType);
    if (type === 'DateTime' && typeof value === 'number')
        return timestamp(value);
    const isConnection = type.endsWith('Connection') && Array.isArray(value);
    return isConnection ? connectionOf(fieldName, value, args) : value;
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
const NO_QUERY = 'A query attribute must be specified and must be a string.';
const routes_operation = schemas/* object */.Ikc({
    query: schemas/* string */.YjP(),
    variables: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(),
    operationName: schemas/* string */.YjP().nullish(),
});
const graphqlRoutes = apiRoutes({
    'POST /graphql'(req) {
        const contextValue = { world: req.world, by: credentialOf(req.c) };
        const request = routes_operation.safeParse(req.c.get('body'));
        if (!request.success)
            return req.json({ errors: [{ message: NO_QUERY }] });
        const { query, variables: variableValues, operationName } = request.data;
        const { data, errors } = execute(query, { variableValues, operationName, contextValue });
        // A secondary rate limit rejects the whole request.
        const cause = errors?.[0]?.originalError;
        if (cause instanceof ApiError && cause.extra.headers?.['retry-after'])
            throw cause;
        return req.json({ data, errors: errors?.map(errorJson) });
    },
});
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
/** These can happen before the request is handled, or after it has taken effect. */
const SERVER_ERRORS = [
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
 * The fault `flaky-api`. Whether a request fails depends on its route and on how often that was
 * requested, and not on the order in which different requests arrive.
 */
function outages() {
    const counts = new Map();
    return async (c, next) => {
        if (!isFromOutside(c))
            return next();
        const route = `${c.req.method} ${c.req.path.replace(/[\da-f]{8,}|\d+/g, '0')}`;
        const count = (counts.get(route) ?? 0) + 1;
        counts.set(route, count);
        const hash = (0,external_node_crypto_.createHash)('sha256').update(`${route} ${count}`).digest();
        if (hash.readUInt32BE(0) % ONE_IN > 0)
            return next();
        const failures = [...SERVER_ERRORS, ...outages_LIMITS];
        const fail = failures[hash.readUInt8(4) % failures.length] ?? hangUp;
        if (SERVER_ERRORS.includes(fail) && hash.readUInt8(5) % 2 === 0)
            await next();
        else
            await c.req.arrayBuffer();
        replaceResponse(c, await fail(c));
    };
}
/** Requests from workflows never fail, because gh-aw's handlers do not retry. */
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
    const { clock } = c.var.world;
    // The waiting client counts as busy, so an ordinary sleep would stop simulated time.
    const waiting = clock instanceof simulated_clock/* SimulatedClock */.N
        ? clock.stall(HANG, gone.signal)
        : clock.sleep(HANG, gone.signal);
    await waiting.catch(() => undefined);
}
function hangUp(c) {
    c.env.incoming.socket.resetAndDestroy();
    return new Response();
}

;// CONCATENATED MODULE: ./src/offline/server/rest/accounts.ts








const draft = schemas/* object */.Ikc({
    name: schemas/* string */.YjP().regex(/^[\w.-]{1,100}$/),
    private: schemas/* boolean */.zMY().default(false),
    auto_init: schemas/* boolean */.zMY().default(false),
});
/** The routes that belong to no repository. */
const accountRoutes = apiRoutes({
    'GET /': ({ world }) => ({ current_user_url: `${world.urls.api}/user` }),
    'GET /user': (req) => userJson(personOf(req)),
    'GET /users/:login'(req) {
        const [{ accounts }, login] = [req.world, req.param('login')];
        return userJson(accounts.findOrganization(login) ?? accounts.findUser(login) ?? notFound());
    },
    'GET /rate_limit'({ world, c }) {
        const [core, graphql, search] = ['core', 'graphql', 'search']
            .map((resource) => world.limits.quota(c.var.credential, resource))
            .map((quota) => ({ ...quota, remaining: quota.limit - quota.used }));
        return { resources: { core, graphql, search }, rate: core };
    },
    'GET /orgs/:org/issue-types': (req) => organizationAt(req).issueTypes.map(issueTypeJson),
    'GET /orgs/:org/issue-fields': (req) => organizationAt(req).issueFields.map(issueFieldJson),
    'POST /orgs/:org/repos': (req) => createRepository(req, organizationAt(req).login),
    'POST /user/repos': (req) => createRepository(req, personOf(req).login),
    'GET /search/issues'(req) {
        const { q = '', sort, order } = req.query;
        if (q.trim() === '')
            invalid({ resource: 'Search', code: 'missing_field', field: 'q' });
        const found = search(req.world, credentialOf(req.c), q, ['Issue', 'PullRequest']);
        if (sort === 'updated')
            found.sort((one, other) => other.updatedAt - one.updatedAt);
        const items = req
            .page(order === 'asc' ? found.toReversed() : found)
            .map((item) => ({ ...issueJson(item), body: item.body, closed_by: undefined, score: 1 }));
        return { total_count: found.length, incomplete_results: false, items };
    },
});
function personOf({ c }) {
    const { user, grant } = credentialOf(c);
    if (grant)
        throw new ApiError(403, 'Resource not accessible by integration');
    return user;
}
function organizationAt(req) {
    credentialOf(req.c);
    return req.world.accounts.findOrganization(req.param('org')) ?? notFound();
}
/** As on GitHub, it starts without discussions, and its Actions may not create pull requests. */
function createRepository(req, owner) {
    const { world } = req;
    personOf(req);
    const { name, private: isPrivate, auto_init: hasReadme } = req.body(draft);
    if (world.findRepository(`${owner}/${name}`)) {
        const message = 'name already exists on this account';
        invalid({ resource: 'Repository', code: 'custom', field: 'name', message });
    }
    const repo = world.createRepository(`${owner}/${name}`);
    Object.assign(repo, { isPrivate, hasDiscussions: false, actionsMayCreatePullRequests: false });
    seedLabels(world, repo);
    if (hasReadme)
        seedFiles(world, repo, { 'README.md': `# ${name}\n` });
    return repositoryJson(repo);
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
const checks_draft = schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    head_sha: schemas/* string */.YjP(),
    status: schemas/* enum */.k5n(['queued', 'in_progress', 'completed']).default('queued'),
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
const checkRoutes = repositoryRoutes('checks', {
    'POST /check-runs'(req) {
        const { world, repo, by } = req;
        if (!by.grant)
            throw new ApiError(403, 'You must authenticate via a GitHub App.');
        const { name, status, conclusion, ...request } = req.body(checks_draft);
        const headSha = commitAt(repo, request.head_sha);
        if (status === 'completed' && !conclusion) {
            unprocessable(`Invalid request.\n\n"conclusion" wasn't supplied.`);
        }
        const { annotations = [], title = null, summary = null, text = null } = request.output ?? {};
        const [id, now] = [world.ids.next(), timestamp(world.clock.now())];
        const [url, page] = [`${repo.apiUrl}/check-runs/${id}`, `${repo.htmlUrl}/runs/${id}`];
        const json = {
            id,
            node_id: nodeIdOf('CR', id),
            url,
            html_url: page,
            details_url: request.details_url ?? page,
            external_id: request.external_id ?? '',
            name,
            head_sha: headSha,
            status: conclusion ? 'completed' : status,
            conclusion: conclusion ?? null,
            started_at: now,
            completed_at: conclusion ? now : null,
            output: {
                title,
                summary,
                text,
                annotations_count: annotations.length,
                annotations_url: `${url}/annotations`,
            },
            app: ACTIONS_APP,
        };
        repo.checkRuns.push({ id, json, annotations });
        return json;
    },
    'GET /check-runs/:id': (req) => req.byId(req.repo.checkRuns).json,
    'GET /commits/:ref{.+?}/check-runs'(req) {
        const sha = commitAt(req.repo, req.param('ref'));
        const { check_name: name, status, filter = 'latest' } = req.query;
        const all = req.repo.checkRuns.map(({ json }) => json).filter((run) => run.head_sha === sha);
        const runs = all
            .toReversed()
            .filter((run) => filter === 'all' || run === all.findLast((other) => other.name === run.name))
            .filter((run) => run.name === (name ?? run.name) && run.status === (status ?? run.status));
        return req.countedPage('check_runs', runs, (run) => run);
    },
});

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
    const [sarifId, createdAt] = [(0,external_node_crypto_.randomUUID)(), world.clock.now()];
    for (const run of code_scanning_decode(upload.encoded).runs) {
        const { name, version } = run.tool.driver;
        repo.analyses.push({
            id: world.ids.next(),
            sarifId,
            ref: upload.ref,
            commitSha: upload.commitSha,
            key,
            category: run.automationDetails?.id?.replace(/\/[^/]*$/, '') ?? (by.grant ? key : ''),
            tool: { name, version },
            run,
            createdAt,
        });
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

;// CONCATENATED MODULE: ./src/offline/server/rest/code-scanning.ts






const upload = schemas/* object */.Ikc({
    commit_sha: objectName,
    ref: schemas/* string */.YjP().regex(/^refs\/(heads|tags|pull)\//),
    sarif: schemas/* string */.YjP(),
});
const scanningRoutes = repositoryRoutes(authorizeScanning, {
    'POST /code-scanning/sarifs'(req) {
        const { git, apiUrl } = req.repo;
        const { ref, commit_sha: commitSha, sarif: encoded } = req.body(upload);
        if (!git.resolve(commitSha))
            notFound('commit not found');
        if (!git.refs.has(ref))
            notFound(`ref '${ref}' not found in this repository`);
        const id = code_scanning_uploadSarif(req, { ref, commitSha, encoded });
        return req.json({ id, url: `${apiUrl}/code-scanning/sarifs/${id}` }, 202);
    },
    'GET /code-scanning/analyses'(req) {
        const { ref, tool_name: tool, sarif_id: sarifId, direction } = req.query;
        const analyses = scanned(req).analyses.filter((one) => (!ref || isRef(one, ref)) &&
            (!tool || one.tool.name === tool) &&
            (!sarifId || one.sarifId === sarifId));
        if (direction !== 'asc')
            analyses.reverse();
        return req.page(analyses).map((one) => analysisJson(req.repo, one));
    },
    'GET /code-scanning/analyses/:id'(req) {
        const analysis = req.byId(req.repo.analyses);
        if (!req.accepts(/application\/sarif\+json/))
            return analysisJson(req.repo, analysis);
        const sarif = JSON.stringify({ version: '2.1.0', runs: [analysis.run] });
        return req.c.body(sarif, 200, { 'content-type': 'application/sarif+json' });
    },
    'DELETE /code-scanning/analyses/:id'(req) {
        const { repo } = req;
        const analysis = req.byId(repo.analyses);
        deleteAnalysis(repo, analysis, (req.query.confirm_delete ?? 'false') !== 'false');
        const rest = setOf(repo, analysis).map(({ id }) => `${repo.apiUrl}/code-scanning/analyses/${id}`);
        const next = rest.at(-1);
        return {
            next_analysis_url: rest.length > 1 ? next : null,
            confirm_delete_url: next ? `${next}?confirm_delete` : null,
        };
    },
});
function authorizeScanning(req) {
    req.authorize('security-events');
    if (req.repo.hasCodeScanning)
        return;
    throw new ApiError(403, 'Code Security must be enabled for this repository to use code scanning.');
}
/** Before the first upload, GitHub answers a list with 404. */
function scanned({ repo }) {
    return repo.analyses.length > 0 ? repo : notFound('no analysis found');
}
function isRef(analysis, name) {
    return analysis.ref === name || analysis.ref === `refs/heads/${name}`;
}
function analysisJson(repo, analysis) {
    const { tool, run } = analysis;
    return {
        id: analysis.id,
        url: `${repo.apiUrl}/code-scanning/analyses/${analysis.id}`,
        ref: analysis.ref,
        commit_sha: analysis.commitSha,
        analysis_key: analysis.key,
        category: analysis.category,
        environment: '{}',
        error: '',
        warning: '',
        created_at: timestamp(analysis.createdAt),
        results_count: run.results.length,
        rules_count: new Set(run.results.map(({ ruleId }) => ruleId)).size,
        sarif_id: analysis.sarifId,
        tool: { name: tool.name, version: tool.version ?? null, guid: null },
        deletable: isNewestInSet(repo, analysis),
    };
}

;// CONCATENATED MODULE: ./src/offline/server/rest/comments.ts








const comments_text = schemas/* object */.Ikc({ body: schemas/* string */.YjP() });
const comments_choice = schemas/* object */.Ikc({ content: schemas/* enum */.k5n(REACTIONS) });
const filters = schemas/* object */.Ikc({
    since: instant.default(0),
    sort: schemas/* enum */.k5n(['created', 'updated']).optional(),
    direction: direction.default('asc'),
});
const commentRoutes = [
    repositoryRoutes(ISSUES_OR_PULLS, {
        'GET /issues/comments': (req) => selectComments(req, commentsIn(req.repo)).map(commentJson),
        'GET /issues/comments/:id': (req) => commentJson(commentAt(req)),
        'PATCH /issues/comments/:id'(req) {
            const comment = commentAt(req);
            editComment(req, comment, req.body(comments_text).body);
            return commentJson(comment);
        },
        'DELETE /issues/comments/:id': (req) => deleteComment(req, commentAt(req)),
        'GET /issues/:number/comments'(req) {
            const [{ comments }, { since }] = [issueAt(req), req.parseQuery(filters)];
            return req.page(comments.filter(({ updatedAt }) => updatedAt >= since)).map(commentJson);
        },
    }),
    repositoryRoutes((req) => req.authorize(ISSUES_OR_PULLS, levelToPost(req.by)), {
        'POST /issues/:number/comments': (req) => commentJson(commentOnIssue(req, issueAt(req, levelToPost(req.by)), req.body(comments_text).body)),
    }),
    reactionRoutes(ISSUES_OR_PULLS, '/issues/comments/:id', commentAt),
    reactionRoutes(ISSUES_OR_PULLS, '/issues/:number', issueAt),
];
function reactionRoutes(needs, path, subjectAt) {
    return repositoryRoutes(needs, {
        [`GET ${path}/reactions`](req) {
            const { content } = req.parseQuery(comments_choice.partial());
            const found = subjectAt(req).reactions.filter((one) => !content || one.content === content);
            return req.page(found).map(reactionJson);
        },
        [`POST ${path}/reactions`](req) {
            const { reaction, isNew } = comments_react(req, subjectAt(req), req.body(comments_choice).content);
            return req.json(reactionJson(reaction), isNew ? 201 : 200);
        },
    });
}
function commentAt(req) {
    const comment = req.byId(commentsIn(req.repo));
    if (req.level === 'write')
        req.authorize(PERMISSION_FOR[comment.issue.kind]);
    return comment;
}
/** The page that the query asks for. GitHub ignores `direction` unless `sort` is given. */
function selectComments(req, comments) {
    const { since, sort, direction } = req.parseQuery(filters);
    const recent = comments.filter(({ updatedAt }) => updatedAt >= since);
    const key = (comment) => (sort === 'updated' ? comment.updatedAt : comment.id);
    return req.page(sorted(recent, key, sort ? direction : 'asc'));
}
function commentsIn(repo) {
    return itemsOf(repo, 'Issue', 'PullRequest').flatMap(({ comments }) => comments);
}

;// CONCATENATED MODULE: ./src/offline/world/git/renames.ts

const LEAST_SIMILARITY = 0.5;
/** As GitHub lists files: a removal and an addition that are alike enough become one rename. */
function withRenames(git, changes) {
    const removed = new Set(changes.filter(({ after }) => !after));
    const paired = changes.map((change) => {
        if (change.before)
            return change;
        const candidates = [...removed];
        const source = candidates.find(({ before }) => before?.sha === change.after?.sha) ??
            candidates.find(({ before }) => areAlike(textOf(git, before), textOf(git, change.after)));
        if (!source)
            return change;
        removed.delete(source);
        return { ...change, before: source.before, previousPath: source.path };
    });
    return paired.filter((change) => change.after ?? removed.has(change));
}
function areAlike(one, other) {
    if (!one || !other)
        return false;
    const lines = new Set(one.split('\n'));
    const shared = other.split('\n').filter((line) => lines.has(line));
    return shared.join('\n').length / Math.max(one.length, other.length) >= LEAST_SIMILARITY;
}

;// CONCATENATED MODULE: ./src/offline/server/rest/commits.ts







const MOST_FILES = 300;
const MOST_COMMITS = 250;
const commitRoutes = repositoryRoutes('contents', {
    'GET /commits'(req) {
        const { git, defaultBranch } = req.repo;
        const { sha = defaultBranch, path } = req.query;
        const commits = ancestry(git, git.resolve(sha) ?? notFound()).filter(({ sha, parents: [parent = ''] }) => !path || !sameEntry(git.entry(sha, path), git.entry(parent, path)));
        return req.page(commits).map((commit) => commitJson(req, commit));
    },
    'GET /commits/:ref{.+}'(req) {
        const { repo, c } = req;
        const commit = repo.git.commit(commitAt(repo, req.param('ref')));
        return req.accepts(/\.sha\b/)
            ? c.body(commit.sha, 200, { 'content-type': 'application/vnd.github.sha; charset=utf-8' })
            : { ...commitJson(req, commit), files: filesJson(repo, commit.parents[0], commit.sha) };
    },
    'GET /compare/:range{.+}'(req) {
        const { git, owner, htmlUrl } = req.repo;
        const range = req.param('range');
        const [base, head] = range
            .split('...')
            .map((name) => git.resolve(name.replace(`${owner.login}:`, '')));
        if (!base || !head)
            return notFound();
        const common = mergeBase(git, base, head) ?? notFound(`No common ancestor between ${base} and ${head}.`);
        const ahead = commitsBetween(git, base, head);
        const behind = commitsBetween(git, head, base);
        return {
            html_url: htmlUrl + encodeURI(`/compare/${range}`),
            status: commits_statusOf(ahead.length > 0, behind.length > 0),
            ahead_by: ahead.length,
            behind_by: behind.length,
            total_commits: ahead.length,
            base_commit: commitJson(req, git.commit(base)),
            merge_base_commit: commitJson(req, git.commit(common)),
            commits: ahead.slice(-MOST_COMMITS).map((commit) => commitJson(req, commit)),
            files: filesJson(req.repo, common, head),
        };
    },
});
function filesJson(repo, from, to) {
    return withRenames(repo.git, changesBetween(repo.git, from, to))
        .slice(0, MOST_FILES)
        .map((change) => changeJson(repo, change));
}
function commits_statusOf(isAhead, isBehind) {
    if (isAhead)
        return isBehind ? 'diverged' : 'ahead';
    return isBehind ? 'behind' : 'identical';
}

;// CONCATENATED MODULE: ./src/offline/server/rest/contents.ts








/** Larger files come only as raw media. */
const MOST_INLINE_BYTES = 1024 * 1024;
const change = schemas/* object */.Ikc({
    message: schemas/* string */.YjP(),
    sha: schemas/* string */.YjP().optional(),
    branch: schemas/* string */.YjP().optional(),
});
const contentRoutes = repositoryRoutes('contents', {
    'GET /contents': (req) => contentAt(req, ''),
    'GET /contents/': (req) => contentAt(req, ''),
    'GET /contents/:path{.+}': (req) => contentAt(req, req.param('path').replace(/\/$/, '')),
    'PUT /contents/:path{.+}'(req) {
        const { content, ...request } = req.body(change.extend({ content: schemas/* string */.YjP() }));
        if (!/^[\w+/=\s]*$/.test(content))
            unprocessable('content is not valid Base64');
        return commitFile(req, request, req.repo.git.writeFile(Buffer.from(content, 'base64')));
    },
    'DELETE /contents/:path{.+}': (req) => commitFile(req, req.body(change.required({ sha: true }))),
});
function contentAt(req, path) {
    const { repo } = req;
    const { git } = repo;
    const { ref = repo.defaultBranch } = req.query;
    if (!git.resolve(ref))
        notFound(`No commit found for the ref ${ref}`);
    const entry = git.entry(ref, path) ?? notFound();
    if (entry.mode === TREE_MODE) {
        const children = [...git.tree(entry.sha)];
        return children.map(([name, child]) => contents_entryJson(repo, ref, external_node_path_.posix.join(path, name), child));
    }
    const content = git.readFile(ref, path) ?? notFound();
    return fileReply(req, contents_entryJson(repo, ref, path, entry), content, MOST_INLINE_BYTES);
}
/** A file's bytes if the client asks for raw media, or else `json` with them in Base64. */
function fileReply(req, json, content, most = Infinity) {
    if (req.accepts(/\.raw\b/)) {
        const headers = { 'content-type': 'application/vnd.github.raw; charset=utf-8' };
        return req.c.body(new Uint8Array(content), 200, headers);
    }
    if (content.length > most)
        return { ...json, encoding: 'none', content: '' };
    const wrapped = content.toString('base64').replace(/.{1,60}/g, '$&\n');
    return { ...json, encoding: 'base64', content: wrapped };
}
function commitFile(req, request, entry) {
    const { repo } = req;
    const { message, sha, branch = repo.defaultBranch } = request;
    const path = req.param('path');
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
    const commit = commitEdits(req, parent, new Map([[path, entry]]), message);
    updateRef(req, ref, commit);
    const body = {
        content: entry ? contents_entryJson(repo, branch, path, entry) : null,
        commit: gitCommitJson(repo, repo.git.commit(commit)),
    };
    return req.json(body, old ? 200 : 201);
}
function contents_entryJson(repo, ref, path, { mode, sha }) {
    const isFolder = mode === TREE_MODE;
    return {
        type: isFolder ? 'dir' : 'file',
        name: external_node_path_.posix.basename(path),
        path,
        sha,
        size: isFolder ? 0 : (repo.git.objects.read(sha)?.content.length ?? 0),
        url: `${repo.apiUrl}/contents/${encodeURI(path)}?ref=${encodeURIComponent(ref)}`,
        html_url: repo.htmlUrl + encodeURI(`/${isFolder ? 'tree' : 'blob'}/${ref}/${path}`),
    };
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
const newTree = schemas/* object */.Ikc({ base_tree: schemas/* string */.YjP().optional(), tree: schemas/* array */.YOg(treeItem) });
const signature = schemas/* object */.Ikc({ name: schemas/* string */.YjP(), email: schemas/* string */.YjP(), date: instant.optional() })
    .optional();
const commit = schemas/* object */.Ikc({
    message: schemas/* string */.YjP(),
    tree: objectName,
    parents: schemas/* array */.YOg(objectName).default([]),
    author: signature,
    committer: signature,
});
const gitDataRoutes = repositoryRoutes('contents', {
    'POST /git/blobs'(req) {
        const { content, encoding } = req.body(blob);
        const { sha } = req.repo.git.writeFile(Buffer.from(content, encoding));
        return { sha, url: `${req.repo.apiUrl}/git/blobs/${sha}` };
    },
    'GET /git/blobs/:sha'(req) {
        const sha = objectAt(req, 'blob');
        const content = req.repo.git.content(sha);
        const url = `${req.repo.apiUrl}/git/blobs/${sha}`;
        return fileReply(req, { sha, url, size: content.length }, content);
    },
    'POST /git/trees'(req) {
        const { git } = req.repo;
        const { base_tree: name, tree } = req.body(newTree);
        if (tree.length === 0)
            unprocessable('Invalid tree info');
        if (req.by.grant && tree.some(({ path }) => path.startsWith(`${paths/* WORKFLOWS_FOLDER */.o8}/`))) {
            notFound();
        }
        const base = name && (findTree(git, name) ?? unprocessable('base_tree is not a valid tree oid'));
        const edits = new Map(tree.map((item) => [item.path, entryFor(git, item)]));
        return treeJson(req.repo, git.writeTree(base, edits), false);
    },
    'GET /git/trees/:tree{.+}'(req) {
        const sha = findTree(req.repo.git, req.param('tree')) ?? notFound();
        return treeJson(req.repo, sha, req.query.recursive !== undefined);
    },
    'POST /git/commits'(req) {
        const { git } = req.repo;
        const { author, committer = author, ...request } = req.body(commit);
        if (typeOf(git, request.tree) !== 'tree')
            unprocessable('Tree SHA does not exist');
        if (request.parents.some((parent) => typeOf(git, parent) !== 'commit')) {
            unprocessable('Parent SHA does not exist or is not a commit object');
        }
        const own = signatureOf(req);
        const signed = (given) => ({ ...own, ...given, time: given?.date ?? own.time });
        const sha = git.writeCommit({
            ...request,
            author: signed(author),
            committer: signed(committer),
        });
        return gitCommitJson(req.repo, git.commit(sha));
    },
    'GET /git/commits/:sha': (req) => gitCommitJson(req.repo, req.repo.git.commit(objectAt(req, 'commit'))),
});
function objectAt(req, type) {
    return typeOf(req.repo.git, req.param('sha')) === type ? req.param('sha') : notFound();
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
function treeJson(repo, root, recursive) {
    const list = (tree, prefix) => [...repo.git.tree(tree)].flatMap(([name, { mode, sha }]) => {
        const type = typeFor(mode);
        const size = type === 'blob' ? repo.git.content(sha).length : undefined;
        const item = { path: prefix + name, mode: mode.padStart(6, '0'), type, sha, size };
        return [item, ...(recursive && type === 'tree' ? list(sha, `${item.path}/`) : [])];
    });
    const url = `${repo.apiUrl}/git/trees/${root}`;
    return { sha: root, url, tree: list(root, ''), truncated: false };
}

;// CONCATENATED MODULE: ./src/offline/server/rest/issue-planning.ts









const fieldValues = schemas/* array */.YOg(schemas/* object */.Ikc({ field_id: schemas/* int */.Whr(), value: schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig()]) }));
const issue_planning_link = schemas/* object */.Ikc({ sub_issue_id: schemas/* int */.Whr(), replace_parent: schemas/* boolean */.zMY().optional() });
/** Sub-issues, dependencies and issue fields. */
const planningRoutes = repositoryRoutes(ISSUES_OR_PULLS, {
    'GET /issues/:number/parent': (req) => issueJson(plainIssueAt(req).parent ?? notFound('No parent issue found')),
    'GET /issues/:number/sub_issues': (req) => req.page(plainIssueAt(req).subIssues).map(issueJson),
    'POST /issues/:number/sub_issues'(req) {
        const issue = plainIssueAt(req);
        const { sub_issue_id: id, replace_parent: replacesParent } = req.body(issue_planning_link);
        const child = issueWithId(req, id) ?? notFound('The provided sub-issue does not exist');
        linkSubIssue(issue, child, replacesParent);
        return issueJson(issue);
    },
    'GET /issues/:number/dependencies/blocked_by': (req) => req.page(plainIssueAt(req).blockedBy).map(issueJson),
    'POST /issues/:number/dependencies/blocked_by'(req) {
        const issue = plainIssueAt(req);
        const { issue_id: id } = req.body(schemas/* object */.Ikc({ issue_id: schemas/* int */.Whr() }));
        const blocker = issueWithId(req, id) ?? notFound();
        if (blocker === issue || issue.blockedBy.includes(blocker)) {
            invalid({ resource: 'Issue', code: 'invalid', field: 'issue_id' });
        }
        issue.blockedBy.push(blocker);
        blocker.blocking.push(issue);
        return issueJson(issue);
    },
    'GET /issues/:number/issue-field-values': (req) => req.page([...plainIssueAt(req).fieldValues]).map(fieldValueJson),
    'POST /issues/:number/issue-field-values': setFieldValues,
    'PUT /issues/:number/issue-field-values': setFieldValues,
});
function setFieldValues(req) {
    const issue = plainIssueAt(req);
    const request = req.body(schemas/* object */.Ikc({ issue_field_values: fieldValues.default([]) }));
    const given = fieldValuesFor(req.repo, request.issue_field_values);
    const keepsOthers = req.c.req.method === 'POST' && given.size > 0;
    issue.fieldValues = new Map([...(keepsOthers ? issue.fieldValues : []), ...given]);
    issue.updatedAt = req.world.clock.now();
    return req.json([...issue.fieldValues].map(fieldValueJson));
}
function fieldValuesFor(repo, given) {
    return new Map(given.map(({ field_id: id, value }) => {
        const field = repo.owner.issueFields.find((candidate) => candidate.id === id) ??
            invalid({ resource: 'IssueFieldValue', code: 'invalid', field: 'field_id', value: id });
        return [field, checkFieldValue(field, value)];
    }));
}
function issueWithId({ world, by }, wanted) {
    return world.repositories
        .filter((repo) => canSee(repo, by))
        .flatMap((repo) => itemsOf(repo, 'Issue'))
        .find(({ id }) => id === wanted);
}
function plainIssueAt(req) {
    const issue = issueAt(req);
    return issue.kind === 'Issue' ? issue : notFound();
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
function selectIssues(req) {
    const query = req.parseQuery(issue_search_filters);
    const issues = itemsOf(req.repo, 'Issue', 'PullRequest').filter((one) => issue_search_matches(one, query));
    return sorted(issues, SORT_KEYS[query.sort], query.direction);
}
function issue_search_matches(issue, query) {
    const labels = query.labels.split(',').filter(Boolean);
    const assignees = issue.assignees.map(({ login }) => login);
    return (hasState(issue, query.state) &&
        issue.updatedAt >= query.since &&
        labels.every((name) => issue.labels.some((label) => sameName(label.name, name.trim()))) &&
        has(query.creator, [issue.author.login]) &&
        has(query.assignee, assignees) &&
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
const appearance = schemas/* object */.Ikc({
    color: schemas/* string */.YjP().optional(),
    description: schemas/* string */.YjP().max(100).optional(),
});
const labels_draft = appearance.extend({ name: schemas/* string */.YjP() });
const update = appearance.extend({ new_name: schemas/* string */.YjP().optional() });
const labels_labelRoutes = repositoryRoutes(ISSUES_OR_PULLS, {
    'GET /labels'(req) {
        const labels = req.repo.labels.toSorted((one, other) => one.name.localeCompare(other.name, 'en'));
        return req.page(labels).map(labelJson);
    },
    'POST /labels': (req) => labelJson(createLabel(req, req.body(labels_draft))),
    'GET /labels/:name{.+}': (req) => labelJson(labelAt(req)),
    'PATCH /labels/:name{.+}'(req) {
        const label = labelAt(req);
        const { new_name: name, ...rest } = req.body(update);
        editLabel(req, label, { name, ...rest });
        return labelJson(label);
    },
    'DELETE /labels/:name{.+}': (req) => deleteLabel(req, labelAt(req)),
    'GET /issues/:number/labels': (req) => req.page(issueAt(req).labels).map(labelJson),
    'POST /issues/:number/labels': (req) => relabel(req, (old) => [...old, ...labelsNamed(req, req.body(labelList))]),
    'PUT /issues/:number/labels': (req) => relabel(req, () => labelsNamed(req, req.body(labelList))),
    'DELETE /issues/:number/labels/:name{.+}': (req) => relabel(req, (old) => {
        const kept = old.filter(({ name }) => !sameName(name, req.param('name')));
        return kept.length < old.length ? kept : notFound('Label does not exist');
    }),
});
function relabel(req, change) {
    const issue = issueAt(req);
    setLabels(req, issue, change(issue.labels));
    return req.json(issue.labels.map(labelJson));
}
function labelAt(req) {
    return findLabel(req.repo, req.param('name')) ?? notFound();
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
const issues_update = issues_draft.partial().extend({
    body: schemas/* string */.YjP()
        .nullable()
        .transform((body) => body ?? '')
        .optional(),
    state: schemas/* enum */.k5n(['open', 'closed']).optional(),
    state_reason: schemas/* enum */.k5n(['completed', 'not_planned', 'duplicate', 'reopened']).nullish(),
});
const logins = schemas/* object */.Ikc({ assignees: schemas/* array */.YOg(schemas/* string */.YjP()).default([]) });
const addedLogins = schemas/* object */.Ikc({
    assignees: schemas/* array */.YOg(schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* object */.Ikc({ login: schemas/* string */.YjP(), suggest: schemas/* boolean */.zMY().optional() })]))
        .default([])
        // GitHub holds a suggestion for a person to accept.
        .transform((all) => all.flatMap((one) => (typeof one === 'string' ? one : one.suggest ? [] : one.login))),
});
const lock = schemas/* object */.Ikc({
    lock_reason: schemas/* enum */.k5n(['off-topic', 'too heated', 'resolved', 'spam']).optional(),
});
const issueRoutes = [
    repositoryRoutes((req) => req.authorize('issues', levelToPost(req.by)), {
        'POST /issues'(req) {
            const { title, body, ...rest } = req.body(issues_draft);
            // Without push access, GitHub silently drops everything but the title and body.
            const granted = { title, body, ...(isAllowed(req, 'issues', 'write') && rest) };
            return issueJson(issues_createIssue(req, resolve(req, granted)));
        },
    }),
    repositoryRoutes(ISSUES_OR_PULLS, {
        'GET /issues': (req) => req.page(selectIssues(req)).map(issueJson),
        'GET /issues/:number': (req) => issueJson(issueAt(req)),
        'PATCH /issues/:number': changing((req, issue) => applyUpdate(req, issue, req.body(issues_update))),
        'POST /issues/:number/assignees': changing((req, issue) => {
            // Unlike creating and updating, this silently drops users who cannot be assigned.
            const added = req
                .body(addedLogins)
                .assignees.flatMap((one) => findAssignable(req, one) ?? []);
            setAssignees(req, issue, [...issue.assignees, ...added]);
        }),
        'DELETE /issues/:number/assignees': changing((req, issue) => {
            const removed = req.body(logins).assignees.map((login) => req.world.accounts.findUser(login));
            const kept = issue.assignees.filter((user) => !removed.includes(user));
            setAssignees(req, issue, kept);
        }),
        'GET /assignees': (req) => req.page([...req.repo.collaborators.keys()]).map(userJson),
        'GET /assignees/:login': checkAssignable,
        'GET /issues/:number/assignees/:login': checkAssignable,
        'PUT /issues/:number/lock': (req) => setLock(req, issueAt(req), { reason: req.body(lock).lock_reason }),
        'DELETE /issues/:number/lock': (req) => setLock(req, issueAt(req), undefined),
    }),
];
/** A handler that changes the path's issue, and answers with it. */
function changing(change) {
    return (req) => {
        const issue = issueAt(req);
        change(req, issue);
        return issueJson(issue);
    };
}
function checkAssignable(req) {
    if (!findAssignable(req, req.param('login')))
        notFound();
}
/** Looks up what the request names. Labels come last, so that a refused request creates none. */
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
const milestoneRoutes = repositoryRoutes(ISSUES_OR_PULLS, {
    'GET /milestones'(req) {
        const { state } = req.parseQuery(schemas/* object */.Ikc({ state: stateFilter }));
        return req.page(req.repo.milestones.filter((one) => hasState(one, state))).map(milestoneJson);
    },
    'POST /milestones'(req) {
        const { world, repo, by } = req;
        const { title, state, description, due_on: dueOn } = req.body(milestones_draft);
        if (repo.milestones.some((other) => other.title === title)) {
            invalid({ resource: 'Milestone', code: 'already_exists', field: 'title' });
        }
        const createdAt = world.clock.now();
        const milestone = world.ids.create('Milestone', {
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
        emit(req, 'milestone', { action: 'created', milestone: milestoneJson(milestone) });
        return milestoneJson(milestone);
    },
    'GET /milestones/:number': (req) => milestoneJson(milestoneAt(req)),
    'DELETE /milestones/:number'(req) {
        const { world, repo } = req;
        const milestone = milestoneAt(req);
        repo.milestones = repo.milestones.filter((other) => other !== milestone);
        for (const issue of itemsOf(repo, 'Issue', 'PullRequest')) {
            if (issue.milestone === milestone)
                issue.milestone = undefined;
        }
        world.ids.forget(milestone);
        emit(req, 'milestone', { action: 'deleted', milestone: milestoneJson(milestone) });
    },
});
function milestoneAt(req) {
    return req.repo.milestones.find(({ number }) => number === req.number()) ?? notFound();
}

;// CONCATENATED MODULE: ./src/offline/world/merging.ts








const merging_CLOSING_KEYWORD = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? +#(\d+)/gi;
const mergeRequest = schemas/* object */.Ikc({
    merge_method: schemas/* enum */.k5n(['merge', 'squash', 'rebase']).default('merge'),
    commit_title: schemas/* string */.YjP().optional(),
    commit_message: schemas/* string */.YjP().optional(),
    sha: schemas/* string */.YjP().optional(),
});
function mergePull(access, pull, request) {
    const { repo, by } = access;
    if (!isOpen(pull) || !pull.mergeSha)
        throw new ApiError(405, 'Pull Request is not mergeable');
    if (pull.draft)
        throw new ApiError(405, 'Pull Request is still a draft');
    if ((request.sha ?? pull.head.sha) !== pull.head.sha) {
        throw new ApiError(409, 'Head branch was modified. Review and try the merge again.');
    }
    const sha = request.merge_method === 'rebase'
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
    const toHead = { ...access, repo: head.fork ?? access.repo };
    authorize(toHead, 'contents', 'write');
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
    updateRef(toHead, `refs/heads/${head.ref}`, sha);
}
function combine(access, pull, tree, request) {
    const { base, head, number } = pull;
    const isSquash = request.merge_method === 'squash';
    const { commit_title: title = isSquash
        ? `${pull.title} (#${number})`
        : `Merge pull request #${number} from ${access.repo.owner.login}/${head.ref}`, commit_message: message = isSquash ? '' : pull.title, } = request;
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
/** `draft` is not among these: REST ignores it, and only GraphQL can change it. */
const pulls_update = pullDraft
    .pick({ title: true, body: true, base: true })
    .extend({ state: schemas/* enum */.k5n(['open', 'closed']) })
    .partial();
const pullRoutes = [
    repositoryRoutes('pull-requests', {
        'GET /pulls': (req) => req.page(selectPulls(req.repo, req.parseQuery(pulls_filters))).map(pullSummaryJson),
        'POST /pulls': (req) => pullJson(createPull(req, req.body(pullDraft))),
    }),
    repositoryRoutes(authorizePull, {
        'GET /pulls/:number': (req) => pullJson(pullAt(req)),
        'PATCH /pulls/:number'(req) {
            const pull = pullAt(req);
            const { base, state, ...texts } = req.body(pulls_update);
            if (state === 'open')
                reopenPull(req, pull);
            if (base)
                changeBase(req, pull, base);
            editItem(req, pull, texts);
            if (state === 'closed')
                closeItem(req, pull);
            return pullJson(pull);
        },
        'GET /pulls/:number/files'(req) {
            const { repo, base, head } = pullAt(req);
            const changes = withRenames(repo.git, changesSince(repo.git, base.sha, head.sha));
            return req.page(changes).map((change) => changeJson(repo, change));
        },
        'GET /pulls/:number/commits'(req) {
            const { repo, base, head } = pullAt(req);
            const commits = commitsBetween(repo.git, base.sha, head.sha);
            return req.page(commits).map((commit) => commitJson(req, commit));
        },
        'PUT /pulls/:number/update-branch'(req) {
            const pull = pullAt(req);
            const request = req.body(schemas/* object */.Ikc({ expected_head_sha: schemas/* string */.YjP().optional() }));
            updateBranch(req, pull, request.expected_head_sha);
            return req.json({ message: 'Updating pull request branch.', url: linkTo(pull) }, 202);
        },
    }),
    repositoryRoutes('contents', {
        'PUT /pulls/:number/merge'(req) {
            const sha = mergePull(req, pullAt(req), req.body(mergeRequest));
            return { sha, merged: true, message: 'Pull Request successfully merged' };
        },
    }),
];
function selectPulls(repo, query) {
    const { state, base, head, sort, direction = sort === 'created' ? 'desc' : 'asc' } = query;
    const pulls = itemsOf(repo, 'PullRequest').filter((pull) => hasState(pull, state) &&
        pull.base.ref === (base ?? pull.base.ref) &&
        // A head without its owner filters nothing.
        (!head.includes(':') || head === `${(pull.head.fork ?? repo).owner.login}:${pull.head.ref}`));
    return sorted(pulls, (pull) => (sort === 'updated' ? pull.updatedAt : pull.createdAt), direction);
}

;// CONCATENATED MODULE: ./src/offline/server/rest/refs.ts







const refs_update = schemas/* object */.Ikc({ sha: objectName, force: schemas/* boolean */.zMY().optional() });
const refRoutes = repositoryRoutes('contents', {
    'GET /git/ref/:ref{.+}': (req) => refJson(req.repo, `refs/${req.param('ref')}`),
    'GET /git/matching-refs/:ref{.*}'({ repo, c }) {
        const prefix = `refs/${c.req.param('ref') ?? ''}`;
        return repo.git.refsUnder(prefix).map((rest) => refJson(repo, prefix + rest));
    },
    'POST /git/refs'(req) {
        const { ref, sha } = req.body(schemas/* object */.Ikc({ ref: schemas/* string */.YjP(), sha: objectName }));
        if (req.repo.git.refs.has(ref))
            unprocessable('Reference already exists');
        updateRef(req, ref, sha);
        return refJson(req.repo, ref);
    },
    'PATCH /git/refs/:ref{.+}'(req) {
        const { git } = req.repo;
        const { sha, force } = req.body(refs_update);
        const ref = existingRef(req);
        if (!git.objects.has(sha))
            unprocessable('Object does not exist');
        const [from, to] = [git.resolve(ref), git.resolve(sha)];
        if (!force && !(from && to && isAncestor(git, from, to))) {
            unprocessable('Update is not a fast forward');
        }
        updateRef(req, ref, sha);
        return refJson(req.repo, ref);
    },
    'DELETE /git/refs/:ref{.+}': (req) => updateRef(req, existingRef(req), undefined),
    'GET /branches'(req) {
        const { git, apiUrl } = req.repo;
        return req.page(git.refsUnder('refs/heads/')).map((name) => {
            const sha = git.resolve(`refs/heads/${name}`) ?? '';
            return { name, commit: { sha, url: `${apiUrl}/commits/${sha}` }, protected: false };
        });
    },
    'GET /branches/:branch{.+}'(req) {
        const name = req.param('branch');
        const sha = req.repo.git.refs.get(`refs/heads/${name}`);
        if (!sha)
            notFound(name.endsWith('/protection') ? 'Branch not protected' : 'Branch not found');
        return { name, commit: commitJson(req, req.repo.git.commit(sha)), protected: false };
    },
});
function existingRef(req) {
    const ref = `refs/${req.param('ref')}`;
    return req.repo.git.refs.has(ref) ? ref : unprocessable('Reference does not exist');
}
function refJson(repo, ref) {
    const sha = repo.git.refs.get(ref) ?? notFound();
    const type = repo.git.objects.read(sha)?.type ?? notFound();
    return {
        ref,
        url: repo.apiUrl + encodeURI(`/git/${ref}`),
        object: { type, sha, url: `${repo.apiUrl}/git/${type}s/${sha}` },
    };
}

;// CONCATENATED MODULE: ./src/offline/world/releases.ts







function createRelease(access, request) {
    const { world, repo } = access;
    const { tag, target = repo.defaultBranch, name, body = '', prerelease = false } = request;
    checkTag(access, tag, target);
    const fields = { ...newPost(access, body), tag, target, name, prerelease };
    const release = world.ids.create('Release', fields);
    repo.releases.push(release);
    if (!request.draft)
        publish(access, release, ['created']);
    return release;
}
function editRelease(access, release, request) {
    const { tag = release.tag, target = release.target } = request;
    const { name = release.name, body = release.body, prerelease = release.prerelease } = request;
    checkTag(access, tag, target, release);
    Object.assign(release, { tag, target, name, body, prerelease });
    release.updatedAt = access.world.clock.now();
    if (!isPublished(release)) {
        if (request.draft === false)
            publish(access, release, []);
    }
    else if (request.draft) {
        release.publishedAt = undefined;
        releases_emitChange(access, release, 'unpublished');
    }
    else {
        ensureTag(access, release);
        releases_emitChange(access, release, 'edited');
    }
}
/** GitHub keeps the tag. */
function deleteRelease(access, release) {
    access.repo.releases = access.repo.releases.filter((other) => other !== release);
    access.world.ids.forget(release);
    if (isPublished(release))
        releases_emitChange(access, release, 'deleted');
}
function publish(access, release, firstActions) {
    ensureTag(access, release);
    release.publishedAt = access.world.clock.now();
    const last = release.prerelease ? 'prereleased' : 'released';
    for (const action of [...firstActions, 'published', last])
        releases_emitChange(access, release, action);
}
function ensureTag(access, { tag, target }) {
    const { git } = access.repo;
    if (!git.refs.has(`refs/tags/${tag}`))
        updateRef(access, `refs/tags/${tag}`, git.resolve(target));
}
function checkTag({ repo }, tag, target, self) {
    const resource = 'Release';
    if (!isRefName(`refs/tags/${tag}`)) {
        const message = 'tag_name is not a valid tag';
        invalid({ resource, code: 'custom', field: 'tag_name', message });
    }
    if (repo.releases.some((other) => other !== self && isPublished(other) && other.tag === tag)) {
        invalid({ resource, code: 'already_exists', field: 'tag_name' });
    }
    if (!repo.git.refs.has(`refs/tags/${tag}`) && !repo.git.resolve(target)) {
        invalid({ resource, code: 'invalid', field: 'target_commitish' });
    }
}
function releases_emitChange(access, release, action) {
    const ref = `refs/tags/${release.tag}`;
    const sha = access.repo.git.resolve(ref);
    if (sha)
        emit(access, 'release', { action, release: releaseJson(release) }, { ref, sha });
}
function isPublished(release) {
    return release.publishedAt !== undefined;
}
function releaseJson(release) {
    const { repo } = release;
    return {
        id: release.id,
        node_id: release.nodeId,
        url: `${repo.apiUrl}/releases/${release.id}`,
        html_url: `${repo.htmlUrl}/releases/tag/${encodeURIComponent(release.tag)}`,
        tag_name: release.tag,
        target_commitish: release.target,
        name: release.name ?? null,
        body: release.body || null,
        draft: !isPublished(release),
        prerelease: release.prerelease,
        author: userJson(release.author),
        created_at: timestamp(release.createdAt),
        updated_at: timestamp(release.updatedAt),
        published_at: timestamp(release.publishedAt),
        assets: [],
    };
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
const releaseRoutes = repositoryRoutes('contents', {
    'GET /releases': (req) => req.page(visibleTo(req).toReversed()).map(releaseJson),
    'POST /releases'(req) {
        const { tag_name: tag, target_commitish: target, ...rest } = req.body(releases_draft);
        return releaseJson(createRelease(req, { tag, target, ...rest }));
    },
    'GET /releases/latest': (req) => newestPublished(req, ({ prerelease }) => !prerelease),
    'GET /releases/tags/:tag{.+}': (req) => newestPublished(req, ({ tag }) => tag === req.param('tag')),
    'GET /releases/:id': (req) => releaseJson(req.byId(visibleTo(req))),
    'PATCH /releases/:id'(req) {
        const release = req.byId(req.repo.releases);
        const { tag_name: tag, target_commitish: target, ...rest } = req.body(releases_draft.partial());
        editRelease(req, release, { tag, target, ...rest });
        return releaseJson(release);
    },
    'DELETE /releases/:id': (req) => deleteRelease(req, req.byId(req.repo.releases)),
});
function newestPublished({ repo }, matches) {
    return releaseJson(repo.releases.filter(isPublished).findLast(matches) ?? notFound());
}
function visibleTo(access) {
    const { releases } = access.repo;
    return isAllowed(access, 'contents', 'write') ? releases : releases.filter(isPublished);
}

;// CONCATENATED MODULE: ./src/offline/server/rest/repositories.ts





/** The `permission` field is older than the roles `triage` and `maintain`. */
const BASE_ROLES = {
    read: 'read',
    triage: 'read',
    write: 'write',
    maintain: 'write',
    admin: 'admin',
};
const overviewRoutes = repositoryRoutes('metadata', {
    'GET /': ({ repo, by }) => ({
        ...repositoryJson(repo),
        ...(repo.parent && { parent: repositoryJson(repo.parent) }),
        permissions: permissionsJson(repo, by.user),
    }),
    'GET /collaborators': (req) => req.page([...req.repo.collaborators.keys()]).map((user) => collaboratorJson(req.repo, user)),
    'GET /collaborators/:login'(req) {
        const user = req.world.accounts.findUser(req.param('login'));
        if (!user || !req.repo.collaborators.has(user))
            notFound();
    },
    'GET /collaborators/:login/permission'(req) {
        const login = req.param('login');
        const user = req.world.accounts.findUser(login) ?? notFound(`${login} is not a user`);
        const role = req.repo.collaborators.get(user);
        return {
            permission: role ? BASE_ROLES[role] : 'none',
            role_name: role ?? '',
            user: collaboratorJson(req.repo, user),
        };
    },
    'GET /issue-types': ({ repo }) => repo.owner.issueTypes.map(issueTypeJson),
});
function permissionsJson(repo, user) {
    return {
        admin: hasRole(repo, user, 'admin'),
        maintain: hasRole(repo, user, 'maintain'),
        push: hasRole(repo, user, 'write'),
        triage: hasRole(repo, user, 'triage'),
        pull: hasRole(repo, user, 'read'),
    };
}
function collaboratorJson(repo, user) {
    return {
        ...userJson(user),
        permissions: permissionsJson(repo, user),
        role_name: repo.collaborators.get(user) ?? '',
    };
}

;// CONCATENATED MODULE: ./src/offline/world/anchors.ts


const side = schemas/* enum */.k5n(['LEFT', 'RIGHT']);
/** Where a comment goes: by line, by position in the diff, or on the whole file. */
const placeSchema = schemas/* object */.Ikc({
    path: schemas/* string */.YjP(),
    line: schemas/* int */.Whr().optional(),
    side: side.optional(),
    start_line: schemas/* int */.Whr().optional(),
    start_side: side.optional(),
    position: schemas/* int */.Whr().optional(),
});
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










const placedComment = comments_text.extend(placeSchema.shape);
const opening = placedComment.extend({
    commit_id: schemas/* string */.YjP(),
    subject_type: schemas/* enum */.k5n(['line', 'file']).optional(),
});
const reviewCommentRoutes = [
    repositoryRoutes('pull-requests', {
        'GET /pulls/comments/:id': (req) => reviewCommentJson(reviewCommentAt(req)),
    }),
    reactionRoutes('pull-requests', '/pulls/comments/:id', reviewCommentAt),
    repositoryRoutes(authorizePull, {
        'GET /pulls/:number/comments': (req) => selectComments(req, publishedIn(pullAt(req))).map(reviewCommentJson),
        'POST /pulls/:number/comments'(req) {
            const pull = pullAt(req);
            const { body, in_reply_to: id } = req.body(comments_text.extend({ in_reply_to: schemas/* int */.Whr().optional() }));
            if (id === undefined)
                return review_comments_publish(req, firstComment(pull, req.body(opening)));
            const parent = publishedIn(pull).find((one) => one.id === id);
            return review_comments_publish(req, { body, thread: parent?.thread ?? review_comments_refuse('in_reply_to', 'is invalid') });
        },
        'POST /pulls/:number/comments/:id/replies'(req) {
            const { thread } = req.byId(publishedIn(pullAt(req)));
            return review_comments_publish(req, { body: req.body(comments_text).body, thread });
        },
    }),
];
function reviewCommentAt(req) {
    const comments = itemsOf(req.repo, 'PullRequest').flatMap(review_comments_commentsIn);
    return req.byId(comments.filter(({ review }) => isVisibleTo(req.by.user, review)));
}
/** A comment on its own gets a review of its own, with an empty body. */
function review_comments_publish(req, draft) {
    const review = createReview(req, pullAt(req), { body: '', drafts: [draft], event: 'COMMENT' });
    return commentsOf(review).map(reviewCommentJson)[0];
}
function review_comments_commentsIn({ threads }) {
    return threads.flatMap(({ comments }) => comments);
}
function publishedIn(pull) {
    return review_comments_commentsIn(pull).filter(({ review }) => review.state !== 'PENDING');
}
function firstComment(pull, request) {
    if (!isAncestor(pull.repo.git, request.commit_id, pull.head.sha)) {
        review_comments_refuse('pull_request_review_thread.end_commit_oid', 'is not part of the pull request');
    }
    const anchor = locate(pull, request);
    if (typeof anchor === 'string') {
        review_comments_refuse(`pull_request_review_thread.${anchor}`, 'could not be resolved');
    }
    return { body: request.body, anchor };
}
function review_comments_refuse(field, message) {
    return invalid({ resource: 'PullRequestReviewComment', code: 'custom', field, message });
}

;// CONCATENATED MODULE: ./src/offline/server/rest/reviews.ts







const UNRESOLVED = {
    path: 'Path could not be resolved',
    line: 'Line could not be resolved',
    start_line: 'Start position could not be resolved',
};
const reviews_draft = schemas/* object */.Ikc({
    body: schemas/* string */.YjP().default(''),
    event: schemas/* enum */.k5n(['APPROVE', 'REQUEST_CHANGES', 'COMMENT']).optional(),
    comments: schemas/* array */.YOg(placedComment).default([]),
});
const reviewers = schemas/* object */.Ikc({
    reviewers: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
    team_reviewers: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
});
const reviewRoutes = repositoryRoutes(authorizePull, {
    'GET /pulls/:number/requested_reviewers'(req) {
        const { requested_reviewers: users, requested_teams: teams } = pullSummaryJson(pullAt(req));
        return { users, teams };
    },
    'POST /pulls/:number/requested_reviewers'(req) {
        const [pull, request] = [pullAt(req), req.body(reviewers)];
        reviews_requestReviews(req, pull, request.reviewers, request.team_reviewers);
        return pullSummaryJson(pull);
    },
    'DELETE /pulls/:number/requested_reviewers'(req) {
        const pull = pullAt(req);
        const { reviewers: logins, team_reviewers: slugs } = req.body(reviewers);
        const removed = logins.map((login) => req.world.accounts.findUser(login));
        pull.requestedTeams = pull.requestedTeams.filter(({ slug }) => !slugs.includes(slug));
        pull.requestedReviewers = pull.requestedReviewers.filter((user) => !removed.includes(user));
        return pullSummaryJson(pull);
    },
    'GET /pulls/:number/reviews': (req) => req.page(visibleReviews(req)).map(reviewJson),
    'POST /pulls/:number/reviews'(req) {
        const pull = pullAt(req);
        const { body, event, comments } = req.body(reviews_draft);
        const drafts = comments.map((comment) => {
            const anchor = locate(pull, comment);
            if (typeof anchor === 'string')
                refuseReview(UNRESOLVED[anchor]);
            return { body: comment.body, anchor };
        });
        return req.json(reviewJson(createReview(req, pull, { body, drafts, event })));
    },
    'GET /pulls/:number/reviews/:id': (req) => reviewJson(req.byId(visibleReviews(req))),
    'PUT /pulls/:number/reviews/:id/dismissals'(req) {
        const review = req.byId(visibleReviews(req));
        req.body(schemas/* object */.Ikc({ message: schemas/* string */.YjP().min(1) }));
        dismissReview(req, review);
        return reviewJson(review);
    },
});
function visibleReviews(req) {
    return pullAt(req).reviews.filter((review) => isVisibleTo(req.by.user, review));
}

;// CONCATENATED MODULE: ./src/offline/server/rest/index.ts

















/** The first match answers, so `/issues/comments` must come before `/issues/:number`, and so on. */
const restRoutes = [
    accountRoutes,
    overviewRoutes,
    contentRoutes,
    refRoutes,
    gitDataRoutes,
    checkRoutes,
    commitRoutes,
    commentRoutes,
    issueRoutes,
    planningRoutes,
    labels_labelRoutes,
    milestoneRoutes,
    reviewCommentRoutes,
    pullRoutes,
    reviewRoutes,
    releaseRoutes,
    scanningRoutes,
].flat();

;// CONCATENATED MODULE: ./src/offline/server/trackers.ts




/* As much of Jira's and Linear's APIs as creating, finding and deleting an issue takes. */
const OWN_SINCE = /^creator = currentUser\(\) AND created >= (\d+)$/;
const newJiraIssue = schemas/* object */.Ikc({
    fields: schemas/* object */.Ikc({
        project: schemas/* object */.Ikc({ key: schemas/* string */.YjP() }),
        issuetype: schemas/* object */.Ikc({ name: schemas/* string */.YjP() }),
        summary: schemas/* string */.YjP(),
        description: schemas/* looseObject */._H3({ type: schemas/* literal */.euz('doc') })
            .nullable()
            .default(null),
    }),
});
const LINEAR_SCHEMA = `
  type Query { viewer: User! issues(filter: IssueFilter, first: Int, after: String): IssueConnection! }
  type Mutation { issueCreate(input: IssueCreateInput!): IssuePayload! issueDelete(id: String!): IssuePayload! }
  type User { id: ID! }
  type Team { id: ID! }
  type Issue {
    id: ID! identifier: String! url: String! createdAt: String! title: String! description: String team: Team!
  }
  type IssuePayload { success: Boolean! issue: Issue }
  type IssueConnection { nodes: [Issue!]! pageInfo: PageInfo! }
  type PageInfo { hasNextPage: Boolean! endCursor: String }
  input IssueCreateInput { teamId: String! title: String description: String }
  input IssueFilter { creator: NullableUserFilter createdAt: DateComparator }
  input NullableUserFilter { isMe: BooleanComparator }
  input BooleanComparator { eq: Boolean }
  input DateComparator { gte: String }
`;
/** Each tracker has one account, whose credential is any token of the administrator. */
function isAccount({ tokens, accounts }, token = '') {
    return tokens.find(token)?.user === accounts.admin;
}
function jiraRoutes(world) {
    const { ids, clock } = world;
    const issues = new Map();
    return new dist/* Hono */.$()
        .basePath(`${paths/* JIRA_PATH */.rh}/rest/api/3`)
        .use(async (c, next) => {
        const encoded = c.req.header('authorization')?.replace(/^Basic /, '') ?? '';
        const [, token] = Buffer.from(encoded, 'base64').toString().split(':');
        return isAccount(world, token) ? next() : c.json({ errorMessages: ['Unauthorized'] }, 401);
    })
        .get('/myself', (c) => c.json({ accountId: '1' }))
        .post('/issue', async (c) => {
        const { data } = newJiraIssue.safeParse(await c.req.json());
        if (!data)
            return c.json({ errorMessages: ['The fields are invalid.'] }, 400);
        const id = String(ids.next());
        const key = `${data.fields.project.key}-${id.slice(-4)}`;
        const created = new Date(clock.now()).toISOString().replace('Z', '+0000');
        issues.set(id, { id, key, fields: { ...data.fields, created } });
        return c.json({ id, key, self: `${c.req.url}/${id}` }, 201);
    })
        .get('/search/jql', (c) => {
        const [, since] = OWN_SINCE.exec(c.req.query('jql') ?? '') ?? [];
        if (!since)
            return c.json({ errorMessages: ['The offline Jira knows only one query.'] }, 400);
        const found = [...issues.values()].filter(({ fields }) => Date.parse(fields.created) >= Number(since));
        return c.json({ issues: found, isLast: true });
    })
        .delete('/issue/:id', (c) => c.body(null, issues.delete(c.req.param('id')) ? 204 : 404));
}
function linearRoutes(world) {
    const { ids, clock, urls } = world;
    const issues = new Map();
    const rootValue = {
        viewer: { id: '1' },
        issues: ({ filter }) => ({
            nodes: [...issues.values()].filter(({ createdAt }) => createdAt >= (filter?.createdAt?.gte ?? '')),
            pageInfo: { hasNextPage: false },
        }),
        issueCreate({ input }) {
            const id = String(ids.next());
            const identifier = `E2E-${id.slice(-4)}`;
            const url = `${urls.server}${paths/* LINEAR_PATH */.GN}/issue/${identifier}`;
            const createdAt = new Date(clock.now()).toISOString();
            const issue = { ...input, id, identifier, url, createdAt, team: { id: input.teamId } };
            issues.set(id, issue);
            return { success: true, issue };
        },
        issueDelete: ({ id }) => ({ success: issues.delete(id) }),
    };
    return new dist/* Hono */.$().post(paths/* LINEAR_PATH */.GN, async (c) => {
        if (!isAccount(world, c.req.header('authorization'))) {
            return c.json({ errors: [{ message: 'Authentication required' }] }, 401);
        }
        const { query, variables } = await c.req.json();
        const schema = (0,graphql/* buildSchema */.IV5)(LINEAR_SCHEMA);
        return c.json(await (0,graphql/* graphql */.UGq)({ schema, source: query, variableValues: variables, rootValue }));
    });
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
    app.use(async (c, next) => {
        c.set('world', world);
        await next();
        await send(c, new Date(world.clock.now()));
    });
    if (world.faults.has('flaky-api'))
        app.use(outages());
    if (onExchange)
        app.use(observe(onExchange));
    // First, because a repository's owner may have the name of an API path, such as `user`.
    app.route('/', gitRoutes(git));
    app.route('/', jiraRoutes(world)).route('/', linearRoutes(world));
    for (const path of API_PATHS)
        app.use(path, identify, meter, conditional);
    for (const group of [...routes, ...restRoutes, graphqlRoutes])
        app.route('/', group);
    app.notFound((c) => app_refuse(c, new ApiError(404, noRoute(c.req.method, c.req.path))));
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
// EXTERNAL MODULE: ./node_modules/@hono/node-server/dist/index.mjs + 1 modules
var node_server_dist = __webpack_require__(54735);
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

;// CONCATENATED MODULE: ./src/offline/server/seed/planning.ts




const planning_ISSUE_TYPES = ['Task', 'Bug', 'Feature'];
function seedPlanning({ ids }, owner, needs) {
    owner.teams = needs.teams.map((slug) => {
        const id = ids.next();
        return { id, nodeId: nodeIdOf('T', id), slug };
    });
    owner.issueTypes = distinct([...planning_ISSUE_TYPES, ...needs.issueTypes]).map((name) => ids.create('IssueType', { name }));
    owner.issueFields = [...needs.fields].map(([name, values]) => {
        const dataType = dataTypeOf(values);
        const options = distinct(dataType === 'single_select' ? values : []).map((option) => ids.create('IssueFieldSingleSelectOption', { name: option }));
        return ids.create('IssueField', { name, dataType, options });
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
/** Creates the projects that the config lists, each with every field that a sample sets. */
function seedProjects(world, { config, settings }) {
    const values = new Map();
    for (const [, fields] of settings.filter(([path]) => /update-project\/.*fields$/.test(path))) {
        for (const [key, value] of Object.entries((0,util_values/* mappingOf */.GS)(fields))) {
            const name = key.replace(/[_-]/g, ' ').toLowerCase();
            values.set(name, [...(values.get(name) ?? []), String(value)]);
        }
    }
    for (const url of new Set(config['sandbox-projects'])) {
        const [, scope, login, number] = /\/(orgs|users)\/([^/]+)\/projects\/(\d+)/.exec(url) ?? [];
        if (!login)
            continue;
        const { accounts } = world;
        const owner = scope === 'orgs' ? accounts.ensureOrganization(login) : accounts.ensureUser(login);
        const project = createProject(world, owner, 'Sandbox', Number(number));
        project.fields = project.fields.filter(({ name }) => !values.has(name.toLowerCase()));
        for (const [name, given] of values) {
            const isComputed = given.some((value) => value.includes('${{'));
            const type = isComputed ? 'TEXT' : dataTypeOf(given).toUpperCase();
            addField(world, project, name, type, type === 'SINGLE_SELECT' ? distinct(given) : []);
        }
    }
}

;// CONCATENATED MODULE: ./src/offline/server/seed/prerequisites.ts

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
/** What gh-aw reads for an output that GITHUB_TOKEN cannot carry out. */
const IMPLIED_SECRETS = [
    [/assign-to-agent|assignees"?:[^:]{0,200}\bcopilot\b/, 'GH_AW_AGENT_TOKEN'],
    [/(create|update)-project/, 'GH_AW_PROJECT_GITHUB_TOKEN'],
    [/jira-create-issue/, 'JIRA_USER_EMAIL', 'JIRA_API_TOKEN'],
    [/linear-create-issue/, 'LINEAR_API_KEY'],
];
const prerequisites_PATHS = {
    repositories: /\/(target-repo|allowed-repos|allowed_repositories|pull-request-repo|failure-issue-repo|repo|repository)$/,
    users: /\/(assignees?|reviewers|allowed-reviewers|samples\/author|(assign-to-user|unassign-from-user|add-reviewer)\/allowed)$/,
    teams: /team[_-]reviewers$/,
    categories: /\/(required-)?category$/,
    issueTypes: /\/(issue[_-]type|set-issue-type\/allowed)$/,
    fieldNames: /\/allowed-fields$/,
    fieldValues: /\/(set-issue-field\/samples|fields)$/,
};
function prerequisitesOf(suite, sandbox) {
    const [owner = ''] = sandbox.split('/');
    const known = {
        'github.repository_owner': owner,
        'github.repository': sandbox,
    };
    const variables = new Map();
    const settings = suite.settings.filter(([path]) => /\/(safe-outputs|samples|checkout)\b/.test(path));
    const textOf = ([path, value]) => {
        if (typeof value !== 'string' && typeof value !== 'number')
            return [];
        const text = String(value).replace(/\$\{\{\s*(.*?)\s*\}\}/g, (whole, expression) => {
            const name = /\bvars\.(\w+)/.exec(expression)?.[1]?.toUpperCase();
            if (!name)
                return known[expression] ?? whole;
            const slug = name.toLowerCase().replaceAll('_', '-');
            const isWholeName = prerequisites_PATHS.repositories.test(path) && whole === value;
            if (!variables.has(name))
                variables.set(name, isWholeName ? `${owner}/${slug}` : slug);
            return variables.get(name) ?? whole;
        });
        return /\$\{\{|\*|^\s*$/.test(text) ? [] : [text];
    };
    const texts = settings.flatMap((setting) => textOf(setting).map((text) => ({ path: setting[0], text })));
    const named = (pattern) => [
        ...new Set(texts.filter(({ path }) => pattern.test(path)).map(({ text }) => text)),
    ];
    const fields = new Map(named(prerequisites_PATHS.fieldNames).map((name) => [name, []]));
    for (const [path, sample] of settings) {
        if (!prerequisites_PATHS.fieldValues.test(path) || path.includes('project') || !(0,util_values/* isMapping */.pi)(sample))
            continue;
        for (const name of textOf([path, sample.field_name ?? sample.name])) {
            fields.set(name, [...(fields.get(name) ?? []), ...textOf([path, sample.value])]);
        }
    }
    const repositories = named(prerequisites_PATHS.repositories).map((name) => name.includes('/') ? name : `${owner}/${name}`);
    const forks = suite.settings.filter(([path]) => path.endsWith('/pull-request/fork'));
    const renames = suite.config.repositories;
    const isRepository = (name) => /^[\w.-]+\/[\w.-]+$/.test(name);
    const renamed = (name) => renames[name] ?? name;
    return {
        repositories: [...repositories.map(renamed), ...Object.values(renames)].filter(isRepository),
        forks: forks.flatMap(textOf).map(renamed).filter(isRepository),
        users: [...named(prerequisites_PATHS.users), ...variables.values()].filter((login) => /^[a-z\d][\w-]*$/i.test(login)),
        teams: named(prerequisites_PATHS.teams),
        categories: named(prerequisites_PATHS.categories),
        issueTypes: named(prerequisites_PATHS.issueTypes),
        fields,
        secrets: secretsOf(suite),
        variables,
    };
}
function secretsOf({ sources, locks }) {
    const namesIn = (texts, pattern) => texts.flatMap((text) => [...text.matchAll(pattern)].map(([, name = '']) => name.toUpperCase()));
    const inExpression = /(?<=[\s({!])secrets\.(\w+)/g;
    const listed = locks.flatMap((lock) => /^# gh-aw-manifest:.*"secrets":\[(.*?)]/m.exec(lock)?.[1] ?? []);
    const inLocks = [...namesIn(locks, inExpression), ...namesIn(listed, /(\w+)/g)];
    const implied = IMPLIED_SECRETS.flatMap(([output, ...secrets]) => sources.some((text) => output.test(text)) ? secrets : []);
    const names = [
        ...ENGINE_KEYS,
        ...implied,
        ...namesIn(sources, inExpression),
        ...inLocks.filter((name) => !OVERRIDES.test(name)),
    ];
    return [...new Set(names)].filter((name) => !name.startsWith('GITHUB_'));
}

// EXTERNAL MODULE: ./src/util/encoding.ts
var encoding = __webpack_require__(42195);
;// CONCATENATED MODULE: ./src/offline/server/seed/suite.ts








const configSchema = schemas/* object */.Ikc({
    /** New names of repositories by their old ones. */
    repositories: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()).catch({}),
    sandboxes: schemas/* array */.YOg(schemas/* string */.YjP().regex(/^[\w.-]+\/[\w.-]+$/)).catch([]),
    'sandbox-projects': schemas/* array */.YOg(schemas/* string */.YjP()).catch([]),
});
function readSuite(directory) {
    const frontmatters = textsIn((0,external_node_path_.join)(directory, paths/* WORKFLOWS_FOLDER */.o8), /\.md$/).flatMap((text) => /^ *--- *\n(.*?\n) *---/s.exec(text)?.[1] ?? []);
    const sources = [...frontmatters, ...textsIn((0,external_node_path_.join)(directory, '.github/e2e'), /\.ya?ml$/)];
    const [config = ''] = textsIn((0,external_node_path_.join)(directory, '.github/e2e'), /^config\.yml$/);
    return {
        sources,
        settings: sources.flatMap((text) => settingsIn(documentOf(text), '')),
        locks: locksIn(directory),
        config: configSchema.parse((0,util_values/* mappingOf */.GS)(documentOf(config))),
    };
}
/** The releases of gh-aw that compiled the suite's committed locks. */
function committedReleases(directory) {
    const release = /^# gh-aw-metadata: .*"compiler_version": ?"(v\d+\.\d+\.\d+)"/m;
    return [...new Set(locksIn(directory).flatMap((lock) => release.exec(lock)?.[1] ?? []))];
}
function locksIn(directory) {
    return textsIn((0,external_node_path_.join)(directory, paths/* WORKFLOWS_FOLDER */.o8), /\.lock\.yml$/);
}
function textsIn(folder, pattern) {
    const names = attempt(() => (0,external_node_fs_.readdirSync)(folder, { recursive: true, encoding: 'utf8' })) ?? [];
    return names
        .filter((name) => pattern.test(name))
        .sort()
        .flatMap((name) => attempt(() => suite_textOf((0,external_node_path_.join)(folder, name))) ?? []);
}
function suite_textOf(file) {
    const stats = (0,external_node_fs_.statSync)(file);
    if (!stats.isFile() || stats.size > limits/* LIMITS */.b.fileBytes)
        return undefined;
    return (0,encoding/* decodeText */.g)((0,external_node_fs_.readFileSync)(file)).replaceAll('\u00a0', ' ');
}
function documentOf(text) {
    return attempt(() => readYaml(text));
}
function attempt(read) {
    try {
        return read();
    }
    catch {
        return undefined;
    }
}
function settingsIn(value, path, ancestors = []) {
    // A YAML alias can make a document contain itself.
    if (ancestors.includes(value))
        return [];
    const line = [...ancestors, value];
    if (Array.isArray(value))
        return value.flatMap((element) => settingsIn(element, path, line));
    const children = (0,util_values/* isMapping */.pi)(value) ? Object.entries(value) : [];
    return [
        [path, value],
        ...children.flatMap(([key, child]) => settingsIn(child, `${path}/${key}`, line)),
    ];
}

;// CONCATENATED MODULE: ./src/offline/server/seed/index.ts






/** Creates the sandbox and its side repositories with every prerequisite that no fault removes. */
function seedSandbox(world, directory, name, lentSecret) {
    const suite = readSuite(directory);
    const needs = prerequisitesOf(suite, name);
    renameOutsiders(world, needs);
    const sandbox = seedRepository(world, name, needs);
    for (const fork of needs.forks) {
        if (!world.findRepository(fork))
            seedRepository(world, fork, needs, sandbox);
    }
    for (const side of [...needs.repositories, ...suite.config.sandboxes]) {
        if (!world.findRepository(side))
            seedRepository(world, side, needs);
    }
    if (!world.faults.has('no-issue-types')) {
        for (const owner of new Set(world.repositories.map((repo) => repo.owner))) {
            seedPlanning(world, owner, needs);
        }
    }
    if (!world.faults.has('no-secrets')) {
        const listed = suite.config.sandboxes.flatMap((other) => world.findRepository(other) ?? []);
        for (const repo of [sandbox, ...listed]) {
            const holder = world.faults.has('org-secrets') ? repo.owner : repo;
            for (const secret of needs.secrets)
                holder.secrets.set(secret, world.tokens.secret.token);
            holder.secrets.delete(lentSecret?.toUpperCase() ?? '');
            repo.variables = new Map(needs.variables);
        }
    }
    seedProjects(world, suite);
    seedToken(world);
    return sandbox;
}
/** Users that a suite names become collaborators, so the outsider and ghost need other logins. */
function renameOutsiders({ accounts, tokens }, { users }) {
    for (const outsider of [tokens.outsider, tokens.anonymous]) {
        while (users.some((login) => sameName(login, outsider.user.login))) {
            outsider.user = accounts.ensureUser(`${outsider.user.login}-2`);
        }
    }
}
function seedRepository(world, fullName, needs, parent) {
    const { accounts, faults } = world;
    const repo = world.createRepository(fullName, parent);
    for (const [ref, sha] of parent?.git.refs ?? [])
        repo.git.refs.set(ref, sha);
    seedFiles(world, repo, {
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
    // The repository is private, so the outsider needs read access to see it.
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
/** Nearly every list of names may be written as one name. */
function namesOf(value) {
    return [value].flat().filter((item) => typeof item === 'string');
}
function isExpression(value) {
    return typeof value === 'string' && /\$\{\{.*?\}\}/s.test(value);
}
function underscored(name) {
    return name.replaceAll('-', '_');
}
/** Go writes a map's keys in order. */
function sortedJson(value) {
    return JSON.stringify(value, (_key, item) => (0,util_values/* isMapping */.pi)(item)
        ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1)))
        : item);
}
function describeIssues(issues, at) {
    return issues.map(({ path, message }) => `${[at, ...path].join('.')}: ${message}`).join('; ');
}
function camelCased(settings) {
    const rename = (key) => key.replace(/-(.)/g, (_, next) => next.toUpperCase());
    return Object.fromEntries(Object.entries(settings).map(([key, value]) => [rename(key), value]));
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
function handlerConfig({ enabled, settings: shared }, workers) {
    const config = {};
    for (const [key, output] of enabled) {
        const { configure, companions, workerEvent } = output.type;
        const ownWorkers = workers.filter(({ event }) => event === workerEvent);
        const declaration = { ...output, workers: ownWorkers };
        const own = configOf(output, shared);
        config[underscored(key)] = configure?.(own, declaration) ?? own;
        Object.assign(config, companions?.(declaration));
    }
    if (shared.mentions !== undefined) {
        const { mentions } = shared;
        config.mentions = (0,util_values/* isMapping */.pi)(mentions) ? camelCased(mentions) : { enabled: mentions };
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
    if (shared['body-footer']) {
        const footers = [settings, shared].flatMap((one) => (0,util_values/* textOf */.b6)(one['body-footer']) ?? []);
        config.body_footer = footers.join('\n\n');
    }
    if (config.protect_top_level_dot_folders) {
        const excluded = namesOf((0,util_values/* mappingOf */.GS)(settings['protected-files']).exclude);
        config.protected_files = PROTECTED_FILES.filter((file) => !excluded.includes(file));
        const folders = excluded.filter((name) => /^\..+\/$/.test(name));
        if (folders.length > 0)
            config.protected_dot_folder_excludes = folders;
    }
    return config;
}
function convert(name, value) {
    // A field's bare key is what allows updating it.
    if (value === null)
        return name.startsWith('allow_') ? { [name]: true } : {};
    if (name === 'state_reason' && Array.isArray(value))
        return { allowed_state_reason: value };
    if (name === 'expires')
        return { expires: hoursOf(value) };
    if (LISTS.includes(name) && !isExpression(value))
        return { [name]: [value].flat() };
    if (name === 'protected_files_policy' && (0,util_values/* isMapping */.pi)(value)) {
        return value.policy ? { [name]: value.policy } : {};
    }
    if (name === 'hide_older_comments' && (0,util_values/* isMapping */.pi)(value)) {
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
    if (hours)
        return Number(count) * hours;
    const given = JSON.stringify(expires);
    throw new CompileError(`expires: ${given} is not a duration such as 2h, 7d or 1w.`);
}

// EXTERNAL MODULE: ./src/util/nearest.ts
var nearest = __webpack_require__(99318);
;// CONCATENATED MODULE: ./src/offline/stand-in/safe-outputs/samples.ts





/** Checks the samples of each type, and puts them in the order in which they are replayed. */
function samples_readSamples(declared, { version = '', checksArguments = true }) {
    const refused = declared.find(({ type }) => type.samples === 'refused');
    if (refused)
        throw new CompileError(`safe-outputs.${refused.key} takes no samples.`);
    const replayed = declared
        .filter(({ type }) => !type.samplesSince || versionHas(version, type.samplesSince))
        .sort((a, b) => (goFieldName(a.key) < goFieldName(b.key) ? -1 : 1));
    return {
        samples: replayed.flatMap((output) => [output.samples ?? []]
            .flat()
            .map((sample, index) => readSample(output, sample, index, checksArguments))),
        warnings: replayed
            .filter(({ type }) => type.samples === 'unchecked')
            .map(({ key }) => `The stand-in compiler did not check the samples of ${key}.`),
    };
}
/** As Go writes JSON, with `<`, `>` and `&` escaped, though not where Actions has to read them. */
function samplesJson(samples) {
    const entries = samples.map(({ tool, ...rest }) => `{"tool":${JSON.stringify(tool)},${sortedJson(rest).slice(1)}`);
    return `[${entries.join(',')}]\n`.replace(/\$\{\{.*?\}\}|[<>&]/g, (match) => match.length > 1 ? match : `\\u00${match.charCodeAt(0).toString(16)}`);
}
/** gh-aw sorts by these names. The plural puts review comments ahead of `CreatePullRequests`. */
function goFieldName(key) {
    const words = key.replace(/^ado-/, '').split('-');
    return `${words.map(capitalised).join('')}s`;
}
function readSample({ key, type }, sample, index, isChecked) {
    const at = `safe-outputs.${key}.samples[${index}]`;
    if (!(0,util_values/* isMapping */.pi)(sample))
        throw new CompileError(`${at} must be a mapping of arguments.`);
    const hasPatch = type.pushesCode && 'patch' in sample;
    const args = hasPatch ? (0,util_values/* omit */.cJ)(sample, ['patch']) : sample;
    const schema = type.samples || !isChecked ? undefined : sampleSchema(type);
    const result = schema?.safeParse(args, {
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
    const value = issue.path.reduce((parent, key) => (Array.isArray(parent) ? parent[Number(key)] : (0,util_values/* mappingOf */.GS)(parent)[String(key)]), root);
    if (isExpression(value))
        return true;
    return (issue.code === 'invalid_union' &&
        issue.errors.some((branch) => branch.every((inner) => isAboutExpression(inner, value))));
}

;// CONCATENATED MODULE: ./src/offline/stand-in/safe-outputs/outputs.ts






const SETTINGS = words(`
  actions activation-comments allowed-domains allowed-github-references app body-footer
  concurrency-group env environment failure-issue-repo footer github-app github-token
  group-reports id-token jobs linear-token max-bot-mentions max-patch-files max-patch-size
  mentions messages needs report-failed-jobs report-failure-as-issue runs-on scripts staged steps threat-detection
  timeout-minutes urls`);
const KEYS = [...SETTINGS, ...[...SAFE_OUTPUTS.keys()].map((tool) => tool.replaceAll('_', '-'))];
const UNKNOWN_TYPE = { samples: 'unchecked' };
function readOutputs(section, stem, rules = {}) {
    const enabled = new Map();
    const samples = new Map();
    const warnings = [];
    const enable = (key, value, declared) => {
        const named = safeOutputAt(key);
        // A family's prefix also starts its settings, such as `linear-token`.
        const known = named?.samples === 'unchecked' && typeof value === 'string' ? undefined : named;
        if (!known) {
            warnings.push(`The stand-in compiler does not know safe-outputs.${key}, and did not check it.${(0,nearest/* didYouMean */.a)(key, KEYS)}`);
        }
        // gh-aw keeps adding both types and settings. Only a type has samples or stands bare.
        const isType = value === null || 'samples' in (0,util_values/* mappingOf */.GS)(value);
        const type = known ?? (isType ? UNKNOWN_TYPE : undefined);
        if (!type)
            return;
        if (value === false) {
            enabled.delete(key);
            return;
        }
        if (!(0,util_values/* isMapping */.pi)(value) && value !== null && value !== true) {
            throw new CompileError(`safe-outputs.${key} must be a mapping of settings, or empty.`);
        }
        const settings = (0,util_values/* mappingOf */.GS)(value);
        // Other settings go unchecked, but this typo would silently leave an output untested.
        const misspelt = Object.keys(settings).find((name) => name !== 'samples' && /^(sam|exam)p/i.test(name));
        if (misspelt) {
            throw new CompileError(`safe-outputs.${key}.${misspelt} is unknown. Write "samples".`);
        }
        enabled.set(key, { type, settings: (0,util_values/* omit */.cJ)(settings, ['samples']), declared });
        if ('samples' in settings)
            samples.set(key, { key, type, samples: settings.samples });
    };
    for (const [tool, { report }] of SAFE_OUTPUTS) {
        if (report)
            enable(tool.replaceAll('_', '-'), null, false);
    }
    for (const [key, value] of Object.entries((0,util_values/* omit */.cJ)(section, SETTINGS))) {
        const listsWorkers = Array.isArray(value) && safeOutputAt(key)?.workerEvent;
        enable(currentName(key), listsWorkers ? { workflows: value } : value, true);
    }
    const hasCustom = ['jobs', 'scripts', 'actions'].some((key) => Object.keys((0,util_values/* mappingOf */.GS)(section[key])).length > 0);
    const onlyReports = [...enabled.values()].every(({ type }) => type.report);
    if (onlyReports && !hasCustom && section['create-issue'] !== false) {
        enable('create-issue', { labels: [stem], 'title-prefix': `[${stem}]` }, false);
    }
    const settings = Object.fromEntries(SETTINGS.map((key) => [key, section[key]]));
    const read = samples_readSamples([...samples.values()], rules);
    return { enabled, settings, samples: read.samples, warnings: [...warnings, ...read.warnings] };
}
/** What the job that runs the handlers may do. Whatever is staged needs nothing. */
function outputs_permissionsOf({ enabled, settings: shared }) {
    if (shared.staged === true)
        return {};
    const scopes = [...enabled.values()].flatMap(({ type: { writes = [] }, settings }) => {
        if (settings.staged === true)
            return [];
        const usual = Array.isArray(writes) ? writes : writes(settings);
        return [
            ...usual.filter((scope) => settings[scope] !== false),
            ...(settings.discussions === true ? ['discussions'] : []),
            ...(settings['update-branch'] === true ? ['contents'] : []),
        ];
    });
    return Object.fromEntries(scopes.sort().map((scope) => [scope, 'write']));
}

;// CONCATENATED MODULE: ./src/offline/stand-in/source/frontmatter.ts




const frontmatter_mapping = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J());
const section = frontmatter_mapping.nullish().transform((value) => value ?? {});
const steps = schemas/* array */.YOg(frontmatter_mapping).default([]);
const importEntry = schemas/* union */.KCZ([
    schemas/* string */.YjP().transform((path) => ({ path, inputs: {} })),
    schemas/* object */.Ikc({ path: schemas/* string */.YjP(), inputs: section, with: frontmatter_mapping.optional() })
        .transform((entry) => ({ path: entry.path, inputs: entry.with ?? entry.inputs })),
    schemas/* object */.Ikc({ uses: schemas/* string */.YjP(), with: section })
        .transform((entry) => ({ path: entry.uses, inputs: entry.with })),
]);
/** The keys that shape a minimal lock. The others are let through unchecked. */
const frontmatterSchema = schemas/* looseObject */._H3({
    name: schemas/* string */.YjP().optional(),
    on: schemas/* union */.KCZ([schemas/* string */.YjP(), frontmatter_mapping]).optional(),
    if: schemas/* string */.YjP().optional(),
    imports: schemas/* preprocess */.vkY((value) => ((0,util_values/* isMapping */.pi)(value) ? value.aw : value), schemas/* array */.YOg(importEntry).default([])),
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
    concurrency: schemas/* union */.KCZ([schemas/* string */.YjP(), frontmatter_mapping]).optional(),
    env: section,
    features: section,
    tools: section,
    'safe-outputs': section,
    jobs: schemas/* record */.g1P(schemas/* string */.YjP(), frontmatter_mapping).default({}),
    'pre-steps': steps,
    steps,
    'pre-agent-steps': steps,
    'post-steps': steps,
});
function splitMarkdown(path, text) {
    if (isTooLarge(text))
        throw new CompileError(`${path}: ${TOO_LARGE}`, 'parse_error');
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
    try {
        // Through JSON, so that no two places share the value of an anchor.
        return JSON.parse(JSON.stringify(readYaml(text)));
    }
    catch (error) {
        if (!(error instanceof YamlError))
            throw error;
        throw new CompileError(`${path}: ${error.message}`, 'parse_error', firstLine + error.line - 1);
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
        on: (0,util_values/* isMapping */.pi)(own.on) ? { ...own.on, ...gatesOf(all.map(({ on }) => (0,util_values/* mappingOf */.GS)(on))) } : own.on,
        engine: all.find(({ engine }) => engine)?.engine,
        env: firstWins(all.map(({ env }) => env)),
        features: firstWins(all.map(({ features }) => features)),
        tools: firstWins(all.map(({ tools }) => tools)),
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
    return (0,util_values/* mapValues */.LG)(Object.fromEntries(gates), (value, key) => JOINED_GATES.includes(key) ? (0,util_values/* unique */.Am)(sections.flatMap((on) => namesOf(on[key]))) : value);
}
function outputsOf(sections) {
    const outputs = firstWins(sections);
    for (const key of ['jobs', 'scripts', 'actions', 'messages'].filter((one) => outputs[one])) {
        outputs[key] = firstWins(sections.map((section) => (0,util_values/* mappingOf */.GS)(section[key])));
    }
    outputs.needs = sections.flatMap(({ needs }) => namesOf(needs));
    outputs.steps = sections.flatMap(({ steps }) => [steps ?? []].flat());
    for (const key of Object.keys(outputs).filter((one) => safeOutputAt(one)?.pushesCode)) {
        const exclude = sections.flatMap((section) => namesOf((0,util_values/* mappingOf */.GS)((0,util_values/* mappingOf */.GS)(section[key])['protected-files']).exclude));
        if (exclude.length === 0 || outputs[key] === false)
            continue;
        const { 'protected-files': files, ...settings } = (0,util_values/* mappingOf */.GS)(outputs[key]);
        const policy = (0,util_values/* isMapping */.pi)(files) ? files.policy : files;
        outputs[key] = { ...settings, 'protected-files': { policy, exclude } };
    }
    return outputs;
}
/** The main file may override an import, but two imports may not set the same key. */
function checkConflicts(own, imports) {
    const keysSetBy = ({ 'safe-outputs': outputs, env }) => [
        ...Object.keys(outputs)
            .filter((key) => safeOutputAt(key) && !safeOutputAt(key)?.report)
            .map((key) => `safe-outputs.${key}`),
        ...Object.keys((0,util_values/* mappingOf */.GS)(outputs.jobs)).map((name) => `safe-outputs.jobs.${name}`),
        ...Object.keys(env).map((name) => `env.${name}`),
    ];
    const overridden = keysSetBy(own);
    const owners = new Map();
    for (const { spec, frontmatter } of imports) {
        for (const key of keysSetBy(frontmatter).filter((one) => !overridden.includes(one))) {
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
    const declared = (0,util_values/* mappingOf */.GS)(schema);
    const refuse = (name, problem) => new CompileError(`import ${spec}: the parameter "${name}" ${problem}.`, 'parse_error');
    const unknown = Object.keys(given).find((name) => !Object.hasOwn(declared, name));
    if (unknown)
        throw refuse(unknown, 'is not in its import-schema');
    return (0,util_values/* mapValues */.LG)(declared, (entry, name) => {
        const parameter = (0,util_values/* mappingOf */.GS)(entry);
        const [type = ''] = namesOf(parameter.type);
        const value = given[name] ?? parameter.default;
        if (value === undefined && parameter.required === true)
            throw refuse(name, 'is required');
        if (name in given && parameters_TYPES[type]?.(value, parameter) === false) {
            throw refuse(name, `is not a valid ${type}`);
        }
        return value;
    });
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
                ? path.reduce((parent, key) => (0,util_values/* mappingOf */.GS)(parent)[key], parameters)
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
function paths_find(spec, folder, importer, files) {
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
/** gh-aw would ask GitHub to resolve the ref. Offline, the cache must hold exactly one copy. */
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
    const { on } = (0,util_values/* mappingOf */.GS)(parseYaml(path, main.header, 2));
    const keys = Object.keys((0,util_values/* mappingOf */.GS)(on));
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
            const folder = external_node_path_.posix.dirname(isBeside ? importer.path : path);
            const location = imports_locate(spec, folder, importer, files);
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
    const location = paths_find(file, folder, from, files);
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
        const onlyJobs = sortedJson({ jobs: (0,util_values/* mappingOf */.GS)(parseYaml(path, text)).jobs });
        const { jobs } = parseFrontmatter(path, onlyJobs);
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
        return (0,util_values/* mappingOf */.GS)(parseYaml(path, header))['import-schema'];
    }
    catch {
        // The header may be valid YAML only after substitution. If not, the later parse reports it.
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
/** `hasOthers`: the workflow also has ordinary triggers, which the condition must let through. */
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
    return typeof value === 'string' ? { name: value } : (0,util_values/* mappingOf */.GS)(value);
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
const FILTER_KEYS = ['names', 'draft', 'forks', 'conclusion', 'lock-for-agent', 'max-stack'];
const PULL = 'github.event.pull_request';
const OTHER_EVENT = "github.event_name != 'pull_request'";
/** The conditions that gh-aw adds for the events as the author wrote them. */
function filterConditions(events) {
    const pull = 'pull_request' in events ? (0,util_values/* mappingOf */.GS)(events.pull_request) : undefined;
    const conclusions = namesOf((0,util_values/* mappingOf */.GS)(events.workflow_run).conclusion);
    return [
        typeof pull?.draft === 'boolean'
            ? `${OTHER_EVENT} || ${PULL}.draft == ${pull.draft}`
            : undefined,
        pull && forkCondition(namesOf(pull.forks)),
        pull || 'pull_request_review' in events
            ? `(${OTHER_EVENT} && github.event_name != 'pull_request_review') || ${PULL}.stack == null || ${PULL}.stack.position == ${PULL}.stack.size`
            : undefined,
        ...['issues', 'pull_request', 'discussion'].map((event) => labelCondition(event, events[event])),
        conclusions.length > 0
            ? onlyFor(['workflow_run'], isOneOf('github.event.workflow_run.conclusion', conclusions))
            : undefined,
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
    const { types, names } = (0,util_values/* mappingOf */.GS)(settings);
    const actions = namesOf(types).filter((type) => type === 'labeled' || type === 'unlabeled');
    if (actions.length === 0 || namesOf(names).length === 0)
        return undefined;
    return anyOf([
        `github.event_name != '${event}'`,
        actions.map((action) => `github.event.action != '${action}'`).join(' && '),
        isOneOf('github.event.label.name', namesOf(names)),
    ]);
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
const CRON = /^[\d*][\d*,/-]*( [\d*][\d*,/-]*){2}( [\w*,/-]+){2}$/;
const CALENDAR = /^(hourly|daily|(bi-|tri-)?weekly)( on (sun|mon|tues|wednes|thurs|fri|satur)day)?( (around|between) .+)?$/;
const INTERVAL = /^every \d+ ?(m|minutes?|h|hours?|d|days?|w|weeks?)$/;
/** No schedule fires offline, so any valid cron line will do for a schedule in words. */
const ANY_TIME = '37 0 * * *';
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
function expandShorthand(shorthand) {
    const text = shorthand.trim().replace(/\s+/g, ' ');
    for (const [pattern, expand] of FORMS) {
        const match = pattern.exec(text);
        if (match)
            return expand(...match.slice(1));
    }
    if (cronOf(text))
        return { on: { schedule: text } };
    if (/^\w+$/.test(text))
        return { on: { [text]: null } };
    throw new CompileError(`on: "${text}" is not an event, schedule or shorthand that the stand-in knows.`);
}
/** A cron line, or undefined unless `schedule` is one or a phrase such as `daily` or `every 2h`. */
function cronOf(schedule) {
    const written = schedule.trim().replace(/\s+/g, ' ');
    if (CRON.test(written))
        return written;
    const text = written.toLowerCase().replace(/ on weekdays$/, '');
    return CALENDAR.test(text) || INTERVAL.test(text) ? ANY_TIME : undefined;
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
        ? expandShorthand(frontmatter.on)
        : { on: frontmatter.on ?? {} };
    const written = writtenEvents(on);
    const slash = readSlashCommand(on, stem);
    const label = readLabelCommand(on, slash);
    const events = lockEvents(written, slash, label);
    if (Object.keys(events).length === 0)
        throw new CompileError('on: names no event.');
    const isCommand = Boolean(slash ?? label);
    const [reaction = isCommand ? 'eyes' : 'none'] = namesOf((0,util_values/* mappingOf */.GS)(on.reaction).type ?? on.reaction);
    return {
        events,
        settings: (0,util_values/* omit */.cJ)(on, GITHUB_EVENTS),
        condition: allOf(frontmatter.if?.trim().replace(/^\$\{\{\s*(.*?)\s*\}\}$/s, '$1'), condition, commandCondition({ slash, label }, Object.keys(written).length > 0), ...filterConditions(written)),
        slash,
        label,
        reaction: reaction === 'none' ? undefined : reaction,
        statusComment: Boolean(on['status-comment'] ?? isCommand),
    };
}
function writtenEvents(on) {
    const events = (0,util_values/* omit */.cJ)(on, triggers_SETTINGS);
    const unknown = Object.keys(events).find((key) => !GITHUB_EVENTS.includes(key));
    if (unknown) {
        throw new CompileError(`on.${unknown} is not an event or setting that the stand-in knows.`);
    }
    if (!('schedule' in events))
        return events;
    const schedule = [events.schedule].flat().map((entry) => {
        const item = (0,util_values/* isMapping */.pi)(entry) ? entry : { cron: entry };
        const cron = typeof item.cron === 'string' && cronOf(item.cron);
        if (!cron)
            throw new CompileError(`on.schedule: ${JSON.stringify(entry)} is not a schedule.`);
        return { ...item, cron };
    });
    return { workflow_dispatch: null, ...events, schedule };
}
function lockEvents(written, slash, label) {
    const events = (0,util_values/* mapValues */.LG)(written, (one) => ((0,util_values/* isMapping */.pi)(one) ? (0,util_values/* omit */.cJ)(one, FILTER_KEYS) : one));
    for (const command of [slash, label]) {
        if (command?.routed)
            events.workflow_dispatch ??= null;
        for (const [event, added] of command?.routed === false ? command.events : []) {
            const own = (0,util_values/* mappingOf */.GS)(events[event]);
            events[event] = { ...own, types: (0,util_values/* unique */.Am)([...namesOf(own.types), ...added]) };
        }
    }
    const addInput = (event, inputs) => {
        const own = (0,util_values/* mappingOf */.GS)(events[event]);
        events[event] = { ...own, inputs: { ...inputs, ...(0,util_values/* mappingOf */.GS)(own.inputs) } };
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







function readWorkers({ enabled }, caller, files) {
    return [...enabled].flatMap(([key, { type, settings }]) => {
        const event = type.workerEvent;
        // Another repository's workflows cannot be looked at.
        if (!event || settings['target-repo'])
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
            const file = base + suffix;
            if (file === caller)
                throw refuse('is this one, which would start itself');
            const { events, grants } = outline(file, name, files);
            if (!(event in events))
                throw refuse(`has no ${event} trigger`);
            const inputs = Object.keys((0,util_values/* mappingOf */.GS)((0,util_values/* mappingOf */.GS)(events[event]).inputs));
            const extension = suffix === '.md' ? '.lock.yml' : suffix;
            const path = `./.github/workflows/${name}${extension}`;
            return { name, event, extension, path, inputs, permissions: widest(grants) };
        });
    });
}
function outline(path, stem, files) {
    const grantsOf = (jobs) => Object.values((0,util_values/* mappingOf */.GS)(jobs)).map((job) => (0,util_values/* mappingOf */.GS)(job).permissions);
    if (!path.endsWith('.md')) {
        const { on, permissions, jobs } = (0,util_values/* mappingOf */.GS)(parseYaml(path, files.get(path) ?? ''));
        const listed = Object.fromEntries(namesOf(on).map((event) => [event, null]));
        return { events: { ...listed, ...(0,util_values/* mappingOf */.GS)(on) }, grants: [permissions, ...grantsOf(jobs)] };
    }
    const frontmatter = readSource(path, files)?.frontmatter;
    if (!frontmatter)
        return { events: {}, grants: [] };
    const outputs = readOutputs(frontmatter['safe-outputs'], stem);
    const pushesAssets = [...outputs.enabled.values()].some(({ type }) => type.job === 'upload_assets');
    return {
        events: readTriggers(frontmatter, stem).events,
        grants: [
            { actions: 'read', contents: pushesAssets ? 'write' : 'read' },
            frontmatter.permissions,
            outputs_permissionsOf(outputs),
            ...grantsOf({ ...frontmatter.jobs, ...(0,util_values/* mappingOf */.GS)(outputs.settings.jobs) }),
        ],
    };
}
function widest(grants) {
    const entries = grants.flatMap((grant) => Object.entries((0,util_values/* mappingOf */.GS)(grant)));
    return Object.fromEntries(['read', 'write'].flatMap((level) => entries.filter(([, granted]) => granted === level).map(([scope]) => [scope, level])));
}

;// CONCATENATED MODULE: ./src/offline/stand-in/workflow.ts









/** The secrets of which an engine needs one. */
const ENGINE_SECRETS = new Map([
    ['copilot', ['COPILOT_GITHUB_TOKEN']],
    ['claude', ['ANTHROPIC_API_KEY']],
    ['codex', ['CODEX_API_KEY', 'OPENAI_API_KEY']],
    ['gemini', ['GEMINI_API_KEY']],
]);
/** Returns nothing for a shared file, which is only imported. */
function readWorkflow(path, files, build) {
    const { flags, version, faults } = build;
    const source = readSource(path, files);
    if (!source)
        return undefined;
    const { frontmatter, main } = source;
    const stem = external_node_path_.posix.basename(path, '.md');
    const engine = flags.engine ?? frontmatter.engine ?? 'copilot';
    const strict = flags.strict ?? frontmatter.strict;
    if (strict)
        checkStrict(frontmatter);
    for (const file of [{ ...main, path }, ...source.imports])
        checkPrompt(file.path, file.body);
    const outputs = readOutputs({ ...frontmatter['safe-outputs'], ...(flags.staged && { staged: true }) }, stem, { version, checksArguments: !faults?.has('no-guardrails', stem) });
    const triggers = readTriggers(frontmatter, stem);
    const workers = readWorkers(outputs, path, files);
    const unknown = `The stand-in compiler does not know the engine ${engine}.`;
    return {
        stem,
        name: frontmatter.name ?? /^[ \t]*# +(.+)$/m.exec(main.body)?.[1]?.trim() ?? titleCase(stem),
        frontmatter,
        hashes: hashesOf(source),
        engine,
        strict,
        useSamples: flags['use-samples'] ?? frontmatter.features.samples === true,
        triggers,
        outputs,
        workers,
        handlers: handlerConfig(outputs, workers),
        build,
        warnings: [...(ENGINE_SECRETS.has(engine) ? [] : [unknown]), ...outputs.warnings],
    };
}
function checkStrict({ permissions, sandbox }) {
    for (const scope of ['contents', 'issues', 'pull-requests']) {
        if (permissions === 'write-all' || (0,util_values/* mappingOf */.GS)(permissions)[scope] === 'write') {
            throw new CompileError(`strict mode forbids "${scope}: write". Write through safe-outputs.`);
        }
    }
    if ((0,util_values/* mappingOf */.GS)(sandbox).agent === false) {
        throw new CompileError('strict mode forbids "sandbox.agent: false". Set "strict: false".');
    }
}
/** Of the expressions that gh-aw refuses in a prompt, only secrets are known here. */
function checkPrompt(path, body) {
    const secret = /\$\{\{\s*(secrets\.\w+)/.exec(body)?.[1];
    if (secret)
        throw new CompileError(`${path}: a prompt may not use ${secret}. Remove it.`);
}
function titleCase(stem) {
    return stem.replaceAll('-', ' ').replace(/(?<=^| )\w/g, (letter) => letter.toUpperCase());
}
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
    return { frontmatter_hash: (0,sha256/* sha256 */.s)(sortedJson(canonical)), body_hash: (0,sha256/* sha256 */.s)(main.body.trim()) };
}

;// CONCATENATED MODULE: ./src/offline/stand-in/lock/steps.ts
const SMALL_RUNNER = 'ubuntu-slim';
const AGENT_RAN = "(!cancelled()) && needs.agent.result != 'skipped'";
function setupStep({ build }) {
    return { name: 'Setup Scripts', id: 'setup', uses: build.setupAction };
}
/** A step that runs one of gh-aw's scripts, which the offline GitHub knows by its id. */
function script(name, id, env, more = {}) {
    return { name, id, uses: 'actions/github-script@v9.0.0', env, ...more };
}
/** The simulated job does the uploading, so the step need not say which files. */
function steps_upload(name, artifact, condition = 'always()') {
    const inputs = { name: artifact, path: '/tmp/gh-aw/' };
    return { name, if: condition, uses: 'actions/upload-artifact@v7.0.1', with: inputs };
}
/** Leaves out the steps that a workflow does not need. */
function present(steps) {
    return steps.filter((step) => typeof step === 'object');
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
function needsOf(jobs) {
    const unique = [...new Set(jobs)].sort();
    return unique.length > 1 ? unique : unique[0];
}

;// CONCATENATED MODULE: ./src/offline/stand-in/lock/activation.ts




/** The events that have an item to react to, and the permissions that reacting needs. */
const ITEM_SCOPES = {
    issues: ['issues'],
    issue_comment: ['issues', 'pull-requests'],
    pull_request: ['issues', 'pull-requests'],
    pull_request_review_comment: ['pull-requests'],
    discussion: ['discussions'],
    discussion_comment: ['discussions'],
};
function activationJob(workflow, needs) {
    const { condition, settings } = workflow.triggers;
    const activated = "needs.pre_activation.outputs.activated == 'true'";
    const gated = condition ? `${activated} && (${condition})` : activated;
    const feedback = feedbackSteps(workflow);
    const artifact = artifactName(workflow, 'activation', 'steps.artifact-prefix.outputs.prefix');
    return {
        needs: needsOf(needs),
        if: needs.includes('pre_activation') ? gated : condition,
        'runs-on': SMALL_RUNNER,
        environment: settings['manual-approval'],
        permissions: {
            actions: 'read',
            contents: 'read',
            ...(feedback.length > 0 && itemPermissions(workflow.triggers)),
        },
        steps: present([
            setupStep(workflow),
            secretValidation(workflow),
            ...feedback,
            steps_upload('Upload activation artifact', artifact, 'success()'),
        ]),
    };
}
function itemPermissions({ events, slash, label }) {
    const names = [...Object.keys(events), ...(slash?.events.keys() ?? []), ...(label?.places ?? [])];
    const scopes = names.flatMap((event) => ITEM_SCOPES[event] ?? []);
    return Object.fromEntries(scopes.map((scope) => [scope, 'write']));
}
/** gh-aw validates the engine's secret even when samples replace the engine. */
function secretValidation({ engine, frontmatter }) {
    const secrets = ENGINE_SECRETS.get(engine);
    const usesJobToken = (0,util_values/* mappingOf */.GS)(frontmatter.permissions)['copilot-requests'] === 'write';
    if (!secrets || (engine === 'copilot' && usesJobToken))
        return undefined;
    const env = Object.fromEntries(secrets.map((secret) => [secret, `\${{ secrets.${secret} }}`]));
    return script(`Validate ${secrets.join(' or ')} secret`, 'validate-secret', env);
}
function feedbackSteps({ triggers, name }) {
    const { reaction, statusComment, label } = triggers;
    const onItems = (title, id, env) => script(title, id, env, { if: isOneOf('github.event_name', Object.keys(ITEM_SCOPES)) });
    const names = JSON.stringify(label?.names);
    return present([
        reaction &&
            onItems(`Add ${reaction} reaction for immediate feedback`, 'react', {
                GH_AW_REACTION: reaction,
            }),
        statusComment &&
            onItems('Add comment with workflow run link', 'add-comment', { GH_AW_WORKFLOW_NAME: name }),
        label?.removesLabel &&
            script('Remove trigger label', 'remove_trigger_label', { GH_AW_LABEL_NAMES: names }),
    ]);
}

;// CONCATENATED MODULE: ./src/offline/stand-in/lock/memory.ts


/** The steps of the agent's job that fetch and keep its memory. */
function memorySteps(workflow) {
    const { stem } = workflow;
    const caches = entriesOf(workflow, 'cache-memory').map((entry) => {
        const name = (0,util_values/* textOf */.b6)(entry.key) ?? `${(0,util_values/* textOf */.b6)(entry.id) ?? 'default'}-${stem}`;
        const prefix = `memory-${name.replace(/-\$\{\{ github\.run_id \}\}$/, '')}-`;
        return {
            name: 'Restore cache-memory file share data',
            uses: `actions/cache${entry['restore-only'] ? '/restore' : ''}@v5`,
            with: { key: `${prefix}\${{ github.run_id }}`, 'restore-keys': prefix },
        };
    });
    const entries = entriesOf(workflow, 'repo-memory');
    const branches = entries.flatMap((entry) => {
        const id = (0,util_values/* textOf */.b6)(entry.id) ?? 'default';
        const path = `/tmp/gh-aw/repo-memory/${id}`;
        const prefix = (0,util_values/* textOf */.b6)(entries[0]?.['branch-prefix']) ?? 'memory';
        const name = artifactName(workflow, `repo-memory-${id.toLowerCase().replaceAll('-', '')}`);
        return [
            script(`Clone repo-memory branch (${id})`, undefined, {
                BRANCH_NAME: entry['branch-name'] ?? `${prefix}/${(0,util_values/* textOf */.b6)(entry.id) ?? stem}`,
                TARGET_REPO: entry['target-repo'] ?? '${{ github.repository }}',
                MEMORY_DIR: path,
            }),
            {
                name: `Upload repo-memory artifact (${id})`,
                uses: 'actions/upload-artifact@v7.0.1',
                with: { name, path },
            },
        ];
    });
    return [...caches, ...branches];
}
function entriesOf({ frontmatter }, tool) {
    const value = frontmatter.tools[tool];
    return value === null || value === true ? [{}] : (0,util_values/* listOf */.c3)(value).filter(util_values/* isMapping */.pi);
}

;// CONCATENATED MODULE: ./src/offline/stand-in/lock/output-jobs.ts






const PAYLOAD = 'needs.safe_outputs.outputs.call_workflow_payload';
/** The jobs that apply the agent's outputs. `after` names the jobs that must check them first. */
function outputJobs(workflow, after) {
    const jobs = { safe_outputs: handlersJob(workflow, after) };
    const assets = assetsEnv(workflow);
    if (assets)
        jobs.upload_assets = assetsJob(workflow, assets);
    if (uploadsSarif(workflow))
        jobs.upload_code_scanning_sarif = sarifJob(workflow);
    for (const { type } of workflow.outputs.enabled.values()) {
        if (type.followUp)
            jobs[type.followUp.job] = followUpJob(type.followUp);
    }
    for (const worker of workflow.workers) {
        if (worker.event === 'workflow_call')
            jobs[`call-${worker.name}`] = callJob(worker);
    }
    for (const [name, job] of customJobs(workflow)) {
        jobs[name] = {
            name: job.name,
            needs: needsOf(['agent', ...after, ...namesOf(job.needs)]),
            if: ifRequested(name) + (typeof job.if === 'string' ? ` && (${job.if})` : ''),
            'runs-on': job['runs-on'] ?? 'ubuntu-latest',
            permissions: job.permissions,
            env: job.env,
            steps: stepsOf(job.steps),
        };
    }
    return jobs;
}
function assetsEnv({ handlers: { upload_asset: assets } }) {
    return (assets && {
        GH_AW_ASSETS_ALLOWED_EXTS: namesOf(assets['allowed-exts']).join(),
        GH_AW_ASSETS_BRANCH: assets.branch,
        GH_AW_ASSETS_MAX_SIZE_KB: assets['max-size'],
    });
}
/** A name without a dot stands for an ecosystem, whose domains the stand-in does not know. */
function allowedDomains({ frontmatter, outputs }) {
    const domains = [(0,util_values/* mappingOf */.GS)(frontmatter.network).allowed, outputs.settings['allowed-domains']]
        .flatMap(namesOf)
        .filter((name) => name.includes('.'));
    return domains.length > 0 ? [...domains, 'github.com'].join() : undefined;
}
function handlersJob(workflow, after) {
    const { outputs, triggers, stem } = workflow;
    const { messages } = outputs.settings;
    const custom = customJobs(workflow).map(([name]) => [name, '']);
    const tokens = [...outputs.enabled.values()].flatMap(({ type: { token }, settings }) => {
        if (!token)
            return [];
        const { variable, byDefault, key = 'github-token' } = token;
        const named = key === null ? undefined : (settings[key] ?? outputs.settings[key]);
        return [[variable, named ?? byDefault]];
    });
    const sarif = steps_upload('Upload SARIF artifact', artifactName(workflow, 'code-scanning-sarif'), "steps.process_safe_outputs.outputs.sarif_file != ''");
    return {
        needs: needsOf(['activation', 'agent', ...after, ...namesOf(outputs.settings.needs)]),
        if: [AGENT_RAN, ...after.map((job) => `needs.${job}.result == 'success'`)].join(' && '),
        'runs-on': SMALL_RUNNER,
        permissions: outputs_permissionsOf(outputs),
        env: {
            GH_AW_CALLER_WORKFLOW_ID: `\${{ github.repository }}/${stem}`,
            GH_AW_COMMANDS: triggers.slash && JSON.stringify(triggers.slash.names),
            GH_AW_SAFE_OUTPUT_MESSAGES: messages
                ? JSON.stringify(camelCased((0,util_values/* mappingOf */.GS)(messages)))
                : undefined,
            ...identity(workflow),
            ...stagedEnv(workflow),
            ...(0,util_values/* mappingOf */.GS)(outputs.settings.env),
        },
        steps: [
            ...stepsOf(outputs.settings.steps),
            script('Process Safe Outputs', 'process_safe_outputs', {
                GH_AW_ALLOWED_DOMAINS: allowedDomains(workflow),
                GH_AW_SAFE_OUTPUT_JOBS: custom.length > 0 ? sortedJson(Object.fromEntries(custom)) : undefined,
                GH_AW_SAFE_OUTPUTS_HANDLER_CONFIG: sortedJson(workflow.handlers),
                ...copilotEnv(workflow.handlers),
                ...Object.fromEntries(tokens),
            }, { with: { 'github-token': outputsToken(workflow) } }),
            ...(uploadsSarif(workflow) ? [sarif] : []),
            steps_upload('Upload Safe Outputs Items', artifactName(workflow, 'safe-outputs-items')),
        ],
    };
}
/** Without these, gh-aw's handlers drop `copilot` from the assignees of a new issue. */
function copilotEnv({ create_issue: issue, create_pull_request: pull, }) {
    if (![issue, pull].some((one) => namesOf(one?.assignees).includes('copilot')))
        return {};
    return { GH_AW_ASSIGN_COPILOT: 'true', GH_AW_ASSIGN_TO_AGENT_TOKEN: AGENT_TOKEN };
}
function assetsJob(workflow, assets) {
    const env = { ...assets, ...identity(workflow), ...stagedEnv(workflow) };
    return {
        needs: ['activation', 'agent'],
        if: ifRequested('upload_asset'),
        'runs-on': SMALL_RUNNER,
        permissions: { contents: 'write' },
        steps: [script('Push assets', 'upload_assets', env)],
    };
}
function uploadsSarif({ outputs }) {
    return [...outputs.enabled.values()].some(({ type }) => type.deferredTo === 'upload_code_scanning_sarif');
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
                uses: 'github/codeql-action/upload-sarif@v4',
                with: { token: outputsToken(workflow), ref: '${{ github.ref }}', sha: '${{ github.sha }}' },
            },
        ],
    };
}
function followUpJob({ job, uses }) {
    const file = `needs.safe_outputs.outputs.${job}_file`;
    return {
        needs: 'safe_outputs',
        if: `${file} != ''`,
        'runs-on': SMALL_RUNNER,
        steps: [{ uses, with: { file: `\${{ ${file} }}` } }],
    };
}
function callJob(worker) {
    const valueOf = (input) => input === 'payload' ? `\${{ ${PAYLOAD} }}` : `\${{ fromJSON(${PAYLOAD}).${input} }}`;
    return {
        needs: 'safe_outputs',
        if: `needs.safe_outputs.outputs.call_workflow_name == ${quote(worker.name)}`,
        uses: worker.path,
        with: Object.fromEntries(worker.inputs.map((input) => [input, valueOf(input)])),
        secrets: 'inherit',
        permissions: worker.permissions,
    };
}
function customJobs({ outputs }) {
    return Object.entries((0,util_values/* mappingOf */.GS)(outputs.settings.jobs)).map(([name, job]) => [
        underscored(name),
        (0,util_values/* mappingOf */.GS)(job),
    ]);
}
function ifRequested(tool) {
    return `${AGENT_RAN} && contains(needs.agent.outputs.output_types, ${quote(tool)})`;
}

;// CONCATENATED MODULE: ./src/offline/stand-in/lock/agent.ts






function agentJob(workflow, needs) {
    const assets = assetsEnv(workflow);
    const { frontmatter, triggers } = workflow;
    const readsJobs = needs.some((job) => triggers.condition?.includes(`needs.${job}.`));
    return {
        needs: needsOf(['activation', ...needs]),
        if: allOf(readsJobs && !triggers.condition?.includes('needs.pre_activation.') && triggers.condition, "needs.activation.outputs.daily_ai_credits_exceeded != 'true'"),
        'runs-on': 'ubuntu-latest',
        permissions: frontmatter.permissions,
        concurrency: concurrencyOf(workflow),
        env: { ...assets, ...sanitiserEnv(workflow) },
        steps: present([
            ...frontmatter['pre-steps'],
            ...frontmatter.steps,
            ...memorySteps(workflow),
            ...frontmatter['pre-agent-steps'],
            executionStep(workflow),
            ...frontmatter['post-steps'],
            assets && steps_upload('Upload Safe Outputs Assets', artifactName(workflow, 'safe-outputs-assets')),
            steps_upload('Upload agent artifacts', artifactName(workflow, 'agent')),
        ]),
    };
}
function sanitiserEnv(workflow) {
    const { outputs, triggers, handlers } = workflow;
    const keywords = outputs.settings['max-bot-mentions'];
    const references = outputs.settings['allowed-github-references'];
    const custom = customJobs(workflow).map(([name, { inputs }]) => [name, { inputs }]);
    return {
        GH_AW_COMMANDS: triggers.slash && JSON.stringify(triggers.slash.names),
        GH_AW_ALLOWED_DOMAINS: allowedDomains(workflow),
        GH_AW_ALLOWED_GITHUB_REFS: Array.isArray(references) ? references.join() : undefined,
        GH_AW_SAFE_OUTPUTS_CONFIG: keywords !== undefined || custom.length > 0
            ? sortedJson({ ...Object.fromEntries(custom), ...handlers, max_bot_mentions: keywords })
            : undefined,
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
    };
}
/** gh-aw runs one agent at a time, unless each run is about its own item. */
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
        return script(`Execute ${engine}`, id);
    return script('Replay safe-outputs samples (deterministic)', id, {
        GH_AW_SAMPLES: samplesJson(outputs.samples),
    });
}

;// CONCATENATED MODULE: ./src/offline/stand-in/lock/conclusion.ts




function conclusionJob(workflow, needs) {
    const { stem, outputs, handlers } = workflow;
    const { noop } = handlers;
    const token = { 'github-token': outputsToken(workflow) };
    const step = (name, id, env, condition) => script(name, id, { ...identity(workflow), ...env }, { if: condition, with: token });
    const isOn = (key) => String(outputs.settings[key] !== false);
    const noopEnv = {
        GH_AW_NOOP_MAX: String(noop?.max),
        GH_AW_NOOP_REPORT_AS_ISSUE: noop?.['report-as-issue'],
    };
    const failureEnv = { GH_AW_FAILURE_REPORT_AS_ISSUE: isOn('report-failure-as-issue') };
    const failedJobsEnv = { GH_AW_REPORT_FAILED_JOBS: isOn('report-failed-jobs') };
    return {
        needs: needsOf(needs),
        if: `always() && (needs.agent.result != 'skipped' || ${earlyFailures(workflow)})`,
        'runs-on': SMALL_RUNNER,
        permissions: { actions: 'read', ...outputs_permissionsOf(outputs) },
        concurrency: { group: `gh-aw-conclusion-${stem}`, 'cancel-in-progress': false, queue: 'max' },
        steps: present([
            steps_upload('Upload usage artifact', artifactName(workflow, 'usage')),
            noop && step('Process no-op messages', 'noop', noopEnv),
            step('Handle agent failure', 'handle_agent_failure', failureEnv, 'always()'),
            step('Report failed jobs', 'report_failed_jobs', failedJobsEnv, 'always()'),
        ]),
    };
}
/** The failures of `activation` that are reported, though the agent never ran. */
function earlyFailures(workflow) {
    return anyOf([
        "lockdown_check_failed == 'true'",
        "oauth_token_check_failed == 'true'",
        "stale_lock_file_failed == 'true'",
        ...(secretValidation(workflow) ? ["secret_verification_result == 'failed'"] : []),
        "daily_ai_credits_exceeded == 'true'",
    ].map((test) => `needs.activation.outputs.${test}`));
}

;// CONCATENATED MODULE: ./src/offline/stand-in/lock/custom-jobs.ts




/** Under these names an author adjusts gh-aw's own jobs. */
const BUILT_IN = [
    'pre-activation',
    'pre_activation',
    'activation',
    'agent',
    'detection',
    'safe_outputs',
    'conclusion',
];
/** One of gh-aw's jobs, with the conditions and prerequisites that the author adds to it. */
function adjusted({ frontmatter }, id, job) {
    const added = frontmatter.jobs[id] ?? frontmatter.jobs[id.replace('_', '-')];
    if (!added || !BUILT_IN.includes(id))
        return job;
    const condition = (0,util_values/* textOf */.b6)(added.if)?.replace(/^\s*\$\{\{(.*)\}\}\s*$/s, '$1');
    return {
        ...job,
        needs: needsOf([...namesOf(job.needs), ...namesOf(added.needs)]),
        if: allOf((0,util_values/* textOf */.b6)(job.if), condition?.trim()),
        'continue-on-error': added['continue-on-error'],
    };
}
/** The author's own jobs, and where in gh-aw's sequence each one falls. */
function custom_jobs_customJobs({ frontmatter, triggers }) {
    const own = new Map(Object.entries(frontmatter.jobs).filter(([name]) => !BUILT_IN.includes(name)));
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
            ...(0,util_values/* omit */.cJ)(job, ['restore-memory', 'pre-steps']),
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

;// CONCATENATED MODULE: ./src/offline/stand-in/lock/pre-activation.ts




const DEFAULT_ROLES = ['admin', 'maintainer', 'write'];
const SECONDS = { h: 3600, m: 60, s: 1 };
const COMMENT_EVENTS = ['issue_comment', 'pull_request_review_comment'];
/** What an event's author wrote, where that is not a comment. */
const POST_OF = {
    issues: 'issue',
    pull_request: 'pull_request',
    pull_request_target: 'pull_request',
    pull_request_review: 'review',
};
/** The job that decides whether this actor may start the agent now, if anything needs deciding. */
function preActivationJob({ triggers, frontmatter, name }) {
    const { settings, slash, condition } = triggers;
    const roles = settings.roles ? namesOf(settings.roles) : DEFAULT_ROLES;
    const checksRoles = !roles.includes('all');
    const custom = frontmatter.jobs['pre-activation'] ?? frontmatter.jobs.pre_activation;
    const rateLimit = frontmatter['user-rate-limit'];
    const steps = [
        ...gateSteps(triggers, name, rateLimit),
        ...stepsOf(custom?.steps),
        ...stepsOf(settings.steps),
    ];
    const byAuthor = authorConditions((0,util_values/* mappingOf */.GS)(settings['skip-author-associations']));
    const isNeeded = Boolean(slash ?? settings.needs ?? settings['stop-after']) ||
        steps.length + byAuthor.length > 0 ||
        (checksRoles && !startsOnlyForWriters(triggers, roles));
    if (!isNeeded)
        return undefined;
    const bots = namesOf(settings.bots);
    const command = slash &&
        script('Check command position', 'check_command_position', {
            GH_AW_COMMANDS: JSON.stringify(slash.names),
        });
    const membership = script(`Check team membership for ${slash ? 'command ' : ''}workflow`, 'check_membership', { GH_AW_REQUIRED_ROLES: roles.join(), GH_AW_ALLOWED_BOTS: bots.join() || undefined }, slash && { if: "steps.check_command_position.outputs.command_position_ok == 'true'" });
    const hasCommentTrigger = COMMENT_EVENTS.some((event) => event in triggers.events);
    const outputs = { ...outcomesOf(stepsOf(settings.steps)), ...(0,util_values/* mappingOf */.GS)(custom?.outputs) };
    return {
        needs: needsOf(namesOf(settings.needs)),
        // A condition on other jobs can only be judged after this one.
        if: allOf(checksRoles && hasCommentTrigger && commenterCondition(bots), !condition?.includes('needs.') && condition, ...byAuthor),
        'runs-on': SMALL_RUNNER,
        permissions: (settings.cooldown ?? rateLimit)
            ? { actions: 'read', ...(0,util_values/* mappingOf */.GS)(settings.permissions) }
            : settings.permissions,
        outputs: Object.keys(outputs).length > 0 ? outputs : undefined,
        steps: [...present([command, checksRoles && membership]), ...steps],
    };
}
/** The workflow's `if:` can ask how each of its `on.steps` ended. */
function outcomesOf(steps) {
    const ids = steps.flatMap((step) => namesOf((0,util_values/* mappingOf */.GS)(step).id));
    const outputs = ids.map((id) => [`${id}_result`, `\${{ steps.${id}.outcome }}`]);
    return Object.fromEntries(outputs);
}
function startsOnlyForWriters({ events, label }, roles) {
    const trusted = ['schedule', 'merge_group', roles.includes('write') && 'workflow_dispatch'];
    return !label && Object.keys(events).every((event) => trusted.includes(event));
}
function commenterCondition(bots) {
    return anyOf([
        COMMENT_EVENTS.map((event) => `github.event_name != '${event}'`).join(' && '),
        `contains(fromJSON('["OWNER","MEMBER","COLLABORATOR"]'), github.event.comment.author_association)`,
        ...bots.map((bot) => `github.actor == ${quote(bot)}`),
    ]);
}
function authorConditions(skipped) {
    return Object.entries(skipped).flatMap(([event, associations]) => {
        const author = `github.event.${POST_OF[event] ?? 'comment'}.author_association`;
        return namesOf(associations).map((one) => `github.event_name != ${quote(event)} || ${author} != ${quote(one)}`);
    });
}
function rateLimitStep(limit) {
    return script('Check user rate limit', 'check_rate_limit', {
        GH_AW_RATE_LIMIT_MAX: (0,util_values/* textOf */.b6)(limit['max-runs-per-window']) ?? '5',
        GH_AW_RATE_LIMIT_WINDOW: (0,util_values/* textOf */.b6)(limit.window) ?? '60',
        GH_AW_RATE_LIMIT_EVENTS: namesOf(limit.events).join() || undefined,
        GH_AW_RATE_LIMIT_IGNORED_ROLES: namesOf(limit['ignored-roles']).join() || undefined,
    });
}
function gateSteps({ settings }, name, rateLimit) {
    const [time] = namesOf(settings['stop-after']);
    const seconds = String(secondsOf(namesOf(settings.cooldown).join()));
    const skipIf = (key, limit) => {
        const value = settings[`skip-if-${key}`];
        if (!value)
            return undefined;
        const { query = value, scope, [limit]: count = 1 } = (0,util_values/* mappingOf */.GS)(value);
        return script(`Check skip-if-${key} query`, `check_skip_if_${underscored(key)}`, {
            GH_AW_SKIP_QUERY: query,
            GH_AW_SKIP_SCOPE: scope,
            GH_AW_WORKFLOW_NAME: name,
            [`GH_AW_SKIP_${limit.toUpperCase()}_MATCHES`]: String(count),
        });
    };
    const skipping = (key) => {
        const skipped = namesOf(settings[`skip-${key}`]).join();
        const env = { [`GH_AW_SKIP_${key.toUpperCase()}`]: skipped };
        return skipped && script(`Check skip-${key}`, `check_skip_${key}`, env);
    };
    const stop = { GH_AW_STOP_TIME: time, GH_AW_WORKFLOW_NAME: name };
    return present([
        Boolean(rateLimit) && rateLimitStep((0,util_values/* mappingOf */.GS)(rateLimit)),
        // A relative time counts from compiling, so no rehearsal reaches it.
        time && !time.startsWith('+') && script('Check stop-time limit', 'check_stop_time', stop),
        Boolean(settings.cooldown) &&
            script('Check workflow cooldown', 'check_cooldown', { GH_AW_COOLDOWN_SECONDS: seconds }),
        skipIf('match', 'max'),
        skipIf('no-match', 'min'),
        skipping('roles'),
        skipping('bots'),
    ]);
}
function secondsOf(duration) {
    return [...duration.matchAll(/([\d.]+)([a-z]+)/g)].reduce((sum, [, count, unit = '']) => sum + Number(count) * (SECONDS[unit] ?? 0), 0);
}

;// CONCATENATED MODULE: ./src/offline/stand-in/lock/lock.ts









/** Every lock of gh-aw's mentions these, though it needs none of them. */
const USUAL_SECRETS = [
    'COPILOT_GITHUB_TOKEN',
    'GH_AW_GITHUB_MCP_SERVER_TOKEN',
    'GH_AW_GITHUB_TOKEN',
    'GITHUB_TOKEN',
];
/** A lock with the declarative parts of a real one, which are all that the offline GitHub reads. */
function renderLock(workflow) {
    const { build, name, frontmatter, triggers, hashes, strict, engine } = workflow;
    const document = {
        name,
        on: triggers.events,
        permissions: {},
        concurrency: lock_concurrencyOf(workflow),
        'run-name': frontmatter['run-name'] ?? name,
        env: Object.keys(frontmatter.env).length > 0 ? frontmatter.env : undefined,
        jobs: (0,util_values/* mapValues */.LG)(jobsOf(workflow), (job, id) => job && completed(workflow, id, job)),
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
function jobsOf(workflow) {
    const custom = custom_jobs_customJobs(workflow);
    const gate = preActivationJob(workflow);
    const detection = detectionJob(workflow);
    const checks = detection ? ['detection'] : [];
    const outputs = outputJobs(workflow, checks);
    const first = [...(gate ? ['pre_activation'] : []), ...custom.beforeActivation];
    const last = [...checks, ...Object.keys(outputs), ...custom.beforeConclusion];
    return {
        pre_activation: gate,
        activation: activationJob(workflow, first),
        agent: agentJob(workflow, custom.beforeAgent),
        detection,
        ...outputs,
        ...custom.jobs,
        conclusion: conclusionJob(workflow, ['activation', 'agent', ...last]),
    };
}
/** gh-aw names each job after its id, and adds setup steps, so no job of a lock is without steps. */
function completed(workflow, id, written) {
    const job = adjusted(workflow, id, written);
    const isEmpty = !job.uses && stepsOf(job.steps).length === 0;
    return { ...job, ...(isEmpty && { steps: [setupStep(workflow)] }), name: job.name ?? id };
}
function lock_concurrencyOf({ frontmatter, triggers, stem }) {
    const own = frontmatter.concurrency;
    if (typeof own === 'string')
        return { group: own };
    if ((0,util_values/* isMapping */.pi)(own) && own.group)
        return (0,util_values/* omit */.cJ)(own, ['job-discriminator']);
    if ('workflow_call' in triggers.events)
        return { group: `gh-aw-${stem}-\${{ github.run_id }}` };
    const isCommand = Boolean(triggers.slash ?? triggers.label);
    const listensTo = (prefix) => Object.keys(triggers.events).some((event) => event.startsWith(prefix));
    const keys = [
        ...(isCommand || listensTo('issue') ? ['github.event.issue.number'] : []),
        ...(isCommand || listensTo('pull_request') ? ['github.event.pull_request.number'] : []),
        ...(!isCommand && listensTo('discussion') ? ['github.event.discussion.number'] : []),
        ...(!isCommand && (listensTo('pull_request') || listensTo('push')) ? ['github.ref'] : []),
    ];
    const item = keys.length > 0 ? `-\${{ ${[...keys, 'github.run_id'].join(' || ')} }}` : '';
    return {
        group: `gh-aw-\${{ github.workflow }}${item}`,
        ...(!isCommand && listensTo('pull_request') && { 'cancel-in-progress': true }),
    };
}

;// CONCATENATED MODULE: ./src/offline/stand-in/lock/shared-workflows.ts



/** The workflow that listens for every routed command and dispatches its owner, if there is any. */
function renderRouter(workflows) {
    const routed = workflows.filter(({ triggers }) => (triggers.slash ?? triggers.label)?.routed);
    if (routed.length === 0)
        return undefined;
    const on = {};
    const permissions = { actions: 'write', contents: 'read' };
    for (const { triggers } of routed) {
        Object.assign(permissions, itemPermissions(triggers));
        const events = [triggers.slash, triggers.label].flatMap((one) => [...(one?.events ?? [])]);
        for (const [event, types] of events) {
            on[event] = { types: [...new Set([...(on[event]?.types ?? []), ...types])].sort() };
        }
    }
    const slash = shared_workflows_routesOf(routed, 'slash');
    const step = script('Route slash command', undefined, {
        GH_AW_SLASH_ROUTING: JSON.stringify(slash),
        GH_AW_LABEL_ROUTING: JSON.stringify(shared_workflows_routesOf(routed, 'label')),
    });
    const jobs = { route: { 'runs-on': SMALL_RUNNER, permissions, steps: [step] } };
    const header = {
        payload_version: 'v1',
        schema_version: 'v1',
        compiler_version: routed[0]?.build.version,
        commands: Object.keys(slash).sort(),
        workflows: routed.map(({ stem }) => stem).sort(),
    };
    return renderYaml({ name: 'Agentic Commands', on, jobs }, { 'gh-aw-commands': header });
}
/** The workflow that closes expired items, if any can expire. */
function renderMaintenance(workflows) {
    const handlers = workflows.flatMap((workflow) => Object.values(workflow.handlers));
    if (!handlers.some(({ expires }) => expires))
        return undefined;
    return renderYaml({
        name: 'Agentic Maintenance',
        on: { schedule: [{ cron: '37 0 * * *' }], workflow_dispatch: null },
        jobs: {
            'close-expired-entities': { 'runs-on': SMALL_RUNNER, steps: [script('Close expired items')] },
        },
    });
}
function shared_workflows_routesOf(workflows, kind) {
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






const ATTRIBUTES = `${paths/* WORKFLOWS_FOLDER */.o8}/*.lock.yml linguist-generated=true merge=ours\n`;
function compileBatch(names, files, build) {
    const folder = external_node_path_.posix.join(build.flags.dir ?? paths/* WORKFLOWS_FOLDER */.o8, '.');
    const targets = (names.length > 0 ? names : [folder]).flatMap((name) => {
        const inside = sourcesIn(external_node_path_.posix.join(name, '.'), files);
        return inside.length > 0 ? inside : [name];
    });
    if (names.length === 0 && targets[0] === folder)
        throw new Error(`no workflows in ${folder}`);
    const batch = { results: [], write: {}, remove: [] };
    const workflows = targets.flatMap((name) => compileOne(name, folder, files, build, batch) ?? []);
    const attributes = files.get('.gitattributes') ?? '';
    if (!attributes.includes(ATTRIBUTES.trim())) {
        batch.write['.gitattributes'] = attributes.replace(/(?<=.)$/, '\n') + ATTRIBUTES;
    }
    if (names.length === 0 && folder === paths/* WORKFLOWS_FOLDER */.o8) {
        for (const [name, text] of Object.entries({
            'agentic_commands.yml': renderRouter(workflows),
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
function compileOne(name, folder, files, build, { results, write }) {
    const path = [name, `${folder}/${name}`, `${folder}/${name}.md`]
        .map((candidate) => external_node_path_.posix.normalize(candidate))
        .find((candidate) => candidate.endsWith('.md') && files.has(candidate));
    const result = {
        workflow: path ? external_node_path_.posix.basename(path) : name,
        valid: true,
        errors: [],
        warnings: [],
    };
    results.push(result);
    try {
        if (!path)
            throw new CompileError(`there is no workflow ${name}`, 'resolution_error');
        const workflow = readWorkflow(path, files, build);
        if (!workflow) {
            result.warnings.push({ type: 'shared_workflow', message: 'has no on:, so it gets no lock' });
            return undefined;
        }
        result.compiled_file = path.replace(/\.md$/, '.lock.yml');
        result.warnings = workflow.warnings.map((message) => ({ type: 'warning', message }));
        write[result.compiled_file] = renderLock(workflow);
        return workflow;
    }
    catch (error) {
        if (!(error instanceof CompileError))
            throw error;
        result.valid = false;
        result.errors.push({ type: error.type, message: error.message, line: error.line });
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
const flags_VALUE = { type: 'string' };
const OPTIONS = {
    json: SWITCH,
    'use-samples': SWITCH,
    'gh-aw-ref': flags_VALUE,
    'action-mode': flags_VALUE,
    'action-tag': flags_VALUE,
    'no-emit': SWITCH,
    dir: flags_VALUE,
    purge: SWITCH,
    strict: SWITCH,
    staged: SWITCH,
    engine: flags_VALUE,
    // Accepted and ignored.
    approve: SWITCH,
    validate: SWITCH,
    verbose: SWITCH,
    'no-check-update': SWITCH,
    'refresh-stop-time': SWITCH,
    'schedule-seed': flags_VALUE,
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
    /** Texts that this build replaces in every lock, as a faulty commit would. */
    rewrites: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()).optional(),
    args: schemas/* array */.YOg(schemas/* string */.YjP()),
    cwd: schemas/* string */.YjP(),
    /** Whether `cwd` is the root of a git repository. */
    git: schemas/* boolean */.zMY(),
    files: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()),
});
const SILENT = { stdout: '', stderr: '', exitCode: 0, write: {}, remove: [] };
/** What `gh aw ARGS` would print and write. */
function runCommand(invocation, faults) {
    const [command = ''] = invocation.args;
    try {
        if (command === 'compile')
            return compile(invocation, faults);
        throw new Error(`unknown command "${command}": the stand-in has only compile and version`);
    }
    catch (error) {
        return { ...SILENT, stderr: `✗ ${(0,errors/* messageOf */.bD)(error)}\n`, exitCode: 1 };
    }
}
function compile(invocation, faults) {
    const { args, cwd, git, version } = invocation;
    const { values: flags, positionals } = parseFlags(args.slice(1));
    if (!git && positionals.length === 0) {
        throw new Error('compile without arguments needs the root of a git repository');
    }
    const { results, write, remove } = compileBatch(positionals.map((name) => (name.startsWith(`${cwd}/`) ? name.slice(cwd.length + 1) : name)), new Map(Object.entries(invocation.files)), { flags, version, setupAction: setupAction(flags, invocation), faults });
    return {
        ...SILENT,
        ...(!flags['no-emit'] && { write: rewritten(write, invocation), remove }),
        stdout: flags.json ? `${JSON.stringify(results, null, 2)}\n` : '',
        stderr: results.flatMap(command_describe).join(''),
        exitCode: results.every(({ valid }) => valid) ? 0 : 1,
    };
}
function rewritten(files, { rewrites = {} }) {
    const rewrite = (lock) => Object.entries(rewrites).reduce((text, [from, to]) => text.replaceAll(from, () => to), lock);
    return (0,util_values/* mapValues */.LG)(files, (text, path) => (path.endsWith('.lock.yml') ? rewrite(text) : text));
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
 * The stand-in binary. It sends its arguments and the workflow files to the offline GitHub, and
 * writes and prints what comes back. It starts as a shell script, because a shebang cannot hold a
 * path with spaces, and that also prints its version without starting Node.js. It is valid both as
 * CommonJS and as a module, because the folder that it is installed in decides which.
 */
function standInScript({ node, apiUrl }, build) {
    return `#!/bin/sh
':' //; case $1 in version | --version) echo 'gh aw version ${build.version}' >&2; exit; esac
':' //; exec ${(0,util_text/* shellQuoted */.x)(node)} "$0" "$@"
void (async () => {
  const fs = process.getBuiltinModule('node:fs');
  const files = {};
  const collect = (path) => {
    if (!fs.existsSync(path)) return;
    if (fs.lstatSync(path).isDirectory()) fs.readdirSync(path).forEach((name) => collect(path + '/' + name));
    else if (fs.statSync(path).isFile() && /\\.(md|ya?ml|txt|gitattributes)$/.test(path)) {
      const regenerated = path.endsWith('.lock.yml') && fs.existsSync(path.slice(0, -8) + 'md');
      // One byte past the limit is enough to have it refused.
      files[path] = regenerated ? '' : fs.readFileSync(path).toString('utf8', 0, ${limits/* LIMITS */.b.fileBytes + 1});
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
/** The files of a github/gh-aw in which `make build` yields the stand-in. */
function standInSource(options, { rewrites, builds = true } = {}) {
    return {
        'gh-aw.in': standInScript(options, { version: '@VERSION@', release: false, rewrites }),
        Makefile: [
            'VERSION ?= $(shell git describe --tags --always)',
            '',
            '.PHONY: build',
            builds ? 'build:' : 'build: missing.go',
            "\tsed 's/@VERSION@/$(VERSION:-stand-in=)-stand-in/' gh-aw.in > gh-aw",
            '\tchmod +x gh-aw',
            '',
        ].join('\n'),
    };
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
/** `committed` are real releases that a suite's locks name. The stand-in takes their place too. */
function releases_releaseRoutes(options, committed) {
    const older = committed.map((tag, index) => ({
        id: 3 + index,
        tag,
        prerelease: false,
        date: '2025-01-01T00:00:00Z',
    }));
    const offered = [...RELEASES, ...older];
    const { apiUrl } = options;
    const assets = new Map(offered.map(({ tag }) => [tag, assetsOf(tag, options)]));
    const releases = offered.map(({ id, tag, prerelease, date }) => ({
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
        // A suite that writes to github/gh-aw has releases of its own there.
        .get(API, async (context, next) => {
        await next();
        const others = context.res.ok ? (0,util_values/* listOf */.c3)((0,util_values/* parseJson */.qF)(decode(await bodyOf(context)))) : [];
        context.res = Response.json([...releases, ...others]);
    })
        .get(`${API}/latest`, (context) => context.json(releases.find((one) => !one.prerelease)))
        .get(`${API}/tags/:tag`, (context, next) => {
        const release = releases.find(({ tag_name: tag }) => tag === context.req.param('tag'));
        return release ? context.json(release) : next();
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
    const version = tag.replace(/(-stand-in)?$/, '-stand-in');
    const script = standInScript(options, { version, release: true });
    // Each differs, so that a client which takes another platform's checksum fails.
    const binaries = new Map(PLATFORMS.map((name) => [name, `${script}// ${name}\n`]));
    const checksums = [...binaries].map(([name, content]) => `${(0,sha256/* sha256 */.s)(content)}  ${name}\n`);
    return binaries.set('checksums.txt', checksums.join(''));
}

;// CONCATENATED MODULE: ./src/offline/upstream.ts






const NAME = 'github/gh-aw';
const PINNED_COMMIT = /\bgithub\/gh-aw\/actions\/setup@([0-9a-f]{40})\b/;
const changeSchema = schemas/* strictObject */.rej({
    message: schemas/* string */.YjP().min(1),
    rewrites: schemas/* record */.g1P(schemas/* string */.YjP().min(1), schemas/* string */.YjP()).optional(),
    builds: schemas/* boolean */.zMY().optional(),
});
/** The stand-in's github/gh-aw: a commit for each release, and `main` ahead of them all. */
class Upstream {
    world;
    standIn;
    committed;
    #repo;
    #source = {};
    /** The commits that the fault `broken-on-main` affects. */
    #broken = new Set();
    /** `committed` are the releases that the suite's locks name. */
    constructor(world, standIn, committed) {
        this.world = world;
        this.standIn = standIn;
        this.committed = committed;
        // A suite may write to github/gh-aw, which is then a sandbox as well.
        const sandbox = world.findRepository(NAME);
        this.#repo = sandbox ?? world.createRepository(NAME);
        if (!sandbox) {
            this.#repo.isPrivate = false;
            this.#repo.collaborators.clear();
        }
        for (const tag of [...committed, ...STAND_IN_TAGS.toReversed()]) {
            const sha = this.#commit(`Release ${tag}`, standInSource(standIn));
            this.#repo.git.refs.set(`refs/tags/${tag}`, sha);
        }
        this.moveMain('broken');
    }
    /** Adds a commit to `main`. A broken one differs only under the fault `broken-on-main`. */
    moveMain(state) {
        const sha = this.#commit(state === 'broken' ? 'Rework the handlers' : 'Fix the handlers');
        if (state === 'broken')
            this.#broken.add(sha);
        return sha;
    }
    /** Adds a commit to `main` whose build really differs, so that a rehearsal shows it too. */
    change({ message, ...source }) {
        this.#source = { ...this.#source, ...source };
        return this.#commit(message, standInSource(this.standIn, this.#source));
    }
    /** Serves the stand-in as releases, compiles for it, and lets a client of `serve` make commits. */
    routes() {
        return new dist/* Hono */.$()
            .route('/', releases_releaseRoutes(this.standIn, this.committed))
            .post(RUN_PATH, async (c) => {
            const { data } = invocationSchema.safeParse(await c.req.json().catch(() => null));
            if (!data)
                return c.json({ message: 'Problems parsing JSON' }, 400);
            return c.json(runCommand(data, this.world.faults));
        })
            .post('/_stand-in/commits', async (c) => {
            const { data, error } = changeSchema.safeParse(await c.req.json().catch(() => null));
            if (error)
                return c.json({ message: core_errors/* prettifyError */.S1(error) }, 422);
            return c.json({ sha: this.change(data) }, 201);
        });
    }
    /** A lock runs the handlers of the commit that it pins, wherever `main` is by now. */
    breaks(lock, workflow) {
        const sha = PINNED_COMMIT.exec(lock)?.[1] ?? '';
        return this.#broken.has(sha) && this.world.faults.has('broken-on-main', workflow);
    }
    #commit(message, files = {}) {
        return seedFiles(this.world, this.#repo, files, message);
    }
}

;// CONCATENATED MODULE: ./src/offline/world/accounts.ts
class Accounts {
    ids;
    urls;
    #users = new Map();
    #organizations = new Map();
    /** Administers every repository, and owns the personal access tokens. */
    admin;
    actionsBot;
    /** The coding agent, which is assigned as `copilot-swe-agent[bot]` and read back as `Copilot`. */
    copilot;
    copilotReviewer;
    constructor(ids, urls) {
        this.ids = ids;
        this.urls = urls;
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
        const user = this.findUser(login) ?? this.ids.create(kind, { login, urls: this.urls });
        this.#users.set(user.login.toLowerCase(), user);
        return user;
    }
    findOrganization(login) {
        return this.#organizations.get(login.toLowerCase());
    }
    ensureOrganization(login) {
        const organization = this.findOrganization(login) ??
            this.ids.create('Organization', {
                login,
                urls: this.urls,
                teams: [],
                issueTypes: [],
                issueFields: [],
                secrets: new Map(),
                variables: new Map(),
            });
        this.#organizations.set(login.toLowerCase(), organization);
        return organization;
    }
}

;// CONCATENATED MODULE: ./src/offline/world/rate-limits.ts


const HOUR = 60 * clock/* MINUTE */.pY;
const CREATION_LIMITS = [
    { span: clock/* MINUTE */.pY, most: 80 },
    { span: HOUR, most: 500 },
];
/** The harness's token and the one in secrets count apart, as if two users owned them. */
class RateLimits {
    clock;
    #quotas = new Map();
    #creations = new Map();
    constructor(clock) {
        this.clock = clock;
    }
    quota(by, resource) {
        const key = `${resource} ${quotaOwnerOf(by)}`;
        const now = this.clock.now();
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
    countCreation(by) {
        if (by.grant?.unmetered)
            return;
        const now = this.clock.now();
        const times = (this.#creations.get(quotaOwnerOf(by)) ?? []).filter((time) => time > now - HOUR);
        const waits = CREATION_LIMITS.map(({ span, most }) => (times.at(-most) ?? -Infinity) + span - now);
        const wait = Math.max(...waits);
        if (wait > 0) {
            throw new ApiError(403, 'You have exceeded a secondary rate limit and have been temporarily blocked from content creation. Please retry your request again later.', { headers: { 'retry-after': String(Math.ceil(wait / clock/* SECOND */.Z2)) } });
        }
        this.#creations.set(quotaOwnerOf(by), [...times, now]);
    }
}
function quotaOwnerOf(by) {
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

;// CONCATENATED MODULE: ./src/offline/world/tokens.ts

const SCOPES = ['project', 'read:org', 'repo', 'workflow'];
class Tokens {
    #accounts;
    #credentials = new Map();
    /** The administrator's personal access token, which the harness holds. */
    user;
    /** A second token of the administrator, which is the value of every seeded secret. */
    secret;
    /** The token of a user without write access to any repository. */
    outsider;
    /** Stands for a caller without a token, who can read public repositories. */
    anonymous;
    constructor(accounts) {
        this.#accounts = accounts;
        const issueTo = (user) => this.#issue('ghp', { user, caller: 'user', scopes: SCOPES });
        this.user = issueTo(accounts.admin);
        this.secret = this.#issue('ghp', { user: accounts.admin, caller: 'workflow', scopes: SCOPES });
        this.outsider = issueTo(accounts.ensureUser('e2e-outsider'));
        this.anonymous = issueTo(accounts.ensureUser('ghost'));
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








/** The state of the offline GitHub. Every change to it is synchronous, and so atomic. */
class World {
    clock;
    faults;
    urls;
    directory;
    ids = new Ids();
    accounts;
    tokens;
    limits;
    /** Each is called at once, when a change has been made and before its request ends. */
    listeners = [];
    repositories = [];
    projects = [];
    constructor(clock, faults, urls, 
    /** A temporary folder, which is deleted when the server closes. */
    directory) {
        this.clock = clock;
        this.faults = faults;
        this.urls = urls;
        this.directory = directory;
        this.accounts = new Accounts(this.ids, urls);
        this.tokens = new Tokens(this.accounts);
        this.limits = new RateLimits(clock);
    }
    findRepository(fullName) {
        return this.repositories.find((repo) => sameName(repo.fullName, fullName));
    }
    /** A private repository with no commit. */
    createRepository(fullName, parent) {
        const [owner = '', name = ''] = fullName.split('/');
        const gitDirectory = (0,external_node_path_.join)(this.directory, `${this.repositories.length}.git`);
        const { faults, urls } = this;
        const contents = new RepositoryContents();
        const fields = Object.assign(contents, {
            owner: this.accounts.ensureOrganization(owner),
            name,
            fullName,
            apiUrl: `${urls.api}/repos/${fullName}`,
            htmlUrl: `${urls.server}/${fullName}`,
            createdAt: this.clock.now(),
            git: new GitRepository(gitDirectory, contents.defaultBranch, parent?.git),
            parent,
            hasDiscussions: !faults.has('no-discussions'),
            hasCodeScanning: !faults.has('no-code-scanning'),
            actionsMayCreatePullRequests: !faults.has('no-actions-pull-requests') && !faults.has('org-forbids-pull-requests'),
        });
        const repo = this.ids.create('Repository', fields);
        repo.collaborators.set(this.accounts.admin, 'admin');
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
    const { clock, urls, directory } = world;
    const { env, onExchange } = options;
    const sandbox = seedSandbox(world, options.directory, options.repository, options.lentSecret);
    const seeded = [...world.repositories];
    const standIn = { node: options.node, apiUrl: urls.api };
    const upstream = new Upstream(world, standIn, committedReleases(options.directory));
    const botToken = (name) => outsideJobToken(world, world.findRepository(name) ?? sandbox, { unmetered: true });
    const services = { world, botToken, git: new GitStore(world, env) };
    const runtimes = new Runtimes(world, env);
    if (options.runtime)
        runtimes.add(undefined, options.runtime);
    const actions = new Scheduler(world, (job) => simulateJob(job, services, {
        ...runtimes.scriptsFor(job),
        isBroken: upstream.breaks(job.source, job.workflow),
    }));
    const copilot = startCopilot(world);
    const routes = [upstream.routes(), ...actionsRoutes(actions)];
    const git = { env, afterDefaultBranchPush: leftoverPlanter(services) };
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
            FORK_GITHUB_TOKEN: outsideJobToken(world, sandbox, { fromFork: true }),
            GH_TOKEN: token,
            GH_HOST: new URL(urls.server).hostname,
            ACTIONS_RESULTS_URL: urls.api,
            ACTIONS_RUNTIME_TOKEN: RUNTIME_TOKEN,
        },
        hostRuntime: (setupAction, runtime) => runtimes.add(setupAction, runtime),
        describeRun: (runId) => actions.describeRun(runId),
        moveGhAwMain: (state) => upstream.moveMain(state),
        commitToGhAw: (change) => upstream.change(change),
        inspect: () => Promise.resolve(inspect(seeded.map((repo) => actions.actionsOf(repo)))),
        async close() {
            copilot.stop();
            await runtimes.close();
            await actions.close();
            await clock.busy(() => listener.close());
            (0,external_node_fs_.rmSync)(directory, { recursive: true, force: true, maxRetries: 3 });
        },
    };
}
/** The GITHUB_TOKEN of a job that runs elsewhere and may do everything. */
function outsideJobToken(world, repository, { unmetered = false, fromFork = false } = {}) {
    const job = { runId: 0, workflowPath: '.github/workflows/e2e.yml', job: 'e2e', unmetered };
    const permissions = fromFork ? 'read-all' : 'write-all';
    return world.tokens.issueToJob({ repository, permissions, ...job }).token;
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
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70017);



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
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UnusableGhAw */ .PT(`${given} is not a gh-aw runtime: it lacks ${missing.join(', ')}. ${REMEDY}`);
    }
    const directory = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(given);
    const manager = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, SCRIPTS.manager), 'utf8');
    const types = new Set([...manager.matchAll(HANDLER_ROW)].map(([, type = '']) => type));
    if (types.size === 0) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UnusableGhAw */ .PT(`${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(given, SCRIPTS.manager)} lists no handlers. ${REMEDY}`);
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
        hasProjectClient: manager.includes('PROJECT_HANDLER_TYPES'),
        has,
    };
}


/***/ }),

/***/ 96926:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ FIXED_FOLDER)
/* harmony export */ });
/** The folder that gh-aw's scripts hard-code. Jobs that run at once would share it. */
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
    /** Advances between turns of the event loop, so that code woken by the last timer runs first. */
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


/***/ }),

/***/ 41998:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ emptyClone),
/* harmony export */   h: () => (/* binding */ downloadRuntime)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _util_clock_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97110);
/* harmony import */ var _util_exec_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37895);
/* harmony import */ var _compiler_program_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49773);
/* harmony import */ var _git_environment_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(55085);







/** Short, so that a machine without a network does not wait. */
const FIRST_CONTACT = 8 * _util_clock_js__WEBPACK_IMPORTED_MODULE_3__/* .SECOND */ .Z2;
const TRANSFER = 3 * _util_clock_js__WEBPACK_IMPORTED_MODULE_3__/* .MINUTE */ .pY;
const SETTINGS = [
    'credential.helper=',
    `core.hooksPath=${node_os__WEBPACK_IMPORTED_MODULE_1__.devNull}`,
    'core.autocrlf=false',
    'core.symlinks=false',
    'core.sparseCheckout=true',
    'core.sparseCheckoutCone=false',
    'http.lowSpeedLimit=1',
    'http.lowSpeedTime=20',
    'maintenance.auto=false',
].flatMap((setting) => ['-c', setting]);
/** The files of the setup action, by their paths in it. Git needs no token, and checks each hash. */
async function downloadRuntime(source, host) {
    const commit = await verifiedCommit(source, host);
    const { directory, git } = await emptyClone(source.url, host);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(directory, '.git/info'));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(directory, '.git/info/sparse-checkout'), `/${source.folder}/\n!*.test.*\n`);
    await git(['fetch', '--quiet', '--no-tags', '--depth=1', '--filter=blob:none', 'origin', commit]);
    await git(['checkout', '--quiet', '--detach', commit]);
    const root = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(directory, source.folder);
    return Object.fromEntries((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(root, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map(({ parentPath, name }) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(parentPath, name))
        .map((file) => [(0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)(root, file).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_2__.sep, '/'), (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file)]));
}
/** GitHub serves the commits of every fork under the original's name, so a SHA alone proves nothing. */
async function verifiedCommit({ url, ref, isChosen }, host) {
    const { git } = await emptyClone(url, host);
    const listing = await git(['ls-remote', '--tags', 'origin'], FIRST_CONTACT);
    // An annotated tag is listed twice, and the second line has its commit.
    const rows = [...listing.matchAll(/^(\w+)\trefs\/tags\/(.+?)(?:\^\{\})?$/gm)];
    const tags = new Map(rows.map(([, commit = '', tag = '']) => [tag, commit]));
    if (ref.startsWith('v')) {
        const commit = tags.get(ref);
        if (commit)
            return commit;
        throw new Error('there is no such release');
    }
    if (isChosen || [...tags.values()].includes(ref))
        return ref;
    await git(['fetch', '--quiet', '--no-tags', '--filter=tree:0', 'origin', 'HEAD']);
    if ((await git(['rev-list', 'FETCH_HEAD'])).split('\n').includes(ref))
        return ref;
    throw new Error('that commit is no release and not on the default branch, so it may be from a fork');
}
async function emptyClone(url, host) {
    const directory = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(host.tempDirectory, 'runtime-source-'));
    const env = { ...(0,_git_environment_js__WEBPACK_IMPORTED_MODULE_6__/* .plainEnvironment */ .Ud)(host.env), GIT_TERMINAL_PROMPT: '0', GIT_ASKPASS: '' };
    const git = async (args, limit = TRANSFER) => {
        // In real time, since the clock of a rehearsal stands still meanwhile.
        const timeout = AbortSignal.timeout(limit);
        const output = await (0,_util_exec_js__WEBPACK_IMPORTED_MODULE_4__/* .exec */ .m0)('git', [...SETTINGS, ...args], {
            clock: host.clock,
            cwd: directory,
            env,
            signal: AbortSignal.any([host.signal, timeout]),
            adoptGroup: host.processes?.adoptGroup,
        }).catch((error) => {
            throw timeout.aborted ? new Error(`${url} took more than ${limit / _util_clock_js__WEBPACK_IMPORTED_MODULE_3__/* .SECOND */ .Z2} s`) : error;
        });
        if (output.exitCode !== 0)
            throw new Error((0,_compiler_program_js__WEBPACK_IMPORTED_MODULE_5__/* .outputTail */ .c)(output).split('\n').at(-1));
        return output.stdout;
    };
    await git(['init', '--quiet', '--template=']);
    await git(['remote', 'add', '--', 'origin', url]);
    return { directory, git };
}


/***/ })

};
