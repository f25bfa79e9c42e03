import {
  kindKey,
  matchesPattern,
  NAMESPACE_KIND,
  type ClusterInfo,
  type ObjectRef,
  type Target,
  type Tenant,
} from '@slipway/contract';

/** What a tenant may touch on one cluster. */
export interface TenantLimits {
  namespaces: string[];
  serviceAccounts: string[];
  clusterScope: boolean;
}

export function limitsOf(tenant: Tenant, cluster: ClusterInfo | undefined): TenantLimits {
  return {
    namespaces: cluster?.namespaces ?? tenant.namespaces,
    serviceAccounts: tenant.serviceAccounts,
    clusterScope: cluster?.clusterScope ?? tenant.clusterScope,
  };
}

export interface Breach {
  field: keyof Target;
  message: string;
}

/** Why the tenant may not deploy to this target. `cluster` is the registration that the target names, if there is one. */
export function targetBreaches(target: Target, tenant: Tenant, cluster: ClusterInfo | undefined): Breach[] {
  if (target.cluster !== undefined && !cluster) {
    return [{ field: 'cluster', message: `No cluster "${target.cluster}" is registered for this tenant` }];
  }
  const { namespaces, serviceAccounts } = limitsOf(tenant, cluster);
  const breaches: Breach[] = [];
  if (!matchesPattern(namespaces, target.namespace)) {
    breaches.push({
      field: 'namespace',
      message: `This tenant may not use the namespace "${target.namespace}"; it has ${listed(namespaces)}`,
    });
  }
  if (target.serviceAccountName !== undefined && !matchesPattern(serviceAccounts, target.serviceAccountName)) {
    const message = `This tenant may not use the ServiceAccount "${target.serviceAccountName}"; it has ${listed(serviceAccounts)}`;
    breaches.push({ field: 'serviceAccountName', message });
  }
  return breaches;
}

/** Why the tenant may not touch this object. */
export function objectBreach(ref: ObjectRef, { namespaces, clusterScope }: TenantLimits): string | undefined {
  if (ref.namespace === undefined && !clusterScope) return 'this tenant may not manage cluster-scoped objects';
  const namespace = kindKey(ref) === NAMESPACE_KIND ? ref.name : ref.namespace;
  if (namespace === undefined || matchesPattern(namespaces, namespace)) return undefined;
  return `this tenant may not use the namespace "${namespace}"`;
}

/** An app stays where it first wrote. Its ServiceAccount may change. */
export function bindingBreach(app: string, bound: Target | undefined, target: Target): Breach | undefined {
  if (!bound || (bound.namespace === target.namespace && bound.cluster === target.cluster)) return undefined;
  const cluster = bound.cluster === undefined ? 'the home cluster' : `the cluster "${bound.cluster}"`;
  return {
    field: bound.namespace === target.namespace ? 'cluster' : 'namespace',
    message: `The app "${app}" lives in namespace "${bound.namespace}" of ${cluster}. Use another app name, or delete the app first`,
  };
}

/** A pair of patterns, one from each list, that some name fits both of. */
export function overlap(ours: string[], theirs: string[]): [string, string] | undefined {
  const covers = (pattern: string, other: string): boolean => matchesPattern([pattern], other.replace(/\*$/, ''));
  for (const pattern of ours) {
    const other = theirs.find((each) => covers(pattern, each) || covers(each, pattern));
    if (other !== undefined) return [pattern, other];
  }
  return undefined;
}

function listed(patterns: string[]): string {
  return patterns.slice(0, 10).join(', ') || 'none';
}
