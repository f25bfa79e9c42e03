import { errorAbout, isError, refOfKey, describeRef, type Inventory, type KubeObject } from '@slipway/contract';
import { liveDirectives } from '@slipway/manifests';
import {
  Rejection,
  startStage,
  targetOf,
  type Identity,
  type Job,
  type Runtime,
  type Service,
} from '@slipway/pipeline';
import { objectBreach, type WorkPlan } from '@slipway/plan';
import { Ledger, rollOut, type RolloutReport, type Timing } from '@slipway/rollout';
import type { AppState, Handover } from '@slipway/store';
import { recordSuccess, startRollback } from './history.ts';
import { withEarlierWrites } from './resumed.ts';

export function startApplier(runtime: Runtime, timing: Timing): Promise<Service> {
  return startStage(runtime, 'applier', (job) => apply(job, timing));
}

async function apply(job: Job, timing: Timing): Promise<Handover> {
  const { turn, spec, runtime } = job;
  const { apps, deploys } = runtime.store;
  const [plan, { state: before }] = await Promise.all([
    deploys.plan<WorkPlan>(spec.id),
    apps.get(spec.tenant, spec.app),
  ]);
  if (!plan) throw new Error('The plan is missing');
  const identity = plan.steps.some(({ resource }) => resource) ? await permittedIdentity(job, plan) : undefined;
  const idle = !identity && plan.steps.every(({ entry }) => entry === undefined);
  const { report, state } = idle
    ? { report: undefined, state: before }
    : await carryOut(job, plan, before, identity, timing);
  const result = report?.result ?? { applied: [], failed: [], notAttempted: [] };
  turn.outcome.result = turn.resumed ? withEarlierWrites(job, plan, result) : result;
  turn.outcome.problems.unshift(...(report?.problems ?? []));
  if (report?.interruption) throw report.interruption.error;
  if (report && !report.succeeded) {
    job.signal.throwIfAborted();
    if (spec.rollbackOnFailure) await startRollback(job, state);
    return { finish: 'failed' };
  }
  const status = turn.outcome.problems.some(isError) ? 'partial' : 'succeeded';
  recordSuccess(job, state, status);
  return { finish: status };
}

/** The tenant's limits may have narrowed since the plan was made, or while it awaited approval. */
async function permittedIdentity(job: Job, { steps }: WorkPlan): Promise<Identity> {
  const identity = await job.identity();
  const breaches = steps.flatMap(({ key, resource, source }) => {
    const ref = refOfKey(key);
    const breach = resource && objectBreach(ref, identity.limits);
    return breach ? [errorAbout('tenant-limit', `${describeRef(ref)}: ${breach}`, { ref, source })] : [];
  });
  if (breaches.length > 0) throw new Rejection(...breaches.slice(0, 1000));
  return identity;
}

async function carryOut(
  job: Job,
  plan: WorkPlan,
  before: AppState,
  identity: Identity | undefined,
  timing: Timing,
): Promise<{ report: RolloutReport | undefined; state: AppState }> {
  const { turn, spec, app, runtime, signal } = job;
  const ledger = new Ledger(await runtime.store.apps.inventory(spec.tenant, spec.app), (entry) => {
    turn.noteEntry(entry);
    return turn.commit();
  });
  let state = before;
  const save = (inventory: Inventory): void => {
    state = { ...state, objects: inventory.entries.length };
    turn.saveInventory(inventory);
    turn.saveApp(state);
  };
  ledger.expect(plan.steps);
  if (plan.steps.some(({ write }) => write)) {
    const changesApp = spec.operation !== 'restart' && spec.operation !== 'drift';
    state = { ...state, target: targetOf(spec), unfinished: state.unfinished || changesApp };
    save(ledger.inventory);
    turn.markWriting();
    await turn.commit();
  }
  if (!identity) {
    for (const step of plan.steps) if (step.entry === null) ledger.drop(step);
    save(ledger.inventory);
    return { report: undefined, state };
  }
  const isKept = ({ metadata }: KubeObject): boolean => liveDirectives(metadata).keep === true;
  const report = await rollOut(plan, {
    ...timing,
    client: identity.client,
    spec,
    app,
    ledger,
    signal,
    isKept,
    emit: (event) => turn.emit(event),
  });
  save(ledger.inventory);
  return { report, state };
}
