import { globSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { parseSync, Visitor } from 'oxc-parser';
import { expect, test } from 'vitest';
import { parse } from 'yaml';

const root = dirname(import.meta.dirname);
const read = (path) => readFileSync(join(root, path), 'utf8');
const rootTools = Object.keys(JSON.parse(read('package.json')).devDependencies);

const manifests = parse(read('pnpm-workspace.yaml')).packages.map((pattern) => `${pattern}/package.json`);
const workspaces = globSync(manifests, { cwd: root }).map((path) => ({
  ...JSON.parse(read(path)),
  dir: dirname(path),
}));
const workspaceAt = (dir) => workspaces.find((workspace) => workspace.dir === dir);

const CLIENT_SIDE = ['packages/cli', 'packages/client', 'packages/console'];
const IO = /^(node:)?(fs|net|tls|dgram|dns|http|https|http2|child_process|cluster|worker_threads|sqlite)$|^undici$/;
const isUnitTest = (file) => /\.test\.tsx?$/.test(file);
const isTooling = (file) => isUnitTest(file) || /^test\/|\.config\.\w+$/.test(file);

// Each rule says whether a use breaks it. `from` and `to` are workspace directories; `name` is the package used.
const RULES = {
  'packages import no service, infra or app': ({ from, to }) =>
    from.startsWith('packages/') && to && !to.startsWith('packages/'),
  'services and infra import only packages': ({ from, to }) =>
    /^(services|infra)\//.test(from) && to && !to.startsWith('packages/'),
  'contract imports no workspace package': ({ from, to }) => from === 'packages/contract' && to,
  'plan imports only contract': ({ from, to }) => from === 'packages/plan' && to && to !== 'packages/contract',
  'plan does no I/O': ({ from, name, file }) => from === 'packages/plan' && !isUnitTest(file) && IO.test(name),
  'only cluster imports the Kubernetes client': ({ from, name }) =>
    name === '@kubernetes/client-node' && !['packages/cluster', 'test'].includes(from),
  'only store imports ioredis or bullmq': ({ from, name }) =>
    ['ioredis', 'bullmq'].includes(name) && !['packages/store', 'test'].includes(from),
  'cli, client and console import only contract and client': ({ from, to }) =>
    CLIENT_SIDE.includes(from) && to && !['packages/contract', 'packages/client'].includes(to),
  'every import is a declared dependency': ({ from, name, file }) =>
    name && !isBuiltin(name) && !name.startsWith('node:') && !declared(workspaceAt(from), file).includes(name),
  'no relative import leaves its package': ({ from, name, file, specifier }) =>
    !name && (specifier.startsWith('/') || !join(dirname(file), specifier).startsWith(`${from}/`)),
};

function declared({ dir, dependencies, devDependencies }, file) {
  const own = Object.keys({ ...dependencies, ...devDependencies });
  if (isTooling(file)) return [...own, ...rootTools];
  // The console ships as a bundle, so it needs nothing at run time.
  return dir === 'packages/console' || basename(file) === 'package.json' ? own : Object.keys(dependencies ?? {});
}

function use(from, file, specifier) {
  const name = /^(@[^/]+\/)?[^./][^/]*/.exec(specifier)?.[0];
  return { from, file, specifier, name, to: workspaces.find((workspace) => workspace.name === name)?.dir };
}

function specifiersIn(file, text) {
  const { program, errors } = parseSync(file, text);
  if (errors.length > 0) throw new Error(`${file}: ${errors[0].message}`);
  const found = [];
  const source = (node) => void found.push(node.source?.value);
  new Visitor({
    ImportDeclaration: source,
    ImportExpression: source,
    ExportAllDeclaration: source,
    ExportNamedDeclaration: source,
    TSImportType: source,
    CallExpression: (node) => void found.push(node.callee.name === 'require' && node.arguments[0]?.value),
  }).visit(program);
  return found.filter(Boolean);
}

function usesOf({ dir, dependencies, devDependencies }) {
  const exclude = (path) => ['node_modules', 'dist', 'fixtures'].includes(basename(path));
  const files = globSync(`${dir}/**/*.{ts,tsx,mts,js,jsx,mjs}`, { cwd: root, exclude });
  return [
    ...Object.keys({ ...dependencies, ...devDependencies }).map((name) => use(dir, `${dir}/package.json`, name)),
    ...files.flatMap((file) => specifiersIn(file, read(file)).map((specifier) => use(dir, file, specifier))),
  ];
}

const uses = workspaces.flatMap(usesOf);

test.each(Object.entries(RULES))('%s', (_, breaks) => {
  expect(uses.filter(breaks).map(({ file, specifier }) => `${file} uses ${specifier}`)).toEqual([]);
});

test('the check reads source files, and every form of import', () => {
  expect(uses).toContainEqual(
    expect.objectContaining({ file: 'infra/sandbox/src/sandbox.ts', to: 'packages/processes' }),
  );
  const text = `import type { A } from 'a'; import 'b'; export * from 'c'; export { d } from 'd';
    await import('e'); type F = import('f').F; require('g'); const text = "import 'h'"; // import 'i'`;
  expect(specifiersIn('sample.ts', text).join('')).toBe('abcdefg');
});

test.each([
  ['packages/store', '@slipway/sandbox', 'packages import no service, infra or app'],
  ['services/api', '@slipway/planner', 'services and infra import only packages'],
  ['packages/contract', '@slipway/plan', 'contract imports no workspace package'],
  ['packages/plan', '@slipway/cluster', 'plan imports only contract'],
  ['packages/plan', 'node:fs/promises', 'plan does no I/O'],
  ['app', '@kubernetes/client-node/dist/config.js', 'only cluster imports the Kubernetes client'],
  ['services/api', 'bullmq', 'only store imports ioredis or bullmq'],
  ['packages/cli', '@slipway/store', 'cli, client and console import only contract and client'],
  ['packages/plan', 'vitest', 'every import is a declared dependency'],
  ['packages/plan', '../../contract/src/index.ts', 'no relative import leaves its package'],
])('%s may not use %s', (from, specifier, rule) => {
  expect(RULES[rule](use(from, `${from}/src/index.ts`, specifier))).toBeTruthy();
});
