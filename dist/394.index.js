export const id = 394;
export const ids = [394,894];
export const modules = {

/***/ 43394:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./src/options/resolve.ts
var resolve = __webpack_require__(37678);
// EXTERNAL MODULE: ./src/report/text.ts
var report_text = __webpack_require__(65655);
// EXTERNAL MODULE: ./src/report/verdict.ts
var verdict = __webpack_require__(90687);
// EXTERNAL MODULE: ./src/shell/errors.ts
var errors = __webpack_require__(9547);
// EXTERNAL MODULE: ./src/shell/host.ts
var host = __webpack_require__(11730);
// EXTERNAL MODULE: ./src/shell/redact.ts
var redact = __webpack_require__(44029);
// EXTERNAL MODULE: ./src/shell/run-log.ts
var run_log = __webpack_require__(39356);
// EXTERNAL MODULE: ./src/shell/signals.ts
var signals = __webpack_require__(59171);
// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./src/options/table.ts + 1 modules
var table = __webpack_require__(52647);
// EXTERNAL MODULE: ./src/support/errors.ts
var support_errors = __webpack_require__(87700);
// EXTERNAL MODULE: ./src/support/version.ts
var version = __webpack_require__(93199);
;// CONCATENATED MODULE: ./src/cli/arguments.ts




const EPILOGUE = `
Examples:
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
    for (const command of Object.keys(table/* COMMANDS */.Lo)) {
        const parser = program
            .command(command, { isDefault: command === 'run' })
            .description(table/* COMMANDS */.Lo[command]);
        if (command === 'run')
            parser.argument('[filters...]', table/* SETTINGS */.yy.filters.description);
        if (table/* SETTINGS */.yy.token.commands.includes(command))
            parser.addHelpText('after', TOKENS);
        const given = addFlags(parser, command);
        parser.action(() => {
            request = { command, given: { ...given, filters: parser.args.join(' ') } };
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
        throw new support_errors/* UsageError */.eb(`${error.message.replace(/^error: /, '')}\nSee "gh-aw-e2e --help".`);
    }
    return request;
}
/** Returns the record that parsing fills. Values stay text, to be read as the action's are. */
function addFlags(parser, command) {
    const given = {};
    for (const name of table/* NAMES */.Xk.filter((name) => table/* SETTINGS */.yy[name].commands.includes(command))) {
        const { flags = [], description, default: fallback } = table/* SETTINGS */.yy[name];
        let earlier;
        for (const flag of flags) {
            const hint = flag.sets === undefined && fallback ? ` (default: ${fallback})` : '';
            const option = new esm/* Option */.c$(flag.syntax, (flag.description ?? description) + hint);
            parser.addOption(option).on(`option:${option.name()}`, (argument) => {
                const value = flag.sets ?? argument ?? '';
                // Otherwise `--out --offline` would name a folder, and start a real run.
                if (/^-[-a-z]/i.test(value)) {
                    throw new support_errors/* UsageError */.eb(`--${option.name()} needs a value, and ${value} is a flag.`);
                }
                if (earlier && earlier.flag !== flag && given[name] !== value) {
                    const both = `--${option.name()} contradicts --${earlier.name}`;
                    throw new support_errors/* UsageError */.eb(`${both}. Remove one of them.`);
                }
                earlier = { flag, name: option.name() };
                given[name] = flag.repeatable ? `${given[name] ?? ''} ${value}` : value;
            });
        }
    }
    return given;
}

// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(57336);
var picocolors_default = /*#__PURE__*/__webpack_require__.n(picocolors);
;// CONCATENATED MODULE: ./src/cli/colors.ts

function isTerminal(stream, env) {
    return stream.isTTY === true && env.TERM !== 'dumb';
}
/** Decided for each stream: standard output is often a pipe while standard error is not. */
function colorsFor(stream, env) {
    const wanted = env.FORCE_COLOR ? env.FORCE_COLOR !== '0' : isTerminal(stream, env);
    return picocolors_default().createColors(wanted && !env.NO_COLOR);
}
function paint(status, text, colors) {
    const { green, red, yellow, cyan } = colors;
    return { passed: green, failed: red, aborted: red, skipped: yellow, planned: cyan }[status](text);
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(54285);
;// CONCATENATED MODULE: ./src/report/coverage.ts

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

// EXTERNAL MODULE: ./src/report/plain.ts
var plain = __webpack_require__(80206);
// EXTERNAL MODULE: ./src/report/setting.ts
var setting = __webpack_require__(91634);
;// CONCATENATED MODULE: ./src/cli/report.ts




const LABEL_WIDTH = 10;
function renderReport(results, { colors, verbose, out }) {
    const describe = (test) => [
        paint(test.status, (0,plain/* titleOf */.Gg)(test), colors),
        ...(0,plain/* indent */.pZ)((0,plain/* indent */.pZ)((0,plain/* detailsOf */.cz)(test, results.offline))),
    ];
    // A plain pass needs no words, but one that rests on the run's own account does.
    const passed = (0,verdict/* testsWith */.s8)('passed', results).flatMap((test) => {
        if (verbose)
            return describe(test);
        const checks = test.checks.filter(({ status }) => status === 'not-read-back');
        return checks.length > 0 ? describe({ ...test, checks, notes: [], runs: [] }) : [];
    });
    const tone = (0,verdict/* exitCodeOf */.FO)(results) === verdict/* EXIT */.dc.success ? colors.green : colors.red;
    const facts = [...(0,setting/* settingOf */.y7)(results), ['Reports', out]];
    const paragraphs = [
        ...(0,verdict/* testsWith */.s8)('failed', results).map(describe),
        (0,verdict/* testsWith */.s8)('aborted', results).flatMap(describe),
        ...(0,verdict/* testsWith */.s8)('planned', results).map(describe),
        (0,verdict/* testsWith */.s8)('skipped', results).flatMap(describe),
        passed,
        leftoverLines(results.leftovers, colors),
        (0,setting/* contradictions */.vM)(results).flatMap(({ id, belief, evidence }) => [
            ...(0,plain/* labelled */.wW)('Contradicted assumption: ', id).map(colors.yellow),
            ...(0,plain/* indent */.pZ)([...(0,plain/* labelled */.wW)('believed ', belief), ...(0,plain/* labelled */.wW)('seen     ', evidence)]),
        ]),
        [
            ...(results.offline ? [colors.cyan(setting/* REHEARSAL */.Ce)] : []),
            ...facts
                .flatMap(([label, text]) => (0,plain/* labelled */.wW)(label.padEnd(LABEL_WIDTH), text))
                .map(colors.dim),
        ],
        [...(0,plain/* labelled */.wW)('', results.aborted).map(colors.red), colors.bold(tone((0,verdict/* headline */.Pl)(results)))],
    ];
    return paragraphs
        .filter((lines) => lines.length > 0)
        .map((lines) => `\n${lines.join('\n')}\n`)
        .join('');
}
function renderCleanup(leftovers, colors) {
    const lines = leftoverLines(leftovers, colors);
    return `${lines.length > 0 ? lines.join('\n') : 'Nothing is left to clean up.'}\n`;
}
function leftoverLines(leftovers, colors) {
    if (leftovers.length === 0)
        return [];
    return [
        colors.yellow('Left behind in the sandbox:'),
        ...leftovers.flatMap(({ what, reason }) => (0,plain/* labelled */.wW)('  ', `${what}: ${reason}`)),
    ];
}

;// CONCATENATED MODULE: ./src/cli/commands.ts





/** Each command is loaded on demand, so that none pays for the others' dependencies. */
const HANDLERS = {
    async run({ source, options, host, colors, answer }) {
        const { runCommand } = await Promise.all(/* import() */[__webpack_require__.e(555), __webpack_require__.e(119), __webpack_require__.e(599), __webpack_require__.e(432), __webpack_require__.e(857), __webpack_require__.e(213), __webpack_require__.e(357), __webpack_require__.e(410), __webpack_require__.e(315)]).then(__webpack_require__.bind(__webpack_require__, 28315));
        const results = await runCommand(options, host);
        const nearby = (0,external_node_path_.relative)(source.cwd, options.out);
        const out = nearby === '' || nearby.startsWith('..') ? options.out : nearby;
        answer(results, renderReport(results, { colors, verbose: (0,resolve/* read */.LF)('verbose', source), out }));
        return (0,verdict/* exitCodeOf */.FO)(results);
    },
    async clean({ options, host, colors, answer }) {
        const { cleanCommand } = await Promise.all(/* import() */[__webpack_require__.e(555), __webpack_require__.e(119), __webpack_require__.e(599), __webpack_require__.e(213), __webpack_require__.e(357), __webpack_require__.e(439)]).then(__webpack_require__.bind(__webpack_require__, 99439));
        const leftovers = await cleanCommand(options, host);
        answer({ leftovers }, renderCleanup(leftovers, colors));
        return (0,verdict/* exitCodeOfCleanup */.Ts)(leftovers);
    },
    async coverage({ options, answer }) {
        const { coverageCommand } = await Promise.all(/* import() */[__webpack_require__.e(599), __webpack_require__.e(857), __webpack_require__.e(213), __webpack_require__.e(410), __webpack_require__.e(146)]).then(__webpack_require__.bind(__webpack_require__, 97146));
        const coverage = coverageCommand(options);
        answer(coverage, renderCoverage(coverage));
        return verdict/* EXIT */.dc.success;
    },
    async serve({ source, options, host, answer }) {
        const { serveCommand } = await Promise.all(/* import() */[__webpack_require__.e(555), __webpack_require__.e(119), __webpack_require__.e(599), __webpack_require__.e(432), __webpack_require__.e(978), __webpack_require__.e(578), __webpack_require__.e(19)]).then(__webpack_require__.bind(__webpack_require__, 38019));
        await serveCommand(options, host, {
            port: (0,resolve/* read */.LF)('port', source),
            speed: (0,resolve/* read */.LF)('speed', source),
            announce: (env) => answer(env, asExports(env)),
        });
        return verdict/* EXIT */.dc.success;
    },
};
function asExports(env) {
    return Object.entries(env)
        .map(([name, value]) => `export ${name}='${value.replaceAll("'", `'\\''`)}'\n`)
        .join('');
}

