import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { readSettings, startHost } from '@slipway/app';
import { freePort, startRedis } from '@slipway/processes';
import { Agent, fetch } from 'undici';
import { expect, test } from 'vitest';
import { MAIN, startFleet } from '../support/fleet.ts';
import { serveOnLoopback } from '../support/loopback-server.ts';
import { configMap, deployment, job, secret } from '../support/objects.ts';
import { startBackends } from '../support/platform.ts';
import { Rest } from '../support/rest.ts';
import { Team } from '../support/team.ts';

const run = promisify(execFile);
const PLANTED = 'planted-7f3a9c1e-secret';

test('a planted secret is nowhere in Redis, replies, events, logs or spans', async () => {
  await using stack = new AsyncDisposableStack();
  const seen: string[] = [];
  const collector = await serveOnLoopback(stack, async (request, response) => {
    seen.push(await text(request));
    response.end('{}');
  });
  const env = {
    SLIPWAY_LOG_LEVEL: 'debug',
    OTEL_EXPORTER_OTLP_ENDPOINT: collector,
    OTEL_EXPORTER_OTLP_PROTOCOL: 'http/json',
  };
  const fleet = await startFleet(stack, { services: ['all'], env });
  const team = await Team.create(fleet);
  const kubeconfig = readFileSync(fleet.sandbox.kubeconfig, 'utf8');
  await fleet.api.send('PUT', `/v1/tenants/${team.namespace}/clusters/edge`, { kubeconfig });

  const credentials = secret('db', { password: PLANTED });
  const migrate = (value: string) => job('migrate', { container: { env: [{ name: 'PASSWORD', value }] } });
  const good = [credentials, migrate(PLANTED), deployment('web')];
  const crashing = job('crash', {
    pod: { 'sandbox.slipway/fail': 'crash', 'sandbox.slipway/log': `cannot log in with ${PLANTED}` },
  });
  const attempts = [
    ['succeeded', good],
    ['rejected', [credentials, migrate(`${PLANTED}!`)]],
    ['rejected', [secret('db', { nested: { password: PLANTED } })]],
    ['rejected', [{ ...credentials, stringData: undefined, data: { password: PLANTED } }]],
    ['rejected', [credentials, configMap('bad', {}, { labels: { key: `${PLANTED} ` } })]],
    ['rejected', `apiVersion: v1\nkind: Secret\nmetadata: {name: db}\nstringData:\n  password: "${PLANTED}\n`],
    ['failed', [...good, crashing]],
    ['succeeded', [secret('db', { password: 'another-password' }), deployment('web')]],
  ] as const;
  for (const [status, manifests] of attempts) {
    const deploy = await team.deploy(manifests as string | object[]);
    expect(deploy.status, JSON.stringify(deploy.problems)).toBe(status);
    for (const part of ['', '/plan', '/events', '/trace'])
      seen.push((await team.api.request('GET', `/v1/deploys/${deploy.id}${part}`)).text);
  }
  seen.push((await team.api.request('GET', '/v1/apps/shop')).text);
  const { program } = fleet.members[0]!;
  await program.stop();
  seen.push(program.output());
  expect(seen.join()).toContain('cannot log in with (hidden)');
  expect(seen.filter((each) => each.includes('resourceSpans')).length).toBeGreaterThan(attempts.length);

  // The append-only file holds every command that Redis ever took, so also what has since been deleted.
  const log = join(fleet.dir, 'redis', 'appendonlydir');
  const stored = readdirSync(log)
    .map((file) => readFileSync(join(log, file), 'latin1'))
    .join();
  expect(stored).toContain(team.namespace);
  for (const plain of [PLANTED, fleet.sandbox.adminToken, team.api.token!, fleet.api.token!]) {
    for (const form of [plain, Buffer.from(plain).toString('base64')]) {
      expect(
        [stored, ...seen]
          .filter((each) => each.includes(form))
          .map((each) => each.slice(Math.max(0, each.indexOf(form) - 300)).slice(0, 400)),
      ).toEqual([]);
    }
  }
});

test('the key can be rotated, after which the old one opens nothing', async () => {
  await using stack = new AsyncDisposableStack();
  const backends = await startBackends(stack);
  const [oldKey, newKey] = [backends.env.SLIPWAY_ENCRYPTION_KEY, 'n'.repeat(40)];
  const start = (key: string) => startHost(readSettings({ ...backends.env, SLIPWAY_ENCRYPTION_KEY: key }));
  const first = await start(oldKey);
  const team = await Team.create({ ...backends, api: new Rest(first.url, backends.env.SLIPWAY_ADMIN_TOKEN) });
  const deploy = await team.install([configMap('a', { version: '1' })]);
  await team.install([configMap('a', { version: '2' })]);
  await first.stop();

  await expect(start(newKey)).rejects.toThrow(/^SLIPWAY_ENCRYPTION_KEY: .* not among those given/);
  const env = { ...process.env, ...backends.env, SLIPWAY_ENCRYPTION_KEY: `${newKey},${oldKey}` };
  expect((await run(process.execPath, [MAIN, 'rotate-key'], { env })).stdout).toMatch(/Encrypted \d\d+ record/);
  await expect(start(oldKey)).rejects.toThrow('SLIPWAY_ENCRYPTION_KEY');

  const api = new Rest(stack.adopt(await start(newKey), (host) => host.stop()).url, team.api.token);
  expect((await api.events(deploy)).map(({ type }) => type)).toContain('object');
  expect((await api.run('POST', '/v1/apps/shop/rollback', {})).status).toBe('succeeded');
  expect((await team.get('v1', 'ConfigMap', 'a')).data).toEqual({ version: '1' });
});

test('the API serves TLS, and reaches Redis with TLS and a password', async () => {
  await using stack = new AsyncDisposableStack();
  const { dir, env } = await startBackends(stack);
  const [cert, key] = [join(dir, 'cert.pem'), join(dir, 'key.pem')];
  const subject = ['-subj', '/CN=test', '-addext', 'subjectAltName=IP:127.0.0.1'];
  await run('openssl', ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-keyout', key, '-out', cert, ...subject]);
  const port = String(await freePort());
  const args = ['--tls-port', port, '--tls-cert-file', cert, '--tls-key-file', key, '--tls-auth-clients', 'no'];
  stack.adopt(await startRedis({ dir: join(dir, 'tls'), password: 'p@ss/word', args }), (redis) => redis.stop());
  const secured = {
    ...env,
    SLIPWAY_LOG_LEVEL: 'silent',
    SLIPWAY_REDIS_URL: `rediss://127.0.0.1:${port}`,
    SLIPWAY_REDIS_PASSWORD: 'p@ss/word',
    SLIPWAY_REDIS_CA_FILE: cert,
    SLIPWAY_TLS_CERT_FILE: cert,
    SLIPWAY_TLS_KEY_FILE: key,
  };
  await expect(startHost(readSettings({ ...secured, SLIPWAY_REDIS_CA_FILE: '' }))).rejects.toThrow('certificate');
  await expect(startHost(readSettings({ ...secured, SLIPWAY_REDIS_PASSWORD: 'wrong' }))).rejects.toThrow('WRONGPASS');
  const { url } = stack.adopt(await startHost(readSettings(secured)), (host) => host.stop());
  const dispatcher = stack.adopt(new Agent({ connect: { ca: readFileSync(cert) } }), (agent) => agent.close());
  expect([url.startsWith('https:'), await (await fetch(`${url}/readyz`, { dispatcher })).json()]).toEqual([
    true,
    { status: 'ok' },
  ]);
});
