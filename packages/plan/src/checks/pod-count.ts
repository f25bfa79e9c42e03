import { numberAt, recordAt, stringAt, valueAt, type KubeObject } from '@slipway/contract';
import { podTemplateOf } from './pod-template.ts';

export function countAt(object: unknown, ...path: string[]): number | undefined {
  const value = numberAt(object, ...path);
  return value !== undefined && Number.isSafeInteger(value) && value >= 0 ? value : undefined;
}

/** How many pods a workload wants at once. `live` supplies what a manifest leaves to the cluster. */
export function podCount(workload: KubeObject, live: KubeObject | undefined): number {
  const spec = recordAt(workload, 'spec');
  if (workload.kind === 'Pod') return 1;
  if (workload.kind === 'CronJob' || spec.suspend === true || (spec.paused === true && !live)) return 0;
  if (workload.kind === 'DaemonSet') return countAt(live, 'status', 'desiredNumberScheduled') ?? 1;
  if (workload.kind === 'Job')
    return Math.min(countAt(spec, 'parallelism') ?? 1, countAt(spec, 'completions') ?? Infinity);
  return countAt(spec, 'replicas') ?? countAt(live, 'spec', 'replicas') ?? 1;
}

export function runsOnce(workload: KubeObject): boolean {
  const restartPolicy = stringAt(workload, 'spec', 'restartPolicy') ?? 'Always';
  return workload.kind === 'Job' || (workload.kind === 'Pod' && restartPolicy !== 'Always');
}

/** A field that only the live template has may be a default, so it proves no change. */
export function changesTemplate(before: KubeObject, after: KubeObject): boolean {
  return !contains(podTemplateOf(before), podTemplateOf(after));
}

function contains(whole: unknown, part: unknown): boolean {
  if (part === null || (whole === undefined && !part)) return true;
  if (typeof part !== 'object') return whole === part;
  return Object.entries(part).every(([key, child]) => contains(valueAt(whole, [key]), child));
}

/** Whether all live pods come from the live template, and the controller replaces each when that changes. */
export function replacesAllPods(before: KubeObject, after: KubeObject): boolean {
  const status = recordAt(before, 'status');
  const midRollout =
    (countAt(status, 'updatedReplicas') ?? countAt(status, 'updatedNumberScheduled') ?? 0) <
    (countAt(status, 'replicas') ?? countAt(status, 'currentNumberScheduled') ?? 0);
  const keepsPods =
    ['ReplicaSet', 'ReplicationController'].includes(after.kind) ||
    valueAt(after, ['spec', 'paused']) === true ||
    stringAt(after, 'spec', 'updateStrategy', 'type') === 'OnDelete' ||
    Boolean(countAt(after, 'spec', 'updateStrategy', 'rollingUpdate', 'partition'));
  return !midRollout && !keepsPods;
}
