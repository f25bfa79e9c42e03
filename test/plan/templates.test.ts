import { describe, expect, test } from 'vitest';
import { configMap, deployment, workload } from '../support/objects.ts';
import { findings, messageOf } from '../support/plans.ts';
import { usePlatform } from '../support/platform.ts';
import { Team } from '../support/team.ts';

const platform = usePlatform();

const range = {
  apiVersion: 'v1',
  kind: 'LimitRange',
  metadata: { name: 'bounds' },
  spec: { limits: [{ type: 'Container', min: { cpu: '100m' }, max: { cpu: 2 }, default: { cpu: '500m' } }] },
};
const sized = (name: string, resources: object) => deployment(name, { container: { resources } });
const WORKLOADS = [
  sized('big', { limits: { cpu: 4 } }),
  sized('small', { requests: { cpu: '50m' } }),
  sized('unlimited', { requests: { cpu: 1 } }),
  sized('fits', { requests: { cpu: 1 }, limits: { cpu: '2000m' } }),
  sized('unstated', {}),
];
const REFUSED = ['admission-denied big', 'admission-denied small', 'admission-denied unlimited'];

describe.concurrent('a pod template', () => {
  test("is held to the bundle's LimitRange", async () => {
    const team = await Team.create(platform);
    const deploy = await team.reject([range, ...WORKLOADS]);
    expect(findings(deploy)).toEqual(REFUSED);
    expect(messageOf(deploy, 'admission-denied')).toContain('has a cpu request of 1, over the default limit of 500m');
    await team.install([range, ...WORKLOADS.slice(3)]);
  });

  test('is held to the LimitRange of its namespace', async () => {
    const team = await Team.create(platform);
    await platform.kube.apply([range], { namespace: team.namespace });
    expect(findings(await team.reject(WORKLOADS))).toEqual(REFUSED);
  });

  test('gets a warning for a claim or a PriorityClass that will not be there', async () => {
    const team = await Team.create(platform, { clusterRules: true });
    const volumes = [{ name: 'data', persistentVolumeClaim: { claimName: 'lost' } }];
    const bundle = [
      deployment('web', { podSpec: { volumes, priorityClassName: 'urgent' } }),
      deployment('fine', { podSpec: { priorityClassName: 'system-cluster-critical' } }),
    ];
    const { problems } = await team.deploy(bundle, { mode: 'plan' });
    expect(problems.map(({ message }) => /^(\S+) names (\S+),/.exec(message)?.slice(1))).toEqual([
      ['Deployment/web', 'PersistentVolumeClaim/lost'],
      ['Deployment/web', 'PriorityClass/urgent'],
    ]);
  });

  test('is refused in a StatefulSet whose name is too long for its pods', async () => {
    const team = await Team.create(platform);
    const [longest, tooLong] = [52, 53].map((length) => workload('StatefulSet', 'a'.repeat(length)));
    expect(findings(await team.reject([longest, tooLong]))).toEqual([`invalid-object ${tooLong.metadata.name}`]);
    await team.install([longest]);
  });

  test('gets a warning when a key that it reads leaves its ConfigMap, unless somebody else sets that', async () => {
    const team = await Team.create(platform);
    const env = ['a', 'b', 'c'].map((key) => ({
      name: key,
      valueFrom: { configMapKeyRef: { name: 'settings', key } },
    }));
    const bundle = (data: object) => [configMap('settings', data), deployment('web', { container: { env } })];
    expect((await team.install(bundle({ a: '1', b: '1', c: '1' }))).problems).toEqual([]);
    await platform.kube.patch('v1', 'ConfigMap', team.namespace, 'settings', { data: { c: 'by hand' } });
    const deploy = await team.deploy(bundle({ a: '1' }), { mode: 'plan' });
    expect(messageOf(deploy, 'dangling-reference')).toBe(
      'Deployment/web reads b from ConfigMap/settings, which has no such key',
    );
  });
});
