import { KubeError, ReviewFailed, reviewUser, type KubeClient, type UserInfo } from '@slipway/cluster';
import {
  errorAbout,
  refOfKey,
  type CheckNotMade,
  type DeploySpec,
  type Edge,
  type MissingPermission,
  type Permission,
  type Problem,
} from '@slipway/contract';
import { describeKey, listSome, type Step, type WorkPlan } from '@slipway/plan';
import { askAuthorizer, type Answers, type Question } from './answers.ts';
import { grantManifest, summarizeShortfalls, type Shortfall } from './grant.ts';
import { guessBindings, lookUpParamKinds, lookUpRbac } from './lookups.ts';
import { isProven, needsOf, type Needs } from './needs.ts';
import { enforcingEdges, findOrder, walkGranting, type Rehearsal } from './order.ts';
import { bindsUser, isBinding, isRole, objectAfter } from './rbac.ts';
import { Judge } from './verdict.ts';
import { NOTHING_DONE, World } from './world.ts';

export interface AccessReport {
  problems: Problem[];
  missingPermissions: MissingPermission[];
  grantManifest?: string | undefined;
  /** The plan, if the applier has to follow another order or allow for rights that arrive on the way. */
  revised?: WorkPlan | undefined;
}

export interface Clients {
  client: KubeClient;
  own: KubeClient | undefined;
}

type Needy = Map<string, { step: Step; needs: Needs }>;

/** Follows the deploy in order, and finds every right that its identity would lack on the way. */
export async function checkAccess(clients: Clients, plan: WorkPlan, spec: DeploySpec): Promise<AccessReport> {
  if (!plan.steps.some(({ write, access, wait }) => write ?? access?.read ?? wait?.needsWatch))
    return { problems: [], missingPermissions: [] };
  try {
    const paramKinds = await lookUpParamKinds(clients.client, plan.steps);
    const needy: Needy = new Map(
      plan.steps
        .filter(({ resource }) => resource)
        .map((step) => [step.key, { step, needs: needsOf(step, paramKinds) }]),
    );
    const user = accountOf(spec) ?? (await reviewUser(clients.client));
    const { world, answers } = await survey(clients, plan.steps, needy, user);
    return report(plan, needy, { world, answers, user }, spec);
  } catch (error) {
    throw error instanceof KubeError
      ? new ReviewFailed(`the API server answered ${error.status} ${error.reason}`)
      : error;
  }
}

function accountOf({ namespace, serviceAccountName }: DeploySpec): UserInfo | undefined {
  const groups = ['system:serviceaccounts', `system:serviceaccounts:${namespace}`, 'system:authenticated'];
  return serviceAccountName === undefined
    ? undefined
    : { username: `system:serviceaccount:${namespace}:${serviceAccountName}`, groups };
}

function questionsOf({ step, needs }: { step: Step; needs: Needs }): Question[] {
  const ask = (permission: Permission): Question => ({ permission, proven: isProven(step, permission) });
  const asked = [...needs.permissions, ...needs.afterGrant].map(ask);
  const lists = asked
    .filter(({ permission, proven }) => permission.verb === 'get' && !proven)
    .map(({ permission }) => ask({ ...permission, verb: 'list' }));
  return [
    ...asked,
    ...lists,
    ...(needs.escalation ? [ask(needs.escalation.bypass)].map((question) => ({ ...question, proven: false })) : []),
  ];
}

