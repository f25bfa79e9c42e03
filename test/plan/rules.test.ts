import { describe, expect, test } from 'vitest';
import { configMap, deployment, secret, service, workload } from '../support/objects.ts';
import { annotated, base64, changeOf, claim, everythingAbout, expectSettled, rbac, until } from '../support/plans.ts';
import { usePlatform } from '../support/platform.ts';
import { Team } from '../support/team.ts';

const platform = usePlatform();
const CLUSTER = { scope: 'cluster' } as const;
const RELEASE = { labels: { release: '2' } };

const web = (replicas?: number, image = 'example.test/app:1') =>
  deployment('web', { spec: { replicas }, container: { image } });
const replicasOf = async (team: Team) => (await team.get('apps/v1', 'Deployment', 'web')).spec.replicas;
const scale = (team: Team, replicas: number, manager: string) =>
  platform.kube.send(
    'PATCH',
    `/apis/apps/v1/namespaces/${team.namespace}/deployments/web/scale?fieldManager=${manager}`,
    { spec: { replicas } },
    'application/merge-patch+json',
  );
const scaler = (metadata = {}) => ({
  apiVersion: 'autoscaling/v1',
  kind: 'HorizontalPodAutoscaler',
  metadata: { name: 'web', ...metadata },
  spec: { scaleTargetRef: { apiVersion: 'apps/v1', kind: 'Deployment', name: 'web' }, maxReplicas: 9 },
});

describe.concurrent('the cluster keeps', () => {
  test("a Service's addresses and ports", async () => {
    const team = await Team.create(platform);
    const spec = {
      type: 'LoadBalancer',
      externalTrafficPolicy: 'Local',
      clusterIP: '',
      healthCheckNodePort: 0,
      ports: [{ name: 'http', port: 80, nodePort: 0 }],
    };
    await team.install([service('web', spec)]);
    const before = await team.get('v1', 'Service', 'web');
    await team.install([service('web', spec, RELEASE)]);
    expect((await team.get('v1', 'Service', 'web')).spec).toEqual(before.spec);
    await expectSettled(team, [service('web', spec, RELEASE)]);
  });

  test('the binding of a volume and its claim', async () => {
    const team = await Team.create(platform, { clusterRules: true });
    const name = team.namespace;
    const pair = (volumeName: string | undefined, claimRef: object | undefined, metadata = {}) => [
      {
        apiVersion: 'v1',
        kind: 'PersistentVolume',
        metadata: { name, ...metadata },
        spec: {
          accessModes: ['ReadWriteOnce'],
          capacity: { storage: '1Gi' },
          hostPath: { path: '/data' },
          storageClassName: name,
          claimRef,
        },
      },
      claim('data', { storageClassName: name, volumeName }, metadata),
    ];
    await team.install(pair(name, { namespace: name, name: 'data', uid: 'from-another-cluster' }), CLUSTER);
    const bound = await platform.kube.get('v1', 'PersistentVolume', undefined, name);
    expect(bound.spec.claimRef.uid).toBe((await team.get('v1', 'PersistentVolumeClaim', 'data')).metadata.uid);
    await expectSettled(team, pair('', {}), CLUSTER);
    await team.install(pair(undefined, undefined, RELEASE), CLUSTER);
    expect((await platform.kube.get('v1', 'PersistentVolume', undefined, name)).spec).toEqual(bound.spec);
    await expectSettled(team, pair(undefined, undefined, RELEASE), CLUSTER);
  });

  test('the rules of an aggregated ClusterRole', async () => {
    const team = await Team.create(platform, { clusterRules: true });
    const labels = { [team.namespace]: 'true' };
    const rules = [{ apiGroups: [''], resources: ['pods'], verbs: ['get'] }];
    const roles = [
      rbac('ClusterRole', team.namespace, {
        aggregationRule: { clusterRoleSelectors: [{ matchLabels: labels }] },
        rules: [],
      }),
      rbac('ClusterRole', '', { metadata: { name: `${team.namespace}-part`, labels }, rules }),
    ];
    await team.install(roles, CLUSTER);
    const filled = async () =>
      (await platform.kube.get(roles[0].apiVersion, 'ClusterRole', undefined, team.namespace)).rules;
    await until(async () => (await filled())?.length);
    await expectSettled(team, roles, CLUSTER);
    expect(await filled()).toEqual(rules);
  });

  test('an injected caBundle, and Secret data that a controller filled in', async () => {
    const team = await Team.create(platform, { clusterRules: true });
    const hook = (caBundle: string, metadata = {}) => ({
      apiVersion: 'admissionregistration.k8s.io/v1',
      kind: 'ValidatingWebhookConfiguration',
      metadata: { name: team.namespace, ...metadata },
      webhooks: [
        {
          name: 'idle.example.test',
          admissionReviewVersions: ['v1'],
          sideEffects: 'None',
          clientConfig: { service: { namespace: team.namespace, name: 'idle' }, caBundle },
        },
      ],
    });
    const app = (metadata = {}) => [hook('Cg==', metadata), secret('certificate', { 'tls.crt': '' }, metadata)];
    await team.install(app(), CLUSTER);
    const real = base64(platform.sandbox.ca);
    await platform.kube.apply(
      [hook(real), { ...secret('certificate', undefined), data: { 'tls.crt': real, extra: real } }],
      { namespace: team.namespace, manager: 'injector' },
    );
    const deploy = await team.install(app(RELEASE), CLUSTER);
    expect((await changeOf(team, deploy, 'ValidatingWebhookConfiguration')).notes).toEqual([
      expect.stringContaining('caBundle is left to the cluster'),
    ]);
    const live = await platform.kube.get(hook('').apiVersion, hook('').kind, undefined, team.namespace);
    expect(live.webhooks[0].clientConfig.caBundle).toBe(real);
    expect((await team.get('v1', 'Secret', 'certificate')).data).toEqual({ 'tls.crt': real, extra: real });
    await expectSettled(team, app(RELEASE), CLUSTER);
  });

  test('the replicas under an autoscaler of the bundle, and its status annotations', async () => {
    const team = await Team.create(platform);
    const exported = scaler(annotated({ 'autoscaling.alpha.kubernetes.io/conditions': '[{"type":"Stale"}]' }));
    await team.install([web(2), exported], { wait: false });
    await team.install([web(3, 'example.test/app:2'), exported], { wait: false });
    expect(await replicasOf(team)).toBe(2);
    await scale(team, 4, 'kube-controller-manager');
    const deploy = await team.install([web(2, 'example.test/app:3'), exported], { wait: false });
    expect((await changeOf(team, deploy, 'Deployment')).notes).toEqual([expect.stringContaining('autoscaler')]);
    expect(await replicasOf(team)).toBe(4);
    await expectSettled(team, [web(2, 'example.test/app:3'), exported], { wait: false });
    await team.install([web(2, 'example.test/app:3')], { wait: false });
    expect(await replicasOf(team)).toBe(2);
  });

  test('the replicas that an outside autoscaler set, but not those set by hand', async () => {
    const team = await Team.create(platform);
    await team.install([web(1)]);
    await scale(team, 2, 'kubectl');
    await team.install([web(1)]);
    expect(await replicasOf(team)).toBe(1);
    await scale(team, 3, 'kube-controller-manager');
    await expectSettled(team, [web(1)]);
    expect(await replicasOf(team)).toBe(3);
  });

  test('the replicas when they leave the manifest', async () => {
    const team = await Team.create(platform);
    await team.install([web(3)]);
    await expectSettled(team, [web()]);
    const deploy = await team.install([web(undefined, 'example.test/app:2')]);
    expect((await changeOf(team, deploy, 'Deployment')).fields).toHaveLength(1);
    expect(await replicasOf(team)).toBe(3);
    await team.install([web(1)]);
    expect(await replicasOf(team)).toBe(1);
  });
});

