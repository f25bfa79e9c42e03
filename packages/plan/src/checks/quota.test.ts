import { refOf } from '@slipway/contract';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { podUsage } from './pod-usage.ts';
import { parseQuantity } from './quantity.ts';
import { quotaOverruns } from './quota.ts';

const object = (apiVersion, kind, spec = {}, name = 'x') => ({ apiVersion, kind, metadata: { name }, spec });
const quota = (hard, used, spec = {}) => ({
  ...object('v1', 'ResourceQuota', { hard, ...spec }, 'q'),
  status: { used },
});
const container = (cpu, more = {}) => ({ name: 'c', resources: { requests: { cpu } }, ...more });
const workload = (kind, spec, pod = {}) =>
  object(kind === 'Job' ? 'batch/v1' : 'apps/v1', kind, {
    template: { spec: { containers: [container('1')], ...pod } },
    ...spec,
  });
const deployment = (replicas, pod, spec) => workload('Deployment', { replicas, ...spec }, pod);
const change = (after, before) => ({
  ref: refOf(after ?? before),
  plural: `${(after ?? before).kind.toLowerCase()}s`,
  before,
  after,
});
const verdicts = (limit, ...changes) => quotaOverruns(limit, [], changes).map(({ severity }) => severity);
const service = (spec, name) => object('v1', 'Service', spec, name);
const claim = {
  metadata: { name: 'data' },
  spec: { storageClassName: 'ssd', resources: { requests: { storage: '1Gi' } } },
};
const statefulSet = (replicas) => workload('StatefulSet', { replicas, volumeClaimTemplates: [claim] });

test('sums objects that each fit, and names them all', () => {
  expect(
    quotaOverruns(quota({ services: '1' }), [], [change(service({}, 'a')), change(service({}, 'b'))]),
  ).toMatchObject([
    {
      code: 'quota-exceeded',
      severity: 'error',
      objects: [{ name: 'a' }, { name: 'b' }],
      message:
        'ResourceQuota/q allows 1 of services and has 0 in use, but this deploy adds 2 and needs 2 in all. Ask for less, or raise the quota.',
    },
  ]);
});

test.each([
  ['count/widgets.example.test', 1, object('example.test/v1', 'Widget')],
  ['services.loadbalancers', 1, service({ type: 'LoadBalancer' })],
  ['services.nodeports', 2, service({ type: 'NodePort', ports: [{}, {}] })],
  [
    'services.nodeports',
    1,
    service({ type: 'LoadBalancer', allocateLoadBalancerNodePorts: false, ports: [{}, { nodePort: 30000 }] }),
  ],
  ['requests.storage', 2 ** 30, object('v1', 'PersistentVolumeClaim', claim.spec)],
  ['ssd.storageclass.storage.k8s.io/requests.storage', 2 ** 31, statefulSet(2)],
  ['persistentvolumeclaims', 3, statefulSet(3)],
  ['count/pods', 1, object('v1', 'Pod')],
  ['cpu', 3, deployment(30, { containers: [container('100m')] })],
  [
    'requests.example.test/gpu',
    4,
    deployment(2, { containers: [{ resources: { limits: { 'example.test/gpu': 2 } } }] }),
  ],
])('charges %s %d', (resource, amount, after) => {
  expect(verdicts(quota({ [resource]: amount }), change(after))).toEqual([]);
  expect(verdicts(quota({ [resource]: amount - 1 }), change(after))).toEqual(['error']);
});

test('a pod needs the more of its start and its steady state', () => {
  const sidecar = container('1', { restartPolicy: 'Always' });
  const cpu = (...initContainers) => podUsage({ initContainers, containers: [container('2')] }, 'cpu', []);
  expect([cpu(sidecar), cpu(container('5'), sidecar), cpu(sidecar, container('5'))]).toEqual(
    [3, 5, 6].map(parseQuantity),
  );
});

