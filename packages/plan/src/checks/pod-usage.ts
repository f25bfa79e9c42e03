import { recordAt, recordsAt, stringAt, valueAt, type JsonRecord, type KubeObject } from '@slipway/contract';
import { largest, ONE, parseQuantity, sum } from './quantity.ts';

type Side = 'requests' | 'limits';

/** What one pod is charged under a quota's name for a resource, such as `pods`, `cpu` or `limits.memory`. */
export function podUsage(spec: JsonRecord, quotaResource: string, limitRanges: KubeObject[]): bigint {
  if (quotaResource === 'pods' || quotaResource === 'count/pods') return ONE;
  const compute = computeResource(quotaResource);
  if (!compute) return 0n;
  const { side, name } = compute;
  const inContainers = containersTotal(spec, (container) => amountOf(container, side, name, limitRanges) ?? 0n);
  const own = declared(spec, side, name) ?? (inContainers || declared(spec, 'limits', name)) ?? 0n;
  const overhead = parseQuantity(valueAt(spec, ['overhead', name])) ?? 0n;
  return largest([own]) + (own || side === 'requests' ? overhead : 0n);
}

/** A quota on CPU or memory refuses a pod unless each container states that amount, or the pod as a whole has some. */
export function containersLacking(spec: JsonRecord, quotaResource: string, limitRanges: KubeObject[]): string[] {
  const compute = computeResource(quotaResource);
  const statedForPod = ['requests', 'limits'].some((side) => Object.keys(recordAt(spec, 'resources', side)).length > 0);
  if (!compute || !['cpu', 'memory'].includes(compute.name) || statedForPod) return [];
  return [...recordsAt(spec, 'initContainers'), ...recordsAt(spec, 'containers')]
    .filter((container) => amountOf(container, compute.side, compute.name, limitRanges) === undefined)
    .map((container) => stringAt(container, 'name') ?? '(unnamed)');
}

function computeResource(quotaResource: string): { side: Side; name: string } | undefined {
  const name = quotaResource.replace(/^(requests|limits)\./, '');
  const side = quotaResource.startsWith('limits.') ? 'limits' : 'requests';
  const counted =
    ['cpu', 'memory', 'ephemeral-storage'].includes(name) ||
    (side === 'requests' && (name.startsWith('hugepages-') || (name !== quotaResource && name.includes('/'))));
  return counted ? { side, name } : undefined;
}

/** Init containers run one at a time, beside the sidecars started before them. */
function containersTotal(spec: JsonRecord, amount: (container: JsonRecord) => bigint): bigint {
  let sidecars = 0n;
  const whileStarting = recordsAt(spec, 'initContainers').map((container) =>
    container.restartPolicy === 'Always' ? (sidecars += amount(container)) : sidecars + amount(container),
  );
  return largest([...whileStarting, sidecars + sum(recordsAt(spec, 'containers').map(amount))]);
}

function declared(holder: JsonRecord, side: Side, name: string): bigint | undefined {
  return parseQuantity(valueAt(holder, ['resources', side, name]));
}

function amountOf(container: JsonRecord, side: Side, name: string, limitRanges: KubeObject[]): bigint | undefined {
  return declared(container, side, name) ?? declared(container, 'limits', name) ?? defaultOf(limitRanges, side, name);
}

/** Which of several ranges the server takes is undefined, so only the smallest default is certain. */
function defaultOf(limitRanges: KubeObject[], side: Side, name: string): bigint | undefined {
  const fields = side === 'limits' ? ['default', 'max'] : ['defaultRequest', 'default', 'max', 'min'];
  return limitRanges
    .flatMap((range) => recordsAt(range, 'spec', 'limits'))
    .filter((item) => item.type === 'Container')
    .flatMap((item) => fields.flatMap((field) => parseQuantity(valueAt(item, [field, name])) ?? []).slice(0, 1))
    .toSorted((a, b) => Number(a - b))[0];
}
