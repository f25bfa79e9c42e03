import { isRecord, kindKey, POD_SPEC_PATHS, refOf, valueAt, type FieldPath, type KubeObject } from '@slipway/contract';
import { counterpart } from '../paths.ts';
import { ownersOf } from './managed.ts';

/**
 * A workload's manifest with the values that the server filled in on the live object, and so will fill in again. They
 * are those that nobody owns. In other kinds such a value may be an allocation, which a new object does not get back.
 */
export function withServerDefaults(live: KubeObject, body: KubeObject): KubeObject {
  if (!POD_SPEC_PATHS.has(kindKey(refOf(live))) || !live.metadata.managedFields?.length) return body;
  const fill = (wanted: unknown, path: FieldPath): unknown => {
    const held = valueAt(live, path);
    if (Array.isArray(wanted))
      return wanted.map((item, at) => fill(item, [...path, ...counterpart(wanted, [at], held)]));
    if (!isRecord(wanted) || !isRecord(held)) return wanted;
    const defaults = Object.entries(held).filter(([key]) => ownersOf(live, [...path, key]).length === 0);
    const declared = Object.entries(wanted).map(([key, value]) => [key, fill(value, [...path, key])]);
    return Object.fromEntries([...defaults, ...declared]);
  };
  return { ...body, spec: fill(body['spec'], ['spec']) };
}