async function survey(
  { client, own }: Clients,
  steps: Step[],
  needy: Needy,
  user: UserInfo,
): Promise<{ world: World; answers: Answers }> {
  const questions = [...needy.values()].flatMap(questionsOf);
  const doubts = steps.some(({ access }) => access?.read !== undefined || access?.dryRun === 'denied');
  // A binding that passed its dry run needs no second look, unless roles or the identity's bindings change before it.
  const stirs = steps.some(
    (step) =>
      objectAfter(step) !== undefined &&
      (isRole(step.key) || (isBinding(step.key) && bindsUser(step.key, step.before, user))),
  );
  const boundRoles = [...needy.values()].flatMap(({ step, needs: { escalation } }) =>
    escalation && (stirs || step.access?.dryRun !== 'allowed') ? escalation.roleKey : [],
  );
  const namespaces = [...new Set(questions.map(({ permission }) => permission.namespace ?? ''))];
  const [answers, found] = await Promise.all([
    askAuthorizer(client, questions),
    lookUpRbac(own ? [own, client] : [client], { steps, user, namespaces, boundRoles, includeNewRoles: doubts }),
  ]);
  const bindings = guessBindings(found, steps, user, answers.held);
  return { answers, world: new World({ user, held: answers.held, roles: found.roles, bindings }, steps) };
}

function report(
  plan: WorkPlan,
  needy: Needy,
  { world, answers, user }: { world: World; answers: Answers; user: UserInfo },
  spec: DeploySpec,
): AccessReport {
  const judge = new Judge(world, answers.access);
  const isPermitted: Rehearsal['isPermitted'] = (node, done) => {
    const item = needy.get(node);
    return !item || judge.lackOf(item.step, item.needs, done).missing.length === 0;
  };
  const permittedNow = new Set([...needy.keys()].filter((node) => isPermitted(node, NOTHING_DONE)));
  const unexplained = [...permittedNow].flatMap((node) => denialOf(needy.get(node)?.step));
  const nodes = [...plan.steps.map(({ key }) => key), ...plan.gates.map(({ id }) => id)];
  const natural: Rehearsal = { nodes, edges: plan.edges, world, isPermitted };
  // Second best: what only follows a narrowing step by inference goes before it.
  const relaxed: Rehearsal = { ...natural, edges: plan.edges.filter((edge) => !givesWay(edge, world, needy)) };
  for (const rehearsal of world.narrowing.size > 0 ? [natural, relaxed] : [natural]) {
    const order = findOrder(rehearsal);
    if (!order) continue;
    const needsGrant = (node: string): boolean => needy.has(node) && !permittedNow.has(node);
    const unsure = [...needy.values()].filter(
      ({ step, needs }) =>
        needs.escalation && judge.lackOf(step, { ...needs, afterGrant: [] }, { has: () => true }).possibly.length > 0,
    );
    const notMade = unsure.length > 0 ? [escalationNotChecked(unsure.map(({ step }) => step))] : [];
    const edges = world.affectsIdentity ? enforcingEdges(order, rehearsal, needsGrant) : plan.edges;
    const steps = plan.steps.map((step) => reviseStep(step, world, needsGrant(step.key)));
    const revised =
      world.affectsIdentity || notMade.length > 0
        ? { ...plan, steps, edges, checksNotMade: [...plan.checksNotMade, ...notMade] }
        : undefined;
    return { problems: unexplained, missingPermissions: [], revised };
  }
  const { shortfalls, lockedOut } = collectShortfalls(relaxed, judge, needy, permittedNow);
  const missingPermissions = summarizeShortfalls(shortfalls);
  const problems = [...unexplained, ...refusalProblems(missingPermissions, lockedOut, world, user)];
  return {
    problems,
    missingPermissions,
    grantManifest: shortfalls.length > 0 ? grantManifest(missingPermissions, user, spec.app, plan.steps) : undefined,
  };
}

/** A role that is created must still come before its bindings. */
function givesWay({ from, inferred }: Edge, world: World, needy: Needy): boolean {
  return inferred === true && world.narrowing.has(from) && needy.get(from)?.step.action !== 'create';
}

/** After deleting its own rights, the identity may no longer be able to see the object go. */
function reviseStep(step: Step, world: World, awaitsGrant: boolean): Step {
  if (world.narrowing.has(step.key) && step.write?.type === 'delete') return { ...step, wait: undefined, awaitsGrant };
  return awaitsGrant ? { ...step, awaitsGrant } : step;
}

