import { isDeepStrictEqual } from 'node:util';
import { describeRef, errorAbout, kindKey, POD_SPEC_PATHS, valueAt, type KubeObject } from '@slipway/contract';
import { limitRangeViolations, listSome, statefulSetProblem, type Desired } from '@slipway/plan';
import type { Survey } from '../survey.ts';

/** Holds new pod templates to what is known without a request. `seenRanges` are the live LimitRanges that were read. */
export function checkTemplates(survey: Survey, seenRanges: KubeObject[]): void {
  const { desired, steps, live, findings } = survey;
  const declared = [...desired.values()].filter(
    ({ key, ref, directives }) =>
      kindKey(ref) === '/LimitRange' && !directives.presence && steps.get(key)?.action !== 'skipped',
  );
  const byName = new Map(
    [...seenRanges, ...declared.map(({ object }) => object)].map((range) => [
      `${range.metadata.namespace}/${range.metadata.name}`,
      range,
    ]),
  );
  const ranges = Map.groupBy(byName.values(), ({ metadata }) => metadata.namespace);
  for (const item of desired.values().filter((each) => hasNewTemplate(survey, each))) {
    const { key, ref, object } = item;
    if (steps.get(key)?.access?.read !== 'denied') findings.add(statefulSetProblem(item, live.object(key)));
    const violations = limitRangeViolations(object, ranges.get(ref.namespace) ?? []);
    if (violations.length === 0) continue;
    const message = `${describeRef(ref)}: a LimitRange would refuse its pods, as ${listSome(violations)}`;
    findings.add(errorAbout('admission-denied', message, item));
  }
}

function hasNewTemplate({ steps }: Survey, { key, ref }: Desired): boolean {
  const path = POD_SPEC_PATHS.get(kindKey(ref))?.slice(0, -1);
  const step = steps.get(key);
  if (!path?.length || !step?.write) return false;
  return !step.before || !isDeepStrictEqual(valueAt(step.before, path), valueAt(step.after, path));
}
