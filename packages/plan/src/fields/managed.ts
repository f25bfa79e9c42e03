import {
  DEPLOY_ANNOTATION,
  FIELD_MANAGER,
  isRecord,
  valueAt,
  type FieldPath,
  type Fingerprint,
  type JsonRecord,
  type KubeObject,
  type ManagedFieldsEntry,
  type ObjectMeta,
} from '@slipway/contract';
import { digestOf } from '../digest.ts';
import { keysOf, withValue } from '../paths.ts';
import type { Reassignment } from '../step.ts';

/** Owns the fields that Slipway has let go of but wants to stay. */
const HOLDING_MANAGER = 'slipway-holder';

export function isOurs({ manager, operation, subresource }: ManagedFieldsEntry): boolean {
  return manager === FIELD_MANAGER && operation === 'Apply' && !subresource;
}

export function fingerprintOf({ uid = '', annotations, managedFields }: ObjectMeta, digest: string): Fingerprint {
  return {
    digest,
    uid,
    deploy: annotations?.[DEPLOY_ANNOTATION] ?? '',
    fields: digestOf(managedFields?.find(isOurs)?.fieldsV1),
  };
}

/** Whether the object is as the last apply of this manifest left it. Anyone who changes one of our fields takes it from us. */
export function isAsWeLeftIt(metadata: ObjectMeta, seen: Fingerprint | undefined, digest: string): boolean {
  if (seen?.digest !== digest || metadata.deletionTimestamp) return false;
  const now = fingerprintOf(metadata, digest);
  return now.uid === seen.uid && now.deploy === seen.deploy && now.fields === seen.fields;
}

/** The name that a field set gives to one child of a value. */
function memberFor(set: JsonRecord, parent: unknown, step: string | number): string | undefined {
  if (typeof step === 'string') return Object.hasOwn(set, `f:${step}`) ? `f:${step}` : undefined;
  const item = valueAt(parent, [step]);
  return Object.keys(set).find((member) => {
    if (member.startsWith('v:')) return JSON.parse(member.slice(2)) === item;
    if (!member.startsWith('k:')) return false;
    return Object.entries(JSON.parse(member.slice(2)) as JsonRecord).every(
      ([key, value]) => valueAt(item, [key]) === value,
    );
  });
}

export interface Ownership {
  entry: ManagedFieldsEntry;
  /** Where the field stands in the entry's set. */
  members: string[];
  /** The entry owns a value that holds the field and can only be written whole. */
  asPartOfWhole: boolean;
}

export function ownersOf(live: KubeObject, path: Readonly<FieldPath>): Ownership[] {
  const owners = (live.metadata.managedFields ?? []).flatMap((entry): Ownership[] => {
    const members: string[] = [];
    let set = entry.fieldsV1 ?? {};
    for (const [depth, step] of path.entries()) {
      const member = memberFor(set, valueAt(live, path.slice(0, depth)), step);
      if (member === undefined)
        return depth > 0 && Object.keys(set).length === 0 ? [{ entry, members, asPartOfWhole: true }] : [];
      members.push(member);
      set = set[member] as JsonRecord;
    }
    return [{ entry, members, asPartOfWhole: false }];
  });
  // An applied `data: {}` looks like a whole too, but then somebody owns the field by itself.
  return owners.some(({ asPartOfWhole }) => !asPartOfWhole)
    ? owners.filter(({ asPartOfWhole }) => !asPartOfWhole)
    : owners;
}

/** The paths of the values that an entry owns: single fields, wholes, and the items and maps that it created. */
export function ownedPaths(live: KubeObject, { fieldsV1 = {} }: ManagedFieldsEntry): FieldPath[] {
  const visit = (value: unknown, set: JsonRecord, path: FieldPath): FieldPath[] =>
    keysOf(value).flatMap((step) => {
      const member = memberFor(set, value, step);
      const inner = member === undefined ? undefined : set[member];
      if (!isRecord(inner)) return [];
      const own = Object.keys(inner).length === 0 || '.' in inner ? [[...path, step]] : [];
      return [...own, ...visit(valueAt(value, [step]), inner, [...path, step])];
    });
  return visit(live, fieldsV1, []);
}

