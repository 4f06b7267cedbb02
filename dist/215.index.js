export const id = 215;
export const ids = [215];
export const modules = {

/***/ 43860:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ issueFields),
/* harmony export */   l: () => (/* binding */ issueTypes)
/* harmony export */ });
/* harmony import */ var _repository_name_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49623);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50957);


/* Both belong to an organisation: a user's repository has none, and answers 404. */
/** Nothing if the token may not see them. */
async function issueTypes(github, repository) {
    const types = await listOfOwner(github, repository, 'issue-types');
    return types?.filter(({ is_enabled }) => is_enabled !== false).map(({ name }) => name);
}
/** Nothing if the token may not see them. */
function issueFields(github, repository) {
    return listOfOwner(github, repository, 'issue-fields');
}
async function listOfOwner(github, repository, what) {
    const list = async () => {
        const reply = await (0,_status_js__WEBPACK_IMPORTED_MODULE_0__/* .unless */ .NJ)([404], github.request(`GET /orgs/{org}/${what}`, { org: (0,_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(repository).owner }));
        return (reply?.data ?? []);
    };
    return (0,_status_js__WEBPACK_IMPORTED_MODULE_0__/* .unless */ .NJ)([403], list());
}


/***/ }),

/***/ 80107:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ unreachableRepository),
/* harmony export */   z: () => (/* binding */ obstacleTo)
/* harmony export */ });
/* harmony import */ var _plan_scripts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49895);
/* harmony import */ var _plan_steps_program_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20043);
/* harmony import */ var _sandbox_repositories_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83415);
/* harmony import */ var _suite_config_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61048);
/* harmony import */ var _suite_lock_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31821);





/**
 * Says why a plan's side repositories are of no use. One that we could write to but that is not
 * marked as a sandbox stops the whole run instead, since that is a mistake.
 */
async function unreachableRepository(plan, sandboxes) {
    for (const name of Object.keys(plan.raises)) {
        try {
            await sandboxes.admit(name);
        }
        catch (error) {
            if (!(error instanceof _sandbox_repositories_js__WEBPACK_IMPORTED_MODULE_1__/* .OutOfReach */ .xE))
                throw error;
            return `${error.message} Map it to a repository of yours that has ${_sandbox_repositories_js__WEBPACK_IMPORTED_MODULE_1__/* .MARKER_FILE */ .cu}, under "repositories:" in ${_suite_config_js__WEBPACK_IMPORTED_MODULE_2__/* .CONFIG_FILE */ .g2}.`;
        }
    }
    return undefined;
}
/** Says why a plan cannot run in this sandbox, and what would help. */
async function obstacleTo(plan, admission) {
    const { sandboxes, prerequisites, router, frozenDefaultBranch: read } = admission;
    const routed = (0,_plan_steps_program_js__WEBPACK_IMPORTED_MODULE_4__/* .partsOf */ .C)(plan).filter(({ trigger }) => trigger.routed);
    if (routed.some(({ scripts }) => !(0,_suite_lock_js__WEBPACK_IMPORTED_MODULE_3__/* .routedWorkflows */ .q6)(router ?? '').includes(scripts[0].name))) {
        return `${_suite_lock_js__WEBPACK_IMPORTED_MODULE_3__/* .ROUTER_FILE */ .lF} does not route its command. Run "gh aw compile" without arguments, and commit that file.`;
    }
    const absent = read && (0,_plan_scripts_js__WEBPACK_IMPORTED_MODULE_0__/* .workflowFilesOf */ .g8)(plan).find((file) => read(file) === undefined);
    if (absent) {
        return `GitHub runs a workflow from a branch only if the default branch has it too, and ${absent} is not there. Run it once without --branch.`;
    }
    return ((plan.trigger.as && (await admission.meetOutsider()).obstacle) ??
        (await unreachableRepository(plan, sandboxes)) ??
        prerequisites.firstMissing(plan.prerequisites));
}


/***/ }),

/***/ 13431:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BR: () => (/* binding */ examineOutsider),
/* harmony export */   J6: () => (/* binding */ actingAs),
/* harmony export */   Tg: () => (/* binding */ cleanUpAfter),
/* harmony export */   bS: () => (/* binding */ outsiderOf)
/* harmony export */ });
/* harmony import */ var _github_capabilities_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81165);
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49623);
/* harmony import */ var _github_status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50957);
/* harmony import */ var _github_time_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58074);
/* harmony import */ var _undo_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91674);





