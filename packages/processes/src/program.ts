import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

export interface ProgramOptions {
  command: string;
  args?: string[];
  /** What to install when `command` is missing. */
  install: string;
  /** Added to this process's environment. */
  env?: Record<string, string>;
  /** Written to standard input, where other users of the machine cannot read it. */
  input?: string;
  /** Asked until it says yes, with the latest output. A throw counts as "not yet". */
  ready?: (output: string) => boolean | Promise<boolean>;
  /** Defaults to two minutes. */
  startTimeoutMs?: number;
}

export interface Program {
  pid: number;
  /** Settles once the program has ended, for whatever reason, with its exit code or signal. */
  exited: Promise<number | string>;
  /** The tail of standard output and standard error. */
  output(): string;
  /** Asks it to end, and kills it if it has not within ten seconds. */
  stop(): Promise<void>;
  kill(): Promise<void>;
}

class ProgramMissing extends Error {
  override readonly name = 'ProgramMissing';
}

// The shell becomes the program, and leaves a watcher in the program's process group. The watcher reads a pipe that
// only we hold, which the kernel closes however we end, and then kills the group.
const TETHER = '(read -r _ <&3; kill -s KILL 0) >/dev/null 2>&1 & exec "$@" 3<&-';
const NOT_FOUND = 127;
const TAIL_CHARACTERS = 16_384;
const TAIL_LINES = 20;
const STOP_GRACE_MS = 10_000;
const POLL_MS = 20;

/** Starts a program that never outlives this process, even if this process is killed. Resolves once it is ready. */
export async function startProgram(options: ProgramOptions): Promise<Program> {
  const child = spawn('/bin/sh', ['-c', TETHER, 'sh', options.command, ...(options.args ?? [])], {
    detached: true,
    env: { ...process.env, ...options.env },
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
  });
  await once(child, 'spawn');
  const program = supervise(child);
  // A program that ends before it reads its input is reported by its exit.
  child.stdin.on('error', () => {}).end(options.input);
  await untilReady(program, options);
  return program;
}

function supervise(child: ChildProcessWithoutNullStreams): Program {
  let tail = '';
  const keep = (text: string): void => void (tail = (tail + text).slice(-TAIL_CHARACTERS));
  child.stdout.setEncoding('utf8').on('data', keep);
  child.stderr.setEncoding('utf8').on('data', keep);
  child.once('exit', () => child.stdio[3]?.destroy());
  const exited = new Promise<number | string>((resolve) => {
    child.once('close', (code, signal) => resolve(code ?? String(signal)));
  });
  const end = async (signal: NodeJS.Signals): Promise<void> => {
    child.kill(signal);
    const force = setTimeout(() => child.kill('SIGKILL'), STOP_GRACE_MS);
    await exited;
    clearTimeout(force);
  };
  return { pid: child.pid!, exited, output: () => tail, stop: () => end('SIGTERM'), kill: () => end('SIGKILL') };
}

async function untilReady(program: Program, options: ProgramOptions): Promise<void> {
  const { command, install, ready = () => true, startTimeoutMs = 120_000 } = options;
  let ending: number | string | undefined;
  void program.exited.then((how) => (ending = how));
  const deadline = Date.now() + startTimeoutMs;
  const probe = async (): Promise<boolean> => ready(program.output());
  while (Date.now() < deadline) {
    await sleep(POLL_MS);
    if (ending === NOT_FOUND)
      throw new ProgramMissing(
        failure(`${command} could not be found or loaded. Install ${install}.`, program).message,
      );
    if (ending !== undefined) throw failure(`${command} ended while starting (${ending}).`, program);
    const giveUp = sleep(Math.max(0, deadline - Date.now()), false, { ref: false });
    if (await Promise.race([probe().catch(() => false), program.exited.then(() => false), giveUp])) return;
  }
  await program.kill();
  throw failure(`${command} was not ready after ${startTimeoutMs / 1000} s.`, program);
}

function failure(message: string, program: Program): Error {
  const lines = program.output().trimEnd().split('\n').slice(-TAIL_LINES);
  return new Error(`${message} Its last output:\n${lines.join('\n')}`);
}
