import { execFileSync } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import { benchmarkApp } from '../support/benchmark-app.ts';
import { SERVICES, type Member } from '../support/fleet.ts';
import { printTable, seconds, timed } from './report.ts';
import { deploy, startRig, warmUp } from './rig.ts';

function residentMiB({ program }: Member): number {
  return Math.round(Number(execFileSync('ps', ['-o', 'rss=', '-p', String(program.pid)], { encoding: 'utf8' })) / 1024);
}

async function idleMiB(): Promise<number> {
  await using stack = new AsyncDisposableStack();
  const { members } = await startRig(stack, { controllers: 'none' });
  await delay(10_000);
  return residentMiB(members[0]!);
}

/** With each service in a process of its own, so that each one's memory shows. */
export async function scale(): Promise<void> {
  const idle = await idleMiB();
  await using stack = new AsyncDisposableStack();
  const rig = await startRig(stack, { services: SERVICES });
  await warmUp(rig);
  const peaks = rig.members.map(() => 0);
  const sample = () => rig.members.forEach((member, at) => (peaks[at] = Math.max(peaks[at]!, residentMiB(member))));
  stack.adopt(setInterval(sample, 1000), clearInterval);
  const times = [];
  for (const services of [143, 1429]) {
    const [site, texts] = [await rig.newSite(), [1, 1, 2].map((version) => benchmarkApp(services, () => version))];
    const own = [];
    for (const text of texts) own.push(await timed(() => deploy(site, text)));
    times.push(own);
  }
  const rows = ['Install', 'Unchanged', 'All changed'].map((scene, at) => [
    scene,
    seconds(times[0][at]),
    seconds(times[1][at]),
    `${(times[1][at] / times[0][at]).toFixed(1)}x`,
  ]);
  printTable('Ten times the objects, one run each: seconds (goal: at most 12x)', [
    ['', '1,001', '10,003', 'Cost'],
    ...rows,
  ]);
  printTable('Resident memory: MiB (goals: each under 1,024, idle under 250)', [
    [...SERVICES.map((service) => `${service}, peak`), 'serve, idle'],
    [...peaks, idle].map(String),
  ]);
}
