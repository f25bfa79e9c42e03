import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from 'vitest';
import type { Team } from './team.ts';

const MAIN = join(import.meta.dirname, '../../app/src/main.ts');

/** util-linux's `script` gives a command a terminal. */
export const hasPty = spawnSync('script', ['--version']).status === 0;

export interface RunOptions {
  env?: Record<string, string | undefined>;
  input?: string | Buffer;
  /** In a terminal, which is then both `stdout` and `stderr`. A string is a shell command piped into it. */
  pty?: boolean | string;
  nodeArgs?: string[];
}

/** Starts the real command, with nothing of this environment but its PATH. */
export function start(args: string[], { env, input, pty, nodeArgs = [] }: RunOptions = {}) {
  const argv = [process.execPath, ...nodeArgs, MAIN, ...args];
  const line = `${typeof pty === 'string' ? `${pty} |` : 'exec'} ${argv.map((word) => `'${word}'`).join(' ')}`;
  const [command, ...rest] = pty ? ['script', '-qefc', line, '/dev/null'] : argv;
  const child = spawn(command!, rest, { env: { PATH: process.env.PATH, HOME: '/nonexistent', TERM: 'xterm', ...env } });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  if (!pty) child.stdin.end(input);
  const ended = once(child, 'close').then(([code]) => ({ code: code as number, ...output }));
  return {
    child,
    ended,
    type: (keys: string) => child.stdin.write(keys),
    /** Waits for output that matches. */
    async sees(pattern: RegExp): Promise<string[]> {
      for (let over = false; ;) {
        const match = pattern.exec(output.stdout + output.stderr);
        if (match) return match;
        if (over) throw new Error(`It ended without ${pattern}:\n${output.stdout}${output.stderr}`);
        const stop = new AbortController();
        const more = [child.stdout, child.stderr].map((each) => once(each, 'data', stop).then(() => false));
        over = await Promise.race([...more, ended.then(() => true)]).finally(() => stop.abort());
      }
    },
  };
}

export const slipway = (args: string[], options?: RunOptions) => start(args, options).ended;

export const idIn = (text: string) => /\b[0-9a-f]{20}\b/.exec(text)![0];

export const asYaml = (...objects: object[]) => objects.map((each) => JSON.stringify(each)).join('\n---\n');

/** Makes folders of files, which go when the test file ends. */
export function useFolders() {
  const root = mkdtempSync(join(tmpdir(), 'slipway-cli-'));
  afterAll(() => rmSync(root, { recursive: true, force: true }));
  return (files: Record<string, string | Buffer> = {}) => {
    const folder = mkdtempSync(join(root, 'f-'));
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
    }
    return folder;
  };
}

/** The command as a member of the team, whose app is `shop`. */
export function cliOf(team: Team) {
  const env = { SLIPWAY_URL: team.api.url, SLIPWAY_TOKEN: team.api.token };
  const target = ['-a', 'shop', '-n', team.namespace, '--service-account', 'deployer'];
  const run = (...args: string[]) => slipway(args, { env });
  const send =
    (verb: string) =>
    (objects: object[], ...flags: string[]) =>
      slipway([verb, ...target, '-f', '-', ...flags], { env, input: asYaml(...objects) });
  const json = async (...args: string[]) => JSON.parse((await run(...args, '-o', 'json')).stdout);
  return { env, target, run, json, deploy: send('deploy'), plan: send('plan') };
}