// EXTERNAL MODULE: ./node_modules/log-update/index.js + 20 modules
var log_update = __webpack_require__(55809);
;// CONCATENATED MODULE: ./src/cli/display.ts




const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MS = 100;
const RUNNING_SHOWN = 12;
/** Finished lines scroll by. In a terminal, the running tests are redrawn beneath them. */
function createDisplay(stream, env, verbose) {
    const colors = colorsFor(stream, env);
    const running = new Map();
    let total = 0;
    let done = 0;
    const live = isTerminal(stream, env) ? (0,log_update/* createLogUpdate */.SY)(stream, { showCursor: true }) : undefined;
    let timer;
    let frame = 0;
    const draw = () => {
        const width = Math.max((stream.columns ?? 80) - 3, 20);
        const spinner = colors.cyan(SPINNER.charAt(frame++ % SPINNER.length));
        const tests = [...running]
            .slice(0, RUNNING_SHOWN)
            .map(([name, stage]) => `  ${(0,report_text/* clip */.$Q)((0,report_text/* printable */.g$)((0,report_text/* oneLine */.TN)(`${name}: ${stage}`)), width)}`);
        const status = `${spinner} ${done} of ${total} done, ${running.size} running`;
        live?.([...tests.map(colors.dim), status].join('\n'));
    };
    const say = (lines, color = String) => {
        const text = lines.map((line) => color(line)).join('\n');
        if (live && timer)
            live.persist(text);
        else
            stream.write(`${text}\n`);
    };
    return {
        phase: (text) => say((0,plain/* labelled */.wW)('', text), colors.bold),
        detail(text) {
            if (verbose)
                say((0,plain/* labelled */.wW)('  ', text), colors.dim);
        },
        warn: (text) => say((0,plain/* labelled */.wW)('Warning: ', text), colors.yellow),
        selected(names) {
            total = names.length;
            if (live)
                timer ??= setInterval(draw, FRAME_MS).unref();
        },
        stage(name, text) {
            running.set(name, text);
            if (verbose)
                say((0,plain/* labelled */.wW)('  ', `${name}: ${text}`), colors.dim);
        },
        finished(result) {
            running.delete(result.name);
            done++;
            // A plan is not progress: the report is about to show it in full.
            if (result.status === 'planned')
                return;
            const count = colors.dim(`[${String(done).padStart(String(total).length)}/${total}]`);
            say([`${count} ${paint(result.status, (0,plain/* titleOf */.Gg)(result), colors)}`]);
        },
        close() {
            if (timer)
                live?.clear();
            clearInterval(timer);
            timer = undefined;
        },
    };
}

