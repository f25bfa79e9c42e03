import { describe, expect, test } from 'vitest';
import { configMap, deployment, job, secret, service } from '../support/objects.ts';
import { annotated, base64, changeOf, everythingAbout, expectSettled, findings, messageOf } from '../support/plans.ts';
import { usePlatform } from '../support/platform.ts';
import { Team } from '../support/team.ts';
import { Tools } from '../support/tools.ts';
import { installAsKapp } from './kapp-fixture.ts';

const platform = usePlatform();
const TAKE = { takeOver: true };
const CHART = 'apiVersion: v2\nname: shop\nversion: 1.0.0';

type Installer = (team: Team, objects: object[]) => Promise<unknown>;

const kubectl =
  (...args: string[]): Installer =>
  (team, objects) => {
    const tools = new Tools(platform, team.namespace);
    return tools.run('kubectl', ...args, '-f', tools.write('app.yaml', objects));
  };

async function helm(team: Team, templates: object[] | string, ...args: string[]) {
  const tools = new Tools(platform, team.namespace);
  tools.write('chart/Chart.yaml', CHART);
  tools.write('chart/templates/all.yaml', templates);
  await tools.run('helm', 'install', 'shop', './chart', ...args);
  return tools;
}

const INSTALLERS: Record<string, Installer> = {
  'client-side kubectl': kubectl('apply'),
  'server-side kubectl': kubectl('apply', '--server-side'),
  'kubectl create': kubectl('create'),
  Helm: helm,
  'client-side Helm': (team, objects) => helm(team, objects, '--server-side=false'),
  kapp: (team, objects) => installAsKapp(platform.kube, team.namespace, objects),
};

const MOUNTS = [
  { name: 'files', mountPath: '/all' },
  { name: 'files', mountPath: '/one', subPath: 'kept' },
];
const web = (spec = {}, container = {}) =>
  deployment('web', {
    spec: { replicas: 2, ...spec },
    container: { volumeMounts: MOUNTS, ...container },
    podSpec: { volumes: [{ name: 'files', configMap: { name: 'settings' } }] },
  });
const lean = [web(), service('web'), configMap('settings', { kept: 'x' }), secret('db', { password: 'correct-horse' })];
const full = [
  web({ progressDeadlineSeconds: 99 }),
  lean[1],
  configMap('settings', { kept: 'x', old: 'y' }),
  lean[3],
  configMap('spare'),
];

async function running(team: Team) {
  const objects = await Promise.all(
    [
      ['apps/v1', 'Deployment'],
      ['apps/v1', 'ReplicaSet'],
      ['v1', 'Pod'],
      ['v1', 'Service'],
    ].map(([apiVersion, kind]) => platform.kube.list(apiVersion, kind, team.namespace)),
  );
  return objects.flat().map(({ kind, metadata }) => `${kind} ${metadata.uid}`);
}

async function installed(tool: string, objects: object[]) {
  const team = await Team.create(platform);
  await INSTALLERS[tool](team, objects);
  await new Tools(platform, team.namespace).run('kubectl', 'rollout', 'status', 'deployment/web');
  return team;
}

describe.concurrent.each(Object.keys(INSTALLERS))('an app from %s', (tool) => {
  test('is taken over without a restart, and then loses a field and an object', async () => {
    const team = await installed(tool, full);
    const before = await running(team);
    const taken = await team.install(full, TAKE);
    expect(taken.summary).toMatchObject({ adopt: 5, create: 0, replace: 0 });
    const { changes } = await team.planOf(taken);
    expect(changes.flatMap(({ fields = [] }) => fields).filter(({ path }) => !path.startsWith('metadata.'))).toEqual(
      [],
    );
    expect(await everythingAbout(team, taken)).not.toMatch(new RegExp(`correct-horse|${base64('correct-horse')}`));
    const { annotations } = (await team.get('v1', 'Secret', 'db')).metadata;
    expect(Object.keys(annotations)).toEqual(['slipway/deploy', 'slipway/owner']);
    await expectSettled(team, full);

    const trimmed = await team.install(lean);
    expect((await changeOf(team, trimmed, 'Deployment')).fields).toEqual([
      { path: 'spec.progressDeadlineSeconds', before: 99, after: 600 },
    ]);
    expect((await team.get('apps/v1', 'Deployment', 'web')).spec.progressDeadlineSeconds).toBe(600);
    expect((await team.get('v1', 'ConfigMap', 'settings')).data).toEqual({ kept: 'x' });
    expect(await team.get('v1', 'ConfigMap', 'spare')).toBeUndefined();
    expect(await running(team)).toEqual(before);
  });
});

