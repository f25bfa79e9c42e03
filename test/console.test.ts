import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import type { Page } from 'playwright-core';
import { describe, test } from 'vitest';
import { CHROMIUM, useConsole } from './support/browser.ts';
import { serveOnLoopback } from './support/loopback-server.ts';
import { configMap, deployment, job, secret, service } from './support/objects.ts';
import { claim } from './support/plans.ts';
import { usePlatform } from './support/platform.ts';
import { Rest } from './support/rest.ts';
import { Team } from './support/team.ts';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const reaches = (page: Page, status: string) => page.getByRole('status').getByText(status, { exact: true }).waitFor();

async function confirm(page: Page, action: string) {
  await button(page, action).first().click();
  await page.getByRole('dialog').getByRole('button', { name: action }).click();
}

/** Presses Tab until the focus is on the element with this text. */
async function tabTo(page: Page, text: RegExp) {
  for (let presses = 0; presses < 40; presses++) {
    await page.keyboard.press('Tab');
    if (text.test(await page.evaluate('document.activeElement.ariaLabel ?? document.activeElement.textContent')))
      return;
  }
  throw new Error(`Tab does not reach ${text}`);
}

const heldWeb = [
  configMap('settings'),
  deployment('web', {
    pod: { 'sandbox.slipway/hold': 'true' },
    container: { envFrom: [{ configMapRef: { name: 'settings' } }] },
  }),
];

