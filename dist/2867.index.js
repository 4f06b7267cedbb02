export const id = 2867;
export const ids = [2867];
export const modules = {

/***/ 7348:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lx: () => (/* binding */ whyUnreachable),
/* harmony export */   Mz: () => (/* binding */ preflight),
/* harmony export */   TI: () => (/* binding */ planOptionsFor)
/* harmony export */ });
/* harmony import */ var _github_capabilities_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81165);
/* harmony import */ var _plan_variables_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76198);
/* harmony import */ var _suite_config_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61048);
/* harmony import */ var _suite_tests_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60109);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(70017);
/* harmony import */ var _git_checkout_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75174);
/* harmony import */ var _publish_commit_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(44418);
/* harmony import */ var _publish_history_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(84207);
/* harmony import */ var _publish_outgoing_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(35657);
/* harmony import */ var _publish_self_hosting_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(94302);
/* harmony import */ var _repositories_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(83415);
/* harmony import */ var _relation_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(8367);
/* harmony import */ var _token_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(60962);













const PUBLISHING = {
    own: 'The suite lives in the sandbox, so only its tests are published',
    copy: 'The checkout is a copy of the sandbox, so tests are added to it and nothing is replaced',
    separate: 'The sandbox is a separate repository, and gets the files that git tracks',
};
/**
 * Checks what must hold for any test to run, without a write. It throws where nothing more can be
 * learned: for a token that GitHub rejects, or a repository that is out of reach.
 */
async function preflight(sandbox, { remotes, selection }, report) {
    const { github, repositories, name, host } = sandbox;
    const reportAll = (findings) => findings.forEach((one) => report(one));
    const check = async (subject, work) => {
        try {
            report({ subject, status: 'ok', message: await work() });
            return true;
        }
        catch (error) {
            if (!(error instanceof _util_errors_js__WEBPACK_IMPORTED_MODULE_12__/* .AbortedError */ .oM || error instanceof _util_errors_js__WEBPACK_IMPORTED_MODULE_12__/* .UsageError */ .eb))
                throw error;
            report({ subject, status: 'blocking', message: error.message }, error);
            return false;
        }
    };
    const identity = await (0,_token_js__WEBPACK_IMPORTED_MODULE_11__/* .readIdentity */ .xN)(github);
    const { actor } = identity;
    report(!actor && host.job && (await (0,_token_js__WEBPACK_IMPORTED_MODULE_11__/* .isJobToken */ .Pl)(github)) ? _token_js__WEBPACK_IMPORTED_MODULE_11__/* .JOB_TOKEN */ .IK : (0,_token_js__WEBPACK_IMPORTED_MODULE_11__/* .kindOf */ .I)(identity));
    const repository = await repositories.describe(name).catch((error) => {
        // Without its scope, a private repository looks as if it did not exist.
        reportAll((0,_token_js__WEBPACK_IMPORTED_MODULE_11__/* .scopesOf */ .ZK)(identity, true));
        throw error;
    });
    reportAll((0,_token_js__WEBPACK_IMPORTED_MODULE_11__/* .scopesOf */ .ZK)(identity, repository.isPrivate));
    reportAll((0,_token_js__WEBPACK_IMPORTED_MODULE_11__/* .expiryOf */ .p1)(identity, github.time()));
    reportAll((0,_token_js__WEBPACK_IMPORTED_MODULE_11__/* .quotaOf */ .Ot)(identity, selection?.tests.length ?? 0, github.time()));
    const isMarked = await check('Marker', async () => {
        await repositories.requireSandbox(name);
        return `${_repositories_js__WEBPACK_IMPORTED_MODULE_9__/* .MARKER_FILE */ .cu} names ${name}`;
    });
    const result = { actor, repository, selfHosted: false, relation: 'separate' };
    await check('Publishing', async () => {
        if (remotes)
            result.relation = await (0,_relation_js__WEBPACK_IMPORTED_MODULE_10__/* .relationOf */ .K)(github, repository, remotes);
        // Only a verified sandbox can be cloned.
        if (result.relation === 'separate' && selection && isMarked) {
            const history = await (0,_publish_history_js__WEBPACK_IMPORTED_MODULE_6__/* .readHistory */ .L)(await sandbox.clone());
            const roots = remotes ? await new _git_checkout_js__WEBPACK_IMPORTED_MODULE_4__/* .Checkout */ .R(selection.suite.directory, host).roots() : [];
            if (roots.some((commit) => history.commits.has(commit)))
                result.relation = 'copy';
            else
                result.separate = { history, project: await (0,_publish_outgoing_js__WEBPACK_IMPORTED_MODULE_7__/* .readProject */ .Wh)(selection, host) };
        }
        const { relation, separate } = result;
        result.selfHosted = relation !== 'separate';
        if (selection) {
            const { suite, tests } = selection;
            if (result.selfHosted)
                (0,_publish_self_hosting_js__WEBPACK_IMPORTED_MODULE_8__/* .checkSelfHosting */ .z)(suite, (0,_suite_tests_js__WEBPACK_IMPORTED_MODULE_3__/* .workflowsOf */ .IN)(suite, tests), host.job);
            if (separate) {
                reportAll(checkForeign(name, (0,_publish_outgoing_js__WEBPACK_IMPORTED_MODULE_7__/* .outgoingFiles */ .oe)(selection, separate.project), separate.history));
            }
            if (isMarked)
                report(await (0,_publish_outgoing_js__WEBPACK_IMPORTED_MODULE_7__/* .describeOutgoing */ .Iq)(selection, host, separate?.project));
        }
        return PUBLISHING[relation];
    });
    report(actionsFinding(name, await (0,_github_capabilities_js__WEBPACK_IMPORTED_MODULE_0__/* .actionsAreOn */ .Xk)(github, name)));
    return result;
}
/** The plan options that only the sandbox can tell. */
async function planOptionsFor({ github, name }, { actor, selfHosted, repository }, { suite, tests, settings }) {
    const outputs = (0,_suite_tests_js__WEBPACK_IMPORTED_MODULE_3__/* .workflowsOf */ .IN)(suite, tests).flatMap((workflow) => suite.workflows.get(workflow)?.outputs ?? []);
    const variables = (0,_plan_variables_js__WEBPACK_IMPORTED_MODULE_1__/* .usesVariables */ .e)(outputs) ? await (0,_github_capabilities_js__WEBPACK_IMPORTED_MODULE_0__/* .readVariables */ .Ch)(github, name) : undefined;
    return { actor, selfHosted, variables, baseBranch: settings.branch ?? repository.defaultBranch };
}
/**
 * Says why one of a test's side repositories cannot be used. It throws for one that we could write
 * to but that is not marked as a sandbox, since that is a mistake.
 */
