export const id = 4396;
export const ids = [4396];
export const modules = {

/***/ 85591:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ reportIssues)
});

// EXTERNAL MODULE: ./src/github/create-client.ts + 7 modules
var create_client = __webpack_require__(80527);
// EXTERNAL MODULE: ./src/github/guard.ts
var github_guard = __webpack_require__(16690);
// EXTERNAL MODULE: ./src/github/repository-name.ts
var repository_name = __webpack_require__(49623);
// EXTERNAL MODULE: ./src/report/issues/guardrails.ts
var guardrails = __webpack_require__(2169);
// EXTERNAL MODULE: ./src/github/status.ts
var github_status = __webpack_require__(50957);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
// EXTERNAL MODULE: ./src/util/group-by.ts
var group_by = __webpack_require__(43405);
// EXTERNAL MODULE: ./src/util/values.ts
var values = __webpack_require__(7656);
// EXTERNAL MODULE: ./src/report/causes.ts
var report_causes = __webpack_require__(40304);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./src/model/bisection.ts
var bisection = __webpack_require__(15957);
// EXTERNAL MODULE: ./src/util/sha256.ts
var sha256 = __webpack_require__(36701);
// EXTERNAL MODULE: ./src/report/merge.ts
var merge = __webpack_require__(43278);
;// CONCATENATED MODULE: ./src/report/issues/marker.ts






const STATUS_MARKER = '<!-- gh-aw-e2e status v1 -->';
/** Only a marker at the start of a body counts, because later text may come from an agent. */
const FAILURE_MARKER = /^<!-- gh-aw-e2e failure v1 ([0-9a-f]{32}) ([\w+/=]+) -->/;
const MAX_STATE_BYTES = 10_000_000;
const culprit = schemas/* object */.Ikc({ test: schemas/* string */.YjP(), label: schemas/* string */.YjP(), bisected: bisection/* bisectedSchema */.Tr });
const stored = schemas/* object */.Ikc({
    title: schemas/* string */.YjP(),
    failing: schemas/* array */.YOg(schemas/* tuple */.PVZ([schemas/* string */.YjP(), schemas/* array */.YOg(schemas/* string */.YjP())])),
    culprits: schemas/* array */.YOg(culprit).optional(),
    fullLabels: schemas/* boolean */.zMY().optional(),
});
/** The issue's command for trying a fix, for a run that named no gh-aw ref. */
const RERUN = /^gh-aw-e2e run (?:--repository \S+ )?--no-compile( --live)? /gm;
/** An issue is about one test, one shared fault, or all remaining failures with one `cause`. */
function keyOf(subject, name) {
    return (0,sha256/* sha256 */.s)(`${subject} ${name}`).slice(0, 32);
}
/** Compressed, so that the names of thousands of tests fit into one issue. */
function markerOf({ key, title, failing, culprits }) {
    const packed = (0,external_node_zlib_.deflateRawSync)(JSON.stringify({ title, failing: [...failing], culprits, fullLabels: true }));
    return `<!-- gh-aw-e2e failure v1 ${key} ${packed.toString('base64')} -->`;
}
function stateIn(body) {
    const [, key, packed = ''] = FAILURE_MARKER.exec(body) ?? [];
    if (key === undefined)
        return undefined;
    try {
        const text = (0,external_node_zlib_.inflateRawSync)(Buffer.from(packed, 'base64'), {
            maxOutputLength: MAX_STATE_BYTES,
        });
        const { title, failing, culprits, fullLabels } = stored.parse(JSON.parse(text.toString()));
        return { key, title, failing: new Map(failing), culprits, hasShortLabels: !fullLabels };
    }
    catch {
        // Somebody edited it. The key still says what the issue is about.
        return { key, title: '', failing: new Map() };
    }
}
function withState(body, state) {
    return body.replace(FAILURE_MARKER, markerOf(state));
}
/** Expands the labels of an older marker. Otherwise no pass would ever match them. */
function migratedStateIn(body, merged) {
    const state = stateIn(body);
    if (!state?.hasShortLabels)
        return state;
    const uncompiled = [...body.matchAll(RERUN)].map(([, live]) => `default${live ? ' (live)' : ''}`);
    const current = merged.columns.map(({ label }) => label);
    const complete = (short) => {
        const label = uncompiled.includes(short) ? short.replace('default', merge/* COMMITTED_LOCKS */.gm) : short;
        if (current.includes(label))
            return label;
        // Nothing in the issue tells whether its run limited the triggers.
        return current.find((one) => one.startsWith(`${label} with --`)) ?? label;
    };
    const failing = [...state.failing].map(([name, labels]) => [name, (0,values/* unique */.Am)(labels.map(complete))]);
    return { key: state.key, title: state.title, failing: new Map(failing) };
}