/** The live labels and annotations without those that only an earlier manifest set, which the next apply decides anew. */
export function metadataOfOthers(live: KubeObject): ObjectMeta {
  const ofOthers = (field: 'labels' | 'annotations'): Record<string, string> =>
    Object.fromEntries(
      Object.entries(live.metadata[field] ?? {}).filter(([key]) => {
        const owners = ownersOf(live, ['metadata', field, key]);
        return owners.length === 0 || owners.some(({ entry }) => !isOurs(entry));
      }),
    );
  return { ...live.metadata, labels: ofOthers('labels'), annotations: ofOthers('annotations') };
}

function union(a: JsonRecord, b: JsonRecord): JsonRecord {
  const merged = { ...a };
  for (const [member, set] of Object.entries(b)) {
    merged[member] = Object.hasOwn(a, member) ? union(a[member] as JsonRecord, set as JsonRecord) : set;
  }
  return merged;
}

/** An emptied parent goes too: left behind, it would read as owning that whole value. */
function without(set: JsonRecord, [member, ...rest]: string[]): JsonRecord {
  if (member === undefined) return {};
  const inner = without((set[member] ?? {}) as JsonRecord, rest);
  return withValue(set, [member], Object.keys(inner).length > 0 ? inner : undefined);
}

/** The object's managed fields after a reassignment. */
export function reassigned(
  live: KubeObject,
  { absorb = [], claim = [], release = [] }: Reassignment,
): ManagedFieldsEntry[] {
  const entries = structuredClone(live.metadata.managedFields ?? []);
  const object = { ...live, metadata: { ...live.metadata, managedFields: entries } };
  const entryOf = (manager: string): ManagedFieldsEntry => {
    const found = entries.find(
      (entry) => entry.manager === manager && entry.operation === 'Apply' && !entry.subresource,
    );
    const entry = found ?? {
      manager,
      operation: 'Apply',
      apiVersion: live.apiVersion,
      fieldsType: 'FieldsV1',
      fieldsV1: {},
    };
    if (!found) entries.push(entry);
    return entry;
  };
  const move = ({ entry, members }: Ownership, to: ManagedFieldsEntry): void => {
    if (entry === to) return;
    const moved = withValue({}, members, valueAt(entry.fieldsV1, members));
    entry.fieldsV1 = without(entry.fieldsV1 ?? {}, members);
    to.fieldsV1 = union(to.fieldsV1 ?? {}, moved);
  };
  const ours = entryOf(FIELD_MANAGER);
  for (const entry of entries.filter(({ manager, subresource }) => absorb.includes(manager) && !subresource)) {
    move({ entry, members: [], asPartOfWhole: false }, ours);
  }
  for (const path of claim) {
    for (const owner of ownersOf(object, path)) if (!owner.asPartOfWhole) move(owner, ours);
    // Defaults have no owner at all.
    for (const leaf of leavesOf(valueAt(live, path), path).filter((each) =>
      each.every((step) => typeof step === 'string'),
    )) {
      ours.fieldsV1 = union(
        ours.fieldsV1 ?? {},
        withValue(
          {},
          leaf.map((step) => `f:${step}`),
          {},
        ),
      );
    }
  }
  for (const owner of release.flatMap((path) => ownersOf(object, path))) {
    if (owner.entry === ours && !owner.asPartOfWhole) move(owner, entryOf(HOLDING_MANAGER));
  }
  return entries.filter(({ fieldsV1 = {} }) => Object.keys(fieldsV1).length > 0);
}

export function leavesOf(value: unknown, path: FieldPath): FieldPath[] {
  if (value === undefined) return [];
  return isRecord(value) ? Object.keys(value).flatMap((key) => leavesOf(value[key], [...path, key])) : [path];
}
