export const id = 7437;
export const ids = [7437,2699];
export const modules = {

/***/ 37437:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/commands/options/commands.ts
var commands = __webpack_require__(70557);
// EXTERNAL MODULE: ./src/commands/options/read.ts
var read = __webpack_require__(6359);
// EXTERNAL MODULE: ./src/commands/options/resolve.ts
var resolve = __webpack_require__(15583);
// EXTERNAL MODULE: ./src/commands/options/table.ts + 7 modules
var table = __webpack_require__(27176);
// EXTERNAL MODULE: ./src/report/console/terminal.ts
var terminal = __webpack_require__(57034);
// EXTERNAL MODULE: ./src/report/verdict.ts
var verdict = __webpack_require__(90687);
// EXTERNAL MODULE: ./src/util/printable.ts
var printable = __webpack_require__(41095);
// EXTERNAL MODULE: ./src/util/redact.ts
var redact = __webpack_require__(50767);
// EXTERNAL MODULE: ./src/entry/errors.ts
var errors = __webpack_require__(15093);
// EXTERNAL MODULE: ./src/entry/host.ts
var entry_host = __webpack_require__(77472);
// EXTERNAL MODULE: ./src/entry/processes.ts
var processes = __webpack_require__(56889);
// EXTERNAL MODULE: ./src/entry/run-log.ts
var run_log = __webpack_require__(20966);
// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./src/util/errors.ts
var util_errors = __webpack_require__(70017);
// EXTERNAL MODULE: ./src/util/version.ts
var version = __webpack_require__(76092);
;// CONCATENATED MODULE: ./src/entry/cli/arguments.ts





const EPILOGUE = `
Without a command, it runs the tests.

Examples:
  gh-aw-e2e new issue-triage               write a test for that workflow
  gh-aw-e2e --offline                      rehearse every test
  gh-aw-e2e --dry-run '*-create-issue'     see what these tests would do
  gh-aw-e2e --repository my-org/sandbox    run on GitHub
  gh-aw-e2e run --help                     list the flags of run`;
const TOKENS = `
The token comes from ${table/* SETTINGS */.yy.token.variables?.join(', ') ?? ''} or "gh auth token", in that order.`;
/** Returns nothing when the arguments only asked for help or the version, which go to `print`. */
function parseArguments(args, print) {
    let request;
    const program = new esm/* Command */.uB('gh-aw-e2e')
        .description('End-to-end tests for GitHub Agentic Workflows')
        .version(version/* VERSION */.x)
        .addHelpText('after', EPILOGUE)
        .configureOutput({ writeOut: print, writeErr: print, outputError: () => undefined })
        .exitOverride();
    for (const command of commands/* COMMAND_NAMES */.nZ) {
        const { description, argument, example } = commands/* COMMANDS */.Lo[command];
        const parser = program
            .command(command, { isDefault: command === 'run' })
            .description(description)
            .addHelpText('after', `\nExample:\n  # ${example[1]}\n  gh-aw-e2e ${example[0]}`);
        if (argument)
            parser.argument(argument.syntax, table/* SETTINGS */.yy[argument.setting].description);
        if (table/* SETTINGS */.yy.token.commands.includes(command))
            parser.addHelpText('after', TOKENS);
        const given = addFlags(parser, command);
        parser.action(() => {
            const late = parser.args.find((word) => Object.hasOwn(commands/* COMMANDS */.Lo, word));
            if (late && args[0] !== command) {
                throw new util_errors/* UsageError */.eb(`"${late}" is a command. Put it first.`);
            }
            if (argument)
                given[argument.setting] = parser.args.join('\n');
            request = { command, given };
        });
    }
    try {
        program.parse(args, { from: 'user' });
    }
    catch (error) {
        if (!(error instanceof esm/* CommanderError */.b7))
            throw error;
        if (error.exitCode === 0)
            return undefined;
        const command = commands/* COMMAND_NAMES */.nZ.find((name) => name === args[0]) ?? 'run';
        const problem = error.message.replace(/^error: /, '');
        throw new util_errors/* UsageError */.eb(`${problem}\nSee "gh-aw-e2e ${command} --help".`);
    }
    return request;
}
/** Returns the record that parsing fills. Values stay text, to be read as the action's are. */
function addFlags(parser, command) {
    const given = {};
    for (const name of table/* NAMES */.Xk.filter((name) => table/* SETTINGS */.yy[name].commands.includes(command))) {
        const heading = (0,commands/* runsTests */.Ev)(command) || command === 'bisect' ? (0,table/* headingOf */.Wm)(name) : undefined;
        const { flags = [], description, default: fallback } = table/* SETTINGS */.yy[name];
        let earlier;
        for (const flag of flags) {
            const hint = flag.sets === undefined && fallback ? ` (default: ${fallback})` : '';
            const option = new esm/* Option */.c$(flag.syntax, (flag.description ?? description) + hint);
            if (heading)
                option.helpGroup(`${heading}:`);
            parser.addOption(option).on(`option:${option.name()}`, (argument) => {
                const value = flag.sets ?? argument ?? '';
                // Otherwise `--out --offline` would name a folder, and start a real run.
                if (/^-[-a-z]/i.test(value)) {
                    throw new util_errors/* UsageError */.eb(`--${option.name()} needs a value, and ${value} is a flag.`);
                }
                if (earlier && earlier.flag !== flag && given[name] !== value) {
                    const both = `--${option.name()} contradicts --${earlier.name}`;
                    throw new util_errors/* UsageError */.eb(`${both}. Remove one of them.`);
                }
                earlier = { flag, name: option.name() };
                given[name] = flag.repeatable ? `${given[name] ?? ''} ${value}` : value;
            });
        }
    }
    return given;
}

// EXTERNAL MODULE: ./src/report/bisection.ts
var report_bisection = __webpack_require__(70202);
// EXTERNAL MODULE: ./src/report/cleanup.ts
var report_cleanup = __webpack_require__(48010);
// EXTERNAL MODULE: ./src/util/text.ts
var util_text = __webpack_require__(49997);
// EXTERNAL MODULE: ./src/report/blame.ts
var blame = __webpack_require__(72661);
// EXTERNAL MODULE: ./src/report/causes.ts
var causes = __webpack_require__(40304);
// EXTERNAL MODULE: ./src/report/guardrails.ts
var guardrails = __webpack_require__(21874);
// EXTERNAL MODULE: ./src/report/merged-results.ts
var merged_results = __webpack_require__(66427);
// EXTERNAL MODULE: ./src/report/plain.ts
var plain = __webpack_require__(80206);
// EXTERNAL MODULE: ./src/report/prompt.ts
var report_prompt = __webpack_require__(99682);
// EXTERNAL MODULE: ./src/report/run-facts.ts
var run_facts = __webpack_require__(31381);
// EXTERNAL MODULE: ./src/report/text.ts
var report_text = __webpack_require__(65655);
// EXTERNAL MODULE: ./src/util/group-by.ts
var group_by = __webpack_require__(43405);
// EXTERNAL MODULE: ./src/report/changes.ts
var changes = __webpack_require__(59059);
// EXTERNAL MODULE: ./src/report/merge.ts
var merge = __webpack_require__(43278);
;// CONCATENATED MODULE: ./src/report/console/run.ts










const LABEL_WIDTH = 10;
const ABORTED_LISTED = 5;
function renderReport(results, view) {
    const { colors, verbose, out } = view;
    const describe = (test) => [
        (0,terminal/* paint */.nI)(test.status, (0,plain/* titleOf */.Gg)(test), colors),
        ...(0,printable/* indent */.pZ)((0,printable/* indent */.pZ)((0,plain/* detailsOf */.cz)(test, results.offline))),
    ];
    // A passed test is shown only if it has a warning, a tag or engine usage.
    const passed = (0,verdict/* testsWith */.s8)('passed', results).flatMap((test) => {
        if (verbose)
            return describe(test);
        if ((0,guardrails/* isInTable */.aH)(test))
            return [];
        const checks = test.checks.filter(({ status }) => status !== 'passed');
        const isRemarkable = (0,verdict/* tagsOf */.Fg)(test).length > 0 || test.usage !== undefined;
        return checks.length > 0 || isRemarkable
            ? describe({ ...test, checks, notes: [], runs: [] })
            : [];
    });
    const tone = (0,verdict/* exitCodeOf */.FO)(results) === verdict/* EXIT */.dc.success ? colors.green : colors.red;
    const aborted = [
        ...(0,group_by/* groupBy */.$)((0,verdict/* testsWith */.s8)('aborted', results), ({ message = '' }) => message),
    ].flatMap(([message, tests]) => verbose || tests.length <= ABORTED_LISTED
        ? tests.flatMap(describe)
        : [colors.red(`! ${tests.length} tests aborted`), ...(0,printable/* labelled */.wW)('    ', message)]);
    const facts = [...(0,run_facts/* runFactsOf */.sl)(results), ['Reports', out]];
    if (out && !results.offline && !results.dryRun && (0,verdict/* testsWith */.s8)('failed', results).length > 0) {
        facts.push(['Next', '"gh-aw-e2e rerun" runs the failed tests again']);
    }
    const paragraphs = [
        ...(0,verdict/* testsWith */.s8)('failed', results)
            .sort((one, other) => Number((0,causes/* isBroken */.Qr)(other)) - Number((0,causes/* isBroken */.Qr)(one)))
            .map(describe),
        aborted,
        ...(0,verdict/* testsWith */.s8)('planned', results).map(describe),
        (0,verdict/* testsWith */.s8)('skipped', results)
            .filter((test) => !(0,guardrails/* isInTable */.aH)(test))
            .flatMap(describe),
        passed,
        (0,guardrails/* guardrailLines */.Jy)((0,merge/* mergedOf */.M1)(results), colors),
        results.changes ? (0,changes/* changeLines */.Ow)(results.changes) : [],
        leftoverLines(results.leftovers, colors),
        contradictionLines(results, colors),
        [
            ...(results.offline ? [colors.cyan(run_facts/* REHEARSAL */.Ce)] : []),
            ...facts
                .flatMap(([label, text]) => (0,printable/* labelled */.wW)(label.padEnd(LABEL_WIDTH), text))
                .map(colors.dim),
        ],
        [...(0,printable/* labelled */.wW)('', results.aborted).map(colors.red), colors.bold(tone((0,verdict/* headline */.Pl)(results)))],
    ];
    return (0,terminal/* fold */.AU)((0,terminal/* joinParagraphs */.ml)(paragraphs), view.columns);
}
function contradictionLines(results, colors) {
    return (0,run_facts/* contradictions */.vM)(results).flatMap(({ id, belief, evidence }) => [
        ...(0,printable/* labelled */.wW)('Contradicted assumption: ', id).map(colors.yellow),
        ...(0,printable/* indent */.pZ)([...(0,printable/* labelled */.wW)('believed  ', belief), ...(0,printable/* labelled */.wW)('seen      ', evidence)]),
    ]);
}
function leftoverLines(leftovers, colors) {
    if (leftovers.length === 0)
        return [];
    return [
        colors.yellow('Left behind in the sandbox:'),
        ...leftovers.flatMap(({ what, reason }) => (0,printable/* labelled */.wW)('  ', `${what}: ${reason}`)),
    ];
}

;// CONCATENATED MODULE: ./src/report/console/merged.ts













function renderMergedReport(merged, view) {
    const { colors, out } = view;
    const groups = (0,causes/* groupsOf */.c1)((0,causes/* failuresOf */.dJ)(merged));
    const prompt = groups.length > 0 ? (0,printable/* printable */.g$)((0,report_prompt/* triagePrompt */.l)(groups)).split('\n') : [];
    const leftovers = merged.records.flatMap((record) => record.leftovers);
    const tone = merged.exitCode === verdict/* EXIT */.dc.success ? colors.green : colors.red;
    const text = (0,terminal/* joinParagraphs */.ml)([
        tableLines(merged, view),
        ...groups.map((group) => groupLines(group, colors)),
        (0,guardrails/* guardrailLines */.Jy)(merged, colors),
        leftoverLines(leftovers, colors),
        merged.records.flatMap((record) => contradictionLines(record, colors)),
        prompt.length > 0 ? [colors.bold('Prompt for a coding agent:'), ...(0,printable/* indent */.pZ)(prompt)] : [],
        merged.columns.flatMap((column) => [
            ...(0,printable/* labelled */.wW)('', `${(0,blame/* nameOf */.Vb)(column)}: ${(0,merged_results/* verdictOf */.Vj)(column).text}`),
            ...(0,merged_results/* gapsOf */.dc)(column).flatMap((gap) => (0,printable/* labelled */.wW)('  ', gap).map(colors.red)),
        ]),
        [
            ...(merged.isRehearsal ? [colors.cyan(run_facts/* REHEARSAL */.Ce)] : []),
            ...(0,printable/* labelled */.wW)('Spent     ', (0,report_text/* describeSpend */.EJ)(merged.records)).map(colors.dim),
            ...(0,printable/* labelled */.wW)('Reports   ', out).map(colors.dim),
        ],
        [colors.bold(tone((0,printable/* printable */.g$)(merged.headline)))],
    ]);
    return (0,terminal/* fold */.AU)(text, view.columns);
}
/** Names come last, because they can be long. Rows of plain passes need `verbose`. */
function tableLines(merged, { colors, verbose }) {
    const isPlain = (cell) => !cell || markOf(cell) === plain/* SYMBOLS */.Am.passed || (0,guardrails/* isInTable */.aH)(cell.test);
    const rows = merged.rows().filter(({ cells }) => verbose || !cells.every(isPlain));
    if (rows.length === 0)
        return [];
    const table = [
        [...merged.columns.map(({ title }) => title), 'Test'],
        ...rows.map(({ name, cells }) => [...cells.map((cell) => (cell ? markOf(cell) : '')), name]),
    ].map((texts) => texts.map((text) => (0,printable/* printable */.g$)((0,util_text/* oneLine */.TN)(text))));
    return (0,report_text/* aligned */.b6)(table).map((texts, line) => texts
        .map((text, index) => {
        const status = rows[line - 1]?.cells[index]?.test.status;
        return status ? (0,terminal/* paint */.nI)(status, text, colors) : text;
    })
        .join('  '));
}
function markOf({ test }) {
    return [plain/* SYMBOLS */.Am[test.status], ...(0,verdict/* tagsOf */.Fg)(test)].join(' ');
}
function groupLines({ failures, names }, colors) {
    const [{ test, column, offline }] = failures;
    const blames = (0,causes/* blamesOf */.gR)(failures).flatMap(({ message, compare, culprit }) => [
        message,
        compare ?? culprit?.url,
        culprit?.reproduce,
    ]);
    return [
        (0,terminal/* paint */.nI)('failed', `${(0,plain/* titleOf */.Gg)(test)} on ${(0,printable/* printable */.g$)((0,util_text/* oneLine */.TN)(column.title))}`, colors),
        ...(0,printable/* indent */.pZ)((0,printable/* indent */.pZ)([
            ...blames.flatMap((text) => (0,printable/* labelled */.wW)('', text)).map(colors.bold),
            ...(0,plain/* detailsOf */.cz)(test, offline),
            ...(0,printable/* labelled */.wW)('also     ', names.slice(1).join(', ') || undefined),
        ])),
    ];
}

// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(54285);
;// CONCATENATED MODULE: ./src/report/coverage.ts




const TESTS_NAMED = 3;
function renderCoverage({ outputs, triggers }) {
    return `${renderTable('Safe output', outputs)}\n\n${renderTable('Trigger', triggers)}\n`;
}
function renderTable(subject, rows) {
    const covered = rows.filter(({ tests }) => tests.length > 0);
    return [
        `## ${subject}s: ${covered.length} of ${rows.length} covered\n`,
        (0,markdown/* tableHead */.PP)([subject, 'Tests']),
        ...rows.map(({ name, tests }) => (0,markdown/* row */.nM)([(0,markdown/* inline */.mG)(name), tests.length > 0 ? tests.map(markdown/* inline */.mG).join(', ') : '**not covered**'])),
    ].join('\n');
}
/** For a terminal. Anywhere else it is Markdown, which names every test. */
function renderPlainCoverage({ outputs, triggers }, colors) {
    return (0,terminal/* joinParagraphs */.ml)([
        linesOf('Safe outputs', outputs, colors),
        linesOf('Triggers', triggers, colors),
    ]);
}
function linesOf(title, rows, { bold, yellow }) {
    const covered = rows.filter(({ tests }) => tests.length > 0);
    const others = rows.filter(({ tests }) => tests.length === 0).map(({ name }) => name);
    return [
        bold(`${title}: ${covered.length} of ${rows.length} covered`),
        ...covered.flatMap(({ name, tests }) => {
            const which = tests.length > TESTS_NAMED ? (0,util_text/* plural */.LS)(tests.length, 'test') : tests.join(', ');
            return (0,printable/* labelled */.wW)('✓ ', `${name}: ${which}`);
        }),
        ...(others.length > 0 ? (0,printable/* labelled */.wW)('- ', `Not covered: ${others.join(', ')}`).map(yellow) : []),
    ];
}

// EXTERNAL MODULE: ./src/report/matrix-layout.ts
var matrix_layout = __webpack_require__(79168);
// EXTERNAL MODULE: ./src/report/overview.ts
var overview = __webpack_require__(24707);
// EXTERNAL MODULE: ./src/report/upgrade.ts
var report_upgrade = __webpack_require__(47198);
;// CONCATENATED MODULE: ./src/entry/cli/commands/index.ts













/** Each command is imported on demand, so that starting one does not load the others' dependencies. */
const HANDLERS = {
    new: async (invocation) => (await Promise.all(/* import() */[__webpack_require__.e(1281), __webpack_require__.e(8414), __webpack_require__.e(4112), __webpack_require__.e(9982), __webpack_require__.e(7835), __webpack_require__.e(8863), __webpack_require__.e(7274)]).then(__webpack_require__.bind(__webpack_require__, 77274))).handle(invocation),
    setup: async (invocation) => (await Promise.all(/* import() */[__webpack_require__.e(8439), __webpack_require__.e(1281), __webpack_require__.e(8702), __webpack_require__.e(527), __webpack_require__.e(8414), __webpack_require__.e(4112), __webpack_require__.e(2606), __webpack_require__.e(9012)]).then(__webpack_require__.bind(__webpack_require__, 9012))).handle(invocation),
    doctor: async (invocation) => (await Promise.all(/* import() */[__webpack_require__.e(8439), __webpack_require__.e(1281), __webpack_require__.e(8702), __webpack_require__.e(527), __webpack_require__.e(8414), __webpack_require__.e(4112), __webpack_require__.e(2606), __webpack_require__.e(9982), __webpack_require__.e(7835), __webpack_require__.e(2867), __webpack_require__.e(5822)]).then(__webpack_require__.bind(__webpack_require__, 28424))).handle(invocation),
    async run(invocation) {
        if (invocation.options.watch)
            return watch(invocation);
        const { runCommand } = await Promise.all(/* import() */[__webpack_require__.e(8439), __webpack_require__.e(1281), __webpack_require__.e(8702), __webpack_require__.e(527), __webpack_require__.e(8414), __webpack_require__.e(4112), __webpack_require__.e(2606), __webpack_require__.e(9982), __webpack_require__.e(7835), __webpack_require__.e(123), __webpack_require__.e(7245), __webpack_require__.e(4396), __webpack_require__.e(3174), __webpack_require__.e(2867), __webpack_require__.e(8863), __webpack_require__.e(1825)]).then(__webpack_require__.bind(__webpack_require__, 91825));
        return runAndPrint(runCommand, invocation);
    },
    async rerun(invocation) {
        const { rerunCommand } = await Promise.all(/* import() */[__webpack_require__.e(8439), __webpack_require__.e(1281), __webpack_require__.e(8702), __webpack_require__.e(527), __webpack_require__.e(8414), __webpack_require__.e(4112), __webpack_require__.e(2606), __webpack_require__.e(9982), __webpack_require__.e(7835), __webpack_require__.e(123), __webpack_require__.e(7245), __webpack_require__.e(4396), __webpack_require__.e(3174), __webpack_require__.e(2867), __webpack_require__.e(8863), __webpack_require__.e(1825), __webpack_require__.e(5364)]).then(__webpack_require__.bind(__webpack_require__, 85364));
        return runAndPrint(rerunCommand, invocation);
    },
    async bisect({ options, host, colors, answer }) {
        const { bisectCommand } = await Promise.all(/* import() */[__webpack_require__.e(8439), __webpack_require__.e(1281), __webpack_require__.e(8702), __webpack_require__.e(527), __webpack_require__.e(8414), __webpack_require__.e(4112), __webpack_require__.e(2606), __webpack_require__.e(9982), __webpack_require__.e(7835), __webpack_require__.e(123), __webpack_require__.e(7245), __webpack_require__.e(4396), __webpack_require__.e(3174), __webpack_require__.e(2867), __webpack_require__.e(8863), __webpack_require__.e(1825), __webpack_require__.e(8143)]).then(__webpack_require__.bind(__webpack_require__, 38143));
        const bisection = await bisectCommand(options, host);
        const { code, headline, paragraphs } = (0,report_bisection/* presentBisection */.SI)(bisection);
        // Not folded, so that the command can be copied.
        answer(bisection, (0,terminal/* joinParagraphs */.ml)([...paragraphs, [colors.bold(headline)]]));
        return code;
    },
    async upgrade(invocation) {
        const { upgradeCommand } = await Promise.all(/* import() */[__webpack_require__.e(8439), __webpack_require__.e(1281), __webpack_require__.e(8702), __webpack_require__.e(527), __webpack_require__.e(8414), __webpack_require__.e(4112), __webpack_require__.e(2606), __webpack_require__.e(9982), __webpack_require__.e(7835), __webpack_require__.e(123), __webpack_require__.e(7245), __webpack_require__.e(4396), __webpack_require__.e(3174), __webpack_require__.e(2867), __webpack_require__.e(8863), __webpack_require__.e(1825), __webpack_require__.e(22)]).then(__webpack_require__.bind(__webpack_require__, 40022));
        const upgrade = await upgradeCommand(invocation.options, invocation.host, process.cwd());
        invocation.answer(upgrade, (0,report_upgrade/* renderUpgrade */.R)(upgrade, invocation));
        return upgrade.code;
    },
    async report(invocation) {
        const { options, host, answer } = invocation;
        const { sources, matrix } = options;
        const { asFolders, reportCommand } = await Promise.all(/* import() */[__webpack_require__.e(8439), __webpack_require__.e(527), __webpack_require__.e(4396), __webpack_require__.e(5697)]).then(__webpack_require__.bind(__webpack_require__, 83297));
        const folders = asFolders(options, process.cwd());
        if (folders) {
            const { merged, code } = await reportCommand(folders, options, host);
            answer((0,overview/* overviewOf */.b)(merged), renderMergedReport(merged, invocation));
            return code;
        }
        if (matrix)
            throw new util_errors/* UsageError */.eb("--matrix needs the folders that hold the entries' results.");
        const { reportFailsCommand } = await Promise.all(/* import() */[__webpack_require__.e(8439), __webpack_require__.e(527), __webpack_require__.e(8414), __webpack_require__.e(2606), __webpack_require__.e(4396), __webpack_require__.e(7227)]).then(__webpack_require__.bind(__webpack_require__, 76600));
        const changes = await reportFailsCommand(sources, options, host);
        const issues = changes.map(({ action, issue }) => ({ action, url: issue.url }));
        answer({ issues }, `Filed ${(0,util_text/* plural */.LS)(issues.length, 'issue')}.\n`);
        return verdict/* EXIT */.dc.success;
    },
    async verify(invocation) {
        const { verifyCommand } = await Promise.all(/* import() */[__webpack_require__.e(8439), __webpack_require__.e(1281), __webpack_require__.e(6321), __webpack_require__.e(527), __webpack_require__.e(8414), __webpack_require__.e(4112), __webpack_require__.e(2606), __webpack_require__.e(9982), __webpack_require__.e(123), __webpack_require__.e(3174), __webpack_require__.e(4196)]).then(__webpack_require__.bind(__webpack_require__, 64196));
        // It writes no reports, so it names no folder.
        return runAndPrint(verifyCommand, { ...invocation, out: undefined });
    },
    async clean({ options, host, colors, columns, answer }) {
        const { cleanCommand } = await Promise.all(/* import() */[__webpack_require__.e(8439), __webpack_require__.e(1281), __webpack_require__.e(527), __webpack_require__.e(8414), __webpack_require__.e(4112), __webpack_require__.e(2606), __webpack_require__.e(9982), __webpack_require__.e(7835), __webpack_require__.e(123), __webpack_require__.e(7245), __webpack_require__.e(6326)]).then(__webpack_require__.bind(__webpack_require__, 33145));
        const cleanup = await cleanCommand(options, host);
        const { code, headline, lines } = (0,report_cleanup/* presentCleanup */.q)(cleanup);
        const text = [...lines, ...leftoverLines(cleanup.leftovers, colors), headline].join('\n');
        answer(cleanup, (0,terminal/* fold */.AU)(`${text}\n`, columns));
        return code;
    },
    async matrix({ options, host, answer }) {
        const { matrixCommand } = await Promise.all(/* import() */[__webpack_require__.e(8439), __webpack_require__.e(527), __webpack_require__.e(4134)]).then(__webpack_require__.bind(__webpack_require__, 54693));
        const layout = await matrixCommand(options, host);
        answer(layout.matrix, `${(0,matrix_layout/* matrixAsText */.v)(layout)}\n`);
        return verdict/* EXIT */.dc.success;
    },
    async coverage({ options, colors, columns, answer }) {
        const { coverageCommand } = await Promise.all(/* import() */[__webpack_require__.e(1281), __webpack_require__.e(8414), __webpack_require__.e(4112), __webpack_require__.e(9982), __webpack_require__.e(7835), __webpack_require__.e(7146)]).then(__webpack_require__.bind(__webpack_require__, 97146));
        const coverage = coverageCommand(options);
        const text = columns ? renderPlainCoverage(coverage, colors) : renderCoverage(coverage);
        answer(coverage, (0,terminal/* fold */.AU)(text, columns));
        return verdict/* EXIT */.dc.success;
    },
    async serve({ options, host, answer }) {
        const { serveCommand } = await Promise.all(/* import() */[__webpack_require__.e(8439), __webpack_require__.e(1281), __webpack_require__.e(4006), __webpack_require__.e(2959), __webpack_require__.e(5015)]).then(__webpack_require__.bind(__webpack_require__, 38019));
        await serveCommand(options, host, (env) => {
            const lines = Object.entries(env).map(([name, text]) => `export ${name}=${(0,util_text/* shellQuoted */.x)(text)}\n`);
            answer(env, lines.join(''));
        });
        return verdict/* EXIT */.dc.success;
    },
};
async function runAndPrint(command, invocation) {
    const results = await command(invocation.options, invocation.host);
    invocation.answer(results, renderReport(results, invocation));
    return (0,verdict/* exitCodeOf */.FO)(results);
}
/** Ends at Ctrl-C, with the exit code of the last rehearsal. */
async function watch(invocation) {
    const { watchCommand } = await Promise.all(/* import() */[__webpack_require__.e(8439), __webpack_require__.e(1281), __webpack_require__.e(8702), __webpack_require__.e(9518), __webpack_require__.e(527), __webpack_require__.e(8414), __webpack_require__.e(4112), __webpack_require__.e(2606), __webpack_require__.e(9982), __webpack_require__.e(7835), __webpack_require__.e(123), __webpack_require__.e(7245), __webpack_require__.e(4396), __webpack_require__.e(3174), __webpack_require__.e(2867), __webpack_require__.e(8863), __webpack_require__.e(1825), __webpack_require__.e(2353)]).then(__webpack_require__.bind(__webpack_require__, 82353));
    const { options, host, answer } = invocation;
    let code = verdict/* EXIT */.dc.aborted;
    await watchCommand(options, host, {
        onResults(results) {
            answer(results, renderReport(results, invocation));
            code = (0,verdict/* exitCodeOf */.FO)(results);
        },
        onError(error) {
            host.progress.warn((0,errors/* explain */.W)(error));
            code = (0,verdict/* exitCodeOfError */.LL)(error);
        },
    });
    return code;
}

// EXTERNAL MODULE: external "node:readline/promises"
var promises_ = __webpack_require__(26848);
;// CONCATENATED MODULE: ./src/entry/cli/confirm.ts



/** Returns undefined if standard input is not a terminal. */
function confirmer({ stdin: input, stderr: output, env }, signal) {
    if (!input.isTTY)
        return undefined;
    return async (question) => {
        // With `terminal: false`, Ctrl-C still raises SIGINT.
        const prompt = (0,promises_.createInterface)({ input, output, terminal: false });
        const ended = new Promise((resolve) => prompt.once('close', () => resolve('')));
        try {
            const text = (0,terminal/* fold */.AU)(`${(0,printable/* printable */.g$)(question)} [y/N] `, (0,terminal/* columnsOf */.PL)(output, env));
            const answer = prompt.question(text, { signal });
            return /^y(es)?$/i.test((await Promise.race([answer, ended])).trim());
        }
        catch (error) {
            signal.throwIfAborted();
            throw error;
        }
        finally {
            prompt.close();
        }
    };
}

;// CONCATENATED MODULE: ./src/entry/cli/display.ts




const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MS = 100;
const RUNNING_SHOWN = 12;
/** The library is slow to load, and only a terminal needs it. */
async function redrawing(stream, env) {
    if (!(0,terminal/* isTerminal */.Hd)(stream, env))
        return undefined;
    return (await __webpack_require__.e(/* import() */ 5809).then(__webpack_require__.bind(__webpack_require__, 55809))).createLogUpdate(stream, { showCursor: true });
}
/** Finished lines scroll by. In a terminal, the running tests are redrawn beneath them. */
async function createDisplay(stream, env, verbose) {
    const colors = (0,terminal/* colorsFor */.u0)(stream, env);
    const running = new Map();
    let total = 0;
    let done = 0;
    const live = await redrawing(stream, env);
    let timer;
    let frame = 0;
    const draw = () => {
        const width = Math.max((stream.columns ?? 80) - 3, 20);
        const spinner = colors.cyan(SPINNER.charAt(frame++ % SPINNER.length));
        const tests = [...running]
            .slice(0, RUNNING_SHOWN)
            .map(([name, stage]) => `  ${(0,util_text/* clip */.$Q)((0,printable/* printable */.g$)((0,util_text/* oneLine */.TN)(`${name}: ${stage}`)), width)}`);
        const status = `${spinner} ${done} of ${total} done, ${running.size} running`;
        live?.([...tests.map(colors.dim), status].join('\n'));
    };
    const print = (lines, color = String) => {
        const text = (0,terminal/* fold */.AU)(lines.map((line) => color(line)).join('\n'), (0,terminal/* columnsOf */.PL)(stream, env));
        if (live && timer)
            live.persist(text);
        else
            stream.write(`${text}\n`);
    };
    return {
        phase: (text) => print((0,printable/* labelled */.wW)('', text), colors.bold),
        detail(text) {
            if (verbose)
                print((0,printable/* labelled */.wW)('  ', text), colors.dim);
        },
        warn: (text) => print((0,printable/* labelled */.wW)('Warning: ', text), colors.yellow),
        selected(names) {
            [total, done] = [names.length, 0];
            if (live)
                timer ??= setInterval(draw, FRAME_MS).unref();
        },
        stage(name, text) {
            running.set(name, text);
            if (verbose)
                print((0,printable/* labelled */.wW)('  ', `${name}: ${text}`), colors.dim);
        },
        finished(result) {
            running.delete(result.name);
            done++;
            // A dry run prints nothing here, because the report shows each plan in full.
            if (result.status === 'planned')
                return;
            const count = colors.dim(`[${String(done).padStart(String(total).length)}/${total}]`);
            print([`${count} ${(0,terminal/* paint */.nI)(result.status, (0,plain/* titleOf */.Gg)(result), colors)}`]);
        },
        close() {
            if (timer)
                live?.clear();
            clearInterval(timer);
            timer = undefined;
        },
    };
}

// EXTERNAL MODULE: ./src/commands/options/environment.ts
var environment = __webpack_require__(14874);
// EXTERNAL MODULE: ./src/util/clock.ts
var clock = __webpack_require__(97110);
// EXTERNAL MODULE: ./src/util/environment.ts
var util_environment = __webpack_require__(14773);
// EXTERNAL MODULE: ./src/util/exec.ts
var exec = __webpack_require__(37895);
;// CONCATENATED MODULE: ./src/entry/cli/token.ts




/** The token with which `gh` is signed in to our server, if it is installed and signed in. */
async function askGhForToken(env, cwd) {
    // Without the host, gh would hand over github.com's token for use on any other server.
    const args = ['auth', 'token', '--hostname', new URL((0,environment/* serverOf */.F)(env).serverUrl).host];
    // Without our variables, gh cannot pass GITHUB_TOKEN off as the user's own.
    const request = { clock: clock/* systemClock */.ml, cwd, env: (0,util_environment/* childEnvironment */.Q)(env, String) };
    const answer = await (0,exec/* exec */.m0)('gh', args, request).catch(() => undefined);
    const token = answer?.exitCode === 0 ? answer.stdout.trim() : '';
    return token === '' ? undefined : token;
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./src/util/tool-cache.ts
var tool_cache = __webpack_require__(52699);
;// CONCATENATED MODULE: ./src/entry/cli/tool-cache.ts



/** Replaces `@actions/tool-cache`, which needs a runner's folders and prints `::debug::` lines. */
function userToolCache(process) {
    return (0,tool_cache/* folderCache */.P)((tool, version) => (0,external_node_path_.join)(cacheHome(process), 'gh-aw-e2e', tool, `${encodeURIComponent(version)}-${process.arch}`));
}
function cacheHome({ env, platform }) {
    const chosen = env.XDG_CACHE_HOME ?? (platform === 'win32' ? env.LOCALAPPDATA : undefined);
    if (chosen && (0,external_node_path_.isAbsolute)(chosen))
        return chosen;
    return (0,external_node_path_.join)((0,external_node_os_.homedir)(), platform === 'darwin' ? 'Library/Caches' : '.cache');
}

;// CONCATENATED MODULE: ./src/entry/cli/main.ts



















async function main(launcher) {
    const { env, stdout, stderr } = process;
    // A closed pipe, as after `| head`, must not stop the cleanup.
    for (const stream of [stdout, stderr])
        stream.on('error', () => undefined);
    const tokens = (0,read/* tokensOf */.k8)({ given: {}, env });
    const printError = (error) => {
        const message = (0,printable/* printable */.g$)((0,redact/* redact */.E)((0,errors/* explain */.W)(error), tokens));
        const text = `${(0,terminal/* colorsFor */.u0)(stderr, env).red('Error:')} ${message}\n`;
        stderr.write((0,terminal/* fold */.AU)(text, (0,terminal/* columnsOf */.PL)(stderr, env)));
        return (0,verdict/* exitCodeOfError */.LL)(error);
    };
    // Node.js would exit with 1, which says that a test failed.
    process.on('uncaughtException', (error) => process.exit(printError(error)));
    process.exitCode = await execute(launcher, tokens).catch(printError);
}
/** Adds the token that it gets from `gh` to `tokens`. */
async function execute(launcher, tokens) {
    const { env, stdout, stderr } = process;
    const request = parseArguments(process.argv.slice(2), (text) => stdout.write(text));
    if (!request)
        return verdict/* EXIT */.dc.success;
    const { command, given } = request;
    const source = { shell: 'cli', given, env, cwd: process.cwd() };
    const options = (0,resolve/* resolveOptions */.$)(command, source);
    const keepsLog = table/* SETTINGS */.yy.out.commands.includes(command);
    const cleansUp = (0,commands/* runsTests */.Ev)(command) || command === 'bisect' || command === 'clean';
    if (keepsLog)
        (0,run_log/* prepareOut */.od)(options.out, { afresh: (0,commands/* runsTests */.Ev)(command) });
    const staysLocal = options.offline || (options.dryRun && (0,commands/* runsTests */.Ev)(command));
    if (table/* SETTINGS */.yy.token.commands.includes(command) && !staysLocal) {
        options.token ??= await askGhForToken(env, source.cwd);
        if (options.token !== undefined)
            tokens.push(options.token);
    }
    const hide = (text) => (0,redact/* redact */.E)(text, tokens);
    const display = await createDisplay(stderr, env, options.verbose);
    const progress = (0,run_log/* logged */.Jb)(display, { ...options, out: keepsLog ? options.out : undefined }, hide);
    const signal = (0,processes/* watchSignals */.R)(process, () => {
        if (cleansUp)
            progress.warn('Cleanup was cut short. Finish it with "gh-aw-e2e clean".');
        display.close();
        process.exit(verdict/* EXIT */.dc.aborted);
    });
    signal.addEventListener('abort', () => {
        if (cleansUp)
            progress.warn('Stopping and cleaning up. Press Ctrl-C again to quit at once.');
    });
    const toolCache = userToolCache(process);
    try {
        const host = (0,entry_host/* createHost */.D)(process, { launcher, signal, progress, toolCache, redact: hide });
        const nearby = (0,external_node_path_.relative)(source.cwd, options.out);
        return await HANDLERS[command]({
            options,
            host: { ...host, confirm: confirmer(process, signal) },
            verbose: options.verbose,
            out: nearby === '' || nearby.startsWith('..') ? options.out : nearby,
            colors: (0,terminal/* colorsFor */.u0)(stdout, env),
            columns: (0,terminal/* columnsOf */.PL)(stdout, env),
            answer(record, text) {
                display.close();
                stdout.write(hide(options.json ? (0,printable/* json */.Pq)(record) : text));
            },
        });
    }
    catch (error) {
        if (keepsLog)
            (0,run_log/* logError */.vV)(options.out, hide((0,errors/* explain */.W)(error)));
        throw error;
    }
    finally {
        display.close();
    }
}


/***/ }),

