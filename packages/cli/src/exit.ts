import type { Deploy, Status } from '@slipway/contract';

export const EXIT = {
  ok: 0,
  failed: 1,
  usage: 2,
  rejected: 3,
  partial: 4,
  cancelled: 5,
  awaitingApproval: 6,
  changes: 7,
  error: 8,
  interrupted: 130,
} as const;

const BY_STATUS: Partial<Record<Status, number>> = {
  failed: EXIT.failed,
  rejected: EXIT.rejected,
  partial: EXIT.partial,
  cancelled: EXIT.cancelled,
  'awaiting-approval': EXIT.awaitingApproval,
};

export function exitCodeOf({ status, summary }: Deploy): number {
  return status === 'planned' && summary.skipped > 0 ? EXIT.partial : (BY_STATUS[status] ?? EXIT.ok);
}

/** The command line, or a file that it names, has to change. */
export class UsageError extends Error {
  override readonly name = 'UsageError';
}
