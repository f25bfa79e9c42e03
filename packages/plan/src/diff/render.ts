import { isDeepStrictEqual } from 'node:util';
import {
  isRecord,
  refOfKey,
  valueAt,
  type Change,
  type FieldChange,
  type JsonRecord,
  type KubeObject,
  type MaskRule,
} from '@slipway/contract';
import { structuredPatch } from 'diff';
import { stringify } from 'yaml';
import { matches } from '../matcher.ts';
import { counterpart, expandPath, withValue } from '../paths.ts';
import type { Step, WorkPlan } from '../step.ts';
import { comparable, diffFields } from './fields.ts';
import { HIDDEN, Scrubber } from './scrub.ts';

/** A short Secret value such as a user name is also a common word, which a diff must still be able to show. */
const MIN_SCRUBBED_IN_DIFFS = 8;
const CHANGED = '(hidden, changed)';
const MAX_EDITS = 2000;

/** Turns stored steps into what callers see. This is the one place where values are masked. */
export function changeRenderer(
  { secrets, maskRules }: Pick<WorkPlan, 'secrets' | 'maskRules'>,
  withDiffs: boolean,
): (step: Step) => Change {
  const scrubber = new Scrubber(secrets, MIN_SCRUBBED_IN_DIFFS);
  return (step) => {
    const { key, action, source, notes, partlyChecked } = step;
    const change: Change = { id: key, object: refOfKey(key), action, source, notes, partlyChecked };
    const created =
      action === 'create' && step.write?.type === 'apply' ? comparable(step.write.body, false) : undefined;
    if (!withDiffs || (!step.before && !step.after && !created)) return change;
    const [before, after] = hideSecrets(step.before, step.after ?? created, key, maskRules, scrubber);
    return { ...change, fields: before && after && fieldChanges(before, after, step), diff: unified(before, after) };
  };
}

function fieldChanges(before: JsonRecord, after: JsonRecord, { takenFrom }: Step): FieldChange[] {
  return diffFields(before, after).map(({ at: _at, ...field }) => ({ ...field, takenFrom: takenFrom?.[field.path] }));
}

type Side = JsonRecord | undefined;

function hideSecrets(before: Side, after: Side, key: string, rules: MaskRule[], scrubber: Scrubber): [Side, Side] {
  const subject = { ref: refOfKey(key), object: (after ?? before) as KubeObject };
  const patterns = rules.filter(({ match }) => matches(match, subject)).flatMap(({ paths }) => paths);
  const hide = (side: Side, other: Side): Side => {
    const differs = (path: (string | number)[]): boolean => {
      const old = other && valueAt(other, counterpart(side, path, other));
      return old !== undefined && !isDeepStrictEqual(old, valueAt(side, path));
    };
    const hidden = new Set<string>();
    let shown = scrubValues(side, (text, path) => {
      const scrubbed = scrubber.scrub(text);
      // Two different secrets in one field would otherwise read as no change.
      return scrubbed !== text && differs(path) ? scrubbed.replaceAll(HIDDEN, CHANGED) : scrubbed;
    }) as Side;
    for (const path of patterns.flatMap((pattern) => expandPath(side, pattern))) {
      if (!hidden.has(String(path.slice(0, -1)))) shown = withValue(shown, path, differs(path) ? CHANGED : HIDDEN);
      hidden.add(String(path));
    }
    return shown;
  };
  return [hide(before, undefined), hide(after, before)];
}

function scrubValues(
  value: unknown,
  scrub: (text: string, path: (string | number)[]) => string,
  path: (string | number)[] = [],
): unknown {
  if (typeof value === 'string') return isIdentity(path) ? value : scrub(value, path);
  if (Array.isArray(value)) return value.map((item, index) => scrubValues(item, scrub, [...path, index]));
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, scrubValues(item, scrub, [...path, key])]),
  );
}

/** These stand in the plan in any case, so hiding one would only show that a secret equals it. */
function isIdentity([first, second]: (string | number)[]): boolean {
  return (
    first === 'kind' ||
    first === 'apiVersion' ||
    (first === 'metadata' && (second === 'name' || second === 'namespace'))
  );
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
