import type { UserInfo } from '@slipway/cluster';
import { refOfKey, type JsonRecord } from '@slipway/contract';
import type { Step } from '@slipway/plan';
import { rightsNotHeld, subtract, type PolicyRule } from './policy.ts';
import {
  aggregates,
  bindsUser,
  isAggregated,
  isBinding,
  isClusterRole,
  isRole,
  objectAfter,
  roleKeyOf,
  rulesOf,
} from './rbac.ts';

/** RBAC as it is before the deploy, as far as it matters and could be read. */
export interface RbacFacts {
  user: UserInfo;
  /** The identity's rules by namespace. The key "" holds its cluster-wide ones. */
  held: ReadonlyMap<string, PolicyRule[]>;
  /** By key. Null for one that does not exist; one that could not be read is left out. */
  roles: ReadonlyMap<string, JsonRecord | null>;
  /** The identity's own bindings, by key. */
  bindings: ReadonlyMap<string, JsonRecord>;
}

/** How far the deploy has come. */
export interface Progress {
  /** Whether the step is done. */
  has(key: string): boolean;
  /** An object that is deleted, and not yet created anew. */
  without?: string;
}

export function inGapOf(key: string, done: Progress): Progress {
  return { has: (each) => each === key || done.has(each), without: key };
}

export const NOTHING_DONE: Progress = new Set();
export const ALL_DONE: Progress = { has: () => true };

/** Says what RBAC looks like at any point of the deploy. */
export class World {
  /** Steps after which the identity may have more rights, and fewer. A step can be both. */
  readonly widening: Set<string> = new Set();
  readonly narrowing: Set<string> = new Set();
  /** Steps that delete the identity itself. */
  readonly fatal: Set<string> = new Set();
  /** Replacements that leave the identity with fewer rights between the deletion and the creation. */
  readonly gaps: Set<string> = new Set();
  /** Narrowing steps that take away a role which could not be read. */
  readonly obscure: Set<string> = new Set();
  readonly #replaced = new Set<string>();
  readonly #facts: RbacFacts;
  readonly #after = new Map<string, JsonRecord | null>();
  readonly #ownBindings: string[];
  readonly #clusterRoles: string[];
  readonly #held = new Map<string, PolicyRule[]>();

