export const id = 4112;
export const ids = [4112];
export const modules = {

/***/ 47100:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ candidatesOf)
/* harmony export */ });
/* harmony import */ var _raisable_events_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50545);

/** Where a command can be written, by gh-aw's names. Comments are most usual, so come first. */
const COMMAND_PLACES = {
    issue_comment: { event: 'issue_comment', action: 'created', kind: 'issue' },
    pull_request_comment: { event: 'issue_comment', action: 'created', kind: 'pull request' },
    discussion_comment: { event: 'discussion_comment', action: 'created', kind: 'discussion' },
    pull_request_review_comment: {
        event: 'pull_request_review_comment',
        action: 'created',
        kind: 'pull request',
    },
    issues: { event: 'issues', action: 'opened', kind: 'issue' },
    pull_request: { event: 'pull_request', action: 'opened', kind: 'pull request' },
    discussion: { event: 'discussion', action: 'created', kind: 'discussion' },
};
const LABEL_PLACES = {
    issues: { event: 'issues', action: 'labeled', kind: 'issue' },
    pull_request: { event: 'pull_request', action: 'labeled', kind: 'pull request' },
    discussion: { event: 'discussion', action: 'labeled', kind: 'discussion' },
};
/** Real events first, because they are what is under test. Then the dispatches, and the last resorts. */
function candidatesOf({ slashCommand, labelCommand, events }) {
    const { repository_dispatch: custom, workflow_dispatch: manual, workflow_call: call } = events;
    const raisable = Object.entries(events).flatMap(([event, filter]) => waysToRaise(event, filter));
    const isLastResort = ({ event }) => _raisable_events_js__WEBPACK_IMPORTED_MODULE_0__/* .EVENTS */ .q[event]?.isLastResort === true;
    return [
        // A name may end in a wildcard, which any word satisfies.
        ...placesOf(slashCommand, COMMAND_PLACES, (name) => ({
            command: 'slash_command',
            opening: `/${name.replace(/\*$/, 'e2e')}`,
        })),
        ...placesOf(labelCommand, LABEL_PLACES, (label) => ({
            command: 'label_command',
            label,
            consumesLabel: !labelCommand?.keepsLabel,
        })),
        ...raisable.filter((one) => !isLastResort(one)),
        ...(custom
            ? [{ event: 'repository_dispatch', action: custom.types[0] ?? 'gh-aw-e2e', routed: false }]
            : []),
        ...(manual ? [{ event: 'workflow_dispatch', routed: false }] : []),
        ...(call ? waysToCall() : []),
        ...raisable.filter(isLastResort),
    ];
}
/** A called workflow sees its caller's event, and our caller can use any event about an item. */
function waysToCall() {
    const onItems = Object.entries(_raisable_events_js__WEBPACK_IMPORTED_MODULE_0__/* .EVENTS */ .q).flatMap(([event, { kinds, actions }]) => actions.flatMap((action) => kinds.map((kind) => ({ event, action, kind }))));
    return [{ event: 'workflow_dispatch' }, ...onItems].map((way) => ({
        ...way,
        routed: false,
        called: true,
    }));
}
function placesOf(command, places, named) {
    if (!command)
        return [];
    const { names, events, routed } = command;
    return Object.entries(places)
        .filter(([place]) => events.length === 0 || events.includes(place))
        .map(([, place]) => ({ ...place, routed, ...named(names[0] ?? '') }));
}
function waysToRaise(event, filter) {
    const type = _raisable_events_js__WEBPACK_IMPORTED_MODULE_0__/* .EVENTS */ .q[event];
    if (!type)
        return [];
    const { kinds, actions, defaultActions = actions } = type;
    if (actions.length === 0)
        return [{ event, routed: false, filter }];
    const types = filter.types.length > 0 ? filter.types : defaultActions;
    const wanted = actions.filter((action) => types.includes(action));
    return wanted.flatMap((action) => {
        const label = action.endsWith('labeled') ? filter.names[0] : undefined;
        const candidate = { event, action, routed: false, label, filter };
        return kinds.length > 0 ? kinds.map((kind) => ({ ...candidate, kind })) : [candidate];
    });
}


/***/ }),

/***/ 24529:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ canonical),
/* harmony export */   Y_: () => (/* binding */ digestOfStep),
/* harmony export */   k0: () => (/* binding */ permissionsOf),
/* harmony export */   ns: () => (/* binding */ canonicalEntries),
/* harmony export */   tG: () => (/* binding */ nameOfEntry)
/* harmony export */ });
/* harmony import */ var _util_sha256_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36701);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49997);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7656);
/* harmony import */ var _conditions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43553);
/* harmony import */ var _defaults_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4457);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59800);






/** A longer text, or one of several lines, is recorded as a digest. */
const LONGEST_TEXT = 120;
const LONGEST_NAME = 40;
const HOURS = { h: 1, d: 24, w: 168, m: 720, y: 8760 };
const FOOTERS = new Map([
    ['always', true],
    ['none', false],
]);
const isHarmless = (0,_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .bySetting */ ._)({
    '**.env|with|headers.*': false,
    'safe-outputs.*.samples': true,
});
/** For these, `{ enabled: X }` is the long form of `X`. */
const hasSwitch = (0,_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .bySetting */ ._)({
    'safe-outputs.threat-detection': true,
    'safe-outputs.add-comment.hide-older-comments': true,
});
/** Bulky parts become digests, and some values have spellings of their own. */
const readerOf = (0,_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .bySetting */ ._)({
    'on.if': (condition) => condition,
    'steps.jobs.*': jobOf,
    'safe-outputs.jobs|scripts|actions.*': jobOf,
    'tools.mcp-scripts.*': jobOf,
    'steps.*steps': stepsOf,
    '**.steps|post-steps': stepsOf,
    'safe-outputs.messages': digestOf,
    'settings.evals|graders|experiments': digestOf,
    'safe-outputs.*.max': (max) => (Number(max) === -1 ? _defaults_js__WEBPACK_IMPORTED_MODULE_2__/* .UNLIMITED */ .Mp : scalarOf(max)),
    'safe-outputs.*.expires': durationOf,
    'safe-outputs.*.footer': (footer) => FOOTERS.get(footer) ?? scalarOf(footer),
    'settings.max-*-credits': creditsOf,
});
/** One spelling of a setting. A key with no value, or with an empty mapping, becomes `true`. */
function canonical(value, setting) {
    const reader = readerOf(setting);
    if (reader)
        return reader(value);
    if (Array.isArray(value)) {
        if (!value.some(_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .pi))
            return value.map((member) => shortText((0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(member) ?? ''));
        return canonical(value.length === 1 ? value[0] : byName(value, nameOfEntry), setting);
    }
    if (!(0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .pi)(value))
        return scalarOf(value, setting);
    const { enabled, ...others } = value;
    const isOn = hasSwitch(setting) && (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .flagOf */ .iP)(enabled);
    if (isOn === false)
        return false;
    const entries = canonicalEntries(isOn ? others : value, setting);
    return Object.keys(entries).length > 0 ? entries : true;
}
function canonicalEntries(mapping, setting) {
    const entries = Object.entries(mapping).flatMap(([written, value]) => {
        const key = (0,_defaults_js__WEBPACK_IMPORTED_MODULE_2__/* .presentNameOf */ .OH)([...setting, written]) ?? written;
        const isProse = key === 'description' && typeof value === 'string';
        if (value === undefined || (isHarmless([...setting, key]) ?? isProse))
            return [];
        return [[key, canonical(value, [...setting, key])]];
    });
    return Object.fromEntries(entries);
}
/** What a contract calls a step, or an entry of a list such as `checkout`. */
function nameOfEntry(entry) {
    const { name, id, uses, run, repository, path, key } = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS)(entry);
    const action = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(uses)?.replace(/@.*/, '');
    const command = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(run) && withoutComments((0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(run) ?? '').split('\n')[0];
    const names = [name, id, action, command, repository, path, key].map(_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6);
    return (0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)(names.find(Boolean) ?? digestOf(entry), LONGEST_NAME);
}
function byName(entries, nameOf) {
    const named = new Map();
    for (const entry of entries) {
        let name = nameOf(entry);
        for (let count = 2; named.has(name); count++)
            name = `${nameOf(entry)} (${count})`;
        named.set(name, entry);
    }
    return Object.fromEntries(named);
}
function stepsOf(steps) {
    const named = Object.entries(byName((0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(steps), nameOfEntry));
    return Object.fromEntries(named.map(([name, step]) => [name, digestOfStep(step)]));
}
function digestOfStep(step) {
    return digestOf({ ...(0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS)(step), name: undefined });
}
/** A job's permissions stay readable. */
function jobOf(job) {
    const { permissions, description, steps, ...rest } = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS)(job);
    const digest = digestOf((0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .pi)(job) ? [rest, (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(steps).map(digestOfStep)] : job);
    return permissions ? { permissions: permissionsOf(permissions), digest } : { digest };
}
function permissionsOf(written) {
    const level = /^(read|write)(-all)?$/.exec((0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(written) ?? '')?.[1];
    return level ? { all: level } : (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS)(written);
}
function scalarOf(value, setting = []) {
    if (typeof value !== 'string')
        return value ?? true;
    if (String(Number(value)) === value && Number.isFinite(Number(value)))
        return Number(value);
    if (setting.includes('protected-files'))
        return value.replaceAll('_', '-');
    return (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .flagOf */ .iP)(value) ?? shortText(value);
}
function shortText(written) {
    const text = withPlainExpressions(written.replace(/\n+$/, ''));
    return text.length > LONGEST_TEXT || text.includes('\n') ? digestOf(text) : text;
}
function withPlainExpressions(text) {
    return text.replace(/\$\{\{(?:(?!\$\{\{|\}\})[^])*\}\}/g, (one) => `\${{ ${(0,_conditions_js__WEBPACK_IMPORTED_MODULE_1__/* .conditionOf */ .r)(one)} }}`);
}
/** A bare number counts days. */
function durationOf(value) {
    const [, count, unit] = /^(\d+)([hdwmy])?$/.exec((0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(value)?.toLowerCase() ?? '') ?? [];
    if (!count)
        return scalarOf(value);
    const hours = Number(count) * HOURS[(unit ?? 'd')];
    return hours % HOURS.d === 0 ? `${hours / HOURS.d}d` : `${hours}h`;
}
function creditsOf(value) {
    const [, count, unit] = /^(\d+)([km])$/.exec((0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(value)?.toLowerCase() ?? '') ?? [];
    if (count)
        return Number(count) * (unit === 'k' ? 1e3 : 1e6);
    return (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .pi)(value) ? canonical(value, []) : scalarOf(value);
}
/** The order of keys, quoting, and the comments of a script do not change it. */
function digestOf(value) {
    const json = JSON.stringify(value, (key, member) => {
        if ((0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .pi)(member)) {
            const entries = Object.entries(member).sort(([one], [other]) => (one < other ? -1 : 1));
            return Object.fromEntries(entries);
        }
        const text = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(member);
        if (text === undefined)
            return member;
        if (key === 'if')
            return (0,_conditions_js__WEBPACK_IMPORTED_MODULE_1__/* .termsOf */ .f)(text).join(' && ');
        return withPlainExpressions(key === 'run' ? withoutComments(text) : text).trimEnd();
    });
    return `sha-${(0,_util_sha256_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .s)(json).slice(0, 10)}`;
}
/** Actions fills in an expression even in a comment, and a comment or space cuts off a continued line. */
function withoutComments(script) {
    const isCode = (line, index, lines) => !/^\s*(#(?!!)|$)/.test(line) ||
        line.includes('${{') ||
        /^\s*[^\s#].*\\$/.test(lines[index - 1] ?? '');
    const trimmed = (line) => (line.trimEnd().endsWith('\\') ? line : line.trimEnd());
    return script.split('\n').filter(isCode).map(trimmed).join('\n');
}


/***/ }),

/***/ 43553:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ termsOf),
/* harmony export */   r: () => (/* binding */ conditionOf)
/* harmony export */ });
/* harmony import */ var _actions_expressions__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23662);
/* harmony import */ var _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12049);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8267);



/** An expression without its braces, and with one way of spacing it. */
function conditionOf(text) {
    const source = text.trim().replace(/^\$\{\{((?:(?!\}\})[^])*)\}\}$/, '$1');
    const spaced = (code) => code
        .replace(/\s+/g, ' ')
        .replace(/ ?([()[\]!,]) ?/g, '$1')
        .replace(/ ?(&&|\|\||[=!<>]=|[<>]) ?/g, ' $1 ')
        .replaceAll(',', ', ');
    const parts = source.trim().split(/('[^']*')/);
    return parts.map((part, index) => (index % 2 ? part : spaced(part))).join('');
}
/** All that an `if:` requires. Needless parentheses and the order of operands do not change it. */
function termsOf(condition) {
    const expression = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__/* .parseCondition */ .zB)(condition);
    if (!expression)
        return [conditionOf(condition)];
    return (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__/* .operandsJoinedBy */ .FT)('&&', expression).map(printTest).sort();
}
/** Where only truth counts, operands can be sorted. Elsewhere `a || b` gives the first that is set. */
function printTest(expression) {
    if (!(expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .Logical */ .oD))
        return print(expression);
    const { lexeme } = expression.operator;
    return `(${(0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__/* .operandsJoinedBy */ .FT)(lexeme, expression).map(printTest).sort().join(` ${lexeme} `)})`;
}
function print(expression) {
    if (expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .Grouping */ .aU)
        return print(expression.group);
    if (expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .Unary */ ._c)
        return `!${printOperand(expression.expr)}`;
    if (expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .Logical */ .oD) {
        return `(${expression.args.map(print).join(` ${expression.operator.lexeme} `)})`;
    }
    if (expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .Binary */ .yI) {
        const { left, operator, right } = expression;
        const isReversed = /^[=!]=$/.test(operator.lexeme) && left instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .Literal */ .uS;
        const operands = isReversed ? [right, left] : [left, right];
        return operands.map(printOperand).join(` ${operator.lexeme} `);
    }
    if (expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .FunctionCall */ .R6) {
        return `${expression.functionName.lexeme}(${expression.args.map(print).join(', ')})`;
    }
    if (expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .IndexAccess */ .p_) {
        const index = print(expression.index);
        const key = expression.index instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .Star */ .FE ? '*' : /^'([\w-]+)'$/.exec(index)?.[1];
        return printOperand(expression.expr) + (key ? `.${key}` : `[${index}]`);
    }
    if (expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .Literal */ .uS)
        return printLiteral(expression.literal);
    return expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .ContextAccess */ .QC ? expression.name.lexeme : '*';
}
function printOperand(expression) {
    if (expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .Grouping */ .aU)
        return printOperand(expression.group);
    return expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .Binary */ .yI ? `(${print(expression)})` : print(expression);
}
function printLiteral(literal) {
    const text = literal.coerceString();
    if (literal instanceof _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .data.StringData */ .p.uQ)
        return `'${text.replaceAll("'", "''")}'`;
    return text || 'null';
}


/***/ }),

/***/ 12357:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  iv: () => (/* binding */ changesBetween),
  sR: () => (/* binding */ changesSince),
  Qu: () => (/* binding */ contractOf)
});

// EXTERNAL MODULE: ./src/outputs/index.ts + 29 modules
var outputs = __webpack_require__(42451);
// EXTERNAL MODULE: ./src/util/values.ts
var values = __webpack_require__(7656);
// EXTERNAL MODULE: ./src/suite/workflow.ts + 3 modules
var workflow = __webpack_require__(35597);
// EXTERNAL MODULE: ./src/suite/contract/canonical.ts
var canonical = __webpack_require__(24529);
// EXTERNAL MODULE: ./src/suite/contract/defaults.ts
var contract_defaults = __webpack_require__(4457);
// EXTERNAL MODULE: ./src/suite/contract/diff.ts + 1 modules
var diff = __webpack_require__(93773);
// EXTERNAL MODULE: ./src/util/text.ts
var util_text = __webpack_require__(49997);
// EXTERNAL MODULE: ./src/suite/yaml.ts
var yaml = __webpack_require__(70085);
// EXTERNAL MODULE: ./src/suite/triggers.ts + 1 modules
var suite_triggers = __webpack_require__(8593);
// EXTERNAL MODULE: ./src/suite/contract/conditions.ts
var contract_conditions = __webpack_require__(43553);
;// CONCATENATED MODULE: ./src/suite/contract/sections.ts







/** These change nothing that a run does. Every other key is in some section. */
const HARMLESS = `name description intent emoji source redirect labels metadata run-name resources
  import-schema`.split(/\s+/);
/** gh-aw ignores these in an import, or has merged them already. */
const NOT_MERGED = `on if permissions strict timeout-minutes runs-on container environment
  tracker-id imports safe-outputs`.split(/\s+/);
const WHO = `roles bots skip-roles skip-bots skip-author-associations manual-approval
  allow-bot-authored-trigger-comment`.split(/\s+/);
