import type { UserInfo } from '@slipway/cluster';
import {
  APP_LABEL,
  OWNER_ANNOTATION,
  RBAC_GROUP,
  refOfKey,
  type MissingPermission,
  type Permission,
} from '@slipway/contract';
import { digestOf, type Step } from '@slipway/plan';
import { stringify } from 'yaml';
import { permissionKey, ruleFor, type PolicyRule } from './policy.ts';

export interface Shortfall {
  permission: Permission;
  /** The key of the step that needs it. */
  key: string;
}

/** One line for each verb, resource and namespace. */
export function summarizeShortfalls(shortfalls: Shortfall[]): MissingPermission[] {
  // A Namespace is checked inside itself, but a right to create it cannot be granted there.
  const scoped = shortfalls.map(({ permission, key }) => ({
    key,
    permission:
      permission.resource === 'namespaces' && permission.namespace === permission.name
        ? { ...permission, namespace: undefined }
        : permission,
  }));
  return [...Map.groupBy(scoped, ({ permission }) => permissionKey({ ...permission, name: undefined }))]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, group]) => {
      const names = group.some(({ permission }) => permission.name === undefined)
        ? []
        : [...new Set(group.map(({ permission }) => permission.name ?? ''))];
      return {
        ...(group[0] as Shortfall).permission,
        name: names.length === 1 ? names[0] : undefined,
        names: names.length > 1 ? names : undefined,
        objects: [...new Set(group.map(({ key }) => key))].map(refOfKey),
      };
    });
}

/** RBAC that grants exactly what is missing. Its name depends on its content, so a later grant never replaces an earlier one. */
export function grantManifest(missing: MissingPermission[], user: UserInfo, app: string, steps: Step[]): string {
  const [, namespace, account] = /^system:serviceaccount:([^:]+):(.+)$/.exec(user.username) ?? [];
  const subject = account
    ? { kind: 'ServiceAccount', name: account, namespace }
    : { kind: 'User', apiGroup: RBAC_GROUP, name: user.username };
  const documents = [...Map.groupBy(missing, (permission) => permission.namespace)].flatMap(([scope, permissions]) => {
    const kind = scope === undefined ? 'ClusterRole' : 'Role';
    const rules = compact(permissions);
    const suffix = Buffer.from(digestOf([subject, rules]), 'base64url').toString('hex', 0, 4);
    const head = {
      apiVersion: `${RBAC_GROUP}/v1`,
      kind,
      metadata: { name: `slipway-${app}-${suffix}`, namespace: scope },
    };
    const binding = {
      ...head,
      kind: `${kind}Binding`,
      roleRef: { apiGroup: RBAC_GROUP, kind, name: head.metadata.name },
      subjects: [subject],
    };
    return [...namespaceToCreate(scope, steps), { ...head, rules }, binding];
  });
  return documents
    .map((document) => stringify(document, { compat: 'yaml-1.1', aliasDuplicateObjects: false }))
    .join('---\n');
}

/** A Role needs its namespace. With the app's marks, the deploy then takes that namespace for its own. */
function namespaceToCreate(name: string | undefined, steps: Step[]): object[] {
  const step = steps.find(({ key, action }) => action === 'create' && key === `/Namespace//${name}`);
  if (step?.write?.type !== 'apply') return [];
  const { labels = {}, annotations = {} } = step.write.body.metadata;
  // One that could not be read may well exist, and be somebody else's.
  const marks =
    step.access?.read === 'denied'
      ? {}
      : {
          labels: { [APP_LABEL]: labels[APP_LABEL] },
          annotations: { [OWNER_ANNOTATION]: annotations[OWNER_ANNOTATION] },
        };
  return [{ apiVersion: 'v1', kind: 'Namespace', metadata: { name, ...marks } }];
}

function compact(permissions: MissingPermission[]): Partial<PolicyRule>[] {
  const rules = permissions.map(({ names, ...permission }) => ({
    ...ruleFor(permission),
    ...(names && { resourceNames: names.toSorted() }),
  }));
  return [...Map.groupBy(rules, (rule) => JSON.stringify({ ...rule, verbs: [] })).values()].map((same) => {
    const { verbs: _verbs, ...target } = same[0] as PolicyRule;
    return {
      ...Object.fromEntries(Object.entries(target).filter(([, { length }]) => length > 0)),
      verbs: same.flatMap(({ verbs }) => verbs),
    };
  });
}
