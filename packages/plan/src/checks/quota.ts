import {
  describeRef,
  errorAbout,
  kindKey,
  recordAt,
  valueAt,
  warningAbout,
  type KubeObject,
  type Problem,
} from '@slipway/contract';
import { changesTemplate, podCount } from './pod-count.ts';
import { podTemplateOf } from './pod-template.ts';
import { containersLacking } from './pod-usage.ts';
import { formatQuantity, largest, parseQuantity, sum } from './quantity.ts';
import { demandOf, type Demand, type Meter, type QuotaChange, type Write } from './quota-demand.ts';
import { podScopes, quotaCovers } from './quota-scopes.ts';

export type { QuotaChange };

/**
 * Sums one namespace's changes against a quota. What certainly cannot fit is an error, and what may not is a warning.
 * Deletes come last in a deploy, so they free nothing. `liveClaims` names the claims that a StatefulSet could reuse.
 */
export function quotaOverruns(
  quota: KubeObject,
  limitRanges: KubeObject[],
  changes: QuotaChange[],
  liveClaims: string[] = [],
): Problem[] {
  const writes = changes.filter((change): change is Write => change.after !== undefined);
  const claims = changes.filter(({ ref }) => kindKey(ref) === '/PersistentVolumeClaim').map(({ ref }) => ref.name);
  const existingClaims = new Set([...liveClaims, ...claims]);
  const resources = Object.keys(recordAt(quota, 'spec', 'hard'));
  return [
    ...resources.flatMap((resource) => overruns({ quota, resource, limitRanges, existingClaims }, writes)),
    ...writes.flatMap((write) => unstatedAmounts(quota, limitRanges, write)),
  ];
}

function overruns(meter: Meter, writes: Write[]): Problem[] {
  const { quota, resource } = meter;
  const hard = parseQuantity(valueAt(quota, ['spec', 'hard', resource]));
  if (hard === undefined) return [];
  const used = parseQuantity(valueAt(quota, ['status', 'used', resource])) ?? 0n;
  const demands = writes.map((write) => ({ ...write, ...demandOf(write, meter) }));
  const total = (field: keyof Demand): bigint => sum(demands.map((demand) => demand[field]));
  const show = (amount: bigint): string => formatQuantity(amount, /(memory|storage)$|hugepages-/.test(resource));
  const report = (about: typeof errorAbout, text: string, subjects: Write[]): Problem => ({
    ...about(
      'quota-exceeded',
      `ResourceQuota/${quota.metadata.name} allows ${show(hard)} of ${resource} and has ${show(used)} in use, but ${text}`,
      ...subjects.slice(0, 1),
    ),
    objects: subjects.map(({ ref }) => ref),
  });

  const final = largest([used + total('growth'), total('total')]);
  if (total('growth') > 0n && final > hard) {
    const text = `this deploy adds ${show(total('growth'))} and needs ${show(final)} in all. Ask for less, or raise the quota.`;
    return [
      report(
        errorAbout,
        text,
        demands.filter(({ growth }) => growth > 0n),
      ),
    ];
  }

  const freed = sum(demands.map(({ growth }) => largest([-growth])));
  const stuck = demands.filter(
    ({ atLeast, growth }) => atLeast > 0n && used - freed + largest([-growth]) + atLeast > hard,
  );
  if (stuck.length > 0)
    return stuck.map((demand) => report(errorAbout, whyStuck(demand, show(demand.atLeast)), [demand]));

  const surge = ({ atLeast, growth, optional }: Demand): bigint => (atLeast > 0n && !optional ? atLeast - growth : 0n);
  const peak = used + total('growth') + total('optional') + largest(demands.map(surge));
  const passing = demands.filter((demand) => demand.optional > 0n || surge(demand) > 0n);
  if (passing.length === 0 || peak <= hard) return [];
  return [report(warningAbout, `this deploy may ask for ${show(peak)} at once, so some pods may not start.`, passing)];
}

function whyStuck({ ref }: Write, amount: string): string {
  return ref.kind === 'Deployment'
    ? `the rolling update of ${describeRef(ref)} needs ${amount} more before it may stop an old pod. Set maxUnavailable to 1 or more, or raise the quota.`
    : `${describeRef(ref)} needs ${amount} more to run a single pod. Ask for less, or raise the quota.`;
}

function unstatedAmounts(quota: KubeObject, limitRanges: KubeObject[], write: Write): Problem[] {
  const { ref, before, after } = write;
  const spec = podTemplateOf(after)?.spec;
  if (!spec || !quotaCovers(quota, podScopes(spec, limitRanges))) return [];
  const count = podCount(after, before);
  if (before && count <= podCount(before, before) && (ref.kind === 'Pod' || !changesTemplate(before, after))) return [];
  const gaps = Object.keys(recordAt(quota, 'spec', 'hard')).flatMap((resource) => {
    const containers = containersLacking(spec, resource, limitRanges);
    return containers.length > 0 ? `${resource} (container ${containers.join(', ')})` : [];
  });
  if (gaps.length === 0) return [];
  const message = `ResourceQuota/${quota.metadata.name} refuses the pods of ${describeRef(ref)}, which do not state ${gaps.join(', ')}. Set them under resources, or add a LimitRange with defaults.`;
  return [(count > 0 ? errorAbout : warningAbout)('quota-exceeded', message, write)];
}
