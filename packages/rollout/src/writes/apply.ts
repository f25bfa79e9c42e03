import { hasStatus } from '@slipway/cluster';
import { recordAt, type JsonRecord, type KubeObject } from '@slipway/contract';
import {
  CREATE_ONLY,
  isApp,
  ownerOf,
  PATCH_MANAGER,
  reassigned,
  withMarks,
  type ApplyWrite,
  type LiveVersion,
} from '@slipway/plan';
import { addressOf, StepFailure, type Active, type Writer } from '../scene.ts';
import { MAX_CONFLICTS, versionOf } from './guard.ts';

/** Without `live`, the object is to be created. */
type Intent = Pick<ApplyWrite, 'body' | 'live' | 'reassign'>;

export interface Applied {
  object: KubeObject;
  /** It turned out to exist, with no owner, as a new namespace's default ServiceAccount does. */
  adopted: boolean;
}

/** Applies to exactly the planned version. After a conflict it goes on only if the object is still this app's to write. */
export async function applyGuarded(step: Active, intent: Intent, writer: Writer): Promise<Applied> {
  const { body, live, reassign } = intent;
  // With no version to go by, the object could not be read when it was planned.
  const blind = !live || (live.resourceVersion !== undefined && !reassign);
  for (let conflicts = 0; ; conflicts++) {
    try {
      if (conflicts > 0 || !blind) return await applyToCurrent(step, intent, writer);
      return { object: await apply(step, body, live ?? CREATE_ONLY, writer), adopted: false };
    } catch (error) {
      if (!isConflict(error) || conflicts >= MAX_CONFLICTS) throw error;
    }
  }
}

function isConflict(error: unknown): boolean {
  return hasStatus(error, 409) || (hasStatus(error, 422) && error.causes.some(({ field }) => field === 'metadata.uid'));
}

async function applyToCurrent(step: Active, { body, live, reassign }: Intent, writer: Writer): Promise<Applied> {
  const { client, app, spec } = writer;
  let current = await client.read(addressOf(step));
  if (!current) return { object: await apply(step, body, CREATE_ONLY, writer), adopted: false };
  if (!mayWrite(step, current, live, writer))
    throw new StepFailure('owned-elsewhere', 'Somebody else has taken or replaced it since it was planned');
  const owner = ownerOf(current.metadata, step.key);
  const adopted = !live && !spec.takeOver && (!owner || owner.adopted === true);
  if (live && reassign) {
    const metadata = { ...versionOf(current), managedFields: reassigned(current, reassign) };
    const options = { manager: PATCH_MANAGER, expected: [409] };
    current = (await client.mergePatch(addressOf(step), { metadata }, options)).object;
  }
  const marked = adopted ? withMarks(body, step.key, { ...app, adopted }, spec.id) : body;
  return { object: await apply(step, marked, versionOf(current), writer), adopted };
}

function mayWrite(step: Active, { metadata }: KubeObject, live: Intent['live'], { app, spec }: Writer): boolean {
  const owner = ownerOf(metadata, step.key);
  if (isApp(owner, app)) return true;
  if (live) return step.action === 'adopt' && metadata.uid === live.uid && (spec.takeOver || !owner);
  return spec.takeOver || !(owner || metadata.ownerReferences?.some(({ controller }) => controller));
}

async function apply(step: Active, body: KubeObject, guard: Partial<LiveVersion>, writer: Writer): Promise<KubeObject> {
  const guarded = { ...body, metadata: { ...body.metadata, ...guard } };
  return (await writer.client.apply(addressOf(step), guarded, { expected: [409] })).object;
}

/** Patches the object with the planned uid, if that is known. */
export async function patchGuarded(step: Active, patch: JsonRecord, { client }: Writer): Promise<KubeObject> {
  const uid = step.write?.live?.uid;
  const guarded = uid ? { ...patch, metadata: { ...recordAt(patch, 'metadata'), uid } } : patch;
  return (await client.mergePatch(addressOf(step), guarded, { manager: PATCH_MANAGER })).object;
}
