import type { Address, KubeClient } from '@slipway/cluster';
import {
  refOfKey,
  type DeploySpec,
  type KubeObject,
  type NewEvent,
  type ProblemCode,
  type Resource,
} from '@slipway/contract';
import type { AppId, Step } from '@slipway/plan';
import type { Ledger } from './ledger.ts';

export interface Timing {
  /** How long all of a workload's new pods must be stuck before it fails. */
  faultGraceMs: number;
  /** How long a webhook waits for its backend before it goes in all the same. */
  webhookGraceMs: number;
}

export interface RolloutOptions extends Timing {
  client: KubeClient;
  spec: DeploySpec;
  app: AppId;
  ledger: Ledger;
  /** Aborts when the deploy has to stop. */
  signal: AbortSignal;
  emit: (event: NewEvent) => void;
  /** Whether a live object asks not to be deleted. */
  isKept: (object: KubeObject) => boolean;
}

export type Writer = Pick<RolloutOptions, 'client' | 'app' | 'spec' | 'isKept'>;

/** A step that acts on the cluster. */
export type Active = Step & { resource: Resource };

export function addressOf({ key, resource }: Active): Address {
  return { resource, ...refOfKey(key) };
}

/** Why one object did not get where it should. The text may quote the cluster, and is scrubbed before it is shown. */
export class StepFailure extends Error {
  override readonly name = 'StepFailure';
  readonly code: ProblemCode;

  constructor(code: ProblemCode, message: string) {
    super(message);
    this.code = code;
  }
}
