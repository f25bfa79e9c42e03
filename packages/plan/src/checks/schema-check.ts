import { isRecord, recordAt, recordsAt, stringAt, stringsAt, type FieldPath, type JsonRecord } from '@slipway/contract';
import { RE2JS } from 're2js';
import { repeats, typeFault, valueFaults } from './schema-keywords.ts';
import { describePath, EMBEDDED, fieldSchema, PRESERVES_UNKNOWN, RESOURCE_FIELDS, schemaAt } from './schema.ts';

/** Defaults, alternatives and patterns multiply the work. Past this many steps the rest is left to the server. */
const MAX_STEPS = 2_000_000;
const MAX_ERRORS = 50;
const MAX_PATTERN_LENGTH = 2000;

class OutOfSteps extends Error {}

interface Place {
  path: FieldPath;
  /** Unknown fields are let through here and below. */
  open: boolean;
  /** Only types and field names count. */
  shapeOnly: boolean;
}

const patterns = new WeakMap<JsonRecord, RE2JS | undefined>();

/** One object's walk through its schema. Nothing is compiled but the patterns that the object meets. */
export class SchemaCheck {
  #steps = 0;

  run(schema: JsonRecord, object: unknown): string[] {
    const root = { ...schema, [EMBEDDED]: true };
    const errors: string[] = [];
    try {
      const faults = this.#faults(root, this.#defaulted(root, object), { path: [], open: false, shapeOnly: false });
      for (const fault of faults.take(MAX_ERRORS)) errors.push(fault);
    } catch (error) {
      if (!(error instanceof OutOfSteps)) throw error;
    }
    return errors;
  }

  #spend(steps: number): void {
    this.#steps += steps;
    if (this.#steps > MAX_STEPS) throw new OutOfSteps();
  }

  #defaulted(schema: JsonRecord | undefined, given: unknown): unknown {
    this.#spend(1);
    if (!schema) return given;
    const value =
      given === undefined || (given === null && schema.nullable !== true) ? (schema.default ?? given) : given;
    if (Array.isArray(value)) return value.map((item) => this.#defaulted(schemaAt(schema, 'items'), item));
    if (!isRecord(value)) return value;
    const keys = new Set([...Object.keys(value), ...Object.keys(recordAt(schema, 'properties'))]);
    const entries = [...keys].map((key) => [
      key,
      this.#defaulted(fieldSchema(schema, key), Object.hasOwn(value, key) ? value[key] : undefined),
    ]);
    return Object.fromEntries(entries.filter(([, child]) => child !== undefined));
  }

  *#faults(schema: JsonRecord, value: unknown, outer: Place): Generator<string> {
    this.#spend(costOf(schema, value));
    const place = schema[PRESERVES_UNKNOWN] === true ? { ...outer, open: true } : outer;
    const here = (fault: string): string => `${describePath(place.path)} ${fault}`;
    const allowedNull = value === null && (schema.nullable === true || place.shapeOnly);
    const wrongType = allowedNull ? undefined : typeFault(schema, value);
    if (wrongType) return yield here(wrongType);
    if (isRecord(value)) yield* this.#fieldFaults(schema, value, place);
    if (Array.isArray(value)) yield* this.#itemFaults(schema, value, place);
    if (place.shapeOnly) return;
    yield* valueFaults(schema, value).map(here);
    if (value === null) return;
    if (typeof value === 'string' && !this.#matches(schema, value))
      yield here(`must match ${stringAt(schema, 'pattern')}`);
    for (const part of recordsAt(schema, 'allOf')) yield* this.#faults(part, value, { ...place, open: true });
    yield* this.#choiceFaults(schema, value, place).map(here);
  }

