import { valueAt, type FieldPath, type FieldRule, type KubeObject, type PathPattern } from '@slipway/contract';
import { matches, type Matchable } from '../matcher.ts';
import { counterpart, expandPath, formatPath, isEmpty, keysOf, withoutPaths, withValue } from '../paths.ts';
import { isOurs, ownersOf } from './managed.ts';

/** A field that is left to the cluster. */
export interface Yielded {
  path: FieldPath;
  reason: string;
}

function isBlank(value: unknown, { placeholders }: FieldRule): boolean {
  return isEmpty(value) || (placeholders?.includes(value as string) ?? false);
}

function isExcepted(value: unknown, { except }: FieldRule): boolean {
  return except?.some((each) => [value].flat().includes(each)) ?? false;
}

/** Applies the rules that need no live object. They also hold when the object is created. */
export function dropYieldedFields(
  subject: Matchable,
  rules: readonly FieldRule[],
  exported: boolean,
): { object: KubeObject; yielded: Yielded[] } {
  const yielded: Yielded[] = [];
  let { object } = subject;
  for (const rule of rules) {
    const applies = rule.when === 'always' || rule.when === 'empty' || (rule.when === 'exported' && exported);
    if (!applies || !matches(rule.match, subject)) continue;
    for (const pattern of rule.paths) {
      const paths = expandPath(object, pattern).filter((path) => {
        const value = valueAt(object, path);
        return !isExcepted(value, rule) && (rule.when !== 'empty' || isBlank(value, rule));
      });
      yielded.push(...paths.map((path) => ({ path, reason: rule.reason })));
      object = withoutPaths(object, paths);
    }
  }
  return { object, yielded };
}

export interface Merge {
  /** What to apply. */
  body: KubeObject;
  /** What to dry-run: the body with the released fields, which by then are safe from removal. */
  trial: KubeObject;
  /** Paths in the live object that Slipway owns and must hand over first. */
  release: FieldPath[];
  notes: string[];
}

/** Applies the rules that depend on the live object, and keeps every yielded field from being removed. */
export function yieldToLive(
  desired: Matchable & { yielded: Yielded[] },
  live: KubeObject,
  rules: readonly FieldRule[],
  autoscaled: boolean,
): Merge {
  const merge: Merge = { body: desired.object, trial: desired.object, release: [], notes: [] };
  const fromRules = rules
    .filter(({ match }) => matches(match, desired))
    .flatMap((rule) => yieldedBy(rule, desired.object, live, autoscaled));
  for (const { path, reason } of new Map(
    [...desired.yielded, ...fromRules].toReversed().map((each) => [formatPath(each.path), each]),
  ).values()) {
    const livePath = counterpart(desired.object, path, live);
    const value = valueAt(live, livePath);
    const owners = value === undefined ? [] : ownersOf(live, livePath);
    // An owned default that nobody else has touched, or a part of a whole, survives only if it is sent again.
    const mustSend = owners.some(({ asPartOfWhole }) => asPartOfWhole);
    const mustRelease = !mustSend && owners.some(({ entry }) => isOurs(entry));
    merge.body = withValue(merge.body, path, mustSend ? value : undefined);
    merge.trial = withValue(merge.trial, path, mustSend || mustRelease ? value : undefined);
    if (mustRelease) merge.release.push(livePath);
    const declared = valueAt(desired.object, path) !== undefined || desired.yielded.some((each) => each.path === path);
    if (declared || mustRelease) merge.notes.push(yieldNote({ path, reason }));
  }
  return merge;
}

export function yieldNote({ path, reason }: Yielded): string {
  return `${formatPath(path)} is left to the cluster. ${reason}`;
}

function yieldedBy(rule: FieldRule, object: KubeObject, live: KubeObject, autoscaled: boolean): Yielded[] {
  const holds = (path: FieldPath): boolean => {
    const livePath = counterpart(object, path, live);
    const [value, liveValue] = [valueAt(object, path), valueAt(live, livePath)];
    if (liveValue === undefined || isExcepted(value, rule)) return false;
    if (rule.when === 'omitted') return value === undefined || value === null;
    if (rule.when === 'autoscaled') return autoscaled;
    if (rule.when !== 'filled') return rule.when === 'existing' || rule.when === 'always';
    const filledByOthers = !isBlank(liveValue, rule) && !ownersOf(live, livePath).some(({ entry }) => isOurs(entry));
    return value !== undefined && isBlank(value, rule) && filledByOthers;
  };
  return rule.paths
    .flatMap((pattern) => candidates(pattern, object, live))
    .filter(holds)
    .map((path) => ({ path, reason: rule.reason }));
}

/** The keys at the end of a pattern may exist in the live object alone, and so may its last step. */
function candidates(pattern: PathPattern, object: KubeObject, live: KubeObject): FieldPath[] {
  const split = pattern.slice(0, -1).findLastIndex((step) => step === '*' || typeof step === 'number') + 1;
  const last = pattern.at(-1) ?? '*';
  return expandPath(object, pattern.slice(0, split)).flatMap((start) => {
    const parent = [...start, ...pattern.slice(split, -1)];
    const steps = last === '*' ? keysOf(valueAt(live, counterpart(object, parent, live))) : [last];
    const exists = (step: string | number): boolean =>
      typeof step === 'string' || valueAt(object, [...parent, step]) !== undefined;
    return steps.filter(exists).map((step) => [...parent, step]);
  });
}

/** An autoscaler outside the bundle shows as the last writer of the scale subresource. */
export function isScaledByAutoscaler(live: KubeObject): boolean {
  return ownersOf(live, ['spec', 'replicas']).some(
    ({ entry }) => entry.subresource === 'scale' && /^kube-controller-manager$|keda|autoscaler/.test(entry.manager),
  );
}
