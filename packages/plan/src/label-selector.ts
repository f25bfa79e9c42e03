import { isRecord, recordAt, recordsAt, stringAt, stringsAt, type JsonRecord } from '@slipway/contract';

type Labels = Record<string, string> | undefined;

/** As in Kubernetes, an empty selector matches everything and an absent one nothing. */
export function matchesSelector(selector: unknown, labels: Labels): boolean {
  return (
    isRecord(selector) &&
    Object.entries(recordAt(selector, 'matchLabels')).every(
      ([key, value]) => stringAt(labels, key) === (value ?? ''),
    ) &&
    recordsAt(selector, 'matchExpressions').every((requirement) => meets(requirement, labels))
  );
}

function meets(requirement: JsonRecord, labels: Labels): boolean {
  const value = stringAt(labels, stringAt(requirement, 'key') ?? '');
  const listed = value !== undefined && stringsAt(requirement, 'values').includes(value);
  switch (requirement.operator) {
    case 'In':
      return listed;
    case 'NotIn':
      return !listed;
    case 'Exists':
      return value !== undefined;
    case 'DoesNotExist':
      return value === undefined;
    default:
      return false;
  }
}
