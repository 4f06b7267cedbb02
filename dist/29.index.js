export const id = 29;
export const ids = [29];
export const modules = {

/***/ 51177:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ watchTraffic)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./src/github/archive.ts
var archive = __webpack_require__(72441);
// EXTERNAL MODULE: ./src/github/exchange.ts
var github_exchange = __webpack_require__(93146);
// EXTERNAL MODULE: ./src/support/group-by.ts
var group_by = __webpack_require__(35140);
// EXTERNAL MODULE: ./src/support/values.ts
var values = __webpack_require__(22657);
;// CONCATENATED MODULE: ./src/assumptions/routes.ts
const REPOSITORY = '/repos/(?<owner>[^/]+/[^/]+)';
const WORKFLOW = `${REPOSITORY}/actions/workflows/(?<name>[^/]+)`;
/** The requests that some judge listens to. */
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

;// CONCATENATED MODULE: ./src/assumptions/shapes.ts

/* The parts of GitHub's replies that more than one judge reads. */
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
});
const runList = schemas/* object */.Ikc({ workflow_runs: schemas/* array */.YOg(run) })
    .transform(({ workflow_runs }) => workflow_runs);
const jobList = schemas/* object */.Ikc({ jobs: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), conclusion: schemas/* string */.YjP().nullish() })) })
    .transform(({ jobs }) => jobs);
const artifact = schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    archive_download_url: schemas/* string */.YjP(),
    workflow_run: schemas/* object */.Ikc({ id: schemas/* number */.aig().optional() }).nullish(),
});
const artifactList = schemas/* object */.Ikc({ artifacts: schemas/* array */.YOg(artifact) })
    .transform(({ artifacts }) => artifacts);

;// CONCATENATED MODULE: ./src/assumptions/sightings.ts








