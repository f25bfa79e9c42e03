import { expect, test } from 'vitest';
import { currentPods, describeContainers, lastingFault, troubledContainers } from './pods.ts';

const pod = (status, name = 'p') => ({
  kind: 'Pod',
  metadata: { name },
  status: { containerStatuses: [{ name: 'c', ...status }] },
});
const stuckOn = (reason) => pod({ state: { waiting: { reason } } });
const crashing = (state) =>
  pod({ state, restartCount: 2, lastState: { terminated: { exitCode: 1, reason: 'Error', message: 'secret' } } });
const owned = (kind, uid, owner, metadata = {}) => ({
  kind,
  metadata: { name: uid, uid, ownerReferences: [{ uid: owner }], ...metadata },
});
const revision = (number) => ({ annotations: { 'deployment.kubernetes.io/revision': number } });

test("a Deployment's current pods are the living ones of its newest ReplicaSet", () => {
  const sets = [
    owned('ReplicaSet', 'old', 'd', revision('9')),
    owned('ReplicaSet', 'new', 'd', revision('10')),
    owned('ReplicaSet', 'other', 'e', revision('11')),
  ];
  const pods = [
    owned('Pod', 'a', 'old'),
    owned('Pod', 'b', 'new'),
    owned('Pod', 'c', 'new', { deletionTimestamp: 'now' }),
    owned('Pod', 'e', 'other'),
  ];
  const deployment = owned('Deployment', 'd', '', { generation: 2, ...revision('10') });
  expect(currentPods(deployment, pods, sets)).toEqual([pods[1]]);
  expect(currentPods(deployment, pods, sets.slice(0, 1))).toEqual([]);
  expect(currentPods({ ...deployment, status: { observedGeneration: 1 } }, pods, sets)).toEqual([]);
  expect(currentPods(pods[0], [], [])).toEqual([pods[0]]);
});

test.each([
  ['StatefulSet', 'controller-revision-hash'],
  ['DaemonSet', 'pod-template-generation'],
])("a %s's go by %s", (kind, label) => {
  const workload = {
    ...owned(kind, 'w', '', { annotations: { 'deprecated.daemonset.template.generation': '2' } }),
    status: { updateRevision: '2' },
  };
  const pods = ['1', '2'].map((value) => owned('Pod', value, 'w', { labels: { [label]: value } }));
  expect(currentPods(workload, pods, [])).toEqual([pods[1]]);
});

test('a fault lasts only if every pod has one', () => {
  const unschedulable = {
    metadata: { name: 'u' },
    status: { conditions: [{ type: 'PodScheduled', status: 'False' }] },
  };
  const evicted = { metadata: { name: 'e' }, status: { ...stuckOn('ErrImagePull').status, phase: 'Failed' } };
  expect(lastingFault([stuckOn('InvalidImageName')])).toContain('container c cannot start (InvalidImageName)');
  expect(lastingFault([])).toBeUndefined();
  for (const other of [unschedulable, evicted, stuckOn('ContainerCreating'), pod({ ready: true, restartCount: 9 })]) {
    expect(lastingFault([stuckOn('ImagePullBackOff'), other])).toBeUndefined();
  }
});

test('a crash loop is one fault in all its states, until the container stays up', () => {
  const running = { running: { startedAt: new Date(0).toISOString() } };
  const states = [{ waiting: { reason: 'CrashLoopBackOff' } }, running, { terminated: { exitCode: 1 } }];
  expect(states.map((state) => lastingFault([crashing(state)], 1000))).toEqual(
    Array(3).fill('Its only new pod is stuck: container c keeps crashing (CrashLoopBackOff)'),
  );
  expect(lastingFault([crashing(running)], 60_000)).toBeUndefined();
});

test('describes containers without their output, and picks those that have logs', () => {
  const looping = crashing({ waiting: { reason: 'CrashLoopBackOff' } });
  expect(describeContainers([looping])).toEqual(['p/c: CrashLoopBackOff; last exited with 1 (Error); restarts: 2']);
  expect(describeContainers(Array(30).fill(looping)).at(-1)).toBe('and 20 more');
  expect(troubledContainers([stuckOn('ErrImagePull'), looping, looping])).toEqual([
    { pod: 'p', container: 'c', previous: true },
  ]);
  expect(troubledContainers(['a', 'b', 'c', 'd'].map((name) => pod({ name, state: { running: {} } })))).toHaveLength(3);
});
