import type { Edge } from '@slipway/contract';
import { addLink, components, search, successorsOf, type Link } from './digraph.ts';

export interface Cycle {
  /** Every node that is caught in it. */
  members: string[];
  /** One loop through them, in which each waits for the next, ending where it began. */
  path: string[];
}

/** After this many steps of searching, the remaining inferred edges are judged by one fixed order instead. */
const SEARCH_BUDGET = 2_000_000;

/** Drops each inferred edge that would close a loop, later ones first, and reports the loops of the others. */
export function breakCycles(edges: Edge[]): { edges: Edge[]; cycles: Cycle[] } {
  const component = components(edges);
  const tangled = edges.filter(({ from, to }) => component.get(from) === component.get(to));
  if (tangled.length === 0) return { edges, cycles: [] };
  const explicit = tangled.filter(({ inferred }) => !inferred);
  const explicitComponent = components(explicit);
  const looping = new Set(explicit.filter(({ from, to }) => explicitComponent.get(from) === explicitComponent.get(to)));
  const dropped = inferredToDrop(
    explicit.filter((edge) => !looping.has(edge)),
    tangled.filter(({ inferred }) => inferred),
  );
  const loops = Map.groupBy(looping, ({ from }) => explicitComponent.get(from));
  return {
    edges: edges.filter((edge) => !looping.has(edge) && !dropped.has(edge)),
    cycles: [...loops.values()].map(toCycle),
  };
}

function inferredToDrop(fixed: Edge[], inferred: Edge[]): Set<Edge> {
  const kept: Link[] = [...fixed];
  const successors = successorsOf(kept);
  const dropped = new Set<Edge>();
  const ends = inferred.flatMap(({ from, to }) => [from, to]);
  let budget = SEARCH_BUDGET;
  let rank: Map<string, number> | undefined;
  const closesLoop = ({ from, to }: Edge): boolean => {
    if (budget <= 0) {
      rank ??= components(kept, ends);
      return (rank.get(from) ?? 0) <= (rank.get(to) ?? 0);
    }
    const reached = search(successors, to);
    budget -= reached.size;
    return from === to || reached.has(from);
  };
  for (const edge of inferred) {
    if (closesLoop(edge)) {
      dropped.add(edge);
    } else {
      kept.push(edge);
      addLink(successors, edge);
    }
  }
  return dropped;
}

function toCycle(loop: Edge[]): Cycle {
  const members = [...new Set(loop.map(({ to }) => to))];
  const [start = ''] = members;
  const cameFrom = search(successorsOf(loop), start);
  const path = [start];
  do path.push(cameFrom.get(path.at(-1) ?? start) ?? start);
  while (path.at(-1) !== start);
  return { members, path };
}
