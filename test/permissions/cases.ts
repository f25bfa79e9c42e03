import * as fc from 'fast-check';
import { configMap, deployment } from '../support/objects.ts';

const RBAC = 'rbac.authorization.k8s.io';
const GROUPS = {
  configmaps: '',
  pods: '',
  deployments: 'apps',
  'deployments/scale': 'apps',
  roles: RBAC,
  rolebindings: RBAC,
  clusterroles: RBAC,
};
const NAMES = ['a', 'b', 'own', 'worker', 'grant', ''];

const ruleOn = (resource: string, verbs: string[], resourceNames?: string[]) => ({
  apiGroups: [GROUPS[resource] ?? '*'],
  resources: [resource],
  verbs,
  ...(resourceNames && { resourceNames }),
});
const sometimes = <T>(arbitrary: fc.Arbitrary<T>, oneIn: number) =>
  fc.tuple(fc.nat(oneIn - 1), arbitrary).map(([roll, value]) => (roll === 0 ? value : undefined));

const anyRule = fc
  .tuple(
    fc.constantFrom(...Object.keys(GROUPS), 'configmaps', 'pods', '*', '*/scale', 'pods/*'),
    fc.subarray(['get', 'list', 'create', 'patch', 'update', 'delete', 'bind', 'escalate'], {
      minLength: 1,
      maxLength: 3,
    }),
    sometimes(fc.constant(['*']), 6),
    sometimes(fc.subarray([...NAMES, '*'], { minLength: 1, maxLength: 3 }), 4),
  )
  .map(([resource, verbs, star, names]) => ruleOn(resource, star ?? verbs, names));

/** Each right that a deploy here can need comes from some source, is narrowed to names, or is missing. */
const SOURCES = [
  'role',
  'role',
  'role',
  'role',
  'role',
  'role',
  'cluster',
  'cluster',
  'group',
  'group',
  'own',
  'own',
  'named',
  'worker',
  'none',
] as const;
const BASICS = ['configmaps', 'deployments', 'roles', 'rolebindings'].flatMap((resource) =>
  ['get', 'create', 'patch', 'delete'].map((verb) => ({ resource, verb })),
);

const fate = fc.constantFrom('absent', 'absent', 'new', 'new', 'same', 'changed', 'changed', 'pruned');

export const cases = fc.noBias(
  fc.record({
    sources: fc.tuple(...BASICS.map(() => fc.constantFrom(...SOURCES))),
    names: fc.subarray(NAMES, { minLength: 3 }),
    extra: fc.array(anyRule, { maxLength: 4 }),
    privileges: fc.subarray([
      ruleOn('roles', ['bind']),
      ruleOn('roles', ['escalate']),
      ruleOn('clusterroles', ['bind']),
      ruleOn('roles', ['bind', 'escalate'], ['worker']),
    ]),
    outsideRole: fc.array(anyRule, { minLength: 1, maxLength: 2 }),
    workerRules: fc.tuple(fc.array(anyRule, { maxLength: 2 }), fc.array(anyRule, { maxLength: 1 })),
    ownKeeps: fc.array(fc.boolean(), { minLength: 16, maxLength: 16 }),
    ownGains: fc.array(anyRule, { maxLength: 1 }),
    grantTo: fc.constantFrom('self', 'other'),
    grantOf: fc.constantFrom('worker', 'worker', 'worker', 'outside', 'own', 'missing'),
    fates: fc.record({
      a: fate,
      b: fate,
      web: fate,
      worker: fate,
      grant: fate,
      own: fc.constantFrom('absent', 'absent', 'same', 'changed', 'changed', 'pruned'),
      ownBinding: fc.constantFrom('absent', 'absent', 'absent', 'pruned'),
    }),
    wait: fc.boolean(),
  }),
);

export type Case = typeof cases extends fc.Arbitrary<infer Value> ? Value : never;

/** A case as objects in one namespace: what an admin sets up, the app's earlier revision, and the deploy under test. */
export function instantiate(drawn: Case, namespace: string) {
  const self = { kind: 'ServiceAccount', name: 'deployer', namespace };
  const role = (name: string, rules: object[], kind = 'Role') => ({
    apiVersion: `${RBAC}/v1`,
    kind,
    metadata: { name },
    rules,
  });
  const binding = (name: string, roleRef: object, subject: object, labels = {}, kind = 'RoleBinding') => ({
    apiVersion: `${RBAC}/v1`,
    kind,
    metadata: { name, labels },
    roleRef: { apiGroup: RBAC, ...roleRef },
    subjects: [subject],
  });
  const from = (source: string, names?: string[]) =>
    BASICS.filter((_, at) => drawn.sources[at] === source).map(({ resource, verb }) => ruleOn(resource, [verb], names));
  const ref = (name: string, kind = 'Role') => ({ kind, name });
  const grantRef = drawn.grantOf === 'outside' ? ref(`${namespace}-outside`, 'ClusterRole') : ref(drawn.grantOf);
  const grantee = drawn.grantTo === 'self' ? self : { kind: 'User', apiGroup: RBAC, name: 'somebody' };

  const versions = {
    a: [configMap('a'), configMap('a', { key: 'changed' })],
    b: [configMap('b'), configMap('b', { key: 'changed' })],
    web: [0, 1].map((minReadySeconds) => deployment('a', { spec: { replicas: 0, minReadySeconds } })),
    worker: drawn.workerRules.map((rules, at) => ({
      ...role('worker', [...rules, ...from('worker')]),
      metadata: { name: 'worker', labels: { at: String(at) } },
    })),
    grant: ['one', 'two'].map((version) => binding('grant', grantRef, grantee, { version })),
    own: [
      role('own', from('own')),
      {
        ...role('own', [...from('own').filter((_, at) => drawn.ownKeeps[at]), ...drawn.ownGains]),
        metadata: { name: 'own', labels: { changed: 'yes' } },
      },
    ],
    ownBinding: [binding('own', ref('own'), self)],
  };
  const having = (fates: string[], pick: (fate: string) => number) =>
    Object.entries(drawn.fates).flatMap(([name, each]) => (fates.includes(each) ? [versions[name][pick(each)]] : []));
  return {
    setup: [
      { apiVersion: 'v1', kind: 'Namespace', metadata: { name: namespace } },
      { apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name: 'deployer' } },
      role('base', [...from('role'), ...from('named', drawn.names), ...drawn.extra, ...drawn.privileges]),
      binding('base', ref('base'), self),
      role('group', from('group')),
      binding('group', ref('group'), { kind: 'Group', apiGroup: RBAC, name: `system:serviceaccounts:${namespace}` }),
      role(`${namespace}-wide`, from('cluster'), 'ClusterRole'),
      binding(`${namespace}-wide`, ref(`${namespace}-wide`, 'ClusterRole'), self, {}, 'ClusterRoleBinding'),
      role(`${namespace}-outside`, drawn.outsideRole, 'ClusterRole'),
      versions.own[0],
      versions.ownBinding[0],
    ],
    /** Lets the earlier revision in, and is then taken away. */
    scaffold: binding('scaffold', ref('cluster-admin', 'ClusterRole'), self),
    before: [configMap('anchor'), ...having(['same', 'changed', 'pruned'], () => 0)],
    after: [configMap('anchor'), ...having(['new', 'same', 'changed'], (each) => Number(each === 'changed'))],
  };
}
