import { objectKey, refOfKey } from '@slipway/contract';
import type { Job } from '@slipway/pipeline';
import type { WorkPlan } from '@slipway/plan';
import type { RolloutReport } from '@slipway/rollout';

type Result = RolloutReport['result'];

/**
 * A resumed deploy's new plan calls unchanged what an earlier worker wrote. A worker that was stopped left its result.
 * One that crashed left only marks, which the planner has read into the steps' entries.
 */
export function withEarlierWrites({ turn, spec }: Job, { steps }: WorkPlan, result: Result): Result {
  const marked = steps.filter(({ entry }) => entry?.seen?.deploy === spec.id).map(({ key }) => key);
  const listed = [...(turn.outcome.result?.applied ?? []), ...result.applied].map(objectKey);
  return { ...result, applied: [...new Set([...marked, ...listed])].map(refOfKey) };
}
