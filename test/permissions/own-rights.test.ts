import { kubeconfigFor } from '@slipway/sandbox';
import { describe, test } from 'vitest';
import { configMap, namespace } from '../support/objects.ts';
import { usePlatform } from '../support/platform.ts';
import { codesOf, Team } from '../support/team.ts';

const platform = usePlatform();
const RBAC = 'rbac.authorization.k8s.io';
const apiVersion = `${RBAC}/v1`;
const WRITE = ['get', 'create', 'patch'];
const on = (resource: string, verbs: string[]) => ({ apiGroups: ['', RBAC], resources: [resource], verbs });
const role = (name: string, rules: object[], kind = 'Role') => ({ apiVersion, kind, metadata: { name }, rules });
const ownBinding = (name: string, roleName: string, kind = 'Role') => ({
  apiVersion,
  kind: 'RoleBinding',
  metadata: { name, annotations: { 'slipway/replace': 'true' } },
  roleRef: { apiGroup: RBAC, kind, name: roleName },
  subjects: [{ kind: 'ServiceAccount', name: 'deployer' }],
});
const hook = configMap(
  'hook',
  {},
  { annotations: { 'helm.sh/hook': 'pre-install,pre-upgrade', 'helm.sh/hook-delete-policy': 'hook-succeeded' } },
);
const lacks = ({ missingPermissions }) => missingPermissions.map(({ verb, resource }) => `${verb} ${resource}`);

async function asAdmin(team: Team, manifests: string | object[]) {
  await platform.kube.apply(manifests, { namespace: team.namespace });
  await team.authorizerCaughtUp();
}

describe.concurrent("a hook's clean-up", () => {
  test('may use a right that the deploy grants after the hook', async ({ expect }) => {
    const team = await Team.create(platform, {
      rules: [on('configmaps', WRITE), on('roles', ['*']), on('rolebindings', WRITE)],
    });
    await team.install([hook, role('tidy', [on('configmaps', ['delete'])]), ownBinding('tidy', 'tidy')]);
    expect(await team.get('v1', 'ConfigMap', 'hook')).toBeUndefined();
  });

  test('may not use one that the deploy takes away', async ({ expect }) => {
    const team = await Team.create(platform);
    const bundle = [hook, role('deployer', [on('*', WRITE)])];
    const refused = await team.reject(bundle, { takeOver: true });
    expect([codesOf(refused), lacks(refused)]).toEqual([
      ['missing-permissions', 'self-lockout'],
      ['delete configmaps'],
    ]);
    await asAdmin(team, refused.grantManifest!);
    expect(codesOf(await team.install(bundle, { takeOver: true }), 'warning')).not.toContain('delete-failed');
  });

  test('needs no right without a wait, which leaves the hook', async ({ expect }) => {
    const team = await Team.create(platform, { rules: [on('configmaps', WRITE)] });
    await team.install([hook], { wait: false });
    expect(await team.get('v1', 'ConfigMap', 'hook')).toBeDefined();
  });
});

describe.concurrent("replacing the identity's own binding", () => {
  test.for(['the home cluster', 'a registered cluster'])(
    'on %s needs rights that outlast its deletion',
    async (where, { expect }) => {
      const team = await Team.create(platform, { rules: [] });
      const [first, second] = ['first', 'second'].map((name) => `${team.namespace}-${name}`);
      const roles = [first, second].map((name) => role(name, [on('*', ['*'])], 'ClusterRole'));
      await asAdmin(team, [...roles, ownBinding('own', first, 'ClusterRole')]);
      const cluster = where === 'the home cluster' ? undefined : await registerAsDeployer(team);
      const options = { takeOver: true, ...(cluster && { cluster }) };
      const bundle = [configMap('a'), ownBinding('own', second, 'ClusterRole')];
      const refused = await team.reject(bundle, options);
      expect(codesOf(refused)).toEqual(['missing-permissions', 'self-lockout']);
      await asAdmin(team, refused.grantManifest!);
      await team.install(bundle, options);
    },
  );
});

