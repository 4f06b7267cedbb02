export const id = 2606;
export const ids = [2606];
export const modules = {

/***/ 72606:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cc: () => (/* binding */ requireRepository),
/* harmony export */   Ep: () => (/* binding */ openSandbox),
/* harmony export */   Fw: () => (/* binding */ requireToken),
/* harmony export */   Ih: () => (/* binding */ trackerAccessOf),
/* harmony export */   RQ: () => (/* binding */ liveBackend)
/* harmony export */ });
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49623);
/* harmony import */ var _sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39363);
/* harmony import */ var _suite_config_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61048);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70017);




const LINEAR_URL = 'https://api.linear.app/graphql';
function liveBackend(options, host, repository) {
    const token = requireToken(options);
    const { githubToken, ghAwRef, out } = options;
    const runsInSandbox = host.job && (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_2__/* .sameName */ .q)(host.job.repository, repository);
    return {
        host,
        token,
        secondUserToken: runsInSandbox && githubToken !== token ? githubToken : undefined,
        outsiderToken: options.outsiderToken,
        trackers: trackerAccessOf(options),
        journalFolder: out,
        compilerSource: { host, token: githubToken ?? token, ref: ghAwRef },
    };
}
function trackerAccessOf(options) {
    const { jiraUrl: url, jiraUser: user, jiraToken: token, linearUrl, linearToken } = options;
    return {
        jira: url && user && token ? { url, user, token } : undefined,
        linear: linearToken ? { url: linearUrl ?? LINEAR_URL, token: linearToken } : undefined,
    };
}
function requireToken({ token }) {
    if (token)
        return token;
    throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb('There is no token for the sandbox. Give a personal access token as the "token" input or in GH_AW_TEST_PAT, or log in with "gh auth login". To run without one, use --offline.');
}
function requireRepository(repository) {
    if (repository)
        return repository;
    throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb('The working directory has no remote on GitHub. Name the sandbox: --repository owner/repo');
}
/** The sandbox on GitHub, for a command that runs no tests. */
function openSandbox(options, host, place) {
    const backend = liveBackend(options, host, place.repository);
    const { sandboxes: listed, 'sandbox-projects': projects } = (0,_suite_config_js__WEBPACK_IMPORTED_MODULE_1__/* .readConfig */ .Xg)(options.workingDirectory);
    return (0,_sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_0__/* .connectSandbox */ .O)({ ...backend, listed, projects, ...place });
}


/***/ }),

/***/ 81165:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ch: () => (/* binding */ readVariables),
/* harmony export */   G_: () => (/* binding */ actionsMayOpenPullRequests),
/* harmony export */   Jr: () => (/* binding */ isAllowed),
/* harmony export */   R7: () => (/* binding */ rolesOf),
/* harmony export */   T3: () => (/* binding */ issueFields),
/* harmony export */   XG: () => (/* binding */ secretNames),
/* harmony export */   Xk: () => (/* binding */ actionsAreOn),
/* harmony export */   ge: () => (/* binding */ assignableActors),
/* harmony export */   l0: () => (/* binding */ issueTypes),
/* harmony export */   t2: () => (/* binding */ exists)
/* harmony export */ });
/* harmony import */ var _graphql_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41422);
/* harmony import */ var _repository_name_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49623);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50957);



function exists(request) {
    return (0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .unless */ .NJ)([403], (0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .ifFound */ .MW)(request).then(Boolean));
}
async function isAllowed(request) {
    return (await exists(request)) !== undefined;
}
/** Bots such as Copilot are listed only here. */
async function assignableActors(github, repository) {
    const path = [
        _graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .REPOSITORY */ .Bw,
        'suggestedActors(capabilities: [CAN_BE_ASSIGNED], first: 100)',
        'nodes',
    ];
    const request = (0,_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .select */ .Lt)(github, path, 'login', (0,_repository_name_js__WEBPACK_IMPORTED_MODULE_2__.at)(repository));
    return (await (0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .unless */ .NJ)([403], request))?.map(({ login }) => login);
}
/** A user's role, and the base permission that it includes. */
async function rolesOf(github, repository, username) {
    const request = github.rest.repos.getCollaboratorPermissionLevel({ ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_2__.at)(repository), username });
    const reply = await (0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .unless */ .NJ)([403, 404], request);
    return reply && [reply.data.role_name, reply.data.permission];
}
/** The names of the repository's secrets and its organisation's, in upper case. */
async function secretNames(github, repository) {
    const where = { ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_2__.at)(repository), per_page: 100 };
    const { listRepoSecrets, listRepoOrganizationSecrets } = github.rest.actions;
    const own = await (0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .unless */ .NJ)([403, 404], github.paginate(listRepoSecrets, where));
    const shared = await ofOrganisation(github.paginate(listRepoOrganizationSecrets, where));
    return own && shared && [...own, ...shared].map(({ name }) => name.toUpperCase());
}
async function actionsAreOn(github, repository) {
    const request = github.rest.actions.getGithubActionsPermissionsRepository((0,_repository_name_js__WEBPACK_IMPORTED_MODULE_2__.at)(repository));
    return (await (0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .unless */ .NJ)([403, 404], request))?.data.enabled;
}
async function actionsMayOpenPullRequests(github, repository) {
    const request = github.rest.actions.getGithubActionsDefaultWorkflowPermissionsRepository((0,_repository_name_js__WEBPACK_IMPORTED_MODULE_2__.at)(repository));
    return (await (0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .unless */ .NJ)([403, 404], request))?.data.can_approve_pull_request_reviews;
}
/** Repository variables override organisation ones. Undefined if the token may not list them. */
async function readVariables(github, repository) {
    const where = { ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_2__.at)(repository), per_page: 30 };
    const { listRepoVariables, listRepoOrganizationVariables } = github.rest.actions;
    const own = await (0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .unless */ .NJ)([403, 404], github.paginate(listRepoVariables, where));
    const shared = await ofOrganisation(github.paginate(listRepoOrganizationVariables, where));
    const all = own && [...(shared ?? []), ...own];
    return all && Object.fromEntries(all.map(({ name, value }) => [name.toUpperCase(), value]));
}
async function issueTypes(github, repository) {
    const request = github.request('GET /orgs/{org}/issue-types', { org: (0,_repository_name_js__WEBPACK_IMPORTED_MODULE_2__.at)(repository).owner });
    const types = await ofOrganisation(request.then(({ data }) => data));
    return types?.flatMap((type) => (!type || type.is_enabled === false ? [] : type.name));
}
function issueFields(github, repository) {
    const request = github.request('GET /orgs/{org}/issue-fields', { org: (0,_repository_name_js__WEBPACK_IMPORTED_MODULE_2__.at)(repository).owner });
    return ofOrganisation(request.then(({ data }) => data));
}
/** The list is empty if the owner is a user. */
function ofOrganisation(list) {
    const orNone = (0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .unless */ .NJ)([404, 422], list).then((found) => found ?? []);
    return (0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .unless */ .NJ)([403], orNone);
}


/***/ }),

/***/ 20610:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  iL: () => (/* binding */ Clone),
  XS: () => (/* binding */ GitError)
});