describe.concurrent('field rules', () => {
  test('let the manifest start a workload from zero, which an autoscaler would not', async () => {
    const team = await Team.create(platform);
    await team.install([web(0), scaler()], { wait: false });
    await team.install([web(2), scaler()], { wait: false });
    expect(await replicasOf(team)).toBe(2);
  });

  test.for([
    ['Deployment', 'strategy', 'Recreate'],
    ['StatefulSet', 'updateStrategy', 'OnDelete'],
  ])('let a %s switch its %s to %s in place, and back', async ([kind, field, type]) => {
    const team = await Team.create(platform);
    const app = (spec: object) => [workload(kind, 'web', { spec, metadata: annotated({ 'slipway/replace': 'true' }) })];
    await team.install(app({}));
    const deploy = await team.install(app({ [field]: { type } }));
    expect(deploy.summary).toMatchObject({ update: 1, replace: 0 });
    expect((await team.get('apps/v1', kind, 'web')).spec[field]).toEqual({ type });
    await expectSettled(team, app({ [field]: { type } }));
    await team.install(app({}));
    expect((await team.get('apps/v1', kind, 'web')).spec[field].type).toBe('RollingUpdate');
  });

  test('are served as a Config, and a Config in the bundle adds to them without being applied', async () => {
    const team = await Team.create(platform);
    const defaults = await team.api.send('GET', '/v1/rules');
    const match = { kind: 'ConfigMap' };
    const config = {
      ...defaults,
      fieldRules: [...defaults.fieldRules, { reason: 'The operator tunes it.', match, paths: [['data', 'tuned']] }],
      maskRules: [{ reason: 'It is private.', match, paths: [['data', 'token']] }],
    };
    const app = (value: string, labels = {}) => [
      config,
      configMap('settings', { tuned: value, token: `private ${value}` }, { labels }),
    ];
    expect((await team.install(app('1'))).summary.create).toBe(1);
    const deploy = await team.install(app('2'));
    expect((await team.get('v1', 'ConfigMap', 'settings')).data).toEqual({ tuned: '1', token: 'private 2' });
    expect((await changeOf(team, deploy, 'ConfigMap')).fields).toEqual([
      { path: 'data.token', before: '(hidden)', after: '(hidden, changed)' },
    ]);
    expect(await everythingAbout(team, await team.reject(app('3', { copy: 'private 3' })))).not.toContain('private 3');
  });
});