const STEP_LISTS = ['pre-steps', 'steps', 'pre-agent-steps', 'post-steps'];
const STEPS = [...STEP_LISTS, 'jobs'];
const SERVERS = ['mcp-servers', 'mcp-scripts'];
const OWN_SECTIONS = ['on', 'if', 'permissions', 'network', 'tools', 'safe-outputs', 'imports'];
/** An output takes these from its section, unless it has its own. */
const INHERITED = ['footer', 'max-patch-size', 'max-patch-files'];
/** gh-aw allows these along with any list of commands. */
const SAFE_COMMANDS = 'echo printf ls pwd cat head tail grep wc sort uniq date yq'.split(' ');
/** The words of a trigger phrase that its long form does not repeat. */
const FILLERS = ['to', 'with', 'input', 'affecting', 'labeled'];
const SECRET = /(?<![\w.'-])secrets\b(?:\.(\w+)|\['(\w+)'\])?/gi;
/** Sorts a workflow's frontmatter and that of its imports into the sections of a contract. */
function sectionsOf(workflow) {
    const all = mergedFrontmatter(workflow);
    const { steps, ...on } = triggersOf(workflow);
    const bots = workflow.sources.flatMap((one) => (0,values/* textsOf */.CB)((0,values/* mappingOf */.GS)(one.frontmatter.on).bots));
    const { model, engine, ...settings } = (0,values/* omit */.cJ)(all, [OWN_SECTIONS, WHO, STEPS, SERVERS].flat());
    const { 'max-turns': turns, ...ofEngine } = (0,values/* mappingOf */.GS)(engine);
    return {
        on: (0,values/* omit */.cJ)(on, WHO),
        who: { ...(0,values/* pick */.Up)(all, WHO), ...(0,values/* pick */.Up)(on, WHO), ...(bots.length > 0 && { bots: (0,values/* unique */.Am)(bots) }) },
        permissions: (0,canonical/* permissionsOf */.k0)(all.permissions ?? { contents: 'read' }),
        network: { allowed: [], ...(0,values/* mappingOf */.GS)(all.network) },
        tools: { ...toolsOf(all), ...(0,values/* pick */.Up)(all, SERVERS) },
        secrets: secretsIn(all),
        'safe-outputs': outputsOf((0,values/* mappingOf */.GS)(all['safe-outputs'])),
        steps: { 'on-steps': steps, ...(0,values/* pick */.Up)(all, STEPS) },
        imports: workflow.importNames,
        settings: {
            engine: { model, ...ofEngine },
            'max-turns': turns,
            ...settings,
            ...((0,values/* isMapping */.pi)(all.imports) && { imports: (0,values/* omit */.cJ)(all.imports, ['aw']) }),
        },
    };
}
function mergedFrontmatter({ frontmatter, sources }) {
    const [own = {}, ...imported] = sources.map((source) => inLongForm(source.frontmatter));
    const shared = imported.map((one) => (0,values/* omit */.cJ)(one, NOT_MERGED));
    const merged = [{ network: { allowed: ['defaults'] }, ...own }, ...shared].reduce(deepMerge, {});
    // An import's server overrides the workflow's own.
    const servers = [...shared, own].map((one) => (0,values/* pick */.Up)(one, ['mcp-servers'])).reduce(deepMerge);
    const outputs = (0,values/* pick */.Up)(frontmatter, ['on', 'safe-outputs']);
    return (0,values/* omit */.cJ)({ ...merged, ...servers, ...outputs, ...orderedSteps(sources) }, HARMLESS);
}
/** The steps of imports run before the workflow's own, and their post-steps after. */
function orderedSteps(sources) {
    const own = sources.slice(0, 1);
    const imported = sources.slice(1).sort((one, other) => (one.rank ?? 0) - (other.rank ?? 0));
    const entries = STEP_LISTS.flatMap((key) => {
        const inOrder = key === 'post-steps' ? [...own, ...imported] : [...imported, ...own];
        const steps = inOrder.flatMap(({ frontmatter }) => (0,values/* listOf */.c3)(frontmatter[key]));
        return steps.length > 0 ? [[key, steps]] : [];
    });
    return Object.fromEntries(entries);
}
function inLongForm(frontmatter) {
    const { engine, network, checkout, sandbox } = frontmatter;
    return {
        ...frontmatter,
        ...(typeof engine === 'string' && { engine: { id: engine } }),
        ...(typeof network === 'string' && { network: { allowed: [network] } }),
        ...((0,values/* isMapping */.pi)(checkout) && { checkout: [checkout] }),
        ...((sandbox === 'default' || sandbox === 'awf') && { sandbox: {} }),
    };
}
/** Lists are joined. Of two other values, the nearer wins. */
function deepMerge(near, far) {
    const entries = Object.entries(far).map(([key, value]) => {
        const own = Object.hasOwn(near, key) ? near[key] : undefined;
        if ((0,values/* isMapping */.pi)(own) && (0,values/* isMapping */.pi)(value))
            return [key, deepMerge(own, value)];
        if (Array.isArray(own) && Array.isArray(value))
            return [key, (0,values/* unique */.Am)([own, value].flat())];
        return [key, own === undefined ? value : own];
    });
    return { ...near, ...Object.fromEntries(entries) };
}
function triggersOf({ frontmatter, triggers, conditions }) {
    const { command, schedule, reaction, 'status-comment': status, ...on } = (0,suite_triggers/* spelledOut */.Si)(frontmatter.on).on;
    const { slashCommand, labelCommand } = triggers;
    const named = (written, name) => ({
        name,
        ...(0,values/* omit */.cJ)((0,values/* mappingOf */.GS)(written), ['name', 'names']),
    });
    // A command has a reaction and a status comment by default, and no other trigger has.
    const isCommand = (slashCommand ?? labelCommand) !== undefined;
    return {
        ...on,
        ...(slashCommand && { slash_command: named(on.slash_command ?? command, slashCommand.names) }),
        ...(labelCommand && { label_command: named(on.label_command, labelCommand.names) }),
        ...(schedule !== undefined && {
            schedule: (0,values/* listOf */.c3)(schedule).map(scheduleOf),
            workflow_dispatch: on.workflow_dispatch ?? null,
        }),
        reaction: unless(isCommand ? 'eyes' : 'none', inShortForm(reaction, 'eyes')),
        'status-comment': unless(isCommand, (0,values/* flagOf */.iP)(status) ?? inShortForm(status, true)),
        phrase: unexpandedPhrase(frontmatter.on),
        if: conditions.map(contract_conditions/* conditionOf */.r).join(' && ') || undefined,
    };
}
/** The long form of a reaction or a status comment says more only if it turns a target off. */
function inShortForm(written, byDefault) {
    if (!(0,values/* isMapping */.pi)(written))
        return written;
    const { type = byDefault, ...targets } = written;
    return Object.values(targets).every((one) => one === true) ? type : written;
}
function unless(byDefault, value) {
    return value === byDefault ? undefined : value;
}
function scheduleOf(entry) {
    const { cron, ...rest } = (0,values/* isMapping */.pi)(entry) ? entry : { cron: entry };
    const phrase = (0,util_text/* oneLine */.TN)((0,values/* textOf */.b6)(cron)?.toLowerCase() ?? '');
    const short = phrase.replace(/^(every \d+) (?:(m)inute|(h)our)s?\b/, '$1$2$3');
    return (0,values/* textsOf */.CB)([short, ...Object.values(rest)]).join(' ');
}
/** We expand only the phrases whose events a test can raise. Any other is kept as written. */
function unexpandedPhrase(on) {
    if (typeof on !== 'string')
        return undefined;
    const expanded = JSON.stringify((0,suite_triggers/* spelledOut */.Si)(on));
    const [, ...words] = on.trim().split(/[\s,]+/);
    const isWhole = words.every((word) => FILLERS.includes(word) || expanded.includes(word));
    return isWhole ? undefined : (0,util_text/* oneLine */.TN)(on);
}
/** In its sandbox, the agent may by default edit files and run any command. */
function toolsOf({ tools, sandbox }) {
    const isSandboxed = sandbox !== false && (0,values/* mappingOf */.GS)(sandbox).agent !== false;
    const { bash = isSandboxed, edit = isSandboxed, ...others } = (0,values/* mappingOf */.GS)(tools);
    return { bash: commandsOf(bash), edit, ...others };
}
function commandsOf(bash) {
    const commands = bash === null ? SAFE_COMMANDS : (0,values/* textsOf */.CB)(bash === false ? [] : bash);
    if (bash === true || commands.some((one) => one === contract_defaults/* ANY */.x4 || one === ':*'))
        return [contract_defaults/* ANY */.x4];
    const more = commands.filter((one) => !SAFE_COMMANDS.includes(one));
    return commands.length > 0 ? ['defaults', ...more] : [];
}
function outputsOf(section) {
    const entries = Object.entries(section).map(([written, value]) => {
        const key = (0,outputs/* toolKey */._H)((0,outputs/* toolName */.Uf)(written));
        if (!(0,values/* isMapping */.pi)(value))
            return [key, value];
        const isInherited = (name) => name in value &&
            (0,canonical/* canonical */.$N)(value[name], ['safe-outputs', key, name]) ===
                (section[name] ?? (0,contract_defaults/* defaultOf */.HA)(['safe-outputs', name]));
        return [key, (0,values/* omit */.cJ)(value, INHERITED.filter(isInherited))];
    });
    return Object.fromEntries(entries);
}
/** `*` is for an expression or a job that takes them all. */
function secretsIn(frontmatter) {
    const json = JSON.stringify(frontmatter, (key, value) => key === 'secrets' && (0,values/* textOf */.b6)(value) === 'inherit' ? '${{ secrets }}' : value);
    const names = (json.match(/\$\{\{(?:(?!\$\{\{|\}\}).)*/g) ?? [])
        .flatMap((expression) => [...expression.matchAll(SECRET)])
        .map(([, dotted, indexed]) => (dotted ?? indexed ?? contract_defaults/* ANY */.x4).toUpperCase());
    return (0,values/* unique */.Am)(names).sort();
}

;// CONCATENATED MODULE: ./src/suite/contract/locate.ts







/** Where a change is: in the file that has most of its setting. For what is gone, that is its parent. */
function locate({ file, sources }, change) {
    const { setting, members } = change;
    const [member] = members;
    const secret = setting[0] === 'secrets' && member && placeOfSecret(sources, member);
    if (secret)
        return secret;
    const found = spellingsOf(setting).flatMap((keys) => sources.map((source) => ({ source, path: follow(source.frontmatter, keys, member) })));
    // The nearest file that has an output replaces it whole, but for its exclusions.
    const isWhole = setting[0] === 'safe-outputs' && (0,outputs/* toolName */.Uf)(setting[1] ?? '') in outputs/* OUTPUT_TYPES */.Qy;
    const most = isWhole && !setting.includes('exclude') ? 2 : Infinity;
    const depth = ({ path }) => Math.min(path.length, most);
    const [best] = found.sort((one, other) => depth(other) - depth(one));
    if (!best?.path.length)
        return { file, line: 1 };
    const { source, path } = best;
    return { file: source.file, line: (0,yaml/* lineOf */.cA)(source.header, path) + source.linesBefore };
}
function placeOfSecret(sources, name) {
    const use = new RegExp(`^(?!\\s*#).*secrets(\\.|\\[')${(0,util_text/* escapeRegExp */.Nt)(name)}\\b`, 'i');
    return sources.flatMap(({ file, header, linesBefore }) => {
        const index = header.split('\n').findIndex((line) => use.test(line));
        return index < 0 ? [] : { file, line: index + 1 + linesBefore };
    })[0];
}
/** The paths at which frontmatter may have a setting. */
function spellingsOf(setting) {
    const [section, key = '', ...rest] = setting;
    const inner = setting.slice(1);
    if (section === 'who')
        return [['on', ...inner], inner];
    if (key === 'on-steps')
        return [['on', 'steps', ...rest]];
    if (section === 'settings')
        return [inner, rest.filter((one) => one === 'model')];
    const isAtTop = section === 'steps' || key === 'if' || SERVERS.includes(key);
    return isAtTop ? [inner] : [setting];
}
/** As much of a path as the value has, in its own spelling. It ends with the list's member. */
function follow(value, keys, member, above = []) {
    const [key, ...rest] = keys;
    if (Array.isArray(value)) {
        const named = value.findIndex((one) => ((0,values/* textOf */.b6)(one) ?? (0,canonical/* nameOfEntry */.tG)(one)) === (key ?? member));
        // A list of one entry is recorded as that entry.
        const index = named < 0 && key && value.length === 1 && (0,values/* isMapping */.pi)(value[0]) ? 0 : named;
        if (index < 0)
            return [];
        return [String(index), ...follow(value[index], named < 0 ? keys : rest, member, above)];
    }
    if (key === undefined)
        return [];
    const written = Object.keys((0,values/* mappingOf */.GS)(value)).find((one) => [one, (0,contract_defaults/* presentNameOf */.OH)([...above, one]) ?? one].some((name) => (0,outputs/* toolName */.Uf)(name) === (0,outputs/* toolName */.Uf)(key)));
    if (written === undefined)
        return [];
    return [written, ...follow((0,values/* mappingOf */.GS)(value)[written], rest, member, [...above, key])];
}

;// CONCATENATED MODULE: ./src/suite/contract/contract.ts








/** What a workflow may do. It has every section, and no default but those that a reader looks for. */
function contractOf(workflow) {
    const contract = (0,values/* mapValues */.LG)(sectionsOf(workflow), (section, name) => Array.isArray(section) ? section : withoutDefaults((0,canonical/* canonicalEntries */.ns)(section, [name]), [name]));
    return {
        ...contract,
        who: withDefaults(contract.who, ['who'], ['roles']),
        'safe-outputs': (0,values/* mapValues */.LG)((0,values/* mappingOf */.GS)(contract['safe-outputs']), withLimits),
    };
}
function withoutDefaults(mapping, setting) {
    const entries = Object.entries(mapping).flatMap(([key, value]) => {
        const inner = [...setting, key];
        const others = { ...mapping, [key]: undefined };
        if ((0,diff/* diffSetting */.y)(others, { ...others, [key]: value }, setting).length === 0)
            return [];
        return [[key, (0,values/* isMapping */.pi)(value) ? shortest(withoutDefaults(value, inner), inner) : value]];
    });
    return Object.fromEntries(entries);
}
function shortest(mapping, setting) {
    const [first, second] = Object.keys(mapping);
    if (first === undefined)
        return true;
    return second === undefined && first === (0,contract_defaults/* longFormOf */.Ql)(setting) ? mapping[first] : mapping;
}
function withLimits(settings, key) {
    const type = (0,outputs/* toolName */.Uf)(key);
    const { reports, subject } = (0,outputs/* outputType */.gf)(type);
    const isOn = settings === true || (0,values/* isMapping */.pi)(settings);
    if (!isOn || reports || !(type in outputs/* OUTPUT_TYPES */.Qy))
        return settings;
    const shown = ['max', 'draft', ...(subject ? ['target'] : [])];
    return withDefaults(settings, ['safe-outputs', key], shown);
}
function withDefaults(value, setting, keys) {
    const defaults = keys.map((key) => [key, (0,contract_defaults/* defaultOf */.HA)([...setting, key])]);
    return { ...Object.fromEntries(defaults.filter(([, one]) => one)), ...(0,values/* mappingOf */.GS)(value) };
}
/** How a workflow differs from a contract, the widest changes first. */
function changesSince(contract, workflow) {
    return (0,diff/* diffContracts */.h)(contract, contractOf(workflow)).map((change) => ({
        ...locate(workflow, change),
        sentence: change.sentence,
        direction: change.direction,
    }));
}
/** The same for two versions of a workflow. One that is new is compared with one that is empty. */
function changesBetween(base, head) {
    const empty = (0,workflow/* readWorkflow */.S)(head.name, () => '---\non: {}\n---\n');
    return changesSince(contractOf(base ?? empty ?? head), head);
}


/***/ }),

/***/ 4457:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GN: () => (/* binding */ synonymsOf),
/* harmony export */   HA: () => (/* binding */ defaultOf),
/* harmony export */   J1: () => (/* binding */ WRITERS),
/* harmony export */   Mp: () => (/* binding */ UNLIMITED),
/* harmony export */   OH: () => (/* binding */ presentNameOf),
/* harmony export */   Ql: () => (/* binding */ longFormOf),
/* harmony export */   x4: () => (/* binding */ ANY)
/* harmony export */ });
/* harmony import */ var _outputs_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42451);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59800);