;// CONCATENATED MODULE: ./src/report/issues/assign.ts




/** This many tests with one fault share an issue. For a regression, two are enough. */
const MANY = 3;
/** With more new issues than this, the smaller ones are pooled by their `cause`. */
const MAX_NEW_ISSUES = 15;
/** When issues are pooled, this many of the largest faults still get their own. */
const LARGEST_FAULTS = 8;
/** Assigns every failure to an issue. A test stays in its issue until it has passed. */
function issueUpdatesOf(merged, issues) {
    const failures = (0,report_causes/* failuresOf */.dJ)(merged);
    // Two runs of one ref may disagree, and then the failure counts.
    const failed = among(failures);
    const passes = merged
        .cells('passed')
        .filter(({ column, test }) => !failed(test.name, column.label) && !hasExcusedChecks(test));
    const updates = issues.flatMap((issue) => {
        const state = migratedStateIn(issue.body, merged);
        if (!state)
            return [];
        const fixes = passes.filter((cell) => isIn(state.failing, cell));
        return [{ key: state.key, known: { issue, state }, failures: [], fixes }];
    });
    const withKey = (key) => updates.find((each) => each.key === key);
    const unassigned = [];
    for (const [name, test] of (0,group_by/* groupBy */.$)(failures, (failure) => failure.test.name)) {
        const update = updates.find(({ known }) => known?.state.failing.has(name));
        if (update)
            update.failures.push(...test);
        else
            unassigned.push(test);
    }
    for (const [key, tests] of allocate(unassigned, withKey)) {
        const existing = withKey(key);
        if (existing)
            existing.failures.push(...tests.flat());
        else
            updates.push({ key, failures: tests.flat(), fixes: [] });
    }
    return updates.filter((each) => each.failures.length + each.fixes.length > 0);
}
/** The tests and refs that the issue must list as failing after these results. */
function stillFailing({ known, failures, fixes }) {
    const fixed = among(fixes);
    // An issue that was closed by hand no longer waits for its earlier failures to pass.
    const before = known?.issue.isOpen ? [...known.state.failing] : [];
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
/** With lenient-model a test passes although a check failed, perhaps the one in the issue. */
function hasExcusedChecks({ checks }) {
    return checks.some(({ status }) => status === 'warning');
}
function isShared(tests) {
    const isRegression = (test) => test.some(({ blame }) => blame?.kind === 'regression');
    return tests.length >= MANY || (tests.length > 1 && tests.every(isRegression));
}
function allocate(tests, withKey) {
    const ownKey = ([{ test }]) => keyOf('test', test.name);
    // One commit is one fault, however its failures look.
    const faultKey = ([{ test, signature }]) => keyOf('fault', test.bisected?.commit ?? signature);
    const faults = (0,group_by/* groupBy */.$)(tests, faultKey);
    const wanted = (0,group_by/* groupBy */.$)(tests, (test) => {
        const fault = faultKey(test);
        if (isShared(faults.get(fault) ?? []))
            return fault;
        return !withKey(ownKey(test)) && withKey(fault) ? fault : ownKey(test);
    });
    const fresh = [...wanted].filter(([key]) => !withKey(key)?.known?.issue.isOpen);
    if (fresh.length <= MAX_NEW_ISSUES)
        return wanted;
    const rest = fresh
        .sort(([, one], [, other]) => other.length - one.length)
        .filter(([, members], index) => index >= LARGEST_FAULTS || !isShared(members));
    for (const [key] of rest)
        wanted.delete(key);
    const pooled = (0,group_by/* groupBy */.$)(rest.flatMap(([, members]) => members), ([{ test }]) => keyOf('cause', test.cause ?? 'infrastructure'));
    return new Map([...wanted, ...pooled]);
}
/** Gives each test that is still failing the culprit that its open issue names. */
function withKnownCulprits(merged, issues) {
    const states = issues.flatMap(({ isOpen, body }) => (isOpen ? (stateIn(body) ?? []) : []));
    return merged.mapTests((cell) => {
        const { column, test } = cell;
        if (test.status !== 'failed' || test.bisected?.commit)
            return test;
        const known = states
            .find(({ failing }) => isIn(failing, cell))
            ?.culprits?.find((one) => one.test === test.name && one.label === column.label);
        return known ? { ...test, bisected: known.bisected } : test;
    });
}
/** Those of the new failures, and the earlier ones of tests that were not judged this time. */
function culpritsAfter({ known, failures, fixes }) {
    const isJudged = among([...failures, ...fixes]);
    const before = known?.issue.isOpen ? (known.state.culprits ?? []) : [];
    const culprits = [
        ...before.filter(({ test, label }) => !isJudged(test, label)),
        ...failures.flatMap(({ column: { label }, test: { name, bisected } }) => bisected?.commit ? { test: name, label, bisected } : []),
    ];
    return culprits.length > 0 ? culprits : undefined;
}

// EXTERNAL MODULE: ./src/util/text.ts
var util_text = __webpack_require__(49997);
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
// EXTERNAL MODULE: ./src/report/verdict.ts
var verdict = __webpack_require__(90687);
;// CONCATENATED MODULE: ./src/report/issues/text.ts















/** GitHub's limit is 65,536 characters. Counting bytes stays on the safe side of it. */
const BODY_BYTES = 65_000;
const COMMENT_BYTES = 10_000;
const TITLE_LIMIT = 256;
const REASON_LIMIT = 100;
const TESTS_NAMED = 5;
function titleOf(failures) {
    const [group, ...otherGroups] = (0,report_causes/* groupsOf */.c1)(failures);
    const names = new Set(failures.map(({ test }) => test.name));
    const labels = new Set(failures.map(({ column }) => column.label));
    labels.delete('default');
    const blames = (0,report_causes/* blamesOf */.gR)(failures).map(({ kind }) => kind);
    const test = group?.failures[0].test;
    const fault = test && (otherGroups.length === 0 ? (0,report_causes/* shortReasonOf */.ys)(test) : test.cause);
    const title = (0,report_text/* joinGiven */._Z)(' ', [
        blames.includes('regression') && 'Likely gh-aw regression:',
        names.size === 1 ? `${[...names].join('')} fails` : `${names.size} tests fail`,
        labels.size > 0 && `on ${[...labels].join(', ')}`,
        names.size > 1 && fault && `(${(0,util_text/* clip */.$Q)(fault, REASON_LIMIT)})`,
    ]);
    // A title cannot be escaped, so it keeps only characters that mean nothing to GitHub.
    const plain = title.replace(/[^\p{L}\p{N}._/,:()'…-]+|(?<=\bGH)-(?=\d)|:(?! )/giu, ' ');
    return (0,util_text/* clip */.$Q)(`[e2e] ${(0,util_text/* oneLine */.TN)(plain)}`, TITLE_LIMIT);
}
function bodyOf(state, failures, origin) {
    const groups = (0,report_causes/* groupsOf */.c1)(failures);
    const current = among(failures);
    const waiting = [...state.failing].flatMap(([name, labels]) => {
        const untested = labels.filter((label) => !current(name, label));
        return untested.length > 0 ? (0,markdown/* row */.nM)([(0,markdown/* inline */.mG)(name), (0,markdown/* inline */.mG)(untested.join(', '))]) : [];
    });
    const refs = (0,report_causes/* refsOf */.gA)(failures);
    const head = [
        markerOf(state),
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
/** A run of a few tests can pass while others still fail, so the status is red while any is `open`. */
function statusBodyOf(merged, open, origin) {
    const groups = (0,report_causes/* groupsOf */.c1)((0,report_causes/* failuresOf */.dJ)(merged));
    const code = merged.exitCode;
    const headline = (0,markdown/* inline */.mG)(merged.headline);
    const head = [
        STATUS_MARKER,
        code === verdict/* EXIT */.dc.success && open.length > 0
            ? `## ${table/* ICONS */.Ze[verdict/* EXIT */.dc.failed]} ${(0,util_text/* plural */.LS)(open.length, 'open failure issue')}. This run: ${headline}`
            : `## ${table/* ICONS */.Ze[code]} ${headline}`,
        `${signature(origin)}. It rewrites this description each time.`,
    ];
    // The details are in the failure issues.
    const causes = groups.map((group) => (0,failure/* renderGroup */.sx)(group, merged.hasRefs).brief);
    const sections = [
        (0,table/* entriesSection */.UU)(merged),
        {
            title: 'Open failure issues',
            items: open.map(({ title, url }) => `- ${(0,markdown/* link */.nf)((0,markdown/* inline */.mG)(title), url)}`),
        },
        (0,table/* tableSection */.Yc)(merged),
        { title: 'Failed', items: causes, minor: true },
    ];
    return (0,report_sections/* renderPage */.C)({ head: head.join('\n\n'), sections, foot: (0,summary/* renderPrompt */.nQ)(groups) }, BODY_BYTES);
}
function signature({ time, runUrl }) {
    return `Reported by ${(0,markdown/* link */.nf)('gh-aw-e2e', runUrl)} at ${(0,report_text/* moment */.n$)(time)}`;
}
/** For each ref, the command that runs the first few of these tests as they ran. */
function rerunCommandsOf(failures) {
    return [...(0,group_by/* groupBy */.$)(failures, ({ column }) => column.title).values()].map((own) => {
        const { live, records } = own[0].column;
        const { repository, ghAwRef, compiler, triggersLimitedBy: limit } = records[0] ?? {};
        const tests = own.slice(0, TESTS_NAMED).map(({ test }) => test);
        const words = [
            ...['gh-aw-e2e', 'run'],
            ...(repository ? ['--repository', repository] : []),
            ...(ghAwRef ? ['--gh-aw-ref', ghAwRef] : []),
            ...(compiler?.kind === 'committed-locks' ? ['--no-compile'] : []),
            ...(live ? ['--live'] : []),
            ...(limit === 'workflow-dispatch-only' ? [`--${limit}`] : []),
            ...(tests.some(guardrails/* parentOf */.gN) ? ['--guardrails'] : []),
            ...(0,values/* unique */.Am)(tests.map((test) => (0,guardrails/* parentOf */.gN)(test) ?? test.name)),
        ];
        return (0,util_text/* commandLine */.ay)(words);
    });
}

;// CONCATENATED MODULE: ./src/report/issues/sync.ts





/** Errors that every later request would get too: a bad token, no permission, issues off. */
const PERMANENT_STATUSES = [401, 403, 404, 410];
/**
 * Updates the issues from the results. A test that was skipped, aborted or not selected leaves its
 * issue unchanged. An error on one issue does not stop the others.
 */
async function fileIssues(tracker, results, { withStatus, ...origin }) {
    const problems = [];
    let isRefused = false;
    const attempt = async (work) => {
        try {
            return isRefused ? undefined : await work();
        }
        catch (error) {
            isRefused =
                error instanceof errors/* AbortedError */.oM || PERMANENT_STATUSES.includes((0,github_status/* statusOf */.c2)(error) ?? 0);
            problems.push((0,errors/* messageOf */.bD)(error));
            return undefined;
        }
    };
    const issues = await attempt(() => tracker.list());
    if (!issues)
        return { merged: results, changes: [], problems };
    const merged = withKnownCulprits(results, issues);
    const changes = [];
    const histories = new Map();
    for (const each of issueUpdatesOf(merged, issues)) {
        const { known, fixes } = each;
        const failures = each.failures.map((failure) => {
            const history = isIn(known?.state.failing, failure) ? 'known' : 'new';
            return { ...failure, original: failure.test, test: marked(failure.test, { history }) };
        });
        const change = await attempt(() => applyUpdate(tracker, { ...each, failures }, origin));
        if (change)
            changes.push(change);
        const issue = (change ?? known)?.issue.url;
        for (const { original, test } of failures) {
            histories.set(original, { history: test.history, issue });
        }
        for (const { test } of fixes)
            histories.set(test, { history: 'fixed', issue });
    }
    const judged = merged.mapTests(({ test }) => marked(test, histories.get(test)));
    const open = openAfter(changes, issues);
    const status = withStatus
        ? await attempt(() => keepStatus(tracker, issues, statusBodyOf(judged, open, origin)))
        : undefined;
    return { merged: judged, changes, status, problems };
}
function openAfter(changes, before) {
    const all = [...before.filter(({ body }) => stateIn(body)), ...changes.map(({ issue }) => issue)];
    const latest = new Map(all.map((issue) => [issue.number, issue]));
    return [...latest.values()].filter(({ isOpen }) => isOpen);
}
/** The issues know more than `fails.txt`, and less than a history that has the test. */
function marked(test, remark = {}) {
    return { ...test, history: test.trend ? test.history : remark.history, issue: remark.issue };
}
async function applyUpdate(tracker, each, origin) {
    const { key, known, failures, fixes } = each;
    const failing = stillFailing(each);
    if (known && failures.length === 0) {
        const { issue } = known;
        const closes = issue.isOpen && failing.size === 0;
        const body = withState(issue.body, { ...known.state, failing });
        await tracker.update(issue, { body }, closes ? 'closed' : undefined);
        if (issue.isOpen)
            await tracker.comment(issue, commentOn(fixes, progressOf(failing), origin));
        return {
            action: closes ? 'closed' : 'updated',
            issue: { ...issue, isOpen: issue.isOpen && !closes },
        };
    }
    const title = titleOf(failures);
    const body = bodyOf({ key, title, failing, culprits: culpritsAfter(each) }, failures, origin);
    if (!known)
        return { action: 'opened', issue: await tracker.open({ title, body }) };
    const { issue, state } = known;
    const text = issue.title === state.title ? { title, body } : { body };
    await tracker.update(issue, text, issue.isOpen ? undefined : 'open');
    if (!issue.isOpen)
        await tracker.comment(issue, commentOn(failures, 'Failing again.', origin));
    return {
        action: issue.isOpen ? 'updated' : 'reopened',
        issue: { ...issue, ...text, isOpen: true },
    };
}
/** A status issue that was closed by hand is still updated, but not reopened. */
async function keepStatus(tracker, issues, body) {
    const existing = issues.find((issue) => issue.body.startsWith(STATUS_MARKER));
    if (!existing)
        return tracker.open({ title: '[e2e] Status', body });
    await tracker.update(existing, { body });
    return existing;
}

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
     * Lists the issues whose markers can be trusted, open ones first. Anyone can paste a marker, but
     * only we and triagers can add the label, which also filters out a sandbox's thousands of closed
     * issues. An open issue that has lost the label is recognised by its author.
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
    /** Undefined if GitHub does not say. */
    async describe() {
        return (await this.github.rest.repos.get((0,repository_name.at)(this.repository)).catch(() => undefined))?.data;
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
;// CONCATENATED MODULE: ./src/commands/report/issues.ts








/** Files issues in the current repository. Errors become warnings, and are in `problems`. */
async function reportIssues(merged, options, host, { withStatus = true, observe } = {}) {
    const { clock, signal, progress, job } = host;
    const decline = (declined) => {
        progress.phase(`Issues are left alone, because ${declined}.`);
        return { merged, changes: [], problems: [], declined };
    };
    const records = merged.records;
    const [current] = await (0,current_repository/* currentRepositories */.qD)(options.workingDirectory, host);
    const repository = current ?? records[0]?.defaultBranch?.repository;
    const reason = records.map((record) => whyNotToFile(record, repository)).find(Boolean);
    if (reason !== undefined)
        return decline(reason);
    if (repository === undefined || (!job && records.length === 0)) {
        return decline('no results say what was tested');
    }
    const token = options.githubToken ?? options.token;
    if (token === undefined) {
        const problem = 'No issues were filed, because there is no token. Set GITHUB_TOKEN, or log in with "gh auth login".';
        progress.warn(problem);
        return { merged, changes: [], problems: [problem] };
    }
    const guard = new github_guard/* WriteGuard */.jF();
    guard.allowReportIssues(repository);
    const access = { ...host.github, clock, signal, guard, warn: progress.warn, observe };
    const tracker = new Tracker((0,create_client/* createGitHub */.C)({ ...access, token }), repository);
    if (job) {
        const name = records[0]?.defaultBranch?.name ?? (await tracker.describe())?.default_branch;
        if (!name || job.branch !== name)
            return decline('this job is not for the default branch');
    }
    const time = new Date(clock.now()).toISOString();
    const isPrivate = (0,guardrails/* hasGuardrails */.Dr)(merged) && (await tracker.describe())?.private === true;
    const folded = (0,guardrails/* foldGuardrails */.Cg)(merged, isPrivate);
    const filed = await fileIssues(tracker, folded, { time, runUrl: job?.runUrl, withStatus });
    for (const { action, issue } of filed.changes) {
        progress.phase(`Issue ${action}: ${issue.url} ${issue.title}`);
    }
    if (filed.status)
        progress.phase(`Status: ${filed.status.url}`);
    if (filed.problems.length > 0) {
        progress.warn(`Could not report every failure as an issue in ${repository}: ${filed.problems.join('\n')}\n` +
            'Check that the repository has issues on and that the token has "issues: write", or turn report-issues off.');
    }
    if (options.assignCopilot) {
        // That needs a user's token. If it fails, the issues stay unassigned.
        const asUser = new Tracker((0,create_client/* createGitHub */.C)({ ...access, token: options.token ?? token }), repository);
        try {
            for (const { action, issue } of filed.changes) {
                if (action === 'opened')
                    await asUser.assignCopilot(issue);
            }
        }
        catch (error) {
            progress.warn(`The new issues stay unassigned, because Copilot could not be assigned: ${(0,errors/* messageOf */.bD)(error)}\n` +
                `That needs a user's "token", and Copilot's coding agent turned on in ${repository}.`);
        }
    }
    return { ...filed, merged: (0,guardrails/* unfoldGuardrails */.nW)(filed.merged, merged) };
}
/** Why these results must not change the issues, which describe the default branch on GitHub. */
function whyNotToFile(record, repository = '') {
    const { offline, dryRun, defaultBranch, offDefaultBranch } = record;
    if (offline || dryRun)
        return `this was a ${dryRun ? 'dry run' : 'rehearsal'}`;
    if (!defaultBranch)
        return offDefaultBranch ?? 'the results do not say which commit was tested';
    const tested = defaultBranch.repository;
    return (0,repository_name/* sameName */.q)(tested, repository) ? undefined : `the results are those of ${tested}`;
}


/***/ }),

/***/ 75174:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ Checkout)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _suite_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82547);
/* harmony import */ var _suite_git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76808);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(70017);
/* harmony import */ var _util_exec_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37895);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7656);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(55085);








