import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    maxWorkers: '100%',
    // Loading the source again for every file would take minutes, and no test mocks a module.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    // These only stop a hang: no test asserts on speed.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
