import { kindKey, recordsAt, stringAt, type JsonRecord, type KubeObject, type Located } from '@slipway/contract';
import { claimUsage, objectUsage } from './object-usage.ts';
import { changesTemplate, countAt, podCount, replacesAllPods, runsOnce } from './pod-count.ts';
import { podTemplateOf } from './pod-template.ts';
import { podUsage } from './pod-usage.ts';
import { largest } from './quantity.ts';
import { claimScopes, podScopes, quotaCovers } from './quota-scopes.ts';
import { rollingLimits } from './rolling-limits.ts';

export interface QuotaChange extends Located {
  plural: string;
  before?: KubeObject | undefined;
  after?: KubeObject | undefined;
}

export type Write = QuotaChange & { after: KubeObject };

/** One resource of one quota. */
export interface Meter {
  quota: KubeObject;
  resource: string;
  limitRanges: KubeObject[];
  existingClaims: ReadonlySet<string>;
}

/** What one write asks of a meter. All but `total` are on top of what is in use now. */
export interface Demand {
  /** What it holds once the deploy is over. */
  total: bigint;
  growth: bigint;
  /** What it must get at some moment to make any progress. */
  atLeast: bigint;
  /** What it takes if it can, but may do without or give back. */
  optional: bigint;
}

const NONE: Demand = { total: 0n, growth: 0n, atLeast: 0n, optional: 0n };

export function demandOf(write: Write, meter: Meter): Demand {
  const pods = podDemand(write, meter);
  const claims = templatedClaims(write, meter);
  const [was = 0n, now = 0n] = [write.before, write.after].map((object) => object && ownUsage(object, write, meter));
  return { ...pods, total: pods.total + claims + now, growth: pods.growth + claims + now - was };
}

function ownUsage(object: KubeObject, { ref, plural }: Write, meter: Meter): bigint {
  if (kindKey(ref) === '/PersistentVolumeClaim') return coveredClaim(object, meter);
  return kindKey(ref) !== '/Pod' && !isScoped(meter.quota) ? objectUsage(object, plural, meter.resource) : 0n;
}

function isScoped(quota: KubeObject): boolean {
  return !quotaCovers(quota, {}) || recordsAt(quota, 'spec', 'scopeSelector', 'matchExpressions').length > 0;
}

function coveredClaim(claim: JsonRecord, { quota, resource }: Meter): bigint {
  return quotaCovers(quota, claimScopes(claim)) ? claimUsage(claim, resource) : 0n;
}

/** A StatefulSet keeps its claims when it shrinks, and takes them up again when it grows. */
function templatedClaims({ ref, before, after }: Write, meter: Meter): bigint {
  if (kindKey(ref) !== 'apps/StatefulSet') return 0n;
  const start = countAt(after, 'spec', 'ordinals', 'start') ?? 0;
  const [from, to] = [start + (before ? podCount(before, before) : 0), start + podCount(after, before)];
  return recordsAt(after, 'spec', 'volumeClaimTemplates').reduce((total, template) => {
    const prefix = `${stringAt(template, 'metadata', 'name')}-${ref.name}-`;
    const ordinals = [...meter.existingClaims].flatMap((name) =>
      name.startsWith(prefix) ? Number(name.slice(prefix.length)) : [],
    );
    const missing = to - from - ordinals.filter((ordinal) => ordinal >= from && ordinal < to).length;
    return total + BigInt(Math.max(missing, 0)) * coveredClaim(template, meter);
  }, 0n);
}

function perPod(workload: KubeObject, { quota, resource, limitRanges }: Meter): bigint {
  const spec = podTemplateOf(workload)?.spec;
  const usage = spec ? podUsage(spec, resource, limitRanges) : 0n;
  return spec && usage && quotaCovers(quota, podScopes(spec, limitRanges)) ? usage : 0n;
}

function podDemand({ before, after }: Write, meter: Meter): Demand {
  const count = BigInt(podCount(after, before));
  const pod = perPod(after, meter);
  if (!before) return newPodDemand(after, count, pod);
  const rolls = replacesAllPods(before, after);
  // Pods of some other template may be running. Crediting the larger size errs towards letting the deploy through.
  const oldPod = largest([perPod(before, meter), rolls ? 0n : pod]);
  const held = oldPod * BigInt(Math.max(podCount(before, before), countAt(before, 'status', 'replicas') ?? 0));
  const growth = count * pod - held;
  if (runsOnce(after)) return { ...NONE, atLeast: count ? pod - held : 0n, optional: largest([growth]) };
  const surges = rolls && held > 0n && mustSurge(before, after);
  const atLeast = surges
    ? largest([count * pod + oldPod, held >= count * oldPod ? count * oldPod + pod : 0n]) - held
    : 0n;
  return { ...NONE, total: rolls ? count * pod : 0n, growth, atLeast };
}

function newPodDemand(workload: KubeObject, count: bigint, pod: bigint): Demand {
  // A Job also finishes one pod at a time, and a DaemonSet may match no node.
  if (runsOnce(workload)) return { ...NONE, atLeast: count ? pod : 0n, optional: count * pod };
  if (workload.kind === 'DaemonSet') return { ...NONE, optional: pod };
  return { ...NONE, total: count * pod, growth: count * pod };
}

/** Whether no old pod may stop until a new one runs beside it. */
function mustSurge(before: KubeObject, after: KubeObject): boolean {
  const replicas = podCount(after, before);
  return (
    after.kind === 'Deployment' && rollingLimits(after, replicas).unavailable === 0 && changesTemplate(before, after)
  );
}
