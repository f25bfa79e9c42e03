import { isRecord, stringAt, valueAt, type InventoryEntry, type KubeObject } from '@slipway/contract';
import { expandPath, withValue } from '../paths.ts';

type KeptLabels = NonNullable<InventoryEntry['keptLabels']>;

const LABEL_MAPS = [
  ['spec', 'selector', 'matchLabels'],
  ['spec', 'selector'],
  ['spec', 'template', 'metadata', 'labels'],
  ['spec', 'jobTemplate', 'spec', 'template', 'metadata', 'labels'],
  ['spec', 'volumeClaimTemplates', '*', 'metadata', 'labels'],
];

/** Another tool's labels in selectors and templates. Without them a selector could not be applied, or pods would restart. */
export function findKeptLabels(live: KubeObject, isKept: (label: string) => boolean): KeptLabels {
  return LABEL_MAPS.flatMap((pattern) => expandPath(live, pattern)).flatMap((map) => {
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
