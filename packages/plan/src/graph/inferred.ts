import {
  CRD_KIND,
  isBuiltInGroup,
  kindKey,
  namespaceKey,
  POD_SPEC_PATHS,
  RBAC_GROUP,
  recordAt,
  recordsAt,
  stringAt,
  stringsAt,
  valueAt,
  type Edge,
  type ObjectRef,
  type Resource,
} from '@slipway/contract';
import type { Desired } from '../desired.ts';

export function namespaceKeyOf({ namespace }: ObjectRef): string | undefined {
  return namespace && namespaceKey(namespace);
}

export function crdKeyOf({ group, plural }: Resource): string {
  return `${CRD_KIND}//${plural}.${group}`;
}

function edge(from: string, to: string, reason: string, waitFor: Edge['waitFor'] = 'applied'): Edge {
  return { from, to, reason, waitFor, inferred: true };
}

/** What objects need of each other, by their own content. The surest edges come first, as later ones give way first. */
export function inferEdges(desired: Desired[]): Edge[] {
  const present = new Set(desired.map(({ key }) => key));
  const containers = desired.flatMap(({ key, ref, resource, crd }) => [
    ...(ref.namespace ? [edge(namespaceKeyOf(ref) ?? '', key, 'it is in this namespace')] : []),
    ...(crd ? [edge(crdKeyOf(resource), key, 'it is of the kind that this defines', 'ready')] : []),
  ]);
  const references = desired.flatMap(({ key, references }) =>
    references.map((each) => edge(each.key, key, each.reason)),
  );
  return [
    ...containers,
    ...references,
    ...grantEdges(desired),
    ...certificateEdges(desired),
    ...backendEdges(desired),
  ].filter(({ from }) => present.has(from));
}

/** A pod that starts before its ServiceAccount has its rights fails its first calls. */
function grantEdges(desired: Desired[]): Edge[] {
  const accountsOf = ({ references }: Desired): string[] =>
    references.map(({ key }) => key).filter((key) => key.startsWith('/ServiceAccount/'));
  const grants = desired
    .filter(({ ref }) => ref.group === RBAC_GROUP)
    .flatMap((binding) => accountsOf(binding).map((account) => ({ account, binding })));
  const byAccount = Map.groupBy(grants, ({ account }) => account);
  return workloads(desired).flatMap((workload) => {
    const named = accountsOf(workload);
    const accounts = named.length > 0 ? named : [`/ServiceAccount/${workload.ref.namespace}/default`];
    return accounts
      .flatMap((account) => byAccount.get(account) ?? [])
      .map(({ binding }) => edge(binding.key, workload.key, 'it grants its ServiceAccount rights'));
  });
}

/** A webhook's backend often mounts a Secret that cert-manager issues, so the webhook must not come before that. */
function certificateEdges(desired: Desired[]): Edge[] {
  const certificates = desired.filter(({ ref }) => kindKey(ref) === 'cert-manager.io/Certificate');
  if (certificates.length === 0) return [];
  const bySecret = Map.groupBy(
    certificates,
    ({ ref, object }) => `/Secret/${ref.namespace}/${stringAt(object, 'spec', 'secretName')}`,
  );
  const issuers = certificates.map(({ key, ref, object }) => {
    const [kind = 'Issuer', name] = ['kind', 'name'].map((field) => stringAt(object, 'spec', 'issuerRef', field));
    return edge(`cert-manager.io/${kind}/${kind === 'Issuer' ? ref.namespace : ''}/${name}`, key, 'it is issued by it');
  });
  const users = workloads(desired).flatMap(({ key, references }) =>
    references
      .flatMap((reference) => bySecret.get(reference.key) ?? [])
      .map((certificate) => edge(certificate.key, key, 'its pods use the Secret that this issues')),
  );
  return [...issuers, ...users];
}

function workloads(desired: Desired[]): Desired[] {
  return desired.filter(({ ref }) => POD_SPEC_PATHS.has(kindKey(ref)));
}

/** Backend, then webhook or APIService, then the custom resources that go through it. */
function backendEdges(desired: Desired[]): Edge[] {
  const fronts = desired.filter(({ ref }) => ref.kind.endsWith('WebhookConfiguration') || ref.kind === 'APIService');
  if (fronts.length === 0) return [];
  const byKey = new Map(desired.map((item) => [item.key, item]));
  const servers = workloads(desired).filter(({ ref }) => ref.group !== 'batch');
  const behind = fronts.flatMap((front) =>
    [...new Set(front.references.flatMap(({ key }) => byKey.get(key) ?? []))]
      .flatMap((service) => servers.filter((workload) => selects(service, workload)))
      .map((workload) => ({ ...edge(workload.key, front.key, 'it is served by its pods', 'ready'), grace: true })),
  );
  const custom = desired.filter(({ ref }) => !isBuiltInGroup(ref.group));
  const through = fronts.flatMap((front) =>
    custom
      .filter(({ resource }) => intercepts(front, resource))
      .map(({ key }) =>
        edge(front.key, key, 'it must pass through it', front.ref.kind === 'APIService' ? 'ready' : 'applied'),
      ),
  );
  return [...behind, ...through];
}

function selects(service: Desired, workload: Desired): boolean {
  const selector = Object.entries(recordAt(service.object, 'spec', 'selector'));
  const template = POD_SPEC_PATHS.get(kindKey(workload.ref))?.slice(0, -1) ?? [];
  const labelled = ([label, value]: [string, unknown]): boolean =>
    valueAt(workload.object, [...template, 'metadata', 'labels', label]) === value;
  return service.ref.namespace === workload.ref.namespace && selector.length > 0 && selector.every(labelled);
}

function intercepts({ object }: Desired, { group, plural }: Resource): boolean {
  if (object.kind === 'APIService') return stringAt(object, 'spec', 'group') === group;
  const has = (rule: unknown, field: string, ...values: string[]): boolean =>
    stringsAt(rule, field).some((each) => values.includes(each));
  return recordsAt(object, 'webhooks')
    .flatMap((webhook) => recordsAt(webhook, 'rules'))
    .some((rule) => has(rule, 'apiGroups', '*', group) && has(rule, 'resources', '*', '*/*', plural, `${plural}/*`));
}
