import { writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { nodeFetch } from '@slipway/cli';
import { SlipwayClient } from '@slipway/client';
import { isAtRest, STAGES, STATUSES, type Deploy } from '@slipway/contract';
import { startHost } from '../host.ts';
import { readSettings, type Settings } from '../settings.ts';
import { anyExists, kubeconfigFiles, type Place } from './place.ts';

export const CLUSTER = 'local';
const TENANT = 'local';
/** Other settings describe a server, which may share this environment. */
const TUNING = /^SLIPWAY_(LOG_LEVEL|RETENTION_|CLUSTER_|FAULT_|WEBHOOK_)/;

export interface Address {
  url: string;
  token: string;
}

export function clientOf(address: Address): SlipwayClient {
  return new SlipwayClient({ ...address, fetch: nodeFetch, retries: 0 });
}

export function settingsOf(place: Place, redisUrl: string): Settings {
  const tuning = Object.fromEntries(Object.entries(process.env).filter(([name]) => TUNING.test(name)));
  return readSettings({
    SLIPWAY_LOG_LEVEL: 'error',
    ...tuning,
    SLIPWAY_DATA_DIR: place.directory,
    SLIPWAY_REDIS_URL: redisUrl,
    SLIPWAY_PORT: '0',
  });
}

/** The home cluster is the current context, so a file that names only that goes first, as it would for kubectl. */
export function selectContext({ directory, access }: Place): void {
  const path = join(directory, 'context.json');
  const own = access && kubeconfigFiles(access.kubeconfig);
  // In a pod there may be no kubeconfig, and then there is only one context.
  if (own && !anyExists(own)) return;
  const empty = { apiVersion: 'v1', kind: 'Config', clusters: [], users: [], contexts: [] };
  writeFileSync(path, JSON.stringify({ ...empty, 'current-context': access?.context ?? '' }));
  process.env['KUBECONFIG'] = [path, own].filter(Boolean).join(delimiter);
}

/** The API alone, with a tenant that leaves all limits to the cluster's own RBAC. Nothing runs until the workers start. */
export async function startApiAlone(stack: AsyncDisposableStack, settings: Settings, place: Place): Promise<Address> {
  const { url, adminToken } = stack.adopt(await startHost({ ...settings, SLIPWAY_ONLY: ['api'] }), (host) =>
    host.stop(),
  );
  const admin = clientOf({ url, token: adminToken?.value ?? '' });
  await admin.putTenant(TENANT, { namespaces: ['*'], serviceAccounts: ['*'], clusterScope: true });
  if (place.access) await admin.putCluster(TENANT, CLUSTER, { context: place.access.context });
  for (const { id } of await admin.listTokens(TENANT)) await admin.revokeToken(TENANT, id);
  return { url, token: (await admin.createToken(TENANT)).token };
}

export async function startWorkers(stack: AsyncDisposableStack, settings: Settings): Promise<void> {
  stack.adopt(await startHost({ ...settings, SLIPWAY_ONLY: [...STAGES] }), (host) => host.stop());
}

/** Commands take turns, so nobody is following a deploy that is under way when one starts. */
export async function cancelUnfinished(client: SlipwayClient): Promise<Deploy[]> {
  const underWay = STATUSES.filter((status) => !isAtRest(status));
  const pages = await Promise.all(underWay.map((status) => client.listDeploys({ status })));
  const unfinished = pages.flatMap(({ items }) => items);
  for (const { id } of unfinished) await client.cancel(id);
  return unfinished;
}
