import { isDeepStrictEqual } from 'node:util';
import { RESOURCES } from '@slipway/cluster';
import { describeRef, errorAbout, kindKey, POD_SPEC_PATHS, valueAt } from '@slipway/contract';
import { limitRangeViolations, listSome, statefulSetProblem, type Desired } from '@slipway/plan';
import type { Survey } from '../survey.ts';
import { asPlanned, type Quotas } from './quota.ts';

/** A workload passes its dry run with a template whose pods will be refused. */
export async function checkTemplates(survey: Survey, liveRanges: Quotas['liveRanges']): Promise<void> {
  const { desired, steps, live, findings } = survey;
  const workloads = [...desired.values()].filter((each) => hasNewTemplate(survey, each));
  const namespaces = [...new Set(workloads.map(({ ref }) => ref.namespace ?? ''))];
  const lists = await Promise.all(namespaces.map(liveRanges));
  for (const namespace of namespaces.filter((_, at) => !lists[at]))
    findings.notMade('limit ranges', `the identity may not list limitranges in "${namespace}"`);
  const declared = [...desired.values()].filter(
    ({ key, directives }) => !directives.presence && steps.get(key)?.action !== 'skipped',
  );
  const seen = lists.flatMap((list) => list ?? []);
  const ranges = Map.groupBy(asPlanned(seen, declared, RESOURCES.limitRanges), ({ metadata }) => metadata.namespace);
  for (const item of workloads) {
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
