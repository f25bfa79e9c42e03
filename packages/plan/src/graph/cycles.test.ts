import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { breakCycles } from './cycles.ts';

const node = fc.nat(7).map(String);
const graphs = fc.uniqueArray(fc.record({ from: node, to: node, inferred: fc.boolean() }), {
  maxLength: 24,
  size: 'max',
  selector: ({ from, to }) => `${from} ${to}`,
});

function closesLoop(edges, edge) {
  const reached = new Set([edge.to]);
  for (const at of reached) for (const { from, to } of edges) if (from === at) reached.add(to);
  return reached.has(edge.from);
}

test('what is left has no cycle, and only what closes one is dropped', async () => {
  const property = fc.property(graphs, (all) => {
    const { edges, cycles } = breakCycles(all);
    const explicit = all.filter(({ inferred }) => !inferred);
    const looping = explicit.filter((edge) => closesLoop(explicit, edge));
    const dropped = all.filter((edge) => !edges.includes(edge));
    expect(edges.filter((edge) => closesLoop(edges, edge))).toEqual([]);
    expect(dropped.filter(({ inferred }) => !inferred)).toEqual(looping);
    expect(dropped.filter((edge) => edge.inferred && !closesLoop(edges, edge))).toEqual([]);
    expect(new Set(cycles.flatMap(({ members }) => members))).toEqual(new Set(looping.map(({ to }) => to)));
    for (const { path } of cycles) {
      expect(path.at(-1)).toBe(path[0]);
      for (const [at, from] of path.slice(1).entries())
        expect(looping).toContainEqual({ from, to: path[at], inferred: false });
    }
  });
  await fc.assert(property, { seed: 5, numRuns: 1000 });
});

test('a tangle too large to search is still left without a cycle', () => {
  const size = 3000;
  const edge = (from, to, inferred) => ({ from: `${from}`, to: `${to}`, inferred });
  const chain = Array.from({ length: size }, (_, at) => edge(at, at + 1, false));
  const back = Array.from({ length: size }, (_, at) => edge(at + 1, 0, true));
  const forward = Array.from({ length: size - 1 }, (_, at) => edge(at, at + 2, true));
  expect(breakCycles([...chain, ...back, ...forward])).toEqual({ edges: [...chain, ...forward], cycles: [] });
});
