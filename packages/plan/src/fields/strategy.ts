import { kindKey, refOf, stringAt, valueAt, type FieldPath, type KubeObject } from '@slipway/contract';

const STRATEGY_FIELD: Record<string, string> = { 'apps/Deployment': 'strategy', 'apps/StatefulSet': 'updateStrategy' };

/**
 * Where the live object has a `rollingUpdate` block that the new strategy forbids. The server filled it in, so it has
 * no owner, and an apply can neither remove it nor succeed beside it.
 */
export function leftoverRollingUpdate(desired: KubeObject, live: KubeObject): FieldPath | undefined {
  const field = STRATEGY_FIELD[kindKey(refOf(desired))];
  const type = field && stringAt(desired, 'spec', field, 'type');
  if (!field || (type !== 'Recreate' && type !== 'OnDelete')) return undefined;
  const path = ['spec', field, 'rollingUpdate'];
  return valueAt(live, path) && !valueAt(desired, path) ? path : undefined;
}
