import { createHmac } from 'node:crypto';
import { text } from 'node:stream/consumers';
import { exportJWK, generateKeyPair, SignJWT, UnsecuredJWT } from 'jose';
import { test } from 'vitest';
import { serveOnLoopback } from '../support/loopback-server.ts';
import { configMap } from '../support/objects.ts';
import { usePlatform } from '../support/platform.ts';
import { Rest } from '../support/rest.ts';
import { Team } from '../support/team.ts';

const platform = usePlatform();

test("a trusted issuer's token deploys, and no other does", async ({ expect }) => {
  await using stack = new AsyncDisposableStack();
  const [real, forged] = await Promise.all([generateKeyPair('ES256'), generateKeyPair('ES256')]);
  const keys = [await exportJWK(real.publicKey)];
  const issuer: string = await serveOnLoopback(stack, (request, response) =>
    response.end(JSON.stringify(request.url === '/keys' ? { keys } : { issuer, jwks_uri: `${issuer}/keys` })),
  );
  const trust = { issuer, audience: 'slipway', claims: { repository: 'example/shop' } };
  const team = await Team.create(platform, { tenant: { oidc: [trust] } });
  const claims = {
    iss: issuer,
    aud: 'slipway',
    sub: 'repo:example/shop',
    repository: 'example/shop',
    exp: Date.now() / 1000 + 600,
  };
  const sign = (changes = {}, key = real.privateKey) =>
    new SignJWT({ ...claims, ...changes }).setProtectedHeader({ alg: 'ES256' }).sign(key);
  const as = (token: string) => new Rest(platform.api.url, token);

  const deploy = await as(await sign()).run('POST', '/v1/deploys', team.body([configMap('a')]));
  expect(deploy).toMatchObject({ status: 'succeeded', submittedBy: 'oidc:repo:example/shop' });
  const changes = [
    { aud: 'other' },
    { repository: 'example/fork' },
    { repository: undefined },
    { iss: `${issuer}/x` },
    { exp: 1000 },
    { exp: undefined },
  ];
  for (const token of [
    ...(await Promise.all(changes.map((each) => sign(each)))),
    await sign({}, forged.privateKey),
    new UnsecuredJWT(claims).encode(),
  ]) {
    expect((await as(token).request('GET', '/v1/apps')).status).toBe(401);
  }

  const second = await Team.create(platform, { tenant: { oidc: [{ ...trust, role: 'read' }] } });
  const api = as(await sign());
  expect((await api.request('GET', '/v1/me')).status).toBe(400);
  expect(await api.send('GET', '/v1/me', undefined, { 'slipway-tenant': second.namespace })).toMatchObject({
    tenant: second.namespace,
    role: 'read',
  });
});

test('an issuer cannot be trusted for all that it signs', async ({ expect }) => {
  const oidc = [{ issuer: 'https://issuer.example.test', audience: 'slipway', claims: {} }];
  const { status, body } = await platform.api.request('PUT', '/v1/tenants/lax', {
    namespaces: [],
    serviceAccounts: [],
    oidc,
  });
  expect([status, body.errors[0].field]).toEqual([400, 'oidc[0].claims']);
});

test('a result is posted to the webhook, signed, until it is taken', async ({ expect }) => {
  await using stack = new AsyncDisposableStack();
  const received = [];
  const url = await serveOnLoopback(stack, async (request, response) => {
    received.push({ headers: request.headers, body: await text(request) });
    response.writeHead(received.length === 1 ? 503 : 204).end();
  });
  const team = await Team.create(platform);
  const { secret } = await platform.api.send('PUT', `/v1/tenants/${team.namespace}/webhook`, { url });
  const { id } = await team.install([configMap('a')]);
  await expect.poll(() => received.length).toBe(2);
  const { headers, body } = received[1];
  const signature = createHmac('sha256', Buffer.from(secret.slice(6), 'base64')).update(
    `${id}.${headers['webhook-timestamp']}.${body}`,
  );
  expect(headers).toMatchObject({ 'webhook-id': id, 'webhook-signature': `v1,${signature.digest('base64')}` });
  expect(JSON.parse(body)).toMatchObject({ type: 'deploy.succeeded', data: { id, summary: { create: 1 } } });
});
