import { setTimeout as delay } from 'node:timers/promises';
import { deployment } from '../support/objects.ts';
import { printTable, seconds, timed } from './report.ts';
import { deploy, startRig } from './rig.ts';

const HOLD = 'sandbox.slipway/hold';

/** Ends the applier that holds a deploy, with nothing left to wait for but the one that relieves it. */
async function timeToResume(how: 'kill' | 'stop'): Promise<number> {
  await using stack = new AsyncDisposableStack();
  const rig = await startRig(stack, { controllers: 'all', services: ['api,planner,preflight', 'applier'] });
  const site = await rig.newSite();
  const ended = deploy(site, [deployment('web', { pod: { [HOLD]: 'true' } })], { wait: true });
  let pod;
  while (!pod) [pod] = await delay(100).then(() => rig.kube.list('v1', 'Pod', site.namespace));
  await rig.addService('applier');
  return await timed(async () => {
    await rig.members[1]!.program[how]();
    await rig.kube.patch('v1', 'Pod', site.namespace, pod.metadata.name, {
      metadata: { annotations: { [HOLD]: null } },
    });
    await ended;
  });
}

export async function recovery(): Promise<void> {
  printTable("From an applier's end to the end of its deploy on another: seconds (goal: under 15)", [
    ['SIGKILL', 'SIGTERM'],
    [await timeToResume('kill'), await timeToResume('stop')].map(seconds),
  ]);
}