function collectShortfalls(
  rehearsal: Rehearsal,
  judge: Judge,
  needy: Needy,
  permittedNow: Set<string>,
): { shortfalls: Shortfall[]; lockedOut: string[] } {
  const shortfalls: Shortfall[] = [];
  const lockedOut: string[] = [];
  const visit = (key: string, permissions: Permission[]): void =>
    void shortfalls.push(...permissions.map((permission) => ({ permission, key })));
  walkGranting(rehearsal, (key, done) => {
    const item = needy.get(key);
    const { missing = [] } = item ? judge.lackOf(item.step, item.needs, done) : {};
    if (
      missing.length > 0 &&
      permittedNow.has(key) &&
      rehearsal.world.narrowing.values().some((each) => done.has(each))
    )
      lockedOut.push(key);
    visit(key, missing);
    judge.assume(missing);
  });
  for (const [key, { step, needs }] of needy)
    visit(key, judge.lackOf(step, needs, { has: (each) => !rehearsal.world.narrowing.has(each) }).possibly);
  return { shortfalls, lockedOut };
}

function refusalProblems(
  missing: MissingPermission[],
  lockedOut: string[],
  world: World,
  { username }: UserInfo,
): Problem[] {
  const objects = [
    ...new Map(missing.flatMap((each) => each.objects).map((ref) => [JSON.stringify(ref), { ref }])).values(),
  ];
  const lacking = errorAbout(
    'missing-permissions',
    `${username} lacks ${missing.length} permission(s) that this deploy needs. An admin can apply grantManifest to grant exactly those`,
    ...objects.slice(0, 1000),
  );
  if (lockedOut.length === 0) return [lacking];
  const [causes, victims] = [[...world.narrowing], lockedOut].map((keys) =>
    listSome(keys.map((key) => describeKey(key))),
  );
  const remedy =
    world.fatal.size > 0
      ? 'No grant helps an identity that deletes itself: annotate those with slipway/keep'
      : 'No order avoids that';
  return [
    lacking,
    errorAbout(
      'self-lockout',
      `${causes} would take away rights that the identity still needs for ${victims}. ${remedy}`,
      ...[...world.narrowing].map((key) => ({ ref: refOfKey(key) })),
    ),
  ];
}

function escalationNotChecked(steps: Step[]): CheckNotMade {
  return {
    check: 'RBAC escalation',
    reason: 'the bound role could not be read, and the binding could not be dry-run',
    objects: steps.map(({ key }) => refOfKey(key)),
  };
}

/** A refusal that the planner met and that no missing right explains. It is as sure to recur. */
function denialOf(step: Step | undefined): Problem[] {
  if (!step || (step.access?.dryRun !== 'denied' && step.access?.read !== 'denied')) return [];
  const cause = step.access.denial ?? 'the identity may not read it';
  return [
    errorAbout('forbidden', `${describeKey(step.key)}: ${cause}`, { ref: refOfKey(step.key), source: step.source }),
  ];
}

/** Without reviews, what the planner was refused still rejects the deploy, unless the deploy may grant it. */
export function checkWithoutReviews(plan: WorkPlan, spec: DeploySpec): AccessReport {
  const denied = new Set(plan.steps.filter((step) => denialOf(step).length > 0));
  const user = accountOf(spec);
  const grants = (step: Step): boolean =>
    isRole(step.key)
      ? step.action === 'update'
      : isBinding(step.key) && (!user || bindsUser(step.key, objectAfter(step), user));
  if (!plan.steps.some((step) => step.write?.type === 'apply' && !denied.has(step) && grants(step)))
    return { problems: [...denied].flatMap(denialOf), missingPermissions: [] };
  return {
    problems: [],
    missingPermissions: [],
    revised: {
      ...plan,
      steps: plan.steps.map((step) => (denied.has(step) || step.access?.read ? { ...step, awaitsGrant: true } : step)),
    },
  };
}
