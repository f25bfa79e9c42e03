import type { KubeObject } from '@slipway/contract';
import type { LiveVersion } from '@slipway/plan';

/** An object's status can change between a read and the write that it guards. */
export const MAX_CONFLICTS = 20;

export function versionOf({ metadata: { uid = '', resourceVersion } }: KubeObject): LiveVersion {
  return { uid, resourceVersion };
}
