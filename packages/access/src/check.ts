import { KubeError, ReviewFailed, reviewUser, type UserInfo } from '@slipway/cluster';
import type { DeploySpec } from '@slipway/contract';
import type { Step, WorkPlan } from '@slipway/plan';
import { bindsUser, isBinding, isRole, objectAfter } from './rbac.ts';
import { denialOf } from './refusal.ts';
import { rehearse, type AccessReport } from './rehearse.ts';
import { survey, type Clients } from './survey.ts';

/** Follows the deploy in order, and finds every right that its identity would lack on the way. */
export async function checkAccess(clients: Clients, plan: WorkPlan, spec: DeploySpec): Promise<AccessReport> {
  if (!plan.steps.some(({ write, access, wait }) => write ?? access?.read ?? wait?.needsWatch))
    return { problems: [], missingPermissions: [] };
  try {
    const user = accountOf(spec) ?? (await reviewUser(clients.client));
    return rehearse(plan, await survey(clients, plan.steps, user), spec.app);
  } catch (error) {
    throw error instanceof KubeError
      ? new ReviewFailed(`the API server answered ${error.status} ${error.reason}`)
      : error;
  }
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

function accountOf({ namespace, serviceAccountName }: DeploySpec): UserInfo | undefined {
  const groups = ['system:serviceaccounts', `system:serviceaccounts:${namespace}`, 'system:authenticated'];
  return serviceAccountName === undefined
    ? undefined
    : { username: `system:serviceaccount:${namespace}:${serviceAccountName}`, groups };
}
