import type { SubmitOptions } from '@slipway/client';
import type { Deploy, DeployOptions, RestartRequest, RollbackRequest, Target } from '@slipway/contract';
import type { Command } from 'commander';
import type { Context } from '../context.ts';
import { EXIT, UsageError } from '../exit.ts';
import { choice, duration, list, name, withDiff } from '../flags.ts';
import { follow, type FollowOptions } from '../follow.ts';
import type { PlaceFlags, Session } from '../session.ts';
import { changesAnything, hasDrifted } from '../views/plan.ts';

type Mode = DeployOptions['mode'];

export interface SubmitFlags extends PlaceFlags, FollowOptions, Partial<DeployOptions> {
  app: string;
  yes?: boolean;
  detach?: boolean;
  exitCode?: boolean;
  timeout?: number;
  idempotencyKey?: string;
}

export interface TargetFlags extends PlaceFlags {
  serviceAccount?: string;
  cluster?: string;
  scope?: Target['scope'];
}

export function withTarget(command: Command): Command {
  return command
    .option('--service-account <name>', 'act as this ServiceAccount of the namespace', name)
    .option('--cluster <name>', 'or with the credentials of this registered cluster', name)
    .addOption(
      choice('--scope <scope>', 'cluster also takes cluster-scoped objects and other namespaces', [
        'namespace',
        'cluster',
      ]),
    );
}

export function targetOf(flags: TargetFlags, { local }: Session): Omit<Target, 'scope'> & Pick<TargetFlags, 'scope'> {
  const { serviceAccount: serviceAccountName, cluster, scope, namespace = local?.namespace } = flags;
  if (local && cluster)
    throw new UsageError('--cluster names a cluster registered with a server. Without one, use --context');
  if (!namespace || (!local && !serviceAccountName === !cluster))
    throw new UsageError(
      'With a server, give -n and exactly one of --service-account and --cluster. To use your kubeconfig instead, unset SLIPWAY_URL',
    );
  return {
    namespace,
    scope,
    ...(serviceAccountName ? { serviceAccountName } : { cluster: cluster ?? local?.cluster }),
  };
}

export function withMode(command: Command): Command {
  return command
    .option('-y, --yes', 'do not show the plan and ask')
    .addOption(
      choice('--mode <mode>', 'plan stops after the checks; approve waits there for "slipway approve"', [
        'apply',
        'plan',
        'approve',
      ]),
    );
}

export function withWaiting(command: Command): Command {
  return command
    .option('--no-wait', 'keep the order, but do not wait for readiness')
    .option('--timeout <duration>', 'for the whole rollout (default: 10m)', duration);
}

export function withSubmission(command: Command): Command {
  return withDiff(command)
    .option('--detach', 'print the id and leave the rest to the server')
    .option(
      '--idempotency-key <key>',
      'a repeat with the same key follows the first deploy instead of starting another',
    );
}

export function withPermissionCheck(command: Command): Command {
  return command.option('--no-check-permissions', 'skip the access reviews');
}

export function withRun(command: Command): Command {
  withMode(command);
  withWaiting(command).option('--supersede', "cancel the app's unfinished deploys instead of queueing behind them");
  return withSubmission(withPermissionCheck(command));
}

export function runFields({ checkPermissions, wait, timeout, supersede }: SubmitFlags): RestartRequest {
  return { checkPermissions, wait, timeoutSeconds: timeout, supersede };
}

export function withConfirmDelete(command: Command): Command {
  return command.option(
    '--confirm-delete <Kind/name>',
    'let this Namespace, CRD, volume or claim be deleted; repeatable',
    list,
  );
}

export function withPruning(command: Command): Command {
  return withConfirmDelete(command)
    .option('--no-prune', 'keep what the app no longer declares')
    .option('--allow-mass-prune', 'let over half of the app be deleted');
}

export function pruningFields({ prune, confirmDelete, allowMassPrune }: SubmitFlags): RollbackRequest {
  return { prune, confirmDelete, allowMassPrune };
}

export type Send = (session: Session, mode: Mode | undefined, options: SubmitOptions) => Promise<Deploy>;

/** Submits anything that answers with a deploy, and sees it through. */
export async function submit(context: Context, flags: SubmitFlags, send: Send): Promise<void> {
  // Approving the stored plan, rather than sending the request again, is what makes the plan shown the one that runs.
  const asks =
    !flags.yes && !flags.detach && (flags.mode ?? 'apply') === 'apply' && context.canAsk(context.screenFor(flags));
  const options = { idempotencyKey: flags.idempotencyKey, traceparent: context.env['TRACEPARENT'] };
  await context.connect({ ...flags, of: flags.detach ? 'server' : 'workers' }, async (session) => {
    const submitted = await send(session, asks ? 'approve' : flags.mode, options);
    if (flags.detach) return context.show(flags, submitted, () => [submitted.id]);
    const { summary, drift } = await follow(context, session, submitted, {
      ...flags,
      onApproval: asks ? 'ask' : undefined,
    });
    const differs = drift ? hasDrifted(drift) : changesAnything(summary);
    if (flags.exitCode && differs && context.exitCode === EXIT.ok) context.exitCode = EXIT.changes;
  });
}
