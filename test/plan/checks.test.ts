import { describe, expect, test } from 'vitest';
import { deployment, namespace, service, widget, widgetCrd } from '../support/objects.ts';
import { claim, findings, messageOf, installCrd, until } from '../support/plans.ts';
import { usePlatform } from '../support/platform.ts';
import { codesOf, Team } from '../support/team.ts';
import { Tools } from '../support/tools.ts';

const platform = usePlatform();
const CLUSTER = { scope: 'cluster' } as const;

const quota = (hard: object) => ({
  apiVersion: 'v1',
  kind: 'ResourceQuota',
  metadata: { name: 'budget' },
  spec: { hard },
});
const sized = (name: string, replicas: number) =>
  deployment(name, { spec: { replicas }, container: { resources: { requests: { cpu: '400m' } } } });

async function underQuota(hard: object) {
  const team = await Team.create(platform);
  await platform.kube.apply(quota(hard), { namespace: team.namespace });
  await until(async () => (await team.get('v1', 'ResourceQuota', 'budget')).status?.used);
  return team;
}

describe.concurrent('a quota', () => {
  test('is held against the sum of objects that each fit', async () => {
    const team = await underQuota({ services: '1', 'requests.cpu': '1', 'requests.storage': '1500Mi' });
    const deploy = await team.reject([
      service('a'),
      service('b'),
      sized('c', 2),
      sized('d', 1),
      claim('e'),
      claim('f'),
    ]);
    expect(findings(deploy)).toEqual(['quota-exceeded a,b', 'quota-exceeded c,d', 'quota-exceeded e,f']);
  });

  test('counts only what an update adds, and refuses pods that state no amount', async () => {
    const team = await underQuota({ 'requests.cpu': '1' });
    await team.install([sized('web', 1)]);
    await team.install([sized('web', 2)]);
    expect(findings(await team.reject([sized('web', 3)]))).toEqual(['quota-exceeded web']);
    expect(findings(await team.reject([sized('web', 2), deployment('vague')]))).toEqual(['quota-exceeded vague']);
  });

  test('counts as the bundle sets it', async () => {
    const team = await Team.create(platform);
    expect(findings(await team.reject([quota({ services: '1' }), service('a'), service('b')]))).toEqual([
      'quota-exceeded a,b',
    ]);
    await team.install([quota({ services: '1' }), service('a')]);
    await team.install([quota({ services: '2' }), service('a'), service('b')]);
  });

  test('may grow in the deploy whose update needs that', async () => {
    const team = await Team.create(platform);
    await team.install([quota({ 'services.nodeports': '0' }), service('a')]);
    const exposed = service('a', { type: 'NodePort' });
    expect(codesOf(await team.reject([quota({ 'services.nodeports': '0' }), exposed]))).toContain('quota-exceeded');
    await team.install([quota({ 'services.nodeports': '1' }), exposed]);
  });

  test('is not spent on a skipped object', async () => {
    const team = await underQuota({ services: '1' });
    const deploy = await team.deploy([service('a'), service('bad', { ports: [{ port: 0 }] })], {
      validationPolicy: 'SkipInvalid',
    });
    expect([findings(deploy), deploy.summary.create]).toEqual([['invalid-object bad'], 1]);
  });
});

describe.concurrent('Pod Security', () => {
  const level = (mode: string, name: string) => ({ labels: { [`pod-security.kubernetes.io/${mode}`]: name } });
  const privileged = (metadata = {}) =>
    deployment('web', { metadata, container: { securityContext: { privileged: true } } });

  /** Admission reads namespaces from a cache, which has caught up once it objects to a pod. */
  async function hold({ namespace: name }: Team, mode: string) {
    await platform.kube.patch('v1', 'Namespace', undefined, name, { metadata: level(mode, 'baseline') });
    const tools = new Tools(platform, name);
    const trial = () =>
      tools.run('kubectl', 'run', 'probe', '--image=x', '--privileged', '--dry-run=server', '--warnings-as-errors');
    await until(() =>
      trial().then(
        () => false,
        ({ stderr }) => stderr.includes('PodSecurity'),
      ),
    );
  }

  test.for([
    ['may read its namespace', undefined],
    ['may only create pods', [{ apiGroups: ['', 'apps'], resources: ['pods', 'deployments'], verbs: ['*'] }]],
  ] as const)('refuses a template when the identity %s', async ([, rules]) => {
    const team = await Team.create(platform, { rules });
    await hold(team, 'enforce');
    const deploy = await team.reject([privileged(), deployment('plain')]);
    expect(findings(deploy)).toEqual(['pod-security web']);
    expect(messageOf(deploy, 'pod-security')).toContain('privileged');
  });

  test('only warns where the namespace only warns', async () => {
    const team = await Team.create(platform);
    await hold(team, 'warn');
    expect(findings(await team.install([privileged()]), 'warning')).toEqual(['pod-security web']);
  });

  test("goes by the level that the bundle gives a namespace, at the server's version", async () => {
    const team = await Team.create(platform, { clusterRules: true });
    const name = `${team.namespace}-new`;
    const strict = namespace(name, level('enforce', 'baseline'));
    const { result, requests } = await team.audited(() =>
      team.reject([strict, privileged({ namespace: name })], CLUSTER),
    );
    expect(findings(result)).toEqual(['pod-security web']);
    expect(requests.map(({ uri }) => uri)).toContain('/version');
    await team.install([strict], CLUSTER);
    await team.install([namespace(name), privileged({ namespace: name })], CLUSTER);
  });
});

