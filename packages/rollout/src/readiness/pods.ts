import { numberAt, recordAt, recordsAt, stringAt, valueAt, type JsonRecord, type KubeObject } from '@slipway/contract';
import { clip, conditionOf, isStale } from './conditions.ts';

const MAX_LINES = 10;
const MAX_LOGS = 3;
/** How much longer than its last run a restarted container must live to count as recovering. */
const RECOVERY_MS = 10_000;

const CANNOT_START = new Set([
  'ErrImagePull',
  'ImagePullBackOff',
  'ErrImageNeverPull',
  'ImageInspectError',
  'InvalidImageName',
  'CreateContainerConfigError',
  'CreateContainerError',
  'RunContainerError',
]);

interface Container {
  pod: string;
  name: string;
  status: JsonRecord;
}

/** The pods of a workload's newest revision that are not terminating. */
export function currentPods(workload: KubeObject, pods: KubeObject[], replicaSets: KubeObject[]): KubeObject[] {
  const living = (workload.kind === 'Pod' ? [workload] : pods).filter((pod) => !pod.metadata.deletionTimestamp);
  if (workload.kind === 'Pod') return living;
  // Until the controller has caught up, the newest revision on record is the one being replaced.
  if (isStale(workload, workload.status)) return [];
  const owner = workload.kind === 'Deployment' ? newestReplicaSet(workload, replicaSets) : workload;
  return living.filter((pod) => owner && isOwnedBy(pod, owner) && hasNewestRevision(pod, workload));
}

function isOwnedBy(object: KubeObject, owner: KubeObject): boolean {
  return recordsAt(object, 'metadata', 'ownerReferences').some(({ uid }) => uid && uid === owner.metadata.uid);
}

function newestReplicaSet(deployment: KubeObject, replicaSets: KubeObject[]): KubeObject | undefined {
  const revision = (object: KubeObject): number =>
    Number(stringAt(object, 'metadata', 'annotations', 'deployment.kubernetes.io/revision') ?? 0);
  return replicaSets
    .filter((set) => isOwnedBy(set, deployment) && revision(set) >= revision(deployment))
    .toSorted((a, b) => revision(b) - revision(a))[0];
}

function hasNewestRevision(pod: KubeObject, workload: KubeObject): boolean {
  const label = (key: string): string | undefined => stringAt(pod, 'metadata', 'labels', key);
  if (workload.kind === 'StatefulSet')
    return label('controller-revision-hash') === stringAt(workload, 'status', 'updateRevision');
  if (workload.kind !== 'DaemonSet') return true;
  // A DaemonSet's status names no revision hash.
  return (
    label('pod-template-generation') ===
    stringAt(workload, 'metadata', 'annotations', 'deprecated.daemonset.template.generation')
  );
}

/**
 * Why every one of the pods is stuck, if they all are. A container that has restarted counts as crashing until it is
 * ready or, given `now` in milliseconds, until it has clearly outlived its last run.
 */
export function lastingFault(pods: KubeObject[], now?: number): string | undefined {
  const faults = pods.map((pod) => podFault(pod, now));
  if (faults.length === 0 || faults.includes(undefined)) return undefined;
  return clip(
    `${pods.length === 1 ? 'Its only new pod is' : `All ${pods.length} new pods are`} stuck: ${[...new Set(faults)].join('; ')}`,
  );
}

function podFault(pod: KubeObject, now: number | undefined): string | undefined {
  if (stringAt(pod, 'status', 'phase') === 'Failed') return undefined;
  // A Job counts crashes against its own limit, and fails by itself once that is spent.
  const retried = pod.metadata.ownerReferences?.some(({ kind }) => kind === 'Job');
  for (const { name, status } of unreadyContainers(pod)) {
    const reason = stringAt(status, 'state', 'waiting', 'reason') ?? '';
    if (CANNOT_START.has(reason)) return `container ${name} cannot start (${reason})`;
    const restarted = (numberAt(status, 'restartCount') ?? 0) > 0 && !isRecovering(status, now);
    if (!retried && (reason === 'CrashLoopBackOff' || restarted))
      return `container ${name} keeps crashing (CrashLoopBackOff)`;
  }
  return undefined;
}

