import { ADMISSION_GROUP, CRD_KIND, NAMESPACE_KIND, RBAC_GROUP, type Matcher, type OrderRule } from '@slipway/contract';
import { anyKind } from '../matcher.ts';

const LIMITS = 'quotas, limits and network policies of {namespace}';

/** What goes first when several kinds are deleted, so that each still finds what its finalizers need. */
const DELETION_TIERS: [group: string, match: Matcher][] = [
  ['custom resources', { custom: true }],
  [
    'webhooks and APIServices',
    anyKind(
      `${ADMISSION_GROUP}/ValidatingWebhookConfiguration`,
      `${ADMISSION_GROUP}/MutatingWebhookConfiguration`,
      'apiregistration.k8s.io/APIService',
    ),
  ],
  ['CustomResourceDefinitions', anyKind(CRD_KIND)],
  ['workloads and Services', { any: [{ runsPods: true }, anyKind('/Service')] }],
  ['RBAC objects', { any: [{ group: RBAC_GROUP }, anyKind('/ServiceAccount')] }],
  ['Namespaces', anyKind(NAMESPACE_KIND)],
];

const inferred = { givesWay: true, waitFor: 'applied' } as const;

export const ORDER_RULES: OrderRule[] = [
  {
    reason: 'They hold only for what is created after them.',
    match: anyKind('/ResourceQuota', '/LimitRange', 'networking.k8s.io/NetworkPolicy'),
    joins: [LIMITS],
    constraints: [],
    ...inferred,
  },
  {
    reason: 'quotas, limits and network policies must be in place first',
    match: { any: [{ runsPods: true }, anyKind('/PersistentVolumeClaim', '/Service')] },
    joins: [],
    constraints: [{ on: 'apply', order: 'after', their: 'apply', group: LIMITS }],
    ...inferred,
  },
  ...DELETION_TIERS.map(([group, match], tier): OrderRule => ({
    reason: `${group} are deleted only once what may need them is gone`,
    match,
    joins: [group],
    constraints: DELETION_TIERS.slice(0, tier).map(([earlier]) => ({
      on: 'delete',
      order: 'after',
      their: 'delete',
      group: earlier,
    })),
    givesWay: true,
    waitFor: 'ready',
  })),
];