async function whyUnreachable({ repositories }, names) {
    try {
        for (const name of names)
            await repositories.requireSandbox(name);
        return undefined;
    }
    catch (error) {
        if (!(error instanceof _repositories_js__WEBPACK_IMPORTED_MODULE_9__/* .OutOfReach */ .xE))
            throw error;
        return `${error.message} Map it to a repository of yours that has ${_repositories_js__WEBPACK_IMPORTED_MODULE_9__/* .MARKER_FILE */ .cu}, under "repositories:" in ${_suite_config_js__WEBPACK_IMPORTED_MODULE_2__/* .CONFIG_FILE */ .g2}.`;
    }
}
/** A separate sandbox gets the checkout's files only from us. If others put them there, it is not one. */
function checkForeign(repository, files, { foreign }) {
    const shared = files.filter((file) => foreign.has(file));
    const evidence = shared.find((file) => !(0,_publish_history_js__WEBPACK_IMPORTED_MODULE_6__/* .isBoilerplate */ .M)(file));
    if (evidence !== undefined)
        throw (0,_publish_commit_js__WEBPACK_IMPORTED_MODULE_5__/* .notOurs */ .TR)(repository, evidence);
    if (shared.length === 0)
        return [];
    const message = `${repository} keeps its own ${shared.join(', ')}. For the checkout's to be published, delete the sandbox's.`;
    return [{ subject: 'Files', status: 'note', message }];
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

/***/ 56500:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V: () => (/* binding */ firstMissing),
  c: () => (/* binding */ prerequisiteChecker)
});

// EXTERNAL MODULE: ./src/github/actions-bot.ts
var actions_bot = __webpack_require__(46968);
// EXTERNAL MODULE: ./src/github/capabilities.ts
var capabilities = __webpack_require__(81165);
// EXTERNAL MODULE: ./src/github/discussions.ts
var discussions = __webpack_require__(98274);
// EXTERNAL MODULE: ./src/github/files.ts
var files = __webpack_require__(55772);
// EXTERNAL MODULE: ./src/github/repository-name.ts
var repository_name = __webpack_require__(49623);
// EXTERNAL MODULE: ./src/outputs/gh-aw/names.ts
var names = __webpack_require__(11607);
// EXTERNAL MODULE: ./src/outputs/trackers/index.ts + 3 modules
var outputs_trackers = __webpack_require__(31719);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
// EXTERNAL MODULE: ./src/sandbox/fixtures/wiki.ts
var wiki = __webpack_require__(65176);
// EXTERNAL MODULE: ./src/github/projects.ts
var github_projects = __webpack_require__(91649);
// EXTERNAL MODULE: ./src/github/status.ts
var github_status = __webpack_require__(50957);
// EXTERNAL MODULE: ./src/suite/config.ts
var config = __webpack_require__(61048);
;// CONCATENATED MODULE: ./src/sandbox/preflight/projects.ts




