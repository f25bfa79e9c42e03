import { readSettings, startHost } from '@slipway/app';
import { expect, test } from 'vitest';
import { configMap, deployment } from '../support/objects.ts';
import { startPlatform } from '../support/platform.ts';
import { after, HOLD, letGo, resultOf, untilHeld } from '../support/rollouts.ts';
import { Team } from '../support/team.ts';

test('a deploy that another applier finishes lists the writes of both', async () => {
  await using stack = new AsyncDisposableStack();
  const platform = await startPlatform(stack, { env: { SLIPWAY_ONLY: 'api,planner,preflight' } });
  const startApplier = () => startHost(readSettings({ ...platform.env, SLIPWAY_ONLY: 'applier' }));
  const team = await Team.create(platform);
  const submitted = await team.submit([
    deployment('web', { pod: HOLD }),
    configMap('last', {}, after('Deployment/web')),
  ]);
  const first = await startApplier();
  await untilHeld(team, 'web').finally(() => first.stop());
  stack.adopt(await startApplier(), (second) => second.stop());
  await letGo(team, 'web');
  expect(resultOf(await team.api.settled(submitted))).toEqual({
    applied: ['last', 'web'],
    failed: [],
    notAttempted: [],
  });
});
