import { describe, expect, test } from 'vitest';
import { configMap, deployment, job, namespace, secret, service, widget, widgetCrd } from '../support/objects.ts';
import { usePlatform } from '../support/platform.ts';
import {
  after,
  annotated,
  claim,
  CRASH,
  deleteApp,
  expectOrder,
  expectStatus,
  inventoryOf,
  resultOf,
  SLOW,
  storyOf,
} from '../support/rollouts.ts';
import { codesOf, Team } from '../support/team.ts';

const platform = usePlatform();
const RBAC = 'rbac.authorization.k8s.io';
const wave = (number) => annotated({ 'argocd.argoproj.io/sync-wave': `${number}` });
const kapp = (annotations) =>
  annotated(Object.fromEntries(Object.entries(annotations).map(([key, value]) => [`kapp.k14s.io/${key}`, value])));

describe.concurrent('order', () => {
  test('follows real references, says why, and is reversed for deletion', async () => {
    const team = await Team.create(platform, { clusterRules: true });
    const [own, group] = [`${team.namespace}-own`, `${team.namespace}.test`];
    const inOwn = { namespace: own };
    const podSpec = {
      serviceAccountName: 'runner',
      priorityClassName: own,
      volumes: [{ name: 'data', persistentVolumeClaim: { claimName: 'data' } }],
    };
    const container = { envFrom: [{ configMapRef: { name: 'settings' } }, { secretRef: { name: 'keys' } }] };
    const bundle = [
      deployment('web', { metadata: inOwn, podSpec, container }),
      widget(group, 'gear', {}, inOwn),
      {
        apiVersion: `${RBAC}/v1`,
        kind: 'RoleBinding',
        metadata: { name: 'reads', ...inOwn },
        roleRef: { apiGroup: RBAC, kind: 'Role', name: 'reader' },
        subjects: [{ kind: 'ServiceAccount', name: 'runner' }],
      },
      { apiVersion: `${RBAC}/v1`, kind: 'Role', metadata: { name: 'reader', ...inOwn } },
      { apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name: 'runner', ...inOwn } },
      { apiVersion: 'v1', kind: 'ResourceQuota', metadata: { name: 'quota', ...inOwn }, spec: { hard: { pods: '9' } } },
      claim('data', { storageClassName: own }, inOwn),
      configMap('settings', {}, inOwn),
      secret('keys', {}, inOwn),
      {
        apiVersion: 'storage.k8s.io/v1',
        kind: 'StorageClass',
        metadata: { name: own },
        provisioner: 'sandbox.slipway/local',
        volumeBindingMode: 'WaitForFirstConsumer',
      },
      { apiVersion: 'scheduling.k8s.io/v1', kind: 'PriorityClass', metadata: { name: own }, value: 1 },
      widgetCrd(group),
      namespace(own),
    ];
    const web = 'deployments/web';
    const chains = [
      [`namespaces/${own}`, 'roles/reader', 'rolebindings/reads', web],
      ['serviceaccounts/runner', 'rolebindings/reads'],
      [`storageclasses/${own}`, 'persistentvolumeclaims/data', web],
      [`customresourcedefinitions/widgets.${group}`, 'widgets/gear'],
      ...['configmaps/settings', 'secrets/keys', `priorityclasses/${own}`].map((needed) => [needed, web]),
    ];
    const { result, writes } = await team.audited(() => team.install(bundle, { scope: 'cluster' }));
    for (const chain of [...chains, ['resourcequotas/quota', web]])
      expectOrder(writes, ...chain.map((each) => `patch ${each}`));
    expect((await team.planOf(result)).edges).toContainEqual(
      expect.objectContaining({
        from: `/ConfigMap/${own}/settings`,
        to: `apps/Deployment/${own}/web`,
        reason: 'its pods read it into their environment',
      }),
    );

    const confirmed = [
      `Namespace/${own}`,
      `CustomResourceDefinition/widgets.${group}`,
      `${own}/PersistentVolumeClaim/data`,
    ];
    const deletion = await team.audited(() =>
      deleteApp(team, confirmed.map((each) => `confirmDelete=${each}`).join('&')),
    );
    expectStatus(deletion.result, 'succeeded');
    for (const chain of chains) expectOrder(deletion.writes, ...chain.toReversed().map((each) => `delete ${each}`));
    expect(await platform.kube.get('v1', 'Namespace', undefined, own)).toBeUndefined();
  });

  test('depends-on waits for readiness in both spellings, and an inferred edge gives way to it', async () => {
    const team = await Team.create(platform);
    const deploy = await team.install([
      configMap(
        'last',
        {},
        annotated({ 'config.kubernetes.io/depends-on': `apps/namespaces/${team.namespace}/Deployment/web` }),
      ),
      deployment('web', {
        metadata: after('Deployment/db'),
        pod: SLOW,
        container: { envFrom: [{ configMapRef: { name: 'last', optional: true } }] },
      }),
      deployment('db', { pod: SLOW }),
    ]);
    expectOrder(await storyOf(team, deploy), 'ready db', 'applied web', 'ready web', 'applied last');
    expectOrder(await storyOf(team, await deleteApp(team)), 'deleted last', 'deleted web', 'deleted db');
  });

  test('a declared cycle is rejected with its path', async () => {
    const team = await Team.create(platform);
    const { problems } = await team.reject([
      configMap('a', {}, after('ConfigMap/b')),
      configMap('b', {}, after('ConfigMap/a')),
    ]);
    expect(problems).toMatchObject([
      { code: 'dependency-cycle', message: expect.stringMatching(/\/a -> .*\/b -> .*\/a$/) },
    ]);
  });

  test('after a failure no dependant starts, nothing is pruned, and nothing leaks', async () => {
    const team = await Team.create(platform);
    await team.install([configMap('old')]);
    const deploy = await team.deploy([
      job('migrate', { pod: CRASH }),
      configMap('free'),
      configMap('behind', {}, after('Job/migrate')),
    ]);
    expect(resultOf(expectStatus(deploy, 'failed'))).toEqual({
      applied: ['free', 'migrate'],
      failed: ['migrate'],
      notAttempted: ['behind', 'old'],
    });
    expect(await inventoryOf(team)).toEqual(['free', 'migrate', 'old']);
    const { writes } = await team.audited(() => team.install([configMap('old')]));
    expect(writes.sort()).toEqual(['delete configmaps/free', 'delete jobs/migrate']);
  });

  test('waves go one after another, and are deleted in reverse', async () => {
    const team = await Team.create(platform);
    const deploy = await team.install([
      configMap('late', {}, wave(2)),
      deployment('middle', { pod: SLOW }),
      job('early', { metadata: wave(-1), pod: SLOW }),
    ]);
    expectOrder(await storyOf(team, deploy), 'ready early', 'applied middle', 'ready middle', 'applied late');
    expectOrder(await storyOf(team, await deleteApp(team)), 'deleted late', 'deleted middle', 'deleted early');
  });

  test('change rules order groups, and can have one object deleted first without hurrying the others', async () => {
    const team = await Team.create(platform);
    await team.install([
      service('old', {}, kapp({ 'change-group': 'example.test/old' })),
      deployment('spare'),
      { apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name: 'other' } },
    ]);
    const deploy = await team.install([
      service(
        'new',
        {},
        kapp({
          'change-rule.a': 'upsert after deleting example.test/old',
          'change-rule.b': 'upsert before upserting example.test/db',
        }),
      ),
      deployment('db', { metadata: kapp({ 'change-group': 'example.test/db' }), pod: SLOW }),
    ]);
    const story = await storyOf(team, deploy);
    expectOrder(story, 'deleted old', 'applied new', 'applied db', 'ready db', 'deleted spare', 'deleted other');
  });

  test('a task succeeds before the workloads start, anew on each deploy', async () => {
    const team = await Team.create(platform);
    const spec = { restartPolicy: 'Never', containers: [{ name: 'main', image: 'example.test/task' }] };
    const bundle = (annotations) => [
      deployment('web'),
      { apiVersion: 'v1', kind: 'Pod', metadata: { generateName: 'task-', annotations }, spec },
    ];
    const failed = expectStatus(await team.deploy(bundle(CRASH)), 'failed');
    expect(resultOf(failed).notAttempted).toEqual(['web']);
    const story = (await storyOf(team, await team.install(bundle(SLOW)))).map((line) => line.replace(/task.*/, 'task'));
    expectOrder(story, 'ready task', 'applied web');
    expect(await team.install(bundle(SLOW))).toMatchObject({ summary: { replace: 1, unchanged: 1 } });
  });
});