const ACCESS = 'Give the token write access to projects: gh auth refresh --scopes project';
/** Says what keeps a test from writing to a project, if anything does. */
async function projectObstacle({ github, projects }, name, fields) {
    if (!projects.listed.includes(name)) {
        return `It changes the project ${name}. If that is only for tests, list its address under "sandbox-projects" in ${config/* CONFIG_FILE */.g2}.`;
    }
    const project = await (0,github_status/* unlessRefused */.J0)((0,github_projects/* getProject */.U1)(github, name));
    if (!project?.viewerCanUpdate) {
        return `The project ${name} does not exist, or the token may not change it. ${ACCESS}`;
    }
    // gh-aw would add the field, and nothing would then show whose it is.
    const absent = fields.find((field) => !project.fields.map(names/* fieldKey */.aF).includes((0,names/* fieldKey */.aF)(field)));
    return (absent && `The project ${name} has no field "${absent}". Add it in the project's settings.`);
}
/** Says what would keep gh-aw from creating a project, or us from finding it. */
async function newProjectObstacle({ github }, owner, asUser) {
    const { account } = await github.query('query($owner: String!) { account: repositoryOwner(login: $owner) { type: __typename } }', { owner });
    if ((account?.type === 'User') !== asUser) {
        return `The owner_type of ${owner} is "${asUser ? 'org' : 'user'}". Say so in the sample.`;
    }
    const found = await (0,github_status/* unlessRefused */.J0)((0,github_projects/* projectsSince */.Vv)(github, owner, Infinity));
    return found ? undefined : `The token may not list the projects of ${owner}. ${ACCESS}`;
}

;// CONCATENATED MODULE: ./src/sandbox/preflight/prerequisites.ts










