import { valueAt } from '@slipway/contract';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { counterpart, expandPath, formatPath, withoutPaths, withValue } from './paths.ts';

const RUNS = { seed: 3, numRuns: 200 };
const key = fc.constantFrom('a', 'b', 'a.b', '', '__proto__', 'constructor');
const path = fc.array(key, { minLength: 1, maxLength: 4 });
const tree = fc
  .array(fc.tuple(path, fc.nat()))
  .map((writes) => writes.reduce((root, [at, value]) => withValue(root, at, value), {}));

test('a value that is set can be read and removed, and the original stays as it was', async () => {
  await fc.assert(
    fc.property(tree, path, (root, at) => {
      const text = JSON.stringify(root);
      const set = withValue(root, at, 'new');
      expect(valueAt(JSON.parse(JSON.stringify(set)), at)).toBe('new');
      expect(valueAt(withValue(set, at, undefined), at)).toBeUndefined();
      expect(JSON.stringify(root)).toBe(text);
    }),
    RUNS,
  );
});

test('a pattern finds a path exactly if it exists, and each path has a name of its own', async () => {
  await fc.assert(
    fc.property(tree, path, (root, at) => {
      const names = expandPath(
        root,
        at.map(() => '*'),
      ).map(formatPath);
      expect(names.includes(formatPath(at))).toBe(valueAt(root, at) !== undefined);
      expect(new Set(names).size).toBe(names.length);
    }),
    RUNS,
  );
});

test.each([
  [
    [
      { name: 'v', mountPath: '/a' },
      { name: 'v', mountPath: '/b' },
      { name: 'w', mountPath: '/c' },
    ],
  ],
  [[{ port: 53 }, { port: 53, protocol: 'UDP' }, { port: 80 }]],
  [[{ name: 'a' }, { name: 'b' }, { name: 'c' }]],
  [['a', 'b', 'c']],
])('an item of %j is found in any part or order of the list', async (items) => {
  await fc.assert(
    fc.property(fc.shuffledSubarray(items), (other) => {
      for (const [at, item] of items.entries()) expect(counterpart(items, [at], other)).toEqual([other.indexOf(item)]);
    }),
    RUNS,
  );
});

test('removing many paths at once is removing each, and list positions do not shift', async () => {
  await fc.assert(
    fc.property(tree, fc.array(path), fc.shuffledSubarray([0, 1, 2, 3]), (root, paths, positions) => {
      const oneByOne = paths.reduce((each, at) => withValue(each, at, undefined), root);
      expect(JSON.stringify(withoutPaths(root, paths))).toBe(JSON.stringify(oneByOne));
      const left = withoutPaths(
        [0, 1, 2, 3],
        positions.map((at) => [at]),
      );
      expect(left).toEqual([0, 1, 2, 3].filter((at) => !positions.includes(at)));
    }),
    RUNS,
  );
});
