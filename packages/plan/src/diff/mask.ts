import { isDeepStrictEqual } from 'node:util';
import { isRecord, valueAt, type FieldPath, type JsonRecord, type MaskRule, type PathPattern } from '@slipway/contract';
import { isSecret } from '../desired.ts';
import { matches, type Matchable } from '../matcher.ts';
import { expandPath, positionsIn } from '../paths.ts';
import { HIDDEN, Scrubber } from './scrub.ts';

export type Side = JsonRecord | undefined;

const CHANGED = '(hidden, changed)';
/** A short Secret value such as a user name is also a common word, which a diff must still be able to show. */
const MIN_SCRUBBED = 8;
/** These stand in the plan in any case, so hiding one would only show that a secret equals it. */
const IDENTITY = /^(kind|apiVersion|metadata\n(name|namespace))$/;
/** Anything else in a Secret may be a value at the wrong indentation. */
const PUBLIC_IN_SECRETS =
  /^(type|immutable|metadata\n(generateName|deletion\w+|(labels|annotations)\n[^\n]*|(finalizers|ownerReferences)\n.*))$/s;

export function patternsFor(subject: Matchable, rules: readonly MaskRule[]): PathPattern[] {
  return rules.filter(({ match }) => matches(match, subject)).flatMap(({ paths }) => paths);
}

/** The strings that the rules hide in this object, in base64. */
export function maskedValuesOf(subject: Matchable, rules: readonly MaskRule[]): string[] {
  const strings = (value: unknown): string[] => {
    if (typeof value === 'string') return [Buffer.from(value).toString('base64')];
    return isRecord(value) || Array.isArray(value) ? Object.values(value).flatMap(strings) : [];
  };
  return patternsFor(subject, rules)
    .flatMap((pattern) => expandPath(subject.object, pattern))
    .flatMap((path) => strings(valueAt(subject.object, path)));
}

/** Hides secrets in both sides of a diff, so that the keys and the fact of a change still show. */
export class Masker {
  readonly #rules: readonly MaskRule[];
  readonly #scrubber: Scrubber;

  constructor(secrets: readonly string[], rules: readonly MaskRule[]) {
    this.#rules = rules;
    this.#scrubber = new Scrubber(secrets, MIN_SCRUBBED);
  }

  mask(subject: Matchable, before: Side, after: Side, more: PathPattern[] = []): [Side, Side] {
    const patterns = [...patternsFor(subject, this.#rules), ...more];
    const isMasked = (path: FieldPath): boolean =>
      patterns.some(
        (each) => each.length <= path.length && each.every((step, at) => step === '*' || step === path[at]),
      ) ||
      (isSecret(subject.ref) && !PUBLIC_IN_SECRETS.test(path.join('\n')));
    const show = (side: Side, other: Side, changed: string): Side =>
      side &&
      (mapLeaves(side, other, [], (value, counterpart, path) => {
        if (path.length <= 2 && IDENTITY.test(path.join('\n'))) return value;
        const mark = counterpart === undefined || isDeepStrictEqual(value, counterpart) ? HIDDEN : changed;
        return isMasked(path) ? mark : this.#scrubbed(value, counterpart, path, mark);
      }) as Side);
    return [show(before, after, HIDDEN), show(after, before, CHANGED)];
  }

  #scrubbed(value: unknown, counterpart: unknown, path: FieldPath, mark: string): unknown {
    if (typeof value !== 'string') return value;
    const scrub = (text: string): string =>
      path.at(-3) === 'env' && path.at(-1) === 'value' && this.#scrubber.isSecret(text)
        ? HIDDEN
        : this.#scrubber.scrub(text);
    const scrubbed = scrub(value);
    if (scrubbed !== value) return scrubbed.replaceAll(HIDDEN, mark);
    // Where one side holds a secret, the other may hold an earlier one that no Secret has any longer.
    return typeof counterpart === 'string' && scrub(counterpart) !== counterpart ? mark : value;
  }
}

type Visit = (value: unknown, counterpart: unknown, path: FieldPath) => unknown;

function mapLeaves(value: unknown, other: unknown, path: FieldPath, visit: Visit): unknown {
  if (Array.isArray(value)) {
    const positionOf = positionsIn(other);
    // A diff pairs an item that has no match by position, as with a changed argument.
    const pairOf = (item: unknown, at: number): unknown =>
      valueAt(other, [positionOf(item, at)]) ?? valueAt(other, [at]);
    return value.map((item, at) => mapLeaves(item, pairOf(item, at), [...path, at], visit));
  }
  if (!isRecord(value)) return visit(value, other, path);
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, mapLeaves(item, valueAt(other, [key]), [...path, key], visit)]),
  );
}
