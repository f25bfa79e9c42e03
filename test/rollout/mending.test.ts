import { describe, expect, test } from 'vitest';
import { deployment, job, workload } from '../support/objects.ts';
import { changeOf, findings } from '../support/plans.ts';
import { usePlatform } from '../support/platform.ts';
import { CRASH, expectStatus, SHORT_GRACE } from '../support/rollouts.ts';
import { Team } from '../support/team.ts';

const platform = usePlatform({ env: SHORT_GRACE });
const BAD_IMAGE = { 'sandbox.slipway/fail': 'image-pull' };

describe.concurrent('the deploy after a failed one', () => {
  test('replaces a Job that never started, but not one that completed', async () => {
    const team = await Team.create(platform);
    expectStatus(await team.deploy([job('migrate', { pod: BAD_IMAGE })]), 'failed');
    expect((await changeOf(team, await team.install([job('migrate')]), 'Job')).action).toBe('replace');
    const changed = job('migrate', { container: { args: ['next'] } });
    expect(findings(await team.reject([changed]))).toEqual(['immutable-field migrate']);
  });

  test("says that a StatefulSet's broken pod holds up its fix, which goes on once that is deleted", async () => {
    const team = await Team.create(platform);
    expectStatus(await team.deploy([workload('StatefulSet', 'db', { pod: CRASH })]), 'failed');
    const fixed = [workload('StatefulSet', 'db')];
    expect(findings(await team.install(fixed, { wait: false }), 'warning')).toEqual(['blocked-rollout db']);
    await platform.kube.delete('v1', 'Pod', team.namespace, 'db-0');
    await team.install(fixed);
  });

  test('mends a DaemonSet and a Deployment by itself', async () => {
    const team = await Team.create(platform);
    const bundle = (options = {}) => [workload('DaemonSet', 'agent', options), deployment('web', options)];
    expectStatus(await team.deploy(bundle({ pod: CRASH })), 'failed');
    expect((await team.install(bundle())).problems).toEqual([]);
  });
});
