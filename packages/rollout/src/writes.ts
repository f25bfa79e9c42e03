import { setTimeout as delay } from 'node:timers/promises';
import { hasStatus, KubeError, type KubeClient, type Written } from '@slipway/cluster';
import { APP_LABEL, DEPLOY_ANNOTATION, OWNER_ANNOTATION, refOfKey, type KubeObject } from '@slipway/contract';
import {
  describeKey,
  InvalidMutation,
  isApp,
  mutate,
  ownerOf,
  PATCH_MANAGER,
  reassigned,
  withMarks,
  type ApplyWrite,
  type LiveVersion,
} from '@slipway/plan';
import { addressOf, StepFailure, type Active, type RolloutOptions } from './scene.ts';

type Scene = Pick<RolloutOptions, 'client' | 'app' | 'spec' | 'signal'>;

/** With this version, an apply creates the object or conflicts. */
const CREATE_ONLY = '1';
/** An object's status can change between a read and the write that it guards. */
const MAX_CONFLICTS = 20;
const RETRY_MS = 100;
/** How long the server's caches may take to know of a new right, kind or ServiceAccount. */
const CATCH_UP_MS = 10_000;

/** Repeats a write while the cluster catches up with earlier steps, and until the deadline while a webhook is away. */
export async function persist<Result>(
  step: Active,
  { signal }: Scene,
  onRetry: (error: KubeError) => void,
  write: () => Promise<Result>,
): Promise<Result> {
  const giveUpAt = Date.now() + CATCH_UP_MS;
  for (let attempt = 0; ; attempt++) {
    try {
      return await write();
    } catch (error) {
      if (
        !(error instanceof KubeError) ||
        !(error.failedWebhook ?? (Date.now() < giveUpAt && isCatchingUp(step, error)))
      )
        throw error;
      onRetry(error);
    }
    await delay(Math.min(RETRY_MS * 1.5 ** attempt, 1000), undefined, { signal }).catch(() => signal.throwIfAborted());
  }
}

function isCatchingUp({ awaitsGrant, partlyChecked }: Active, error: KubeError): boolean {
  if (error.isDenial) return awaitsGrant === true;
  if (error.status === 403 && /status unknown for quota/.test(error.message)) return true;
  return (
    partlyChecked !== undefined &&
    (error.status === 404 || /not found|was found|not declared in schema|exceeded quota/.test(error.message))
  );
}

export async function withMutations({ body, mutations = [] }: ApplyWrite, client: KubeClient): Promise<KubeObject> {
  let object = body;
  for (const { source, resource, ...mutation } of mutations) {
    const from = await client.read({ resource, ...refOfKey(source) });
    try {
      if (!from) throw new InvalidMutation('it is gone');
      object = mutate(object, from, mutation);
    } catch (error) {
      throw error instanceof InvalidMutation
        ? new StepFailure('invalid-mutation', `apply-time-mutation from ${describeKey(source)}: ${error.message}`)
        : error;
    }
  }
  return object;
}

function guarded(body: KubeObject, guard: Partial<LiveVersion>): KubeObject {
  return { ...body, metadata: { ...body.metadata, ...guard } };
}

export interface Applied {
  written: Written;
  /** It turned out to exist, with no owner, as a new namespace's default ServiceAccount does. */
  adopted: boolean;
}

/**
 * Applies to exactly the version that was planned against, or creates. After a conflict it goes on only if the object
 * is still this app's to write.
 */
