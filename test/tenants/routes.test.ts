import { beforeAll, describe, expect, test } from 'vitest';
import { configMap } from '../support/objects.ts';
import { usePlatform } from '../support/platform.ts';
import { Rest } from '../support/rest.ts';
import { Team } from '../support/team.ts';

const platform = usePlatform();

const READ = 'read deploy approve';
const ACCESS: Record<string, string> = {
  'POST /v1/deploys': 'deploy',
  'GET /v1/deploys': READ,
  'GET /v1/deploys/{id}': READ,
  'GET /v1/deploys/{id}/plan': READ,
  'GET /v1/deploys/{id}/events': READ,
  'GET /v1/deploys/{id}/trace': READ,
  'POST /v1/deploys/{id}/approve': 'deploy approve',
  'POST /v1/deploys/{id}/cancel': 'deploy approve',
  'GET /v1/apps': READ,
  'GET /v1/apps/{app}': READ,
  'POST /v1/apps/{app}/rollback': 'deploy',
  'POST /v1/apps/{app}/restart': 'deploy',
  'POST /v1/apps/{app}/drift': 'deploy',
  'PUT /v1/apps/{app}/drift-schedule': 'deploy',
  'DELETE /v1/apps/{app}/drift-schedule': 'deploy',
  'POST /v1/apps/{app}/recover': 'deploy',
  'DELETE /v1/apps/{app}': 'deploy',
  'GET /v1/tenants': 'admin',
  'GET /v1/tenants/{tenant}': 'admin',
  'PUT /v1/tenants/{tenant}': 'admin',
  'DELETE /v1/tenants/{tenant}': 'admin',
  'POST /v1/tenants/{tenant}/tokens': 'admin',
  'GET /v1/tenants/{tenant}/tokens': 'admin',
  'DELETE /v1/tenants/{tenant}/tokens/{id}': 'admin',
  'PUT /v1/tenants/{tenant}/clusters/{name}': 'admin',
  'GET /v1/tenants/{tenant}/clusters': 'admin',
  'DELETE /v1/tenants/{tenant}/clusters/{name}': 'admin',
  'PUT /v1/tenants/{tenant}/webhook': 'admin',
  'DELETE /v1/tenants/{tenant}/webhook': 'admin',
  'GET /v1/me': `${READ} admin`,
  'GET /v1/rules': `${READ} admin`,
  'GET /healthz': 'public',
  'GET /readyz': 'public',
  'GET /metrics': 'public',
  'GET /openapi.json': 'public',
};

test('the table names every route', async () => {
  const { paths } = await platform.api.send('GET', '/openapi.json');
  const routes = Object.entries(paths).flatMap(([path, item]) =>
    Object.keys(item as object).map((method) => `${method.toUpperCase()} ${path}`),
  );
  expect(routes.sort()).toEqual(Object.keys(ACCESS).sort());
});

describe('access', () => {
  let owner: Team;
  let stranger: Team;
  let callers: Record<string, Rest>;
  let id: string;

  beforeAll(async () => {
    [owner, stranger] = await Promise.all([Team.create(platform), Team.create(platform)]);
    ({ id } = await owner.install([configMap('a')]));
    callers = {
      read: await owner.tokenWithRole('read'),
      approve: await owner.tokenWithRole('approve'),
      deploy: owner.api,
      admin: platform.api,
    };
  });

  test.for(Object.entries(ACCESS))('%s is for %s', async ([route, roles]) => {
    const [method = '', template = ''] = route.split(' ');
    const values = { id, app: 'shop', tenant: 'absent', name: 'absent' };
    const path = template.replace(/\{(\w+)\}/g, (_, name: keyof typeof values) => values[name]);
    const body = {
      'PUT /v1/apps/{app}/drift-schedule': { everySeconds: 3600 },
      'POST /v1/apps/{app}/recover': { namespace: owner.namespace, serviceAccountName: 'deployer' },
    }[route];
    const call = (caller: Rest) =>
      caller.request(method, path, body ?? (method === 'POST' || method === 'PUT' ? {} : undefined));

    for (const token of [undefined, 'slw_unknown', 'a.b.c']) {
      expect((await call(new Rest(platform.api.url, token))).status).toBe(roles === 'public' ? 200 : 401);
    }
    const foreign = await call(stranger.api);
    // To recover is to name an app of one's own, so there it is the namespace that is refused.
    if (/^\/v1\/(deploys|apps)\/\{/.test(template))
      expect(foreign.status).toBe(template.endsWith('recover') ? 403 : 404);
    if (route === 'GET /v1/deploys' || route === 'GET /v1/apps') expect(foreign.body.items).toEqual([]);
    if (roles === 'public') expect(foreign.text).not.toContain(owner.namespace);
    for (const [role, caller] of Object.entries(callers)) {
      const { status } = await call(caller);
      if (roles === 'public' || roles.split(' ').includes(role)) expect([401, 403, 500], role).not.toContain(status);
      else expect(status, role).toBe(403);
    }
  });
});
