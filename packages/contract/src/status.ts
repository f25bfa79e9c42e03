const FINAL_STATUSES = ['succeeded', 'planned', 'partial', 'rejected', 'failed', 'cancelled'] as const;
export const STATUSES = [
  'queued',
  'planning',
  'preflighting',
  'awaiting-approval',
  'applying',
  ...FINAL_STATUSES,
] as const;
export type Status = (typeof STATUSES)[number];
export type FinalStatus = (typeof FINAL_STATUSES)[number];

export function isFinal(status: Status): status is FinalStatus {
  return (FINAL_STATUSES as readonly Status[]).includes(status);
}

/** Whether nothing more happens to the deploy unless somebody acts. */
export function isAtRest(status: Status): boolean {
  return isFinal(status) || status === 'awaiting-approval';
}

export const ACTIONS = ['create', 'update', 'replace', 'adopt', 'delete', 'release', 'unchanged', 'skipped'] as const;
export type Action = (typeof ACTIONS)[number];

export const STAGES = ['planner', 'preflight', 'applier'] as const;
export type Stage = (typeof STAGES)[number];