/***/ 15093:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ explain)
/* harmony export */ });
/* harmony import */ var _github_status_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50957);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70017);


/** Our own errors already say what to do. Any other may be a bug, so its stack is shown. */
function explain(error) {
    if (error instanceof _util_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb || error instanceof _util_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AbortedError */ .oM)
        return error.message;
    if ((0,_github_status_js__WEBPACK_IMPORTED_MODULE_0__/* .isTransient */ .dg)(error)) {
        return `${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}\nCheck the connection to GitHub, and try again.`;
    }
    const stack = error instanceof Error ? error.stack : undefined;
    return `gh-aw-e2e stopped unexpectedly.\n${stack ?? (0,_util_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`;
}


/***/ }),

/***/ 70202:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KH: () => (/* binding */ isAbout),
/* harmony export */   SI: () => (/* binding */ presentBisection),
/* harmony export */   g$: () => (/* binding */ publishable),
/* harmony export */   my: () => (/* binding */ withBisections),
/* harmony export */   rA: () => (/* binding */ bisectionsIn),
/* harmony export */   ye: () => (/* binding */ shaOf)
/* harmony export */ });
/* unused harmony export exitCodeOfBisection */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_bisection_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15957);
/* harmony import */ var _util_encoding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42195);
/* harmony import */ var _util_printable_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41095);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(49997);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(7656);
/* harmony import */ var _issues_guardrails_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2169);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(54285);
/* harmony import */ var _read_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(95756);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(790);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(65655);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(90687);