function isRecovering(status: JsonRecord, now = Number.NaN): boolean {
  const time = (...path: string[]): number => Date.parse(stringAt(status, ...path) ?? '');
  const lastRun = time('lastState', 'terminated', 'finishedAt') - time('lastState', 'terminated', 'startedAt');
  return now - time('state', 'running', 'startedAt') > (lastRun || 0) + RECOVERY_MS;
}

function unreadyContainers(pod: KubeObject): Container[] {
  const succeeded = (status: JsonRecord): boolean => numberAt(status, 'state', 'terminated', 'exitCode') === 0;
  const restartsAlways = (stringAt(pod, 'spec', 'restartPolicy') ?? 'Always') === 'Always';
  return [
    ...recordsAt(pod, 'status', 'initContainerStatuses').filter((status) => !succeeded(status)),
    ...recordsAt(pod, 'status', 'containerStatuses').filter((status) => restartsAlways || !succeeded(status)),
  ]
    .filter((status) => status.ready !== true)
    .map((status) => ({ pod: pod.metadata.name, name: stringAt(status, 'name') ?? '', status }));
}

/** With the kubelet's and scheduler's messages, but never a termination message, which is the container's own output. */
export function describeContainers(pods: KubeObject[]): string[] {
  const lines = pods.flatMap((pod) => [...describePod(pod), ...unreadyContainers(pod).map(describeContainer)]);
  const rest = lines.length - MAX_LINES;
  return [...lines.slice(0, MAX_LINES).map(clip), ...(rest > 0 ? [`and ${rest} more`] : [])];
}

function describePod(pod: KubeObject): string[] {
  const scheduled = conditionOf(pod, 'PodScheduled');
  const cause = scheduled?.status === 'False' ? scheduled : recordAt(pod, 'status');
  return stringAt(cause, 'reason') ? [`${pod.metadata.name}: ${reasonAndMessage(cause)}`] : [];
}

function describeContainer({ pod, name, status }: Container): string {
  const restarts = numberAt(status, 'restartCount');
  const [exit, lastExit] = ['state', 'lastState'].map((field) => describeExit(recordAt(status, field, 'terminated')));
  const state = valueAt(status, ['state', 'running'])
    ? 'running, not ready'
    : reasonAndMessage(recordAt(status, 'state', 'waiting'));
  return `${pod}/${name}: ${[exit ?? state, lastExit && `last ${lastExit}`, restarts && `restarts: ${restarts}`].filter(Boolean).join('; ')}`;
}

function describeExit(terminated: JsonRecord): string | undefined {
  const code = numberAt(terminated, 'exitCode');
  return code === undefined
    ? undefined
    : `exited with ${code} (${stringAt(terminated, 'reason') ?? 'no reason given'})`;
}

function reasonAndMessage(cause: JsonRecord): string {
  return [stringAt(cause, 'reason') ?? 'waiting', stringAt(cause, 'message')].filter(Boolean).join(': ');
}

/** The containers whose logs may explain a failure: one of each name, those that crashed first. */
export function troubledContainers(pods: KubeObject[]): { pod: string; container: string; previous: boolean }[] {
  const has = ({ status }: Container, ...path: string[]): boolean => Boolean(valueAt(status, path));
  const crashed = (container: Container): boolean =>
    has(container, 'state', 'terminated') || has(container, 'lastState', 'terminated');
  const unready = pods.flatMap(unreadyContainers);
  const ranked = [...unready.filter(crashed), ...unready.filter((container) => has(container, 'state', 'running'))];
  return [...Map.groupBy(ranked, ({ name }) => name).values()]
    .flatMap((sameName) => sameName.slice(0, 1))
    .slice(0, MAX_LOGS)
    .map((found) => ({
      pod: found.pod,
      container: found.name,
      previous: crashed(found) && !has(found, 'state', 'terminated'),
    }));
}
