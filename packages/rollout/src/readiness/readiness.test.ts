import { ReadinessTests } from '@slipway/contract';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeConditions, needsWatching, readinessOf } from './index.ts';

const GROUPS = {
  Deployment: 'apps',
  StatefulSet: 'apps',
  DaemonSet: 'apps',
  ReplicaSet: 'apps',
  Job: 'batch',
  Widget: 'example.test',
  PodDisruptionBudget: 'policy',
  CustomResourceDefinition: 'apiextensions.k8s.io',
  APIService: 'apiregistration.k8s.io',
};
const object = (kind, spec, status, metadata = {}) => ({
  apiVersion: GROUPS[kind] ? `${GROUPS[kind]}/v1` : 'v1',
  kind,
  metadata: { name: 'x', generation: 2, ...metadata },
  spec,
  status,
});
const has = (type, status = 'True', more = {}) => ({ conditions: [{ type, status, ...more }] });
const pods = (replicas, updatedReplicas, availableReplicas) => ({
  observedGeneration: 2,
  replicas,
  updatedReplicas,
  availableReplicas,
});
const stateOf = (subject, options) => readinessOf(subject, { hasStatus: true, ...options }).state;
const overdue = {
  ...pods(2, 1, 1),
  ...has('Progressing', 'False', { reason: 'ProgressDeadlineExceeded', lastUpdateTime: '2025-01-01T00:00:00Z' }),
};

test.each([
  ['Deployment', 'ready', {}, pods(1, 1, 1)],
  ['Deployment', 'ready', { replicas: 0 }, { observedGeneration: 2 }],
  ['Deployment', 'waiting', {}, pods(2, 1, 2)],
  ['Deployment', 'waiting', {}, { ...pods(1, 1, 1), observedGeneration: 1 }],
  ['Deployment', 'failed', {}, overdue],
  ['Deployment', 'waiting', {}, { ...overdue, observedGeneration: 1 }],
  ['Deployment', 'ready', { paused: true }, pods(1, 0, 1)],
  ['Deployment', 'ready', { replicas: 3 }, pods(4, 2, 3), { minAvailable: '50%' }],
  ['Deployment', 'waiting', { replicas: 3 }, pods(4, 1, 3), { minAvailable: 1 }],
  ['Deployment', 'ready', { replicas: 4 }, pods(4, 4, 3), { minAvailable: 'max-unavailable' }],
  ['StatefulSet', 'waiting', { replicas: 3 }, pods(3, 1, 3)],
  ['StatefulSet', 'ready', { replicas: 3, updateStrategy: { rollingUpdate: { partition: 2 } } }, pods(3, 1, 3)],
  ['StatefulSet', 'ready', { updateStrategy: { type: 'OnDelete' } }, pods(1, 0, 1)],
  ['DaemonSet', 'waiting', {}, { observedGeneration: 2, desiredNumberScheduled: 1, numberAvailable: 1 }],
  [
    'DaemonSet',
    'ready',
    { updateStrategy: { type: 'OnDelete' } },
    { observedGeneration: 2, desiredNumberScheduled: 1, numberAvailable: 1 },
  ],
  ['ReplicaSet', 'ready', {}, pods(1, undefined, 1)],
  ['Job', 'waiting', {}, { active: 1 }],
  ['Job', 'ready', {}, has('Complete')],
  ['Job', 'failed', {}, has('Failed')],
  ['Job', 'ready', { suspend: true }, {}],
  ['Pod', 'ready', {}, has('Ready')],
  ['Pod', 'waiting', { restartPolicy: 'Never' }, has('Ready')],
  ['Pod', 'waiting', {}, has('Ready'), { task: true }],
  ['Pod', 'ready', { restartPolicy: 'Never' }, { phase: 'Succeeded' }],
  ['Pod', 'failed', {}, { phase: 'Failed' }],
  ['Service', 'waiting', { type: 'LoadBalancer' }, {}],
  ['Service', 'ready', { type: 'LoadBalancer' }, { loadBalancer: { ingress: [{}] } }],
  ['PersistentVolumeClaim', 'waiting', {}, { phase: 'Pending' }],
  ['PersistentVolumeClaim', 'ready', {}, { phase: 'Pending' }, { bindsOnFirstUse: true }],
  ['CustomResourceDefinition', 'ready', {}, has('Established')],
  ['CustomResourceDefinition', 'failed', {}, has('NamesAccepted', 'False')],
  ['APIService', 'waiting', {}, has('Available', 'False')],
  ['PodDisruptionBudget', 'ready', {}, { observedGeneration: 2 }],
  ['Namespace', 'ready', {}, { phase: 'Active' }],
  ['Widget', 'unknown', {}, undefined],
  ['Widget', 'ready', {}, has('Ready')],
  ['Widget', 'waiting', {}, has('Available', 'False')],
  ['Widget', 'waiting', {}, has('Reconciling')],
  ['Widget', 'waiting', {}, has('Ready', 'True', { observedGeneration: 1 })],
  ['Widget', 'waiting', {}, { ...has('Ready'), observedGeneration: 1 }],
  ['Widget', 'failed', {}, has('Stalled')],
  ['Widget', 'waiting', {}, has('Failed', 'True', { observedGeneration: 1 })],
])('a %s is %s with %j and %j', (kind, state, spec, status, options) => {
  expect(stateOf(object(kind, spec, status), options)).toBe(state);
});

