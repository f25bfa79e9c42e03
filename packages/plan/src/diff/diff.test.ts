import { isDeepStrictEqual } from 'node:util';
import { applyPatch } from 'diff';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { DEFAULT_RULES } from '../rules/index.ts';
import { diffFields } from './fields.ts';
import { changeRenderer } from './render.ts';
import { Scrubber } from './scrub.ts';

const RUNS = { seed: 5, numRuns: 200 };
const word = fc.constantFrom('a', 'b', 'name', 'on', '0644', 'two\nlines');
const { record } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    word,
    fc.nat(2),
    fc.constant(null),
    fc.array(tie('value'), { maxLength: 3 }),
    tie('record'),
  ),
  record: fc.dictionary(word, tie('value'), { maxKeys: 3, noNullPrototype: true }),
}));
const secret = fc.stringMatching(/^[XYZ][XYZ"\\é]{7,12}$/);
const base64 = (text) => Buffer.from(text).toString('base64');
const render = (kind, before, after, secrets = []) =>
  changeRenderer(
    { secrets: secrets.map(base64), maskRules: DEFAULT_RULES.maskRules },
    true,
  )({ key: `/${kind}/ns/a`, action: 'update', before, after });

test('there are field changes exactly if the objects differ', async () => {
  await fc.assert(
    fc.property(record, record, (before, after) => {
      expect(diffFields(before, after).length === 0).toBe(isDeepStrictEqual(before, after));
      expect(diffFields(before, structuredClone(before))).toEqual([]);
    }),
    RUNS,
  );
});

test('the unified text turns the live object into the planned one', async () => {
  await fc.assert(
    fc.property(record, record, (before, after) => {
      const live = applyPatch('', render('Thing', undefined, before).diff);
      expect(parse(applyPatch(live, render('Thing', before, after).diff))).toEqual(after);
    }),
    RUNS,
  );
});

test('the scrubber leaves no form of any secret, and no other text is touched', async () => {
  await fc.assert(
    fc.property(fc.array(secret, { minLength: 1 }), fc.stringMatching(/^[a-z :]*$/), (secrets, filler) => {
      const scrubber = new Scrubber(secrets.map(base64));
      const forms = secrets.flatMap((each) => [each, base64(each), JSON.stringify(each).slice(1, -1)]);
      expect(scrubber.scrub(forms.join(filler)).replaceAll('(hidden)', '')).toBe(forms.map(() => '').join(filler));
    }),
    RUNS,
  );
});

test('a secret that changes is hidden wherever it stands, and still shows as a change', async () => {
  const holders = [
    ['Secret', (value) => ({ data: { key: value } }), false],
    ['Secret', (value) => ({ stringData: { key: value } }), false],
    ['Secret', (value) => ({ misplaced: [{ key: value }] }), false],
    ['Pod', (value) => ({ spec: { args: ['-v', `--password=${value}`] } }), true],
    ['Pod', (value) => ({ spec: { env: [{ name: 'P', value }] } }), true],
  ];
  await fc.assert(
    fc.property(fc.constantFrom(...holders), secret, secret, ([kind, holding, known], old, now) => {
      fc.pre(old !== now);
      const change = render(kind, holding(old), holding(now), known ? [now] : []);
      expect(JSON.stringify(change)).not.toMatch(/[XYZ]/);
      expect(change.fields).toHaveLength(1);
    }),
    RUNS,
  );
});
