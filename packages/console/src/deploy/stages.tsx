import { formatDuration } from '@slipway/client';
import type { Deploy, Status } from '@slipway/contract';
import { isFinal } from '@slipway/contract/status';
import type { ReactNode } from 'react';
import { STATUS_TONES, type Tone } from '../tones.ts';
import { Elapsed } from '../ui/time.tsx';
import type { Progress, StatusEvent } from './progress.ts';

const STAGES: [Status, string][] = [
  ['queued', 'Queue'],
  ['planning', 'Plan'],
  ['preflighting', 'Preflight'],
  ['awaiting-approval', 'Approval'],
  ['applying', 'Apply'],
];

/** Of the visits that are over. A deploy can pass through a status more than once. */
function timeIn(stage: Status, statuses: StatusEvent[]): number {
  return statuses.reduce((sum, { status, at }, index) => {
    const next = statuses[index + 1];
    return status === stage && next ? sum + Date.parse(next.at) - Date.parse(at) : sum;
  }, 0);
}

export function Stages({ deploy: { mode, problems }, progress }: { deploy: Deploy; progress: Progress }): ReactNode {
  const { statuses, planErrors } = progress;
  const seen = new Set(statuses.map(({ status }) => status));
  const last = statuses.at(-1);
  const reached = statuses.findLast(({ status }) => !isFinal(status))?.status;
  const expected = (stage: Status): boolean =>
    stage === 'awaiting-approval' ? mode === 'approve' : stage !== 'applying' || mode !== 'plan';
  const onlyPlanErrors = problems.filter(({ severity }) => severity === 'error').length <= planErrors;
  function toneOf(stage: Status): Tone {
    if (!last || !seen.has(stage)) return 'quiet';
    // The preflight also runs after a plan with errors, so the last stage need not be the one at fault.
    if (last.status === 'rejected' && planErrors > 0 && stage === 'planning') return 'bad';
    if (last.status === 'rejected' && onlyPlanErrors) return 'good';
    return stage === reached ? STATUS_TONES[last.status] : 'good';
  }
  return (
    <ol className="stages" aria-label="Stages">
      {STAGES.filter(([stage]) => seen.has(stage) || expected(stage)).map(([stage, label]) => (
        <li key={stage} data-tone={toneOf(stage)} aria-current={stage === last?.status ? 'step' : undefined}>
          <b>{label}</b>
          <span className="muted">
            {stage === last?.status ? (
              <Elapsed from={last.at} to={undefined} before={timeIn(stage, statuses)} />
            ) : (
              seen.has(stage) && formatDuration(timeIn(stage, statuses))
            )}
          </span>
        </li>
      ))}
    </ol>
  );
}
