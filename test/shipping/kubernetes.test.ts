import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { readSettings, startHost } from '@slipway/app';
import { kubeconfigFor } from '@slipway/sandbox';
import { expect, test } from 'vitest';
import { deployment, namespace, secret } from '../support/objects.ts';
import { startBackends, usePlatform } from '../support/platform.ts';
import { Rest } from '../support/rest.ts';
import { Team } from '../support/team.ts';

const RBAC = 'rbac.authorization.k8s.io/v1';
const platform = usePlatform();

test('Slipway deploys its own manifests, and their RBAC is all that it then needs', async () => {
  await using stack = new AsyncDisposableStack();
  const { kube, sandbox } = platform;
  const { stdout: manifests } = await promisify(execFile)('kubectl', [
    'kustomize',
    join(import.meta.dirname, '../../infra/kubernetes'),
  ]);
  const operator = await Team.create(platform, { clusterRules: true });
  await platform.api.send('PUT', `/v1/tenants/${operator.namespace}`, {
    namespaces: [operator.namespace, 'slipway'],
    serviceAccounts: ['deployer'],
    clusterScope: true,
  });
  await kube.apply([namespace('slipway'), secret('slipway', { 'admin-token': 'unused' }, { namespace: 'slipway' })]);
  // No warning either, so Pod Security's restricted level has nothing against the pods.
  expect((await operator.install(manifests, { scope: 'cluster' })).problems).toEqual([]);
  expect(await kube.list('v1', 'Pod', 'slipway')).toHaveLength(9);

  const backends = await startBackends(stack);
  const path = join(backends.dir, 'kubeconfig');
  writeFileSync(path, kubeconfigFor({ ...sandbox, token: await kube.token('slipway', 'slipway') }));
  const host = stack.adopt(await startHost(readSettings({ ...backends.env, SLIPWAY_KUBECONFIG: path })), (each) =>
    each.stop(),
  );
  const rules = [
    { apiGroups: ['apps', 'rbac.authorization.k8s.io'], resources: ['*'], verbs: ['get', 'create', 'patch'] },
  ];
  const team = await Team.create(
    { ...platform, api: new Rest(host.url, backends.env.SLIPWAY_ADMIN_TOKEN) },
    { rules, tenant: { serviceAccounts: ['*'] } },
  );
  const role = (verbs: string[]) => ({
    apiVersion: RBAC,
    kind: 'Role',
    metadata: { name: 'web' },
    rules: [{ apiGroups: ['apps'], resources: ['deployments'], verbs }],
  });
  const binding = (kind: string, name: string) => ({
    apiVersion: RBAC,
    kind: 'RoleBinding',
    metadata: { name },
    roleRef: { kind, name },
    subjects: [{ kind: 'User', name: 'somebody' }],
  });

  const mark = await platform.audit.mark();
  await team.install([deployment('web'), role(['get']), binding('Role', 'web')]);
  await team.install([deployment('web'), role(['get', 'patch']), binding('Role', 'web')]);
  await team.reject([binding('ClusterRole', 'admin'), binding('Role', 'deployer')], { prune: false });
  const own = (await platform.audit.since(mark)).filter(({ user }) => user === 'system:serviceaccount:slipway:slipway');
  expect(own.filter(({ code }) => code === 403)).toEqual([]);
  expect(new Set(own.map(({ verb, resource }) => `${verb} ${resource}`))).toEqual(
    new Set(['create serviceaccounts', 'list rolebindings', 'get clusterroles', 'get roles']),
  );

  const { status, problems } = await team.deploy([deployment('web')], { serviceAccountName: 'default' });
  expect([status, problems[0]!.message]).toEqual(['failed', expect.stringContaining('may not request a token')]);
});