const CHECKS = {
    issues: async ({ repository }, { repositories }) => [
        (await repositories.describe(repository)).hasIssues,
        `Issues are off in ${repository}. Turn them on: gh repo edit ${repository} --enable-issues`,
    ],
    async discussions({ repository, category }, { lookUp, repositories }) {
        if (!(await repositories.describe(repository)).hasDiscussions) {
            return [
                false,
                `Discussions are off in ${repository}. Turn them on: gh repo edit ${repository} --enable-discussions`,
            ];
        }
        const { categories } = await lookUp(discussions/* discussionCategories */.nH, repository);
        return [
            categories.some((one) => category === undefined || (0,discussions/* isCategory */.hQ)(one, category)),
            `${repository} has no discussion category${category ? ` "${category}"` : ''}. Add it on the Discussions tab.`,
        ];
    },
    'issue-type': async ({ repository, name }, { lookUp }) => [
        (await lookUp(capabilities/* issueTypes */.l0, repository))?.some((type) => name === '' || (0,repository_name/* sameName */.q)(type, name)),
        `${repository} has no issue type "${name}". Use an organisation's repository, and add the type in its settings under Planning.`,
    ],
    'issue-field': async ({ repository, name }, { lookUp }) => [
        (await lookUp(capabilities/* issueFields */.T3, repository))?.some((field) => (0,repository_name/* sameName */.q)(field.name, name) || field.node_id === name),
        `${repository} has no issue field "${name}". Use an organisation's repository, and add the field in its settings under Planning.`,
    ],
    async assignable({ repository, user }, { github, lookUp }) {
        if ((0,names/* isCopilot */.vM)(user)) {
            const actors = await lookUp(capabilities/* assignableActors */.ge, repository);
            return [
                actors?.some(names/* isCopilot */.vM),
                `Copilot cannot be assigned in ${repository}. Enable its cloud agent there.`,
            ];
        }
        return [
            await (0,capabilities/* exists */.t2)(github.rest.issues.checkUserCanBeAssigned({ ...(0,repository_name.at)(repository), assignee: user })),
            `${user} cannot be assigned in ${repository}. Make them a collaborator, or name somebody who is.`,
        ];
    },
    collaborator: async ({ repository, user }, { github }) => [
        (0,names/* isCopilot */.vM)(user) ||
            (await (0,capabilities/* exists */.t2)(github.rest.repos.checkCollaborator({ ...(0,repository_name.at)(repository), username: user }))),
        `${user} cannot review in ${repository}. Make them a collaborator, or name somebody who is.`,
    ],
    'not-us': ({ user }, _, actor = '') => [
        !(0,repository_name/* sameName */.q)(user, actor),
        `${user} opens the pull request, and so cannot review it. Name somebody else.`,
    ],
    'second-identity': (_, sandbox) => [
        sandbox.secondUser !== undefined,
        `It needs a pull request by somebody else. Run it in a job of ${sandbox.name}, whose github-token may create pull requests.`,
    ],
    bot: (_, { secondUser, name }) => [
        secondUser !== undefined,
        `It acts as ${actions_bot/* ACTIONS_BOT */.a}. Run it in a job of ${name}, whose github-token has "contents: write".`,
    ],
    fork: async ({ repository }, { name, repositories }) => [
        (0,repository_name/* sameName */.q)((await repositories.describe(repository)).parent ?? '', name),
        `${repository} is not a fork of ${name}. Name one that is: "gh repo fork ${name}" makes it, and "gh-aw-e2e setup" marks it as a sandbox.`,
    ],
    wiki: async ({ repository }, sandbox) => [
        await (0,wiki/* hasWiki */.tF)(sandbox, repository),
        `${repository} has no wiki. Turn it on, and create its first page on the Wiki tab.`,
    ],
    secret: async ({ anyOf }, sandbox) => [
        await hasSecret(anyOf, sandbox),
        `The secret ${anyOf.join(' or ')} is not set. Set it: gh secret set ${anyOf.at(-1) ?? ''} --repo ${sandbox.name}`,
    ],
    async role({ anyOf, noneOf }, { github, name }, actor) {
        if (!actor) {
            return [
                false,
                "It starts only for a user with a role in the repository, and the token is an App's. Use a personal access token.",
            ];
        }
        const held = await (0,capabilities/* rolesOf */.R7)(github, name, actor);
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
    'actions-pull-requests': async (_, sandbox) => [
        (await (0,capabilities/* actionsMayOpenPullRequests */.G_)(sandbox.github, sandbox.name)) !== false ||
            (await hasSecret(['GH_AW_GITHUB_TOKEN'], sandbox)),
        `Actions may not create pull requests in ${sandbox.name}. Allow it under Settings, Actions, General, Workflow permissions.`,
    ],
    'code-scanning': async ({ repository }, { github }) => [
        await (0,capabilities/* isAllowed */.Jr)(github.rest.codeScanning.listRecentAnalyses({ ...(0,repository_name.at)(repository), per_page: 1 })),
        `Code scanning is off in ${repository}, or the token may not use it. Turn it on, and give the token write access to code scanning alerts.`,
    ],
    checks: async ({ repository }, { github, repositories }) => [
        await (0,capabilities/* isAllowed */.Jr)(github.rest.checks.listForRef({
            ...(0,repository_name.at)(repository),
            ref: (await repositories.describe(repository)).defaultBranch,
            per_page: 1,
        })),
        `The token may not read check runs in ${repository}. Fine-grained tokens cannot: use a classic one.`,
    ],
    project: async ({ name, fields }, sandbox) => answerFrom(await projectObstacle(sandbox, name, fields)),
    'new-project': async ({ owner, asUser }, sandbox) => answerFrom(await newProjectObstacle(sandbox, owner, asUser)),
    async tracker({ name }, { trackers }) {
        const tracker = trackers[name];
        if (!tracker)
            return [false, (0,outputs_trackers/* lackOf */.Z)(name)];
        const refusal = await tracker.identify().then(() => undefined, errors/* messageOf */.bD);
        return answerFrom(refusal && `${name} cannot be read (${refusal}). Check its credentials.`);
    },
    'no-branch': async ({ repository, name }, { github }) => [
        !(await (0,files/* hasRef */.oX)(github, repository, `heads/${name}`)),
        `${repository} already has the branch ${name}. Delete it, or have the workflow use another.`,
    ],
    'no-tag': async ({ repository, name }, { github }) => [
        !(await (0,files/* hasRef */.oX)(github, repository, `tags/${name}`)),
        `${repository} already has the tag ${name}, which is not ours to change. Take the tag from an input.`,
    ],
};
/** Checks each prerequisite once, however many tests have it. */
function prerequisiteChecker(sandbox, actor) {
    const answers = new Map();
    return async (wanted) => {
        const key = JSON.stringify(wanted);
        const answer = answers.get(key) ?? (await runCheck(wanted.kind, wanted, sandbox, actor));
        answers.set(key, answer);
        return answer;
    };
}
/** Says what is missing and how to supply it. What cannot be looked up is taken to be there. */
async function firstMissing(prerequisites, check) {
    for (const wanted of prerequisites) {
        const [isMet, fix] = await check(wanted);
        if (isMet === false)
            return fix;
    }
    return undefined;
}
function runCheck(kind, ...args) {
    return CHECKS[kind](...args);
}
function answerFrom(obstacle) {
    return [obstacle === undefined, obstacle ?? ''];
}
async function hasSecret(anyOf, { lookUp, name: repository }) {
    const names = await lookUp(capabilities/* secretNames */.XG, repository);
    return names && anyOf.some((name) => names.includes(name.toUpperCase()));
}


/***/ }),

