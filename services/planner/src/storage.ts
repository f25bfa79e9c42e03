import { RESOURCES } from '@slipway/cluster';
import {
  describeRef,
  errorAbout,
  kindKey,
  objectKey,
  recordsAt,
  stringAt,
  type KubeObject,
  type ObjectRef,
} from '@slipway/contract';
import { listSome, type Desired } from '@slipway/plan';
import type { Survey } from './survey.ts';

const CLAIM_KIND = '/PersistentVolumeClaim';
const VOLUME_KIND = '/PersistentVolume';

/** For each claim or volume that a declared object names, one such object. */
export function storageUsers({ desired, situation }: Survey): Map<string, ObjectRef> {
  // A deletion declares only its hooks, which end before the rest goes.
  if (situation.spec.operation === 'delete') return new Map();
  const isStorage = (key: string): boolean => [CLAIM_KIND, VOLUME_KIND].some((kind) => key.startsWith(`${kind}/`));
  return new Map(
    desired
      .values()
      .flatMap(({ ref, references }) =>
        references.filter(({ key }) => isStorage(key)).map(({ key }) => [key, ref] as const),
      ),
  );
}

/** The claim that a volume is bound to. */
function boundClaimOf(volume: KubeObject | undefined): ObjectRef | undefined {
  if (volume?.kind !== 'PersistentVolume' || stringAt(volume, 'status', 'phase') !== 'Bound') return undefined;
  const [namespace, name = ''] = ['namespace', 'name'].map((field) => stringAt(volume, 'spec', 'claimRef', field));
  return { group: '', kind: 'PersistentVolumeClaim', namespace, name };
}

/** The declared claim that a volume is bound to, although no manifest may say so. */
export function declaredClaimOf({ desired }: Survey, volume: KubeObject | undefined): ObjectRef | undefined {
  const claim = boundClaimOf(volume);
  return claim && desired.get(objectKey(claim))?.ref;
}

/** Storage that is in use would stay until its users go, doomed all the same, while those wait for the new object. */
export async function checkReplacedStorage(survey: Survey, desired: Desired, live: KubeObject): Promise<void> {
  const claim = boundClaimOf(live);
  const users = claim ? [describeRef(claim, '')] : await podsThatMount(survey, desired.ref);
  if (users.length === 0) return;
  const remedy = claim ? 'Remove that claim first' : 'Stop those pods first, or give the new claim another name';
  const message = `${describeRef(desired.ref)} cannot be replaced while it is in use by ${listSome(users)}. ${remedy}`;
  survey.findings.add(errorAbout('prune-held', message, desired));
}

async function podsThatMount({ client, findings }: Survey, ref: ObjectRef): Promise<string[]> {
  if (kindKey(ref) !== CLAIM_KIND) return [];
  const listing = await client.list({ resource: RESOURCES.pods, namespace: ref.namespace }, {});
  if (!listing) findings.notMade('whether a replaced claim is in use', 'the identity may not list pods', ref);
  const holdsIt = (pod: KubeObject): boolean =>
    !pod.metadata.deletionTimestamp &&
    Boolean(stringAt(pod, 'spec', 'nodeName')) &&
    recordsAt(pod, 'spec', 'volumes').some((each) => stringAt(each, 'persistentVolumeClaim', 'claimName') === ref.name);
  return (listing?.items ?? []).filter(holdsIt).map(({ metadata }) => `Pod/${metadata.name}`);
}
