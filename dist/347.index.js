export const id = 347;
export const ids = [347];
export const modules = {

/***/ 91347:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ mayFileIssues),
  N: () => (/* binding */ reportIssues)
});

// EXTERNAL MODULE: ./src/github/client.ts + 15 modules
var client = __webpack_require__(56675);
// EXTERNAL MODULE: ./src/github/guard.ts
var github_guard = __webpack_require__(16690);
// EXTERNAL MODULE: ./src/github/status.ts
var github_status = __webpack_require__(50957);
// EXTERNAL MODULE: ./src/support/errors.ts
var errors = __webpack_require__(87700);
// EXTERNAL MODULE: ./src/report/night.ts
var report_night = __webpack_require__(48728);
// EXTERNAL MODULE: ./src/support/group-by.ts
var group_by = __webpack_require__(35140);
// EXTERNAL MODULE: ./src/support/values.ts
var values = __webpack_require__(22657);
// EXTERNAL MODULE: ./src/report/causes.ts
var report_causes = __webpack_require__(40304);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
;// CONCATENATED MODULE: ./src/report/issues/marker.ts



const STATUS_MARKER = '<!-- gh-aw-e2e status v1 -->';
/** It counts only at the start of a body, where nothing but our own text stands. */
const FAILURE_MARKER = /^<!-- gh-aw-e2e failure v1 ([0-9a-f]{32}) ([\w+/=]+) -->/;
const LARGEST_MEMORY = 10_000_000;
const stored = schemas/* object */.Ikc({
    title: schemas/* string */.YjP(),
    failing: schemas/* array */.YOg(schemas/* tuple */.PVZ([schemas/* string */.YjP(), schemas/* array */.YOg(schemas/* string */.YjP())])),
});
/** An issue is about one test, one fault that several share, or whatever else has one `cause`. */
function keyOf(subject, name) {
    return (0,external_node_crypto_.createHash)('sha256').update(`${subject} ${name}`).digest('hex').slice(0, 32);
}
/** Compressed, so that the names of thousands of tests fit into one issue. */
function markerOf({ key, title, failing }) {
    const packed = (0,external_node_zlib_.deflateRawSync)(JSON.stringify({ title, failing: [...failing] }));
    return `<!-- gh-aw-e2e failure v1 ${key} ${packed.toString('base64')} -->`;
}
function memoryIn(body) {
    const [, key, packed = ''] = FAILURE_MARKER.exec(body) ?? [];
    if (key === undefined)
        return undefined;
    try {
        const text = (0,external_node_zlib_.inflateRawSync)(Buffer.from(packed, 'base64'), { maxOutputLength: LARGEST_MEMORY });
        const { title, failing } = stored.parse(JSON.parse(text.toString()));
        return { key, title, failing: new Map(failing) };
    }
    catch {
        // Somebody edited it. The key still says what the issue is about.
        return { key, title: '', failing: new Map() };
    }
}
function withMemory(body, memory) {
    return body.replace(FAILURE_MARKER, markerOf(memory));
}

;// CONCATENATED MODULE: ./src/report/issues/cases.ts





