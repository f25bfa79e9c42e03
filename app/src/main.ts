import { Command } from 'commander';
import type { ServeFlags } from './serve.ts';

const program = new Command('slipway');

program
  .command('serve')
  .description('run the API, the planner, the preflight and the applier')
  .option('--only <service>', 'run only this one; may be repeated', (name: string, names?: string[]) => [
    ...(names ?? []),
    name,
  ])
  .option('--kubeconfig <file>', 'the home cluster')
  .option('--redis <url>', 'use this Redis instead of a private one')
  .option('--data-dir <dir>', 'where the private Redis, the admin token and the key are kept')
  .option('--host <address>', 'the address to listen on (default: 127.0.0.1)')
  .option('--port <number>', 'the port to listen on (default: 8080)')
  .action(async (flags: ServeFlags) => (await import('./serve.ts')).serve(flags));

await program.parseAsync();
