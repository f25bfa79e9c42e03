import { isRecord, type JsonRecord, type KubeObject } from '@slipway/contract';
import { metadataErrors } from './metadata.ts';
import { SchemaCheck } from './schema-check.ts';
import { EMBEDDED, fieldSchema, schemaAt } from './schema.ts';

export { schemaOf } from './schema.ts';

/** What creating the object by server-side apply would be refused for. CEL rules and formats are not evaluated. */
export function schemaErrors(schema: JsonRecord, object: KubeObject): string[] {
  return [...metadataErrors(object.metadata), ...new SchemaCheck().run(schema, object)];
}

export function hasNull(value: unknown): boolean {
  return value === null || ((isRecord(value) || Array.isArray(value)) && Object.values(value).some(hasNull));
}

/** Drops the nulls that a plain create loses, and that server-side apply would refuse instead. */
export function dropNulls(schema: JsonRecord, object: KubeObject): KubeObject {
  return withoutNulls({ ...schema, [EMBEDDED]: true }, object) as KubeObject;
}

function withoutNulls(schema: JsonRecord | undefined, value: unknown): unknown {
  if (schema && Array.isArray(value)) {
    const items = value.map((item) => withoutNulls(schemaAt(schema, 'items'), item));
    return items.every((item, i) => item === value[i]) ? value : items;
  }
  if (!schema || !isRecord(value)) return value;
  return mapFields(value, (key, child) => {
    if (key === 'metadata' && schema[EMBEDDED] === true && isRecord(child))
      return mapFields(child, (_, field) => field ?? undefined);
    return child === null && losesNull(schema, key) ? undefined : withoutNulls(fieldSchema(schema, key), child);
  });
}

/** A dropped field gets its default anyway, but a dropped map entry would not. */
function losesNull(schema: JsonRecord, key: string): boolean {
  const field = fieldSchema(schema, key);
  return (
    field !== undefined &&
    field.nullable !== true &&
    (field.default === undefined || field !== schema.additionalProperties)
  );
}

/** Leaves out fields that map to `undefined`, and copies only if something changes. */
function mapFields(record: JsonRecord, map: (key: string, value: unknown) => unknown): JsonRecord {
  const entries = Object.entries(record).map(([key, value]) => [key, map(key, value)] as const);
  if (entries.every(([key, value]) => value === record[key])) return record;
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}
