import {
  isBuiltInGroup,
  CRD_KIND,
  kindKey,
  NAMESPACE_KIND,
  recordsAt,
  refOf,
  stringAt,
  valueAt,
  type KubeObject,
} from '@slipway/contract';
import { conditionOf, isObserved, isStale, standardReadiness, summarize, trueCondition } from './conditions.ts';
import { testedReadiness, testsNothing } from './custom-tests.ts';
import { failed, READY, UNOBSERVED, waiting, type Readiness, type ReadinessOptions } from './verdict.ts';
import { daemonSetReadiness, deploymentReadiness, replicaSetReadiness, statefulSetReadiness } from './workloads.ts';

type Judge = (object: KubeObject, options: ReadinessOptions) => Readiness;

const BY_KIND = new Map<string, Judge>([
  ['apps/Deployment', deploymentReadiness],
  ['apps/StatefulSet', statefulSetReadiness],
  ['apps/DaemonSet', daemonSetReadiness],
  ['apps/ReplicaSet', replicaSetReadiness],
  ['batch/Job', jobReadiness],
  ['/Pod', podReadiness],
  ['/Service', serviceReadiness],
  ['/PersistentVolumeClaim', claimReadiness],
  [CRD_KIND, crdReadiness],
  ['apiregistration.k8s.io/APIService', (object) => awaitCondition(object, 'Available')],
  // A budget that allows no disruption is doing its job, so only its controller is awaited.
  ['policy/PodDisruptionBudget', (object) => (isObserved(object) ? READY : UNOBSERVED)],
  [NAMESPACE_KIND, (object) => (phaseOf(object) === 'Active' ? READY : waiting('It is not active'))],
]);

export function readinessOf(object: KubeObject, options: ReadinessOptions): Readiness {
  const verdict = options.tests
    ? testedReadiness(object, options.tests)
    : (judgeOf(object, options)?.(object, options) ?? READY);
  return object.metadata.deletionTimestamp && !hasFinished(object) ? waiting('It is being deleted') : verdict;
}

/** False for a manifest that is ready as soon as it is applied. */
export function needsWatching(object: KubeObject, options: ReadinessOptions): boolean {
  if (options.tests) return !testsNothing(options.tests);
  const judge = judgeOf(object, options);
  return judge === serviceReadiness ? isLoadBalancer(object) : judge !== undefined;
}

function judgeOf(object: KubeObject, { hasStatus }: ReadinessOptions): Judge | undefined {
  const ref = refOf(object);
  return BY_KIND.get(kindKey(ref)) ?? (hasStatus && !isBuiltInGroup(ref.group) ? standardReadiness : undefined);
}

/** A Job that deletes itself may be seen to finish and to terminate in one event. */
function hasFinished(object: KubeObject): boolean {
  return kindKey(refOf(object)) === 'batch/Job' && ['Complete', 'Failed'].some((type) => trueCondition(object, type));
}

function phaseOf(object: KubeObject): string | undefined {
  return stringAt(object, 'status', 'phase');
}

function awaitCondition(object: KubeObject, type: string): Readiness {
  const condition = conditionOf(object, type);
  if (!condition) return waiting(`Waiting for ${type}=True`);
  return condition.status === 'True' ? READY : waiting(summarize(condition));
}

function jobReadiness(job: KubeObject): Readiness {
  const failure = trueCondition(job, 'Failed');
  if (failure) return failed(summarize(failure));
  if (trueCondition(job, 'Complete') || valueAt(job, ['spec', 'suspend']) === true) return READY;
  return waiting('It has not completed yet');
}

function podReadiness(pod: KubeObject, { task }: ReadinessOptions): Readiness {
  if (phaseOf(pod) === 'Succeeded') return READY;
  if (phaseOf(pod) === 'Failed')
    return failed(`It failed (${stringAt(pod, 'status', 'reason') ?? 'a container exited with an error'})`);
  if (task || (stringAt(pod, 'spec', 'restartPolicy') ?? 'Always') !== 'Always')
    return waiting('It has not completed yet');
  return isStale(pod, pod.status) ? UNOBSERVED : awaitCondition(pod, 'Ready');
}

function isLoadBalancer(service: KubeObject): boolean {
  return stringAt(service, 'spec', 'type') === 'LoadBalancer';
}

function serviceReadiness(service: KubeObject): Readiness {
  const pending = isLoadBalancer(service) && recordsAt(service, 'status', 'loadBalancer', 'ingress').length === 0;
  return pending ? waiting('Its load balancer has no address yet') : READY;
}

function claimReadiness(claim: KubeObject, { bindsOnFirstUse }: ReadinessOptions): Readiness {
  if (phaseOf(claim) === 'Lost') return failed('Its volume is lost');
  return phaseOf(claim) === 'Bound' || bindsOnFirstUse ? READY : waiting('It is not bound to a volume yet');
}

function crdReadiness(crd: KubeObject): Readiness {
  const names = conditionOf(crd, 'NamesAccepted');
  return names?.status === 'False' ? failed(summarize(names)) : awaitCondition(crd, 'Established');
}
