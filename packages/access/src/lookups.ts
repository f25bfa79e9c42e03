import {
  KubeError,
  orRefusal,
  RESOURCES,
  type Address,
  type Collection,
  type KubeClient,
  type UserInfo,
} from '@slipway/cluster';
import {
  CRD_KIND,
  kindKey,
  objectKey,
  refOf,
  refOfKey,
  splitApiVersion,
  stringAt,
  type JsonRecord,
  type KubeObject,
} from '@slipway/contract';
import { resourcesOfCrd, type Step } from '@slipway/plan';
import { policyNameOf, type ParamKinds } from './needs.ts';
import { subtract, type PolicyRule } from './policy.ts';
import { bindsUser, isAggregated, isBinding, isClusterRole, isRole, objectAfter, roleKeyOf, rulesOf } from './rbac.ts';
import type { RbacFacts } from './world.ts';

/** Whoever may read an RBAC object: Slipway's own identity, which only predicts with it, or else the deploy's. */
export type Readers = KubeClient[];

/** Null if it does not exist, undefined if nobody may read it. */
async function read(readers: Readers, address: Address): Promise<KubeObject | null | undefined> {
  for (const reader of readers) {
    const object = await orRefusal(reader.read(address));
    if (!(object instanceof KubeError)) return object ?? null;
    if (object.status !== 403) throw object;
  }
  return undefined;
}

async function list(readers: Readers, collection: Collection): Promise<KubeObject[] | undefined> {
  for (const reader of readers) {
    const listing = await reader.list(collection);
    if (listing) return listing.items;
  }
  return undefined;
}

export interface LookedUp extends Pick<RbacFacts, 'roles' | 'bindings'> {
  /** Namespaces whose bindings nobody could list, with "" for the cluster-wide ones. */
  unlisted: string[];
}

export interface LookUp {
  steps: Step[];
  user: UserInfo;
  /** Where the deploy needs rights, with "" for cluster-wide. */
  namespaces: string[];
  /** Roles that bindings of the deploy refer to. */
  boundRoles: string[];
  /** A role that the deploy creates may be one that the identity is already bound to. */
  includeNewRoles: boolean;
}

/** Reads the bindings and roles that decide whether the deploy changes the identity's own rights. */
export async function lookUpRbac(
  readers: Readers,
  { steps, user, namespaces, boundRoles, includeNewRoles }: LookUp,
): Promise<LookedUp> {
  const changed = steps.filter((step) => objectAfter(step) !== undefined);
  const changedRoles = changed.filter(({ key }) => isRole(key));
  const roles = new Map(
    changedRoles
      .filter(({ before, access }) => before ?? access?.read !== 'denied')
      .flatMap(({ key, before, action }) => (before || action === 'create' ? [[key, before ?? null] as const] : [])),
  );
  const relevant = changedRoles.filter(({ action }) => includeNewRoles || action !== 'create');
  const touchesClusterRole = relevant.some(({ key }) => isClusterRole(key));
  const scopes = touchesClusterRole
    ? [...new Set(['', ...namespaces])]
    : [...new Set(relevant.map(({ key }) => refOfKey(key).namespace ?? ''))];
  const lists = await Promise.all(
    scopes.map((namespace) =>
      list(
        readers,
        namespace ? { resource: RESOURCES.roleBindings, namespace } : { resource: RESOURCES.clusterRoleBindings },
      ),
    ),
  );

  const live = [
    ...lists.flatMap((items) => items ?? []).map((item) => [objectKey(refOf(item)), item] as const),
    ...changed.flatMap(({ key, before }) => (isBinding(key) && before ? [[key, before] as const] : [])),
  ];
  const bindings = new Map<string, JsonRecord>(live.filter(([key, binding]) => bindsUser(key, binding, user)));
  const gained = changed.flatMap((step) =>
    isBinding(step.key) && bindsUser(step.key, objectAfter(step), user)
      ? [[step.key, objectAfter(step) ?? {}] as const]
      : [],
  );
  const isChanged = new Set(changed.map(({ key }) => key));
  const mayChange = [...bindings].filter(
    ([key, binding]) => isChanged.has(key) || (touchesClusterRole && isClusterRole(roleKeyOf(key, binding))),
  );
  const wanted = new Set([
    ...boundRoles,
    ...[...mayChange, ...gained].map(([key, binding]) => roleKeyOf(key, binding)),
    ...changedRoles.map(({ key }) => key),
  ]);
  await readRoles(
    readers,
    [...wanted].filter((key) => !roles.has(key)),
    roles,
  );

  const aggregating =
    [...roles.values(), ...changedRoles.map(objectAfter)].some(isAggregated) &&
    changedRoles.some(({ key }) => isClusterRole(key));
  for (const role of aggregating ? ((await list(readers, { resource: RESOURCES.clusterRoles })) ?? []) : [])
    roles.set(objectKey(refOf(role)), role);
  return { roles, bindings, unlisted: scopes.filter((_, at) => !lists[at]) };
}

