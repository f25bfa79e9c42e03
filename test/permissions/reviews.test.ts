import { json } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { benchmarkApp, DEPLOYER_RULES } from '../support/benchmark-app.ts';
import { serveOnLoopback } from '../support/loopback-server.ts';
import { configMap, deployment, job, namespace } from '../support/objects.ts';
import { startPlatform, type Platform } from '../support/platform.ts';
import { codesOf, Team } from '../support/team.ts';

const RBAC = 'rbac.authorization.k8s.io';
const lacks = ({ missingPermissions }) =>
  missingPermissions.map(({ verb, resource, name }) => `${verb} ${resource}/${name ?? '*'}`);
const role = (name: string, rules: object[], kind = 'Role', metadata = {}) => ({
  apiVersion: `${RBAC}/v1`,
  kind,
  metadata: { name, ...metadata },
  rules,
});
const binding = (name: string, roleRef: object, subject: object) => ({
  apiVersion: `${RBAC}/v1`,
  kind: 'RoleBinding',
  metadata: { name },
  roleRef,
  subjects: [subject],
});
const on = (resource: string, verbs: string[], resourceNames?: string[]) => ({
  apiGroups: ['', 'apps', 'batch', RBAC],
  resources: [resource],
  verbs,
  resourceNames,
});
const WRITE = ['get', 'create', 'patch'];

const stack = new AsyncDisposableStack();
afterAll(() => stack.disposeAsync());

describe('under RBAC alone', () => {
  let platform: Platform;
  beforeAll(async () => {
    platform = await startPlatform(stack, { ownSandbox: { controllers: 'no-workloads' } });
  });

  test('1,001 objects cost at most 40 reviews, whether they are refused or installed', async () => {
    const team = await Team.create(platform, {
      rules: DEPLOYER_RULES.map((rule) => ({ ...rule, verbs: ['get', 'list'] })),
    });
    const refused = await team.audited(() => team.reject(benchmarkApp(143), { wait: false }));
    expect(refused.reviews.length).toBeLessThanOrEqual(40);
    expect(refused.result.missingPermissions).toHaveLength(14);
    expect(refused.result.missingPermissions[0]!.objects).toHaveLength(143);
    await platform.kube.apply(refused.result.grantManifest!);
    await team.authorizerCaughtUp();
    const { result, reviews } = await team.audited(() => team.install(benchmarkApp(143), { wait: false }));
    expect([result.summary.create, reviews.length <= 40, reviews.length > 0]).toEqual([1001, true, true]);
  });

  test('no yes is carried over from an earlier deploy, and a rollback and a deletion are checked too', async () => {
    const team = await Team.create(platform, { rules: [on('configmaps', WRITE)] });
    for (const version of ['1', '2']) await team.install([configMap('a', { version })]);
    await platform.kube.apply([role('deployer', [on('configmaps', ['get'])])], { namespace: team.namespace });
    await team.authorizerCaughtUp();
    expect(lacks(await team.reject([configMap('a', { version: '3' })]))).toEqual(['patch configmaps/a']);
    expect(lacks(await team.api.run('POST', '/v1/apps/shop/rollback', {}))).toEqual(['patch configmaps/a']);
    expect(lacks(await team.api.run('DELETE', '/v1/apps/shop'))).toEqual(['delete configmaps/a']);
  });

  test('missing permissions and invalid objects are reported together', async () => {
    const team = await Team.create(platform, { rules: [on('configmaps', WRITE)] });
    expect(codesOf(await team.reject([configMap('Bad_Name'), deployment('web')]))).toEqual([
      'missing-permissions',
      'invalid-object',
    ]);
  });

  test('a replacement needs delete, and a Job that deletes itself at once needs a watch', async () => {
    const team = await Team.create(platform, { rules: [on('configmaps', WRITE), on('jobs', WRITE)] });
    const frozen = (version: string) => ({
      ...configMap('a', { version }, { annotations: { 'slipway/replace': 'true' } }),
      immutable: true,
    });
    await team.install([frozen('1')]);
    const refused = await team.reject([frozen('2'), job('brief', { spec: { ttlSecondsAfterFinished: 0 } })]);
    expect(lacks(refused)).toEqual(['delete configmaps/a', 'list jobs/*', 'watch jobs/*']);
  });

  test('the rules of a role that only Slipway could read are not shown', async () => {
    const team = await Team.create(platform, { rules: [on('rolebindings', WRITE)] });
    await platform.kube.apply([role('hidden', [on('confidential', ['get'])])], { namespace: team.namespace });
    const refused = await team.reject([
      binding('b', { kind: 'Role', name: 'hidden' }, { kind: 'User', name: 'somebody' }),
    ]);
    expect(lacks(refused)).toEqual(['bind roles/hidden']);
    expect(JSON.stringify([refused, await team.planOf(refused), await team.api.events(refused)])).not.toContain(
      'confidential',
    );
  });

  test('rights that arrive by aggregation during the deploy count', async () => {
    const team = await Team.create(platform, {
      rules: [on('configmaps', ['get'])],
      clusterRules: [on('clusterroles', [...WRITE, 'escalate'])],
    });
    const labels = { 'example.test/part-of': team.namespace };
    const gathering = {
      ...role(`${team.namespace}-all`, [], 'ClusterRole'),
      rules: undefined,
      aggregationRule: { clusterRoleSelectors: [{ matchLabels: labels }] },
    };
    await platform.kube.apply(
      [
        gathering,
        binding(
          'all',
          { kind: 'ClusterRole', name: gathering.metadata.name },
          { kind: 'ServiceAccount', name: 'deployer' },
        ),
      ],
      { namespace: team.namespace },
    );
    await team.authorizerCaughtUp();
    await team.install(
      [configMap('a'), role(`${team.namespace}-part`, [on('configmaps', WRITE)], 'ClusterRole', { labels })],
      { scope: 'cluster' },
    );
  });

  test('a deploy that no order saves from locking itself out is rejected', async () => {
    const team = await Team.create(platform);
    const own = [
      role('deployer', [{ apiGroups: ['*'], resources: ['*'], verbs: ['*'] }]),
      binding('deployer', { kind: 'Role', name: 'deployer' }, { kind: 'ServiceAccount', name: 'deployer' }),
    ];
    await team.install([configMap('a'), ...own], { takeOver: true });
    expect(codesOf(await team.reject([configMap('a')]))).toEqual(['missing-permissions', 'self-lockout']);
  });

  test('a grant for a namespace that does not exist yet leaves that namespace to the app', async () => {
    const team = await Team.create(platform, { clusterRules: [on('namespaces', WRITE)] });
    const bundle = [namespace(`${team.namespace}-new`), configMap('a', {}, { namespace: `${team.namespace}-new` })];
    await platform.kube.apply((await team.reject(bundle, { scope: 'cluster' })).grantManifest!);
    await team.authorizerCaughtUp();
    await team.install(bundle, { scope: 'cluster' });
    expect((await team.api.send('GET', '/v1/apps/shop')).inventory).toMatchObject([
      { adopted: false },
      { adopted: false },
    ]);
  });

  test('a ServiceAccount that does not exist is named', async () => {
    const team = await Team.create(platform, { tenant: { serviceAccounts: ['*'] } });
    const { problems } = await team.reject([configMap('a')], { serviceAccountName: 'ghost' });
    expect(problems).toMatchObject([
      { code: 'service-account-missing', message: expect.stringContaining('"ghost" does not exist') },
    ]);
  });

  test('without checkPermissions there is no review, but what the planner was refused still rejects', async () => {
    const team = await Team.create(platform, { rules: [on('configmaps', WRITE)] });
    const options = { checkPermissions: false, wait: false };
    const { result, reviews } = await team.audited(async () => [
      await team.install([configMap('a')], options),
      await team.reject([configMap('a'), deployment('web')], options),
    ]);
    expect([codesOf(result[1]!), reviews]).toEqual([['forbidden'], []]);
  });
});

