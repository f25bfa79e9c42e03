import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { chromium, type Browser } from 'playwright-core';
import { afterAll, beforeAll, type TestContext } from 'vitest';
import type { Rest } from './rest.ts';

export const CHROMIUM = process.env['SLIPWAY_CHROMIUM'];

const OFF_THE_NETWORK = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

/**
 * Builds the console and starts Chromium, so it must come before the platform. Gives a function that opens a page,
 * which fails its test on any error, policy violation or request to another origin.
 */
export function useConsole() {
  let browser: Browser;
  beforeAll(async () => {
    const cwd = join(import.meta.dirname, '../../packages/console');
    // Tests in other files may be reading the last build.
    await promisify(execFile)('node_modules/.bin/vite', ['build', '--no-emptyOutDir'], {
      cwd,
      env: { ...process.env, NODE_ENV: 'production' },
    });
    browser = await chromium.launch({ executablePath: CHROMIUM, args: OFF_THE_NETWORK });
  });
  afterAll(() => browser?.close());

  /** Signs in if `api` has a token. Chromium logs each refused request, so a test names the `refusals` it provokes. */
  return async ({ expect, onTestFinished }: TestContext, api: Rest, route = '', refusals: number[] = []) => {
    const context = await browser.newContext({ permissions: ['clipboard-read', 'clipboard-write'] });
    const page = await context.newPage();
    const faults: string[] = [];
    page.setDefaultTimeout(45_000);
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('request', (request) => request.url().startsWith(`${api.url}/`) || faults.push(request.url()));
    page.on('console', (message) => {
      const provoked = refusals.some((status) => message.text().includes(`status of ${status}`));
      if (message.type() === 'error' && !provoked) faults.push(message.text());
    });
    await page.addInitScript("addEventListener('securitypolicyviolation', (e) => console.error(e.violatedDirective))");
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    await page.goto(`${api.url}/#/${route}`);
    if (api.token) {
      await page.getByLabel('Token').fill(api.token);
      await page.keyboard.press('Enter');
    }
    return page;
  };
}
