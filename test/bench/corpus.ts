import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PEERS, runCommands, writeChart } from './peers.ts';
import { factor, printTable, seconds, timed } from './report.ts';
import { deploy, startRig, warmUp } from './rig.ts';

/** In this order, as the later ones bring webhooks and APIServices that nothing here serves. */
const SETS = [
  'local-path-provisioner',
  'online-boutique',
  'vpa',
  'argo-cd',
  'ingress-nginx',
  'cert-manager',
  'metrics-server',
  'kube-prometheus',
  'gatekeeper',
];

const ANYWHERE = { namespaces: ['*'], sharedNamespaces: true };

function textOf(folder: string): string {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.yaml'));
  return files
    .sort()
    .map((file) => readFileSync(join(folder, file), 'utf8'))
    .join('\n---\n');
}

/** Each tool gets a sandbox of its own, since these sets hold cluster-scoped objects. Helm would read them as templates. */
export async function corpus(): Promise<void> {
  const root = process.env.SLIPWAY_CORPUS;
  if (!root) return console.log('\nThe corpus is skipped: SLIPWAY_CORPUS names no folder.');
  const peers = PEERS.filter(({ name }) => name !== 'helm');
  const times: Record<string, number[][]> = {};
  for (const peer of [undefined, ...peers]) {
    await using stack = new AsyncDisposableStack();
    const rig = await startRig(stack);
    if (!peer) await warmUp(rig);
    const results = (times[peer?.name ?? 'Slipway'] = []);
    for (const set of SETS) {
      const [site, text] = [await rig.newSite({ clusterRules: true, tenant: ANYWHERE }), textOf(join(root, set))];
      const commands = peer?.commands(set, writeChart(site, set, text)).deploy;
      const once = () =>
        timed(() =>
          peer ? runCommands(peer.name, commands!, site) : deploy(site, text, { app: set, scope: 'cluster' }),
        ).catch((error) => (peer ? Infinity : Promise.reject(error)));
      results.push([await once(), await once()]);
    }
  }
  const names = Object.keys(times);
  const cells = (set: number, run: number) => {
    const [ours, ...theirs] = names.map((name) => times[name]![set]![run]!);
    const fastest = Math.min(...theirs);
    return [
      ...[ours, ...theirs].map((time) => (time === Infinity ? 'fails' : seconds(time))),
      fastest === Infinity ? '' : factor(ours!, fastest),
    ];
  };
  const head = ['', ...['install', 'again'].flatMap((run) => [...names.map((name) => `${name}, ${run}`), 'Faster'])];
  printTable('Real install manifests, one run each: seconds', [
    head,
    ...SETS.map((set, at) => [set, ...cells(at, 0), ...cells(at, 1)]),
  ]);
}