describe.concurrent('a CRD upgrade', () => {
  const schema = (...fields: string[]) => ({
    type: 'object',
    properties: Object.fromEntries(fields.map((name) => [name, { type: 'string' }])),
  });

  async function installed() {
    const team = await Team.create(platform, { clusterRules: true });
    const group = `${team.namespace}.test`;
    const crd = widgetCrd(group, schema('used', 'idle'));
    await installCrd(team, crd);
    await platform.kube.apply(widget(group, 'w', { used: 'x' }), { namespace: team.namespace });
    return { team, group, crd };
  }

  test('may not drop a stored version or change the scope', async () => {
    const { team, group, crd } = await installed();
    const dropped = await team.reject([widgetCrd(group, schema('used', 'idle'), { name: 'v2' })], CLUSTER);
    expect(codesOf(dropped)).toEqual(['crd-upgrade']);
    expect(messageOf(dropped, 'crd-upgrade')).toMatch(/Version v1 is removed.*1 live object/);
    const moved = await team.reject([{ ...crd, spec: { ...crd.spec, scope: 'Cluster' } }], CLUSTER);
    expect(codesOf(moved)).toEqual(['crd-upgrade']);
  });

  test('may remove a field only if no object uses it', async () => {
    const { team, group } = await installed();
    const refused = await team.reject([widgetCrd(group, schema('idle'))], CLUSTER);
    expect(messageOf(refused, 'crd-upgrade')).toMatch(/removes spec\.used from v1, which 1 live object.*Widget\/w/);
    const allowed = await team.install([widgetCrd(group, { ...schema('used'), required: ['used'] })], CLUSTER);
    expect(messageOf(allowed, 'crd-upgrade')).toMatch(/newly required.*removes spec\.idle/s);
  });
});

describe.concurrent('a bare Pod', () => {
  const pod = (container = {}) => ({
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name: 'bare' },
    spec: { ...deployment('bare', { container }).spec.template.spec, serviceAccountName: 'deployer' },
  });
  const range = (limit: object, name = 'range') => ({
    apiVersion: 'v1',
    kind: 'LimitRange',
    metadata: { name },
    spec: { limits: [{ type: 'Container', ...limit }] },
  });
  const isRefused = (team: Team, objects: object[], options = {}) =>
    until(async () => (await team.deploy(objects, { ...options, mode: 'plan' })).status === 'rejected');

  test('may take the amount that a quota needs from a LimitRange of the same deploy', async () => {
    const team = await underQuota({ 'requests.cpu': '1' });
    const lacking = await team.reject([range({ defaultRequest: { memory: '1Mi' } }), pod()]);
    expect(findings(lacking)).toEqual(['quota-exceeded bare']);
    await team.install([range({ defaultRequest: { cpu: '100m' } }), pod()]);
  });

  test('may need a LimitRange that the same deploy widens, but a second one widens nothing', async () => {
    const team = await Team.create(platform);
    const [narrow, large] = [range({ max: { cpu: '1' } }), pod({ resources: { limits: { cpu: '2' } } })];
    await team.install([narrow]);
    await isRefused(team, [narrow, large]);
    await team.reject([narrow, range({ max: { cpu: '4' } }, 'second'), large]);
    await team.install([range({ max: { cpu: '4' } }), large]);
  });

  test('is held to the Pod Security level that the same deploy sets', async () => {
    const team = await Team.create(platform, { clusterRules: true });
    const at = (level: string) =>
      namespace(team.namespace, { labels: { 'pod-security.kubernetes.io/enforce': level } });
    await team.install([at('restricted')], CLUSTER);
    await isRefused(team, [at('restricted'), pod()], CLUSTER);
    const privileged = pod({ securityContext: { privileged: true } });
    expect(findings(await team.reject([at('baseline'), privileged], CLUSTER))).toEqual(['pod-security bare']);
    await team.install([at('baseline'), pod()], CLUSTER);
  });
});

test('a deploy that wrote a CRD ends only once discovery serves its kind', async () => {
  const team = await Team.create(platform, { clusterRules: true });
  const group = `${team.namespace}.example.test`;
  const { requests } = await team.audited(() => team.install([widgetCrd(group)], { ...CLUSTER, app: 'kinds' }));
  const written = requests.findLastIndex(({ verb }) => verb === 'patch');
  expect(requests.slice(written).some(({ verb, resource }) => verb === 'get' && !resource)).toBe(true);
  await team.install([widget(group, 'first')]);
});
