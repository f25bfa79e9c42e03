import { recordsAt, valueAt, type KubeObject, type ProblemCode } from '@slipway/contract';

/** The API server's no. */
export interface Refusal {
  status: number;
  message: string;
  causes: { field: string; message: string }[];
}

const ADMISSION = /admission webhook|ValidatingAdmissionPolicy|MutatingAdmissionPolicy/;
const IMMUTABLE =
  /immutable|may not change once set|may not be changed|cannot change roleRef|updates to .* are forbidden|pod updates may not change|may not be updated/;
const EXCLUSIVE = /^Duplicate value|more than (1|one)|may not be specified when|cannot be both set/;
const MAX_LENGTH = 1500;

/** Whether the object itself is wrong, whatever namespace it goes into and whatever policies hold there. */
export function isInvalidAnywhere({ status, message }: Refusal): boolean {
  return (
    [400, 413, 422, 500].includes(status) && !ADMISSION.test(message) && !message.includes('failed calling webhook')
  );
}

export function refusalCode(refusal: Refusal): ProblemCode {
  if (refusal.message.includes('failed calling webhook')) return 'webhook-unavailable';
  if (/exceeded quota|failed quota/.test(refusal.message)) return 'quota-exceeded';
  if (refusal.message.includes('violates PodSecurity')) return 'pod-security';
  return isInvalidAnywhere(refusal) ? 'invalid-object' : 'admission-denied';
}

/** The fields that the server calls immutable. A stale uid is reported in the same words. */
export function immutableFields({ causes }: Refusal): string[] {
  return causes
    .filter(({ field, message }) => field !== 'metadata.uid' && IMMUTABLE.test(message))
    .map(({ field }) => field);
}

export function saysImmutable(refusal: Refusal): boolean {
  return refusal.causes.length > 0 && immutableFields(refusal).length === refusal.causes.length;
}

/** Whether two fields exclude each other. If the manifest is valid by itself, one of them is somebody else's. */
export function saysExclusive({ causes }: Refusal): boolean {
  return causes.length > 0 && causes.every(({ message }) => EXCLUSIVE.test(message));
}

/** Whether it was refused only because the other object holds its ports, or a webhook names that object. */
export function blames(refusal: Refusal, other: KubeObject): boolean {
  const { namespace, name } = other.metadata;
  if (!ADMISSION.test(refusal.message)) return refusal.status === 422 && collidesWithItself(refusal, other);
  return refusal.message.split(/[^\w./-]+|\.(?!\w)/).some((word) => word === name || word === `${namespace}/${name}`);
}

/** Whether a replacement was refused only because the object that it replaces still holds its name, ports or quota. */
export function collidesWithItself({ status, message, causes }: Refusal, live: KubeObject): boolean {
  if (status === 409 || message.includes('exceeded quota')) return true;
  const held = [
    ...recordsAt(live, 'spec', 'ports').map(({ nodePort }) => nodePort),
    valueAt(live, ['spec', 'healthCheckNodePort']),
    valueAt(live, ['spec', 'clusterIP']),
  ];
  const isOwn = (text: string): boolean =>
    text.includes('already allocated') &&
    (text.match(/[\d.:a-f]{2,}/g) ?? []).some((word) => held.some((value) => String(value) === word.replace(/:$/, '')));
  return causes.length > 0 && causes.every((cause) => isOwn(cause.message));
}

/** The server's words without the structures and diffs that it quotes, which hold literal values. */
export function explainRefusal({ status, message, causes }: Refusal): string {
  const listed = status === 422 && causes.some(({ field }) => field) && !ADMISSION.test(message);
  const text = listed
    ? causes.map((cause) => `${cause.field}: ${withoutDumps(cause.message)}`).join('; ')
    : withoutValues(message);
  return text.length > MAX_LENGTH ? `${text.slice(0, text.lastIndexOf(' ', MAX_LENGTH))} …` : text;
}

function withoutDumps(message: string): string {
  const [line = ''] = message.split('\n');
  return /^Invalid value: ([\w*&]+\.\w+[{(]|[{[]|map\[)/.test(line)
    ? line.slice(line.search(/[})\]]: [^{}]*$/) + 1).replace(/^(: |.*[{[].*)/, '') || 'invalid value'
    : line;
}

function withoutValues(message: string): string {
  return message
    .replace(/^failed to create typed patch object \([^)]*\): (errors:\s*)?/, '')
    .replace(/expected string, got &[^\n]*/g, 'expected a string: quote this value')
    .replace(/(expected \w+(?: \([\w ]+\))?), got (?:&|map\[|\[)[^\n]*/g, '$1')
    .replace(/\s*\n\s*/g, '; ');
}
