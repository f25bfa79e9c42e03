import { isRecord, numberAt, stringAt, stringsAt, valueAt, type JsonRecord } from '@slipway/contract';

const TYPES = new Map<unknown, (value: unknown) => boolean>([
  ['object', isRecord],
  ['array', Array.isArray],
  ['string', (value) => typeof value === 'string'],
  ['boolean', (value) => typeof value === 'boolean'],
  ['number', (value) => numeric(value) !== undefined],
  ['integer', (value) => Number.isInteger(numeric(value))],
]);

export function typeFault(schema: JsonRecord, value: unknown): string | undefined {
  const types = schema['x-kubernetes-int-or-string'] === true ? ['integer', 'string'] : [stringAt(schema, 'type')];
  return types.some((type) => TYPES.get(type)?.(value) ?? true) ? undefined : `must be of type ${types.join(' or ')}`;
}

/** The faults of one value, leaving its children aside. */
export function valueFaults(schema: JsonRecord, value: unknown): string[] {
  return [enumFault(schema, value), sizeFault(schema, value), numberFault(schema, value)].filter(
    (fault) => fault !== undefined,
  );
}

/** The positions in a set or map list that repeat an earlier item, each with that item's position. */
export function repeats(schema: JsonRecord, items: unknown[]): [number, number][] {
  const type = schema['x-kubernetes-list-type'];
  if (type !== 'set' && type !== 'map') return [];
  const keys = stringsAt(schema, 'x-kubernetes-list-map-keys');
  const firstSeen = new Map<string, number>();
  return items.flatMap((item, i): [number, number][] => {
    const identity = canonical(type === 'set' ? item : keys.map((key) => valueAt(item, [key])));
    const first = firstSeen.get(identity) ?? i;
    firstSeen.set(identity, first);
    return first === i ? [] : [[i, first]];
  });
}

function canonical(value: unknown): string {
  return JSON.stringify(value, (_, child: unknown) =>
    isRecord(child) ? Object.fromEntries(Object.entries(child).toSorted(([a], [b]) => (a < b ? -1 : 1))) : child,
  );
}

function numeric(value: unknown): number | undefined {
  if (typeof value === 'number') return value;
  const isExactInteger = typeof value === 'object' && value !== null && !Array.isArray(value) && !isRecord(value);
  return isExactInteger ? Number(JSON.stringify(value)) : undefined;
}

function enumFault({ enum: allowed }: JsonRecord, value: unknown): string | undefined {
  if (!Array.isArray(allowed) || allowed.length === 0 || allowed.includes(value)) return undefined;
  if (typeof value === 'object' && allowed.map(canonical).includes(canonical(value))) return undefined;
  return `must be one of ${allowed.slice(0, 10).map(canonical).join(', ').slice(0, 300)}${allowed.length > 10 ? ', …' : ''}`;
}

function sizeFault(schema: JsonRecord, value: unknown): string | undefined {
  const [keyword, unit] =
    typeof value === 'string'
      ? ['Length', 'characters']
      : Array.isArray(value)
        ? ['Items', 'items']
        : ['Properties', 'fields'];
  const [min, max] = [numberAt(schema, `min${keyword}`), numberAt(schema, `max${keyword}`)];
  const size = min === undefined && max === undefined ? undefined : sizeOf(value);
  if (size === undefined) return undefined;
  if (size < (min ?? 0)) return `must have at least ${min} ${unit}`;
  return size > (max ?? Infinity) ? `must have at most ${max} ${unit}` : undefined;
}

function sizeOf(value: unknown): number | undefined {
  if (typeof value === 'string' || Array.isArray(value)) return Array.from(value).length;
  return isRecord(value) ? Object.keys(value).length : undefined;
}

function numberFault(schema: JsonRecord, value: unknown): string | undefined {
  const number = numeric(value);
  if (number === undefined) return undefined;
  const [min = -Infinity, max = Infinity, step = 0] = [schema.minimum, schema.maximum, schema.multipleOf].map(numeric);
  if (number < min) return `must be at least ${min}`;
  if (number > max) return `must be at most ${max}`;
  // Beyond 2^53 a comparison for equality would be one of rounded values.
  if (typeof value !== 'number') return undefined;
  if (schema.exclusiveMinimum === true && number === min) return `must be more than ${min}`;
  if (schema.exclusiveMaximum === true && number === max) return `must be less than ${max}`;
  const exact = step > 0 && Number.isSafeInteger(step) && Number.isSafeInteger(number);
  return exact && number % step !== 0 ? `must be a multiple of ${step}` : undefined;
}