/** This many tests with one fault share an issue. For a regression, two are enough. */
const MANY = 3;
/** More new issues than this in one night would bury each other. */
const FLOOD = 15;
/** In a flood, the faults that still get an issue of their own. With one for each `cause`, 18. */
const LARGEST_FAULTS = 8;
/** Gives every failure a case. A test stays with the issue that it is in until it has passed. */
function casesOf(night, issues, passesCount) {
    const failures = (0,report_causes/* failuresOf */.dJ)(night);
    // Two runs of one ref may disagree, and then the failure counts.
    const failed = among(failures);
    const passes = (0,report_night/* cellsOf */.nc)(night, 'passed').filter(({ column, test }) => passesCount && !failed(test.name, column.label));
    const cases = issues.flatMap((issue) => {
        const memory = memoryIn(issue.body);
        if (!memory)
            return [];
        const fixes = passes.filter((cell) => isIn(memory.failing, cell));
        return [{ key: memory.key, known: { issue, memory }, failures: [], fixes }];
    });
    const withKey = (key) => cases.find((each) => each.key === key);
    const homeless = [];
    for (const [name, test] of (0,group_by/* groupBy */.$)(failures, (failure) => failure.test.name)) {
        const home = cases.find(({ known }) => known?.memory.failing.has(name));
        if (home)
            home.failures.push(...test);
        else
            homeless.push(test);
    }
    for (const [key, tests] of allocate(homeless, withKey)) {
        const existing = withKey(key);
        if (existing)
            existing.failures.push(...tests.flat());
        else
            cases.push({ key, failures: tests.flat(), fixes: [] });
    }
    return cases.filter((each) => each.failures.length + each.fixes.length > 0);
}
/** What the issue has to remember after tonight. */
function stillFailing({ known, failures, fixes }) {
    const fixed = among(fixes);
    // Whoever closed it by hand has given up on the passes that it was waiting for.
    const before = known?.issue.isOpen ? [...known.memory.failing] : [];
    const places = [
        ...before
            .flatMap(([name, labels]) => labels.map((label) => ({ name, label })))
            .filter(({ name, label }) => !fixed(name, label)),
        ...failures.map(({ test: { name }, column: { label } }) => ({ name, label })),
    ];
    return new Map([...(0,group_by/* groupBy */.$)(places, ({ name }) => name)].map(([name, own]) => [
        name,
        (0,values/* unique */.Am)(own.map(({ label }) => label)),
    ]));
}
function isIn(failing, { column, test }) {
    return failing?.get(test.name)?.includes(column.label) ?? false;
}
/** Tells whether a test on a ref is among `cells`. */
function among(cells) {
    const places = new Set(cells.map(({ column, test }) => `${test.name}\n${column.label}`));
    return (name, label) => places.has(`${name}\n${label}`);
}
function isShared(tests) {
    const isRegression = (test) => test.some(({ blame }) => blame?.kind === 'regression');
    return tests.length >= MANY || (tests.length > 1 && tests.every(isRegression));
}
function allocate(tests, withKey) {
    const ownKey = ([{ test }]) => keyOf('test', test.name);
    const faults = (0,group_by/* groupBy */.$)(tests, ([{ signature }]) => keyOf('fault', signature));
    const wanted = (0,group_by/* groupBy */.$)(tests, (test) => {
        const fault = keyOf('fault', test[0].signature);
        if (isShared(faults.get(fault) ?? []))
            return fault;
        return !withKey(ownKey(test)) && withKey(fault) ? fault : ownKey(test);
    });
    const fresh = [...wanted].filter(([key]) => !withKey(key)?.known?.issue.isOpen);
    if (fresh.length <= FLOOD)
        return wanted;
    const rest = fresh
        .sort(([, one], [, other]) => other.length - one.length)
        .filter(([, members], index) => index >= LARGEST_FAULTS || !isShared(members));
    for (const [key] of rest)
        wanted.delete(key);
    const pooled = (0,group_by/* groupBy */.$)(rest.flatMap(([, members]) => members), ([{ test }]) => keyOf('cause', test.cause ?? 'infrastructure'));
    return new Map([...wanted, ...pooled]);
}

// EXTERNAL MODULE: ./src/support/text.ts
var support_text = __webpack_require__(15240);
// EXTERNAL MODULE: ./src/report/blame.ts
var blame = __webpack_require__(72661);
// EXTERNAL MODULE: ./src/report/failure.ts
var failure = __webpack_require__(3304);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(54285);
// EXTERNAL MODULE: ./src/report/sections.ts
var report_sections = __webpack_require__(43844);
// EXTERNAL MODULE: ./src/report/summary.ts
var summary = __webpack_require__(57994);
// EXTERNAL MODULE: ./src/report/table.ts
var table = __webpack_require__(790);
// EXTERNAL MODULE: ./src/report/text.ts
var report_text = __webpack_require__(65655);
;// CONCATENATED MODULE: ./src/report/issues/rerun.ts


