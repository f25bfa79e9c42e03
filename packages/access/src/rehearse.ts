import { refOfKey, type CheckNotMade, type Edge, type MissingPermission, type Problem } from '@slipway/contract';
import type { Step, WorkPlan } from '@slipway/plan';
import { enforcingEdges, findOrder, type Rehearsal } from './order.ts';
import { denialOf, refusal, type Trial } from './refusal.ts';
import type { Survey } from './survey.ts';
import { Judge } from './verdict.ts';
import { ALL_DONE, NOTHING_DONE } from './world.ts';

export interface AccessReport {
  problems: Problem[];
  missingPermissions: MissingPermission[];
  grantManifest?: string | undefined;
  /** The plan, if the applier has to follow another order or allow for rights that arrive on the way. */
  revised?: WorkPlan | undefined;
}

/** Looks for an order in which the identity may do the whole plan, and says what it lacks if there is none. */
export function rehearse(plan: WorkPlan, survey: Survey, app: string): AccessReport {
  const { needy, world } = survey;
  const judge = new Judge(world, survey.answers);
  const isPermitted: Rehearsal['isPermitted'] = (node, done) => {
    const item = needy.get(node);
    return !item || judge.lackOf(item.step, item.needs, done).missing.length === 0;
  };
  const permittedNow = new Set([...needy.keys()].filter((node) => isPermitted(node, NOTHING_DONE)));
  const trial = { ...survey, judge, permittedNow };
  const unexplained = [...permittedNow].flatMap((node) => denialOf(needy.get(node)?.step));
  const nodes = [...plan.steps.map(({ key }) => key), ...plan.gates.map(({ id }) => id)];
  const natural: Rehearsal = { nodes, edges: plan.edges, world, isPermitted };
  // Second best: what only follows a narrowing step by inference goes before it.
  const relaxed: Rehearsal = { ...natural, edges: plan.edges.filter((edge) => !givesWay(edge, survey)) };
  const rehearsals = world.narrowing.size > 0 ? [natural, relaxed] : [natural];
  const mayEnd = needy.values().every(({ needs }) => judge.mayAll(needs.atEnd, ALL_DONE));
  for (const rehearsal of mayEnd ? rehearsals : []) {
    const order = findOrder(rehearsal);
    if (order) return { problems: unexplained, missingPermissions: [], revised: revise(plan, order, rehearsal, trial) };
  }
  const refused = refusal(relaxed, trial, app, plan.steps);
  return { ...refused, problems: [...unexplained, ...refused.problems] };
}

/** A role that is created must still come before its bindings. */
function givesWay({ from, inferred }: Edge, { world, needy }: Survey): boolean {
  return inferred === true && world.narrowing.has(from) && needy.get(from)?.step.action !== 'create';
}

function revise(plan: WorkPlan, order: string[], rehearsal: Rehearsal, trial: Trial): WorkPlan | undefined {
  const { world, needy, permittedNow } = trial;
  const notMade = [...escalationNotChecked(trial), ...lockoutNotChecked(order, trial)];
  if (!world.affectsIdentity && notMade.length === 0) return undefined;
  const needsGrant = (node: string): boolean => needy.has(node) && !permittedNow.has(node);
  return {
    ...plan,
    steps: plan.steps.map((step) => reviseStep(step, trial)),
    edges: world.affectsIdentity ? enforcingEdges(order, rehearsal, needsGrant) : plan.edges,
    checksNotMade: [...plan.checksNotMade, ...notMade],
  };
}

function reviseStep(step: Step, { world, needy, permittedNow, judge }: Trial): Step {
  const needs = needy.get(step.key)?.needs;
  if (!needs) return step;
  // The authorizer sees a replacement's deletion before its creation, so any right may be away for a moment.
  const awaitsGrant = world.gaps.size > 0 || !permittedNow.has(step.key) || !judge.mayAll(needs.atEnd, NOTHING_DONE);
  // After deleting its own rights, the identity may no longer be able to see the object go.
  if (world.narrowing.has(step.key) && step.write?.type === 'delete') return { ...step, wait: undefined, awaitsGrant };
  return awaitsGrant ? { ...step, awaitsGrant } : step;
}

function escalationNotChecked({ needy, judge }: Trial): CheckNotMade[] {
  const objects = [...needy.values()]
    .filter(
      ({ step, needs }) =>
        needs.escalation && judge.lackOf(step, { ...needs, afterGrant: [] }, ALL_DONE).possibly.length > 0,
    )
    .map(({ step }) => refOfKey(step.key));
  const reason = 'the bound role could not be read, and the binding could not be dry-run';
  return objects.length > 0 ? [{ check: 'RBAC escalation', reason, objects }] : [];
}

function lockoutNotChecked(order: string[], { needy, world }: Trial): CheckNotMade[] {
  if (world.obscure.size === 0) return [];
  const last = order.findLast((node) => needy.has(node));
  const objects = [...world.obscure].filter((key) => key !== last).map(refOfKey);
  const reason = 'the identity loses a role that could not be read, and later changes may need it';
  return objects.length > 0 ? [{ check: 'Self-lockout', reason, objects }] : [];
}