// UNUSED EXPORTS: EMPTY_TREE

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/@actions/io/lib/io.js
var io = __webpack_require__(88701);
// EXTERNAL MODULE: ./src/util/exec.ts
var exec = __webpack_require__(37895);
// EXTERNAL MODULE: ./src/util/git-objects.ts
var git_objects = __webpack_require__(87961);
// EXTERNAL MODULE: ./src/util/redact.ts
var redact = __webpack_require__(50767);
// EXTERNAL MODULE: ./src/sandbox/git/environment.ts
var environment = __webpack_require__(55085);
// EXTERNAL MODULE: ./src/sandbox/git/outages.ts
var outages = __webpack_require__(93428);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./src/github/exchange.ts
var exchange = __webpack_require__(93146);
// EXTERNAL MODULE: ./src/github/http.ts
var http = __webpack_require__(78003);
;// CONCATENATED MODULE: ./src/sandbox/git/send-pack.ts





const SERVICE = 'git-receive-pack';
const NO_SHA = '0'.repeat(40);
/** Each line starts with its length in four hex digits, which count too. */
const PREFIX = 4;
const FLUSH = '0000';
const TYPE_CODES = { commit: 1, tree: 2 };
/**
 * Moves refs to a commit that has no parent and no file, or deletes them, as `git push --atomic
 * --force-with-lease` does. True only if the server says that it worked. See gitprotocol-http(5) and
 * gitprotocol-pack(5).
 */
async function sendPack(remote, updates, commit) {
    const needs = ['report-status', ...(updates.length > 1 ? ['atomic'] : [])];
    const listing = await listRefs(remote);
    if (!listing || needs.some((need) => !listing.capabilities.includes(need)))
        return false;
    if (updates.some(({ ref, from }) => listing.refs.get(ref) !== from))
        return false;
    const commands = updates.map(({ ref, from = NO_SHA, to = NO_SHA }, index) => packetOf(`${from} ${to} ${ref}${index === 0 ? `\0 ${needs.join(' ')}` : ''}`));
    const request = Buffer.from(commands.join('') + FLUSH);
    const report = await ask(remote, commit ? Buffer.concat([request, packOf(commit)]) : request);
    const success = ['unpack ok', ...updates.map(({ ref }) => `ok ${ref}`)];
    return report === success.map((line) => packetOf(`${line}\n`)).join('') + FLUSH;
}
/** The refs that a push would find. Gives nothing unless the whole listing came. */
async function listRefs(remote) {
    const listing = await ask(remote);
    const capabilities = /\0(.*)/.exec(listing)?.[1]?.split(' ');
    if (!capabilities || !listing.endsWith(`\n${FLUSH}`))
        return undefined;
    const lines = [...listing.matchAll(/([\da-f]{40}) (refs\/[^\n\0]+)/g)];
    return { refs: new Map(lines.map(([, sha = '', ref = '']) => [ref, sha])), capabilities };
}
/** Without a body, it asks for the refs. It gives an empty text for any failure, or a redirect. */
async function ask({ clock, url, token }, body) {
    const path = body ? SERVICE : `info/refs?service=${SERVICE}`;
    const reply = await (0,http/* exchangeOverHttp */.GH)(clock, new URL(`${url}/${path}`), {
        method: body ? 'POST' : 'GET',
        headers: {
            authorization: (0,environment/* authorizationOf */.P_)(token),
            'user-agent': 'git/gh-aw-e2e',
            ...(body && {
                accept: `application/x-${SERVICE}-result`,
                'content-type': `application/x-${SERVICE}-request`,
            }),
        },
        body,
    }).catch(() => undefined);
    return reply?.status === 200 ? (0,exchange/* textOf */.b6)(reply) : '';
}
function packetOf(line) {
    return (PREFIX + Buffer.byteLength(line)).toString(16).padStart(PREFIX, '0') + line;
}
function packOf(commit) {
    const signatureVersionAndCount = Buffer.from('PACK\0\0\0\x02\0\0\0\x02');
    const objects = [entryOf('commit', commit), entryOf('tree', Buffer.alloc(0))];
    const pack = Buffer.concat([signatureVersionAndCount, ...objects]);
    return Buffer.concat([pack, (0,external_node_crypto_.createHash)('sha1').update(pack).digest()]);
}
/** The type shares a byte with four bits of the size. A top bit says that seven more follow. */
function entryOf(type, content) {
    const groups = [(TYPE_CODES[type] << 4) | (content.length & 0xf)];
    for (let rest = content.length >> 4; rest > 0; rest >>= 7)
        groups.push(rest & 0x7f);
    const header = groups.map((bits, index) => (index < groups.length - 1 ? bits | 0x80 : bits));
    return Buffer.concat([Buffer.from(header), (0,external_node_zlib_.deflateSync)(content)]);
}

;// CONCATENATED MODULE: ./src/sandbox/git/clone.ts









