import type { Runtime } from '@slipway/pipeline';
import { Authenticator } from './auth.ts';
import { submitDueDriftChecks } from './drift.ts';
import { createFollow } from './follow.ts';
import { openApiDocument } from './openapi.ts';
import { route, type Route } from './route.ts';
import { appRoutes } from './routes/apps.ts';
import { deployRoutes } from './routes/deploys.ts';
import { probeRoutes, serviceRoutes } from './routes/service.ts';
import { tenantRoutes } from './routes/tenants.ts';
import { listen, type HttpOptions, type HttpService } from './server.ts';
import { startDeliveries } from './webhook.ts';

export type { HttpOptions, HttpService };

export interface ApiOptions extends HttpOptions {
  adminToken: string;
  /** The directory of the built console. */
  consoleFiles?: string | undefined;
}

const SCHEDULE_MS = 1000;

let document: object | undefined;
const routes: Route[] = [
  ...deployRoutes,
  ...appRoutes,
  ...tenantRoutes,
  ...serviceRoutes,
  ...probeRoutes,
  route({
    method: 'get',
    path: '/openapi.json',
    summary: 'This document',
    roles: 'public',
    answer: 'application/json',
    handle: () => (document ??= openApiDocument(routes)),
  }),
];

export async function startApi(runtime: Runtime, options: ApiOptions): Promise<HttpService> {
  const { store } = runtime;
  const stopping = new AbortController();
  const authenticator = new Authenticator(store, options.adminToken);
  const site = {
    routes,
    authenticator,
    follow: await createFollow(store, authenticator, stopping.signal),
    files: options.consoleFiles,
  };
  const server = await listen(runtime, site, options);
  const deliveries = await startDeliveries(runtime);
  store.every(SCHEDULE_MS, () => submitDueDriftChecks(runtime));
  return {
    url: server.url,
    async stop() {
      stopping.abort();
      await Promise.all([server.stop(), deliveries.stop()]);
    },
  };
}

/** For a process that runs a worker but not the API. */
export function startProbes(runtime: Runtime, options: HttpOptions): Promise<HttpService> {
  return listen(runtime, { routes: probeRoutes }, options);
}
