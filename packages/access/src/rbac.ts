import type { UserInfo } from '@slipway/cluster';
import {
  objectKey,
  RBAC_GROUP,
  recordAt,
  recordsAt,
  refOfKey,
  stringAt,
  valueAt,
  type JsonRecord,
} from '@slipway/contract';
import { matchesSelector, type Step } from '@slipway/plan';
import { toRules, type PolicyRule } from './policy.ts';

export const isRole = (key: string): boolean => key.startsWith(`${RBAC_GROUP}/Role/`) || isClusterRole(key);
export const isClusterRole = (key: string): boolean => key.startsWith(`${RBAC_GROUP}/ClusterRole/`);
export const isBinding = (key: string): boolean =>
  key.startsWith(`${RBAC_GROUP}/RoleBinding/`) || key.startsWith(`${RBAC_GROUP}/ClusterRoleBinding/`);

/** The object once the step is done: null if it is deleted, undefined if the step does not change it. */
export function objectAfter({ write, before, after }: Step): JsonRecord | null | undefined {
  if (write?.type === 'delete') return null;
  if (write?.type !== 'apply') return undefined;
  // Without a dry run: a field that the manifest leaves out stays, unless Slipway was its only owner.
  return after ?? (write.replace ? write.body : { ...before, ...write.body });
}

/** The key of the role that a binding refers to. */
export function roleKeyOf(bindingKey: string, binding: JsonRecord): string {
  const kind = stringAt(binding, 'roleRef', 'kind') === 'Role' ? 'Role' : 'ClusterRole';
  const namespace = kind === 'Role' ? refOfKey(bindingKey).namespace : undefined;
  return objectKey({
    group: RBAC_GROUP,
    kind,
    namespace,
    name: (stringAt(binding, 'roleRef', 'name') ?? '').replaceAll('/', '%'),
  });
}

export function bindsUser(
  bindingKey: string,
  binding: JsonRecord | null | undefined,
  { username, groups }: UserInfo,
): boolean {
  return recordsAt(binding, 'subjects').some((subject) => {
    const name = stringAt(subject, 'name') ?? '';
    if (subject['kind'] === 'Group') return groups.includes(name);
    const namespace = stringAt(subject, 'namespace') || refOfKey(bindingKey).namespace;
    return username === (subject['kind'] === 'ServiceAccount' ? `system:serviceaccount:${namespace}:${name}` : name);
  });
}

export function rulesOf(role: JsonRecord): PolicyRule[] {
  return toRules(recordsAt(role, 'rules'));
}

export function isAggregated(role: JsonRecord | null | undefined): boolean {
  return recordsAt(role, 'aggregationRule', 'clusterRoleSelectors').length > 0;
}

export function aggregates(parent: JsonRecord | null | undefined, child: JsonRecord | null | undefined): boolean {
  const labels = recordAt(child, 'metadata', 'labels') as Record<string, string>;
  const isItself = valueAt(parent, ['metadata', 'name']) === valueAt(child, ['metadata', 'name']);
  return (
    Boolean(child) &&
    !isItself &&
    recordsAt(parent, 'aggregationRule', 'clusterRoleSelectors').some((selector) => matchesSelector(selector, labels))
  );
}