  *#fieldFaults(schema: JsonRecord, value: JsonRecord, place: Place): Generator<string> {
    const isResource = schema[EMBEDDED] === true;
    const required = new Set([...stringsAt(schema, 'required'), ...(isResource ? ['apiVersion', 'kind'] : [])]);
    for (const key of place.shapeOnly ? [] : required) {
      if (!Object.hasOwn(value, key)) yield `${describePath([...place.path, key])} is required`;
    }
    // An object that declares no field at all is pruned in silence.
    const closed = !place.open && !schema.additionalProperties && (isResource || hasFields(schema));
    for (const [key, child] of Object.entries(value)) {
      const field = fieldSchema(schema, key);
      const builtIn = isResource && RESOURCE_FIELDS.includes(key);
      // A status subresource discards the manifest's status before its values are validated.
      const shapeOnly = place.shapeOnly || (key === 'status' && place.path.length === 0);
      const path = [...place.path, key];
      if (field) yield* this.#faults(field, child, { path, open: place.open || builtIn, shapeOnly });
      else if (closed && !builtIn) yield `${describePath(path)} is not a field of this kind`;
    }
  }

  *#itemFaults(schema: JsonRecord, items: unknown[], place: Place): Generator<string> {
    const itemSchema = schemaAt(schema, 'items') ?? {};
    for (const [i, item] of items.entries())
      yield* this.#faults(itemSchema, item, { ...place, path: [...place.path, i] });
    const keys = stringsAt(schema, 'x-kubernetes-list-map-keys').join(' and ');
    for (const [i, first] of repeats(schema, items)) {
      yield `${describePath([...place.path, i])} repeats ${keys && `the ${keys} of `}${describePath([...place.path, first])}`;
    }
  }

  *#choiceFaults(schema: JsonRecord, value: unknown, place: Place): Generator<string> {
    const fits = (option: JsonRecord): boolean =>
      this.#faults(option, value, { ...place, open: true }).next().done === true;
    const [anyOf, oneOf, not] = [recordsAt(schema, 'anyOf'), recordsAt(schema, 'oneOf'), schemaAt(schema, 'not')];
    if (anyOf.length > 0 && !anyOf.some(fits)) yield 'must fit one of the anyOf alternatives in its schema';
    const fitting = oneOf.filter(fits);
    if (oneOf.length > 0 && (fitting.length === 0 || fitting.filter((option) => this.#isExact(option)).length > 1)) {
      yield 'must fit exactly one of the oneOf alternatives in its schema';
    }
    if (not && fits(not) && this.#isExact(not)) yield 'has a form that its schema rules out';
  }

  /** A fit proves nothing where the schema holds something that the server checks and this walk may not. */
  #isExact(schema: JsonRecord): boolean {
    const text = JSON.stringify(schema);
    this.#spend(text.length / 16);
    return text.length < MAX_PATTERN_LENGTH && !/"(format|multipleOf|status)":/.test(text);
  }

  #matches(schema: JsonRecord, text: string): boolean {
    const source = stringAt(schema, 'pattern');
    if (!source || source.length > MAX_PATTERN_LENGTH) return true;
    if (!patterns.has(schema)) {
      patterns.set(schema, compile(source));
      this.#spend(10 * (patterns.get(schema)?.programSize() ?? source.length));
    }
    const pattern = patterns.get(schema);
    this.#spend((text.length * (pattern?.programSize() ?? 0)) / 64);
    return pattern?.test(text) ?? true;
  }
}

function hasFields(schema: JsonRecord): boolean {
  return Object.keys(recordAt(schema, 'properties')).length > 0;
}

function costOf(schema: JsonRecord, value: unknown): number {
  const width = (part: unknown): number =>
    Array.isArray(part) ? part.length : isRecord(part) ? Object.keys(part).length : 0;
  return (
    4 + width(schema.enum) + width(schema.required) + (typeof value === 'string' ? value.length / 64 : width(value))
  );
}

/** A bad pattern is the CRD's fault, and its own dry run says so. */
function compile(source: string): RE2JS | undefined {
  try {
    return RE2JS.compile(source);
  } catch {
    return undefined;
  }
}