describe.concurrent('deleting an app', () => {
  test.for(['an admin', 'the app'])(
    'with a Namespace whose binding, made by %s, lets it do so',
    async (maker, { expect }) => {
      const team = await Team.create(platform, { clusterRules: [on('nothing', ['get'])] });
      const other = `${team.namespace}-other`;
      const binding = {
        ...ownBinding('own', 'cluster-admin', 'ClusterRole'),
        metadata: { name: 'own', namespace: other },
        subjects: [{ kind: 'ServiceAccount', name: 'deployer', namespace: team.namespace }],
      };
      await asAdmin(team, [namespace(other), binding]);
      const bundle = [
        namespace(other),
        configMap('a', {}, { namespace: other }),
        ...(maker === 'the app' ? [binding] : []),
      ];
      await team.install(bundle, { scope: 'cluster', takeOver: true });
      const deleted = await team.api.run('DELETE', `/v1/apps/shop?confirmDelete=Namespace/${other}`);
      expect([deleted.status, codesOf(deleted)]).toEqual(['succeeded', []]);
      await expect.poll(() => platform.kube.get('v1', 'Namespace', undefined, other)).toBeUndefined();
    },
  );

  test('says so if it cannot tell what the loss of a binding costs', async ({ expect }) => {
    const team = await Team.create(platform);
    const options = { cluster: await registerAsDeployer(team) };
    const own = ['view', 'edit'].map((name) => ownBinding(name, name, 'ClusterRole'));
    await team.install(own, options);
    const { checksNotMade } = await team.planOf(await team.api.run('DELETE', '/v1/apps/shop?mode=plan'));
    expect(checksNotMade).toMatchObject([{ check: 'Self-lockout', objects: [{ kind: 'RoleBinding' }] }]);
  });
});

/** There Slipway has no identity of its own, so it cannot read a ClusterRole. */
async function registerAsDeployer({ namespace }: Team) {
  const path = `/api/v1/namespaces/${namespace}/serviceaccounts/deployer/token`;
  const { status } = await platform.kube.send('POST', path, { spec: {} });
  const kubeconfig = kubeconfigFor({ server: platform.sandbox.server, ca: platform.sandbox.ca, token: status.token });
  await platform.api.send('PUT', `/v1/tenants/${namespace}/clusters/edge`, { kubeconfig });
  return 'edge';
}

describe.concurrent('a refusal', () => {
  test('is told as a validation event', async ({ expect }) => {
    const team = await Team.create(platform, { rules: [] });
    const events = await team.api.events(await team.reject([configMap('a')]));
    expect(events.slice(-3)).toMatchObject([
      { status: 'preflighting' },
      { type: 'validation', problem: { code: 'missing-permissions' } },
      { status: 'rejected' },
    ]);
  });

  test('asks for no bind where the rules that it asks for are enough', async ({ expect }) => {
    const team = await Team.create(platform, { rules: [on('roles', WRITE), on('rolebindings', WRITE)] });
    const named = role('named', [{ apiGroups: [''], resources: ['pods/log'], verbs: ['get'], resourceNames: ['web'] }]);
    const bundle = [named, ownBinding('named', 'named')];
    const refused = await team.reject(bundle);
    expect(lacks(refused)).toEqual(['get pods']);
    await asAdmin(team, refused.grantManifest!);
    await team.install(bundle);
  });

  test('of a replacement is cured by a grant that names the object', async () => {
    const team = await Team.create(platform, { rules: [] });
    const frozen = (version: string) => [
      { ...configMap('a', { version }, { annotations: { 'slipway/replace': 'true' } }), immutable: true },
    ];
    for (const version of '12') {
      await asAdmin(team, (await team.reject(frozen(version))).grantManifest!);
      await team.install(frozen(version));
    }
  });
});
