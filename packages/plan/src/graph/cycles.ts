import type { Edge } from '@slipway/contract';

type Link = Pick<Edge, 'from' | 'to'>;
type Successors = Map<string, string[]>;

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
  let budget = SEARCH_BUDGET;
  let rank: Map<string, number> | undefined;
  for (const edge of inferred) {
    if (budget <= 0)
      rank ??= components(
        kept,
        inferred.flatMap(({ from, to }) => [from, to]),
      );
    const reached = rank ? undefined : search(successors, edge.to);
    budget -= reached?.size ?? 0;
    if (
      reached
        ? edge.from === edge.to || reached.has(edge.from)
        : (rank?.get(edge.from) ?? 0) <= (rank?.get(edge.to) ?? 0)
    ) {
      dropped.add(edge);
    } else {
      kept.push(edge);
      addLink(successors, edge);
    }
  }
  return dropped;
}

function addLink(successors: Successors, { from, to }: Link): void {
  const list = successors.get(from);
  if (list) list.push(to);
  else successors.set(from, [to]);
}

function successorsOf(links: Iterable<Link>): Successors {
  const successors: Successors = new Map();
  for (const link of links) addLink(successors, link);
  return successors;
}

/** Every node that can be reached from the starts in one step or more, each with the node it was first reached from. */
function search(successors: Successors, ...starts: string[]): Map<string, string> {
  const cameFrom = new Map<string, string>();
  const queue = [...starts];
  for (const node of queue) {
    for (const next of successors.get(node) ?? []) {
      if (cameFrom.has(next)) continue;
      cameFrom.set(next, node);
      queue.push(next);
    }
  }
  return cameFrom;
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

/** Tarjan's strongly connected components, without recursion. A node's number is above those of all it leads to. */
function components(links: Link[], moreNodes: string[] = []): Map<string, number> {
  const successors = successorsOf(links);
  const component = new Map<string, number>();
  const visited = new Map<string, number>();
  const open: string[] = [];
  const enter = (node: string): { node: string; low: number; next: number } => {
    visited.set(node, visited.size);
    open.push(node);
    return { node, low: visited.size - 1, next: 0 };
  };
  for (const root of [...successors.keys(), ...moreNodes]) {
    const stack = visited.has(root) ? [] : [enter(root)];
    for (let frame = stack.at(-1); frame; frame = stack.at(-1)) {
      const child = successors.get(frame.node)?.[frame.next++];
      if (child !== undefined && !visited.has(child)) stack.push(enter(child));
      else if (child !== undefined && !component.has(child)) frame.low = Math.min(frame.low, visited.get(child) ?? 0);
      if (child !== undefined) continue;
      stack.pop();
      const parent = stack.at(-1);
      if (parent) parent.low = Math.min(parent.low, frame.low);
      const number = component.size;
      const members = frame.low === visited.get(frame.node) ? open.splice(open.lastIndexOf(frame.node)) : [];
      for (const member of members) component.set(member, number);
    }
  }
  return component;
}
