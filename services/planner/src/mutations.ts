import { describeRef, errorAbout, recordAt, type KubeObject, type MaskRule } from '@slipway/contract';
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
  /** For the fields that are copied from Secrets. */
  maskRules: MaskRule[];
}

/** Makes the substitutions whose value is known already, so that the diff is true, and checks the rest as far as it can. */
export async function resolveMutations(survey: Survey, item: Desired, directory: Directory): Promise<Mutated> {
  const { spec, rules } = survey.situation;
  const pending: Mutated['pending'] = [];
  const maskRules: MaskRule[] = [];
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
        maskRules.push({ reason: 'It is copied from a Secret.', match: item.ref, paths: [path] });
      const late = isLate(source, mutation.sourcePath);
      const settled = live?.state === 'present' ? substitute(object, live.object, mutation, late) : undefined;
      if (settled) object = settled;
      else pending.push({ ...mutation, source: source.key, resource: source.resource });
      const predicted = survey.predictions.get(source.key);
      if (!settled && predicted) substitute(object, predicted.object, mutation, late);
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
  survey.findings.maskRules.push(...maskRules);
  return { desired: withObject(item, object, rules), pending, maskRules };
}

/** What a controller writes may appear only after the source is ready. */
function isLate({ object }: Desired, sourcePath: string): boolean {
  const toBeFilled = Object.keys(recordAt(object, 'data')).length === 0;
  return /\b(status|annotations)\b/.test(sourcePath) || (toBeFilled && /\bdata\b/.test(sourcePath));
}

/** Undefined if the field is one that may yet appear. */
function substitute(
  target: KubeObject,
  source: KubeObject,
  mutation: Parameters<typeof mutate>[2],
  late: boolean,
): KubeObject | undefined {
  try {
    return mutate(target, source, mutation);
  } catch (error) {
    if (error instanceof InvalidMutation && late) return undefined;
    throw error;
  }
}

/** Groups objects so that each comes after those it copies from. Those that form a cycle come last. */
export function inMutationOrder<Item extends { desired: Desired }>(
  items: Item[],
  dependencies: ReadonlyMap<string, string[]>,
): Item[][] {
  const open = new Map(items.map((item) => [item.desired.key, item]));
  const rounds: Item[][] = [];
  while (open.size > 0) {
    const left = [...open.values()];
    const free = left.filter(({ desired }) => !dependencies.get(desired.key)?.some((key) => open.has(key)));
    const round = free.length > 0 ? free : left;
    for (const { desired } of round) open.delete(desired.key);
    rounds.push(round);
  }
  return rounds;
}
