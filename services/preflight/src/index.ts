import { checkAccess, checkWithoutReviews } from '@slipway/access';
import { errorAbout, isError, type Problem, type Tenant } from '@slipway/contract';
import { startStage, type Job, type Runtime, type Service } from '@slipway/pipeline';
import { changesDigest, Scrubber, type WorkPlan } from '@slipway/plan';
import type { Handover } from '@slipway/store';

export function startPreflight(runtime: Runtime): Promise<Service> {
  return startStage(runtime, 'preflight', preflight);
}

async function preflight(job: Job): Promise<Handover> {
  const { spec, runtime } = job;
  const [plan, tenant] = await Promise.all([
    runtime.store.deploys.plan<WorkPlan>(spec.id),
    runtime.store.tenants.get(spec.tenant),
  ]);
  if (!plan) throw new Error('The plan is missing');
  const onlyLooks = spec.operation === 'drift' && spec.mode === 'plan';
  const refused = onlyLooks ? await checkReadable(job, plan) : await checkPermissions(job, plan);
  if (refused || plan.rejected) return { finish: 'rejected' };
  if (spec.mode === 'plan') return { finish: 'planned' };
  return needsApproval(job, plan, tenant) ? approval(job, plan) : { advance: 'applier' };
}

/** True if the deploy is refused. */
async function checkPermissions(job: Job, plan: WorkPlan): Promise<boolean> {
  const { turn, spec } = job;
  if (!plan.steps.some(({ resource }) => resource)) return false;
  const { problems, revised, ...missing } = spec.checkPermissions
    ? await checkAccess(await job.identity(), plan, spec)
    : checkWithoutReviews(plan, spec);
  const scrubber = new Scrubber(plan.secrets);
  Object.assign(turn.outcome, missing);
  tell(
    job,
    problems.map((problem) =>
      problem.code === 'forbidden' ? { ...problem, message: scrubber.scrub(problem.message) } : problem,
    ),
  );
  if (revised) turn.savePlan(revised);
  return problems.some(isError);
}

function tell({ turn }: Job, problems: Problem[]): void {
  turn.outcome.problems.unshift(...problems);
  for (const problem of problems) turn.emit({ type: 'validation', problem });
}

/** A drift check writes nothing, so it lacks only what kept it from looking. Reporting no drift there would be false. */
function checkReadable(job: Job, plan: WorkPlan): Promise<boolean> {
  const blind = plan.steps.filter(
    ({ access, action }) => access?.read === 'denied' || (access?.dryRun === 'denied' && action !== 'create'),
  );
  return checkPermissions(job, { ...plan, steps: blind, edges: [], gates: [] });
}

function needsApproval({ spec, turn }: Job, plan: WorkPlan, tenant: Tenant | undefined): boolean {
  if (turn.wrote) return false;
  // An automatic rollback was approved with the deploy that asked for it.
  const exempt = spec.causedBy !== undefined || (spec.operation === 'drift' && !plan.steps.some(({ write }) => write));
  return spec.mode === 'approve' || (tenant?.requireApproval === true && !exempt) || turn.approvedDigest !== undefined;
}

function approval(job: Job, plan: WorkPlan): Handover {
  const { turn } = job;
  const digest = changesDigest(plan.steps);
  if (turn.approvedDigest === digest) return { advance: 'applier' };
  if (turn.approvedDigest === undefined) {
    turn.saveChangesDigest(digest);
    return { park: true };
  }
  tell(job, [
    errorAbout(
      'plan-changed',
      'The changes are no longer those that were approved. The plan shows what they are now; submit the deploy again',
    ),
  ]);
  return { finish: 'rejected' };
}
