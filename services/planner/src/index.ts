import { errorAbout, isError, objectKey, summarize, type Problem } from '@slipway/contract';
import { BundleReader } from '@slipway/manifests';
import { Rejection, startStage, type Job, type Runtime, type Service } from '@slipway/pipeline';
import { bindingBreach, type WorkPlan } from '@slipway/plan';
import type { Handover } from '@slipway/store';
import { Findings } from './findings.ts';
import { planOperation } from './operations/index.ts';

export function startPlanner(runtime: Runtime): Promise<Service> {
  const reader = new BundleReader();
  return startStage(runtime, 'planner', (job) => plan(job, reader));
}

async function plan(job: Job, reader: BundleReader): Promise<Handover> {
  const { turn, spec, runtime } = job;
  const { apps, deploys } = runtime.store;
  const [{ state }, inventory, files] = await Promise.all([
    apps.get(spec.tenant, spec.app),
    apps.inventory(spec.tenant, spec.app),
    deploys.input(spec.id),
  ]);
  const breach = spec.orphan ? undefined : bindingBreach(spec.app, state.target, spec);
  if (breach) throw new Rejection(errorAbout('app-bound-elsewhere', breach.message));
  const findings = new Findings();
  let made: WorkPlan;
  try {
    made = await planOperation({ job, reader, findings, state, inventory, files });
  } finally {
    // Also when the cluster turns out to be unusable: what is wrong with the input is worth knowing all the same.
    turn.outcome.problems = findings.report();
  }
  turn.savePlan(made);
  // A resumed deploy plans only what is left, but is still summed up by all that it does.
  if (!turn.wrote) turn.outcome.summary = summarize(made.steps);
  if (!turn.wrote && !turn.approvedDigest) {
    for (const problem of onePerSubject(turn.outcome.problems.filter(isError)))
      turn.emit({ type: 'validation', problem });
  }
  if (spec.operation === 'drift' && turn.outcome.drift && state.target) {
    turn.saveApp({
      ...state,
      lastDriftCheck: { ...turn.outcome.drift, deploy: spec.id, checkedAt: new Date().toISOString() },
    });
  }
  return { advance: 'preflight' };
}

/** One event for each invalid object or set, however many things are wrong with it. */
function onePerSubject(problems: Problem[]): Problem[] {
  const groups = Map.groupBy(problems, (problem) =>
    problem.objects.length > 0 ? problem.objects.map(objectKey).join('\n') : problem,
  );
  return [...groups.values()].flatMap(([first, ...more]) =>
    first ? [{ ...first, message: [first, ...more].map(({ message }) => message).join('; ') }] : [],
  );
}
