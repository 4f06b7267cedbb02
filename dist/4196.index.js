export const id = 4196;
export const ids = [4196];
export const modules = {

/***/ 64196:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  verifyCommand: () => (/* binding */ verifyCommand)
});

// EXTERNAL MODULE: ./src/github/create-client.ts + 7 modules
var create_client = __webpack_require__(80527);
// EXTERNAL MODULE: ./src/model/settings.ts
var settings = __webpack_require__(34692);
// EXTERNAL MODULE: ./src/outputs/trackers/index.ts + 3 modules
var trackers = __webpack_require__(31719);
// EXTERNAL MODULE: ./src/runner/keep/record.ts + 1 modules
var record = __webpack_require__(25128);
// EXTERNAL MODULE: ./src/github/runs.ts
var runs = __webpack_require__(1281);
// EXTERNAL MODULE: ./src/outputs/verdict.ts
var verdict = __webpack_require__(38279);
// EXTERNAL MODULE: ./src/plan/steps/describe.ts
var describe = __webpack_require__(25194);
// EXTERNAL MODULE: ./src/suite/guardrails.ts
var guardrails = __webpack_require__(97416);
// EXTERNAL MODULE: ./src/suite/scenario/steps/variables.ts
var steps_variables = __webpack_require__(85014);
// EXTERNAL MODULE: ./src/suite/scenario/variables.ts
var scenario_variables = __webpack_require__(56870);
// EXTERNAL MODULE: ./src/suite/tests.ts
var tests = __webpack_require__(60109);
// EXTERNAL MODULE: ./src/runner/checks/read-back.ts + 11 modules
var read_back = __webpack_require__(45918);
// EXTERNAL MODULE: ./src/runner/keep/digests.ts
var keep_digests = __webpack_require__(43535);
// EXTERNAL MODULE: ./src/runner/keep/store.ts
var store = __webpack_require__(1867);
;// CONCATENATED MODULE: ./src/runner/keep/verify.ts










const RUN_AGAIN = 'Run it again with --keep.';
/** Checks a kept test against what its scenario expects now. It passes only on what its run left. */
async function verifyKept({ run, test }, suite, reader) {
    const { name, status, cause, message, lastAwait: stored } = test;
    if ((0,guardrails/* baseOf */.bx)(name) !== undefined) {
        return skip('A guardrail test has no expectations to edit. Run it again.');
    }
    const current = (0,tests/* testOf */.kT)(suite, name);
    if ((0,store/* fingerprintOf */.ax)(suite, name, stored?.position) !== test.fingerprint) {
        const what = current.scenario?.definition.steps ? "its last await's" : 'its';
        return skip(`More than ${what} expectations has changed since its run. ${RUN_AGAIN}`);
    }
    if (!stored) {
        return status === 'failed'
            ? { status, cause, message, checks: [] }
            : skip('Its last event was not followed by any outputs that could be read back again.');
    }
    if (await hasRunSince(reader.github, run.sandbox, stored, test.endedAt)) {
        return skip(`Its workflow has run again, and that could be taken for this run. ${RUN_AGAIN}`);
    }
    const expect = filledExpect(current, stored);
    if (expect instanceof steps_variables/* UnsetVariable */.S) {
        return skip(`${expect.message} in the record, which holds no command's output. ${RUN_AGAIN}`);
    }
    const readBack = (0,store/* restore */.PF)(stored, run.sandbox, expect);
    const lenientModel = run.lenientModel || reader.lenientModel;
    const verdict = await verdictNow(readBack, { ...reader, lenientModel }, stored.label);
    if (verdict.status !== 'passed')
        return withOtherSteps(verdict, stored);
    // A change could be anybody's, and would be taken for the run's.
    const digests = await (0,keep_digests/* readDigests */.y)(reader.github, readBack, stored.digestVersion);
    const changed = (0,keep_digests/* firstChange */.x)(stored.digests, digests);
    if (changed)
        return skip(`Its ${changed} has changed since its run. ${RUN_AGAIN}`);
    if (stored.faults.length === 0)
        return withOtherSteps(verdict, stored);
    // This shows a repair to anything else, such as a branch: the old checks would no longer fail.
    const asThen = (0,store/* restore */.PF)(stored, run.sandbox, stored.expect);
    const { checks } = await verdictNow(asThen, { ...reader, lenientModel: run.lenientModel });
    return stored.faults.every((fault) => (0,store/* faultsIn */.RP)(checks).includes(fault))
        ? withOtherSteps(verdict, stored)
        : skip(`What its run got wrong has changed since. ${RUN_AGAIN}`);
}
async function verdictNow(readBack, reader, label) {
    const checks = await (0,read_back/* checkOutputs */.n)(readBack, reader, 0);
    return (0,verdict/* verdictOf */.Vj)(checks.map((check) => ({ ...check, description: (0,describe/* withLabel */.nH)({ label }, check.description) })));
}
function filledExpect(test, stored) {
    const { position, variables } = stored;
    const expect = (0,store/* currentExpect */.nG)(test, position);
    // These were derived from its frontmatter, which is as it was.
    const { logs, artifacts } = stored.expect;
    if (!test.scenario)
        return { ...expect, logs, artifacts };
    if (!variables)
        return expect;
    const used = (0,scenario_variables/* namesIn */.wX)(JSON.stringify(expect)).map((name) => [name.replace(/\..*/, ''), undefined]);
    try {
        return new steps_variables/* Variables */.u({ ...Object.fromEntries(used), ...variables }).fillMatchers(expect);
    }
    catch (error) {
        if (error instanceof steps_variables/* UnsetVariable */.S)
            return error;
        throw error;
    }
}
/** The other steps are as they were, or the fingerprint would differ. So their results still count. */
function withOtherSteps(verdict, { label = '', otherSteps }) {
    if (!otherSteps)
        return verdict;
    const { before, after, ...ifPassed } = otherSteps;
    const note = `Only ${label} was checked again. The other steps count as they did in the run.`;
    return {
        ...(verdict.status === 'passed' ? ifPassed : verdict),
        checks: [...before, ...verdict.checks, ...after],
        notes: before.length + after.length > 0 ? [note] : [],
    };
}
function skip(message) {
    return { status: 'skipped', message, checks: [] };
}
async function hasRunSince(github, repository, { workflows }, time) {
    const lists = await Promise.all(workflows.map(({ file }) => (0,runs/* runsSince */.NV)(github, repository, file, time)));
    return lists
        .flat()
        .some(({ createdAt, conclusion }) => createdAt > time && conclusion !== 'skipped');
}

