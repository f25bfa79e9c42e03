import { setTimeout as delay } from 'node:timers/promises';
import { deployment } from '../support/objects.ts';
import { deploy, type Rig } from './rig.ts';

const HOLD = 'sandbox.slipway/hold';

/** A deploy that has nothing left to wait for but one pod, which starts when it is let go. */
export async function heldDeploy(rig: Rig) {
  const site = await rig.newSite();
  const ended = deploy(site, [deployment('web', { pod: { [HOLD]: 'true' } })], { wait: true });
  let pod;
  while (!pod?.spec.nodeName) [pod] = await delay(300).then(() => rig.kube.list('v1', 'Pod', site.namespace));
  const letGo = () =>
    rig.kube.patch('v1', 'Pod', site.namespace, pod.metadata.name, { metadata: { annotations: { [HOLD]: null } } });
  return { ended, letGo };
}
