import { expect, test } from 'vitest';
import { startBehindProxy } from '../support/faulty-proxy.ts';
import { configMap } from '../support/objects.ts';
import { after, expectStatus, inventoryOf, resultOf } from '../support/rollouts.ts';
import { codesOf, Team } from '../support/team.ts';

test('a write whose answer an outage took is listed as failed, and stays in the inventory', async () => {
  await using stack = new AsyncDisposableStack();
  let outage = 'due';
  const inject = ({ method, url }) => {
    if (outage === 'on') return 'drop';
    if (outage === 'over' || method !== 'PATCH' || !url.includes('/unsure') || url.includes('dryRun')) return undefined;
    outage = 'on';
    return 'lose-answer';
  };
  const team = await Team.create(
    await startBehindProxy(stack, inject, { env: { SLIPWAY_CLUSTER_PATIENCE_SECONDS: '2' } }),
  );
  const deploy = await team.deploy([
    configMap('first'),
    configMap('unsure', {}, after('ConfigMap/first')),
    configMap('last', {}, after('ConfigMap/unsure')),
  ]);
  expect(codesOf(expectStatus(deploy, 'failed'))).toEqual(['cluster-unreachable']);
  expect(resultOf(deploy)).toEqual({ applied: ['first'], failed: ['unsure'], notAttempted: ['last'] });
  expect(await inventoryOf(team)).toEqual(['first', 'unsure']);
  outage = 'over';
  expect((await team.audited(() => team.install([configMap('first')]))).writes).toEqual(['delete configmaps/unsure']);
});