/***/ 60962:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   IK: () => (/* binding */ JOB_TOKEN),
/* harmony export */   Ot: () => (/* binding */ quotaOf),
/* harmony export */   Pl: () => (/* binding */ isJobToken),
/* harmony export */   ZK: () => (/* binding */ scopesOf),
/* harmony export */   p1: () => (/* binding */ expiryOf),
/* harmony export */   xN: () => (/* binding */ readIdentity)
/* harmony export */ });
/* harmony import */ var _github_status_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50957);
/* harmony import */ var _util_clock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97110);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70017);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49997);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7656);





const DAY = 24 * 60 * _util_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .MINUTE */ .pY;
const EXPIRY_NOTICE = 7 * DAY;
/** Rounded up from what the suites in docs/offline.md take. */
const REQUESTS_PER_TEST = 30;
/** Takes one request. */
async function readIdentity(github) {
    try {
        const { data, headers } = await github.rest.users.getAuthenticated();
        return { actor: data.login, ...fromHeaders(headers) };
    }
    catch (error) {
        if ((0,_github_status_js__WEBPACK_IMPORTED_MODULE_0__/* .statusOf */ .c2)(error) === 403) {
            return fromHeaders((0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .mappingOf */ .GS)(error.response?.headers));
        }
        if ((0,_github_status_js__WEBPACK_IMPORTED_MODULE_0__/* .statusOf */ .c2)(error) !== 401)
            throw error;
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .AbortedError */ .oM('GitHub does not accept the token. It may have expired: make a new one.');
    }
}
/** For a token without a user: whether it is a job's GITHUB_TOKEN, and not another App's. */
async function isJobToken(github) {
    const query = github.query('query { viewer { login } }', {});
    return /^github-actions(\[bot])?$/.test((await (0,_github_status_js__WEBPACK_IMPORTED_MODULE_0__/* .unless */ .NJ)([403], query))?.viewer.login ?? '');
}
function fromHeaders(headers) {
    const scopes = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(headers['x-oauth-scopes']);
    const remaining = Number(headers['x-ratelimit-remaining']);
    const resetsAt = Number(headers['x-ratelimit-reset']) * _util_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .SECOND */ .Z2;
    return {
        scopes: scopes ? scopes.split(/,\s*/) : undefined,
        expiresAt: Date.parse((0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(headers['github-authentication-token-expiration']) ?? '') || undefined,
        quota: Number.isNaN(remaining + resetsAt) ? undefined : { remaining, resetsAt },
    };
}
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
    const lacking = (status, scope, use) => ({
        subject: 'Scopes',
        status,
        message: `The token lacks the "${scope}" scope, which ${use}. Add it in the token's settings, or: gh auth refresh --scopes ${scope}`,
    });
    const findings = [
        !has('repo') &&
            (isPrivate || !has('public_repo')) &&
            lacking('blocking', 'repo', 'every test needs'),
        !has('workflow') && lacking('blocking', 'workflow', 'publishing needs'),
        !has('read:org', 'write:org', 'admin:org') &&
            lacking('note', 'read:org', 'issue types and fields need'),
    ].filter((finding) => finding !== false);
    return findings.length > 0
        ? findings
        : [{ subject: 'Scopes', status: 'ok', message: scopes.join(', ') }];
}
function expiryOf({ actor, expiresAt }, now) {
    if (!actor || expiresAt === undefined || expiresAt - now > EXPIRY_NOTICE)
        return [];
    const message = `The token expires within ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(Math.ceil((expiresAt - now) / DAY), 'day')}. Make a new one.`;
    return [{ subject: 'Token', status: 'warning', message }];
}
function quotaOf({ quota }, tests, now) {
    if (!quota)
        return [];
    const needed = tests * REQUESTS_PER_TEST;
    const left = `The token has ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(quota.remaining, 'request')} left this hour`;
    if (quota.remaining >= needed)
        return [{ subject: 'Quota', status: 'ok', message: left }];
    const wait = (0,_util_text_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(Math.ceil((quota.resetsAt - now) / _util_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .MINUTE */ .pY), 'minute');
    const message = `${left}, and the tests take about ${needed}. They will pause until it refills, in ${wait}. Run fewer, or use a token that nothing else shares.`;
    return [{ subject: 'Quota', status: 'warning', message }];
}
const JOB_TOKEN = {
    subject: 'Token',
    status: 'blocking',
    message: 'The token is the job\'s GITHUB_TOKEN, which can neither push workflows nor fire events. Give a personal access token as the "token" input.',
};


/***/ }),