/** An entry of `git ls-files --stage -v` for a regular file whose edits `git status` does not show. */
const OVERLOOKED = /^[Sa-z] 100\d+ (\w+) 0\t(.+)$/s;
/** Asks git about the user's folder, which need not be a repository. It changes nothing there. */
class Checkout {
    #root;
    #host;
    #emptyRepository;
    constructor(directory, host) {
        this.#root = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(directory);
        this.#host = host;
    }
    async tracked() {
        return isInRepository(this.#root) ? (0,_util_values_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(await this.#list(['ls-files', '--cached'])) : [];
    }
    /** All that the folder's own `.gitignore` files let through. Nothing, if it is a repository. */
    async looseFiles() {
        if (hasRepository(this.#root))
            return [];
        return this.#list([...this.#asRepository(), 'ls-files', '--others', '--exclude-standard']);
    }
    /** What is checked out, and whether a tracked file other than `except` differs from it. */
    async status(except) {
        const args = ['--no-optional-locks', 'status', '--porcelain=v2', '--branch', '-uno'];
        const lines = (await this.#git([...args, '--', ':/', `:!${except}`])).trim().split('\n');
        const [commit = '', branch] = ['oid', 'head'].map((name) => lines.find((line) => line.startsWith(`# branch.${name} `))?.split(' ')[2]);
        return {
            commit,
            branch: branch === '(detached)' ? undefined : branch,
            isEdited: lines.some((line) => !line.startsWith('# ')),
        };
    }
    /** Those with edits that git was told to overlook, by `--skip-worktree` or `--assume-unchanged`. */
    async withHiddenEdits(files) {
        if (files.length === 0 || !isInRepository(this.#root))
            return [];
        const wanted = new Set(files);
        const edited = [];
        for (const entry of await this.#list(['ls-files', '--stage', '-v'])) {
            const [, blob, file = ''] = OVERLOOKED.exec(entry) ?? [];
            if (!wanted.has(file) || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.#root, file)))
                continue;
            if ((await this.#git(['hash-object', '--', file])).trim() !== blob)
                edited.push(file);
        }
        return edited;
    }
    /** Those that are on disk and not in git, ignored or not. */
    async untrackedAmong(files) {
        if (files.length === 0)
            return [];
        // Thousands of files would not fit on a command line.
        const tops = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(files.map((file) => file.replace(/\/.*/, '')));
        const args = ['--literal-pathspecs', 'ls-files', '--others', '-z', '--', ...tops];
        const others = new Set((await this.#git(args)).split('\0'));
        return files.filter((file) => others.has(file));
    }
    /** The first commits of its history, or the oldest that a shallow clone has. */
    async roots() {
        if (!isInRepository(this.#root))
            return [];
        const args = ['rev-list', '--max-parents=0', '--ignore-missing', 'HEAD', '--'];
        return (await this.#git(args)).split('\n').filter(Boolean);
    }
    /** Those that git does not store as they are on disk, as with git-crypt and LFS. */
    async filtered(files) {
        if (files.length === 0)
            return new Set();
        const args = ['check-attr', 'filter', '--stdin'];
        const input = files.map((file) => `${file}\0`).join('');
        const asFolder = () => this.#list([...this.#asRepository(), ...args], input);
        // Git refuses a repository that another user owns.
        const listing = isInRepository(this.#root)
            ? this.#list(args, input).catch(asFolder)
            : asFolder();
        // Three fields for each file: its path, the attribute and the value.
        const fields = await listing;
        return new Set(files.filter((_, at) => !/^un(specified|set)$/.test(fields[at * 3 + 2] ?? '')));
    }
    /** Those that have a git filter, or are links to one that has. */
    async filteredOrLinked(files) {
        const root = this.#root;
        const targetOf = (file) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, file)))
            .split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep)
            .join('/');
        const readable = files.filter((file) => (0,_suite_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readTolerantly */ .Jp)(root, file) !== undefined);
        const filtered = await this.filtered((0,_util_values_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)([...readable, ...readable.map(targetOf)]));
        return readable.filter((file) => filtered.has(file) || filtered.has(targetOf(file)));
    }
    /** Git reads a folder's dotfiles only on behalf of a repository. Returns the options for an empty one. */
    #asRepository() {
        if (!this.#emptyRepository) {
            this.#emptyRepository = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.#host.tempDirectory, 'empty-'));
            for (const folder of ['objects', 'refs'])
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.#emptyRepository, folder));
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.#emptyRepository, 'HEAD'), 'ref: refs/heads/main\n');
        }
        // As `git init` would set them on macOS and Windows. Without them, `.gitignore` hides fewer files.
        const ignoresCase = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.#emptyRepository, 'head'));
        const settings = ['-c', `core.ignoreCase=${ignoresCase}`, '-c', 'core.precomposeUnicode=true'];
        return [...settings, `--git-dir=${this.#emptyRepository}`, '--work-tree=.'];
    }
    async #list(args, input) {
        return (await this.#git([...args, '-z'], input)).split('\0').slice(0, -1);
    }
    async #git(args, input) {
        const { clock, env } = this.#host;
        const request = { clock, cwd: this.#root, env: (0,_environment_js__WEBPACK_IMPORTED_MODULE_5__/* .plainEnvironment */ .Ud)(env), input };
        const { exitCode, stdout, stderr } = await (0,_util_exec_js__WEBPACK_IMPORTED_MODULE_4__/* .exec */ .m0)('git', [..._suite_git_js__WEBPACK_IMPORTED_MODULE_3__/* .NO_BARE_REPOSITORY */ .W, ...args], request);
        if (exitCode === 0)
            return stdout;
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .eb(`Git cannot read ${this.#root}: ${stderr.trim()}`);
    }
}
function hasRepository(directory) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, '.git'), { throwIfNoEntry: false }) !== undefined;
}
function isInRepository(directory) {
    const parent = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(directory);
    return hasRepository(directory) || (parent !== directory && isInRepository(parent));
}


/***/ }),

/***/ 76808:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ NO_BARE_REPOSITORY),
/* harmony export */   u: () => (/* binding */ gitIn)
/* harmony export */ });
/* harmony import */ var _util_encoding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42195);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70017);
/* harmony import */ var _util_exec_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37895);



/** A branch can add the files of a bare repository to a subfolder, with a config that runs commands. */
const NO_BARE_REPOSITORY = ['-c', 'safe.bareRepository=explicit'];
/** Runs git in the user's checkout. `problem` starts the message of any error. */
function gitIn(cwd, machine, problem) {
    const env = { ...machine.env, GIT_OPTIONAL_LOCKS: '0', GIT_TERMINAL_PROMPT: '0' };
    const run = async (args) => {
        const { exitCode, bytes, stderr } = await (0,_util_exec_js__WEBPACK_IMPORTED_MODULE_1__/* .exec */ .m0)('git', [...NO_BARE_REPOSITORY, ...args], {
            clock: machine.clock,
            env,
            cwd,
        });
        // Git exits with 1 for "no", and with a higher code for an error.
        if (exitCode === 0 || exitCode === 1)
            return exitCode === 0 ? bytes : undefined;
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${problem} in ${cwd}: ${stderr.trim()}`);
    };
    return Object.assign(async (...args) => (await run(args))?.toString(), {
        readFile: async (blob) => (0,_util_encoding_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeText */ .g)((await run(['cat-file', 'blob', blob])) ?? new Uint8Array()),
    });
}


/***/ })

};