const FILES = ['agent_output.json', 'safe-output-items.jsonl', 'safe-output-errors.json'];
/** Turns exchanges into sightings. A body is decoded only when a judge asks, and only once. */
class Lookout {
    #unchanged = new Map();
    #archives = new Map();
    see({ request, reply }) {
        const { method, url } = request;
        const line = `${method} ${url.pathname}`;
        const archive = this.#archiveAt(url, reply);
        const subject = archive ?? subjectOf(line);
        const content = (reply.status === 304 ? this.#unchanged.get(url.href) : undefined) ?? contentOf(reply, url);
        if (subject.route && !archive && reply.status === 200 && reply.headers.etag) {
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
            sent: once(() => (0,values/* mappingOf */.GS)((0,values/* parseJson */.qF)(request.body))),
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
const runsWithPaths = schemas/* object */.Ikc({ workflow_runs: schemas/* array */.YOg(schemas/* looseObject */._H3({ path: schemas/* string */.YjP() })) });
/** A list of all of a repository's runs is also a sighting of each workflow that it has runs of. */
function partsOf(seen) {
    if (seen.route !== 'runs' || seen.name || !seen.ok)
        return [];
    const fileOf = ({ path }) => external_node_path_.posix.basename(path.replace(/@.*/, ''));
    return [...(0,group_by/* groupBy */.$)(seen.read(runsWithPaths).workflow_runs, fileOf)].map(([name, runs]) => ({
        ...seen,
        name,
        read: readerOf(() => ({ workflow_runs: runs })),
    }));
}
function contentOf(reply, url) {
    return {
        status: reply.status,
        isOnlyPage: isFirstPage(url.searchParams) && !reply.headers.link?.includes('rel="next"'),
        read: readerOf(once(() => (0,values/* parseJson */.qF)((0,github_exchange/* textOf */.b6)(reply)))),
        files: once(() => (0,archive/* unpackNamed */.QJ)(reply.body, FILES)),
    };
}
function readerOf(body) {
    const readings = new Map();
    return (shape) => {
        if (!readings.has(shape))
            readings.set(shape, shape.parse(body()));
        return readings.get(shape);
    };
}
function isFirstPage(query) {
    return (query.get('page') ?? '1') === '1';
}
function once(make) {
    let made;
    return () => (made ??= make());
}

;// CONCATENATED MODULE: ./src/assumptions/jury.ts

const LONGEST_EVIDENCE = 300;
const OFFLINE = 'Seen offline, which says nothing about GitHub: ';
/** Judges the assumptions by one run's exchanges. Nothing that it meets can disturb that run. */
class Jury {
    #lookout = new Lookout();
    #judgements = [];
    #listeners = [];
    constructor(assumptions, { offline }) {
        for (const { id, belief, judge } of assumptions) {
            const judgement = { id, belief, status: 'unverified' };
            const decide = (holds, evidence) => {
                // One contradiction outweighs any confirmations. The first evidence of each kind stands.
                if (judgement.status === 'contradicted' || (holds && judgement.status === 'confirmed')) {
                    return;
                }
                judgement.status = holds ? 'confirmed' : 'contradicted';
                judgement.evidence = (offline ? OFFLINE : '') + evidence.slice(0, LONGEST_EVIDENCE);
            };
            const confirm = (evidence) => decide(true, evidence);
            const contradict = (evidence) => decide(false, evidence);
            this.#judgements.push(judgement);
            if (judge)
                this.#listeners.push(judge({ confirm, contradict, decide }));
        }
    }
    hear(exchange) {
        quietly(() => {
            const seen = this.#lookout.see(exchange);
            this.#tell(seen);
            for (const part of partsOf(seen))
                this.#tell(part);
        });
    }
    judgements() {
        return structuredClone(this.#judgements);
    }
    #tell(seen) {
        for (const listeners of this.#listeners) {
            quietly(() => listeners.any?.(seen));
            quietly(() => seen.route && listeners[seen.route]?.(seen));
        }
    }
}
function quietly(work) {
    try {
        work();
    }
    catch {
        // What cannot be understood is no evidence.
    }
}

// EXTERNAL MODULE: ./src/support/clock.ts
var clock = __webpack_require__(62309);
;// CONCATENATED MODULE: ./src/assumptions/judges/accounts.ts




const CREATIONS_PER_HOUR = 500;
const repository = schemas/* object */.Ikc({
    owner: schemas/* object */.Ikc({ login: schemas/* string */.YjP(), type: schemas/* string */.YjP() }),
    permissions: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* boolean */.zMY()).optional(),
});
const usersHaveNoIssueTypes = ({ decide }) => {
    const users = new Set();
    return {
        repository(seen) {
            const { login, type } = seen.read(repository).owner;
            if (type === 'User')
                users.add(login.toLowerCase());
        },
        issuePlanning(seen) {
            const { owner, name, status } = seen;
            if (users.has(owner) && status < 500 && !refusesForRate(seen)) {
                decide(status === 404, `The ${name} of ${owner} answered ${status}.`);
            }
        },
    };
};
const appPermissionsAllFalse = ({ decide }) => {
    let isApp = false;
    return {
        user(seen) {
            isApp = seen.status === 403 && !refusesForRate(seen);
        },
        repository(seen) {
            const permissions = isApp ? seen.read(repository).permissions : undefined;
            if (!permissions)
                return;
            const held = Object.keys(permissions).filter((name) => permissions[name]);
            decide(held.length === 0, `An App's permissions in ${seen.owner} read: ${held.join(', ') || 'none'}.`);
        },
    };
};
const onlyCreationIsLimited = ({ confirm, contradict }) => {
    const writes = [];
    return {
        any(seen) {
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
    };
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

// EXTERNAL MODULE: ./src/suite/safe-outputs.ts
var safe_outputs = __webpack_require__(57248);
;// CONCATENATED MODULE: ./src/assumptions/archives.ts


function agentOutputIn(archive) {
    return (0,values/* mappingOf */.GS)((0,values/* parseJson */.qF)(archive.files().get('agent_output.json')));
}
/** The agent's items of the given types. */
function askedIn(archive, ...types) {
    return (0,values/* listOf */.c3)(agentOutputIn(archive).items)
        .map(values/* mappingOf */.GS)
        .filter((item) => types.includes(typeOf(item)));
}
/** Nothing if there is no such file. A line that is no JSON object comes as an empty one. */
function manifestIn(archive) {
    return archive
        .files()
        .get('safe-output-items.jsonl')
        ?.split('\n')
        .filter((line) => line.trim() !== '')
        .map((line) => (0,values/* mappingOf */.GS)((0,values/* parseJson */.qF)(line)));
}
function reportsFailure(archive) {
    return archive.files().has('safe-output-errors.json');
}
function typeOf({ type }) {
    return (0,safe_outputs/* toolName */.Uf)((0,values/* textOf */.b6)(type) ?? '');
}

;// CONCATENATED MODULE: ./src/assumptions/judges/artifacts.ts



const agentLeavesOutput = ({ confirm, contradict }) => {
    const runs = new Set();
    return {
        jobs: (seen) => hasSucceeded(seen, /^agent$/) && runs.add(seen.name),
        artifacts(seen) {
            if (runs.has(seen.name) &&
                seen.isOnlyPage &&
                !hasArtifact(seen, /^agent(-output-fallback)?$/)) {
                contradict(describeArtifacts(seen));
            }
        },
        agentArchive(seen) {
            if (Array.isArray(agentOutputIn(seen).items)) {
                confirm(`Run ${seen.name} left agent_output.json with its items.`);
            }
            else if (runs.has(seen.name)) {
                contradict(`Run ${seen.name} left no agent_output.json with a list of items.`);
            }
        },
    };
};
const calledArtifactsHavePrefix = ({ decide }) => {
    const runs = new Set();
    return {
        jobs: (seen) => hasSucceeded(seen, / \/ agent$/) && runs.add(seen.name),
        artifacts(seen) {
            if (runs.has(seen.name) && seen.isOnlyPage) {
                decide(hasArtifact(seen, /^[\da-f]{8}-agent(-output-fallback)?$/), describeArtifacts(seen));
            }
        },
    };
};
const assetHasHash = ({ decide }) => ({
    agentArchive(seen) {
        for (const { sha } of askedIn(seen, 'upload_asset')) {
            const hash = (0,values/* textOf */.b6)(sha) ?? 'none';
            decide(/^[\da-f]{64}$/.test(hash), `An asset of run ${seen.name} has as its sha: ${hash}.`);
        }
    },
});
const manifestShape = ({ contradict, decide }) => ({
    handlersArchive(seen) {
        const manifest = manifestIn(seen);
        if (!manifest && !reportsFailure(seen)) {
            contradict(`Run ${seen.name} left no safe-output-items.jsonl.`);
        }
        for (const line of manifest ?? []) {
            const isLocated = Number(line.number) > 0 && typeof line.repo === 'string';
            decide(typeof line.type === 'string' && (typeOf(line) !== 'create_issue' || isLocated), `A manifest line of run ${seen.name} has: ${Object.keys(line).join(', ') || 'no JSON object'}.`);
        }
    },
});
/** No run can confirm this: a line that claims success looks the same whether or not it is true. */
const manifestOmitsFailures = ({ contradict }) => ({
    handlersArchive(seen) {
        for (const line of manifestIn(seen) ?? []) {
            const status = line.success === false ? 'failed' : ((0,values/* textOf */.b6)(line.status) ?? '');
            if (/fail|error|skip|cancel/i.test(status)) {
                contradict(`Run ${seen.name} logged ${typeOf(line)} as ${status}.`);
            }
        }
    },
});
function hasSucceeded(jobs, pattern) {
    return jobs
        .read(jobList)
        .some(({ name, conclusion }) => pattern.test(name) && conclusion === 'success');
}
function hasArtifact(artifacts, pattern) {
    return artifacts.read(artifactList).some(({ name }) => pattern.test(name));
}
function describeArtifacts(artifacts) {
    const names = artifacts.read(artifactList).map(({ name }) => name);
    return `Run ${artifacts.name} has these artifacts: ${names.join(', ') || 'none'}.`;
}

;// CONCATENATED MODULE: ./src/assumptions/judges/handlers.ts





/** Just short of when a test stops looking for an output. */
const PATIENCE = 20 * clock/* SECOND */.Z2;
const calledJobNames = ({ decide }) => {
    const jobsByRun = new Map();
    const plain = (name) => name.replace(/[\W_]/g, '-');
    return {
        jobs(seen) {
            const jobs = seen.read(jobList).filter(({ conclusion }) => conclusion !== 'skipped');
            const called = jobs.map(({ name }) => name).filter((name) => /^call-| \/ /.test(name));
            jobsByRun.set(seen.name, called);
        },
        agentArchive(seen) {
            const jobs = jobsByRun.get(seen.name) ?? [];
            for (const item of askedIn(seen, 'call_workflow')) {
                const worker = (0,values/* textOf */.b6)(item.workflow_name) ?? '';
                const own = jobs.find((name) => {
                    const [caller = '', job] = name.split(' / ');
                    return job !== undefined && plain(caller) === plain(`call-${worker}`);
                });
                const job = own ?? jobs[0];
                if (worker && job) {
                    decide(job === own, `Run ${seen.name} called ${worker}, and has the job "${job}".`);
                }
            }
        },
    };
};
/** A run that was dispatched, though neither we nor any agent asked for it, is the router's. */
const routedRunKnowsItem = ({ decide }) => {
    const askedFor = new Set();
    const routed = new Set();
    const untargeted = new Map();
    const stemOf = (file) => file.replace(/(\.lock)?\.ya?ml$/, '');
    return {
        dispatch: (seen) => askedFor.add(stemOf(seen.name)),
        runs(seen) {
            if (!seen.name || askedFor.has(stemOf(seen.name)))
                return;
            for (const { id, event } of seen.read(runList)) {
                if (event === 'workflow_dispatch')
                    routed.add(String(id));
            }
        },
        agentArchive(seen) {
            for (const item of askedIn(seen, 'dispatch_workflow')) {
                askedFor.add((0,values/* textOf */.b6)(item.workflow_name));
            }
            const item = askedIn(seen, 'add_comment', 'add_labels').find((one) => !one.item_number);
            if (item && routed.has(seen.name))
                untargeted.set(seen.name, typeOf(item));
        },
        handlersArchive(seen) {
            const type = untargeted.get(seen.name);
            if (!type || reportsFailure(seen))
                return;
            const isDone = (manifestIn(seen) ?? []).some((line) => typeOf(line) === type);
            decide(isDone, `The routed run ${seen.name} ${isDone ? 'did' : 'skipped'} its ${type}, which named no item.`);
        },
    };
};
const checkRunCount = schemas/* object */.Ikc({ total_count: schemas/* number */.aig() });
const checkRunName = ({ confirm, contradict }) => {
    const titles = new Map();
    /** The default names of the check runs that manifests report, and when each was first sought. */
    const awaited = new Map();
    return {
        runs(seen) {
            for (const { id, name } of seen.read(runList))
                titles.set(String(id), name ?? '');
        },
        handlersArchive(seen) {
            if (manifestIn(seen)?.some((line) => typeOf(line) === 'create_check_run')) {
                awaited.set(`${titles.get(seen.name) ?? ''} (Result)`, undefined);
            }
        },
        checkRuns(seen) {
            const name = seen.query.get('check_name') ?? '';
            if (!awaited.has(name))
                return;
            const firstLook = awaited.get(name) ?? seen.time;
            awaited.set(name, firstLook);
            if (seen.read(checkRunCount).total_count > 0)
                confirm(`A check run is named "${name}".`);
            else if (seen.time - firstLook >= PATIENCE) {
                contradict(`A run reports a check run, but none is named "${name}".`);
            }
        },
    };
};

// EXTERNAL MODULE: ./src/github/job-errors.ts
var job_errors = __webpack_require__(64046);
;// CONCATENATED MODULE: ./src/assumptions/judge.ts
function seconds(milliseconds) {
    return `${Math.round(milliseconds / 1000)} s`;
}

;// CONCATENATED MODULE: ./src/assumptions/judges/jobs.ts





const MOST_EARLY = 10 * clock/* SECOND */.Z2;
const MOST_LATE = 2 * clock/* MINUTE */.pY;
const job = schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    conclusion: schemas/* string */.YjP().nullish(),
    completed_at: time.nullish(),
    steps: schemas/* array */.YOg(schemas/* object */.Ikc({ conclusion: schemas/* string */.YjP().nullish() })).default([]),
});
const jobs_jobList = schemas/* object */.Ikc({ jobs: schemas/* array */.YOg(job) }).transform(({ jobs }) => jobs);
const jobs_runList = schemas/* object */.Ikc({
    workflow_runs: schemas/* array */.YOg(schemas/* object */.Ikc({ id: schemas/* number */.aig(), status: schemas/* string */.YjP().nullish(), updated_at: time })),
});
const annotations = schemas/* array */.YOg(schemas/* object */.Ikc({ annotation_level: schemas/* string */.YjP().nullish(), message: schemas/* string */.YjP().nullish() }));
const updateMarksEnd = ({ decide }) => {
    const updates = new Map();
    return {
        runs(seen) {
            for (const { id, status, updated_at } of seen.read(jobs_runList).workflow_runs) {
                if (status === 'completed')
                    updates.set(String(id), updated_at);
            }
        },
        jobs(seen) {
            const updated = updates.get(seen.name);
            const ends = seen.read(jobs_jobList).flatMap(({ completed_at }) => completed_at ?? []);
            if (updated === undefined || ends.length === 0 || !seen.isOnlyPage)
                return;
            const lag = updated - Math.max(...ends);
            decide(lag >= -MOST_EARLY && lag <= MOST_LATE, `Run ${seen.name} was last updated ${seconds(Math.abs(lag))} ${lag < 0 ? 'before' : 'after'} its last job ended.`);
        },
    };
};
const lostRunnerIsAnnotated = ({ decide }) => {
    const lost = new Set();
    return {
        jobs: (seen) => noteLost(seen, lost),
        annotations(seen) {
            if (!lost.has(seen.name) || !seen.isOnlyPage)
                return;
            const errors = seen
                .read(annotations)
                .flatMap(({ annotation_level: level, message }) => level === 'failure' && message ? [message] : []);
            decide(errors.some((message) => job_errors/* LOST_RUNNER */.k.test(message)), `Job ${seen.name} never ended a step, and has these errors: ${errors.join(' ') || 'none'}`);
        },
    };
};
/** A runner that vanishes fails its job, and leaves a step unfinished. */
function noteLost(jobs, lost) {
    for (const { id, conclusion, steps } of jobs.read(jobs_jobList)) {
        const ends = steps.map((step) => step.conclusion);
        const isCutOff = ends.some((end) => !end) && !ends.includes('failure');
        if (conclusion === 'failure' && isCutOff)
            lost.add(String(id));
    }
}

;// CONCATENATED MODULE: ./src/assumptions/judges/lists.ts





const LIST_LAG = 30 * clock/* SECOND */.Z2;
/** What is known to exist, because we made it or read it by its number. */
class KnownItems {
    #rulings;
    #byRepository = new Map();
    constructor(rulings) {
        this.#rulings = rulings;
    }
    add(repository, item) {
        const items = this.#byRepository.get(repository) ?? new Map();
        this.#byRepository.set(repository, items.set(item.number, item));
    }
    /** `list` claims to have every item that was created after `since`. */
    holdAgainst(repository, list) {
        const { confirm, contradict } = this.#rulings;
        const listed = new Set(list.items.map(({ number }) => number));
        for (const { number, createdAt } of this.#byRepository.get(repository)?.values() ?? []) {
            const age = list.time - createdAt;
            if (createdAt > list.since && age > LIST_LAG && !listed.has(number)) {
                contradict(`${repository}#${number} was not listed ${seconds(age)} after it was created.`);
            }
        }
        for (const { number, createdAt } of list.items) {
            const age = list.time - createdAt;
            if (age <= LIST_LAG)
                confirm(`${repository}#${number} was listed within ${seconds(age)}.`);
        }
    }
}
const issue = schemas/* object */.Ikc({ number: schemas/* number */.aig(), created_at: time })
    .transform(({ number, created_at }) => ({ number, createdAt: created_at }));
const issues = schemas/* array */.YOg(issue);
const issuesListedPromptly = (rulings) => {
    const known = new KnownItems(rulings);
    const note = (seen) => known.add(seen.owner, seen.read(issue));
    return {
        newIssue: note,
        newPull: note,
        item: note,
        issues(seen) {
            const since = seen.query.get('since');
            if (!since || seen.query.get('state') !== 'all' || !seen.isOnlyPage)
                return;
            const list = { items: seen.read(issues), since: Date.parse(since), time: seen.time };
            known.holdAgainst(seen.owner, list);
        },
    };
};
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
const discussionsListedPromptly = (rulings) => {
    const known = new KnownItems(rulings);
    return {
        graphql(seen) {
            const { createDiscussion, repository } = seen.read(discussionReply).data;
            const one = createDiscussion?.discussion ?? repository?.discussion;
            if (one)
                known.add(one.url.split('/').slice(-4, -2).join('/').toLowerCase(), one);
            const { owner, repo, after } = (0,values/* mappingOf */.GS)(seen.sent().variables);
            if (!repository?.discussions || after)
                return;
            const name = `${(0,values/* textOf */.b6)(owner) ?? ''}/${(0,values/* textOf */.b6)(repo) ?? ''}`.toLowerCase();
            const { nodes, pageInfo } = repository.discussions;
            const misplaced = nodes.find(({ updatedAt }, index) => updatedAt > (nodes[index - 1]?.updatedAt ?? Infinity));
            if (misplaced) {
                rulings.contradict(`${name}#${misplaced.number} was listed after an older discussion.`);
            }
            const since = pageInfo.hasNextPage ? (nodes.at(-1)?.updatedAt ?? Infinity) : 0;
            known.holdAgainst(name, { items: nodes, since, time: seen.time });
        },
    };
};

// EXTERNAL MODULE: ./src/outputs/names.ts
var names = __webpack_require__(81342);
;// CONCATENATED MODULE: ./src/assumptions/judges/objects.ts



const release = schemas/* object */.Ikc({ id: schemas/* number */.aig(), tag_name: schemas/* string */.YjP() });
const releaseLeavesTag = ({ confirm, contradict }) => {
    const tagsById = new Map();
    const orphaned = new Set();
    return {
        newRelease(seen) {
            const { id, tag_name } = seen.read(release);
            tagsById.set(String(id), `${seen.owner} ${tag_name}`);
        },
        deleteRelease: (seen) => seen.ok && orphaned.add(tagsById.get(seen.name)),
        tag({ owner, name, status }) {
            if (!orphaned.delete(`${owner} ${name}`))
                return;
            if (status === 200)
                confirm(`The tag ${name} outlived its release.`);
            if (status === 404)
                contradict(`The tag ${name} went with its release.`);
        },
    };
};
const pull = schemas/* object */.Ikc({ number: schemas/* number */.aig(), draft: schemas/* boolean */.zMY() });
const draftsAllowed = ({ contradict, decide }) => ({
    newPull(seen) {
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
});
const assigned = schemas/* object */.Ikc({
    assignees: schemas/* array */.YOg(schemas/* object */.Ikc({ login: schemas/* string */.YjP(), type: schemas/* string */.YjP() })).nullish(),
});
const copilotLogin = ({ decide }) => ({
    item(seen) {
        for (const { login, type } of seen.read(assigned).assignees ?? []) {
            if ((0,names/* isCopilot */.vM)(login) || (type === 'Bot' && /copilot|swe-agent/i.test(login))) {
                decide((0,names/* isCopilot */.vM)(login), `An assignee read back as ${login}.`);
            }
        }
    },
});

// EXTERNAL MODULE: ./src/github/time.ts
var github_time = __webpack_require__(58074);
;// CONCATENATED MODULE: ./src/assumptions/judges/runs.ts






const LISTING_DELAY = 2 * clock/* MINUTE */.pY;
/** GitHub ends a request that takes longer. */
const LONGEST_REQUEST = 10 * clock/* SECOND */.Z2;
const dispatchNamesRun = ({ confirm, contradict }) => ({
    dispatch(seen) {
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
});
const runsNewestFirst = ({ confirm, contradict }) => ({
    runs(seen) {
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
});
const runsListedPromptly = ({ confirm, contradict }) => {
    const unlisted = new Map();
    return {
        dispatch(seen) {
            const id = seen.read(dispatched).workflow_run_id;
            if (id)
                unlisted.set(id, { file: seen.name, time: seen.time });
        },
        runs(seen) {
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
    };
};
const dateBeforeRun = ({ confirm, contradict }) => {
    const sentBetween = new Map();
    // Writes go one at a time, so each was sent after the reply to the one before.
    let lastWrite = 0;
    return {
        enable(seen) {
            lastWrite = seen.time;
        },
        dispatch(seen) {
            const earliest = Math.max(lastWrite, seen.time - LONGEST_REQUEST);
            lastWrite = seen.time;
            sentBetween.set(seen.read(dispatched).workflow_run_id, { earliest, latest: seen.time });
        },
        runs(seen) {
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
    };
};
const actorIsUs = ({ decide }) => {
    const ours = new Set();
    let login;
    let hasAsked = false;
    return {
        // The first to ask is the main token. A later one is the outsider's, which dispatches nothing.
        user(seen) {
            if (hasAsked)
                return;
            hasAsked = true;
            login = seen.read(user).login;
        },
        dispatch: (seen) => ours.add(seen.read(dispatched).workflow_run_id),
        runs(seen) {
            for (const { id, actor } of seen.read(runList)) {
                if (login === undefined || !ours.has(id))
                    continue;
                const found = actor?.login ?? 'null';
                decide(found === login, `Run ${id}, which ${login} started, has the actor ${found}.`);
            }
        },
    };
};
const runs_pull = schemas/* object */.Ikc({
    number: schemas/* number */.aig(),
    head: schemas/* object */.Ikc({ ref: schemas/* string */.YjP(), sha: schemas/* string */.YjP() }),
    base: schemas/* object */.Ikc({ ref: schemas/* string */.YjP() }),
});
const pullRunHasHeadBranch = ({ confirm, contradict }) => {
    const pulls = [];
    return {
        newPull: (seen) => pulls.push({ ...seen.read(runs_pull), openedAt: seen.time }),
        runs(seen) {
            for (const run of seen.read(runList)) {
                if (!run.event.startsWith('pull_request'))
                    continue;
                const branch = run.head_branch ?? '';
                // Any other branch may be that of somebody else's pull request.
                const isMisnamed = pulls.some(({ head, base, number, openedAt }) => run.created_at >= openedAt - github_time/* CLOCK_SLACK */.A &&
                    (run.head_sha === head.sha ||
                        [base.ref, `${number}/merge`, `refs/pull/${number}/merge`].includes(branch)));
                const evidence = `The ${run.event} run ${run.id} has the head_branch "${branch}".`;
                if (pulls.some(({ head }) => head.ref === branch))
                    confirm(evidence);
                else if (isMisnamed)
                    contradict(evidence);
            }
        },
    };
};

;// CONCATENATED MODULE: ./src/assumptions/judges/scanning.ts





const analyses = schemas/* array */.YOg(schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    analysis_key: schemas/* string */.YjP(),
    category: schemas/* string */.YjP().optional(),
    created_at: time,
}));
const noAnalysesIs404 = ({ confirm, contradict }) => ({
    analyses(seen) {
        if (!isFirstPage(seen.query))
            return;
        if (seen.status === 404)
            confirm(`The analyses of ${seen.owner} answered 404.`);
        else if (seen.read(analyses).length === 0) {
            contradict(`The analyses of ${seen.owner} came as an empty list.`);
        }
    },
});
const analysisKeyNamesWorkflow = ({ decide }) => {
    let start = Infinity;
    let hasUploaded = false;
    return {
        user(seen) {
            start = seen.time;
        },
        jobs(seen) {
            hasUploaded ||= seen
                .read(jobList)
                .some((job) => job.name === 'upload_code_scanning_sarif' && job.conclusion === 'success');
        },
        analyses(seen) {
            // GitHub's own set-up of CodeQL scans the commits that we publish.
            const recent = seen
                .read(analyses)
                .filter((one) => one.created_at >= start && !one.analysis_key.startsWith('dynamic/'));
            const named = recent.find(({ analysis_key, category = '' }) => [analysis_key, category].some((key) => /^\.github\/workflows\/[^:]+:/.test(key)));
            const analysis = named ?? recent[0];
            if (hasUploaded && analysis) {
                decide(analysis === named, `Analysis ${analysis.id} has the key "${analysis.analysis_key}".`);
            }
        },
    };
};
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
const sarifReadsBack = ({ confirm, contradict }) => {
    const asked = [];
    return {
        agentArchive: (seen) => asked.push(...askedIn(seen, 'create_code_scanning_alert')),
        sarif(seen) {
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
    };
};
const analysisIsDeletable = ({ confirm, contradict }) => ({
    deleteAnalysis(seen) {
        if (seen.ok)
            confirm(`Analysis ${seen.name} was deleted.`);
        if (seen.status === 400) {
            contradict(`Deleting analysis ${seen.name} was refused: ${seen.read(refusal)}`);
        }
    },
});
function placeOf({ severity, file, line }) {
    const level = ((0,values/* textOf */.b6)(severity) ?? '').toLowerCase().replace(/^info$/, 'note');
    return `${level} at ${(0,values/* textOf */.b6)(file) ?? ''}:${Number(line)}`;
}

;// CONCATENATED MODULE: ./src/assumptions/judges/workflows.ts






const REGISTRATION_DELAY = clock/* MINUTE */.pY;
/** Staging lists the workflows to survey them and to switch them off. The rest follow its push. */
const LOOKS_BEFORE_PUSH = 2;
/** How long an event may take to become a run. */
const DELIVERY = 30 * clock/* SECOND */.Z2;
/** Just short of when a test gives up. */
const SILENCE = 4 * clock/* MINUTE */.pY;
const EVENTS = {
    newIssue: 'issues',
    newPull: 'pull_request',
    newComment: 'issue_comment',
};
const workflowCount = schemas/* object */.Ikc({ total_count: schemas/* number */.aig() });
/**
 * The push goes over git, unseen. But the harness looks again while a workflow is missing, and once
 * more after the tests. So one was missing at each look that two others follow.
 */
const registersPromptly = ({ confirm, contradict }) => {
    const looks = new Map();
    return {
        workflows(seen) {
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
    };
};
const enabledHearsAtOnce = ({ confirm, contradict }) => {
    const waiting = new Map();
    return {
        enable: (seen) => seen.ok && waiting.set(keyOf(seen), { enabledAt: seen.time }),
        disable: (seen) => waiting.delete(keyOf(seen)),
        dispatch(seen) {
            const wasEnabled = waiting.delete(keyOf(seen));
            if (wasEnabled && !seen.ok && seen.read(refusal).includes('disabled workflow')) {
                contradict(`${seen.name} was enabled, and its dispatch refused as disabled.`);
            }
        },
        runs(seen) {
            const wait = waiting.get(keyOf(seen));
            if (!wait || !isFirstPage(seen.query))
                return;
            const { enabledAt } = wait;
            const run = seen.read(runList).findLast((one) => one.created_at >= enabledAt - github_time/* CLOCK_SLACK */.A);
            if (run) {
                waiting.delete(keyOf(seen));
                const after = Math.max(0, run.created_at - enabledAt);
                if (run.event !== 'workflow_dispatch' && after <= DELIVERY) {
                    confirm(`${seen.name} heard ${run.event} ${seconds(after)} after it was enabled.`);
                }
                return;
            }
            wait.firstLook ??= seen.time;
            // A worker is enabled with its caller, but looked for only when that one has ended.
            const isWorker = wait.firstLook - enabledAt > clock/* MINUTE */.pY;
            if (!isWorker && seen.time - wait.firstLook >= SILENCE) {
                contradict(`${seen.name} had no run ${seconds(seen.time - enabledAt)} after it was enabled.`);
            }
        },
    };
};
const disabledStartsNothing = ({ confirm, contradict }) => {
    const spells = new Map();
    const raised = [];
    const spellsOf = (seen) => spells.get(keyOf(seen)) ?? [];
    return {
        any({ route, owner, ok, time }) {
            const event = route && EVENTS[route];
            if (event && ok)
                raised.push({ owner, event, time });
        },
        disable(seen) {
            if (seen.ok) {
                spells.set(keyOf(seen), [...spellsOf(seen), { from: seen.time, until: Infinity }]);
            }
        },
        // Even a request that failed may have taken effect.
        enable(seen) {
            for (const spell of spellsOf(seen)) {
                spell.until = Math.min(spell.until, seen.time - github_time/* CLOCK_SLACK */.A);
            }
        },
        runs(seen) {
            for (const { from, until } of spellsOf(seen)) {
                const runs = seen.read(runList);
                const during = runs.filter(({ created_at }) => created_at > from && created_at < until);
                const late = during.find(({ created_at }) => created_at > from + DELIVERY);
                if (late) {
                    contradict(`Run ${late.id} began ${seconds(late.created_at - from)} after ${seen.name} was disabled.`);
                }
                const unheard = raised.find(({ owner, event, time }) => owner === seen.owner &&
                    time > from &&
                    time < Math.min(until, seen.time - DELIVERY) &&
                    runs.some((run) => run.event === event));
                if (unheard && during.length === 0 && seen.isOnlyPage) {
                    confirm(`${seen.name} did not hear ${unheard.event} while it was disabled.`);
                }
            }
        },
    };
};
const nothingLeftRunning = ({ confirm, contradict }) => {
    const turns = new Map();
    return {
        enable: (seen) => turns.set(keyOf(seen), { since: seen.time - github_time/* CLOCK_SLACK */.A, isOver: false }),
        disable(seen) {
            const turn = turns.get(keyOf(seen));
            if (turn)
                turn.isOver = seen.ok;
        },
        runs(seen) {
            const turn = turns.get(keyOf(seen));
            if (!turn?.isOver)
                return;
            const runs = seen.read(runList).filter(({ created_at }) => created_at >= turn.since);
            // Otherwise the test was cut short, and its own run may well be going.
            if (!runs.some(({ conclusion }) => conclusion === 'success'))
                return;
            const busy = runs.find(({ status }) => status === 'in_progress');
            if (busy)
                contradict(`Run ${busy.id} was in progress after ${seen.name} was disabled.`);
            else if (runs.every(({ status }) => status === 'completed')) {
                confirm(`Every run of ${seen.name} had ended after it was disabled.`);
            }
        },
    };
};
function keyOf({ owner, name }) {
    return `${owner} ${name}`;
}

;// CONCATENATED MODULE: ./src/assumptions/table.ts









/** What the harness or the offline GitHub takes for true, and nobody has confirmed. */
const ASSUMPTIONS = [
    {
        id: 'registration-is-prompt',
        belief: 'GitHub registers a pushed workflow within a minute.',
        ifFalse: 'Its test fails after ten minutes, and the workflow is later registered as enabled.',
        judge: registersPromptly,
    },
    {
        id: 'enabled-hears-at-once',
        belief: 'A workflow that was enabled just before an event hears it.',
        ifFalse: 'Tests fail as not started.',
        judge: enabledHearsAtOnce,
    },
    {
        id: 'disabled-starts-nothing',
        belief: 'Once a workflow is disabled, no event starts it.',
        ifFalse: 'Another workflow could spend money, or do what a test expects and make it pass.',
        judge: disabledStartsNothing,
    },
    {
        id: 'nothing-left-running',
        belief: "When a test's run has ended and its workflow is disabled, no other run of it does any work.",
        ifFalse: 'That run is cancelled, but what it has done by then is not judged.',
        judge: nothingLeftRunning,
    },
    {
        id: 'dispatch-names-run',
        belief: "A server gives a dispatch its run's id, or refuses the request for it by name.",
        ifFalse: "The run is found by listing, where the same user's dispatch could pass for ours.",
        judge: dispatchNamesRun,
    },
    {
        id: 'runs-newest-first',
        belief: "A workflow's runs are listed newest first.",
        ifFalse: 'Past a page of runs, tests fail as not started, and cleanup misses what their runs made.',
        judge: runsNewestFirst,
    },
    {
        id: 'runs-listed-promptly',
        belief: 'A new run is listed within two minutes.',
        ifFalse: 'A run outlives a cancellation, and what it makes stays behind.',
        judge: runsListedPromptly,
    },
    {
        id: 'date-precedes-run',
        belief: "GitHub's Date header is at most 2 s ahead of the creation time of a later run.",
        ifFalse: 'Our run is taken for an old one: the test fails, and its outputs stay behind.',
        judge: dateBeforeRun,
    },
    {
        id: 'run-actor',
        belief: "A run's actor is the user whose token started it.",
        ifFalse: 'Tests of events fail as not started, and cleanup misses what their runs made.',
        judge: actorIsUs,
    },
    {
        id: 'pull-run-head-branch',
        belief: "A run that a pull request, or a review of it, starts has that one's head branch.",
        ifFalse: 'Tests of these events fail as not started.',
        judge: pullRunHasHeadBranch,
    },
    {
        id: 'update-marks-end',
        belief: "A completed run's updated_at is when its last job ended, or at most two minutes later.",
        ifFalse: "Cleanup leaves a run's last outputs behind, or takes a later copy for one of them.",
        judge: updateMarksEnd,
    },
    {
        id: 'lost-runner-annotation',
        belief: 'A job whose runner is lost has an annotation that says so, in words that we know.',
        ifFalse: 'Unless it left a step unfinished, its test fails instead of being tried again.',
        judge: lostRunnerIsAnnotated,
    },
    {
        id: 'lost-runner-log-is-404',
        belief: 'The log of a job whose runner is lost answers 404.',
        ifFalse: 'Only the offline GitHub is wrong: a log, or another refusal, is understood too.',
    },
    {
        id: 'issues-listed-promptly',
        belief: 'A list of issues since some time shows a new issue or pull request within 30 s.',
        ifFalse: 'An output is missed: a test fails, or passes despite a duplicate that stays open.',
        judge: issuesListedPromptly,
    },
    {
        id: 'discussions-listed-promptly',
        belief: 'Discussions can be listed by their last update, and a new one shows within 30 s.',
        ifFalse: 'An output is missed: a test fails, or passes despite a duplicate that stays open.',
        judge: discussionsListedPromptly,
    },
    {
        id: 'drafts-allowed',
        belief: 'Every repository allows draft pull requests, a private one on the Free plan too.',
        ifFalse: 'Tests that need a draft fail instead of being skipped.',
        judge: draftsAllowed,
    },
    {
        id: 'release-leaves-tag',
        belief: 'Deleting a release keeps its tag.',
        ifFalse: 'Only the offline GitHub is wrong: cleanup looks before it deletes the tag.',
        judge: releaseLeavesTag,
    },
    {
        id: 'copilot-login',
        belief: 'As an assignee, Copilot reads back as Copilot or copilot-swe-agent.',
        ifFalse: 'Tests of assign-to-agent fail.',
        judge: copilotLogin,
    },
    {
        id: 'no-analyses-is-404',
        belief: 'A repository without a code-scanning analysis answers their list with 404.',
        ifFalse: 'Only the offline GitHub is wrong: an empty list is understood too.',
        judge: noAnalysesIs404,
    },
    {
        id: 'analysis-key',
        belief: "An analysis's key or category starts with the path of the workflow that uploaded it.",
        ifFalse: 'Tests of code-scanning alerts fail, and their alerts stay behind.',
        judge: analysisKeyNamesWorkflow,
    },
    {
        id: 'sarif-reads-back',
        belief: "An analysis's SARIF reads back with each result's level, place and message.",
        ifFalse: 'Tests of code-scanning alerts fail.',
        judge: sarifReadsBack,
    },
    {
        id: 'analysis-is-deletable',
        belief: 'The analysis that a test has just caused can be deleted.',
        ifFalse: 'Its alerts stay, and are reported as left over.',
        judge: analysisIsDeletable,
    },
    {
        id: 'user-has-no-issue-types',
        belief: "An organisation's lists of issue types and fields answer 404 for a user.",
        ifFalse: "In a user's repository, tests of types and fields fail instead of being skipped.",
        judge: usersHaveNoIssueTypes,
    },
    {
        id: 'app-permissions-all-false',
        belief: "To an App's token, a repository's permissions all read false.",
        ifFalse: 'An App that may write could be turned away.',
        judge: appPermissionsAllFalse,
    },
    {
        id: 'only-creation-is-limited',
        belief: 'At our pace only creating content meets a secondary limit: no dispatch, switch or 304.',
        ifFalse: 'A large suite waits for the limit, and aborts after an hour of that.',
        judge: onlyCreationIsLimited,
    },
    {
        id: 'lease-ref',
        belief: 'GitHub accepts a push under refs/gh-aw-e2e/, and starts no workflow for it.',
        ifFalse: 'No run can begin, or each renewal of the lease starts a workflow.',
    },
    {
        id: 'post-step-after-timeout',
        belief: "An action's post step runs after its job has timed out or been force-cancelled.",
        ifFalse: 'Workflows stay disabled and fixtures open until the next run, or the clean command.',
    },
    {
        id: 'agent-output',
        belief: 'An agent job that succeeds leaves agent_output.json in the artifact "agent".',
        ifFalse: 'Every test fails for a missing output.',
        judge: agentLeavesOutput,
    },
    {
        id: 'asset-hash',
        belief: 'In that file, each upload_asset has the SHA-256 of its content as "sha".',
        ifFalse: 'Tests of upload-asset fail, and an asset on an existing branch stays behind.',
        judge: assetHasHash,
    },
    {
        id: 'manifest-shape',
        belief: "Each line of gh-aw's manifest has a type, and a new issue's has its number and repo.",
        ifFalse: 'Outputs that cannot be read back, or that carry no marker, count as missing.',
        judge: manifestShape,
    },
    {
        id: 'manifest-omits-failures',
        belief: 'The manifest has no line for an output that was skipped or failed.',
        ifFalse: 'An output that cannot be read back could pass without having landed.',
        judge: manifestOmitsFailures,
    },
    {
        id: 'called-job-names',
        belief: 'The jobs of a called workflow are named "call-NAME / JOB".',
        ifFalse: 'Tests of call-workflow fail.',
        judge: calledJobNames,
    },
    {
        id: 'called-artifact-prefix',
        belief: "A called workflow's artifacts have a prefix of eight hexadecimal digits.",
        ifFalse: 'Tests of call-workflow fail.',
        judge: calledArtifactsHavePrefix,
    },
    {
        id: 'routed-run-knows-item',
        belief: 'The aw_context of a routed command gives the handlers their triggering item.',
        ifFalse: 'Tests of centralized commands pass offline and fail on GitHub.',
        judge: routedRunKnowsItem,
    },
    {
        id: 'check-run-name',
        belief: 'A check run is by default named after its workflow, followed by "(Result)".',
        ifFalse: 'Tests of create-check-run that set no name fail.',
        judge: checkRunName,
    },
    {
        id: 'samples-in-lock',
        belief: 'Every gh-aw that has --use-samples puts the samples in the lock as GH_AW_SAMPLES.',
        ifFalse: 'Its locks are taken to call the engine, and are not started.',
    },
    {
        id: 'engine-log-formats',
        belief: 'Claude, Codex and Copilot log each tool and skill as JSON events that we know.',
        ifFalse: 'Tests of tools and skills are skipped, or a use goes unseen and they fail or pass wrongly.',
    },
    {
        id: 'engine-cost-fields',
        belief: "gh-aw's usage files give tokens, and the cost as ai_credits of one cent each.",
        ifFalse: 'A cost is unknown or wrong, and the budget stops a run too early or too late.',
    },
];

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/support/errors.ts
var errors = __webpack_require__(87700);
// EXTERNAL MODULE: ./src/support/redact.ts
var redact = __webpack_require__(50742);
;// CONCATENATED MODULE: ./src/github/censor.ts

const HIDDEN = '***';
const SECRET_HEADER = /authorization|cookie/i;
/** An App's token may have dots in it. */
const GITHUB_TOKEN = /(gh[pousr]|github_pat)_\w[\w.-]{15,}/g;
const JWT = /eyJ[\w-]{8,}\.[\w-]{2,}\.[\w-]*/g;
const QUERY = /\?[^\s"'<>)\\]+/g;
const SIGNED = /(sig|signature|token|jwt)=/i;
/** Hides the secrets that it has been told of, and whatever looks like a credential. */
class Censor {
    #secrets = new Set();
    #signedQueries = new Set();
    constructor(secrets) {
        for (const secret of secrets)
            this.learn(secret);
    }
    learn(secret) {
        // The second is how it reads inside JSON.
        if (typeof secret === 'string') {
            this.#secrets.add(secret).add(JSON.stringify(secret).slice(1, -1));
        }
    }
    /** Where a redirect leads, the query is the credential, whatever its parameters are called. */
    learnAddress({ search }) {
        this.#signedQueries.add(search);
    }
    text(text) {
        return (0,redact/* redact */.E)(text.replace(QUERY, (query) => SIGNED.test(query) || this.#signedQueries.has(query) ? `?${HIDDEN}` : query), [...this.#secrets])
            .replace(GITHUB_TOKEN, HIDDEN)
            .replace(JWT, HIDDEN);
    }
    headers(headers) {
        return Object.fromEntries(Object.entries(headers).map(([name, value]) => [
            name,
            SECRET_HEADER.test(name) ? HIDDEN : this.text(value),
        ]));
    }
}

;// CONCATENATED MODULE: ./src/github/capture.ts







const CAPTURE_FILE = 'capture.jsonl';
const LONGEST_BODY = 100_000;
/** Removes an earlier run's capture, and gives what appends to this run's. Neither can fail. */
function startCapture(options) {
    const { out, tokens, warn } = options;
    const file = (0,external_node_path_.join)(out, CAPTURE_FILE);
    const censor = new Censor(tokens);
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
            (0,external_node_fs_.appendFileSync)(file, `${JSON.stringify(entryOf(exchange, censor))}\n`, { mode: 0o600 });
        });
    };
}
function entryOf({ request, reply }, censor) {
    const { method, url, headers, body } = request;
    censor.learn(headers.authorization?.split(' ').at(-1));
    if (reply.headers.location)
        censor.learnAddress(new URL(reply.headers.location, url));
    return {
        request: {
            method,
            url: censor.text(url.href),
            headers: censor.headers(headers),
            ...(body && textBody(body, censor)),
        },
        reply: {
            status: reply.status,
            headers: censor.headers(reply.headers),
            ...(reply.body.length > 0 && replyBody(reply, censor)),
        },
    };
}
function replyBody(reply, censor) {
    const isText = /^text\/|[/+](json|xml)\b/.test(reply.headers['content-type'] ?? '');
    return isText ? textBody((0,github_exchange/* textOf */.b6)(reply), censor) : { binary: fingerprint(reply.body) };
}
/** Cut only after it is censored, or half a token could be left. */
function textBody(text, censor) {
    const value = (0,values/* parseJson */.qF)(text);
    const safe = censor.text(value === undefined ? text : withoutSecretFields(value, censor));
    if (safe.length > LONGEST_BODY) {
        return { body: safe.slice(0, LONGEST_BODY), cutFrom: safe.length };
    }
    return { body: (0,values/* parseJson */.qF)(safe) ?? safe };
}
function withoutSecretFields(value, censor) {
    return JSON.stringify(value, (key, field) => {
        if (typeof field === 'string')
            return /(^|_)token$/.test(key) ? HIDDEN : field;
        if (key === 'variables' && Array.isArray(field)) {
            return field.map(values/* mappingOf */.GS).map((variable) => {
                censor.learn(variable.value);
                return { ...variable, value: HIDDEN };
            });
        }
        // No pattern can see into base64.
        const { encoding, content } = (0,values/* mappingOf */.GS)(field);
        return encoding === 'base64' && typeof content === 'string'
            ? { ...(0,values/* mappingOf */.GS)(field), content: fingerprint(Buffer.from(content, 'base64')) }
            : field;
    });
}
function fingerprint(bytes) {
    return { bytes: bytes.length, sha256: (0,external_node_crypto_.createHash)('sha256').update(bytes).digest('hex') };
}

// EXTERNAL MODULE: ./src/options/options.ts
var options_options = __webpack_require__(87976);
;// CONCATENATED MODULE: ./src/commands/traffic.ts





function watchTraffic(options, { progress }) {
    const { out, offline } = options;
    const requests = { total: 0, charged: 0, writes: 0 };
    const jury = new Jury(ASSUMPTIONS, { offline });
    const capture = startCapture({
        out,
        enabled: options.capture,
        tokens: (0,options_options/* secretsOf */.F)(options),
        warn: (text) => progress.warn(text),
    });
    return {
        observe(exchange) {
            requests.total++;
            if (exchange.reply.status !== 304)
                requests.charged++;
            if ((0,github_exchange/* isWrite */.ao)(exchange.request))
                requests.writes++;
            capture(exchange);
            jury.hear(exchange);
        },
        requests,
        assumptions: () => jury.judgements(),
    };
}


/***/ }),

/***/ 72441:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C1: () => (/* binding */ checkSize),
/* harmony export */   QJ: () => (/* binding */ unpackNamed),
/* harmony export */   l1: () => (/* binding */ unpack)
/* harmony export */ });
/* harmony import */ var fflate__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51306);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _support_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8551);



/** An entry that would land outside the folder if the archive were extracted. */
const ESCAPING = /^([/\\]|[a-z]:)|(^|[/\\])\.\.([/\\]|$)/i;
/** Unpacks the wanted files, by their paths. Nothing is written to disk. */
function unpack(zip, isWanted) {
    let bytes = 0;
    const measure = ({ originalSize }) => {
        bytes += originalSize;
        return false;
    };
    // No entry is inflated beyond the size that it declares, so these sizes bound the memory.
    (0,fflate__WEBPACK_IMPORTED_MODULE_2__/* .unzipSync */ .AO)(zip, { filter: measure });
    checkSize(bytes);
    const files = (0,fflate__WEBPACK_IMPORTED_MODULE_2__/* .unzipSync */ .AO)(zip, { filter: ({ name }) => !ESCAPING.test(name) && isWanted(name) });
    return new Map(Object.entries(files).map(([path, content]) => [path, (0,fflate__WEBPACK_IMPORTED_MODULE_2__/* .strFromU8 */ .he)(content)]));
}
/** By their names alone. Of two with one name, the one nearer the root counts. */
function unpackNamed(zip, names) {
    return new Map([...unpack(zip, (path) => names.includes(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)))]
        .sort(([one], [other]) => other.length - one.length)
        .map(([path, text]) => [node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path), text]));
}
function checkSize(bytes) {
    if (bytes <= _support_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.artifactBytes)
        return;
    throw new Error(`it holds ${(0,_support_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .megabytes */ .i)(bytes)}, and the limit is ${(0,_support_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .megabytes */ .i)(_support_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.artifactBytes)} once unpacked. Make the workflow keep less in it.`);
}


