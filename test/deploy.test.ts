import { describe, expect, test } from 'vitest';
import { configMap, deployment, secret, service, widgetCrd } from './support/objects.ts';
import { usePlatform } from './support/platform.ts';
import { Team } from './support/team.ts';

const platform = usePlatform();

const shop = (version: string) => [
  deployment('web', {
    container: { image: `example.test/web:${version}`, envFrom: [{ configMapRef: { name: 'settings' } }] },
  }),
  service('web'),
  configMap('settings', { version }),
  secret('database', { password: 'correct-horse' }),
];

describe.concurrent('a deploy', () => {
  test('creates in order, waits for readiness, and then has nothing to write', async () => {
    const team = await Team.create(platform);
    const first = await team.audited(() => team.install(shop('1')));
    expect(first.result.summary).toMatchObject({ create: 4, unchanged: 0 });
    expect(first.writes.indexOf('patch configmaps/settings')).toBeLessThan(
      first.writes.indexOf('patch deployments/web'),
    );
    expect((await team.get('apps/v1', 'Deployment', 'web')).status.availableReplicas).toBe(1);

    const second = await team.audited(() => team.install(shop('1')));
    expect(second.result).toMatchObject({ summary: { unchanged: 4 }, revision: 1 });
    expect(second.requests.filter(({ name }) => name)).toEqual([]);
    expect(second.reviews).toEqual([]);
  });

  test('updates what changed and prunes what left', async () => {
    const team = await Team.create(platform);
    await team.install(shop('1'));
    const { result, writes } = await team.audited(() => team.install(shop('2').slice(0, 3)));
    expect(result).toMatchObject({ summary: { update: 2, delete: 1, unchanged: 1 }, revision: 2 });
    expect(writes).toEqual(['patch configmaps/settings', 'patch deployments/web', 'delete secrets/database']);
    const { changes } = await team.planOf(result);
    expect(changes[0]).toMatchObject({
      fields: [
        {
          path: 'spec.template.spec.containers[name=main].image',
          before: 'example.test/web:1',
          after: 'example.test/web:2',
        },
      ],
      diff: expect.stringContaining('+          image: example.test/web:2'),
    });
  });

  test('is rejected with every missing permission, and succeeds once the grant is applied', async () => {
    const team = await Team.create(platform, { rules: [{ apiGroups: [''], resources: ['configmaps'], verbs: ['*'] }] });
    const { missingPermissions, grantManifest } = await team.reject(shop('1'));
    expect(missingPermissions.map(({ verb, resource }) => `${verb} ${resource}`).sort()).toEqual(
      ['create', 'get', 'patch'].flatMap((verb) =>
        ['deployments', 'secrets', 'services'].map((resource) => `${verb} ${resource}`),
      ),
    );
    await platform.kube.apply(grantManifest);
    await team.authorizerCaughtUp();
    await team.install(shop('1'));
  });

  test('takes a YAML body with the other fields in the query', async () => {
    const team = await Team.create(platform);
    const query = `app=shop&namespace=${team.namespace}&serviceAccountName=deployer&wait=false&timeoutSeconds=30`;
    const { status, headers, body } = await team.api.request(
      'POST',
      `/v1/deploys?${query}`,
      'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\n',
    );
    expect([status, headers.get('location')]).toEqual([202, `/v1/deploys/${body.id}`]);
    expect(await team.api.settled(body)).toMatchObject({ status: 'succeeded', wait: false, timeoutSeconds: 30 });
  });

  test('keeps the fields that client libraries drop', async () => {
    const team = await Team.create(platform, { clusterRules: true });
    const ingress = [{ from: [{ podSelector: { matchLabels: { app: 'web' } } }] }];
    const spec = {
      type: 'object',
      'x-kubernetes-preserve-unknown-fields': true,
      properties: { size: { 'x-kubernetes-int-or-string': true, default: 1 } },
    };
    const crd = widgetCrd(`${team.namespace}.test`, spec);
    await team.install(
      [
        {
          apiVersion: 'networking.k8s.io/v1',
          kind: 'NetworkPolicy',
          metadata: { name: 'only-web' },
          spec: { podSelector: {}, ingress },
        },
        {
          apiVersion: 'v1',
          kind: 'LimitRange',
          metadata: { name: 'limits' },
          spec: { limits: [{ type: 'Container', default: { cpu: '2' } }] },
        },
        crd,
      ],
      { scope: 'cluster' },
    );
    expect((await team.get('networking.k8s.io/v1', 'NetworkPolicy', 'only-web')).spec.ingress).toEqual(ingress);
    expect((await team.get('v1', 'LimitRange', 'limits')).spec.limits[0].default).toEqual({ cpu: '2' });
    const stored = await platform.kube.get(crd.apiVersion, crd.kind, undefined, crd.metadata.name);
    expect(stored.spec.versions[0].schema.openAPIV3Schema.properties.spec).toEqual(spec);
  });

  test('streams its events, and resumes them after an id', async () => {
    const team = await Team.create(platform);
    const deploy = await team.submit([configMap('a')]);
    const events = await team.api.events(deploy);
    expect(events.map(({ status, state }) => status ?? state)).toEqual([
      'queued',
      'planning',
      'preflighting',
      'applying',
      'applied',
      'succeeded',
    ]);
    expect(await team.api.events(deploy, { 'last-event-id': events[2].id })).toEqual(events.slice(3));
  });
});
