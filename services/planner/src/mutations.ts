import { describeRef, errorAbout, type KubeObject } from '@slipway/contract';
import {
  InvalidMutation,
  isSecret,
  mutate,
  mutationTarget,
  withObject,
  type ApplyWrite,
  type Desired,
  type Directory,
} from '@slipway/plan';
import type { Survey } from './survey.ts';

export interface Mutated {
  desired: Desired;
  /** Those that the applier has to make, because their source is not settled yet. */
  pending: NonNullable<ApplyWrite['mutations']>;
}

/** Makes the substitutions whose value is known already, so that the diff is true, and checks the rest as far as it can. */
export async function resolveMutations(survey: Survey, item: Desired, directory: Directory): Promise<Mutated> {
  const { spec, rules } = survey.situation;
  const pending: Mutated['pending'] = [];
  let object: KubeObject = item.object;
  for (const { source: named, ...mutation } of item.directives.mutations ?? []) {
    const source = survey.desired.get(directory.find(named, item.ref, spec.namespace)[0] ?? '');
    if (!source) continue;
    const live =
      survey.steps.get(source.key)?.action === 'unchanged'
        ? await survey.live.whole(source.key, source.resource)
        : undefined;
    try {
      const { path } = mutationTarget(object, mutation);
      if (isSecret(source.ref))
        survey.findings.maskRules.push({ reason: 'It is copied from a Secret.', match: item.ref, paths: [path] });
      const settled = live?.state === 'present' ? substitute(object, live.object, mutation) : undefined;
      if (settled) object = settled;
      else pending.push({ ...mutation, source: source.key, resource: source.resource });
      const predicted = survey.predictions.get(source.key);
      if (!settled && predicted && !isLate(mutation.sourcePath)) mutate(object, predicted.object, mutation);
    } catch (error) {
      if (!(error instanceof InvalidMutation)) throw error;
      survey.findings.add(
        errorAbout(
          'invalid-mutation',
          `${describeRef(item.ref)}: apply-time-mutation from ${describeRef(source.ref)}: ${error.message}`,
          item,
        ),
      );
    }
  }
  return { desired: withObject(item, object, rules), pending };
}

/** What a controller writes may appear only after the source is ready. */
function isLate(sourcePath: string): boolean {
  return /status|annotations|^\$?\.?data\b/.test(sourcePath);
}

function substitute(
  target: KubeObject,
  source: KubeObject,
  mutation: Parameters<typeof mutate>[2],
): KubeObject | undefined {
  try {
    return mutate(target, source, mutation);
  } catch (error) {
    if (error instanceof InvalidMutation && isLate(mutation.sourcePath)) return undefined;
    throw error;
  }
}
