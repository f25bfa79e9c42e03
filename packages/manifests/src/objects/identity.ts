import { type FieldPath, type JsonRecord, valueAt } from '@slipway/contract';
import { type Finding, findingAt } from './finding.ts';

const API_VERSION = /^([a-z0-9]([-a-z0-9.]{0,251}[a-z0-9])?\/)?[a-z][-a-z0-9]{0,62}$/;
const KIND = /^[A-Za-z][A-Za-z0-9]{0,62}$/;
const SEGMENT = /^(?!\.\.?$)[^/%\p{Cc}\p{Cs}]{1,512}$/u;
const SEGMENT_FORM = 'must be at most 512 characters, without "/", "%" or control characters, and not "." or ".."';

const isAbsent = (value: unknown): boolean => value === undefined || value === null || value === '';

/** The name that stands for an object which has only a `generateName`. */
export function generatedName(object: JsonRecord): string | undefined {
  const prefix = valueAt(object, ['metadata', 'generateName']);
  const unnamed = isAbsent(valueAt(object, ['metadata', 'name']));
  return unnamed && typeof prefix === 'string' ? prefix.replace(/[-.]{1,8}$/, '') : undefined;
}

/** With no findings, the object can be named, and every part of its name is safe in a URL path once encoded. */
export function checkIdentity(object: JsonRecord): Finding[] {
  const check = (path: FieldPath, pattern: RegExp, form: string, value = valueAt(object, path)): Finding[] => {
    if (isAbsent(value)) return [findingAt('missing-field', path, 'is missing')];
    if (typeof value !== 'string') return [findingAt('invalid-field', path, 'must be a string: quote this value')];
    return pattern.test(value) ? [] : [findingAt('invalid-field', path, form)];
  };
  const namespace = ['metadata', 'namespace'];
  return [
    ...check(['apiVersion'], API_VERSION, 'must be a version or group/version, such as v1 or apps/v1'),
    ...check(['kind'], KIND, 'must be letters and digits, such as ConfigMap'),
    ...check(['metadata', 'name'], SEGMENT, SEGMENT_FORM, generatedName(object)),
    ...(isAbsent(valueAt(object, namespace)) ? [] : check(namespace, SEGMENT, SEGMENT_FORM)),
  ];
}
