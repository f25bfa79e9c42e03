import { describe, test } from 'vitest';
import { kubeconfigFor } from '@slipway/sandbox';
import { startFleet } from '../support/fleet.ts';
import { serveOnLoopback } from '../support/loopback-server.ts';
import { configMap, deployment } from '../support/objects.ts';
import { unique, usePlatform } from '../support/platform.ts';
import { Team } from '../support/team.ts';

const platform = usePlatform({ env: { SLIPWAY_LOG_LEVEL: 'silent' } });
const held = deployment('web', { pod: { 'sandbox.slipway/hold': 'true' } });

describe.concurrent('what has ended', () => {
  test('a revoked token follows a deploy no further', async ({ expect }) => {
    const team = await Team.create(platform);
    const { id } = await team.deploy([configMap('a')], { mode: 'approve' });
    const running = await team.submit([held], { app: 'slow' });
    const tokens = `/v1/tenants/${team.namespace}/tokens`;
    const reader = await platform.api.send('POST', tokens, { role: 'read' });
    const get = (path: string) =>
      fetch(`${team.api.url}/v1/deploys/${path}`, { headers: { authorization: `Bearer ${reader.token}` } });
    const waiting = get(`${running.id}?waitSeconds=3600`);
    const stream = await get(`${id}/events`);
    await platform.api.send('DELETE', `${tokens}/${reader.id}`);
    expect([await stream.text(), (await waiting).status]).toEqual([expect.stringContaining('awaiting-approval'), 401]);
  }, 30_000);

  test('a deleted app still answers a repeat of the request that deleted it', async ({ expect }) => {
    const team = await Team.create(platform);
    await team.install([configMap('a')]);
    const remove = (key: string) => team.api.request('DELETE', '/v1/apps/shop', undefined, { 'idempotency-key': key });
    const { id } = await team.api.settled((await remove('once')).body);
    expect(await remove('once')).toMatchObject({ status: 202, body: { id, status: 'succeeded' } });
    expect((await remove('again')).status).toBe(404);
  });

  test("a removed tenant's worker stores nothing for its successor, however late it hears", async ({ expect }) => {
    await using stack = new AsyncDisposableStack();
    const fleet = await startFleet(stack, { services: ['api'] });
    const { program } = await fleet.add('planner,preflight,applier');
    const team = await Team.create(fleet);
    const { id } = await team.submit([held]);
    await expect.poll(() => team.get('apps/v1', 'Deployment', 'web')).toBeDefined();
    process.kill(program.pid, 'SIGSTOP');
    await fleet.api.send('DELETE', `/v1/tenants/${team.namespace}`);
    const successor = await Team.register(fleet, team.namespace);
    const seen = await successor.api.request('GET', `/v1/deploys/${id}`);
    process.kill(program.pid, 'SIGCONT');
    await program.stop();
    expect([seen.status, (await successor.api.send('GET', '/v1/apps')).items]).toEqual([404, []]);
  });
});

describe.concurrent('another tenant', () => {
  test('cannot be given a namespace that a registration has on the same server', async ({ expect }) => {
    const [a, b, taken] = ['a', 'b', 'taken'].map(unique);
    const put = async (path: string, body: object) =>
      (await platform.api.request('PUT', `/v1/tenants/${path}`, body)).status;
    const tenant = (name: string, namespace: string) => put(name, { namespaces: [namespace], serviceAccounts: [] });
    const at = (server: string) => kubeconfigFor({ server, ca: platform.sandbox.ca, token: 'unused' });
    await Promise.all([tenant(a, a), tenant(b, b)]);
    expect([
      await put(`${a}/clusters/edge`, { kubeconfig: at(platform.sandbox.server), namespaces: [taken] }),
      await tenant(b, taken),
      await put(`${b}/clusters/edge`, { kubeconfig: at(`${platform.sandbox.server}/`), namespaces: [taken] }),
    ]).toEqual([200, 409, 409]);
  });

  test('gets its results while the webhook of one hangs', async ({ expect }) => {
    await using stack = new AsyncDisposableStack();
    const [noisy, quiet] = await Promise.all([Team.create(platform), Team.create(platform)]);
    const counts = { hanging: 0, givenUp: 0 };
    const delivered = Promise.withResolvers();
    const url = await serveOnLoopback(stack, async (request, response) => {
      if (request.url?.endsWith(quiet.namespace)) return void response.end(() => delivered.resolve({ ...counts }));
      counts.hanging++;
      response.on('close', () => counts.givenUp++);
    });
    for (const { namespace } of [noisy, quiet])
      await platform.api.send('PUT', `/v1/tenants/${namespace}/webhook`, { url: new URL(namespace, url).href });
    await Promise.all(Array.from({ length: 60 }, (_, at) => noisy.deploy('kind: [', { app: `app-${at}` })));
    await expect.poll(() => counts.hanging).toBeGreaterThanOrEqual(50);
    await quiet.deploy('kind: [');
    expect(await delivered.promise).toEqual({ hanging: 50, givenUp: 0 });
    await platform.api.send('DELETE', `/v1/tenants/${noisy.namespace}`);
  });
});
