import type { Command } from 'commander';
import type { Context, OutputFlags } from '../context.ts';
import { withExamples, withOutput } from '../flags.ts';

export function addAboutCommands(program: Command, context: Context): void {
  const rules = withOutput(program.command('rules').description('print the default rules, as a Config document'));
  withExamples(rules, 'slipway rules | less').action(async (flags: OutputFlags) => {
    const config = await context.connect({ of: 'rules' }, ({ client }) => client.rules());
    const { yamlLines } = await import('../views/yaml.ts');
    context.show(flags, config, () => yamlLines(config));
  });
  withOutput(program.command('whoami').description('say whose SLIPWAY_TOKEN is')).action(async (flags: OutputFlags) => {
    const me = await context.connect({ of: 'server' }, ({ client }) => client.me());
    context.show(flags, me, () => [
      me.tenant ? `${me.subject}, with the role ${me.role} in the tenant ${me.tenant}` : me.subject,
    ]);
  });
}