/** So that a second fetch of a branch brings only what has changed. */
const TRACK_BRANCHES = '--refmap=+refs/heads/*:refs/remotes/origin/*';
/** Git knows this tree in every repository, without its being stored. */
const EMPTY_TREE = '4b825dc642cb6eb9a060e54bf8d69288fbee4904';
class GitError extends Error {
    name = 'GitError';
}
/** A temporary repository whose one remote is a sandbox. The token is never written to disk. */
class Clone {
    directory;
    repository;
    #access;
    #program;
    #env;
    #objects;
    #remote;
    #initialised;
    #needsGit = false;
    constructor(repository, access, program) {
        this.directory = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(access.tempDirectory, 'clone-'));
        this.repository = repository;
        this.#access = access;
        this.#program = program;
        this.#objects = new git_objects/* ObjectStore */.LI((0,external_node_path_.join)(this.directory, '.git/objects'));
        this.#remote = { clock: access.clock, token: access.token, url: repository.cloneUrl };
        this.#env = (0,environment/* cloneEnvironment */.F9)(access.env, repository.cloneUrl, access.token);
    }
    static async create(repository, access) {
        // Or else the whole PATH would be searched for each command.
        const program = await access.clock.busy(() => (0,io.which)('git', true));
        return new Clone(repository, access, program);
    }
    async git(args, invocation) {
        if (args[0] === 'push')
            throw new Error('Only Clone.push may push, since it asks the guard.');
        return this.#run(args, invocation);
    }
    /** Returns the commit that a remote ref points at, or nothing if there is no such ref. */
    async fetch(ref, { historyOnly = false } = {}) {
        const extent = historyOnly ? '--filter=blob:none' : '--depth=1';
        const options = ['--quiet', '--no-tags', extent, TRACK_BRANCHES];
        const args = ['fetch', ...options, environment/* SANDBOX_REMOTE */.zY, ref];
        try {
            await (0,outages/* retryOnOutage */.L)(this.#access, () => this.#run(args));
        }
        catch (error) {
            if (error instanceof GitError && error.message.includes("couldn't find remote ref")) {
                return undefined;
            }
            throw error;
        }
        return (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(this.directory, '.git/FETCH_HEAD'), 'utf8').split('\t')[0];
    }
    /** The same for a ref that is usually absent, which takes no process to find out. */
    async fetchIfListed(ref) {
        const listing = this.#needsGit ? undefined : await listRefs(this.#remote);
        return listing?.refs.has(ref) === false ? undefined : this.fetch(ref);
    }
    push(ref, commits) {
        return this.pushAll([{ ref, ...commits }]);
    }
    /** Points a ref at a new commit that holds only a message, or else deletes it. */
    async pushMessage(ref, from, message) {
        const commit = message === undefined ? undefined : this.#commitOf(EMPTY_TREE, message);
        const to = commit && (0,git_objects/* idOf */.TH)('commit', commit);
        await this.#send([{ ref, from, to }], commit);
        return to;
    }
    /** Moves all the remote refs, or none. */
    async pushAll(updates) {
        // Without a ref, git would choose what to push.
        if (updates.length === 0)
            return;
        await (updates.some(({ to }) => to) ? this.#pushWithGit(updates) : this.#send(updates));
    }
    /** Does what `git commit-tree` does, without a process. */
    commit(tree, message, parent) {
        return this.#objects.write('commit', this.#commitOf(tree, message, parent));
    }
    /** The files of a tree that hold one of our tokens, in any of its forms. */
    async filesWithToken(tree) {
        const { token, otherTokens = [] } = this.#access;
        const input = [token, ...otherTokens].flatMap((one) => (0,redact/* formsOf */.X)(one ?? '')).join('\n');
        const args = ['grep', '--files-with-matches', '-z', '--fixed-strings', '-f', '-', tree];
        const found = await this.#run(args, { input, allowExitOne: true });
        return found.split('\0').flatMap((line) => line.slice(tree.length + 1) || []);
    }
    /**
     * Git starts four processes for a push, so it takes over only after a request of our own has
     * failed. It knows the user's proxy and certificates, and can say what went wrong.
     */
    async #send(updates, commit) {
        for (const { ref } of updates) {
            this.#access.guard.checkPush(this.repository.name, ref, { rewrites: true });
        }
        if (!this.#needsGit && (await sendPack(this.#remote, updates, commit)))
            return;
        this.#needsGit = true;
        if (commit)
            this.#objects.write('commit', commit);
        await this.#pushWithGit(updates).catch(async (error) => {
            // Our own request may have worked, though its reply was lost.
            if ((0,outages/* isOutage */.u)(error) || !(await this.#haveArrived(updates)))
                throw error;
        });
    }
    async #pushWithGit(updates) {
        const rewrites = await Promise.all(updates.map((update) => this.#rewrites(update)));
        const args = [
            ...['push', '--quiet', ...(updates.length > 1 ? ['--atomic'] : [])],
            ...updates.map(({ ref, from = '' }) => `--force-with-lease=${ref}:${from}`),
            ...[environment/* SANDBOX_REMOTE */.zY, ...updates.map(({ ref, to = '' }) => `${to}:${ref}`)],
        ];
        await (0,outages/* retryOnOutage */.L)(this.#access, async (isRepeat) => {
            for (const [index, { ref }] of updates.entries()) {
                this.#access.guard.checkPush(this.repository.name, ref, {
                    rewrites: rewrites[index] !== false,
                });
            }
            await this.#run(args).catch(async (error) => {
                // An earlier try may have worked, though its reply was lost.
                if (!isRepeat || (0,outages/* isOutage */.u)(error) || !(await this.#haveArrived(updates)))
                    throw error;
            });
        });
    }
    #commitOf(tree, message, parent) {
        return (0,git_objects/* commitOf */.D3)({ tree, parent, message, by: environment/* COMMITTER */.xr, time: this.#access.clock.now() });
    }
    async #rewrites({ ref, from, to }) {
        if (!to || !ref.startsWith('refs/heads/'))
            return true;
        // The first parent is on a commit's second line.
        const parent = this.#objects.read(to)?.content.toString().split('\n')[1];
        if (!from || parent === `parent ${from}`)
            return false;
        return (await this.#run(['rev-list', '--max-count=1', from, `^${to}`])) !== '';
    }
    async #haveArrived(updates) {
        const refs = updates.map(({ ref }) => ref);
        const listing = await this.#run(['ls-remote', environment/* SANDBOX_REMOTE */.zY, ...refs]);
        const lines = listing.split('\n').map((line) => line.split('\t'));
        return updates.every(({ ref, to }) => lines.find(([, name]) => name === ref)?.[0] === to);
    }
    async #run(args, invocation) {
        await (this.#initialised ??= this.#exec(['init', '--quiet', '--template=']));
        return this.#exec(args, invocation);
    }
    async #exec(args, invocation = {}) {
        const { input, allowExitOne } = invocation;
        const { clock, token } = this.#access;
        const { exitCode, stdout, stderr } = await (0,exec/* exec */.m0)(this.#program, args, {
            clock,
            cwd: this.directory,
            env: this.#env,
            input,
        });
        if (exitCode === 0 || (exitCode === 1 && allowExitOne)) {
            return stdout.replace(/\n$/, '');
        }
        throw new GitError(`git ${args[0] ?? ''} failed: ${(0,redact/* redact */.E)(stderr.trim(), [token])}`);
    }
}


/***/ }),

/***/ 55085:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F9: () => (/* binding */ cloneEnvironment),
/* harmony export */   P_: () => (/* binding */ authorizationOf),
/* harmony export */   Ud: () => (/* binding */ plainEnvironment),
/* harmony export */   xr: () => (/* binding */ COMMITTER),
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
const COMMITTER = { name: 'gh-aw-e2e', email: 'gh-aw-e2e@users.noreply.invalid' };
function plainEnvironment(env) {
    return Object.fromEntries(Object.entries(env).filter(([name]) => !LOCATION_VARIABLE.test(name) && !TRACE_VARIABLE.test(name)));
}
function authorizationOf(token) {
    return `Basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`;
}
/** The token travels in the environment, which keeps it out of arguments and config files. */
function cloneEnvironment(env, url, token) {
    const settings = [
        [`http.${url}.extraheader`, ''],
        [`http.${url}.extraheader`, `Authorization: ${authorizationOf(token)}`],
        [`url.${url}.insteadOf`, SANDBOX_REMOTE],
        [`url.${url}.pushInsteadOf`, SANDBOX_REMOTE],
        ['http.lowSpeedLimit', '1'],
        ['http.lowSpeedTime', '120'],
        ['credential.helper', ''],
        ['core.hooksPath', node_os__WEBPACK_IMPORTED_MODULE_0__.devNull],
        ['core.autocrlf', 'false'],
        ['push.gpgSign', 'false'],
        ['push.followTags', 'false'],
        // With `only`, a push would send nothing and still succeed.
        ['push.recurseSubmodules', 'no'],
        ['push.pushOption', ''],
        ['gc.auto', '0'],
        ['maintenance.auto', 'false'],
        // A clone is deleted when the run ends, so it need not survive a power cut.
        ['core.fsync', 'none'],
        ['user.name', COMMITTER.name],
        ['user.email', COMMITTER.email],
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

/***/ 93428:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ retryOnOutage),
/* harmony export */   u: () => (/* binding */ isOutage)
/* harmony export */ });
/* harmony import */ var _util_backoff_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59360);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70017);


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
    return OUTAGE.test((0,_util_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)) && !REFUSAL.test((0,_util_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error));
}
/** Repeats a git command that talks to a server until an outage is over, or has lasted too long. */
async function retryOnOutage({ clock, signal }, command) {
    for (let failures = 0;;) {
        try {
            return await command(failures > 0);
        }
        catch (error) {
            const wait = isOutage(error) ? (0,_util_backoff_js__WEBPACK_IMPORTED_MODULE_0__/* .backoff */ .J)(++failures) : undefined;
            if (wait === undefined)
                throw error;
            await clock.sleep(wait, signal);
        }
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
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2503);
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(49623);
/* harmony import */ var _model_undo_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93703);
/* harmony import */ var _util_encoding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42195);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(70017);
/* harmony import */ var _util_replace_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73175);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7656);










