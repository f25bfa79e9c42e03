import type { ClientOptions, KubeClient } from '@slipway/cluster';
import { errorAbout, type DeploySpec, type Problem, type Tenant } from '@slipway/contract';
import { limitsOf, targetBreaches, type TenantLimits } from '@slipway/plan';
import type { Runtime } from './runtime.ts';

/** Ends a deploy for a reason that is the caller's to fix. */
export class Rejection extends Error {
  override readonly name = 'Rejection';
  readonly problems: Problem[];

  constructor(...problems: Problem[]) {
    super(problems[0]?.message);
    this.problems = problems;
  }
}

export interface Identity {
  client: KubeClient;
  /** Slipway's own identity, on its home cluster only. */
  own: KubeClient | undefined;
  tenant: Tenant;
  limits: TenantLimits;
}

/** Each stage reads the tenant anew, so a limit that an admin narrows holds for deploys already under way. */
export async function assumeIdentity(
  { store, clusters }: Runtime,
  spec: DeploySpec,
  options: ClientOptions,
): Promise<Identity> {
  const [tenant, cluster] = await Promise.all([
    store.tenants.get(spec.tenant),
    spec.cluster === undefined ? undefined : store.tenants.cluster(spec.tenant, spec.cluster),
  ]);
  if (!tenant) throw new Rejection(errorAbout('tenant-limit', 'The tenant has been removed'));
  const breaches = targetBreaches(spec, tenant, cluster);
  if (breaches.length > 0) throw new Rejection(...breaches.map(({ message }) => errorAbout('tenant-limit', message)));
  const limits = limitsOf(tenant, cluster);
  if (cluster) return { client: clusters.asRegistered(cluster, options), own: undefined, tenant, limits };
  const client = clusters.asServiceAccount(spec.namespace, spec.serviceAccountName ?? '', options);
  return { client, own: clusters.asSlipway(options), tenant, limits };
}
