import { formatDuration } from '@slipway/client';
import type { Deploy, Status } from '@slipway/contract';
import { bold, counted, dim, styled, wrap, type Line, type Piece, type Style } from '../terminal/text.ts';
import { changesAnything, hasDrifted, summaryText } from './plan.ts';
import { someOf } from './problems.ts';

const STATUS_STYLES: Partial<Record<Status, Style>> = {
  succeeded: 'green',
  planned: 'green',
  partial: 'yellow',
  cancelled: 'yellow',
  'awaiting-approval': 'yellow',
  rejected: 'red',
  failed: 'red',
};
const TITLES: Record<Deploy['operation'], string> = {
  deploy: 'Deploy',
  rollback: 'Rollback',
  delete: 'Deletion',
  drift: 'Drift check',
  restart: 'Restart',
  recover: 'Recovery',
};
const MAX_LISTED = 20;

export function statusPiece(status: Status): Piece {
  return styled(STATUS_STYLES[status] ?? 'cyan', status);
}

export function headingLine({ operation, mode, app, namespace, id, rollbackTo }: Deploy): Line {
  const title = operation === 'deploy' && mode === 'plan' ? 'Plan' : TITLES[operation];
  const revision = rollbackTo === undefined ? '' : ` to revision ${rollbackTo}`;
  return [bold(`${title} of ${app}${revision}`), ` in ${namespace}`, dim(`  ${id}`)];
}

export function verdictLines(deploy: Deploy, width: number): Line[] {
  const { status, createdAt, finishedAt } = deploy;
  const took = finishedAt ? ` in ${formatDuration(Date.parse(finishedAt) - Date.parse(createdAt))}` : '';
  const [first = '', ...rest] = wrap(`${status}${took}: ${explanation(deploy)}`, width);
  return [[statusPiece(status), first.slice(status.length)], ...rest, ...resultLines(deploy, width)];
}

function explanation(deploy: Deploy): string {
  const { status, summary, revision, drift, problems, cancelledBy } = deploy;
  const errors = counted(problems.filter(({ severity }) => severity === 'error').length, 'error');
  if (status === 'rejected') return `${errors}. Nothing was written.`;
  if (status === 'failed') return `${errors}.`;
  if (status === 'cancelled')
    return `stopped by ${cancelledBy ?? 'request'}.${mayHaveWritten(deploy) ? '' : ' Nothing was written.'}`;
  if (status === 'succeeded' || status === 'partial')
    return `${summaryText(summary, 'done')}.${revision === undefined ? '' : ` The app is at revision ${revision}.`}`;
  if (status === 'queued' || status === 'planning') return 'not planned yet.';
  if (status === 'planned' && drift)
    return hasDrifted(drift) ? 'the app has drifted. --repair puts it back.' : 'no drift.';
  return `${changesAnything(summary) ? '' : 'nothing to change, '}${summaryText(summary, 'planned')}.`;
}

function mayHaveWritten({ mode, approvedBy }: Deploy): boolean {
  return mode === 'apply' || approvedBy !== undefined;
}

function resultLines({ status, result, namespace, id, rolledBackBy }: Deploy, width: number): Line[] {
  if (!result || (status !== 'failed' && status !== 'cancelled')) return [];
  const lists = { Written: result.applied, Failed: result.failed, 'Not attempted': result.notAttempted };
  return [
    ...Object.entries(lists).flatMap(([title, objects]) =>
      objects.length > 0 ? wrap(`${title}: ${someOf(objects, namespace, MAX_LISTED)}`, width, '  ') : [],
    ),
    ...(rolledBackBy ? [`  Rolled back by: ${rolledBackBy}`] : []),
    dim(`See where the time went: slipway trace ${id}`),
  ];
}

export function approvalLines({ id }: Deploy, needsApprover: boolean): Line[] {
  return [
    needsApprover ? 'This tenant requires approval. Ask somebody with an approve token to run:' : 'To go on, run:',
    bold(`  slipway approve ${id}`),
    dim(`Wait for it:  slipway status ${id} --watch`),
    dim(`Withdraw it:  slipway cancel ${id}`),
  ];
}
