import { abridge, describeRef, refOfKey, type Located } from '@slipway/contract';

const SHOWN = 10;

/** The first few, and how many more there are. A problem's `objects` always has them all. */
export function listSome(items: readonly string[]): string {
  return abridge(items, SHOWN);
}

export function listObjects(subjects: readonly Located[], homeNamespace?: string): string {
  return listSome(subjects.map(({ ref }) => describeRef(ref, homeNamespace)));
}

export function describeKey(key: string, homeNamespace?: string): string {
  return describeRef(refOfKey(key), homeNamespace);
}
