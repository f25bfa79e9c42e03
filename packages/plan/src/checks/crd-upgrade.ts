import {
  isRecord,
  recordAt,
  recordsAt,
  stringAt,
  stringsAt,
  valueAt,
  type JsonRecord,
  type KubeObject,
  type PathPattern,
} from '@slipway/contract';
import {
  describePath,
  EMBEDDED,
  fieldSchema,
  PRESERVES_UNKNOWN,
  RESOURCE_FIELDS,
  schemaAt,
  schemaOf,
} from './schema.ts';

export interface CrdUpgradeRisks {
  errors: string[];
  /** Fields that the server would stop returning. Only the topmost of a removed tree is listed. */
  removedFields: { version: string; path: PathPattern }[];
  warnings: string[];
}

interface Difference {
  change: 'removed' | 'required';
  path: string[];
}

export function crdUpgradeRisks(live: KubeObject, desired: KubeObject): CrdUpgradeRisks {
  const kept = versionNames(desired, () => true);
  const served = versionNames(desired, (version) => version.served === true);
  const dropped = stringsAt(live, 'status', 'storedVersions').filter((name) => !kept.includes(name));
  const unserved = versionNames(live, (version) => version.served === true).filter(
    (name) => !served.includes(name) && !dropped.includes(name),
  );
  const changes = [...new Set(kept)].flatMap((version) =>
    [...differences(schemaOf(live, version), schemaOf(desired, version), [])].map((found) => ({ version, ...found })),
  );
  return {
    errors: [
      ...dropped.map(
        (name) =>
          `Version ${name} is removed, but objects may still be stored in it. Migrate them and take it out of status.storedVersions first.`,
      ),
      ...(changesScope(live, desired) ? ['spec.scope cannot change once a CustomResourceDefinition exists.'] : []),
    ],
    removedFields: changes.filter(({ change }) => change === 'removed').map(({ version, path }) => ({ version, path })),
    warnings: [
      ...unserved.map((name) => `Version ${name} is no longer served, so clients that use it will fail.`),
      ...changes
        .filter(({ change }) => change === 'required')
        .map(({ version, path }) => `${describePath(path)} is newly required in version ${version}.`),
    ],
  };
}

/** Whether the object has a value at the path, where `*` stands for every key or item. */
export function usesField(object: unknown, path: Readonly<PathPattern>): boolean {
  const [step, ...rest] = path;
  if (object === undefined || object === null) return false;
  if (step === undefined) return true;
  if (step !== '*') return usesField(valueAt(object, [step]), rest);
  return (isRecord(object) || Array.isArray(object)) && Object.values(object).some((child) => usesField(child, rest));
}

function versionNames(crd: KubeObject, wanted: (version: JsonRecord) => boolean): string[] {
  return recordsAt(crd, 'spec', 'versions')
    .filter(wanted)
    .flatMap((version) => stringAt(version, 'name') ?? []);
}

function changesScope(live: KubeObject, desired: KubeObject): boolean {
  const scope = stringAt(desired, 'spec', 'scope');
  return scope !== undefined && scope !== stringAt(live, 'spec', 'scope');
}

function* differences(was: JsonRecord | undefined, now: JsonRecord | undefined, path: string[]): Generator<Difference> {
  if (!was || !now) return;
  const required = new Set(stringsAt(was, 'required'));
  for (const key of stringsAt(now, 'required')) {
    if (!required.has(key) && fieldSchema(now, key)?.default === undefined)
      yield { change: 'required', path: [...path, key] };
  }
  const isResource = path.length === 0 || now[EMBEDDED] === true;
  const keepsUnknown = now[PRESERVES_UNKNOWN] === true || now.additionalProperties === true;
  for (const key of Object.keys(recordAt(was, 'properties'))) {
    if (isResource && RESOURCE_FIELDS.includes(key)) continue;
    if (fieldSchema(was, key) && !fieldSchema(now, key) && !keepsUnknown)
      yield { change: 'removed', path: [...path, key] };
    yield* differences(fieldSchema(was, key), fieldSchema(now, key), [...path, key]);
  }
  if (was.additionalProperties && !now.additionalProperties && !now.properties && !keepsUnknown)
    yield { change: 'removed', path: [...path, '*'] };
  for (const key of ['items', 'additionalProperties'])
    yield* differences(schemaAt(was, key), schemaAt(now, key), [...path, '*']);
}
