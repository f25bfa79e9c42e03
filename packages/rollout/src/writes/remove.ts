import { hasStatus, KubeError } from '@slipway/cluster';
import { APP_LABEL, DEPLOY_ANNOTATION, OWNER_ANNOTATION, type KubeObject } from '@slipway/contract';
import { isApp, ownerOf, PATCH_MANAGER } from '@slipway/plan';
import { addressOf, type Active, type Writer } from '../scene.ts';
import { MAX_CONFLICTS, versionOf } from './guard.ts';

const NO_MARKS = {
  labels: { [APP_LABEL]: null },
  annotations: { [OWNER_ANNOTATION]: null, [DEPLOY_ANNOTATION]: null },
};

/** Deletes the planned version, or a later one that is still this app's to delete. Gives the object if it lingers. */
export async function deleteGuarded(step: Active, writer: Writer): Promise<KubeObject | 'spared' | undefined> {
  const address = addressOf(step);
  const { write } = step;
  const orphan = write?.type === 'apply' && write.replace?.orphan;
  let guard = write?.live?.resourceVersion ? write.live : undefined;
  for (let conflicts = 0; ; conflicts++) {
    try {
      if (guard) return await writer.client.delete(address, { ...guard, orphan });
    } catch (error) {
      if (!hasStatus(error, 409) || conflicts >= MAX_CONFLICTS) throw error;
    }
    const current = await writer.client.read(address);
    if (!current) return undefined;
    if (!mayDelete(step, current, writer)) return 'spared';
    if (current.metadata.deletionTimestamp) return current;
    guard = versionOf(current);
  }
}

function mayDelete({ key, write }: Active, current: KubeObject, { app, spec, isKept }: Writer): boolean {
  const owner = ownerOf(current.metadata, key);
  if (write?.type === 'delete') return isApp(owner, app) && !owner?.adopted && !isKept(current);
  return isApp(owner, app) || (current.metadata.uid === write?.live?.uid && (!owner || spec.takeOver));
}

/** Takes the marks off, so that the object is free for another app. Failing to is no failure: marks are only hints. */
export async function release(step: Active, { client, app }: Writer): Promise<void> {
  const address = addressOf(step);
  for (let conflicts = 0; conflicts < MAX_CONFLICTS; conflicts++) {
    try {
      const current = await client.read(address);
      if (!current || !isApp(ownerOf(current.metadata, step.key), app)) return;
      const metadata = { ...versionOf(current), ...NO_MARKS };
      await client.mergePatch(address, { metadata }, { manager: PATCH_MANAGER, expected: [403, 404, 409] });
      return;
    } catch (error) {
      if (!(error instanceof KubeError)) throw error;
      if (error.status !== 409) return;
    }
  }
}
