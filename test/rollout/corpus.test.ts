import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { usePlatform } from '../support/platform.ts';
import { appOf, deleteApp, expectOrder, expectStatus } from '../support/rollouts.ts';
import { Team } from '../support/team.ts';

const corpus = process.env['SLIPWAY_CORPUS'];

describe.skipIf(!corpus)('a real operator', () => {
  // Nothing serves their webhooks, which block what they match in the whole cluster. So they also go one at a time.
  const platform = usePlatform({ ownSandbox: {} });

  test.for([
    ['cert-manager', 'cert-manager-webhook', 'cert-manager-webhook'],
    ['ingress-nginx', 'ingress-nginx-controller-admission', 'ingress-nginx-controller'],
    ['gatekeeper', 'gatekeeper-webhook-service', 'gatekeeper-controller-manager'],
  ])('%s installs, redeploys and is deleted', async ([name, service, backend]) => {
    const team = await Team.create(platform, {
      clusterRules: true,
      tenant: { namespaces: ['*'], sharedNamespaces: true },
    });
    const files = readdirSync(join(corpus, name)).map((path) => ({
      path,
      content: readFileSync(join(corpus, name, path), 'utf8'),
    }));
    const install = await team.audited(() => team.install(files, { scope: 'cluster' }));
    const webhooks = install.writes.filter((write) => write.includes('webhookconfigurations/'));
    expect(webhooks).not.toEqual([]);
    for (const webhook of webhooks)
      for (const earlier of [`services/${service}`, `deployments/${backend}`])
        expectOrder(install.writes, `patch ${earlier}`, webhook);

    const again = await team.audited(() => team.install(files, { scope: 'cluster' }));
    expect([again.writes, again.result.summary.unchanged]).toEqual([[], install.result.summary.create]);

    const { inventory } = await appOf(team);
    const guarded = inventory.filter(({ kind }) => kind === 'Namespace' || kind === 'CustomResourceDefinition');
    const deletion = await team.audited(() =>
      deleteApp(team, guarded.map(({ kind, name }) => `confirmDelete=${kind}/${name}`).join('&')),
    );
    expectStatus(deletion.result, 'succeeded');
    for (const webhook of webhooks)
      expectOrder(deletion.writes, webhook.replace('patch', 'delete'), `delete deployments/${backend}`);
    const found = await Promise.all(
      inventory.map(({ group, kind, namespace, name }) =>
        platform.kube.get(group ? `${group}/v1` : 'v1', kind, namespace, name),
      ),
    );
    // cert-manager marks its definitions to be kept.
    const left = found.filter(
      (object) => object && object.metadata.annotations?.['helm.sh/resource-policy'] !== 'keep',
    );
    expect(left.map(({ kind, metadata }) => `${kind}/${metadata.name}`)).toEqual([]);
  });
});
