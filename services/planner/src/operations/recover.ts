import { KubeError, orRefusal, type Collection, type KubeClient } from '@slipway/cluster';
import {
  APP_LABEL,
  objectKey,
  preferredResources,
  refOf,
  type DeploySpec,
  type KubeObject,
  type Resource,
} from '@slipway/contract';
import { liveDirectives } from '@slipway/manifests';
import { emptyPlan, isApp, listSome, objectBreach, ownerOf, type Step, type WorkPlan } from '@slipway/plan';
import type { Task } from '../survey.ts';

/** Finds the objects that carry the app's marks, for an inventory that was lost. It writes nothing to the cluster. */
export async function planRecovery({ job, inventory, findings }: Task): Promise<WorkPlan> {
  const { spec } = job;
  const { client, limits } = await job.identity();
  const catalog = await client.catalog();
  const resources = preferredResources(catalog).filter(({ namespaced }) => namespaced || spec.scope === 'cluster');
  const found = await Promise.all(resources.map((resource) => search(client, resource, spec)));
  const unsearched = [
    ...found.filter(({ complete }) => !complete).map(({ resource }) => resource.plural),
    ...catalog.unavailableGroups,
  ];
  if (unsearched.length > 0)
    findings.notMade(
      "the search for the app's objects",
      `the identity could not list everywhere: ${listSome(unsearched)}`,
    );
  const known = new Set(inventory.entries.map(({ key }) => key));
  const steps = found
    .flatMap(({ objects }) => objects)
    .flatMap((object): Step[] => {
      const key = objectKey(refOf(object));
      const owner = ownerOf(object.metadata, key);
      if (!isApp(owner, job.app) || objectBreach(refOf(object), limits)) return [];
      if (known.has(key)) return [{ key, action: 'unchanged' }];
      const entry = { key, adopted: owner?.adopted, keep: liveDirectives(object.metadata).keep, inherited: true };
      return [
        {
          key,
          action: 'adopt',
          notes: ['It carries the marks of this app, and is put back into the inventory.'],
          entry,
        },
      ];
    });
  return { ...emptyPlan(), steps, checksNotMade: findings.checksNotMade };
}

/** With cluster scope it looks everywhere, or else at least in the app's own namespace. */
async function search(
  client: KubeClient,
  resource: Resource,
  { app, namespace, scope }: DeploySpec,
): Promise<{ resource: Resource; objects: KubeObject[]; complete: boolean }> {
  const everywhere = scope === 'cluster' ? await marked(client, { resource }, app) : undefined;
  if (everywhere) return { resource, objects: everywhere, complete: true };
  const atHome = resource.namespaced ? await marked(client, { resource, namespace }, app) : undefined;
  return { resource, objects: atHome ?? [], complete: scope === 'namespace' && atHome !== undefined };
}

async function marked(client: KubeClient, collection: Collection, app: string): Promise<KubeObject[] | undefined> {
  const listing = await orRefusal(
    client.list(collection, { labelSelector: `${APP_LABEL}=${app}`, metadataOnly: true }),
  );
  return listing instanceof KubeError ? undefined : listing?.items;
}
