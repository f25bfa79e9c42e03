import type { App, AppSummary, Deploy } from '@slipway/contract';
import { describeRef } from '@slipway/contract/identity';
import { bold, dim, paragraphs, styled, table, type Line, type Piece } from '../terminal/text.ts';
import { statusPiece } from './outcome.ts';
import { hasDrifted, summaryText } from './plan.ts';

const UNITS = [
  ['d', 86_400],
  ['h', 3600],
  ['m', 60],
] as const;

function age(time: string): string {
  const seconds = Math.max((Date.now() - Date.parse(time)) / 1000, 0);
  const [unit, size] = UNITS.find(([, each]) => seconds >= 2 * each) ?? ['s', 1];
  return `${Math.floor(seconds / size)}${unit}`;
}

export function listOr(empty: string, header: string[], rows: Piece[][], width?: number): Line[] {
  return rows.length > 0 ? table(header, rows, width) : [dim(empty)];
}

export function appLines(apps: AppSummary[]): Line[] {
  const rows = apps.map((app) => [
    app.name,
    app.target?.namespace ?? '-',
    app.target?.cluster ?? (app.target ? '(home)' : '-'),
    `${app.revision ?? '-'}${app.unfinished ? ' (unfinished)' : ''}`,
    String(app.objects),
    driftPiece(app),
  ]);
  return listOr('No apps.', ['APP', 'NAMESPACE', 'CLUSTER', 'REVISION', 'OBJECTS', 'DRIFT'], rows);
}

function driftPiece({ lastDriftCheck: check, driftSchedule: schedule }: AppSummary): Piece {
  const every = schedule ? `, every ${schedule.everySeconds}s` : '';
  if (!check) return dim(`not checked${every}`);
  const when = `${age(check.checkedAt)} ago${every}`;
  return hasDrifted(check) ? styled('yellow', `drifted ${when}`) : `none ${when}`;
}

export function inventoryLines(app: App): Line[] {
  const objects = app.inventory.map((ref) => [
    `  ${describeRef(ref, app.target?.namespace)}`,
    dim(ref.adopted ? ' (adopted)' : ''),
  ]);
  return [...appLines([app]), ...paragraphs(objects.length > 0 ? [bold('Objects'), ...objects] : [])];
}

export function historyLines({ revisions, unfinished }: App, width: number): Line[] {
  const rows = revisions.map(({ number, deploy, operation, status, createdAt, summary }) => [
    String(number),
    deploy,
    operation,
    statusPiece(status),
    age(createdAt),
    summaryText(summary, 'done'),
  ]);
  return [
    ...listOr('No revisions.', ['REV', 'DEPLOY', 'OPERATION', 'STATUS', 'AGE', 'CHANGES'], rows, width),
    ...(unfinished ? [styled('yellow', 'A later deploy has written to the cluster and has not succeeded.')] : []),
  ];
}

export function deployLines(deploys: Deploy[], width: number): Line[] {
  const rows = deploys.map(({ id, app, operation, status, createdAt, submittedBy }) => [
    id,
    app,
    operation,
    statusPiece(status),
    age(createdAt),
    submittedBy,
  ]);
  return listOr('No deploys.', ['ID', 'APP', 'OPERATION', 'STATUS', 'AGE', 'BY'], rows, width);
}