test('a missed deadline from before the last write is no failure', () => {
  expect(
    stateOf(
      object('Deployment', {}, overdue, { managedFields: [{ manager: 'slipway', time: '2025-01-02T00:00:00Z' }] }),
    ),
  ).toBe('waiting');
});

test('nothing that terminates is ready, but for a completed Job', () => {
  const states = ['ConfigMap', 'Job'].map((kind) =>
    stateOf(object(kind, {}, has('Complete'), { deletionTimestamp: 'now' })),
  );
  expect(states).toEqual(['waiting', 'ready']);
});

test('custom tests come first', () => {
  const tests = ReadinessTests.parse({
    ready: [{ path: '$.status.up', value: 'true' }, { condition: 'Synced' }],
    failed: [{ path: '.status.up', value: 'never', messagePath: '.status.why' }],
  });
  const judge = (status, more) =>
    readinessOf(object('Job', {}, status), { hasStatus: true, tests: { ...tests, ...more } });
  expect(judge({ up: true })).toEqual({ state: 'waiting', message: 'Waiting for Synced=True' });
  expect(judge({ up: true }, { readyOnAny: true }).state).toBe('ready');
  expect(judge({ up: true }, { readyOnAny: true, requireObservedGeneration: true }).state).toBe('waiting');
  expect(judge({ up: 'never', why: 'no disk' })).toEqual({ state: 'failed', message: 'no disk' });
  expect(judge({}, { ready: [{ path: '[', value: '' }] }).state).toBe('failed');
});

test('what needs no watching is ready whatever its status', async () => {
  const key = fc.constantFrom('conditions', 'observedGeneration', 'replicas', 'phase', 'type');
  const fields = fc.dictionary(key, fc.oneof(fc.jsonValue(), fc.constant(has('Ready', 'False').conditions)));
  await fc.assert(
    fc.property(
      fc.constantFrom(...Object.keys(GROUPS), 'Service', 'ConfigMap', 'Pod'),
      fields,
      fields,
      fc.boolean(),
      (kind, spec, status, hasStatus) => {
        const state = stateOf(object(kind, spec, status), { hasStatus });
        return needsWatching(object(kind, spec), { hasStatus }) || state === 'ready';
      },
    ),
    { seed: 1, numRuns: 300 },
  );
  expect(['ConfigMap', 'Service', 'Widget'].map((kind) => needsWatching(object(kind), { hasStatus: true }))).toEqual([
    false,
    false,
    true,
  ]);
});

test('described conditions are bounded', () => {
  const conditions = Array(50).fill({ type: 'Ready', status: 'False', reason: 'Slow', message: 'x'.repeat(9999) });
  expect(describeConditions(object('Widget', {}, { conditions }))).toEqual(
    Array(10).fill(expect.stringMatching(/^Ready=False \(Slow\): x{479}…$/)),
  );
});
