import { randomUUID } from 'node:crypto';
import { reviewAccess, reviewRules, type AccessAnswer, type KubeClient } from '@slipway/cluster';
import type { Permission } from '@slipway/contract';
import { inSpan } from '@slipway/telemetry';
import { holds, permissionKey, toRules, type PolicyRule } from './policy.ts';

export interface Question {
  permission: Permission;
  /** A request of this deploy has already shown that the answer is yes. */
  proven: boolean;
}

export interface Answers {
  /** By `permissionKey`. */
  access: Map<string, AccessAnswer>;
  /** By namespace, with "" for the cluster-wide rules. */
  held: Map<string, PolicyRule[]>;
}

/** No object can have this name, so a yes for it is a yes for all. A yes without a name is not. */
const ANY_NAME = `/${randomUUID()}/`;
/** No namespace can have this name, so only cluster-wide bindings count there. */
const NO_NAMESPACE = 'slipway:cluster-wide';

/** Asks the authorizer about each verb, resource and namespace once, and about names only if RBAC is not all there is. */
export async function askAuthorizer(client: KubeClient, questions: Question[]): Promise<Answers> {
  const broadOf = ({ permission }: Question): Permission => ({ ...permission, name: ANY_NAME });
  const namespaces = [...new Set(questions.map(({ permission }) => permission.namespace ?? ''))];
  const [broad, reviews] = await Promise.all([
    // Whether it may read is known from reading. The rules are still needed, to see whether it loses that.
    reviewAll(
      client,
      'review access',
      questions.filter(({ proven, permission }) => !proven || permission.verb !== 'get').map(broadOf),
    ),
    inSpan('review rules', {}, () =>
      Promise.all(namespaces.map((namespace) => reviewRules(client, namespace || NO_NAMESPACE))),
    ),
  ]);
  const held = new Map(reviews.map(({ rules }, at) => [namespaces[at] ?? '', toRules(rules)]));
  // Another authorizer, such as a webhook, may answer differently for each name.
  const rbacAlone = reviews.every(({ incomplete }) => !incomplete);
  const exact = await reviewAll(
    client,
    'review access by name',
    rbacAlone ? [] : questions.filter(({ proven }) => !proven).map(({ permission }) => permission),
  );
  const access = new Map<string, AccessAnswer>();
  for (const question of questions) {
    const { permission, proven } = question;
    const key = permissionKey(permission);
    const wide = broad.get(permissionKey(broadOf(question)));
    const byRbac = holds(held.get(permission.namespace ?? '') ?? [], permission);
    const allowed = rbacAlone ? (wide ? wide.allowed || byRbac : proven) : proven;
    if (!access.get(key)?.allowed) access.set(key, exact.get(key) ?? { allowed, denied: false, byRbac });
  }
  return { access, held };
}

async function reviewAll(
  client: KubeClient,
  name: string,
  permissions: Permission[],
): Promise<Map<string, AccessAnswer>> {
  const distinct = [...new Map(permissions.map((permission) => [permissionKey(permission), permission]))];
  if (distinct.length === 0) return new Map();
  const ask = async ([key, permission]: [string, Permission]): Promise<[string, AccessAnswer]> => [
    key,
    await reviewAccess(client, permission),
  ];
  return new Map(await inSpan(name, { 'slipway.reviews': distinct.length }, () => Promise.all(distinct.map(ask))));
}
