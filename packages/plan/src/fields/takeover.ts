import { isDeepStrictEqual } from 'node:util';
import {
  isRecord,
  stringAt,
  valueAt,
  type FieldPath,
  type InventoryEntry,
  type JsonRecord,
  type KubeObject,
} from '@slipway/contract';
import { counterpart, withoutPaths, withValue } from '../paths.ts';
import { isOurs, ownedPaths, ownersOf } from './managed.ts';

type KeptLabels = NonNullable<InventoryEntry['keptLabels']>;

const LABEL_MAPS = [
  ['spec', 'selector', 'matchLabels'],
  ['spec', 'selector'],
  ['spec', 'template', 'metadata', 'labels'],
  ['spec', 'jobTemplate', 'spec', 'template', 'metadata', 'labels'],
  ['spec', 'volumeClaimTemplates', 0, 'metadata', 'labels'],
  ['spec', 'volumeClaimTemplates', 1, 'metadata', 'labels'],
  ['spec', 'volumeClaimTemplates', 2, 'metadata', 'labels'],
];

/** Another tool's labels in selectors and templates. Without them a selector could not be applied, or pods would restart. */
export function findKeptLabels(live: KubeObject, isKept: (label: string) => boolean): KeptLabels {
  return LABEL_MAPS.flatMap((map) => {
    const labels = valueAt(live, map);
    const kept = isRecord(labels) ? Object.keys(labels).filter(isKept) : [];
    return kept.map((label) => ({ path: [...map, label], value: stringAt(labels, label) ?? '' }));
  });
}

export function withKeptLabels(object: KubeObject, kept: KeptLabels = []): KubeObject {
  const fits = ({ path }: KeptLabels[number]): boolean =>
    isRecord(valueAt(object, path.slice(0, typeof path[2] === 'number' ? 3 : 2)));
  return kept.filter(fits).reduce((each, { path, value }) => withValue(each, path, value), object);
}

/**
 * What an apply will remove once the former managers' fields are Slipway's, as paths in the dry run's result. The dry
 * run itself cannot show that, since it runs before they are.
 */
export function fieldsLostInTakeover(reassignedLive: KubeObject, body: KubeObject, result: KubeObject): FieldPath[] {
  const ours = reassignedLive.metadata.managedFields?.find(isOurs);
  const lost = (ours ? ownedPaths(reassignedLive, ours) : []).filter(
    (path) =>
      valueAt(body, counterpart(reassignedLive, path, body)) === undefined &&
      ownersOf(reassignedLive, path).every(({ entry }) => isOurs(entry)),
  );
  const isInside = (path: FieldPath, outer: FieldPath): boolean =>
    path.length > outer.length && outer.every((step, at) => step === path[at]);
  return lost
    .filter((path, at) => !lost.slice(0, at).some((outer) => isInside(path, outer)))
    .map((path) => counterpart(reassignedLive, path, result));
}

/** The merge patch that turns `live` into `result` without the lost fields. The server then fills its defaults in again. */
export function takeoverPatch(live: KubeObject, result: KubeObject, lost: FieldPath[]): JsonRecord {
  const target = withValue(withoutPaths(result, lost), ['metadata', 'managedFields'], live.metadata.managedFields);
  const { status: _status, ...patch } = mergePatch(live, target) as JsonRecord;
  return withoutPaths(patch, [
    ['metadata', 'resourceVersion'],
    ['metadata', 'generation'],
  ]);
}

function mergePatch(from: unknown, to: unknown): unknown {
  if (!isRecord(from) || !isRecord(to)) return to ?? null;
  const changed = [...new Set([...Object.keys(from), ...Object.keys(to)])].filter(
    (key) => !isDeepStrictEqual(from[key], to[key]),
  );
  return Object.fromEntries(changed.map((key) => [key, mergePatch(from[key], to[key])]));
}
