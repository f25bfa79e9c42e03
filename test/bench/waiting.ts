import { setTimeout as delay } from 'node:timers/promises';
import { stringify } from 'yaml';
import { deployment } from '../support/objects.ts';
import { heldDeploy } from './held.ts';
import { PEERS, runCommands, writeChart } from './peers.ts';
import { factor, median, printTable, seconds, timed } from './report.ts';
import { deploy, startRig, warmUp, type Rig } from './rig.ts';

const LINKS = 20;

/** With the real controllers and the simulated node. */
export async function waiting(): Promise<void> {
  await using stack = new AsyncDisposableStack();
  const rig = await startRig(stack, { controllers: 'all' });
  await warmUp(rig);
  // The warm-up's own rollouts would keep the controllers busy.
  const isRolling = ({ metadata, spec, status }) =>
    status.observedGeneration !== metadata.generation ||
    [status.replicas, status.updatedReplicas, status.availableReplicas].some((count) => count !== spec.replicas);
  while ((await rig.kube.list('apps/v1', 'Deployment')).some(isRolling)) await delay(300);
  const lags = [];
  for (let round = 0; round < 9; round++) lags.push(await lagAfterReadiness(rig));

  // Slipway reads kapp's change rules, so both get the same file.
  const rules = (at: number) => ({
    'kapp.k14s.io/change-group': `link-${at}`,
    ...(at > 0 && { 'kapp.k14s.io/change-rule': `upsert after upserting link-${at - 1}` }),
  });
  const chain = Array.from({ length: LINKS }, (_, at) =>
    stringify(deployment(`link-${at}`, { metadata: { annotations: rules(at) } })),
  ).join('---\n');
  const [ourSite, theirSite] = [await rig.newSite(), await rig.newSite()];
  const ours = await timed(() => deploy(ourSite, chain, { wait: true }));
  const kapp = PEERS.find(({ name }) => name === 'kapp');
  const command = kapp
    ?.commands('chain', writeChart(theirSite, 'chain', chain))
    .deploy![0]!.filter((arg) => arg !== '--wait=false');
  const theirs = command && (await timed(() => runCommands('kapp', [command], theirSite)));
  printTable('Waiting for readiness: seconds', [
    ['', 'Slipway', 'kapp', 'Goal'],
    ['From letting the last pod start to the final status, median', seconds(median(lags)), '', 'under 0.100'],
    ['The same, slowest of 9', seconds(Math.max(...lags))],
    [`A chain of ${LINKS} Deployments`, seconds(ours), seconds(theirs), theirs ? factor(ours, theirs, 5) : ''],
  ]);
}

/** An upper bound: it includes the node and two controllers passing the pod's readiness on. */
async function lagAfterReadiness(rig: Rig): Promise<number> {
  const { ended, letGo } = await heldDeploy(rig);
  await letGo();
  return timed(() => ended);
}
