import {
  describeRef,
  numberAt,
  recordsAt,
  stringAt,
  warningAbout,
  type InventoryEntry,
  type KubeObject,
  type Problem,
} from '@slipway/contract';
import { runsToCompletion } from '../desired.ts';
import type { Step } from '../step.ts';
import { unchangedStep, type Situation, type Subject } from './subject.ts';

type RunState = NonNullable<InventoryEntry['run']>['state'];

export function runStateOf(live: KubeObject): RunState {
  const holds = (type: string): boolean =>
    recordsAt(live, 'status', 'conditions').some((each) => each['type'] === type && each['status'] === 'True');
  const phase = stringAt(live, 'status', 'phase');
  if (holds('Complete') || phase === 'Succeeded') return 'completed';
  return holds('Failed') || holds('FailureTarget') || phase === 'Failed' ? 'failed' : 'started';
}

export function deletesItselfAfter(object: KubeObject): number | undefined {
  return numberAt(object, 'spec', 'ttlSecondsAfterFinished');
}

/** Whether this deploy has already run it, before its worker was replaced. */
function ranInThisDeploy({ entry }: Subject, { spec }: Situation): boolean {
  return entry?.run?.deploy === spec.id;
}

/** After a rollback the live object may be a later manifest's run, which says nothing about one that has completed. */
function stateOf({ desired, entry, live }: Subject): RunState | undefined {
  const completed = entry?.run?.digest === desired.digest && entry.run.state === 'completed';
  return live.state === 'present' && !completed ? runStateOf(live.object) : entry?.run?.state;
}

/** Why an existing Job or Pod must be made anew although its manifest may be the same. */
export function rerunReason(subject: Subject, situation: Situation): string | undefined {
  const { desired } = subject;
  if (!runsToCompletion(desired) || ranInThisDeploy(subject, situation) || situation.spec.operation === 'drift')
    return undefined;
  if (desired.directives.hook) return 'It is a hook, so it runs anew.';
  if (desired.directives.task || desired.directives.replace === 'always') return 'It runs anew on each deploy.';
  return stateOf(subject) === 'failed' ? 'Its last run was not seen to succeed, so it runs again.' : undefined;
}

/** Whether a deploy failed on it and nothing of it runs, as with a wrong image. Replacing it then cuts no work short. */
export function isStuckRun({ entry }: Subject, live: KubeObject): boolean {
  if (entry?.run?.state !== 'failed' || entry.seen?.uid !== live.metadata.uid) return false;
  if (live.kind === 'Pod') return stringAt(live, 'status', 'phase') === 'Pending';
  return runStateOf(live) === 'started' && !numberAt(live, 'status', 'ready') && !numberAt(live, 'status', 'succeeded');
}

/** The step for a Job or Pod that must not run again, if this is one. */
export function settleRun(subject: Subject, situation: Situation): { step: Step; warning?: Problem } | undefined {
  const { desired, entry, live } = subject;
  if (!runsToCompletion(desired)) return undefined;
  const { operation, id } = situation.spec;
  const done = (note: string, deploy: string): { step: Step } => {
    const run = { digest: desired.digest, deploy, state: 'completed' } as const;
    const known = entry?.run?.digest === run.digest && entry.run.state === run.state;
    return {
      step: unchangedStep(
        { desired, wait: undefined },
        { notes: [note], entry: known ? undefined : { key: desired.key, ...entry, run } },
      ),
    };
  };
  const onlyForRollbacks = desired.directives.hook?.events.every((event) => !event.endsWith('upgrade'));
  if (
    (operation === 'rollback' || operation === 'drift') &&
    !onlyForRollbacks &&
    situation.completedRuns.has(desired.digest)
  ) {
    return done('It has completed before, so it does not run again.', id);
  }
  if (entry?.run?.digest !== desired.digest || rerunReason(subject, situation)) return undefined;
  const isThatRun = live.state === 'present' && live.object.metadata.uid === entry.seen?.uid;
  const state = isThatRun ? stateOf(subject) : entry.run.state;
  if (state === 'completed') return done('It has completed, so it does not run again.', entry.run.deploy);
  if (live.state !== 'missing' || (state === 'started' && deletesItselfAfter(desired.object) === undefined))
    return undefined;
  // It ran and removed itself. Within one deploy the wait then fails it as unverified.
  if (ranInThisDeploy(subject, situation)) return { step: unchangedStep(subject) };
  const message = `${describeRef(desired.ref)} removed itself before it was seen to complete. It is not run again unless it changes`;
  return { step: unchangedStep({ desired, wait: undefined }), warning: warningAbout('unverified', message, desired) };
}
