import { emptyOutcome, errorAbout, type Deploy, type DeploySpec, type Outcome, type Status } from '@slipway/contract';
import type { Keyring } from './keyring.ts';
import type { Hash } from './lifecycle.ts';

/** The sealed part of a deploy that never changes. */
export interface Request {
  spec: DeploySpec;
  traceparent: string;
  /** Of the manifests. Equal ones make no new revision. */
  inputDigest?: string | undefined;
  /** Of the whole request, to tell a repeat from another use of its idempotency key. */
  fingerprint?: string | undefined;
}

export const MAX_CRASHES = 5;

export function toDeploy(hash: Hash, keyring: Keyring): Deploy | undefined {
  const request = keyring.open<Request>(hash['request']);
  if (!request) return undefined;
  const outcome = keyring.open<Outcome>(hash['outcome']) ?? emptyOutcome();
  if (hash['abandoned']) {
    const written = hash['wrote'] ? 'Part of it may have been written.' : 'Nothing was written.';
    outcome.problems.push(
      errorAbout('internal-error', `Its worker stopped ${MAX_CRASHES} times, so it was given up. ${written}`),
    );
  }
  return {
    ...request.spec,
    status: String(hash['status']) as Status,
    approvedBy: hash['approvedBy']?.toString(),
    cancelledBy: hash['cancelledBy']?.toString(),
    finishedAt: hash['finishedAt'] && new Date(Number(String(hash['finishedAt']))).toISOString(),
    ...outcome,
  };
}