const NO_ROLE = ['', 'none', 'read'];
function outsiderOf(connection, token) {
    let outsider;
    return () => (outsider ??= identify(connection, token));
}
/** For `doctor`, which says nothing of an outsider unless a test needs one. */
async function examineOutsider(meet, plans) {
    const tests = plans.filter(({ trigger }) => trigger.as).map(({ name }) => name);
    if (tests.length === 0)
        return [];
    const [subject, outsider] = ['Outsider', await meet()];
    return outsider.obstacle === undefined
        ? [{ subject, status: 'ok', message: `${outsider.login} can do no more than read` }]
        : [{ subject, status: 'missing', message: outsider.obstacle, tests }];
}
/** The test as whoever fires its trigger sees it. */
async function actingAs(test, as) {
    if (!as)
        return test;
    const { session, plan, workshop, waiting } = test;
    const outsider = await session.meetOutsider();
    if (outsider.obstacle !== undefined)
        throw new Error(outsider.obstacle);
    await cleanUpAfter(test, outsider.login, session.github.time() - _github_time_js__WEBPACK_IMPORTED_MODULE_2__/* .CLOCK_SLACK */ .A);
    return {
        plan,
        waiting,
        session: { ...session, actor: outsider.login },
        workshop: { ...workshop, github: outsider.github },
        surroundings: () => test.surroundings(),
    };
}
/** Cleanup leaves the items and runs of other users alone, unless it is told of them. */
async function cleanUpAfter(test, login, since) {
    const { session, plan, workshop } = test;
    const { baseline } = await test.surroundings();
    workshop.undoLater({
        ...(0,_undo_js__WEBPACK_IMPORTED_MODULE_3__/* .undoOf */ .C)(plan, login, since, baseline),
        fixtureBranches: [],
        releases: [],
    });
    await session.saveJournal();
}
async function identify(connection, token) {
    if (token === undefined) {
        return {
            obstacle: 'It acts as an outsider. Give the token of a user who has no role in the sandbox, as the outsider-token input or in GH_AW_OUTSIDER_PAT.',
        };
    }
    const { name } = await connection.sandbox();
    const github = connection.actingAs(token);
    const login = (await (0,_github_status_js__WEBPACK_IMPORTED_MODULE_1__/* .unless */ .NJ)([401, 403], github.rest.users.getAuthenticated()))?.data.login;
    if (login === undefined) {
        return { obstacle: "GitHub does not take outsider-token for a user's. It may have expired." };
    }
    if (!(await (0,_github_status_js__WEBPACK_IMPORTED_MODULE_1__/* .unless */ .NJ)([403, 404], github.rest.repos.get((0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_4__.at)(name))))) {
        return { obstacle: `The outsider ${login} cannot see ${name}. Give them the read role there.` };
    }
    const [role] = (await (0,_github_capabilities_js__WEBPACK_IMPORTED_MODULE_0__/* .rolesOf */ .R7)(connection.github, name, login)) ?? [];
    if (role === undefined || NO_ROLE.includes(role))
        return { github, login };
    return {
        obstacle: `outsider-token belongs to ${login}, who is ${role} in ${name} and so no outsider. Use another user's.`,
    };
}


/***/ }),

/***/ 91674:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ undoOf)
/* harmony export */ });
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22657);

/** Without a baseline, branches that a run pushes cannot be told from older ones, and are left. */
function undoOf(plan, actor, since, baseline) {
    const pulls = plan.items.filter(({ kind }) => kind === 'pull request');
    return {
        kind: 'test',
        repository: plan.repository,
        name: plan.name,
        tag: plan.tag,
        actor,
        since,
        repositories: Object.keys(plan.raises),
        workflows: plan.scripts.map(({ name, file, title }) => ({ name, file, title })),
        branches: (baseline?.branches ?? []).map(({ heads, ...branch }) => ({
            ...branch,
            keep: [...heads.keys()],
        })),
        fixtureBranches: (0,_support_values_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)(pulls.map(({ repository }) => repository)),
        releases: plan.releases,
        analyses: plan.uploadsAnalyses,
    };
}


/***/ }),

/***/ 60213:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ isJobToken),
/* harmony export */   x: () => (/* binding */ readIdentity)
/* harmony export */ });
/* harmony import */ var _github_status_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50957);
/* harmony import */ var _support_clock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62309);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87700);
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22657);