/***/ 84207:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ readHistory),
/* harmony export */   M: () => (/* binding */ isBoilerplate)
/* harmony export */ });
/* harmony import */ var _repositories_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83415);
/* harmony import */ var _commit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44418);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80502);



/** What templates and tools put into any repository, so that a sandbox may share it with any folder. */
const BOILERPLATE = /^((README|LICEN[CS]E)(\.\w+)?|\.[^/]+|(\.github\/)?CODEOWNERS|\.github\/dependabot\.ya?ml)$/i;
const COMMIT = /^([\da-f]{40,64}) (.*)$/s;
function isBoilerplate(file) {
    return BOILERPLATE.test(file);
}
/** The clone is left without the files' contents, and so is good for nothing else. */
async function readHistory(clone) {
    const head = await (0,_workspace_js__WEBPACK_IMPORTED_MODULE_2__/* .fetchDefaultBranch */ .Qh)(clone, { historyOnly: true });
    const log = await clone.git([
        ...['log', '--reverse', '--topo-order', '--format=%H %s', '--no-show-signature', '--no-color'],
        // With `-c`, a merge shows only what it changed itself.
        ...['--root', '-c', '--name-status', '--no-renames', '-z', head, '--'],
    ]);
    const commits = new Set();
    const writers = new Map();
    const fields = log.split('\0').values();
    let isOurs = false;
    for (const field of fields) {
        const [, commit, subject] = COMMIT.exec(field) ?? [];
        if (commit) {
            commits.add(commit);
            isOurs = subject === _commit_js__WEBPACK_IMPORTED_MODULE_1__/* .PUBLISHING_SUBJECT */ .zc || subject === `${_commit_js__WEBPACK_IMPORTED_MODULE_1__/* .PUBLISHING_SUBJECT */ .zc}${_commit_js__WEBPACK_IMPORTED_MODULE_1__/* .SKIP_CI */ .vm}`;
        }
        else if (field.trim() !== '') {
            // The field says how the commit changed the file that follows.
            const file = fields.next().value ?? '';
            if (field.includes('D'))
                writers.delete(file);
            else if (!isOurs)
                writers.set(file, commits.size === 1 ? 'first commit' : 'others');
            // Somebody's file does not become ours because an earlier version overwrote it.
            else if (!writers.has(file) || isBoilerplate(file))
                writers.set(file, 'us');
        }
    }
    writers.delete(_repositories_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKER_FILE */ .cu);
    const files = [...writers.keys()];
    const published = new Set(files.filter((file) => writers.get(file) === 'us'));
    const others = files.filter((file) => !published.has(file));
    const starters = others.every(isBoilerplate)
        ? others.filter((file) => writers.get(file) === 'first commit')
        : [];
    const replaceable = new Set([...published, ...starters]);
    const foreign = new Set(others.filter((file) => !replaceable.has(file)));
    return { head, commits, published, replaceable, foreign };
}


/***/ }),

/***/ 35657:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $B: () => (/* binding */ scenarioFilesFor),
/* harmony export */   Iq: () => (/* binding */ describeOutgoing),
/* harmony export */   Wh: () => (/* binding */ readProject),
/* harmony export */   nN: () => (/* binding */ outdated),
/* harmony export */   oe: () => (/* binding */ outgoingFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _suite_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82547);
/* harmony import */ var _suite_lock_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31821);
/* harmony import */ var _suite_suite_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(60972);
/* harmony import */ var _suite_tests_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60109);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(70017);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(49997);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7656);
/* harmony import */ var _git_checkout_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75174);
/* harmony import */ var _repositories_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(83415);











