import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readSettings, startHost } from '@slipway/app';
import { freePort, startProgram, startRedis, withFreePorts } from '@slipway/processes';
import { Redis } from 'ioredis';
import { describe, test } from 'vitest';
import { startFleet } from '../support/fleet.ts';
import { configMap, deployment } from '../support/objects.ts';
import { startBackends, startPlatform } from '../support/platform.ts';
import { Rest } from '../support/rest.ts';
import { Team } from '../support/team.ts';

const quiet = { SLIPWAY_LOG_LEVEL: 'silent' };
const slow = deployment('web', { pod: { 'sandbox.slipway/delay-ms': '2000' } });
const connect = (stack: AsyncDisposableStack, url: string) =>
  stack.adopt(
    new Redis(url).on('error', () => {}),
    (each) => each.disconnect(),
  );
const statusOf = async (team: Team, { id }) => (await team.api.request('GET', `/v1/deploys/${id}`)).body.status;

describe.concurrent('Redis', () => {
  test('being down gives a 503 and enqueues nothing, and what it had accepted ends after its return', async ({
    expect,
  }) => {
    await using stack = new AsyncDisposableStack();
    const platform = await startPlatform(stack, { env: quiet });
    const team = await Team.create(platform);
    const accepted = [await team.submit([slow]), await team.submit([slow, configMap('a')])];
    await platform.redis.kill();
    const refused = await team.api.request('POST', '/v1/deploys', team.body([configMap('lost')], { app: 'lost' }));
    expect([refused.status, refused.headers.get('retry-after')]).toEqual([503, '1']);
    const probes = await Promise.all(
      ['/healthz', '/readyz', '/metrics'].map(async (path) => (await team.api.request('GET', path)).status),
    );
    expect(probes).toEqual([200, 503, 200]);
    await platform.redis.restart();
    for (const deploy of accepted) await expect.poll(() => statusOf(team, deploy)).toBe('succeeded');
    expect((await team.api.send('GET', '/v1/deploys')).items).toHaveLength(2);
  });

  test('losing a job does not lose its deploy', async ({ expect }) => {
    await using stack = new AsyncDisposableStack();
    const fleet = await startFleet(stack, { services: ['api'] });
    const team = await Team.create(fleet);
    const deploy = await team.submit([configMap('a')]);
    const metrics = async () => (await fleet.api.request('GET', '/metrics')).text;
    await expect.poll(metrics).toContain('slipway_queue_depth{queue="planner"} 1');
    const redis = connect(stack, fleet.redis.url);
    await redis.del(await redis.keys('slipway-queue:planner:*'));
    const workers = await fleet.add('planner,preflight,applier', { SLIPWAY_LOG_LEVEL: 'info' });
    expect((await team.api.settled(deploy)).status).toBe('succeeded');

    const counted = async () => (await new Rest(workers.url).request('GET', '/metrics')).text;
    await expect.poll(counted).toContain('slipway_deploys_total{operation="deploy",status="succeeded"} 1');
    expect(await counted()).toMatch(/slipway_stage_seconds_count\{stage="applier"\} 1[^]*slipway_queue_oldest_seconds/);
    const logged = () =>
      workers.program
        .output()
        .split('\n')
        .filter((line) => line.startsWith('{'))
        .map((line) => JSON.parse(line));
    await expect
      .poll(logged)
      .toContainEqual(expect.objectContaining({ msg: 'deploy ended', service: 'applier', traceId: deploy.traceId }));
  });

  test('failing over under Sentinel loses no deploy that its replica had', async ({ expect }) => {
    await using stack = new AsyncDisposableStack();
    const backends = await startBackends(stack, { env: quiet });
    const { port, password } = new URL(backends.redis.url);
    const args = ['--replicaof', '127.0.0.1', port, '--masterauth', password];
    stack.adopt(await startRedis({ dir: join(backends.dir, 'replica'), password, args }), (each) => each.kill());
    const master = connect(stack, backends.redis.url);
    await master.config('SET', 'repl-diskless-sync-delay', '0');
    await expect.poll(() => master.info('replication')).toContain('state=online');
    const sentinelPort = await withFreePorts(async () => {
      const [own, file] = [await freePort(), join(backends.dir, 'sentinel.conf')];
      const settings = [
        `monitor main 127.0.0.1 ${port} 1`,
        `auth-pass main ${password}`,
        'down-after-milliseconds main 2000',
        'failover-timeout main 3000',
      ];
      writeFileSync(
        file,
        ['bind 127.0.0.1', `port ${own}`, 'locale-collate C', ...settings.map((line) => `sentinel ${line}`), ''].join(
          '\n',
        ),
      );
      const ready = (output: string) => output.includes('+slave');
      stack.adopt(
        await startProgram({ command: 'redis-server', args: [file, '--sentinel'], install: 'Redis', ready }),
        (each) => each.kill(),
      );
      return own;
    });
    const env = {
      ...backends.env,
      SLIPWAY_REDIS_URL: `redis://:${password}@main`,
      SLIPWAY_REDIS_SENTINELS: `127.0.0.1:${sentinelPort}`,
    };
    const host = stack.adopt(await startHost(readSettings(env)), (each) => each.stop());
    const team = await Team.create({ ...backends, api: new Rest(host.url, env.SLIPWAY_ADMIN_TOKEN) });
    const accepted = [await team.submit([slow]), await team.submit([slow, configMap('a')])];
    await master.multi().set('replicated', 'yes').exec();
    expect(await master.wait(1, 30_000)).toBe(1);
    await backends.redis.kill();
    for (const deploy of accepted)
      await expect.poll(() => statusOf(team, deploy), { timeout: 90_000 }).toBe('succeeded');
    await team.install([configMap('b')]);
  });

  test("that evicts keys, is another installation's or holds a newer format, is refused at start-up", async ({
    expect,
  }) => {
    await using stack = new AsyncDisposableStack();
    const {
      env,
      redis: { url },
    } = await startBackends(stack);
    const redis = connect(stack, url);
    await redis.config('SET', 'maxmemory-policy', 'volatile-lru');
    await expect(startHost(readSettings(env))).rejects.toThrow('maxmemory-policy volatile-lru');
    await redis.config('SET', 'maxmemory-policy', 'noeviction');
    await (await startHost(readSettings(env))).stop();
    await expect(startHost(readSettings({ ...env, SLIPWAY_INSTALLATION: 'other' }))).rejects.toThrow(
      'set SLIPWAY_INSTALLATION=slipway',
    );
    await redis.hset('slipway:format', 'version', 2);
    await expect(startHost(readSettings(env))).rejects.toThrow('upgrade Slipway');
  });

  test('being lost entirely costs a redeploy nothing, and recover brings back what it would not prune', async ({
    expect,
  }) => {
    await using stack = new AsyncDisposableStack();
    const platform = await startPlatform(stack, { env: quiet });
    const before = await Team.create(platform);
    await platform.kube.apply([configMap('borrowed')], { namespace: before.namespace });
    await before.install([deployment('web'), configMap('old'), configMap('borrowed')]);
    await before.install([configMap('theirs')], { app: 'other' });
    await connect(stack, platform.redis.url).flushall();

    const team = await Team.register(platform, before.namespace);
    const { result, writes } = await team.audited(() => team.install([deployment('web')]));
    expect([result.summary.unchanged, writes]).toEqual([1, []]);
    const recovery = await team.api.run('POST', '/v1/apps/shop/recover', {
      namespace: team.namespace,
      serviceAccountName: 'deployer',
    });
    const found = (await team.planOf(recovery)).changes.map(
      ({ action, object }) => `${action} ${object.kind}/${object.name}`,
    );
    expect(found.sort()).toEqual(['adopt ConfigMap/borrowed', 'adopt ConfigMap/old', 'unchanged Deployment/web']);
    expect((await team.install([deployment('web')])).summary).toMatchObject({ delete: 1, release: 1 });
    expect([await team.get('v1', 'ConfigMap', 'old'), (await team.get('v1', 'ConfigMap', 'borrowed')).kind]).toEqual([
      undefined,
      'ConfigMap',
    ]);
  });

  test('keeps only so many deploys and revisions, and never what a rollback needs', async ({ expect }) => {
    await using stack = new AsyncDisposableStack();
    const platform = await startPlatform(stack, {
      env: { SLIPWAY_RETENTION_DEPLOYS: '3', SLIPWAY_RETENTION_REVISIONS: '2', SLIPWAY_RETENTION_SECONDS: '8' },
    });
    const team = await Team.create(platform);
    const waiting = await team.deploy([configMap('never')], { app: 'unapproved', mode: 'approve' });
    for (const version of '12345') await team.api.run('POST', '/v1/deploys', team.body([configMap('a', { version })]));
    const listed = async (query = '') => (await team.api.send('GET', `/v1/deploys${query}`)).items;
    await expect.poll(async () => (await listed('?app=shop')).length).toBeLessThanOrEqual(3);
    await expect
      .poll(async () => (await listed('?app=unapproved'))[0])
      .toMatchObject({ id: waiting.id, status: 'cancelled', cancelledBy: 'expiry' });
    await expect.poll(() => listed()).toEqual([]);

    const kept = (await connect(stack, platform.redis.url).keys('slipway:*')).map((key) => key.split(':')[1]);
    expect(kept.filter((kind) => /^(deploys?|revision|app|line|open|finished|idempotency)$/.test(kind)).sort()).toEqual(
      ['app', 'revision', 'revision'],
    );
    expect((await team.api.run('POST', '/v1/apps/shop/rollback', {})).status).toBe('succeeded');
    expect((await team.get('v1', 'ConfigMap', 'a')).data).toEqual({ version: '4' });
  });
});
