import { errorAbout, isError, type Bundle, type Manifest } from '@slipway/contract';
import { Rejection } from '@slipway/pipeline';
import { emptyPlan, phaseOf, withValue, type WorkPlan } from '@slipway/plan';
import { inSpan } from '@slipway/telemetry';
import type { Task } from '../survey.ts';
import { planBundle } from './bundle.ts';
import { planRecovery } from './recover.ts';
import { planRestart } from './restart.ts';

export async function planOperation(task: Task): Promise<WorkPlan> {
  const { spec } = task.job;
  switch (spec.operation) {
    case 'deploy':
      return planBundle(task, await read(task, task.files));
    case 'rollback':
      return planRollback(task);
    case 'drift':
      return planDrift(task);
    case 'delete':
      return planDeletion(task);
    case 'restart':
      return planRestart(task);
    case 'recover':
      return planRecovery(task);
  }
}

/** A deploy whose worker died just after starting its rollback is resumed, and may succeed after all. */
async function planRollback(task: Task): Promise<WorkPlan> {
  const { causedBy } = task.job.spec;
  if (causedBy && task.state.revisions[0]?.deploy === causedBy)
    throw new Rejection(errorAbout('plan-changed', `Nothing is rolled back: the deploy ${causedBy} has succeeded`));
  return planBundle(task, await read(task, task.files));
}

/** With nothing to repair there is nothing to await: a schedule must not keep an unhealthy app's fix waiting. */
async function planDrift(task: Task): Promise<WorkPlan> {
  const plan = await planBundle(task, await read(task, await lastRevision(task)));
  if (plan.steps.some(({ write }) => write)) return plan;
  return { ...plan, steps: plan.steps.map((step) => ({ ...step, wait: undefined })) };
}

function lastRevision({ job: { runtime, spec }, state }: Task): Promise<Task['files']> | undefined {
  const [last] = state.revisions;
  return last && runtime.store.apps.revisionInput(spec.tenant, spec.app, last.number);
}

function read({ job, reader }: Task, files: Task['files']): Promise<Bundle> {
  if (!files) throw new Rejection(errorAbout('revision-missing', 'The app has no such revision, or no longer'));
  return inSpan('parse', {}, () => reader.read(job.spec.tenant, files));
}

/** A deletion is a deploy of nothing but the last revision's delete hooks. */
async function planDeletion(task: Task): Promise<WorkPlan> {
  const { entries } = task.inventory;
  if (task.job.spec.orphan || entries.length === 0) {
    return {
      ...emptyPlan(),
      steps: entries.map(({ key }) => ({
        key,
        action: 'release',
        notes: ['It is forgotten, and stays on the cluster as it is.'],
        entry: null,
      })),
    };
  }
  const { manifests, rules } = await task.reader.read(task.job.spec.tenant, (await lastRevision(task)) ?? []);
  const hooks = manifests
    .filter(({ directives, problems }) => directives.hook && phaseOf(directives, 'delete') && !problems.some(isError))
    .map((hook) => asDeleteHook(hook, task.job.spec.id));
  return planBundle(task, { manifests: hooks, rules, problems: [] });
}

/** Only a hook that is written is removed afterwards, so one that an earlier event left must not pass as unchanged. */
function asDeleteHook(hook: Manifest, deploy: string): Manifest {
  const object = withValue(hook.object, ['metadata', 'annotations', 'slipway/deleted-by'], deploy);
  return { ...hook, object, directives: { ...hook.directives, dependsOn: undefined } };
}
