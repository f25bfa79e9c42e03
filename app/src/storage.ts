import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { startRedis } from '@slipway/processes';
import { InvalidKey, Keyring, Store, type StoreOptions } from '@slipway/store';
import { keptValue } from './data-dir.ts';
import { SetupError, type Settings } from './settings.ts';

/** The installation of a shared Redis that was given no name. Nothing kept by one process could name it for all. */
const SHARED_INSTALLATION = 'slipway';

export const privateRedisPath = (dataDir: string): string => join(dataDir, 'redis');

export async function storeOptionsOf(
  settings: Settings,
  started: AsyncDisposableStack,
): Promise<Omit<StoreOptions, 'log' | 'failFast'>> {
  const directory = settings.SLIPWAY_DATA_DIR;
  const keyring =
    settings.SLIPWAY_ENCRYPTION_KEY ?? new Keyring(keptValue(directory, 'encryption-key', 32).value.split(/[,\s]+/));
  const url = new URL(
    settings.SLIPWAY_REDIS_URL ??
      started.adopt(await startRedis({ dir: privateRedisPath(directory) }), (redis) => redis.stop()).url,
  );
  if (settings.SLIPWAY_REDIS_URL && settings.SLIPWAY_REDIS_PASSWORD)
    url.password = encodeURIComponent(settings.SLIPWAY_REDIS_PASSWORD);
  return {
    keyring,
    installation: installationOf(settings),
    redis: {
      url: url.href,
      ca: settings.SLIPWAY_REDIS_CA_FILE,
      sentinels: settings.SLIPWAY_REDIS_SENTINELS,
      sentinelPassword: settings.SLIPWAY_REDIS_SENTINEL_PASSWORD,
    },
    retention: {
      seconds: settings.SLIPWAY_RETENTION_SECONDS,
      deploys: settings.SLIPWAY_RETENTION_DEPLOYS,
      revisions: settings.SLIPWAY_RETENTION_REVISIONS,
    },
  };
}

function installationOf(settings: Settings): string {
  const { SLIPWAY_INSTALLATION: given, SLIPWAY_DATA_DIR: directory } = settings;
  const needsNoDirectory = settings.SLIPWAY_ENCRYPTION_KEY && settings.SLIPWAY_REDIS_URL;
  const isKept = !settings.SLIPWAY_ONLY && existsSync(join(directory, 'installation'));
  return given ?? (needsNoDirectory && !isKept ? SHARED_INSTALLATION : keptValue(directory, 'installation', 8).value);
}

export function openStore(options: StoreOptions): Promise<Store> {
  return Store.open(options).catch((error: unknown) => {
    throw error instanceof InvalidKey ? new SetupError(`SLIPWAY_ENCRYPTION_KEY: ${error.message}`) : error;
  });
}
