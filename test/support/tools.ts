import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import type { Platform } from './platform.ts';

/** Runs real deploy tools as the sandbox's admin, in one namespace and in a folder of their own. */
export class Tools {
  readonly #dir: string;
  readonly #namespace: string;
  readonly #kubeconfig: string;

  constructor({ sandbox, env }: Platform, namespace: string) {
    this.#dir = mkdtempSync(join(env.SLIPWAY_DATA_DIR, 'tools-'));
    this.#namespace = namespace;
    this.#kubeconfig = sandbox.kubeconfig;
  }

  /** Gives the path back, for a command line. */
  write(path: string, content: string | object[]): string {
    mkdirSync(dirname(join(this.#dir, path)), { recursive: true });
    const text = typeof content === 'string' ? content : content.map((each) => JSON.stringify(each)).join('\n---\n');
    writeFileSync(join(this.#dir, path), `---\n${text}\n`);
    return path;
  }

  async run(command: string, ...args: string[]): Promise<string> {
    const env = { PATH: process.env.PATH, HOME: this.#dir, KUBECONFIG: this.#kubeconfig };
    return (await promisify(execFile)(command, [...args, '-n', this.#namespace], { cwd: this.#dir, env })).stdout;
  }
}
