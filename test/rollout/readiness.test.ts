import { describe, expect, test } from 'vitest';
import { configMap, deployment, job, secret, service, widget, widgetCrd, workload } from '../support/objects.ts';
import { usePlatform } from '../support/platform.ts';
import {
  after,
  annotated,
  claim,
  CRASH,
  expectStatus,
  HOLD,
  operate,
  resultOf,
  SHORT_GRACE,
  SLOW,
} from '../support/rollouts.ts';
import { codesOf, Team } from '../support/team.ts';

const platform = usePlatform({ env: { ...SHORT_GRACE, SLIPWAY_FAULT_GRACE_SECONDS: '2' } });
const IMPATIENT = annotated({ 'slipway/timeout': '1s' });

async function widgetTeam() {
  const team = await Team.create(platform);
  const group = `${team.namespace}.test`;
  await platform.kube.apply(widgetCrd(group, undefined, { subresources: { status: {} } }));
  const report = async (status, poller) => {
    await poller.poll(() => team.get(`${group}/v1`, 'Widget', 'gear')).toBeDefined();
    await platform.kube.patch(`${group}/v1`, 'Widget', team.namespace, 'gear', { status }, 'status');
  };
  return { team, group, report };
}

describe.concurrent('readiness', () => {
  test('is awaited for each built-in kind, and an OnDelete StatefulSet does not hang', async () => {
    const team = await Team.create(platform);
    const onDelete = (image) =>
      workload('StatefulSet', 'manual', { spec: { updateStrategy: { type: 'OnDelete' } }, container: { image } });
    const kinds = ['Deployment', 'StatefulSet', 'DaemonSet', 'ReplicaSet'];
    const budget = {
      apiVersion: 'policy/v1',
      kind: 'PodDisruptionBudget',
      metadata: { name: 'budget' },
      spec: { minAvailable: 5, selector: {} },
    };
    const rest = [...kinds.map((kind) => workload(kind, kind.toLowerCase(), { pod: SLOW })), budget];
    await team.install([...rest, onDelete('example.test/a')]);
    for (const kind of kinds) {
      const { status } = await team.get('apps/v1', kind, kind.toLowerCase());
      expect(status.availableReplicas ?? status.numberAvailable, kind).toBe(1);
    }
    expect(await team.install([...rest, onDelete('example.test/b')])).toMatchObject({ summary: { update: 1 } });
  });

  test('a timeout names each cause, and an unchanged object that is still unhealthy fails the redeploy', async ({
    expect,
  }) => {
    const team = await Team.create(platform);
    const bundle = [
      deployment('web', { metadata: IMPATIENT, pod: HOLD }),
      claim('data', { storageClassName: 'none' }, IMPATIENT),
    ];
    await platform.kube.apply({
      apiVersion: 'storage.k8s.io/v1',
      kind: 'StorageClass',
      metadata: { name: 'none' },
      provisioner: 'example.test/none',
    });
    expect(codesOf(await team.deploy(bundle))).toEqual(['timeout', 'timeout']);
    await expect
      .poll(async () => (await platform.kube.list('v1', 'Pod', team.namespace))[0]?.status.phase)
      .toBe('Running');
    await expect.poll(async () => (await team.get('apps/v1', 'Deployment', 'web')).status.updatedReplicas).toBe(1);
    const again = expectStatus(await team.deploy(bundle), 'failed');
    expect(again.summary.unchanged).toBe(2);
    expect(again.problems.find(({ objects }) => objects[0].name === 'web')).toMatchObject({
      message: expect.stringContaining('Timed out after 1 s: 0 of 1 pods are available'),
      diagnosis: { containers: [expect.stringContaining('running, not ready')] },
    });
  });

  test('the state from before a write does not count, also for a kind with no generation', async () => {
    const team = await Team.create(platform);
    const balancer = { type: 'LoadBalancer', allocateLoadBalancerNodePorts: false };
    await team.install([service('first', balancer), service('second')]);
    const unserved = service(
      'second',
      { ...balancer, loadBalancerClass: 'example.test/none' },
      { annotations: { ...IMPATIENT.annotations, ...after('Service/first').annotations } },
    );
    const deploy = await team.deploy([service('first', balancer), unserved]);
    expect(deploy.problems).toMatchObject([{ code: 'timeout', message: expect.stringContaining('no address') }]);
  });

  test('a claim that binds on first use does not hold up what comes before its pod', async () => {
    const team = await Team.create(platform);
    const storageClassName = team.namespace;
    await platform.kube.apply({
      apiVersion: 'storage.k8s.io/v1',
      kind: 'StorageClass',
      metadata: { name: storageClassName },
      provisioner: 'sandbox.slipway/local',
      volumeBindingMode: 'WaitForFirstConsumer',
    });
    const podSpec = { volumes: [{ name: 'data', persistentVolumeClaim: { claimName: 'data' } }] };
    await team.install([
      claim('data', { storageClassName }),
      deployment('db', { metadata: after('PersistentVolumeClaim/data'), podSpec }),
    ]);
  });

  test('a stale Ready=True is not ready', async ({ expect }) => {
    const { team, group, report } = await widgetTeam();
    const first = await team.submit([widget(group, 'gear', { size: 1 })]);
    await report({ conditions: [{ type: 'Ready', status: 'True', observedGeneration: 1 }] }, expect);
    expectStatus(await team.api.settled(first), 'succeeded');
    const stale = await team.deploy([widget(group, 'gear', { size: 2 })], { timeoutSeconds: 1 });
    expect(stale.problems).toMatchObject([
      { code: 'timeout', message: expect.stringContaining('has not seen the latest change') },
    ]);
  });

  test('an object that no controller reports on is unverified', async () => {
    const { team, group } = await widgetTeam();
    expect(codesOf(await team.install([widget(group, 'gear')]), 'warning')).toEqual(['unverified']);
  });

  test.for([
    ['Up', 'succeeded'],
    ['Broken', 'failed'],
  ])('a rule from Config judges the phase %s', async ([phase, status], { expect }) => {
    const { team, group, report } = await widgetTeam();
    const rule = {
      reason: 'It has phases.',
      match: { kind: 'Widget' },
      ready: [{ path: '$.status.phase', value: 'Up' }],
      failed: [{ path: '$.status.phase', value: 'Broken' }],
    };
    const deploy = await team.submit([
      { apiVersion: 'slipway/v1', kind: 'Config', readinessRules: [rule] },
      widget(group, 'gear'),
    ]);
    await report({ phase }, expect);
    expectStatus(await team.api.settled(deploy), status);
  });

  test("other tools' annotations shorten or skip a wait", async () => {
    const team = await Team.create(platform);
    const held = (name, annotations) => deployment(name, { metadata: { annotations }, pod: HOLD });
    const deploy = await team.deploy([
      held('kapp', { 'kapp.k14s.io/disable-wait': '' }),
      held('argo', { 'argocd.argoproj.io/ignore-healthcheck': 'true' }),
      held('krane', { 'krane.shopify.io/required-rollout': 'none' }),
      held('brief', { 'krane.shopify.io/timeout-override': '1s' }),
    ]);
    expect(resultOf(deploy).failed).toEqual(['brief']);
  });

  test('an object that somebody else creates is watched for, not polled', async ({ expect }) => {
    const team = await Team.create(platform);
    const bundle = [
      configMap('first'),
      configMap('theirs', {}, annotated({ 'kapp.k14s.io/exists': '' })),
      configMap('mine', {}, after('ConfigMap/theirs')),
    ];
    const { writes, requests } = await team.audited(async () => {
      const deploy = await team.submit(bundle);
      await expect.poll(() => team.get('v1', 'ConfigMap', 'first')).toBeDefined();
      await platform.kube.apply(configMap('theirs'), { namespace: team.namespace });
      expectStatus(await team.api.settled(deploy), 'succeeded');
    });
    expect(writes).toEqual(['patch configmaps/first', 'patch configmaps/mine']);
    expect(requests.filter(({ verb, name }) => verb === 'get' && name === 'theirs')).toHaveLength(1);
  });
});

