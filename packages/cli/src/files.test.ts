import { mkdirSync, mkdtempSync, rmSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readManifests } from './files.ts';

function folder(...paths) {
  const root = mkdtempSync(join(tmpdir(), 'slipway-files-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const path of paths) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), path);
  }
  return root;
}
const names = async (root, paths = [root], excludes = []) =>
  (await readManifests(paths, excludes)).map(({ path }) => relative(root, path));

test('a folder gives its YAML and JSON, sorted, without what is hidden', async () => {
  const root = folder('z.yml', 'b/c.JSON', 'a.yaml', 'a.yaml~', 'notes.md', '.git/x.yaml', '._a.yaml');
  expect(await names(root)).toEqual(['a.yaml', 'b/c.JSON', 'z.yml']);
  expect(await names(root, [join(root, 'notes.md'), join(root, '.git')])).toEqual(['notes.md', '.git/x.yaml']);
});

test.each(['b', 'b/', './b', 'b/**', '*.json', '**/c.json', 'b/c.json'])('--exclude %s', async (glob) => {
  const root = folder('a.yaml', 'b/c.json');
  expect(await names(root, [root], [glob])).toEqual(['a.yaml']);
});

test('links are followed, but never round or upwards, and each file is read once', async () => {
  const root = folder('app/a.yaml', 'shared/b.yaml', 'other/c.yaml');
  const links = { loop: '.', up: '..', self: 'self', gone: 'nowhere', 'same.yaml': 'a.yaml', base: '../shared' };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(root, 'app', name));
  expect(await names(root, [join(root, 'app'), join(root, 'app/a.yaml')])).toEqual(['app/a.yaml', 'app/base/b.yaml']);
});

test.each([
  [/bad\.yaml: it is not UTF-8/, (path) => writeFileSync(path, Buffer.from('\ufeffkind: x', 'utf16le'))],
  [/bad\.yaml: it is not UTF-8/, (path) => writeFileSync(path, Buffer.from('# café', 'latin1'))],
  [/bad\.yaml: there is no such file/, (path) => symlinkSync('nowhere', path)],
  [/bad\.yaml: .* limit of 64 MiB/, (path) => [writeFileSync(path, ''), truncateSync(path, 2 ** 27)]],
  [/holds no \.yaml/, () => {}],
])('refuses with %s', async (message, prepare) => {
  const root = folder();
  prepare(join(root, 'bad.yaml'));
  await expect(names(root)).rejects.toThrow(message);
});
