import { runCommand } from '@slipway/cli';
import { addServerCommands, explainSetupError } from './commands.ts';

// A reader that has seen enough, such as `head`, is no reason to abandon a deploy.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE' && error.code !== 'EIO') throw error;
  });
}

process.exitCode = await runCommand(process.argv.slice(2), {
  env: process.env,
  extend: addServerCommands,
  explain: explainSetupError,
  runLocally: async (...args) => (await import('./local/run.ts')).runLocally(...args),
});

// A request to a trace collector that never answers would keep the process alive.
await Promise.all(
  [process.stdout, process.stderr].map((stream) => new Promise((flushed) => stream.write('', flushed))),
);
process.exit();
