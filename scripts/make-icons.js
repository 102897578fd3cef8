// Draws the installed app's icons from the SVG one, with the margin that a round mask needs.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from './chromium.js';

const browser = await chromium.launch(launchOptions);
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(
    `<body style="margin: 8%; background: #0d1430; line-height: 0">${readFileSync('public/icon.svg', 'utf8')}`,
  );
  await page.screenshot({ path: `public/icon-${size}.png` });
}
await browser.close();
