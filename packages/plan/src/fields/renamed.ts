import { valueAt, type FieldPath, type JsonRecord, type KubeObject, type ManagedFieldsEntry } from '@slipway/contract';
import { leavesOf } from '../paths.ts';
import { ownersOf } from './managed.ts';

/**
 * The fields that `managers` wrote under another name, in another API version. Nobody seems to own them in this one.
 * If somebody else has such fields too, there is no telling whose is which, and all of them stay.
 */
export function renamedFields(live: KubeObject, managers: string[]): FieldPath[] {
  const hasRenamed = ({ apiVersion, subresource, fieldsV1 }: ManagedFieldsEntry): boolean =>
    apiVersion !== live.apiVersion && !subresource && namesAbsentField(fieldsV1?.['f:spec'], live['spec']);
  const writers = (live.metadata.managedFields ?? []).filter(hasRenamed);
  if (writers.length === 0 || writers.some(({ manager }) => !managers.includes(manager))) return [];
  return leavesOf(live['spec'], ['spec']).filter((path) => ownersOf(live, path).length === 0);
}

function namesAbsentField(set: unknown, value: unknown): boolean {
  return Object.entries((set ?? {}) as JsonRecord).some(([member, inner]) => {
    if (!member.startsWith('f:')) return false;
    const child = valueAt(value, [member.slice(2)]);
    return child === undefined || namesAbsentField(inner, child);
  });
}