async function readRoles(readers: Readers, keys: string[], into: Map<string, JsonRecord | null>): Promise<void> {
  await Promise.all(
    keys.map(async (key) => {
      const ref = refOfKey(key);
      // A name that cannot stand in a URL is no role's.
      const role = /^\.{0,2}$|%/.test(ref.name)
        ? null
        : await read(readers, { resource: ref.namespace ? RESOURCES.roles : RESOURCES.clusterRoles, ...ref });
      if (role !== undefined) into.set(key, role);
    }),
  );
}

/** Where bindings cannot be listed, a changed role counts as bound to the identity if all its rules are among the identity's. */
export function guessBindings(
  { roles, bindings, unlisted }: LookedUp,
  steps: Step[],
  user: UserInfo,
  held: ReadonlyMap<string, PolicyRule[]>,
): Map<string, JsonRecord> {
  const guessed = new Map(bindings);
  const known = new Set([...bindings].map(([key, binding]) => roleKeyOf(key, binding)));
  for (const { key } of steps.filter(
    (step) => isRole(step.key) && !known.has(step.key) && objectAfter(step) !== undefined,
  )) {
    const { kind, namespace, name } = refOfKey(key);
    const rules = rulesOf(roles.get(key) ?? {});
    const appearsIn = (scope: string): boolean =>
      rules.length > 0 && subtract(rules, held.get(scope) ?? []).length === 0;
    const scopes = unlisted.filter((scope) => (namespace === undefined || scope === namespace) && appearsIn(scope));
    for (const scope of scopes.includes('') ? [''] : scopes) {
      const binding = { roleRef: { kind, name }, subjects: [{ kind: 'User', name: user.username }] };
      guessed.set(
        objectKey({
          ...refOfKey(key),
          kind: scope ? 'RoleBinding' : 'ClusterRoleBinding',
          namespace: scope,
          name: `guessed:${kind}:${name}`,
        }),
        binding,
      );
    }
  }
  return guessed;
}

/** A policy that is neither in the deploy nor readable is left out: then only the dry run can tell. */
export async function lookUpParamKinds(client: KubeClient, steps: Step[]): Promise<ParamKinds> {
  const names = new Set(
    steps.flatMap((step) => {
      const written = objectAfter(step);
      return (written && policyNameOf(step, written)) ?? [];
    }),
  );
  const kinds = new Map<string, { group: string; resource: string }>();
  if (names.size === 0) return kinds;
  const { kinds: served } = await client.catalog(() => true);
  const defined = steps
    .filter(({ key }) => key.startsWith(`${CRD_KIND}/`))
    .flatMap((step) => resourcesOfCrd((objectAfter(step) ?? {}) as KubeObject));
  for (const name of names) {
    const declared = steps.find(({ key }) => key.endsWith(`AdmissionPolicy//${name}`));
    const policy =
      (declared && objectAfter(declared)) ?? (await read([client], { resource: RESOURCES.policies, name }));
    if (policy === undefined) continue;
    const apiVersion = stringAt(policy, 'spec', 'paramKind', 'apiVersion');
    const type = {
      group: apiVersion === undefined ? '*' : splitApiVersion(apiVersion).group,
      kind: stringAt(policy, 'spec', 'paramKind', 'kind') ?? '',
    };
    const resource = served.get(kindKey(type))?.[0] ?? defined.find((each) => kindKey(each) === kindKey(type));
    kinds.set(name, { group: type.group, resource: resource?.plural ?? '*' });
  }
  return kinds;
}
