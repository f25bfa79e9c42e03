import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { matchesSelector } from './label-selector.ts';

const where = (key, operator, values) => ({ matchExpressions: [{ key, operator, values }] });

test.each([
  [{}, true],
  [undefined, false],
  ['app', false],
  [{ matchLabels: { app: 'web' } }, true],
  [{ matchLabels: { app: 'db' } }, false],
  [where('app', 'In', ['web']), true],
  [where('tier', 'NotIn', ['a']), true],
  [where('constructor', 'Exists'), false],
  [where('app', 'Near'), false],
  [{ matchLabels: { app: 'web' }, ...where('app', 'DoesNotExist') }, false],
])('%j gives %s', (selector, expected) => expect(matchesSelector(selector, { app: 'web' })).toBe(expected));

test('each operator is the opposite of its partner', async () => {
  const word = fc.constantFrom('a', 'b', '');
  await fc.assert(
    fc.property(
      fc.option(fc.dictionary(word, word), { nil: undefined }),
      word,
      fc.array(word),
      (labels, key, values) => {
        const holds = (operator) => matchesSelector(where(key, operator, values), labels);
        expect([holds('In'), holds('Exists')]).toEqual([!holds('NotIn'), !holds('DoesNotExist')]);
      },
    ),
    { seed: 1 },
  );
});