describe.skipIf(!CHROMIUM)('the console', () => {
  const open = useConsole();
  const platform = usePlatform();

  test('refuses a wrong token, explains the admin token, and keeps a token for the tab only', async (context) => {
    const team = await Team.create(platform);
    const page = await open(context, new Rest(platform.api.url, 'wrong'), '', [401]);
    await page.getByRole('alert').getByText('The token is unknown').waitFor();
    await page.getByLabel('Token').fill(platform.api.token!);
    await button(page, 'Sign in').click();
    await page.getByRole('heading', { name: 'This is the admin token' }).waitFor();
    await button(page, 'Use another token').click();
    await page.getByLabel('Token').fill(` ${team.api.token} `);
    await button(page, 'Sign in').click();
    await page.getByText('No deploys yet').waitFor();
    await page.reload();
    await page.getByText('No deploys yet').waitFor();
    const kept = () =>
      page.evaluate('[Object.values(sessionStorage), localStorage.length, document.cookie, location.hash]');
    context.expect(await kept()).toEqual([[team.api.token], 0, '', '#/']);

    const [{ id }] = (await platform.api.send('GET', `/v1/tenants/${team.namespace}/tokens`)).items;
    await platform.api.send('DELETE', `/v1/tenants/${team.namespace}/tokens/${id}`);
    await page.getByRole('heading', { name: 'Sign in' }).waitFor();
    context.expect(await kept()).toEqual([[], 0, '', '#/']);
  });

  test('signs in to one of the tenants that trust an OIDC token', async (context) => {
    await using stack = new AsyncDisposableStack();
    const { publicKey, privateKey } = await generateKeyPair('ES256');
    const keys = [await exportJWK(publicKey)];
    const issuer: string = await serveOnLoopback(stack, (request, response) =>
      response.end(JSON.stringify(request.url === '/keys' ? { keys } : { issuer, jwks_uri: `${issuer}/keys` })),
    );
    const tenant = { oidc: [{ issuer, audience: 'slipway', claims: { sub: 'ci' } }] };
    const [team] = await Promise.all([Team.create(platform, { tenant }), Team.create(platform, { tenant })]);
    await team.install([configMap('a')]);
    const token = await new SignJWT({ iss: issuer, aud: 'slipway', sub: 'ci' })
      .setExpirationTime('10m')
      .setProtectedHeader({ alg: 'ES256' })
      .sign(privateKey);
    const page = await open(context, new Rest(platform.api.url, token), 'apps', [400]);
    await page.getByRole('alert').getByText('Several tenants').waitFor();
    await page.getByLabel('Token').fill(token);
    await page.getByLabel('Tenant').fill(team.namespace);
    await button(page, 'Sign in').click();
    await link(page, 'shop').waitFor();
    await page.reload();
    await link(page, 'shop').waitFor();
  });

  test('repeats a rejected rollback with the deletions confirmed', async (context) => {
    const team = await Team.create(platform);
    await team.install([configMap('first')]);
    const added = Array.from({ length: 11 }, (_, at) => configMap(`c${at}`));
    await team.install([configMap('first'), claim('data'), ...added], { wait: false });
    const page = await open(context, team.api, 'apps/shop');
    await confirm(page, 'Roll back');
    await reaches(page, 'rejected');
    await button(page, 'Delete and roll back').click();
    const dialog = page.getByRole('dialog');
    context.expect(await dialog.textContent()).toMatch(/hold: PersistentVolumeClaim\/data.*Over half/);
    await dialog.getByRole('button', { name: 'Delete and roll back' }).click();
    await reaches(page, 'succeeded');
    context.expect(await team.get('v1', 'PersistentVolumeClaim', 'data')).toBeUndefined();
  });

  test('follows a live deploy to its end, and names its critical path', async (context) => {
    const team = await Team.create(platform);
    const page = await open(context, team.api, `deploys/${(await team.submit(heldWeb)).id}`);
    await reaches(page, 'applying');
    await button(page, 'Deployment/web: waiting').click();
    context.expect(await page.getByRole('complementary').textContent()).toMatch(/Waits for.*ConfigMap\/settings/);
    await link(page, 'Trace').click();
    await page.getByRole('option', { name: 'wait Deployment/web (unfinished)' }).waitFor();
    await link(page, 'Graph').click();

    const pods = `/api/v1/namespaces/${team.namespace}/pods`;
    const [{ metadata }] = (await platform.kube.send('GET', pods)).items;
    await platform.kube.patch('v1', 'Pod', team.namespace, metadata.name, {
      metadata: { annotations: { 'sandbox.slipway/hold': null } },
    });
    await reaches(page, 'succeeded');
    await page.locator('[data-tone=good]').and(button(page, 'Deployment/web: ready')).waitFor();
    await link(page, 'Trace').click();
    await page.getByRole('heading', { name: /s of .* waiting for Deployment\/web/ }).waitFor();
  });

  test('shows why a deploy was rejected, and copies the grant', async (context) => {
    const team = await Team.create(platform, { rules: [{ apiGroups: [''], resources: ['services'], verbs: ['*'] }] });
    const content = [secret('database', { password: 'correct-horse' }), service('web', { ports: [{ port: 99_999 }] })]
      .map((each) => JSON.stringify(each))
      .join('\n---\n');
    const deploy = await team.deploy([{ path: 'shop.yaml', content }]);
    const page = await open(context, team.api, `deploys/${deploy.id}`);
    await page.getByText('Nothing was written').waitFor();
    context
      .expect(await region(page, 'Problems').textContent())
      .toMatch(/invalid-objectService\/webshop\.yaml:3.*99999/);
    context.expect(await region(page, 'Missing permissions').textContent()).toContain('create, get, patchsecrets');
    await context.expect
      .poll(() => page.locator('.stages [data-tone=bad] b').allTextContents())
      .toEqual(['Plan', 'Preflight']);
    await button(page, 'Copy grant').click();
    await button(page, 'Copied').waitFor();
    context.expect(await page.evaluate('navigator.clipboard.readText()')).toBe(deploy.grantManifest);
  });

  test('offers each role only its own actions, and approves', async (context) => {
    const team = await Team.create(platform, { tenant: { requireApproval: true } });
    const route = `deploys/${(await team.deploy([configMap('a')])).id}`;
    const offered = {};
    let page: Page;
    for (const role of ['read', 'deploy', 'approve']) {
      page = await open(context, await team.tokenWithRole(role), route);
      await reaches(page, 'awaiting approval');
      offered[role] = await page
        .getByRole('main')
        .getByRole('button', { name: /Approve|Cancel/ })
        .allTextContents();
    }
    context.expect(offered).toEqual({ read: [], deploy: ['Cancel deploy'], approve: ['Cancel deploy', 'Approve'] });
    await confirm(page!, 'Approve');
    await reaches(page!, 'succeeded');
    context.expect(await team.get('v1', 'ConfigMap', 'a')).toMatchObject({ data: { key: 'value' } });
  });

  test('cancels a deploy, and rolls back what it left', async (context) => {
    const team = await Team.create(platform);
    await team.install([configMap('settings', { key: 'first' })]);
    const page = await open(context, team.api, `deploys/${(await team.submit(heldWeb)).id}`);
    await button(page, 'Deployment/web: waiting').waitFor();
    await confirm(page, 'Cancel deploy');
    await reaches(page, 'cancelled');
    await confirm(page, 'Roll back');
    await reaches(page, 'succeeded');
    context.expect((await team.get('v1', 'ConfigMap', 'settings')).data).toEqual({ key: 'first' });
  });

  test("shows an app's drift, and rolls it back with a diff that names the field's owner", async (context) => {
    const team = await Team.create(platform);
    for (const key of ['first', 'second']) await team.install([configMap('settings', { key })]);
    await platform.kube.patch('v1', 'ConfigMap', team.namespace, 'settings', { data: { key: 'edited' } });
    const page = await open(context, team.api, 'apps');
    await link(page, 'shop').click();
    await page.getByRole('option', { name: 'ConfigMap/settings' }).waitFor();
    await button(page, 'Check now').click();
    await reaches(page, 'planned');
    await link(page, 'shop').click();
    await region(page, 'Drift').getByText('1 drifted').waitFor();
    await confirm(page, 'Roll back');
    await page.getByText('rollback to revision 1').waitFor();
    await reaches(page, 'succeeded');
    await link(page, 'Changes').click();
    await page.getByText(/data\.key from \S+/).waitFor();
    context.expect(await page.locator('del, ins').allTextContents()).toEqual(['-  key: edited\n', '+  key: first\n']);
  });

  test('filters deploys and pages through them', async (context) => {
    const team = await Team.create(platform);
    await team.deploy('kind: [', { app: 'broken' });
    await Promise.all(Array.from({ length: 25 }, () => team.deploy([configMap('a')], { mode: 'plan' })));
    const page = await open(context, team.api);
    const statuses = () => page.locator('tbody .badge').allTextContents();
    await context.expect.poll(statuses).toEqual(Array(25).fill('planned'));
    await link(page, 'Older →').click();
    await context.expect.poll(statuses).toEqual(['rejected']);
    await page.getByLabel('Status').selectOption('planned');
    await context.expect.poll(statuses).toHaveLength(25);
    await page.goto(`${team.api.url}/#/deploys?app=broken`);
    await context.expect.poll(statuses).toEqual(['rejected']);
  });

  test('works with the keyboard alone', async (context) => {
    const team = await Team.create(platform);
    await team.deploy([configMap('a'), configMap('b')], { mode: 'approve' });
    const page = await open(context, team.api);
    const choose = (text: RegExp) => tabTo(page, text).then(() => page.keyboard.press('Enter'));
    await page.getByRole('table').waitFor();
    await choose(/^shop /);
    await button(page, 'ConfigMap/a: create').waitFor();
    await choose(/^ConfigMap\/a/);
    await page.getByRole('complementary', { name: 'ConfigMap/a' }).waitFor();
    await choose(/^Changes$/);
    await page.getByRole('listbox').waitFor();
    await tabTo(page, /^Objects$/);
    await page.keyboard.press('ArrowDown');
    await page.getByRole('complementary', { name: 'ConfigMap/b' }).waitFor();
    await choose(/^Approve$/);
    await page.keyboard.press('Escape');
    context.expect(await page.getByRole('dialog').count()).toBe(0);
    await page.keyboard.press('Enter');
    await choose(/^Approve$/);
    await reaches(page, 'succeeded');
  });

  test('follows the system theme until another is chosen', async (context) => {
    const page = await open(context, (await Team.create(platform)).api);
    const background = () => page.evaluate('getComputedStyle(document.documentElement).backgroundColor');
    const light = await background();
    await page.emulateMedia({ colorScheme: 'dark' });
    context.expect(await background()).not.toBe(light);
    await button(page, 'Theme: system').click();
    await page.reload();
    await context.expect.poll(background).toBe(light);
  });

  test('shows markup in a manifest, a file name and a log as text', async (context) => {
    const markup = '<img id=planted src=x><b id=planted>bold</b>';
    const team = await Team.create(platform);
    const objects = [
      configMap('page', { html: markup }),
      job('migrate', { pod: { 'sandbox.slipway/fail': 'crash', 'sandbox.slipway/log': markup } }),
    ];
    const deploy = await team.deploy(
      objects.map((each, at) => ({ path: `${markup}${at}.json`, content: JSON.stringify(each) })),
    );
    const page = await open(context, team.api, `deploys/${deploy.id}/changes`);
    await page.locator('.diff', { hasText: markup }).waitFor();
    await region(page, 'Problems').getByText(`${markup}1.json:1`).waitFor();
    await region(page, 'Problems').locator('pre', { hasText: markup }).waitFor();
    context.expect(await page.locator('#planted').count()).toBe(0);
  });

  test('draws little of 1,000 objects at a time, and reaches every one', async (context) => {
    const team = await Team.create(platform);
    const after = (at) => ({ annotations: { 'slipway/depends-on': `ConfigMap/c${at % 100}` } });
    const deploy = await team.install(
      Array.from({ length: 1000 }, (_, at) => configMap(`c${at}`, {}, at < 100 ? {} : after(at))),
    );
    const page = await open(context, team.api, `deploys/${deploy.id}`);
    const elements = () => page.locator('main *').count();
    await button(page, 'ConfigMap, 900 objects: 900 applied').click();
    await page.getByRole('listbox').press('End');
    await page.getByRole('complementary', { name: 'ConfigMap/c999' }).getByText('ConfigMap/c99 until').waitFor();
    context.expect(await elements()).toBeLessThan(1000);
    await link(page, 'Changes').click();
    await page.getByLabel('Filter changes').fill('c777');
    await page.getByRole('complementary', { name: 'ConfigMap/c777' }).waitFor();
    await link(page, 'Trace').click();
    await page.getByText(/^3,\d{3} spans/).waitFor();
    context.expect(await elements()).toBeLessThan(1000);
    await page.getByLabel('Filter spans').fill('apply ConfigMap/c777');
    await page.getByRole('option', { name: 'apply ConfigMap/c777' }).click();
    await page.getByRole('complementary').getByText(`/ConfigMap/${team.namespace}/c777`).waitFor();
  });
});