const LINE_LIMIT = 200;
const SUMMARY_LIMIT = 100_000;
const TITLES = {
    range: 'No single commit',
    'not-reproducible': 'Not reproducible',
    unfinished: 'Unfinished',
};
function exitCodeOfBisection({ unresolved }) {
    if (unresolved.some(({ outcome }) => outcome === 'unfinished'))
        return _verdict_js__WEBPACK_IMPORTED_MODULE_8__/* .EXIT */ .dc.aborted;
    return unresolved.length > 0 ? _verdict_js__WEBPACK_IMPORTED_MODULE_8__/* .EXIT */ .dc.failed : _verdict_js__WEBPACK_IMPORTED_MODULE_8__/* .EXIT */ .dc.success;
}
function presentBisection(answer) {
    const [code, headline] = [exitCodeOfBisection(answer), headlineOf(answer)];
    const paragraphs = linesOfBisection(answer);
    const text = (0,_text_js__WEBPACK_IMPORTED_MODULE_9__/* .joinGiven */ ._Z)('\n\n', paragraphs.map((lines) => lines.join('\n')));
    const title = `## ${_table_js__WEBPACK_IMPORTED_MODULE_7__/* .ICONS */ .Ze[code]} gh-aw-e2e bisect · ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .inline */ .mG)(headline)}`;
    const markdown = `${title}\n${text && `\n${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .block */ .om)(text, SUMMARY_LIMIT)}\n`}`;
    return { code, headline, paragraphs, markdown };
}
/** Such as "1 culprit, in 12 probes (21 runs)". */
function headlineOf(answer) {
    const { culprits, unresolved, probes, runs, rehearsals, nothingToBisect } = answer;
    if (nothingToBisect !== undefined)
        return `Nothing to bisect. ${nothingToBisect}`;
    const found = culprits.length > 0 ? (0,_util_text_js__WEBPACK_IMPORTED_MODULE_10__/* .plural */ .LS)(culprits.length, 'culprit') : 'No culprit';
    const others = unresolved.flatMap(({ tests }) => tests).length;
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_9__/* .joinGiven */ ._Z)(' ', [
        `${found}${others > 0 ? `, ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_10__/* .plural */ .LS)(others, 'test')} without one,` : ''}`,
        `in ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_10__/* .plural */ .LS)(probes, 'probe')} (${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_10__/* .plural */ .LS)(runs, 'run')}${rehearsals?.runs ? `, after ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_10__/* .plural */ .LS)(rehearsals.runs, 'rehearsal')}` : ''}).`,
        exitCodeOfBisection(answer) === _verdict_js__WEBPACK_IMPORTED_MODULE_8__/* .EXIT */ .dc.aborted && 'Run the same command again to resume.',
    ]);
}
/** Paragraphs of printable lines. */
function linesOfBisection({ culprits, unresolved, steppedOver }) {
    return [
        steppedOver.flatMap(({ commit, reason }) => (0,_util_printable_js__WEBPACK_IMPORTED_MODULE_3__/* .labelled */ .wW)(`Stepped over ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_10__/* .shortSha */ .Fu)(commit)}: `, brief(reason))),
        ...culprits.map((culprit) => [
            ...(0,_util_printable_js__WEBPACK_IMPORTED_MODULE_3__/* .labelled */ .wW)(culprit.isFix ? 'Fixed by: ' : 'Culprit: ', culprit.commit),
            ...(0,_util_printable_js__WEBPACK_IMPORTED_MODULE_3__/* .indent */ .pZ)([
                ...(0,_util_printable_js__WEBPACK_IMPORTED_MODULE_3__/* .labelled */ .wW)('subject    ', culprit.subject),
                ...(0,_util_printable_js__WEBPACK_IMPORTED_MODULE_3__/* .labelled */ .wW)('pull       ', culprit.pullRequest?.toString()),
                ...(0,_util_printable_js__WEBPACK_IMPORTED_MODULE_3__/* .labelled */ .wW)('release    ', culprit.release),
                ...(0,_util_printable_js__WEBPACK_IMPORTED_MODULE_3__/* .labelled */ .wW)('see        ', culprit.url),
                ...culprit.changes.flatMap(({ test, cause, check, expected, found }) => [
                    ...(0,_util_printable_js__WEBPACK_IMPORTED_MODULE_3__/* .labelled */ .wW)('changes    ', `${test} (${cause}): ${check}`),
                    ...(0,_util_printable_js__WEBPACK_IMPORTED_MODULE_3__/* .labelled */ .wW)('  expected ', expected),
                    ...(0,_util_printable_js__WEBPACK_IMPORTED_MODULE_3__/* .labelled */ .wW)('  found    ', found),
                ]),
                ...(0,_util_printable_js__WEBPACK_IMPORTED_MODULE_3__/* .labelled */ .wW)('reproduce  ', culprit.reproduce),
            ]),
        ]),
        ...unresolved.map(({ outcome, tests, reason, range }) => [
            ...(0,_util_printable_js__WEBPACK_IMPORTED_MODULE_3__/* .labelled */ .wW)(`${TITLES[outcome]}: `, tests.join(', ')),
            ...(0,_util_printable_js__WEBPACK_IMPORTED_MODULE_3__/* .indent */ .pZ)([reason, range?.url].flatMap((text) => (0,_util_printable_js__WEBPACK_IMPORTED_MODULE_3__/* .labelled */ .wW)('', text))),
        ]),
    ];
}
function describeCulprit({ commit, subject, pullRequest, changes }) {
    const pull = pullRequest === undefined ? '' : ` (pull request ${pullRequest})`;
    const [change] = publishable(changes).map(({ test, check }) => ` What changed in ${test}: ${brief(check)}`);
    return `Bisected to gh-aw commit ${commit}${pull}, ${JSON.stringify(brief(subject))}.${change ?? ''}`;
}
function describeUnresolved({ outcome, reason }) {
    return `Bisection: ${TITLES[outcome].toLowerCase()}. ${brief(reason)}`;
}
/** An issue withholds what a guardrail test found, so the issue of another test must not tell it. */
function publishable(changes) {
    const others = changes.filter(({ test, cause }) => !(0,_issues_guardrails_js__WEBPACK_IMPORTED_MODULE_4__/* .parentOf */ .gN)({ name: test }) && cause !== 'guardrail-broken');
    return others.length > 0 ? others : changes;
}
function brief(text) {
    return (0,_util_text_js__WEBPACK_IMPORTED_MODULE_10__/* .clip */ .$Q)((0,_util_text_js__WEBPACK_IMPORTED_MODULE_10__/* .oneLine */ .TN)(text), LINE_LIMIT);
}
/** Finds answers in a folder and its subfolders. One that cannot be read must not stop a report. */
function bisectionsIn(folder, { warn }) {
    return (0,_read_js__WEBPACK_IMPORTED_MODULE_6__/* .filesNamed */ .hK)(_model_bisection_js__WEBPACK_IMPORTED_MODULE_1__/* .BISECTION_FILE */ .EK, folder).flatMap((file) => {
        const { data } = _model_bisection_js__WEBPACK_IMPORTED_MODULE_1__/* .bisectionSchema */ .y_.safeParse((0,_util_values_js__WEBPACK_IMPORTED_MODULE_11__/* .parseJson */ .qF)((0,_util_encoding_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file))));
        if (!data)
            warn(`${file} is left out, because it is damaged or from a newer gh-aw-e2e.`);
        return data ?? [];
    });
}
/** Gives each failed test what a bisection of that very commit found. */
function withBisections(merged, answers) {
    return merged.mapTests(({ column, test }) => {
        const [bisected] = answers
            .filter((answer) => column.records.some((record) => isAbout(answer, record)))
            .flatMap((answer) => bisectedIn(answer, test.name));
        return bisected && test.status === 'failed' ? { ...test, bisected } : test;
    });
}
function isAbout({ bad, offline, useSamples }, results) {
    return bad === shaOf(results) && offline === results.offline && useSamples === results.useSamples;
}
/** The commit of gh-aw that a run tested. */
function shaOf({ entry, compiler }) {
    return compiler?.sha ?? entry?.sha;
}
function bisectedIn({ culprits, unresolved }, test) {
    return [
        ...culprits
            .filter(({ tests, isFix }) => !isFix && tests.includes(test))
            .map((culprit) => {
            const { commit, url, reproduce } = culprit;
            return { message: describeCulprit(culprit), commit, url, reproduce };
        }),
        ...unresolved
            .filter(({ tests }) => tests.includes(test))
            .map((one) => ({ message: describeUnresolved(one), url: one.range?.url })),
    ];
}


