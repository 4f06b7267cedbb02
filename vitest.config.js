import { existsSync, readFileSync } from 'node:fs';
import process from 'node:process';
import { defineConfig } from 'vitest/config';

const INTEGRATION = 'test/**/*.integration.test.ts';
const ACCEPTANCE = 'test/acceptance/**/*.test.ts';

/** Each run makes and removes several git repositories, which is quicker in memory than on disk. */
function temporaryFolder() {
  const mounts = existsSync('/proc/mounts') ? readFileSync('/proc/mounts', 'utf8') : '';
  // The tests start programs from that folder.
  const isUsable = /^\S+ \/dev\/shm tmpfs rw(?!\S*noexec)/m.test(mounts);
  return isUsable && !process.env.TMPDIR ? { TMPDIR: '/dev/shm' } : {};
}

const project = (name, include, exclude = []) => ({
  test: {
    name,
    include: [include],
    exclude,
    env: temporaryFolder(),
    // Loading the source again for every file would take minutes, and no test mocks a module.
    isolate: false,
    experimental: { fsModuleCache: true, fsModuleCachePath: '.cache/vitest' },
    // A run makes much short-lived garbage, and no core is idle for the collector's threads.
    execArgv: ['--min-semi-space-size=32', '--max-semi-space-size=32', '--single-threaded-gc'],
    restoreMocks: true,
    unstubEnvs: true,
    // These only stop a hang: no test asserts on speed.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});

export default defineConfig({
  test: {
    // In a project, this would override --maxWorkers.
    maxWorkers: '100%',
    projects: [
      // None starts the offline GitHub, the bundle or a browser.
      project('unit', 'test/**/*.test.ts', [INTEGRATION, ACCEPTANCE]),
      // The offline GitHub, and commands against it, with real git and real child processes.
      project('integration', INTEGRATION),
      // Runs of rare options and faults, whole suites, kills, the bundle and the browser. Some wait
      // in real time, so the npm script starts more workers than there are cores.
      project('acceptance', ACCEPTANCE),
    ],
  },
});