describe.concurrent.each(['client-side kubectl', 'server-side kubectl', 'kapp'])('a takeover from %s', (tool) => {
  test('shows exactly what it changes, also where the old fields exclude the new', async () => {
    const probe = (readinessProbe: object) => ({ readinessProbe });
    const team = await installed(tool, [
      web({ progressDeadlineSeconds: 99 }, probe({ httpGet: { port: 80 } })),
      lean[1],
      full[2],
    ]);
    const next = [
      web({ replicas: undefined, strategy: { type: 'Recreate' } }, probe({ tcpSocket: { port: 80 } })),
      service('web', { ports: [{ name: 'http', port: 8080 }] }),
      lean[2],
    ];
    const deploy = await team.install(next, { ...TAKE, wait: false });
    const changed = async (kind: string) =>
      (await changeOf(team, deploy, kind)).fields
        .map(({ path }) => path.replace(/^.*\]\./, ''))
        .filter((path) => !path.startsWith('metadata.'))
        .sort();
    expect(await changed('ConfigMap')).toEqual(['data.old']);
    expect(await changed('Service')).toEqual(['port', 'targetPort']);
    expect(await changed('Deployment')).toEqual([
      ...['httpGet.path', 'httpGet.port', 'httpGet.scheme', 'tcpSocket.port'].map((field) => `readinessProbe.${field}`),
      'spec.progressDeadlineSeconds',
      ...['rollingUpdate.maxSurge', 'rollingUpdate.maxUnavailable', 'type'].map((field) => `spec.strategy.${field}`),
    ]);
    const { spec } = await team.get('apps/v1', 'Deployment', 'web');
    expect(spec).toMatchObject({ replicas: 2, progressDeadlineSeconds: 600 });
    expect(spec.template.spec.containers[0].readinessProbe.httpGet).toBeUndefined();
    await expectSettled(team, next, { wait: false });
  });
});

describe.concurrent('without takeOver', () => {
  test.for([
    [
      'Helm release ns/shop',
      annotated({ 'meta.helm.sh/release-name': 'shop', 'meta.helm.sh/release-namespace': 'ns' }),
    ],
    ['kapp app 17', { labels: { 'kapp.k14s.io/app': '17' } }],
    ['kpt inventory abc', annotated({ 'config.k8s.io/owning-inventory': 'abc' })],
    ['Argo CD application store', { labels: { 'argocd.argoproj.io/instance': 'store' } }],
    [
      'Flux Kustomization a/b',
      { labels: { 'kustomize.toolkit.fluxcd.io/namespace': 'a', 'kustomize.toolkit.fluxcd.io/name': 'b' } },
    ],
  ] as const)('an object of %s is refused, and with it loses the marks', async ([owner, marks]) => {
    const team = await Team.create(platform);
    await platform.kube.apply(configMap('a', {}, marks), { namespace: team.namespace });
    expect(messageOf(await team.reject([configMap('a', {})]), 'owned-elsewhere')).toContain(owner);
    const deploy = await team.install([configMap('a', {})], TAKE);
    expect(findings(deploy, 'warning')).toEqual(owner.startsWith('kpt') ? [] : ['takeover-incomplete']);
    const { labels, annotations } = (await team.get('v1', 'ConfigMap', 'a')).metadata;
    expect(Object.keys({ ...labels, ...annotations })).toEqual(['slipway/app', 'slipway/deploy', 'slipway/owner']);
  });

  test('an adopted object loses a dropped block together with the defaults in it', async () => {
    const probed = web({}, { readinessProbe: { httpGet: { port: 80 } } });
    const team = await installed('client-side kubectl', [probed]);
    await team.install([probed]);
    await team.install([web()], { wait: false });
    const { spec } = await team.get('apps/v1', 'Deployment', 'web');
    expect(spec.template.spec.containers[0].readinessProbe).toBeUndefined();
  });

  test.for(['client-side kubectl', 'server-side kubectl'])(
    'an object from %s loses only fields that its manifest once had',
    async (tool) => {
      const team = await Team.create(platform);
      await INSTALLERS[tool](team, [configMap('a', { kept: '1', dropped: '2', theirs: '3' })]);
      await team.install([configMap('a', { kept: '1', dropped: '2' })]);
      const deploy = await team.install([configMap('a', { kept: '1' })]);
      expect((await changeOf(team, deploy, 'ConfigMap')).fields).toMatchObject([{ path: 'data.dropped', before: '2' }]);
      expect((await team.get('v1', 'ConfigMap', 'a')).data).toEqual({ kept: '1', theirs: '3' });
    },
  );
});