  constructor(facts: RbacFacts, steps: Step[]) {
    this.#facts = facts;
    const [, namespace, name] = /^system:serviceaccount:([^:]+):(.+)$/.exec(facts.user.username) ?? [];
    for (const step of steps) {
      const after = objectAfter(step);
      if (after !== undefined && (isRole(step.key) || isBinding(step.key))) this.#after.set(step.key, after);
      const gone = after === null || (step.write?.type === 'apply' && step.write.replace);
      if (gone && after) this.#replaced.add(step.key);
      if (gone && name && [`/ServiceAccount/${namespace}/${name}`, `/Namespace//${namespace}`].includes(step.key))
        this.fatal.add(step.key);
    }
    const gained = [...this.#after]
      .filter(([key, binding]) => isBinding(key) && bindsUser(key, binding, facts.user))
      .map(([key]) => key);
    this.#ownBindings = [...new Set([...facts.bindings.keys(), ...gained])];
    this.#clusterRoles = [...new Set([...facts.roles.keys(), ...this.#after.keys()])].filter(isClusterRole);
    for (const key of this.fatal) this.narrowing.add(key);
    if (this.#ownBindings.length > 0) for (const key of this.#after.keys()) this.#classify(key);
  }

  get affectsIdentity(): boolean {
    return this.widening.size + this.narrowing.size > 0;
  }

  /** Null if there is no such role, undefined if that is not known. */
  roleRules(key: string, done: Progress, visited: string[] = []): PolicyRule[] | null | undefined {
    const role = this.#at(key, done);
    if (!role) return role;
    const live = this.#facts.roles.get(key);
    const stirred = isAggregated(role) && this.#clusterRoles.some((each) => done.has(each) && this.#after.has(each));
    if (!stirred) return rulesOf(role);
    const parts = (progress: Progress, parent: JsonRecord | null | undefined): PolicyRule[] =>
      this.#clusterRoles
        .filter((each) => !visited.includes(each) && aggregates(parent, this.#at(each, progress)))
        .flatMap((each) => this.roleRules(each, progress, [...visited, key]) ?? []);
    // What the live role has from parts that could not be read stays.
    return [
      ...subtract(live && isAggregated(live) ? rulesOf(live) : [], parts(NOTHING_DONE, live)),
      ...parts(done, role),
    ];
  }

  /** The identity's rules in a namespace, or cluster-wide. */
  rulesIn(namespace: string | undefined, done: Progress): PolicyRule[] {
    const base = this.#facts.held.get(namespace ?? '') ?? [];
    const passed = [...this.widening, ...this.narrowing].filter((key) => done.has(key));
    if (passed.length === 0) return base;
    const id = [namespace, done.without, ...passed].join('\n');
    const rules = this.#held.get(id) ?? [
      ...subtract(base, [...this.#granted(namespace, NOTHING_DONE), ...this.#suspected(namespace, done, base)]),
      ...this.#granted(namespace, done),
    ];
    this.#held.set(id, rules);
    return rules;
  }

  /** A lockout in a gap is for good, so a role that could not be read counts there as one source of every unnamed rule. */
  #suspected(namespace: string | undefined, { without }: Progress, base: PolicyRule[]): PolicyRule[] {
    if (!without || ![undefined, namespace].includes(refOfKey(without).namespace)) return [];
    if (this.#grantOf(without, NOTHING_DONE)) return [];
    const unnamed = base.filter(({ resourceNames }) => resourceNames.length === 0);
    return [...new Map(unnamed.map((rule) => [JSON.stringify(rule), rule])).values()];
  }

  #at(key: string, done: Progress): JsonRecord | null | undefined {
    if (done.without === key) return null;
    if (done.has(key) && this.#after.has(key)) return this.#after.get(key);
    return isRole(key) ? this.#facts.roles.get(key) : this.#facts.bindings.get(key);
  }

  #granted(namespace: string | undefined, done: Progress): PolicyRule[] {
    return this.#ownBindings
      .filter((key) => [undefined, namespace].includes(refOfKey(key).namespace))
      .flatMap((key) => this.#grantOf(key, done) ?? []);
  }

  /** Undefined if the binding's role could not be read. */
  #grantOf(key: string, done: Progress): PolicyRule[] | undefined {
    const binding = this.#at(key, done);
    if (!binding || !bindsUser(key, binding, this.#facts.user)) return [];
    const rules = this.roleRules(roleKeyOf(key, binding), done);
    return rules === null ? [] : rules;
  }

  /** By what it does to each of the identity's bindings, both as the first RBAC change and as the last. */
  #classify(key: string): void {
    const first: [Progress, Progress] = [NOTHING_DONE, { has: (each) => each === key }];
    const last: [Progress, Progress] = [{ has: (each) => each !== key }, ALL_DONE];
    for (const binding of this.#ownBindings.filter(
      (each) => each === key || (isRole(key) && this.#mayReach(each, key)),
    )) {
      for (const [before, after] of [first, last].map((pair) => pair.map((done) => this.#grantOf(binding, done)))) {
        if (loses(before, after)) this.narrowing.add(key);
        if (loses(after, before)) this.widening.add(key);
        if (!before && after) this.obscure.add(key);
      }
      const gap = this.#replaced.has(key) ? this.#grantOf(binding, inGapOf(key, NOTHING_DONE)) : undefined;
      if (gap && loses(this.#grantOf(binding, NOTHING_DONE), gap))
        for (const set of [this.gaps, this.narrowing]) set.add(key);
    }
  }

  #mayReach(bindingKey: string, roleKey: string): boolean {
    const bound = [this.#facts.bindings.get(bindingKey), this.#after.get(bindingKey)].flatMap((each) =>
      each ? roleKeyOf(bindingKey, each) : [],
    );
    const gathers = (key: string): boolean =>
      isAggregated(this.#facts.roles.get(key)) || isAggregated(this.#after.get(key));
    return bound.some((key) => key === roleKey || (isClusterRole(roleKey) && gathers(key)));
  }
}

/** Rules that are not known count as lost once they are known to be gone. */
function loses(from: PolicyRule[] | undefined, to: PolicyRule[] | undefined): boolean {
  return from ? rightsNotHeld(to ?? [], from)?.length !== 0 : to !== undefined;
}
