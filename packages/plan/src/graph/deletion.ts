import type { InventoryEntry, Resource } from '@slipway/contract';
import type { GraphBuilder } from './builder.ts';
import type { Orderable } from './groups.ts';
import { crdKeyOf, namespaceKeyOf } from './inferred.ts';

/** An object that is about to be deleted or released, as it is on the cluster. */
export interface Leaving extends Orderable {
  resource: Resource;
  entry: InventoryEntry;
}

/** Deletion runs in reverse: an object goes before whatever it needed. These edges rank above the order rules. */
export function addDeclaredDeletionEdges(graph: GraphBuilder, leaving: Leaving[]): void {
  const present = new Set(leaving.map(({ key }) => key));
  for (const { key, entry } of leaving) {
    for (const needed of entry.dependsOn ?? []) {
      if (present.has(needed))
        graph.add(key, needed, { reason: 'it depended on it', waitFor: 'ready', inferred: true });
    }
  }
  const waves = [...Map.groupBy(leaving, ({ entry }) => entry.wave ?? 0)].sort(([a], [b]) => b - a);
  for (const [index, [wave, members]] of waves.entries()) {
    const [keys, earlier] = [members, waves[index + 1]?.[1] ?? []].map((items) =>
      items.filter(({ ref }) => ref.kind !== 'Namespace').map(({ key }) => key),
    );
    graph.addAll(keys ?? [], earlier ?? [], `wave ${wave} is gone`, {
      reason: 'waves are deleted in reverse',
      waitFor: 'ready',
      inferred: true,
    });
  }
}

export function addInferredDeletionEdges(graph: GraphBuilder, leaving: Leaving[]): void {
  const present = new Set(leaving.map(({ key }) => key));
  for (const { key, ref, resource, entry } of leaving) {
    for (const needed of [namespaceKeyOf(ref) ?? '', crdKeyOf(resource), ...(entry.uses ?? [])]) {
      if (present.has(needed))
        graph.add(key, needed, { reason: 'it was needed by it', waitFor: 'ready', inferred: true });
    }
  }
}
