export const id = 108;
export const ids = [108,642];
export const modules = {

/***/ 92068:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hd: () => (/* binding */ isTerminal),
/* harmony export */   PL: () => (/* binding */ columnsOf),
/* harmony export */   nI: () => (/* binding */ paint),
/* harmony export */   u0: () => (/* binding */ colorsFor)
/* harmony export */ });
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57336);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(picocolors__WEBPACK_IMPORTED_MODULE_0__);

function isTerminal(stream, env) {
    return stream.isTTY === true && env.TERM !== 'dumb';
}
/** Only a terminal has any. Elsewhere lines stay whole, so that none can come to start with `::`. */
function columnsOf(stream, env) {
    return isTerminal(stream, env) ? stream.columns : undefined;
}
/** Decided for each stream: standard output is often a pipe while standard error is not. */
function colorsFor(stream, env) {
    const wanted = env.FORCE_COLOR ? env.FORCE_COLOR !== '0' : isTerminal(stream, env);
    return picocolors__WEBPACK_IMPORTED_MODULE_0___default().createColors(wanted && !env.NO_COLOR);
}
function paint(status, text, colors) {
    const { green, red, yellow, cyan } = colors;
    return { passed: green, failed: red, aborted: red, skipped: yellow, planned: cyan }[status](text);
}


/***/ }),

