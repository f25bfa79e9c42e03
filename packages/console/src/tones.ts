import type { Action, ObjectState, Status } from '@slipway/contract';

/** The colours of the style sheet. */
export type Tone = 'quiet' | 'busy' | 'good' | 'warn' | 'bad';

export const STATUS_TONES: Record<Status, Tone> = {
  queued: 'busy',
  planning: 'busy',
  preflighting: 'busy',
  'awaiting-approval': 'warn',
  applying: 'busy',
  succeeded: 'good',
  planned: 'good',
  partial: 'warn',
  rejected: 'bad',
  failed: 'bad',
  cancelled: 'quiet',
};

export const ACTION_TONES: Record<Action, Tone> = {
  create: 'good',
  update: 'busy',
  replace: 'warn',
  adopt: 'busy',
  delete: 'bad',
  release: 'warn',
  unchanged: 'quiet',
  skipped: 'warn',
};

export const STATE_TONES: Record<ObjectState, Tone> = {
  applied: 'good',
  waiting: 'busy',
  ready: 'good',
  unverified: 'warn',
  deleting: 'busy',
  deleted: 'good',
  released: 'good',
  failed: 'bad',
  'not-attempted': 'quiet',
};
