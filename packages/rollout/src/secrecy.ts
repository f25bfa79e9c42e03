import type { KubeClient } from '@slipway/cluster';
import { refOfKey, type Inventory } from '@slipway/contract';
import { Scrubber, secretValuesOf } from '@slipway/plan';

const SECRETS = { group: '', version: 'v1', kind: 'Secret', plural: 'secrets', namespaced: true, hasStatus: false };

export interface Secrecy {
  scrubber: Scrubber;
  /** Each of the app's own Secrets could be read. */
  complete: boolean;
}

/**
 * What to hide in logs. A plan knows only the values in its manifests: not those that a controller filled in, nor
 * those of a Secret that is merely used, and that of a restart or a deletion knows none.
 */
export async function readSecrecy(client: KubeClient, { entries }: Inventory, planned: string[]): Promise<Secrecy> {
  const own = new Set(entries.map(({ key }) => key));
  // A pod can use only its own namespace's, and another namespace may be beyond the tenant's limits.
  const used = entries.flatMap(({ key, uses = [] }) =>
    uses.filter((each) => each.startsWith(`/Secret/${refOfKey(key).namespace}/`)),
  );
  const keys = [...new Set([...own, ...used])];
  const found = await Promise.all(
    keys
      .filter((key) => key.startsWith('/Secret/'))
      .map((key) =>
        client.read({ resource: SECRETS, ...refOfKey(key) }).then(
          (secret) => (secret ? secretValuesOf(secret) : []),
          () => (own.has(key) ? undefined : []),
        ),
      ),
  );
  return {
    scrubber: new Scrubber([...planned, ...found.flatMap((values) => values ?? [])]),
    complete: !found.includes(undefined),
  };
}