/** One request tells it all. */
async function readIdentity(github) {
    try {
        const { data, headers } = await github.rest.users.getAuthenticated();
        return { actor: data.login, ...fromHeaders(headers) };
    }
    catch (error) {
        if ((0,_github_status_js__WEBPACK_IMPORTED_MODULE_0__/* .statusOf */ .c2)(error) === 403) {
            return fromHeaders((0,_support_values_js__WEBPACK_IMPORTED_MODULE_2__/* .mappingOf */ .GS)(error.response?.headers));
        }
        if ((0,_github_status_js__WEBPACK_IMPORTED_MODULE_0__/* .statusOf */ .c2)(error) !== 401)
            throw error;
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .AbortedError */ .oM('GitHub does not accept the token. It may have expired: make a new one.');
    }
}
/** For a token without a user: whether it is a job's GITHUB_TOKEN, and not another App's. */
async function isJobToken(github) {
    const query = github.query('query { viewer { login } }', {});
    return /^github-actions(\[bot])?$/.test((await (0,_github_status_js__WEBPACK_IMPORTED_MODULE_0__/* .unless */ .NJ)([403], query))?.viewer.login ?? '');
}
function fromHeaders(headers) {
    const scopes = (0,_support_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(headers['x-oauth-scopes']);
    const remaining = Number(headers['x-ratelimit-remaining']);
    const resetsAt = Number(headers['x-ratelimit-reset']) * _support_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .SECOND */ .Z2;
    return {
        scopes: scopes ? scopes.split(/,\s*/) : undefined,
        expiresAt: Date.parse((0,_support_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(headers['github-authentication-token-expiration']) ?? '') || undefined,
        quota: Number.isNaN(remaining + resetsAt) ? undefined : { remaining, resetsAt },
    };
}


/***/ }),

/***/ 88079:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ isOwnRepository)
/* harmony export */ });
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49623);
/* harmony import */ var _github_status_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50957);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87700);



/**
 * Whether the sandbox is the repository that the suite lives in. Names do not settle that: a remote
 * can be a former name of it, or a fork. If it is not, it will get the suite's files.
 */
