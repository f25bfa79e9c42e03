import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { condense, MAX_BOXES } from './condense.ts';
import { BOX, layOut } from './layout.ts';

function planOf(count: number, kinds: number, pairs: number[][]) {
  const changes = Array.from({ length: count }, (_, at) => ({ id: `n${at}`, object: { kind: `K${at % kinds}` } }));
  const edges = pairs.map(([from, to]) => ({ from: `n${from % count}`, to: `n${to % count}`, reason: 'uses it' }));
  return { changes, gates: [], edges };
}

function expectReadable(plan) {
  const { boxes, links, width, height } = layOut(condense(plan));
  expect(boxes.length).toBeLessThanOrEqual(MAX_BOXES);
  expect(boxes.flatMap(({ members }) => members).sort()).toEqual(plan.changes.map(({ id }) => id).sort());
  expect(boxes.every(({ x, y }) => x >= 0 && y >= 0 && x + BOX.width <= width && y + BOX.height <= height)).toBe(true);
  const overlap = (a, b) => a !== b && Math.abs(a.x - b.x) < BOX.width && Math.abs(a.y - b.y) < BOX.height;
  expect(boxes.filter((a) => boxes.some((b) => overlap(a, b)))).toEqual([]);
  expect(links.filter(({ path }) => /NaN|undefined/.test(path))).toEqual([]);
}

test('any plan, even with cycles, gives few boxes that do not overlap and hold every change once', async () => {
  const pairs = fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 60, size: 'max' });
  await fc.assert(
    fc.property(fc.integer({ min: 1, max: 200 }), fc.integer({ min: 1, max: 100 }), pairs, (...shape) =>
      expectReadable(planOf(...shape)),
    ),
    { seed: 1, numRuns: 40 },
  );
});

test.each([
  ['a chain', (at) => [at, at + 1]],
  ['a fan', (at) => [0, at + 1]],
  ['a tree', (at) => [at >> 1, at + 1]],
])('1,000 objects in %s stay readable', (_, pairAt) => {
  expectReadable(
    planOf(
      1000,
      7,
      Array.from({ length: 999 }, (_each, at) => pairAt(at)),
    ),
  );
});