describe.concurrent('a fault', () => {
  test('that passes fails nothing, and neither do the crashes of a Job with retries left', async () => {
    const team = await Team.create(platform);
    await team.install([
      deployment('web', { pod: { 'sandbox.slipway/fail': 'image-pull', 'sandbox.slipway/heal-after-ms': '500' } }),
      job('migrate', {
        pod: { ...CRASH, 'sandbox.slipway/heal-after-ms': '7000' },
        podSpec: { restartPolicy: 'OnFailure' },
        spec: { backoffLimit: 20 },
      }),
    ]);
  });

  test("that lasts fails early with its cause, and the log's tail stays private", async () => {
    const team = await Team.create(platform);
    const database = secret('database', { password: 'correct-horse' });
    await team.install([database, secret('filled', {})]);
    await platform.kube.patch('v1', 'Secret', team.namespace, 'filled', { stringData: { key: 'battery-staple' } });
    const log = `${'noise\n'.repeat(200)}cannot log in with correct-horse or battery-staple: zebra`;
    const bundle = [
      database,
      secret('filled', {}),
      deployment('web', { pod: { ...CRASH, 'sandbox.slipway/log': log } }),
    ];
    const deploy = await team.deploy(bundle);
    const tail = expect.stringMatching(/^(noise\n){20,30}cannot log in with \(hidden\) or \(hidden\): zebra/);
    expect(deploy.problems).toMatchObject([
      {
        code: 'rollout-failed',
        message: expect.stringContaining('keeps crashing'),
        diagnosis: {
          conditions: expect.arrayContaining([expect.stringContaining('Available=False')]),
          events: [expect.stringContaining('BackOff')],
          containers: [expect.stringContaining('CrashLoopBackOff')],
          logs: [{ container: 'main', tail }],
        },
      },
    ]);
    const reader = await team.tokenWithRole('read');
    const path = `/v1/deploys/${deploy.id}`;
    for (const [api, url] of [
      [reader, path],
      [reader, '/v1/deploys'],
      [team.api, `${path}/events`],
      [team.api, `${path}/trace`],
    ])
      expect((await api.request('GET', url)).text, url).not.toContain('zebra');
    expect((await operate(team, 'restart')).problems).toMatchObject([{ diagnosis: { logs: [{ tail }] } }]);
  });
});
