import { freePort } from '@slipway/processes';
import { kubeconfigFor } from '@slipway/sandbox';
import { describe, test } from 'vitest';
import { configMap, deployment, namespace } from '../support/objects.ts';
import { unique, usePlatform } from '../support/platform.ts';
import { Rest } from '../support/rest.ts';
import { codesOf, Team } from '../support/team.ts';

const platform = usePlatform({ env: { SLIPWAY_CLUSTER_PATIENCE_SECONDS: '20' } });
const held = deployment('web', { pod: { 'sandbox.slipway/hold': 'true' } });
const statusOf = async (team: Team, { id }) => (await team.api.send('GET', `/v1/deploys/${id}`)).status;

describe.concurrent("a tenant's limits", () => {
  test('hold for the request', async ({ expect }) => {
    const team = await Team.create(platform);
    for (const [field, value] of [
      ['namespace', 'kube-system'],
      ['serviceAccountName', 'default'],
      ['cluster', 'edge'],
    ]) {
      const { status, body } = await team.api.request(
        'POST',
        '/v1/deploys',
        team.body([configMap('a')], { [field]: value }),
      );
      expect([status, body.errors[0].field]).toEqual([403, field]);
    }
  });

  test('hold for every object, whatever its identity may do, and nothing outside them is even read', async ({
    expect,
  }) => {
    const team = await Team.create(platform, { clusterRules: true, tenant: { clusterScope: false } });
    const bundle = [
      configMap('ours'),
      configMap('theirs', {}, { namespace: 'kube-system' }),
      namespace(`${team.namespace}-new`),
    ];
    const { result, requests } = await team.audited(() => team.reject(bundle, { scope: 'cluster' }));
    expect(codesOf(result)).toEqual(['tenant-limit', 'tenant-limit']);
    expect(requests.filter(({ namespace: where }) => where && where !== team.namespace)).toEqual([]);
  });

  test('keep a tenant with clusterScope from Namespaces that are not its own', async ({ expect }) => {
    const team = await Team.create(platform, { clusterRules: true });
    expect(codesOf(await team.reject([namespace('kube-public')], { scope: 'cluster', takeOver: true }))).toEqual([
      'tenant-limit',
    ]);
  });

  test('are checked again after an approval', async ({ expect }) => {
    const team = await Team.create(platform);
    const deploy = await team.deploy([configMap('a')], { mode: 'approve' });
    await platform.api.send('PUT', `/v1/tenants/${team.namespace}`, {
      namespaces: [team.namespace],
      serviceAccounts: ['other'],
    });
    const ended = await team.api.run('POST', `/v1/deploys/${deploy.id}/approve`);
    expect([ended.status, codesOf(ended)]).toEqual(['rejected', ['tenant-limit']]);
    expect(await team.get('v1', 'ConfigMap', 'a')).toBeUndefined();
  });

  test('tie an app to the namespace of its first write', async ({ expect }) => {
    const team = await Team.create(platform);
    await team.install([configMap('a')]);
    const { status, body } = await team.api.request(
      'POST',
      '/v1/deploys',
      team.body([configMap('a')], { namespace: `${team.namespace}-b` }),
    );
    expect([status, body.detail]).toEqual([409, expect.stringContaining(`lives in namespace "${team.namespace}"`)]);
  });

  test("overlap another's only if both share their namespaces", async ({ expect }) => {
    const [a, b] = [unique('a'), unique('b')];
    const put = async (name: string, pattern: string, sharedNamespaces: boolean) =>
      (
        await platform.api.request('PUT', `/v1/tenants/${name}`, {
          namespaces: [pattern],
          serviceAccounts: ['*'],
          sharedNamespaces,
        })
      ).status;
    expect((await Promise.all([put(a, `${a}-*`, false), put(b, `${a}-web`, false)])).sort((x, y) => x - y)).toEqual([
      200, 409,
    ]);
    await platform.api.request('DELETE', `/v1/tenants/${b}`);
    expect([
      await put(a, `${a}-*`, true),
      await put(b, `${a}-w*`, false),
      await put(b, `${a}-w*`, true),
      await put(a, `${a}-*`, false),
    ]).toEqual([200, 409, 200, 409]);
  });

  test('on rate give a 429 with Retry-After', async ({ expect }) => {
    const team = await Team.create(platform, { tenant: { limits: { deploysPerMinute: 2 } } });
    const post = () => team.api.request('POST', '/v1/deploys', team.body([configMap('a')]));
    const answers = [await post(), await post(), await post()];
    expect(answers.map(({ status }) => status)).toEqual([202, 202, 429]);
    expect(Number(answers[2].headers.get('retry-after'))).toBeGreaterThan(0);
  });

  test('on running and queued deploys hold the next back, and then give a 429', async ({ expect }) => {
    const team = await Team.create(platform, { tenant: { limits: { running: 1, queued: 1 } } });
    const first = await team.submit([held]);
    const second = await team.submit([configMap('a')], { app: 'other' });
    const third = await team.api.request('POST', '/v1/deploys', team.body([configMap('b')], { app: 'third' }));
    expect([third.status, third.headers.has('retry-after')]).toEqual([429, true]);
    await expect.poll(() => statusOf(team, first)).toBe('applying');
    expect(await statusOf(team, second)).toBe('queued');
    await team.api.send('POST', `/v1/deploys/${first.id}/cancel`);
    expect((await team.api.settled(second)).status).toBe('succeeded');
  });

  test('keep 500 deploys to a dead cluster from holding up another tenant', async ({ expect }) => {
    const [noisy, quiet] = await Promise.all([Team.create(platform), Team.create(platform)]);
    const kubeconfig = kubeconfigFor({
      server: `https://127.0.0.1:${await freePort()}`,
      ca: platform.sandbox.ca,
      token: 'unused',
    });
    await platform.api.send('PUT', `/v1/tenants/${noisy.namespace}/clusters/dead`, { kubeconfig });
    for (let batch = 0; batch < 10; batch++) {
      await Promise.all(
        Array.from({ length: 50 }, (_, at) =>
          noisy.submit([configMap('a')], { app: `app-${batch}-${at}`, cluster: 'dead' }),
        ),
      );
    }
    await quiet.install([configMap('a')]);
    expect((await noisy.api.send('GET', '/v1/deploys?status=queued&limit=200')).items).toHaveLength(200);
    await platform.api.send('DELETE', `/v1/tenants/${noisy.namespace}`);
  });
});