/***/ 26108:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./src/options/commands.ts
var commands = __webpack_require__(58566);
// EXTERNAL MODULE: ./src/options/read.ts + 1 modules
var read = __webpack_require__(69938);
// EXTERNAL MODULE: ./src/options/resolve.ts + 1 modules
var resolve = __webpack_require__(38357);
// EXTERNAL MODULE: ./src/options/table.ts + 5 modules
var table = __webpack_require__(3048);
// EXTERNAL MODULE: ./src/report/fold.ts
var fold = __webpack_require__(65715);
// EXTERNAL MODULE: ./src/report/text.ts
var report_text = __webpack_require__(65655);
// EXTERNAL MODULE: ./src/report/verdict.ts
var verdict = __webpack_require__(90687);
// EXTERNAL MODULE: ./src/shell/errors.ts
var errors = __webpack_require__(9547);
// EXTERNAL MODULE: ./src/shell/host.ts
var shell_host = __webpack_require__(11730);
// EXTERNAL MODULE: ./src/shell/run-log.ts
var run_log = __webpack_require__(39356);
// EXTERNAL MODULE: ./src/shell/signals.ts
var signals = __webpack_require__(59171);
// EXTERNAL MODULE: ./src/support/redact.ts
var redact = __webpack_require__(50742);
// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./src/support/errors.ts
var support_errors = __webpack_require__(87700);
// EXTERNAL MODULE: ./src/support/version.ts
var version = __webpack_require__(93199);
;// CONCATENATED MODULE: ./src/cli/arguments.ts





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
                throw new support_errors/* UsageError */.eb(`"${late}" is a command. Put it first.`);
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
        throw new support_errors/* UsageError */.eb(`${problem}\nSee "gh-aw-e2e ${command} --help".`);
    }
    return request;
}
/** Returns the record that parsing fills. Values stay text, to be read as the action's are. */
function addFlags(parser, command) {
    const given = {};
    for (const name of table/* NAMES */.Xk.filter((name) => table/* SETTINGS */.yy[name].commands.includes(command))) {
        const heading = (0,commands/* runsTests */.Ev)(command) ? (0,table/* headingOf */.Wm)(name) : undefined;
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

// EXTERNAL MODULE: ./src/cli/colors.ts
var cli_colors = __webpack_require__(92068);
;// CONCATENATED MODULE: ./src/cli/commands/index.ts
/** Each command is loaded on demand, so that none pays for the others' dependencies. */
const HANDLERS = {
    run: () => Promise.all(/* import() */[__webpack_require__.e(555), __webpack_require__.e(281), __webpack_require__.e(119), __webpack_require__.e(945), __webpack_require__.e(306), __webpack_require__.e(359), __webpack_require__.e(675), __webpack_require__.e(972), __webpack_require__.e(256), __webpack_require__.e(318), __webpack_require__.e(636), __webpack_require__.e(347), __webpack_require__.e(29), __webpack_require__.e(215), __webpack_require__.e(234), __webpack_require__.e(948)]).then(__webpack_require__.bind(__webpack_require__, 57948)),
    rerun: () => Promise.all(/* import() */[__webpack_require__.e(555), __webpack_require__.e(281), __webpack_require__.e(119), __webpack_require__.e(945), __webpack_require__.e(306), __webpack_require__.e(359), __webpack_require__.e(675), __webpack_require__.e(972), __webpack_require__.e(256), __webpack_require__.e(318), __webpack_require__.e(636), __webpack_require__.e(347), __webpack_require__.e(29), __webpack_require__.e(215), __webpack_require__.e(234), __webpack_require__.e(239)]).then(__webpack_require__.bind(__webpack_require__, 90239)),
    new: () => Promise.all(/* import() */[__webpack_require__.e(281), __webpack_require__.e(945), __webpack_require__.e(359), __webpack_require__.e(972), __webpack_require__.e(256), __webpack_require__.e(506)]).then(__webpack_require__.bind(__webpack_require__, 39506)),
    setup: () => Promise.all(/* import() */[__webpack_require__.e(555), __webpack_require__.e(281), __webpack_require__.e(119), __webpack_require__.e(945), __webpack_require__.e(359), __webpack_require__.e(675), __webpack_require__.e(972), __webpack_require__.e(160)]).then(__webpack_require__.bind(__webpack_require__, 99160)),
    doctor: () => Promise.all(/* import() */[__webpack_require__.e(555), __webpack_require__.e(281), __webpack_require__.e(119), __webpack_require__.e(945), __webpack_require__.e(359), __webpack_require__.e(675), __webpack_require__.e(972), __webpack_require__.e(256), __webpack_require__.e(318), __webpack_require__.e(636), __webpack_require__.e(215), __webpack_require__.e(526)]).then(__webpack_require__.bind(__webpack_require__, 9526)),
    verify: () => Promise.all(/* import() */[__webpack_require__.e(555), __webpack_require__.e(281), __webpack_require__.e(119), __webpack_require__.e(945), __webpack_require__.e(306), __webpack_require__.e(359), __webpack_require__.e(675), __webpack_require__.e(972), __webpack_require__.e(29), __webpack_require__.e(114)]).then(__webpack_require__.bind(__webpack_require__, 82227)),
    clean: () => Promise.all(/* import() */[__webpack_require__.e(555), __webpack_require__.e(281), __webpack_require__.e(119), __webpack_require__.e(945), __webpack_require__.e(359), __webpack_require__.e(675), __webpack_require__.e(972), __webpack_require__.e(256), __webpack_require__.e(318), __webpack_require__.e(636), __webpack_require__.e(815), __webpack_require__.e(328)]).then(__webpack_require__.bind(__webpack_require__, 79328)),
    matrix: () => Promise.all(/* import() */[__webpack_require__.e(555), __webpack_require__.e(119), __webpack_require__.e(675), __webpack_require__.e(843)]).then(__webpack_require__.bind(__webpack_require__, 63488)),
    report: () => Promise.all(/* import() */[__webpack_require__.e(555), __webpack_require__.e(281), __webpack_require__.e(119), __webpack_require__.e(359), __webpack_require__.e(675), __webpack_require__.e(347), __webpack_require__.e(387)]).then(__webpack_require__.bind(__webpack_require__, 91387)),
    coverage: () => Promise.all(/* import() */[__webpack_require__.e(281), __webpack_require__.e(945), __webpack_require__.e(359), __webpack_require__.e(972), __webpack_require__.e(256), __webpack_require__.e(318), __webpack_require__.e(608)]).then(__webpack_require__.bind(__webpack_require__, 35608)),
    serve: () => Promise.all(/* import() */[__webpack_require__.e(555), __webpack_require__.e(281), __webpack_require__.e(119), __webpack_require__.e(306), __webpack_require__.e(978), __webpack_require__.e(369), __webpack_require__.e(999)]).then(__webpack_require__.bind(__webpack_require__, 16101)),
};

// EXTERNAL MODULE: external "node:readline/promises"
var promises_ = __webpack_require__(26848);
;// CONCATENATED MODULE: ./src/cli/confirm.ts




/** Gives nothing where nobody could answer. */
function confirmer({ stdin: input, stderr: output, env }, signal) {
    if (!input.isTTY)
        return undefined;
    return async (question) => {
        // Left to the terminal, Ctrl-C stays a signal.
        const prompt = (0,promises_.createInterface)({ input, output, terminal: false });
        const ended = new Promise((resolve) => prompt.once('close', () => resolve('')));
        try {
            const text = (0,fold/* fold */.A)(`${(0,report_text/* printable */.g$)(question)} [y/N] `, (0,cli_colors/* columnsOf */.PL)(output, env));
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

// EXTERNAL MODULE: ./node_modules/log-update/index.js + 20 modules
var log_update = __webpack_require__(55809);
// EXTERNAL MODULE: ./src/report/plain.ts
var plain = __webpack_require__(80206);
// EXTERNAL MODULE: ./src/support/text.ts
var support_text = __webpack_require__(15240);
;// CONCATENATED MODULE: ./src/cli/display.ts






const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MS = 100;
const RUNNING_SHOWN = 12;
/** Finished lines scroll by. In a terminal, the running tests are redrawn beneath them. */
function createDisplay(stream, env, verbose) {
    const colors = (0,cli_colors/* colorsFor */.u0)(stream, env);
    const running = new Map();
    let total = 0;
    let done = 0;
    const live = (0,cli_colors/* isTerminal */.Hd)(stream, env) ? (0,log_update/* createLogUpdate */.SY)(stream, { showCursor: true }) : undefined;
    let timer;
    let frame = 0;
    const draw = () => {
        const width = Math.max((stream.columns ?? 80) - 3, 20);
        const spinner = colors.cyan(SPINNER.charAt(frame++ % SPINNER.length));
        const tests = [...running]
            .slice(0, RUNNING_SHOWN)
            .map(([name, stage]) => `  ${(0,support_text/* clip */.$Q)((0,report_text/* printable */.g$)((0,support_text/* oneLine */.TN)(`${name}: ${stage}`)), width)}`);
        const status = `${spinner} ${done} of ${total} done, ${running.size} running`;
        live?.([...tests.map(colors.dim), status].join('\n'));
    };
    const say = (lines, color = String) => {
        const text = (0,fold/* fold */.A)(lines.map((line) => color(line)).join('\n'), (0,cli_colors/* columnsOf */.PL)(stream, env));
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
            say([`${count} ${(0,cli_colors/* paint */.nI)(result.status, (0,plain/* titleOf */.Gg)(result), colors)}`]);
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
var external_node_fs_promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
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
            await (0,external_node_fs_promises_.mkdir)((0,external_node_path_.dirname)(folder), { recursive: true });
            // A folder that can be found is complete, even after a kill or beside another process.
            const draft = await (0,external_node_fs_promises_.mkdtemp)(`${folder}.draft-`);
            try {
                await (0,external_node_fs_promises_.copyFile)(file, (0,external_node_path_.join)(draft, name));
                await (0,external_node_fs_promises_.rename)(draft, folder).catch(() => (0,external_node_fs_promises_.rename)((0,external_node_path_.join)(draft, name), (0,external_node_path_.join)(folder, name)));
            }
            finally {
                await (0,external_node_fs_promises_.rm)(draft, { recursive: true, force: true });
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
    const tokens = (0,read/* tokensOf */.k8)({ given: {}, env });
    const complain = (error) => {
        const message = (0,report_text/* printable */.g$)((0,redact/* redact */.E)((0,errors/* explain */.W)(error), tokens));
        const text = `${(0,cli_colors/* colorsFor */.u0)(stderr, env).red('Error:')} ${message}\n`;
        stderr.write((0,fold/* fold */.A)(text, (0,cli_colors/* columnsOf */.PL)(stderr, env)));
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
    const options = (0,resolve/* resolveOptions */.$)(command, source);
    const keepsLog = table/* SETTINGS */.yy.out.commands.includes(command);
    const cleansUp = (0,commands/* runsTests */.Ev)(command) || command === 'clean';
    if (keepsLog)
        (0,run_log/* prepareOut */.od)(options.out, { afresh: (0,commands/* runsTests */.Ev)(command) });
    const staysLocal = options.offline || (options.dryRun && (0,commands/* runsTests */.Ev)(command));
    if (table/* SETTINGS */.yy.token.commands.includes(command) && !staysLocal) {
        options.token ??= await askGhForToken(env, source.cwd);
        if (options.token !== undefined)
            tokens.push(options.token);
    }
    const hide = (text) => (0,redact/* redact */.E)(text, tokens);
    const display = createDisplay(stderr, env, (0,read/* read */.LF)('verbose', source));
    const progress = (0,run_log/* logged */.Jb)(display, { ...options, out: keepsLog ? options.out : undefined }, hide);
    const signal = (0,signals/* watchSignals */.R)(process, () => {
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
        const host = (0,shell_host/* createHost */.D)(process, { launcher, signal, progress, toolCache, redact: hide });
        return await (await HANDLERS[command]()).handle({
            source,
            options,
            host: { ...host, confirm: confirmer(process, signal) },
            colors: (0,cli_colors/* colorsFor */.u0)(stdout, env),
            columns: (0,cli_colors/* columnsOf */.PL)(stdout, env),
            answer(record, text) {
                display.close();
                stdout.write(hide((0,read/* read */.LF)('json', source) ? (0,report_text/* json */.Pq)(record) : text));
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

/***/ 50957:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MW: () => (/* binding */ ifFound),
/* harmony export */   NJ: () => (/* binding */ unless),
/* harmony export */   c2: () => (/* binding */ statusOf),
/* harmony export */   dg: () => (/* binding */ isTransient)
/* harmony export */ });
const STATUS_OF_GRAPHQL_ERROR = { NOT_FOUND: 404, FORBIDDEN: 403 };
/** GraphQL refuses with a 200, so its errors are given the status that REST would use. */
function statusOf(error) {
    if (!(error instanceof Error))
        return undefined;
    const { status, errors } = error;
    return status ?? STATUS_OF_GRAPHQL_ERROR[errors?.[0]?.type ?? ''];
}
/** Turns the given refusals into `undefined`. */
async function unless(statuses, request) {
    try {
        return await request;
    }
    catch (error) {
        if (statuses.includes(statusOf(error) ?? 0))
            return undefined;
        throw error;
    }
}
function ifFound(request) {
    return unless([404, 410], request);
}
/** The request may or may not have taken effect. */
function isTransient(error) {
    return (statusOf(error) ?? 0) >= 500;
}


/***/ }),

/***/ 9547:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ explain)
/* harmony export */ });
/* harmony import */ var _github_status_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50957);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87700);


/** Our own errors say what to do. Any other may be a bug, whose report needs the stack. */
function explain(error) {
    if (error instanceof _support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb || error instanceof _support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AbortedError */ .oM)
        return error.message;
    if ((0,_github_status_js__WEBPACK_IMPORTED_MODULE_0__/* .isTransient */ .dg)(error)) {
        return `${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}\nCheck the connection to GitHub, and try again.`;
    }
    const stack = error instanceof Error ? error.stack : undefined;
    return `gh-aw-e2e stopped unexpectedly.\n${stack ?? (0,_support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`;
}


/***/ }),

/***/ 46894:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ exec)
/* harmony export */ });
/* harmony import */ var _actions_exec__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41955);

/** Runs a program without a shell and without echo. The caller judges the exit code. */
function exec(program, args, { clock, cwd, env }) {
    // The toolkit splits its first argument at spaces unless it is quoted.
    const quoted = `"${program.replaceAll('"', '\\"')}"`;
    return clock.busy(() => (0,_actions_exec__WEBPACK_IMPORTED_MODULE_0__.getExecOutput)(quoted, [...args], {
        cwd,
        env: { ...env },
        silent: true,
        ignoreReturnCode: true,
    }));
}


/***/ })

};
