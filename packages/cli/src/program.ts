import { Command, CommanderError } from 'commander';
import { addAboutCommands } from './commands/about.ts';
import { addAppCommands } from './commands/apps.ts';
import { addClusterCommands, addTokenCommands } from './commands/credentials.ts';
import { addDeployCommands } from './commands/deploy.ts';
import { addDeployIdCommands } from './commands/deploys.ts';
import { addTenantCommands } from './commands/tenant.ts';
import { Context, type Options } from './context.ts';
import { EXIT } from './exit.ts';
import { explain } from './failure.ts';
import { withHint } from './hints.ts';
import { linesOf, styled, wrap } from './terminal/text.ts';

export interface ProgramOptions extends Options {
  /** Adds commands that need the server's code. */
  extend?: (program: Command, context: Context) => void;
  /** The message for an error of those commands that is the user's to fix. */
  explain?: (error: unknown) => string | undefined;
}

const EPILOGUE = `
Commands use the server at SLIPWAY_URL, with SLIPWAY_TOKEN. Without SLIPWAY_URL
they need no server, and work on the current kubeconfig context.

Examples:
  slipway demo
  slipway deploy -a shop -f manifests/

Exit codes:
  0 success   1 failed      2 usage               3 rejected
  4 partial   5 cancelled   6 awaiting approval   7 changes (--exit-code)
  8 could not run or was refused                  130 interrupted`;

function build(context: Context, { extend }: ProgramOptions): Command {
  const program = new Command('slipway')
    .description('Deploys to Kubernetes, and rejects a doomed deploy before writing anything.')
    .addHelpText('after', EPILOGUE)
    .configureHelp({ subcommandTerm: (command) => command.name(), minWidthToWrap: 30 })
    .configureOutput({ outputError: (text) => context.err.print(linesOf(withHint(text))) })
    .showHelpAfterError('Add --help for usage.')
    // Otherwise "rollback --version 3" would print Slipway's version, and succeed.
    .enablePositionalOptions()
    .exitOverride();
  addDeployCommands(program.commandsGroup('Deploys:'), context);
  addDeployIdCommands(program, context);
  addAppCommands(program.commandsGroup('Apps:'), context);
  addTenantCommands(program.commandsGroup('Administration:'), context);
  addTokenCommands(program, context);
  addClusterCommands(program, context);
  extend?.(program.commandsGroup('Running Slipway:'), context);
  addAboutCommands(program.commandsGroup('Other:'), context);
  return program.helpCommand(true);
}

/** Runs one command line, and gives its exit code. */
export async function runCommand(args: string[], options: ProgramOptions): Promise<number> {
  const context = new Context(options);
  try {
    await build(context, options).parseAsync(args, { from: 'user' });
    return context.exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.ok : EXIT.usage;
    const { message, exitCode } = explain(error) ?? {
      message: options.explain?.(error) ?? (error as Error).stack ?? String(error),
      exitCode: EXIT.error,
    };
    const [first = '', ...rest] = wrap(`error: ${message}`, context.err.width);
    context.err.print([[styled('red', 'error:'), first.slice('error:'.length)], ...rest]);
    return exitCode;
  }
}
