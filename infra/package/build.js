// Makes dist/: the command, the console and the typed client, with every library bundled in.
import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { build } from 'esbuild';

const run = (cwd, program, ...args) =>
  execFileSync(resolve(cwd, 'node_modules/.bin', program), args, { cwd, stdio: ['ignore', 2, 2] });

rmSync('dist', { recursive: true, force: true });

// Split, so that a client command loads none of the server.
const { metafile } = await build({
  entryPoints: ['app/src/main.ts'],
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node24',
  metafile: true,
  logLevel: 'warning',
  banner: {
    js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
  },
});
cpSync('infra/package/slipway.js', 'dist/slipway.js');
chmodSync('dist/slipway.js', 0o755);
cpSync('examples', 'dist/examples', { recursive: true });

run('packages/console', 'vite', 'build', '--logLevel', 'error', '--outDir', resolve('dist/console'));

await build({
  entryPoints: ['infra/package/client.ts'],
  outfile: 'dist/client.js',
  bundle: true,
  format: 'esm',
  platform: 'neutral',
});
run('.', 'tsc', '--project', 'infra/package');
for (const file of readdirSync('dist/types', { recursive: true }).filter((name) => name.endsWith('.d.ts'))) {
  const path = join('dist/types', file);
  const local = (_, name, part = 'index') =>
    `'./${relative(dirname(path), `dist/types/packages/${name}/src/${part}.js`)}'`;
  writeFileSync(
    path,
    readFileSync(path, 'utf8')
      .replace(/['"]@slipway\/(\w+)(?:\/([\w-]+))?['"]/g, local)
      .replace(/\.ts(['"];)/g, '.js$1'),
  );
}

const libraries = new Set(
  Object.keys(metafile.inputs).flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []),
);
const { dependencies } = JSON.parse(readFileSync('packages/console/package.json', 'utf8'));
for (const name of Object.keys(dependencies)) libraries.add(join('packages/console/node_modules', name));
const notices = [...libraries].sort().flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => /^(licen[cs]e|notice)(\.|-|$)/i.test(name))
    .map((name) => `${folder.split('node_modules/').at(-1)}\n\n${readFileSync(join(folder, name), 'utf8')}`),
);
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', notices.join(`\n${'-'.repeat(80)}\n`));