/** In a sandbox these would call for reviews and open pull requests of their own accord. */
const UNWANTED = /^(\.github\/|docs\/)?CODEOWNERS$|^\.github\/dependabot\.ya?ml$/;
async function readProject({ suite, settings }, host) {
    const checkout = new _git_checkout_js__WEBPACK_IMPORTED_MODULE_5__/* .Checkout */ .R(suite.directory, host);
    const tracked = await checkout.tracked();
    // An offline run's files stay on this machine, so it can do without a repository.
    const all = tracked.length === 0 && settings.offline ? await checkout.looseFiles() : tracked;
    const results = `${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(suite.directory, settings.out).split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).join('/')}/`;
    const isWorkflow = (file) => node_path__WEBPACK_IMPORTED_MODULE_1__.posix.dirname(file) === _suite_files_js__WEBPACK_IMPORTED_MODULE_2__/* .WORKFLOWS_FOLDER */ .o8 &&
        (/\.ya?ml$/.test(file) || suite.workflows.has(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.basename(file, '.md')));
    const wanted = all
        .filter((file) => file !== _repositories_js__WEBPACK_IMPORTED_MODULE_6__/* .MARKER_FILE */ .cu && !UNWANTED.test(file) && !isWorkflow(file))
        .filter((file) => !file.startsWith(results) && isOnDisk(suite, file));
    const filtered = await checkout.filtered(wanted);
    const plain = wanted.filter((file) => !filtered.has(file));
    const hidden = await checkout.withHiddenEdits(plain);
    return {
        files: plain.filter((file) => !hidden.includes(file)),
        hidden,
        filtered: [...filtered],
        tracked: new Set(tracked),
    };
}
/** The sources, imports and locks that are published for these tests. */
function workflowFilesFor(suite, tests) {
    return (0,_util_values_js__WEBPACK_IMPORTED_MODULE_7__/* .unique */ .Am)((0,_suite_tests_js__WEBPACK_IMPORTED_MODULE_4__/* .workflowsOf */ .IN)(suite, tests).flatMap((name) => [
        ...(0,_suite_suite_js__WEBPACK_IMPORTED_MODULE_8__/* .sourcesOf */ .u0)(suite, name),
        ...(suite.workflows.has(name) ? [(0,_suite_lock_js__WEBPACK_IMPORTED_MODULE_3__/* .lockFileOf */ .LN)(name)] : []),
    ]));
}
function scenarioFilesFor(suite, tests) {
    return (0,_util_values_js__WEBPACK_IMPORTED_MODULE_7__/* .unique */ .Am)(tests.flatMap((name) => suite.scenarios.get(name)?.file ?? []));
}
/** All that a separate sandbox would get. */
function outgoingFiles({ suite, tests }, { files }) {
    return (0,_util_values_js__WEBPACK_IMPORTED_MODULE_7__/* .unique */ .Am)([...files, ...scenarioFilesFor(suite, tests), ...workflowFilesFor(suite, tests)]);
}
/**
 * The files that we published earlier and that the checkout no longer has. A tracked
 * test stays while others are selected, or GitHub would have to register it again for each shard.
 */
function outdated(published, suite, project) {
    const isTracked = (file) => project.tracked.has(file) && isOnDisk(suite, file);
    const tests = [...suite.workflows.keys(), ...suite.scenarios.keys()].filter((name) => !suite.originals.has(name) && (0,_suite_tests_js__WEBPACK_IMPORTED_MODULE_4__/* .filesOfTest */ .ZC)(suite, name).every(isTracked));
    const current = new Set([...project.files, ...workflowFilesFor(suite, tests)]);
    for (const file of project.filtered)
        current.delete(file);
    return [...published].filter((file) => !current.has(file));
}
/** How many files would leave the machine, and which of them git does not track. */
async function describeOutgoing(selection, host, project) {
    const { suite, tests, settings } = selection;
    const subject = 'Files';
    const files = project ? outgoingFiles(selection, project) : workflowFilesFor(suite, tests);
    const count = `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_9__/* .plural */ .LS)(files.length, 'file')} would be published.`;
    let tracked;
    try {
        tracked = project?.tracked ?? new Set(await new _git_checkout_js__WEBPACK_IMPORTED_MODULE_5__/* .Checkout */ .R(suite.directory, host).tracked());
    }
    catch (error) {
        // Self-hosting works in a checkout that git refuses to read.
        return { subject, status: 'note', message: `${count} ${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .messageOf */ .bD)(error)}` };
    }
    const compiled = new Set(settings.compile ? (0,_suite_tests_js__WEBPACK_IMPORTED_MODULE_4__/* .workflowsOf */ .IN)(suite, tests).map(_suite_lock_js__WEBPACK_IMPORTED_MODULE_3__/* .lockFileOf */ .LN) : []);
    // A scenario's workflow is published as a copy, under another name.
    const originals = tests.flatMap((name) => (0,_suite_tests_js__WEBPACK_IMPORTED_MODULE_4__/* .filesOfTest */ .ZC)(suite, name));
    const kept = new Set(project ? [] : scenarioFilesFor(suite, tests));
    const untracked = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_7__/* .unique */ .Am)([...files, ...originals]).filter((file) => !tracked.has(file) && !compiled.has(file) && !kept.has(file) && isOnDisk(suite, file));
    const list = untracked.length > 0 ? ` Not tracked by git: ${untracked.sort().join(', ')}` : '';
    return { subject, status: 'ok', message: `${count}${list}` };
}
/** Git also lists deleted files and submodules. */
function isOnDisk({ directory }, file) {
    try {
        return !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, file)).isDirectory();
    }
    catch {
        return false;
    }
}


