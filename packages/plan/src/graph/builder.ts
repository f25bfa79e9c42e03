import type { Edge, Gate } from '@slipway/contract';

export type Link = Omit<Edge, 'from' | 'to'>;

/** Collects edges, one for each pair, and the gates that keep many-to-many orders linear in size. */
export class GraphBuilder {
  readonly gates: Gate[] = [];
  readonly #edges = new Map<string, Edge>();

  get edges(): Edge[] {
    return [...this.#edges.values()];
  }

  /** Of two edges between one pair, the explicit one stays, or else the one that waits longer. */
  add(from: string, to: string, link: Link): void {
    if (from === to && link.inferred) return;
    const pair = `${from}\n${to}`;
    const known = this.#edges.get(pair);
    const [kept, other] = !known || strength(link) > strength(known) ? [link, known] : [known, link];
    // An explicit edge that asks for less must not cut short the wait for a CRD, say.
    const waitFor = other?.waitFor === 'ready' && !other.grace ? 'ready' : kept.waitFor;
    this.#edges.set(pair, { from, to, ...kept, waitFor });
  }

  /** Makes each of `later` wait for each of `earlier`, other than itself. */
  addAll(earlier: readonly string[], later: readonly string[], label: string, link: Link): void {
    if (earlier.length === 0 || later.length === 0) return;
    const both = new Set(earlier).intersection(new Set(later));
    const direct = earlier.length * later.length <= earlier.length + later.length + 2;
    // Two objects that each wait for the other are a cycle already, so more such edges would add nothing.
    for (const to of direct ? later : [...both].slice(0, 2)) {
      for (const from of earlier) if (from !== to) this.add(from, to, link);
    }
    if (direct) return;
    const id = `gate:${this.gates.length}`;
    this.gates.push({ id, label });
    for (const from of earlier) this.add(from, id, link);
    for (const to of later) if (!both.has(to)) this.add(id, to, link);
  }
}

function strength({ inferred, waitFor }: Link): number {
  return (inferred ? 0 : 2) + (waitFor === 'ready' ? 1 : 0);
}