describe.concurrent('a tenant', () => {
  test('with requireApproval waits for an approve token, and records who did what', async ({ expect }) => {
    const team = await Team.create(platform, { tenant: { requireApproval: true } });
    const approver = await team.tokenWithRole('approve');
    const [submitter, approving] = await Promise.all(
      [team.api, approver].map(async (api) => (await api.send('GET', '/v1/me')).subject),
    );
    const deploy = await team.deploy([configMap('a')]);
    expect(deploy.status).toBe('awaiting-approval');
    expect((await team.api.request('POST', `/v1/deploys/${deploy.id}/approve`)).status).toBe(403);
    expect(await approver.run('POST', `/v1/deploys/${deploy.id}/approve`)).toMatchObject({
      status: 'succeeded',
      submittedBy: submitter,
      approvedBy: approving,
    });

    const orphaning = await team.api.run('DELETE', '/v1/apps/shop?orphan=true');
    expect(orphaning.status).toBe('awaiting-approval');
    expect(await approver.run('POST', `/v1/deploys/${orphaning.id}/cancel`)).toMatchObject({
      status: 'cancelled',
      cancelledBy: approving,
    });
  });

  test('has tokens that are listed without their secret, expire and can be revoked', async ({ expect }) => {
    const { namespace: tenant } = await Team.create(platform);
    const path = `/v1/tenants/${tenant}/tokens`;
    const [brief, revoked] = [
      await platform.api.send('POST', path, { expiresInSeconds: 2 }),
      await platform.api.send('POST', path, { role: 'read' }),
    ];
    const statusWith = async ({ token }) => (await new Rest(platform.api.url, token).request('GET', '/v1/apps')).status;
    const listed = await platform.api.request('GET', path);
    expect([listed.body.items.at(-1).id, listed.text.includes(revoked.token), await statusWith(revoked)]).toEqual([
      revoked.id,
      false,
      200,
    ]);
    await platform.api.send('DELETE', `${path}/${revoked.id}`);
    expect(await statusWith(revoked)).toBe(401);
    await expect.poll(() => statusWith(brief)).toBe(401);
    expect((await platform.api.send('GET', path)).items).toHaveLength(1);
  });

  test('that is removed leaves its objects on the cluster, and nothing to a successor', async ({ expect }) => {
    const team = await Team.create(platform);
    const done = await team.install([configMap('a')]);
    const running = await team.submit([held], { app: 'slow' });
    await expect.poll(() => statusOf(team, running)).toBe('applying');
    await platform.api.send('DELETE', `/v1/tenants/${team.namespace}`);
    expect((await team.api.request('GET', '/v1/apps')).status).toBe(401);
    const successor = await Team.register(platform, team.namespace);
    await expect.poll(async () => (await successor.api.request('GET', `/v1/deploys/${running.id}`)).status).toBe(404);
    expect((await successor.api.request('GET', `/v1/deploys/${done.id}`)).status).toBe(404);
    expect((await successor.api.send('GET', '/v1/apps')).items).toEqual([]);
    expect(await team.get('v1', 'ConfigMap', 'a')).toBeDefined();
  });
});
