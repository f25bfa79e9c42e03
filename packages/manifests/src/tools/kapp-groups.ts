import {
  type Manifest,
  type Matcher,
  type OrderConstraint,
  type OrderRule,
  RBAC_GROUP,
  type Rules,
} from '@slipway/contract';

export const GROUP_FORM =
  'a qualified name, with no placeholders but {api-group}, {kind}, {name}, {namespace}, {crd-group} and {crd-kind}';
export const RULE_FORM = `"(upsert|delete) (before|after) (upserting|deleting) <group>", the group being ${GROUP_FORM}`;
export const NO_DEFAULT_ORDER = 'kapp.k14s.io/disable-default-change-group-and-rules';

const PLACEHOLDER = /\{(api-group|kind|name|namespace|crd-group|crd-kind)\}/g;

export function changeGroup(text: string): string | undefined {
  return /^([a-z0-9][-a-z0-9.]*\/)?[A-Za-z0-9][-\w.]*$/.test(text.replace(PLACEHOLDER, 'x')) ? text : undefined;
}

export function changeRule(text: string): OrderConstraint | undefined {
  const [, on, order, their, name = ''] =
    /^(upsert|delete) (before|after) (upserting|deleting) (\S+)$/.exec(text.trim()) ?? [];
  const group = changeGroup(name);
  if (!group) return undefined;
  return {
    on: on === 'upsert' ? 'apply' : 'delete',
    order: order as OrderConstraint['order'],
    their: their === 'upserting' ? 'apply' : 'delete',
    group,
  };
}

const kinds = (group: string, ...names: string[]): Matcher => ({ any: names.map((kind) => ({ group, kind })) });

const CRDS = kinds('apiextensions.k8s.io', 'CustomResourceDefinition');
const ROLES = kinds(RBAC_GROUP, 'Role', 'ClusterRole');
const BINDINGS = kinds(RBAC_GROUP, 'RoleBinding', 'ClusterRoleBinding');

const BUILT_IN: Record<string, Matcher> = {
  crds: CRDS,
  'crds-{crd-group}-{crd-kind}': CRDS,
  namespaces: kinds('', 'Namespace'),
  'namespaces-{name}': kinds('', 'Namespace'),
  'storage-class': kinds('storage.k8s.io', 'StorageClass'),
  storage: kinds('', 'PersistentVolume', 'PersistentVolumeClaim'),
  'rbac-roles': ROLES,
  'rbac-role-bindings': BINDINGS,
  rbac: { any: [ROLES, BINDINGS] },
  'pod-related': {
    any: [
      kinds('', 'ResourceQuota', 'LimitRange', 'ServiceAccount', 'Secret', 'ConfigMap'),
      kinds('networking.k8s.io', 'NetworkPolicy'),
      kinds('scheduling.k8s.io', 'PriorityClass'),
      kinds('node.k8s.io', 'RuntimeClass'),
      kinds('policy', 'PodDisruptionBudget'),
    ],
  },
  serviceaccount: kinds('', 'ServiceAccount'),
  'kapp-controller-app': kinds('kappctrl.k14s.io', 'App'),
  'kapp-controller-packageinstall': kinds('packaging.carvel.dev', 'PackageInstall'),
};

/** Rules that fill those of kapp's own groups which the bundle names. They order nothing by themselves. */
export function builtInGroupRules(manifests: Manifest[], { orderRules }: Rules): OrderRule[] {
  const named = [
    ...manifests.flatMap(({ directives }) => directives.orderConstraints ?? []),
    ...orderRules.flatMap(({ constraints }) => constraints),
  ];
  return Object.entries(BUILT_IN).flatMap(([name, members]) => {
    const group = `change-groups.kapp.k14s.io/${name}`;
    const [stem = '', placeholder] = group.split('{');
    if (!named.some((other) => (placeholder ? other.group.startsWith(stem) : other.group === group))) return [];
    const match = { all: [members, { not: { hasAnnotation: NO_DEFAULT_ORDER } }] };
    return [
      {
        reason: "A change rule names this group of kapp's.",
        match,
        joins: [group],
        constraints: [],
        givesWay: false,
        waitFor: 'ready',
      },
    ];
  });
}
