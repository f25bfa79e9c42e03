import { isDeepStrictEqual } from 'node:util';
import {
  apiVersionOf,
  CRD_KIND,
  describeRef,
  errorAbout,
  kindKey,
  objectKey,
  recordsAt,
  refOf,
  splitApiVersion,
  stringAt,
  valueAt,
  type Catalog,
  type KubeObject,
  type Manifest,
  type ObjectRef,
  type Problem,
  type Resource,
  type Target,
} from '@slipway/contract';
import { objectBreach, type TenantLimits } from './limits.ts';
import { withValue } from './paths.ts';
import { listObjects } from './wording.ts';

/** A manifest whose kind is known and which the deploy may touch. */
export interface Resolved extends Manifest {
  key: string;
  ref: ObjectRef;
  resource: Resource;
  /** The bundle's own definition of its kind. */
  crd?: KubeObject | undefined;
}

export interface Resolution {
  resolved: Resolved[];
  /** Declared, but unfit to be looked at any further. */
  refused: (Manifest & { key: string; ref: ObjectRef })[];
  /** Declared, and to be left alone. */
  ignoredKeys: Set<string>;
  problems: Problem[];
  /** Some object may stand for one in the inventory without that showing, as a misspelt kind does. */
  uncertain: boolean;
}

type Definitions = Map<string, { crd: KubeObject; resources: Resource[] }>;

/** Gives each manifest its resource, namespace and identity, and holds it to the scope and the tenant's limits. */
export function resolveManifests(
  manifests: Manifest[],
  catalog: Catalog,
  target: Target,
  limits: TenantLimits,
): Resolution {
  const definitions = bundledDefinitions(manifests);
  const resolution: Resolution = { resolved: [], refused: [], ignoredKeys: new Set(), problems: [], uncertain: false };
  const outOfScope: Resolution['refused'] = [];
  const seen = new Map<string, Resolved>();
  for (const manifest of manifests) {
    const { ref, served, definition } = identify(manifest, catalog, definitions, target.namespace);
    const located = { ...manifest, ref, key: objectKey(ref) };
    resolution.problems.push(...manifest.problems.map((problem) => ({ ...problem, objects: [ref] })));
    if (manifest.directives.presence === 'ignore') {
      resolution.ignoredKeys.add(located.key);
      continue;
    }
    const { version } = splitApiVersion(manifest.object.apiVersion);
    const resource = served.find((each) => each.version === version);
    const breach = served.length > 0 ? objectBreach(ref, limits) : undefined;
    const strays = served.length > 0 && target.scope === 'namespace' && ref.namespace !== target.namespace;
    if (!resource) resolution.problems.push(unservedProblem(located, served, catalog));
    if (breach)
      resolution.problems.push(errorAbout('tenant-limit', `${describeRef(ref, target.namespace)}: ${breach}`, located));
    if (strays) outOfScope.push(located);
    resolution.uncertain ||= served.length === 0;
    if (resource && !breach && !strays) addOnce(resolution, seen, { ...located, resource, crd: definition });
    else resolution.refused.push(located);
  }
  if (outOfScope.length > 0) resolution.problems.push(scopeProblem(outOfScope, target.namespace));
  return resolution;
}

function identify(
  { object }: Manifest,
  catalog: Catalog,
  definitions: Definitions,
  home: string,
): { ref: ObjectRef; served: readonly Resource[]; definition: KubeObject | undefined } {
  const { namespace = home, ...named } = refOf(object);
  const live = catalog.kinds.get(kindKey(named));
  const bundled = definitions.get(kindKey(named));
  // The cluster's word on the scope and plural wins: a bundled definition cannot change them.
  const fixed = live?.[0] && { namespaced: live[0].namespaced, plural: live[0].plural };
  const served = bundled?.resources.map((resource) => ({ ...resource, ...fixed })) ?? live ?? [];
  const ref =
    served[0]?.namespaced === false ? named : { group: named.group, kind: named.kind, namespace, name: named.name };
  return { ref, served, definition: bundled?.crd };
}

