import type { Edge, Plan } from '@slipway/contract';

/** One change, one gate, or in a large plan several of them. */
export interface Box {
  id: string;
  /** Absent for gates, and for a mix of kinds. */
  kind: string | undefined;
  members: string[];
}

export interface Link {
  from: string;
  to: string;
  edges: Edge[];
}

export interface Condensed {
  boxes: Box[];
  links: Link[];
}

type Graph = Pick<Plan, 'changes' | 'gates' | 'edges'>;

/** More than this is slow to lay out, and nobody could read it. */
export const MAX_BOXES = 80;
const MAX_LINKS = 200;
const MAX_COLUMNS = 12;

/** The finest picture that stays readable: each object, else one box for each kind at each depth, else for each depth. */
export function condense(graph: Graph): Condensed {
  const kinds = new Map<string, string | undefined>([
    ...graph.changes.map(({ id, object }) => [id, object.kind] as const),
    ...graph.gates.map(({ id }) => [id, undefined] as const),
  ]);
  const edges = graph.edges.filter(({ from, to }) => kinds.has(from) && kinds.has(to));
  const columns = columnsOf([...kinds.keys()], edges);
  const boxedBy = (keyOf: (id: string) => string): Condensed => {
    const boxes = [...Map.groupBy(kinds.keys(), keyOf)].map(([id, members]) => {
      const kind = kinds.get(members[0]!);
      return { id, members, kind: members.every((member) => kinds.get(member) === kind) ? kind : undefined };
    });
    return { boxes, links: linksOf(edges, keyOf) };
  };
  for (const keyOf of [(id: string) => id, (id: string) => `${columns.get(id)} ${kinds.get(id)}`]) {
    const picture = boxedBy(keyOf);
    if (picture.boxes.length <= MAX_BOXES && picture.links.length <= MAX_LINKS) return picture;
  }
  return boxedBy((id) => `${columns.get(id)}`);
}

function linksOf(edges: Edge[], keyOf: (id: string) => string): Link[] {
  return [...Map.groupBy(edges, ({ from, to }) => `${keyOf(from)}\n${keyOf(to)}`).values()]
    .map((own) => ({ from: keyOf(own[0]!.from), to: keyOf(own[0]!.to), edges: own }))
    .filter(({ from, to }) => from !== to);
}

/** Each node's longest distance from a start, squeezed into a few columns. A rejected plan may hold a cycle. */
function columnsOf(ids: string[], edges: Edge[]): Map<string, number> {
  const outgoing = Map.groupBy(edges, ({ from }) => from);
  const unmet = new Map([...Map.groupBy(edges, ({ to }) => to)].map(([id, own]) => [id, own.length]));
  const depths = new Map(ids.map((id) => [id, 0]));
  const free = ids.filter((id) => !unmet.has(id));
  for (const id of free) {
    for (const { to } of outgoing.get(id) ?? []) {
      depths.set(to, Math.max(depths.get(to)!, depths.get(id)! + 1));
      unmet.set(to, unmet.get(to)! - 1);
      if (unmet.get(to) === 0) free.push(to);
    }
  }
  const perColumn = Math.ceil((depths.values().reduce((a, b) => Math.max(a, b), 0) + 1) / MAX_COLUMNS);
  return new Map([...depths].map(([id, depth]) => [id, Math.floor(depth / perColumn)]));
}
