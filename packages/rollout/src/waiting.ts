import { kindKey, recordsAt, refOfKey, stringAt, type KubeObject } from '@slipway/contract';
import { listSome, type Wait } from '@slipway/plan';
import { FaultWatch } from './fault-watch.ts';
import type { Inspector } from './inspector.ts';
import type { Observer } from './observer.ts';
import { readinessOf, type Readiness } from './readiness/index.ts';
import { addressOf, StepFailure, type Active } from './scene.ts';
import type { Sighting } from './tracker.ts';

/** How long an object with no status yet is given to get one, before it passes as unverified. */
const SETTLING_MS = 5000;

export interface Vigil {
  observer: Observer;
  inspector: Inspector;
  faultGraceMs: number;
  signal: AbortSignal;
  /** Told why the object is not there yet, and of its latest state. */
  onWaiting(message: string, object: KubeObject | undefined): void;
}

/** Resolves once the object is ready, to a reason if that could not be verified. Throws `StepFailure` if it never will be. */
export async function awaitReady(
  step: Active,
  wait: Wait,
  written: KubeObject | undefined,
  vigil: Vigil,
): Promise<string | undefined> {
  const startedAt = Date.now();
  const faults = new FaultWatch(vigil.inspector, vigil.faultGraceMs);
  for await (const sighting of vigil.observer.follow(addressOf(step), written, vigil.signal)) {
    const verdict = await judge(step, wait, sighting, vigil.inspector);
    if (verdict.state === 'ready') return undefined;
    const { object } = sighting;
    vigil.onWaiting(verdict.message, object);
    if (verdict.state === 'failed') throw new StepFailure('rollout-failed', verdict.message);
    if (sighting.gone && !wait.forExistence) throw vanished(step);
    const age = Date.now() - (written ? startedAt : Date.parse(object?.metadata.creationTimestamp ?? ''));
    if (verdict.state === 'unknown' && age > SETTLING_MS) return verdict.message;
    const fault = object && faults.lasting(object);
    if (fault) throw new StepFailure('rollout-failed', fault);
  }
  return undefined;
}

async function judge(
  { key }: Active,
  wait: Wait,
  { object, gone }: Sighting,
  inspector: Inspector,
): Promise<Readiness> {
  if (!object) return { state: 'waiting', message: 'It does not exist' };
  if (wait.forExistence) return gone ? { state: 'waiting', message: 'It does not exist' } : { state: 'ready' };
  const verdict = readinessOf(object, wait);
  if (gone && !isRun(key)) return { state: 'waiting', message: 'It was deleted' };
  if (verdict.state !== 'waiting' || kindKey(refOfKey(key)) !== '/PersistentVolumeClaim') return verdict;
  const bindsOnFirstUse = await inspector.bindsOnFirstUse(object);
  if (bindsOnFirstUse === undefined)
    return { state: 'unknown', message: 'It is not bound, and its StorageClass could not be read' };
  return readinessOf(object, { ...wait, bindsOnFirstUse });
}

function isRun(key: string): boolean {
  return key.startsWith('batch/Job/') || key.startsWith('/Pod/');
}

function vanished({ key }: Active): StepFailure {
  return isRun(key)
    ? new StepFailure('unverified', 'It vanished before it was seen to complete')
    : new StepFailure('rollout-failed', 'It was deleted before it became ready');
}

/** `lingering` is the object as the delete left it. A finalizer is named, and never removed. */
export async function awaitGone(step: Active, lingering: KubeObject, vigil: Vigil): Promise<void> {
  for await (const { object, gone } of vigil.observer.follow(addressOf(step), lingering, vigil.signal)) {
    if (gone || object?.metadata.uid !== lingering.metadata.uid) return;
    vigil.onWaiting(describeDelay(object ?? lingering), object);
  }
}

function describeDelay(object: KubeObject): string {
  const { finalizers = [] } = object.metadata;
  // A Namespace says in a condition which finalizers hold its content.
  const inner = recordsAt(object, 'status', 'conditions').find(
    ({ type, status }) => type === 'NamespaceFinalizersRemaining' && status === 'True',
  );
  if (finalizers.length > 0) return `Its deletion is held by the finalizer ${listSome(finalizers)}`;
  return inner ? `Its deletion is held: ${stringAt(inner, 'message')}` : 'It is still being deleted';
}
