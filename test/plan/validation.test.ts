import { describe, expect, test } from 'vitest';
import { configMap, deployment, namespace, secret, service, widget, widgetCrd } from '../support/objects.ts';
import { annotated, changeOf, findings, messageOf, rbac, installCrd, until, widgetOf } from '../support/plans.ts';
import { usePlatform } from '../support/platform.ts';
import { Team } from '../support/team.ts';

const platform = usePlatform();
const SKIP = { validationPolicy: 'SkipInvalid' } as const;
const CLUSTER = { scope: 'cluster' } as const;

const needs = (name: string, target: string) => configMap(name, {}, annotated({ 'slipway/depends-on': target }));
const reads = (name: string, config: string, container = {}) =>
  deployment(name, { container: { envFrom: [{ configMapRef: { name: config } }], ...container } });
const broken = (name: string, metadata = {}) => configMap(name, { 'not a key': 'x' }, metadata);
const SIZED = { type: 'object', properties: { size: { type: 'integer' } } };

describe.concurrent('ExitEarly', () => {
  test('gives every reason at once, each with its code, objects, file and line', async () => {
    const team = await Team.create(platform, {
      rules: [{ apiGroups: ['', 'apps'], resources: ['configmaps', 'deployments', 'services'], verbs: ['*'] }],
    });
    const objects = [
      configMap('fine'),
      { apiVersion: 'v1', kind: 'ConfigMap', metadata: {} },
      { ...configMap('kind'), kind: 'Configmap' },
      { ...deployment('old'), apiVersion: 'apps/v1beta1' },
      configMap('twice', { a: '1' }),
      configMap('twice', { a: '2' }),
      configMap('note', {}, annotated({ 'slipway/timeout': 'soon' })),
      needs('lonely', 'ConfigMap/elsewhere'),
      needs('a', 'ConfigMap/b'),
      needs('b', 'ConfigMap/c'),
      needs('c', 'ConfigMap/a'),
      configMap('stray', {}, { namespace: `${team.namespace}-other` }),
      service('port', { ports: [{ port: 99_999 }] }),
      deployment('typo', { spec: { replica: 2 } }),
      deployment('env', {
        container: {
          env: [
            { name: 'A', value: '1' },
            { name: 'A', value: '2' },
          ],
        },
      }),
      deployment('number', { container: { env: [{ name: 'A', value: 1 }] } }),
      secret('unpermitted', {}),
    ];
    const files = [
      { path: 'a.yaml', content: team.body(objects).manifests },
      { path: 'b.yaml', content: '# one\nkind: [unclosed\n' },
    ];
    const deploy = await team.reject(files);
    const places = deploy.problems
      .filter(({ code }) => code !== 'missing-permissions')
      .map(({ code, source, objects: refs }) => [code, source.path, source.line, refs.map(({ name }) => name).join()]);
    expect(places).toEqual([
      ['missing-field', 'a.yaml', 3, ''],
      ['unknown-kind', 'a.yaml', 5, 'kind'],
      ['unserved-version', 'a.yaml', 7, 'old'],
      ['duplicate-object', 'a.yaml', 11, 'twice'],
      ['invalid-annotation', 'a.yaml', 13, 'note'],
      ['dependency-missing', 'a.yaml', 15, 'lonely'],
      ['dependency-cycle', 'a.yaml', 17, 'a,b,c'],
      ['out-of-scope', 'a.yaml', 23, 'stray'],
      ['invalid-object', 'a.yaml', 25, 'port'],
      ['invalid-object', 'a.yaml', 27, 'typo'],
      ['invalid-object', 'a.yaml', 29, 'env'],
      ['invalid-field', 'a.yaml', 31, 'number'],
      ['syntax', 'b.yaml', expect.any(Number), ''],
    ]);
    expect(deploy.missingPermissions.map(({ resource }) => resource)).toContain('secrets');
    expect(messageOf(deploy, 'unserved-version')).toContain('use apps/v1');
    expect(messageOf(deploy, 'duplicate-object')).toContain('a.yaml:9 and at a.yaml:11');
    expect(messageOf(deploy, 'dependency-cycle')).toMatch(/(ConfigMap\/[abc] -> ){3}ConfigMap/);
    expect(messageOf(deploy, 'invalid-object')).toMatch(/\.spec\.replica: .*duplicate entries for key \[name="A"\]/s);
    expect((await team.reject(files, { mode: 'plan' })).problems).toEqual(deploy.problems);
  });

  test('an unquoted value is named with its own line, and hides nothing else about its object', async () => {
    const team = await Team.create(platform);
    const { problems } = await team.reject(`apiVersion: v1
kind: Pod
metadata:
  name: web
  labels: {version: 2}
spec:
  containers:
  - name: main
    env:
    - name: DEBUG
      value: yes
`);
    expect(problems.map(({ source, message }) => [source.line, message])).toEqual([
      [1, expect.stringContaining('image: Required value')],
      [5, 'metadata.labels.version must be a string: quote this value.'],
      [11, 'spec.containers[0].env[0].value must be a string: quote this value.'],
    ]);
  });

  test('an admission policy is heard in advance', async () => {
    const team = await Team.create(platform);
    const name = team.namespace;
    const type = { apiVersion: 'admissionregistration.k8s.io/v1', metadata: { name } };
    const matchConstraints = {
      namespaceSelector: { matchLabels: { 'kubernetes.io/metadata.name': name } },
      resourceRules: [{ apiGroups: [''], apiVersions: ['v1'], resources: ['configmaps'], operations: ['CREATE'] }],
    };
    const validations = [{ expression: 'object.metadata.name != "banned"', message: 'not that name' }];
    await platform.kube.apply([
      { ...type, kind: 'ValidatingAdmissionPolicy', spec: { matchConstraints, validations } },
      { ...type, kind: 'ValidatingAdmissionPolicyBinding', spec: { policyName: name, validationActions: ['Deny'] } },
    ]);
    const trial = () =>
      platform.kube.request('POST', `/api/v1/namespaces/${name}/configmaps?dryRun=All`, configMap('banned'));
    await until(async () => (await trial()).status === 422);
    expect(findings(await team.reject([configMap('fine'), configMap('banned')]))).toEqual(['admission-denied banned']);
  });

  test('a repeat of the same object is no conflict, and a change of version is the same object', async () => {
    const team = await Team.create(platform);
    const spec = { scaleTargetRef: { apiVersion: 'apps/v1', kind: 'Deployment', name: 'web' }, maxReplicas: 3 };
    const scaler = (version: string) => ({
      apiVersion: `autoscaling/${version}`,
      kind: 'HorizontalPodAutoscaler',
      metadata: { name: 'web' },
      spec,
    });
    await team.install([scaler('v1'), scaler('v1')], { wait: false });
    const { summary } = await team.install([scaler('v2')], { wait: false });
    expect(summary).toMatchObject({ create: 0, delete: 0 });
  });
});

