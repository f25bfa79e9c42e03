import { Redis } from 'ioredis';
import { describe, test } from 'vitest';
import { startFleet, type Fleet } from '../support/fleet.ts';
import { configMap, deployment, job } from '../support/objects.ts';
import { codesOf, Team } from '../support/team.ts';

const HOLD = 'sandbox.slipway/hold';
const after = (name: string) => ({ annotations: { 'slipway/depends-on': name } });
const bundle = [
  job('migrate', { spec: { ttlSecondsAfterFinished: 0 } }),
  deployment('web', { metadata: after('Job/migrate'), pod: { [HOLD]: 'true' } }),
  configMap('last', {}, after('Deployment/web')),
];

/** A deploy that has run its Job and waits for a held pod, on an applier that is a process of its own. */
async function halfDone(stack: AsyncDisposableStack, expect) {
  const fleet: Fleet = await startFleet(stack, { services: ['api,planner,preflight', 'applier'] });
  const team = await Team.create(fleet);
  const mark = await fleet.audit.mark();
  const deploy = await team.submit(bundle);
  const pods = () => fleet.kube.list('v1', 'Pod', team.namespace, 'app=web');
  await expect.poll(pods).toHaveLength(1);
  return {
    fleet,
    team,
    deploy,
    applier: fleet.members[1]!,
    letGo: async () =>
      fleet.kube.patch('v1', 'Pod', team.namespace, (await pods())[0].metadata.name, {
        metadata: { annotations: { [HOLD]: null } },
      }),
    writes: async () =>
      (await fleet.audit.since(mark))
        .filter(
          (each) =>
            each.namespace === team.namespace && each.verb === 'patch' && each.userAgent === 'slipway' && !each.dryRun,
        )
        .map(({ name }) => name),
  };
}

describe.concurrent('an applier', () => {
  test.for(['kill', 'stop'] as const)(
    'that gets a %s is relieved by another, which reruns no Job and leaks nothing',
    async (how, { expect }) => {
      await using stack = new AsyncDisposableStack();
      const { fleet, team, deploy, applier, letGo, writes } = await halfDone(stack, expect);
      await fleet.add('applier');
      await applier.program[how]();
      await letGo();
      expect(await team.api.settled(deploy)).toMatchObject({ status: 'succeeded', summary: { create: 3 } });
      expect(await writes()).toEqual(['migrate', 'web', 'last']);
      expect((await team.api.send('GET', '/v1/apps/shop')).inventory).toHaveLength(3);
      expect((await team.api.request('GET', `/v1/deploys/${deploy.id}/trace`)).text).toContain('slipway.resumed');
      // A worker that is asked to stop hands over by itself. Only one that dies costs the wait for its lease.
      const redis = stack.adopt(new Redis(fleet.redis.url), (each) => each.disconnect());
      expect([await applier.program.exited, await redis.hget(`slipway:deploy:${deploy.id}`, 'crashes')]).toEqual(
        how === 'stop' ? [0, null] : ['SIGKILL', '1'],
      );
    },
  );

  test('that was paused past its lease writes nothing when it wakes', async ({ expect }) => {
    await using stack = new AsyncDisposableStack();
    const { fleet, team, deploy, applier, letGo, writes } = await halfDone(stack, expect);
    await fleet.add('applier');
    process.kill(applier.program.pid, 'SIGSTOP');
    await team.api.send('POST', `/v1/deploys/${deploy.id}/cancel`);
    expect((await team.api.settled(deploy)).status).toBe('cancelled');
    await letGo();
    await expect.poll(async () => (await team.get('apps/v1', 'Deployment', 'web')).status.availableReplicas).toBe(1);
    process.kill(applier.program.pid, 'SIGCONT');
    await applier.program.stop();
    expect(await writes()).toEqual(['migrate', 'web']);
    expect((await team.api.settled(deploy)).status).toBe('cancelled');
  });

  test('that keeps dying on one deploy fails it, and lets the next through', async ({ expect }) => {
    await using stack = new AsyncDisposableStack();
    const { fleet, team, deploy, applier } = await halfDone(stack, expect);
    const next = await team.submit([configMap('next')]);
    const redis = stack.adopt(new Redis(fleet.redis.url), (each) => each.disconnect());
    // Each real crash takes a lease to notice, so the earlier ones are only counted.
    await redis.hset(`slipway:deploy:${deploy.id}`, 'crashes', 4);
    await applier.program.kill();
    await applier.start();
    const failed = await team.api.settled(deploy);
    expect([failed.status, codesOf(failed), failed.problems[0].message]).toEqual([
      'failed',
      ['internal-error'],
      expect.stringContaining('stopped 5 times'),
    ]);
    expect(await team.api.settled(next)).toMatchObject({ status: 'succeeded', summary: { create: 1, delete: 1 } });
    expect(await team.get('apps/v1', 'Deployment', 'web')).toBeUndefined();
  });
});
