import { KubeError } from '@slipway/cluster';
import { kindKey, refOfKey, type Catalog, type InventoryEntry, type Resource } from '@slipway/contract';
import { liveDirectives } from '@slipway/manifests';
import {
  decidePruning,
  neededBySkipped,
  objectBreach,
  type Candidate,
  type Leaving,
  type Pruning,
  type Step,
  type TenantLimits,
} from '@slipway/plan';
import { contentsOf } from './contents.ts';
import type { Wanted } from './live.ts';
import { declaredClaimOf, storageUsers } from './storage.ts';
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
  const { catalog, limits, entries, live, steps, findings } = survey;
  if (undeclared.length === 0) return [];
  const needed = neededBySkipped(skipped, entries);
  const users = storageUsers(survey);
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
        user: users.get(entry.key) ?? declaredClaimOf(survey, live.object(entry.key)),
      };
    }),
  );
  const pruning = await decideWithContents(survey, candidates);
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

/** Only a Namespace or CRD that would be deleted is looked into. What is found there may yet save it. */
async function decideWithContents(survey: Survey, candidates: Candidate[]): Promise<Pruning> {
  const { desired, entries, situation } = survey;
  const leaving = new Set(candidates.map(({ entry }) => entry.key));
  const staying =
    situation.spec.operation === 'delete'
      ? []
      : [...desired.keys(), ...entries.keys()].filter((key) => !leaving.has(key));
  const first = decidePruning(candidates, staying, situation, entries.size);
  const doomed = first.steps.filter(({ action }) => action === 'delete');
  const contents = new Map(
    await Promise.all(doomed.map(async ({ key }) => [key, await contentsOf(survey, key)] as const)),
  );
  const informed = candidates.map((each) => {
    const inside = contents.get(each.entry.key);
    return { ...each, shelters: inside?.kept, lodger: inside?.lodger };
  });
  const pruning = informed.some(({ shelters, lodger }) => shelters ?? lodger)
    ? decidePruning(informed, staying, situation, entries.size)
    : first;
  for (const step of pruning.steps) {
    const summary = step.action === 'delete' && contents.get(step.key)?.summary;
    if (summary) step.notes = [`Deleting it also deletes ${summary}.`];
  }
  return pruning;
}

async function tryDeletion(survey: Survey, step: Step): Promise<void> {
  const { key, resource, write } = step;
  const object = survey.live.object(key);
  if (write?.type !== 'delete' || !resource || !object) return;
  const ref = refOfKey(key);
  const result = await dryRun(survey, () =>
    survey.client.delete({ resource, ...ref }, { uid: write.live.uid, dryRun: true }),
  );
  // A conflict means that it is already going, or has been made anew, which the applier sees for itself.
  if (!(result instanceof KubeError)) step.access = { dryRun: 'allowed' };
  else if (result.status !== 409) noteRefusal(survey, step, { ref }, result);
}