describe.concurrent('SkipInvalid', () => {
  test('applies the rest, skips dependants and change groups, and tells of each once', async () => {
    const team = await Team.create(platform);
    const group = annotated({ 'slipway/change-group': 'pair' });
    const deploy = await team.deploy(
      [
        configMap('fine'),
        broken('bad', annotated({ 'slipway/timeout': 'soon' })),
        reads('web', 'bad'),
        needs('after-web', 'Deployment/web'),
        broken('left', group),
        configMap('right', {}, group),
        needs('a', 'ConfigMap/b'),
        needs('b', 'ConfigMap/a'),
        { ...configMap('unserved'), apiVersion: 'v2' },
        needs('after-unserved', 'ConfigMap/unserved'),
      ],
      SKIP,
    );
    expect(deploy).toMatchObject({ status: 'partial', summary: { create: 1, skipped: 9 } });
    const told = (await team.api.events(deploy)).filter(({ type }) => type === 'validation');
    expect(told.map(({ problem }): string => problem.objects.map(({ name }) => name).join()).sort()).toEqual([
      'a,b',
      'after-unserved',
      'after-web',
      'bad',
      'left',
      'right',
      'unserved',
      'web',
    ]);
    const { inventory } = await team.api.send('GET', '/v1/apps/shop');
    expect(inventory.map(({ name }) => name)).toEqual(['fine']);
  });

  test('never prunes a skipped object, nor what its live version needs', async () => {
    const team = await Team.create(platform);
    await team.install([configMap('old'), configMap('gone'), reads('web', 'old')]);
    const { result, writes } = await team.audited(() =>
      team.deploy([configMap('new'), reads('web', 'new', { image: '' })], SKIP),
    );
    expect(result.status).toBe('partial');
    expect(writes).toEqual(['patch configmaps/new', 'delete configmaps/gone']);
    const { inventory } = await team.api.send('GET', '/v1/apps/shop');
    expect(inventory.map(({ name }) => name).sort()).toEqual(['new', 'old', 'web']);
  });

  test.for([
    ['bad syntax', 'kind: [unclosed'],
    ['no name', 'apiVersion: v1\nkind: ConfigMap'],
    ['no kind', 'apiVersion: v1\nmetadata: {name: b}'],
    ['a misspelt kind', 'apiVersion: v1\nkind: Configmap\nmetadata: {name: b}'],
  ])('prunes nothing beside a document with %s', async ([, text]) => {
    const team = await Team.create(platform);
    await team.install([configMap('a'), configMap('b')]);
    const { result, writes } = await team.audited(() =>
      team.deploy(`${JSON.stringify(configMap('a', { new: 'x' }))}\n---\n${text}`, SKIP),
    );
    expect([result.status, writes]).toEqual(['partial', ['patch configmaps/a']]);
    expect(findings(result, 'warning')).toEqual(['prune-held']);
  });

  test('a versioned object that is invalid gets no new version and loses no old one', async () => {
    const team = await Team.create(platform);
    const versioned = { 'kapp.k14s.io/versioned': '', 'kapp.k14s.io/num-versions': '1' };
    await team.install([configMap('settings', { v: '1' }, annotated(versioned))]);
    const next = configMap('settings', { v: '2' }, annotated({ ...versioned, 'slipway/timeout': 'soon' }));
    const { result, writes } = await team.audited(() => team.deploy([next, configMap('fine')], SKIP));
    expect([result.status, writes]).toEqual(['partial', ['patch configmaps/fine']]);
  });
});

