import { NAMESPACE_KIND, splitApiVersion, type KubeObject } from './kube.ts';
import type { ObjectRef } from './problem.ts';

/** `group/Kind`, such as `apps/Deployment` or `/Secret`. */
export function kindKey({ group, kind }: { group: string; kind: string }): string {
  return `${group}/${kind}`;
}

/** An object's identity as one string. It leaves out the version, and none of its parts can hold a slash. */
export function objectKey({ group, kind, namespace = '', name }: ObjectRef): string {
  return `${group}/${kind}/${namespace}/${name}`;
}

export function namespaceKey(name: string): string {
  return `${NAMESPACE_KIND}//${name}`;
}

export function refOfKey(key: string): ObjectRef {
  const [group = '', kind = '', namespace = '', name = ''] = key.split('/');
  return namespace ? { group, kind, namespace, name } : { group, kind, name };
}

export function refOf({ apiVersion, kind, metadata: { namespace, name } }: KubeObject): ObjectRef {
  const { group } = splitApiVersion(apiVersion);
  return namespace ? { group, kind, namespace, name } : { group, kind, name };
}

/** `Kind/name`, or `namespace/Kind/name` outside `homeNamespace`: the form that `confirmDelete` takes. */
export function describeRef(
  { kind, namespace, name }: ObjectRef,
  homeNamespace: string | undefined = namespace,
): string {
  return namespace && namespace !== homeNamespace ? `${namespace}/${kind}/${name}` : `${kind}/${name}`;
}