const JOURNAL_FILE = 'journal.jsonl';
const JOURNAL_VERSION = 1;
const entrySchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), undo: _model_undo_js__WEBPACK_IMPORTED_MODULE_3__/* .undoSchema */ .MN });
/** One folder can hold entries for several sandboxes. */
const scopeSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    server: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    sandbox: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    session: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    /** The id of the session's process. */
    pid: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig().int().positive().optional(),
});
const version = zod__WEBPACK_IMPORTED_MODULE_6__/* .literal */ .euz(JOURNAL_VERSION);
const pendingSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .union */ .KCZ([
    entrySchema.extend({ version, scope: scopeSchema }),
    // So that the post step releases the lease even if there is nothing to undo.
    zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ version, id: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), scope: scopeSchema, lease: zod__WEBPACK_IMPORTED_MODULE_6__/* .literal */ .euz(true) }),
]);
const lineSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .union */ .KCZ([pendingSchema, zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ version, done: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP() })]);
/** What must still be undone. Each line is on disk before the change that it undoes is made. */
class Journal {
    #path;
    #scope;
    #lines = new Map();
    constructor(folder, scope) {
        this.#path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, JOURNAL_FILE);
        this.#scope = scope;
        this.compact();
    }
    /** The runs that have pending entries, each with its sandbox. */
    static scopesIn(folder) {
        const scopes = [...readPending((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, JOURNAL_FILE)).values()].map(({ scope }) => scope);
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
        this.#record({ version: JOURNAL_VERSION, id, scope: this.#scope, undo });
        return { id, undo };
    }
    /** Says whether this session may be holding the lease. If it is not, no earlier one is. */
    noteLease(held) {
        const scope = this.#scope;
        if (held)
            this.#record({ version: JOURNAL_VERSION, id: scope.session, scope, lease: true });
        else
            for (const line of this.#inScope().filter((one) => 'lease' in one))
                this.settle(line);
    }
    settle({ id }) {
        if (this.#lines.delete(id))
            this.#append({ version: JOURNAL_VERSION, done: id });
    }
    /** Rewrites the file with only the pending lines, or deletes it. Other runs may share the file. */
    compact() {
        const own = [...this.#lines].filter(([, { scope }]) => scope.session === this.#scope.session);
        this.#lines = new Map([...readPending(this.#path), ...own]);
        if (this.#lines.size === 0) {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(this.#path, { force: true });
            return;
        }
        const lines = [...this.#lines.values()].map((line) => `${JSON.stringify(line)}\n`);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(this.#path), { recursive: true });
        (0,_util_replace_file_js__WEBPACK_IMPORTED_MODULE_5__/* .replaceFile */ .f)(this.#path, lines.join(''));
    }
    #inScope() {
        const { server, sandbox } = this.#scope;
        return [...this.#lines.values()].filter(({ scope }) => scope.server === server && (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_7__/* .sameName */ .q)(scope.sandbox, sandbox));
    }
    #undos() {
        return this.#inScope().filter((line) => 'undo' in line);
    }
    #record(line) {
        this.#append(line);
        this.#lines.set(line.id, line);
    }
    #append(line) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(this.#path), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.appendFileSync)(this.#path, `${JSON.stringify(line)}\n`);
    }
}
function readPending(path) {
    const pending = new Map();
    const lines = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(path) ? (0,_util_encoding_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeText */ .g)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(path)).split('\n') : [];
    for (const [index, text] of lines.entries()) {
        const value = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_8__/* .parseJson */ .qF)(text);
        // A kill can cut the last line short. Its change was then never made.
        if (text.trim() === '' || (value === undefined && index === lines.length - 1))
            continue;
        const line = lineSchema.safeParse(value).data;
        if (!line) {
            throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UsageError */ .eb(Number((0,_util_values_js__WEBPACK_IMPORTED_MODULE_8__/* .mappingOf */ .GS)(value).version) > JOURNAL_VERSION
                ? `${path}:${index + 1}: a newer gh-aw-e2e wrote this. Run its clean command, or upgrade.`
                : `${path}:${index + 1}: this is not a journal entry. Repair or delete the line; the others still say what to clean up.`);
        }
        if ('done' in line)
            pending.delete(line.done);
        else
            pending.set(line.id, line);
    }
    return pending;
}


/***/ }),

/***/ 60761:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a0: () => (/* binding */ inheritedUndos),
/* harmony export */   j8: () => (/* binding */ LEASE_REF),
/* harmony export */   jj: () => (/* binding */ staysValid),
/* harmony export */   wU: () => (/* binding */ LEASE_VERSION),
/* harmony export */   zR: () => (/* binding */ readLease)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2503);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70017);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7656);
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
async function readLease(clone) {
    const commit = await clone.fetchIfListed(LEASE_REF);
    return commit === undefined ? undefined : { ...(await readTerms(clone, commit)), commit };
}
/** The undos that the next holder takes on. The dead run is taken to have ended at `until`. */
function inheritedUndos(journal, terms, until) {
    // Our journal is newer than the copy in its own session's lease. With any other lease, or none,
    // a run has taken over since, and what it has restored may have been changed on purpose.
    const isOurs = terms !== undefined && journal.sessions().includes(terms.session);
    const local = journal.pending().filter((entry) => isOurs || staysValid(entry));
    return [...(isOurs ? [] : (terms?.owed ?? [])), ...local].map((entry) => bounded(entry, until));
}
/** Such an undo is right however late it comes, and whoever has had the sandbox meanwhile. */
function staysValid({ undo }) {
    return undo.kind === 'item' || undo.kind === 'file' || undo.kind === 'secret';
}
async function readTerms(clone, commit) {
    const value = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF)(await clone.git(['show', '--no-patch', '--no-show-signature', '--format=%B', commit]));
    const terms = termsSchema.safeParse(value).data;
    if (terms)
        return terms;
    const { name, cloneUrl } = clone.repository;
    throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .AbortedError */ .oM(Number((0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .mappingOf */ .GS)(value).version) > LEASE_VERSION
        ? `A newer gh-aw-e2e holds ${name}. Upgrade, or run its clean command.`
        : `${LEASE_REF} in ${name} is no lease. Remove it: git push ${cloneUrl} :${LEASE_REF}`);
}
/** Whatever happened after a run's end is not that run's to clean up. */
function bounded({ id, undo }, until) {
    const hasEnd = undo.kind === 'test' || undo.kind === 'label' || undo.kind === 'milestone';
    return { id, undo: hasEnd ? { ...undo, until: undo.until ?? until } : undo };
}


