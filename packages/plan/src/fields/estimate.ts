import { isRecord, kindKey, refOf, valueAt, type FieldPath, type KubeObject } from '@slipway/contract';
import { counterpart, expandPath, withoutPaths } from '../paths.ts';
import { isOurs, isSystemManager, metadataOfOthers, ownedPaths, ownersOf } from './managed.ts';

const ALLOCATIONS = [
  ['spec', 'clusterIP'],
  ['spec', 'clusterIPs'],
  ['spec', 'healthCheckNodePort'],
  ['spec', 'ports', '*', 'nodePort'],
];

/** What the live object would roughly become, for when the server cannot say. */
export function estimate(live: KubeObject, body: KubeObject): KubeObject {
  const { labels, annotations, ...rest } = metadataOfOthers(live);
  const metadata = {
    ...rest,
    labels: { ...labels, ...body.metadata.labels },
    annotations: { ...annotations, ...body.metadata.annotations },
  };
  const ours = Object.keys(live).filter((key) => ownersOf(live, [key]).some(({ entry }) => isOurs(entry)));
  const others = withoutPaths(
    live,
    ours.map((key) => [key]),
  );
  return { ...others, ...withServerDefaults(live, body), metadata };
}

/** A manifest with the values that the server filled in on the live object. They are those that nobody owns. */
function withServerDefaults(live: KubeObject, body: KubeObject): KubeObject {
  if (!body['spec'] || !live.metadata.managedFields?.length) return body;
  const fill = (wanted: unknown, path: FieldPath): unknown => {
    const held = valueAt(live, path);
    if (Array.isArray(wanted))
      return wanted.map((item, at) => fill(item, [...path, ...counterpart(wanted, [at], held)]));
    if (!isRecord(wanted) || !isRecord(held)) return wanted;
    const defaults = Object.entries(held).filter(([key]) => ownersOf(live, [...path, key]).length === 0);
    const declared = Object.entries(wanted).map(([key, value]) => [key, fill(value, [...path, key])]);
    return Object.fromEntries([...defaults, ...declared]);
  };
  return { ...body, spec: fill(body['spec'], ['spec']) };
}

/**
 * The result of an update, less what an object that is made anew from `fresh` does not get back: allocations, and what
 * others added. Former deploy tools also own the server's defaults, so their fields are taken to return.
 */
export function asCreated(
  updated: KubeObject,
  live: KubeObject,
  fresh: KubeObject,
  formerManagers: RegExp,
): KubeObject {
  const added = (live.metadata.managedFields ?? [])
    .filter(({ manager, subresource }) => !subresource && !isSystemManager(manager) && !formerManagers.test(manager))
    .flatMap((entry) => ownedPaths(live, entry));
  const allocated = kindKey(refOf(live)) === '/Service' ? ALLOCATIONS.flatMap((each) => expandPath(live, each)) : [];
  const lost = [...added, ...allocated].filter((path) => valueAt(fresh, counterpart(live, path, fresh)) === undefined);
  return withoutPaths(
    updated,
    lost.map((path) => counterpart(live, path, updated)),
  );
}