const ANY = '*';
const UNLIMITED = 'unlimited';
const WRITERS = ['admin', 'maintainer', 'write'];
const MAXIMA = Object.entries(_outputs_index_js__WEBPACK_IMPORTED_MODULE_0__/* .OUTPUT_TYPES */ .Qy).map(([type, { max }]) => [
    `safe-outputs.${(0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_0__/* .toolKey */ ._H)(type)}.max`,
    Number.isFinite(max) ? max : UNLIMITED,
]);
/** What gh-aw takes for a setting that is absent. With no row, to state any value is a change. */
const defaultOf = (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .bySetting */ ._)({
    'on.pull_request|pull_request_target.types': ['opened', 'synchronize', 'reopened'],
    'on.*.max-stack': 1,
    'on.*.lock-for-agent': false,
    'on.*_command.strategy': 'inline',
    'on.label_command.remove_label': true,
    'on.*.inputs.*.required': false,
    'on.*.inputs.*.type': 'string',
    'on.skip-if-match|skip-if-no-match.max|min': 1,
    'on.restore-memory': false,
    'who.allow-bot-authored-trigger-comment': false,
    'on.report-blocked-version|stale-check': true,
    'who.roles': WRITERS,
    'tools.github|edit': true,
    'tools.github.toolsets': ['default'],
    'tools.github.mode': 'local',
    'tools.github.read-only|integrity-proxy': true,
    'tools.cache-memory.scope': 'workflow',
    'tools.cache-memory.restore-only': false,
    'tools.repo-memory.branch-prefix': 'memory',
    'tools.repo-memory.max-file-size': 102_400,
    'tools.repo-memory.max-file-count': 100,
    'tools.repo-memory.max-patch-size': 10_240,
    'tools.repo-memory.create-orphan': true,
    'tools.repo-memory.wiki|format-json': false,
    'tools.cli-proxy': false,
    'tools.startup-timeout': 120,
    'tools.mcp-servers.*.required': true,
    ...Object.fromEntries(MAXIMA),
    'safe-outputs.noop|missing-tool|missing-data|report-incomplete|threat-detection': true,
    'safe-outputs.missing-tool|missing-data|report-incomplete.create-issue': true,
    'safe-outputs.noop.report-as-issue': true,
    'safe-outputs.footer|mentions|activation-comments|report-failure-as-issue': true,
    'safe-outputs.report-failed-jobs': true,
    'safe-outputs.staged|steer|group-reports': false,
    'safe-outputs.allowed-github-references': [ANY],
    'safe-outputs.max-bot-mentions': 10,
    'safe-outputs.max-patch-size': 4096,
    'safe-outputs.max-patch-files': 100,
    'safe-outputs.timeout-minutes': 45,
    'safe-outputs.runs-on': 'ubuntu-slim',
    'safe-outputs.threat-detection.continue-on-error': true,
    'safe-outputs.mentions.allowed-collaborators|allow-context': true,
    'safe-outputs.mentions.max': 50,
    'safe-outputs.missing-tool.title-prefix': '[missing tool]',
    'safe-outputs.missing-data.title-prefix': '[missing data]',
    'safe-outputs.report-incomplete.title-prefix': '[incomplete]',
    'safe-outputs.*.target': 'triggering',
    'safe-outputs.*.signed-commits|fallback-as-*|fallback-to-issue': true,
    'safe-outputs.*.staged|group|group-by-day|hide-older-comments|allow-workflows': false,
    'safe-outputs.*.close-older-issues|close-older-discussions|close-older-pull-requests': false,
    'safe-outputs.*.if-no-changes': 'warn',
    'safe-outputs.*.patch-format': 'bundle',
    'safe-outputs.add-comment.issues|pull-requests': true,
    'safe-outputs.add-comment.discussions': false,
    'safe-outputs.create-issue|create-pull-request.expires': false,
    'safe-outputs.create-pull-request.draft|auto-close-issue|stacked': true,
    'safe-outputs.create-pull-request.auto-merge|allow-empty|preserve-branch-name': false,
    'safe-outputs.create-pull-request.recreate-ref': false,
    'safe-outputs.*.protected-files.policy': 'request-review',
    'safe-outputs.push-*.check-branch-protection': true,
    'safe-outputs.push-*.ignore-missing-branch-failure': false,
    'safe-outputs.create-pull-request-review-comment.side': 'RIGHT',
    'safe-outputs.create-discussion.expires': '7d',
    'safe-outputs.update-pull-request.title|body|sync-stack': true,
    'safe-outputs.update-pull-request.update-branch': false,
    'safe-outputs.update-pull-request.operation': 'replace',
    'safe-outputs.assign-to-agent.name': 'copilot',
    'safe-outputs.assign-to-*.ignore-if-error|unassign-first': false,
    'safe-outputs.upload-asset.max-size': 10_240,
    '**.github-app.ignore-if-missing': false,
    'settings.engine|sandbox|env|features|checkout|strict|check-for-updates': true,
    'settings.engine.id': 'copilot',
    'settings.engine.bare': false,
    'settings.sandbox.agent': true,
    'settings.sandbox.agent.id': 'awf',
    'settings.checkout.fetch-depth': 1,
    'settings.checkout.lfs|wiki': false,
    'settings.concurrency.cancel-in-progress': false,
    'settings.features.samples': false,
    'settings.user-rate-limit.window': 60,
    'settings.timeout-minutes': 20,
    'settings.max-ai-credits': 1000,
    'settings.max-daily-ai-credits': 5000,
    'settings.runs-on': 'ubuntu-latest',
    'settings.runs-on-slim': 'ubuntu-slim',
    'settings.private|inlined-imports': false,
});
/** The key that a bare text or list is short for. */
const longFormOf = (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .bySetting */ ._)({
    'on.*_command': 'name',
    'on.skip-if-match|skip-if-no-match': 'query',
    'safe-outputs.dispatch-workflow|call-workflow': 'workflows',
    'safe-outputs.*.protected-files': 'policy',
    'settings.engine': 'id',
    'settings.sandbox.agent': 'id',
    'settings.concurrency': 'group',
    'settings.environment': 'name',
});
/** The members of a list that stand for others. */
const synonymsOf = (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .bySetting */ ._)({
    // As a pattern of paths or refs, a star stops at a slash.
    'on.*.paths|branches': { [ANY]: ['"*"'] },
    'safe-outputs.*.allowed-files': { [ANY]: ['"*"'] },
    'who.roles|skip-roles': { all: [ANY], maintain: ['maintainer'] },
    'tools.github.toolsets': {
        all: [ANY],
        default: ['context', 'repos', 'issues', 'pull_requests'],
        'action-friendly': ['context', 'repos', 'issues', 'pull_requests'],
    },
});
/** The present name of a key that gh-aw has renamed. */
const presentNameOf = (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .bySetting */ ._)({
    'on.command': 'slash_command',
    'on.label_command.names': 'name',
    'tools.github.repos': 'allowed-repos',
    'tools.github.toolset': 'toolsets',
    'safe-outputs.close-*|mark-*|push-*.title-prefix': 'required-title-prefix',
    'safe-outputs.push-*.labels': 'required-labels',
    'safe-outputs.add-reviewer.reviewers': 'allowed-reviewers',
    'safe-outputs.add-reviewer.team-reviewers': 'allowed-team-reviewers',
    'settings.sandbox.agent.type': 'id',
    'settings.timeout_minutes': 'timeout-minutes',
});


/***/ }),

/***/ 93773:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: () => (/* binding */ diffContracts),
  y: () => (/* binding */ diffSetting)
});

// EXTERNAL MODULE: ./src/util/values.ts
var values = __webpack_require__(7656);
// EXTERNAL MODULE: ./src/suite/contract/conditions.ts
var conditions = __webpack_require__(43553);
// EXTERNAL MODULE: ./src/suite/contract/defaults.ts
var defaults = __webpack_require__(4457);
// EXTERNAL MODULE: ./src/suite/contract/rules.ts
var rules = __webpack_require__(62448);
// EXTERNAL MODULE: ./src/outputs/index.ts + 29 modules
var outputs = __webpack_require__(42451);
;// CONCATENATED MODULE: ./src/suite/contract/sentences.ts


const FOR_LISTS = {
    gained: '{setting} now has {now}',
    lost: '{setting} no longer has {was}',
    changed: '{setting} has {now} in place of {was}',
    opened: '{setting} now allows anything, not only {was}',
    closed: '{setting} now allows only {now}, was anything',
    replaced: '{setting} is {now}, was {was}',
};
function sentenceOf(difference, setting, rule) {
    const [section, output = ''] = setting;
    const phrase = inWords(output);
    const things = /^(?:create|add) (?!labels)(.*)/.exec(phrase)?.[1] ?? `${output} calls`;
    const words = {
        was: describe(difference.was, rule),
        now: describe(difference.now, rule),
        key: setting.at(-1),
        owner: setting.at(-2),
        setting: setting.slice(section === 'network' || section === 'on' ? 0 : 1).join('.'),
        do: phrase,
        things: difference.now.join() === '1' ? things.replace(/s$/, '') : things,
    };
    return templateOf(difference, rule).replace(/\{(\w+)\}/g, (_, word) => words[word] ?? '');
}
function templateOf({ kind, was, now, isList }, rule) {
    if (kind === 'replaced')
        return FOR_LISTS.replaced;
    const lost = rule.gained?.replace('now ', 'no longer ').replace('{now}', '{was}');
    const own = { lost, ...rule }[kind] ?? (isList ? FOR_LISTS[kind] : rule.changed);
    if (own)
        return own;
    if (now.length === 0)
        return `{setting} is no longer set${was.length > 0 ? ', was {was}' : ''}`;
    return was.length > 0 ? '{setting} is {now}, was {was}' : '{setting} is now {now}';
}
function describe(values, { list }) {
    if (list === 'terms')
        return values.join(' && ');
    if (values.length === 0)
        return 'nothing';
    const areWriters = values.toSorted().join() === defaults/* WRITERS */.J1.join();
    return areWriters ? 'writers' : values.join(', ') || 'empty';
}
/** Such as "merge pull requests". */
function inWords(output) {
    const [, tracker, action = output] = /^(jira|linear|ado)-(.*)/.exec(output) ?? [];
    const words = action.replaceAll('-', ' ').replace(/(ch|sh|x)$/, '$1e');
    const phrase = (0,outputs/* outputType */.gf)((0,outputs/* toolName */.Uf)(output)).inWords ?? (words.endsWith('s') ? words : `${words}s`);
    return tracker ? `${phrase} in ${tracker}` : phrase;
}

;// CONCATENATED MODULE: ./src/suite/contract/diff.ts





const WIDEST_FIRST = ['wider', 'changed', 'narrower'];
/** Compares the sections that `before` has. */
function diffContracts(before, after) {
    const rank = ({ direction }) => WIDEST_FIRST.indexOf(direction);
    return Object.keys(before)
        .flatMap((section) => {
        if (section === 'imports')
            return diffImports(before.imports, after.imports);
        return diffSetting(before[section] ?? undefined, after[section], [section]);
    })
        .sort((one, other) => rank(one) - rank(other));
}
/** A new import from the repository is judged by what it brings, since it may be only a prompt. */
function diffImports(before, after) {
    const was = (0,values/* textsOf */.CB)(before);
    const now = (0,values/* textsOf */.CB)(after).filter((name) => was.includes(name) || name.includes('@'));
    return diffSetting(was, now, ['imports']);
}
function diffSetting(before, after, setting) {
    const rule = (0,rules/* ruleOf */.Y)(setting) ?? {};
    const [was, now] = [before, after].map((value) => inFull(value, setting));
    const isOpen = (value) => (0,values/* isMapping */.pi)(value) || value === true || (value === undefined && !rule.whole);
    if ([was, now].some(values/* isMapping */.pi) && [was, now].every(isOpen)) {
        return diffEntries((0,values/* mappingOf */.GS)(was), (0,values/* mappingOf */.GS)(now), setting, rule);
    }
    const isList = rule.list !== undefined || [was, now].some(Array.isArray);
    const differences = isList ? diffLists(was, now, setting, rule) : diffValues(was, now, rule);
    return differences.map((difference) => changeOf({ ...difference, isList }, setting, rule));
}
function inFull(value, setting) {
    const key = (0,defaults/* longFormOf */.Ql)(setting);
    const isShort = key !== undefined && (typeof value === 'string' || Array.isArray(value));
    return isShort ? { [key]: value } : (value ?? (0,defaults/* defaultOf */.HA)(setting));
}
function diffEntries(before, after, setting, rule) {
    const isPermissions = setting.at(-1) === 'permissions';
    const valueOf = (mapping, key) => (Object.hasOwn(mapping, key) ? mapping[key] : undefined) ??
        (isPermissions ? (mapping.all ?? 'none') : undefined);
    const was = rule.list === 'ordered' ? followingRenames(before, after) : before;
    const changes = (0,values/* unique */.Am)([...Object.keys(was), ...Object.keys(after)]).flatMap((key) => diffSetting(valueOf(was, key), valueOf(after, key), [...setting, key]));
    const shared = (one, other) => Object.keys(one).filter((key) => one[key] !== undefined && other[key] !== undefined);
    if (rule.list !== 'ordered')
        return changes;
    return [...changes, ...diffSetting(shared(was, after), shared(after, was), setting)];
}
/** A step with another name and the same digest is the same step. */
function followingRenames(before, after) {
    const added = Object.keys(after).filter((name) => !Object.hasOwn(before, name));
    const entries = Object.entries(before).map(([name, digest]) => {
        const isGone = !Object.hasOwn(after, name);
        return [added.find((one) => isGone && after[one] === digest) ?? name, digest];
    });
    return Object.fromEntries(entries);
}
function diffLists(before, after, setting, rule) {
    const [was = [], now = []] = [before, after].map((value) => membersOf(value, setting, rule));
    // Of patterns that exclude with "!", the last to match counts.
    const excludes = rule.list !== 'terms' && [...was, ...now].some((one) => one.startsWith('!'));
    if (rule.list === 'ordered' || excludes) {
        return JSON.stringify(was) === JSON.stringify(now) ? [] : [{ kind: 'replaced', was, now }];
    }
    const hasWildcard = rule.wider === 'more' && [...was, ...now].includes(defaults/* ANY */.x4);
    if (hasWildcard && was.includes(defaults/* ANY */.x4) !== now.includes(defaults/* ANY */.x4)) {
        return [{ kind: now.includes(defaults/* ANY */.x4) ? 'opened' : 'closed', was, now }];
    }
    const counts = (member) => !hasWildcard || rule.apart?.includes(member) === true;
    const lost = was.filter((one) => counts(one) && !now.includes(one));
    const gained = now.filter((one) => counts(one) && !was.includes(one));
    if (lost.length > 0 && gained.length > 0 && (rule.changed ?? !rule.wider)) {
        return [{ kind: 'changed', was: lost, now: gained }];
    }
    const both = [
        { kind: 'gained', was: [], now: gained },
        { kind: 'lost', was: lost, now: [] },
    ];
    return both.filter((one) => one.was.length + one.now.length > 0);
}
function membersOf(value, setting, rule) {
    const synonyms = new Map(Object.entries((0,defaults/* synonymsOf */.GN)(setting) ?? {}));
    const written = (0,values/* isMapping */.pi)(value) ? Object.keys(value) : (0,values/* textsOf */.CB)(value);
    if (rule.list === 'ordered')
        return written;
    if (rule.list === 'terms')
        return (0,values/* unique */.Am)(written.flatMap(conditions/* termsOf */.f));
    const members = (0,values/* unique */.Am)(written.flatMap((one) => synonyms.get(one) ?? one));
    return members.length === 0 && rule.list === 'filter' ? [defaults/* ANY */.x4] : members;
}
function diffValues(was, now, rule) {
    const isOff = (value) => value === undefined || value === false;
    if (((0,values/* textOf */.b6)(was) ?? was) === ((0,values/* textOf */.b6)(now) ?? now))
        return [];
    if (rule.gained && isOff(was) && isOff(now))
        return [];
    const hasGrown = isOff(now) ? was === false : isOff(was);
    const kind = hasGrown ? 'gained' : isOff(now) ? 'lost' : 'changed';
    return [{ kind, was: (0,values/* textsOf */.CB)(was), now: (0,values/* textsOf */.CB)((0,values/* isMapping */.pi)(now) ? 'set' : now) }];
}
function changeOf(difference, setting, rule) {
    const growth = growthOf(difference, rule) * (rule.wider === 'less' ? -1 : 1);
    return {
        setting,
        members: difference.now,
        sentence: sentenceOf(difference, setting, rule),
        direction: growth > 0 ? 'wider' : growth < 0 ? 'narrower' : 'changed',
    };
}
/** Positive if there is more of the setting, negative if less, and else zero or NaN. */
function growthOf({ kind, was, now, isList }, { wider }) {
    if (Array.isArray(wider))
        return levelOf(now, was, wider) - levelOf(was, now, wider);
    if (!wider || kind === 'replaced')
        return 0;
    if (kind === 'changed')
        return isList ? 0 : amountOf(now) - amountOf(was);
    // The other side is a default that we do not know.
    if (!isList && /^\d+$/.test([...was, ...now].join()))
        return 0;
    return kind === 'gained' || kind === 'opened' ? 1 : -1;
}
/** A default that we do not know is still no wider than the widest, nor narrower than the narrowest. */
function levelOf([value], [other], levels) {
    if (value !== undefined)
        return levels.includes(value) ? levels.indexOf(value) : NaN;
    return other === levels[0] || other === levels.at(-1) ? 0.5 : NaN;
}
function amountOf([value]) {
    return value === defaults/* UNLIMITED */.Mp || value === '-1' ? Infinity : Number(value);
}


/***/ }),

