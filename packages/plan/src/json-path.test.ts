import { exactInteger, valueAt } from '@slipway/contract';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { InvalidJsonPath, queryJsonPath } from './json-path.ts';

const root = {
  a: { b: 1, 'k.e/y': 2, 'x-y': 3 },
  list: [
    { name: 'x', v: 4 },
    { name: '$..,*', v: 5 },
  ],
  big: exactInteger('9007199254740993'),
};

test.each([
  ['$.a.b', [1]],
  ['.a.b', [1]],
  ['a.b', [1]],
  [' { .a.b } ', [1]],
  ['.a.x-y', [3]],
  ["$.a['k.e/y']", [2]],
  ['.a.["k.e/y"]', [2]],
  [String.raw`.a.k\.e/y`, [2]],
  ['.list[0].v', [4]],
  ['.list[-1].v', [5]],
  ['.list[*].v', [4, 5]],
  ['$..v', [4, 5]],
  ['.list[?(@.name=="x")].v', [4]],
  ["$.list[?(@.name == '$..,*')].v", [5]],
  ['.list[?(@.v > 4.5)].v', [5]],
  ['.missing.b', []],
  ['.a.constructor', []],
  ['.list.length', []],
  ['.big.*', []],
])('%s selects %j', (expression, values) => {
  expect(queryJsonPath(root, expression).map(({ value }) => value)).toEqual(values);
});

test.each([
  '',
  '.a[',
  '.a b',
  '$[(1+1)]',
  '$[?match(@, "a+")]',
  '$..*..*',
  '$[?$.a]',
  '$[?@[?@.a]]',
  '$[?@..a]',
  '$[*,*,*][*,*,*][*,*]',
  '.a'.repeat(501),
])('refuses %.30s', (expression) => expect(() => queryJsonPath(root, expression)).toThrow(InvalidJsonPath));

test('any expression is refused by name, or gives paths that lead to their values', async () => {
  const token = fc.constantFrom(
    '$',
    '.a',
    '.list',
    '..',
    '.*',
    '[*]',
    '[0]',
    '[',
    ']',
    '[?(@.v',
    '>1',
    ')]',
    "'",
    '\\',
    '{',
    '}',
    '.length',
  );
  await fc.assert(
    fc.property(fc.array(token, { maxLength: 6 }), fc.oneof(fc.constant(root), fc.jsonValue()), (tokens, data) => {
      let found = [];
      try {
        found = queryJsonPath(data, tokens.join(''));
      } catch (error) {
        if (!(error instanceof InvalidJsonPath)) throw error;
      }
      for (const { path, value } of found) expect(valueAt(data, path)).toBe(value);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