async function isOwnRepository(github, sandbox, current) {
    if (current.some((name) => (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_1__/* .sameName */ .q)(name, sandbox.name)))
        return true;
    const replies = await Promise.all(current.map((name) => (0,_github_status_js__WEBPACK_IMPORTED_MODULE_0__/* .unless */ .NJ)([403, 404], github.rest.repos.get((0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(name)))));
    const homes = replies.flatMap((reply) => reply?.data ?? []);
    const names = homes.flatMap(({ full_name, parent, source }) => [
        full_name,
        parent?.full_name,
        source?.full_name,
    ]);
    if (names.some((name) => (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_1__/* .sameName */ .q)(name ?? '', sandbox.name)))
        return true;
    // Any token can see a public repository, so one that we cannot see is not.
    const secret = current.find((_, index) => replies[index]?.data.private !== false);
    if (sandbox.isPrivate || (current.length > 0 && !secret))
        return false;
    const source = secret
        ? `${secret}, which is not`
        : 'a folder that has no remote, and so may never have been public';
    throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${sandbox.name} is public, and would get the files of ${source}. Use a private sandbox.`);
}


/***/ }),

/***/ 77768:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ lookupsOf)
/* harmony export */ });
/* harmony import */ var _github_capabilities_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81165);
/* harmony import */ var _github_discussions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98274);
/* harmony import */ var _github_issue_types_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43860);
/* harmony import */ var _support_memoized_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10627);




function lookupsOf(github) {
    return {
        actors: (0,_support_memoized_js__WEBPACK_IMPORTED_MODULE_2__/* .memoized */ .x)((repository) => (0,_github_capabilities_js__WEBPACK_IMPORTED_MODULE_0__/* .assignableActors */ .ge)(github, repository)),
        categories: (0,_support_memoized_js__WEBPACK_IMPORTED_MODULE_2__/* .memoized */ .x)((repository) => (0,_github_discussions_js__WEBPACK_IMPORTED_MODULE_3__/* .discussionCategories */ .nH)(github, repository)),
        issueFields: (0,_support_memoized_js__WEBPACK_IMPORTED_MODULE_2__/* .memoized */ .x)((repository) => (0,_github_issue_types_js__WEBPACK_IMPORTED_MODULE_1__/* .issueFields */ .T)(github, repository)),
        issueTypes: (0,_support_memoized_js__WEBPACK_IMPORTED_MODULE_2__/* .memoized */ .x)((repository) => (0,_github_issue_types_js__WEBPACK_IMPORTED_MODULE_1__/* .issueTypes */ .l)(github, repository)),
        secrets: (0,_support_memoized_js__WEBPACK_IMPORTED_MODULE_2__/* .memoized */ .x)((repository) => (0,_github_capabilities_js__WEBPACK_IMPORTED_MODULE_0__/* .secretNames */ .XG)(github, repository)),
    };
}


/***/ }),

/***/ 97226:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  M: () => (/* binding */ preflight),
  Z: () => (/* binding */ runExaminer)
});

// EXTERNAL MODULE: ./src/github/capabilities.ts
var capabilities = __webpack_require__(81165);
// EXTERNAL MODULE: ./src/support/errors.ts
var errors = __webpack_require__(87700);
// EXTERNAL MODULE: ./src/sandbox/identity.ts
var sandbox_identity = __webpack_require__(60213);
// EXTERNAL MODULE: ./src/sandbox/kinship.ts
var kinship = __webpack_require__(88079);
// EXTERNAL MODULE: ./src/sandbox/repositories.ts
var repositories = __webpack_require__(83415);
// EXTERNAL MODULE: ./src/sandbox/self-hosting.ts
var self_hosting = __webpack_require__(49638);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/github/repository-name.ts
var repository_name = __webpack_require__(49623);
// EXTERNAL MODULE: ./src/github/status.ts
var github_status = __webpack_require__(50957);
// EXTERNAL MODULE: ./src/suite/files.ts
var files = __webpack_require__(82547);
// EXTERNAL MODULE: ./src/sandbox/publish.ts
var publish = __webpack_require__(88828);
;// CONCATENATED MODULE: ./src/sandbox/shared-history.ts






/** What templates and tools put into any repository, so that a sandbox may share it with any folder. */
const COMMONPLACE = /^((README|LICEN[CS]E)(\.\w+)?|\.[^/]+|(\.github\/)?CODEOWNERS|\.github\/dependabot\.ya?ml)$/i;
/** Each takes a request. */
const MOST_COMMITS = 20;
/**
 * A file of the folder that somebody has committed to the sandbox. A separate sandbox gets the
 * folder's files only by publishing, so with one of these the folder is a copy of the sandbox.
 */
async function findSharedFile(github, sandbox, folder) {
    // The newest commits of a busy repository may all lie outside a partial or an old copy.
    for (const path of [undefined, files/* WORKFLOWS_FOLDER */.o8]) {
        const commits = (await (0,github_status/* unless */.NJ)([409], commitsByOthers(github, sandbox, path))) ?? [];
        for (const ref of commits) {
            const { files = [] } = (await github.rest.repos.getCommit({ ...(0,repository_name.at)(sandbox), ref })).data;
            const shared = files
                .filter(({ filename, status }) => status !== 'removed' && !COMMONPLACE.test(filename))
                .find(({ filename }) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, filename)));
            if (shared)
                return shared.filename;
        }
        if (commits.length < MOST_COMMITS)
            break;
    }
    return undefined;
}
/** The newest. A merge is left out, since it repeats what others did, our publishing included. */
async function commitsByOthers(github, sandbox, path) {
    const found = [];
    const request = { ...(0,repository_name.at)(sandbox), path, per_page: 100 };
    for await (const { data } of github.paginate.iterator(github.rest.repos.listCommits, request)) {
        for (const { sha, commit, parents } of data) {
            if (parents.length < 2 && !commit.message.startsWith(publish/* PUBLISHING_SUBJECT */.zc))
                found.push(sha);
        }
        if (found.length >= MOST_COMMITS)
            break;
    }
    return found.slice(0, MOST_COMMITS);
}

// EXTERNAL MODULE: ./src/support/clock.ts
var clock = __webpack_require__(62309);
// EXTERNAL MODULE: ./src/support/text.ts
var support_text = __webpack_require__(15240);
;// CONCATENATED MODULE: ./src/sandbox/token-checks.ts


const DAY = 24 * 60 * clock/* MINUTE */.pY;
const EXPIRY_NOTICE = 7 * DAY;
/** Rounded up from what the suites in docs/performance.md take. */
const REQUESTS_PER_TEST = 30;
function kindOf({ actor, scopes }) {
    const subject = 'Token';
    if (!actor) {
        const message = "It is an App's: it expires within an hour, and tests that check the actor's role are skipped. Prefer a personal access token.";
        return { subject, status: 'note', message };
    }
    if (scopes)
        return { subject, status: 'ok', message: `A classic token of ${actor}` };
    const message = `A fine-grained token of ${actor}, whose permissions GitHub does not tell. It needs write access to Actions, Contents, Workflows, Issues, Pull requests and Discussions.`;
    return { subject, status: 'note', message };
}
/** Before the sandbox is known to be private, `public_repo` may do. */
function scopesOf({ scopes }, isPrivate) {
    if (!scopes)
        return [];
    const has = (...anyOf) => anyOf.some((scope) => scopes.includes(scope));
    const lacking = (status, scope, use) => [
        {
            subject: 'Scopes',
            status,
            message: `The token lacks the "${scope}" scope, which ${use}. Add it in the token's settings, or: gh auth refresh --scopes ${scope}`,
        },
    ];
    const findings = [
        ...(has('repo') || (!isPrivate && has('public_repo'))
            ? []
            : lacking('blocking', 'repo', 'every test needs')),
        ...(has('workflow') ? [] : lacking('blocking', 'workflow', 'publishing needs')),
        ...(has('read:org', 'write:org', 'admin:org')
            ? []
            : lacking('note', 'read:org', 'issue types and fields need')),
    ];
    return findings.length > 0
        ? findings
        : [{ subject: 'Scopes', status: 'ok', message: scopes.join(', ') }];
}
function expiryOf({ actor, expiresAt }, now) {
    if (!actor || expiresAt === undefined || expiresAt - now > EXPIRY_NOTICE)
        return [];
    const message = `The token expires within ${(0,support_text/* plural */.LS)(Math.ceil((expiresAt - now) / DAY), 'day')}. Make a new one.`;
    return [{ subject: 'Token', status: 'warning', message }];
}
function quotaOf({ quota }, tests, now) {
    if (!quota)
        return [];
    const needed = tests * REQUESTS_PER_TEST;
    const left = `The token has ${(0,support_text/* plural */.LS)(quota.remaining, 'request')} left this hour`;
    if (quota.remaining >= needed)
        return [{ subject: 'Quota', status: 'ok', message: left }];
    const wait = (0,support_text/* plural */.LS)(Math.ceil((quota.resetsAt - now) / clock/* MINUTE */.pY), 'minute');
    const message = `${left}, and the tests take about ${needed}. They will pause until it refills, in ${wait}. Run fewer, or use a token that nothing else shares.`;
    return [{ subject: 'Quota', status: 'warning', message }];
}

