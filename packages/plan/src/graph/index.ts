import { errorAbout, type OrderRule, type Problem } from '@slipway/contract';
import type { Desired } from '../desired.ts';
import { phaseOf, type AppEvent } from '../hooks.ts';
import type { Graph } from '../step.ts';
import { describeKey } from '../wording.ts';
import { GraphBuilder } from './builder.ts';
import { breakCycles, type Cycle } from './cycles.ts';
import { addDeclaredDeletionEdges, addInferredDeletionEdges, type Leaving } from './deletion.ts';
import { addGroupEdges } from './groups.ts';
import { inferEdges } from './inferred.ts';
import { addWaveEdges } from './waves.ts';

export interface GraphInput {
  desired: Desired[];
  /** For each object, the keys that its annotations make it wait for. */
  dependencies: Map<string, string[]>;
  leaving: Leaving[];
  /** Steps that follow everything else that is applied, like the pruning. */
  closing: string[];
  rules: readonly OrderRule[];
  event: AppEvent;
}

/** The one graph of a deploy. It never has a cycle: the edges of each are left out, and it is reported. */
export function buildGraph(input: GraphInput): Graph & { problems: Problem[] } {
  const { desired, leaving, rules, event } = input;
  const graph = new GraphBuilder();
  const inferred = inferEdges(desired);
  for (const [to, needed] of input.dependencies) {
    for (const from of needed) graph.add(from, to, { reason: 'it declares that it depends on it', waitFor: 'ready' });
  }
  for (const { from, to, ...link } of inferred) graph.add(from, to, link);
  addWaveEdges(graph, desired, inferred, event);
  addDeclaredDeletionEdges(graph, leaving);
  addGroupEdges(graph, { apply: desired, delete: leaving }, rules);
  addInferredDeletionEdges(graph, leaving);
  addPruneEdges(graph, input);
  const { edges, cycles } = breakCycles(graph.edges);
  return {
    edges,
    gates: graph.gates,
    problems: cycles.map((cycle) => cycleProblem(cycle, graph, [...desired, ...leaving])),
  };
}

function addPruneEdges(graph: GraphBuilder, { desired, leaving, closing, event }: GraphInput): void {
  const last = [...leaving.map(({ key }) => key), ...closing];
  if (last.length === 0) return;
  const afterwards = new Set(
    desired.filter(({ directives }) => event === 'delete' && phaseOf(directives, event) === 'post'),
  );
  const first = desired.filter((item) => !afterwards.has(item)).map(({ key }) => key);
  graph.addAll(first, last, 'everything is ready', {
    reason: 'nothing is removed until the rest is ready',
    waitFor: 'ready',
    inferred: true,
  });
  graph.addAll(
    last,
    [...afterwards].map(({ key }) => key),
    'everything is gone',
    { reason: 'it runs once the app is gone', waitFor: 'ready', inferred: true },
  );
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
