import { LIMITS } from '../../util/limits.js';
import { shellQuoted } from '../../util/text.js';

export interface StandInOptions {
  /** The Node.js executable that runs the script. */
  node: string;
  apiUrl: string;
}

export const RUN_PATH = '/_stand-in/run';

/**
 * The stand-in binary. It sends its arguments and the workflow files to the offline GitHub, and
 * writes and prints what comes back. It starts as a shell script, because a shebang cannot hold a
 * path with spaces, and that also prints its version without starting Node.js. It is valid both as
 * CommonJS and as a module, because the folder that it is installed in decides which.
 */
export function standInScript(
  { node, apiUrl }: StandInOptions,
  build: { version: string; release: boolean; rewrites?: Record<string, string> },
): string {
  return `#!/bin/sh
':' //; case $1 in version | --version) echo 'gh aw version ${build.version}' >&2; exit; esac
':' //; exec ${shellQuoted(node)} "$0" "$@"
void (async () => {
  const fs = process.getBuiltinModule('node:fs');
  const files = {};
  const collect = (path) => {
    if (!fs.existsSync(path)) return;
    if (fs.lstatSync(path).isDirectory()) fs.readdirSync(path).forEach((name) => collect(path + '/' + name));
    else if (fs.statSync(path).isFile() && /\\.(md|ya?ml|txt|gitattributes)$/.test(path)) {
      const regenerated = path.endsWith('.lock.yml') && fs.existsSync(path.slice(0, -8) + 'md');
      // One byte past the limit is enough to have it refused.
      files[path] = regenerated ? '' : fs.readFileSync(path).toString('utf8', 0, ${LIMITS.fileBytes + 1});
    }
  };
  const args = process.argv.slice(2);
  ['.github', '.agents', '.gitattributes'].forEach(collect);
  const invocation = { ...${JSON.stringify(build)}, args, files, cwd: process.cwd(), git: fs.existsSync('.git') };
  // Loading fetch would take longer than all the rest.
  const [{ request }, { json }] = ['node:http', 'node:stream/consumers'].map(process.getBuiltinModule);
  const response = await new Promise((resolve, reject) =>
    request(${JSON.stringify(apiUrl + RUN_PATH)}, { method: 'POST', agent: false, headers: { 'content-type': 'application/json' } }, resolve)
      .on('error', reject)
      .end(JSON.stringify(invocation)));
  if (response.statusCode !== 200) throw new Error('it answered ' + response.resume().statusCode);
  const { write, remove, stdout, stderr, exitCode } = await json(response);
  for (const path of remove) fs.rmSync(path, { force: true });
  for (const [path, text] of Object.entries(write)) fs.writeFileSync(path, text);
  process.stdout.write(stdout);
  process.stderr.write(stderr);
  process.exitCode = exitCode;
})().catch((error) => {
  console.error('This stand-in for gh-aw works only with the offline GitHub that served it: ' + error.message);
  process.exitCode = 1;
});
`;
}

/** How a commit of github/gh-aw differs from a sound one. */
export interface SourceState {
  /** Its compiler replaces these texts in every lock. */
  rewrites?: Record<string, string>;
  builds?: boolean;
}

/** The files of a github/gh-aw in which `make build` yields the stand-in. */
export function standInSource(
  options: StandInOptions,
  { rewrites, builds = true }: SourceState = {},
): Record<string, string> {
  return {
    'gh-aw.in': standInScript(options, { version: '@VERSION@', release: false, rewrites }),
    Makefile: [
      'VERSION ?= $(shell git describe --tags --always)',
      '',
      '.PHONY: build',
      builds ? 'build:' : 'build: missing.go',
      "\tsed 's/@VERSION@/$(VERSION:-stand-in=)-stand-in/' gh-aw.in > gh-aw",
      '\tchmod +x gh-aw',
      '',
    ].join('\n'),
  };
}
