import { InvalidArgumentError, Option, type Command } from 'commander';

const SECONDS: Record<string, number> = { s: 1, m: 60, h: 3600, d: 86_400 };

export const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** Repeated, separated by commas, or both. */
export function list(value: string, earlier: string[] = []): string[] {
  return [
    ...earlier,
    ...value
      .split(',')
      .map((item) => item.trim())
      .filter(Boolean),
  ];
}

export function whole(value: string): number {
  if (!/^\d{1,15}$/.test(value)) throw new InvalidArgumentError('Use a whole number.');
  return Number(value);
}

/** Seconds, from `90`, `90s`, `5m` or `1h30m`. */
export function duration(value: string): number {
  if (!/^(\d+|(\d+[smhd])+)$/.test(value))
    throw new InvalidArgumentError('Use a duration such as 90s, 5m, 1h30m or 7d.');
  const parts = [...value.matchAll(/(\d+)([smhd]?)/g)];
  return parts.reduce((sum, [, count, unit = '']) => sum + Number(count) * (SECONDS[unit] ?? 1), 0);
}

export function name(value: string): string {
  if (!/^[a-z0-9][-a-z0-9.]*$/.test(value))
    throw new InvalidArgumentError('Use lower-case letters, digits, "-" or ".".');
  return value;
}

export function deployId(value: string): string {
  if (!/^[0-9a-f]{20}$/.test(value)) throw new InvalidArgumentError('An id is 20 hex digits.');
  return value;
}

export function choice(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, description).choices(choices);
}

export function withOutput(command: Command): Command {
  return command.addOption(choice('-o, --output <format>', 'how to print', ['text', 'json']));
}

export function withApp(command: Command): Command {
  return command.requiredOption('-a, --app <name>', 'the app', name);
}

/** The flags of every command that also works without a server. They go last. */
export function withPlace(command: Command): Command {
  return withOutput(command.optionsGroup('Options:'))
    .option('-n, --namespace <name>', "the app's namespace (without a server, by default the context's)", name)
    .optionsGroup('Without a server:')
    .option('--context <name>', 'the kubeconfig context (default: the current one)')
    .option('--kubeconfig <file>', 'instead of $KUBECONFIG or ~/.kube/config')
    .option('--data-dir <dir>', 'where state is kept (default: ~/.local/share/slipway)');
}

export function withDiff(command: Command): Command {
  return command
    .option('--diff', 'show every diff, also of new and deleted objects')
    .option('--no-diff', 'list the changes without diffs');
}

export function withExamples(command: Command, ...examples: string[]): Command {
  return command.addHelpText('after', `\nExamples:\n${examples.map((example) => `  ${example}`).join('\n')}`);
}
