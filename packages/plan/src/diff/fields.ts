import { isDeepStrictEqual } from 'node:util';
import { isRecord, stringAt, valueAt, type FieldPath, type JsonRecord, type KubeObject } from '@slipway/contract';
import { isOurs, ownersOf } from '../fields/managed.ts';
import { MARK_PATHS } from '../marks.ts';
import { appendStep, isEmpty, withoutPaths } from '../paths.ts';

export interface FieldDiff {
  path: string;
  /** Where it stands in `before`. */
  at: FieldPath;
  before: unknown;
  after: unknown;
}

const BOOKKEEPING: FieldPath[] = [
  ...['managedFields', 'resourceVersion', 'generation', 'uid', 'creationTimestamp'].map((field) => ['metadata', field]),
  ['metadata', 'annotations', 'deprecated.daemonset.template.generation'],
  ['metadata', 'annotations', 'deployment.kubernetes.io/revision'],
  ...MARK_PATHS,
];

/** An object without what changes by itself or is Slipway's own. */
export function comparable(object: KubeObject, hasStatus: boolean): JsonRecord {
  const bare = withoutPaths(object, hasStatus ? [['status'], ...BOOKKEEPING] : BOOKKEEPING);
  return withoutPaths(
    bare,
    [
      ['metadata', 'labels'],
      ['metadata', 'annotations'],
    ].filter((path) => isEmpty(valueAt(bare, path))),
  );
}

export function diffFields(before: unknown, after: unknown, path = '', at: FieldPath = []): FieldDiff[] {
  if (before === after) return [];
  // A map that comes or goes is listed by its keys, which for a Secret is all that can be said.
  if ((isRecord(before) || before === undefined) && (isRecord(after) || after === undefined)) {
    const keys = [...new Set([...Object.keys(before ?? {}), ...Object.keys(after ?? {})])];
    if (keys.length > 0)
      return keys.flatMap((key) =>
        diffFields(valueAt(before, [key]), valueAt(after, [key]), appendStep(path, key), [...at, key]),
      );
  }
  if (Array.isArray(before) && Array.isArray(after)) {
    const items = diffItems(before, after, path, at);
    if (items) return items;
  }
  return isDeepStrictEqual(before, after) ? [] : [{ path, at, before, after }];
}

/** Pairs items by name where they have one and kept their order, otherwise by position. */
function diffItems(before: unknown[], after: unknown[], path: string, at: FieldPath): FieldDiff[] | undefined {
  const [old, now] = [positionsByName(before), positionsByName(after)];
  const shared = (of: Map<string, number>, other: Map<string, number>): string[] =>
    [...of.keys()].filter((name) => other.has(name));
  if (old && now && isDeepStrictEqual(shared(old, now), shared(now, old))) {
    return [...new Set([...old.keys(), ...now.keys()])].flatMap((name) => {
      const [from = -1, to = -1] = [old.get(name), now.get(name)];
      const item = { path: `${path}[name=${name}]`, at: [...at, from], before: before[from], after: after[to] };
      return from < 0 || to < 0 ? [item] : diffFields(item.before, item.after, item.path, item.at);
    });
  }
  if (before.length !== after.length) return undefined;
  return before.flatMap((item, index) => diffFields(item, after[index], appendStep(path, index), [...at, index]));
}

function positionsByName(items: unknown[]): Map<string, number> | undefined {
  const positions = new Map(items.map((item, index) => [stringAt(item, 'name') ?? '', index]));
  return positions.size === items.length && !positions.has('') ? positions : undefined;
}

/** For each changed field that somebody else owns, who that is. */
export function formerOwners(live: KubeObject, diffs: FieldDiff[]): Record<string, string[]> | undefined {
  const taken = diffs
    .filter(({ before }) => before !== undefined)
    .map(({ path, at }): [string, string[]] => [
      path,
      [...new Set(ownersOf(live, at).flatMap(({ entry }) => (isOurs(entry) ? [] : entry.manager)))],
    ])
    .filter(([, managers]) => managers.length > 0);
  return taken.length > 0 ? Object.fromEntries(taken) : undefined;
}
