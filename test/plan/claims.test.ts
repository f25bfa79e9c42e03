import { beforeAll, describe, expect, test } from 'vitest';
import { deployment } from '../support/objects.ts';
import { annotated, claim, findings, messageOf, until } from '../support/plans.ts';
import { unique, usePlatform } from '../support/platform.ts';
import { Team } from '../support/team.ts';

const platform = usePlatform();
const storageClassName = unique('local');
const CONFIRMED = { confirmDelete: ['PersistentVolumeClaim/data'] };
const web = (replicas = 1) =>
  deployment('web', {
    spec: { replicas },
    podSpec: { volumes: [{ name: 'data', persistentVolumeClaim: { claimName: 'data' } }] },
  });

beforeAll(() =>
  platform.kube.apply({
    apiVersion: 'storage.k8s.io/v1',
    kind: 'StorageClass',
    metadata: { name: storageClassName },
    provisioner: 'sandbox.slipway/local',
  }),
);

describe.concurrent('a claim that is in use', () => {
  test('is not replaced, as its pods would never let it go', async () => {
    const team = await Team.create(platform);
    const data = (mode: string) =>
      claim('data', { storageClassName, accessModes: [mode] }, annotated({ 'slipway/replace': 'true' }));
    await team.install([data('ReadWriteOnce'), web()]);
    const deploy = await team.reject([data('ReadWriteMany'), web()], CONFIRMED);
    expect(findings(deploy)).toEqual(['prune-held data']);
    expect(messageOf(deploy, 'prune-held')).toContain('Pod/web-');
    await team.install([data('ReadWriteOnce'), web(0)]);
    await until(async () => (await platform.kube.list('v1', 'Pod', team.namespace)).length === 0);
    await team.install([data('ReadWriteMany'), web()], CONFIRMED);
  });

  test('is not pruned while a workload of the app mounts it', async () => {
    const team = await Team.create(platform);
    await team.install([claim('data', { storageClassName }), web()]);
    const { result, writes } = await team.audited(() => team.install([web()], CONFIRMED));
    expect([findings(result, 'warning'), writes]).toEqual([['prune-held data'], []]);
    await team.install([deployment('web')], CONFIRMED);
    expect(await team.get('v1', 'PersistentVolumeClaim', 'data')).toBeUndefined();
  });
});

test('a volume that is bound is neither replaced nor pruned', async () => {
  const team = await Team.create(platform, { clusterRules: true });
  const name = team.namespace;
  const volume = (path: string) => ({
    apiVersion: 'v1',
    kind: 'PersistentVolume',
    metadata: { name, ...annotated({ 'slipway/replace': 'true' }) },
    spec: { storageClassName: name, capacity: { storage: '1Gi' }, accessModes: ['ReadWriteOnce'], hostPath: { path } },
  });
  const data = claim('data', { storageClassName: name });
  const options = { scope: 'cluster' as const, confirmDelete: [`PersistentVolume/${name}`] };
  await team.install([volume('/a'), data], options);
  expect(findings(await team.reject([volume('/b'), data], options))).toEqual([`prune-held ${name}`]);
  expect(findings(await team.install([data], options), 'warning')).toEqual([`prune-held ${name}`]);
});
