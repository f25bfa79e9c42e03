import { closeSync, openSync } from 'node:fs';
import { EXIT, UsageError } from './exit.ts';
import { serverSession, type Need, type RunLocally, type Session } from './session.ts';
import { isCi, Screen, type Environment } from './terminal/screen.ts';
import { dim, printableJson, wrap, type Line } from './terminal/text.ts';

export interface Options {
  env: Environment;
  runLocally?: RunLocally;
  /** Never ask a question, even in a terminal. */
  unattended?: boolean;
}

export interface OutputFlags {
  output?: 'text' | 'json';
}

/** What one command runs in. */
export class Context {
  exitCode: number = EXIT.ok;
  readonly env: Environment;
  readonly out: Screen;
  readonly err: Screen;
  readonly #options: Options;

  constructor(options: Options) {
    this.#options = options;
    this.env = options.env;
    this.out = new Screen(process.stdout, options.env);
    this.err = new Screen(process.stderr, options.env);
  }

  /** Where the story of a deploy goes. JSON has standard output to itself, and then only a terminal hears the story. */
  screenFor({ output }: OutputFlags): Screen {
    if (output !== 'json') return this.out;
    return process.stderr.isTTY ? this.err : new Screen(undefined, this.env);
  }

  canAsk(screen: Screen): boolean {
    return !this.#options.unattended && !isCi(this.env) && screen.width !== Infinity && hasKeyboard();
  }

  json(value: unknown): void {
    process.stdout.write(`${printableJson(value)}\n`);
  }

  show({ output }: OutputFlags, value: unknown, view: (width: number) => Line[]): void {
    if (output === 'json') this.json(value);
    else this.out.print(view(this.out.width));
  }

  note(text: string): void {
    this.err.print(wrap(text, this.err.width).map(dim));
  }

  async connect<T>(need: Need, work: (session: Session) => Promise<T>): Promise<T> {
    const url = this.env['SLIPWAY_URL']?.trim();
    if (url) return work(serverSession(url, this.env, need));
    const { runLocally } = this.#options;
    if (!runLocally || need.of === 'server' || need.of === 'admin')
      throw new UsageError('This needs a server that stays up ("slipway serve"). Set SLIPWAY_URL and SLIPWAY_TOKEN');
    return runLocally(need, (text) => this.note(text), work);
  }
}

function hasKeyboard(): boolean {
  try {
    closeSync(openSync('/dev/tty', 'r'));
    return true;
  } catch {
    return false;
  }
}