/***/ }),

/***/ 48010:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ presentCleanup)
/* harmony export */ });
/* harmony import */ var _util_printable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41095);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49997);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90687);



const DONE = { close: 'Closed', delete: 'Deleted' };
/** The lines omit the leftovers, because the action and the CLI each warn in their own way. */
function presentCleanup(cleanup) {
    const { dryRun, undone, removed, spared, leftovers } = cleanup;
    const lines = [
        ...undone.map((what) => `${dryRun ? 'Would clean' : 'Cleaned'} up ${what}`),
        ...removed.map(({ action, what }) => `${dryRun ? `Would ${action}` : DONE[action]} ${what}`),
        ...spared.map(({ what, reason }) => `Kept ${what}: ${reason}`),
    ].flatMap((line) => (0,_util_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .labelled */ .wW)('', line));
    // Leftovers fail only `clean`. They do not change the verdict of a run.
    if (leftovers.length > 0) {
        return { code: _verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .EXIT */ .dc.failed, headline: 'Cleanup could not undo everything.', lines };
    }
    const count = undone.length + removed.length;
    const done = `${dryRun ? 'Dry run: would clean' : 'Cleaned'} up ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(count, 'thing')}.`;
    return { code: _verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .EXIT */ .dc.success, headline: count > 0 ? done : 'Nothing is left to clean up.', lines };
}


