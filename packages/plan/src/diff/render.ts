import { isRecord, refOfKey, type Change, type FieldChange, type JsonRecord, type KubeObject } from '@slipway/contract';
import { structuredPatch } from 'diff';
import { stringify } from 'yaml';
import type { Step, WorkPlan } from '../step.ts';
import { comparable, diffFields } from './fields.ts';
import { Masker, type Side } from './mask.ts';

const MAX_EDITS = 2000;

/** Turns stored steps into what callers see. This is the one place where values are masked. */
export function changeRenderer(
  { secrets, maskRules }: Pick<WorkPlan, 'secrets' | 'maskRules'>,
  withDiffs: boolean,
): (step: Step) => Change {
  const masker = new Masker(secrets, maskRules);
  return (step) => {
    const { key, action, source, notes, partlyChecked } = step;
    const change: Change = { id: key, object: refOfKey(key), action, source, notes, partlyChecked };
    if (!withDiffs || step.access?.read === 'denied') return change;
    const created =
      action === 'create' && step.write?.type === 'apply' ? comparable(step.write.body, false) : undefined;
    const object = (step.after ?? created ?? step.before) as KubeObject | undefined;
    if (!object) return change;
    const [before, after] = masker.mask({ ref: change.object, object }, step.before, step.after ?? created, step.masks);
    return { ...change, fields: before && after && fieldChanges(before, after, step), diff: unified(before, after) };
  };
}

function fieldChanges(before: JsonRecord, after: JsonRecord, { takenFrom }: Step): FieldChange[] {
  return diffFields(before, after).map(({ at: _at, ...field }) => ({ ...field, takenFrom: takenFrom?.[field.path] }));
}

function toYaml(object: Side): string {
  if (!object) return '';
  const exact = (_key: unknown, value: unknown): unknown =>
    typeof value === 'object' && value !== null && !Array.isArray(value) && !isRecord(value)
      ? BigInt(JSON.stringify(value))
      : value;
  return stringify(object, exact, {
    compat: 'yaml-1.1',
    lineWidth: 0,
    aliasDuplicateObjects: false,
    sortMapEntries: true,
  });
}

function unified(before: Side, after: Side): string {
  const [old, now] = [toYaml(before), toYaml(after)];
  if (old === now) return '';
  // Past this many edits a line diff takes quadratic time, and says no more than "all of it".
  const hunks =
    old && now ? structuredPatch('', '', old, now, '', '', { context: 3, maxEditLength: MAX_EDITS })?.hunks : undefined;
  const lines = (text: string, sign: string): string[] =>
    text
      .split('\n')
      .slice(0, -1)
      .map((line) => sign + line);
  const [removed, added] = hunks ? [[], []] : [lines(old, '-'), lines(now, '+')];
  const whole = {
    oldStart: Number(old !== ''),
    oldLines: removed.length,
    newStart: Number(now !== ''),
    newLines: added.length,
    lines: [...removed, ...added],
  };
  const text = (hunks ?? [whole]).flatMap((hunk) => [
    `@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`,
    ...hunk.lines,
  ]);
  return `--- live\n+++ planned\n${text.join('\n')}\n`;
}
