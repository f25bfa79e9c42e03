import { exactInteger } from '@slipway/contract';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatQuantity, ONE, parseQuantity } from './quantity.ts';

test.each([
  ['100m', ONE / 10n],
  [0.1, ONE / 10n],
  ['.5Ki', 512n * ONE],
  ['1e3', 1000n * ONE],
  ['1E', 10n ** 18n * ONE],
  ['0.1n', 1n],
  ['-1k', -1000n * ONE],
  [exactInteger('9007199254740993'), 9007199254740993n * ONE],
])('reads %j', (text, amount) => expect(parseQuantity(text)).toBe(amount));

test.each(['', '.', 'Gi', '1K', '1e999999999', null, undefined, {}])('%j is no quantity', (text) =>
  expect(parseQuantity(text)).toBeUndefined(),
);

test('formatting loses nothing', async () => {
  const amounts = fc
    .tuple(fc.bigInt(0n, 10n ** 12n), fc.constantFrom(1n, ONE, ONE * 1024n ** 2n))
    .map(([n, unit]) => n * unit);
  await fc.assert(
    fc.property(amounts, fc.boolean(), (amount, bytes) => parseQuantity(formatQuantity(amount, bytes)) === amount),
    { seed: 1 },
  );
});
