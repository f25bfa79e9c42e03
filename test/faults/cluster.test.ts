import { describe, test } from 'vitest';
import { startBehindProxy, type Fault } from '../support/faulty-proxy.ts';
import { configMap, deployment, job, service } from '../support/objects.ts';
import { startPlatform } from '../support/platform.ts';
import { codesOf, Team } from '../support/team.ts';

const many = (count: number, data = {}) => Array.from({ length: count }, (_, at) => configMap(`map-${at}`, data));

describe.concurrent('a deploy', () => {
  test.for([
    ['a 429', { status: 429 }],
    ['a 500', { status: 500 }],
    ['a 503', { status: 503 }],
    ['a dropped connection', 'drop'],
    ['a lost answer', 'lose-answer'],
  ] as [string, Fault][])('survives %s on the first try of every request', async ([, fault], { expect }) => {
    await using stack = new AsyncDisposableStack();
    let tried = new Set();
    const platform = await startBehindProxy(stack, ({ method, url }) => {
      const first = url !== '/readyz' && !tried.has(`${method} ${url}`);
      tried.add(`${method} ${url}`);
      return first ? fault : undefined;
    });
    const team = await Team.create(platform);
    await team.install([deployment('web'), service('web'), job('once'), ...many(3)]);
    tried = new Set();
    expect((await team.install([deployment('web'), ...many(2, { changed: 'yes' })])).summary).toMatchObject({
      update: 2,
      delete: 3,
    });
    expect((await team.api.send('GET', '/v1/apps/shop')).inventory).toMatchObject([
      { adopted: false },
      { adopted: false },
      { adopted: false },
    ]);
    expect(await team.get('v1', 'Service', 'web')).toBeUndefined();
  });

  test("waits as long as the server's Retry-After says, and keeps to the cap on requests", async ({ expect }) => {
    await using stack = new AsyncDisposableStack();
    const arrivals: number[] = [];
    const throttle = ({ url }) =>
      url.includes('map-0?') && arrivals.push(Date.now()) === 1
        ? { status: 429, headers: { 'retry-after': '2' } }
        : undefined;
    const platform = await startBehindProxy(stack, throttle, { env: { SLIPWAY_CLUSTER_REQUESTS: '4' } });
    const team = await Team.create(platform);
    await Promise.all([team.install(many(30)), team.install([deployment('web'), service('web')], { app: 'other' })]);
    expect(arrivals[1] - arrivals[0]).toBeGreaterThanOrEqual(1990);
    expect(platform.load.most).toBeLessThanOrEqual(4);
  });

  test('keeps its connections across deletes', async ({ expect }) => {
    await using stack = new AsyncDisposableStack();
    const sockets = new Set();
    const count = ({ socket }) => void sockets.add(socket);
    const team = await Team.create(await startBehindProxy(stack, count, { env: { SLIPWAY_CLUSTER_REQUESTS: '2' } }));
    await team.install(many(20));
    await team.api.run('DELETE', '/v1/apps/shop');
    expect(sockets.size).toBeLessThan(10);
  });

  test('does not repeat a request that is wrong, although the server answers it with a 500', async ({ expect }) => {
    await using stack = new AsyncDisposableStack();
    const team = await Team.create(await startPlatform(stack));
    const { result, requests } = await team.audited(() => team.reject([{ ...configMap('a'), dtaa: {} }]));
    expect([codesOf(result), requests.filter(({ code }) => code === 500).length]).toEqual([['invalid-object'], 1]);
  });

  test('fails with nothing written when its reviews keep failing', async ({ expect }) => {
    await using stack = new AsyncDisposableStack();
    let reviews = 0;
    const failReviews = ({ url }) => (url.includes('accessreviews') && ++reviews ? { status: 500 } : undefined);
    const team = await Team.create(
      await startBehindProxy(stack, failReviews, { env: { SLIPWAY_CLUSTER_PATIENCE_SECONDS: '2' } }),
    );
    const { result, writes } = await team.audited(() => team.deploy([configMap('a')]));
    expect([result.status, codesOf(result), writes]).toEqual(['failed', ['review-failed'], []]);
    expect(reviews).toBeGreaterThan(2);
  });

  test('survives a restart of the API server, in any stage', async ({ expect }) => {
    await using stack = new AsyncDisposableStack();
    const platform = await startPlatform(stack, { ownSandbox: {}, env: { SLIPWAY_CLUSTER_PATIENCE_SECONDS: '90' } });
    const team = await Team.create(platform);
    const follower = configMap('after', {}, { annotations: { 'slipway/depends-on': 'Deployment/web' } });
    const waiting = await team.submit([deployment('web', { pod: { 'sandbox.slipway/delay-ms': '3000' } }), follower], {
      app: 'waiting',
    });
    await expect.poll(() => team.get('apps/v1', 'Deployment', 'web')).toBeDefined();
    const writing = await team.submit(many(100));
    const restarted = platform.own.restartApiServer();
    const planning = await team.submit([service('web')], { app: 'planning' });
    await restarted;
    for (const deploy of [waiting, writing, planning])
      expect(await team.api.settled(deploy)).toMatchObject({ status: 'succeeded', problems: [] });
  });
});