describe.concurrent('what the deploy itself creates', () => {
  test('objects in a new namespace and of a new kind are validated first, and marked as partly checked', async () => {
    const team = await Team.create(platform, { clusterRules: true });
    const [group, fresh] = [`${team.namespace}.test`, { namespace: `${team.namespace}-new` }];
    const base = [namespace(fresh.namespace), widgetCrd(group, SIZED)];
    const rejected = await team.reject(
      [
        ...base,
        broken('bad', fresh),
        deployment('typo', { metadata: fresh, spec: { replica: 1 } }),
        widget(group, 'wrong', { size: 'big' }, fresh),
        widget(group, 'unknown', { colour: 'red' }),
        widget(group, 'homeless', {}, { namespace: `${team.namespace}-none` }),
        configMap('nowhere', {}, { namespace: `${team.namespace}-none` }),
      ],
      CLUSTER,
    );
    expect(findings(rejected)).toEqual([
      ...['bad', 'typo', 'unknown', 'wrong'].map((name) => `invalid-object ${name}`),
      'namespace-missing homeless',
      'namespace-missing nowhere',
    ]);
    const deploy = await team.install(
      [...base, configMap('good', {}, fresh), widget(group, 'w', { size: 1 })],
      CLUSTER,
    );
    expect((await changeOf(team, deploy, 'ConfigMap')).partlyChecked).toContain('namespace is new');
    expect((await changeOf(team, deploy, 'Widget')).partlyChecked).toContain('same deploy');
  });

  test('a Pod is validated although its ServiceAccount is new', async () => {
    const team = await Team.create(platform);
    await until(() => team.get('v1', 'ServiceAccount', 'default'));
    const app = (image: string) => [
      { apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name: 'runner' } },
      {
        apiVersion: 'v1',
        kind: 'Pod',
        metadata: { name: 'task' },
        spec: { serviceAccountName: 'runner', containers: [{ name: 'main', image }] },
      },
    ];
    expect(findings(await team.reject(app('')))).toEqual(['invalid-object task']);
    await team.install(app('example.test/app:1'));
    expect((await team.get('v1', 'Pod', 'task')).spec.serviceAccountName).toBe('runner');
  });

  test('a field that the same deploy adds to a CRD can be used at once', async () => {
    const team = await Team.create(platform, { clusterRules: true });
    const group = `${team.namespace}.test`;
    await team.install([widgetCrd(group, SIZED), widget(group, 'w', { size: 1 })], CLUSTER);
    const wider = { type: 'object', properties: { ...SIZED.properties, colour: { type: 'string' } } };
    await team.install([widgetCrd(group, wider), widget(group, 'w', { size: 1, colour: 'red' })], CLUSTER);
    expect((await widgetOf(team, group, 'w')).spec).toEqual({ size: 1, colour: 'red' });
  });

  test("a CRD whose schema stays leaves the judging to the server's CEL rules", async () => {
    const team = await Team.create(platform, { clusterRules: true });
    const group = `${team.namespace}.test`;
    const crd = widgetCrd(group, { ...SIZED, 'x-kubernetes-validations': [{ rule: 'self.size < 5' }] });
    await installCrd(team, crd);
    expect(findings(await team.reject([crd, widget(group, 'w', { size: 9 })], CLUSTER))).toEqual(['invalid-object w']);
  });
});