describe.concurrent('a takeover', () => {
  test('moves an object between apps, and its old app then lets go of it', async () => {
    const team = await Team.create(platform);
    await team.install([configMap('moved'), configMap('rest')], { app: 'old' });
    expect(messageOf(await team.reject([configMap('moved')]), 'owned-elsewhere')).toContain('"old"');
    await team.install([configMap('moved')], TAKE);
    const { result, writes } = await team.audited(() => team.install([configMap('rest')], { app: 'old' }));
    expect([result.summary.release, writes]).toEqual([1, []]);
  });

  test('keeps the mark of an earlier restart, and reports Secret keys that nobody owns', async () => {
    const restarted = deployment('web', {
      spec: { replicas: 2 },
      pod: { 'kubectl.kubernetes.io/restartedAt': 'once' },
    });
    const team = await installed('server-side kubectl', [restarted, secret('db', { a: '1', forgotten: '2' })]);
    const before = await running(team);
    const deploy = await team.install([deployment('web'), secret('db', { a: '1' })], TAKE);
    expect(messageOf(deploy, 'takeover-incomplete')).toContain('Secret/db keeps forgotten');
    expect(await running(team)).toEqual(before);
  });

  test("continues kapp's versions, and keeps its label in selectors while all pods have it", async () => {
    const versioned = annotated({ 'kapp.k14s.io/versioned': '' });
    const reads = (name: string) =>
      deployment('web', { spec: { replicas: 2 }, container: { envFrom: [{ configMapRef: { name } }] } });
    const versions = ['1', '2'].map((v) => configMap(`settings-ver-${v}`, { v }, versioned));
    const team = await installed('kapp', [...versions, reads('settings-ver-2'), service('web')]);
    const app = (v: string) => [configMap('settings', { v }, versioned), reads('settings'), service('web')];
    const selector = async () => Object.keys((await team.get('v1', 'Service', 'web')).spec.selector);
    const before = await running(team);
    await team.install(app('2'), TAKE);
    expect([await running(team), await selector()]).toEqual([before, ['app', 'kapp.k14s.io/app']]);
    await team.install([...app('3'), deployment('new')]);
    expect((await team.get('v1', 'ConfigMap', 'settings-ver-3')).data).toEqual({ v: '3' });
    expect(await selector()).toEqual(['app']);
  });
});