/***/ }),

/***/ 32449:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BA: () => (/* binding */ NO_MARKER),
/* harmony export */   NU: () => (/* binding */ isFixtureLike),
/* harmony export */   QX: () => (/* binding */ withOwnershipMarker),
/* harmony export */   cN: () => (/* binding */ readOwnershipMarker),
/* harmony export */   iV: () => (/* binding */ originalsOf),
/* harmony export */   kC: () => (/* binding */ hasOwnershipMarker),
/* harmony export */   rm: () => (/* binding */ markerFactory)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _util_clock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97110);
/* harmony import */ var _util_sha256_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36701);



/*
 * An ownership marker lets `clean` recognise a fixture without the journal. Its checksum covers the
 * thing that it was made for, so a copy elsewhere is invalid. It prevents accidents, and is no secret.
 */
const OWNERSHIP_MARKER = /gh-aw-e2e:([\w-]+):(\d{1,12}):([\da-f]{4})([\da-f]{8})\b/g;
const FIXTURE_MARKER = /<!-- gh-aw-e2e fixture: .*?-->/;
const FIXTURE_LIKE = /\(e2e[\da-f]{12}\)|<!-- gh-aw-e2e fixture: /;
const NO_MARKER = 'It has no ownership marker of its own.';
function markerFactory(github, sandbox, runId) {
    return (repository, subject) => {
        const fields = [
            runId,
            String(Math.floor(github.time() / _util_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .SECOND */ .Z2)),
            (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(2).toString('hex'),
        ];
        return `gh-aw-e2e:${fields.join(':')}${checksum([sandbox, repository, subject, ...fields])}`;
    };
}
/** It goes beside the fixture's marker, since a condition may look at either end of a body. */
function withOwnershipMarker(body, marker) {
    return body.replace(FIXTURE_MARKER, (fixture) => `${fixture}\n<!-- ${marker} -->`);
}
/** The marker in `text` that a run in this sandbox made for this subject. */
function readOwnershipMarker(text, place) {
    const { sandbox, repository, subject } = place;
    for (const [whole, runId = '', seconds = '', salt = '', sum] of text.matchAll(OWNERSHIP_MARKER)) {
        if (sum !== checksum([sandbox, repository, subject, runId, seconds, salt]))
            continue;
        return { text: whole, runId, time: Number(seconds) * _util_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .SECOND */ .Z2 };
    }
    return undefined;
}
/** Each marker is unique, so the first item created with it is the fixture, and others are copies. */
function originalsOf(items, markerOf) {
    const firsts = new Map();
    for (const item of items.toSorted((one, other) => other.number - one.number)) {
        const marker = markerOf(item);
        if (marker)
            firsts.set(marker.text, [item, marker]);
    }
    return new Map(firsts.values());
}
/** Does not check what the marker was made for. */
function hasOwnershipMarker(text) {
    return text.search(OWNERSHIP_MARKER) >= 0;
}
function isFixtureLike({ title, body }) {
    return FIXTURE_LIKE.test(`${title}\n${body}`);
}
function checksum(fields) {
    return (0,_util_sha256_js__WEBPACK_IMPORTED_MODULE_2__/* .sha256 */ .s)(fields.join('\n').toLowerCase()).slice(0, 8);
}


/***/ }),

/***/ 83415:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PB: () => (/* binding */ Repositories),
/* harmony export */   Z8: () => (/* binding */ marks),
/* harmony export */   cu: () => (/* binding */ MARKER_FILE),
/* harmony export */   u_: () => (/* binding */ markByHand),
/* harmony export */   xE: () => (/* binding */ OutOfReach)
/* harmony export */ });
/* harmony import */ var _github_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55772);
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(49623);
/* harmony import */ var _github_status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50957);
/* harmony import */ var _suite_config_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61048);
/* harmony import */ var _util_encoding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42195);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70017);
/* harmony import */ var _util_memoized_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66306);







const MARKER_FILE = '.github/e2e-sandbox';
/** The token cannot write to a repository at all, so whether it is a sandbox does not arise. */
class OutOfReach extends _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .AbortedError */ .oM {
}
/** The only way past the write guard: a repository must say itself that it is a sandbox. */
class Repositories {
    #github;
    #guard;
    /** The config's `sandboxes`. */
    #listed;
    /** Describes a repository, whether or not it is a sandbox, and allows nothing. */
    describe = (0,_util_memoized_js__WEBPACK_IMPORTED_MODULE_5__/* .memoized */ .x)((name) => this.#read(name), (error) => error instanceof OutOfReach);
    requireSandbox = (0,_util_memoized_js__WEBPACK_IMPORTED_MODULE_5__/* .memoized */ .x)((name) => this.#verify(name));
    constructor(github, guard, listed) {
        this.#github = github;
        this.#guard = guard;
        this.#listed = listed;
    }
    async #read(name) {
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
            parent: found.parent?.full_name,
            hasIssues: found.has_issues,
            hasDiscussions: found.has_discussions,
        };
    }
    async #verify(name) {
        const repository = await this.describe(name);
        const marker = await (0,_github_files_js__WEBPACK_IMPORTED_MODULE_0__/* .getFile */ .ly)(this.#github, name, MARKER_FILE);
        if (!marks(marker, name)) {
            const problem = marker
                ? `its ${MARKER_FILE} names another repository`
                : `it has no ${MARKER_FILE}`;
            throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .AbortedError */ .oM(`${name} is not a sandbox (${problem}), so nothing was written to it. Tests open and close issues, push branches and disable and enable workflows. To make it a sandbox:\n  gh-aw-e2e setup --repository ${name}\nOr commit this to its ${repository.defaultBranch} branch:\n  ${markByHand(name)}`);
        }
        if (this.#listed?.some((one) => (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__/* .sameName */ .q)(one, name)) === false) {
            throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .AbortedError */ .oM(`${name} is not among the sandboxes in ${_suite_config_js__WEBPACK_IMPORTED_MODULE_2__/* .CONFIG_FILE */ .g2}, so nothing was written to it. Add it to that list.`);
        }
        this.#guard.allowSandbox(name, repository.defaultBranch);
        return repository;
    }
}
function marks(marker, name) {
    const lines = (0,_util_encoding_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeText */ .g)(marker?.bytes ?? new Uint8Array()).split('\n');
    return lines.some((line) => (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__/* .sameName */ .q)(line.trim(), name));
}
function markByHand(name) {
    return `mkdir -p .github && echo ${name} > ${MARKER_FILE}`;
}


/***/ }),

