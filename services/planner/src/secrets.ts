import { KubeError, orRefusal } from '@slipway/cluster';
import { refOfKey, type KubeObject } from '@slipway/contract';
import { baseKeyOf, isSecret } from '@slipway/plan';
import type { Survey } from './survey.ts';

/** What a Secret held before its new version may still stand in live objects, and so on the old side of their diffs. */
export async function noteEarlierSecrets({ desired, steps, entries, client, findings }: Survey): Promise<void> {
  const renewed = new Map(
    desired
      .values()
      .filter(({ key, ref, content }) => content && isSecret(ref) && steps.get(key)?.write)
      .map(({ key, resource }) => [baseKeyOf(key), resource]),
  );
  if (renewed.size === 0) return;
  const reads = entries.keys().map(async (key) => {
    const resource = renewed.get(baseKeyOf(key));
    const ref = refOfKey(key);
    const object = resource && (await orRefusal(client.read({ resource, ...ref })));
    if (object && !(object instanceof KubeError)) findings.noteSecrets({ ref, object }, []);
  });
  await Promise.all(reads);
}

/** The old side of a diff stays masked as it was when it was written, whatever rules this bundle has. */
export function keepEarlierMasks({ steps, entries, findings }: Survey): void {
  for (const step of steps.values()) {
    const paths = step.before && entries.get(step.key)?.masks;
    if (!paths) continue;
    step.masks = paths;
    const subject = { ref: refOfKey(step.key), object: step.before as KubeObject };
    findings.noteSecrets(subject, [{ reason: 'It was masked before.', match: {}, paths }]);
  }
}
