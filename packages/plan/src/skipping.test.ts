import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { spreadSkips } from './skipping.ts';

const KEYS = 'abcdefgh'.split('').map((name) => `/ConfigMap/ns/${name}`);
const key = fc.constantFrom(...KEYS);
const edges = fc.array(fc.record({ from: key, to: key }), { maxLength: 8 });
const groups = fc.array(fc.subarray(['x', 'y', 'z'], { maxLength: 2 }), { minLength: 8, maxLength: 8 });

test('exactly what an invalid object reaches, through edges and change groups, is skipped and told of once', async () => {
  await fc.assert(
    fc.property(fc.subarray(KEYS, { maxLength: 2 }), edges, groups, (invalid, links, memberships) => {
      const declared = KEYS.map((each, at) => ({
        key: each,
        ref: { kind: 'ConfigMap', name: each },
        directives: { changeGroups: memberships[at] },
      }));
      const expected = new Set(invalid);
      for (const from of expected) {
        for (const link of links) if (link.from === from) expected.add(link.to);
        const own = memberships[KEYS.indexOf(from)];
        for (const [at, other] of memberships.entries())
          if (other.some((group) => own.includes(group))) expected.add(KEYS[at]);
      }
      const { skipped, problems } = spreadSkips(new Set(invalid), declared, links);
      expect(skipped).toEqual(expected);
      expect([...invalid, ...problems.map(({ objects }) => objects[0].name)].sort()).toEqual([...expected].sort());
    }),
    { seed: 11, numRuns: 300 },
  );
});