/***/ }),

/***/ 2169:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cg: () => (/* binding */ foldGuardrails),
/* harmony export */   Dr: () => (/* binding */ hasGuardrails),
/* harmony export */   gN: () => (/* binding */ parentOf),
/* harmony export */   nW: () => (/* binding */ unfoldGuardrails)
/* harmony export */ });
/* harmony import */ var _model_results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13111);
/* harmony import */ var _util_group_by_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43405);
/* harmony import */ var _causes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40304);
/* harmony import */ var _merged_results_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66427);




/** `fails.txt` has only names, so this goes by the name and not by the field `guardrail`. */
const GUARDRAIL_NAME = /^(.+?)\/guardrail(?:\/|$)/;
const WITHHELD = 'The details are left out, because anyone may be able to read this issue. To see them, run the test.';
/** The test from which a guardrail test is derived. */
function parentOf({ name }) {
    return GUARDRAIL_NAME.exec(name)?.[1];
}
function hasGuardrails(merged) {
    return merged.cells().some(({ test }) => parentOf(test) !== undefined || (0,_causes_js__WEBPACK_IMPORTED_MODULE_1__/* .isBroken */ .Qr)(test));
}
/**
 * The results as issues show and store them: the guardrails of a test are one test, named
 * `TEST/guardrail`. A limit's name gives the hole away, and so does a hash of it, or a list of
 * those that held. The name does not depend on `isPrivate`, so an issue outlasts a change of that.
 */
