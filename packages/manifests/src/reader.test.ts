import { LIMITS } from '@slipway/contract';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BundleReader, DOCUMENT_LIMITS } from './index.ts';

const read = (content, path = 'a.yaml') => new BundleReader().read('tenant', [{ path, content }]);
const yaml = (name, rest = '', kind = 'ConfigMap') =>
  `apiVersion: v1\nkind: ${kind}\nmetadata:\n  name: ${name}\n${rest}`;
const object = (name, rest = {}) => ({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name }, ...rest });
const places = ({ manifests }) => manifests.map(({ object, source }) => `${object.metadata.name}:${source.line}`);
const allProblems = (bundle) => [...bundle.problems, ...bundle.manifests.flatMap(({ problems }) => problems)];
const codes = (bundle) => allProblems(bundle).map(({ code, source }) => `${code}:${source?.line}`);
const messages = (bundle) =>
  allProblems(bundle)
    .map(({ message }) => message)
    .join('\n');

describe('documents', () => {
  test.each([
    ['markers and comments', `%YAML 1.1\n---\n# note\n${yaml('a')}...\n\n--- # b\n${yaml('b')}`, ['a:4', 'b:11']],
    ['joined files with BOMs', `\uFEFF${yaml('a')}---\r\n\uFEFF${yaml('b')}`, ['a:1', 'b:6']],
    ['content on the line of a marker', `\n--- ${JSON.stringify(object('a'))}`, ['a:2']],
    ['a JSON stream', `\n${JSON.stringify(object('a'))}\n\n${JSON.stringify(object('b'))}`, ['a:2', 'b:4']],
    ['a JSON array', JSON.stringify([object('a'), object('b')], null, 2), ['a:2', 'b:9']],
    ['flow YAML', "{apiVersion: v1, kind: A, b: '}{', metadata: {name: a}} # }", ['a:1']],
    [
      'a typed List',
      'apiVersion: v1\nkind: PodList\nitems:\n- metadata: {name: a}\n\n- metadata: {name: b}',
      ['a:4', 'b:6'],
    ],
    ['a kind that only ends in List', yaml('a', '', 'AllowList'), ['a:1']],
  ])('%s', async (_name, text, expected) => {
    const bundle = await read(text);
    expect([places(bundle), bundle.problems]).toEqual([expected, []]);
  });

  test.each(['', '# note\n---\n', '[]', 'apiVersion: v1\nkind: List\nitems: []'])('%j is empty', async (text) => {
    expect(codes(await read(text))).toEqual(['empty-input:undefined']);
  });

  test('a syntax error hides nothing else', async () => {
    const bundle = await read(`${yaml('a')}---\na: 1\n b: 2\n---\n${yaml('b', 'data:\n  port: 80\n')}`);
    expect(places(bundle)).toEqual(['a:1', 'b:9']);
    expect(codes(bundle)).toEqual(['syntax:7', 'invalid-field:14']);
  });

  test.each([
    [`\`\`\`yaml\n${yaml('a')}\`\`\``, 'Markdown fence'],
    [yaml('a').replace(' ', '\u00a0'), 'non-breaking'],
    [yaml('{{ .Name }}'), 'template'],
    [yaml('a', 'b: [1\nc: 2\n'), 'flow collection'],
  ])('%j is refused with its cause', async (text, cause) => {
    expect(messages(await read(text))).toContain(cause);
  });

  test('__proto__ is an ordinary key', async () => {
    const { manifests } = await read(yaml('a', 'spec: {<<: {__proto__: {x: 1}}}'));
    expect(JSON.stringify(manifests[0].object.spec)).toBe('{"__proto__":{"x":1}}');
  });

  test("a kustomization is skipped, and Flux's kind of that name is not", async () => {
    const flux = yaml('a', '', 'Kustomization').replace('v1', 'kustomize.toolkit.fluxcd.io/v1');
    const bundle = await read(`resources: [a.yaml]\n---\n${flux}`, 'base/kustomization.yaml');
    expect(places(bundle)).toEqual(['a:3']);
    expect(bundle.problems).toMatchObject([{ code: 'file-skipped', severity: 'warning' }]);
    expect(messages(bundle)).toContain('kustomize build');
  });

  test('any JSON value arrives unchanged', async () => {
    const property = fc.asyncProperty(
      fc.jsonValue({ stringUnit: 'binary' }),
      fc.constantFrom(0, 2),
      async (spec, indent) => {
        const text = JSON.stringify(object('a', { spec }), null, indent);
        const { manifests } = await read(text + text);
        expect(manifests.map(({ object }) => JSON.stringify(object, null, indent))).toEqual([text, text]);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test('damaged input never throws, and no message quotes a value', async () => {
    const text = yaml(
      'a',
      '  annotations:\n    slipway/keep: hunter2\nstringData:\n  key: hunter2\ndata: {key: hunter2}\n',
      'Secret',
    );
    const damage = fc.tuple(
      fc.nat(text.length),
      fc.constantFrom(...Array.from('!*&%@"\'[]{}|>\t\0'), '!!', '!<', '!a!', '\n---\n', '\n'),
    );
    const property = fc.asyncProperty(fc.array(damage, { maxLength: 2 }), async (edits) => {
      const damaged = edits.reduce((sum, [at, added]) => sum.slice(0, at) + added + sum.slice(at), text);
      // A key without a value is a key, and keys are named.
      expect(messages(await read(damaged)).replace(/^\S+(\[".*"\])?/gm, '')).not.toContain('hunter2');
    });
    await fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});

describe('checks', () => {
  test.each([
    ['just text', 'invalid-field:1'],
    ['apiVersion: v1\nmetadata: {name: a}', 'missing-field:1'],
    ['apiVersion: v1\nkind: Job\nmetadata: {generateName: a-}', 'missing-field:1'],
    [yaml('a').replace('v1', 'a/b/v1'), 'invalid-field:1'],
    [yaml('a').replace('v1', '{toString: 1}'), 'invalid-field:1'],
    [yaml('a', '', 'A?b'), 'invalid-field:2'],
    ...['a/b', 'a%2f', '.', '..', '12', '"\\ud800"'].map((name) => [yaml(name), 'invalid-field:4']),
    [yaml('a', '  namespace: ..'), 'invalid-field:5'],
  ])('%j cannot be identified', async (text, code) => {
    const bundle = await read(text);
    expect([bundle.manifests, codes(bundle)]).toEqual([[], [code]]);
  });

  test.each([
    ['ConfigMap', '  labels:\n    version: 1.10', 'metadata.labels.version must be a string: quote this value.'],
    ['ConfigMap', 'data:\n  a.b: yes', 'data["a.b"] must be a string: quote this value.'],
    ['Secret', 'data:\n  key: hunter2', 'data.key is not valid base64.'],
    [
      'Secret',
      'stringData:\n  key: {a: hunter2}',
      'stringData.key must be a string: check the indentation, or quote this value.',
    ],
    ['Secret', '\nstringData: hunter2', 'stringData must be a map of strings.'],
  ])('a %s with %j has a problem of its own', async (kind, rest, message) => {
    const { manifests, problems } = await read(yaml('a', rest, kind));
    expect(problems).toEqual([]);
    expect(manifests[0].problems).toMatchObject([{ message, source: { line: 6 }, objects: [{ kind, name: 'a' }] }]);
  });

  test('null labels become empty, and a null namespace goes', async () => {
    const { manifests } = await read(yaml('a', '  namespace:\n  labels: {a: null}'));
    expect(manifests[0].object.metadata).toEqual({ name: 'a', labels: { a: '' } });
  });

  test('a Config gives rules, or names its wrong field', async () => {
    const config = (field) =>
      `${yaml('a')}---\napiVersion: slipway/v1\nkind: Config\nmaskRules:\n- reason: r\n  match: {}\n  paths: [[a]]\n${field}`;
    const good = await read(config(''));
    expect([places(good), good.rules.maskRules]).toEqual([['a:1'], [{ reason: 'r', match: {}, paths: [['a']] }]]);
    const bad = await read(config('  pahts: []'));
    expect([codes(bad), messages(bad)]).toEqual([['invalid-config:12'], expect.stringContaining('maskRules[0].pahts')]);
  });
});

describe('cache', () => {
  const files = (content) => [{ path: 'a.yaml', content }];
  const text = yaml('a', 'data: {a: 1, b: null}\n');

  test('a moved document is the same frozen instance with new lines, for its tenant only', async () => {
    const reader = new BundleReader();
    const [first] = (await reader.read('one', files(text))).manifests;
    const moved = await reader.read('one', files(`${yaml('b')}---\n${text}`));
    expect(moved.manifests[1].object).toBe(first.object);
    expect([places(moved), codes(moved)]).toEqual([['b:1', 'a:6'], ['invalid-field:10']]);
    expect([first.object, first.object.metadata, first.object.data].every(Object.isFrozen)).toBe(true);
    expect((await reader.read('two', files(text))).manifests[0].object).not.toBe(first.object);
  });

  test('old documents make room for new ones', async () => {
    const reader = new BundleReader({ cacheBytes: 3000 });
    const [first] = (await reader.read('one', files(text))).manifests;
    await reader.read('one', files(['b', 'c', 'd'].map((name) => yaml(name)).join('---\n')));
    expect((await reader.read('one', files(text))).manifests[0].object).not.toBe(first.object);
  });
});

describe('limits', () => {
  const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
  const doubling = (levels) =>
    yaml(
      'a',
      `l0: &l0 ${'x'.repeat(1000)}\n${Array.from({ length: levels }, (_, n) => `l${n + 1}: &l${n + 1} [*l${n}, *l${n}]\n`).join('')}`,
    );
  const masks = JSON.stringify({
    apiVersion: 'slipway/v1',
    kind: 'Config',
    maskRules: Array(600).fill({ reason: 'r', match: {}, paths: [['a']] }),
  });

  test.each([
    ['64 MiB', () => ' '.repeat(LIMITS.bundleBytes + 1)],
    ['20,000 objects', () => `${yaml('a')}---\n`.repeat(LIMITS.objects + 1)],
    ['nesting depth', () => yaml('a', `spec: ${nested(LIMITS.nestingDepth)}`)],
    ['nesting depth', () => nested(100_000)],
    ['nesting depth', () => yaml('a', `a: &a ${nested(150)}\nb: ${nested(150).replace('[]', '[*a]')}`)],
    ['16 MiB after alias expansion', () => doubling(60)],
    ['128 MiB after alias expansion', () => `${doubling(12)}---\n`.repeat(20)],
    ['8 MiB for one document', () => yaml('a', `a: ${'x'.repeat(DOCUMENT_LIMITS.bytes)}`)],
    ['400,000 lines, commas', () => yaml('a', `a: [${'1,'.repeat(DOCUMENT_LIMITS.separators)}]`)],
    ['1,000 rules', () => masks + masks],
  ])('refuses by name: %s', async (name, text) => {
    const bundle = await read(text());
    expect(bundle.manifests).toEqual([]);
    expect(bundle.problems).toMatchObject([{ code: 'limit-exceeded', message: expect.stringContaining(name) }]);
  });

  test('refuses too many files', async () => {
    const files = Array(LIMITS.files + 1).fill({ path: 'a', content: '' });
    expect(messages(await new BundleReader().read('tenant', files))).toContain('20,000 files');
  });

  test('takes the deepest nesting that is allowed', async () => {
    expect(codes(await read(yaml('a', `spec: ${nested(LIMITS.nestingDepth - 1).replace('[]', '[1]')}`)))).toEqual([]);
  });

  const big = 'x'.repeat(DOCUMENT_LIMITS.bytes / 2);
  const items = ['a', 'b', 'c'].map((name) => JSON.stringify(object(name, { data: { big } })));
  const untyped = ['a', 'b', 'c'].map((name) => `  - metadata: {name: ${name}}\n    data: {big: ${big}}\n`);

  test.each([
    ['YAML', `apiVersion: v1\nitems: # all\n\n${untyped.join('')}kind: ConfigMapList\n`, ['a:4', 'b:6', 'c:8']],
    ['JSON', `{"apiVersion": "v1", "items": [\n${items.join(',\n')}], "kind": "List"}`, ['a:2', 'b:3', 'c:4']],
    ['a JSON array', `[${items.join(',\n')}]`, ['a:1', 'b:2', 'c:3']],
  ])('a List over the document limit is read item by item: %s', async (_name, text, expected) => {
    const bundle = await read(text);
    expect([places(bundle), codes(bundle)]).toEqual([expected, []]);
    expect(bundle.manifests.map(({ object }) => object.kind)).toEqual(Array(3).fill('ConfigMap'));
  });
});