describe.concurrent('a Helm release', () => {
  test('is retired so that an uninstall deletes nothing, and the plan says how to undo that', async () => {
    const team = await Team.create(platform);
    const tools = await helm(team, [configMap('a')]);
    await tools.run('helm', 'upgrade', 'shop', './chart');
    const { changes } = await team.planOf(await team.install([configMap('a')], TAKE));
    await expect(tools.run('helm', 'uninstall', 'shop')).rejects.toThrow('not found');
    expect(await team.get('v1', 'ConfigMap', 'a')).toBeDefined();
    await expectSettled(team, [configMap('a')]);
    const undos = changes.flatMap(({ notes = [] }) => notes).flatMap((note) => /kubectl (.*)/.exec(note)?.[1] ?? []);
    for (const undo of undos) await tools.run('kubectl', ...undo.split(' '));
    expect(JSON.parse(await tools.run('helm', 'history', 'shop', '-o', 'json'))).toHaveLength(2);
  });

  test('is not retired by a copy of its objects', async () => {
    const team = await Team.create(platform);
    const tools = await helm(team, [configMap('a')]);
    const { annotations } = (await team.get('v1', 'ConfigMap', 'a')).metadata;
    for (const v of ['1', '2']) await team.install([configMap('copy', { v }, { annotations })], TAKE);
    expect(await tools.run('helm', 'list', '-q')).toBe('shop\n');
  });

  test('is retired even if the rollout of the takeover fails', async () => {
    const team = await Team.create(platform);
    const stuck = [deployment('web', { pod: { 'sandbox.slipway/hold': 'true' } })];
    const tools = await helm(team, stuck);
    expect((await team.deploy(stuck, { ...TAKE, timeoutSeconds: 5 })).status).toBe('failed');
    expect(await tools.run('helm', 'list', '-q')).toBe('');
  });

  test.for([[[]], [['get', 'list']]])('is left to a person if the identity may only %j Secrets', async ([verbs]) => {
    const rules = [
      { apiGroups: [''], resources: ['configmaps'], verbs: ['*'] },
      { apiGroups: [''], resources: ['secrets'], verbs },
    ];
    const team = await Team.create(platform, { rules: rules.filter((rule) => rule.verbs.length > 0) });
    const tools = await helm(team, [configMap('a')]);
    const planned = await team.deploy([configMap('a')], { ...TAKE, mode: 'plan' });
    const advice = messageOf(await team.install([configMap('a')], TAKE), 'takeover-incomplete');
    expect(messageOf(planned, 'takeover-incomplete')).toBe(advice);
    expect(await tools.run('helm', 'list', '-q')).toBe('shop\n');
    await tools.run('kubectl', .../kubectl (.*)/.exec(advice)[1].split(' '));
    expect(await tools.run('helm', 'list', '-q')).toBe('');
  });

  test('keeps its generated password until the change is confirmed, and runs no install hook again', async () => {
    const team = await Team.create(platform);
    const hook = (event: string) =>
      job(event, { metadata: annotated({ 'helm.sh/hook': event, 'helm.sh/hook-delete-policy': 'hook-succeeded' }) });
    const tools = await helm(team, [
      secret('db', { password: '{{ randAlphaNum 20 }}' }),
      ...['pre-install', 'post-install', 'pre-upgrade'].map(hook),
    ]);
    const rendered = await tools.run('helm', 'template', 'shop', './chart');
    for (const validationPolicy of ['ExitEarly', 'SkipInvalid'] as const)
      expect(findings(await team.reject(rendered, { ...TAKE, validationPolicy }))).toEqual([
        'secret-change-unconfirmed db',
      ]);
    const { writes } = await team.audited(() =>
      team.install(rendered, { ...TAKE, confirmSecretChange: ['Secret/db'] }),
    );
    expect(writes.filter((write) => write.startsWith('patch jobs'))).toEqual(['patch jobs/pre-upgrade']);
  });
});

test('a takeover that changes the API version removes a field that the old version spelt differently', async () => {
  const team = await Team.create(platform);
  const autoscaler = (version: string, spec = {}) => ({
    apiVersion: `autoscaling/${version}`,
    kind: 'HorizontalPodAutoscaler',
    metadata: { name: 'web' },
    spec: { scaleTargetRef: { apiVersion: 'apps/v1', kind: 'Deployment', name: 'web' }, maxReplicas: 3, ...spec },
  });
  await kubectl('apply')(team, [autoscaler('v1', { targetCPUUtilizationPercentage: 33 })]);
  const deploy = await team.install([autoscaler('v2')], { ...TAKE, wait: false });
  expect((await changeOf(team, deploy, 'HorizontalPodAutoscaler')).diff).toMatch(/- +averageUtilization: 33/);
  const { spec } = await team.get('autoscaling/v2', 'HorizontalPodAutoscaler', 'web');
  expect(spec.metrics[0].resource.target.averageUtilization).toBe(80);
});
