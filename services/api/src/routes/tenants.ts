import { randomBytes } from 'node:crypto';
import { InvalidKubeconfig, parseInlineKubeconfig } from '@slipway/cluster';
import {
  ClusterInfo,
  ClusterRequest,
  Name,
  NewToken,
  Tenant,
  TenantSettings,
  TokenInfo,
  TokenRequest,
  Webhook,
  WebhookRequest,
  type RegisteredCluster,
} from '@slipway/contract';
import { z } from 'zod';
import { fieldError, notFound } from '../errors.ts';
import { validate } from '../input.ts';
import { assertNoOverlap } from '../overlap.ts';
import { ADMIN, route, type Call, type Route } from '../route.ts';

const TENANT = '/v1/tenants/:tenant';

function nameIn({ param }: Call<unknown>, parameter: string): string {
  return validate(z.object({ [parameter]: Name }), { [parameter]: param(parameter) })[parameter] ?? '';
}

async function existingTenant(call: Call<unknown>): Promise<Tenant> {
  const tenant = await call.store.tenants.get(nameIn(call, 'tenant'));
  if (!tenant) throw notFound('tenant');
  return tenant;
}

function serverOf({ clusters }: Call<unknown>, { kubeconfig, context }: ClusterRequest): string {
  if (kubeconfig === undefined) {
    const server = clusters.describeContext(context)?.server;
    if (!server) throw fieldError(400, [{ field: 'context', message: "Slipway's own kubeconfig has no such context" }]);
    return server;
  }
  try {
    return parseInlineKubeconfig(kubeconfig).cluster.server;
  } catch (error) {
    throw error instanceof InvalidKubeconfig
      ? fieldError(400, [{ field: 'kubeconfig', message: error.message }])
      : error;
  }
}

function withoutCredentials({ kubeconfig: _kubeconfig, ...info }: RegisteredCluster): ClusterInfo {
  return info;
}

const listOf = (item: z.ZodType): z.ZodType => z.object({ items: z.array(item) });
const removes = { method: 'delete', roles: ADMIN, status: 204 } as const;

export const tenantRoutes: Route[] = [
  route({
    method: 'get',
    path: '/v1/tenants',
    summary: 'List tenants',
    roles: ADMIN,
    answer: listOf(Tenant),
    handle: async ({ store }) => ({ items: await store.tenants.list() }),
  }),
  route({ method: 'get', path: TENANT, summary: 'Get a tenant', roles: ADMIN, answer: Tenant, handle: existingTenant }),
  route({
    method: 'put',
    path: TENANT,
    summary: 'Create a tenant, or replace its settings',
    roles: ADMIN,
    body: TenantSettings,
    answer: Tenant,
    async handle(call) {
      const tenant = { name: nameIn(call, 'tenant'), ...call.input };
      const registered = await call.store.tenants.clusters(tenant.name);
      await call.store.tenants.put(tenant, (others) => assertNoOverlap(call, tenant, registered, others));
      return tenant;
    },
  }),
  route({
    ...removes,
    path: TENANT,
    summary: 'Forget a tenant, with its tokens, clusters, apps and deploys. Nothing is deleted from a cluster',
    handle: async (call) => call.store.tenants.remove((await existingTenant(call)).name),
  }),
  route({
    method: 'post',
    path: `${TENANT}/tokens`,
    summary: 'Create a token, which is shown this once',
    roles: ADMIN,
    body: TokenRequest,
    status: 201,
    answer: NewToken,
    handle: async (call) =>
      call.store.tenants.createToken((await existingTenant(call)).name, call.input.role, call.input.expiresInSeconds),
  }),
  route({
    method: 'get',
    path: `${TENANT}/tokens`,
    summary: 'List tokens',
    roles: ADMIN,
    answer: listOf(TokenInfo),
    handle: async (call) => ({ items: await call.store.tenants.tokens((await existingTenant(call)).name) }),
  }),
  route({
    ...removes,
    path: `${TENANT}/tokens/:id`,
    summary: 'Revoke a token',
    async handle(call) {
      if (!(await call.store.tenants.revokeToken((await existingTenant(call)).name, call.param('id'))))
        throw notFound('token');
    },
  }),
  route({
    method: 'put',
    path: `${TENANT}/clusters/:name`,
    summary: 'Register a cluster for a tenant',
    roles: ADMIN,
    body: ClusterRequest,
    answer: ClusterInfo,
    async handle(call) {
      const tenant = await existingTenant(call);
      const cluster = { name: nameIn(call, 'name'), server: serverOf(call, call.input), ...call.input };
      const others = (await call.store.tenants.list()).filter(({ name }) => name !== tenant.name);
      await assertNoOverlap(call, tenant, [cluster], others);
      await call.store.tenants.putCluster(tenant.name, cluster);
      return withoutCredentials(cluster);
    },
  }),
  route({
    method: 'get',
    path: `${TENANT}/clusters`,
    summary: 'List the clusters of a tenant, without their credentials',
    roles: ADMIN,
    answer: listOf(ClusterInfo),
    handle: async (call) => ({
      items: (await call.store.tenants.clusters((await existingTenant(call)).name)).map(withoutCredentials),
    }),
  }),
  route({
    ...removes,
    path: `${TENANT}/clusters/:name`,
    summary: 'Forget a cluster. Nothing is deleted from it',
    async handle(call) {
      if (!(await call.store.tenants.removeCluster((await existingTenant(call)).name, call.param('name'))))
        throw notFound('cluster');
    },
  }),
  route({
    method: 'put',
    path: `${TENANT}/webhook`,
    summary: "Have the tenant's deploy results posted to a URL, signed with a new secret",
    roles: ADMIN,
    body: WebhookRequest,
    answer: Webhook,
    async handle(call) {
      const webhook = { url: call.input.url, secret: `whsec_${randomBytes(32).toString('base64')}` };
      await call.store.tenants.setWebhook((await existingTenant(call)).name, webhook);
      return webhook;
    },
  }),
  route({
    ...removes,
    path: `${TENANT}/webhook`,
    summary: 'Stop posting deploy results',
    handle: async (call) => call.store.tenants.setWebhook((await existingTenant(call)).name, undefined),
  }),
];
