import { randomBytes } from 'node:crypto';
import { DeployOptions, type DeploySpec, type Target } from '@slipway/contract';
import type { StoredRevision } from '@slipway/store';

const DEFAULTS = DeployOptions.parse({});

export type SpecFields = Pick<DeploySpec, 'tenant' | 'app' | 'operation' | 'submittedBy' | 'traceId'> &
  Target &
  Partial<DeploySpec>;

export function newSpec(fields: SpecFields): DeploySpec {
  return { id: randomBytes(10).toString('hex'), ...DEFAULTS, ...fields, createdAt: new Date().toISOString() };
}

export function targetOf({ namespace, serviceAccountName, cluster, scope }: Target): Target {
  return { namespace, serviceAccountName, cluster, scope };
}

/** A revision is deployed again under the terms that it was first deployed under. */
export function termsOf({ scope, validationPolicy }: StoredRevision): Pick<DeploySpec, 'scope' | 'validationPolicy'> {
  return { scope, validationPolicy };
}
