import { defineConfig } from '@playwright/test';
import which from 'which';

const PORT = '8173';

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '*.spec.ts',
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  reporter: 'list',
  use: {
    baseURL: `http://localhost:${PORT}`,
    // With neither, Playwright looks for a browser of its own.
    launchOptions: { executablePath: process.env.CHROMIUM ?? which.sync('chromium', { nothrow: true }) ?? undefined },
  },
  webServer: { command: 'npm start', env: { PORT }, url: `http://localhost:${PORT}` },
});
