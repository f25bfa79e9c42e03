import type { Command } from 'commander';
import type { Context } from '../context.ts';
import { readManifests } from '../files.ts';
import { choice, list, repeated, withApp, withExamples, withPlace } from '../flags.ts';
import {
  pruningFields,
  runFields,
  submit,
  targetOf,
  withPermissionCheck,
  withPruning,
  withRun,
  withSubmission,
  withTarget,
  type SubmitFlags,
  type TargetFlags,
} from './submit.ts';

interface DeployFlags extends SubmitFlags, TargetFlags {
  filename: string[];
  exclude?: string[];
}

function withManifests(command: Command): Command {
  withApp(command)
    .requiredOption('-f, --filename <path...>', 'files, folders or - for standard input; repeatable')
    .option('--exclude <glob>', 'leave out files and folders with this name or path; repeatable', repeated);
  return withPruning(withTarget(command))
    .addOption(
      choice('--validation-policy <policy>', 'SkipInvalid deploys all but the invalid objects', [
        'ExitEarly',
        'SkipInvalid',
      ]),
    )
    .option('--take-over', 'take objects that another app or tool owns')
    .option('--confirm-secret-change <Secret/name>', "let a takeover change this Secret's values; repeatable", list);
}

async function deploy(context: Context, flags: DeployFlags): Promise<void> {
  const { app, validationPolicy, takeOver, confirmSecretChange, rollbackOnFailure } = flags;
  const manifests = await readManifests(flags.filename, flags.exclude ?? []);
  const fields = { app, manifests, validationPolicy, takeOver, confirmSecretChange, rollbackOnFailure };
  await submit(context, flags, (session, mode, options) =>
    session.client.deploy(
      { ...fields, ...runFields(flags), ...pruningFields(flags), ...targetOf(flags, session), mode },
      options,
    ),
  );
}

export function addDeployCommands(program: Command, context: Context): void {
  const apply = program.command('deploy').description('check manifests, apply them and wait until they work');
  withRun(withManifests(apply)).option('--rollback-on-failure', 'if it fails, deploy the last good revision');
  withExamples(
    withPlace(apply),
    'slipway deploy -a shop -f manifests/',
    'slipway deploy -a shop -n shop -f manifests/ --service-account deployer -y',
    'helm template shop ./chart | slipway deploy -a shop -f -',
  ).action((flags: DeployFlags) => deploy(context, flags));

  const plan = program.command('plan').description('make every check of a deploy and show its changes');
  withSubmission(withPermissionCheck(withManifests(plan))).option(
    '--exit-code',
    'exit with 7 if anything would change',
  );
  withExamples(
    withPlace(plan),
    'slipway plan -a shop -f manifests/ --diff',
    'slipway plan -a shop -f manifests/ --exit-code -o json',
  ).action((flags: DeployFlags) => deploy(context, { ...flags, mode: 'plan' }));
}
