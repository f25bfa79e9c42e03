import { execFile } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify, stripVTControlCharacters } from 'node:util';
import { ProblemCode } from '@slipway/contract';
import { describe, expect, test } from 'vitest';
import { hasPty, start, useFolders } from '../support/cli.ts';
import { MAIN } from '../support/fleet.ts';
import { startPlatform } from '../support/platform.ts';

const ROOT = join(import.meta.dirname, '../..');
const folder = useFolders();

function examplesIn(page: string): string[] {
  return [...readFileSync(join(ROOT, page), 'utf8').matchAll(/```sh\n([^]*?)```/g)].map(([, script]) => script!);
}

/** Runs a script as a reader would, in a folder that has the examples. Any command that fails ends it. */
async function run(script: string, env: object): Promise<string> {
  const cwd = folder();
  cpSync(join(ROOT, 'examples'), join(cwd, 'examples'), { recursive: true });
  const command = `slipway() { '${process.execPath}' '${MAIN}' "$@"; }`;
  const args = ['-eo', 'pipefail', '-c', `${command}\n${script.replaceAll('bin/slipway', 'slipway')}`];
  return (await promisify(execFile)('bash', args, { cwd, env: { PATH: process.env.PATH, HOME: cwd, ...env } })).stdout;
}

describe.concurrent('the examples', () => {
  test.skipIf(!hasPty)('of the README work beside the demo', async ({ expect, onTestFinished }) => {
    const [, alone, asTenant] = examplesIn('README.md');
    const demo = start(['demo'], { env: { TMPDIR: folder() }, pty: true });
    onTestFinished(async () => {
      demo.type('\x03');
      await demo.ended;
    });
    const printed = stripVTControlCharacters((await demo.sees(/Your turn[^]*Ctrl-C/))[0]!).replaceAll('\r', '');
    const pasted = (name: string) => new RegExp(`export ${name}=.*`).exec(printed)![0];
    expect(await run(`${pasted('KUBECONFIG')}\n${alone}`, {})).toMatch(/succeeded in .*5 created/);
    expect(await run(`${pasted('SLIPWAY_URL')}\n${asTenant}`, {})).toMatch(/succeeded in[^]*"mode":"plan"/);
  });

  test('of the guide work in their order', async ({ expect }) => {
    await using stack = new AsyncDisposableStack();
    const { api, sandbox, kube } = await startPlatform(stack);
    // The first example starts a server on a fixed port, which this one stands in for.
    const env = { SLIPWAY_URL: api.url, SLIPWAY_ADMIN_TOKEN: api.token, KUBECONFIG: sandbox.kubeconfig };
    const output = await run(examplesIn('docs/deploying.md').slice(1).join('\n'), env);
    expect(output).toMatch(
      /role.rbac.authorization.k8s.io\/slipway-shop-\w+ created[^]*5 created[^]*1 updated[^]*5 deleted/,
    );
    expect(await kube.list('apps/v1', 'Deployment', 'acme')).toEqual([]);
  });
});

test('every link between pages leads somewhere', () => {
  const pages = [
    'README.md',
    ...readdirSync(join(ROOT, 'docs'))
      .filter((name) => name.endsWith('.md'))
      .map((name) => `docs/${name}`),
  ];
  const links = pages.flatMap((page) =>
    [...readFileSync(join(ROOT, page), 'utf8').matchAll(/\]\((?!https:|#)([^)#]+)/g)].map(([, target]) =>
      join(dirname(page), target!),
    ),
  );
  expect(links.filter((target) => !existsSync(join(ROOT, target)))).toEqual([]);
});

test('the manual explains every problem code', () => {
  const manual = readFileSync(join(ROOT, 'docs/validation.md'), 'utf8');
  expect(ProblemCode.options.filter((code) => !manual.includes(`| \`${code}\``))).toEqual([]);
});
