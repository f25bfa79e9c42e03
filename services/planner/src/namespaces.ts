import { KubeError, orRefusal, RESOURCES, type KubeClient } from '@slipway/cluster';
import type { Live } from '@slipway/plan';
import { memoized } from './survey.ts';

export type NamespaceReader = (name: string) => Promise<Live>;

/** Reads each namespace once, and only if it is asked for. */
export function namespaceReader(client: KubeClient): NamespaceReader {
  return memoized(async (name) => {
    const object = await orRefusal(client.get({ resource: RESOURCES.namespaces, name }));
    if (object instanceof KubeError) return { state: 'denied' };
    return object ? { state: 'present', object, whole: true } : { state: 'missing' };
  });
}
