import type { JsonRecord } from './json.ts';

export interface ManagedFieldsEntry {
  manager: string;
  operation: 'Apply' | 'Update';
  apiVersion?: string;
  subresource?: string;
  time?: string;
  fieldsType?: string;
  fieldsV1?: JsonRecord;
}

export interface ObjectMeta {
  name: string;
  namespace?: string;
  generateName?: string;
  uid?: string;
  resourceVersion?: string;
  generation?: number;
  creationTimestamp?: string;
  deletionTimestamp?: string;
  labels?: Record<string, string>;
  annotations?: Record<string, string>;
  finalizers?: string[];
  ownerReferences?: { apiVersion: string; kind: string; name: string; uid: string; controller?: boolean }[];
  managedFields?: ManagedFieldsEntry[];
}

/** A Kubernetes object as raw JSON. */
export interface KubeObject {
  apiVersion: string;
  kind: string;
  metadata: ObjectMeta;
  [field: string]: unknown;
}

/** A kind at one version, as discovery or a CustomResourceDefinition describes it. */
export interface Resource {
  group: string;
  version: string;
  kind: string;
  plural: string;
  namespaced: boolean;
  hasStatus: boolean;
}

/** What a cluster serves. */
export interface Catalog {
  /** By `kindKey`, the preferred version first. */
  kinds: ReadonlyMap<string, readonly Resource[]>;
  /** Groups whose aggregated server does not answer, so that nothing is known about their objects. */
  unavailableGroups: ReadonlySet<string>;
}

/** Each kind once, at its preferred version. */
export function preferredResources({ kinds }: Catalog): Resource[] {
  return [...kinds.values()].flatMap((versions) => versions.slice(0, 1));
}

export const FIELD_MANAGER = 'slipway';
export const APP_LABEL = 'slipway/app';
export const OWNER_ANNOTATION = 'slipway/owner';
export const DEPLOY_ANNOTATION = 'slipway/deploy';

export const RBAC_GROUP = 'rbac.authorization.k8s.io';
export const ADMISSION_GROUP = 'admissionregistration.k8s.io';
export const CRD_KIND = 'apiextensions.k8s.io/CustomResourceDefinition';
export const NAMESPACE_KIND = '/Namespace';

const BUILT_IN_GROUP =
  /^([^.]*|(rbac\.authorization|networking|storage|scheduling|coordination|discovery|events|node|certificates|resource|admissionregistration|apiextensions|apiregistration|flowcontrol\.apiserver)\.k8s\.io)$/;

/** Whether Kubernetes itself defines the group, rather than a CustomResourceDefinition or an aggregated server. */
export function isBuiltInGroup(group: string): boolean {
  return BUILT_IN_GROUP.test(group);
}

export function splitApiVersion(apiVersion: string): { group: string; version: string } {
  const slash = apiVersion.indexOf('/');
  return { group: apiVersion.slice(0, Math.max(slash, 0)), version: apiVersion.slice(slash + 1) };
}

export function apiVersionOf({ group, version }: Pick<Resource, 'group' | 'version'>): string {
  return group ? `${group}/${version}` : version;
}

/** Where each kind that runs pods keeps its pod spec, by `kindKey`. */
export const POD_SPEC_PATHS: ReadonlyMap<string, readonly string[]> = new Map([
  ['/Pod', ['spec']],
  ['/ReplicationController', ['spec', 'template', 'spec']],
  ['apps/Deployment', ['spec', 'template', 'spec']],
  ['apps/StatefulSet', ['spec', 'template', 'spec']],
  ['apps/DaemonSet', ['spec', 'template', 'spec']],
  ['apps/ReplicaSet', ['spec', 'template', 'spec']],
  ['batch/Job', ['spec', 'template', 'spec']],
  ['batch/CronJob', ['spec', 'jobTemplate', 'spec', 'template', 'spec']],
]);