describe.concurrent('warnings', () => {
  test('name references to nothing, and pass deprecations on', async () => {
    const team = await Team.create(platform, { clusterRules: true });
    await platform.kube.apply(configMap('outside'), { namespace: team.namespace });
    const envFrom = [
      { configMapRef: { name: 'outside' } },
      { configMapRef: { name: 'no-config' } },
      { secretRef: { name: 'no-secret' } },
      { secretRef: { name: 'optional', optional: true } },
    ];
    const deploy = await team.deploy(
      [
        deployment('web', { container: { envFrom }, podSpec: { serviceAccountName: 'no-account' } }),
        rbac('RoleBinding', 'grant', {
          roleRef: { kind: 'Role', name: 'no-role', apiGroup: 'rbac.authorization.k8s.io' },
          subjects: [{ kind: 'ServiceAccount', name: 'no-subject' }],
        }),
        { apiVersion: 'v1', kind: 'Endpoints', metadata: { name: 'old' } },
      ],
      { mode: 'plan' },
    );
    expect(deploy.status).toBe('planned');
    expect(
      messageOf(deploy, 'dangling-reference')
        .match(/(?<=names )[^,]+/g)
        .sort(),
    ).toEqual([
      'ConfigMap/no-config',
      'Role/no-role',
      'Secret/no-secret',
      'ServiceAccount/no-account',
      'ServiceAccount/no-subject',
    ]);
    expect(messageOf(deploy, 'server-warning')).toContain('deprecated');
  });

  test('say when a change of configuration restarts nothing', async () => {
    const team = await Team.create(platform);
    await team.install([configMap('settings', { v: '1' }), reads('web', 'settings')]);
    const deploy = await team.install([configMap('settings', { v: '2' }), reads('web', 'settings')]);
    expect(findings(deploy, 'warning')).toEqual(['stale-config web']);
  });

  test('a check that the identity may not make is listed, and rejects nothing', async () => {
    const team = await Team.create(platform, {
      rules: [{ apiGroups: ['apps'], resources: ['deployments'], verbs: ['*'] }],
    });
    const { checksNotMade } = await team.planOf(await team.install([reads('web', 'unreadable')], { wait: false }));
    expect(checksNotMade.map(({ check }) => check).sort()).toEqual([
      'limit ranges',
      'references to objects outside the bundle',
      'resource quotas',
    ]);
  });
});

describe.concurrent('scope', () => {
  test('by default refuses what discovery or a bundled CRD calls cluster-scoped, and other namespaces', async () => {
    const team = await Team.create(platform, { clusterRules: true });
    const [installed, bundled] = ['a', 'b'].map((prefix) => `${prefix}.${team.namespace}.test`);
    const clusterWide = (group: string) => {
      const crd = widgetCrd(group);
      return { ...crd, spec: { ...crd.spec, scope: 'Cluster' } };
    };
    await installCrd(team, clusterWide(installed));
    const other = `${team.namespace}-other`;
    const objects = [
      configMap('home'),
      widget(installed, 'installed', {}, { namespace: team.namespace }),
      clusterWide(bundled),
      widget(bundled, 'bundled'),
      namespace(other),
      configMap('away', {}, { namespace: other }),
    ];
    const deploy = await team.reject(objects);
    expect(findings(deploy)).toEqual([`out-of-scope installed,widgets.${bundled},bundled,${other},away`]);
    expect(messageOf(deploy, 'out-of-scope')).toContain('scope: cluster');
    expect((await team.install(objects, CLUSTER)).summary.create).toBe(6);
  });
});
