import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { parseAllDocuments } from 'yaml';
import { benchmarkApp } from '../support/benchmark-app.ts';
import { bareRequests } from './bare.ts';
import { packagedCli } from './cli.ts';
import { PEERS, runCommands, writeChart, type Operation, type Peer } from './peers.ts';
import { factor, median, printTable, seconds, timed } from './report.ts';
import { deploy, mustRun, startRig, warmUp, type Rig, type Site } from './rig.ts';

/** How many times faster than the fastest peer the first four scenes must be. */
const SETTINGS = [
  { services: 5, roundTripMs: 0, rounds: 7, goals: [2, 4, 3, 2] },
  { services: 5, roundTripMs: 20, rounds: 3, goals: [3, 5, 4, 3] },
  { services: 143, roundTripMs: 0, rounds: 3, goals: [1.2, 10, 8, 2] },
  { services: 143, roundTripMs: 20, rounds: 3, goals: [3, 10, 8, 4] },
];

const SCENES: [name: string, operation: Operation, versionOf: (service: number) => number][] = [
  ['Install', 'deploy', () => 1],
  ['Unchanged', 'deploy', () => 1],
  ['One service changed', 'deploy', (service) => (service === 0 ? 2 : 1)],
  ['All changed', 'deploy', () => 3],
  ['Plan, all changed', 'plan', () => 4],
  ['Rollback', 'rollback', () => 3],
  ['Delete', 'delete', () => 3],
];

/** Prepares one scene, outside the timing, and gives what to time. Undefined if the tool has no such operation. */
type Tool = (operation: Operation, manifests: string) => (() => Promise<unknown>) | undefined;
type ToolMaker = (site: Site, stack: AsyncDisposableStack) => Tool | Promise<Tool>;

const rest: ToolMaker = (site) => (operation, manifests) => async () => {
  if (operation === 'rollback') return mustRun(site, 'POST', '/v1/apps/shop/rollback', { wait: false });
  if (operation === 'delete') return mustRun(site, 'DELETE', '/v1/apps/shop?wait=false');
  const done = await deploy(site, manifests, { mode: operation === 'plan' ? 'plan' : 'apply' });
  return operation === 'plan' && site.team.planOf(done);
};

const cli =
  (run: ReturnType<typeof packagedCli>): ToolMaker =>
  (site) =>
  (operation, manifests) => {
    const files = [
      '-n',
      site.namespace,
      '--service-account',
      'deployer',
      '-f',
      join(writeChart(site, 'shop', manifests), 'templates'),
    ];
    const args = operation === 'plan' ? files : [...(operation === 'deploy' ? files : []), '--no-wait', '-y'];
    return () => run(site, [operation, '-a', 'shop', ...args]);
  };

const peer =
  ({ name, commands }: Peer, deployAs: Operation = 'deploy'): ToolMaker =>
  (site) =>
  (operation, manifests) => {
    const list = commands('shop', writeChart(site, 'shop', manifests))[operation === 'deploy' ? deployAs : operation];
    return list && (() => runCommands(name, list, site));
  };

const bare: ToolMaker = async (site, stack) => {
  const requests = bareRequests(stack, site);
  await requests.connect();
  let before = [];
  return (operation, manifests) => {
    if (operation !== 'deploy') return undefined;
    const objects = parseAllDocuments(manifests).map((document) => document.toJS());
    const changed = objects.filter((object, at) => !isDeepStrictEqual(object, before[at]));
    before = objects;
    return () => requests.deploy(objects, changed);
  };
};

/** For each scene, the seconds taken and the requests that the audit log shows. */
async function play(rig: Rig, make: ToolMaker, manifests: string[]) {
  await using stack = new AsyncDisposableStack();
  const site = await rig.newSite();
  const tool = await make(site, stack);
  const results = [];
  for (const [at, text] of manifests.entries()) {
    const work = tool(SCENES[at]![1], text);
    const audited = work && (await site.team.audited(() => timed(work)));
    results.push(audited && { time: audited.result, requests: audited.requests.length });
  }
  return results;
}

export async function matrix(): Promise<void> {
  const tools: Record<string, ToolMaker> = {
    Slipway: rest,
    CLI: cli(packagedCli()),
    Bare: bare,
    ...Object.fromEntries(PEERS.map((each) => [each.name, peer(each)])),
  };
  for (const { services, roundTripMs, rounds, goals } of SETTINGS) {
    await using stack = new AsyncDisposableStack();
    const rig = await startRig(stack, { roundTripMs });
    await warmUp(rig);
    const manifests = SCENES.map(([, , versionOf]) => benchmarkApp(services, versionOf));
    const samples = Object.fromEntries(Object.keys(tools).map((name) => [name, []]));
    for (let round = 0; round < rounds; round++) {
      // A slow run varies little, and repeating it would take most of an hour.
      const quick = Object.keys(tools).filter((name) => !samples[name].some((results) => results[0].time > 10));
      for (const name of quick) samples[name].push(await play(rig, tools[name]!, manifests));
    }
    const cell = (name: string, scene: number) =>
      samples[name][0][scene] && {
        time: median(samples[name].map((results) => results[scene].time)),
        requests: samples[name].at(-1)[scene].requests,
      };
    const rows = SCENES.map(([scene], at) => {
      const fastest = Math.min(...PEERS.map(({ name }) => cell(name, at)?.time ?? Infinity));
      const cells = Object.keys(tools)
        .map((name) => cell(name, at))
        .map((each) => (each ? `${seconds(each.time)} (${each.requests})` : ''));
      return [scene, ...cells, factor(cell('Slipway', at).time, fastest, goals[at])];
    });
    if (roundTripMs === 0) rows.push(await checkedInstall(rig, manifests[0]!, cell('Slipway', 0).time));
    printTable(`${services * 7} objects, ${roundTripMs} ms round trip: seconds (requests)`, [
      ['', ...Object.keys(tools), 'Faster (goal)'],
      ...rows,
    ]);
  }
}

/** kapp's permission check refuses this app, for binding roles that do not exist yet. */
async function checkedInstall(rig: Rig, manifests: string, ours: number): Promise<string[]> {
  const results = [];
  for (const each of PEERS) results.push((await play(rig, peer(each, 'checked'), [manifests]).catch(() => [null]))[0]);
  const cells = results.map((result) =>
    result ? `${seconds(result.time)} (${result.requests})` : result === null ? 'refuses' : '',
  );
  const fastest = Math.min(...results.map((result) => result?.time ?? Infinity));
  return ["Install, peers' checks on", seconds(ours), '', '', ...cells, factor(ours, fastest, 2)];
}