/***/ }),

/***/ 94302:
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
/* harmony import */ var _suite_read_suite_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14112);
/* harmony import */ var _suite_select_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(25770);
/* harmony import */ var _suite_suite_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(60972);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(70017);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7656);









const REMEDY = 'Name a separate sandbox as the repository (--repository).';
/** Publishing into the repository that we run from is for tests alone, and for trusted code alone. */
function checkSelfHosting(suite, workflows, job) {
    // The workflow that runs us stays enabled, so our own fixtures could start it again without end.
    if (_plan_tag_js__WEBPACK_IMPORTED_MODULE_2__/* .TAG */ .Dk.test(job?.payload ?? '')) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb('A fixture of another run started this job. Take that event out of the workflow that runs gh-aw-e2e, or limit it to the default branch.');
    }
    if (job?.eventName.startsWith('pull_request')) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`A ${job.eventName} job would publish unreviewed workflows to its own repository. ${REMEDY}`);
    }
    const production = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_7__/* .unique */ .Am)(workflows.map((name) => (0,_suite_suite_js__WEBPACK_IMPORTED_MODULE_8__/* .originalOf */ .zW)(suite, name))).filter((name) => !(0,_suite_select_js__WEBPACK_IMPORTED_MODULE_5__/* .isNamedAsTest */ .iD)(name));
    if (production.length > 0) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`${production.join(', ')}: not named test-<engine>-<feature>, so taken to be in production. Published here, it would replay its samples on real issues. ${REMEDY}`);
    }
}
/**
 * Publishing takes imports from the checkout. That must not revert a file of the project's, nor make
 * the lock of a production workflow stale, which stops it.
 */
function checkSharedImports(suite, workflows, clone) {
    const [readLocal, readRemote] = [(0,_suite_files_js__WEBPACK_IMPORTED_MODULE_3__/* .filesIn */ .nG)(suite.directory), (0,_suite_files_js__WEBPACK_IMPORTED_MODULE_3__/* .filesIn */ .nG)(clone)];
    const remote = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(clone, _suite_files_js__WEBPACK_IMPORTED_MODULE_3__/* .WORKFLOWS_FOLDER */ .o8))
        ? (0,_suite_read_suite_js__WEBPACK_IMPORTED_MODULE_4__/* .readWorkflows */ .L)(clone, suite.config).workflows.values()
        : [];
    const production = [...suite.workflows.values(), ...remote].filter(({ name }) => !(0,_suite_select_js__WEBPACK_IMPORTED_MODULE_5__/* .isNamedAsTest */ .iD)((0,_suite_suite_js__WEBPACK_IMPORTED_MODULE_8__/* .originalOf */ .zW)(suite, name)));
    for (const file of workflows.flatMap((name) => (0,_suite_suite_js__WEBPACK_IMPORTED_MODULE_8__/* .sourcesOf */ .u0)(suite, name))) {
        const published = readRemote(file);
        const isSame = (suite.renamed.get(file) ?? readLocal(file)) === published;
        if (isSame && !(0,_suite_suite_js__WEBPACK_IMPORTED_MODULE_8__/* .hidesFrontmatter */ .i8)(suite, file))
            continue;
        const importer = production.find(({ imports }) => imports.includes(file))?.name;
        const isForeign = published !== undefined && !file.startsWith(`${_suite_files_js__WEBPACK_IMPORTED_MODULE_3__/* .WORKFLOWS_FOLDER */ .o8}/`);
        if (!importer && !isForeign)
            continue;
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`${file} differs from the default branch, and ${importer ? `${importer} imports it too` : "is not the tests' own"}. Pull or merge it first. ${REMEDY}`);
    }
}


/***/ })

};
