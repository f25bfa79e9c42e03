import { describe, expect, test } from 'vitest';
import { configMap, deployment, job, secret, service, workload } from '../support/objects.ts';
import { annotated, changeOf, claim, expectSettled, findings, messageOf, rbac } from '../support/plans.ts';
import { usePlatform } from '../support/platform.ts';
import { Team } from '../support/team.ts';

const platform = usePlatform();
const REPLACE = annotated({ 'slipway/replace': 'true' });
const VERSIONED = annotated({ 'slipway/versioned': 'true' });

const selecting = (app: string, metadata = {}, container = {}) => {
  const { spec } = deployment(app, { container });
  return deployment('web', { metadata, spec });
};
const database = (storage: string, metadata = {}) =>
  workload('StatefulSet', 'web', {
    metadata,
    spec: {
      volumeClaimTemplates: [
        { metadata: { name: 'data' }, spec: claim('', { resources: { requests: { storage } } }).spec },
      ],
    },
  });

const CHANGES: Record<string, (version: number, metadata: object) => object> = {
  'the selector of a Deployment': (version, metadata) => selecting(`v${version}`, metadata),
  'the template of a Job': (version, metadata) => job('web', { metadata, container: { args: [`${version}`] } }),
  'the claims of a StatefulSet': (version, metadata) => database(`${version}Gi`, metadata),
  'an immutable ConfigMap': (version, metadata) => ({
    ...configMap('web', { v: `${version}` }, metadata),
    immutable: true,
  }),
  'the type of a Secret': (version, metadata) => ({ ...secret('web', {}, metadata), type: `example.test/v${version}` }),
  'the address of a Service': (version, metadata) =>
    service('web', version === 1 ? {} : { clusterIP: 'None' }, metadata),
  'the role of a binding': (version, metadata) =>
    rbac('RoleBinding', '', {
      metadata: { name: 'web', ...metadata },
      roleRef: { apiGroup: 'rbac.authorization.k8s.io', kind: 'ClusterRole', name: version === 1 ? 'view' : 'edit' },
    }),
};

describe.concurrent('an immutable field', () => {
  test.for(Object.keys(CHANGES))('%s changes only by a replacement that is asked for', async (name) => {
    const team = await Team.create(platform);
    const make = CHANGES[name];
    const { apiVersion, kind } = make(1, {});
    await team.install([make(1, {})], { wait: false });
    const { uid } = (await team.get(apiVersion, kind, 'web')).metadata;
    const refused = await team.reject([make(2, {})], { wait: false });
    expect(findings(refused)).toEqual(['immutable-field web']);
    expect(messageOf(refused, 'immutable-field')).toContain('slipway/replace');
    const deploy = await team.install([make(2, REPLACE)], { wait: false });
    expect(await changeOf(team, deploy, kind)).toMatchObject({ action: 'replace', diff: expect.stringContaining('+') });
    expect((await team.get(apiVersion, kind, 'web')).metadata.uid).not.toBe(uid);
  });

  test('an invalid object never causes a replacement, with or without an immutable change', async () => {
    const team = await Team.create(platform);
    await team.install([selecting('a', REPLACE)]);
    for (const app of ['a', 'b'])
      for (const container of [{ imagePullPolicy: 'Sometimes' }, { imagePulPolicy: 'Always' }])
        expect(findings(await team.reject([selecting(app, REPLACE, container)]))).toEqual(['invalid-object web']);
  });

  test('is reported beside an invalid one, and a consent that has left the manifest does not count', async () => {
    const team = await Team.create(platform);
    await team.install([selecting('a', REPLACE)]);
    expect(findings(await team.reject([selecting('b')]))).toEqual(['immutable-field web']);
    expect(findings(await team.reject([selecting('b', {}, { imagePullPolicy: 'Sometimes' })]))).toEqual([
      'immutable-field web',
      'invalid-object web',
    ]);
  });

  test('a claim is replaced only when its deletion is confirmed too', async () => {
    const team = await Team.create(platform);
    await team.install([claim('data', {}, REPLACE)], { wait: false });
    const shared = [claim('data', { accessModes: ['ReadWriteMany'] }, REPLACE)];
    expect(findings(await team.reject(shared, { wait: false }))).toEqual(['delete-unconfirmed data']);
    const deploy = await team.install(shared, { wait: false, confirmDelete: ['PersistentVolumeClaim/data'] });
    expect(deploy.summary.replace).toBe(1);
  });

  test('a StatefulSet can be replaced under its running pods', async () => {
    const team = await Team.create(platform);
    const orphan = annotated({ 'slipway/replace': 'orphan' });
    await team.install([database('1Gi', orphan)]);
    const { uid } = (await team.get('v1', 'Pod', 'web-0')).metadata;
    expect((await team.install([database('2Gi', orphan)])).summary.replace).toBe(1);
    expect((await team.get('v1', 'Pod', 'web-0')).metadata.uid).toBe(uid);
  });

  test('a Service that keeps its node port can be replaced', async () => {
    const team = await Team.create(platform);
    const balanced = (name: string, nodePort?: number) => [
      service(
        'web',
        { type: 'LoadBalancer', loadBalancerClass: `example.test/${name}`, ports: [{ port: 80, nodePort }] },
        REPLACE,
      ),
    ];
    await team.install(balanced('a'), { wait: false });
    const [{ nodePort }] = (await team.get('v1', 'Service', 'web')).spec.ports;
    expect((await team.install(balanced('b', nodePort), { wait: false })).summary.replace).toBe(1);
  });
});

