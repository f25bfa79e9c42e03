import { describe, expect, test } from 'vitest';
import { deployment, service } from '../support/objects.ts';
import { annotated, changeOf, expectSettled, findings } from '../support/plans.ts';
import { usePlatform } from '../support/platform.ts';
import { Team } from '../support/team.ts';

const platform = usePlatform();
const pathsOf = ({ fields }) => fields.map(({ path }) => path).sort();

describe.concurrent('a field that was set by hand and excludes one of the manifest', () => {
  test('goes if it is a port of the same name, and causes no replacement', async () => {
    const team = await Team.create(platform);
    const bundle = [service('web', {}, annotated({ 'slipway/replace': 'true' }))];
    await team.install(bundle);
    const ports = [
      { name: 'http', port: 81 },
      { name: 'debug', port: 9000 },
    ];
    const { metadata } = await platform.kube.patch('v1', 'Service', team.namespace, 'web', { spec: { ports } });
    const change = await changeOf(team, await team.install(bundle), 'Service');
    expect([change.action, pathsOf(change)]).toEqual([
      'update',
      ['spec.ports[name=http].port', 'spec.ports[name=http].targetPort'],
    ]);
    const live = await team.get('v1', 'Service', 'web');
    expect(live.metadata.uid).toBe(metadata.uid);
    expect(live.spec.ports.map(({ port }) => port).sort((a, b) => a - b)).toEqual([80, 9000]);
    await expectSettled(team, bundle);
  });

  test('is otherwise named as the cause, and causes no replacement either', async () => {
    const team = await Team.create(platform);
    const spec = { strategy: { rollingUpdate: { maxSurge: 2 } } };
    const bundle = [deployment('web', { metadata: annotated({ 'slipway/replace': 'true' }), spec })];
    await team.install(bundle, { wait: false });
    const strategy = { type: 'Recreate', rollingUpdate: null };
    await platform.kube.patch('apps/v1', 'Deployment', team.namespace, 'web', { spec: { strategy } });
    expect(findings(await team.reject(bundle))).toEqual(['invalid-object web']);
  });

  test('goes if it is the source of a variable, probe or volume, while other additions stay', async () => {
    const team = await Team.create(platform);
    const declared = deployment('web', {
      container: {
        env: [{ name: 'NODE', valueFrom: { fieldRef: { fieldPath: 'spec.nodeName' } } }],
        readinessProbe: { httpGet: { port: 80 } },
      },
      podSpec: { volumes: [{ name: 'cache', emptyDir: {} }] },
    });
    await team.install([declared], { wait: false });
    const env = [
      { name: 'NODE', value: 'fixed' },
      { name: 'DEBUG', value: '1' },
    ];
    const { template } = deployment('web', {
      container: { env, readinessProbe: { tcpSocket: { port: 80 } } },
      podSpec: { volumes: [{ name: 'cache', hostPath: { path: '/tmp' } }] },
    }).spec;
    await platform.kube.patch('apps/v1', 'Deployment', team.namespace, 'web', { spec: { template } });
    const { status, drift } = await team.api.run('POST', '/v1/apps/shop/drift', {});
    expect([status, drift.changed.length]).toEqual(['planned', 1]);
    const change = await changeOf(team, await team.install([declared], { wait: false }), 'Deployment');
    expect(pathsOf(change).join()).toMatch(/env\[name=NODE\]\.value,.*tcpSocket.*hostPath/);
    expect(pathsOf(change).join()).not.toContain('DEBUG');
    const { containers, volumes } = (await team.get('apps/v1', 'Deployment', 'web')).spec.template.spec;
    expect(containers[0].env.map(({ name, value }) => [name, value])).toEqual([
      ['NODE', undefined],
      ['DEBUG', '1'],
    ]);
    expect([containers[0].readinessProbe.tcpSocket, volumes]).toEqual([undefined, [{ name: 'cache', emptyDir: {} }]]);
    await expectSettled(team, [declared], { wait: false });
  });
});