;// CONCATENATED MODULE: ./src/sandbox/preflight.ts








/**
 * What must hold for any test to run, checked without a write. It throws, whoever the examiner is,
 * where nothing more can be learned: for a dead token, or a repository that is out of reach.
 */
async function preflight(flight, examiner) {
    const { github, sandboxes, repository, current, job, suite, workflows = [] } = flight;
    const tell = (findings) => {
        for (const finding of findings) {
            if (finding.status !== 'blocking')
                examiner.found(finding);
            else
                examiner.blocked(finding.subject, new errors/* AbortedError */.oM(finding.message));
        }
    };
    const examine = async (subject, check) => {
        try {
            examiner.found({ subject, status: 'ok', message: await check() });
        }
        catch (error) {
            if (!(error instanceof errors/* AbortedError */.oM || error instanceof errors/* UsageError */.eb))
                throw error;
            examiner.blocked(subject, error);
        }
    };
    const identity = await (0,sandbox_identity/* readIdentity */.x)(github);
    const { actor } = identity;
    tell([!actor && job && (await (0,sandbox_identity/* isJobToken */.P)(github)) ? JOB_TOKEN : kindOf(identity)]);
    const sandbox = await sandboxes.look(repository).catch((error) => {
        // Without its scope, a private repository looks as if it did not exist.
        tell(scopesOf(identity, true));
        throw error;
    });
    tell(scopesOf(identity, sandbox.isPrivate));
    tell([...expiryOf(identity, github.time()), ...quotaOf(identity, flight.tests, github.time())]);
    await examine('Marker', async () => {
        await sandboxes.admit(repository);
        return `${repositories/* MARKER_FILE */.cu} names ${repository}`;
    });
    let selfHosted = false;
    await examine('Publishing', async () => {
        selfHosted = current !== undefined && (await (0,kinship/* isOwnRepository */.n)(github, sandbox, current));
        const folder = current?.length === 0 ? suite?.directory : undefined;
        const shared = folder && (await findSharedFile(github, repository, folder));
        if (shared) {
            selfHosted = true;
            tell([takenForCopy(repository, shared)]);
        }
        if (selfHosted && suite)
            (0,self_hosting/* checkSelfHosting */.z)(suite, workflows, job);
        return selfHosted
            ? 'The suite lives in the sandbox, so only its tests are published'
            : `The sandbox is a separate, ${sandbox.isPrivate ? 'private' : 'public'} repository, and gets a copy of the checkout`;
    });
    tell([actionsFinding(repository, await (0,capabilities/* actionsAreOn */.Xk)(github, repository))]);
    return { actor, sandbox, selfHosted };
}
/** Stops at the first obstacle. */
function runExaminer(progress) {
    return {
        found({ subject, status, message }) {
            if (status === 'warning')
                progress.warn(message);
            else
                progress.detail(`${subject}: ${message}`);
        },
        blocked(_subject, error) {
            throw error;
        },
    };
}
const JOB_TOKEN = {
    subject: 'Token',
    status: 'blocking',
    message: 'The token is the job\'s GITHUB_TOKEN, which can neither push workflows nor fire events. Give a personal access token as the "token" input.',
};
function takenForCopy(repository, file) {
    const message = `This folder has no remote, and is taken for a copy of ${repository}, where somebody has committed its ${file}. So only tests are published. If it comes from another repository, name that with "git remote add".`;
    return { subject: 'Checkout', status: 'warning', message };
}
function actionsFinding(repository, areOn) {
    const subject = 'Actions';
    if (areOn)
        return { subject, status: 'ok', message: 'On' };
    if (areOn === undefined) {
        const message = 'The token may not read whether they are on. Give it read access to Administration.';
        return { subject, status: 'note', message };
    }
    const message = `Actions are off in ${repository}, so no workflow would run. Turn them on under Settings, Actions, General.`;
    return { subject, status: 'blocking', message };
}


