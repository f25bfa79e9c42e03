import { stringAt, valueAt, type KubeObject } from '@slipway/contract';
import type { Desired } from '../desired.ts';
import { isOurs, ownersOf } from '../fields/managed.ts';

/** The keys that a workload's variables require of a declared ConfigMap or Secret, and that it will not have. */
export function missingKeys(reader: Desired, config: Desired, live: KubeObject | undefined): string[] {
  // A controller fills in one that is declared without data.
  if (!config.object['data'] || config.directives.presence) return [];
  const keys = reader.references
    .filter(({ key, path, optional }) => key === config.key && !optional && String(path.at(-2)).endsWith('KeyRef'))
    .flatMap(({ path }) => stringAt(valueAt(reader.object, path.slice(0, -1)), 'key') ?? []);
  const isSetByOthers = (key: string): boolean =>
    live !== undefined && ownersOf(live, ['data', key]).some(({ entry }) => !isOurs(entry));
  return [...new Set(keys)].filter((key) => valueAt(config.object, ['data', key]) === undefined && !isSetByOthers(key));
}