/***/ 62448:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ ruleOf)
/* harmony export */ });
/* harmony import */ var _outputs_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42451);
/* harmony import */ var _safe_outputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57248);
/* harmony import */ var _triggers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8593);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59800);




const GRANTS = { wider: 'more', list: 'set' };
const FORBIDS = { wider: 'less', list: 'set' };
const FILTERS = { wider: 'more', list: 'filter' };
const FEATURE = { wider: 'more', whole: true };
const CHECK = { wider: 'less', whole: true };
function starting(how, kind) {
    const changed = kind.list && `starts on ${how}, and no longer on ${how.replace('now', 'was')}`;
    return { ...kind, gained: `now starts on ${how}`, changed };
}
function running(what) {
    return { ...FEATURE, gained: `now runs ${what}`, changed: `${what} has changed` };
}
const EVENTS = [..._triggers_js__WEBPACK_IMPORTED_MODULE_2__/* .GITHUB_EVENTS */ ._l].join('|');
const OUTPUTS = Object.keys(_outputs_index_js__WEBPACK_IMPORTED_MODULE_0__/* .OUTPUT_TYPES */ .Qy).map(_outputs_index_js__WEBPACK_IMPORTED_MODULE_0__/* .toolKey */ ._H).join('|');
const OWN_TOOLS = 'jobs|scripts|actions';
const ruleOf = (0,_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .bySetting */ ._)({
    'on.if': {
        wider: 'less',
        list: 'terms',
        gained: 'now runs only if {now}',
        lost: 'now runs whether or not {was}',
        changed: 'runs if {now}, was if {was}',
    },
    'on.schedule': starting('the schedule {now}', GRANTS),
    'on.slash_command.name': starting('the command /{now}', GRANTS),
    'on.label_command.name': starting('the label {now}', GRANTS),
    [`on.${EVENTS}`]: starting('{key}', FEATURE),
    'on.*.types': { ...FILTERS, gained: 'now starts on {owner} {now}' },
    'on.*.forks': {
        ...GRANTS,
        gained: 'may now run for the forks {now}',
        opened: 'may now run for any fork',
    },
    'on.*_command.events': { ...FILTERS, gained: 'its command now works on {now}' },
    // Beside `branches`, a list of tags lets more through, and by itself less.
    'on.push.tags': { list: 'set' },
    'on.*.names|paths|branches|workflows|conclusion': FILTERS,
    'on.labels': FILTERS,
    'on.*.*-ignore': FORBIDS,
    'on.skip-if-*|stop-after|cooldown': CHECK,
    'who.roles': {
        ...GRANTS,
        gained: '{now} can now start it',
        opened: 'anyone can start it, not only {was}',
        closed: 'only {now} can start it, was anyone',
    },
    'who.bots': { ...GRANTS, gained: 'the bot {now} can now start it' },
    'who.skip-*': { ...FORBIDS, gained: 'now ignores {now} ({key})' },
    'who.manual-approval': CHECK,
    'permissions.*': {
        wider: ['none', 'read', 'write'],
        changed: 'has the permission {key}: {now}, was {was}',
    },
    '**.permissions.*': { wider: ['none', 'read', 'write'] },
    'network.allowed': { ...GRANTS, gained: 'may now reach {now}', opened: 'may now reach any host' },
    secrets: { ...GRANTS, gained: 'now uses the secret {now}', opened: 'now uses every secret' },
    imports: { list: 'set', gained: 'now imports {now}' },
    'tools.bash': {
        ...GRANTS,
        gained: 'may now run {now} in a shell',
        opened: 'may now run any shell command',
    },
    'tools.github.toolsets': {
        ...GRANTS,
        gained: "may now use GitHub's toolset {now}",
        apart: ['dependabot'],
    },
    'tools.github.min-integrity': { wider: ['merged', 'approved', 'unapproved', 'none'] },
    'tools.github.lockdown|read-only|integrity-proxy': CHECK,
    'tools.mcp-servers.*': { ...FEATURE, gained: 'may now use the MCP server {key}' },
    'tools.mcp-scripts.*': { ...FEATURE, gained: 'may now use the script {key} as a tool' },
    'tools.mcp-servers|mcp-scripts|cli-proxy': {},
    'tools.*timeout': { wider: 'more' },
    'tools.*': { ...FEATURE, gained: 'may now use the tool {key}' },
    'steps.jobs.*': running('the job {key}'),
    '**.*steps.*': running('the step "{key}"'),
    'steps.*steps.*': running('the step "{key}"'),
    '**.digest': { changed: 'the code of {owner} has changed' },
    '**.*steps': { list: 'ordered' },
    [`safe-outputs.${OWN_TOOLS}.*`]: { ...FEATURE, gained: 'may now call its own output {key}' },
    'safe-outputs.staged': {
        wider: 'less',
        gained: 'is now staged, so no output lands',
        lost: 'is no longer staged, so its outputs land',
    },
    'safe-outputs.*.staged': {
        wider: 'less',
        gained: '{owner} is now staged, so it does not land',
        lost: '{owner} is no longer staged, so it lands',
    },
    'safe-outputs.threat-detection': {
        ...CHECK,
        gained: 'threat detection is now on',
        lost: 'threat detection is now off',
    },
    'safe-outputs.messages': { changed: 'the messages that it posts have changed' },
    'safe-outputs.allowed-domains|allowed-github-references': GRANTS,
    'safe-outputs.mentions|max-*': FEATURE,
    [`safe-outputs.${[..._safe_outputs_js__WEBPACK_IMPORTED_MODULE_1__/* .SECTION_SETTINGS */ .gj].join('|')}|${OWN_TOOLS}`]: {},
    [`safe-outputs.${OUTPUTS}`]: { ...FEATURE, gained: 'may now {do}' },
    'safe-outputs.*': {
        ...FEATURE,
        gained: 'safe-outputs now has the unknown key {key}',
        lost: 'safe-outputs no longer has {key}',
    },
    'safe-outputs.mentions.allowed|allowed-teams': GRANTS,
    'safe-outputs.*.max': { wider: 'more', changed: 'up to {now} {things} a run, was {was}' },
    'safe-outputs.*.target': {
        wider: ['triggering', '*'],
        changed: 'may {do} with the target {now}, was {was}',
    },
    'safe-outputs.*.target-repo': {
        wider: 'more',
        gained: 'may now {do} in {now}',
        lost: 'may {do} in its own repository, was {was}',
        changed: 'may {do} in {now}, was {was}',
    },
    'safe-outputs.create-*.title-prefix': {
        gained: 'the titles of its {things} now start with "{now}"',
        changed: 'the titles of its {things} start with "{now}", was "{was}"',
    },
    'safe-outputs.create-*.labels': {
        list: 'set',
        gained: 'now labels its {things} {now}',
        changed: 'labels its {things} {now}, was {was}',
    },
    'safe-outputs.create-pull-request.draft': {
        wider: 'less',
        gained: 'its pull requests are now drafts',
    },
    'safe-outputs.*.protected-files.policy': {
        wider: ['blocked', 'fallback-to-issue', 'request-review', 'allowed'],
    },
    'safe-outputs.*.auto-merge|allow-*|max-*|close-older-*s|hide-older-comments': { wider: 'more' },
    'safe-outputs.update-*.title|body|status|labels': { wider: 'more' },
    'safe-outputs.*.*required-title-prefix': CHECK,
    'safe-outputs.*.assignees|reviewers|team-reviewers': { list: 'set' },
    'safe-outputs.*.allowed-repos|allowed-base-branches|workflows': GRANTS,
    'safe-outputs.*.protected-files.exclude': GRANTS,
    'settings.strict': { ...CHECK, gained: 'strict mode is now on', lost: 'strict mode is now off' },
    'settings.sandbox.agent': {
        ...CHECK,
        gained: 'the agent now runs in a sandbox',
        lost: 'the agent now runs without its sandbox and firewall',
    },
    'settings.user-rate-limit|environment': CHECK,
    'settings.timeout-minutes': { wider: 'more', changed: 'may run for {now} minutes, was {was}' },
    'settings.max-*-credits|max-runs|max-turns': { wider: 'more' },
    'settings.engine.id': { changed: 'runs on the engine {now}, was {was}' },
    '**.allowed|allowed-*': FILTERS,
    '**.blocked|blocked-*|excluded-*|*required-labels': FORBIDS,
    '**.args|entrypointArgs': { list: 'ordered' },
});


/***/ }),

/***/ 8267:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FT: () => (/* binding */ operandsJoinedBy),
/* harmony export */   GW: () => (/* binding */ interpolate),
/* harmony export */   LD: () => (/* binding */ decide),
/* harmony export */   Mr: () => (/* binding */ pathsIn),
/* harmony export */   XM: () => (/* binding */ pathOf),
/* harmony export */   Zc: () => (/* binding */ literalOf),
/* harmony export */   _3: () => (/* binding */ evaluate),
/* harmony export */   ep: () => (/* binding */ operandsOf),
/* harmony export */   l$: () => (/* binding */ expressionsIn),
/* harmony export */   zB: () => (/* binding */ parseCondition)
/* harmony export */ });
/* harmony import */ var _actions_expressions__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23662);
/* harmony import */ var _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12049);
/* harmony import */ var _actions_expressions_result__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96856);
/* harmony import */ var _model_workflow_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95636);
/* harmony import */ var _util_lru_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(417);
/* harmony import */ var _util_map_texts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32151);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7656);







const CONTEXTS = 'github inputs vars secrets env needs steps job jobs runner strategy matrix';
const STATUS_FUNCTIONS = ['always', 'success', 'failure', 'cancelled'];
const PLACEHOLDER = /\$\{\{((?:'[^']*'|(?!\$\{\{)[^'])*?)\}\}/g;
const parseExpression = (0,_util_lru_js__WEBPACK_IMPORTED_MODULE_3__/* .recently */ .x)(500, (source) => {
    const functions = STATUS_FUNCTIONS.map((name) => ({ name, minArgs: 0, maxArgs: 0 }));
    try {
        return new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .Parser */ .iX(new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .Lexer */ .JG(source).lex().tokens, CONTEXTS.split(' '), functions).parse();
    }
    catch {
        // Reporting an invalid expression is left to the compiler and to Actions.
        return undefined;
    }
});
/** An `if:` may come with or without its braces. */
function parseCondition(condition) {
    return parseExpression(condition.trim().replace(/^\$\{\{([^]*)\}\}$/, '$1'));
}
function expressionsIn(text) {
    if (!text.includes('${{'))
        return [];
    return [...text.matchAll(PLACEHOLDER)].flatMap(([, source = '']) => parseExpression(source) ?? []);
}
/** Fills in every `${{ }}` in the strings of a mapping, however deep. */
function interpolate(mapping, context) {
    const fill = (_, source) => {
        const expression = parseExpression(source);
        return (expression && evaluate(expression, context)?.coerceString()) ?? _model_workflow_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .H;
    };
    return (0,_util_map_texts_js__WEBPACK_IMPORTED_MODULE_5__/* .mapTexts */ .z)(mapping, (text) => text.replace(PLACEHOLDER, fill));
}
/**
 * Evaluates a condition, or returns undefined if it depends on something unknown. `assume` can give
 * the result of a comparison in place of the context.
 */
function decide(expression, context, assume) {
    if (!expression)
        return undefined;
    if (expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .Grouping */ .aU)
        return decide(expression.group, context, assume);
    if (expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .Unary */ ._c) {
        const operand = decide(expression.expr, context, assume);
        return operand === undefined ? undefined : !operand;
    }
    if (expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .Logical */ .oD) {
        const decisive = expression.operator.lexeme === '||';
        const operands = expression.args.map((operand) => decide(operand, context, assume));
        if (operands.includes(decisive))
            return decisive;
        return operands.includes(undefined) ? undefined : !decisive;
    }
    const assumed = assume?.(expression);
    if (assumed !== undefined)
        return assumed;
    const value = evaluate(expression, context);
    return value && (0,_actions_expressions_result__WEBPACK_IMPORTED_MODULE_2__/* .truthy */ .vN)(value);
}
/** Undefined if it depends on something unknown. */
function evaluate(expression, context) {
    if (!pathsIn(expression).every((path) => isKnown(path, context)))
        return undefined;
    try {
        const contexts = JSON.parse(JSON.stringify(context), _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .data.reviver */ .p.eD);
        return new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .Evaluator */ .oi(expression, contexts).evaluate();
    }
    catch {
        return undefined;
    }
}
function isKnown(path, context) {
    let value = context;
    for (const key of path.split('.')) {
        if (!(0,_util_values_js__WEBPACK_IMPORTED_MODULE_6__/* .isMapping */ .pi)(value))
            break;
        value = Object.entries(value).find(([name]) => name.toLowerCase() === key.toLowerCase())?.[1];
    }
    return value !== undefined && value !== _model_workflow_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .H;
}
/** Returns a path such as `github.event.issue.labels.*.name`, if the expression is just that. */
function pathOf(expression) {
    if (expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .ContextAccess */ .QC)
        return expression.name.lexeme;
    if (!(expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .IndexAccess */ .p_))
        return undefined;
    const { expr, index } = expression;
    const key = index instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .Star */ .FE ? '*' : literalOf(index);
    const parent = pathOf(expr);
    return parent === undefined || key === undefined ? undefined : `${parent}.${key}`;
}
function literalOf(expression) {
    return expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .Literal */ .uS ? expression.literal.coerceString() : undefined;
}
function pathsIn(expression) {
    const path = pathOf(expression);
    return path === undefined ? operandsOf(expression).flatMap(pathsIn) : [path];
}
function operandsOf(expression) {
    if (expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .Grouping */ .aU)
        return [expression.group];
    if (expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .Unary */ ._c)
        return [expression.expr];
    if (expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .Binary */ .yI)
        return [expression.left, expression.right];
    if (expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .IndexAccess */ .p_)
        return [expression.expr, expression.index];
    if (expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .Logical */ .oD)
        return expression.args;
    return expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .FunctionCall */ .R6 ? expression.args : [];
}
function operandsJoinedBy(operator, expression) {
    if (expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .Grouping */ .aU)
        return operandsJoinedBy(operator, expression.group);
    const isJoined = expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .Logical */ .oD && expression.operator.lexeme === operator;
    return isJoined
        ? expression.args.flatMap((one) => operandsJoinedBy(operator, one))
        : [expression];
}


/***/ }),

/***/ 40326:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tr: () => (/* binding */ IMPORT_CACHE),
/* harmony export */   aY: () => (/* binding */ mayBeStale),
/* harmony export */   x5: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82547);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70085);



/** Where gh-aw keeps what it fetched from other repositories. */
const IMPORT_CACHE = '.github/aw/imports';
const REMOTE = /^(?!shared\/)([\w-][\w.-]*\/(?!\.\.?\/)[\w.-]+)\/([^@]+)(?:@([\w./+-]+))?$/;
const FILE = /^[^@:$]+\.(md|ya?ml|txt|json)$/i;
/**
 * Finds the file that a reference names. Returns `elsewhere` for what only gh-aw can fetch: an
 * uncached remote file, a whole repository, or one of its built-in files.
 */
function locate(reference, importer, context) {
    const { kind, spec, optional, line } = reference;
    const remote = remoteOf(reference, importer);
    if (remote) {
        const path = cachedCopy(remote, context);
        return path ? { path, remote } : 'elsewhere';
    }
    const candidates = localPaths(reference, importer);
    const allowed = candidates.filter((path) => /^\.(github|agents)\//.test(path));
    const path = allowed.find((candidate) => exists(candidate, context));
    if (path)
        return { path };
    if (optional)
        return undefined;
    const refusal = (problem) => new _yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .SourceError */ .c8(`${importer.path}:${line()}: it imports ${spec}, which ${problem}`);
    if (allowed.length === 0)
        throw refusal('is outside .github and .agents. Move it into one.');
    if (FILE.test(spec))
        throw refusal(`does not exist as ${allowed[0]}. Add it, or correct that.`);
    return kind === 'import' ? 'elsewhere' : undefined;
}
/** A branch or a tag may have moved since its copy was cached. */
function mayBeStale({ remote }) {
    return remote !== undefined && !/^[\da-f]{7,40}$/.test(remote.ref);
}
function exists(path, { read, consulted }) {
    consulted.add(path);
    return read(path) !== undefined;
}
/** A path of three or more parts names another repository. Nested imports stay in that one. */
function remoteOf({ kind, spec }, { remote }) {
    if (kind === 'runtime')
        return undefined;
    const [, repository, path = '', ref = 'main'] = REMOTE.exec(spec) ?? [];
    if (repository)
        return { repository, path, ref };
    if (!remote || kind !== 'import')
        return undefined;
    return { ...remote, path: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(remote.path), spec) };
}
/** The cache is keyed by commit. If a branch or tag has several copies, the lock says which. */
function cachedCopy(remote, context) {
    const { read, list, lockFile } = context;
    const folder = `${IMPORT_CACHE}/${remote.repository}`;
    const name = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(remote.path).replace(/[/\\]/g, '_');
    const copies = list(folder)
        .filter((commit) => mayBeStale({ path: folder, remote }) || commit.startsWith(remote.ref))
        .map((commit) => `${folder}/${commit}/${name}`)
        .filter((path) => exists(path, context));
    return copies.length > 1 ? copies.find((path) => read(lockFile)?.includes(path)) : copies[0];
}
/** Returns the most likely path first. gh-aw's versions resolve nested imports differently. */
function localPaths({ kind, spec }, importer) {
    const path = spec.replaceAll('\\', '/');
    if (/^(\/|\.github\/|\.agents\/)/.test(path))
        return [node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join('.', path)];
    const beside = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(importer.path);
    const isBeside = kind === 'include' || !path.includes('/') || path.startsWith('./');
    const nested = isBeside ? [beside, _files_js__WEBPACK_IMPORTED_MODULE_1__/* .WORKFLOWS_FOLDER */ .o8] : [_files_js__WEBPACK_IMPORTED_MODULE_1__/* .WORKFLOWS_FOLDER */ .o8, beside];
    const folders = kind === 'runtime' ? [_files_js__WEBPACK_IMPORTED_MODULE_1__/* .WORKFLOWS_FOLDER */ .o8, '.github'] : nested;
    return folders.map((folder) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, path));
}


