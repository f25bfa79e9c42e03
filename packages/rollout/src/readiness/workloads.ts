import {
  FIELD_MANAGER,
  numberAt,
  recordsAt,
  stringAt,
  valueAt,
  type JsonRecord,
  type KubeObject,
} from '@slipway/contract';
import { rollingLimits } from '@slipway/plan';
import { conditionOf, isObserved, summarize, trueCondition } from './conditions.ts';
import { failed, READY, UNOBSERVED, waiting, type Readiness, type ReadinessOptions } from './verdict.ts';

interface Counts {
  wanted: number;
  existing: number;
  updated: number;
  available: number;
  /** How many may stay on an earlier revision. */
  held: number;
}

const count = (object: KubeObject, field: string): number => numberAt(object, 'status', field) ?? 0;
const updatesOnDelete = (object: KubeObject): boolean =>
  stringAt(object, 'spec', 'updateStrategy', 'type') === 'OnDelete';

function replicaCounts(object: KubeObject): Counts {
  return {
    wanted: numberAt(object, 'spec', 'replicas') ?? 1,
    existing: count(object, 'replicas'),
    updated: count(object, 'updatedReplicas'),
    available: count(object, 'availableReplicas'),
    held: 0,
  };
}

export function deploymentReadiness(object: KubeObject, options: ReadinessOptions): Readiness {
  if (!isObserved(object)) return UNOBSERVED;
  if (valueAt(object, ['spec', 'paused']) === true) return READY;
  const progress = rollout(object, replicaCounts(object), options);
  const progressing = conditionOf(object, 'Progressing');
  const gaveUp = progressing?.reason === 'ProgressDeadlineExceeded' && !predatesLastWrite(object, progressing);
  return gaveUp && progress.state === 'waiting' ? failed(`ProgressDeadlineExceeded: ${progress.message}`) : progress;
}

/** The controller can carry an old verdict over into a new generation, and its conditions name no generation. */
function predatesLastWrite(object: KubeObject, condition: JsonRecord): boolean {
  const ours = recordsAt(object, 'metadata', 'managedFields').find(({ manager }) => manager === FIELD_MANAGER);
  return Date.parse(stringAt(condition, 'lastUpdateTime') ?? '') < Date.parse(stringAt(ours, 'time') ?? '');
}

export function statefulSetReadiness(object: KubeObject, options: ReadinessOptions): Readiness {
  const partition = numberAt(object, 'spec', 'updateStrategy', 'rollingUpdate', 'partition') ?? 0;
  const available = numberAt(object, 'status', 'availableReplicas') ?? count(object, 'readyReplicas');
  return rollout(
    object,
    { ...replicaCounts(object), available, held: updatesOnDelete(object) ? Infinity : partition },
    options,
  );
}

export function daemonSetReadiness(object: KubeObject, options: ReadinessOptions): Readiness {
  const counts = {
    wanted: count(object, 'desiredNumberScheduled'),
    existing: count(object, 'currentNumberScheduled'),
    updated: count(object, 'updatedNumberScheduled'),
    available: count(object, 'numberAvailable'),
    held: updatesOnDelete(object) ? Infinity : 0,
  };
  return rollout(object, counts, options);
}

export function replicaSetReadiness(object: KubeObject, options: ReadinessOptions): Readiness {
  return rollout(object, { ...replicaCounts(object), held: Infinity }, options);
}

function rollout(object: KubeObject, counts: Counts, { minAvailable }: ReadinessOptions): Readiness {
  if (!isObserved(object)) return UNOBSERVED;
  const lack =
    minAvailable === undefined ? lackOfAll(counts) : lackOfSome(counts, needed(object, counts.wanted, minAvailable));
  const refusal = trueCondition(object, 'ReplicaFailure');
  return lack ? waiting(refusal ? `${lack}; ${summarize(refusal)}` : lack) : READY;
}

function lackOfAll({ wanted, existing, updated, available, held }: Counts): string | undefined {
  if (updated < wanted - held) return `${updated} of ${wanted - held} pods are updated`;
  if (existing > wanted) return `${existing - wanted} of ${existing} pods have yet to stop`;
  return available < wanted ? `${available} of ${wanted} pods are available` : undefined;
}

/** The status does not say which pods are the available ones, so every outdated pod is assumed to be. */
function lackOfSome({ existing, updated, available, held }: Counts, minimum: number): string | undefined {
  const fresh = Math.max(available - Math.max(existing - updated - held, 0), 0);
  return fresh < minimum ? `${fresh} of the ${minimum} new pods needed are available` : undefined;
}

function needed(object: KubeObject, wanted: number, minimum: NonNullable<ReadinessOptions['minAvailable']>): number {
  if (minimum === 'max-unavailable') return wanted - rollingLimits(object, wanted).unavailable;
  return Math.min(
    wanted,
    typeof minimum === 'number' ? minimum : Math.floor((Number.parseFloat(minimum) * wanted) / 100),
  );
}