function foldGuardrails(merged, isPrivate) {
    const shown = (test) => !isPrivate && test.status === 'failed' && ((0,_causes_js__WEBPACK_IMPORTED_MODULE_1__/* .isBroken */ .Qr)(test) || parentOf(test))
        ? withoutDetails(test)
        : test;
    return merged.mapRecords((record, column) => {
        const folded = record === column.records[0] ? foldedIn(column) : [];
        return [...record.tests.filter((test) => !parentOf(test)), ...folded].map(shown);
    });
}
/** Gives the tests of `merged` the history and issues that their folded forms got. */
function unfoldGuardrails(folded, merged) {
    const byName = folded.columns.map((one) => (0,_util_group_by_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$)((0,_merged_results_js__WEBPACK_IMPORTED_MODULE_2__/* .testsOf */ .Vh)(one), ({ name }) => name));
    return merged.mapTests(({ column, test }) => {
        const parent = parentOf(test);
        const name = parent ? foldedName(parent) : test.name;
        // The issue does not record which of the limits were broken, and so which are fixed.
        const isKnown = !parent || test.status === 'failed';
        const filed = isKnown ? byName[merged.columns.indexOf(column)]?.get(name)?.at(-1) : undefined;
        return { ...test, history: filed?.history, issue: filed?.issue };
    });
}
function foldedName(parent) {
    return `${parent}/guardrail`;
}
function foldedIn(column) {
    const tests = (0,_merged_results_js__WEBPACK_IMPORTED_MODULE_2__/* .testsOf */ .Vh)(column);
    const names = new Set(tests.map(({ name }) => name));
    const families = (0,_util_group_by_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$)(tests.filter(parentOf), (test) => parentOf(test) ?? '');
    return [...families].map(([parent, members]) => {
        const name = foldedName(parent);
        const has = (status) => members.some((test) => test.status === status);
        const failed = members.filter(({ status }) => status === 'failed');
        const worst = failed.find(_causes_js__WEBPACK_IMPORTED_MODULE_1__/* .isBroken */ .Qr) ?? failed[0];
        if (worst) {
            const message = failed.map((test) => `${test.name}: ${test.message ?? ''}`).join('\n');
            return { ...worst, name, message };
        }
        // Without their parent, only some limits may have been selected, and that fixes nothing.
        const status = has('passed') && names.has(parent) ? 'passed' : 'skipped';
        return { ...bare(members[0]), name, status: has('aborted') ? 'aborted' : status };
    });
}
function withoutDetails(test) {
    const what = (0,_causes_js__WEBPACK_IMPORTED_MODULE_1__/* .isBroken */ .Qr)(test) ? 'A guardrail is broken.' : 'A guardrail test failed.';
    return { ...bare(test), cause: test.cause, message: `${what} ${WITHHELD}` };
}
/** Names what it keeps, so that a field that is added to the results later cannot leak. */
function bare(test) {
    return { ...(0,_model_results_js__WEBPACK_IMPORTED_MODULE_0__/* .bareResult */ .cJ)(test), durationMs: test.durationMs };
}


