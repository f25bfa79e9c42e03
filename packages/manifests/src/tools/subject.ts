import { type Directives, type JsonRecord, recordAt, type Rules } from '@slipway/contract';
import { type Finding, findingAt } from '../objects/finding.ts';

/** An object whose annotations are being translated, with what they have come to so far. */
export class Subject {
  readonly object: JsonRecord;
  readonly kindKey: string;
  readonly directives: Directives = {};
  readonly rules: Partial<Rules>[] = [];
  readonly findings: Finding[] = [];
  readonly #annotations: JsonRecord;

  constructor(object: JsonRecord, kindKey: string) {
    this.object = object;
    this.kindKey = kindKey;
    this.#annotations = recordAt(object, 'metadata', 'annotations');
  }

  get(key: string): string | undefined {
    return textOf(this.#annotations[key]);
  }

  label(key: string): string | undefined {
    return textOf(recordAt(this.object, 'metadata', 'labels')[key]);
  }

  has(key: string): boolean {
    return this.get(key) !== undefined;
  }

  /** The value, trimmed and in lower case. */
  word(key: string): string | undefined {
    return this.get(key)?.trim().toLowerCase();
  }

  list(key: string): string[] {
    return (this.get(key)?.split(',') ?? []).map((item) => item.trim()).filter(Boolean);
  }

  keysUnder(prefix: string): string[] {
    return Object.keys(this.#annotations).filter((key) => key.startsWith(prefix));
  }

  /** The key itself and every `key.<suffix>`. */
  family(key: string): string[] {
    return this.keysUnder(key).filter((found) => found === key || found[key.length] === '.');
  }

  set(directives: Directives | undefined): void {
    Object.assign(this.directives, directives);
  }

  append<Key extends ListKey>(key: Key, items: NonNullable<Directives[Key]>): void {
    if (items.length > 0) this.set({ [key]: [...(this.directives[key] ?? []), ...items] });
  }

  /** The parsed value, if the annotation is there. One that `parse` cannot read is reported. */
  read<T>(key: string, parse: (text: string) => T | undefined, form: string): T | undefined {
    const text = this.get(key);
    if (text === undefined) return undefined;
    const value = parse(text);
    if (value === undefined) this.invalid(key, `must be ${form}`);
    return value;
  }

  /** Like `read`, for each item of a comma list. */
  readList<T>(key: string, parse: (item: string) => T | undefined, form: string): T[] {
    const parseAll = (): T[] | undefined => {
      const items = this.list(key).map(parse);
      return items.includes(undefined) ? undefined : (items as T[]);
    };
    return this.read(key, parseAll, `a comma list of ${form}`) ?? [];
  }

  /** All that the words of a comma list stand for. */
  readWords<T>(key: string, table: Record<string, T[]>): T[] {
    return this.readList(key, (word) => lookUp(table, word), Object.keys(table).join(', ')).flat();
  }

  /** Sets the directives that the value, in any case, stands for. Says whether the annotation is absent or valid. */
  choose(key: string, choices: Record<string, Directives>): boolean {
    if (!this.has(key)) return true;
    const form = Object.keys(choices).map((word) => `"${word}"`);
    const chosen = this.read(key, (text) => lookUp(choices, text), `one of ${form.join(', ')}`);
    this.set(chosen);
    return chosen !== undefined;
  }

  invalid(key: string, complaint: string): void {
    this.findings.push(findingAt('invalid-annotation', ['metadata', 'annotations', key], complaint));
  }

  unsupported(key: string, complaint: string, severity?: 'warning'): void {
    this.findings.push({
      ...findingAt('unsupported-annotation', ['metadata', 'annotations', key], complaint),
      severity,
    });
  }
}

type ListKey = {
  [Key in keyof Directives]-?: NonNullable<Directives[Key]> extends unknown[] ? Key : never;
}[keyof Directives];

/** An unquoted `true` is reported elsewhere, and must still keep an object. */
function textOf(value: unknown): string | undefined {
  if (value === undefined || typeof value === 'string') return value;
  return value === null ? '' : JSON.stringify(value);
}

/** Ignores case and surrounding space. */
function lookUp<T>(table: Record<string, T>, text: string): T | undefined {
  const word = text.trim().toLowerCase();
  return Object.entries(table).find(([key]) => key.toLowerCase() === word)?.[1];
}
