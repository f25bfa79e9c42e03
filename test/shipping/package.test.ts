import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { startProgram } from '@slipway/processes';
import { Admin, Audit } from '@slipway/sandbox';
import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest';
import { Rest } from '../support/rest.ts';
import { Team } from '../support/team.ts';

const ROOT = join(import.meta.dirname, '../..');
const APP = process.env.SLIPWAY_CORPUS
  ? join(process.env.SLIPWAY_CORPUS, 'online-boutique')
  : join(ROOT, 'examples/shop');

const dir = mkdtempSync(join(tmpdir(), 'slipway-package-'));
const source = join(dir, 'source');
// As a user's shell has it, without what the package manager that runs these tests has set.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(config_user_agent|command|execpath|lifecycle|package)|pnpm_|NODE_PATH)/i.test(name),
  ),
);
const run = (cwd: string, program: string, args: string[], more = {}) =>
  promisify(execFile)(program, args, { cwd, env: { ...env, ...more }, maxBuffer: 2 ** 26 });

afterAll(() => rmSync(dir, { recursive: true, force: true }));

/** A repository with the files of this checkout as they are now, and nothing installed. */
beforeAll(async () => {
  const { stdout } = await run(ROOT, 'git', ['ls-files', '--cached', '--others', '--exclude-standard', '-z']);
  for (const file of stdout.split('\0').filter((name) => name && existsSync(join(ROOT, name))))
    cpSync(join(ROOT, file), join(source, file));
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.test', '-c', 'commit.gpgsign=false'];
  for (const args of [['init'], ['add', '.'], [...identity, 'commit', '-m', 'Snapshot']])
    await run(source, 'git', args);
});

const SOURCES = {
  'a tarball': async () => join(source, (await run(source, 'npm', ['pack'])).stdout.trim().split('\n').at(-1)!),
  'a git URL': async () => `git+file://${source}`,
};

describe.for(Object.entries(SOURCES))('the package, installed from %s', ([name, locate]) => {
  const project = join(dir, name.replaceAll(' ', '-'));
  const slipway = join(project, 'node_modules/.bin/slipway');

  beforeAll(async () => {
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{"type": "module"}');
    await run(project, 'npm', ['install', await locate()]);
  }, 400_000);

  test('serves the console and deploys, by its command and by its typed client', async () => {
    await using stack = new AsyncDisposableStack();
    const [sandbox, data] = [inject('sandbox'), join(project, 'data')];
    const args = ['serve', '--port', '0', '--data-dir', data, '--kubeconfig', sandbox.slipwayKubeconfig];
    const server = stack.adopt(
      await startProgram({
        command: slipway,
        args,
        install: 'the package',
        ready: (output) => output.includes('admin token'),
      }),
      (each) => each.stop(),
    );
    const api = new Rest(/http:\S+/.exec(server.output())![0], readFileSync(join(data, 'admin-token'), 'utf8').trim());
    const kube = stack.adopt(new Admin(sandbox), (each) => each.close());
    const team = await Team.create({ api, kube, audit: new Audit(sandbox) });
    const client = { SLIPWAY_URL: api.url, SLIPWAY_TOKEN: team.api.token };

    await run(
      project,
      slipway,
      ['deploy', '-a', 'shop', '-n', team.namespace, '--service-account', 'deployer', '-f', APP, '-y'],
      client,
    );
    const deployments = await kube.list('apps/v1', 'Deployment', team.namespace);
    expect(new Set(deployments.map(({ spec, status }) => status.availableReplicas === spec.replicas))).toEqual(
      new Set([true]),
    );
    const script = /src="([^"]+)"/.exec((await api.request('GET', '/')).text)![1]!;
    expect((await fetch(new URL(script, api.url))).status).toBe(200);

    writeFileSync(
      join(project, 'use.ts'),
      `import { SlipwayClient, type AppList } from 'slipway';
       const client = new SlipwayClient({ url: '${api.url}', token: '${team.api.token}' });
       const apps: AppList['items'] = await client.listApps();
       // @ts-expect-error: the types are real ones
       apps[0]?.nonsense;
       console.log(apps[0]?.name);`,
    );
    await run(project, join(ROOT, 'node_modules/.bin/tsc'), [
      '--noEmit',
      '--strict',
      '--module',
      'nodenext',
      '--target',
      'esnext',
      'use.ts',
    ]);
    expect((await run(project, process.execPath, ['use.ts'])).stdout).toBe('shop\n');
  });

  test('says what to install when there is no redis-server', async () => {
    const onlyNode = join(project, 'path');
    mkdirSync(onlyNode);
    symlinkSync(process.execPath, join(onlyNode, 'node'));
    const attempt = run(project, slipway, ['serve', '--port', '0', '--data-dir', join(project, 'empty')], {
      PATH: onlyNode,
    });
    await expect(attempt).rejects.toMatchObject({ stderr: expect.stringMatching(/Install redis-server[^]*--redis/) });
  });

  test('says its version', async () => {
    const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
    expect((await run(project, slipway, ['--version'])).stdout).toBe(`${version}\n`);
  });

  test('says which Node it needs', async () => {
    const pretendOld = "data:text/javascript,Object.defineProperty(process.versions,'node',{value:'20.0.0'})";
    await expect(run(project, process.execPath, ['--import', pretendOld, slipway, '--help'])).rejects.toMatchObject({
      stderr: expect.stringContaining('needs Node 24'),
    });
  });
});
