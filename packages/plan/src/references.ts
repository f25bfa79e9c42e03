import { kindKey, objectKey, POD_SPEC_PATHS, valueAt, type FieldPath, type ReferenceRule } from '@slipway/contract';
import { matches, type Matchable } from './matcher.ts';
import { expandPath } from './paths.ts';

export interface Reference {
  /** The object that is named. */
  key: string;
  /** Where its name stands. */
  path: FieldPath;
  reason: string;
  /** The referrer works without it. */
  optional: boolean;
}

export function referencesOf(subject: Matchable, rules: readonly ReferenceRule[]): Reference[] {
  const podSpecPath = POD_SPEC_PATHS.get(kindKey(subject.ref));
  const podSpec = podSpecPath && valueAt(subject.object, podSpecPath);
  const references: Reference[] = [];
  for (const rule of rules) {
    if ((rule.inPodSpec && !podSpec) || !matches(rule.match, subject)) continue;
    const start = (rule.inPodSpec && podSpecPath) || [];
    for (const path of expandPath(rule.inPodSpec ? podSpec : subject.object, rule.path)) {
      const reference = referenceAt(subject, [...start, ...path], rule);
      if (reference) references.push(reference);
    }
  }
  return references;
}

function referenceAt({ ref, object }: Matchable, path: FieldPath, rule: ReferenceRule): Reference | undefined {
  const { group, kind, clusterScoped } = rule.target;
  const holder = valueAt(object, path.slice(0, -1));
  const name = valueAt(holder, path.slice(-1));
  if (!isName(name) || (rule.kindKey && (valueAt(holder, [rule.kindKey]) ?? kind) !== kind)) return undefined;
  const namespace = (rule.namespaceKey && valueAt(holder, [rule.namespaceKey])) || ref.namespace;
  if (!clusterScoped && !isName(namespace)) return undefined;
  const key = objectKey({ group, kind, name, namespace: clusterScoped ? undefined : (namespace as string) });
  return { key, path, reason: rule.reason, optional: valueAt(holder, ['optional']) === true };
}

/** A name that could stand in a URL without leading somewhere else. */
function isName(value: unknown): value is string {
  return typeof value === 'string' && /^(?!\.\.?$)[^/%]+$/.test(value);
}
