import type { Action, Change, Drift, Plan, Summary } from '@slipway/contract';
import { describeRef } from '@slipway/contract/identity';
import { ACTIONS } from '@slipway/contract/status';
import { bold, dim, linesOf, paragraphs, styled, wrap, type Line, type Style } from '../terminal/text.ts';
import { someOf } from './problems.ts';

export const ACTION_LOOKS: Record<Action, { sign: string; style: Style; done: string }> = {
  create: { sign: '+', style: 'green', done: 'created' },
  update: { sign: '~', style: 'yellow', done: 'updated' },
  replace: { sign: '±', style: 'red', done: 'replaced' },
  adopt: { sign: '>', style: 'cyan', done: 'adopted' },
  delete: { sign: '-', style: 'red', done: 'deleted' },
  release: { sign: '<', style: 'cyan', done: 'released' },
  unchanged: { sign: '=', style: 'dim', done: 'unchanged' },
  skipped: { sign: '!', style: 'yellow', done: 'skipped' },
};
const DIFF_STYLES: Record<string, Style> = { '+': 'green', '-': 'red', '@': 'dim' };

const isChange = (action: Action): boolean => action !== 'unchanged' && action !== 'skipped';

export function changesAnything(summary: Summary): boolean {
  return ACTIONS.some((action) => isChange(action) && summary[action] > 0);
}

/** Such as "3 created, 1 unchanged" or "3 to create, 1 unchanged". */
export function summaryText(summary: Summary, tense: 'done' | 'planned'): string {
  const word = (action: Action): string =>
    tense === 'planned' && isChange(action) ? `to ${action}` : ACTION_LOOKS[action].done;
  const parts = ACTIONS.filter((action) => summary[action] > 0).map((action) => `${summary[action]} ${word(action)}`);
  return parts.join(', ') || 'no objects';
}

/** `wholeObjects` also shows the diff of what is created or deleted, which is all of the object. */
export function planLines(plan: Plan, namespace: string, wholeObjects: boolean, width: number): Line[] {
  const listed = plan.changes.filter(
    ({ action, notes }) => isChange(action) || (action === 'unchanged' && notes?.length),
  );
  const changes = listed.flatMap((change) => {
    const showsDiff = wholeObjects || (change.action !== 'create' && change.action !== 'delete');
    return [...changeLines(change, namespace, width), ...(showsDiff ? diffLines(change.diff) : [])];
  });
  const notMade = plan.checksNotMade.flatMap(({ check, reason, objects }) => {
    const about = objects.length > 0 ? ` (${someOf(objects, namespace, 3)})` : '';
    return wrap(`Not checked: ${check}${about}: ${reason}`, width).map(dim);
  });
  return paragraphs(changes, notMade);
}

function changeLines(
  { action, object, notes = [], partlyChecked, fields = [] }: Change,
  namespace: string,
  width: number,
): Line[] {
  const { sign, style } = ACTION_LOOKS[action];
  const remarks = [
    ...notes,
    ...(partlyChecked ? [`Only partly checked: ${partlyChecked}`] : []),
    ...fields.flatMap(({ path, takenFrom }) =>
      takenFrom?.length ? [`Takes ${path} from ${takenFrom.join(', ')}`] : [],
    ),
  ];
  return [
    [styled(style, `${sign} ${action.padEnd(9)} `), describeRef(object, namespace)],
    ...remarks.flatMap((remark) => wrap(remark, width, '    ')).map(dim),
  ];
}

function diffLines(diff: string | undefined): Line[] {
  // The first two lines name files, and there are none.
  return linesOf(diff ?? '')
    .slice(2)
    .map((line) => {
      const style = DIFF_STYLES[line.charAt(0)];
      return ['    ', style ? styled(style, line) : line];
    });
}

export function skippedLines(skipped: Change[], namespace: string, width: number): Line[] {
  return skipped.flatMap((change) => changeLines(change, namespace, width));
}

export function hasDrifted({ changed, missing }: Drift): boolean {
  return changed.length + missing.length > 0;
}

export function driftLines({ changed, missing, added }: Drift, namespace: string, width: number): Line[] {
  const lines = [
    ...missing.map((object) => [styled('red', '  missing  '), describeRef(object, namespace)]),
    ...changed.flatMap(({ object, fields }) => [
      [styled('yellow', '  changed  '), describeRef(object, namespace)],
      ...wrap(fields.join(', '), width, '    ').map(dim),
    ]),
    ...added.flatMap(({ object, manager, fields }) => [
      [styled('cyan', '  added to '), describeRef(object, namespace), dim(` by ${manager}`)],
      ...wrap(fields.join(', '), width, '    ').map(dim),
    ]),
  ];
  return lines.length > 0 ? [bold('Drift'), ...lines] : [];
}
