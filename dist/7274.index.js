export const id = 7274;
export const ids = [7274];
export const modules = {

/***/ 77274:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  handle: () => (/* binding */ handle)
});

// EXTERNAL MODULE: ./src/model/plan.ts
var model_plan = __webpack_require__(67978);
// EXTERNAL MODULE: ./src/outputs/index.ts + 29 modules
var src_outputs = __webpack_require__(42451);
// EXTERNAL MODULE: ./src/plan/options.ts
var options = __webpack_require__(8269);
// EXTERNAL MODULE: ./src/plan/plan-test.ts + 3 modules
var plan_test = __webpack_require__(50327);
// EXTERNAL MODULE: ./src/suite/read-suite.ts + 1 modules
var read_suite = __webpack_require__(14112);
// EXTERNAL MODULE: ./src/suite/select.ts
var suite_select = __webpack_require__(25770);
// EXTERNAL MODULE: ./src/commands/new/index.ts
var commands_new = __webpack_require__(78863);
;// CONCATENATED MODULE: ./src/commands/new/adopt.ts







/** Writes a scenario for every workflow that has no test. */
function adoptCommand(directory) {
    const tested = [...(0,read_suite/* readSuite */.x)(directory).scenarios.values()].map((one) => one.definition.workflow);
    const suite = (0,read_suite/* readWorkflows */.L)(directory);
    const adoption = { written: [], kept: [], untested: [] };
    const { written, kept, untested } = adoption;
    for (const workflow of suite.workflows.values()) {
        const { name } = workflow;
        if (tested.includes(name) || (0,suite_select/* isNamedAsTest */.iD)(name)) {
            kept.push(name);
            continue;
        }
        const outcome = (0,model_plan/* attempt */.CD)(() => (0,commands_new/* writeScenario */.FT)(suite, workflow));
        if (outcome instanceof model_plan/* Untestable */.ok)
            untested.push({ workflow: name, reason: outcome.message });
        else
            written.push(outcome);
    }
    const adopted = (0,read_suite/* readSuite */.x)(directory);
    for (const { test: workflow, samples, leftOut } of written) {
        const plan = (0,plan_test/* planTest */.w4)(adopted, workflow, { ...(0,options/* defaultPlanOptions */.$3)('new'), rehearsal: true });
        const omissions = Object.entries(leftOut).map(([output, reason]) => ({ output, reason }));
        if (!(0,plan_test/* isPlan */.q5)(plan))
            untested.push({ workflow, reason: plan.message ?? '' });
        else if (omissions.length > 0)
            untested.push(...omissions.map((one) => ({ workflow, ...one })));
        else if (samples.includes(src_outputs/* NOOP */.tE))
            untested.push({ workflow, reason: commands_new/* ONLY_STARTS */.dA });
    }
    return adoption;
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/suite/contract/contract.ts + 2 modules
var contract_contract = __webpack_require__(12357);
// EXTERNAL MODULE: ./src/suite/files.ts
var files = __webpack_require__(82547);
// EXTERNAL MODULE: ./src/suite/scenario/check-contract.ts
var check_contract = __webpack_require__(60578);
// EXTERNAL MODULE: ./src/suite/scenario/check.ts
var check = __webpack_require__(13371);
// EXTERNAL MODULE: ./src/suite/scenario/read.ts + 2 modules
var read = __webpack_require__(71339);
// EXTERNAL MODULE: ./src/suite/yaml.ts
var yaml = __webpack_require__(70085);
// EXTERNAL MODULE: ./src/util/encoding.ts
var util_encoding = __webpack_require__(42195);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
// EXTERNAL MODULE: ./src/util/group-by.ts
var group_by = __webpack_require__(43405);
// EXTERNAL MODULE: ./src/util/values.ts
var util_values = __webpack_require__(7656);
// EXTERNAL MODULE: ./src/commands/new/compose.ts
var compose = __webpack_require__(73507);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/suite/contract/diff.ts + 1 modules
var diff = __webpack_require__(93773);
// EXTERNAL MODULE: ./src/suite/contract/rules.ts
var rules = __webpack_require__(62448);
;// CONCATENATED MODULE: ./src/commands/new/merge-change.ts




/** What we would write now, unless the user has put something else in place of what we wrote. */
function followed(was, own, now) {
    return (0,external_node_util_.isDeepStrictEqual)(own, was) ? now : own;
}
/** The same, entry by entry and member by member. What is left empty is dropped. */
function mergeChange(was, own, now) {
    if ((0,external_node_util_.isDeepStrictEqual)(was, now))
        return own;
    if (Array.isArray(own) && Array.isArray(was)) {
        const after = Array.isArray(now) ? now : [];
        const kept = own.filter((one) => !was.includes(one) || after.includes(one));
        const members = [...kept, ...after.filter((one) => !was.includes(one) && !kept.includes(one))];
        return members.length > 0 ? members : undefined;
    }
    if (own === undefined ? !(0,util_values/* isMapping */.pi)(was) : !(0,util_values/* isMapping */.pi)(own))
        return followed(was, own, now);
    const [before, mine, after] = [(0,util_values/* mappingOf */.GS)(was), (0,util_values/* mappingOf */.GS)(own), (0,util_values/* mappingOf */.GS)(now)];
    const entries = Object.keys({ ...mine, ...after })
        .map((key) => [key, mergeChange(before[key], mine[key], after[key])])
        .filter(([, value]) => value !== undefined);
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
/** A part of a contract as it is now. Whatever still holds keeps its spelling and its place. */
function accepted(was, now, setting) {
    if ((0,diff/* diffSetting */.y)(was ?? undefined, now, setting).length === 0)
        return was;
    if (!(0,util_values/* isMapping */.pi)(was) || !(0,util_values/* isMapping */.pi)(now) || (0,rules/* ruleOf */.Y)(setting)?.list === 'ordered')
        return now;
    return (0,util_values/* mapValues */.LG)({ ...was, ...now }, (_, key) => accepted(was[key], now[key], [...setting, key]));
}

// EXTERNAL MODULE: ./src/model/expect.ts
var expect = __webpack_require__(10480);
// EXTERNAL MODULE: ./src/plan/starter-samples.ts
var starter_samples = __webpack_require__(17114);
// EXTERNAL MODULE: ./src/suite/safe-outputs.ts
var safe_outputs = __webpack_require__(57248);
// EXTERNAL MODULE: ./src/suite/scenario/stubs.ts
var scenario_stubs = __webpack_require__(33446);
// EXTERNAL MODULE: ./src/commands/new/literals.ts
var new_literals = __webpack_require__(80975);
;// CONCATENATED MODULE: ./src/commands/new/refit.ts










/** The values that the scenario could have now, those that keep most of the user's first. */
function refitsOf(task) {
    const own = withoutMisfits(task);
    const { starter } = task;
    const kept = (0,util_values/* mappingOf */.GS)(own.samples);
    // A scenario with steps, or one that expects nothing to happen, is not like any that we write.
    if (!starter || own.steps !== undefined || typeof own.expect === 'string') {
        return [withSamples(task, own, kept)];
    }
    const { event, as, given, stubs, samples = {} } = starter.definition;
    const stubbed = { ...own, stubs: mergeChange(undefined, own.stubs, stubs) };
    const triggers = [
        own,
        stubbed,
        { ...stubbed, event, inputs: undefined, given: keepingTexts((0,util_values/* mappingOf */.GS)(own.given), given) },
        { ...stubbed, event, inputs: undefined, given, as },
    ];
    const before = outputsBefore(task);
    const added = Object.entries(samples).filter(([key]) => before && !find(before, key));
    const choices = [
        [{ ...kept, ...Object.fromEntries(added) }, kept],
        [(0,util_values/* mapValues */.LG)(samples, (sample, key) => kept[key] ?? sample), samples],
    ];
    return choices.flatMap((some) => triggers.flatMap((trigger) => some.map((one) => withSamples(task, trigger, one))));
}
/** Follows a renamed command, label or setting, and drops what names something that is gone. */
function withoutMisfits(task) {
    const { values, workflow, starter } = task;
    const { who } = (0,util_values/* mappingOf */.GS)(values.contract);
    const before = outputsBefore(task) ?? [];
    const isGone = (key) => !!find(before, key) && !find(workflow.outputs, key);
    const own = (0,scenario_stubs/* withImportedJobs */.tG)(workflow.sources[0]?.frontmatter ?? {}, workflow.frontmatter);
    const written = (0,util_values/* mappingOf */.GS)(values.stubs);
    const steps = (0,check_contract/* byPresentStepNames */.rA)((0,util_values/* mappingOf */.GS)(written.steps), (0,util_values/* mappingOf */.GS)(values.contract), workflow);
    const stubs = (0,util_values/* mapValues */.LG)({ ...written, steps }, (named, kind) => keeping(named, (name) => !(0,scenario_stubs/* misfitOf */.U8)(own, { [kind]: { [name]: {} } })));
    const wasFor = (0,util_values/* textsOf */.CB)((0,util_values/* mappingOf */.GS)(who)['skip-roles']).includes('admin') ? 'outsider' : undefined;
    const samples = keeping(values.samples, (key) => !isGone(key)) ?? {};
    return {
        ...values,
        as: who && starter ? followed(wasFor, values.as, starter.definition.as) : values.as,
        given: values.given && withPresentNames(task),
        inputs: keeping(values.inputs, (name) => name in workflow.triggers.inputs),
        stubs: keeping(stubs, (kind) => stubs[kind] !== undefined),
        samples: (0,util_values/* mapValues */.LG)(samples, (sample, key) => sampleFollowing(task, key, sample)),
        expect: typeof values.expect === 'string'
            ? values.expect
            : keeping(values.expect, (key) => !isGone(key)),
    };
}
function withPresentNames({ values, workflow }) {
    const { slashCommand, labelCommand, events } = workflow.triggers;
    const wereNames = Object.values((0,util_values/* mappingOf */.GS)((0,util_values/* mappingOf */.GS)(values.contract).on)).flatMap((trigger) => (0,util_values/* textsOf */.CB)((0,util_values/* isMapping */.pi)(trigger) ? (trigger.name ?? trigger.names) : trigger));
    const present = (name, names = []) => wereNames.includes(name) && !names.includes(name) ? (names[0] ?? name) : name;
    const command = (text) => (0,util_values/* textOf */.b6)(text)?.replace(/(?<=^\/)\S+/, (name) => present(name, slashCommand?.names));
    const labels = [labelCommand, ...Object.values(events)].flatMap((one) => one?.names ?? []);
    return (0,util_values/* mapValues */.LG)((0,util_values/* mappingOf */.GS)(values.given), (value, key) => {
        if (key === 'label')
            return present((0,util_values/* textOf */.b6)(value) ?? '', labels);
        if (key === 'comment')
            return command(value);
        const { body } = (0,util_values/* mappingOf */.GS)(value);
        return typeof body === 'string' ? { ...(0,util_values/* mappingOf */.GS)(value), body: command(body) } : value;
    });
}
/** The arguments that are still as we wrote them follow the settings. */
function sampleFollowing(task, key, written) {
    const context = task.starter?.context;
    const [was, now] = [outputsBefore(task), task.workflow.outputs].map((outputs = []) => {
        const output = find(outputs, key);
        const candidate = context && { ...context.candidate, kind: kindOf(task.values) };
        const sample = output && candidate && (0,model_plan/* attempt */.CD)(() => (0,starter_samples/* starterSample */.A4)(output, { ...context, candidate }));
        return sample instanceof model_plan/* Untestable */.ok ? undefined : sample;
    });
    if (!was || !now)
        return written;
    const follow = (sample) => (0,util_values/* mapValues */.LG)({ ...(0,util_values/* mappingOf */.GS)(sample), ...was, ...now }, (_, name) => followed(was[name], (0,util_values/* mappingOf */.GS)(sample)[name], now[name]));
    return Array.isArray(written) ? written.map(follow) : follow(written);
}
/** What the scenario says must land follows the settings and the samples. */
function withSamples(task, values, samples) {
    const sampled = { ...values, samples: keeping(samples, () => true) };
    const before = outputsBefore(task);
    if (!before || typeof values.expect === 'string' || values.steps !== undefined)
        return sampled;
    const literals = (outputs, scenario) => (0,util_values/* mapValues */.LG)((0,util_values/* mappingOf */.GS)(scenario.samples), (written, key) => {
        const [output, [sample]] = [find(outputs, key), (0,util_values/* listOf */.c3)(written)];
        return output && sample ? (0,new_literals/* literalsOf */.c)(output, (0,util_values/* mappingOf */.GS)(sample), kindOf(scenario)) : undefined;
    });
    const [was, now] = [literals(before, task.values), literals(task.workflow.outputs, sampled)];
    return { ...sampled, expect: mergeChange(was, values.expect, now) };
}
/** The user's title and body stay, if the event is about the same kind of item. */
function keepingTexts(own, fresh) {
    return (fresh &&
        (0,util_values/* mapValues */.LG)(fresh, (item, key) => {
            const texts = keeping(own[key], (field) => field === 'title' || field === 'body');
            return texts ? { ...(0,util_values/* mappingOf */.GS)(item), ...texts } : item;
        }));
}
/** Undefined if the user has trimmed that section. */
function outputsBefore({ values }) {
    const section = (0,util_values/* mappingOf */.GS)(values.contract)['safe-outputs'];
    return section === undefined ? undefined : (0,safe_outputs/* readSafeOutputs */._R)((0,util_values/* mappingOf */.GS)(section));
}
function find(outputs, key) {
    return outputs.find(({ type }) => type === (0,src_outputs/* toolName */.Uf)(key));
}
function kindOf({ given }) {
    return expect/* ITEM_KINDS */.o_.find((kind) => expect/* ITEM_KEYS */.nk[kind] in (0,util_values/* mappingOf */.GS)(given));
}
/** Undefined if no entry is left. */
function keeping(value, keeps) {
    const entries = Object.entries((0,util_values/* mappingOf */.GS)(value)).filter(([key]) => keeps(key));
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

// EXTERNAL MODULE: ./src/commands/new/trial.ts
var trial = __webpack_require__(81247);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/commands/new/yaml-text.ts
var yaml_text = __webpack_require__(31066);
;// CONCATENATED MODULE: ./src/commands/new/yaml-edit.ts



/** Gives a YAML file other values. Only the entries that differ are written anew, and no comment is lost. */
function withValues(text, values) {
    const document = (0,dist/* parseDocument */.Tp)(text, { merge: true });
    const newline = text.includes('\r\n') ? '\r\n' : '\n';
    const source = { text, newline, comments: commentsIn([...new dist/* Parser */.iX().parse(text)]) };
    const root = document.contents;
    const edits = (0,dist/* isMap */.jh)(root) && !root.flow
        ? editsOf(root, (0,util_values/* mappingOf */.GS)(document.toJS()), values, source)
        : [replacement(0, text.trimEnd().length, values, source)];
    return edits
        .sort((one, other) => one.start - other.start)
        .reduceRight((all, edit) => all.slice(0, edit.start) + edit.text + all.slice(edit.end), text);
}
function editsOf(map, before, after, source) {
    const { text, newline } = source;
    const spans = map.items.map(({ key, value }) => ({
        name: String((0,dist/* isScalar */.jn)(key) ? key.value : key),
        value,
        start: (0,dist/* isNode */.Ll)(key) ? (key.range?.[0] ?? 0) : 0,
        end: Math.max(endOf(key, text) + 1, endOf(value, text)),
    }));
    const edits = spans.flatMap(({ name, value, start, end }) => {
        const [was, now] = [before[name], after[name]];
        if (isSame(was, now))
            return [];
        return within(value, was, now, source) ?? replacement(start, end, { [name]: now }, source);
    });
    const added = Object.entries(after).filter(([name]) => !Object.hasOwn(before, name));
    const { start = 0, end = 0 } = spans.at(-1) ?? {};
    const lines = (0,yaml_text/* linesOf */.D)(Object.fromEntries(added), start - lineStart(text, start));
    const at = lineEnd(text, end);
    return [...edits, { start: at, end: at, text: lines.map((line) => newline + line).join('') }];
}
/** The edits inside a block, if it can keep its shape. */
function within(node, was, now, source) {
    if ((0,dist/* isMap */.jh)(node) && !node.flow && (0,util_values/* isMapping */.pi)(was) && (0,util_values/* isMapping */.pi)(now)) {
        const kept = (one, other) => Object.keys(one).filter((key) => one[key] !== undefined && other[key] !== undefined);
        // New entries go last, and the first may share its line with a dash.
        const names = kept(was, now);
        const keepsShape = names.length > 0 && isSame(names, kept(now, now).slice(0, names.length));
        const isItem = source.text.slice(lineStart(source.text, node.range?.[0] ?? 0), node.range?.[0]);
        const keepsFirst = isItem.trim() === '' || names[0] === Object.keys(was)[0];
        return keepsShape && keepsFirst ? editsOf(node, was, now, source) : undefined;
    }
    if (!(0,dist/* isSeq */.oP)(node) || node.flow || !Array.isArray(was) || !Array.isArray(now))
        return undefined;
    const edits = node.items.map((item, index) => isSame(was[index], now[index]) ? [] : within(item, was[index], now[index], source));
    return was.length === now.length && edits.every((one) => one !== undefined)
        ? edits.flat()
        : undefined;
}
/** A comment on the entry's first line stays there. Its other comments move above it. */
function replacement(start, end, entries, source) {
    const { text, newline } = source;
    const [from, to] = [lineStart(text, start), lineEnd(text, end)];
    const margin = text.slice(from, start);
    const [first, ...rest] = (0,yaml_text/* linesOf */.D)(entries, margin.length);
    const comments = source.comments.filter(({ offset }) => offset >= start && offset < to);
    const beside = comments.find(({ offset }) => first && offset < lineEnd(text, start));
    const above = comments
        .filter((comment) => comment !== beside)
        .map((comment) => ' '.repeat(margin.length) + comment.source);
    const own = first && `${margin}${first.trimStart()}${beside ? ` ${beside.source}` : ''}`;
    const lines = [...above, ...(own ? [own, ...rest] : [])];
    const isGone = lines.length === 0 && from > 0;
    return { start: isGone ? from - newline.length : from, end: to, text: lines.join(newline) };
}
/** Where a node's own text ends, before any comment or blank line that follows. */
function endOf(node, text) {
    if ((0,dist/* isSeq */.oP)(node) && !node.flow)
        return endOf(node.items.at(-1), text);
    if ((0,dist/* isMap */.jh)(node) && !node.flow) {
        const { key, value } = node.items.at(-1) ?? {};
        return Math.max(endOf(key, text), endOf(value, text));
    }
    const [start = 0, end = 0] = (0,dist/* isNode */.Ll)(node) ? (node.range ?? []) : [];
    return start === end ? 0 : text.slice(0, end).trimEnd().length;
}
function commentsIn(token) {
    if (typeof token !== 'object' || token === null)
        return [];
    const { type, offset, source } = token;
    if (type === 'comment')
        return [{ offset: Number(offset), source: String(source).trimEnd() }];
    return Object.values(token).flatMap(commentsIn);
}
function lineStart(text, offset) {
    return text.slice(0, offset).lastIndexOf('\n') + 1;
}
function lineEnd(text, offset) {
    return offset + text.slice(offset).search(/\r?\n|$/);
}
/** The order of keys counts, since that of steps does. */
function isSame(one, other) {
    return JSON.stringify(one) === JSON.stringify(other);
}

;// CONCATENATED MODULE: ./src/commands/new/update.ts





















/** Accepts the changes to one workflow, or to all, in every scenario that has a contract. */
function updateCommand(directory, wanted) {
    const suite = (0,read_suite/* readWorkflows */.L)(directory);
    const name = wanted && (0,suite_select/* asPattern */.xA)(wanted);
    const all = (0,read/* readScenarios */.g5)((0,files/* foldersIn */.XL)(directory), (0,files/* filesIn */.nG)(directory));
    const named = all.filter((one) => !name || [one.stem, one.definition.workflow].includes(name));
    const contracted = named.filter(({ definition }) => definition.contract !== undefined);
    if (name && contracted.length === 0)
        throw new errors/* UsageError */.eb(whyNoContract(suite, name, named[0]));
    // With `engines:`, a file has several scenarios.
    return [...(0,group_by/* groupBy */.$)(contracted, ({ file }) => file).values()].map(([one]) => update(suite, one));
}
function whyNoContract(suite, name, scenario) {
    if (scenario) {
        return `${scenario.file} has no contract. For one, add the line "contract:" and run this again.`;
    }
    if (!suite.workflows.has(name))
        return (0,check/* whyNoWorkflow */.Pg)(suite, name);
    return `${name} has no scenario. Write one with "gh-aw-e2e new ${name}".`;
}
function update(suite, scenario) {
    const { file, definition } = scenario;
    const { workflow: name = '' } = definition;
    const changes = (0,check_contract/* contractChangesOf */.$d)(suite, scenario);
    const workflow = suite.workflows.get(name);
    if (!workflow || workflow.problem || changes.length === 0) {
        const problem = workflow ? workflow.problem : (0,check/* whyNoWorkflow */.Pg)(suite, name);
        return { file, changes: [], difference: [], problem };
    }
    const path = (0,external_node_path_.join)(suite.directory, file);
    const bytes = (0,external_node_fs_.readFileSync)(path);
    const encoding = (0,util_encoding/* markedEncoding */.C)(bytes);
    const before = new TextDecoder(encoding).decode(bytes);
    const { text, problem } = rewritten(suite, scenario, workflow, before);
    try {
        (0,external_node_fs_.writeFileSync)(path, encoded(text, encoding));
    }
    catch (error) {
        throw new errors/* UsageError */.eb(`Could not write ${file}: ${(0,errors/* messageOf */.bD)(error)}`);
    }
    const difference = [...linesOnlyIn(before, text, '-'), ...linesOnlyIn(text, before, '+')];
    return { file, changes: definition.contract ? changes : [], difference, problem };
}
/** Takes the first way to refit the scenario that has a plan, or else the one that changes least. */
function rewritten(suite, { file, stem }, workflow, text) {
    const values = (0,yaml/* parseMapping */.KV)(text, file);
    const now = (0,contract_contract/* contractOf */.Qu)((0,check_contract/* asWritten */.qm)(suite, workflow));
    if (values.contract === null)
        return { text: withValues(text, { ...values, contract: now }) };
    const contract = (0,util_values/* mapValues */.LG)((0,util_values/* mappingOf */.GS)(values.contract), (was, section) => accepted(was, now[section], [section]));
    const planOptions = (0,options/* defaultPlanOptions */.$3)('new');
    const starter = (0,model_plan/* attempt */.CD)(() => (0,compose/* composeStarter */.M)({ suite, workflow, planOptions }));
    const texts = refitsOf({
        values,
        workflow,
        starter: starter instanceof model_plan/* Untestable */.ok ? undefined : starter,
    }).map((refit) => withValues(text, { ...refit, contract }));
    const problemOf = (candidate, rehearsal) => {
        const [scenario] = (0,read/* readScenarioFile */.t4)(stem, () => candidate);
        const { needs, ...definition } = scenario?.definition ?? {};
        if (definition.steps ?? definition['live-only'])
            return undefined;
        const plan = (0,model_plan/* attempt */.CD)(() => (0,trial/* planOf */.X)(suite, definition, { ...planOptions, rehearsal }));
        return plan instanceof model_plan/* Untestable */.ok ? plan.message : undefined;
    };
    const [least = text] = texts;
    const fitting = texts.find((candidate) => problemOf(candidate, true) === undefined);
    return fitting ? { text: fitting } : { text: least, problem: problemOf(least, false) };
}
function encoded(text, encoding) {
    if (encoding === undefined)
        return Buffer.from(text);
    const bytes = Buffer.from(`\ufeff${text}`, encoding === 'utf-8' ? 'utf8' : 'utf16le');
    return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}
function linesOnlyIn(text, other, sign) {
    const left = other.split(/\r?\n/);
    const isShared = (line) => left.includes(line) && left.splice(left.indexOf(line), 1).length > 0;
    return text.split(/\r?\n/).flatMap((line) => (isShared(line) ? [] : `${sign} ${line}`));
}

// EXTERNAL MODULE: ./src/model/results.ts
var results = __webpack_require__(13111);
// EXTERNAL MODULE: ./src/report/console/terminal.ts
var terminal = __webpack_require__(57034);
// EXTERNAL MODULE: ./src/report/verdict.ts
var verdict = __webpack_require__(90687);
// EXTERNAL MODULE: ./src/util/printable.ts
var printable = __webpack_require__(41095);
// EXTERNAL MODULE: ./src/util/text.ts
var util_text = __webpack_require__(49997);
;// CONCATENATED MODULE: ./src/entry/cli/commands/new.ts









function handle(invocation) {
    const { workflow, all, update } = invocation.options;
    if (all && workflow)
        throw new errors/* UsageError */.eb(`--all contradicts ${workflow}. Remove one of them.`);
    if (update)
        return updateScenarios(invocation);
    if (all)
        return adopt(invocation);
    if (workflow)
        return writeOne(workflow, invocation);
    throw new errors/* UsageError */.eb('Name a workflow, or give --all or --update.');
}
function writeOne(workflow, { options, colors, columns, answer }) {
    const scenario = (0,commands_new/* newCommand */.Ye)(options.workingDirectory, workflow);
    const { test, file, event, samples, leftOut, warnings } = scenario;
    const omissions = Object.entries(leftOut).map(([key, reason]) => `${key}. ${reason}`);
    const text = (0,terminal/* joinParagraphs */.ml)([
        [
            ...(0,printable/* labelled */.wW)('Wrote ', file).map(colors.bold),
            ...(0,printable/* labelled */.wW)('  fires     ', event),
            ...(0,printable/* labelled */.wW)('  samples   ', samples.join(', ')),
            ...omissions.flatMap((omission) => (0,printable/* labelled */.wW)('  left out  ', omission)),
            ...warnings.flatMap((warning) => (0,printable/* labelled */.wW)('  warning   ', warning)).map(colors.yellow),
        ],
        (0,printable/* labelled */.wW)('Rehearse it: ', `gh-aw-e2e run --offline ${test}`),
    ]);
    answer(scenario, (0,terminal/* fold */.AU)(text, columns));
    return verdict/* EXIT */.dc.success;
}
function adopt({ options, colors, columns, answer }) {
    const adoption = adoptCommand(options.workingDirectory);
    const { written, kept, untested } = adoption;
    const gaps = untested.flatMap(({ workflow, output, reason }) => (0,printable/* labelled */.wW)('  ', `${workflow}${output ? ` (${output})` : ''}: ${reason}`));
    const already = kept.length > 0 ? ` ${(0,util_text/* plural */.LS)(kept.length, 'workflow')} had a test already.` : '';
    const text = (0,terminal/* joinParagraphs */.ml)([
        written.flatMap(({ file, warnings }) => [
            ...(0,printable/* labelled */.wW)('Wrote ', file),
            ...warnings.flatMap((warning) => (0,printable/* labelled */.wW)('  warning  ', warning)).map(colors.yellow),
        ]),
        [colors.bold(`Wrote ${(0,util_text/* plural */.LS)(written.length, 'scenario')}.${already}`)],
        written.length > 0 ? ['Rehearse them: gh-aw-e2e --offline'] : [],
        gaps.length > 0 ? [colors.bold('Not tested:'), ...gaps] : [],
    ]);
    answer(adoption, (0,terminal/* fold */.AU)(text, columns));
    return written.length + kept.length > 0 ? verdict/* EXIT */.dc.success : verdict/* EXIT */.dc.usage;
}
function updateScenarios({ options, colors, columns, answer }) {
    const scenarios = updateCommand(options.workingDirectory, options.workflow);
    const told = scenarios.filter(({ difference, problem }) => difference.length > 0 || problem);
    const updated = told.filter(({ difference }) => difference.length > 0);
    const text = (0,terminal/* joinParagraphs */.ml)([
        ...told.map(({ file, changes, difference, problem }) => [
            ...(0,printable/* labelled */.wW)(difference.length > 0 ? 'Updated ' : 'Could not update ', file).map(colors.bold),
            ...changes.flatMap((change) => (0,printable/* labelled */.wW)('  ', (0,results/* describeFinding */.jb)(change))),
            ...difference.flatMap((line) => (0,printable/* labelled */.wW)('  ', line).map(line.startsWith('+') ? colors.green : colors.red)),
            ...(0,printable/* labelled */.wW)('  To do: ', problem).map(colors.yellow),
        ]),
        [`Updated ${updated.length} of ${(0,util_text/* plural */.LS)(scenarios.length, 'contract')}.`],
    ]);
    answer(scenarios, (0,terminal/* fold */.AU)(text, columns));
    return told.some(({ problem }) => problem) ? verdict/* EXIT */.dc.failed : verdict/* EXIT */.dc.success;
}


/***/ })

};
