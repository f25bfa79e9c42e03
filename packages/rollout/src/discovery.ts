import { setTimeout as delay } from 'node:timers/promises';
import type { KubeClient } from '@slipway/cluster';
import { CRD_KIND, kindKey, refOf, type Catalog, type KubeObject } from '@slipway/contract';
import { resourcesOfCrd } from '@slipway/plan';

const POLL_MS = 50;
const PATIENCE_MS = 10_000;

/** Discovery lags behind an established CRD, and the next deploy would not know its kind. Giving up fails nothing. */
export async function awaitDiscovery(written: KubeObject[], client: KubeClient, signal: AbortSignal): Promise<void> {
  const defined = written.filter((object) => kindKey(refOf(object)) === CRD_KIND).flatMap(resourcesOfCrd);
  if (defined.length === 0) return;
  const servesAll = ({ kinds }: Catalog): boolean =>
    defined.every((resource) => kinds.get(kindKey(resource))?.some(({ version }) => version === resource.version));
  const giveUpAt = Date.now() + PATIENCE_MS;
  const poll = async (): Promise<void> => {
    while (!servesAll(await client.catalog()) && Date.now() < giveUpAt) await delay(POLL_MS, undefined, { signal });
  };
  await poll().catch(() => {});
}
