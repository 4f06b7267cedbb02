export const id = 8143;
export const ids = [8143];
export const modules = {

/***/ 38143:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  bisectCommand: () => (/* binding */ bisectCommand)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/model/bisection.ts
var bisection = __webpack_require__(15957);
// EXTERNAL MODULE: ./src/model/settings.ts
var settings = __webpack_require__(34692);
// EXTERNAL MODULE: ./src/report/bisection.ts
var report_bisection = __webpack_require__(70202);
// EXTERNAL MODULE: ./src/report/read.ts
var read = __webpack_require__(95756);
// EXTERNAL MODULE: ./src/suite/files.ts
var suite_files = __webpack_require__(82547);
// EXTERNAL MODULE: ./src/suite/read-suite.ts + 1 modules
var read_suite = __webpack_require__(14112);
// EXTERNAL MODULE: ./src/suite/tests.ts
var tests = __webpack_require__(60109);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
// EXTERNAL MODULE: ./src/util/map-texts.ts
var map_texts = __webpack_require__(32151);
// EXTERNAL MODULE: ./src/util/printable.ts
var printable = __webpack_require__(41095);
// EXTERNAL MODULE: ./src/util/redact.ts
var redact = __webpack_require__(50767);
// EXTERNAL MODULE: ./src/util/replace-file.ts
var replace_file = __webpack_require__(73175);
// EXTERNAL MODULE: ./src/util/sha256.ts
var sha256 = __webpack_require__(36701);
// EXTERNAL MODULE: ./src/util/text.ts
var util_text = __webpack_require__(49997);
// EXTERNAL MODULE: ./src/util/values.ts
var values = __webpack_require__(7656);
// EXTERNAL MODULE: ./src/commands/report/index.ts
var report = __webpack_require__(83297);
// EXTERNAL MODULE: ./src/commands/temp-directory.ts
var temp_directory = __webpack_require__(91652);
// EXTERNAL MODULE: ./src/util/group-by.ts
var group_by = __webpack_require__(43405);
// EXTERNAL MODULE: ./src/github/create-client.ts + 7 modules
var create_client = __webpack_require__(80527);
// EXTERNAL MODULE: ./src/sandbox/compiler/ref.ts
var ref = __webpack_require__(33764);
// EXTERNAL MODULE: ./src/sandbox/compiler/release.ts
var release = __webpack_require__(72260);
// EXTERNAL MODULE: ./src/sandbox/runtime/download.ts
var download = __webpack_require__(41998);
;// CONCATENATED MODULE: ./src/commands/bisect/commits.ts






const COMMIT = /^commit (\w+)\n(\w*).*\0(.*)$/gm;
const RELEASE_TAG = /^(\w+) (\w*) (v\d+\.\d+\.\d+(?:-[\w.-]+)?)$/gm;
const TAG_FORMAT = '--format=%(objectname) %(*objectname) %(refname:strip=2)';
async function lineBetween(git, { good, bad }) {
    const forwards = await commitsBetween(git, good, bad);
    const commits = forwards ?? (await commitsBetween(git, bad, good))?.reverse();
    if (commits)
        return { commits, isReversed: !forwards };
    throw new errors/* UsageError */.eb(good === bad
        ? `Both ends are ${(0,util_text/* shortSha */.Fu)(bad)}. Name an earlier commit as good.`
        : `${(0,util_text/* shortSha */.Fu)(good)} and ${(0,util_text/* shortSha */.Fu)(bad)} share no history. In a shallow clone, run "git fetch --unshallow".`);
}
/**
 * The first-parent commits up to `newer`. If `older` is on another line, they start where that line
 * left, so that each commit follows its parent.
 */
async function commitsBetween(git, older, newer) {
    const walk = ['rev-list', '--first-parent', '--reverse', '--format=%P%x00%s'];
    const rows = [...(await git([...walk, `${older}..${newer}`, '--'])).matchAll(COMMIT)];
    const base = rows[0]?.[2];
    if (!base)
        return undefined;
    const tags = await git(['for-each-ref', '--sort=-version:refname', TAG_FORMAT, 'refs/tags']);
    // An annotated tag has its commit in the second field. Of two tags, the earlier release wins.
    const releases = new Map([...tags.matchAll(RELEASE_TAG)].map(([, own, peeled = '', tag]) => [peeled || own, tag]));
    return [
        { sha: base, subject: '' },
        ...rows.map(([, sha = '', , subject = '']) => ({ sha, subject })),
    ].map((commit) => ({ ...commit, release: releases.get(commit.sha) }));
}
/** From the subjects that GitHub gives to a squashed pull request and to a merged one. */
function pullRequestOf({ subject }) {
    const [, merged, squashed] = /^Merge pull request #(\d{1,9}) |\(#(\d{1,9})\)$/.exec(subject) ?? [];
    return Number(merged ?? squashed) || undefined;
}
/** Goes by the subject that git or GitHub gives to a revert. GitHub's lacks the pull request. */
function revertOf(commits, at) {
    const subject = commits[at]?.subject ?? '';
    const starts = [subject, subject.replace(/ \(#\d+\)$/, '')].map((title) => `Revert "${title}"`);
    const found = commits.findLastIndex((one) => starts.some((start) => one.subject.startsWith(start)));
    return found > at ? found : undefined;
}
function nameOf({ sha, release }) {
    return release ?? (0,util_text/* shortSha */.Fu)(sha);
}
/** Such as "the 3 commits after v1.0.0, up to 1234567". */
function describeLine({ commits, isReversed }) {
    const names = (isReversed ? commits.toReversed() : commits).map(nameOf);
    return `the ${(0,util_text/* plural */.LS)(names.length - 1, 'commit')} after ${names[0] ?? ''}, up to ${names.at(-1) ?? ''}`;
}
/** The releases and commits of github/gh-aw. */
async function versionsOfGhAw(ends, { githubToken, token }, host) {
    const { clock, signal } = host;
    const github = (0,create_client/* createGitHub */.C)({ ...host.github, token: githubToken ?? token, clock, signal });
    const [good, bad] = [await (0,ref/* resolveRef */.qE)(ends.good, github), await (0,ref/* resolveRef */.qE)(ends.bad, github)];
    const url = `${host.github.serverUrl}/${release/* GH_AW */.nS.owner}/${release/* GH_AW */.nS.repo}`;
    const { git } = await (0,download/* emptyClone */.b)(`${url}.git`, host);
    // The API cannot follow first parents. Without their trees, the commits are small.
    await git(['fetch', '--quiet', '--tags', '--filter=tree:0', 'origin', good.sha, bad.sha]).catch((error) => {
        throw new errors/* AbortedError */.oM(`Could not fetch the commits of ${url}: ${(0,errors/* messageOf */.bD)(error)}`);
    });
    // The bad end is tested as it was named, since a build and a release may differ.
    const tagOf = ({ sha, release }) => sha === bad.sha ? bad.release?.tag_name : release;
    return {
        ...(await lineBetween(git, { good: good.sha, bad: bad.sha })),
        url,
        isDownload: (commit) => tagOf(commit) !== undefined,
        // gh-aw blocks some releases but never a build, and not every tag has a download.
        settingsFor: (commit) => Promise.resolve([tagOf(commit) ?? [], commit.sha].flat().map((ghAwRef) => ({ ghAwRef }))),
        commandFor: ({ sha }, run) => `${run} --gh-aw-ref ${sha}`,
    };
}

;// CONCATENATED MODULE: ./src/commands/bisect/search.ts

/**
 * How often each neighbour must agree, the first run included. A test that fails at random with
 * probability p gets a culprit with probability at most p^8 (1-p)^5: once in 49,000 for a third,
 * and never more than once in 5,700.
 */
const CONFIRMATIONS = { bad: 8, good: 5 };
/** A neighbour may give no verdict this often, as in an outage, and still be confirmed. */
const MOST_UNKNOWN = 2;
/** The bad neighbour comes first, because it is the likelier to expose a flaky test. */
const SIDES = ['bad', 'good'];
function findingOf(search, test) {
    const { last, hints, revertOf } = search;
    const seen = verdictsOf(search, test);
    const where = (verdict) => [...seen].filter(([, all]) => all.includes(verdict)).map(([at]) => at);
    const flaky = where('good').find((at) => where('bad').includes(at));
    if (flaky !== undefined)
        return { kind: 'flaky', at: flaky };
    const good = Math.max(0, ...where('good'));
    const span = { good, bad: Math.min(last, ...where('bad').filter((at) => at > good)) };
    return (checkEnd(seen, span, last, 'bad') ??
        checkHint(seen, span, hints?.get(test)) ??
        checkEnd(seen, span, 0, 'good') ??
        narrow(seen, span, search) ??
        checkRevert(seen, span, revertOf?.(span.bad)) ??
        search_confirm(seen, span));
}
function checkEnd(seen, span, at, wanted) {
    const verdict = seen.get(at)?.[0];
    if (!verdict)
        return search_open(span, () => [at]);
    if (verdict === wanted)
        return undefined;
    return { kind: { good: 'passes', bad: 'fails', unknown: 'untestable' }[verdict], at };
}
function checkHint(seen, span, hint) {
    if (!hint)
        return undefined;
    const untried = SIDES.map((side) => hint[side]).filter((at) => !seen.has(at));
    if (untried.length > 0)
        return search_open(span, () => untried);
    const holds = isSingle(hint) && SIDES.every((side) => seen.get(hint[side])?.[0] === side);
    return holds ? { kind: 'found', span: hint } : undefined;
}
function narrow(seen, span, { releases, suspects }) {
    const { good, bad } = span;
    const inside = Array.from({ length: bad - good - 1 }, (_, index) => good + 1 + index);
    const untried = inside.filter((at) => !seen.has(at));
    if (untried.length === 0)
        return undefined;
    const downloads = untried.filter((at) => releases.has(at));
    if (downloads.length > 0)
        return search_open(span, (lanes) => releasePoints(downloads, span, lanes));
    const sound = untried.filter((at) => !suspects?.has(at));
    const candidates = new Set(sound.length > 0 ? sound : untried);
    const avoided = inside.filter((at) => !candidates.has(at));
    return search_open(span, (lanes) => splitPoints([...candidates], avoided, lanes));
}
/** If the test passes at the revert, the fault came back later, and the search goes on from there. */
function checkRevert(seen, span, revert) {
    return revert === undefined || seen.has(revert) ? undefined : search_open(span, () => [revert]);
}
function search_confirm(seen, span) {
    const repeats = [];
    for (const side of SIDES) {
        const all = seen.get(span[side]) ?? [];
        const agreed = all.filter((verdict) => verdict === side).length;
        if (all.length - agreed > MOST_UNKNOWN)
            return { kind: 'flaky', at: span[side] };
        const missing = Math.max(CONFIRMATIONS[side] - agreed, 0);
        repeats.push(...Array.from({ length: missing }, () => span[side]));
    }
    return repeats.length > 0 ? search_open(span, () => repeats, true) : { kind: 'found', span };
}
function search_open(span, commits, isRepeat = false) {
    return { kind: 'open', span, wants: (lanes) => commits(lanes).map((at) => ({ at, isRepeat })) };
}
function isSingle({ good, bad }) {
    return bad - good === 1;
}
function verdictsOf({ observations }, test) {
    const own = observations.flatMap(({ at, verdicts }) => {
        const verdict = verdicts.get(test);
        return verdict ? { at, verdict } : [];
    });
    return new Map([...(0,group_by/* groupBy */.$)(own, ({ at }) => at)].map(([at, all]) => [at, all.map(({ verdict }) => verdict)]));
}
/** Releases are unevenly spaced, so it takes those that cut the commits into the most equal parts. */
function releasePoints(releases, { good, bad }, lanes) {
    const left = [...releases];
    return Array.from({ length: lanes }).flatMap((_, lane) => {
        const cut = good + ((bad - good) * (lane + 1)) / (lanes + 1);
        return left.sort((one, other) => Math.abs(one - cut) - Math.abs(other - cut)).splice(0, 1);
    });
}
/** The candidates that cut the rest into equal parts. `avoided` are commits that give no verdict. */
function splitPoints(candidates, avoided, lanes) {
    if (lanes === 1)
        return midpoint(candidates, avoided);
    const step = (candidates.length + 1) / (lanes + 1);
    const indexes = Array.from({ length: lanes }, (_, lane) => Math.ceil((lane + 1) * step) - 1);
    return candidates.filter((_, index) => lanes >= candidates.length || indexes.includes(index));
}
/**
 * Commits that do not build come in runs, so it keeps twice as far from them with each that it meets.
 * It leaves the middle only as far as adds no probe to the worst case.
 */
function midpoint(candidates, avoided) {
    const { length } = candidates;
    const largestSide = 2 ** Math.floor(Math.log2(length)) - 1;
    const farEnough = 2 ** (avoided.length - 1);
    return candidates
        .map((at, index) => ({
        at,
        side: Math.max(index, length - 1 - index),
        distance: Math.min(farEnough, ...avoided.map((other) => Math.abs(at - other))),
    }))
        .filter(({ side }) => side <= largestSide)
        .sort((one, other) => other.distance - one.distance || one.side - other.side)
        .slice(0, 1)
        .map(({ at }) => at);
}

;// CONCATENATED MODULE: ./src/commands/bisect/schedule.ts


/** What to run now, side by side. Nothing, once every test has its answer or `budget` is spent. */
function nextProbes(search, { lanes, budget }) {
    const pending = search.tests.flatMap((test) => {
        const finding = findingOf(search, test);
        return finding.kind === 'open' ? { test, ...finding } : [];
    });
    const groups = [...(0,group_by/* groupBy */.$)(pending, ({ wants }) => JSON.stringify(wants(1))).values()];
    const share = Math.ceil(lanes / groups.length);
    const probes = [];
    for (const group of groups) {
        const tests = group.map(({ test }) => test);
        const earlier = [...probes];
        for (const { at, isRepeat } of group[0].wants(share).slice(0, share)) {
            const same = earlier.findIndex((probe) => probe.at === at && probe.isRepeat === isRepeat);
            if (same === -1)
                probes.push({ at, isRepeat, tests: [...tests] });
            else
                earlier.splice(same, 1)[0]?.tests.push(...tests);
        }
    }
    return probes
        .slice(0, lanes)
        .filter((_, index) => countProbes([...search.observations, ...probes.slice(0, index + 1)]) <= budget);
}
/** Every commit that is tried counts, whether or not it gives a verdict. Its repeats do not. */
function countProbes(runs) {
    return runs.filter(({ isRepeat }) => !isRepeat).length;
}

;// CONCATENATED MODULE: ./src/commands/bisect/answer.ts







const TESTS_NAMED = 5;
/** `stopped` says why a search that is still open went no further. */
function answerOf(bisector, stopped) {
    const { offline, useSamples, filters } = bisector.request;
    const search = bisector.search();
    const all = search.tests.map((test) => ({ test, finding: findingOf(search, test) }));
    const failing = all.filter(({ test }) => bisector.outcomeAt(search.last, test)?.status === 'failed');
    // A glob selects sound tests too, and nobody asked about those.
    const asked = all.filter((one) => failing.length === 0 || failing.includes(one) || filters.includes(one.test));
    const found = asked.flatMap(({ test, finding }) => finding.kind === 'found' && isSingle(finding.span) ? { test, at: finding.span.bad } : []);
    const others = asked
        .filter(({ test }) => !found.some((one) => one.test === test))
        .map(({ test, finding }) => ({ test, why: whyUnresolved(bisector, test, finding, stopped) }));
    const effortOf = (where) => ({
        probes: countProbes(bisector.runs(where)),
        runs: bisector.runs(where).length,
    });
    return {
        version: 1,
        good: bisector.commitAt(0).sha,
        bad: bisector.commitAt(search.last).sha,
        offline,
        useSamples,
        culprits: [...(0,group_by/* groupBy */.$)(found, ({ at }) => at)]
            .sort(([one], [other]) => one - other)
            .map(([at, own]) => culpritAt(bisector, at, own.map(({ test }) => test))),
        unresolved: [...(0,group_by/* groupBy */.$)(others, ({ why }) => JSON.stringify(why)).values()].map((own) => ({
            ...own[0].why,
            tests: own.map(({ test }) => test),
        })),
        ...effortOf(offline),
        rehearsals: offline ? undefined : effortOf(true),
        steppedOver: steppedOver(bisector),
    };
}
function steppedOver(bisector) {
    const all = (0,values/* unique */.Am)([bisector.request.offline, true]).flatMap((offline) => bisector
        .search(offline)
        .observations.filter((one) => !one.isRepeat && [...one.verdicts.values()].every((to) => to === 'unknown'))
        .map(({ at, verdicts }) => ({
        commit: bisector.commitAt(at).sha,
        reason: whyUnknown(bisector, at, [...verdicts.keys()][0] ?? '', offline),
    })));
    return [...(0,group_by/* groupBy */.$)(all, ({ commit }) => commit).values()].map(([first]) => first);
}
function whyUnresolved(bisector, test, finding, stopped) {
    if (finding.kind === 'found' || finding.kind === 'open') {
        const { span } = finding;
        const { commits, isReversed, url } = bisector.versions;
        const among = describeLine({ commits: commits.slice(span.good, span.bad + 1), isReversed });
        const [good, bad] = [bisector.commitAt(span.good).sha, bisector.commitAt(span.bad).sha];
        const ends = isReversed ? [bad, good] : [good, bad];
        const range = { good, bad, url: url && `${url}/compare/${ends.join('...')}` };
        if (finding.kind === 'open') {
            const reason = `${stopped} So far, and unconfirmed, it is among ${among}.`;
            return { outcome: 'unfinished', range, reason };
        }
        const reason = `It is among ${among}. Only the last of them could be tested.`;
        return { outcome: 'range', range, reason };
    }
    const name = nameOf(bisector.commitAt(finding.at));
    const reason = {
        passes: `It passes at the bad end, ${name}.`,
        fails: `It fails at the good end too, ${name}.`,
        flaky: `Its result changes from run to run at ${name}.`,
        untestable: `It gives no verdict at ${name}: ${whyUnknown(bisector, finding.at, test)}`,
    }[finding.kind];
    return { outcome: 'not-reproducible', reason };
}
function whyUnknown(bisector, at, test, offline = bisector.request.offline) {
    const outcome = bisector.outcomeAt(at, test, offline);
    if (outcome?.status === 'passed')
        return "A built-in handler ran in place of gh-aw's own.";
    if (outcome)
        return `${outcome.cause}: ${outcome.check}`;
    return bisector.runs(offline).find((run) => run.at === at)?.unusable ?? '';
}
/** `at` is the neighbour at which the tests fail. */
function culpritAt(bisector, at, tests) {
    const { versions } = bisector;
    const { commits, isReversed, url } = versions;
    const commit = bisector.commitAt(isReversed ? at - 1 : at);
    const since = isReversed ? commits.slice(0, at).reverse() : commits.slice(at);
    const pullRequest = pullRequestOf(commit);
    const changes = tests
        .flatMap((test) => bisector.outcomeAt(at, test) ?? [])
        .map(({ status, handlers, signatures, ...change }) => change);
    const named = (0,report_bisection/* publishable */.g$)(changes).map(({ test }) => test);
    const run = ['gh-aw-e2e', 'run', ...named.slice(0, TESTS_NAMED), ...flagsOf(bisector)];
    return {
        commit: commit.sha,
        tests,
        isFix: isReversed || undefined,
        subject: commit.subject,
        pullRequest,
        url: url && url + (pullRequest ? `/pull/${pullRequest}` : `/commit/${commit.sha}`),
        release: since.find(({ release }) => release)?.release,
        changes,
        reproduce: versions.commandFor(bisector.commitAt(at), (0,util_text/* commandLine */.ay)(run)),
    };
}
function flagsOf({ request, host }) {
    const { offline, sandboxes, ghAwBin, branch } = request;
    const repository = sandboxes[0] ?? request.repository;
    return [
        // In a job, the path is of no use to a reader.
        !host.job && ['-C', request.workingDirectory],
        offline && '--offline',
        offline && request.standIn && '--stand-in',
        repository && ['--repository', repository],
        branch && ['--branch', branch],
        ghAwBin && ['--gh-aw-bin', ghAwBin],
        !request.compile && '--no-compile',
        !request.useSamples && '--live',
        request.workflowDispatchOnly && '--workflow-dispatch-only',
        request.faults.flatMap((fault) => ['--fault', fault]),
    ]
        .flat()
        .filter((word) => typeof word === 'string');
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./src/report/causes.ts
var causes = __webpack_require__(40304);
;// CONCATENATED MODULE: ./src/commands/bisect/outcome.ts


/** What a bisection keeps of a test's result. */
const outcomeSchema = schemas/* object */.Ikc({
    test: schemas/* string */.YjP(),
    status: schemas/* enum */.k5n(['passed', 'failed', 'unknown']),
    cause: schemas/* string */.YjP(),
    check: schemas/* string */.YjP(),
    expected: schemas/* string */.YjP().optional(),
    found: schemas/* string */.YjP().optional(),
    /** Which handler processed each type of output, offline. */
    handlers: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()),
    /** The cause with each failed check, and the error, without what varies from run to run. */
    signatures: schemas/* object */.Ikc({ checks: schemas/* array */.YOg(schemas/* string */.YjP()), error: schemas/* string */.YjP() }),
});
function outcomeOf(result) {
    const { name, status, cause, evidence } = result;
    const failed = result.checks.filter((check) => check.status === 'failed');
    const [first] = failed;
    const bare = { ...result, evidence: undefined, message: '', checks: [] };
    const isJudged = status === 'passed' || (status === 'failed' && cause !== 'infrastructure');
    return {
        test: name,
        status: isJudged ? status : 'unknown',
        cause: cause ?? status,
        check: first?.description ?? (0,causes/* shortReasonOf */.ys)(result),
        expected: first?.expected,
        found: first?.found,
        handlers: Object.fromEntries(result.handlers.map(({ type, handler }) => [type, handler])),
        signatures: {
            checks: first
                ? failed.map((check) => (0,causes/* signatureOf */.yK)({ ...bare, checks: [check] }))
                : [(0,causes/* signatureOf */.yK)(bare)],
            // Jobs and steps are left out, because gh-aw renames them.
            error: (0,causes/* signatureOf */.yK)({
                ...bare,
                evidence: evidence && { lines: evidence.lines, source: evidence.source },
                message: first ? '' : result.message,
            }),
        },
    };
}
/** Handlers that do not load fail a test too, so only the failure of the bad end is bad. */
function verdictOf(outcome, atBadEnd) {
    if (outcome?.status === 'passed')
        return lacksHandler(outcome, atBadEnd) ? 'unknown' : 'good';
    const hasSameError = outcome?.signatures.error === atBadEnd?.signatures.error;
    return hasSameError && failSameCheck(outcome, atBadEnd) ? 'bad' : 'unknown';
}
/** A built-in handler runs where a version has none of its own, and its pass says nothing of gh-aw. */
function lacksHandler({ handlers }, atBadEnd) {
    return Object.entries(handlers).some(([type, handler]) => handler === 'built-in' && atBadEnd?.handlers[type] === 'runtime');
}
function failSameCheck(one, other) {
    if (one?.status !== 'failed' || other?.status !== 'failed')
        return false;
    return one.signatures.checks.some((check) => other.signatures.checks.includes(check));
}

// EXTERNAL MODULE: ./src/report/plain.ts
var plain = __webpack_require__(80206);
// EXTERNAL MODULE: ./src/report/verdict.ts
var verdict = __webpack_require__(90687);
// EXTERNAL MODULE: ./src/commands/run.ts + 55 modules
var run = __webpack_require__(91825);
// EXTERNAL MODULE: ./src/commands/traffic.ts + 17 modules
var traffic = __webpack_require__(757);
;// CONCATENATED MODULE: ./src/commands/bisect/probe.ts







/** Runs tests at a commit as `run` does, but reports to nobody. */
function runProbe({ versions, commit, isQuiet }, options, outerHost) {
    const progress = inBackground(outerHost.progress, isQuiet);
    return (0,temp_directory/* withTempDirectory */.a)({ ...outerHost, progress }, async (host) => {
        const choices = await versions.settingsFor(commit, host);
        let unusable = '';
        for (const settings of choices) {
            try {
                return { results: await runToEnd({ ...options, ...settings }, host) };
            }
            catch (error) {
                const isLast = settings === choices.at(-1);
                if (!(error instanceof (isLast ? errors/* UnusableGhAw */.PT : errors/* UsageError */.eb)))
                    throw error;
                // The temporary folder is gone by the time that anyone reads this.
                unusable = (0,errors/* messageOf */.bD)(error).replaceAll(host.tempDirectory + external_node_path_.sep, '');
                progress.detail(unusable);
            }
        }
        return { unusable };
    });
}
async function runToEnd(options, host) {
    const results = await (0,run/* runWithoutReports */.l)(options, host, {
        traffic: (0,traffic/* watchTraffic */.b)(options, host),
        earlier: [],
    });
    for (const { what, reason } of results.leftovers) {
        host.progress.warn(`Left behind in the sandbox: ${what}: ${reason}`);
    }
    const aborted = results.aborted ?? (0,verdict/* testsWith */.s8)('aborted', results)[0]?.message;
    if (aborted !== undefined)
        throw new errors/* AbortedError */.oM(aborted);
    return results;
}
/** The phases of a probe are details of the bisection. */
function inBackground({ detail, warn }, isQuiet) {
    return {
        phase: detail,
        detail,
        warn: isQuiet ? detail : warn,
        selected: (names) => detail(`Testing ${names.join(', ')}`),
        stage: (name, text) => detail(`${name}: ${text}`),
        finished: (result) => detail((0,plain/* titleOf */.Gg)(result)),
    };
}

;// CONCATENATED MODULE: ./src/commands/bisect/bisector.ts








const WORDS = { good: 'good', bad: 'bad', unknown: 'stepped over' };
/** Runs the probes that the search asks for, in rehearsals first. */
class Bisector {
    request;
    versions;
    state;
    host;
    #last;
    #suspects = new Set();
    #spentUsd = 0;
    constructor(request, versions, state, host) {
        this.request = request;
        this.versions = versions;
        this.state = state;
        this.host = host;
        this.#last = versions.commits.length - 1;
    }
    /** Ends when every test has its answer, or the budget is spent. */
    async bisect() {
        const { offline, filters } = this.request;
        const before = countProbes(this.runs(offline));
        // The bad end tells which tests fail, and how.
        if (before === 0) {
            await this.#probe({ at: this.#last, tests: filters, isRepeat: false }, offline);
        }
        if (!offline) {
            await this.#narrow(true, countProbes(this.runs(true))).catch((error) => {
                this.host.signal.throwIfAborted();
                this.host.progress.phase(`The rehearsal failed, so GitHub decides: ${(0,errors/* messageOf */.bD)(error)}`);
            });
        }
        await this.#narrow(offline, before);
    }
    runs(offline) {
        return this.state.runs.filter((run) => run.offline === offline);
    }
    commitAt(at) {
        return this.versions.commits[at] ?? { sha: '', subject: '' };
    }
    /** A test's first result at a commit. */
    outcomeAt(at, test, offline = this.request.offline) {
        return this.runs(offline)
            .flatMap((run) => (run.at === at ? run.outcomes : []))
            .find((outcome) => outcome.test === test);
    }
    search(offline = this.request.offline) {
        const { versions, request } = this;
        const atBadEnd = this.runs(request.offline)[0]?.outcomes ?? [];
        const common = {
            last: this.#last,
            releases: new Set(versions.commits.flatMap((one, at) => (versions.isDownload(one) ? at : []))),
            suspects: this.#suspects,
            revertOf: (at) => revertOf(versions.commits, at),
            observations: this.runs(offline).map((run) => this.#observationOf(run)),
        };
        if (offline === request.offline) {
            const tests = atBadEnd.map(({ test }) => test);
            return { ...common, tests, hints: offline ? undefined : this.#hints() };
        }
        const isWorthRehearsing = (real) => failSameCheck(real, this.outcomeAt(this.#last, real.test, true) ?? real);
        return { ...common, tests: atBadEnd.filter(isWorthRehearsing).map(({ test }) => test) };
    }
    #hints() {
        const search = this.search(true);
        return new Map(search.tests.flatMap((test) => {
            const finding = findingOf(search, test);
            return finding.kind === 'found' ? [[test, finding.span]] : [];
        }));
    }
    #observationOf({ at, isRepeat, offline, tests, outcomes }) {
        const results = new Map(outcomes.map((outcome) => [outcome.test, outcome]));
        const verdicts = tests.map((test) => {
            const atBadEnd = this.outcomeAt(this.#last, test, offline);
            return [test, verdictOf(results.get(test), atBadEnd)];
        });
        return { at, isRepeat, verdicts: new Map(verdicts) };
    }
    async #narrow(offline, spent) {
        const { sandboxes, maxProbes } = this.request;
        const limits = { lanes: (!offline && sandboxes.length) || 1, budget: spent + maxProbes };
        for (;;) {
            const probes = nextProbes(this.search(offline), limits);
            if (probes.length === 0)
                return;
            if (await this.#findsSuspect(probes))
                continue;
            // Every probe gets to clean up before one's error ends the bisection.
            const ends = await Promise.allSettled(probes.map((one, lane) => this.#probe(one, offline, lane)));
            for (const end of ends)
                if (end.status === 'rejected')
                    throw end.reason;
        }
    }
    async #findsSuspect(probes) {
        const known = this.#suspects.size;
        for (const { at, isRepeat } of probes) {
            if (!isRepeat && (await this.versions.looksBroken?.(this.commitAt(at)))) {
                this.#suspects.add(at);
            }
        }
        return this.#suspects.size > known;
    }
    async #probe(probe, offline, lane = 0) {
        const { request, versions, host } = this;
        if (host.signal.aborted)
            throw new errors/* AbortedError */.oM((0,errors/* messageOf */.bD)(host.signal.reason));
        const commit = this.commitAt(probe.at);
        const repository = request.sandboxes[lane] ?? request.repository;
        const isFirst = this.state.runs.length === 0;
        // Later probes name each guardrail test that they need.
        const guardrails = request.guardrails && isFirst;
        const maxCostUsd = request.maxCostUsd - this.#spentUsd;
        if (maxCostUsd <= 0) {
            throw new errors/* AbortedError */.oM(`The engines have cost the $${request.maxCostUsd} of max-cost-usd.`);
        }
        const options = {
            ...request,
            offline,
            repository,
            guardrails,
            maxCostUsd,
            filters: probe.tests,
        };
        const { results, unusable } = await runProbe({ versions, commit, isQuiet: offline && !isFirst }, options, host);
        if (!offline)
            this.#spentUsd += results?.spend?.costUsd ?? 0;
        if (unusable !== undefined && [0, this.#last].includes(probe.at) && !probe.isRepeat) {
            const end = probe.at === 0 ? 'good' : 'bad';
            throw new errors/* UsageError */.eb(`The ${end} end, ${nameOf(commit)}, cannot be tested. ${unusable}`);
        }
        const outcomes = results?.tests.map(outcomeOf) ?? [];
        const tests = isFirst ? outcomes.map(({ test }) => test) : probe.tests;
        const run = { ...probe, outcomes, unusable, tests, offline };
        this.state.add(run);
        const counts = [...(0,group_by/* groupBy */.$)([...this.#observationOf(run).verdicts.values()], (one) => one)].map(([verdict, { length }]) => WORDS[verdict] + (tests.length > 1 ? ` for ${(0,util_text/* plural */.LS)(length, 'test')}` : ''));
        const place = offline === request.offline ? '' : ' in a rehearsal';
        host.progress.phase(`${nameOf(commit)}${place}: ${counts.join(', ')}${probe.isRepeat ? ' again' : ''}`);
    }
}

// EXTERNAL MODULE: external "node:vm"
var external_node_vm_ = __webpack_require__(30714);
// EXTERNAL MODULE: ./src/sandbox/git/environment.ts
var environment = __webpack_require__(55085);
// EXTERNAL MODULE: ./src/util/exec.ts
var exec = __webpack_require__(37895);
// EXTERNAL MODULE: ./src/commands/current-repository.ts
var current_repository = __webpack_require__(43220);
;// CONCATENATED MODULE: ./src/commands/bisect/checkout.ts









const FILE = /^100\d+ blob (\w+)\t(.+)$/s;
/** gh-aw's own tests, and paths that would leave the folder. */
const UNWANTED = /\.test\.\w+$|(^|[/\\])\.\.[/\\]/;
/** The history of the handlers in `runtime`. Its checkout is only read, and only its objects. */
async function versionsOfCheckout(runtime, ends, host) {
    const git = gitIn(runtime, host);
    const ask = async (args) => (await git(args)).toString();
    const place = await ask(['rev-parse', '--show-toplevel', '--show-prefix']);
    const [root = '', folder = ''] = place.split('\n');
    const resolve = (ref) => ask(['rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`]).then((sha) => sha.trim(), () => {
        throw new errors/* UsageError */.eb(`${root} has no commit "${ref}". Check the name, or fetch it (in a shallow clone, with "git fetch --unshallow --tags").`);
    });
    const [good, bad] = [await resolve(ends.good), await resolve(ends.bad)];
    const [repository] = await (0,current_repository/* currentRepositories */.qD)(runtime, { ...host, job: undefined });
    // The handlers read their templates from the folder beside theirs.
    const trees = new Trees(git, folder ? [folder, external_node_path_.posix.join(folder, '../md/')] : []);
    const line = await lineBetween(ask, { good, bad });
    const [atGood, atBad] = [await trees.validScripts(good), await trees.validScripts(bad)];
    const expected = [...atGood].filter((path) => atBad.has(path));
    return {
        ...line,
        url: repository && `${host.github.serverUrl}/${repository}`,
        isDownload: () => false,
        async looksBroken({ sha }) {
            const valid = await trees.validScripts(sha);
            return expected.some((path) => !valid.has(path));
        },
        async settingsFor({ sha }, { tempDirectory }) {
            const target = (0,external_node_path_.join)(tempDirectory, sha);
            await trees.extract(sha, target);
            return [{ runtime: (0,external_node_path_.join)(target, folder) }];
        },
        commandFor({ sha }, run) {
            const archive = (0,util_text/* commandLine */.ay)(['git', '-C', root, 'archive', sha, external_node_path_.posix.dirname(folder)]);
            return `d=$(mktemp -d) && ${archive} | tar -xC "$d" && ${run} --runtime "$d"${(0,util_text/* commandLine */.ay)([`/${folder}`])}`;
        },
    };
}
function gitIn(cwd, { clock, env }) {
    // A partial clone would otherwise download what it lacks, and so be changed.
    const readOnly = { ...(0,environment/* plainEnvironment */.Ud)(env), GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: '' };
    return async (args, input) => {
        const request = { clock, cwd, env: readOnly, input };
        const { exitCode, bytes, stderr } = await (0,exec/* exec */.m0)('git', ['--literal-pathspecs', ...args], request);
        if (exitCode === 0)
            return bytes;
        throw new errors/* UsageError */.eb(`Git cannot read the history of ${cwd}: ${stderr.trim()}\nGive --runtime a folder in a full clone of github/gh-aw-actions or github/gh-aw.`);
    };
}
/** Reads some folders at any commit, from git's objects alone. */
class Trees {
    git;
    folders;
    /** By blob, since few scripts differ from one commit to the next. */
    #parses = new Map();
    constructor(git, folders) {
        this.git = git;
        this.folders = folders;
    }
    async extract(sha, target) {
        for (const { path, bytes } of await this.#read(await this.#list(sha))) {
            (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(target, path)), { recursive: true });
            (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(target, path), bytes);
        }
    }
    /** The paths of the scripts that have no syntax error. None of them is run. */
    async validScripts(sha) {
        const scripts = (await this.#list(sha)).filter(({ path }) => path.endsWith('.cjs'));
        const unread = scripts.filter(({ blob }) => !this.#parses.has(blob));
        for (const { blob, bytes } of await this.#read(unread))
            this.#parses.set(blob, parses(bytes));
        return new Set(scripts.filter(({ blob }) => this.#parses.get(blob)).map(({ path }) => path));
    }
    async #list(sha) {
        const listing = await this.git(['ls-tree', '-rz', '--full-tree', sha, '--', ...this.folders]);
        return listing
            .toString()
            .split('\0')
            .flatMap((entry) => {
            const [, blob, path = ''] = FILE.exec(entry) ?? [];
            return blob && !UNWANTED.test(path) ? { blob, path } : [];
        });
    }
    async #read(files) {
        if (files.length === 0)
            return [];
        const blobs = files.map(({ blob }) => `${blob}\n`).join('');
        const batch = await this.git(['cat-file', '--batch'], blobs);
        let offset = 0;
        return files.map((file) => {
            // Each is a line "SHA blob SIZE", the content and a line feed.
            const start = batch.indexOf('\n', offset) + 1;
            const size = Number(batch.toString('latin1', offset, start).split(' ')[2]);
            if (Number.isNaN(size)) {
                throw new errors/* UsageError */.eb(`The checkout lacks an old ${file.path}. Clone it again, without --filter.`);
            }
            offset = start + size + 1;
            return { ...file, bytes: batch.subarray(start, start + size) };
        });
    }
}
function parses(script) {
    try {
        (0,external_node_vm_.compileFunction)(script.toString());
        return true;
    }
    catch {
        return false;
    }
}

// EXTERNAL MODULE: ./src/report/blame.ts
var blame = __webpack_require__(72661);
// EXTERNAL MODULE: ./src/report/history/trends.ts
var trends = __webpack_require__(45629);
// EXTERNAL MODULE: ./src/suite/select.ts
var suite_select = __webpack_require__(25770);
// EXTERNAL MODULE: ./src/commands/history/index.ts + 3 modules
var commands_history = __webpack_require__(87013);
// EXTERNAL MODULE: ./src/commands/selection.ts + 1 modules
var selection = __webpack_require__(90575);
;// CONCATENATED MODULE: ./src/commands/bisect/request.ts








/** Fills in what was not given. Returns a sentence if it is right that there is nothing to do. */
async function requestOf(options, suite, host) {
    const { runtime, filters } = options;
    const results = options.bad === undefined && !runtime ? (0,read/* lastRunIn */.BG)(options.out) : undefined;
    if (results)
        return requestAfter(results, options, suite);
    const bad = options.bad ?? (runtime ? 'HEAD' : 'main');
    if (options.good !== undefined)
        return { ...options, bad, good: options.good };
    const passes = (0,trends/* lastPasses */.cz)((await (0,commands_history/* openHistory */.j)(options, host)).earlier, ({ offline, live, faults }) => offline === options.offline && live !== options.useSamples && faults.length === 0);
    const tests = (0,suite_select/* selectTests */.M0)(suite, (0,selection/* baseFilters */.f)(filters));
    const good = earliest(tests.map((name) => passes.get(name)), runtime);
    if (good !== undefined)
        return { ...options, bad, good };
    throw new errors/* UsageError */.eb('No earlier pass of these tests is known. Name a version of gh-aw on which they pass: --good REF');
}
/** The failures of a run, as it ran them. Without `good`, only those that passed the time before. */
function requestAfter(results, options, suite) {
    const selected = options.filters.length > 0 ? (0,suite_select/* selectTests */.M0)(suite, (0,selection/* baseFilters */.f)(options.filters)) : undefined;
    const isWanted = ({ name, guardrail, history, trend }) => (selected?.includes(guardrail?.test ?? name) ?? true) &&
        (options.good !== undefined || (history === 'new' && trend?.lastPass !== undefined));
    const failed = results.tests
        .filter(({ status, cause }) => status === 'failed' && cause !== 'infrastructure')
        .filter(isWanted);
    const good = options.good ?? earliest(failed.map(({ trend }) => trend?.lastPass));
    if (failed.length === 0 || good === undefined) {
        return `The last run has no ${options.good ? 'failure' : 'new failure of a test that once passed'}.`;
    }
    const sha = (0,report_bisection/* shaOf */.ye)(results);
    if (sha === undefined)
        return 'The last run tested no known commit of gh-aw.';
    if (failed.every(({ trend }) => trend?.lastPass?.sha === sha) && !options.good) {
        return 'gh-aw has not changed since these tests last passed.';
    }
    return {
        ...options,
        good,
        bad: (0,blame/* versionOf */.E4)({ entry: results.entry, records: [results] }) ?? sha,
        filters: failed.map(({ name }) => name),
        repository: options.repository ?? results.repository,
        useSamples: results.useSamples,
        workflowDispatchOnly: results.triggersLimitedBy === 'workflow-dispatch-only',
    };
}
function earliest(passes, runtime) {
    const [first] = passes
        .filter((pass) => pass !== undefined)
        .sort((one, other) => Date.parse(one.at) - Date.parse(other.at));
    return runtime ? first?.runtimeCommit : (first?.ghAw ?? first?.sha);
}

;// CONCATENATED MODULE: ./src/commands/bisect/state.ts








const STATE_FILE = 'bisect-state.json';
const state_run = schemas/* object */.Ikc({
    at: schemas/* number */.aig().int().nonnegative(),
    tests: schemas/* array */.YOg(schemas/* string */.YjP()),
    isRepeat: schemas/* boolean */.zMY(),
    offline: schemas/* boolean */.zMY(),
    outcomes: schemas/* array */.YOg(outcomeSchema),
    /** Why this version of gh-aw could not be run at all. */
    unusable: schemas/* string */.YjP().optional(),
});
const stored = schemas/* object */.Ikc({ version: schemas/* literal */.euz(1), key: schemas/* string */.YjP(), runs: schemas/* array */.YOg(state_run) });
/** The runs of an unfinished bisection, saved after each so that the same command resumes it. */
class State {
    runs = [];
    #file;
    #key;
    /** `key` stands for all that the runs depend on. */
    constructor(out, key, progress) {
        this.#file = (0,external_node_path_.join)(out, STATE_FILE);
        this.#key = key;
        if (!(0,external_node_fs_.existsSync)(this.#file))
            return;
        const { data } = stored.safeParse((0,values/* parseJson */.qF)((0,external_node_fs_.readFileSync)(this.#file, 'utf8')));
        if (data?.key === key) {
            this.runs = data.runs;
            progress.phase(`Resuming after ${(0,util_text/* plural */.LS)(data.runs.length, 'run')}`);
        }
        else {
            const why = data ? 'is of other commits, tests or settings' : 'is damaged or too new';
            progress.warn(`Starting afresh, because ${this.#file} ${why}.`);
        }
    }
    add(finished) {
        this.runs.push(finished);
        (0,replace_file/* replaceFile */.f)(this.#file, (0,printable/* json */.Pq)({ version: 1, key: this.#key, runs: this.runs }));
    }
    remove() {
        (0,external_node_fs_.rmSync)(this.#file, { force: true });
    }
}

;// CONCATENATED MODULE: ./src/commands/bisect/index.ts

























/** The settings that can change the result of a probe. */
const DECISIVE = [
    'filters',
    'guardrails',
    'workflowDispatchOnly',
    'branch',
    'useSamples',
    'lenientModel',
    'timeoutMinutes',
    'offline',
    'runtime',
    'standIn',
    'faults',
    'ghAwBin',
    'compile',
];
/** Finds the commits of gh-aw at which tests began to fail, and writes the answer to `out`. */
async function bisectCommand(options, host) {
    const { out, offline, useSamples } = options;
    if (!options.runtime && (options.ghAwBin !== undefined || !options.compile)) {
        throw new errors/* UsageError */.eb('Each version of gh-aw compiles for itself. Choose another compiler only with --offline --runtime.');
    }
    (0,external_node_fs_.mkdirSync)(out, { recursive: true });
    (0,external_node_fs_.rmSync)((0,external_node_path_.join)(out, bisection/* BISECTION_FILE */.EK), { force: true });
    const suite = (0,read_suite/* readSuite */.x)(options.workingDirectory);
    const request = await requestOf(options, suite, host);
    if (typeof request === 'string') {
        const nothing = { culprits: [], unresolved: [], steppedOver: [], probes: 0, runs: 0 };
        return { version: 1, offline, useSamples, ...nothing, nothingToBisect: request };
    }
    const found = await (0,temp_directory/* withTempDirectory */.a)(host, (inner) => bisect(request, suite, inner));
    const answer = (0,map_texts/* mapTexts */.z)(found, (text) => (0,redact/* redact */.E)(text, (0,settings/* secretsOf */.F)(options)));
    (0,replace_file/* replaceFile */.f)((0,external_node_path_.join)(out, bisection/* BISECTION_FILE */.EK), (0,printable/* json */.Pq)(answer));
    if (options.reportIssues && !host.signal.aborted)
        await updateIssues(answer, options, host);
    return answer;
}
async function bisect(request, suite, host) {
    const { runtime, good, bad, maxProbes } = request;
    const versions = runtime
        ? await versionsOfCheckout(runtime, { good, bad }, host)
        : await versionsOfGhAw({ good, bad }, request, host);
    const state = new State(request.out, keyOf(request, versions, suite), host.progress);
    const sandboxes = (0,values/* unique */.Am)(request.sandboxes);
    const bisector = new Bisector({ ...request, sandboxes }, versions, state, host);
    host.progress.phase(`Bisecting ${describeLine(versions)}`);
    let stopped = `The budget of ${(0,util_text/* plural */.LS)(maxProbes, 'probe')} is spent.`;
    try {
        await bisector.bisect();
    }
    catch (error) {
        if (state.runs.length === 0 || (error instanceof errors/* UsageError */.eb && !host.signal.aborted)) {
            throw error;
        }
        stopped = (0,errors/* messageOf */.bD)(error);
    }
    const answer = answerOf(bisector, stopped);
    if (answer.unresolved.every(({ outcome }) => outcome !== 'unfinished'))
        state.remove();
    if (versions.isReversed && state.runs[0]?.outcomes.every(({ status }) => status !== 'failed')) {
        throw new errors/* UsageError */.eb(`The bad end, ${bad}, is older than the good one, ${good}, and no test fails there. Swap them.`);
    }
    return answer;
}
/** A saved run counts only while the commits, the tests and the way to run them are the same. */
function keyOf(request, { commits }, suite) {
    const files = [...suite.workflows.keys(), ...suite.scenarios.keys()]
        .flatMap((name) => (0,tests/* filesOfTest */.ZC)(suite, name))
        .map((file) => (0,suite_files/* readTolerantly */.Jp)(suite.directory, file));
    const settings = DECISIVE.map((name) => request[name]);
    const shas = commits.map(({ sha }) => sha);
    return (0,sha256/* sha256 */.s)(JSON.stringify([shas, settings, suite.config, files]));
}
/** The issues of a matrix are left to `report`, which sees every ref. */
async function updateIssues(answer, options, host) {
    const results = (0,read/* lastRunIn */.BG)(options.out);
    if (!results || !(0,report_bisection/* isAbout */.KH)(answer, results)) {
        host.progress.phase(`Issues are left alone, because ${options.out} has no run of the bad end.`);
    }
    else if (!results.entry) {
        // The run is in the history already.
        const once = { ...options, history: undefined, historyArtifact: undefined };
        await (0,report.reportCommand)([options.out], once, host);
    }
}


/***/ }),

/***/ 83297:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   asFolders: () => (/* binding */ asFolders),
/* harmony export */   reportCommand: () => (/* binding */ reportCommand)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_bisection_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15957);
/* harmony import */ var _model_results_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13111);
/* harmony import */ var _report_bisection_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70202);
/* harmony import */ var _report_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67450);
/* harmony import */ var _report_merge_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(43278);
/* harmony import */ var _report_read_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(95756);
/* harmony import */ var _report_verdict_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(90687);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(70017);
/* harmony import */ var _util_is_folder_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(7407);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(7656);
/* harmony import */ var _history_index_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(87013);
/* harmony import */ var _issues_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(85591);














/** `folders` are absolute. */
async function reportCommand(folders, options, host) {
    const expected = options.matrix?.include ?? [];
    // With a matrix the report itself names what is missing, so one entry cannot stop it.
    const onUnreadable = expected.length > 0 ? host.progress.warn : undefined;
    const files = folders.flatMap((folder) => {
        const found = (0,_util_is_folder_js__WEBPACK_IMPORTED_MODULE_9__/* .isFolder */ .l)(folder) ? (0,_report_read_js__WEBPACK_IMPORTED_MODULE_7__/* .filesNamed */ .hK)(_model_results_js__WEBPACK_IMPORTED_MODULE_3__/* .RESULTS_FILE */ .yG, folder) : [];
        if (found.length > 0 || onUnreadable)
            return found;
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_12__/* .UsageError */ .eb(`${folder} holds no ${_model_results_js__WEBPACK_IMPORTED_MODULE_3__/* .RESULTS_FILE */ .yG}. Name the "out" folder of a run.`);
    });
    const lost = onUnreadable ? [] : lostRunsIn(folders, options.out);
    let merged = (0,_report_merge_js__WEBPACK_IMPORTED_MODULE_6__/* .merge */ .h1)((0,_report_read_js__WEBPACK_IMPORTED_MODULE_7__/* .readAll */ .yw)(files, onUnreadable), expected, lost);
    if (merged.columns.length === 0)
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_12__/* .UsageError */ .eb('There are no results to report.');
    merged = (await (0,_history_index_js__WEBPACK_IMPORTED_MODULE_10__/* .openHistory */ .j)(options, host)).add(merged);
    const answers = folders.filter(_util_is_folder_js__WEBPACK_IMPORTED_MODULE_9__/* .isFolder */ .l).flatMap((one) => (0,_report_bisection_js__WEBPACK_IMPORTED_MODULE_4__/* .bisectionsIn */ .rA)(one, host.progress));
    merged = (0,_report_bisection_js__WEBPACK_IMPORTED_MODULE_4__/* .withBisections */ .my)(merged, answers);
    if (options.reportIssues)
        ({ merged } = await (0,_issues_js__WEBPACK_IMPORTED_MODULE_11__/* .reportIssues */ .N)(merged, options, host));
    try {
        (0,_report_files_js__WEBPACK_IMPORTED_MODULE_5__/* .writeMergedReports */ .Te)(options.out, merged);
        return { merged, code: merged.exitCode };
    }
    catch (error) {
        host.progress.warn((0,_util_errors_js__WEBPACK_IMPORTED_MODULE_12__/* .messageOf */ .bD)(error));
        return { merged, code: _report_verdict_js__WEBPACK_IMPORTED_MODULE_8__/* .EXIT */ .dc.aborted };
    }
}
/** The folders with a log but no results. One with a report or a bisection holds no run. */
function lostRunsIn(folders, out) {
    const isLost = (folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _report_files_js__WEBPACK_IMPORTED_MODULE_5__/* .LOG_FILE */ .UP)) &&
        ![_model_results_js__WEBPACK_IMPORTED_MODULE_3__/* .RESULTS_FILE */ .yG, _report_files_js__WEBPACK_IMPORTED_MODULE_5__/* .OVERVIEW_FILE */ .XJ, _model_bisection_js__WEBPACK_IMPORTED_MODULE_2__/* .BISECTION_FILE */ .EK].some((name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)));
    return (0,_util_values_js__WEBPACK_IMPORTED_MODULE_13__/* .unique */ .Am)(folders.flatMap(_report_read_js__WEBPACK_IMPORTED_MODULE_7__/* .entriesOf */ .Mc))
        .filter((folder) => folder !== (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(out) && isLost(folder))
        .map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(folder));
}
/** Resolves the arguments of `report` as folders. Returns undefined if they are test names. */
function asFolders({ sources, matrix }, cwd) {
    const isPath = (source) => matrix !== undefined || /[/\\]/.test(source) || (0,_util_is_folder_js__WEBPACK_IMPORTED_MODULE_9__/* .isFolder */ .l)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, source));
    return sources.some(isPath) ? sources.map((source) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, source)) : undefined;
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