/** A repeat of the same content is harmless, as when two folders both bring a Namespace. */
function addOnce(resolution: Resolution, seen: Map<string, Resolved>, item: Resolved): void {
  const first = seen.get(item.key);
  if (!first) {
    seen.set(item.key, item);
    resolution.resolved.push(item);
    return;
  }
  const [a, b] = [first, item].map(({ object }) => withValue(object, ['metadata', 'namespace'], undefined));
  if (isDeepStrictEqual(a, b)) return;
  const places = [first, item].map(({ source }) => `${source.path}:${source.line}`).join(' and at ');
  resolution.problems.push(
    errorAbout('duplicate-object', `${describeRef(item.ref)} is defined differently at ${places}`, item),
  );
}

function bundledDefinitions(manifests: Manifest[]): Definitions {
  const definitions: Definitions = new Map();
  for (const { object: crd, directives } of manifests) {
    if (crd.kind !== 'CustomResourceDefinition' || kindKey(refOf(crd)) !== CRD_KIND || directives.presence) continue;
    const resources = resourcesOfCrd(crd);
    if (resources[0]) definitions.set(kindKey(resources[0]), { crd, resources });
  }
  return definitions;
}

/** The served versions of a definition. One whose names could not stand in a URL defines nothing. */
export function resourcesOfCrd(crd: KubeObject): Resource[] {
  const [group = '', kind = '', plural = ''] = [
    stringAt(crd, 'spec', 'group'),
    stringAt(crd, 'spec', 'names', 'kind'),
    stringAt(crd, 'spec', 'names', 'plural'),
  ];
  if (!/^[a-z0-9][-a-z0-9]*\.[-a-z0-9.]+$/.test(group) || !/^[a-z][-a-z0-9]*$/.test(plural)) return [];
  const namespaced = stringAt(crd, 'spec', 'scope') !== 'Cluster';
  return recordsAt(crd, 'spec', 'versions')
    .filter(({ served }) => served === true)
    .map((each) => ({
      group,
      kind,
      plural,
      namespaced,
      version: stringAt(each, 'name') ?? '',
      hasStatus: Boolean(valueAt(each, ['subresources', 'status'])),
    }));
}

function unservedProblem(item: Resolution['refused'][number], served: readonly Resource[], catalog: Catalog): Problem {
  const { ref, object } = item;
  const name = describeRef(ref);
  if (catalog.unavailableGroups.has(ref.group)) {
    return errorAbout(
      'api-unavailable',
      `${name}: the API ${ref.group} is registered, but its server does not answer`,
      item,
    );
  }
  // A kind that has moved, as Ingress did out of `extensions`, is found under another group.
  const alike = [...catalog.kinds.values()].flat().filter(({ kind }) => kind.toLowerCase() === ref.kind.toLowerCase());
  const versions = served.length > 0 ? served : alike.filter(({ kind }) => kind === ref.kind);
  if (versions.length > 0) {
    const message = `${name}: ${object.apiVersion} is not served; use ${versions.map(apiVersionOf).join(' or ')}`;
    return errorAbout('unserved-version', message, item);
  }
  const hint = alike[0]
    ? `did you mean ${alike[0].kind}?`
    : 'install its CustomResourceDefinition, or add that to the bundle';
  return errorAbout(
    'unknown-kind',
    `${name}: the cluster has no kind ${ref.kind} in ${object.apiVersion}; ${hint}`,
    item,
  );
}

function scopeProblem(strays: Resolution['refused'], namespace: string): Problem {
  const message =
    `Cluster-scoped or outside the namespace "${namespace}": ${listObjects(strays, namespace)}. ` +
    'The default scope refuses these; "scope: cluster" (--scope cluster) takes a mixed bundle as it is';
  return errorAbout('out-of-scope', message, ...strays);
}
