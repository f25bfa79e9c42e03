import { isDeepStrictEqual } from 'node:util';
import {
  ADMISSION_GROUP,
  RBAC_GROUP,
  refOfKey,
  stringAt,
  valueAt,
  type JsonRecord,
  type Permission,
} from '@slipway/contract';
import { permissionOn, permissionsOf, type Step } from '@slipway/plan';
import { isAggregated, isBinding, isRole, objectAfter, roleKeyOf } from './rbac.ts';

/** The server lets a role or a binding through if the writer has `bypass`, or holds every rule of the role. */
export interface Escalation {
  bypass: Permission;
  roleKey: string;
  namespace: string | undefined;
  /** The role is the object written, so its rules are the author's own and may be named. */
  ownRules: boolean;
  /** Holding the rules is not enough. */
  bypassOnly: boolean;
}

export interface Needs {
  permissions: Permission[];
  /** Not needed now, but as soon as an admin's grant has created the object's namespace. */
  afterGrant: Permission[];
  /** Needed once every step is done, to clean up a hook. */
  atEnd: Permission[];
  escalation: Escalation | undefined;
}

/** The group and plural of each admission policy's parameter kind, by the policy's name. */
export type ParamKinds = ReadonlyMap<string, { group: string; resource: string }>;

export function needsOf(step: Step, paramKinds: ParamKinds): Needs {
  const written = objectAfter(step);
  const unread = step.access?.read === 'absent' && step.resource && refOfKey(step.key).namespace;
  const { during, atEnd } = splitCleanUp(step);
  return {
    atEnd,
    permissions: [...permissionsOf(during), ...(written ? paramPermissions(step, written, paramKinds) : [])],
    afterGrant: unread && step.resource ? [permissionOn(step.key, step.resource, 'get')] : [],
    escalation: written ? escalationOf(step, written) : undefined,
  };
}

/** A hook that succeeded is deleted after the last step. One that failed stops the deploy, and with it any narrowing. */
function splitCleanUp(step: Step): { during: Step; atEnd: Permission[] } {
  const { key, write, resource } = step;
  if (!resource || write?.type !== 'apply' || !write.deleteOn?.includes('succeeded'))
    return { during: step, atEnd: [] };
  return {
    during: { ...step, write: { ...write, deleteOn: write.deleteOn.filter((ending) => ending === 'failed') } },
    atEnd: [permissionOn(key, resource, 'delete')],
  };
}

function escalationOf({ key, before, write }: Step, written: JsonRecord): Escalation | undefined {
  if (!isRole(key) && !isBinding(key)) return undefined;
  const { namespace } = refOfKey(key);
  const ownRules = isRole(key);
  const roleKey = ownRules ? key : roleKeyOf(key, written);
  const { kind, name } = refOfKey(roleKey);
  const bypass = {
    verb: ownRules ? 'escalate' : 'bind',
    group: RBAC_GROUP,
    resource: `${kind.toLowerCase()}s`,
    namespace,
    name,
  };
  const wasAggregated = write?.type === 'apply' && !write.replace && isAggregated(before);
  return { bypass, roleKey, namespace, ownRules, bypassOnly: isAggregated(written) || wasAggregated };
}

/** The name of the policy whose parameters the step makes the server read on the identity's behalf. */
export function policyNameOf({ key, before }: Step, written: JsonRecord): string | undefined {
  if (!key.startsWith(`${ADMISSION_GROUP}/`)) return undefined;
  const { kind, name } = refOfKey(key);
  const fields = kind.endsWith('PolicyBinding') ? ['paramRef', 'policyName'] : ['paramKind'];
  const changed =
    !before ||
    fields.some((field) => !isDeepStrictEqual(valueAt(before, ['spec', field]), valueAt(written, ['spec', field])));
  if (!changed || !valueAt(written, ['spec', fields[0] ?? ''])) return undefined;
  return stringAt(written, 'spec', 'policyName') ?? name;
}

function paramPermissions(step: Step, written: JsonRecord, paramKinds: ParamKinds): Permission[] {
  const policy = policyNameOf(step, written);
  const kind = policy === undefined ? undefined : paramKinds.get(policy);
  if (!kind) return [];
  if (!valueAt(written, ['spec', 'paramRef'])) return [{ verb: 'get', ...kind }];
  const [name, namespace] = ['name', 'namespace'].map(
    (field) => stringAt(written, 'spec', 'paramRef', field) || undefined,
  );
  return [{ verb: name ? 'get' : 'list', ...kind, namespace, name }];
}

/** Whether the planner has already made this very request, in this deploy, and the server allowed it. */
export function isProven({ key, access, write, resource }: Step, permission: Permission): boolean {
  if (!resource || permission.resource !== resource.plural || permission.name !== refOfKey(key).name) return false;
  if (permission.verb === 'get') return access?.read === undefined;
  return access?.dryRun === 'allowed' && (permission.verb !== 'delete' || write?.type === 'delete');
}
