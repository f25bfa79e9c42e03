import { recordAt, type KubeObject } from '@slipway/contract';

export const HIDDEN = '(hidden)';

/** Shorter values are too likely to stand in text by chance, and hiding them there would give them away. */
const MIN_LENGTH = 4;

/** In base64. */
export function secretValuesOf(secret: KubeObject): string[] {
  const valuesOf = (field: string): string[] =>
    Object.values(recordAt(secret, field)).filter((value) => typeof value === 'string');
  return [...valuesOf('data'), ...valuesOf('stringData').map((text) => Buffer.from(text).toString('base64'))];
}

interface Index {
  whole: Set<string>;
  forms: Set<string>;
  /** For each way that a form starts, the lengths to try, longest first. */
  lengths: Map<string, number[]>;
}

/** Replaces known secrets in text, as they are, in base64, quoted, or line by line, in one pass. */
export class Scrubber {
  readonly #secrets: readonly string[];
  readonly #minLength: number;
  #known: Index | undefined;

  /** `secrets` are in base64. The list may grow until the first use. */
  constructor(secrets: readonly string[], minLength: number = MIN_LENGTH) {
    this.#secrets = secrets;
    this.#minLength = minLength;
  }

  /** Whether the text is one of the secrets, however short. */
  isSecret(text: string): boolean {
    return text.trim() !== '' && (this.#known ??= this.#index()).whole.has(text.trim());
  }

  scrub(text: string): string {
    const { forms, lengths } = (this.#known ??= this.#index());
    if (forms.size === 0) return text;
    let result = '';
    let copied = 0;
    for (let at = 0; at + this.#minLength <= text.length; at++) {
      const found = lengths
        .get(text.slice(at, at + this.#minLength))
        ?.find((length) => at + length <= text.length && forms.has(text.slice(at, at + length)));
      if (!found) continue;
      if (at >= copied) result += text.slice(copied, at) + HIDDEN;
      copied = Math.max(copied, at + found);
    }
    return result + text.slice(copied);
  }

  #index(): Index {
    const plains = this.#secrets.map((encoded) => Buffer.from(encoded, 'base64').toString().trim());
    const forms = plains
      .flatMap((plain, at) =>
        plain.length < this.#minLength
          ? []
          : [this.#secrets[at] ?? '', plain, JSON.stringify(plain).slice(1, -1), ...partsOf(plain)],
      )
      .filter(({ length }) => length >= this.#minLength);
    const byStart = Map.groupBy(forms, (form) => form.slice(0, this.#minLength));
    const lengthsOf = (group: string[]): number[] =>
      [...new Set(group.map(({ length }) => length))].sort((a, b) => b - a);
    return {
      whole: new Set(plains),
      forms: new Set(forms),
      lengths: new Map(byStart.entries().map(([start, group]) => [start, lengthsOf(group)])),
    };
  }
}

/** A log prints a file's lines one by one, and often only the value of a `password=…` line or of a URL. */
function partsOf(plain: string): string[] {
  const lines = plain.includes('\n')
    ? plain
        .split('\n')
        .map((line) => line.trim())
        .filter(({ length }) => length >= 16)
    : [];
  const values = plain.matchAll(
    /(?:password|secret|token|key)["']?\s{0,4}[:=]\s{0,4}["']?([^\s"',;&]{6,})|:\/\/[^:/@\s]{0,100}:([^@/\s]{4,200})@/gi,
  );
  return [...lines, ...[...values].map(([, assigned, inUrl]) => assigned ?? inUrl ?? '')];
}
