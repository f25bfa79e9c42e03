import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readSettings, startHost } from '@slipway/app';
import { Admin, kubeconfigFor, startSandbox } from '@slipway/sandbox';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { parse } from 'yaml';
import { configMap, namespace } from '../support/objects.ts';
import { startBackends } from '../support/platform.ts';
import { Rest } from '../support/rest.ts';
import { codesOf, Team } from '../support/team.ts';

const stack = new AsyncDisposableStack();
let platform, second, secondKube: Admin;
afterAll(() => stack.disposeAsync());

beforeAll(async () => {
  const backends = await startBackends(stack);
  second = stack.adopt(await startSandbox({ controllers: 'none' }), (each) => each.stop()).info;
  secondKube = stack.adopt(new Admin(second), (each) => each.close());
  // The operator's own kubeconfig reaches the second cluster through a credential plugin.
  const own = parse(readFileSync(backends.sandbox.slipwayKubeconfig, 'utf8'));
  const credential = JSON.stringify({
    apiVersion: 'client.authentication.k8s.io/v1',
    kind: 'ExecCredential',
    status: { token: second.adminToken },
  });
  own.clusters.push({ ...inline().clusters[0], name: 'second' });
  own.users.push({
    name: 'plugin',
    user: { exec: { apiVersion: 'client.authentication.k8s.io/v1', command: 'echo', args: [credential] } },
  });
  own.contexts.push({ name: 'second', context: { cluster: 'second', user: 'plugin' } });
  const path = join(backends.dir, 'kubeconfig');
  writeFileSync(path, JSON.stringify(own));
  const host = stack.adopt(await startHost(readSettings({ ...backends.env, SLIPWAY_KUBECONFIG: path })), (each) =>
    each.stop(),
  );
  platform = { ...backends, api: new Rest(host.url, backends.env.SLIPWAY_ADMIN_TOKEN) };
});

function inline(user = {}, cluster = {}) {
  const config = parse(kubeconfigFor({ server: second.server, ca: second.ca, token: second.adminToken }));
  Object.assign(config.users[0].user, user);
  Object.assign(config.clusters[0].cluster, cluster);
  return config;
}

async function teamOnSecond(registration: object) {
  const team = await Team.create(platform);
  await secondKube.apply([namespace(team.namespace)]);
  await platform.api.send('PUT', `/v1/tenants/${team.namespace}/clusters/edge`, registration);
  return team;
}

test.for(['kubeconfig', 'context'])(
  'a cluster registered by %s takes a deploy, and keeps it once it is removed',
  async (form) => {
    const team = await teamOnSecond(
      form === 'context' ? { context: 'second' } : { kubeconfig: JSON.stringify(inline()) },
    );
    await team.install([configMap('a')], { cluster: 'edge' });
    expect(await team.get('v1', 'ConfigMap', 'a')).toBeUndefined();
    const listed = await platform.api.request('GET', `/v1/tenants/${team.namespace}/clusters`);
    expect(listed.body.items).toMatchObject([{ name: 'edge', server: second.server }]);
    expect(listed.text).not.toContain(second.adminToken);

    await platform.api.send('DELETE', `/v1/tenants/${team.namespace}/clusters/edge`);
    expect(codesOf(await team.api.run('DELETE', '/v1/apps/shop'))).toEqual(['tenant-limit']);
    expect((await team.api.run('DELETE', '/v1/apps/shop?orphan=true')).status).toBe('succeeded');
    expect(await secondKube.get('v1', 'ConfigMap', team.namespace, 'a')).toBeDefined();
  },
);

test("a registration's own namespaces replace the tenant's", async () => {
  const team = await teamOnSecond({ context: 'second', namespaces: ['elsewhere'] });
  expect((await team.api.request('POST', '/v1/deploys', team.body([configMap('a')], { cluster: 'edge' }))).status).toBe(
    403,
  );
  const rival = await Team.create(platform);
  expect(
    (
      await platform.api.request('PUT', `/v1/tenants/${rival.namespace}/clusters/edge`, {
        context: 'second',
        namespaces: ['else*'],
      })
    ).status,
  ).toBe(409);
});

test('impersonation in a kubeconfig is kept whole, and the grant names that user', async () => {
  const team = await teamOnSecond({
    kubeconfig: JSON.stringify(inline({ as: 'ci', 'as-groups': ['builders', 'readers'] })),
  });
  const role = {
    apiVersion: 'rbac.authorization.k8s.io/v1',
    kind: 'Role',
    metadata: { name: 'read' },
    rules: [{ apiGroups: [''], resources: ['configmaps'], verbs: ['get'] }],
  };
  const binding = {
    ...role,
    kind: 'RoleBinding',
    rules: undefined,
    roleRef: { kind: 'Role', name: 'read' },
    subjects: [{ kind: 'Group', name: 'readers' }],
  };
  await secondKube.apply([role, binding], { namespace: team.namespace });
  const attempt = () => team.deploy([configMap('a')], { cluster: 'edge' });
  await expect
    .poll(async () => (await attempt()).missingPermissions.map(({ verb }) => verb))
    .toEqual(['create', 'patch']);
  await secondKube.apply((await attempt()).grantManifest!);
  await expect.poll(async () => (await attempt()).status).toBe('succeeded');
});

test('credentials that the cluster refuses fail the deploy by name', async () => {
  const team = await teamOnSecond({ kubeconfig: JSON.stringify(inline({ token: 'stale-token' })) });
  const { status, problems } = await team.deploy([configMap('a')], { cluster: 'edge' });
  expect([status, problems[0].message]).toEqual(['failed', `${second.server} does not accept the credentials`]);
});

test.for([
  ['exec', (path) => inline({ exec: { command: 'touch', args: [path] } })],
  ['auth-provider', (path) => inline({ 'auth-provider': { name: 'gcp', config: { 'cmd-path': `touch ${path}` } } })],
  ['token-file', (path) => inline({ 'token-file': path })],
  ['tokenFile', (path) => inline({ tokenFile: path })],
  ['client-key', (path) => inline({ 'client-key': path })],
  ['client-certificate', (path) => inline({ 'client-certificate': path })],
  ['certificate-authority', (path) => inline({}, { 'certificate-authority': path })],
  ['proxy-url', () => inline({}, { 'proxy-url': 'http://127.0.0.1:1' })],
  ['server', () => inline({}, { server: 'http://127.0.0.1:1' })],
] as const)('an uploaded kubeconfig is refused for its %s', async ([field, make]) => {
  const path = join(platform.dir, 'touched');
  await platform.api.send('PUT', '/v1/tenants/uploader', { namespaces: [], serviceAccounts: [] });
  const { status, text } = await platform.api.request('PUT', '/v1/tenants/uploader/clusters/bad', {
    kubeconfig: JSON.stringify(make(path)),
  });
  expect([status, text.includes(field), text.includes(second.adminToken), existsSync(path)]).toEqual([
    400,
    true,
    false,
    false,
  ]);
});