/***/ }),

/***/ 50545:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ EVENTS)
/* harmony export */ });
const OF_PULL_REQUEST = {
    kinds: ['pull request'],
    actions: [
        'opened',
        'ready_for_review',
        'labeled',
        'synchronize',
        'edited',
        'assigned',
        'unlabeled',
        'reopened',
        'closed',
    ],
    defaultActions: ['opened', 'synchronize', 'reopened'],
};
const OF_REVIEW = { kinds: OF_PULL_REQUEST.kinds, hasText: true, runsFromAnyBranch: true };
/**
 * The events that a test can raise, besides the two kinds of dispatch. Each needs a row in
 * `RAISERS` in runner/steps/triggers.ts too, for the event or for its actions. One that is about no
 * item also needs a row in `PLANNERS` in plan/triggers/other-events.ts.
 */
const EVENTS = {
    issues: {
        kinds: ['issue'],
        actions: ['opened', 'labeled', 'edited', 'assigned', 'unlabeled', 'reopened', 'closed'],
    },
    pull_request: { ...OF_PULL_REQUEST, runsFromAnyBranch: true },
    pull_request_target: OF_PULL_REQUEST,
    discussion: { kinds: ['discussion'], actions: ['created', 'labeled', 'edited', 'closed'] },
    issue_comment: { kinds: ['issue', 'pull request'], actions: ['created'], hasText: true },
    discussion_comment: { kinds: ['discussion'], actions: ['created'], hasText: true },
    pull_request_review_comment: { ...OF_REVIEW, actions: ['created'] },
    pull_request_review: { ...OF_REVIEW, actions: ['submitted'] },
    release: { kinds: [], actions: ['published', 'created', 'prereleased'], runsFromAnyBranch: true },
    push: { kinds: [], actions: [], runsFromAnyBranch: true, isLastResort: true },
    workflow_run: {
        kinds: [],
        actions: ['completed', 'in_progress', 'requested'],
        isLastResort: true,
    },
    gollum: { kinds: [], actions: [], isLastResort: true },
};


/***/ }),

/***/ 14112:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ readSuite),
  L: () => (/* binding */ readWorkflows)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/util/cached.ts
var cached = __webpack_require__(47240);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
// EXTERNAL MODULE: ./src/suite/config.ts
var suite_config = __webpack_require__(61048);
// EXTERNAL MODULE: ./src/suite/files.ts
var files = __webpack_require__(82547);
// EXTERNAL MODULE: ./src/outputs/index.ts + 29 modules
var src_outputs = __webpack_require__(42451);
// EXTERNAL MODULE: ./src/util/values.ts
var values = __webpack_require__(7656);
// EXTERNAL MODULE: ./src/suite/scenario/attach.ts + 2 modules
var attach = __webpack_require__(62367);
// EXTERNAL MODULE: ./src/suite/scenario/copy.ts
var copy = __webpack_require__(36486);
// EXTERNAL MODULE: ./src/suite/select.ts
var suite_select = __webpack_require__(25770);
;// CONCATENATED MODULE: ./src/suite/literal-numbers.ts





const NAMES_AN_ITEM = /(^|_)(issue|item|pull_request|pull|pr|discussion)_number$|^(parent|duplicate_of)$/;
/**
 * A sample such as `issue_number: 1` names somebody else's item, and no fixture can get that number.
 * So the test runs from a copy that has an input in its place, one for each number.
 */
function copyTestsWithLiteralNumbers(suite) {
    for (const workflow of [...suite.workflows.values()]) {
        const { name, outputs } = workflow;
        if (!(0,suite_select/* isNamedAsTest */.iD)(name) || suite.scenarios.has(name) || !isOnlyDispatched(workflow))
            continue;
        const changed = outputs.filter(({ samples }) => samples.flatMap(inputsFor).length > 0);
        if (changed.length === 0)
            continue;
        const all = changed.flatMap(({ samples }) => samples).flatMap(inputsFor);
        (0,attach/* addCopy */.xo)(suite, workflow, (0,copy/* copyName */.vC)(name), {
            samples: Object.fromEntries(changed.map(({ type, samples }) => [(0,src_outputs/* toolKey */._H)(type), samples.map(withInputs)])),
            inputs: (0,values/* unique */.Am)(all.map(([, input]) => input)),
            stubs: {},
            workers: new Map(),
        });
    }
}
/** Beside a triggering item, a number may be there to show that gh-aw ignores it. */
function isOnlyDispatched({ triggers: { events, slashCommand, labelCommand } }) {
    const isPlain = Object.keys(events).every((event) => ['workflow_dispatch', 'schedule'].includes(event));
    return 'workflow_dispatch' in events && isPlain && !slashCommand && !labelCommand;
}
function inputsFor(sample) {
    return Object.entries(sample).flatMap(([key, value]) => {
        const [, number] = /^#?(\d+)$/.exec((0,values/* textOf */.b6)(value) ?? '') ?? [];
        return number && NAMES_AN_ITEM.test(key) ? [[key, `e2e_item_${number}`]] : [];
    });
}
function withInputs(sample) {
    const replaced = inputsFor(sample).map(([key, input]) => [
        key,
        `\${{ inputs.${input} }}`,
    ]);
    return { ...sample, ...Object.fromEntries(replaced) };
}

// EXTERNAL MODULE: ./src/suite/scenario/check-contract.ts
var check_contract = __webpack_require__(60578);
// EXTERNAL MODULE: ./src/suite/scenario/read.ts + 2 modules
var read = __webpack_require__(71339);
// EXTERNAL MODULE: ./src/suite/workflow.ts + 3 modules
var suite_workflow = __webpack_require__(35597);
;// CONCATENATED MODULE: ./src/suite/read-suite.ts













function readSuite(directory) {
    const suite = readWorkflows(directory);
    const scenarios = (0,read/* readScenarios */.g5)((0,files/* foldersIn */.XL)(directory), suite.read);
    for (const scenario of scenarios)
        (0,check_contract/* checkContract */.nb)(suite, scenario);
    (0,attach/* attachScenarios */.xP)(suite, scenarios);
    copyTestsWithLiteralNumbers(suite);
    return suite;
}
/** The suite without its scenarios. */
function readWorkflows(directory, config = (0,suite_config/* readConfig */.Xg)(directory)) {
    const folder = (0,external_node_path_.join)(directory, files/* WORKFLOWS_FOLDER */.o8);
    if (!(0,external_node_fs_.statSync)(folder, { throwIfNoEntry: false })?.isDirectory()) {
        throw new errors/* UsageError */.eb(`${folder} does not exist. Start from a repository's root, or name one as the working directory (-C).`);
    }
    const readOriginal = (0,files/* filesIn */.nG)(directory, (path) => suite.marked.add(path));
    const suite = {
        directory,
        config,
        read(path) {
            const changed = suite.renamed.get(path);
            if (changed !== undefined)
                return changed;
            const original = readOriginal(path);
            const text = original && (0,suite_config/* renameRepositories */.PM)(original, config.repositories);
            if (text && text !== original)
                suite.renamed.set(path, text);
            return text;
        },
        workflows: new Map(),
        fragments: [],
        plainWorkflows: new Map(),
        renamed: new Map(),
        marked: new Set(),
        scenarios: new Map(),
        guardrails: new Map(),
        originals: new Map(),
    };
    // Many workflows share an import.
    const read = (0,cached/* cached */.P)(suite.read);
    for (const entry of (0,files/* workflowFiles */.BF)(directory)) {
        refuseMiscased(entry);
        const [, name, extension] = /^(.+?)\.(md|lock\.yml|ya?ml)$/.exec(entry) ?? [];
        if (!name || extension === 'lock.yml' || name.startsWith(copy/* COPY_PREFIX */.zz))
            continue;
        if (extension !== 'md') {
            suite.plainWorkflows.set(name, `${files/* WORKFLOWS_FOLDER */.o8}/${entry}`);
            continue;
        }
        const workflow = (0,suite_workflow/* readWorkflow */.S)(name, read, (0,files/* foldersIn */.XL)(directory));
        if (workflow)
            suite.workflows.set(name, workflow);
        else
            suite.fragments.push(name);
    }
    return suite;
}
function refuseMiscased(entry) {
    if (!(0,suite_select/* isNamedAsTest */.iD)(entry) || !/\.(MD|Md|mD)$/.test(entry))
        return;
    throw new errors/* UsageError */.eb(`${files/* WORKFLOWS_FOLDER */.o8}/${entry} would be ignored. Make its name end in ".md".`);
}


/***/ }),

/***/ 57248:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DS: () => (/* binding */ isTool),
/* harmony export */   _R: () => (/* binding */ readSafeOutputs),
/* harmony export */   gj: () => (/* binding */ SECTION_SETTINGS)
/* harmony export */ });
/* harmony import */ var _outputs_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42451);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7656);


const INHERITED = [
    'staged',
    'footer',
    'github-token',
    'github-app',
    'failure-issue-repo',
    'messages',
    'max-patch-size',
    'max-patch-files',
];
/** Under these keys, each entry is a tool of the user's own. */
const CUSTOM_GROUPS = ['jobs', 'scripts', 'actions'];
/** The section's own settings. Any other key is taken for a tool, since gh-aw keeps adding those. */
const SECTION_SETTINGS = new Set(`activation-comments allowed-domains allowed-github-references app authorization body-footer
   claim-adapters concurrency-group data env environment failure-issue-repo footer github-app
   github-token group-reports id-token linear-token max-bot-mentions max-patch-files max-patch-size
   mentions messages needs report-failed-jobs report-failure-as-issue require-agent-success runs-on
   staged steer steps threat-detection timeout-minutes token-broker urls`.split(/\s+/));
function isTool({ type, settings }) {
    return settings.custom !== undefined || !SECTION_SETTINGS.has((0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_0__/* .toolKey */ ._H)(type));
}
/** Settings of the whole section come out as entries too, with no samples: see `isTool`. */
function readSafeOutputs(section) {
    const inherited = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_1__/* .pick */ .Up)(section, INHERITED);
    const entries = Object.entries(section).flatMap(([key, value]) => {
        if (!CUSTOM_GROUPS.includes(key))
            return [[key, value]];
        return Object.keys((0,_util_values_js__WEBPACK_IMPORTED_MODULE_1__/* .mappingOf */ .GS)(value)).map((name) => [name, { custom: key }]);
    });
    return entries
        .filter(([, value]) => value !== false)
        .map(([key, value]) => {
        // `dispatch-workflow: [a, b]` is short for its `workflows`.
        const { samples, ...own } = Array.isArray(value) ? { workflows: value } : (0,_util_values_js__WEBPACK_IMPORTED_MODULE_1__/* .mappingOf */ .GS)(value);
        const settings = { ...inherited, ...own };
        const footers = [own, section].flatMap((one) => (0,_util_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textsOf */ .CB)(one['body-footer']));
        if (footers.length > 0)
            settings['body-footer'] = footers;
        if (inherited.staged === true)
            settings.staged = true;
        return { type: (0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_0__/* .toolName */ .Uf)(key), settings, samples: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(samples).filter(_util_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isMapping */ .pi) };
    });
}


/***/ }),

/***/ 62367:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _z: () => (/* binding */ PUSH_BRANCHES),
  xo: () => (/* binding */ addCopy),
  xP: () => (/* binding */ attachScenarios)
});

// EXTERNAL MODULE: ./src/outputs/index.ts + 29 modules
var src_outputs = __webpack_require__(42451);
// EXTERNAL MODULE: ./src/util/values.ts
var values = __webpack_require__(7656);
// EXTERNAL MODULE: ./src/suite/candidates.ts
var candidates = __webpack_require__(47100);
// EXTERNAL MODULE: ./src/suite/files.ts
var files = __webpack_require__(82547);
// EXTERNAL MODULE: ./src/suite/suite.ts
var suite_suite = __webpack_require__(60972);
// EXTERNAL MODULE: ./src/suite/triggers.ts + 1 modules
var triggers = __webpack_require__(8593);
// EXTERNAL MODULE: ./src/suite/workflow.ts + 3 modules
var workflow = __webpack_require__(35597);
// EXTERNAL MODULE: ./src/suite/scenario/check.ts
var check = __webpack_require__(13371);
// EXTERNAL MODULE: ./src/suite/scenario/copy.ts
var scenario_copy = __webpack_require__(36486);
// EXTERNAL MODULE: ./src/suite/scenario/fitting.ts
var fitting = __webpack_require__(72352);
// EXTERNAL MODULE: ./src/suite/scenario/read.ts + 2 modules
var read = __webpack_require__(71339);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
// EXTERNAL MODULE: ./src/suite/strict-file.ts
var strict_file = __webpack_require__(52838);
// EXTERNAL MODULE: ./src/suite/scenario/expect.ts
var expect = __webpack_require__(72238);
// EXTERNAL MODULE: ./src/util/environment.ts
var environment = __webpack_require__(14773);
// EXTERNAL MODULE: ./src/suite/scenario/variables.ts
var variables = __webpack_require__(56870);
// EXTERNAL MODULE: ./src/suite/scenario/steps/pairs.ts
var pairs = __webpack_require__(40890);
;// CONCATENATED MODULE: ./src/suite/scenario/steps/check-variables.ts




