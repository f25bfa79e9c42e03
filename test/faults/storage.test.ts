import { execFile } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { readSettings, startHost } from '@slipway/app';
import { startRedis } from '@slipway/processes';
import { describe, test } from 'vitest';
import { configMap } from '../support/objects.ts';
import { startBackends, startPlatform } from '../support/platform.ts';
import { Rest } from '../support/rest.ts';
import { Team } from '../support/team.ts';

const quiet = { env: { SLIPWAY_LOG_LEVEL: 'silent' } };

async function redisCli(url: string, ...args: string[]) {
  const { port, password } = new URL(url);
  const env = { ...process.env, REDISCLI_AUTH: password };
  return (await promisify(execFile)('redis-cli', ['-h', '127.0.0.1', '-p', port, ...args], { env })).stdout;
}

describe.concurrent('Redis', () => {
  test('that is full gives a 503', async ({ expect }) => {
    await using stack = new AsyncDisposableStack();
    const platform = await startPlatform(stack, quiet);
    const team = await Team.create(platform);
    await redisCli(platform.redis.url, 'CONFIG', 'SET', 'maxmemory', '1');
    const answers = [
      await team.api.request('POST', '/v1/deploys', team.body([configMap('a')])),
      await platform.api.request('POST', `/v1/tenants/${team.namespace}/tokens`, {}),
    ];
    await redisCli(platform.redis.url, 'CONFIG', 'SET', 'maxmemory', '0');
    expect(answers.map(({ status }) => status)).toEqual([503, 503]);
  });

  test('is backed up and restored by the steps of the manual', async ({ expect }) => {
    await using stack = new AsyncDisposableStack();
    const backends = await startBackends(stack, quiet);
    const serve = async (url: string) =>
      stack.adopt(await startHost(readSettings({ ...backends.env, SLIPWAY_REDIS_URL: url })), (each) => each.stop());
    const original = await serve(backends.redis.url);
    const before = await Team.create({ ...backends, api: new Rest(original.url, backends.env.SLIPWAY_ADMIN_TOKEN) });
    await before.install([configMap('a', { version: '1' })]);
    const dir = join(backends.dir, 'restored');
    mkdirSync(dir);
    await redisCli(backends.redis.url, 'CONFIG', 'SET', 'repl-diskless-sync-delay', '0');
    await redisCli(backends.redis.url, '--rdb', join(dir, 'dump.rdb'));
    await before.install([configMap('a', { version: '2' }), configMap('newer')]);

    const loading = stack.adopt(await startRedis({ dir, args: ['--appendonly', 'no'] }), (each) => each.stop());
    await redisCli(loading.url, 'CONFIG', 'SET', 'appendonly', 'yes');
    await expect
      .poll(() => redisCli(loading.url, 'INFO', 'persistence'))
      .toMatch(/aof_rewrite_in_progress:0\s+aof_rewrite_scheduled:0/);
    await loading.stop();
    const restored = await serve(stack.adopt(await startRedis({ dir }), (each) => each.stop()).url);

    const team = new Team(before.platform, before.namespace, new Rest(restored.url, before.api.token));
    await team.api.run('POST', '/v1/apps/shop/recover', { namespace: team.namespace, serviceAccountName: 'deployer' });
    expect((await team.install([configMap('a', { version: '1' })])).summary).toMatchObject({ update: 1, delete: 1 });
  });
});
