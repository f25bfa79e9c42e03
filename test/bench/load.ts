import { setTimeout as delay } from 'node:timers/promises';
import { parseAllDocuments } from 'yaml';
import { benchmarkApp } from '../support/benchmark-app.ts';
import { SERVICES } from '../support/fleet.ts';
import { bareRequests } from './bare.ts';
import { PEERS, runCommands, writeChart } from './peers.ts';
import { factor, median, printTable, quantile, seconds, timed } from './report.ts';
import { deploy, startRig, warmUp, type Rig } from './rig.ts';

const [TENANTS, APPS, AT_ONCE] = [20, 200, 8];
const small = (app: string) => benchmarkApp(1, () => 1, app);

async function appsOn(rig: Rig) {
  const sites = [];
  for (let tenant = 0; tenant < TENANTS; tenant++) sites.push(await rig.newSite());
  return Array.from({ length: APPS }, (_, at) => ({
    site: sites[at % TENANTS],
    app: `app-${at}`,
    text: small(`app-${at}`),
  }));
}

/** Redeploys at a steady 100 a second. The workers and the cluster, if they carry those out, share the api's cores. */
async function submissionTimes(withWorkers: boolean): Promise<number[]> {
  await using stack = new AsyncDisposableStack();
  const rig = await startRig(stack, { services: SERVICES });
  await warmUp(rig);
  const apps = await appsOn(rig);
  for (let round = 0; round < 3; round++)
    await Promise.all(apps.map(({ site, app, text }) => deploy(site, text, { app })));
  if (!withWorkers) await Promise.all(rig.members.slice(1).map(({ program }) => program.stop()));
  const start = performance.now();
  const times = [];
  for (let at = 0; at < 1000; at++) {
    await delay(Math.max(0, start + at * 10 - performance.now()));
    const { site, app, text } = apps[at % APPS]!;
    times.push(timed(() => site.team.submit(text, { app, wait: false })));
  }
  return await Promise.all(times);
}

/** Each tool gets a sandbox of its own, so that none meets what another has left. */
async function installMany(peer?: (typeof PEERS)[number]): Promise<number> {
  await using stack = new AsyncDisposableStack();
  const rig = await startRig(stack);
  await warmUp(rig);
  const apps = await appsOn(rig);
  if (!peer) return await timed(() => Promise.all(apps.map(({ site, app, text }) => deploy(site, text, { app }))));
  const queue = apps
    .map(({ site, app, text }) => ({ site, commands: peer.commands(app, writeChart(site, app, text)).deploy! }))
    .values();
  const work = async () => {
    for (const { site, commands } of queue) await runCommands(peer.name, commands, site);
  };
  return await timed(() => Promise.all(Array.from({ length: AT_ONCE }, work)));
}

/** The API server's own limit, with each tenant's ten apps sent as one. */
async function installBare(): Promise<number> {
  await using stack = new AsyncDisposableStack();
  const bundles = [];
  for (const [site, apps] of Map.groupBy(await appsOn(await startRig(stack)), (each) => each.site)) {
    const requests = bareRequests(stack, site);
    await requests.connect();
    bundles.push({ requests, objects: apps.flatMap(({ text }) => parseAllDocuments(text).map((each) => each.toJS())) });
  }
  return await timed(async () => {
    for (const { requests, objects } of bundles) await requests.deploy(objects, objects);
  });
}

export async function load(): Promise<void> {
  const row = async (name: string, withWorkers: boolean) => {
    const times = await submissionTimes(withWorkers);
    return [name, ...[median(times), quantile(times, 0.99), Math.max(...times)].map(seconds)];
  };
  printTable('Submitting a deploy of 7 objects, 100 a second for 10 s: seconds (goal: p99 under 0.025)', [
    ['', 'median', 'p99', 'slowest'],
    await row('Only the api and Redis at work', false),
    await row('The workers and the cluster too', true),
  ]);
  const [ours, bare, theirs] = [await installMany(), await installBare(), []];
  for (const peer of PEERS) theirs.push(await installMany(peer));
  printTable(`Installing ${APPS} apps of 7 objects for ${TENANTS} tenants, the peers ${AT_ONCE} at a time: seconds`, [
    ['Slipway', 'Bare', ...PEERS.map(({ name }) => name), 'Faster (goal)'],
    [...[ours, bare, ...theirs].map(seconds), factor(ours, Math.min(...theirs), 3)],
  ]);
}