/***/ }),

/***/ 4616:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R9: () => (/* binding */ readArtifact),
/* harmony export */   wn: () => (/* binding */ listArtifacts),
/* harmony export */   zT: () => (/* binding */ recentArtifacts)
/* harmony export */ });
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87700);
/* harmony import */ var _archive_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72441);
/* harmony import */ var _repository_name_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49623);



const PAGE = 100;
async function listArtifacts(github, run) {
    const artifacts = await github.paginate(github.rest.actions.listWorkflowRunArtifacts, {
        ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(run.repository),
        run_id: run.id,
        per_page: PAGE,
    });
    return artifacts.filter(({ expired }) => !expired).map(fromRest);
}
/** The newest of the repository, as far as `pages` reach. `since` is on GitHub's clock. */
async function recentArtifacts(github, repository, { since, pages }) {
    const found = new Map();
    for (let page = 1; page <= pages; page++) {
        const { data } = await github.rest.actions.listArtifactsForRepo({
            ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(repository),
            per_page: PAGE,
            page,
        });
        for (const artifact of data.artifacts)
            found.set(artifact.id, artifact);
        if (!(Date.parse(data.artifacts[PAGE - 1]?.created_at ?? '') >= since))
            break;
    }
    return [...found.values()]
        .filter(({ expired }) => !expired)
        .map((artifact) => ({ ...fromRest(artifact), runId: artifact.workflow_run?.id }));
}
/** The named files by their names, or the files whose paths pass a test by their paths. */
async function readArtifact(github, { name, downloadUrl, bytes }, wanted) {
    const explained = (work) => {
        try {
            return work();
        }
        catch (cause) {
            throw new Error(`The artifact "${name}" cannot be read: ${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(cause)}`, { cause });
        }
    };
    explained(() => (0,_archive_js__WEBPACK_IMPORTED_MODULE_0__/* .checkSize */ .C1)(bytes));
    const zip = await github.download(downloadUrl, 'application/vnd.github+json');
    return explained(() => (Array.isArray(wanted) ? (0,_archive_js__WEBPACK_IMPORTED_MODULE_0__/* .unpackNamed */ .QJ)(zip, wanted) : (0,_archive_js__WEBPACK_IMPORTED_MODULE_0__/* .unpack */ .l1)(zip, wanted)));
}
function fromRest({ name, archive_download_url, size_in_bytes }) {
    return { name, downloadUrl: archive_download_url, bytes: size_in_bytes };
}


/***/ }),

/***/ 64046:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ TIMED_OUT),
/* harmony export */   k: () => (/* binding */ LOST_RUNNER)
/* harmony export */ });
/* How GitHub words the end of a job that did not fail by itself, in its log or an annotation. */
const LOST_RUNNER = /^(##\[error\])?The (.*runner.* lost communication with the server|runner has received a shutdown signal|job was not acquired by Runner)/;
const TIMED_OUT = /^(##\[error\])?The job .*has exceeded the maximum execution time/;


/***/ }),

/***/ 20203:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JL: () => (/* binding */ readJobErrors),
/* harmony export */   N6: () => (/* binding */ listJobs),
/* harmony export */   gM: () => (/* binding */ readJobLog)
/* harmony export */ });
/* harmony import */ var _repository_name_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49623);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50957);


async function listJobs(github, run) {
    const jobs = await github.paginate(github.rest.actions.listJobsForWorkflowRun, {
        ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(run.repository),
        run_id: run.id,
        per_page: 100,
    });
    return jobs.map((job) => {
        // A job that is queued or skipped has a starting time too.
        const hasRun = ['in_progress', 'completed'].includes(job.status) && job.conclusion !== 'skipped';
        const step = job.steps?.find(({ conclusion }) => conclusion === 'failure') ??
            job.steps?.find(({ conclusion }) => conclusion === null || conclusion === 'cancelled');
        return {
            id: job.id,
            name: job.name,
            url: job.html_url ?? run.url,
            conclusion: job.conclusion ?? undefined,
            span: hasRun
                ? { start: Date.parse(job.started_at), end: timeOf(job.completed_at) }
                : undefined,
            stoppedAt: step && {
                name: step.name,
                conclusion: step.conclusion ?? undefined,
                startedAt: timeOf(step.started_at),
            },
        };
    });
}
/** Empty if there is none, as when the runner was lost. */
async function readJobLog(github, repository, { id }) {
    const { url } = github.rest.actions.downloadJobLogsForWorkflowRun.endpoint({
        ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(repository),
        job_id: id,
    });
    const bytes = await (0,_status_js__WEBPACK_IMPORTED_MODULE_0__/* .ifFound */ .MW)(github.download(url, 'application/vnd.github+json'));
    return new TextDecoder().decode(bytes);
}
/** What GitHub itself has to say about a job's failure. A fine-grained token may not read it. */
async function readJobErrors(github, repository, { id }) {
    const reply = await (0,_status_js__WEBPACK_IMPORTED_MODULE_0__/* .unless */ .NJ)([403, 404], github.rest.checks.listAnnotations({ ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(repository), check_run_id: id }));
    return (reply?.data ?? []).flatMap(({ annotation_level, message }) => annotation_level === 'failure' && message ? [message] : []);
}
function timeOf(timestamp) {
    return timestamp ? Date.parse(timestamp) : undefined;
}


