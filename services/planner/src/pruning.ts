import { KubeError, orRefusal, type Collection } from '@slipway/cluster';
import {
  CRD_KIND,
  kindKey,
  NAMESPACE_KIND,
  refOfKey,
  type Catalog,
  type InventoryEntry,
  type KubeObject,
  type Resource,
} from '@slipway/contract';
import { liveDirectives } from '@slipway/manifests';
import {
  decidePruning,
  listSome,
  neededBySkipped,
  objectBreach,
  resourcesOfCrd,
  type Candidate,
  type Leaving,
  type Step,
  type TenantLimits,
} from '@slipway/plan';
import type { Wanted } from './live.ts';
import type { Survey } from './survey.ts';
import { dryRun, noteRefusal } from './trial.ts';

function resourceOf({ key }: InventoryEntry, catalog: Catalog): Resource | undefined {
  return catalog.kinds.get(kindKey(refOfKey(key)))?.[0];
}

function untouchable(entry: InventoryEntry, catalog: Catalog, limits: TenantLimits): string | undefined {
  const ref = refOfKey(entry.key);
  const unavailable = !resourceOf(entry, catalog) && catalog.unavailableGroups.has(ref.group);
  return unavailable ? `its API ${ref.group} does not answer` : objectBreach(ref, limits);
}

export function wantedForPruning(undeclared: InventoryEntry[], catalog: Catalog, limits: TenantLimits): Wanted[] {
  return undeclared.flatMap((entry) => {
    const resource = untouchable(entry, catalog, limits) ? undefined : resourceOf(entry, catalog);
    return resource ? [{ key: entry.key, resource, labelled: true, whole: true }] : [];
  });
}

/** Adds a step for each object that the app no longer declares, and gives those that are deleted. */
export async function planPruning(
  survey: Survey,
  undeclared: InventoryEntry[],
  skipped: ReadonlySet<string>,
): Promise<Leaving[]> {
  const { catalog, limits, entries, live, steps, findings, situation } = survey;
  if (undeclared.length === 0) return [];
  const needed = neededBySkipped(skipped, entries);
  const candidates = await Promise.all(
    undeclared.map(async (entry): Promise<Candidate> => {
      const resource = resourceOf(entry, catalog);
      const read = resource ? await live.whole(entry.key, resource) : live.get(entry.key);
      const directives = read.state === 'present' ? liveDirectives(read.object.metadata) : {};
      return {
        entry,
        resource,
        live: read,
        directives,
        held: untouchable(entry, catalog, limits) ?? needed.get(entry.key),
      };
    }),
  );
  const leaving = new Set(undeclared.map(({ key }) => key));
  const staying = [...survey.desired.keys(), ...entries.keys()].filter((key) => !leaving.has(key));
  const pruning = decidePruning(
    candidates,
    situation.spec.operation === 'delete' ? [] : staying,
    situation,
    entries.size,
  );
  findings.addAll(pruning.problems);
  for (const step of pruning.steps) steps.set(step.key, step);
  await Promise.all(pruning.steps.map((step) => tryDeletion(survey, step)));
  return candidates.flatMap(({ entry, resource, directives }) => {
    const { key } = entry;
    const ref = refOfKey(key);
    const object = live.object(key) ?? { apiVersion: '', kind: ref.kind, metadata: { name: ref.name } };
    return resource && steps.get(key)?.write ? [{ key, ref, object, directives, resource, entry }] : [];
  });
}

async function tryDeletion(survey: Survey, step: Step): Promise<void> {
  const { key, resource, write } = step;
  const object = survey.live.object(key);
  if (write?.type !== 'delete' || !resource || !object) return;
  const ref = refOfKey(key);
  const [result, contents] = await Promise.all([
    dryRun(survey, () => survey.client.delete({ resource, ...ref }, { uid: write.live.uid, dryRun: true })),
    countContents(survey, object, kindKey(ref)),
  ]);
  if (contents) step.notes = [`Deleting it also deletes ${contents}.`];
  // A conflict means that it is already going, or has been made anew, which the applier sees for itself.
  if (!(result instanceof KubeError)) step.access = { dryRun: 'allowed' };
  else if (result.status !== 409) noteRefusal(survey, step, { ref }, result);
}

async function countContents(
  { client, catalog, entries }: Survey,
  object: KubeObject,
  kind: string,
): Promise<string | undefined> {
  let collections: Collection[];
  if (kind === CRD_KIND) {
    collections = resourcesOfCrd(object)
      .slice(0, 1)
      .map((resource) => ({ resource }));
  } else if (kind === NAMESPACE_KIND) {
    const { kinds } = await client.catalog().catch(() => catalog);
    const resources = [...kinds.values()]
      .flatMap((versions) => versions.slice(0, 1))
      .filter((resource) => resource.namespaced && resource.kind !== 'Event');
    collections = resources.map((resource) => ({ resource, namespace: object.metadata.name }));
  } else {
    return undefined;
  }
  const counted = await Promise.all(
    collections.map(async (collection) => {
      const listing = await orRefusal(client.list(collection, { metadataOnly: true }));
      const items = listing instanceof KubeError ? undefined : listing?.items;
      const keyOf = ({ metadata }: KubeObject): string =>
        `${kindKey(collection.resource)}/${metadata.namespace ?? ''}/${metadata.name}`;
      return {
        plural: collection.resource.plural,
        count: items?.length,
        foreign: items?.filter((item) => !entries.has(keyOf(item))).length ?? 0,
      };
    }),
  );
  const known = counted.filter(({ count }) => count);
  const unknown = counted.filter(({ count }) => count === undefined).map(({ plural }) => plural);
  const total = known.reduce((sum, { count = 0 }) => sum + count, 0);
  const foreign = known.reduce((sum, each) => sum + each.foreign, 0);
  const breakdown =
    total > 0
      ? ` (${listSome(known.map(({ count, plural }) => `${count} ${plural}`))}; ${foreign} not this app's)`
      : '';
  return `${total} object(s)${breakdown}${unknown.length > 0 ? `, and an unknown number of ${listSome(unknown)}, which the identity may not list` : ''}`;
}
