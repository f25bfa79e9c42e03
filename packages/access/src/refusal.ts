import { errorAbout, refOfKey, type MissingPermission, type Permission, type Problem } from '@slipway/contract';
import { describeKey, listSome, type Step } from '@slipway/plan';
import { grantManifest, summarizeShortfalls, type Shortfall } from './grant.ts';
import { walkGranting, type Rehearsal } from './order.ts';
import type { Survey } from './survey.ts';
import type { Judge } from './verdict.ts';
import { ALL_DONE, NOTHING_DONE, type World } from './world.ts';

export interface Trial extends Survey {
  judge: Judge;
  /** The steps that the identity could do before any other. */
  permittedNow: Set<string>;
}

interface Refusal {
  problems: Problem[];
  missingPermissions: MissingPermission[];
  grantManifest: string | undefined;
}

const MAX_OBJECTS = 1000;

/** Says all that a plan lacks which no order saves, and what would grant it. */
export function refusal(rehearsal: Rehearsal, trial: Trial, app: string, steps: Step[]): Refusal {
  const { judge, user, world } = trial;
  const { shortfalls, lockedOut } = collectShortfalls(rehearsal, trial);
  const { curable = [], vetoed = [] } = Object.groupBy(shortfalls, ({ permission }) =>
    judge.isVetoed(permission) ? 'vetoed' : 'curable',
  );
  const grantable = summarizeShortfalls(curable);
  const lacking = `${user.username} lacks ${grantable.length} permission(s) that this deploy needs. An admin can apply grantManifest to grant exactly those`;
  const overruled = `RBAC allows ${user.username} what another authorizer of the cluster denies, so no grant helps: ${listSome([...new Set(vetoed.map(describeShortfall))])}`;
  return {
    problems: [
      ...(curable.length > 0 || vetoed.length === 0 ? [about('missing-permissions', lacking, curable)] : []),
      ...(vetoed.length > 0 ? [about('forbidden', overruled, vetoed)] : []),
      ...(lockedOut.size > 0 ? [lockoutProblem([...lockedOut], world)] : []),
    ],
    missingPermissions: vetoed.length > 0 ? summarizeShortfalls(shortfalls) : grantable,
    grantManifest: curable.length > 0 ? grantManifest(grantable, user, app, steps) : undefined,
  };
}

function collectShortfalls(
  rehearsal: Rehearsal,
  { judge, needy, permittedNow, world }: Trial,
): { shortfalls: Shortfall[]; lockedOut: Set<string> } {
  const shortfalls: Shortfall[] = [];
  const lockedOut = new Set<string>();
  const note = (key: string, permissions: Permission[]): void =>
    void shortfalls.push(...permissions.map((permission) => ({ permission, key })));
  walkGranting(rehearsal, (key, done) => {
    const item = needy.get(key);
    const { missing = [] } = item ? judge.lackOf(item.step, item.needs, done) : {};
    const lostEarlier =
      missing.length > 0 && permittedNow.has(key) && world.narrowing.values().some((each) => done.has(each));
    if (lostEarlier || (world.gaps.has(key) && missing.some((each) => judge.mayAll([each], done)))) lockedOut.add(key);
    note(key, missing);
    judge.assume(key, missing);
  });
  for (const [key, { step, needs }] of needy) {
    note(key, judge.lackOf(step, needs, { has: (each) => !world.narrowing.has(each) }).possibly);
    if (judge.mayAll(needs.atEnd, ALL_DONE)) continue;
    note(key, needs.atEnd);
    if (judge.mayAll(needs.atEnd, NOTHING_DONE)) lockedOut.add(key);
  }
  return { shortfalls, lockedOut };
}

function describeShortfall({ permission, key }: Shortfall): string {
  return `${permission.verb} for ${describeKey(key)}`;
}

function about(code: Problem['code'], message: string, shortfalls: Shortfall[]): Problem {
  const keys = [...new Set(shortfalls.map(({ key }) => key))].slice(0, MAX_OBJECTS);
  return errorAbout(code, message, ...keys.map((key) => ({ ref: refOfKey(key) })));
}

function lockoutProblem(lockedOut: string[], { narrowing, fatal }: World): Problem {
  const [causes, victims] = [[...narrowing], lockedOut].map((keys) => listSome(keys.map((key) => describeKey(key))));
  const remedy =
    fatal.size > 0
      ? 'No grant helps an identity that deletes itself: annotate those with slipway/keep'
      : 'No order avoids that';
  return errorAbout(
    'self-lockout',
    `${causes} would take away rights that the identity still needs for ${victims}. ${remedy}`,
    ...[...narrowing].map((key) => ({ ref: refOfKey(key) })),
  );
}

/** A refusal that the planner met and that no missing right explains. It is as sure to recur. */
export function denialOf(step: Step | undefined): Problem[] {
  if (!step || (step.access?.dryRun !== 'denied' && step.access?.read !== 'denied')) return [];
  const cause = step.access.denial ?? 'the identity may not read it';
  return [
    errorAbout('forbidden', `${describeKey(step.key)}: ${cause}`, { ref: refOfKey(step.key), source: step.source }),
  ];
}
