import { exactInteger } from '@slipway/contract';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { InvalidKey, Keyring } from './keyring.ts';

const [OLD, NEW] = ['o'.repeat(32), 'n'.repeat(32)];

test('a record of any size opens as it was sealed, also after a rotation', async () => {
  const [before, during, after] = [new Keyring([OLD]), new Keyring([NEW, OLD]), new Keyring([NEW])];
  const roundTrip = fc.property(fc.jsonValue(), fc.nat(100_000), (value, padding) => {
    const record = { value, padding: 'x'.repeat(padding), big: exactInteger('9007199254740993') };
    const sealed = before.seal(record);
    const resealed = during.reseal(sealed)!;
    for (const opened of [during.open(sealed), after.open(resealed)])
      expect(JSON.stringify(opened)).toBe(JSON.stringify(record));
    expect(during.reseal(resealed)).toBeUndefined();
    expect(() => after.open(sealed)).toThrow(InvalidKey);
  });
  await fc.assert(roundTrip, { seed: 1, numRuns: 100 });
});

test('a record with any byte changed does not open', () => {
  const keyring = new Keyring([OLD]);
  const sealed = keyring.seal({ password: 'hunter2' });
  for (const [at, byte] of sealed.entries())
    expect(() => keyring.open(Buffer.from(sealed.with(at, byte ^ 1)))).toThrow();
});

test('a short key is refused', () => {
  expect(() => new Keyring([NEW, 'short'])).toThrow('at least 32 characters');
});
