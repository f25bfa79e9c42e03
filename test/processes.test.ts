import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort, startProgram, startRedis, withFreePorts } from '@slipway/processes';
import { Redis } from 'ioredis';
import { expect, onTestFinished, test, vi } from 'vitest';

vi.setConfig({ testTimeout: 60_000 });

function directory() {
  const dir = mkdtempSync(join(tmpdir(), 'slipway "é" '));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  return dir;
}

async function redisWith(options) {
  const redis = await startRedis({ ...options, dir: options?.dir ?? directory() });
  onTestFinished(() => redis.stop());
  return redis;
}

async function call(url, ...command) {
  const client = new Redis(url, { retryStrategy: () => null, maxRetriesPerRequest: 0 }).on('error', () => {});
  return client.call(...command).finally(() => client.disconnect());
}

const liveMembersOf = (group) =>
  execFileSync('ps', ['-Aww', '-o', 'pgid=,stat=,args='], { encoding: 'utf8', maxBuffer: Infinity })
    .split('\n')
    .filter((line) => new RegExp(`^ *${group} +[^Z ]`).test(line));

test('a missing program names what to install', async () => {
  const start = startProgram({ command: 'slipway-absent', install: 'the absent package', ready: () => false });
  await expect(start).rejects.toThrow(/slipway-absent could not be found.*Install the absent package/);
});

test('a program that dies at start shows its last output', async () => {
  await expect(redisWith({ args: ['--no-such-setting', '1'] })).rejects.toThrow(
    /ended while starting[^]*no-such-setting/,
  );
});

test('a program that never gets ready is given up', async () => {
  const start = startProgram({ command: 'sleep', args: ['600'], install: '', ready: () => false, startTimeoutMs: 50 });
  await expect(start).rejects.toThrow('sleep was not ready');
});

test('a start whose port was taken is tried again', async () => {
  const squatter = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void squatter.close());
  await once(squatter, 'listening');
  const taken = [squatter.address().port];
  const dir = directory();
  const redis = await withFreePorts(async () => redisWith({ dir, port: taken.pop() ?? (await freePort()) }));
  expect(await call(redis.url, 'PING')).toBe('PONG');
});

test('Redis is durable, private and keeps its password off the command line', async () => {
  const redis = await redisWith({ password: 'hunter2 "#\n@/é' });
  const wanted = {
    appendonly: 'yes',
    appendfsync: 'always',
    'maxmemory-policy': 'noeviction',
    save: '',
    bind: '127.0.0.1',
  };
  for (const pair of Object.entries(wanted)) expect(await call(redis.url, 'CONFIG', 'GET', pair[0])).toEqual(pair);
  expect(liveMembersOf(redis.pid).join()).not.toContain('hunter2');
  await expect(call(`redis://${new URL(redis.url).host}`, 'GET', 'key')).rejects.toThrow(/NOAUTH|closed/);
  await call(redis.url, 'SET', 'key', 'value');
  await redis.kill();
  await redis.restart();
  expect(await call(redis.url, 'GET', 'key')).toBe('value');
});

test('a directory serves one Redis at a time', async () => {
  const dir = directory();
  const first = await redisWith({ dir });
  await expect(redisWith({ dir })).rejects.toThrow('is in use');
  await first.stop();
  expect(await call((await redisWith({ dir })).url, 'PING')).toBe('PONG');
});

test('Redis ends, and frees its directory, when its owner is killed', async () => {
  const dir = directory();
  const script = `const { startRedis } = await import('@slipway/processes');
    console.log(String((await startRedis({ dir: process.argv[1] })).pid));`;
  const owner = spawn(process.execPath, ['-e', script, dir], {
    cwd: import.meta.dirname,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => void owner.kill('SIGKILL'));
  const pid = Number(String(await once(owner.stdout, 'data')));
  expect(liveMembersOf(pid).join()).toContain('redis-server');
  await expect(redisWith({ dir })).rejects.toThrow('is in use');
  owner.kill('SIGKILL');
  await once(owner, 'exit');
  await expect.poll(() => liveMembersOf(pid), { timeout: 30_000 }).toEqual([]);
  expect(await call((await redisWith({ dir })).url, 'PING')).toBe('PONG');
});
