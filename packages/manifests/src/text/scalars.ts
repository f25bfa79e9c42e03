import { exactInteger } from '@slipway/contract';

// kubectl's dialect is neither YAML 1.1 nor 1.2: it has 1.1's booleans and Go's number syntax, and no dates.

const spellings = (words: string[], value: unknown): [string, unknown][] =>
  words.flatMap((word) =>
    [word, word.replace(/[a-z]/, (first) => first.toUpperCase()), word.toUpperCase()].map(
      (spelling): [string, unknown] => [spelling, value],
    ),
  );

const WORDS = new Map([
  ...spellings(['y', 'yes', 'on', 'true'], true),
  ...spellings(['n', 'no', 'off', 'false'], false),
  ...spellings(['', '~', 'null'], null),
  ...spellings(['.inf', '+.inf'], Infinity),
  ...spellings(['-.inf'], -Infinity),
  ...['.nan', '.NaN', '.NAN'].map((word): [string, unknown] => [word, NaN]),
]);

const INTEGER = /^([-+]?)(0x[\da-f]{1,64}|0o?[0-7]{1,64}|0b[01]{1,64}|[1-9]\d{0,19}|0)$/i;
const FLOAT = /^[-+]?(\.\d+|\d+(\.\d*)?)(e[-+]?\d+)?$/i;
const STRAY_UNDERSCORE = /(?<!\d)_|_(?!\d)/;

/** Integers come back as `bigint`, so that a key can tell `1e6` from `1000000`. */
export function resolvePlain(text: string): unknown {
  if (text.length <= 5 && WORDS.has(text)) return WORDS.get(text);
  if (!/^[-+.\d]/.test(text) || (text.startsWith('.') && STRAY_UNDERSCORE.test(text))) return text;
  const digits = text.replaceAll('_', '');
  return integerOf(digits) ?? (FLOAT.test(digits) && Number.isFinite(Number(digits)) ? Number(digits) : text);
}

function integerOf(text: string): bigint | undefined {
  const [, sign, digits] = INTEGER.exec(text) ?? [];
  if (digits === undefined) return undefined;
  const magnitude = BigInt(digits.replace(/^0(?=\d)/, '0o'));
  if (sign === '-') return magnitude <= 2n ** 63n ? -magnitude : undefined;
  return magnitude < 2n ** (sign ? 63n : 64n) ? magnitude : undefined;
}

const TAG_TYPES = new Map([
  ['!!int', ['bigint']],
  ['!!float', ['bigint', 'number']],
  ['!!bool', ['boolean']],
  ['!!null', ['object']],
]);

/** Undefined when the text does not fit the tag. Any tag that is not YAML's own makes a string. */
export function resolveTagged(text: string, tag: string): unknown {
  if (tag === '!!binary') {
    const encoded = text.replace(/\s/g, '');
    return isBase64(encoded) ? Buffer.from(encoded, 'base64').toString() : undefined;
  }
  const types = TAG_TYPES.get(tag);
  if (!types) return text;
  const value = resolvePlain(text);
  return types.includes(typeof value) ? value : undefined;
}

/** As the API server decodes it: padded, with line breaks allowed. */
export function isBase64(text: string): boolean {
  const joined = text.replace(/[\r\n]/g, '');
  return joined.length % 4 === 0 && /^[A-Za-z0-9+/]*={0,2}$/.test(joined);
}

export function jsonInteger(value: bigint): unknown {
  return Number.isSafeInteger(Number(value)) ? Number(value) : exactInteger(String(value));
}

/** Undefined for what cannot be a key: null, a map or a list. */
export function keyOf(value: unknown): string | undefined {
  if (typeof value === 'string') return value;
  if (typeof value === 'bigint' || typeof value === 'boolean') return String(value);
  return typeof value === 'number' ? floatKey(value) : undefined;
}

/** Go's shortest `%g` of a 32-bit float. */
function floatKey(value: number): string | undefined {
  const single = Math.fround(value);
  if (!Number.isFinite(single)) return undefined;
  let precision = 1;
  while (Math.fround(Number(single.toPrecision(precision))) !== single) precision++;
  const short = Number(single.toPrecision(precision));
  const plain = short === 0 || (Math.abs(short) >= 1e-4 && Math.abs(short) < 1e6);
  return plain ? String(short) : short.toExponential().replace(/e([-+])(\d)$/, 'e$10$2');
}