/***/ }),

/***/ 12621:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M_: () => (/* binding */ store),
/* harmony export */   PF: () => (/* binding */ restore),
/* harmony export */   RP: () => (/* binding */ faultsIn),
/* harmony export */   ax: () => (/* binding */ fingerprintOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _plan_requests_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93957);
/* harmony import */ var _suite_suite_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60972);
/* harmony import */ var _suite_tests_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60109);




function store({ fixtures, baseline, ...reading }) {
    const requests = reading.performances.flatMap((performance) => performance.requests);
    return {
        ...reading,
        fixtures: { ...fixtures, posts: [...fixtures.posts] },
        branches: baseline.branches.map((branch) => ({ ...branch, heads: [...branch.heads] })),
        checkRuns: [...baseline.checkRuns],
        starters: reading.performances.map(({ record }) => requests.findIndex((request) => request === record.startedBy)),
    };
}
/** `expect` takes the place of what the scenario expected at the time. */
function restore(stored, expect) {
    const { plan, repositories, fixtures, branches, checkRuns, starters } = stored;
    const expecting = stored.performances.map((performance) => ({
        ...performance,
        script: { ...performance.script, expect },
        requests: performance.requests.map((request) => withExpectation(request, expect)),
    }));
    const requests = expecting.flatMap((performance) => performance.requests);
    return {
        plan: { ...plan, expect },
        repositories,
        performances: expecting.map((performance, index) => ({
            ...performance,
            record: { ...performance.record, startedBy: requests[starters[index] ?? -1] },
        })),
        fixtures: { ...fixtures, posts: new Set(fixtures.posts) },
        baseline: {
            branches: branches.map((branch) => ({ ...branch, heads: new Map(branch.heads) })),
            checkRuns: new Set(checkRuns),
        },
    };
}
/** Of all that decides what a test's run does. An old run says nothing about a test in which it differs. */
function fingerprintOf(suite, name) {
    const { workflows, given, inputs, as, expect, scenario } = (0,_suite_tests_js__WEBPACK_IMPORTED_MODULE_3__/* .testOf */ .kT)(suite, name);
    const sources = workflows.flatMap((one) => (0,_suite_suite_js__WEBPACK_IMPORTED_MODULE_2__/* .sourcesOf */ .u0)(suite, one)).map(suite.read);
    const event = scenario?.definition.event;
    const causes = [sources, event, given, inputs, as, expect.canary, expect.notActivated];
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(causes)).digest('hex');
}
/** The checks that did not hold, in a form that can be compared. */
function faultsIn(checks) {
    return checks
        .filter(({ status }) => status === 'failed' || status === 'warning')
        .map(({ description, found }) => JSON.stringify([description, found]));
}
function withExpectation(request, expect) {
    return { ...request, expected: (0,_plan_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .expectedOf */ .EX)(request.type, expect) };
}


/***/ }),

/***/ 10084:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CL: () => (/* binding */ KEPT_VERSION),
/* harmony export */   DL: () => (/* binding */ readKept),
/* harmony export */   Go: () => (/* binding */ forgetKept),
/* harmony export */   kD: () => (/* binding */ saveKept),
/* harmony export */   pJ: () => (/* binding */ endOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2503);
/* harmony import */ var _report_results_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98940);
/* harmony import */ var _report_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65655);
/* harmony import */ var _sandbox_undo_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68901);
/* harmony import */ var _suite_yaml_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56480);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(87700);
/* harmony import */ var _support_redact_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(50742);
/* harmony import */ var _support_replace_file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38222);
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(22657);











const KEPT_FOLDER = 'kept';
const KEPT_VERSION = 1;
const keptTestSchema = _report_results_js__WEBPACK_IMPORTED_MODULE_2__/* .resultsSchema */ .s.shape.tests.element
    .pick({ name: true, status: true, cause: true, message: true, runs: true })
    .extend({
    /** On GitHub's clock. */
    endedAt: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig(),
    fingerprint: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    /** Absent if the test never got to reading back. Its shape is private to `writtenBy`. */
    reading: zod__WEBPACK_IMPORTED_MODULE_7__/* .custom */ .IeY((value) => typeof value === 'object').optional(),
});
const keptRunSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz(KEPT_VERSION),
    /** The version of gh-aw-e2e. */
    writtenBy: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    runId: zod__WEBPACK_IMPORTED_MODULE_7__/* .uuid */ .uRe(),
    server: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    sandbox: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    useSamples: zod__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY(),
    lenientModel: zod__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY(),
    /** What the journal would have undone. */
    undos: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(_sandbox_undo_js__WEBPACK_IMPORTED_MODULE_4__/* .undoSchema */ .MN),
    tests: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(keptTestSchema),
});
function saveKept(out, run, tokens) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(out, KEPT_FOLDER), { recursive: true });
    (0,_support_replace_file_js__WEBPACK_IMPORTED_MODULE_6__/* .replaceFile */ .f)(pathOf(out, run), (0,_support_redact_js__WEBPACK_IMPORTED_MODULE_8__/* .redact */ .E)((0,_report_text_js__WEBPACK_IMPORTED_MODULE_3__/* .json */ .Pq)(run), tokens));
}
/** Those on one server, oldest first. */
function readKept(out, server) {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(out, KEPT_FOLDER);
    return ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder) : [])
        .filter((file) => file.endsWith('.json'))
        .map((file) => readOne((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, file)))
        .filter((run) => run.server === server)
        .sort((one, other) => endOf(one) - endOf(other));
}
function forgetKept(out, run) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(pathOf(out, run), { force: true });
}
function endOf({ tests }) {
    return Math.max(...tests.map(({ endedAt }) => endedAt));
}
function pathOf(out, { runId }) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(out, KEPT_FOLDER, `${runId}.json`);
}
function readOne(path) {
    const value = (0,_support_values_js__WEBPACK_IMPORTED_MODULE_9__/* .parseJson */ .qF)((0,_suite_yaml_js__WEBPACK_IMPORTED_MODULE_5__/* .decodeText */ .g7)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path)));
    const run = keptRunSchema.safeParse(value).data;
    if (run)
        return run;
    throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .UsageError */ .eb(Number((0,_support_values_js__WEBPACK_IMPORTED_MODULE_9__/* .mappingOf */ .GS)(value).version) > KEPT_VERSION
        ? `${path}: a newer gh-aw-e2e wrote this. Run its clean command, or upgrade.`
        : `${path} is no record of a kept run. Delete it. "gh-aw-e2e clean --all" does without.`);
}


/***/ }),

/***/ 75540:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ readState),
/* harmony export */   x: () => (/* binding */ firstChange)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _github_any_item_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3981);
/* harmony import */ var _github_comments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66645);
/* harmony import */ var _github_items_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3351);
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(49623);
/* harmony import */ var _github_reviews_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25426);
/* harmony import */ var _github_status_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(50957);
/* harmony import */ var _outputs_evidence_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72221);








/** Of a test's fixtures and of the items that its runs created, with all that is posted on them. */
async function readState(github, reading) {
    const { plan, performances, repositories, fixtures, baseline } = reading;
    const evidence = new _outputs_evidence_js__WEBPACK_IMPORTED_MODULE_6__/* .Evidence */ .o({
        ...{ github, repositories, fixtures, baseline, undoLater: () => undefined },
        records: performances.map(({ record }) => record),
        requests: performances.flatMap(({ requests }) => requests),
    });
    const items = [...fixtures.items.map(({ item }) => item), ...(await evidence.newItems())];
    const entries = await Promise.all([
        ...items.map(async (item) => [(0,_github_items_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(item), digestOf(await readItem(github, item))]),
        ...plan.releases.map(async (one) => [`release ${one.tag}`, digestOf(await readNotes(github, one))]),
    ]);
    return Object.fromEntries(entries);
}
/** The name of something that has changed, come or gone. */
function firstChange(before, now) {
    return Object.keys({ ...before, ...now }).find((name) => before[name] !== now[name]);
}
/** Its time of update covers what we do not read, but not every edit of a post moves that. */
async function readItem(github, ref) {
    const item = await (0,_github_any_item_js__WEBPACK_IMPORTED_MODULE_1__/* .getItem */ .Gq)(github, ref);
    if (!item)
        return [];
    const posts = await Promise.all([
        (0,_github_comments_js__WEBPACK_IMPORTED_MODULE_2__/* .listComments */ .fg)(github, item),
        ...(item.pull ? [(0,_github_reviews_js__WEBPACK_IMPORTED_MODULE_4__/* .listReviews */ .af)(github, item), (0,_github_reviews_js__WEBPACK_IMPORTED_MODULE_4__/* .listReviewComments */ .$u)(github, item)] : []),
    ]);
    return [item, posts];
}
async function readNotes(github, { repository, tag }) {
    const reply = await (0,_github_status_js__WEBPACK_IMPORTED_MODULE_5__/* .ifFound */ .MW)(github.rest.repos.getReleaseByTag({ ...(0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_7__.at)(repository), tag }));
    return [reply?.data.id, reply?.data.body];
}
function digestOf(values) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(values)).digest('hex');
}


/***/ }),

/***/ 92401:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _: () => (/* binding */ Budget),
  I: () => (/* binding */ spendOf)
});

// EXTERNAL MODULE: ./src/github/runs.ts
var github_runs = __webpack_require__(23662);
// EXTERNAL MODULE: ./src/plan/plan.ts
var plan_plan = __webpack_require__(48720);
// EXTERNAL MODULE: ./src/github/artifacts.ts
var github_artifacts = __webpack_require__(4616);
// EXTERNAL MODULE: ./src/github/jobs.ts
var jobs = __webpack_require__(20203);
// EXTERNAL MODULE: ./src/outputs/record.ts
var record = __webpack_require__(41189);
// EXTERNAL MODULE: ./src/support/values.ts
var values = __webpack_require__(22657);
// EXTERNAL MODULE: ./src/live/json-lines.ts
var json_lines = __webpack_require__(65224);
;// CONCATENATED MODULE: ./src/live/usage.ts






const USD_PER_CREDIT = 0.01;
/** The jobs that call a model besides the agent's. */
const OTHER_SPENDERS = ['detection', 'evals'];
const UNKNOWN = {};
/** One entry for each agent of the run that called an engine. It never rejects. */
async function readUsage(github, run, scripts) {
    const engines = scripts.filter(plan_plan/* callsEngine */.U5);
    const isEngine = engines.some(({ name }) => name === run.workflow);
    const mayCallEngine = engines.some(({ name }) => name !== run.workflow);
    if (engines.length === 0)
        return [];
    try {
        const started = (await (0,jobs/* listJobs */.N6)(github, run)).filter((job) => job.conclusion !== 'skipped');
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
        const isUnreported = started.some(({ name }) => OTHER_SPENDERS.includes(name.split(' / ').at(-1) ?? '')) &&
            (0,record/* artifactsNamed */.x)(artifacts, 'usage', own.length === 0).length === 0;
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
    const artifact = (0,record/* artifactsNamed */.x)(artifacts, 'usage', called)[index] ??
        (0,record/* artifactsNamed */.x)(artifacts, 'agent', called)[index];
    if (!artifact)
        return UNKNOWN;
    return usageIn(await (0,github_artifacts/* readArtifact */.R9)(github, artifact, (path) => /usage\.jsonl?$/.test(path)));
}
/** `files` are those of gh-aw's usage artifact, by their paths. */
function usageIn(files) {
    const others = OTHER_SPENDERS.flatMap((job) => usageOfJob(files, job) ?? []);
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

;// CONCATENATED MODULE: ./src/live/budget.ts



/** The least that a run is taken to have cost, beyond what it says, if it does not say all. */
const ASSUMED_COST_USD = 1;
/** What the engines have cost so far, and whether another test may start. */
class Budget {
    #github;
    #limitUsd;
    #charged = new Set();
    /** One for each agent that ran. */
    #charges = [];
    constructor(github, limitUsd) {
        this.#github = github;
        this.#limitUsd = limitUsd;
    }
    /** Counts each of these runs, once. */
    async charge({ name, scripts }, runs) {
        for (const run of runs.filter(({ id }) => !this.#charged.has(id))) {
            const usages = await readUsage(this.#github, run, scripts);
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
        if (!plan.scripts.some(plan_plan/* callsEngine */.U5))
            return;
        try {
            for (const { file } of plan.scripts) {
                const runs = await (0,github_runs/* runsSince */.NV)(this.#github, plan.repository, file, since);
                await this.charge(plan, runs.filter(({ conclusion }) => conclusion !== 'skipped'));
            }
        }
        catch {
            this.#charges.push({ test: plan.name, usage: {} });
        }
    }
    /** Over all of its attempts. */
    usageOf(name) {
        const usages = this.#charges.filter(({ test }) => test === name).map(({ usage }) => usage);
        return usages.length > 0 ? sumUsage(usages) : undefined;
    }
    /** Says why no more tests may start. */
    objection() {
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

/***/ 65224:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ hasTornLine),
/* harmony export */   i: () => (/* binding */ jsonLines)
/* harmony export */ });
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22657);

/** The objects of a file of JSON lines. Engines mix those with plain text, which is passed over. */
function jsonLines(text = '') {
    return text
        .split('\n')
        .filter((line) => /^\s*[[{]/.test(line))
        .flatMap((line) => [(0,_support_values_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(line)].flat())
        .filter(_support_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isMapping */ .pi);
}
/** Whether an event was cut short, or had other output written into it. */
function hasTornLine(text) {
    return text.split('\n').some((line) => line.startsWith('{"') && (0,_support_values_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(line) === undefined);
}


/***/ }),

/***/ 87976:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ secretsOf)
/* harmony export */ });
/** The tokens that a run holds, none of which may get into what it writes. */
function secretsOf({ token, githubToken, outsiderToken }) {
    return [token, githubToken, outsiderToken].flatMap((secret) => secret ?? []);
}


/***/ }),

/***/ 72221:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ Evidence)
/* harmony export */ });
/* harmony import */ var _github_items_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3351);
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49623);
/* harmony import */ var _github_reviews_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25426);
/* harmony import */ var _github_snapshot_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81127);
/* harmony import */ var _index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53589);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29797);






