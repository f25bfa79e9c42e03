import { recordAt, recordsAt, stringAt, valueAt, type JsonRecord, type KubeObject } from '@slipway/contract';
import { podTemplateOf } from './pod-template.ts';
import { parseQuantity } from './quantity.ts';

/** Why the ranges will refuse the pods of a workload, which itself passes them unseen. */
export function limitRangeViolations(workload: KubeObject, ranges: KubeObject[]): string[] {
  const spec = podTemplateOf(workload)?.spec;
  const bounds = ranges
    .flatMap((range) => recordsAt(range, 'spec', 'limits'))
    .filter(({ type }) => type === 'Container');
  return [...recordsAt(spec, 'initContainers'), ...recordsAt(spec, 'containers')].flatMap((container) =>
    violationsOf(container, bounds).map((text) => `container ${stringAt(container, 'name')} ${text}`),
  );
}

function violationsOf(container: JsonRecord, bounds: JsonRecord[]): string[] {
  const [requests, limits] = [recordAt(container, 'resources', 'requests'), recordAt(container, 'resources', 'limits')];
  const stated = [
    ...Object.entries(requests).map(([name, amount]) => ({ name, amount, what: 'request' })),
    ...Object.entries(limits).map(([name, amount]) => ({ name, amount, what: 'limit' })),
  ];
  return stated.flatMap(({ name, amount, what }) => {
    const given = (field: string): unknown[] => bounds.flatMap((each) => valueAt(each, [field, name]) ?? []);
    const breach = (relation: string, bound: unknown): string[] =>
      bound === undefined ? [] : [`has a ${name} ${what} of ${textOf(amount)}, ${relation} of ${textOf(bound)}`];
    // Which of several defaults the server takes is undefined, so only a request over all of them is sure to fail.
    const defaults = limits[name] === undefined && given('default').every((each) => exceeds(amount, each));
    return [
      ...breach(
        'over the maximum',
        given('max').find((max) => exceeds(amount, max)),
      ),
      ...breach(
        'under the minimum',
        given('min').find((min) => exceeds(min, amount)),
      ),
      ...breach('over the default limit', defaults ? given('default')[0] : undefined),
    ];
  });
}

function exceeds(amount: unknown, other: unknown): boolean {
  const [a, b] = [parseQuantity(amount), parseQuantity(other)];
  return a !== undefined && b !== undefined && a > b;
}

function textOf(amount: unknown): string {
  return typeof amount === 'string' ? amount : JSON.stringify(amount);
}