/***/ 39363:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ connectSandbox)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/github/create-client.ts + 7 modules
var create_client = __webpack_require__(80527);
// EXTERNAL MODULE: ./src/github/guard.ts
var github_guard = __webpack_require__(16690);
// EXTERNAL MODULE: ./src/outputs/trackers/index.ts + 3 modules
var trackers = __webpack_require__(31719);
// EXTERNAL MODULE: ./src/util/cached.ts
var cached = __webpack_require__(47240);
// EXTERNAL MODULE: ./src/util/memoized.ts
var memoized = __webpack_require__(66306);
// EXTERNAL MODULE: ./src/sandbox/git/clone.ts + 1 modules
var git_clone = __webpack_require__(20610);
// EXTERNAL MODULE: ./src/sandbox/journal.ts
var sandbox_journal = __webpack_require__(37416);
// EXTERNAL MODULE: ./src/github/time.ts
var time = __webpack_require__(58074);
// EXTERNAL MODULE: ./src/model/undo.ts
var model_undo = __webpack_require__(93703);
// EXTERNAL MODULE: ./src/util/clock.ts
var util_clock = __webpack_require__(97110);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
// EXTERNAL MODULE: ./src/util/values.ts
var values = __webpack_require__(7656);
// EXTERNAL MODULE: ./src/github/repository-name.ts
var repository_name = __webpack_require__(49623);
// EXTERNAL MODULE: ./src/util/poll.ts
var poll = __webpack_require__(66451);
// EXTERNAL MODULE: ./src/sandbox/lease/terms.ts
var lease_terms = __webpack_require__(60761);
;// CONCATENATED MODULE: ./src/sandbox/lease/lease.ts






const LIFETIME = 6 * util_clock/* MINUTE */.pY;
const RENEW_EVERY = 2 * util_clock/* MINUTE */.pY;
/** Undos that are not urgent are copied this often: sooner than any workflow run has outputs. */
const COPY_EVERY = 30 * util_clock/* SECOND */.Z2;
/** An event that a run raised as it died still starts a workflow run. */
const EVENT_GRACE = 10 * util_clock/* SECOND */.Z2;
/**
 * One run at a time in a sandbox, since each disables and enables workflows. The lease is a commit
 * message under a ref of its own: git compares and swaps it, and no event is raised.
 */
class Lease {
    #request;
    #over = new AbortController();
    #commit;
    #sides = [];
    /** How far GitHub's clock was ahead of ours when we took the lease. */
    #skew = 0;
    #writing = Promise.resolve();
    /** What the last renewal set out to copy, and when, on our clock. */
    #copy = { undos: new Set(), at: 0 };
    #renewing = Promise.resolve();
    constructor(request) {
        this.#request = request;
    }
    /** Adds a dead holder's undos to the journal. The lease is then renewed until it is released. */
    static async acquire(request) {
        const { clone, maxWait } = request;
        const { clock, signal } = request.host;
        const lease = new Lease(request);
        const polling = { clock, signal, every: 30 * util_clock/* SECOND */.Z2, atMost: maxWait };
        const holder = await (0,poll/* pollUntil */.g)(() => lease.#tryToTake(), (other) => other === undefined, polling);
        if (holder !== undefined) {
            throw new errors/* AbortedError */.oM(`${clone.repository.name} is still in use by ${holder}. Try later, or use another sandbox.`);
        }
        lease.#keepAlive().catch(() => undefined);
        return lease;
    }
    /** The side repositories that we lease, and those that a dead holder did. */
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
        return this.#enqueue(() => this.#write(this.#now() + LIFETIME));
    }
    /**
     * Called before each write. It copies any undo that a successor could not do without, and after a
     * long pause finds out whether the sandbox is still ours.
     */
    renewIfDue() {
        const { clock } = this.#request.host;
        const isUrgent = this.#uncopied().some(({ undo }) => !isRecoverable(undo));
        if (isUrgent || clock.now() >= this.#copy.at + LIFETIME - util_clock/* MINUTE */.pY) {
            this.#renewing = this.#renewOrWarn();
        }
        return this.#renewing;
    }
    /** If the journal is not empty, the lease stays, expired, for the next run to find. */
    async release() {
        const { clone, journal } = this.#request;
        try {
            await this.#enqueue(async () => {
                this.#over.abort();
                if (journal.pending().length > 0)
                    await this.#write(this.#now());
                else
                    await clone.pushMessage(lease_terms/* LEASE_REF */.j8, this.#commit);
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
        const { clock } = this.#request.host;
        for (;;) {
            await clock.sleep(COPY_EVERY, this.#over.signal);
            if (this.#uncopied().length > 0 || clock.now() >= this.#copy.at + RENEW_EVERY) {
                await this.#renewOrWarn();
            }
        }
    }
    /** A renewal that fails is tried again soon. */
    #renewOrWarn() {
        return this.renew().catch((error) => this.#request.host.progress.warn(`Could not renew the lease: ${(0,errors/* messageOf */.bD)(error)}`));
    }
    #noteCopy(entries) {
        const at = this.#request.host.clock.now();
        this.#copy = { undos: new Set(entries.map(({ undo }) => undo)), at };
    }
    #uncopied() {
        const pending = this.#request.journal.pending();
        return pending.filter(({ undo }) => !this.#copy.undos.has(undo));
    }
    /** Returns the holder, if there is a live one. */
    async #tryToTake() {
        const { clone, github, host, journal, ended = [] } = this.#request;
        const terms = await this.#read();
        // Any reply tells GitHub's time.
        await github.rest.repos.get((0,repository_name.at)(clone.repository.name));
        this.#skew = github.time() - host.clock.now();
        if (terms && terms.expiresAt > github.time() && !ended.includes(terms.session)) {
            this.#request.onWait(terms);
            return terms.holder;
        }
        // The holder may have used the same folder while we waited.
        journal.compact();
        const until = Math.min(terms?.expiresAt ?? Infinity, github.time() + EVENT_GRACE);
        const inherited = (0,lease_terms/* inheritedUndos */.a0)(journal, terms, until);
        this.#sides = terms?.sides ?? [];
        journal.noteLease(true);
        try {
            await this.#write(this.#now() + LIFETIME, inherited);
        }
        catch (error) {
            if (!isOvertaken(error))
                throw error;
            journal.noteLease(false);
            return 'another run';
        }
        journal.replace(inherited);
        this.#noteCopy(inherited);
        return undefined;
    }
    /** A rate limit can keep us from learning GitHub's time for longer than the lease lasts. */
    #now() {
        const { github, host } = this.#request;
        return Math.max(github.time(), host.clock.now() + this.#skew);
    }
    async #read() {
        const terms = await (0,lease_terms/* readLease */.zR)(this.#request.clone);
        this.#commit = terms?.commit;
        return terms;
    }
    async #write(expiresAt, owed = this.#request.journal.pending()) {
        const { clone, runId: session, host } = this.#request;
        const holder = host.job?.runUrl ?? 'a run from a terminal';
        const sides = this.#sides;
        const terms = { version: lease_terms/* LEASE_VERSION */.wU, session, holder, expiresAt, owed, sides };
        this.#commit = await clone.pushMessage(lease_terms/* LEASE_REF */.j8, this.#commit, JSON.stringify(terms));
    }
    #enqueue(write) {
        const { runId, journal, onLost } = this.#request;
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
                if ((await this.#read())?.session === runId)
                    return write();
                // A release that got through can be followed at once by the next run's lease.
                if (isOver() && journal.pending().length === 0)
                    return;
                this.#over.abort();
                journal.replace(journal.pending().filter(lease_terms/* staysValid */.jj));
                onLost();
            }
        });
        this.#writing = turn.catch(() => undefined);
        return turn;
    }
}
/** A test's tag finds its items, but only its baseline tells its branches from older ones. */
function isRecoverable(undo) {
    return undo.kind === 'item' || (undo.kind === 'test' && undo.branches.length === 0);
}
function isOvertaken(error) {
    return (error instanceof git_clone/* GitError */.XS &&
        /stale info|cannot lock ref|failed to (update|lock)/.test(error.message));
}