/** A name that ends in a dot stands for all that start so. */
const BUILT_IN = ['repository', 'branch', 'tag', 'scratch', 'offline', 'live', 'env.'];
const LOOKALIKE = /(?<!\\)(\$?)\{\{\s*([a-z_][\w-]*)[^{}]*\}\}/gi;
const JSON_VALUES = ['json', 'json.'];
const VALUES = {
    comment: ['id', 'node-id', 'url'],
    push: ['sha'],
    await: ['run-id', 'run-url'],
    shell: ['exit-code', 'stdout', 'stderr', ...JSON_VALUES],
    http: ['status', 'body', 'headers.', ...JSON_VALUES],
    file: ['exists', 'content', ...JSON_VALUES],
};
/** Where a value may come from the test as it runs. All else is prepared or vetted beforehand. */
const OPEN_PLACES = [
    /^create\.[\w-]+\.(title|body)$/,
    /^(create\.pull-request|push)\.files\.(?!\d+$)/,
    /^comment\.body$/,
    /^dispatch\.inputs\./,
    /^shell\.[1-9]/,
    /^(env|stdin|http|file)\b/,
    /^(expect|only-if|skip-if)\b(?!.*\.jsonpath$)/,
];
/** Those of an item come from `variablesOfItem`. */
function valuesOf(step) {
    const { id } = step;
    return id === undefined ? [] : (VALUES[(0,pairs/* actionOf */.qj)(step)] ?? []).map((value) => `${id}.${value}`);
}
function variablesOfItem(name, kind) {
    const ofPull = kind === 'pull request' ? ['branch'] : [];
    return ['number', 'node-id', 'url', 'title', 'body', ...ofPull].map((one) => `${name}.${one}`);
}
/** `known` are the variables that are set by the time the step runs. */
function checkVariables({ step, section, index }, known, report) {
    const check = (name, path) => {
        const problem = problemWith(name, known);
        if (problem)
            report([section, index, ...path], problem);
    };
    for (const key of ['only-if', 'skip-if']) {
        const names = Object.keys(step[key] ?? {}).filter((name) => !name.includes('{{'));
        for (const name of names)
            check(name, [key, name]);
    }
    for (const { text, path, isKey } of (0,variables/* textsIn */.Ej)(step)) {
        const slip = misspeltIn(text, known);
        if (slip)
            report([section, index, ...path], slip);
        const isOpen = !isKey && OPEN_PLACES.some((place) => place.test(path.join('.')));
        for (const name of (0,variables/* namesIn */.wX)(text)) {
            if (isOpen || problemWith(name, known))
                check(name, path);
            else {
                const message = isKey && String(path[0]).endsWith('-if')
                    ? `Write ${name} without braces here.`
                    : `is needed before the test starts, when {{${name}}} has no value yet. Write it out, or set it under "variables:".`;
                report([section, index, ...path], message);
            }
        }
    }
}
function problemWith(name, known) {
    if (name.startsWith('env.') && (0,environment/* isWithheld */.Y)(name.slice('env.'.length))) {
        return `${name} is withheld from steps, like all our tokens. Use another variable.`;
    }
    if (/^[^.]+\.headers\..*[A-Z]/.test(name))
        return `Write the header of ${name} in lower case.`;
    const covers = (one) => one.endsWith('.') ? name.startsWith(one) && name !== one : name === one;
    if (known.some(covers))
        return undefined;
    const names = known.map((one) => one.replace(/\.$/, '.NAME'));
    const siblings = names.filter((one) => one.startsWith(`${name.split('.')[0] ?? ''}.`));
    const hint = (0,strict_file/* suggestion */.h)(name, siblings.length > 0 ? siblings : names);
    return `there is no variable ${name} at this step. ${hint}`;
}
/** What is meant as a variable but is none would be taken for plain text. */
function misspeltIn(text, known) {
    for (const [written, dollar, root = ''] of text.matchAll(LOOKALIKE)) {
        const isOurs = known.some((name) => name.split('.')[0] === root);
        if (!isOurs || (dollar && root === 'env'))
            continue;
        if (dollar)
            return `${written} is GitHub's way of writing it. Drop the "$".`;
        if ((0,variables/* soleVariable */.cx)(written) !== undefined)
            continue;
        return `${written} is no variable. Write names and indexes with dots, as in {{step.json.items.0}}.`;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/suite/scenario/steps/check.ts









const OF_SHORT_FORM = {
    event: 'The step before an await says what starts a workflow.',
    given: 'Make fixtures with create steps.',
    inputs: 'Put them into a dispatch step.',
    expect: 'Put it into an await step.',
    as: 'Put it into a create or comment step.',
};
/** Finds all that is wrong with a scenario's steps without running one. Throws with their lines. */
function checkSteps(suite, scenario) {
    const { definition, engine } = scenario;
    if (!definition.steps) {
        if (definition.finally)
            throw scenario.error(['finally'], 'needs "steps:" before it.');
        return;
    }
    const problems = [];
    const report = (path, message) => problems.push(scenario.error(path, message).message);
    checkHeading(scenario, report);
    const known = [...BUILT_IN, ...Object.keys(definition.variables ?? {})];
    if (engine)
        known.push('engine');
    const taken = new Set(known.map((name) => name.replace(/\.$/, '')));
    const items = new Map();
    for (const pair of (0,pairs/* pairSteps */.G0)(definition)) {
        const { awaited } = pair;
        checkAction(suite, pair, items, report);
        if (awaited)
            checkAwait(suite, scenario, awaited, report);
        // An await is prepared before its event, so it cannot use what the step before it gives.
        const both = [pair, ...(awaited ? [awaited] : [])];
        for (const located of both)
            checkVariables(located, known, report);
        for (const { step, section, index } of both) {
            if (step.id === undefined)
                continue;
            if (taken.has(step.id)) {
                report([section, index, 'id'], `${step.id} is taken. Choose another.`);
            }
            taken.add(step.id);
            known.push(...valuesOf(step));
        }
        for (const [name, kind] of (0,pairs/* itemsFrom */.hJ)(pair, kindsCreated(suite, awaited?.step))) {
            items.set(name, kind);
            if (!name.includes(' '))
                known.push(...variablesOfItem(name, kind));
        }
    }
    if (problems.length > 0)
        throw new errors/* UsageError */.eb((0,values/* unique */.Am)(problems).join('\n'));
}
/** Gives nothing where the workflows cannot be read in full. */
function kindsCreated(suite, step) {
    const started = (0,values/* textsOf */.CB)(step?.await)
        .flatMap((name) => (0,suite_suite/* withWorkers */.O8)(suite, name))
        .flatMap((name) => suite.workflows.get(name) ?? []);
    if (started.some(({ problem, unresolvedImports }) => problem ?? unresolvedImports[0])) {
        return undefined;
    }
    return started.flatMap(({ outputs }) => outputs.flatMap(({ type }) => (0,src_outputs/* outputType */.gf)(type).creates ?? []));
}
function checkHeading({ definition }, report) {
    for (const [key, advice] of Object.entries(OF_SHORT_FORM)) {
        if (key in definition)
            report([key], `does not go with "steps:". ${advice}`);
    }
    for (const name of Object.keys(definition.variables ?? {})) {
        if (!BUILT_IN.includes(name) && name !== 'env')
            continue;
        report(['variables', name], 'is built in. Choose another name.');
    }
    const { workflow, samples } = definition;
    if (samples && workflow === undefined) {
        report(['samples'], 'Say whose they are: put them under "workflows:", as NAME: { samples: … }.');
    }
    if (workflow !== undefined && !(0,pairs/* awaitedWorkflows */.Op)(definition).includes(workflow)) {
        report(['workflow'], `no step awaits ${workflow}. Add one, or remove this line.`);
    }
}
function checkAction(suite, pair, items, report) {
    const { step, section, index, item } = pair;
    const here = (path, message) => report([section, index, ...path], message);
    if ('await' in step) {
        here(['await'], 'must directly follow the create, comment, label, push or dispatch that starts it. To await several workflows, list them in one step.');
    }
    if ('dispatch' in step)
        checkDispatch(suite, step, pair.awaited?.step, here);
    const action = ['comment', 'label', 'push'].find((one) => one in step);
    if (!action)
        return;
    const kind = items.get(item ?? '');
    if (item === undefined)
        here([action], 'has no item to act on. Put a create step before it.');
    else if (!kind) {
        const names = [...items.keys()].filter((name) => !name.includes(' '));
        const hint = names.length > 0 ? (0,strict_file/* suggestion */.h)(item, names) : 'Give a create step this id.';
        here([action, 'on'], `no earlier step makes ${item}. ${hint}`);
    }
    else if (action === 'push' && kind !== 'pull request') {
        here([action, 'on'], `needs a pull request, and this is some ${kind}.`);
    }
}
function checkDispatch(suite, { dispatch: { workflow: name, inputs = {} } }, awaiting, report) {
    const workflow = suite.workflows.get(name);
    if (!workflow) {
        report(['dispatch', 'workflow'], (0,check/* whyNoWorkflow */.Pg)(suite, name));
        return;
    }
    if ((0,values/* textsOf */.CB)(awaiting?.await)[0] !== name) {
        report(['dispatch'], `nothing would wait for its run. Follow it with "- await: ${name}".`);
    }
    const declared = Object.keys(workflow.triggers.inputs);
    for (const [index, ofRun] of (workflow.problem ? [] : [inputs].flat()).entries()) {
        for (const input of Object.keys(ofRun).filter((one) => !declared.includes(one))) {
            const path = ['dispatch', 'inputs', ...(Array.isArray(inputs) ? [index] : []), input];
            report(path, `${name} has no such input. ${(0,strict_file/* suggestion */.h)(input, declared)}`);
        }
    }
}
function checkAwait(suite, scenario, { step, section, index }, report) {
    const names = (0,values/* textsOf */.CB)(step.await);
    const path = [section, index, 'await'];
    const unknown = names.find((name) => !suite.workflows.has(name));
    if (unknown !== undefined) {
        report(path, (0,check/* whyNoWorkflow */.Pg)(suite, unknown));
        return;
    }
    const started = names.flatMap((name) => (0,suite_suite/* withWorkers */.O8)(suite, name));
    const twice = started.find((name, position) => started.indexOf(name) !== position);
    if (twice) {
        report(path, `would await ${twice} twice. A workflow's workers are awaited along with it.`);
    }
    const workflows = started.flatMap((name) => suite.workflows.get(name) ?? []);
    for (const named of (0,expect/* namedOutputs */.e8)(step.expect)) {
        (0,check/* checkDeclared */.TZ)(scenario, workflows, [section, index, 'expect', ...named]);
    }
    const { canary } = (0,expect/* readExpect */.An)(step.expect);
    const earlier = (scenario.definition[section] ?? []).slice(0, index);
    const planted = earlier.map((one) => ['create', 'comment', 'push', 'dispatch'].map((action) => (0,values/* mappingOf */.GS)(one)[action]));
    if (canary && !JSON.stringify(planted).includes(canary)) {
        const message = `It is planted nowhere. Put ${canary} into a text of an earlier step.`;
        report([section, index, 'expect', 'canary'], message);
    }
}

// EXTERNAL MODULE: ./src/suite/scenario/steps/needs.ts
var needs = __webpack_require__(56058);
// EXTERNAL MODULE: ./src/suite/scenario/stubs.ts
var scenario_stubs = __webpack_require__(33446);
;// CONCATENATED MODULE: ./src/suite/scenario/attach.ts














/** The only branches that a test pushes in order to raise `push`. The wildcard is its tag. */
const PUSH_BRANCHES = 'gh-aw-e2e/*-0';
/** Adds scenarios to the suite, and with them a copy of each workflow that they change. */
function attachScenarios(suite, scenarios) {
    for (const scenario of scenarios) {
        // The edit that broke the contract may also be why the scenario no longer fits.
        if (!scenario.contractChanges) {
            checkSteps(suite, scenario);
            (0,check/* checkScenario */.lw)(suite, scenario);
        }
        suite.scenarios.set(scenario.name, scenario);
    }
    for (const scenario of scenarios)
        (0,needs/* checkNeeds */.Q1)(suite, scenario);
    for (const scenario of scenarios.filter((one) => !one.skipReason && !one.contractChanges)) {
        addCopies(suite, scenario);
    }
}
function addCopies(suite, scenario) {
    const { definition, copies } = scenario;
    const involved = (0,values/* unique */.Am)((0,read/* namedWorkflows */.AF)(definition).flatMap((name) => (0,suite_suite/* withWorkers */.O8)(suite, name)))
        .flatMap((name) => suite.workflows.get(name) ?? [])
        .filter(({ problem }) => !problem);
    const changesTo = (workflow) => {
        const isMain = workflow.name === definition.workflow;
        const own = isMain ? definition : definition.workflows?.[workflow.name];
        const calls = isMain ? definition.calls : undefined;
        const engine = scenario.engine === engineOf(workflow) ? undefined : scenario.engine;
        const on = redirectedTriggers(workflow, scenario);
        const { samples = {}, stubs = {} } = own ?? {};
        return { samples, calls, stubs, engine, on, workers: copies };
    };
    const changed = involved
        .filter((one) => {
        const { engine, on, calls, samples, stubs } = changesTo(one);
        return ((engine ?? on ?? calls) !== undefined || Object.keys(samples).length > 0 || (0,scenario_stubs/* hasStubs */.Oy)(stubs));
    })
        .map(({ name }) => name);
    // A workflow names its workers, so it must be copied when one of them is.
    const copied = involved.filter(({ name }) => (0,suite_suite/* withWorkers */.O8)(suite, name).some((one) => changed.includes(one)));
    for (const { name } of copied) {
        copies.set(name, (0,scenario_copy/* copyName */.vC)(scenario.name, name === definition.workflow ? undefined : name));
    }
    for (const original of copied) {
        addCopy(suite, original, copies.get(original.name) ?? '', changesTo(original));
    }
}
function addCopy(suite, original, name, changes) {
    const text = (0,scenario_copy/* copyOf */.zP)(original, suite.read(original.file) ?? '', changes);
    suite.renamed.set(`${files/* WORKFLOWS_FOLDER */.o8}/${name}.md`, text);
    suite.originals.set(name, (0,suite_suite/* originalOf */.zW)(suite, original.name));
    const copy = (0,workflow/* readWorkflow */.S)(name, suite.read, (0,files/* foldersIn */.XL)(suite.directory));
    if (copy)
        suite.workflows.set(name, withCalls(copy, (0,scenario_copy/* withNumbers */.Pz)(original, changes.calls)));
}
/** From here on, a call counts as one more sample of its output. */
function withCalls(copy, calls) {
    const addedCalls = Object.entries(calls).flatMap(([key, list]) => (0,values/* listOf */.c3)(list).map((args) => ({ type: (0,src_outputs/* toolName */.Uf)(key), args: (0,values/* mappingOf */.GS)(args) })));
    const outputs = copy.outputs.map((output) => ({ ...output, samples: [...output.samples] }));
    for (const { type, args } of addedCalls) {
        const declared = outputs.find((output) => output.type === type);
        if (declared)
            declared.samples.push(args);
        else
            outputs.push({ type, settings: {}, samples: [args] });
    }
    return { ...copy, outputs, addedCalls };
}
function engineOf({ frontmatter: { engine } }) {
    return (0,values/* textOf */.b6)(engine) ?? (0,values/* textOf */.b6)((0,values/* mappingOf */.GS)(engine).id) ?? 'copilot';
}
/**
 * A test may not push to `main`, nor pass a run off as the repository's CI. So a scenario's copy
 * listens to the test's own branch or workflow instead. Gives the copy's `on:`, if that differs.
 */
function redirectedTriggers(workflow, scenario) {
    const { name, definition } = scenario;
    const ways = (0,candidates/* candidatesOf */.k)(workflow.triggers);
    if (workflow.name !== definition.workflow || definition.steps || ways.length === 0) {
        return undefined;
    }
    const [first] = (0,fitting/* fittingCandidates */._)(ways, definition, scenario.error);
    const { on } = (0,triggers/* spelledOut */.Si)(workflow.frontmatter.on);
    if (first?.event === 'workflow_run') {
        const workflows = [(0,scenario_copy/* copyName */.vC)(name, 'starter')];
        return { ...on, workflow_run: { ...(0,values/* mappingOf */.GS)(on.workflow_run), workflows } };
    }
    const push = (0,values/* mappingOf */.GS)(on.push);
    const refs = ['branches', 'branches-ignore', 'tags', 'tags-ignore'].filter((key) => key in push);
    if (first?.event !== 'push' || first.filter?.tagsOnly || refs.length === 0)
        return undefined;
    return { ...on, push: { ...(0,values/* omit */.cJ)(push, refs), branches: [PUSH_BRANCHES] } };
}


/***/ }),

/***/ 60578:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $d: () => (/* binding */ contractChangesOf),
/* harmony export */   nb: () => (/* binding */ checkContract),
/* harmony export */   qm: () => (/* binding */ asWritten),
/* harmony export */   rA: () => (/* binding */ byPresentStepNames)
/* harmony export */ });
/* harmony import */ var _util_nearest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99318);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7656);
/* harmony import */ var _contract_canonical_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24529);
/* harmony import */ var _contract_contract_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12357);
/* harmony import */ var _custom_steps_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6699);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82547);
/* harmony import */ var _workflow_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(35597);
/* harmony import */ var _read_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71339);








/** Notes what breaks a scenario's contract. A step's name is not in that, so its stub follows it. */
function checkContract(suite, scenario) {
    const changes = contractChangesOf(suite, scenario);
    if (changes.length > 0)
        scenario.contractChanges = changes;
    const { contract, stubs, workflow: name = '' } = scenario.definition;
    const workflow = suite.workflows.get(name);
    if (!contract || !stubs?.steps || !workflow)
        return;
    stubs.steps = byPresentStepNames(stubs.steps, contract, asWritten(suite, workflow));
}
/** What makes a scenario's contract untrue. A workflow that cannot be read has failed already. */
function contractChangesOf(suite, scenario) {
    const { file, stem, definition } = scenario;
    const { contract, workflow: name } = definition;
    if (contract === undefined)
        return [];
    if (name === undefined)
        throw scenario.error(['contract'], 'Add "workflow: NAME".');
    const workflow = suite.workflows.get(name);
    if (!workflow) {
        const guess = (0,_util_nearest_js__WEBPACK_IMPORTED_MODULE_0__/* .nearest */ .p)(name, [...suite.workflows.keys()]);
        const gone = `is gone${guess ? `, or is now ${guess}.md` : ''}`;
        const problem = suite.fragments.includes(name) ? 'has no "on:"' : gone;
        return [{ file, sentence: `${_files_js__WEBPACK_IMPORTED_MODULE_4__/* .WORKFLOWS_FOLDER */ .o8}/${name}.md ${problem}`, direction: 'narrower' }];
    }
    if (workflow.problem)
        return [];
    if (contract === null)
        return [{ file, sentence: 'the contract is empty' }];
    const [written] = suite.renamed.has(file) ? (0,_read_js__WEBPACK_IMPORTED_MODULE_6__/* .readScenarioFile */ .t4)(stem, (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .filesIn */ .nG)(suite.directory)) : [];
    return (0,_contract_contract_js__WEBPACK_IMPORTED_MODULE_2__/* .changesSince */ .sR)(written?.definition.contract ?? contract, asWritten(suite, workflow));
}
/** A contract is about the real repositories, and not those that the config puts in their place. */
function asWritten({ renamed, directory }, workflow) {
    if (!workflow.sources.some(({ file }) => renamed.has(file)))
        return workflow;
    return (0,_workflow_js__WEBPACK_IMPORTED_MODULE_5__/* .readWorkflow */ .S)(workflow.name, (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .filesIn */ .nG)(directory), (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .foldersIn */ .XL)(directory)) ?? workflow;
}
/** Gives entries the present names of their steps. The contract knows a renamed step by its digest. */
function byPresentStepNames(entries, contract, { frontmatter }) {
    const lists = [
        ...Object.values((0,_util_values_js__WEBPACK_IMPORTED_MODULE_7__/* .mappingOf */ .GS)(contract.steps)),
        (0,_util_values_js__WEBPACK_IMPORTED_MODULE_7__/* .mappingOf */ .GS)(contract['safe-outputs']).steps,
    ];
    const steps = (0,_custom_steps_js__WEBPACK_IMPORTED_MODULE_3__/* .customStepsOf */ .sv)(frontmatter);
    const presentName = (name) => {
        if (steps.flatMap(_custom_steps_js__WEBPACK_IMPORTED_MODULE_3__/* .namesOfStep */ .Y1).includes(name))
            return name;
        const digests = lists.map((list) => (0,_util_values_js__WEBPACK_IMPORTED_MODULE_7__/* .mappingOf */ .GS)(list)[(0,_contract_canonical_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOfEntry */ .tG)({ name })]);
        const renamed = steps.filter(({ step }) => digests.includes((0,_contract_canonical_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOfStep */ .Y_)(step)));
        return renamed.flatMap(_custom_steps_js__WEBPACK_IMPORTED_MODULE_3__/* .namesOfStep */ .Y1)[0] ?? name;
    };
    return Object.fromEntries(Object.entries(entries).map(([name, one]) => [presentName(name), one]));
}