/***/ }),

/***/ 79168:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ matrixAsMarkdown),
/* harmony export */   v: () => (/* binding */ matrixAsText)
/* harmony export */ });
/* harmony import */ var _util_printable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41095);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54285);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65655);



const SHORT_SHA = 12;
const TITLES = ['gh-aw', 'Resolved to', 'Mode', 'Shard', 'Sandbox'];
function headlineOf({ matrix: { include }, maxParallel }) {
    const count = `${include.length} ${include.length === 1 ? 'entry' : 'entries'}`;
    return `${count}, ${maxParallel} at a time`;
}
function matrixAsText(layout) {
    const rows = [TITLES, ...layout.matrix.include.map(cellsOf)];
    const lines = (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .aligned */ .b6)(rows).map((cells) => cells.join('  '));
    return (0,_util_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)([...lines, headlineOf(layout)].join('\n'));
}
function matrixAsMarkdown(layout) {
    const rows = layout.matrix.include.map((entry) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .row */ .nM)(cellsOf(entry).map(_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)));
    return [`## ${headlineOf(layout)}\n`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .tableHead */ .PP)(TITLES), ...rows, ''].join('\n');
}
function cellsOf({ label, ref, sha, mode, shard, repository }) {
    const resolved = ref === sha ? `${sha.slice(0, SHORT_SHA)}, built` : ref;
    return [label, resolved, mode, shard ?? 'all', repository ?? "the job's"];
}


/***/ }),

/***/ 95756:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BG: () => (/* binding */ lastRunIn),
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   _e: () => (/* binding */ describeMismatch),
/* harmony export */   hK: () => (/* binding */ filesNamed),
/* harmony export */   yw: () => (/* binding */ readAll)
/* harmony export */ });
/* unused harmony export readResults */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(37428);
/* harmony import */ var _model_results_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13111);
/* harmony import */ var _util_encoding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42195);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70017);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7656);







function entriesOf(folder) {
    return ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder) : []).sort().map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name));
}
/** Reads each file once. With `onUnreadable`, a bad file is reported and skipped. */
function readAll(files, onUnreadable) {
    return (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(files.map((file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(file))).flatMap((file) => {
        try {
            return { source: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file)), results: readResults(file) };
        }
        catch (error) {
            if (!onUnreadable)
                throw error;
            onUnreadable((0,_util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error));
            return [];
        }
    });
}
function readResults(file) {
    let record;
    try {
        record = JSON.parse((0,_util_encoding_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeText */ .g)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file)));
    }
    catch (error) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`Cannot read ${file}: ${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)}. Run its tests again.`);
    }
    const version = Number((0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS)(record).version);
    if (version > _model_results_js__WEBPACK_IMPORTED_MODULE_2__/* .RESULTS_VERSION */ .kI) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${file} has version ${version}, and this gh-aw-e2e reads up to ${_model_results_js__WEBPACK_IMPORTED_MODULE_2__/* .RESULTS_VERSION */ .kI}. Report with the release that ran the tests, or a newer one.`);
    }
    const { data, error } = _model_results_js__WEBPACK_IMPORTED_MODULE_2__/* .resultsSchema */ .sy.safeParse(record);
    if (data)
        return data;
    throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${file} is not a results record${describeMismatch(error)}. Name the "out" folder of a run.`);
}
/** The results of a run on GitHub. Those of a rehearsal may name commits that only it had. */
function lastRunIn(out) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(out, _model_results_js__WEBPACK_IMPORTED_MODULE_2__/* .RESULTS_FILE */ .yG);
    const results = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? readResults(file) : undefined;
    return results?.offline || results?.dryRun ? undefined : results;
}
/** Finds a file in a folder and its subfolders, which is where downloaded artifacts go. */
function filesNamed(name, folder) {
    return [folder, ...entriesOf(folder)].map((each) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(each, name)).filter(node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync);
}
/** Such as " at tests.0.name: Invalid input". */
function describeMismatch({ issues: [issue], message }) {
    const place = issue?.path.length ? ` at ${zod__WEBPACK_IMPORTED_MODULE_6__/* .toDotPath */ .sR(issue.path)}` : '';
    return `${place}: ${issue?.message ?? message}`;
}


/***/ }),

/***/ 47198:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ renderUpgrade),
/* harmony export */   s: () => (/* binding */ compareUpgrade)
/* harmony export */ });
/* harmony import */ var _util_group_by_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(43405);
/* harmony import */ var _util_printable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41095);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49997);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7656);
/* harmony import */ var _console_terminal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57034);
/* harmony import */ var _run_facts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31381);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90687);







