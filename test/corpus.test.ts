import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { useFleet, type Fleet } from './support/fleet.ts';
import { codesOf, Team } from './support/team.ts';

const CORPUS = process.env.SLIPWAY_CORPUS ?? '';

function filesOf(set: string) {
  return readdirSync(join(CORPUS, set), { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.(ya?ml|json)$/.test(path))
    .sort()
    .map((path) => ({ path, content: readFileSync(join(CORPUS, set, path), 'utf8') }));
}

/** An operator of the whole cluster, whose own namespace is none of the set's. */
async function deploysOnce(fleet: Fleet, set: string, objects: number, options: { wait?: boolean } = {}) {
  const team = await Team.create(fleet, {
    clusterRules: true,
    tenant: { namespaces: ['*'], sharedNamespaces: true },
  });
  const request = { app: set, scope: set === 'online-boutique' ? 'namespace' : 'cluster', ...options } as const;
  const first = await team.install(filesOf(set), request);
  expect(first.summary).toMatchObject({ create: objects, skipped: 0 });

  const planned = await team.deploy(filesOf(set), { ...request, mode: 'plan' });
  expect(planned).toMatchObject({ status: 'planned', summary: { unchanged: objects } });
  const second = await team.audited(() => team.install(filesOf(set), request));
  expect(second.writes).toEqual([]);
  expect(second.result.summary.unchanged).toBe(objects);

  const check = await team.audited(() => team.api.run('POST', `/v1/apps/${set}/drift`, {}));
  expect(codesOf(check.result)).toEqual([]);
  expect(check.result.drift).toMatchObject({ changed: [], missing: [] });
  expect(check.writes).toEqual([]);
  // The Jobs of ingress-nginx have removed themselves.
  expect(check.requests.filter(({ dryRun }) => dryRun).length).toBeGreaterThanOrEqual(objects - 2);
  return team;
}

describe.skipIf(!CORPUS)(CORPUS ? 'real install manifests' : 'real install manifests (set SLIPWAY_CORPUS)', () => {
  describe('that can share a cluster', () => {
    const fleet = useFleet({ ownSandbox: {} });

    test.concurrent('online-boutique gets ready, and a removed object is pruned', async () => {
      const team = await deploysOnce(fleet, 'online-boutique', 35);
      const deployments = await fleet.kube.list('apps/v1', 'Deployment', team.namespace);
      expect(deployments.map(({ status }) => status.availableReplicas)).toEqual(Array(12).fill(1));
      const documents = filesOf('online-boutique').flatMap(({ content }) => content.split(/^---$/m));
      const fewer = documents.filter((text) => !/^kind: Deployment\nmetadata:\n {2}name: adservice$/m.test(text));
      const { writes } = await team.audited(() => team.install(fewer.join('---'), { app: 'online-boutique' }));
      expect(writes).toEqual(['delete deployments/adservice']);
      expect(await team.get('apps/v1', 'Deployment', 'adservice')).toBeUndefined();
    });

    test.concurrent.for([
      ['local-path-provisioner', 9],
      ['ingress-nginx', 19],
      ['vpa', 31],
      ['argo-cd', 59],
      ['cert-manager', 47],
    ] as const)('%s', async ([set, objects]) => {
      await deploysOnce(fleet, set, objects);
    });

    // Nothing serves its APIService here.
    test('metrics-server', async () => {
      await deploysOnce(fleet, 'metrics-server', 9, { wait: false });
    });

    // Last, because its webhook has no backend here and then refuses every new Namespace.
    test('gatekeeper', async () => {
      await deploysOnce(fleet, 'gatekeeper', 31);
    });
  });

  describe('that claim the same APIService as metrics-server', () => {
    const fleet = useFleet({ ownSandbox: {} });

    test('kube-prometheus', async () => {
      await deploysOnce(fleet, 'kube-prometheus', 131, { wait: false });
    });
  });
});