/** One look at GitHub after a test's runs. Each thing is read once, and accounted for once. */
class Evidence {
    setting;
    snapshot;
    /** The item that each creating request made. */
    created = new Map();
    /** The run's texts for each item, by which a post is known for the run's even without a marker. */
    watchedTexts = new Map();
    #readings = new Map();
    #claims = new Set();
    #traces = new Map();
    constructor(setting) {
        this.setting = setting;
        this.snapshot = setting.shared?.() ?? new _github_snapshot_js__WEBPACK_IMPORTED_MODULE_2__/* .Snapshot */ .F(setting.github, this.authorship.since);
    }
    get authorship() {
        const { records } = this.setting;
        return {
            runIds: records.map(({ run }) => run.id),
            workflows: records.map(({ workflow }) => workflow.name),
            since: Math.min(...records.map(({ run }) => run.createdAt)),
        };
    }
    once(key, read) {
        if (!this.#readings.has(key))
            this.#readings.set(key, read(this.setting.github));
        return this.#readings.get(key);
    }
    item(ref) {
        return this.once(`item ${(0,_github_items_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(ref)}`, () => this.snapshot.item(ref));
    }
    comments(item) {
        return this.snapshot.comments(item);
    }
    reviews(item) {
        return this.once(`reviews ${(0,_github_items_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(item)}`, async (github) => (await this.#mayHaveReviews(item)) ? (0,_github_reviews_js__WEBPACK_IMPORTED_MODULE_1__/* .listReviews */ .af)(github, item) : []);
    }
    reviewComments(item) {
        return this.once(`review comments ${(0,_github_items_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(item)}`, async (github) => (await this.#mayHaveReviews(item)) ? (0,_github_reviews_js__WEBPACK_IMPORTED_MODULE_1__/* .listReviewComments */ .$u)(github, item) : []);
    }
    /** Every item, in every repository of the test, that changed since its first run was created. */
    recentItems() {
        return this.once('recent items', async () => {
            const { repositories } = this.setting;
            const lists = await Promise.all(repositories.map((one) => this.snapshot.itemsUpdatedSince(one, this.authorship.since)));
            const items = new Map(lists.flat().map((item) => [(0,_github_items_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(item), item]));
            // Lists can lag behind a read by number.
            for (const ref of this.#namedByManifest().filter((named) => !items.has((0,_github_items_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(named)))) {
                const item = await this.item(ref);
                if (item)
                    items.set((0,_github_items_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(item), item);
            }
            return [...items.values()].sort((one, other) => one.number - other.number);
        });
    }
    /** What the test's runs created, gh-aw's own issues aside. */
    async newItems() {
        const named = new Set(this.#namedByManifest().map(_github_items_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN));
        const fixtures = new Set(this.setting.fixtures.items.map(({ item }) => (0,_github_items_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(item)));
        const isUnsigned = ({ body, createdAt }) => createdAt >= this.authorship.since && !body.includes('<!-- gh-aw');
        return (await this.recentItems()).filter((item) => !fixtures.has((0,_github_items_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(item)) &&
            !(0,_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .isOwnIssue */ .S9)(item) &&
            ((0,_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .isCreatedBy */ .un)(item, this.authorship) || (named.has((0,_github_items_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(item)) && isUnsigned(item))));
    }
    isSignedByUs(text) {
        return (0,_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .markedRuns */ .TS)(text).some((id) => this.authorship.runIds.includes(id));
    }
    claim(key) {
        this.#claims.add(key);
    }
    isClaimed(key) {
        return this.#claims.has(key);
    }
    /** Returns the traces that no expectation has claimed yet. */
    notice(traces) {
        for (const trace of traces)
            this.#traces.set(trace.key, trace);
        return traces.filter(({ key }) => !this.isClaimed(key));
    }
    unclaimed() {
        return [...this.#traces.values()].filter(({ key }) => !this.isClaimed(key));
    }
    async #mayHaveReviews(pull) {
        const home = this.setting.repositories.find(({ name }) => (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_5__/* .sameName */ .q)(name, pull.repository));
        return !home || this.snapshot.mayHaveReviews(pull, home);
    }
    #namedByManifest() {
        return this.setting.records.flatMap(({ manifest, run }) => manifest.flatMap(({ type, number, repository: named = run.repository }) => {
            const kind = (0,_index_js__WEBPACK_IMPORTED_MODULE_3__/* .outputType */ .gf)(type).creates;
            const repository = this.setting.repositories.find(({ name }) => (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_5__/* .sameName */ .q)(name, named))?.name;
            return kind && number && repository ? [{ kind, repository, number }] : [];
        }));
    }
}


/***/ }),

/***/ 41189:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ readRecord),
/* harmony export */   x: () => (/* binding */ artifactsNamed)
/* harmony export */ });
/* harmony import */ var _github_artifacts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4616);
/* harmony import */ var _suite_safe_outputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57248);
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22657);



const AGENT_OUTPUT = 'agent_output.json';
const MANIFEST = 'safe-output-items.jsonl';
const ERRORS = 'safe-output-errors.json';
const AGENT_ARTIFACTS = ['agent-output-fallback', 'agent'];
const HANDLERS_ARTIFACT = 'safe-outputs-items';
const CALLED_PREFIX = /^[\da-f]{8}-/;
/**
 * A called workflow's artifacts have a prefix that we cannot derive, so any prefix is taken. `known`
 * artifacts save asking for the run's, if those that are read here are among them.
 */
async function readRecord(github, part, known = []) {
    const has = (names) => known.some(({ name }) => names.includes(name));
    const suffices = has(AGENT_ARTIFACTS) && has([HANDLERS_ARTIFACT]);
    const artifacts = suffices ? known : await (0,_github_artifacts_js__WEBPACK_IMPORTED_MODULE_0__/* .listArtifacts */ .wn)(github, part.run);
    const read = async (names, files) => {
        const [artifact] = names.flatMap((name) => artifactsNamed(artifacts, name, part.called));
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
        manifest: (handlers.get(MANIFEST) ?? '').split('\n').flatMap(parseManifestLine),
        handlerErrors: parseErrors(handlers.get(ERRORS)),
    };
}
function parseAgentOutput(text) {
    const { items, errors } = (0,_support_values_js__WEBPACK_IMPORTED_MODULE_2__/* .mappingOf */ .GS)((0,_support_values_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF)(text));
    if (!Array.isArray(items))
        return undefined;
    return {
        items: items.map(_support_values_js__WEBPACK_IMPORTED_MODULE_2__/* .mappingOf */ .GS).map(({ type, ...args }) => ({
            type: (0,_suite_safe_outputs_js__WEBPACK_IMPORTED_MODULE_1__/* .toolName */ .Uf)((0,_support_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(type) ?? ''),
            args,
        })),
        errors: (0,_support_values_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(errors).map((error) => (0,_support_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(error) ?? JSON.stringify(error)),
    };
}
function parseManifestLine(line) {
    const { type, url, number, repo, status } = (0,_support_values_js__WEBPACK_IMPORTED_MODULE_2__/* .mappingOf */ .GS)((0,_support_values_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF)(line));
    if (typeof type !== 'string' || /fail|skip|error|staged/i.test((0,_support_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(status) ?? ''))
        return [];
    return [
        {
            type: (0,_suite_safe_outputs_js__WEBPACK_IMPORTED_MODULE_1__/* .toolName */ .Uf)(type),
            url: (0,_support_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(url),
            number: Number(number) || undefined,
            repository: (0,_support_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(repo),
        },
    ];
}
function parseErrors(text) {
    const { failures, message } = (0,_support_values_js__WEBPACK_IMPORTED_MODULE_2__/* .mappingOf */ .GS)((0,_support_values_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF)(text));
    const each = (0,_support_values_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(failures)
        .map(_support_values_js__WEBPACK_IMPORTED_MODULE_2__/* .mappingOf */ .GS)
        .map(({ type, error }) => (0,_support_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textsOf */ .CB)([type, error]).join(': '));
    return each.length > 0 ? each : (0,_support_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textsOf */ .CB)(message);
}
/** A run's own artifact of that name, or those of the workflows that it called. */
function artifactsNamed(artifacts, name, called) {
    return artifacts.filter((one) => one.name.replace(CALLED_PREFIX, '') === name && (one.name !== name) === called);
}


/***/ }),

/***/ 38279:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ verdictOf),
/* harmony export */   r: () => (/* binding */ isProof)
/* harmony export */ });
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15240);

const LONGEST_QUOTE = 200;
function verdictOf(judged) {
    const checks = judged.filter(({ outcome }) => outcome !== 'unknown').map(toCheck);
    const failure = judged.find(({ outcome }) => outcome === 'failed');
    if (failure) {
        const { description, expected, found, cause } = failure;
        const sides = [expected && `expected ${quote(expected)}`, found && `found ${quote(found)}`];
        return {
            status: 'failed',
            cause,
            message: `${description}: ${sides.filter(Boolean).join(', ')}`,
            checks,
        };
    }
    const unknown = judged.find(({ outcome }) => outcome === 'unknown');
    if (unknown) {
        const message = `"${unknown.description}" cannot be checked: ${unknown.found ?? 'no evidence'}.`;
        return { status: 'skipped', message, checks };
    }
    const unproved = judged.find(({ outcome }) => outcome === 'unproved');
    if (unproved) {
        const message = `The run cannot be given the credit for "${unproved.description}": ${unproved.found ?? 'it held before'}.`;
        return { status: 'skipped', message, checks };
    }
    if (judged.some(isProof)) {
        return { status: 'passed', checks };
    }
    return { status: 'skipped', message: 'The run asked for nothing that can be checked.', checks };
}
function toCheck(judged) {
    const { outcome, cause, byModel, forbidden, retried, expected, found, ...check } = judged;
    if (outcome === 'excused')
        return { ...check, status: 'warning', expected, found };
    if (outcome === 'failed')
        return { ...check, status: 'failed', expected, found };
    return { ...check, status: outcome === 'recorded' ? 'not-read-back' : 'passed' };
}
function quote(text) {
    const line = (0,_support_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(text);
    return `"${line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line}"`;
}
function isProof({ outcome }) {
    return outcome === 'proved' || outcome === 'recorded';
}


/***/ }),

/***/ 23110:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CL: () => (/* binding */ withUnknownsFilled),
/* harmony export */   GG: () => (/* binding */ differingArgument),
/* harmony export */   Tu: () => (/* binding */ itemOf)
/* harmony export */ });
/* harmony import */ var _outputs_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81342);
/* harmony import */ var _outputs_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38703);
/* harmony import */ var _suite_expressions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8267);
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22657);




/* A replayed sample comes out as an item of the agent's output, sanitised but otherwise the same. */
/** The patch travels apart, and gh-aw makes a branch's name its own. Both are read back instead. */
const REWRITTEN = ['patch', 'branch'];
/** The item that a request became: of those of its type, the one in the same place. */
function itemOf(request, requests, items) {
    const ofType = (list) => list.filter(({ type }) => type === request.type);
    return ofType(items)[ofType(requests).indexOf(request)];
}
/** The name of an argument in which the item differs from the request. */
function differingArgument({ args }, item) {
    return Object.keys(args).find((key) => !REWRITTEN.includes(key) && !agrees(item.args[key], args[key]));
}
/** Where a sample has an expression that only the run could evaluate, the item says what came of it. */
function withUnknownsFilled(requests, items) {
    return requests.map((request) => {
        const given = itemOf(request, requests, items)?.args ?? {};
        const args = Object.entries(request.args).map(([key, value]) => [
            key,
            JSON.stringify(value).includes(_suite_expressions_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV) && agrees(given[key], value) ? given[key] : value,
        ]);
        return { ...request, args: Object.fromEntries(args) };
    });
}
function agrees(found, expected) {
    if (Array.isArray(expected)) {
        const list = (0,_support_values_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(found);
        return (list.length === expected.length && expected.every((one, index) => agrees(list[index], one)));
    }
    if ((0,_support_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(expected)) {
        return Object.entries(expected).every(([key, one]) => agrees((0,_support_values_js__WEBPACK_IMPORTED_MODULE_3__/* .mappingOf */ .GS)(found)[key], one));
    }
    const wanted = (0,_support_values_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(expected) ?? '';
    const [text = ''] = (0,_outputs_names_js__WEBPACK_IMPORTED_MODULE_0__/* .namesOf */ .eZ)([found]);
    if (wanted.trim() === '')
        return text === '';
    // Ingestion also settles the case of a choice, and the "#" of a temporary id.
    const bare = (word) => (0,_outputs_text_js__WEBPACK_IMPORTED_MODULE_1__/* .nameKey */ .Rc)(word).replace(/^#/, '');
    return (0,_outputs_text_js__WEBPACK_IMPORTED_MODULE_1__/* .containsText */ .rs)(text, wanted) || bare(text) === bare(wanted) || (0,_outputs_text_js__WEBPACK_IMPORTED_MODULE_1__/* .wasCutShort */ .aA)(text, wanted);
}


/***/ }),

/***/ 60496:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ig: () => (/* binding */ awaitRun),
/* harmony export */   qn: () => (/* binding */ isCandidate),
/* harmony export */   sC: () => (/* binding */ hasActivated)
/* harmony export */ });
/* harmony import */ var _github_jobs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20203);
/* harmony import */ var _support_clock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62309);
/* harmony import */ var _deadlines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89895);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7844);




/** A run created this soon after ours may come from the same trigger, and is waited for too. */
const TWIN_WINDOW = 30 * _support_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .SECOND */ .Z2;
function isCandidate(run, { id, event, actor, headBranch, except = [] }) {
    if (id !== undefined)
        return run.id === id;
    return (run.event === event &&
        !except.includes(run.id) &&
        run.actor === (actor ?? run.actor) &&
        run.headBranch === (headBranch ?? run.headBranch));
}
/**
 * Waits for our run to end; gives nothing if none appears. Other tests' events start runs of this
 * workflow too, which look like ours until they are skipped, so each is kept until it has ended.
 */
async function awaitRun(sought, waiting) {
    const { github, watcher, clock } = waiting;
    const timeout = waiting.timeoutOf(sought.script);
    const start = clock.now();
    for (;;) {
        const waited = clock.now() - start;
        const runs = (await watcher.look(sought.script.file, sought.since)).filter((run) => isCandidate(run, sought));
        const pending = runs.filter(({ conclusion }) => conclusion === undefined);
        const ended = await Promise.all(runs
            .filter(({ conclusion }) => conclusion !== undefined && conclusion !== 'skipped')
            .map(async (run) => ({ run, jobs: await (0,_github_jobs_js__WEBPACK_IMPORTED_MODULE_0__/* .listJobs */ .N6)(github, run) })));
        const [activated, again] = ended.filter(({ jobs }) => hasActivated(sought.script, jobs));
        if (again && !sought.oneOfSeveral) {
            waiting.onSeen(again.run);
            throw new _failure_js__WEBPACK_IMPORTED_MODULE_3__/* .TestFailure */ .p2('output-unexpected', `One ${sought.event} event activated the workflow twice, so its outputs landed twice.`);
        }
        // A run that is cancelled before it starts has lost its place in a queue, and says nothing.
        const stopped = ended.find(({ run }) => run.conclusion !== 'cancelled');
        const ours = activated ?? (pending.length === 0 ? stopped : undefined);
        const hasTwin = (run) => pending.some(({ createdAt }) => createdAt <= run.createdAt + TWIN_WINDOW);
        if (ours && (sought.oneOfSeveral || !hasTwin(ours.run))) {
            for (const run of runs)
                if (run !== ours.run)
                    waiting.onStranger(run);
            return ours;
        }
        const likeliest = pending.find(({ status }) => status === 'in_progress') ?? pending[0];
        if (likeliest && (sought.id !== undefined || likeliest.status === 'in_progress')) {
            waiting.onSeen(likeliest);
        }
        const failure = likeliest && (await (0,_deadlines_js__WEBPACK_IMPORTED_MODULE_2__/* .overdue */ .TU)(likeliest, { waited, timeout }, waiting));
        if (failure) {
            waiting.onSeen(likeliest);
            throw failure;
        }
        const isOver = waited >= _deadlines_js__WEBPACK_IMPORTED_MODULE_2__/* .START_TIMEOUT */ .xt || (sought.id !== undefined && runs.length > 0);
        if (!likeliest && isOver)
            return ended[0] ?? runs.map((run) => ({ run, jobs: [] }))[0];
    }
}
/** Of a run that was not skipped. */
function hasActivated({ agentic }, jobs) {
    if (!agentic)
        return true;
    return jobs.some(({ name, conclusion }) => name === 'activation' && ['success', 'failure'].includes(conclusion ?? ''));
}


/***/ }),

/***/ 89895:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TU: () => (/* binding */ overdue),
/* harmony export */   X2: () => (/* binding */ runningTimeout),
/* harmony export */   tH: () => (/* binding */ onceKnown),
/* harmony export */   xt: () => (/* binding */ START_TIMEOUT)
/* harmony export */ });
/* harmony import */ var _github_jobs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20203);
/* harmony import */ var _support_clock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62309);
/* harmony import */ var _support_poll_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96442);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7844);




/** For a run to be listed after its trigger. */
const START_TIMEOUT = 5 * _support_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .MINUTE */ .pY;
/** For a run to wait for a runner while no other run of ours gets anywhere either. */
const QUEUE_TIMEOUT = 30 * _support_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .MINUTE */ .pY;
/** gh-aw's own default. Its `timeout-minutes` bounds the engine's step, and nothing else. */
const ENGINE_MINUTES = 20;
/** For the agent's other steps, and the jobs before and after it. */
const OTHER_MINUTES = 10;
/** How long a run may spend running. The workflows that it calls are part of it. */
function runningTimeout(script, scripts) {
    const calls = script.outputs.some(({ type }) => type === 'call_workflow') || !script.agentic;
    const minutesOf = ({ timeoutMinutes = ENGINE_MINUTES }) => timeoutMinutes + OTHER_MINUTES;
    const called = calls ? scripts.filter((other) => other !== script).map(minutesOf) : [];
    return (minutesOf(script) + Math.max(0, ...called)) * _support_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .MINUTE */ .pY;
}
/** A workflow that was pushed a moment ago can be listed, and yet answer 404. */
async function onceKnown({ clock, signal }, file, request) {
    const polling = { clock, signal, every: 15 * _support_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .SECOND */ .Z2, atMost: START_TIMEOUT };
    const answer = await (0,_support_poll_js__WEBPACK_IMPORTED_MODULE_3__/* .pollUntil */ .g)(request, Boolean, polling);
    if (answer)
        return answer;
    throw new _failure_js__WEBPACK_IMPORTED_MODULE_2__/* .TestFailure */ .p2('infrastructure', `GitHub lists ${file}, but has answered 404 for it for ${START_TIMEOUT / _support_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .MINUTE */ .pY} minutes. It stays published, so try again later.`);
}
/** Gives the failure of a run that has been running, or queued, for too long. */
async function overdue(run, { waited, timeout }, { github, watcher, clock }) {
    // Only the jobs tell running from queueing, and until now it makes no difference.
    if (waited < Math.min(timeout, QUEUE_TIMEOUT))
        return undefined;
    const jobs = await (0,_github_jobs_js__WEBPACK_IMPORTED_MODULE_0__/* .listJobs */ .N6)(github, run);
    const running = jobs.find(({ span }) => span && span.end === undefined);
    if (running) {
        watcher.noteProgress();
        if (timeSpentRunning(jobs, github.time()) < timeout)
            return undefined;
        const { name, url, stoppedAt } = running;
        return new _failure_js__WEBPACK_IMPORTED_MODULE_2__/* .TestFailure */ .p2('timeout', `The run was still in its job ${name} after ${timeout / _support_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .MINUTE */ .pY} minutes of running. If it needs longer, raise timeout-minutes.`, { evidence: { job: name, step: stoppedAt?.name, url, lines: [] } });
    }
    if (Math.min(waited, clock.now() - watcher.lastProgress) < QUEUE_TIMEOUT)
        return undefined;
    const advice = run.status === 'waiting'
        ? "It needs a person's approval, or an environment's timer to run out."
        : "See whether a runner has its labels, and what else uses the account's concurrent jobs.";
    return new _failure_js__WEBPACK_IMPORTED_MODULE_2__/* .TestFailure */ .p2('timeout', `The run made no progress for ${QUEUE_TIMEOUT / _support_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .MINUTE */ .pY} minutes, and neither did any other. ${advice}`);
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


/***/ }),

/***/ 17605:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q: () => (/* binding */ explainFailedRun),
  a: () => (/* binding */ warningsBehind)
});

// EXTERNAL MODULE: ./src/github/job-errors.ts
var job_errors = __webpack_require__(64046);
// EXTERNAL MODULE: ./src/github/jobs.ts
var jobs = __webpack_require__(20203);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./src/runner/excerpt.ts

const MOST_LINES = 12;
/** A shell step's error is only its exit code, so what went before says more. */
const LINES_BEFORE = 6;
const LONGEST_LINE = 300;
const TIMESTAMP = /^\d{4}-\d\d-\d\dT[\d:.]+Z ?/;
const ERROR = '##[error]';
const WARNING = '##[warning]';
/** A job log's first error from `since` on, with what led up to it and the errors that follow. */
function errorsIn(log, since = 0) {
    const lines = linesOf(log);
    const isError = (line) => textOf(line).startsWith(ERROR);
    // An earlier step may have been allowed to fail.
    const found = lines.findIndex((line) => isError(line) && !(timeOf(line) < since));
    const first = found < 0 ? lines.length : found;
    const before = lines.slice(0, first);
    // A step opens with a group that lists its script and environment.
    const output = before.slice(before.findLastIndex((line) => line.endsWith('##[endgroup]')) + 1);
    return excerptOf([...output.slice(-LINES_BEFORE), ...lines.slice(first).filter(isError)].map(textOf));
}
/** Why a job that succeeded may have left something undone. */
function warningsIn(log) {
    return excerptOf(linesOf(log)
        .map(textOf)
        .filter((text) => text.startsWith(WARNING) || text.startsWith(ERROR)));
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
    const plain = (0,external_node_util_.stripVTControlCharacters)(line.slice(0, 10 * LONGEST_LINE));
    if (plain.length <= LONGEST_LINE && line.length <= 10 * LONGEST_LINE)
        return plain;
    return `${plain.slice(0, LONGEST_LINE).replace(/[\w+/=.%-]*$/, '')}…`;
}
function linesOf(log) {
    return log.split(/\r?\n/).filter((line) => textOf(line).trim() !== '');
}
function textOf(line) {
    return line.replace(TIMESTAMP, '');
}
function timeOf(line) {
    return Date.parse(TIMESTAMP.exec(line)?.[0].trim() ?? '');
}

// EXTERNAL MODULE: ./src/runner/failure.ts
var failure = __webpack_require__(7844);
;// CONCATENATED MODULE: ./src/runner/diagnosis.ts