;// CONCATENATED MODULE: ./src/sandbox/lease/leases.ts







const LONGEST_WAIT = 60 * util_clock/* MINUTE */.pY;
/**
 * The lease on the sandbox, and those on its side repositories. Sandboxes may share a side
 * repository, in which each run disables workflows and creates labels.
 */
class Leases {
    /** What earlier runs had not undone when we got the lease. */
    inherited = [];
    #options;
    #own;
    #sides = new Map();
    /** The side repositories that we could not lease, or have lost, and why. */
    #unavailable = new Map();
    constructor(options) {
        this.#options = options;
    }
    /** Waits for the sandbox. The journal takes on what its last holder did not undo. */
    async acquire(claim) {
        const { host, sandbox, guard, journal, clone } = this.#options;
        const { refused } = guard;
        refused.addEventListener('abort', () => claim.onLost(refused.reason));
        const lease = await Lease.acquire({
            ...this.#options,
            ended: claim.ended,
            clone: await clone(sandbox),
            maxWait: this.#maxWait(),
            onWait: ({ holder }) => host.progress.phase(`Waiting for the sandbox, which ${holder} is using`),
            onLost: () => {
                // Even our cleanup would now stop the other run's tests.
                guard.revokeAll();
                const message = `Another run has taken over ${sandbox}, and cleans up after this one.`;
                claim.onLost(new errors/* AbortedError */.oM(message));
            },
        });
        this.#own = { lease, claim };
        this.inherited = journal.pending();
    }
    /** Waits for these side repositories. Without the sandbox's lease, as in a dry run, it does nothing. */
    async acquireSides(repositories) {
        for (const name of await this.#listSides(repositories)) {
            await this.#acquireSide(name, this.#maxWait());
        }
    }
    /** Leases the side repositories that earlier runs used. Cleanup does without those that are busy. */
    async acquireInheritedSides() {
        const { hurried } = this.#options;
        const used = this.inherited.flatMap(({ undo }) => (0,model_undo/* repositoriesOf */.Ub)(undo));
        for (const name of await this.#listSides([...(this.#own?.lease.sides ?? []), ...used])) {
            await this.#acquireSide(name, hurried ? 0 : LIFETIME).catch((error) => {
                this.#unavailable.set(name, (0,errors/* messageOf */.bD)(error));
            });
        }
    }
    /** Why an undo has to wait for a later run, if it does. */
    obstacleTo(undo) {
        return (0,model_undo/* repositoriesOf */.Ub)(undo)
            .map((name) => this.#unavailable.get(name.toLowerCase()))
            .find(Boolean);
    }
    /** Renews the sandbox's lease, and so copies the journal to where another machine can find it. */
    async saveJournal() {
        await this.#own?.lease.renew();
    }
    async renewIfDue() {
        await this.#own?.lease.renewIfDue();
        for (const lease of this.#sides.values())
            await lease.renewIfDue();
    }
    /** Finds out if another run took over while this machine slept. */
    async refresh() {
        const sides = [...this.#sides.values()].map((lease) => lease.renewIfDue());
        await Promise.allSettled([this.saveJournal(), ...sides]);
    }
    async release() {
        if (!this.#own)
            return [];
        const sides = await Promise.all([...this.#sides.values()].map((lease) => lease.release()));
        const own = await this.#own.lease.release();
        this.#options.journal.compact();
        return [...sides.flat(), ...own];
    }
    throwIfWriteRefused() {
        this.#options.guard.refused.throwIfAborted();
    }
    /** The entries of a matrix queue for the lease, so a job waits for as long as it can last. */
    #maxWait() {
        const { hurried, host } = this.#options;
        if (hurried)
            return 0;
        return host.job ? time/* LONGEST_JOB */.zh : LONGEST_WAIT;
    }
    /**
     * Notes side repositories in the sandbox's lease, so that a successor can release them. Returns
     * those not leased yet, sorted, because two runs that took them in different orders could deadlock.
     */
    async #listSides(repositories) {
        const names = (0,values/* unique */.Am)(repositories.map((name) => name.toLowerCase()))
            .filter((name) => name !== this.#options.sandbox.toLowerCase() && !this.#sides.has(name))
            .sort();
        await this.#own?.lease.listSides(names);
        return names;
    }
    async #acquireSide(name, maxWait) {
        if (!this.#own)
            return;
        const { claim } = this.#own;
        const { host, runId } = this.#options;
        const sandbox = this.#options.sandbox.toLowerCase();
        const clone = await this.#options.clone(name);
        // It may be another suite's sandbox. The undos that a dead run left there are only passed on.
        const scope = { server: host.github.apiUrl, sandbox: name, session: runId };
        const lease = await Lease.acquire({
            ...this.#options,
            ended: claim.ended,
            clone,
            journal: new sandbox_journal/* Journal */.C(clone.directory, scope),
            maxWait,
            onWait: ({ holder, sides }) => {
                // If each run's sandbox is the other's side repository, one of the two has to give up.
                if (sides.includes(sandbox) && name <= sandbox) {
                    throw new errors/* AbortedError */.oM(`${name} is in use by ${holder}, which is waiting for ${this.#options.sandbox}. Try again when it has finished.`);
                }
                host.progress.phase(`Waiting for ${name}, which ${holder} is using`);
            },
            onLost: () => {
                const reason = `Another run has taken over ${name}.`;
                this.#sides.delete(name);
                this.#unavailable.set(name, reason);
                claim.onLost(new errors/* AbortedError */.oM(reason));
            },
        });
        this.#sides.set(name, lease);
        this.#unavailable.delete(name);
    }
}

// EXTERNAL MODULE: ./src/github/capabilities.ts
var capabilities = __webpack_require__(81165);
// EXTERNAL MODULE: ./src/github/status.ts
var github_status = __webpack_require__(50957);
;// CONCATENATED MODULE: ./src/sandbox/outsider.ts



const NO_ROLE = ['', 'none', 'read'];
/** Finds out who holds `outsider-token`. `github` acts as them, and `owner` as us. */
async function identifyOutsider(name, owner, github) {
    if (!github) {
        return {
            obstacle: 'It acts as an outsider. Give the token of a user who has no role in the sandbox, as the outsider-token input or in GH_AW_OUTSIDER_PAT.',
        };
    }
    const login = (await (0,github_status/* unless */.NJ)([401, 403], github.rest.users.getAuthenticated()))?.data.login;
    if (login === undefined) {
        return { obstacle: "GitHub does not take outsider-token for a user's. It may have expired." };
    }
    if (!(await (0,github_status/* unless */.NJ)([403, 404], github.rest.repos.get((0,repository_name.at)(name))))) {
        return { obstacle: `The outsider ${login} cannot see ${name}. Give them the read role there.` };
    }
    const [role] = (await (0,capabilities/* rolesOf */.R7)(owner, name, login)) ?? [];
    if (role === undefined || NO_ROLE.includes(role))
        return { github, login };
    return {
        obstacle: `outsider-token belongs to ${login}, who is ${role} in ${name} and so no outsider. Use another user's.`,
    };
}

// EXTERNAL MODULE: ./src/sandbox/ownership-marker.ts
var ownership_marker = __webpack_require__(32449);
// EXTERNAL MODULE: ./src/sandbox/repositories.ts
var sandbox_repositories = __webpack_require__(83415);
;// CONCATENATED MODULE: ./src/sandbox/sandbox.ts












/** Makes no request. */
function connectSandbox(options) {
    const { host, repository: name, token, otherTokens, observe, hurried } = options;
    const { clock, signal, progress } = host;
    const runId = (0,external_node_crypto_.randomUUID)();
    const guard = new github_guard/* WriteGuard */.jF();
    const projects = options.projects ?? [];
    for (const project of projects)
        guard.allowProjectCleanup(project, 'contents');
    const actingAs = (token) => (0,create_client/* createGitHub */.C)({
        ...host.github,
        token,
        clock,
        signal,
        guard,
        observe,
        beforeWrite: () => leases.renewIfDue(),
        warn: (text) => progress.warn(text),
    });
    const github = actingAs(token);
    const cleanupGitHub = github.withSignal(new AbortController().signal);
    const repositories = new sandbox_repositories/* Repositories */.PB(cleanupGitHub, guard, options.listed);
    const journal = new sandbox_journal/* Journal */.C(options.journalFolder, {
        server: host.github.apiUrl,
        sandbox: name,
        session: runId,
        pid: host.processes?.own,
    });
    const access = { ...host, signal: undefined, token, otherTokens, guard };
    const clone = async (repository, signal) => git_clone/* Clone */.iL.create(await repositories.requireSandbox(repository), { ...access, signal });
    const cloneWiki = async (repository) => {
        const verified = await repositories.requireSandbox(repository);
        const cloneUrl = verified.cloneUrl.replace(/(\.git)?$/, '.wiki.git');
        return git_clone/* Clone */.iL.create({ ...verified, cloneUrl }, access);
    };
    const leases = new Leases({
        host,
        sandbox: name,
        runId,
        github: cleanupGitHub,
        guard,
        journal,
        clone,
        hurried,
    });
    const lookups = (0,cached/* cached */.P)((read) => (0,memoized/* memoized */.x)((one) => read(github, one)));
    const ifGiven = (token) => token === undefined ? undefined : actingAs(token);
    let outsider;
    return {
        name,
        runId,
        token,
        host,
        clock,
        github,
        cleanupGitHub,
        repositories,
        projects: {
            listed: projects,
            allowDeletion: (project) => guard.allowProjectCleanup(project, 'whole'),
        },
        trackers: (0,trackers/* connectTrackers */.Q)(options.trackers ?? {}, clock),
        journal,
        leases,
        lookUp: (read, repository) => lookups(read)(repository),
        marker: (0,ownership_marker/* markerFactory */.rm)(github, name, runId),
        secondUser: ifGiven(options.secondUserToken),
        outsider: () => (outsider ??= identifyOutsider(name, github, ifGiven(options.outsiderToken))),
        clone: (repository = name) => clone(repository, signal),
        cloneWiki,
        hurry: hurried ? AbortSignal.abort() : signal,
        releaseTags: new Set(),
    };
}


/***/ }),

/***/ 87961:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D3: () => (/* binding */ commitOf),
/* harmony export */   LI: () => (/* binding */ ObjectStore),
/* harmony export */   TH: () => (/* binding */ idOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _clock_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97110);
/* harmony import */ var _lru_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(417);






/** A long run pushes thousands of large commits, each of which is soon forgotten. */
const BYTES_CACHED = 4 * 2 ** 20;
/**
 * Reads and writes a repository's loose objects, which is far cheaper than starting git for each.
 * It does not see objects that are in a pack.
 */
class ObjectStore {
    #directory;
    #cache = new _lru_js__WEBPACK_IMPORTED_MODULE_5__/* .Lru */ .K(BYTES_CACHED, ({ content }) => content.length);
    constructor(directory) {
        this.#directory = directory;
    }
    has(sha) {
        return (this.#cache.get(sha) !== undefined ||
            (/^[\da-f]{40}$/.test(sha) && (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(this.#pathOf(sha))));
    }
    /** The SHAs that begin with an abbreviation. */
    expand(prefix) {
        const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(this.#pathOf(prefix));
        if (!/^[\da-f]{4,40}$/.test(prefix) || !(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(folder))
            return [];
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(folder)
            .map((rest) => prefix.slice(0, 2) + rest)
            .filter((sha) => sha.startsWith(prefix));
    }
    read(sha) {
        const cached = this.#cache.get(sha);
        if (cached || !this.has(sha))
            return cached;
        const raw = (0,node_zlib__WEBPACK_IMPORTED_MODULE_3__.inflateSync)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(this.#pathOf(sha)));
        const type = raw.toString('latin1', 0, raw.indexOf(' '));
        return this.#cache.set(sha, { type, content: raw.subarray(raw.indexOf(0) + 1) });
    }
    write(type, content) {
        const sha = idOf(type, content);
        if (!this.has(sha)) {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(this.#pathOf(sha)), { recursive: true });
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(this.#pathOf(sha), (0,node_zlib__WEBPACK_IMPORTED_MODULE_3__.deflateSync)(rawOf(type, content), { level: 1 }));
            this.#cache.set(sha, { type, content });
        }
        return sha;
    }
    #pathOf(sha) {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.#directory, sha.slice(0, 2), sha.slice(2));
    }
}
function idOf(type, content) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha1').update(rawOf(type, content)).digest('hex');
}
/** The content of a commit object. */
function commitOf({ tree, parent, message, by, time }) {
    const signature = `${by.name} <${by.email}> ${Math.floor(time / _clock_js__WEBPACK_IMPORTED_MODULE_4__/* .SECOND */ .Z2)} +0000`;
    const headers = [
        `tree ${tree}`,
        ...(parent ? [`parent ${parent}`] : []),
        `author ${signature}`,
        `committer ${signature}`,
    ];
    return Buffer.from(`${headers.join('\n')}\n\n${message}`);
}
function rawOf(type, content) {
    return Buffer.concat([Buffer.from(`${type} ${content.length}\0`), content]);
}


/***/ }),

/***/ 66306:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ memoized)
/* harmony export */ });
/** Caches `ask` by name, ignoring case. A rejection is cached only if `isFinal` says so. */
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


/***/ })

};