const TESTS_NAMED = 5;
/** For each ref, the command that runs the first few of these tests as they ran. */
function rerunCommandsOf(failures) {
    return [...(0,group_by/* groupBy */.$)(failures, ({ column }) => column.title).values()].map((own) => {
        const { live, records } = own[0].column;
        const { repository, ghAwRef, compiler } = records[0] ?? {};
        const words = [
            ...['gh-aw-e2e', 'run'],
            ...(repository ? ['--repository', repository] : []),
            ...(ghAwRef ? ['--gh-aw-ref', ghAwRef] : []),
            ...(compiler?.kind === 'committed-locks' ? ['--no-compile'] : []),
            ...(live ? ['--live'] : []),
            ...own.slice(0, TESTS_NAMED).map(({ test }) => test.name),
        ];
        return words.map((word) => (/^[\w./:-]+$/.test(word) ? word : (0,support_text/* shellQuoted */.x)(word))).join(' ');
    });
}

;// CONCATENATED MODULE: ./src/report/issues/text.ts














/** GitHub takes 65,536 characters, and no character is less than a byte. */
const BODY_BYTES = 65_000;
const COMMENT_BYTES = 10_000;
const TITLE_LIMIT = 256;
const GIST_LIMIT = 100;
const STATUS_TITLE = '[e2e] Status';
function titleOf(failures) {
    const [group, ...otherGroups] = (0,report_causes/* groupsOf */.c1)(failures);
    const names = new Set(failures.map(({ test }) => test.name));
    const labels = new Set(failures.map(({ column }) => column.label));
    labels.delete('default');
    const blames = (0,report_causes/* blamesOf */.gR)(failures).map(({ kind }) => kind);
    const test = group?.failures[0].test;
    const fault = test && (otherGroups.length === 0 ? (0,report_causes/* gistOf */.vs)(test) : test.cause);
    const title = [
        blames.includes('regression') && 'Likely gh-aw regression:',
        names.size === 1 ? `${[...names].join('')} fails` : `${names.size} tests fail`,
        labels.size > 0 && `on ${[...labels].join(', ')}`,
        names.size > 1 && fault && `(${(0,support_text/* clip */.$Q)(fault, GIST_LIMIT)})`,
    ];
    // A title cannot be escaped, so it keeps only characters that mean nothing to GitHub.
    const plain = title
        .filter(Boolean)
        .join(' ')
        .replace(/[^\p{L}\p{N}._/,:()'…-]+|(?<=\bGH)-(?=\d)|:(?! )/giu, ' ');
    return (0,support_text/* clip */.$Q)(`[e2e] ${(0,support_text/* oneLine */.TN)(plain)}`, TITLE_LIMIT);
}
function bodyOf(memory, failures, origin) {
    const groups = (0,report_causes/* groupsOf */.c1)(failures);
    const tonight = among(failures);
    const waiting = [...memory.failing].flatMap(([name, labels]) => {
        const unheard = labels.filter((label) => !tonight(name, label));
        return unheard.length > 0 ? (0,markdown/* row */.nM)([(0,markdown/* inline */.mG)(name), (0,markdown/* inline */.mG)(unheard.join(', '))]) : [];
    });
    const refs = (0,values/* unique */.Am)(failures.map(({ column }) => column))
        .map(blame/* nameOf */.Vb)
        .join(', ');
    const head = [
        markerOf(memory),
        `${signature(origin)} with gh-aw ${(0,markdown/* inline */.mG)(refs)}. It rewrites this description on each failure, and closes the issue once each test has passed, from the default branch, on every ref on which it failed.`,
    ];
    const sections = [
        { title: 'Failed', items: groups.map((group) => (0,failure/* renderGroup */.sx)(group, true)) },
        { title: 'Failed before, and not judged since', columns: ['Test', 'On'], items: waiting },
        { title: 'To try a fix', items: rerunCommandsOf(failures).map((command) => (0,markdown/* block */.om)(command)) },
    ];
    return (0,report_sections/* renderPage */.C)({ head: head.join('\n\n'), sections, foot: (0,summary/* renderPrompt */.nQ)(groups) }, BODY_BYTES);
}
function commentOn(cells, opening, origin) {
    const lines = cells.map(({ column, test }) => {
        const runs = (0,failure/* renderRuns */.JH)(test, false);
        return `- ${(0,markdown/* inline */.mG)(`${test.name} ${test.status} on ${(0,blame/* nameOf */.Vb)(column)}`)}${runs && ` in run ${runs}`}`;
    });
    return `${opening}\n\n${(0,markdown/* fit */.Uj)(lines, '\n', COMMENT_BYTES)}\n\n${signature(origin)}.`;
}
function progressOf(failing) {
    if (failing.size === 0)
        return 'Fixed.';
    const waits = [...failing].map(([name, labels]) => `${name} on ${labels.join(', ')}`);
    return `Partly fixed. This still waits for a pass of ${(0,markdown/* inline */.mG)(waits.join('; '))}.`;
}
/** A run of a few tests can be green while others still fail, so `open` is listed too. */
function statusBodyOf(night, open, origin) {
    const groups = (0,report_causes/* groupsOf */.c1)((0,report_causes/* failuresOf */.dJ)(night));
    const head = [
        STATUS_MARKER,
        `## ${table/* ICONS */.Ze[(0,report_night/* exitCodeOfNight */.P3)(night)]} ${(0,markdown/* inline */.mG)((0,report_night/* headlineOfNight */.IE)(night))}`,
        `${signature(origin)}. It rewrites this description each time.`,
    ];
    // The details are in the failure issues.
    const causes = groups.map((group) => (0,failure/* renderGroup */.sx)(group, night.length > 1).brief);
    const sections = [
        (0,table/* entriesSection */.UU)(night),
        {
            title: 'Open failure issues',
            items: open.map(({ title, url }) => `- ${(0,markdown/* link */.nf)((0,markdown/* inline */.mG)(title), url)}`),
        },
        (0,table/* tableSection */.Yc)(night),
        { title: 'Failed', items: causes, minor: true },
    ];
    return (0,report_sections/* renderPage */.C)({ head: head.join('\n\n'), sections, foot: (0,summary/* renderPrompt */.nQ)(groups) }, BODY_BYTES);
}
function signature({ time, runUrl }) {
    return `Reported by ${(0,markdown/* link */.nf)('gh-aw-e2e', runUrl)} at ${(0,report_text/* moment */.n$)(time)}`;
}

;// CONCATENATED MODULE: ./src/report/issues/file.ts






/** Refusals that the next issue would meet too: a bad token, no permission, issues turned off. */
const LASTING = [401, 403, 404, 410];
/**
 * Brings the issues in line with the night. A test that was skipped, aborted or not selected says
 * nothing new, so its issue stays as it is. One refused issue does not stop the others.
 */
async function fileIssues(tracker, night, { withStatus, passesCount, ...origin }) {
    const problems = [];
    let isRefused = false;
    const attempt = async (work) => {
        try {
            return isRefused ? undefined : await work();
        }
        catch (error) {
            isRefused = error instanceof errors/* AbortedError */.oM || LASTING.includes((0,github_status/* statusOf */.c2)(error) ?? 0);
            problems.push((0,errors/* messageOf */.bD)(error));
            return undefined;
        }
    };
    const issues = await attempt(() => tracker.list());
    if (!issues)
        return { night, changes: [], problems };
    const changes = [];
    const remarks = new Map();
    for (const each of casesOf(night, issues, passesCount)) {
        const { known, fixes } = each;
        const failures = each.failures.map((failure) => {
            const history = isIn(known?.memory.failing, failure) ? 'known' : 'new';
            return { ...failure, original: failure.test, test: marked(failure.test, { history }) };
        });
        const change = await attempt(() => settle(tracker, { ...each, failures }, origin));
        if (change)
            changes.push(change);
        const issue = (change ?? known)?.issue.url;
        for (const { original, test } of failures) {
            remarks.set(original, { history: test.history, issue });
        }
        for (const { test } of fixes)
            remarks.set(test, { history: 'fixed', issue });
    }
    const judged = (0,report_night/* withTests */.wk)(night, ({ test }) => marked(test, remarks.get(test)));
    const open = openAfter(changes, issues);
    const status = withStatus
        ? await attempt(() => keepStatus(tracker, issues, statusBodyOf(judged, open, origin)))
        : undefined;
    return { night: judged, changes, status, problems };
}
function openAfter(changes, before) {
    const all = [
        ...before.filter(({ body }) => memoryIn(body)),
        ...changes.map(({ issue }) => issue),
    ];
    const latest = new Map(all.map((issue) => [issue.number, issue]));
    return [...latest.values()].filter(({ isOpen }) => isOpen);
}
/** The markers overrule whatever the run itself knew. */
function marked(test, remark = {}) {
    return { ...test, history: remark.history, issue: remark.issue };
}
async function settle(tracker, each, origin) {
    const { key, known, failures, fixes } = each;
    const failing = stillFailing(each);
    if (known && failures.length === 0) {
        const { issue } = known;
        const closes = issue.isOpen && failing.size === 0;
        const body = withMemory(issue.body, { ...known.memory, failing });
        await tracker.update(issue, { body }, closes ? 'closed' : undefined);
        if (issue.isOpen)
            await tracker.comment(issue, commentOn(fixes, progressOf(failing), origin));
        return {
            action: closes ? 'closed' : 'updated',
            issue: { ...issue, isOpen: issue.isOpen && !closes },
        };
    }
    const title = titleOf(failures);
    const body = bodyOf({ key, title, failing }, failures, origin);
    if (!known)
        return { action: 'opened', issue: await tracker.open({ title, body }) };
    const { issue, memory } = known;
    const text = issue.title === memory.title ? { title, body } : { body };
    await tracker.update(issue, text, issue.isOpen ? undefined : 'open');
    if (!issue.isOpen)
        await tracker.comment(issue, commentOn(failures, 'Failing again.', origin));
    return {
        action: issue.isOpen ? 'updated' : 'reopened',
        issue: { ...issue, ...text, isOpen: true },
    };
}
/** One that was closed by hand stays closed, and current. */
async function keepStatus(tracker, issues, body) {
    const existing = issues.find((issue) => issue.body.startsWith(STATUS_MARKER));
    if (!existing)
        return tracker.open({ title: STATUS_TITLE, body });
    await tracker.update(existing, { body });
    return existing;
}

// EXTERNAL MODULE: ./src/github/repository-name.ts
var repository_name = __webpack_require__(49623);
;// CONCATENATED MODULE: ./src/report/issues/tracker.ts


const LABEL = 'e2e-report';
const COPILOT = 'copilot-swe-agent[bot]';
/** The repository that receives the issues. */
class Tracker {
    github;
    repository;
    constructor(github, repository) {
        this.github = github;
        this.repository = repository;
    }
    /**
     * The issues whose markers can be believed, open ones first. Anyone can paste a marker, but
     * only we and the repository's triagers can add the label. It also spares us the thousands of
     * closed issues that a sandbox has. An open issue that has lost it is known by its author.
     */
    async list() {
        const { rest, paginate } = this.github;
        const list = (filter) => paginate(rest.issues.listForRepo, { ...(0,repository_name.at)(this.repository), ...filter, per_page: 100 });
        // An installation token, such as the job's, may not ask who it is. It writes as a bot.
        const creator = (await (0,github_status/* unless */.NJ)([403], rest.users.getAuthenticated()))?.data.login;
        const own = (await list({ state: 'open', ...(creator && { creator }) })).filter(({ user }) => creator ? user?.login === creator : user?.type === 'Bot');
        const all = [...own, ...(await list({ state: 'all', labels: LABEL }))];
        return [...new Map(all.map((issue) => [issue.number, issue])).values()]
            .filter(({ pull_request }) => !pull_request)
            .map(toIssue)
            .sort((one, other) => Number(other.isOpen) - Number(one.isOpen) || one.number - other.number);
    }
    async defaultBranch() {
        return (await this.github.rest.repos.get({ ...(0,repository_name.at)(this.repository) })).data.default_branch;
    }
    async open(text) {
        const request = { ...(0,repository_name.at)(this.repository), ...text, labels: [LABEL] };
        return toIssue((await this.github.rest.issues.create(request)).data);
    }
    async update({ number }, text, state) {
        await this.github.rest.issues.update({
            ...(0,repository_name.at)(this.repository),
            issue_number: number,
            ...text,
            ...(state && { state, state_reason: state === 'open' ? 'reopened' : 'completed' }),
        });
    }
    async comment({ number }, body) {
        const issue = { ...(0,repository_name.at)(this.repository), issue_number: number };
        await this.github.rest.issues.createComment({ ...issue, body });
    }
    /** Only for an issue that has just been opened, because it replaces the assignees. */
    async assignCopilot({ number }) {
        const issue = { ...(0,repository_name.at)(this.repository), issue_number: number };
        const { data } = await this.github.rest.issues.update({ ...issue, assignees: [COPILOT] });
        if (!data.assignees?.length)
            throw new Error('GitHub ignored the assignment');
    }
}
function toIssue(issue) {
    const { number, html_url: url, title, body, state } = issue;
    return { number, url, title, body: body ?? '', isOpen: state === 'open' };
}

// EXTERNAL MODULE: ./src/commands/current-repository.ts
var current_repository = __webpack_require__(43220);
;// CONCATENATED MODULE: ./src/commands/report-issues.ts







/**
 * A rehearsal or a dry run says nothing about GitHub, and a pull request's job nothing about the
 * default branch, whose issues its passes would close.
 */
function mayFileIssues(night, { job }) {
    if (/^(pull_request|merge_group)/.test(job?.eventName ?? ''))
        return false;
    return (0,report_night/* recordsOf */.M$)(night).every(({ offline, dryRun }) => !offline && !dryRun);
}
/** Files in the current repository. What goes wrong is a warning, and in `problems`. */
async function reportIssues(night, options, host, { withStatus } = { withStatus: true }) {
    const { clock, progress, job } = host;
    const [current] = await (0,current_repository/* currentRepositories */.q)(options.workingDirectory, host);
    const repository = current ?? options.repository ?? (0,report_night/* recordsOf */.M$)(night)[0]?.repository;
    const token = options.githubToken ?? options.token;
    if (repository === undefined || token === undefined) {
        const problem = token
            ? 'No issues were filed, because the working directory has no remote on GitHub.'
            : 'No issues were filed, because there is no token. Set GITHUB_TOKEN, or log in with "gh auth login".';
        progress.warn(problem);
        return { night, changes: [], problems: [problem] };
    }
    const tracker = trackerAt(repository, token, host);
    // What passes on another branch may still be broken on the default one. A suite that belongs
    // to no repository has no such branch.
    const passesCount = current === undefined || (await isOnDefaultBranch(tracker, options, host));
    if (!passesCount)
        progress.phase('Only a pass on the default branch closes an issue.');
    const filed = await fileIssues(tracker, night, {
        time: new Date(clock.now()).toISOString(),
        runUrl: job?.runUrl,
        withStatus: withStatus && passesCount,
        passesCount,
    });
    for (const { action, issue } of filed.changes) {
        progress.phase(`Issue ${action}: ${issue.url} ${issue.title}`);
    }
    if (filed.status)
        progress.phase(`Status: ${filed.status.url}`);
    if (filed.problems.length > 0) {
        progress.warn(`Could not report every failure as an issue in ${repository}: ${filed.problems.join('\n')}\n` +
            'Check that the repository has issues on and that the token has "issues: write", or turn report-issues off.');
    }
    if (options.assignCopilot)
        await assignCopilot(filed, repository, options, host);
    return filed;
}
async function isOnDefaultBranch(tracker, options, host) {
    if (host.job)
        return !host.job.isOffDefaultBranch;
    const branch = await (0,current_repository/* currentBranch */.e)(options.workingDirectory, host);
    // A repository that cannot be read is reported when its issues are listed.
    return branch === undefined || branch === (await tracker.defaultBranch().catch(() => undefined));
}
/** Only a user's token can, so this is a request of its own. A refusal leaves the issues unassigned. */
async function assignCopilot({ changes }, repository, { token, githubToken }, host) {
    const tracker = trackerAt(repository, token ?? githubToken, host);
    try {
        for (const { action, issue } of changes) {
            if (action === 'opened')
                await tracker.assignCopilot(issue);
        }
    }
    catch (error) {
        host.progress.warn(`The new issues stay unassigned, because Copilot could not be assigned: ${(0,errors/* messageOf */.bD)(error)}\n` +
            `That needs a user's "token", and Copilot's coding agent turned on in ${repository}.`);
    }
}
function trackerAt(repository, token, host) {
    const { clock, signal, progress } = host;
    const guard = new github_guard/* WriteGuard */.jF();
    guard.allowReportIssues(repository);
    const warn = (text) => progress.warn(text);
    return new Tracker((0,client/* createGitHub */.C)({ ...host.github, token, clock, signal, guard, warn }), repository);
}


/***/ })

};
