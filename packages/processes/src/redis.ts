import { randomBytes } from 'node:crypto';
import { mkdir } from 'node:fs/promises';
import { resolve } from 'node:path';
import { lockDirectory } from './directory-lock.ts';
import { freePort, withFreePorts } from './ports.ts';
import { type Program, startProgram } from './program.ts';

export interface RedisOptions {
  /** Holds the append-only file. Created if missing. */
  dir: string;
  /** Defaults to a free port. */
  port?: number;
  /** Defaults to a random one. */
  password?: string;
  /** More arguments for redis-server, such as `['--maxmemory', '64mb']`. */
  args?: string[];
}

export interface Redis {
  /** Carries the password. */
  readonly url: string;
  readonly pid: number;
  stop(): Promise<void>;
  /** Ends it as a crash would. */
  kill(): Promise<void>;
  /** Stops it if it runs, then starts it again with the same address and data. */
  restart(): Promise<void>;
}

// Loading takes as long as the data is large, and giving up would not help.
const LOAD_TIMEOUT_MS = 3_600_000;

/** Starts a private, durable redis-server on loopback. Resolves once it has loaded its data. */
export async function startRedis(options: RedisOptions): Promise<Redis> {
  const { password = randomBytes(24).toString('hex'), args = [] } = options;
  if (password === '') throw new Error('The Redis password must not be empty.');
  const dir = resolve(options.dir);
  await mkdir(dir, { recursive: true, mode: 0o700 });
  const startOn = async (port: number): Promise<{ port: number; program: Program }> => ({
    port,
    program: await launch({ dir, port, password, args }),
  });
  let running = await (options.port ? startOn(options.port) : withFreePorts(async () => startOn(await freePort())));
  return {
    url: `redis://:${encodeURIComponent(password)}@127.0.0.1:${running.port}`,
    get pid() {
      return running.program.pid;
    },
    stop: () => running.program.stop(),
    kill: () => running.program.kill(),
    async restart() {
      await running.program.stop();
      running = await withFreePorts(() => startOn(running.port));
    },
  };
}

async function launch(options: Required<RedisOptions>): Promise<Program> {
  // Two servers on one append-only file would corrupt it, and Redis does not check.
  const unlock = lockDirectory(options.dir);
  try {
    const program = await startProgram({
      command: 'redis-server',
      args: ['-', ...options.args],
      install: 'redis-server, from conda-forge or your system packages',
      input: configuration(options),
      // Its own word, since an answer on the port could come from another process.
      ready: (output) => output.includes('Ready to accept connections'),
      startTimeoutMs: LOAD_TIMEOUT_MS,
    });
    void program.exited.then(unlock);
    return program;
  } catch (error) {
    unlock();
    throw error;
  }
}

function configuration({ dir, port, password }: Required<RedisOptions>): string {
  return [
    'bind 127.0.0.1',
    `port ${port}`,
    `requirepass ${quote(password)}`,
    `dir ${quote(dir)}`,
    'appendonly yes',
    'appendfsync always',
    'maxmemory-policy noeviction',
    'save ""',
    'locale-collate C',
    '',
  ].join('\n');
}

function quote(text: string): string {
  return `"${Buffer.from(text).toString('hex').replaceAll(/../g, '\\x$&')}"`;
}
