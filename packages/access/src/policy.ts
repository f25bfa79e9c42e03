import { stringsAt, type JsonRecord, type Permission } from '@slipway/contract';

export interface PolicyRule {
  verbs: string[];
  apiGroups: string[];
  resources: string[];
  resourceNames: string[];
  nonResourceURLs: string[];
}

/** Reads the rules of a role or of a rules review. Both give the same value for the same rule. */
export function toRules(raw: JsonRecord[]): PolicyRule[] {
  return raw.map((rule) => ({
    verbs: stringsAt(rule, 'verbs'),
    apiGroups: stringsAt(rule, 'apiGroups'),
    resources: stringsAt(rule, 'resources'),
    resourceNames: stringsAt(rule, 'resourceNames'),
    nonResourceURLs: stringsAt(rule, 'nonResourceURLs'),
  }));
}

function has(list: string[], value: string): boolean {
  return list.includes('*') || list.includes(value);
}

function grants(rule: PolicyRule, { verb, group, resource, subresource, name, url }: Permission): boolean {
  if (!has(rule.verbs, verb)) return false;
  if (url !== undefined)
    return rule.nonResourceURLs.some(
      (held) => held === url || (held.endsWith('*') && url.startsWith(held.replace(/\*+$/, ''))),
    );
  const resourceHeld =
    subresource === undefined
      ? has(rule.resources, resource)
      : has(rule.resources, `${resource}/${subresource}`) || rule.resources.includes(`*/${subresource}`);
  return (
    resourceHeld &&
    has(rule.apiGroups, group) &&
    (rule.resourceNames.length === 0 || (name !== undefined && rule.resourceNames.includes(name)))
  );
}

/** RBAC's own test, for requests and for escalation alike: a `*` that is asked for is held only by a `*`. */
export function holds(rules: readonly PolicyRule[], permission: Permission): boolean {
  return rules.some((rule) => grants(rule, permission));
}

function* singleRights({
  verbs,
  apiGroups,
  resources,
  resourceNames,
  nonResourceURLs,
}: PolicyRule): Generator<Permission> {
  const names = resourceNames.length > 0 ? resourceNames : [undefined];
  for (const verb of verbs) {
    for (const url of nonResourceURLs) yield { verb, group: '', resource: '', url };
    for (const group of apiGroups) {
      for (const path of resources) {
        const slash = path.indexOf('/');
        const target =
          slash < 0 ? { resource: path } : { resource: path.slice(0, slash), subresource: path.slice(slash + 1) };
        yield* names.map((name) => ({ verb, group, ...target, name }));
      }
    }
  }
}

/** A rule is a product of four lists, so a small role can stand for millions of rights. */
const MAX_RIGHTS = 100_000;

/** The single rights in `wanted` that `held` lacks, or undefined if there are too many to go through. */
export function rightsNotHeld(held: readonly PolicyRule[], wanted: readonly PolicyRule[]): Permission[] | undefined {
  const rights = wanted
    .values()
    .flatMap(singleRights)
    .take(MAX_RIGHTS + 1)
    .toArray();
  return rights.length > MAX_RIGHTS ? undefined : rights.filter((right) => !holds(held, right));
}

export function ruleFor({ verb, group, resource, subresource, name, url }: Permission): PolicyRule {
  if (url !== undefined)
    return { verbs: [verb], apiGroups: [], resources: [], resourceNames: [], nonResourceURLs: [url] };
  const resources = [subresource === undefined ? resource : `${resource}/${subresource}`];
  return {
    verbs: [verb],
    apiGroups: [group],
    resources,
    resourceNames: name === undefined ? [] : [name],
    nonResourceURLs: [],
  };
}

/** Takes one copy of each rule out. A rules review lists a rule once for each binding, so what others grant stays. */
export function subtract(rules: readonly PolicyRule[], removed: readonly PolicyRule[]): PolicyRule[] {
  const counts = new Map(
    [...Map.groupBy(removed, (rule) => JSON.stringify(rule))].map(([text, { length }]) => [text, length]),
  );
  return rules.filter((rule) => {
    const text = JSON.stringify(rule);
    const count = counts.get(text) ?? 0;
    counts.set(text, count - 1);
    return count <= 0;
  });
}

export function permissionKey({ verb, group, resource, subresource, namespace, name, url }: Permission): string {
  return JSON.stringify([verb, group, resource, subresource, namespace, name, url]);
}
