import type { InventoryEntry } from '@slipway/contract';
import type { Graph } from '../step.ts';
import { GraphBuilder, type Link } from './builder.ts';
import { breakCycles } from './cycles.ts';
import { search, successorsOf } from './digraph.ts';

/** Entries that different deploys left may contradict each other, so these edges give way. */
const link = (reason: string): Link => ({ reason, waitFor: 'ready', inferred: true });

/** Orders the workloads of a restart by their waves and by what they declare, also through other objects. */
export function restartGraph(entries: InventoryEntry[], workloads: ReadonlySet<string>): Graph {
  const graph = new GraphBuilder();
  const needs = successorsOf(entries.flatMap(({ key, dependsOn = [] }) => dependsOn.map((to) => ({ from: key, to }))));
  for (const key of workloads) {
    for (const needed of search(needs, key).keys())
      if (needed !== key && workloads.has(needed)) graph.add(needed, key, link('it declares that it depends on it'));
  }
  const restarted = entries.filter(({ key }) => workloads.has(key));
  const waves = [...Map.groupBy(restarted, ({ wave }) => wave ?? 0)].sort(([a], [b]) => a - b);
  for (const [index, [wave, members]] of waves.entries()) {
    const [keys = [], next = []] = [members, waves[index + 1]?.[1] ?? []].map((each) => each.map(({ key }) => key));
    graph.addAll(keys, next, `wave ${wave} is ready`, link('waves go one after another'));
  }
  return { edges: breakCycles(graph.edges).edges, gates: graph.gates };
}
