import {
  FIELD_MANAGER,
  valueAt,
  type FieldPath,
  type JsonRecord,
  type KubeObject,
  type ManagedFieldsEntry,
} from '@slipway/contract';
import { leavesOf, withValue } from '../paths.ts';
import type { Reassignment } from '../step.ts';
import { ownersOf, type Ownership } from './managed.ts';

/** Owns the fields that Slipway has let go of but wants to stay. */
const HOLDING_MANAGER = 'slipway-holder';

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

/** A position in a list has no name in a field set, so a path through one adds nothing. */
function withLeaf(set: JsonRecord, leaf: FieldPath): JsonRecord {
  if (leaf.some((step) => typeof step === 'number')) return set;
  const members = leaf.map((step) => `f:${step}`);
  return union(set, withValue({}, members, {}));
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
    for (const leaf of leavesOf(valueAt(live, path), path)) ours.fieldsV1 = withLeaf(ours.fieldsV1 ?? {}, leaf);
  }
  for (const owner of release.flatMap((path) => ownersOf(object, path))) {
    if (owner.entry === ours && !owner.asPartOfWhole) move(owner, entryOf(HOLDING_MANAGER));
  }
  return entries.filter(({ fieldsV1 = {} }) => Object.keys(fieldsV1).length > 0);
}
