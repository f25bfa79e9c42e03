import { once } from 'node:events';
import { createServer as createHttpServer } from 'node:http';
import { createServer as createHttpsServer } from 'node:https';
import { isIPv6, type AddressInfo } from 'node:net';
import type { Runtime, Service } from '@slipway/pipeline';
import express, { type Express, type Request, type Response } from 'express';
import type { Authenticator, Principal } from './auth.ts';
import { answerWithProblem, HttpError } from './errors.ts';
import type { Follow } from './follow.ts';
import { readBody, typedQuery, validate } from './input.ts';
import type { Call, Route } from './route.ts';

export interface HttpOptions {
  host: string;
  port: number;
  /** PEM. */
  tls?: { cert: string; key: string } | undefined;
}

export interface HttpService extends Service {
  url: string;
}

export interface Site {
  routes: Route[];
  authenticator?: Authenticator;
  follow?: Follow;
  /** The built console. */
  files?: string | undefined;
}

const HEADERS = {
  'content-security-policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'no-referrer',
  'cache-control': 'no-store',
};

const DRAIN_MS = 2000;

export async function listen(runtime: Runtime, site: Site, { host, port, tls }: HttpOptions): Promise<HttpService> {
  const app = createApp(runtime, site);
  // Longer than a load balancer keeps an idle connection, so that it is never the one to find it closed.
  const options = { keepAliveTimeout: 75_000 };
  const server = tls ? createHttpsServer({ ...options, ...tls }, app) : createHttpServer(options, app);
  await once(server.listen(port, host), 'listening');
  return {
    url: `${tls ? 'https' : 'http'}://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async stop() {
      const closed = once(server.close(), 'close');
      const timers = [
        setInterval(() => server.closeIdleConnections(), 20),
        setTimeout(() => server.closeAllConnections(), DRAIN_MS),
      ];
      await closed;
      for (const timer of timers) clearTimeout(timer);
    },
  };
}

function createApp(runtime: Runtime, site: Site): Express {
  const app = express().disable('x-powered-by').disable('etag');
  app.use((_request, response, next) => {
    response.set(HEADERS).locals['receivedAt'] = performance.timeOrigin + performance.now();
    next();
  });
  for (const [path, routes] of Map.groupBy(site.routes, (route) => route.path)) {
    for (const route of routes)
      app[route.method](path, (request, response) => answer(route, { ...runtime, request, response }, site));
    const allow = routes.map(({ method }) => method.toUpperCase()).join(', ');
    app.all(path, () => {
      throw new HttpError(405, `This path takes ${allow}`, { headers: { allow } });
    });
  }
  if (site.files)
    app.use(express.static(site.files, { setHeaders: (response) => response.setHeader('cache-control', 'no-cache') }));
  app.use(() => {
    throw new HttpError(404, 'There is no such path; /openapi.json lists them');
  });
  return app.use(answerWithProblem(runtime.log));
}

async function answer(
  route: Route,
  exchange: Runtime & { request: Request; response: Response },
  { authenticator, follow }: Site,
): Promise<void> {
  const { request, response } = exchange;
  // Before the body is read, so that a stranger cannot make the server hold one.
  const caller =
    route.roles === 'public'
      ? undefined
      : authorize(route.roles, await (authenticator as Authenticator).identify(request));
  const { body, query, takesManifests = false } = route;
  const input = body
    ? validate(body, await readBody(request, response, body, takesManifests))
    : query && validate(query, typedQuery(request, query));
  const param = (name: string): string => String(request.params[name]);
  const result = await route.handle({
    ...exchange,
    input,
    param,
    caller,
    tenant: caller?.tenant,
    follow,
  } as Call<unknown>);
  if (response.headersSent) return;
  if (route.status === 204) response.status(204).end();
  else response.status(route.status ?? 200).json(result);
}

function authorize(roles: Exclude<Route['roles'], 'public'>, caller: Principal): Principal {
  if (roles.includes(caller.role)) return caller;
  const remedy =
    caller.role === 'admin' ? ". The admin token only manages tenants: create a tenant's token with it" : '';
  throw new HttpError(
    403,
    `This needs a token with the role ${roles.join(' or ')}, and this one has ${caller.role}${remedy}`,
  );
}
