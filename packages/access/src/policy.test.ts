import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { holds, rightsNotHeld, ruleFor, subtract, toRules } from './policy.ts';

const some = (...values: string[]) => fc.subarray(values, { minLength: 1 });
const rules = fc
  .array(
    fc.record({
      verbs: some('get', 'patch', '*'),
      apiGroups: some('', 'apps', '*'),
      resources: some('pods', 'pods/log', 'pods/*', '*/log', '*'),
      resourceNames: fc.subarray(['a', 'b', '*', '']),
    }),
    { maxLength: 4 },
  )
  .map(toRules);

test('granting what is not held is enough, and each part of it is needed', async () => {
  const property = fc.property(rules, rules, (held, wanted) => {
    const lacking = rightsNotHeld(held, wanted)!;
    expect(rightsNotHeld([...held, ...lacking.map(ruleFor)], wanted)).toEqual([]);
    expect(lacking.filter((right) => holds(held, right) || !holds(wanted, right))).toEqual([]);
  });
  await fc.assert(property, { seed: 1 });
});

test("taking one binding's rules away leaves what the others grant", async () => {
  const property = fc.property(rules, rules, (ours, theirs) => {
    const left = subtract([...theirs, ...ours, ...theirs], theirs);
    expect([rightsNotHeld(left, [...ours, ...theirs]), left.length]).toEqual([[], ours.length + theirs.length]);
  });
  await fc.assert(property, { seed: 1 });
});

test.for([
  [{ resources: ['pods/*'] }, { resource: 'pods', subresource: 'log' }, false],
  [{ resources: ['*/log'] }, { resource: 'pods', subresource: 'log' }, true],
  [{ resources: ['pods'] }, { resource: '*' }, false],
  [{ resources: ['pods'], resourceNames: ['*'] }, { resource: 'pods', name: 'a' }, false],
  [{ resources: ['pods'], resourceNames: ['a'] }, { resource: 'pods' }, false],
  [{ nonResourceURLs: ['/logs/*'] }, { resource: '', url: '/logs/today' }, true],
  [{ nonResourceURLs: ['/logs/today'] }, { resource: '', url: '/logs/*' }, false],
] as const)('%j holding %j is %s', ([rule, right, expected]) => {
  expect(holds(toRules([{ verbs: ['get'], apiGroups: [''], ...rule }]), { verb: 'get', group: '', ...right })).toBe(
    expected,
  );
});

test('a role that stands for millions of rights is not gone through', () => {
  const many = Array.from({ length: 200 }, (_, at) => `x${at}`);
  expect(rightsNotHeld([], toRules([{ verbs: many, apiGroups: many, resources: many }]))).toBeUndefined();
});
