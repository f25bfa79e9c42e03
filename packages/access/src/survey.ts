import type { AccessAnswer, KubeClient, UserInfo } from '@slipway/cluster';
import type { Permission } from '@slipway/contract';
import type { Step } from '@slipway/plan';
import { askAuthorizer, type Question } from './answers.ts';
import { guessBindings, lookUpParamKinds, lookUpRbac } from './lookups.ts';
import { isProven, needsOf, type Needs } from './needs.ts';
import { bindsUser, isBinding, isRole, objectAfter } from './rbac.ts';
import { World } from './world.ts';

export interface Clients {
  client: KubeClient;
  own: KubeClient | undefined;
}

/** All that the verdict on a plan rests on. */
export interface Survey {
  user: UserInfo;
  /** The steps that make requests, by key. */
  needy: Map<string, { step: Step; needs: Needs }>;
  world: World;
  /** By `permissionKey`. */
  answers: ReadonlyMap<string, AccessAnswer>;
}

/** Asks the cluster what the identity may do now, and how RBAC grants it that. */
export async function survey({ client, own }: Clients, steps: Step[], user: UserInfo): Promise<Survey> {
  const paramKinds = await lookUpParamKinds(client, steps);
  const needy = new Map(
    steps.filter(({ resource }) => resource).map((step) => [step.key, { step, needs: needsOf(step, paramKinds) }]),
  );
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
  const world = new World({ user, held: answers.held, roles: found.roles, bindings }, steps);
  return { user, needy, world, answers: answers.access };
}

function questionsOf({ step, needs }: { step: Step; needs: Needs }): Question[] {
  const ask = (permission: Permission): Question => ({ permission, proven: isProven(step, permission) });
  const asked = [...needs.permissions, ...needs.afterGrant, ...needs.atEnd].map(ask);
  const lists = asked
    .filter(({ permission, proven }) => permission.verb === 'get' && !proven)
    .map(({ permission }) => ask({ ...permission, verb: 'list' }));
  return [...asked, ...lists, ...(needs.escalation ? [{ permission: needs.escalation.bypass, proven: false }] : [])];
}
