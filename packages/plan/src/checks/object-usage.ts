import { kindKey, recordsAt, refOf, stringAt, valueAt, type JsonRecord, type KubeObject } from '@slipway/contract';
import { ONE, parseQuantity } from './quantity.ts';

const COUNTED_BY_BARE_NAME = ['configmaps', 'replicationcontrollers', 'resourcequotas', 'secrets', 'services'];

/** What an object other than a pod or a claim is charged under a quota's name for a resource. */
export function objectUsage(object: KubeObject, plural: string, resource: string): bigint {
  const ref = refOf(object);
  const counted = ref.group ? `${plural}.${ref.group}` : plural;
  if (resource === `count/${counted}` || (resource === counted && COUNTED_BY_BARE_NAME.includes(counted))) return ONE;
  if (kindKey(ref) === 'apps/Deployment' && resource === 'count/replicasets.apps') return ONE;
  if (kindKey(ref) !== '/Service') return 0n;
  if (resource === 'services.nodeports') return BigInt(nodePorts(object)) * ONE;
  return resource === 'services.loadbalancers' && stringAt(object, 'spec', 'type') === 'LoadBalancer' ? ONE : 0n;
}

function nodePorts(service: KubeObject): number {
  const type = stringAt(service, 'spec', 'type');
  if (type !== 'NodePort' && type !== 'LoadBalancer') return 0;
  const allocates = type === 'NodePort' || valueAt(service, ['spec', 'allocateLoadBalancerNodePorts']) !== false;
  return recordsAt(service, 'spec', 'ports').filter((port) => allocates || port.nodePort).length;
}

export function claimUsage(claim: JsonRecord, resource: string): bigint {
  const storageClass =
    stringAt(claim, 'metadata', 'annotations', 'volume.beta.kubernetes.io/storage-class') ??
    stringAt(claim, 'spec', 'storageClassName');
  const prefix = `${storageClass ?? ''}.storageclass.storage.k8s.io/`;
  const name = resource.startsWith(prefix) ? resource.slice(prefix.length) : resource;
  if (name === 'persistentvolumeclaims' || name === 'count/persistentvolumeclaims') return ONE;
  if (name !== 'requests.storage') return 0n;
  return parseQuantity(valueAt(claim, ['spec', 'resources', 'requests', 'storage'])) ?? 0n;
}