describe('with a webhook authorizer before RBAC', () => {
  let platform: Platform;
  /** It goes by the object's name alone, so no broad answer can be trusted. */
  const decide = ({ name = '', verb }) =>
    name.startsWith('blessed')
      ? { allowed: true }
      : { allowed: false, denied: name.startsWith('cursed') && verb !== 'get' };
  beforeAll(async () => {
    const authorizationWebhookUrl = await serveOnLoopback(stack, async (request, response) => {
      const review = await json(request);
      const { resourceAttributes = {} } = review.spec;
      if (resourceAttributes.name === 'broken') return response.writeHead(400).end();
      return response
        .setHeader('content-type', 'application/json')
        .end(JSON.stringify({ ...review, status: decide(resourceAttributes) }));
    });
    platform = await startPlatform(stack, { ownSandbox: { controllers: 'none', authorizationWebhookUrl } });
  });

  test('a name that it denies is missing, although RBAC allows all', async () => {
    const team = await Team.create(platform);
    const refused = await team.reject([configMap('plain'), configMap('cursed')]);
    expect(lacks(refused)).toEqual(['create configmaps/cursed', 'patch configmaps/cursed']);
    expect([codesOf(refused), refused.grantManifest]).toEqual([['forbidden'], undefined]);
  });

  test('that holds too where no dry run could tell', async () => {
    const team = await Team.create(platform, { clusterRules: true });
    const inNew = { namespace: `${team.namespace}-new` };
    const refused = await team.reject(
      [namespace(inNew.namespace), configMap('plain', {}, inNew), configMap('cursed', {}, inNew)],
      { scope: 'cluster' },
    );
    expect(lacks(refused)).toEqual(['create configmaps/cursed', 'patch configmaps/cursed']);
  });

  test('a name that it allows deploys, although RBAC allows nothing', async () => {
    const team = await Team.create(platform, { rules: [] });
    await team.install([configMap('blessed-1'), configMap('blessed-2')]);
    expect((await team.install([configMap('blessed-1')])).summary.delete).toBe(1);
    expect(lacks(await team.reject([configMap('blessed-1'), configMap('plain')]))).toEqual(
      WRITE.toSorted().map((verb) => `${verb} configmaps/plain`),
    );
  });

  test('its failure is neither a yes nor a missing permission', async () => {
    const team = await Team.create(platform, { rules: [on('configmaps', WRITE)] });
    await team.install([configMap('a'), configMap('broken')]);
    const { result, writes } = await team.audited(() => team.deploy([configMap('a', { version: '2' })]));
    expect([result.status, result.missingPermissions, writes]).toEqual(['failed', [], []]);
  });

  test('its yes does not count as holding a rule', async () => {
    const team = await Team.create(platform, { rules: [on('roles', WRITE)] });
    expect(
      lacks(
        await team.reject([
          role('r', [{ apiGroups: [''], resources: ['pods'], verbs: ['get'], resourceNames: ['blessed'] }]),
        ]),
      ),
    ).toEqual(['get pods/blessed']);
  });
});
