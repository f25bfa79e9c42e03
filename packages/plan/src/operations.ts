import { NAMESPACE_KIND, kindKey, refOfKey, type Permission, type Resource } from '@slipway/contract';
import type { Step } from './step.ts';

/** One request that the applier makes for a step, in the order that it makes them. */
export type Operation =
  | 'reassign'
  | 'delete'
  | 'create'
  | 'update'
  | 'patch'
  | 'release'
  | 'await-ready'
  | 'await-gone'
  | 'clean-up';

/** The applier performs exactly these, and the preflight checks exactly these. */
export function operationsOf({ write, wait }: Step): Operation[] {
  const awaited: Operation[] = wait ? ['await-ready'] : [];
  switch (write?.type) {
    case undefined:
      return awaited;
    case 'patch':
      return ['patch', ...awaited];
    case 'release':
      return ['release'];
    case 'delete':
      return wait ? ['delete', 'await-gone'] : ['delete'];
    case 'apply': {
      const cleanUp: Operation[] = write.deleteOn?.length ? ['clean-up'] : [];
      if (write.replace) return ['delete', 'await-gone', 'create', ...awaited, ...cleanUp];
      if (!write.live) return ['create', ...awaited, ...cleanUp];
      return [...(write.reassign ? (['reassign'] as const) : []), 'update', ...awaited, ...cleanUp];
    }
  }
}

/** An apply is a patch, and one that creates is also checked as a create. Bookkeeping such as a release needs nothing. */
const VERBS: Record<Operation, string[]> = {
  reassign: ['patch'],
  delete: ['delete'],
  create: ['create', 'patch'],
  update: ['patch'],
  patch: ['patch'],
  release: [],
  'await-ready': ['get'],
  'await-gone': ['get'],
  'clean-up': ['delete'],
};

export function permissionOn(key: string, { group, plural }: Resource, verb: string): Permission {
  const ref = refOfKey(key);
  // The server checks a request for a Namespace inside that namespace.
  return {
    verb,
    group,
    resource: plural,
    namespace: kindKey(ref) === NAMESPACE_KIND ? ref.name : ref.namespace,
    name: ref.name,
  };
}

/** What the identity must be allowed for the step's own requests. `get` stands for reading, which `list` allows too. */
export function permissionsOf(step: Step): Permission[] {
  const { key, resource, write, wait, access } = step;
  if (!resource || (write?.type === 'patch' && write.otherwise)) return [];
  const verbs = new Set(operationsOf(step).flatMap((operation) => VERBS[operation]));
  if (access?.read === 'denied') verbs.add('get');
  const own = [...verbs].map((verb) => permissionOn(key, resource, verb));
  const watching = wait?.needsWatch
    ? ['list', 'watch'].map((verb) => ({ ...permissionOn(key, resource, verb), name: undefined }))
    : [];
  const sources =
    write?.type === 'apply'
      ? (write.mutations ?? []).map((each) => permissionOn(each.source, each.resource, 'get'))
      : [];
  return [...own, ...watching, ...sources];
}