// EXTERNAL MODULE: ./src/runner/recorder.ts + 1 modules
var runner_recorder = __webpack_require__(33037);
// EXTERNAL MODULE: ./src/suite/read-suite.ts + 1 modules
var read_suite = __webpack_require__(14112);
// EXTERNAL MODULE: ./src/suite/select.ts
var suite_select = __webpack_require__(25770);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
// EXTERNAL MODULE: ./src/commands/backend.ts
var backend = __webpack_require__(72606);
// EXTERNAL MODULE: ./src/commands/traffic.ts + 17 modules
var traffic = __webpack_require__(757);
;// CONCATENATED MODULE: ./src/commands/verify.ts












/** Reads kept outputs back once more, against what the checkout expects now. It writes nothing. */
async function verifyCommand(options, host) {
    const { clock, signal } = host;
    const suite = (0,read_suite/* readSuite */.x)(options.workingDirectory);
    const kept = selectKept(suite, options, host);
    const [token, secrets] = [(0,backend/* requireToken */.Fw)(options), (0,settings/* secretsOf */.F)(options)];
    const { observe, requests } = (0,traffic/* watchTraffic */.b)(options, host);
    const github = (0,create_client/* createGitHub */.C)({ ...host.github, token, clock, signal, observe });
    const newest = kept.at(-1)?.run;
    const recorder = new runner_recorder/* ResultsRecorder */.D({
        offline: false,
        dryRun: false,
        requests,
        faults: [],
        runId: newest?.runId,
        repository: newest?.sandbox,
        useSamples: newest?.useSamples ?? true,
    }, { suite, tests: kept.map(({ test }) => test.name).sort(), host, secrets });
    try {
        for (const one of kept) {
            const verdict = await verifyKept(one, suite, {
                github,
                trackers: (0,trackers/* connectTrackers */.Q)((0,backend/* trackerAccessOf */.Ih)(options), clock),
                clock,
                signal,
                lenientModel: options.lenientModel,
                undoLater: () => undefined,
            });
            recorder.record(one.test.name, { ...one.test.planned, ...verdict, runs: one.test.runs });
        }
        return recorder.results();
    }
    catch (error) {
        return recorder.results((0,errors/* messageOf */.bD)(signal.aborted ? signal.reason : error));
    }
}
/** The newest that was kept of each test. */
function selectKept(suite, { out, filters }, host) {
    const all = (0,record/* readKept */.DL)(out, host.github.apiUrl).flatMap((run) => run.tests.map((test) => [test.name, { run, test }]));
    const newest = new Map(all);
    const { included } = (0,suite_select/* splitFilters */.Ob)(filters);
    const ofGuardrail = included.find((one) => (0,guardrails/* baseOf */.bx)(one) !== undefined);
    if (ofGuardrail) {
        throw new errors/* UsageError */.eb(`${ofGuardrail}: a guardrail test has no expectations to edit. Run it again.`);
    }
    const wanted = filters.length > 0 && (0,suite_select/* selectTests */.M0)(suite, included.length > 0 ? filters : ['*', ...filters]);
    const kept = [...newest.values()].filter(({ test }) => !wanted || wanted.includes(test.name));
    const unmatched = included.find((one) => !(0,suite_select/* selectTests */.M0)(suite, [one]).some((name) => newest.has(name)));
    if (kept.length > 0 && unmatched === undefined)
        return kept;
    throw new errors/* UsageError */.eb(newest.size > 0
        ? `No kept test matches "${unmatched ?? filters.join(' ')}". ${out} has: ${[...newest.keys()].join(', ')}.`
        : `${out} holds no kept test. Run the tests with --keep first, or point --out at that run's folder.`);
}


/***/ })

};
