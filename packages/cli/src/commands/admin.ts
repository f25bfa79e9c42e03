import type { SlipwayClient } from '@slipway/client';
import type { Command } from 'commander';
import type { Context, OutputFlags } from '../context.ts';
import { withOutput } from '../flags.ts';
import type { Line } from '../terminal/text.ts';

/** What an admin command answers: its JSON, and the same for a person. */
export type Answer = [value: unknown, lines: Line[]];

/** Makes `run` the command's action. It gets the command's arguments and then its flags. */
export function asAdmin<Args extends unknown[]>(
  context: Context,
  command: Command,
  run: (client: SlipwayClient, ...args: Args) => Promise<Answer>,
): Command {
  return withOutput(command).action((...args: unknown[]) =>
    context.connect({ of: 'admin' }, async ({ client }) => {
      const [value, lines] = await run(client, ...(args as Args));
      context.show(command.opts<OutputFlags>(), value, () => lines);
    }),
  );
}
