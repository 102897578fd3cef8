import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium.js';

const PORT = process.env.TEST_PORT ?? '8173';

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '*.spec.ts',
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  reporter: 'list',
  use: {
    baseURL: `http://localhost:${PORT}`,
    launchOptions,
    // The offline tests turn them back on.
    serviceWorkers: 'block',
  },
  webServer: { command: 'npm start', env: { PORT }, url: `http://localhost:${PORT}` },
});