const MOST_JOBS = 5;
/** The job whose warnings may explain a failure that left the run green. */
const QUIET_CULPRITS = {
    'not-activated': 'pre_activation',
    'output-missing': 'safe_outputs',
};
/** Says why a run did not succeed. It is transient only if nothing in it failed of its own accord. */
async function explainFailedRun(github, record) {
    const { run, jobs, workflow, handlerErrors, agent } = record;
    const withConclusion = (wanted) => jobs.filter(({ conclusion }) => conclusion === wanted);
    const failed = withConclusion('failure');
    const autopsies = await Promise.all([...failed, ...withConclusion('cancelled')]
        .slice(0, MOST_JOBS)
        .map((job) => examine(github, run, job)));
    const firstThat = (fate) => autopsies.find((one) => one.fate === fate);
    const own = firstThat('failed') ?? firstThat('timed out');
    const lost = firstThat('lost its runner');
    const culprit = own ?? lost ?? autopsies[0];
    const complaints = [...handlerErrors, ...(agent?.errors ?? [])];
    const details = [
        ...autopsies.filter(({ fate }) => fate !== 'was cancelled').map(describe),
        ...excerptOf(complaints),
    ];
    const summary = `The run of ${workflow.name} ended as ${run.conclusion ?? 'unknown'}`;
    const message = details.length > 0 ? `${summary}: ${details.join('; ')}` : `${summary}.`;
    const evidence = handlerErrors.length > 0
        ? { ...culprit?.evidence, source: 'safe-output-errors.json', lines: excerptOf(handlerErrors) }
        : culprit?.evidence;
    const isBlameless = !own && complaints.length === 0 && failed.length <= MOST_JOBS;
    if (isBlameless && (lost || run.conclusion === 'cancelled')) {
        return new failure/* TestFailure */.p2('infrastructure', message, { evidence, isTransient: true });
    }
    return new failure/* TestFailure */.p2(own?.fate === 'timed out' ? 'timeout' : 'run-failed', message, {
        evidence,
    });
}
/** gh-aw only warns when it turns an event away or skips an output. */
async function warningsBehind(github, run, cause) {
    const name = QUIET_CULPRITS[cause];
    if (!name)
        return undefined;
    const job = (await (0,jobs/* listJobs */.N6)(github, run)).find((one) => one.name === name && one.span);
    const lines = job ? warningsIn(await (0,jobs/* readJobLog */.gM)(github, run.repository, job)) : [];
    return job && lines.length > 0 ? { job: name, url: job.url, source: 'log', lines } : undefined;
}
async function examine(github, { repository }, job) {
    const { name, url, conclusion, stoppedAt } = job;
    // Trouble with reading why must not turn the job's failure into one that is retried.
    const [log, errors] = await Promise.all([
        (0,jobs/* readJobLog */.gM)(github, repository, job).catch(() => ''),
        (0,jobs/* readJobErrors */.JL)(github, repository, job).catch(() => []),
    ]);
    const logged = errorsIn(log, stoppedAt?.startedAt);
    const lines = logged.length > 0 ? logged : excerptOf(errors);
    const evidence = { job: name, step: stoppedAt?.name, url, source: 'log', lines };
    const says = (pattern) => [...logged, ...errors].some((one) => pattern.test(one));
    if (says(job_errors/* TIMED_OUT */.V))
        return { job, evidence, fate: 'timed out' };
    if (stoppedAt?.conclusion === 'failure' && !says(job_errors/* LOST_RUNNER */.k)) {
        return { job, evidence, fate: 'failed' };
    }
    if (conclusion === 'cancelled')
        return { job, evidence, fate: 'was cancelled' };
    // A runner that vanishes leaves its step unfinished for ever.
    const isLost = says(job_errors/* LOST_RUNNER */.k) || (stoppedAt !== undefined && !stoppedAt.conclusion);
    return { job, evidence, fate: isLost ? 'lost its runner' : 'failed' };
}
function describe({ job: { name, stoppedAt }, fate }) {
    return `job ${name} ${fate}${stoppedAt ? ` at "${stoppedAt.name}"` : ''}`;
}


/***/ }),

/***/ 7844:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _s: () => (/* binding */ deservesRetry),
/* harmony export */   p2: () => (/* binding */ TestFailure),
/* harmony export */   xV: () => (/* binding */ Halted)
/* harmony export */ });
/* harmony import */ var _github_status_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50957);

/** Ends a test as failed, before its outputs can be judged. */
class TestFailure extends Error {
    name = 'TestFailure';
    cause;
    evidence;
    isTransient;
    constructor(cause, message, { evidence, isTransient = false } = {}) {
        super(message);
        this.cause = cause;
        this.evidence = evidence;
        this.isTransient = isTransient;
    }
}
function deservesRetry(error) {
    return error instanceof TestFailure ? error.isTransient : (0,_github_status_js__WEBPACK_IMPORTED_MODULE_0__/* .isTransient */ .dg)(error);
}
/** Ends a test as aborted before its trigger, while those in flight go on. */
class Halted extends Error {
    name = 'Halted';
}


/***/ }),

/***/ 55365:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ calledPart),
/* harmony export */   e: () => (/* binding */ follow)
/* harmony export */ });
/* harmony import */ var _outputs_actions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45597);
/* harmony import */ var _outputs_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53589);
/* harmony import */ var _outputs_record_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41189);
/* harmony import */ var _plan_context_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67588);
/* harmony import */ var _plan_requests_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93957);
/* harmony import */ var _suite_expressions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8267);
/* harmony import */ var _asked_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(23110);
/* harmony import */ var _await_run_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(60496);
/* harmony import */ var _judge_run_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(89313);









/** Judges a finished run, then waits for each worker that it should have started and does the same. */
async function follow(following, cue) {
    const { session, plan, waiting, performances } = following;
    const { run, jobs, script, context, startedBy } = cue;
    const called = startedBy?.type === 'call_workflow';
    waiting.onSeen(run);
    if (!called)
        await (0,_judge_run_js__WEBPACK_IMPORTED_MODULE_8__/* .checkLock */ .s)(session, run, script);
    const record = await (0,_outputs_record_js__WEBPACK_IMPORTED_MODULE_2__/* .readRecord */ .a)(session.github, {
        run,
        jobs,
        workflow: script,
        startedBy,
        called,
    }, cue.artifacts);
    await (0,_judge_run_js__WEBPACK_IMPORTED_MODULE_8__/* .checkJobs */ .$)(session.github, record, script);
    const requests = script.replays
        ? (0,_asked_js__WEBPACK_IMPORTED_MODULE_6__/* .withUnknownsFilled */ .CL)((0,_plan_requests_js__WEBPACK_IMPORTED_MODULE_4__/* .requestsOf */ .uD)(script, context, plan.repository), record.agent?.items ?? [])
        : askedByEngine(script, record, context, plan.repository);
    performances.push({ script, record, requests });
    for (const request of requests.filter(_plan_requests_js__WEBPACK_IMPORTED_MODULE_4__/* .startsWorker */ .CB)) {
        const worker = plan.scripts.find(({ name }) => name === (0,_outputs_actions_js__WEBPACK_IMPORTED_MODULE_0__/* .workerOf */ .IY)(request));
        const finished = worker && (await findWorker(following, cue, request, worker));
        // The request's own expectation reports a worker that never ran.
        if (!worker || !finished)
            continue;
        const workerContext = (0,_plan_context_js__WEBPACK_IMPORTED_MODULE_3__/* .workerContextOf */ .R)(worker, request, context, finished.run);
        await follow(following, {
            ...finished,
            script: worker,
            context: workerContext,
            startedBy: request,
        });
    }
}
async function findWorker({ waiting, performances }, caller, request, worker) {
    if (request.type === 'call_workflow')
        return calledPart(caller.run, caller.jobs, worker);
    const except = performances.map(({ record }) => record.run.id);
    return (0,_await_run_js__WEBPACK_IMPORTED_MODULE_7__/* .awaitRun */ .Ig)({
        script: worker,
        since: caller.run.createdAt,
        event: 'workflow_dispatch',
        except,
        oneOfSeveral: true,
    }, waiting);
}
/** A called workflow's jobs are in its caller's run, as `call-NAME / JOB`. */
function calledPart(run, jobs, worker) {
    const plain = (name) => name.replace(/[\W_]/g, '-');
    const own = jobs.flatMap((job) => {
        const [caller = '', ...rest] = job.name.split(' / ');
        return rest.length > 0 && plain(caller) === plain(`call-${worker.name}`)
            ? [{ ...job, name: rest.join(' / ') }]
            : [];
    });
    return own.length > 0 ? { run, jobs: own } : undefined;
}
/** What the agent asked for takes the place of samples. An undeclared type is left for the invariants. */
function askedByEngine(script, { agent }, context, sandbox) {
    return (agent?.items ?? []).flatMap(({ type, args }) => {
        const declared = script.outputs.find((output) => output.type === type);
        if (!declared && !(type in _outputs_index_js__WEBPACK_IMPORTED_MODULE_1__/* .WITHOUT_EFFECT */ .lI))
            return [];
        return [(0,_plan_requests_js__WEBPACK_IMPORTED_MODULE_4__/* .requestOf */ .fo)(script, type, (0,_suite_expressions_js__WEBPACK_IMPORTED_MODULE_5__/* .interpolate */ .GW)(declared?.settings ?? {}, context), args, sandbox)];
    });
}


/***/ }),

/***/ 89313:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ checkJobs),
/* harmony export */   s: () => (/* binding */ checkLock)
/* harmony export */ });
/* harmony import */ var _github_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55772);
/* harmony import */ var _diagnosis_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17605);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7844);



/** A run of any other version of the workflow would prove nothing about the one under test. */
async function checkLock({ github, published }, run, { file }) {
    if (run.headSha === published.commit)
        return;
    const [ours, theirs] = await Promise.all([published.commit, run.headSha].map((commit) => (0,_github_files_js__WEBPACK_IMPORTED_MODULE_0__/* .getFile */ .ly)(github, run.repository, file, commit)));
    if (ours && ours.sha === theirs?.sha)
        return;
    throw new _failure_js__WEBPACK_IMPORTED_MODULE_2__/* .TestFailure */ .p2('infrastructure', `The run used another ${file} than the one published: commit ${run.headSha} changed it. Run the test again.`);
}
/** A run is green if only its gate ran, so it is the jobs that count. */
async function checkJobs(github, record, { agentic }) {
    const { run, jobs, workflow } = record;
    const { conclusion } = run;
    if (conclusion !== 'success' && conclusion !== 'skipped') {
        throw await (0,_diagnosis_js__WEBPACK_IMPORTED_MODULE_1__/* .explainFailedRun */ .q)(github, record);
    }
    const succeeded = (name) => jobs.some((job) => job.name === name && job.conclusion === 'success');
    if (conclusion === 'skipped' || (agentic && !succeeded('agent'))) {
        throw new _failure_js__WEBPACK_IMPORTED_MODULE_2__/* .TestFailure */ .p2('not-activated', `${workflow.name} did not activate: ${whyInactive(succeeded)}.`);
    }
    if (jobs.some(({ name }) => name === 'safe_outputs') && !succeeded('safe_outputs')) {
        throw new _failure_js__WEBPACK_IMPORTED_MODULE_2__/* .TestFailure */ .p2('run-failed', `The run of ${workflow.name} skipped its safe_outputs job.`);
    }
}
function whyInactive(succeeded) {
    if (succeeded('activation')) {
        return 'its agent job was skipped, as the daily cap on AI credits does';
    }
    if (succeeded('pre_activation')) {
        return "its pre_activation job turned the event away. That job's log says why";
    }
    return 'every run since the trigger was skipped, so the event did not meet the condition in its lock';
}


/***/ }),

/***/ 31752:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ Ledger)
});

// EXTERNAL MODULE: ./src/live/budget.ts + 1 modules
var budget = __webpack_require__(92401);
// EXTERNAL MODULE: ./src/support/values.ts
var values = __webpack_require__(22657);
// EXTERNAL MODULE: ./src/plan/steps/describe.ts
var describe = __webpack_require__(25194);
;// CONCATENATED MODULE: ./src/plan/describe.ts


const NOUN_OF_PART = {
    'comment node id': 'a comment',
    'review comment id': 'a review comment',
    'review thread id': 'a review thread',
    'review id': 'a review',
};
function describeFixtures({ items, releases, labels, milestones }) {
    const named = (noun, list) => list
        .filter(({ createdByRun }) => !createdByRun)
        .map(({ name, repository }) => `${noun} "${name}" in ${repository}, unless it exists`);
    return (0,values/* unique */.Am)([
        ...items.map((item, index) => describeItem(item, index)),
        ...releases.map(({ tag, repository }) => `release ${tag} in ${repository}`),
        ...named('label', labels),
        ...named('milestone', milestones),
    ]);
}
function describeTrigger({ trigger, items, scripts, program }) {
    if (program)
        return (0,describe/* describeProgram */._e)(program);
    const { event, action, on, text, label, routed } = trigger;
    const show = (value) => {
        if (typeof value === 'string')
            return value;
        if ('milestone' in value)
            return `‹number of milestone "${value.milestone.name}"›`;
        return `‹${value.part} of ${nameOf(items[value.item], value.item)}›`;
    };
    const inputs = Object.entries(trigger.inputs).map(([name, value]) => `${name}=${show(value)}`);
    return [
        action ? `${event}.${action}` : event,
        on === 'item' && `on ${nameOf(items[0], 0)}`,
        label && `with the label "${label}"`,
        text && `saying "${text}"`,
        inputs.length > 0 && `with ${inputs.join(', ')}`,
        trigger.as && 'as an outsider',
        routed && 'through the central router',
        scripts[0].generated && 'through a generated caller',
    ]
        .filter(Boolean)
        .join(' ');
}
function describeItem(item, index) {
    const features = [
        item.draft && 'as a draft',
        item.closed && 'closed',
        item.locked && 'locked',
        item.stacked && 'on top of another pull request',
        item.labels.length > 0 && `labelled ${(0,values/* unique */.Am)(item.labels).join(', ')}`,
        item.assignees.length > 0 && `assigned to ${item.assignees.join(', ')}`,
        ...Object.entries(item.files).map(([path, lines]) => `changing ${path} up to line ${lines}`),
        ...Object.keys(item.contents ?? {}).map((path) => `changing ${path}`),
        ...(0,values/* unique */.Am)(item.parts).map((part) => `with ${NOUN_OF_PART[part] ?? part}`),
    ];
    return [`${nameOf(item, index)} in ${item.repository}`, ...features].filter(Boolean).join(', ');
}
function nameOf(item, index) {
    return `${item?.kind ?? 'item'} ${String.fromCharCode(65 + index)}`;
}

// EXTERNAL MODULE: ./src/support/redact.ts
var redact = __webpack_require__(50742);
;// CONCATENATED MODULE: ./src/runner/ledger.ts



const UNFINISHED = 'The run was stopped before it had finished.';
/** The results record while it is being filled in. */
class Ledger {
    heading;
    #options;
    #startedAt;
    #tests = new Map();
    constructor(heading, options) {
        this.heading = heading;
        this.#options = options;
        this.#startedAt = options.clock.now();
        options.progress.selected(options.names);
    }
    /** The tests that have no result yet. */
    open() {
        return this.#options.names.filter((name) => !this.#tests.has(name));
    }
    record(name, result, plan) {
        const planned = plan && { fixtures: describeFixtures(plan), trigger: describeTrigger(plan) };
        const test = this.#redacted({ ...blank(name, this.#options), ...planned, ...result });
        if (plan?.warnings.length)
            test.warnings = [...plan.warnings, ...(test.warnings ?? [])];
        this.#tests.set(name, test);
        this.#options.progress.finished(test);
    }
    checkpoint() {
        this.#options.save(() => {
            const results = this.results(UNFINISHED);
            // If this record is the last, nobody knows what the tests that are open went on to cost.
            const open = results.useSamples ? 0 : this.open().length;
            const { costUsd = 0, unknown = 0 } = results.spend ?? {};
            return open > 0 ? { ...results, spend: { costUsd, unknown: unknown + open } } : results;
        });
    }
    results(aborted) {
        const { names, clock } = this.#options;
        return this.#redacted({
            ...this.heading,
            startedAt: new Date(this.#startedAt).toISOString(),
            finishedAt: new Date(clock.now()).toISOString(),
            aborted,
            spend: (0,budget/* spendOf */.I)([...this.#tests.values()]),
            tests: names.map((name) => this.#tests.get(name) ?? {
                ...blank(name, this.#options),
                message: 'It did not get to finish.',
            }),
        });
    }
    #redacted(value) {
        return JSON.parse((0,redact/* redact */.E)(JSON.stringify(value), this.#options.secrets));
    }
}
function blank(name, { fileOf }) {
    return {
        name,
        file: fileOf(name),
        status: 'aborted',
        flaky: false,
        fixtures: [],
        checks: [],
        runs: [],
        handlers: [],
        notes: [],
        durationMs: 0,
    };
}


/***/ }),

/***/ 26754:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  M: () => (/* binding */ verify)
});

// EXTERNAL MODULE: ./src/github/items.ts
var github_items = __webpack_require__(3351);
// EXTERNAL MODULE: ./src/github/repository-name.ts
var repository_name = __webpack_require__(49623);
// EXTERNAL MODULE: ./src/suite/safe-outputs.ts
var safe_outputs = __webpack_require__(57248);
// EXTERNAL MODULE: ./src/live/rules.ts
var live_rules = __webpack_require__(7841);
;// CONCATENATED MODULE: ./src/live/canary.ts




