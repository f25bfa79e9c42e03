import type { KubeError } from '@slipway/cluster';
import { kindKey, namespaceKey, type KubeObject } from '@slipway/contract';
import { describeKey, metadataOfOthers, type Desired } from '@slipway/plan';
import { obstacleDeletedFirst } from './predecessors.ts';
import { isNew, type Survey } from './survey.ts';

export const POD_SECURITY_LABEL = 'pod-security.kubernetes.io';

const OMITS_AMOUNT = /failed quota: .* must specify/;
const OUT_OF_RANGE = /(minimum|maximum) \S+ usage per|limit to request ratio per/;

export interface SecurityPolicy {
  labels: Record<string, string | undefined>;
  /** The server will judge by these labels, but does not have them yet. */
  isNew: boolean;
}

/** The labels that a Namespace of the bundle will have. */
export function plannedPolicy(declared: KubeObject, live: KubeObject | undefined): SecurityPolicy {
  const labels = { ...(live && metadataOfOthers(live).labels), ...declared.metadata.labels };
  const changes = (label: string): boolean => labels[label] !== live?.metadata.labels?.[label];
  return { labels, isNew: [`${POD_SECURITY_LABEL}/enforce`, `${POD_SECURITY_LABEL}/enforce-version`].some(changes) };
}

/**
 * If the refusal comes from a policy that this deploy changes or an object that it deletes first, the note for
 * `partlyChecked`. The checks of quotas and of Pod Security then have the last word.
 */
export function awaitedPolicy(survey: Survey, desired: Desired, refusal: KubeError): string | undefined {
  const obstacle = obstacleDeletedFirst(survey, desired, refusal);
  if (obstacle) return `It collides with ${describeKey(obstacle)}, which this deploy deletes first.`;
  const [{ ref }, { message }] = [desired, refusal];
  const { namespace = '' } = ref;
  const quota = /exceeded quota: ([^,]+),/.exec(message)?.[1];
  if (quota && mayChange(survey, `/ResourceQuota/${namespace}/${quota}`))
    return 'It needs the quota that this deploy sets.';
  if (kindKey(ref) !== '/Pod') return undefined;
  if (message.includes('violates PodSecurity') && changesLevel(survey, namespaceKey(namespace)))
    return 'It needs the Pod Security level that this deploy sets.';
  if (awaitsLimitRange(survey, `/LimitRange/${namespace}/`, message))
    return 'It needs the LimitRange that this deploy sets.';
  return undefined;
}

function mayChange({ desired, steps }: Survey, key: string): boolean {
  return desired.has(key) && steps.get(key)?.action !== 'unchanged';
}

function changesLevel({ desired, live }: Survey, key: string): boolean {
  const declared = desired.get(key);
  return declared !== undefined && plannedPolicy(declared.object, live.object(key)).isNew;
}

/** Any LimitRange can supply a default, but a further one cannot widen the bounds of those that exist. */
function awaitsLimitRange(survey: Survey, prefix: string, message: string): boolean {
  const omits = OMITS_AMOUNT.test(message);
  if (!omits && !OUT_OF_RANGE.test(message)) return false;
  return survey.desired
    .keys()
    .some((key) => key.startsWith(prefix) && mayChange(survey, key) && (omits || !isNew(survey, key)));
}
