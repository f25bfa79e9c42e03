import { heldDeploy } from './held.ts';
import { printTable, seconds, timed } from './report.ts';
import { startRig } from './rig.ts';

/** Ends the applier that holds a deploy, with nothing left to wait for but the one that relieves it. */
async function timeToResume(how: 'kill' | 'stop'): Promise<number> {
  await using stack = new AsyncDisposableStack();
  const rig = await startRig(stack, { controllers: 'all', services: ['api,planner,preflight', 'applier'] });
  const { ended, letGo } = await heldDeploy(rig);
  await rig.addService('applier');
  return await timed(async () => {
    await rig.members[1]!.program[how]();
    await letGo();
    await ended;
  });
}

export async function recovery(): Promise<void> {
  printTable("From an applier's end to the end of its deploy on another: seconds (goal: under 15)", [
    ['SIGKILL', 'SIGTERM'],
    [await timeToResume('kill'), await timeToResume('stop')].map(seconds),
  ]);
}
