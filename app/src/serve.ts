import { existsSync } from 'node:fs';
import { createLogger } from '@slipway/telemetry';
import { startHost } from './host.ts';
import { readSettings, SERVICES, SetupError, type Settings } from './settings.ts';
import { openStore, privateRedisPath, storeOptionsOf } from './storage.ts';

export interface ServeFlags {
  only?: string[];
  kubeconfig?: string;
  redis?: string;
  dataDir?: string;
  host?: string;
  port?: string;
}

/** A flag wins over the variable of the same meaning. */
function settingsFrom({ only, kubeconfig, redis, dataDir, host, port }: ServeFlags): Settings {
  const flags = {
    SLIPWAY_ONLY: only?.join(','),
    SLIPWAY_KUBECONFIG: kubeconfig,
    SLIPWAY_REDIS_URL: redis,
    SLIPWAY_DATA_DIR: dataDir,
    SLIPWAY_HOST: host,
    SLIPWAY_PORT: port,
  };
  return readSettings({
    ...process.env,
    ...Object.fromEntries(Object.entries(flags).filter(([, value]) => value !== undefined)),
  });
}

function untilSignalled(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => resolve());
  });
}

/** Runs until told to stop, and then hands its deploys over to other workers. */
export async function serve(flags: ServeFlags): Promise<void> {
  const settings = settingsFrom(flags);
  const signalled = untilSignalled();
  const host = await startHost(settings);
  console.log(`Slipway (${(settings.SLIPWAY_ONLY ?? SERVICES).join(', ')}) is listening on ${host.url}`);
  if (host.home) console.log(`The home cluster is ${host.home}`);
  else if (settings.SLIPWAY_ONLY?.join() !== 'api')
    console.log('There is no home cluster, so only registered clusters can be deployed to. --kubeconfig gives one');
  if (host.adminToken?.path) console.log(`The admin token is in ${host.adminToken.path}`);
  await signalled;
  await host.stop();
}

export async function rotateKey(flags: Pick<ServeFlags, 'redis' | 'dataDir'>): Promise<void> {
  await using started = new AsyncDisposableStack();
  const settings = settingsFrom(flags);
  const { SLIPWAY_REDIS_URL: url, SLIPWAY_DATA_DIR: directory } = settings;
  // A new, empty Redis would report success, and the old key would be thrown away.
  if (!url && !existsSync(privateRedisPath(directory)))
    throw new SetupError(`There are no records in ${directory}. Give the --redis or --data-dir that the services use`);
  const options = {
    ...(await storeOptionsOf(settings, started)),
    log: createLogger(settings.SLIPWAY_LOG_LEVEL),
    failFast: false,
  };
  const store = started.adopt(await openStore(options), (each) => each.close());
  console.log(
    `Encrypted ${await store.rotateKey()} record(s) anew. Everything in ${url ? `the Redis at ${new URL(url).host}` : directory} is now under the first key, and the others can go.`,
  );
}
