import type { App } from '@slipway/contract';
import { Option, type Command } from 'commander';
import type { Context } from '../context.ts';
import { UsageError } from '../exit.ts';
import { duration, name, whole, withApp, withExamples, withPlace } from '../flags.ts';
import type { Session } from '../session.ts';
import { appLines, historyLines, inventoryLines } from '../views/lists.ts';
import {
  pruningFields,
  runFields,
  submit,
  targetOf,
  withConfirmDelete,
  withMode,
  withPruning,
  withRun,
  withSubmission,
  withTarget,
  withWaiting,
  type Send,
  type SubmitFlags,
  type TargetFlags,
} from './submit.ts';

interface Flags extends SubmitFlags, TargetFlags {
  revision?: number;
  repair?: boolean;
  every?: number;
  unschedule?: boolean;
  orphan?: boolean;
}

/** A server knows an app by its name alone, so `-n` can only guard against meaning another one. */
async function appIn({ client }: Session, { app, namespace }: Flags): Promise<App> {
  const found = await client.getApp(app);
  if (namespace && found.target && found.target.namespace !== namespace)
    throw new UsageError(`The app "${app}" lives in the namespace "${found.target.namespace}", not in "${namespace}"`);
  return found;
}

function submitFor(context: Context, flags: Flags, send: Send): Promise<void> {
  return submit(context, flags, async (session, mode, options) => {
    if (flags.namespace) await appIn(session, flags);
    return send(session, mode, options);
  });
}

function apps(context: Context, flags: Flags): Promise<void> {
  return context.connect({ ...flags, of: 'records' }, async (session) => {
    if (flags.app) {
      const app = await appIn(session, flags);
      return context.show(flags, app, () => inventoryLines(app));
    }
    const all = await session.client.listApps();
    const items = all.filter(({ target }) => !flags.namespace || target?.namespace === flags.namespace);
    context.show(flags, { items }, () => appLines(items));
  });
}

function history(context: Context, flags: Flags): Promise<void> {
  return context.connect({ ...flags, of: 'records' }, async (session) => {
    const app = await appIn(session, flags);
    context.show(flags, { items: app.revisions }, (width) => historyLines(app, width));
  });
}

function rollback(context: Context, flags: Flags): Promise<void> {
  const request = { revision: flags.revision, ...runFields(flags), ...pruningFields(flags) };
  return submitFor(context, flags, ({ client }, mode, options) =>
    client.rollback(flags.app, { ...request, mode }, options),
  );
}

function restart(context: Context, flags: Flags): Promise<void> {
  return submitFor(context, flags, ({ client }, mode, options) =>
    client.restart(flags.app, { ...runFields(flags), mode }, options),
  );
}

function remove(context: Context, flags: Flags): Promise<void> {
  const request = { ...runFields(flags), confirmDelete: flags.confirmDelete, orphan: flags.orphan };
  return submitFor(context, flags, ({ client }, mode, options) =>
    client.deleteApp(flags.app, { ...request, mode }, options),
  );
}

function recover(context: Context, flags: Flags): Promise<void> {
  return submit(context, flags, (session, mode, options) =>
    session.client.recover(flags.app, { ...targetOf(flags, session), mode }, options),
  );
}

function drift(context: Context, flags: Flags): Promise<void> {
  const { app, repair, wait, timeout: timeoutSeconds } = flags;
  if (flags.every !== undefined || flags.unschedule) return scheduleDrift(context, flags);
  return submitFor(context, { ...flags, yes: true }, ({ client }, _mode, options) =>
    client.drift(app, { repair, wait, timeoutSeconds }, options),
  );
}

function scheduleDrift(context: Context, flags: Flags): Promise<void> {
  const { app, every: everySeconds, repair } = flags;
  return context.connect({ ...flags, of: 'server' }, async (session) => {
    await appIn(session, flags);
    if (everySeconds === undefined) {
      await session.client.deleteDriftSchedule(app);
      return context.show(flags, {}, () => [`${app} is no longer checked for drift.`]);
    }
    const schedule = await session.client.putDriftSchedule(app, { everySeconds, repair });
    context.show(flags, schedule, () => [
      `${app} is checked for drift every ${everySeconds} s${repair ? ', and repaired' : ''}.`,
    ]);
  });
}

function withDrift(command: Command): Command {
  return withSubmission(withWaiting(command.option('--repair', 'apply the last revision again where it has drifted')))
    .option('--exit-code', 'exit with 7 if the app has drifted')
    .option('--every <duration>', 'have the server check at this interval instead', duration)
    .addOption(new Option('--unschedule', 'end the scheduled checks').conflicts(['every', 'repair']));
}

export function addAppCommands(program: Command, context: Context): void {
  const command = (verb: string, description: string): Command =>
    withApp(program.command(verb).description(description));
  const finish = (built: Command, run: typeof apps, ...examples: string[]): void =>
    void withExamples(withPlace(built), ...examples.map((each) => `slipway ${built.name()} ${each}`.trim())).action(
      (flags: Flags) => run(context, flags),
    );

  const listing = program.command('apps').description("list apps, or one app's objects");
  finish(listing.option('-a, --app <name>', 'show the objects of this one', name), apps, '', '-a shop');
  finish(command('history', "list an app's revisions"), history, '-a shop');
  const back = command('rollback', 'deploy an earlier revision again, with every check');
  back.option('--revision <number>', 'default: the good one before the present state', whole);
  finish(withRun(withPruning(back)), rollback, '-a shop', '-a shop --revision 3 --mode plan');
  const compare = withDrift(command('drift', "compare the cluster with an app's last revision"));
  finish(compare, drift, '-a shop --exit-code', '-a shop --repair', '-a shop --every 10m --repair');
  finish(withRun(command('restart', "restart an app's workloads")), restart, '-a shop');
  const deletion = command('delete', 'delete an app and its objects');
  deletion.option('--orphan', 'only forget the app, and leave its objects');
  finish(withRun(withConfirmDelete(deletion)), remove, '-a shop --confirm-delete PersistentVolumeClaim/data');
  const recovery = command('recover', "rebuild an app's lost inventory from the marks on its objects");
  finish(withSubmission(withMode(withTarget(recovery))), recover, '-a shop -n shop --service-account deployer');
}
