/** Node 24 and current browsers have these; TypeScript's library does not describe them yet. */
const exactJson = JSON as unknown as {
  rawJSON(text: string): object;
  isRawJSON(value: unknown): boolean;
  parse(text: string, reviver: (key: string, value: unknown, context: { source?: string }) => unknown): unknown;
};

export type JsonRecord = Record<string, unknown>;

/** Keys and list positions, from an object's root to one field. */
export type FieldPath = (string | number)[];

/** An integer beyond 2^53, as an opaque leaf that `JSON.stringify` writes digit for digit. */
export function exactInteger(digits: string): object {
  return exactJson.rawJSON(digits);
}

export function isRecord(value: unknown): value is JsonRecord {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !exactJson.isRawJSON(value);
}

const LONG_NUMBER = /[:,[]\s*-?\d{16}/;

/** `JSON.parse` that keeps big integers. A reviver is ten times slower, so only text that needs one gets one. */
export function parseJson(text: string): unknown {
  if (!LONG_NUMBER.test(text)) return JSON.parse(text);
  return exactJson.parse(text, (_key, value, { source = '' }) =>
    typeof value === 'number' && !Number.isSafeInteger(value) && /^-?\d+$/.test(source) ? exactInteger(source) : value,
  );
}

export function valueAt(root: unknown, path: Readonly<FieldPath>): unknown {
  let value = root;
  for (const step of path) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, step)) return undefined;
    value = (value as JsonRecord)[step];
  }
  return value;
}

export function stringAt(root: unknown, ...path: FieldPath): string | undefined {
  const value = valueAt(root, path);
  return typeof value === 'string' ? value : undefined;
}

export function numberAt(root: unknown, ...path: FieldPath): number | undefined {
  const value = valueAt(root, path);
  return typeof value === 'number' ? value : undefined;
}

/** The maps in the list at `path`. Manifests are read before they are validated, so anything else counts as none. */
export function recordsAt(root: unknown, ...path: FieldPath): JsonRecord[] {
  const value = valueAt(root, path);
  return Array.isArray(value) ? value.filter(isRecord) : [];
}

export function stringsAt(root: unknown, ...path: FieldPath): string[] {
  const value = valueAt(root, path);
  return Array.isArray(value) ? value.filter((item) => typeof item === 'string') : [];
}

export function recordAt(root: unknown, ...path: FieldPath): JsonRecord {
  const value = valueAt(root, path);
  return isRecord(value) ? value : {};
}