/***/ }),

/***/ 7056:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ Prerequisites)
/* harmony export */ });
/* harmony import */ var _github_capabilities_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81165);
/* harmony import */ var _github_discussions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98274);
/* harmony import */ var _github_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55772);
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49623);
/* harmony import */ var _outputs_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81342);
/* harmony import */ var _lookups_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77768);






const CHECKS = {
    issues: async ({ repository }, { sandboxes }) => [
        (await sandboxes.look(repository)).hasIssues,
        `Issues are off in ${repository}. Turn them on: gh repo edit ${repository} --enable-issues`,
    ],
    async discussions({ repository, category }, { lookups, sandboxes }) {
        if (!(await sandboxes.look(repository)).hasDiscussions) {
            return [
                false,
                `Discussions are off in ${repository}. Turn them on: gh repo edit ${repository} --enable-discussions`,
            ];
        }
        const { categories } = await lookups.categories(repository);
        return [
            categories.some((one) => category === undefined || (0,_github_discussions_js__WEBPACK_IMPORTED_MODULE_4__/* .isCategory */ .hQ)(one, category)),
            `${repository} has no discussion category${category ? ` "${category}"` : ''}. Add it on the Discussions tab.`,
        ];
    },
    'issue-type': async ({ repository, name }, { lookups }) => [
        (await lookups.issueTypes(repository))?.some((type) => name === '' || (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_5__/* .sameName */ .q)(type, name)),
        `${repository} has no issue type "${name}". Use an organisation's repository, and add the type in its settings under Planning.`,
    ],
    'issue-field': async ({ repository, name }, { lookups }) => [
        (await lookups.issueFields(repository))?.some((field) => (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_5__/* .sameName */ .q)(field.name, name) || field.node_id === name),
        `${repository} has no issue field "${name}". Use an organisation's repository, and add the field in its settings under Planning.`,
    ],
    async assignable({ repository, user }, { github, lookups }) {
        if ((0,_outputs_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isCopilot */ .vM)(user)) {
            const actors = await lookups.actors(repository);
            return [
                actors?.some(_outputs_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isCopilot */ .vM),
                `Copilot cannot be assigned in ${repository}. Enable its cloud agent there.`,
            ];
        }
        return [
            await (0,_github_capabilities_js__WEBPACK_IMPORTED_MODULE_0__/* .canBeAssigned */ .We)(github, repository, user),
            `${user} cannot be assigned in ${repository}. Make them a collaborator, or name somebody who is.`,
        ];
    },
    collaborator: async ({ repository, user }, { github }) => [
        (0,_outputs_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isCopilot */ .vM)(user) || (await (0,_github_capabilities_js__WEBPACK_IMPORTED_MODULE_0__/* .isCollaborator */ .lc)(github, repository, user)),
        `${user} cannot review in ${repository}. Make them a collaborator, or name somebody who is.`,
    ],
    'not-us': ({ user }, { actor = '' }) => [
        !(0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_5__/* .sameName */ .q)(user, actor),
        `${user} opens the pull request, and so cannot review it. Name somebody else.`,
    ],
    'second-identity': (_, { hasColleague, sandbox }) => [
        hasColleague,
        `It needs a pull request by somebody else. Run it in a job of ${sandbox}, whose github-token may create pull requests.`,
    ],
    secret: async ({ anyOf }, around) => [
        await hasSecret(anyOf, around),
        `The secret ${anyOf.join(' or ')} is not set. Set it: gh secret set ${anyOf.at(-1) ?? ''} --repo ${around.sandbox}`,
    ],
    async role({ anyOf, noneOf }, { github, sandbox, actor }) {
        if (!actor) {
            return [
                false,
                "It starts only for a user with a role in the repository, and the token is an App's. Use a personal access token.",
            ];
        }
        const held = await (0,_github_capabilities_js__WEBPACK_IMPORTED_MODULE_0__/* .rolesOf */ .R7)(github, sandbox, actor);
        const holdsAny = (roles) => held && roles.some((role) => held.includes(role.replace('maintainer', 'maintain')));
        const who = `${actor} is ${held?.[0] ?? ''}`;
        if (holdsAny(noneOf)) {
            return [false, `${who}, which its "skip-roles" turn away. Take that role out to test it.`];
        }
        return [
            anyOf.length === 0 || holdsAny(anyOf),
            `It starts only for the roles ${anyOf.join(', ')}, and ${who}. Add that role to its "on.roles".`,
        ];
    },
    // The setting binds only GITHUB_TOKEN, which gh-aw leaves aside if it has this secret.
    'actions-pull-requests': async (_, around) => [
        (await (0,_github_capabilities_js__WEBPACK_IMPORTED_MODULE_0__/* .actionsMayOpenPullRequests */ .G_)(around.github, around.sandbox)) !== false ||
            (await hasSecret(['GH_AW_GITHUB_TOKEN'], around)),
        `Actions may not create pull requests in ${around.sandbox}. Allow it under Settings, Actions, General, Workflow permissions.`,
    ],
    'code-scanning': async ({ repository }, { github }) => [
        await (0,_github_capabilities_js__WEBPACK_IMPORTED_MODULE_0__/* .mayUseCodeScanning */ .Pq)(github, repository),
        `Code scanning is off in ${repository}, or the token may not use it. Turn it on, and give the token write access to code scanning alerts.`,
    ],
    checks: async ({ repository }, { github, sandboxes }) => [
        await (0,_github_capabilities_js__WEBPACK_IMPORTED_MODULE_0__/* .mayReadChecks */ .f4)(github, repository, (await sandboxes.look(repository)).defaultBranch),
        `The token may not read check runs in ${repository}. Fine-grained tokens cannot: use a classic one.`,
    ],
    'no-branch': async ({ repository, name }, { github }) => [
        !(await (0,_github_files_js__WEBPACK_IMPORTED_MODULE_1__/* .hasRef */ .oX)(github, repository, `heads/${name}`)),
        `${repository} already has the branch ${name}. Delete it, or name another in the sample.`,
    ],
    'no-tag': async ({ repository, name }, { github }) => [
        !(await (0,_github_files_js__WEBPACK_IMPORTED_MODULE_1__/* .hasRef */ .oX)(github, repository, `tags/${name}`)),
        `${repository} already has the tag ${name}, which is not ours to change. Take the tag from an input.`,
    ],
};
/** Says what is missing and how to supply it. What cannot be looked up is taken to be there. */
class Prerequisites {
    #around;
    #answers = new Map();
    constructor(surroundings) {
        this.#around = { ...surroundings, lookups: (0,_lookups_js__WEBPACK_IMPORTED_MODULE_3__/* .lookupsOf */ .r)(surroundings.github) };
    }
    async answer(wanted) {
        const key = JSON.stringify(wanted);
        const answer = this.#answers.get(key) ?? (await check(wanted.kind, wanted, this.#around));
        this.#answers.set(key, answer);
        return answer;
    }
    async firstMissing(prerequisites) {
        for (const wanted of prerequisites) {
            const [isMet, fix] = await this.answer(wanted);
            if (isMet === false)
                return fix;
        }
        return undefined;
    }
}
function check(kind, ...args) {
    return CHECKS[kind](...args);
}
async function hasSecret(anyOf, { lookups, sandbox }) {
    const names = await lookups.secrets(sandbox);
    return names && anyOf.some((name) => names.includes(name.toUpperCase()));
}


