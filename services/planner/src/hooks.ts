import { describeRef, warningAbout } from '@slipway/contract';
import { isPreAndPost, phaseOf, runsToCompletion, unchangedStep, type AppEvent, type Subject } from '@slipway/plan';
import type { Survey, Task } from './survey.ts';

type Hook = Omit<Subject, 'live'>;

/** An app whose objects were there before it is upgraded, not installed. */
export function eventOf({ job: { spec }, state }: Task, { desired, live, entries }: Survey): AppEvent {
  if (spec.operation === 'rollback' || spec.operation === 'delete') return spec.operation;
  if (state.revisions.length > 0) return 'upgrade';
  const inherits = desired
    .values()
    .some(
      ({ key, ref, directives }) =>
        ref.kind !== 'Namespace' &&
        !directives.hook &&
        !directives.presence &&
        live.object(key) &&
        (entries.get(key)?.inherited ?? !entries.has(key)),
    );
  return inherits ? 'upgrade' : 'install';
}

/** Gives the hooks that run in this deploy, and settles the steps of the others. All other steps must be decided. */
export function selectHooks(task: Task, survey: Survey, hooks: Hook[], event: AppEvent): Hook[] {
  const { steps, findings } = survey;
  const due =
    task.job.spec.operation === 'drift' ? [] : hooks.filter(({ desired }) => phaseOf(desired.directives, event));
  // A deploy that changes nothing runs no hook, so that it still writes nothing.
  const runs = due.length > 0 && (event !== 'upgrade' || due.some(isNews) || changesApp(task, survey));
  const running = new Set(runs ? due : []);
  for (const { desired } of hooks.filter((hook) => !running.has(hook))) {
    const notes = ['It is a hook that does not run in this deploy.'];
    steps.set(desired.key, unchangedStep({ desired, wait: undefined }, { notes }));
  }
  for (const { desired } of running) {
    if (!runsToCompletion(desired) || !isPreAndPost(desired.directives, event)) continue;
    const message = `${describeRef(desired.ref)} is both a pre-${event} and a post-${event} hook, but runs only once, as the first. For a second run, declare a second object`;
    findings.add(warningAbout('unsupported-annotation', message, desired));
  }
  return [...running];
}

function changesApp({ state, job }: Task, { steps }: Survey): boolean {
  return (
    state.unfinished ||
    job.turn.inputDigest !== state.revisions[0]?.inputDigest ||
    steps.values().some(({ write }) => write)
  );
}

function isNews({ desired, entry }: Hook): boolean {
  if (!entry) return false;
  return runsToCompletion(desired)
    ? entry.run?.digest !== desired.digest || entry.run.state === 'failed'
    : !entry.seen?.digest.startsWith(desired.digest);
}
