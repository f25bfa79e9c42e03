import { startApi, startProbes, type HttpService } from '@slipway/api';
import { startApplier } from '@slipway/applier';
import { Clusters } from '@slipway/cluster';
import type { Runtime, Service } from '@slipway/pipeline';
import { startPlanner } from '@slipway/planner';
import { startPreflight } from '@slipway/preflight';
import { createLogger, Metrics, startTracing } from '@slipway/telemetry';
import { keptValue } from './data-dir.ts';
import { SERVICES, SetupError, type ServiceName, type Settings } from './settings.ts';
import { consolePath } from './shipped.ts';
import { openStore, storeOptionsOf } from './storage.ts';

/** The services of one process. */
export interface Host extends Service {
  url: string;
  /** The address of the home cluster, if there is one. */
  home: string | undefined;
  /** Present when the process runs the API. `path` is where it is kept, if it was not given. */
  adminToken: { value: string; path?: string } | undefined;
}

/** Starts the services that the settings ask for. If one cannot start, those before it are stopped. */
export async function startHost(settings: Settings): Promise<Host> {
  await using started = new AsyncDisposableStack();
  const names = settings.SLIPWAY_ONLY ?? SERVICES;
  const log = createLogger(settings.SLIPWAY_LOG_LEVEL);
  const storeOptions = await storeOptionsOf(settings, started);
  const clusters = started.adopt(
    new Clusters({
      kubeconfig: settings.SLIPWAY_KUBECONFIG,
      maxRequests: settings.SLIPWAY_CLUSTER_REQUESTS,
      patienceMs: settings.SLIPWAY_CLUSTER_PATIENCE_SECONDS * 1000,
    }),
    (each) => each.close(),
  );
  const { installation } = storeOptions;
  const metrics = new Metrics();
  const runtimes = new Map<ServiceName, Runtime>();
  for (const name of new Set(names)) {
    const serviceLog = log.child({ service: name });
    const tracing = await startTracing(name);
    const store = started.adopt(
      await openStore({ ...storeOptions, log: serviceLog, failFast: name === 'api' }),
      (each) => each.close(),
    );
    runtimes.set(name, { store, clusters, tracing, metrics, log: serviceLog, installation });
  }
  started.defer(() => stopAll([...runtimes.values()].map(({ tracing }) => tracing)));

  const adminToken = runtimes.has('api') ? adminTokenOf(settings) : undefined;
  const { url } = started.adopt(await startHttp(runtimes, settings, adminToken?.value), (each) => each.stop());
  const workers = started.adopt<Service[]>([], stopAll);
  for (const [name, runtime] of runtimes) if (name !== 'api') workers.push(await startWorker(name, runtime, settings));
  const running = started.move();
  return { url, home: clusters.describeContext()?.server, adminToken, stop: () => running.disposeAsync() };
}

async function stopAll(services: Service[]): Promise<void> {
  await Promise.all(services.map((each) => each.stop()));
}

function adminTokenOf({ SLIPWAY_ADMIN_TOKEN: value, SLIPWAY_DATA_DIR: directory }: Settings): Host['adminToken'] {
  return value ? { value } : keptValue(directory, 'admin-token', 32);
}

async function startHttp(
  runtimes: Map<ServiceName, Runtime>,
  settings: Settings,
  adminToken: string | undefined,
): Promise<HttpService> {
  const { SLIPWAY_HOST: host, SLIPWAY_PORT: port, SLIPWAY_TLS_CERT_FILE: cert, SLIPWAY_TLS_KEY_FILE: key } = settings;
  const api = runtimes.get('api');
  const [first] = runtimes.values();
  try {
    if (api && adminToken)
      return await startApi(api, {
        host,
        port,
        adminToken,
        consoleFiles: consolePath(),
        tls: cert && key ? { cert, key } : undefined,
      });
    return await startProbes(first as Runtime, { host, port });
  } catch (error) {
    const { code = '', syscall } = error as NodeJS.ErrnoException;
    if (syscall === 'listen' || syscall === 'getaddrinfo')
      throw new SetupError(`SLIPWAY_HOST and SLIPWAY_PORT (--host, --port): cannot listen on ${host}:${port}: ${code}`);
    throw code.startsWith('ERR_OSSL')
      ? new SetupError(`SLIPWAY_TLS_CERT_FILE and SLIPWAY_TLS_KEY_FILE: not a PEM certificate and its key (${code})`)
      : error;
  }
}

function startWorker(name: Exclude<ServiceName, 'api'>, runtime: Runtime, settings: Settings): Promise<Service> {
  if (name === 'planner') return startPlanner(runtime);
  if (name === 'preflight') return startPreflight(runtime);
  return startApplier(runtime, {
    faultGraceMs: settings.SLIPWAY_FAULT_GRACE_SECONDS * 1000,
    webhookGraceMs: settings.SLIPWAY_WEBHOOK_GRACE_SECONDS * 1000,
  });
}
