import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { benchmarkApp } from '../support/benchmark-app.ts';
import { PEERS, runCommands, writeChart, type Peer } from './peers.ts';
import { factor, printTable, seconds, timed } from './report.ts';
import { deploy, startRig, warmUp } from './rig.ts';

function textOf(folder: string): string {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.yaml'));
  return files
    .sort()
    .map((file) => readFileSync(join(folder, file), 'utf8'))
    .join('\n---\n');
}

/** On a sandbox of its own, since these sets hold cluster-scoped objects. A peer that fails takes for ever. */
async function deployTwice(text: string, peer?: Peer): Promise<number[]> {
  await using stack = new AsyncDisposableStack();
  const rig = await startRig(stack);
  if (!peer) await warmUp(rig);
  const site = await rig.newSite({ clusterRules: true, tenant: { namespaces: ['*'] } });
  if (!peer) {
    const ours = () => timed(() => deploy(site, text, { scope: 'cluster' }));
    return [await ours(), await ours()];
  }
  const theirs = (app: string, manifests: string) => {
    const commands = peer.commands(app, writeChart(site, app, manifests)).deploy!;
    return timed(() => runCommands(peer.name, commands, site)).catch(() => Infinity);
  };
  // Fills the peer's cache of discovery.
  await theirs('warm', benchmarkApp(1));
  return [await theirs('set', text), await theirs('set', text)];
}

export async function corpus(): Promise<void> {
  const root = process.env.SLIPWAY_CORPUS;
  if (!root) return console.log('\nThe corpus is skipped: SLIPWAY_CORPUS names no folder.');
  // Helm would read these sets as templates.
  const peers = PEERS.filter(({ name }) => name !== 'helm');
  const rows = [];
  for (const { name: set } of readdirSync(root, { withFileTypes: true }).filter((entry) => entry.isDirectory())) {
    const times: number[][] = [];
    for (const peer of [undefined, ...peers]) times.push(await deployTwice(textOf(join(root, set)), peer));
    rows.push([set, ...[0, 1].flatMap((run) => cellsOf(times.map((each) => each[run]!)))]);
  }
  const names = ['Slipway', ...peers.map(({ name }) => name)];
  const head = ['', ...['install', 'again'].flatMap((run) => [...names.map((name) => `${name}, ${run}`), 'Faster'])];
  printTable('Real install manifests, one run each: seconds', [head, ...rows]);
}

function cellsOf(times: number[]): string[] {
  const fastest = Math.min(...times.slice(1));
  return [
    ...times.map((time) => (time === Infinity ? 'fails' : seconds(time))),
    fastest === Infinity ? '' : factor(times[0]!, fastest),
  ];
}