describe.concurrent('apply-time-mutation', () => {
  const copying = (name, mutation, value = 'http://$ADDRESS/') =>
    configMap(
      name,
      { url: value },
      annotated({
        'config.kubernetes.io/apply-time-mutation': JSON.stringify([
          {
            sourceRef: { kind: 'Service', name: 'web' },
            sourcePath: '$.status.loadBalancer.ingress[0].ip',
            targetPath: '$.data.url',
            token: '$ADDRESS',
            ...mutation,
          },
        ]),
      }),
    );
  const balancer = service('web', { type: 'LoadBalancer', allocateLoadBalancerNodePorts: false });

  test('copies from a source once that is ready, also in a chain, and then changes nothing', async () => {
    const team = await Team.create(platform);
    const second = copying('second', {
      sourceRef: { kind: 'ConfigMap', name: 'first' },
      sourcePath: '$.data.url',
      token: undefined,
    });
    const bundle = [second, copying('first'), balancer];
    await team.install(bundle);
    const { spec } = await team.get('v1', 'Service', 'web');
    expect((await team.get('v1', 'ConfigMap', 'second')).data.url).toBe(`http://${spec.clusterIP}/`);
    expect((await team.audited(() => team.install(bundle))).writes).toEqual([]);
  });

  test('its errors are validation problems', async () => {
    const team = await Team.create(platform);
    const deploy = await team.reject([
      balancer,
      copying('no-target', { targetPath: '$.data.other' }),
      copying('no-token', {}, 'plain'),
      copying('no-field', { sourcePath: '$.spec.nothing' }),
      configMap('plain'),
      copying('no-key', { sourceRef: { kind: 'ConfigMap', name: 'plain' }, sourcePath: '$.data.typo' }),
      copying('bad-path', { sourcePath: '$.status[' }),
      copying('no-source', { sourceRef: { kind: 'Service', name: 'other' } }),
    ]);
    expect(codesOf(deploy)).toEqual([...Array(5).fill('invalid-mutation'), 'dependency-missing']);
  });
});
