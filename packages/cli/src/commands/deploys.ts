import { toWaterfall, type SlipwayClient } from '@slipway/client';
import type { DeployQuery } from '@slipway/contract';
import { isAtRest, isFinal, STATUSES } from '@slipway/contract/status';
import type { Command } from 'commander';
import type { Context } from '../context.ts';
import { EXIT, exitCodeOf } from '../exit.ts';
import { choice, deployId, name, whole, withDiff, withExamples, withPlace } from '../flags.ts';
import { follow, type FollowOptions } from '../follow.ts';
import { Report } from '../report.ts';
import type { PlaceFlags } from '../session.ts';
import { dim } from '../terminal/text.ts';
import { deployLines } from '../views/lists.ts';
import { headingLine } from '../views/outcome.ts';
import { traceLines } from '../views/trace.ts';

interface Flags extends PlaceFlags, FollowOptions {
  watch?: boolean;
  detach?: boolean;
  all?: boolean;
}

const SAMPLE_ID = '5f0c2a9e41d7b3c86a10';

function status(context: Context, id: string, flags: Flags): Promise<void> {
  return context.connect({ ...flags, of: 'records', deploy: id }, async (session) => {
    const deploy = await session.client.getDeploy(id);
    if (flags.watch && !isFinal(deploy.status)) {
      await follow(context, session, deploy, { ...flags, onApproval: session.local ? undefined : 'wait' });
      return;
    }
    const report = new Report(session.client, context.out, flags);
    if (flags.output === 'json') context.json(await report.toJson(deploy));
    else {
      context.out.print([headingLine(deploy), dim(`by ${deploy.submittedBy} at ${deploy.createdAt}`)]);
      await report.conclude(deploy);
    }
    context.exitCode = exitCodeOf(deploy);
  });
}

async function untilPlanned(context: Context, client: SlipwayClient, id: string): Promise<void> {
  const deploy = await client.getDeploy(id);
  if (deploy.approvedBy || deploy.status === 'applying' || isAtRest(deploy.status)) return;
  if (deploy.mode !== 'approve' && !(await client.me()).requireApproval) return;
  context.note(`Waiting until ${id} has been planned.`);
  await client.waitFor(id);
}

function approve(context: Context, id: string, flags: Flags): Promise<void> {
  return context.connect({ ...flags, of: flags.detach ? 'server' : 'workers', deploy: id }, async (session) => {
    await untilPlanned(context, session.client, id);
    const deploy = await session.client.approve(id);
    if (flags.detach) context.show(flags, deploy, () => [`Approved ${id}.`]);
    else await follow(context, session, deploy, flags);
  });
}

function cancel(context: Context, id: string, flags: Flags): Promise<void> {
  return context.connect({ ...flags, of: 'records', deploy: id }, async ({ client, local }) => {
    const asked = await client.cancel(id);
    // Without a server the worker is another command's, which ends as soon as the deploy does.
    const deploy = local || isFinal(asked.status) ? asked : await client.waitFor(id);
    const report = new Report(client, context.out, {});
    if (flags.output === 'json') context.json(await report.toJson(deploy));
    else if (isFinal(deploy.status)) {
      context.out.print([headingLine(deploy)]);
      await report.conclude(deploy);
    } else context.out.print([`Cancelling ${id}.`]);
    context.exitCode = deploy.status === 'cancelled' ? EXIT.ok : exitCodeOf(deploy);
  });
}

function trace(context: Context, id: string, flags: Flags): Promise<void> {
  return context.connect({ ...flags, of: 'records', deploy: id }, async ({ client }) => {
    const [deploy, spans] = await Promise.all([client.getDeploy(id), client.getTrace(id)]);
    context.show(flags, spans, (width) => [
      headingLine(deploy),
      dim(`${deploy.status}, trace ${deploy.traceId}`),
      '',
      ...traceLines(toWaterfall(spans), flags.all === true, width),
    ]);
  });
}

function listDeploys(context: Context, flags: Flags & DeployQuery): Promise<void> {
  const { app, status: wanted, limit, cursor } = flags;
  return context.connect({ ...flags, of: 'records' }, async ({ client }) => {
    const page = await client.listDeploys({ app, status: wanted, limit, cursor });
    context.show(flags, page, (width) => [
      ...deployLines(page.items, width),
      ...(page.next ? [dim(`More: --cursor ${page.next}`)] : []),
    ]);
  });
}

export function addDeployIdCommands(program: Command, context: Context): void {
  const add = (verb: string, description: string, run: typeof status, own: (command: Command) => unknown): void => {
    const command = program.command(verb).description(description).argument('<id>', 'the deploy', deployId);
    own(command.showHelpAfterError('Add --help for usage. "slipway deploys -a APP" lists the ids of deploys.'));
    withExamples(withPlace(command), `slipway ${verb} ${SAMPLE_ID}`).action((id: string, flags: Flags) =>
      run(context, id, flags),
    );
  };
  add('status', 'show a deploy, and exit as that deploy did', status, (command) =>
    withDiff(command).option('-w, --watch', 'follow it to its end'),
  );
  add('approve', 'approve a deploy once it awaits that, and follow it', approve, (command) =>
    command.option('--detach', 'do not follow it'),
  );
  add('cancel', 'cancel a deploy at any stage', cancel, () => {});
  add('trace', "draw a deploy's trace and name what was slow", trace, (command) =>
    command.option('--all', 'show every span, with each Kubernetes call'),
  );
  const deploys = program
    .command('deploys')
    .description('list deploys, newest first')
    .option('-a, --app <name>', 'of this app only', name)
    .addOption(choice('--status <status>', 'with this status only', STATUSES))
    .option('--limit <count>', 'at most this many (default: 50)', whole)
    .option('--cursor <cursor>', 'continue after an earlier page');
  withExamples(withPlace(deploys), 'slipway deploys -a shop --status failed').action((flags: Flags & DeployQuery) =>
    listDeploys(context, flags),
  );
}