// EXTERNAL MODULE: ./src/options/environment.ts
var environment = __webpack_require__(81015);
// EXTERNAL MODULE: ./src/support/clock.ts
var clock = __webpack_require__(62309);
// EXTERNAL MODULE: ./src/support/exec.ts
var exec = __webpack_require__(46894);
;// CONCATENATED MODULE: ./src/cli/token.ts



/** The token with which `gh` is signed in to our server, if it is installed and signed in. */
async function askGhForToken(env, cwd) {
    // Without the host, gh would hand over github.com's token for use on any other server.
    const args = ['auth', 'token', '--hostname', new URL((0,environment/* serverOf */.FN)(env).serverUrl).host];
    // Without our variables, gh cannot pass GITHUB_TOKEN off as the user's own.
    const request = { clock: clock/* systemClock */.ml, cwd, env: (0,environment/* childEnvironment */.Qc)(env, String) };
    const answer = await (0,exec/* exec */.m)('gh', args, request).catch(() => undefined);
    const token = answer?.exitCode === 0 ? answer.stdout.trim() : '';
    return token === '' ? undefined : token;
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
;// CONCATENATED MODULE: ./src/cli/tool-cache.ts




/** Not the toolkit's cache, which needs a runner's folders and prints `::debug::` lines. */
function userToolCache(process) {
    const folderOf = (tool, version) => (0,external_node_path_.join)(cacheHome(process), 'gh-aw-e2e', tool, `${encodeURIComponent(version)}-${process.arch}`);
    return {
        find(tool, version) {
            const folder = folderOf(tool, version);
            return (0,external_node_fs_.existsSync)(folder) ? folder : undefined;
        },
        async add(tool, version, file, name) {
            const folder = folderOf(tool, version);
            await (0,promises_.mkdir)((0,external_node_path_.dirname)(folder), { recursive: true });
            // A folder that can be found is complete, even after a kill or beside another process.
            const draft = await (0,promises_.mkdtemp)(`${folder}.draft-`);
            try {
                await (0,promises_.copyFile)(file, (0,external_node_path_.join)(draft, name));
                await (0,promises_.rename)(draft, folder).catch(() => (0,promises_.rename)((0,external_node_path_.join)(draft, name), (0,external_node_path_.join)(folder, name)));
            }
            finally {
                await (0,promises_.rm)(draft, { recursive: true, force: true });
            }
            return folder;
        },
    };
}
function cacheHome({ env, platform }) {
    const chosen = env.XDG_CACHE_HOME ?? (platform === 'win32' ? env.LOCALAPPDATA : undefined);
    if (chosen && (0,external_node_path_.isAbsolute)(chosen))
        return chosen;
    return (0,external_node_path_.join)((0,external_node_os_.homedir)(), platform === 'darwin' ? 'Library/Caches' : '.cache');
}

;// CONCATENATED MODULE: ./src/cli/main.ts














async function main(launcher) {
    const { env, stdout, stderr } = process;
    // A reader that has gone, as in `| head`, must not stop the cleanup.
    for (const stream of [stdout, stderr])
        stream.on('error', () => undefined);
    const tokens = (0,resolve/* tokensOf */.k8)({ given: {}, env });
    const complain = (error) => {
        const message = (0,report_text/* printable */.g$)((0,redact/* redact */.E)((0,errors/* explain */.W)(error), tokens));
        stderr.write(`${colorsFor(stderr, env).red('Error:')} ${message}\n`);
        return (0,verdict/* exitCodeOfError */.LL)(error);
    };
    // Node.js would exit with 1, which says that a test failed.
    process.on('uncaughtException', (error) => process.exit(complain(error)));
    process.exitCode = await execute(launcher, tokens).catch(complain);
}
/** Adds the token that it gets from `gh` to `tokens`. */
async function execute(launcher, tokens) {
    const { env, stdout, stderr } = process;
    const request = parseArguments(process.argv.slice(2), (text) => stdout.write(text));
    if (!request)
        return verdict/* EXIT */.dc.success;
    const { command, given } = request;
    const source = { shell: 'cli', given, env, cwd: process.cwd() };
    const options = (0,resolve/* resolveOptions */.$i)(command, source);
    const usesSandbox = command === 'run' || command === 'clean';
    if (usesSandbox)
        (0,run_log/* prepareOut */.od)(options.out, command);
    if (usesSandbox && !options.offline && !options.dryRun) {
        options.token ??= await askGhForToken(env, source.cwd);
        if (options.token !== undefined)
            tokens.push(options.token);
    }
    const hide = (text) => (0,redact/* redact */.E)(text, tokens);
    const display = createDisplay(stderr, env, (0,resolve/* read */.LF)('verbose', source));
    const progress = usesSandbox ? (0,run_log/* logged */.Jb)(display, options, hide) : display;
    const signal = (0,signals/* watchSignals */.R)(process, () => {
        if (usesSandbox)
            progress.warn('Cleanup was cut short. Finish it with "gh-aw-e2e clean".');
        display.close();
        process.exit(verdict/* EXIT */.dc.aborted);
    });
    signal.addEventListener('abort', () => {
        if (usesSandbox)
            progress.warn('Stopping and cleaning up. Press Ctrl-C again to quit at once.');
    });
    const toolCache = userToolCache(process);
    try {
        return await HANDLERS[command]({
            source,
            options,
            host: (0,host/* createHost */.D)(process, { launcher, signal, progress, toolCache, redact: hide }),
            colors: colorsFor(stdout, env),
            answer(record, text) {
                display.close();
                stdout.write((0,resolve/* read */.LF)('json', source) ? (0,report_text/* json */.Pq)(record) : text);
            },
        });
    }
    catch (error) {
        if (usesSandbox)
            (0,run_log/* logError */.vV)(options.out, hide((0,errors/* explain */.W)(error)));
        throw error;
    }
    finally {
        display.close();
    }
}


/***/ }),

/***/ 9547:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ explain)
/* harmony export */ });
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87700);

/** Our own errors say what to do. Any other may be a bug, whose report needs the stack. */
function explain(error) {
    if (error instanceof _support_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb || error instanceof _support_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AbortedError */ .oM)
        return error.message;
    const stack = error instanceof Error ? error.stack : undefined;
    return `gh-aw-e2e stopped unexpectedly.\n${stack ?? (0,_support_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}`;
}


/***/ }),

/***/ 46894:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ exec)
/* harmony export */ });
/* harmony import */ var _actions_exec__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41955);

/** Runs a program without a shell and without echo. The caller judges the exit code. */
function exec(program, args, { clock, cwd, env, input }) {
    // The toolkit splits its first argument at spaces unless it is quoted.
    const quoted = `"${program.replaceAll('"', '\\"')}"`;
    return clock.busy(() => (0,_actions_exec__WEBPACK_IMPORTED_MODULE_0__.getExecOutput)(quoted, [...args], {
        cwd,
        env: { ...env },
        input: input === undefined ? undefined : Buffer.from(input),
        silent: true,
        ignoreReturnCode: true,
    }));
}


/***/ })

};
