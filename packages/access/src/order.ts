import type { Edge } from '@slipway/contract';
import type { Progress, World } from './world.ts';

export interface Rehearsal {
  nodes: string[];
  edges: Edge[];
  world: Pick<World, 'widening' | 'narrowing'>;
  isPermitted(node: string, done: Progress): boolean;
}

/** Orders of the narrowing steps that are tried. A deploy rarely has more than two such steps. */
const MAX_ATTEMPTS = 200;

/** A walk through the graph that takes every permitted step, and a narrowing one only when told to. */
class Walk {
  readonly done: Set<string>;
  /** Steps whose dependencies are done. */
  readonly ready: Set<string>;
  readonly #rehearsal: Rehearsal;
  readonly #followers: Map<string, Edge[]>;
  readonly #waiting: Map<string, number>;

  constructor(rehearsal: Rehearsal, from?: Walk) {
    this.#rehearsal = rehearsal;
    this.#followers = from ? from.#followers : Map.groupBy(rehearsal.edges, (edge) => edge.from);
    this.#waiting = new Map(
      from
        ? from.#waiting
        : [...Map.groupBy(rehearsal.edges, ({ to }) => to)].map(([node, { length }]) => [node, length]),
    );
    this.done = new Set(from?.done);
    this.ready = new Set(from?.ready ?? rehearsal.nodes.filter((node) => !this.#waiting.has(node)));
  }

  take(node: string): void {
    this.ready.delete(node);
    this.done.add(node);
    for (const { to } of this.#followers.get(node) ?? []) {
      const left = (this.#waiting.get(to) ?? 0) - 1;
      this.#waiting.set(to, left);
      if (left === 0) this.ready.add(to);
    }
  }

  advance(): void {
    const rehearsal = this.#rehearsal;
    for (let before = -1; before < this.done.size;) {
      before = this.done.size;
      for (const node of this.ready) {
        if (!rehearsal.world.narrowing.has(node) && rehearsal.isPermitted(node, this.done)) this.take(node);
      }
    }
  }
}

/** An order in which the identity may do every step, with those that narrow its rights as late as can be. */
export function findOrder(rehearsal: Rehearsal): string[] | undefined {
  let attempts = 0;
  const finish = (walk: Walk): string[] | undefined => {
    walk.advance();
    if (walk.ready.size === 0) return [...walk.done];
    for (const node of walk.ready) {
      if (!rehearsal.world.narrowing.has(node) || !rehearsal.isPermitted(node, walk.done) || ++attempts > MAX_ATTEMPTS)
        continue;
      const branch = new Walk(rehearsal, walk);
      branch.take(node);
      const order = finish(branch);
      if (order) return order;
    }
    return undefined;
  };
  return finish(new Walk(rehearsal));
}

/** Walks the whole graph, calling `grant` for each step that cannot be done, and going on as if it could. */
export function walkGranting(rehearsal: Rehearsal, grant: (node: string, done: Progress) => void): void {
  const { widening, narrowing } = rehearsal.world;
  const walk = new Walk(rehearsal);
  for (walk.advance(); walk.ready.size > 0; walk.advance()) {
    const ready = [...walk.ready];
    const ordinary = ready.filter((node) => !narrowing.has(node));
    // What leads to a grant comes first, since the grant may be all that the others lack.
    const enabling = ordinary.filter((node) => widening.has(node) || node.startsWith('/Namespace/'));
    for (const node of [enabling, ordinary].find(({ length }) => length > 0) ?? ready.slice(0, 1)) {
      grant(node, walk.done);
      walk.take(node);
    }
  }
}

/** The edges that hold the applier to an order, where the order matters. */
export function enforcingEdges(
  order: string[],
  { world, edges }: Rehearsal,
  needsGrant: (node: string) => boolean,
): Edge[] {
  const known = new Map(edges.map((edge) => [`${edge.from}\n${edge.to}`, edge]));
  const add = (edge: Edge): void => {
    const pair = `${edge.from}\n${edge.to}`;
    const existing = known.get(pair);
    if (!existing || (edge.waitFor === 'ready' && (existing.waitFor !== 'ready' || existing.grace)))
      known.set(pair, edge);
  };
  const grants: string[] = [];
  let sinceNarrowing: string[] = [];
  let narrowed = false;
  for (const to of order) {
    if (narrowed || needsGrant(to))
      for (const from of grants)
        add({ from, to, reason: 'it grants the identity rights that this needs', waitFor: 'applied' });
    if (world.narrowing.has(to)) {
      for (const from of sinceNarrowing)
        add({ from, to, reason: "this narrows the identity's own rights, so it goes last", waitFor: 'ready' });
      [sinceNarrowing, narrowed] = [[], true];
    }
    if (world.widening.has(to)) grants.push(to);
    sinceNarrowing.push(to);
  }
  return [...known.values()];
}
