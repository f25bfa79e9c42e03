import type { Directives, ReadinessTests } from '@slipway/contract';

/** `unknown`: the kind has a status, but there is none to judge by yet. */
export type Readiness =
  | { state: 'ready' }
  | { state: 'waiting'; message: string }
  | { state: 'failed'; message: string }
  | { state: 'unknown'; message: string };

export interface ReadinessOptions {
  /** The kind has a status subresource. */
  hasStatus: boolean;
  tests?: ReadinessTests | undefined;
  minAvailable?: Directives['minAvailable'];
  /** A Pod that must exit with 0. */
  task?: boolean | undefined;
  /** A claim whose class is `WaitForFirstConsumer`. */
  bindsOnFirstUse?: boolean | undefined;
}

export const READY: Readiness = { state: 'ready' };
export const UNOBSERVED = waiting('Its controller has not seen the latest change yet');

export function waiting(message: string): Readiness {
  return { state: 'waiting', message };
}

export function failed(message: string): Readiness {
  return { state: 'failed', message };
}