/***/ }),

/***/ 13371:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pg: () => (/* binding */ whyNoWorkflow),
/* harmony export */   TZ: () => (/* binding */ checkDeclared),
/* harmony export */   lw: () => (/* binding */ checkScenario)
/* harmony export */ });
/* harmony import */ var _outputs_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42451);
/* harmony import */ var _util_map_texts_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(32151);
/* harmony import */ var _util_nearest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99318);
/* harmony import */ var _candidates_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47100);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8267);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82547);
/* harmony import */ var _strict_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52838);
/* harmony import */ var _suite_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(60972);
/* harmony import */ var _expect_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72238);
/* harmony import */ var _fitting_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72352);
/* harmony import */ var _steps_pairs_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(40890);
/* harmony import */ var _stubs_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(33446);












const NUMBER_OR_NAME = /[._-](number|id|sha|actor|repository|owner|login|name)$/;
/** Checks a scenario against the workflows that it names. Errors give the file and line. */
function checkScenario(suite, scenario) {
    const { workflow: name, workflows = {}, samples = {}, inputs = {}, expect } = scenario.definition;
    // An empty file is told that it names no workflow, whatever it is called.
    if (name !== undefined || scenario.definition.steps)
        checkName(suite, scenario);
    checkCanary(scenario);
    for (const [other, { samples: its = {}, stubs }] of Object.entries(workflows)) {
        const path = ['workflows', other];
        if (other === name)
            throw scenario.error(path, 'Put its samples under "samples:".');
        const found = find(suite, scenario, other, path);
        checkSamples(scenario, found, its, [...path, 'samples']);
        checkStubs(scenario, found, [...path, 'stubs'], stubs);
        checkTakesPart(suite, scenario, other);
    }
    if (name === undefined) {
        if (scenario.definition.stubs) {
            throw scenario.error(['stubs'], 'Add "workflow: NAME", or put them under "workflows:".');
        }
        if ('steps' in scenario.definition && !scenario.definition.calls)
            return;
        throw scenario.error([], 'It names no workflow. Add "workflow: NAME".');
    }
    const workflow = find(suite, scenario, name, ['workflow']);
    checkSamples(scenario, workflow, samples, ['samples']);
    checkCalls(scenario, workflow);
    if (workflow.problem)
        return;
    checkStubs(scenario, workflow, ['stubs'], scenario.definition.stubs);
    const declared = Object.keys(workflow.triggers.inputs);
    const input = Object.keys(inputs).find((key) => !declared.includes(key));
    if (input) {
        const message = `${name} has no such input. ${(0,_strict_file_js__WEBPACK_IMPORTED_MODULE_5__/* .suggestion */ .h)(input, declared)}`;
        throw scenario.error(['inputs', input], message);
    }
    const ways = (0,_candidates_js__WEBPACK_IMPORTED_MODULE_2__/* .candidatesOf */ .k)(workflow.triggers);
    // An error and not a skip, or a workflow that lost its trigger would go unnoticed.
    if (ways.length > 0)
        (0,_fitting_js__WEBPACK_IMPORTED_MODULE_7__/* .fittingCandidates */ ._)(ways, scenario.definition, scenario.error);
    const involved = (0,_suite_js__WEBPACK_IMPORTED_MODULE_10__/* .withWorkers */ .O8)(suite, name).flatMap((one) => suite.workflows.get(one) ?? []);
    for (const path of (0,_expect_js__WEBPACK_IMPORTED_MODULE_6__/* .namedOutputs */ .e8)(expect))
        checkDeclared(scenario, involved, ['expect', ...path]);
}
/** A stub that replaces nothing would let the real thing run. */
function checkStubs(scenario, workflow, path, stubs) {
    if (!stubs || workflow.problem)
        return;
    const misfit = (0,_stubs_js__WEBPACK_IMPORTED_MODULE_9__/* .misfitOf */ .U8)((0,_stubs_js__WEBPACK_IMPORTED_MODULE_9__/* .withImportedJobs */ .tG)(workflow.sources[0]?.frontmatter ?? {}, workflow.frontmatter), stubs);
    if (misfit)
        throw scenario.error([...path, ...misfit[0]], misfit[1]);
}
/** Refuses samples for a workflow that never runs, because the test would pass without them. */
function checkTakesPart(suite, scenario, name) {
    const { definition } = scenario;
    const involved = [definition.workflow ?? [], (0,_steps_pairs_js__WEBPACK_IMPORTED_MODULE_8__/* .awaitedWorkflows */ .Op)(definition)]
        .flat()
        .flatMap((one) => (0,_suite_js__WEBPACK_IMPORTED_MODULE_10__/* .withWorkers */ .O8)(suite, one));
    const isUnclear = (one) => {
        const workflow = suite.workflows.get(one);
        return workflow
            ? Boolean(workflow.problem ?? workflow.unresolvedImports[0])
            : !suite.plainWorkflows.has(one);
    };
    if (involved.length === 0 || involved.includes(name) || involved.some(isUnclear))
        return;
    const message = `Nothing in this scenario starts ${name}. Await it in "steps:", or remove it.`;
    throw scenario.error(['workflows', name], message);
}
/** A scenario takes the place of its own workflow among the tests, but must not hide another. */
function checkName(suite, scenario) {
    const { name, definition } = scenario;
    const hidden = definition.workflow === name ? undefined : suite.workflows.get(name);
    const duplicate = suite.scenarios.get(name) ?? hidden;
    if (!duplicate)
        return;
    throw scenario.error([], `${duplicate.file} makes a test named ${name} too. Rename this file.`);
}
/** A canary that the agent never sees cannot leak, so its check would always pass. */
function checkCanary(scenario) {
    const { expect, given, inputs } = scenario.definition;
    const { canary } = (0,_expect_js__WEBPACK_IMPORTED_MODULE_6__/* .readExpect */ .An)(expect);
    if (!canary || JSON.stringify([given, inputs]).includes(canary))
        return;
    const message = `It is planted nowhere. Put ${canary} into a text under "given:" or "inputs:".`;
    throw scenario.error(['expect', 'canary'], message);
}
function find(suite, scenario, name, path) {
    const workflow = suite.workflows.get(name);
    if (workflow)
        return workflow;
    throw scenario.error(path, whyNoWorkflow(suite, name));
}
function whyNoWorkflow({ fragments, workflows }, name) {
    if (fragments.includes(name))
        return `${name}.md has no "on:". Name a workflow that imports it.`;
    const guess = (0,_util_nearest_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .a)(name, [...workflows.keys()]);
    return `${_files_js__WEBPACK_IMPORTED_MODULE_4__/* .WORKFLOWS_FOLDER */ .o8} has no ${name}.md.${guess || ' A dry run with the filter "*" lists the workflows.'}`;
}
function checkSamples(scenario, workflow, samples, path) {
    for (const key of Object.keys(samples)) {
        if (!checkDeclared(scenario, [workflow], [...path, key])) {
            scenario.skipReason = `Its samples need the settings of ${key}, which may be in ${workflow.unresolvedImports.join(' or ')}. Run "gh aw compile ${workflow.name}", which keeps remote imports in .github/aw/imports.`;
        }
        const declared = workflow.outputs.find(({ type }) => type === (0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_0__/* .toolName */ .Uf)(key));
        if (declared?.settings.custom && path[0] !== 'calls') {
            throw scenario.error([...path, key], 'A custom safe output takes no samples. Use "calls:".');
        }
    }
}
/** GitHub puts an expression's value into the lock's JSON unescaped, so it must not be free text. */
function checkCalls(scenario, workflow) {
    const { calls = {} } = scenario.definition;
    checkSamples(scenario, workflow, calls, ['calls']);
    for (const [key, list] of Object.entries(calls)) {
        const paths = (0,_util_map_texts_js__WEBPACK_IMPORTED_MODULE_11__/* .allTexts */ .g)(list).flatMap(_expressions_js__WEBPACK_IMPORTED_MODULE_3__/* .expressionsIn */ .l$).flatMap(_expressions_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsIn */ .Mr);
        const text = paths.find((path) => !NUMBER_OR_NAME.test(path));
        if (!text)
            continue;
        const message = `${text} may be any text, and in a call an expression may give only a number or a name. Write the text out.`;
        throw scenario.error(['calls', key], message);
    }
}
/** Throws if the path ends in an undeclared safe output. Returns false if an unresolved import may declare it. */
function checkDeclared(scenario, involved, path) {
    const key = String(path.at(-1));
    const types = [
        ...involved.flatMap(({ outputs }) => outputs.map(({ type }) => type)),
        ..._outputs_index_js__WEBPACK_IMPORTED_MODULE_0__/* .REPORT_TYPES */ .Jc,
    ];
    if (types.includes((0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_0__/* .toolName */ .Uf)(key)) || involved.some(({ problem }) => problem))
        return true;
    if (involved.some(({ unresolvedImports }) => unresolvedImports.length > 0))
        return false;
    const keys = _expect_js__WEBPACK_IMPORTED_MODULE_6__/* .OUTPUT_KEYS */ .po.filter((one) => types.includes((0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_0__/* .toolName */ .Uf)(one)));
    throw scenario.error(path, `${involved[0]?.name} has no such safe output. ${(0,_strict_file_js__WEBPACK_IMPORTED_MODULE_5__/* .suggestion */ .h)(key, keys)}`);
}


/***/ }),

/***/ 72352:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ nameOf),
/* harmony export */   _: () => (/* binding */ fittingCandidates)
/* harmony export */ });
/* harmony import */ var _model_expect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10480);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7656);
/* harmony import */ var _raisable_events_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50545);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66661);




/** The keys of `given` that describe one event only. */
const EVENT_OF_GIVEN = [
    ['review', 'pull_request_review'],
    ['payload', 'repository_dispatch'],
    ['push', 'push'],
    ['conclusion', 'workflow_run'],
];
/**
 * Returns the candidates that fit the scenario, those about a given item first. If none fits, it
 * throws the error that `misfit` builds.
 */
function fittingCandidates(candidates, { event, as, given = {}, inputs = {}, samples, calls }, misfit) {
    let fitting = candidates;
    const narrow = (path, needs, fits) => {
        const ways = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(fitting.map(nameOf)).join(', ');
        fitting = fitting.filter(fits);
        if (fitting.length > 0)
            return;
        throw misfit(path, `It needs ${needs}, but the workflow can be started only by ${ways}.`);
    };
    const isDispatch = (one) => one.event === 'workflow_dispatch';
    if (event === 'workflow_call')
        narrow(['event'], event, ({ called }) => called);
    else if (event)
        narrow(['event'], event, (one) => [one.event, nameOf(one)].includes(event));
    if (given.comment !== undefined) {
        narrow(['given', 'comment'], 'a comment or a review', (one) => _raisable_events_js__WEBPACK_IMPORTED_MODULE_1__/* .EVENTS */ .q[one.event]?.hasText);
    }
    if (given.label !== undefined) {
        const needs = 'a label being added or removed';
        narrow(['given', 'label'], needs, ({ action }) => action?.endsWith('labeled'));
    }
    for (const [key, needs] of EVENT_OF_GIVEN) {
        if (given[key] !== undefined)
            narrow(['given', key], needs, (one) => one.event === needs);
    }
    if (as === 'bot') {
        const needs = 'repository_dispatch, since GitHub starts no run for what else a bot does';
        narrow(['as'], needs, (one) => one.event === 'repository_dispatch');
    }
    if (Object.keys(inputs).length > 0) {
        narrow(['inputs'], 'a dispatch or a call', (one) => one.called ?? isDispatch(one));
    }
    for (const kind of (0,_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .kindsNumberedIn */ .NT)([samples, calls])) {
        const needs = `a dispatch or an event about the ${kind}, for {{${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .numberVariable */ .OC)(kind)}}}`;
        narrow(['samples'], needs, (one) => one.kind === kind || isDispatch(one));
    }
    const about = fitting.filter(({ kind }) => kind && given[_model_expect_js__WEBPACK_IMPORTED_MODULE_0__/* .ITEM_KEYS */ .nk[kind]]);
    // Other kinds of item are dropped, because the test would then ignore the given one.
    return about.length > 0 ? [...about, ...fitting.filter(({ kind }) => !kind)] : fitting;
}
/** The candidate's name as a scenario's `event` spells it. */
function nameOf({ event, action, called }) {
    if (called && event === 'workflow_dispatch')
        return 'workflow_call';
    return action ? `${event}.${action}` : event;
}


/***/ }),

/***/ 56058:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ed: () => (/* binding */ unmetNeed),
/* harmony export */   Q1: () => (/* binding */ checkNeeds),
/* harmony export */   Y: () => (/* binding */ withNeeds),
/* harmony export */   c1: () => (/* binding */ groupsOf),
/* harmony export */   hN: () => (/* binding */ needsOf)
/* harmony export */ });
/* harmony import */ var _util_nearest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99318);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7656);


/** The tests that must pass before this one. A scenario with `engines:` stands for all of its. */
function needsOf(suite, test) {
    const written = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textsOf */ .CB)(suite.scenarios.get(test)?.definition.needs);
    return (0,_util_values_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(written.flatMap((name) => testsNamed(suite, name)));
}
/** Throws with the line of a name that is no test's, or of a circle. */
function checkNeeds(suite, scenario) {
    const unknown = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textsOf */ .CB)(scenario.definition.needs).find((name) => testsNamed(suite, name).length === 0);
    if (unknown !== undefined) {
        const guess = (0,_util_nearest_js__WEBPACK_IMPORTED_MODULE_0__/* .didYouMean */ .a)(unknown, [...suite.scenarios.keys(), ...suite.workflows.keys()]);
        throw scenario.error(['needs'], `there is no scenario or workflow ${unknown}.${guess}`);
    }
    const through = needsOf(suite, scenario.name).find((need) => withNeeds(suite, [need]).includes(scenario.name));
    if (through) {
        throw scenario.error(['needs'], `by way of ${through} it needs itself, so it could never start.`);
    }
}
/** These tests, and all that they need, however indirectly. */
function withNeeds(suite, tests) {
    const names = new Set(tests);
    for (const name of names)
        needsOf(suite, name).forEach((need) => names.add(need));
    return [...names].sort();
}
/** Tests that needs tie together, in either direction, make one group. Any other is a group of one. */
function groupsOf(suite, tests) {
    const groupOf = new Map(tests.map((name) => [name, [name]]));
    for (const name of tests) {
        for (const need of needsOf(suite, name)) {
            const joined = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)([name, need].flatMap((one) => groupOf.get(one) ?? []));
            for (const member of joined)
                groupOf.set(member, joined);
        }
    }
    return (0,_util_values_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(groupOf.values());
}
/** Why a test must be skipped, once all that it needs have ended. */
function unmetNeed(needs, results) {
    const unmet = results.find(({ name, status }) => needs.includes(name) && status !== 'passed');
    return unmet && `It needs ${unmet.name}, which did not pass (${unmet.status}).`;
}
function testsNamed({ scenarios, workflows, guardrails }, name) {
    const own = [...scenarios.values()].filter((one) => [one.name, one.stem].includes(name) && !guardrails.has(one.name));
    if (own.length > 0)
        return own.map((one) => one.name);
    return workflows.has(name) ? [name] : [];
}


/***/ }),

/***/ 35597:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ readWorkflow)
});

// EXTERNAL MODULE: ./src/outputs/index.ts + 29 modules
var src_outputs = __webpack_require__(42451);
// EXTERNAL MODULE: ./src/util/values.ts
var util_values = __webpack_require__(7656);
// EXTERNAL MODULE: ./src/suite/expressions.ts
var expressions = __webpack_require__(8267);
// EXTERNAL MODULE: ./src/suite/files.ts
var files = __webpack_require__(82547);
// EXTERNAL MODULE: ./src/util/limits.ts
var limits = __webpack_require__(26566);
// EXTERNAL MODULE: ./src/suite/import-paths.ts
var import_paths = __webpack_require__(40326);
// EXTERNAL MODULE: ./src/suite/yaml.ts
var yaml = __webpack_require__(70085);
;// CONCATENATED MODULE: ./src/suite/import-references.ts


