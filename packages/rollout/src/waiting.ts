import { kindKey, refOfKey, type KubeObject } from '@slipway/contract';
import { listSome, type Wait } from '@slipway/plan';
import type { Inspector } from './inspector.ts';
import type { Observer } from './observer.ts';
import { readinessOf, type Readiness } from './readiness/index.ts';
import { addressOf, StepFailure, type Active } from './scene.ts';
import type { Sighting } from './tracker.ts';

/** How long an object with no status yet is given to get one, before it passes as unverified. */
const SETTLING_MS = 5000;
/** Most rollouts are over by then, and never cost a look at their pods. */
const FIRST_INSPECTION_MS = 2000;

export interface Vigil {
  observer: Observer;
  inspector: Inspector;
  faultGraceMs: number;
  signal: AbortSignal;
  /** Told of the object's latest state, and of why it is not there yet. */
  onWaiting(object: KubeObject | undefined, message: string): void;
}

/** Resolves once the object is ready, to a reason if that could not be verified. Throws `StepFailure` if it never will be. */
export async function awaitReady(
  step: Active,
  wait: Wait,
  written: KubeObject | undefined,
  vigil: Vigil,
): Promise<string | undefined> {
  const startedAt = Date.now();
  let stuckSince: number | undefined;
  for await (const sighting of vigil.observer.follow(addressOf(step), written, vigil.signal)) {
    const verdict = await judge(step, wait, sighting, vigil.inspector);
    if (verdict.state === 'ready') return undefined;
    const { object } = sighting;
    vigil.onWaiting(object, verdict.message);
    if (verdict.state === 'failed') throw new StepFailure('rollout-failed', verdict.message);
    if (sighting.gone && !wait.forExistence) throw vanished(step);
    const age = Date.now() - (written ? startedAt : Date.parse(object?.metadata.creationTimestamp ?? ''));
    if (verdict.state === 'unknown' && age > SETTLING_MS) return verdict.message;
    const fault =
      object && Date.now() - startedAt > Math.min(FIRST_INSPECTION_MS, vigil.faultGraceMs)
        ? await vigil.inspector.fault(object)
        : undefined;
    stuckSince = fault ? (stuckSince ?? Date.now()) : undefined;
    if (fault && Date.now() - (stuckSince ?? 0) >= vigil.faultGraceMs) throw new StepFailure('rollout-failed', fault);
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
    const current = object ?? lingering;
    const finalizers = current.metadata.finalizers ?? [];
    vigil.onWaiting(
      current,
      finalizers.length > 0
        ? `Its deletion is held by the finalizer ${listSome(finalizers)}`
        : 'It is still being deleted',
    );
  }
}
