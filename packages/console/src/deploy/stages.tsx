import { formatDuration } from '@slipway/client';
import type { Deploy, Status } from '@slipway/contract';
import { isFinal } from '@slipway/contract/status';
import type { ReactNode } from 'react';
import { STATUS_TONES, type Tone } from '../tones.ts';
import { Elapsed } from '../ui/time.tsx';
import type { StatusEvent } from './progress.ts';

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

export function Stages({ deploy: { mode }, statuses }: { deploy: Deploy; statuses: StatusEvent[] }): ReactNode {
  const seen = new Set(statuses.map(({ status }) => status));
  const last = statuses.at(-1);
  const reached = statuses.findLast(({ status }) => !isFinal(status))?.status;
  const expected = (stage: Status): boolean =>
    stage === 'awaiting-approval' ? mode === 'approve' : stage !== 'applying' || mode !== 'plan';
  const toneOf = (stage: Status): Tone =>
    last && stage === reached ? STATUS_TONES[last.status] : seen.has(stage) ? 'good' : 'quiet';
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
