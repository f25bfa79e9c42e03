import type { Edge } from '@slipway/contract';

/** How a node tells those that wait for it how far it has come. */
export interface Milestones {
  applied(): void;
  /** Those that would wait for readiness only for a while may go on. */
  graceOver(): void;
}

export interface Execution {
  nodes: string[];
  edges: Edge[];
  /** Resolves to true once the node is ready, and to false if it failed or did not start. It never rejects. */
  run: (node: string, milestones: Milestones, waitedFor: string | undefined) => Promise<boolean>;
}

/** Starts each node as soon as its own edges allow. A node behind one that failed is never started. */
export function execute({ nodes, edges, run }: Execution): Promise<void> {
  const followers = Map.groupBy(edges, ({ from }) => from);
  const { promise, resolve } = Promise.withResolvers<void>();
  const leaders = Map.groupBy(edges, ({ to }) => to);
  const unmet = new Map([...leaders].map(([node, list]) => [node, new Set(list)]));
  const failed = new Set<string>();
  let running = 1;
  const finish = (): void => {
    if (--running === 0) resolve();
  };

  const start = (node: string, waitedFor: string | undefined): void => {
    // One that was applied, and so met its edge, may have failed since.
    if (leaders.get(node)?.some(({ from }) => failed.has(from))) return;
    const meet = (which: (edge: Edge) => boolean): void => {
      for (const edge of followers.get(node) ?? []) {
        const left = unmet.get(edge.to);
        if (which(edge) && left?.delete(edge) && left.size === 0) start(edge.to, node);
      }
    };
    const milestones = {
      applied: () => meet(({ waitFor }) => waitFor === 'applied'),
      graceOver: () => meet(({ grace }) => grace === true),
    };
    running += 1;
    void run(node, milestones, waitedFor).then((ready) => {
      if (ready) meet(() => true);
      else failed.add(node);
      finish();
    });
  };

  for (const node of nodes) if (!unmet.has(node)) start(node, undefined);
  finish();
  return promise;
}
