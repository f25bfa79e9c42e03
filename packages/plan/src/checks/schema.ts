import { isRecord, recordsAt, valueAt, type FieldPath, type JsonRecord, type KubeObject } from '@slipway/contract';

export const PRESERVES_UNKNOWN = 'x-kubernetes-preserve-unknown-fields';
export const EMBEDDED = 'x-kubernetes-embedded-resource';

/** Every resource has these, whatever its schema says. */
export const RESOURCE_FIELDS = ['apiVersion', 'kind', 'metadata'];

export function schemaOf(crd: KubeObject, version: string): JsonRecord | undefined {
  const entry = recordsAt(crd, 'spec', 'versions').find(({ name }) => name === version);
  return schemaAt(entry, 'schema', 'openAPIV3Schema');
}

export function schemaAt(root: unknown, ...path: FieldPath): JsonRecord | undefined {
  const schema = valueAt(root, path);
  return isRecord(schema) ? schema : undefined;
}

/** The schema of an object's field, or of a map's entry. */
export function fieldSchema(schema: JsonRecord, key: string): JsonRecord | undefined {
  return schemaAt(schema, 'properties', key) ?? schemaAt(schema, 'additionalProperties');
}

export function describePath(path: Readonly<FieldPath>): string {
  const text = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`)).join('');
  return text.replace(/^\./, '') || 'the object';
}