describe.concurrent('a versioned object', () => {
  const namesOf = async (team: Team) =>
    (await platform.kube.list('v1', 'ConfigMap', team.namespace, 'slipway/app')).map(({ metadata }) => metadata.name);

  test('is followed by Pods and every workload kind', async () => {
    const team = await Team.create(platform);
    const uses = {
      container: { envFrom: [{ configMapRef: { name: 'settings' } }] },
      podSpec: { volumes: [{ name: 'v', secret: { secretName: 'db' } }] },
    };
    const { template } = deployment('controller', uses).spec;
    const users = [
      ...['Deployment', 'StatefulSet', 'DaemonSet', 'ReplicaSet'].map((kind) =>
        workload(kind, kind.toLowerCase(), uses),
      ),
      { apiVersion: 'v1', kind: 'ReplicationController', metadata: { name: 'controller' }, spec: { template } },
      { apiVersion: 'v1', kind: 'Pod', metadata: { name: 'pod', ...REPLACE }, spec: template.spec },
      job('job', { ...uses, metadata: REPLACE }),
      {
        apiVersion: 'batch/v1',
        kind: 'CronJob',
        metadata: { name: 'cron' },
        spec: { schedule: '@yearly', jobTemplate: { spec: job('cron', uses).spec } },
      },
    ];
    const app = (v: string) => [configMap('settings', { v }, VERSIONED), secret('db', { v }, VERSIONED), ...users];
    await team.install(app('1'), { wait: false });
    await team.install(app('2'), { wait: false });
    for (const { apiVersion, kind, metadata } of users) {
      const { spec } = await team.get(apiVersion, kind, metadata.name);
      expect(
        JSON.stringify(spec)
          .match(/(settings|db)-ver-\d/g)
          .sort(),
        kind,
      ).toEqual(['db-ver-2', 'settings-ver-2']);
    }
    await expectSettled(team, app('2'), { wait: false });
  });

  test('keeps the version that the old pods use, even if that is the lowest', async () => {
    const team = await Team.create(platform);
    const reader = deployment('web', { container: { envFrom: [{ configMapRef: { name: 'settings' } }] } });
    for (const v of '1234516') await team.install([configMap('settings', { v }, VERSIONED), reader], { wait: false });
    expect(await namesOf(team)).toEqual([1, 3, 4, 5, 6].map((v) => `settings-ver-${v}`));
  });

  test('keeps its last five versions, returns to one with the same content, and goes whole', async () => {
    const team = await Team.create(platform);
    const app = (v: number) => [configMap('settings', { v: `${v}` }, VERSIONED)];
    for (let v = 1; v <= 7; v++) await team.install(app(v));
    expect(await namesOf(team)).toEqual([3, 4, 5, 6, 7].map((v) => `settings-ver-${v}`));
    await expectSettled(team, app(4));
    await team.install([configMap('other')]);
    expect(await namesOf(team)).toEqual(['other']);
  });
});

test("a replaced Job's diff has what its manifest changed, and none of the server's defaults", async () => {
  const team = await Team.create(platform);
  const version = (args: string[], nodeSelector: object, spec = {}) =>
    job('web', { metadata: REPLACE, spec, container: { args }, podSpec: { nodeSelector } });
  await team.install([version(['1'], { a: '1', b: '2' }, { activeDeadlineSeconds: 600 })], { wait: false });
  const deploy = await team.deploy([version(['2'], { a: '1' })], { mode: 'plan' });
  expect((await changeOf(team, deploy, 'Job')).fields.map(({ path }) => path).sort()).toEqual([
    'spec.activeDeadlineSeconds',
    'spec.template.spec.containers[name=main].args[0]',
    'spec.template.spec.nodeSelector.b',
  ]);
});

describe.concurrent('a replacement', () => {
  const pathsOf = async (team, deploy, kind) =>
    (await changeOf(team, deploy, kind)).fields.map(({ path }) => path).sort();

  test("shows a Service's lost address and dropped label, and none of its defaults", async () => {
    const team = await Team.create(platform);
    await team.install([service('web', {}, { ...REPLACE, labels: { tier: 'front' } })]);
    const deploy = await team.deploy([service('web', { clusterIP: 'None' }, REPLACE)], { mode: 'plan' });
    expect(await pathsOf(team, deploy, 'Service')).toEqual([
      'metadata.labels.tier',
      'spec.clusterIP',
      'spec.clusterIPs',
    ]);
  });

  test('shows that it loses what was added by hand', async () => {
    const team = await Team.create(platform);
    const bundle = [configMap('settings', { a: '1' }, annotated({ 'slipway/replace': 'always' }))];
    await team.install(bundle);
    await platform.kube.patch('v1', 'ConfigMap', team.namespace, 'settings', { data: { extra: 'by hand' } });
    expect(await pathsOf(team, await team.install(bundle), 'ConfigMap')).toEqual(['data.extra']);
  });

  test('keeps the size of a workload whose manifest states none', async () => {
    const team = await Team.create(platform);
    await team.install([selecting('one', REPLACE)], { wait: false });
    await platform.kube.patch('apps/v1', 'Deployment', team.namespace, 'web', { spec: { replicas: 3 } });
    await team.install([selecting('two', REPLACE)], { wait: false });
    await expectSettled(team, [selecting('two', REPLACE)], { wait: false });
    await team.install([selecting('two', REPLACE, { args: ['next'] })], { wait: false });
    expect((await team.get('apps/v1', 'Deployment', 'web')).spec.replicas).toBe(3);
  });
});
