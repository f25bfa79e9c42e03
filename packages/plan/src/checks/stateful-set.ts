import {
  describeRef,
  errorAbout,
  kindKey,
  numberAt,
  stringAt,
  warningAbout,
  type KubeObject,
  type Problem,
} from '@slipway/contract';
import type { Desired } from '../desired.ts';

/** Each pod gets a label of the name, a dash and a hash of up to ten characters, and a label holds 63. */
const MAX_NAME = 52;

/** What the controller will make of a new pod template, where the server takes the StatefulSet without a word. */
export function statefulSetProblem(item: Desired, live: KubeObject | undefined): Problem | undefined {
  const { ref, object } = item;
  if (kindKey(ref) !== 'apps/StatefulSet') return undefined;
  if (!live && ref.name.length > MAX_NAME) {
    const message = `${describeRef(ref)}: a name of over ${MAX_NAME} characters leaves no room for the revision label of its pods`;
    return errorAbout('invalid-object', message, item);
  }
  const unready = (numberAt(live, 'status', 'replicas') ?? 0) - (numberAt(live, 'status', 'readyReplicas') ?? 0);
  const goesInOrder =
    stringAt(object, 'spec', 'podManagementPolicy') !== 'Parallel' &&
    stringAt(object, 'spec', 'updateStrategy', 'type') !== 'OnDelete';
  if (unready <= 0 || !goesInOrder) return undefined;
  const remedy = 'If they cannot recover, delete them once this change is applied';
  const message = `${describeRef(ref)} has ${unready} pod(s) that are not ready, and Kubernetes updates none until they are. ${remedy}`;
  return warningAbout('blocked-rollout', message, item);
}
