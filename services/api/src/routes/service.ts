import { Caller, Config } from '@slipway/contract';
import { DEFAULT_RULES } from '@slipway/plan';
import { HttpError } from '../errors.ts';
import { ADMIN, READERS, route, type Route } from '../route.ts';

const open = { method: 'get', roles: 'public' } as const;

/** Every process serves these, also one that runs only a worker. */
export const probeRoutes: Route[] = [
  route({
    ...open,
    path: '/healthz',
    summary: 'Whether the process is alive',
    answer: 'application/json',
    handle: () => ({ status: 'ok' }),
  }),
  route({
    ...open,
    path: '/readyz',
    summary: 'Whether the process can reach Redis',
    answer: 'application/json',
    async handle({ store }) {
      if (!(await store.isReady())) throw new HttpError(503, 'Redis is not available');
      return { status: 'ok' };
    },
  }),
  route({
    ...open,
    path: '/metrics',
    summary: 'Prometheus metrics',
    answer: 'text/plain',
    async handle({ store, metrics, response }) {
      response.type(metrics.contentType).send(await metrics.render(await store.queueStats()));
    },
  }),
];

export const serviceRoutes: Route[] = [
  route({
    method: 'get',
    path: '/v1/me',
    summary: 'Say whose the token is',
    roles: [...READERS, ...ADMIN],
    answer: Caller,
    handle: ({ caller: { subject, role, tenant } }): Caller => ({
      subject,
      role,
      tenant: tenant?.name,
      requireApproval: tenant?.requireApproval,
    }),
  }),
  route({
    method: 'get',
    path: '/v1/rules',
    summary: 'Get the default rules, as a Config document',
    roles: [...READERS, ...ADMIN],
    answer: Config,
    handle: (): Config => ({ apiVersion: 'slipway/v1', kind: 'Config', ...DEFAULT_RULES }),
  }),
];
