import type { AccessAnswer } from '@slipway/cluster';
import { RBAC_GROUP, type Permission } from '@slipway/contract';
import type { Step } from '@slipway/plan';
import type { Escalation, Needs } from './needs.ts';
import { holds, permissionKey, rightsNotHeld, ruleFor, type PolicyRule } from './policy.ts';
import { isRole } from './rbac.ts';
import { inGapOf, NOTHING_DONE, type Progress, type World } from './world.ts';

export interface Lack {
  missing: Permission[];
  /** Would not refuse the deploy by themselves, but belong in a grant that has to be enough. */
  possibly: Permission[];
}

/** Past this many, a list of single rights helps nobody. */
const MAX_LISTED_RIGHTS = 200;

/** Decides what one step lacks at one point of the deploy. */
export class Judge {
  readonly #world: World;
  readonly #answers: ReadonlyMap<string, AccessAnswer>;
  /** Rights that have been reported missing, and count as granted from then on. By namespace. */
  readonly #assumed = new Map<string | undefined, PolicyRule[]>();

  constructor(world: World, answers: ReadonlyMap<string, AccessAnswer>) {
    this.#world = world;
    this.#answers = answers;
  }

  /** A binding needs no `bind` once the rules that its role lacked are granted. Rights to write single objects are too many to keep. */
  assume(key: string, permissions: Permission[]): void {
    const isKept = ({ name, group }: Permission): boolean =>
      name === undefined || (isRole(key) && group !== RBAC_GROUP);
    for (const permission of permissions.filter(isKept)) {
      const rules = this.#assumed.get(permission.namespace) ?? [];
      rules.push(ruleFor(permission));
      this.#assumed.set(permission.namespace, rules);
    }
  }

  lackOf(step: Step, { permissions, afterGrant, escalation }: Needs, before: Progress): Lack {
    // A replacement has only its deletion to make with the rights that the old object gives.
    const done = this.#world.gaps.has(step.key) ? inGapOf(step.key, before) : before;
    const lacks = (permission: Permission): boolean =>
      !this.#can(permission, permission.verb === 'delete' ? before : done) &&
      !(
        permission.verb === 'get' &&
        permission.resource === step.resource?.plural &&
        this.#can({ ...permission, verb: 'list' }, done)
      );
    const escalating = escalation ? this.#escalationLack(step, escalation, done) : { missing: [], possibly: [] };
    return {
      missing: [...permissions.filter(lacks), ...escalating.missing],
      possibly: [...afterGrant.filter(lacks), ...escalating.possibly],
    };
  }

  mayAll(permissions: Permission[], done: Progress): boolean {
    return permissions.every((permission) => this.#can(permission, done));
  }

  /** RBAC allows it already, so the authorizer that denies it is asked first. */
  isVetoed(permission: Permission): boolean {
    const denied = this.#answers.get(permissionKey(permission))?.denied === true;
    return denied && holds(this.#world.rulesIn(permission.namespace, NOTHING_DONE), permission);
  }

  /** The authorizer's own answer, corrected for what the deploy has done to RBAC by then. */
  #can(permission: Permission, done: Progress): boolean {
    const answer = this.#answers.get(permissionKey(permission));
    const world = this.#world;
    if (!world.affectsIdentity) return answer?.allowed ?? false;
    if (world.fatal.values().some((each) => done.has(each))) return false;
    const [now, then] = [NOTHING_DONE, done].map((progress) =>
      holds(world.rulesIn(permission.namespace, progress), permission),
    );
    if (now === then) return answer?.allowed ?? now ?? false;
    return then ? !answer?.denied : answer?.allowed === true && !answer.byRbac;
  }

  #escalationLack(step: Step, { bypass, roleKey, namespace, ownRules, bypassOnly }: Escalation, done: Progress): Lack {
    const none = { missing: [], possibly: [] };
    if (this.#can(bypass, done)) return none;
    const assumed = ownRules
      ? []
      : [...new Set([undefined, namespace])].flatMap((scope) => this.#assumed.get(scope) ?? []);
    const held = [...this.#world.rulesIn(namespace, done), ...assumed];
    const rules = bypassOnly
      ? FULL_AUTHORITY
      : this.#world.roleRules(roleKey, ownRules ? { has: (key) => key === roleKey || done.has(key) } : done);
    const lacking = rules && rightsNotHeld(held, rules);
    if (rules !== null && !lacking) {
      // Nobody could read the role, so the dry run is the only witness.
      if (step.access?.dryRun === 'allowed') return none;
      return /attempting to grant|not found/.test(step.access?.denial ?? '')
        ? { missing: [bypass], possibly: [] }
        : { missing: [], possibly: [bypass] };
    }
    if (lacking?.length === 0) return none;
    // A bound role's rules may have been read by Slipway's own identity, and are never shown.
    const listable = lacking && ownRules && !bypassOnly && lacking.length <= MAX_LISTED_RIGHTS;
    return { missing: listable ? lacking.map((right) => ({ ...right, namespace })) : [bypass], possibly: [] };
  }
}

const FULL_AUTHORITY: PolicyRule[] = [
  { verbs: ['*'], apiGroups: ['*'], resources: ['*'], resourceNames: [], nonResourceURLs: ['*'] },
];
