import { ADMISSION_GROUP, RBAC_GROUP, type Resource } from '@slipway/contract';

function builtIn(group: string, kind: string, plural: string, namespaced: boolean): Resource {
  return { group, version: 'v1', kind, plural, namespaced, hasStatus: false };
}

/** Kinds that Slipway reads for its own checks, and that every supported cluster serves. */
export const RESOURCES = {
  claims: builtIn('', 'PersistentVolumeClaim', 'persistentvolumeclaims', true),
  clusterRoleBindings: builtIn(RBAC_GROUP, 'ClusterRoleBinding', 'clusterrolebindings', false),
  clusterRoles: builtIn(RBAC_GROUP, 'ClusterRole', 'clusterroles', false),
  crds: builtIn('apiextensions.k8s.io', 'CustomResourceDefinition', 'customresourcedefinitions', false),
  events: builtIn('', 'Event', 'events', true),
  limitRanges: builtIn('', 'LimitRange', 'limitranges', true),
  namespaces: builtIn('', 'Namespace', 'namespaces', false),
  pods: builtIn('', 'Pod', 'pods', true),
  policies: builtIn(ADMISSION_GROUP, 'ValidatingAdmissionPolicy', 'validatingadmissionpolicies', false),
  quotas: builtIn('', 'ResourceQuota', 'resourcequotas', true),
  replicaSets: builtIn('apps', 'ReplicaSet', 'replicasets', true),
  roleBindings: builtIn(RBAC_GROUP, 'RoleBinding', 'rolebindings', true),
  roles: builtIn(RBAC_GROUP, 'Role', 'roles', true),
  serviceAccounts: builtIn('', 'ServiceAccount', 'serviceaccounts', true),
  storageClasses: builtIn('storage.k8s.io', 'StorageClass', 'storageclasses', false),
} as const;

/** The objects of one kind in one namespace, or in all of them. */
export interface Collection {
  resource: Resource;
  namespace?: string | undefined;
}

export interface Address extends Collection {
  name: string;
}

export function collectionKey({ resource, namespace = '' }: Collection): string {
  return `${resource.group}/${resource.version}/${resource.plural}/${namespace}`;
}

export type Query = Record<string, string | number | boolean | undefined>;

/** The URL of a collection or an object, and the same without its names. */
export function locate(
  { resource, namespace, name }: Collection & { name?: string },
  query: Query = {},
  subresource?: string,
): { path: string; template: string } {
  const root = resource.group ? `/apis/${encodeURIComponent(resource.group)}` : '/api';
  const scoped = resource.namespaced && namespace !== undefined;
  const build = (namespacePart: string, namePart: string): string =>
    `${root}/${encodeURIComponent(resource.version)}${scoped ? `/namespaces/${namespacePart}` : ''}` +
    `/${encodeURIComponent(resource.plural)}${name === undefined ? '' : `/${namePart}`}${subresource ? `/${subresource}` : ''}`;
  const search = Object.entries(query)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key}=${encodeURIComponent(String(value))}`)
    .join('&');
  return {
    path: build(encodeURIComponent(namespace ?? ''), encodeURIComponent(name ?? '')) + (search && `?${search}`),
    template: build('{namespace}', '{name}'),
  };
}
