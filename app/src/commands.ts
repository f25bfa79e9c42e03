import { repeated, withExamples, type Context } from '@slipway/cli';
import type { Command } from 'commander';
import type { ServeFlags } from './serve.ts';
import { version } from './shipped.ts';

/** By name, since importing the classes would load the server into every command. */
const SETUP_ERRORS = ['SetupError', 'InvalidKubeconfig', 'InvalidKey', 'DirectoryInUse'];

export function explainSetupError(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  if (SETUP_ERRORS.includes(error.name)) return error.message;
  if (error.name === 'RedisUnusable') return `SLIPWAY_REDIS_URL (--redis): ${error.message}`;
  if (error.name !== 'ProgramMissing') return undefined;
  if (!error.message.startsWith('redis-server')) return error.message;
  return `${error.message}\nOr use a Redis that already runs: slipway serve --redis URL`;
}

function withStorage(command: Command): Command {
  return command
    .option('--redis <url>', 'use this Redis instead of a private one')
    .option('--data-dir <dir>', 'where the private Redis, the admin token and the key are kept');
}

/** Each of these loads its code only when it runs. */
export function addServerCommands(program: Command, context: Context): void {
  program.version(version(), '-v, --version', "print Slipway's version");
  program
    .command('demo')
    .description('try Slipway on a throwaway local cluster')
    .action(async () => (await import('./demo/demo.ts')).demo(context));

  const serve = withStorage(
    program.command('serve').description('run the API, the planner, the preflight and the applier'),
  )
    .option('--only <service>', 'run only this one; repeatable', repeated)
    .option('--kubeconfig <file>', 'the home cluster')
    .option('--host <address>', 'the address to listen on (default: 127.0.0.1)')
    .option('--port <number>', 'the port to listen on (default: 8080)');
  withExamples(serve, 'slipway serve', 'slipway serve --only applier --redis redis://127.0.0.1:6379').action(
    async (flags: ServeFlags) => (await import('./serve.ts')).serve(flags),
  );

  withStorage(
    program.command('rotate-key').description('encrypt all records anew under the first encryption key'),
  ).action(async (flags: ServeFlags) => (await import('./serve.ts')).rotateKey(flags));
}
