import type { Edge } from '@slipway/contract';

export type Link = Pick<Edge, 'from' | 'to'>;
type Successors = Map<string, string[]>;

export function addLink(successors: Successors, { from, to }: Link): void {
  const list = successors.get(from);
  if (list) list.push(to);
  else successors.set(from, [to]);
}

export function successorsOf(links: Iterable<Link>): Successors {
  const successors: Successors = new Map();
  for (const link of links) addLink(successors, link);
  return successors;
}

/** Every node that can be reached from the starts in one step or more, each with the node it was first reached from. */
export function search(successors: Successors, ...starts: string[]): Map<string, string> {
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

export function leadsTo(links: Link[], from: string, to: string): boolean {
  return search(successorsOf(links), from).has(to);
}

/** Tarjan's strongly connected components, without recursion. A node's number is above those of all it leads to. */
export function components(links: Link[], moreNodes: string[] = []): Map<string, number> {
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