test('a missing request is refused, unless a LimitRange fills it', () => {
  const bare = change(deployment(2, { containers: [{ name: 'web' }] }));
  const range = object('v1', 'LimitRange', { limits: [{ type: 'Container', default: { cpu: '2' } }] });
  expect(quotaOverruns(quota({ cpu: 4 }), [], [bare])[0].message).toContain('do not state cpu (container web)');
  expect(quotaOverruns(quota({ cpu: 4 }), [range], [bare])).toEqual([]);
  expect(quotaOverruns(quota({ cpu: 3 }), [range], [bare])[0].message).toContain('adds 4');
});

test('a prune frees nothing, and an update counts its difference', () => {
  expect(
    verdicts(quota({ services: 1 }, { services: 1 }), change(undefined, service()), change(service({}, 'b'))),
  ).toEqual(['error']);
  expect(verdicts(quota({ cpu: 3 }, { cpu: 2 }), change(deployment(3), deployment(2)))).toEqual([]);
  expect(verdicts(quota({ cpu: 1 }, { cpu: 5 }), change(deployment(undefined), deployment(5)))).toEqual([]);
});

test('a surge is an error only if no pod may stop first', () => {
  const full = quota({ cpu: 2 }, { cpu: 2 });
  const next = { containers: [container('1', { image: 'new' })] };
  expect(quotaOverruns(full, [], [change(deployment(2, next), deployment(2))])).toMatchObject([
    { severity: 'error', message: expect.stringContaining('maxUnavailable') },
  ]);
  for (const strategy of [{ type: 'Recreate' }, { rollingUpdate: { maxUnavailable: 1 } }]) {
    expect(verdicts(full, change(deployment(2, next, { strategy }), deployment(2)))).toEqual([]);
  }
  expect(verdicts(full, change(deployment(2), deployment(2, { dnsPolicy: 'ClusterFirst' })))).toEqual([]);
  const stuck = { ...deployment(2), status: { replicas: 3, updatedReplicas: 1 } };
  expect(verdicts(quota({ cpu: 3 }, { cpu: 3 }), change(deployment(2, next), stuck))).toEqual([]);
});

test('a Job is refused only if not even one pod fits', () => {
  const job = change(workload('Job', { parallelism: 3 }));
  expect([3, 2, 0.5].map((cpu) => verdicts(quota({ cpu }), job))).toEqual([[], ['warning'], ['error']]);
});

test('a StatefulSet reuses the claims that it left', () => {
  const full = quota({ persistentvolumeclaims: 2 }, { persistentvolumeclaims: 2 });
  expect(quotaOverruns(full, [], [change(statefulSet(2), statefulSet(1))], ['data-x-0', 'data-x-1'])).toEqual([]);
});

test.each([
  [{ scopes: ['BestEffort'] }, []],
  [{ scopes: ['NotBestEffort', 'NotTerminating'] }, ['error']],
  [{ scopes: ['Terminating'] }, []],
  [
    { scopeSelector: { matchExpressions: [{ scopeName: 'PriorityClass', operator: 'In', values: ['high'] }] } },
    ['error'],
  ],
  [{ scopeSelector: { matchExpressions: [{ scopeName: 'PriorityClass', operator: 'NotIn', values: ['high'] }] } }, []],
])('honours %j', (spec, expected) => {
  expect(verdicts(quota({ pods: 0 }, {}, spec), change(deployment(1, { priorityClassName: 'high' })))).toEqual(
    expected,
  );
});

test('scaling is refused exactly when it grows past the limit', async () => {
  await fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(5), fc.nat(5)), { maxLength: 4 }), fc.nat(12), (sizes, cpu) => {
      const [was, now] = [0, 1].map((i) => sizes.reduce((total, size) => total + size[i], 0));
      const changes = sizes.map(([from, to]) => change(deployment(to), deployment(from)));
      expect(verdicts(quota({ cpu }, { cpu: was }), ...changes)).toEqual(now > was && now > cpu ? ['error'] : []);
    }),
    { seed: 1 },
  );
});