export async function applyGuarded(
  step: Active,
  body: KubeObject,
  planned: LiveVersion | undefined,
  scene: Scene,
): Promise<Applied> {
  const { client, app, spec } = scene;
  const address = addressOf(step);
  const reassignment = planned && step.write?.type === 'apply' ? step.write.reassign : undefined;
  let [guard, adopted] = [planned, false];
  // With no version to go by, the object could not be read when it was planned.
  let current = planned && (reassignment || !planned.resourceVersion) ? await recheck(step, planned, scene) : undefined;
  for (let conflicts = 0; ; conflicts++) {
    try {
      if (current) guard = versionOf(current);
      if (current && reassignment) {
        const metadata = { ...guard, managedFields: reassigned(current, reassignment) };
        guard = versionOf(
          (await client.mergePatch(address, { metadata }, { manager: PATCH_MANAGER, expected: [409] })).object,
        );
      }
      const marked = adopted ? withMarks(body, step.key, { ...app, adopted }, spec.id) : body;
      return {
        written: await client.apply(address, guarded(marked, guard ?? { resourceVersion: CREATE_ONLY }), {
          expected: [409],
        }),
        adopted,
      };
    } catch (error) {
      const staleUid = hasStatus(error, 422) && error.causes.some(({ field }) => field === 'metadata.uid');
      if (!(hasStatus(error, 409) || staleUid) || conflicts >= MAX_CONFLICTS) throw error;
    }
    current = await recheck(step, planned, scene);
    guard = undefined;
    adopted =
      !planned &&
      current !== undefined &&
      !spec.takeOver &&
      (ownerOf(current.metadata, step.key)?.adopted ?? !ownerOf(current.metadata, step.key));
  }
}

function versionOf({ metadata: { uid = '', resourceVersion } }: KubeObject): LiveVersion {
  return { uid, resourceVersion };
}

async function recheck(
  step: Active,
  planned: LiveVersion | undefined,
  { client, app, spec }: Scene,
): Promise<KubeObject | undefined> {
  const current = await client.read(addressOf(step));
  if (!current) return undefined;
  const owner = ownerOf(current.metadata, step.key);
  const controlled = !planned && current.metadata.ownerReferences?.some(({ controller }) => controller);
  const beingAdopted = step.action === 'adopt' && current.metadata.uid === planned?.uid;
  if (
    isApp(owner, app) ||
    (spec.takeOver && (beingAdopted || !planned)) ||
    (!owner && !controlled && (beingAdopted || !planned))
  )
    return current;
  throw new StepFailure('owned-elsewhere', 'Somebody else has taken or replaced it since it was planned');
}

/** Deletes the planned version, or a later one that is still this app's. Gives the object if it lingers. */
export async function deleteGuarded(
  step: Active,
  planned: LiveVersion,
  scene: Scene,
  isKept: (object: KubeObject) => boolean,
): Promise<KubeObject | 'spared' | undefined> {
  const address = addressOf(step);
  const orphan = step.write?.type === 'apply' && step.write.replace?.orphan;
  let guard = planned.resourceVersion ? planned : undefined;
  for (let conflicts = 0; ; conflicts++) {
    try {
      if (guard) return await scene.client.delete(address, { ...guard, orphan });
    } catch (error) {
      if (!hasStatus(error, 409) || conflicts >= MAX_CONFLICTS) throw error;
    }
    const current = await scene.client.read(address);
    if (!current) return undefined;
    const owner = ownerOf(current.metadata, step.key);
    const stillOurs =
      isApp(owner, scene.app) ||
      (step.action === 'replace' && current.metadata.uid === planned.uid && (!owner || scene.spec.takeOver));
    if (!stillOurs || isKept(current)) return 'spared';
    if (current.metadata.deletionTimestamp) return current;
    guard = versionOf(current);
  }
}

/** Takes the marks off, so that the object is free for another app. Failing to is no failure: marks are only hints. */
export async function release(step: Active, { client, app }: Scene): Promise<void> {
  const address = addressOf(step);
  for (let conflicts = 0; conflicts < MAX_CONFLICTS; conflicts++) {
    try {
      const current = await client.read(address);
      if (!current || !isApp(ownerOf(current.metadata, step.key), app)) return;
      const marks = {
        labels: { [APP_LABEL]: null },
        annotations: { [OWNER_ANNOTATION]: null, [DEPLOY_ANNOTATION]: null },
      };
      await client.mergePatch(
        address,
        { metadata: { ...versionOf(current), ...marks } },
        { manager: PATCH_MANAGER, expected: [403, 404, 409] },
      );
      return;
    } catch (error) {
      if (!(error instanceof KubeError)) throw error;
      if (error.status !== 409) return;
    }
  }
}
