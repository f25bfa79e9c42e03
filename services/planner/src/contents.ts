import { KubeError, orRefusal, type Collection } from '@slipway/cluster';
import {
  CRD_KIND,
  describeRef,
  errorAbout,
  kindKey,
  NAMESPACE_KIND,
  objectKey,
  preferredResources,
  refOf,
  type KubeObject,
  type ObjectRef,
} from '@slipway/contract';
import { liveDirectives } from '@slipway/manifests';
import { isApp, listSome, ownerOf, resourcesOfCrd, type AppId, type Desired, type Step } from '@slipway/plan';
import type { Survey } from './survey.ts';

export interface Contents {
  summary: string;
  /** One of them that is marked to be kept. */
  kept: ObjectRef | undefined;
  /** One of them that is in the app's inventory. */
  own: ObjectRef | undefined;
  /** One of them that belongs to another app. */
  lodger: ObjectRef | undefined;
}

/** What deleting a Namespace or CRD would take with it. Undefined for other kinds. */
export async function contentsOf(survey: Survey, key: string): Promise<Contents | undefined> {
  const object = survey.live.object(key);
  const places = object && !object.metadata.deletionTimestamp && (await placesIn(survey, object));
  if (!places) return undefined;
  const lists = await Promise.all(
    places.collections.map(async (collection) => {
      const listing = await orRefusal(survey.client.list(collection, { metadataOnly: true }));
      return { plural: collection.resource.plural, items: listing instanceof KubeError ? undefined : listing?.items };
    }),
  );
  const items = lists.flatMap((list) => list.items ?? []);
  const counts = lists.flatMap((list) => (list.items?.length ? [`${list.items.length} ${list.plural}`] : []));
  const { own = [], foreign = [] } = Object.groupBy(items.map(refOf), (ref) =>
    survey.entries.has(objectKey(ref)) ? 'own' : 'foreign',
  );
  const unknown = [...lists.filter((list) => !list.items).map(({ plural }) => plural), ...places.unavailable];
  const kept = items.find(isKept);
  const lodger = items.find((item) => isOfAnotherApp(item, survey.situation.app));
  return {
    summary:
      `${items.length} object(s)` +
      (items.length > 0 ? ` (${listSome(counts)}; ${foreign.length} not this app's)` : '') +
      (unknown.length > 0 ? `, and an unknown number of ${listSome(unknown)}, which could not be listed` : ''),
    kept: kept && refOf(kept),
    own: own[0],
    lodger: lodger && refOf(lodger),
  };
}

/** Replacing a Namespace or CRD empties it, and nothing would bring back what the plan calls unchanged. */
export async function checkReplacedContents(survey: Survey, desired: Desired, step: Step): Promise<void> {
  const contents = await contentsOf(survey, desired.key);
  if (!contents) return;
  step.notes = [...(step.notes ?? []), `Deleting it also deletes ${contents.summary}.`];
  const needed = contents.kept ?? contents.own ?? contents.lodger;
  if (!needed) return;
  const message = `${describeRef(desired.ref)} cannot be replaced: that would delete ${describeRef(needed)}, which stays`;
  survey.findings.add(errorAbout('prune-held', message, desired));
}

/** Controllers copy annotations to what they own, and such a copy asks for nothing. */
function isKept({ metadata }: KubeObject): boolean {
  return !metadata.ownerReferences?.length && !metadata.deletionTimestamp && liveDirectives(metadata).keep === true;
}

function isOfAnotherApp(object: KubeObject, app: AppId): boolean {
  const owner = ownerOf(object.metadata, objectKey(refOf(object)));
  return owner !== undefined && !isApp(owner, app) && !object.metadata.deletionTimestamp;
}

async function placesIn(
  { client }: Survey,
  object: KubeObject,
): Promise<{ collections: Collection[]; unavailable: string[] } | undefined> {
  const kind = kindKey(refOf(object));
  if (kind === CRD_KIND)
    return {
      collections: resourcesOfCrd(object)
        .slice(0, 1)
        .map((resource) => ({ resource })),
      unavailable: [],
    };
  if (kind !== NAMESPACE_KIND) return undefined;
  const catalog = await client.catalog();
  const collections = preferredResources(catalog)
    .filter((resource) => resource.namespaced && resource.kind !== 'Event')
    .map((resource) => ({ resource, namespace: object.metadata.name }));
  return { collections, unavailable: [...catalog.unavailableGroups].map((group) => `objects of ${group}`) };
}
