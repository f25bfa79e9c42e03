import type { ClusterInfo, Tenant } from '@slipway/contract';
import type { Runtime } from '@slipway/pipeline';
import { limitsOf, overlap } from '@slipway/plan';
import { fieldError } from './errors.ts';

/** The namespaces that a tenant has on one server. */
interface Claim {
  server: string;
  namespaces: string[];
}

function claimsOf(tenant: Tenant, registered: ClusterInfo[], home: string): Claim[] {
  return [undefined, ...registered].map((cluster) => ({
    server: URL.parse(cluster?.server ?? home)?.href ?? '',
    namespaces: limitsOf(tenant, cluster).namespaces,
  }));
}

/** Refuses a namespace that another tenant has on the same server, at home or through a registration. */
export async function assertNoOverlap(
  { store, clusters }: Runtime,
  tenant: Tenant,
  registered: ClusterInfo[],
  others: Tenant[],
): Promise<void> {
  const home = clusters.describeContext()?.server ?? '';
  const ours = claimsOf(tenant, registered, home);
  const rivals = others.filter((other) => !(tenant.sharedNamespaces && other.sharedNamespaces));
  const theirs = await Promise.all(rivals.map(({ name }) => store.tenants.clusters(name)));
  for (const [at, rival] of rivals.entries()) {
    const pair = firstOverlap(ours, claimsOf(rival, theirs[at] ?? [], home));
    if (!pair) continue;
    const message = `"${pair[0]}" overlaps "${pair[1]}" of the tenant "${rival.name}". Narrow one, or give both tenants sharedNamespaces`;
    throw fieldError(409, [{ field: 'namespaces', message }]);
  }
}

function firstOverlap(ours: Claim[], theirs: Claim[]): [string, string] | undefined {
  return ours
    .flatMap((our) =>
      theirs.map((their) => (our.server === their.server ? overlap(our.namespaces, their.namespaces) : undefined)),
    )
    .find((pair) => pair !== undefined);
}