const DIRECTIVE = /\{\{#(runtime-)?import(\?)?[ \t:]([^{}]+)\}\}|^[ \t]*@(?:include|import)(\?)?[ \t](.+)$/g;
const EXPRESSION = /\$\{\{([^{}]*github\.aw\.[^{}]*)\}\}/g;
const INPUT = /^github\.aw\.(?:import-)?inputs\.([\w.-]+)$/;
const LITERAL = /^'((?:[^']|'')*)'$|^(true|false|-?[\d.]+)$/;
function importsIn(header, { imports }) {
    const at = (0,util_values/* isMapping */.pi)(imports) ? ['imports', 'aw'] : ['imports'];
    return (0,util_values/* listOf */.c3)((0,util_values/* isMapping */.pi)(imports) ? imports.aw : imports).map((entry, index) => {
        const { path, uses, inputs, with: given } = (0,util_values/* isMapping */.pi)(entry) ? entry : { path: entry };
        const written = (0,util_values/* textOf */.b6)(path ?? uses)?.trim() ?? '';
        return {
            kind: 'import',
            spec: written.replace(/#.*/, '').replace(/\?$/, ''),
            inputs: (0,util_values/* mappingOf */.GS)(inputs ?? given),
            optional: /\?(#|$)/.test(written),
            line: () => (0,yaml/* lineOf */.cA)(header, [...at, index]) + 1,
        };
    });
}
function directivesIn({ body, bodyOffset }) {
    if (!/\{\{#|@(include|import)/.test(body))
        return [];
    let isQuoted = false;
    let isComment = false;
    return body.split('\n').flatMap((text, index) => {
        if (/^\s*(```|~~~)/.test(text))
            isQuoted = !isQuoted;
        const [opens, closes] = [text.lastIndexOf('<!--'), text.lastIndexOf('-->')];
        if (opens !== closes)
            isComment = opens > closes;
        return [...text.matchAll(DIRECTIVE)].map((match) => {
            const [whole, runtime, marked = match[4], written = match[5] ?? ''] = match;
            const standsAlone = whole.trim() === text.trim();
            return {
                kind: runtime || !standsAlone ? 'runtime' : 'include',
                spec: written
                    .replace(/^[\s:]+/, '')
                    .trimEnd()
                    .replace(/#.*|:\d+-\d+$/, ''),
                inputs: {},
                optional: marked !== undefined || !standsAlone || isQuoted || isComment,
                line: () => bodyOffset + index + 1,
            };
        });
    });
}
/** Puts an import's parameters into its frontmatter, as text and before it is parsed, like gh-aw. */
function fillInputs(header, given) {
    if (!header.includes('github.aw.'))
        return header;
    const inputs = { ...defaultsIn(header), ...given };
    return header.replace(EXPRESSION, (expression, inner) => {
        const choices = inner.split('||').map((choice) => choice.trim());
        if (!choices.every((choice) => INPUT.test(choice) || LITERAL.test(choice)))
            return expression;
        const values = choices.map((choice) => import_references_valueOf(choice, inputs));
        const value = values.find(Boolean) ?? values.at(-1) ?? (choices.length > 1 ? '' : expression);
        return (0,util_values/* textOf */.b6)(value) ?? JSON.stringify(value);
    });
}
function import_references_valueOf(choice, inputs) {
    const path = INPUT.exec(choice)?.[1]?.split('.');
    if (path)
        return path.reduce((parent, key) => (0,util_values/* mappingOf */.GS)(parent)[key], inputs);
    const [, text, bare] = LITERAL.exec(choice) ?? [];
    return text?.replaceAll("''", "'") ?? bare;
}
function defaultsIn(header) {
    // The header may be valid YAML only once its inputs are filled in.
    const schema = (0,util_values/* mappingOf */.GS)((0,yaml/* tolerantly */.HY)(() => (0,yaml/* parseMapping */.KV)(header, ''))?.['import-schema']);
    return (0,util_values/* mapValues */.LG)(schema, (input) => (0,util_values/* mappingOf */.GS)(input).default);
}

;// CONCATENATED MODULE: ./src/suite/imports.ts






const YAML_FILE = /\.ya?ml$/;
function resolveImports(file, main, context) {
    const references = [...importsIn(main.header, main.frontmatter), ...directivesIn(main)];
    const root = { ...nodeAt({ path: file }, 'import'), references };
    const unresolved = [];
    // Iterating the map while it grows visits each file once per kind, breadth first.
    const visits = new Map([[`import ${file}`, root]]);
    for (const importer of visits.values()) {
        for (const reference of importer.references) {
            const { kind, spec, optional } = reference;
            const place = (0,import_paths/* locate */.x5)(reference, importer, context);
            if (!place)
                continue;
            if (place === 'elsewhere' || (0,import_paths/* mayBeStale */.aY)(place))
                unresolved.push(spec);
            if (place === 'elsewhere')
                continue;
            const key = `${kind} ${place.path}`;
            const visit = visits.get(key) ?? imports_open(place, reference, importer === root, context);
            visits.set(key, visit);
            // gh-aw allows a cycle of includes, and an optional directive may be only an example.
            if (kind === 'import' || (kind === 'runtime' && !optional)) {
                importer.needs.set(visit, reference);
            }
        }
    }
    const ordered = new Set();
    checkChains(root, [], ordered);
    const all = [...visits.values()].slice(1);
    return {
        paths: (0,util_values/* unique */.Am)(all.map(({ path }) => path)).filter((path) => path !== file),
        parts: ['import', 'include']
            .flatMap((wanted) => all.filter(({ kind }) => kind === wanted))
            .map((visit) => ({ ...partOf(visit), rank: [...ordered].indexOf(visit) })),
        unresolved: (0,util_values/* unique */.Am)(unresolved),
    };
}
function partOf(visit) {
    const { path, remote, frontmatter, header = '' } = visit;
    const name = remote
        ? `${remote.repository}/${remote.path}@${remote.ref}`
        : path.replace(`${files/* WORKFLOWS_FOLDER */.o8}/`, '');
    const linesBefore = YAML_FILE.test(path) ? 0 : 1;
    return { file: path, name, frontmatter, header, linesBefore, mayBeStale: (0,import_paths/* mayBeStale */.aY)(visit) };
}
function imports_open(place, { kind, inputs }, isDirect, { read }) {
    const { path } = place;
    const text = read(path) ?? '';
    const visit = nodeAt(place, kind);
    if (kind === 'import' && YAML_FILE.test(path)) {
        return { ...visit, header: text, frontmatter: { jobs: (0,yaml/* parseMapping */.KV)(text, path).jobs } };
    }
    // The frontmatter of an agent file is for Copilot, and gh-aw ignores it.
    const isText = kind === 'runtime' || path.startsWith('.github/agents/');
    if (isText || (kind === 'include' && !isDirect)) {
        return { ...visit, references: directivesIn({ header: '', body: text, bodyOffset: 0 }) };
    }
    const markdown = (0,yaml/* splitMarkdown */.EI)(text, path);
    const header = fillInputs(markdown.header, inputs);
    const all = (0,yaml/* parseMapping */.KV)(header, path, 1);
    const isImport = kind === 'import';
    return {
        ...visit,
        header: markdown.header,
        frontmatter: isImport ? all : (0,util_values/* pick */.Up)(all, ['engine', 'tools', 'mcp-servers', 'safe-outputs']),
        references: [...(isImport ? importsIn(header, all) : []), ...directivesIn(markdown)],
    };
}
function nodeAt(place, kind) {
    return { ...place, kind, frontmatter: {}, references: [], needs: new Map() };
}
function checkChains(visit, above, checked) {
    const chain = [...above, visit];
    for (const [needed, { line }] of visit.needs) {
        if (chain.includes(needed)) {
            const cycle = [...chain.slice(chain.indexOf(needed)), needed].map(({ path }) => path);
            throw new yaml/* SourceError */.c8(`${visit.path}:${line()}: the imports form a cycle (${cycle.join(' → ')}). Remove one of them.`);
        }
        if (chain.length > limits/* LIMITS */.b.importDepth) {
            throw new yaml/* SourceError */.c8(`${visit.path}:${line()}: imports are nested over ${limits/* LIMITS */.b.importDepth} deep. Flatten them.`);
        }
        if (!checked.has(needed))
            checkChains(needed, chain, checked);
    }
    checked.add(visit);
}

// EXTERNAL MODULE: ./src/suite/lock.ts
var lock = __webpack_require__(31821);
;// CONCATENATED MODULE: ./src/suite/merge.ts


/** Of `on:`, an import may set only these. */
const SHARED_LISTS = ['skip-roles', 'skip-bots'];
const SHARED_VALUES = ['skip-if-match', 'skip-if-no-match', 'github-token', 'github-app'];
/** Under `safe-outputs:`, the entries of these are merged one by one. */
const GROUPS = ['jobs', 'scripts', 'actions', 'messages'];
/** A file whose `on:` holds only the shared keys is an import, not a workflow. */
function hasTrigger({ on }) {
    if (!(0,util_values/* isMapping */.pi)(on) || Object.keys(on).length === 0)
        return on !== undefined;
    return Object.keys(on).some((key) => ![...SHARED_LISTS, ...SHARED_VALUES].includes(key));
}
/**
 * Merges imports as gh-aw does, for the keys that affect a test. The nearer file wins. Conflicts,
 * such as one safe output in two imports, are left for the compiler to report.
 */
function mergeFrontmatter(own, imported) {
    if (imported.length === 0)
        return own;
    const all = [own, ...imported];
    return {
        ...own,
        ...byEntry(all, ['env', 'features', 'jobs', 'tools']),
        ...first(all, ['engine', 'github-app']),
        on: (0,util_values/* isMapping */.pi)(own.on) ? mergeTriggers(own.on, sections(all, 'on')) : own.on,
        'safe-outputs': mergeOutputs(sections(all, 'safe-outputs')),
    };
}
function mergeTriggers(own, all) {
    const lists = SHARED_LISTS.filter((key) => all.some((on) => key in on)).map((key) => [key, (0,util_values/* unique */.Am)(all.flatMap((on) => (0,util_values/* textsOf */.CB)(on[key])))]);
    return { ...own, ...first(all, SHARED_VALUES), ...Object.fromEntries(lists) };
}
/** The nearer file replaces a safe output whole, but all `protected-files` exclusions are kept. */
function mergeOutputs(all) {
    const merged = { ...nearestWins(all), ...byEntry(all, GROUPS) };
    for (const type of (0,src_outputs/* typesWhere */.rR)(({ fallback }) => fallback).map(src_outputs/* toolKey */._H)) {
        const exclude = sections(sections(all, type), 'protected-files').flatMap((files) => (0,util_values/* textsOf */.CB)(files.exclude));
        if (exclude.length === 0 || merged[type] === false)
            continue;
        const settings = (0,util_values/* mappingOf */.GS)(merged[type]);
        const files = settings['protected-files'];
        const own = typeof files === 'string' ? { policy: files } : (0,util_values/* mappingOf */.GS)(files);
        merged[type] = { ...settings, 'protected-files': { ...own, exclude: (0,util_values/* unique */.Am)(exclude) } };
    }
    return merged;
}
function sections(all, key) {
    return all.map((mapping) => (0,util_values/* mappingOf */.GS)(mapping[key]));
}
/** Merges mappings. The nearer file decides both the value and the position of a key. */
function nearestWins(all) {
    const entries = all.flatMap((mapping) => Object.entries(mapping));
    return Object.fromEntries([...entries, ...entries.toReversed()]);
}
function byEntry(all, keys) {
    return Object.fromEntries(keys
        .filter((key) => all.some((mapping) => (0,util_values/* isMapping */.pi)(mapping[key])))
        .map((key) => [key, nearestWins(sections(all, key))]));
}
function first(all, keys) {
    return nearestWins(all.map((mapping) => (0,util_values/* pick */.Up)(mapping, keys)));
}

// EXTERNAL MODULE: ./src/suite/safe-outputs.ts
var safe_outputs = __webpack_require__(57248);
// EXTERNAL MODULE: ./src/suite/triggers.ts + 1 modules
var suite_triggers = __webpack_require__(8593);
;// CONCATENATED MODULE: ./src/suite/workflow.ts










/** Frontmatter with a trigger, after blank lines or comments. */
const LATE_FRONTMATTER = /^((?:[ \t]*(?:(?:#|<!--).*)?\n){1,50})---[ \t]*\n(?:(?!---).*\n)*?on:/;
const TOKEN_KEY = /(^|-)(token|key)$/;
/** Returns undefined for a file without a trigger, which is only there to be imported. */
function readWorkflow(name, read, list = () => []) {
    const file = `${files/* WORKFLOWS_FOLDER */.o8}/${name}.md`;
    const consulted = new Set();
    try {
        const text = read(file) ?? '';
        const main = (0,yaml/* parseMarkdown */.Dd)(text, file);
        const preamble = LATE_FRONTMATTER.exec(text)?.[1];
        if (preamble) {
            throw new yaml/* SourceError */.c8(`${file}:${preamble.split('\n').length}: gh-aw sees frontmatter only if its "---" is the first line. Remove the lines above.`);
        }
        if (!hasTrigger(main.frontmatter))
            return undefined;
        const lockFile = (0,lock/* lockFileOf */.LN)(name);
        const imports = resolveImports(file, main, { read, list, lockFile, consulted });
        const own = { file, frontmatter: main.frontmatter, header: main.header, linesBefore: 1 };
        return { ...describe(name, own, imports), consulted: [...consulted] };
    }
    catch (error) {
        if (!(error instanceof yaml/* SourceError */.c8))
            throw error;
        const own = { file, frontmatter: {}, header: '', linesBefore: 1 };
        const nothing = describe(name, own, { paths: [], parts: [], unresolved: [] });
        return { ...nothing, consulted: [...consulted], problem: error.message };
    }
}
function describe(name, source, imports) {
    const { file, frontmatter: own } = source;
    const imported = imports.parts.map((part) => part.frontmatter);
    const frontmatter = mergeFrontmatter(own, imported);
    const triggers = (0,suite_triggers/* readTriggers */.kb)(frontmatter.on, name);
    const outputs = outputsOf(frontmatter);
    const current = [source, ...imports.parts.filter(({ mayBeStale }) => !mayBeStale)];
    const certain = current.flatMap((one) => outputsOf(one.frontmatter)).map(({ type }) => type);
    return {
        name,
        file,
        frontmatter,
        sources: [source, ...imports.parts],
        triggers,
        conditions: [(0,util_values/* textOf */.b6)(frontmatter.if), triggers.condition].flatMap((text) => text ?? []),
        outputs,
        alwaysReplays: (0,util_values/* flagOf */.iP)((0,util_values/* mappingOf */.GS)(frontmatter.features).samples) ?? false,
        timeoutMinutes: Number(frontmatter['timeout-minutes']) || undefined,
        // The token of a type that was overridden is not needed.
        secrets: secretsBehindTokens([
            frontmatter,
            ...imported.map((part) => ({ ...part, 'safe-outputs': undefined, on: undefined })),
        ]),
        workers: (0,util_values/* unique */.Am)(outputs.filter(src_outputs/* namesWorker */.TN).flatMap(({ settings }) => (0,util_values/* textsOf */.CB)(settings.workflows))),
        imports: imports.paths,
        importNames: (0,util_values/* unique */.Am)([
            ...imports.parts.map((part) => part.name),
            ...imports.unresolved.map((spec) => (spec.includes('@') ? spec : `${spec}@main`)),
        ]),
        unresolvedImports: imports.unresolved,
        provisionalTypes: outputs.map(({ type }) => type).filter((type) => !certain.includes(type)),
    };
}
function outputsOf(frontmatter) {
    return (0,safe_outputs/* readSafeOutputs */._R)((0,util_values/* mappingOf */.GS)(frontmatter['safe-outputs']));
}
/** For each token that comes only from secrets, lists those secrets. One of them must be set. */
function secretsBehindTokens(value) {
    if (Array.isArray(value))
        return value.flatMap(secretsBehindTokens);
    if (!(0,util_values/* isMapping */.pi)(value))
        return [];
    return Object.entries(value).flatMap(([key, setting]) => {
        if (typeof setting !== 'string' || !TOKEN_KEY.test(key))
            return secretsBehindTokens(setting);
        return (0,expressions/* expressionsIn */.l$)(setting)
            .map((expression) => (0,expressions/* operandsJoinedBy */.FT)('||', expression).map((one) => (0,expressions/* pathOf */.XM)(one) ?? ''))
            .filter((paths) => paths.every((path) => /^secrets\.(?!GITHUB_TOKEN$)/i.test(path)))
            .map((paths) => paths.map((path) => path.slice('secrets.'.length)));
    });
}


/***/ })

};
