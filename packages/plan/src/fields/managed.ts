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
import { keysOf } from '../paths.ts';

const SYSTEM_MANAGER = new RegExp(
  `^(kube-(controller-manager|scheduler|apiserver|aggregator)|kubelet|${FIELD_MANAGER})(-|$)`,
);

/** Kubernetes' own components and Slipway's. What they add is how a cluster works, and nobody's edit. */
export function isSystemManager(manager: string): boolean {
  return SYSTEM_MANAGER.test(manager);
}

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