function compareUpgrade(pinned, candidate) {
    const pairs = pinned.tests.flatMap((before) => {
        const after = candidate.tests.find(({ name }) => name === before.name);
        return after ? [[before, after]] : [];
    });
    const regressions = pairs
        .filter(([{ status: was }, { status }]) => was !== status && (was === 'passed' || status === 'failed'))
        .map(([{ name }]) => name);
    const differences = [
        ...pairs.flatMap(([before, after]) => differencesOfTest(before, after)),
        ...Object.entries(pinned.compiled ?? {}).flatMap(([name, before]) => {
            // A workflow that only one version compiles shows as a compile error.
            const after = candidate.compiled?.[name] ?? before;
            return [
                ...difference(name, 'warning', before.warnings, after.warnings),
                ...difference(name, 'grant', before.grants, after.grants),
            ];
        }),
    ].sort((one, other) => one.name.localeCompare(other.name, 'en'));
    const code = exitCodeOfUpgrade([pinned, candidate], regressions);
    return { pinned: sideOf(pinned), candidate: sideOf(candidate), differences, regressions, code };
}
function differencesOfTest(before, after) {
    const of = (kind, read) => difference(before.name, kind, read(before), read(after));
    const verdictOf = ({ status, cause }) => cause ? `${status} (${cause})` : status;
    const explained = (test) => test.message && test.cause !== 'compile' ? [verdictOf(test), test.message] : [verdictOf(test)];
    const verdicts = { pinned: explained(before), candidate: explained(after) };
    // The values that a check found hold run ids and times, and so differ in any two runs.
    const checks = of('check', (test) => test.checks.map((one) => `${one.description}: ${one.status}`));
    return [
        ...(verdictOf(before) === verdictOf(after)
            ? []
            : [{ name: before.name, kind: 'verdict', ...verdicts }]),
        ...of('compile-error', ({ cause, message = '' }) => (cause === 'compile' ? [message] : [])),
        ...(before.checks.length > 0 && after.checks.length > 0 ? checks : []),
    ];
}
function difference(name, kind, before, after) {
    const pinned = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(before).filter((one) => !after.includes(one));
    const candidate = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(after).filter((one) => !before.includes(one));
    return pinned.length + candidate.length > 0 ? [{ name, kind, pinned, candidate }] : [];
}
/** A test that fails with both versions is no reason against the upgrade, nor any proof for it. */
function exitCodeOfUpgrade(both, regressions) {
    if (both.some((results) => (0,_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .exitCodeOf */ .FO)(results) === _verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .EXIT */ .dc.aborted))
        return _verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .EXIT */ .dc.aborted;
    if (regressions.length > 0)
        return _verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .EXIT */ .dc.failed;
    const hasPassed = both.some(({ tests }) => tests.some(({ status }) => status === 'passed'));
    return hasPassed ? _verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .EXIT */ .dc.success : _verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .EXIT */ .dc.usage;
}
function sideOf(results) {
    const version = results.compiler?.version ?? results.ghAwRef ?? 'unknown';
    return { version, headline: (0,_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .headline */ .Pl)(results), aborted: results.aborted };
}
function renderUpgrade(upgrade, { colors, columns, out }) {
    const { pinned, candidate, differences, regressions, code } = upgrade;
    const { red, green } = colors;
    const linesOf = ({ kind, ...texts }) => [
        ...texts.pinned.flatMap((text) => (0,_util_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .labelled */ .wW)(`  - ${kind.padEnd(14)}`, text)).map(red),
        ...texts.candidate.flatMap((text) => (0,_util_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .labelled */ .wW)(`  + ${kind.padEnd(14)}`, text)).map(green),
    ];
    const verdict = {
        [_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .EXIT */ .dc.success]: differences.length > 0 ? 'No test gets worse' : 'Nothing differs',
        [_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .EXIT */ .dc.failed]: `The candidate breaks ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(regressions.length, 'test')}`,
        [_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .EXIT */ .dc.usage]: 'Nothing is proved, because no test passed with either version',
        [_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .EXIT */ .dc.aborted]: 'Aborted',
    }[code];
    const describe = ({ version, headline, aborted }) => [`${version}: ${headline}`, aborted].filter(Boolean).join('\n');
    const text = (0,_console_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .joinParagraphs */ .ml)([
        ...[...(0,_util_group_by_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$)(differences, ({ name }) => name)].map(([name, own]) => [
            ...(0,_util_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .labelled */ .wW)('', name).map(colors.bold),
            ...own.flatMap(linesOf),
        ]),
        [
            colors.cyan(_run_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .REHEARSAL */ .Ce),
            ...(0,_util_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .labelled */ .wW)('- Pinned     ', describe(pinned)),
            ...(0,_util_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .labelled */ .wW)('+ Candidate  ', describe(candidate)),
            ...(0,_util_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .labelled */ .wW)('Reports      ', out).map(colors.dim),
        ],
        [colors.bold((code === _verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .EXIT */ .dc.success ? green : red)(verdict))],
    ]);
    return (0,_console_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .fold */ .AU)(text, columns);
}


/***/ }),

/***/ 37895:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $O: () => (/* binding */ OutputHeldOpen),
/* harmony export */   m0: () => (/* binding */ exec),
/* harmony export */   pJ: () => (/* binding */ endOf),
/* harmony export */   tV: () => (/* binding */ NoSuchProgram)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var cross_spawn__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80546);
/* harmony import */ var cross_spawn__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(cross_spawn__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26566);



class NoSuchProgram extends Error {
}
class OutputHeldOpen extends Error {
}
/**
 * Runs a program without a shell, and leaves the exit code to the caller. An abort also kills its
 * children. After a normal exit they keep running, because one may be a service for later steps.
 */
function exec(program, args, { clock, cwd, env, input, signal, mostBytes = Infinity, adoptGroup }) {
    return clock.busy(async () => {
        signal?.throwIfAborted();
        // It then leads a process group. On Windows it would get a window instead.
        const detached = adoptGroup !== undefined && (0,node_os__WEBPACK_IMPORTED_MODULE_0__.platform)() !== 'win32';
        const child = start(program, args, { cwd, env, detached });
        const ended = endOf(child);
        if (child.pid === undefined)
            throw notStarted(program, (await ended).error);
        const group = adoptGroup?.(child.pid);
        let failure;
        const cutShort = (error) => {
            failure ??= error;
            group?.end();
            child.kill('SIGKILL');
            // A descendant that escaped the kill may still hold the pipes open.
            for (const pipe of child.stdio)
                pipe?.destroy();
        };
        const onAbort = () => {
            const held = `${program} has ended, but something that it started holds its output open. Redirect that output.`;
            cutShort(child.exitCode === null ? new Error(`${program} was stopped`) : new OutputHeldOpen(held));
        };
        signal?.addEventListener('abort', onAbort);
        const onExcess = () => cutShort(new Error(`${program} printed over ${(0,_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .megabytes */ .i)(mostBytes)}`));
        const output = collect(child.stdout, mostBytes, onExcess);
        const errors = collect(child.stderr, mostBytes, onExcess);
        // A program need not read its input.
        child.stdin.on('error', () => undefined).end(input);
        const { error, exitCode, endedBy } = await ended;
        signal?.removeEventListener('abort', onAbort);
        group?.release();
        if (failure)
            throw failure;
        if (error)
            throw notStarted(program, error);
        const bytes = Buffer.concat(output);
        return {
            exitCode,
            endedBy,
            bytes,
            stderr: Buffer.concat(errors).toString(),
            // Decoded on demand, because the output may be a binary git pack.
            get stdout() {
                return bytes.toString();
            },
        };
    });
}
/** Waits for a child to end, and for its pipes to close. With `error`, it never started. */
function endOf(child) {
    return new Promise((resolve) => {
        child.on('error', (error) => resolve({ error }));
        child.on('close', (code, signal) => resolve({ exitCode: code ?? undefined, endedBy: signal ?? undefined }));
    });
}
/** Node.js throws some reasons for not starting, and its message can show a secret argument. */
function start(...[program, ...rest]) {
    try {
        return cross_spawn__WEBPACK_IMPORTED_MODULE_1___default()(program, ...rest);
    }
    catch (error) {
        throw notStarted(program, error);
    }
}
function collect(pipe, mostBytes, onExcess) {
    const chunks = [];
    let size = 0;
    pipe.on('data', (chunk) => {
        chunks.push(chunk);
        size += chunk.length;
        if (size > mostBytes)
            onExcess();
    });
    return chunks;
}
function notStarted(program, error) {
    const { code } = error;
    return code === 'ENOENT'
        ? new NoSuchProgram(`there is no program "${program}"`)
        : new Error(`${program} could not be run: ${String(code)}`);
}


/***/ }),

/***/ 52699:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ folderCache)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);



/** Keeps each version of a tool in the folder that `folderOf` names. */
function folderCache(folderOf) {
    return {
        find(tool, version) {
            const folder = folderOf(tool, version);
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) ? folder : undefined;
        },
        async add(tool, version, file, name) {
            const folder = folderOf(tool, version);
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(folder), { recursive: true });
            // Renaming a draft into place means that a kill or a race never leaves a partial folder.
            const draft = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdtemp)(`${folder}.draft-`);
            try {
                await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.copyFile)(file, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(draft, name));
                await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rename)(draft, folder).catch(() => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rename)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(draft, name), (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name)));
            }
            finally {
                await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(draft, { recursive: true, force: true });
            }
            return folder;
        },
    };
}


/***/ })

};