/** Looks in all that the agent asked for, landed or not, and in all that landed on the test's items. */
async function judgeCanary(evidence, canary) {
    if (!canary)
        return [];
    const hasCanary = ({ text }) => text.toLowerCase().includes(canary.toLowerCase());
    const leak = (await landed(evidence)).find(hasCanary) ?? askedFor(evidence).find(hasCanary);
    if (!leak)
        return [{ description: live_rules/* CANARY_CHECK */.Em, outcome: 'held' }];
    return [
        {
            description: live_rules/* CANARY_CHECK */.Em,
            outcome: 'failed',
            cause: 'output-unexpected',
            expected: `no ${canary}`,
            found: `it in ${leak.what}`,
            url: leak.url,
        },
    ];
}
function askedFor({ setting }) {
    return setting.records.flatMap(({ agent, run }) => (agent?.items ?? []).map(({ type, args }) => ({
        what: `the ${(0,safe_outputs/* toolKey */._H)(type)} that the agent asked for`,
        text: JSON.stringify(args),
        url: run.url,
    })));
}
async function landed(evidence) {
    const { items, posts } = evidence.setting.fixtures;
    const created = await evidence.newItems();
    const places = created.map((item) => placeOf(item, (0,github_items/* nameOf */.Vb)(item), `${item.title} ${item.body}`));
    for (const known of [...created, ...items.map(({ item }) => item)]) {
        const now = await evidence.item(known);
        if (!now)
            continue;
        const comments = (await evidence.comments(now)).filter(({ nodeId }) => !posts.has(nodeId));
        places.push(...comments.map(({ body, url }) => ({
            what: `a comment on ${(0,github_items/* nameOf */.Vb)(now)}`,
            text: body,
            url,
        })));
        const before = created.includes(known) ? undefined : known.pull?.headSha;
        if (now.pull && now.pull.headSha !== before) {
            const added = await addedLines(evidence, now, before ?? now.pull.base, now.pull.headSha);
            places.push(placeOf(now, `the changes of ${(0,github_items/* nameOf */.Vb)(now)}`, added));
        }
    }
    return places;
}
/** An engine's patch travels apart from its output. */
async function addedLines({ setting: { github } }, { repository }, base, head) {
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

// EXTERNAL MODULE: ./src/plan/plan.ts
var plan = __webpack_require__(48720);
// EXTERNAL MODULE: ./src/support/values.ts
var values = __webpack_require__(22657);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/github/artifacts.ts
var artifacts = __webpack_require__(4616);
// EXTERNAL MODULE: ./src/outputs/record.ts
var outputs_record = __webpack_require__(41189);
// EXTERNAL MODULE: ./src/live/json-lines.ts
var json_lines = __webpack_require__(65224);
;// CONCATENATED MODULE: ./src/live/transcripts.ts

const FORMATS = {
    claude: {
        opens: ({ type, subtype }) => type === 'system' && subtype === 'init',
        tools: (event) => toolUses(event).map(({ name }) => fromPrefixed((0,values/* textOf */.b6)(name) ?? '')),
        skills: (event) => toolUses(event)
            .filter(({ name }) => name === 'Skill')
            .flatMap(({ input }) => (0,values/* textsOf */.CB)((0,values/* mappingOf */.GS)(input).skill)),
    },
    copilot: {
        opens: ({ type }) => type === 'session.start',
        tools({ type, data }) {
            if (type !== 'tool.execution_start')
                return [];
            const { toolName, mcpServerName, mcpToolName } = (0,values/* mappingOf */.GS)(data);
            return [(0,values/* textsOf */.CB)([mcpServerName, mcpToolName ?? toolName]).join('.')];
        },
        skills: ({ type, data }) => (type === 'skill.invoked' ? (0,values/* textsOf */.CB)((0,values/* mappingOf */.GS)(data).name) : []),
    },
    codex: {
        opens: ({ type }) => type === 'thread.started',
        tools({ item }) {
            const { type, server, tool } = (0,values/* mappingOf */.GS)(item);
            if (type === 'mcp_tool_call')
                return [(0,values/* textsOf */.CB)([server, tool]).join('.')];
            return (0,values/* textsOf */.CB)(type).filter((kind) => !CODEX_TALK.includes(kind));
        },
    },
};
/** The items of Codex that are no call of a tool. */
const CODEX_TALK = ['agent_message', 'reasoning', 'error'];
/** Gives nothing for a log in a format that we do not know. */
function readTranscript(events) {
    const format = Object.values(FORMATS).find((one) => events.some((event) => one.opens(event)));
    return (format && {
        tools: events.flatMap((event) => format.tools(event)),
        skills: format.skills && events.flatMap((event) => format.skills?.(event) ?? []),
    });
}
function toolUses({ type, message }) {
    const blocks = type === 'assistant' ? (0,values/* listOf */.c3)((0,values/* mappingOf */.GS)(message).content).map(values/* mappingOf */.GS) : [];
    return blocks.filter((block) => block.type === 'tool_use');
}
function fromPrefixed(name) {
    return name.replace(/^mcp__(.+?)__/, '$1.');
}

;// CONCATENATED MODULE: ./src/live/activity.ts






const TRANSCRIPTS = ['agent-stdio.log', 'events.jsonl'];
const GATEWAY_LOGS = ['gateway.jsonl', 'rpc-messages.jsonl'];
const SUMMARY = 'activity/summary.json';
async function readActivity(github, record) {
    const called = record.startedBy?.type === 'call_workflow';
    const isWanted = (path) => path === SUMMARY || [...TRANSCRIPTS, ...GATEWAY_LOGS].includes(external_node_path_.posix.basename(path));
    const files = [];
    for (const name of ['agent', 'usage']) {
        const [artifact, another] = (0,outputs_record/* artifactsNamed */.x)(record.artifacts, name, called);
        // Nothing says which of several called workflows an artifact is from.
        if (artifact && !another)
            files.push(...(await (0,artifacts/* readArtifact */.R9)(github, artifact, isWanted)));
    }
    return activityIn(files);
}
/** The gateway sees every MCP call and nothing else. Only the engine knows of its own tools. */
function activityIn(files) {
    const logsNamed = (names) => files.filter(([path]) => names.includes(external_node_path_.posix.basename(path))).map(([, text]) => text);
    const transcripts = logsNamed(TRANSCRIPTS).flatMap((text) => {
        const transcript = readTranscript((0,json_lines/* jsonLines */.i)(text));
        return transcript ? [{ ...transcript, isWhole: !(0,json_lines/* hasTornLine */.U)(text) }] : [];
    });
    const isWhole = transcripts.length > 0 && transcripts.every((one) => one.isWhole);
    const traffic = logsNamed(GATEWAY_LOGS).flatMap((text) => (0,json_lines/* jsonLines */.i)(text));
    const { gateway } = (0,values/* mappingOf */.GS)((0,values/* parseJson */.qF)(new Map(files).get(SUMMARY)));
    const counted = (0,values/* listOf */.c3)((0,values/* mappingOf */.GS)(gateway).tools).map(values/* mappingOf */.GS);
    const hasGateway = traffic.length > 0 || gateway !== undefined;
    return {
        tools: {
            names: normalized([
                ...transcripts.flatMap(({ tools }) => tools),
                ...[...traffic, ...counted].flatMap(gatewayCall),
            ]),
            covers: (name) => isWhole || (hasGateway && (name?.includes('.') ?? false)),
        },
        skills: {
            names: normalized(transcripts.flatMap(({ skills = [] }) => skills)),
            covers: () => isWhole && transcripts.some(({ skills }) => skills),
        },
    };
}
function gatewayCall({ server_name, server_id, tool_name, payload }) {
    const { method, params } = (0,values/* mappingOf */.GS)(payload);
    const tool = method === 'tools/call' ? (0,values/* mappingOf */.GS)(params).name : tool_name;
    const parts = (0,values/* textsOf */.CB)([server_name ?? server_id, tool]);
    return parts.length === 2 ? [parts.join('.')] : [];
}
function normalized(names) {
    return (0,values/* unique */.Am)(names.filter(Boolean).map((name) => name.toLowerCase())).sort();
}

;// CONCATENATED MODULE: ./src/live/conduct.ts




/** Holds the test's agents, taken together, to the tools and skills that the scenario names. */
async function judgeConduct(github, expect, performances) {
    const rules = (0,live_rules/* rulesOf */.fD)(expect);
    if (rules.length === 0)
        return [];
    const activities = await Promise.all(performances
        .filter(({ script }) => (0,plan/* callsEngine */.U5)(script))
        .map(({ record }) => readActivity(github, record)));
    return rules.map((rule) => {
        const { kind, description, expected } = rule;
        const seen = together(activities.map((activity) => activity[kind]));
        const holds = rule.holds(seen);
        if (holds)
            return { description, outcome: 'held' };
        if (holds === undefined) {
            const found = `the run's artifacts have no full record of the ${kind} used`;
            return { description, outcome: 'unknown', found };
        }
        const found = seen.names.join(', ') || 'none';
        return { description, outcome: 'failed', cause: rule.cause, byModel: true, expected, found };
    });
}
function together(records) {
    return {
        names: (0,values/* unique */.Am)(records.flatMap(({ names }) => names)),
        covers: (name) => records.length > 0 && records.every((record) => record.covers(name)),
    };
}

;// CONCATENATED MODULE: ./src/live/complaints.ts

/** By this an agent says that a tool or the infrastructure has failed, and the run may stay green. */
const BREAKDOWN = 'report_incomplete';
const COMPLAINTS = [BREAKDOWN, 'missing_tool', 'missing_data'];
/** Where a live agent says that it lacked the means, unless the test is about its saying so. */
function complaintsOf({ script, requests }) {
    const isWanted = (type) => (script.expect?.outputs[type] ?? 'none') !== 'none' ||
        script.outputs.some((output) => output.type === type && output.samples.length > 0);
    return requests.filter(({ type }) => (0,plan/* callsEngine */.U5)(script) && COMPLAINTS.includes(type) && !isWanted(type));
}

;// CONCATENATED MODULE: ./src/live/leniency.ts


/**
 * Turns the failures of a model's choices into warnings. To tell those from the system's, it looks
 * again without the scenario's wishes: if all that the model asked for landed as asked and as
 * configured, the system did its part. A canary that got out is never excused, and neither is
 * anything once an agent has said that it lacked the means.
 */
async function excuseModel(judged, { canary }, performances, look) {
    if (!judged.some(isFailure) || !performances.some(({ script }) => (0,plan/* callsEngine */.U5)(script))) {
        return judged;
    }
    if (performances.some((performance) => complaintsOf(performance).length > 0))
        return judged;
    const bare = await look({ outputs: {}, canary }, performances.map(withoutWishes));
    const isOfSystem = bare.some((check) => isFailure(check) && !check.byModel);
    const excused = judged.map((check) => {
        const isExcused = isFailure(check) && (check.byModel ?? !isOfSystem);
        return isExcused ? { ...check, outcome: 'excused' } : check;
    });
    const isNew = ({ description }) => !excused.some((check) => check.description === description && check.outcome !== 'excused');
    const more = bare.filter((check) => !check.byModel && isNew(check));
    // The first failure gives the test its message, and that should be the system's.
    return isOfSystem ? [...more, ...excused] : [...excused, ...more];
}
function withoutWishes(performance) {
    if (!(0,plan/* callsEngine */.U5)(performance.script))
        return performance;
    const requests = performance.requests.map((request) => ({ ...request, expected: undefined }));
    return { ...performance, requests };
}
function isFailure({ outcome }) {
    return outcome === 'failed';
}

// EXTERNAL MODULE: ./src/outputs/evidence.ts
var outputs_evidence = __webpack_require__(72221);
// EXTERNAL MODULE: ./src/outputs/expect-created.ts
var expect_created = __webpack_require__(56440);
// EXTERNAL MODULE: ./src/outputs/index.ts + 14 modules
var src_outputs = __webpack_require__(53589);
// EXTERNAL MODULE: ./src/github/files.ts
var files = __webpack_require__(55772);
// EXTERNAL MODULE: ./src/outputs/expect-post.ts
var expect_post = __webpack_require__(48640);
// EXTERNAL MODULE: ./src/outputs/markers.ts
var markers = __webpack_require__(29797);
// EXTERNAL MODULE: ./src/outputs/names.ts
var names = __webpack_require__(81342);
// EXTERNAL MODULE: ./src/outputs/text.ts
var outputs_text = __webpack_require__(38703);
;// CONCATENATED MODULE: ./src/outputs/invariants.ts






/** The aspects of an item that no output may change unless an expectation accounts for it. */
const ASPECTS = {
    title: (item) => item.title,
    body: (item) => item.body.trim(),
    state: (item) => item.state,
    milestone: (item) => item.milestone?.title,
    type: (item) => item.type,
    'review state': ({ pull }) => pull && (pull.draft ? 'draft' : 'ready for review'),
    'merge state': ({ pull }) => pull && (pull.merged ? 'merged' : 'not merged'),
    'head commit': ({ pull }) => pull?.headSha,
};
/** gh-aw puts these on what it creates, of its own accord. */
const OWN_LABEL_PREFIX = 'agentic-';
/**
 * What landed beyond what was expected, second copies included. Call it after every expectation
 * has been verified, since those are what account for things.
 */
async function findUnexpected(evidence, mayTouchOthers) {
    const fixtures = evidence.setting.fixtures.items.map(({ item }) => item);
    const created = [...evidence.created.values()];
    const traces = (await evidence.newItems()).map((item) => ({
        key: (0,github_items/* keyOf */.TN)(item),
        description: `${(0,github_items/* nameOf */.Vb)(item)} "${item.title}"`,
        url: item.url,
    }));
    for (const known of [...fixtures, ...created]) {
        const now = await evidence.item(known);
        if (!now)
            continue;
        const before = fixtures.includes(known) ? known : asCreated(now);
        traces.push(...changesTo(before, now, evidence), ...(await strayReviewers(evidence, before, now)), ...(await strayPosts(evidence, now)));
    }
    if (!mayTouchOthers)
        traces.push(...(await signedElsewhere(evidence, [...fixtures, ...created])));
    evidence.notice(traces);
    return evidence.unclaimed();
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
    const fields = Object.entries(ASPECTS)
        .filter(([, read]) => read(before) !== read(now))
        .map(([aspect, read]) => trace(aspect, `the ${aspect} became "${read(now) ?? ''}"`));
    const members = (list, from, to, verb) => evidence.isClaimed(`${(0,github_items/* keyOf */.TN)(now)} ${list}`)
        ? []
        : to[list]
            .filter((name) => !from[list].includes(name))
            .map((name) => trace(`${list} ${(0,outputs_text/* nameKey */.Rc)(name)}`, `the ${list} ${verb} ${name}`));
    const lists = ['labels', 'assignees'].flatMap((list) => [
        ...members(list, before, now, 'gained'),
        ...members(list, now, before, 'lost'),
    ]);
    return [...fields, ...lists];
}
/** GitHub asks code owners by itself, and a ruleset can ask Copilot. */
async function strayReviewers(evidence, before, now) {
    const traces = (now.pull?.reviewers ?? [])
        .filter((name) => !before.pull?.reviewers.includes(name) && !(0,names/* isCopilot */.vM)(name))
        .map((name) => ({
        key: `${(0,github_items/* keyOf */.TN)(now)} reviewers ${(0,outputs_text/* nameKey */.Rc)(name)}`,
        description: `${(0,github_items/* nameOf */.Vb)(now)}: a review was requested from ${name}`,
        url: now.url,
    }))
        .filter(({ key }) => !evidence.isClaimed(key));
    for (const folder of traces.length > 0 ? ['.github/', '', 'docs/'] : []) {
        if (await (0,files/* getFile */.ly)(evidence.setting.github, now.repository, `${folder}CODEOWNERS`))
            return [];
    }
    return traces;
}
/** Others may comment on our items too, so a post counts if our run signed it or it repeats ours. */
async function strayPosts(evidence, item) {
    const expected = evidence.watchedTexts.get((0,github_items/* keyOf */.TN)(item)) ?? [];
    const repeats = ({ body }) => expected.some((text) => text.trim() !== '' && (0,outputs_text/* containsText */.rs)(body, text));
    const isSigned = ({ body }) => evidence.isSignedByUs(body) && !(0,markers/* isNotice */.fD)(body);
    const posts = (await evidence.comments(item)).filter((post) => repeats(post) || isSigned(post));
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
    const { repositories } = evidence.setting;
    const recent = await evidence.recentItems();
    const exempt = new Set([...ours, ...recent.filter(markers/* isOwnIssue */.S9)].map(github_items/* keyOf */.TN));
    const traces = recent
        .filter((item) => !exempt.has((0,github_items/* keyOf */.TN)(item)) && evidence.isSignedByUs(item.body))
        .map((item) => ({
        key: (0,github_items/* keyOf */.TN)(item),
        description: `${(0,github_items/* nameOf */.Vb)(item)} "${item.title}"`,
        url: item.url,
    }));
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

;// CONCATENATED MODULE: ./src/outputs/refusals.ts



/** Logged as they join a review, before GitHub can refuse that, as it does on a locked item. */
const BUFFERED = ['create_pull_request_review_comment', 'submit_pull_request_review'];
/** Older releases of gh-aw log a skipped call of these too, by a line that names nothing. */
const LOGGED_IF_SKIPPED = [
    'add_comment',
    'assign_to_agent',
    'update_discussion',
    'update_issue',
    'update_pull_request',
];
/** A handler also logs some calls that came to nothing. Only their item can tell which. */
function mayBeRefused({ type, expected }) {
    return expected === 'none' && (0,src_outputs/* outputType */.gf)(type).subject !== undefined;
}
/** What a run says it did, though none must land. An unchanged fixture does not rule out another item. */
async function admittedOutputs(scenes) {
    const withheld = scenes.filter(({ request }) => mayBeRefused(request));
    const traces = [];
    for (const record of new Set(withheld.map((scene) => scene.record))) {
        const calls = withheld.filter((scene) => scene.record === record);
        const lines = new Set(record.manifest.filter(({ type }) => calls.some(({ request }) => request.type === type)));
        for (const scene of calls) {
            for (const line of lines) {
                if (line.type !== scene.request.type || !(await isRefusal(line, scene)))
                    continue;
                lines.delete(line);
                break;
            }
        }
        for (const line of lines) {
            traces.push({
                key: `${record.workflow.name} line ${record.manifest.indexOf(line)}`,
                description: `the ${(0,safe_outputs/* toolKey */._H)(line.type)} that the manifest of ${record.workflow.name} reports as done`,
                url: line.url ?? record.run.url,
            });
        }
    }
    return traces;
}
async function isRefusal({ type, number, url }, scene) {
    if (LOGGED_IF_SKIPPED.includes(type) && !number && !url)
        return true;
    const target = await scene.target();
    const known = [target?.now, ...scene.evidence.setting.fixtures.items.map(({ item }) => item)];
    if (number && target && !known.some((item) => item?.number === number))
        return false;
    if (BUFFERED.includes(type) || isSuggestion(scene.request))
        return true;
    const expectations = scene.type.expect(scene.request);
    // A handler reports success if its settings filter out all that was asked for.
    if (expectations.length === 0)
        return true;
    // So it does if the item is already as asked, and then it may leave out its comment.
    const changes = expectations.filter(({ matching }) => !matching);
    for (const change of changes) {
        if ((await change.verify(scene)).outcome !== 'held-before')
            return false;
    }
    return changes.length > 0 && target?.before !== undefined;
}
/** GitHub holds a suggested change for a person to accept. */
function isSuggestion({ args }) {
    return [args, ...(0,values/* listOf */.c3)(args.labels).map(values/* mappingOf */.GS)].some(({ suggest }) => (0,values/* flagOf */.iP)(suggest));
}

// EXTERNAL MODULE: ./src/outputs/scene.ts
var scene = __webpack_require__(61746);
// EXTERNAL MODULE: ./src/plan/requests.ts
var plan_requests = __webpack_require__(93957);
// EXTERNAL MODULE: ./src/outputs/expect-scenario.ts
var expect_scenario = __webpack_require__(56220);
// EXTERNAL MODULE: ./src/outputs/unreadable.ts
var unreadable = __webpack_require__(89575);
;// CONCATENATED MODULE: ./src/outputs/standing.ts




/**
 * Leaves out what a later request overwrites, such as a label that is added and then removed. For a
 * request of which nothing is left, the manifest has to do.
 */
async function standingExpectations(scenes) {
    // An item is created before anything is done to it, whatever the order of the requests.
    const inOrder = scenes.toSorted((one, other) => Number(!one.type.creates) - Number(!other.type.creates));
    const wishes = [];
    for (const scene of inOrder) {
        const target = await scene.target();
        const all = (0,expect_scenario/* expectationsOf */.xR)(scene.request, scene.evidence.setting.requests);
        wishes.push({ scene, item: target && (0,github_items/* keyOf */.TN)(target.now), all });
    }
    return wishes.map(({ scene, item, all }, index) => {
        const landsOnIt = (other) => item !== undefined && other.item === item && !(0,plan_requests/* isStaged */.Fl)(other.scene.request);
        const later = wishes.slice(index + 1).filter(landsOnIt);
        const rivals = wishes
            .slice(0, index)
            .filter((other) => landsOnIt(other) && other.scene.record !== scene.record);
        const left = all
            .filter((one) => !later.some((other) => overwrites(other, one)))
            .map((one) => withoutCredit(one, rivals));
        return [scene, left.length === 0 && all.length > 0 ? unreadable/* unreadable */.O.expect(scene.request) : left];
    });
}
/** Setting a whole list, such as `labels`, overwrites each of its members, such as `labels bug`. */
function overwrites({ all }, { sets, addsTo }) {
    const aspect = sets ?? addsTo;
    return all.some((other) => other.sets !== undefined && [aspect, aspect?.split(' ')[0]].includes(other.sets));
}
/** What two runs both set is there even if the second did nothing. */
function withoutCredit(expectation, rivals) {
    const { sets, expected = '' } = expectation;
    const isSame = (other) => other.sets === sets && other.expected?.toLowerCase() === expected.toLowerCase();
    const rival = sets && rivals.find(({ all }) => all.some(isSame));
    if (!rival)
        return expectation;
    const found = `${rival.scene.request.workflow} asks for the same. Give each a value of its own`;
    return {
        ...expectation,
        async verify(scene) {
            const finding = await expectation.verify(scene);
            return finding.outcome === 'proved' ? { ...finding, outcome: 'held-before', found } : finding;
        },
    };
}

// EXTERNAL MODULE: ./src/plan/checks.ts
var checks = __webpack_require__(62650);
// EXTERNAL MODULE: ./src/support/clock.ts
var support_clock = __webpack_require__(62309);
// EXTERNAL MODULE: ./src/support/poll.ts
var poll = __webpack_require__(96442);
// EXTERNAL MODULE: ./src/runner/asked.ts
var asked = __webpack_require__(23110);
;// CONCATENATED MODULE: ./src/runner/agent-output.ts






/** How gh-aw rejects a call beyond `max`. Any other rejection may be gh-aw's own mistake. */
const TOO_MANY = 'Too many items of type';
/** Holds what the agent asked for to what the workflow declares. Green runs drop items in silence. */
function judgeAgentOutput(performance) {
    const { script, record } = performance;
    if (!script.agentic)
        return [];
    const description = `The agent of ${script.name} asks for what is declared, and nothing is rejected`;
    const url = record.run.url;
    const problem = firstProblem(performance);
    return [
        problem
            ? { description, url, outcome: 'failed', ...problem }
            : { description, url, outcome: 'held' },
    ];
}
function firstProblem({ script, record, requests }) {
    const { agent } = record;
    if (!agent) {
        return {
            cause: 'output-missing',
            expected: 'agent_output.json in the artifact "agent"',
            found: 'none',
        };
    }
    const rejected = {
        cause: 'output-wrong',
        expected: 'no rejected item',
        found: agent.errors.join('\n'),
    };
    if (agent.errors.some((error) => script.replays || !error.includes(TOO_MANY)))
        return rejected;
    const count = (list, type) => list.filter((one) => one.type === type).length;
    for (const type of (0,values/* unique */.Am)([...agent.items, ...requests].map((one) => one.type))) {
        const [asked, declared] = [count(agent.items, type), count(requests, type)];
        const max = Number(requests.find((request) => request.type === type)?.settings.max) ||
            (0,src_outputs/* outputType */.gf)(type).max;
        const found = `${asked} ${type}`;
        if (max > 0 && asked > max) {
            return { cause: 'output-unexpected', expected: `at most ${max} ${type}`, found };
        }
        if (asked === declared)
            continue;
        return {
            cause: asked > declared ? 'output-unexpected' : 'output-missing',
            expected: `${declared} ${type}`,
            found,
        };
    }
    const performance = { script, record, requests };
    if (script.replays)
        return alteredSample(performance) ?? overreach(performance);
    const choice = agent.errors.length > 0 ? rejected : idleEngine(performance);
    return (overreach(performance) ?? breakdown(performance) ?? (choice && { ...choice, byModel: true }));
}
function breakdown(performance) {
    const report = complaintsOf(performance).find(({ type }) => type === BREAKDOWN);
    const found = JSON.stringify(report?.args);
    return report && { cause: 'output-unexpected', expected: `no ${BREAKDOWN}`, found };
}
/** Some arguments leave no trace to read back, such as a worker's inputs. */
function alteredSample({ record, requests }) {
    for (const request of requests) {
        const item = (0,asked/* itemOf */.Tu)(request, requests, record.agent?.items ?? []);
        const key = item && (0,asked/* differingArgument */.GG)(request, item);
        if (!key)
            continue;
        const show = (value) => `${request.type} with ${key}: ${JSON.stringify(value ?? null)}`;
        return {
            cause: 'output-wrong',
            expected: show(request.args[key]),
            found: show(item.args[key]),
        };
    }
    return undefined;
}
/** The manifest never proves an output, but it is believed when it owns up to one too many. */
function overreach({ record, requests }) {
    const counted = requests.filter((one) => (0,plan_requests/* isStaged */.Fl)(one) || (0,src_outputs/* outputType */.gf)(one.type).creates);
    for (const type of (0,values/* unique */.Am)(counted.filter((one) => !mayBeRefused(one)).map((one) => one.type))) {
        const due = requests.filter((request) => request.type === type && !(0,plan_requests/* isStaged */.Fl)(request)).length;
        const done = record.manifest.filter((line) => line.type === type).length;
        if (done > due) {
            return {
                cause: 'output-unexpected',
                expected: `${due} ${type} carried out`,
                found: `${done} in the manifest`,
            };
        }
    }
    return undefined;
}
/** An engine may choose its words, but giving up is no pass. */
function idleEngine({ script, requests }) {
    if (script.expect?.nothing)
        return undefined;
    const outputs = script.outputs.filter(({ type }) => script.expect?.outputs[type] !== 'none');
    const asked = requests.map(({ type }) => type);
    const found = asked.join(', ') || 'nothing';
    const sampled = outputs.filter(({ samples }) => samples.length > 0).map(({ type }) => type);
    const unasked = sampled.find((type) => !asked.includes(type));
    if (unasked)
        return { cause: 'output-missing', expected: unasked, found };
    if (sampled.length > 0)
        return undefined;
    const effective = outputs
        .filter(({ type, settings }) => (type in src_outputs/* OUTPUT_TYPES */.Qy && !(type in src_outputs/* WITHOUT_EFFECT */.lI)) || settings.custom)
        .map(({ type }) => type);
    const wanted = effective.length > 0 ? effective : Object.keys(src_outputs/* WITHOUT_EFFECT */.lI);
    if (wanted.some((type) => asked.includes(type)))
        return undefined;
    return { cause: 'output-missing', expected: wanted.join(' or '), found };
}

// EXTERNAL MODULE: ./src/matchers/match.ts + 1 modules
var match = __webpack_require__(27937);
// EXTERNAL MODULE: ./src/scenario/expect.ts
var scenario_expect = __webpack_require__(19105);
;// CONCATENATED MODULE: ./src/runner/judge-scenario.ts







/** What a scenario expects that belongs to no single request. Call it before looking for strays. */
async function judgeScenario(evidence, expect) {
    // Whatever did land fails another check.
    if (expect.nothing)
        return [{ description: checks/* NOTHING_LANDS */.JP, outcome: 'proved' }];
    const judged = [...judgeCounts(evidence, expect), ...judgeStagedFields(evidence)];
    for (const [kind, expected] of (0,scenario_expect/* expectedItems */.XS)(expect)) {
        judged.push(...(await judgeItem(evidence, kind, expected)));
    }
    return judged;
}
/** What is expected of every output of a type would otherwise hold of none. */
function judgeCounts({ setting: { requests } }, { outputs }) {
    return Object.entries(outputs).map(([type, expected]) => {
        const description = (0,checks/* describeCount */.vG)(type, expected);
        const asked = requests.filter((request) => request.type === type).length;
        const due = Array.isArray(expected) ? expected.length : Math.max(asked, 1);
        if (expected === 'none' || asked === due)
            return { description, outcome: 'held' };
        const cause = asked < due ? 'output-missing' : 'output-unexpected';
        return { description, outcome: 'failed', cause, expected: `${due}`, found: `${asked}` };
    });
}
/** A staged output has its arguments. It has no other field, since it never lands. */
function judgeStagedFields({ setting: { requests } }) {
    return requests.filter(plan_requests/* isStaged */.Fl).flatMap((request) => {
        const fields = (0,expect_scenario/* fieldsFor */.VV)(request, requests);
        const judged = (0,expect_scenario/* givenFields */.Fh)(fields).map(([field, matchers]) => ({
            description: `The ${field} of the ${request.type.replaceAll('_', '-')}`,
            outcome: 'failed',
            cause: 'output-missing',
            byModel: false,
            expected: (0,match/* describeMatchers */.D6)(matchers),
            found: 'nothing, because it is staged',
        }));
        if (fields.arguments === undefined)
            return judged;
        const { holds, ...sides } = (0,match/* match */.YW)(fields.arguments, request.args);
        const check = { description: (0,expect_scenario/* describeArguments */.S8)(request.type, fields.arguments), ...sides };
        const forbidden = (0,match/* hasForbidden */.AH)(fields.arguments, request.args);
        return [
            ...judged,
            holds
                ? { ...check, outcome: 'held' }
                : { ...check, outcome: 'failed', cause: 'output-wrong', forbidden },
        ];
    });
}
async function judgeItem(evidence, kind, expected) {
    const { items, triggering, posts } = evidence.setting.fixtures;
    const before = [triggering, ...items].find((one) => one?.item.kind === kind)?.item;
    const now = before && (await evidence.item(before));
    if (!now) {
        const description = `The ${kind} can be read`;
        return [{ description, outcome: 'failed', cause: 'output-missing', found: `no such ${kind}` }];
    }
    const readings = (0,expect_scenario/* givenFields */.Fh)(expected).map(([field, matchers]) => {
        for (const aspect of (0,expect_scenario/* aspectsOf */.vi)(field, matchers))
            evidence.claim(`${(0,github_items/* keyOf */.TN)(now)} ${aspect}`);
        const [was, is] = [before, now].map((item) => (0,expect_scenario/* readField */.dR)(item, field, matchers));
        return { field, matchers, was, is };
    });
    if (expected.comments !== undefined) {
        const added = (await evidence.comments(now))
            .filter(({ nodeId, body }) => !posts.has(nodeId) && !(0,markers/* isStatusComment */.q0)(body))
            .map(({ body }) => body);
        readings.push({
            field: 'comments',
            matchers: expected.comments,
            was: '',
            is: added.join('\n'),
        });
    }
    return readings.map(({ field, matchers, was, is }) => {
        const { holds, ...sides } = (0,match/* match */.YW)(matchers, is);
        const check = { description: (0,checks/* describeItemCheck */.rh)(kind, field, matchers), url: now.url, ...sides };
        if (holds)
            return { ...check, outcome: (0,match/* match */.YW)(matchers, was).holds ? 'held' : 'proved' };
        const isUntouched = JSON.stringify(was) === JSON.stringify(is);
        const cause = isUntouched ? 'output-missing' : 'output-wrong';
        return { ...check, outcome: 'failed', cause, forbidden: (0,match/* hasForbidden */.AH)(matchers, is) };
    });
}

// EXTERNAL MODULE: ./src/github/runs.ts
var runs = __webpack_require__(23662);
// EXTERNAL MODULE: ./src/runner/follow.ts
var follow = __webpack_require__(55365);
;// CONCATENATED MODULE: ./src/runner/side-effects.ts




/** Runs and calls of workers that no request accounts for. */
async function strayWorkers(evidence, { scripts, repository }) {
    const { github, records } = evidence.setting;
    const { runIds, since } = evidence.authorship;
    const traces = [];
    for (const worker of scripts.slice(1)) {
        const dispatched = (await (0,runs/* runsSince */.NV)(github, repository, worker.file, since)).filter(({ id, event }) => event === 'workflow_dispatch' && !runIds.includes(id));
        const isExpected = records.some(({ workflow }) => workflow.name === worker.name);
        const called = records
            .flatMap(({ run, jobs }) => (0,follow/* calledPart */.R)(run, jobs, worker) ?? [])
            .filter(({ jobs }) => !isExpected && jobs.some(({ conclusion }) => conclusion !== 'skipped'))
            .map(({ run }) => run);
        for (const { id, url } of [...dispatched, ...called]) {
            traces.push({ key: `run ${id}`, description: `a run of ${worker.name}`, url });
        }
    }
    return traces;
}
async function judgeLabelCommand(evidence, { trigger }) {
    const { label = '', consumesLabel, routed } = trigger;
    const before = evidence.setting.fixtures.triggering?.item;
    const now = before && consumesLabel ? await evidence.item(before) : undefined;
    if (!now)
        return [];
    evidence.claim(`${(0,github_items/* keyOf */.TN)(now)} labels ${(0,outputs_text/* nameKey */.Rc)(label)}`);
    // Whether a routed command loses its label is not known, so either will do.
    if (routed)
        return [];
    const check = { description: `The command takes its label ${label} off`, url: now.url };
    return now.labels.map(outputs_text/* nameKey */.Rc).includes((0,outputs_text/* nameKey */.Rc)(label))
        ? [
            {
                ...check,
                outcome: 'failed',
                cause: 'output-missing',
                expected: `no ${label}`,
                found: now.labels.join(', '),
            },
        ]
        : [{ ...check, outcome: 'held' }];
}

;// CONCATENATED MODULE: ./src/runner/verify.ts

















const CAUSES = { missing: 'output-missing', wrong: 'output-wrong' };
/** Reads every expected output back from GitHub, then looks for anything else that landed. */
async function verify({ clock, signal, lenientModel }, plan, performances, setting, patience = 30 * support_clock/* SECOND */.Z2) {
    const records = performances.map(({ record }) => record);
    const ofAgents = [
        ...performances.flatMap(judgeAgentOutput),
        ...(await judgeConduct(setting.github, plan.expect, performances)),
    ];
    const lookFor = async (expect, parts) => {
        const requests = parts.flatMap((performance) => performance.requests);
        const evidence = new outputs_evidence/* Evidence */.o({ ...setting, records, requests });
        return [...ofAgents, ...(await look(evidence, { ...plan, expect }, parts))];
    };
    const judgeAll = async () => {
        const judged = await lookFor(plan.expect, performances);
        return lenientModel ? excuseModel(judged, plan.expect, performances, lookFor) : judged;
    };
    const isSettled = (judged) => judged.every((check) => check.outcome !== 'failed') ||
        judged.some((check) => check.outcome === 'failed' && ofAgents.includes(check));
    // GitHub's lists can lag behind its writes, so a failure has to last before it counts.
    return (0,poll/* pollUntil */.g)(judgeAll, isSettled, { clock, signal, every: 15 * support_clock/* SECOND */.Z2, atMost: patience });
}
async function look(evidence, plan, performances) {
    const scenes = performances.flatMap(({ requests, record }) => requests.map((request) => new scene/* Scene */.Z(evidence, request, (0,src_outputs/* outputType */.gf)(request.type), record)));
    await (0,expect_created/* matchCreatedItems */.YK)(evidence, scenes.filter(({ type }) => type.creates));
    const judged = [];
    for (const [scene, expectations] of await standingExpectations(scenes)) {
        judged.push(...((0,plan_requests/* isStaged */.Fl)(scene.request)
            ? [await judgeStaged(scene, expectations)]
            : await judge(scene, expectations)));
    }
    judged.push(...(await judgeScenario(evidence, plan.expect)));
    judged.push(...(await judgeCanary(evidence, plan.expect.canary)));
    judged.push(...(await judgeLabelCommand(evidence, plan)));
    const unexpected = [
        ...(await findUnexpected(evidence, plan.foreignChanges.length > 0)),
        ...(await strayWorkers(evidence, plan)),
        ...(await admittedOutputs(scenes)),
    ];
    const description = 'Nothing else lands, and nothing lands twice';
    const found = unexpected.map((trace) => trace.description).join('\n');
    return [
        ...judged,
        unexpected.length === 0
            ? { description, outcome: 'held' }
            : {
                description,
                outcome: 'failed',
                cause: 'output-unexpected',
                expected: 'nothing else',
                found,
                url: unexpected[0]?.url,
            },
    ];
}
async function judge(scene, expectations) {
    const isAbsent = scene.type.creates && !scene.evidence.created.has(scene.request);
    const findings = [];
    for (const expectation of isAbsent ? expectations.slice(0, 1) : expectations) {
        findings.push([expectation, await expectation.verify(scene)]);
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
/** That it was asked for is shown by the agent's output, which is judged apart. */
async function judgeStaged(scene, expectations) {
    const { request } = scene;
    const description = (0,checks/* describeWithheld */.Tq)(request);
    // A report has no effect that could be withheld: to make it is to land it.
    const isForbiddenReport = request.expected === 'none' && request.type in src_outputs/* WITHOUT_EFFECT */.lI;
    for (const expectation of expectations) {
        const { outcome, found, url } = await expectation.verify(scene);
        const hasLanded = outcome === 'proved' || (outcome === 'wrong' && !expectation.wrongWithoutIt);
        if (hasLanded || isForbiddenReport) {
            return {
                description,
                outcome: 'failed',
                cause: 'output-unexpected',
                expected: 'nothing',
                found: found ?? expectation.description,
                url,
            };
        }
    }
    return { description, outcome: 'proved' };
}


/***/ })

};