/***/ }),

/***/ 88828:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ye: () => (/* binding */ findDestination),
/* harmony export */   mk: () => (/* binding */ publish),
/* harmony export */   zc: () => (/* binding */ PUBLISHING_SUBJECT)
/* harmony export */ });
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87700);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78917);


const PUBLISHING_SUBJECT = 'Publish workflows for end-to-end tests';
/** The default branch, or one that is ours. */
async function findDestination(clone, base, branch) {
    const { name, defaultBranch } = clone.repository;
    if (branch === undefined)
        return { branch: defaultBranch, head: base };
    const head = await clone.fetch(`refs/heads/${branch}`);
    const message = head && (await clone.git(['show', '--no-patch', '--format=%B', head]));
    if (branch === defaultBranch ||
        (message !== undefined && !message.split('\n').includes(trailer(branch)))) {
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${name} has a branch ${branch} that gh-aw-e2e did not make, or that others have added to. Name a new branch.`);
    }
    return { branch, head };
}
/** Makes the destination the base plus the clone's `files`, in one commit or none. Gives its head. */
async function publish(clone, { branch, head }, publication) {
    const { base, files, skipCi } = publication;
    const { name, defaultBranch } = clone.repository;
    await clone.git(['read-tree', base]);
    await clone.git(['update-index', '--add', '--replace', '-z', '--stdin'], {
        input: files.map((file) => `${file}\0`).join(''),
    });
    const tree = await clone.git(['write-tree']);
    if (head && tree === (await clone.git(['rev-parse', `${head}^{tree}`])))
        return head;
    await refuseToken(clone, tree, files);
    const message = [
        `${PUBLISHING_SUBJECT}${skipCi ? ' [skip ci]' : ''}`,
        ...(branch === defaultBranch ? [] : [trailer(branch)]),
    ];
    const commit = await clone.commit(tree, `${message.join('\n\n')}\n`, head ?? base);
    try {
        await clone.push(`refs/heads/${branch}`, { from: head, to: commit });
    }
    catch (error) {
        if (!(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_0__/* .GitError */ .X))
            throw error;
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AbortedError */ .oM(`Could not publish to ${branch} in ${name}. The token needs write access to contents and workflows, and the branch must accept its pushes.\n${error.message}`);
    }
    return commit;
}
async function refuseToken(clone, tree, files) {
    const leaks = (await clone.filesWithToken(tree)).filter((file) => files.includes(file));
    if (leaks.length === 0)
        return;
    throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AbortedError */ .oM(`Nothing was published, because the token is in ${leaks.join(', ')}. Remove it, or have git ignore the file.`);
}
function trailer(branch) {
    return `Gh-Aw-E2e-Branch: ${branch}`;
}


/***/ }),

/***/ 49638:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ checkSharedImports),
/* harmony export */   z: () => (/* binding */ checkSelfHosting)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _plan_tag_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67075);
/* harmony import */ var _suite_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82547);
/* harmony import */ var _suite_select_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25770);
/* harmony import */ var _suite_suite_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(60972);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87700);
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(22657);








const REMEDY = 'Name a separate sandbox as the repository (--repository).';
/** Publishing into the repository that we run from is for tests alone, and for trusted code alone. */
function checkSelfHosting(suite, workflows, job) {
    // The workflow that runs us stays enabled, so our own fixtures could start it again without end.
    if (_plan_tag_js__WEBPACK_IMPORTED_MODULE_2__/* .TAG */ .Dk.test(job?.payload ?? '')) {
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb('A fixture of another run started this job. Take that event out of the workflow that runs gh-aw-e2e, or limit it to the default branch.');
    }
    if (job?.eventName.startsWith('pull_request')) {
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`A ${job.eventName} job would publish unreviewed workflows to its own repository. ${REMEDY}`);
    }
    const production = (0,_support_values_js__WEBPACK_IMPORTED_MODULE_7__/* .unique */ .Am)(workflows.map((name) => (0,_suite_suite_js__WEBPACK_IMPORTED_MODULE_5__/* .originalOf */ .zW)(suite, name))).filter((name) => !(0,_suite_select_js__WEBPACK_IMPORTED_MODULE_4__/* .isNamedAsTest */ .iD)(name));
    if (production.length > 0) {
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`${production.join(', ')}: not named test-<engine>-<feature>, so taken to be in production. Published here, it would replay its samples on real issues. ${REMEDY}`);
    }
}
/**
 * Publishing takes imports from the checkout. That must not revert a file of the project's, nor make
 * the lock of a production workflow stale, which stops it.
 */
function checkSharedImports(suite, workflows, clone) {
    const [readLocal, readRemote] = [(0,_suite_files_js__WEBPACK_IMPORTED_MODULE_3__/* .filesIn */ .nG)(suite.directory), (0,_suite_files_js__WEBPACK_IMPORTED_MODULE_3__/* .filesIn */ .nG)(clone)];
    const remote = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(clone, _suite_files_js__WEBPACK_IMPORTED_MODULE_3__/* .WORKFLOWS_FOLDER */ .o8))
        ? (0,_suite_suite_js__WEBPACK_IMPORTED_MODULE_5__/* .readWorkflows */ .L9)(clone, suite.config).workflows.values()
        : [];
    const production = [...suite.workflows.values(), ...remote].filter(({ name }) => !(0,_suite_select_js__WEBPACK_IMPORTED_MODULE_4__/* .isNamedAsTest */ .iD)((0,_suite_suite_js__WEBPACK_IMPORTED_MODULE_5__/* .originalOf */ .zW)(suite, name)));
    for (const file of workflows.flatMap((name) => (0,_suite_suite_js__WEBPACK_IMPORTED_MODULE_5__/* .sourcesOf */ .u0)(suite, name))) {
        const published = readRemote(file);
        const isSame = (suite.renamed.get(file) ?? readLocal(file)) === published;
        if (isSame && !(0,_suite_suite_js__WEBPACK_IMPORTED_MODULE_5__/* .hidesFrontmatter */ .i8)(suite, file))
            continue;
        const importer = production.find(({ imports }) => imports.includes(file))?.name;
        const isForeign = published !== undefined && !file.startsWith(`${_suite_files_js__WEBPACK_IMPORTED_MODULE_3__/* .WORKFLOWS_FOLDER */ .o8}/`);
        if (!importer && !isForeign)
            continue;
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`${file} differs from the default branch, and ${importer ? `${importer} imports it too` : "is not the tests' own"}. Pull or merge it first. ${REMEDY}`);
    }
}


/***/ })

};
