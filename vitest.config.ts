import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    maxWorkers: 3,
    projects: [
      { test: { name: 'unit', include: ['{packages,services,app,infra}/**/src/**/*.test.ts'], testTimeout: 60_000 } },
      {
        test: {
          name: 'system',
          include: ['test/**/*.test.ts'],
          globalSetup: 'test/support/shared-sandbox.ts',
          testTimeout: 120_000,
          hookTimeout: 120_000,
          maxConcurrency: 6,
          expect: { poll: { timeout: 45_000, interval: 50 } },
        },
      },
    ],
  },
});
