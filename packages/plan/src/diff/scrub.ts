import { recordAt, type KubeObject } from '@slipway/contract';

export const HIDDEN = '(hidden)';

/** Shorter values are too likely to stand in text by chance, and hiding them there would give them away. */
const MIN_LENGTH = 4;

export function secretValuesOf(secret: KubeObject): string[] {
  return Object.values(recordAt(secret, 'data')).filter((value) => typeof value === 'string');
}

/** Replaces known secrets in text, as they are, in base64, quoted, or line by line, in one pass. */
export class Scrubber {
  readonly #secrets: readonly string[];
  readonly #minLength: number;
  #byStart: Map<string, string[]> | undefined;

  /** `secrets` are in base64. The list may grow until the first use. */
  constructor(secrets: readonly string[], minLength: number = MIN_LENGTH) {
    this.#secrets = secrets;
    this.#minLength = minLength;
  }

  scrub(text: string): string {
    const byStart = (this.#byStart ??= this.#index());
    if (byStart.size === 0) return text;
    let result = '';
    let copied = 0;
    for (let at = 0; at + this.#minLength <= text.length; at++) {
      const found = byStart.get(text.slice(at, at + this.#minLength))?.find((secret) => text.startsWith(secret, at));
      if (!found) continue;
      if (at >= copied) result += text.slice(copied, at) + HIDDEN;
      copied = Math.max(copied, at + found.length);
    }
    return result + text.slice(copied);
  }

  #index(): Map<string, string[]> {
    const forms = this.#secrets.flatMap((encoded) => {
      const plain = Buffer.from(encoded, 'base64').toString().trim();
      if (plain.length < this.#minLength) return [];
      return [encoded, plain, JSON.stringify(plain).slice(1, -1), ...partsOf(plain)];
    });
    const longestFirst = [...new Set(forms)]
      .filter(({ length }) => length >= this.#minLength)
      .sort((a, b) => b.length - a.length);
    return Map.groupBy(longestFirst, (form) => form.slice(0, this.#minLength));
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
