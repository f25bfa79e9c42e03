import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort, startProgram } from '@slipway/processes';
import { Admin, Audit } from '@slipway/sandbox';
import { Redis } from 'ioredis';
import { expect, inject, test } from 'vitest';
import { MAIN, SERVICES } from '../support/fleet.ts';
import { serveOnLoopback } from '../support/loopback-server.ts';
import { deployment } from '../support/objects.ts';
import { Rest } from '../support/rest.ts';
import { Team } from '../support/team.ts';

const sandbox = inject('sandbox');
const SECRETS = {
  SLIPWAY_REDIS_PASSWORD: 'r'.repeat(32),
  SLIPWAY_ENCRYPTION_KEY: 'k'.repeat(32),
  SLIPWAY_ADMIN_TOKEN: 't'.repeat(32),
  SLIPWAY_KUBECONFIG: sandbox.slipwayKubeconfig,
};

async function composed(variables: object) {
  const args = [
    '--file',
    join(import.meta.dirname, '../../docker-compose.yml'),
    '--env-file',
    '/dev/null',
    'config',
    '--format',
    'json',
  ];
  return JSON.parse(
    (await promisify(execFile)('docker-compose', args, { env: { PATH: process.env.PATH, ...variables } })).stdout,
  );
}

test.for(Object.keys(SECRETS))('%s has no default', async (name) => {
  await expect(composed({ ...SECRETS, [name]: undefined })).rejects.toThrow(name);
});

test('every service has a health check, and ports are published on loopback only', async () => {
  const { services } = await composed(SECRETS);
  expect(Object.keys(services).sort()).toEqual([...SERVICES, 'redis', 'jaeger'].sort());
  for (const { healthcheck, ports = [] } of Object.values(services)) {
    expect(healthcheck.test.length).toBeGreaterThan(1);
    for (const port of ports) expect(port.host_ip).toBe('127.0.0.1');
  }
});

test('the same commands and environment deploy, as plain processes', async () => {
  await using stack = new AsyncDisposableStack();
  const { services, secrets } = await composed(SECRETS);
  const dir = stack.adopt(mkdtempSync(join(tmpdir(), 'slipway-compose-')), (path) => rmSync(path, { recursive: true }));
  const start = async (command: string, args: string[], env, sign: string) =>
    stack.adopt(
      await startProgram({ command, args, env, install: command, ready: (output) => output.includes(sign) }),
      (each) => each.stop(),
    );

  // Only what a container would have to itself is changed: addresses, and the places of files.
  const port = await freePort();
  const script = services.redis.command[2]
    .replaceAll('$$', '$')
    .replace(' <<', ` --bind 127.0.0.1 --port ${port} --dir ${dir} --locale-collate C <<`);
  await start('sh', ['-c', script], services.redis.environment, 'Ready to accept');
  let exports = 0;
  const collector = await serveOnLoopback(stack, (request, response) =>
    request.resume().on('end', () => response.end('', () => exports++)),
  );
  const places = {
    'redis://redis:6379': `redis://127.0.0.1:${port}`,
    'http://jaeger:4318': collector,
    '/run/secrets/kubeconfig': secrets.kubeconfig.file,
  };
  const urls = await Promise.all(
    SERVICES.map(async (name) => {
      const env = Object.fromEntries(
        Object.entries<string>(services[name].environment).map(([key, value]) => [key, places[value] ?? value]),
      );
      const program = await start(
        process.execPath,
        [MAIN, ...services[name].command],
        { ...env, SLIPWAY_PORT: '0', HOME: '/nonexistent' },
        'listening',
      );
      return /listening on (\S+)/.exec(program.output())![1]!;
    }),
  );
  for (const [at, name] of SERVICES.entries())
    expect((await fetch(urls[at] + new URL(services[name].healthcheck.test.at(-1)).pathname)).status).toBe(200);

  const kube = stack.adopt(new Admin(sandbox), (each) => each.close());
  const team = await Team.create({
    api: new Rest(urls[0]!, SECRETS.SLIPWAY_ADMIN_TOKEN),
    kube,
    audit: new Audit(sandbox),
  });
  await team.install([deployment('web')]);
  await expect.poll(() => exports).toBeGreaterThanOrEqual(SERVICES.length);
  const redis = stack.adopt(new Redis({ port, password: SECRETS.SLIPWAY_REDIS_PASSWORD }), (each) => each.disconnect());
  expect(await redis.config('GET', 'appendfsync')).toEqual(['appendfsync', 'always']);
  expect(await redis.info('persistence')).toContain('aof_enabled:1');
});
