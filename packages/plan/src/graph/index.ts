import { errorAbout, type Edge, type OrderRule, type Problem } from '@slipway/contract';
import type { Desired } from '../desired.ts';
import { phaseOf, type AppEvent } from '../hooks.ts';
import type { Graph } from '../step.ts';
import { describeKey } from '../wording.ts';
import { GraphBuilder, type Link } from './builder.ts';
import { breakCycles, type Cycle } from './cycles.ts';
import { addDeclaredDeletionEdges, addInferredDeletionEdges, type Leaving } from './deletion.ts';
import { addGroupEdges } from './groups.ts';
import { inferEdges, namespaceKeyOf } from './inferred.ts';
import { addWaveEdges } from './waves.ts';

export interface GraphInput {
  desired: Desired[];
  /** For each object, the keys that its annotations make it wait for. */
  dependencies: Map<string, string[]>;
  leaving: Leaving[];
  rules: readonly OrderRule[];
  event: AppEvent;
}

/** The one graph of a deploy. It never has a cycle: the edges of each are left out, and it is reported. */
export function buildGraph(input: GraphInput): Graph & { problems: Problem[] } {
  const { desired, leaving, rules, event } = input;
  const graph = new GraphBuilder();
  const inferred = inferEdges(desired);
  const declared = [...input.dependencies].flatMap(([to, needed]) =>
    needed.map((from): Edge => ({ from, to, reason: 'it declares that it depends on it', waitFor: 'ready' })),
  );
  const needs = [...declared, ...inferred];
  for (const { from, to, ...link } of needs) graph.add(from, to, link);
  addWaveEdges(graph, desired, needs, event);
  // Before the order among deletions, so that a rule to delete one object first takes no other with it.
  addPruneEdges(graph, input);
  addDeclaredDeletionEdges(graph, leaving);
  addGroupEdges(graph, { apply: desired, delete: leaving }, rules);
  addInferredDeletionEdges(graph, leaving);
  const { edges, cycles } = breakCycles(graph.edges);
  return {
    edges,
    gates: graph.gates,
    problems: cycles.map((cycle) => cycleProblem(cycle, graph, [...desired, ...leaving])),
  };
}

function addPruneEdges(graph: GraphBuilder, { desired, leaving, event }: GraphInput): void {
  const keysOf = (items: { key: string }[]): string[] => items.map(({ key }) => key);
  const last = keysOf(leaving);
  if (last.length === 0) return;
  const { first = [], afterwards = [] } = Object.groupBy(desired, ({ directives }) =>
    event === 'delete' && phaseOf(directives, event) === 'post' ? 'afterwards' : 'first',
  );
  const hosts = new Set(afterwards.map(({ ref }) => namespaceKeyOf(ref)));
  const { rest = [], hosting = [] } = Object.groupBy(last, (key) => (hosts.has(key) ? 'hosting' : 'rest'));
  const link = (reason: string): Link => ({ reason, waitFor: 'ready', inferred: true });
  graph.addAll(keysOf(first), last, 'everything is ready', link('nothing is removed until the rest is ready'));
  graph.addAll(rest, keysOf(afterwards), 'everything is gone', link('it runs once the app is gone'));
  graph.addAll(keysOf(afterwards), hosting, 'post-delete hooks', link('a hook runs in it'));
}

function cycleProblem({ members, path }: Cycle, { gates }: GraphBuilder, nodes: (Desired | Leaving)[]): Problem {
  const caught = new Set(members);
  const names = path.map((id) => {
    const gate = id.startsWith('gate:') ? gates.find((each) => each.id === id) : undefined;
    return gate ? `(${gate.label})` : describeKey(id);
  });
  const shown = names.length > 50 ? [...names.slice(0, 48), `(${names.length - 49} more)`, names.at(-1)] : names;
  return errorAbout(
    'dependency-cycle',
    `These wait for each other: ${shown.join(' -> ')}`,
    ...nodes.filter(({ key }) => caught.has(key)),
  );
}
