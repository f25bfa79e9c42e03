import { describeRef, refOfKey, type Located } from '@slipway/contract';

const SHOWN = 10;

/** The first few, and how many more there are. A problem's `objects` always has them all. */
export function listSome(items: readonly string[]): string {
  const more = items.length - SHOWN;
  return items.slice(0, SHOWN).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

export function listObjects(subjects: readonly Located[], homeNamespace?: string): string {
  return listSome(subjects.map(({ ref }) => describeRef(ref, homeNamespace)));
}

export function describeKey(key: string, homeNamespace?: string): string {
  return describeRef(refOfKey(key), homeNamespace);
}
