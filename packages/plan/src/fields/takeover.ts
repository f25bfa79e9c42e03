import { isDeepStrictEqual } from 'node:util';
import {
  isRecord,
  kindKey,
  POD_SPEC_PATHS,
  recordAt,
  refOf,
  valueAt,
  type FieldPath,
  type JsonRecord,
  type KubeObject,
} from '@slipway/contract';
import { counterpart, withoutPaths, withValue } from '../paths.ts';
import { isOurs, ownedPaths, ownersOf } from './managed.ts';

/**
 * The outermost values that hold a field of Slipway's and are not in the body, of those that `mayGo`. An apply removes
 * such a value whole, with the defaults in it that nobody owns.
 */
function droppedFields(live: KubeObject, body: KubeObject, mayGo: (path: FieldPath) => boolean): FieldPath[] {
  const ours = live.metadata.managedFields?.find(isOurs);
  const dropped: FieldPath[] = [];
  const isGone = (path: FieldPath): boolean => valueAt(body, counterpart(live, path, body)) === undefined;
  for (const path of ours ? ownedPaths(live, ours) : []) {
    if (dropped.at(-1)?.every((step, at) => step === path[at]) || !isGone(path)) continue;
    const outermost = path.map((_, at) => path.slice(0, at + 1)).find((each) => isGone(each) && mayGo(each));
    if (outermost) dropped.push(outermost);
  }
  return dropped;
}

function otherManagers(live: KubeObject, path: FieldPath): string[] {
  return ownersOf(live, path).flatMap(({ entry }) => (isOurs(entry) ? [] : entry.manager));
}

/** The keys of these maps have nothing to do with each other, so dropping one says nothing about the rest. */
const OPEN_MAPS = new Set<unknown>(['metadata', 'spec', 'data', 'binaryData', 'labels', 'annotations']);

/** Fields that have left the manifest, but that an apply would leave in place unless Slipway claims them first. */
export function lingeringFields(live: KubeObject, body: KubeObject, formerManagers: string[]): FieldPath[] {
  const mayGo = (path: FieldPath): boolean =>
    !OPEN_MAPS.has(path.at(-1)) && otherManagers(live, path).every((manager) => formerManagers.includes(manager));
  const dropped = formerManagers.length > 0 ? droppedFields(live, body, mayGo) : [];
  return [...dropped.filter((path) => otherManagers(live, path).length > 0), ...leftoverAccount(live, body)];
}

/** The server stores a pod's ServiceAccount under two names, and restores either from the other. */
function leftoverAccount(live: KubeObject, body: KubeObject): FieldPath[] {
  const podSpec = POD_SPEC_PATHS.get(kindKey(refOf(live)));
  const paths =
    podSpec && live.kind !== 'Pod' ? ['serviceAccountName', 'serviceAccount'].map((name) => [...podSpec, name]) : [];
  const isDropped = paths.every((path) => valueAt(live, path) !== undefined && valueAt(body, path) === undefined);
  return isDropped && paths.some((path) => ownersOf(live, path).some(({ entry }) => isOurs(entry))) ? paths : [];
}

/** Keys that were applied as `stringData` have no manager, so no apply ever removes them. */
export function orphanedKeys(live: KubeObject, body: KubeObject): string[] {
  return Object.keys(recordAt(live, 'data')).filter(
    (key) => valueAt(body, ['data', key]) === undefined && ownersOf(live, ['data', key]).length === 0,
  );
}

/**
 * A merge patch whose dry run shows what the apply will make of `live` once its fields are `reassigned`, which a dry-run
 * apply cannot show. It leads to `merged`, less the fields that the apply will remove; undefined if there are none.
 */
export function takeoverPatch(
  live: KubeObject,
  reassigned: KubeObject,
  body: KubeObject,
  merged: KubeObject | undefined,
): JsonRecord | undefined {
  const lost = droppedFields(reassigned, body, (path) => otherManagers(reassigned, path).length === 0);
  if (lost.length === 0) return undefined;
  const target = merged
    ? withoutPaths(
        merged,
        lost.map((path) => counterpart(live, path, merged)),
      )
    : withItemsOfOthers(overlay(withoutPaths(live, lost), body), reassigned);
  const unmanaged = withValue(target, ['metadata', 'managedFields'], live.metadata.managedFields);
  const { status: _status, ...patch } = mergePatch(live, unmanaged) as JsonRecord;
  return withoutPaths(patch, [
    ['metadata', 'resourceVersion'],
    ['metadata', 'generation'],
  ]);
}

/** Roughly what an apply does, except that it drops the list items which only `base` has. */
function overlay(base: unknown, top: unknown): unknown {
  if (Array.isArray(top)) return top.map((item, at) => overlay(valueAt(base, counterpart(top, [at], base)), item));
  if (!isRecord(base) || !isRecord(top)) return top;
  return {
    ...base,
    ...Object.fromEntries(Object.entries(top).map(([key, value]) => [key, overlay(valueAt(base, [key]), value)])),
  };
}

/** Puts back the list items that an apply leaves alone, because somebody else added them. */
function withItemsOfOthers(target: unknown, live: KubeObject): unknown {
  const items = (live.metadata.managedFields ?? [])
    .filter((entry) => !isOurs(entry) && !entry.subresource)
    .flatMap((entry) => ownedPaths(live, entry))
    .filter((path) => typeof path.at(-1) === 'number');
  return items.reduce((object, path) => {
    const at = counterpart(live, path, object);
    const list = valueAt(object, at.slice(0, -1));
    if (!Array.isArray(list) || at.at(-1) !== -1) return object;
    return withValue(object, at.slice(0, -1), list.toSpliced(Number(path.at(-1)), 0, valueAt(live, path)));
  }, target);
}

function mergePatch(from: unknown, to: unknown): unknown {
  if (!isRecord(from) || !isRecord(to)) return to ?? null;
  const changed = [...new Set([...Object.keys(from), ...Object.keys(to)])].filter(
    (key) => !isDeepStrictEqual(from[key], to[key]),
  );
  return Object.fromEntries(changed.map((key) => [key, mergePatch(from[key], to[key])]));
}
