import { spawnSync } from 'node:child_process';
import { BundleReader } from '@slipway/manifests';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';

const HEAD = 'apiVersion: example.com/v1\nkind: Thing\nmetadata: {name: a}\n';
const thing = (name) => ({ apiVersion: 'example.com/v1', kind: 'Thing', metadata: { name } });

/** What kubectl would send, as a JSON array. It needs no cluster. */
function kubectlReads(input) {
  const args = ['patch', '--local', '--type=merge', '--patch={}', '--output=json', '--filename=-'];
  const env = { PATH: process.env.PATH, KUBECONFIG: '/dev/null' };
  const { status, stdout, error } = spawnSync('kubectl', args, { input, env, encoding: 'utf8', maxBuffer: 1e8 });
  if (error) throw error;
  return status === 0 ? `[${stdout.replaceAll('\n}\n{', '},{')}]` : 'refused';
}

async function slipwayReads(content) {
  const { manifests, problems } = await new BundleReader().read('tenant', [{ path: 'a.yaml', content }]);
  return problems.length > 0 ? 'refused' : JSON.stringify(manifests.map(({ object }) => object));
}

const decode = (json) => JSON.parse(json, (_key, value) => (value === 0 ? 0 : value));

async function expectSame(text) {
  const theirs = kubectlReads(text);
  expect(theirs).not.toBe('refused');
  expect(decode(await slipwayReads(text))).toEqual(decode(theirs));
}

const SCALARS =
  `0644 0o644 0O17 089 -017 +12 0x1F 0X_1f -0x10 0b101 -0b11 1_000 1__0 _1 1_ 1e3 1E+3 12345e6 1.10 1. .5 -.5 +.5 .5_0 ._5
  . e3 1e 1e999 0.0000001 00 0_8 1.2.3 = 22:22 1:2:3 2024-01-02 2024-01-02T10:00:00Z y Y n N yes Yes YES yEs no on On ON oN off
  true True TRUE tRUE false nan inf .Nan 0x 0o 0b2 1,000 100m 1Gi é 😀 a#b a:b -a __proto__ constructor`.split(/\s+/);

test('plain scalars, as values and as keys', async () => {
  await expectSame(`${HEAD}spec:\n${SCALARS.map((text) => `- ${text}: ${text}\n`).join('')}`);
});

test.each([
  ['nulls', 'spec: [~, null, Null, NULL, nULL, "", {a: }]'],
  ['a repeated key', 'spec: {a: 1, a: 2}'],
  ['merge keys', 'b: &b {p: 1, q: 1}\nc: &c {q: 3, r: 3}\nspec: [{<<: *b, q: 2}, {q: 2, <<: *b}, {<<: [*b, *c]}]'],
  ['a quoted or inline merge', 'spec: [{"<<": {a: 1}}, {<<: {a: 1}}, <<]'],
  ['a redefined anchor, and one as a key', 'spec: [&a 1, *a, &a x, {*a : 2}]'],
  ['tags', 'spec: [!!str 1, !!int "7", !!float 1, !!bool yes, !!null ~, !!binary aGk=, !own 5, !own {a: 1}]'],
  ['block scalars', 'a: |\n  x\n\n   y\n\nb: >-\n  x\n  y\n\n  z\nc: |+\n  x\n\nd: |2\n    x\n  ---\ne: |\n  last'],
  ['a kept block scalar before a marker', `a: |+\n  x\n\n\n---\n${HEAD}`],
  [
    'escapes',
    String.raw`spec: ["\x7f\u0085\u2028\N\_\e\0\t\U0001F600", 'it''s', "a\
    b"]`,
  ],
  ['a bracket closed in the column of its key', 'spec:\n  args: [\n    "a",\n  ]\n  env: {\n  a: 1\n}\n  b: 1'],
  ['a quoted string continued in any column', 'spec:\n  - - a: "one\n  two\n\nthree"\n      b: \'x\ny\''],
  ['tabs between tokens', 'spec:\t{a:\t1,\tb: "x:\ty"}\t# note\nc: [\n\t1,\n]\nd:\t2'],
  ['empty documents and comments', `---\n\n--- # note\n# more\n---\n${HEAD}...\n---\n`],
])('%s', (_name, body) => expectSame(HEAD + body));

test.each([
  ['CRLF and a BOM', `\uFEFF${HEAD}a: |\n  x\n  y\n---\n${HEAD}`.replaceAll('\n', '\r\n')],
  ['a List with anchors', `apiVersion: v1\nkind: List\nitems:\n- &a ${JSON.stringify(thing('a'))}\n- {<<: *a, b: 1}\n`],
  ['a typed List', 'apiVersion: example.com/v1\nkind: ThingList\nitems:\n- metadata: {name: a}\n'],
  ['a JSON stream', `${JSON.stringify(thing('a'), null, '\t')}${JSON.stringify({ ...thing('b'), s: '}"{\\' })}\n`],
  ['JSON escapes', JSON.stringify({ ...thing('a'), s: 'S' }).replace('S', String.raw`\ud83d\ude00\/`)],
])('%s', (_name, text) => expectSame(text));

test.each([
  'a: .inf',
  'a: -.Inf',
  'a: .nan',
  '~: 1',
  '[a]: 1',
  'a: *b',
  'a: &a [*a]',
  'a: {<<: 1}',
  'a: !!int x',
  'a:\n\tb: 1',
  'a: b: c',
  'a: "b',
  'a: [b',
  'a: {{ b }}',
  'a: @b',
])('both refuse %j', async (body) => {
  const text = `${HEAD}${body}\n`;
  expect([kubectlReads(text), await slipwayReads(text)]).toEqual(['refused', 'refused']);
});

test('64-bit integers keep every digit', async () => {
  const text = `${HEAD}spec: [9007199254740993, -9223372036854775808, 0x7fffffffffffffff]\n`;
  const digits = (json) => json.match(/-?\d{16,}/g);
  expect(digits(await slipwayReads(text))).toEqual(digits(kubectlReads(text)));
});

test('generated scalars that look like numbers', async () => {
  const scalar = fc.string({ unit: fc.constantFrom(...Array.from('00112789_.+-eExXob')), minLength: 1, maxLength: 7 });
  const texts = (await fc.sample(scalar, { seed: 1, numRuns: 5000 })).filter((text) => !/^-$|^0b[-+]/.test(text));
  await expectSame(`${HEAD}spec:\n${texts.map((text) => `- ${text}\n`).join('')}`);
});

test('generated values in every style', async () => {
  const text = fc.string({ unit: fc.constantFrom(...Array.from('ab1 \n#:-"\'{[,\\é😀')), maxLength: 40 });
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      text,
      fc.integer(),
      fc.boolean(),
      fc.array(tie('value')),
      fc.dictionary(text, tie('value')),
    ),
  }));
  const style = fc.record({
    collectionStyle: fc.constantFrom('block', 'flow'),
    defaultStringType: fc.constantFrom('QUOTE_DOUBLE', 'QUOTE_SINGLE'),
    indent: fc.constantFrom(2, 4),
    lineWidth: fc.constantFrom(0, 30),
  });
  const samples = await fc.sample(fc.tuple(value, style), { seed: 2, numRuns: 300 });
  // kubectl takes a file that starts with a brace for JSON.
  const documents = [HEAD, ...samples.map(([spec, options]) => stringify({ ...thing('a'), spec }, options))];
  await expectSame(documents.join('---\n'));
});
