import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ownersOf } from './managed.ts';
import { reassigned } from './reassign.ts';

const KEYS = ['a', 'b', 'c', 'd'];
const MANAGERS = ['slipway', 'helm', 'kapp', 'operator'];
const keys = fc.subarray(KEYS);
const paths = keys.map((each) => each.map((key) => ['data', key]));
const object = fc.tuple(keys, keys, keys, keys).map((sets) => ({
  apiVersion: 'v1',
  kind: 'ConfigMap',
  data: Object.fromEntries(KEYS.map((key) => [key, 'x'])),
  metadata: {
    name: 'a',
    managedFields: sets.flatMap((set, at) => {
      const fieldsV1 = { 'f:data': Object.fromEntries(set.map((key) => [`f:${key}`, {}])) };
      return set.length > 0 ? [{ manager: MANAGERS[at], operation: at === 0 ? 'Apply' : 'Update', fieldsV1 }] : [];
    }),
  },
}));
const managersOf = (live, key) => new Set(ownersOf(live, ['data', key]).map(({ entry }) => entry.manager));

test('a reassignment moves exactly the fields that it names, and can be repeated', async () => {
  await fc.assert(
    fc.property(object, fc.subarray(['helm', 'kapp']), paths, paths, (live, absorb, claim, release) => {
      const reassign = (each) => ({
        ...each,
        metadata: { managedFields: reassigned(each, { absorb, claim, release }) },
      });
      const [once, twice] = [reassign(live), reassign(reassign(live))];
      for (const key of KEYS) {
        const names = (list) => list.some(([, each]) => each === key);
        const owners = names(claim)
          ? ['slipway']
          : [...managersOf(live, key)].map((each) => (absorb.includes(each) ? 'slipway' : each));
        const expected = new Set(
          owners.map((each) => (each === 'slipway' && names(release) ? 'slipway-holder' : each)),
        );
        expect([managersOf(once, key), managersOf(twice, key)]).toEqual([expected, expected]);
      }
    }),
    { seed: 7, numRuns: 300 },
  );
});
