import { type FieldPath, isRecord, type JsonRecord, POD_SPEC_PATHS, valueAt } from '@slipway/contract';
import { isBase64 } from '../text/scalars.ts';
import { type Finding, findingAt } from './finding.ts';

interface StringMap {
  path: FieldPath;
  base64?: boolean;
}

const metadataMaps = (at: readonly string[]): StringMap[] =>
  ['labels', 'annotations'].map((field) => ({ path: [...at, 'metadata', field] }));

const OF_ANY_KIND = metadataMaps([]);
const BY_KIND = new Map<string, StringMap[]>([
  ...[...POD_SPEC_PATHS].map(([kind, spec]): [string, StringMap[]] => [kind, metadataMaps(spec.slice(0, -1))]),
  ['/Pod', []],
  ['/Secret', [{ path: ['data'], base64: true }, { path: ['stringData'] }]],
  ['/ConfigMap', [{ path: ['data'] }, { path: ['binaryData'], base64: true }]],
]);

/**
 * Checked here because the API server would quote the values in its refusal, name no line, and look no further. Each
 * wrong value gets a stand-in, so that a dry run can find what else is wrong. Null becomes "", as kubectl stores it.
 */
export function checkStringMaps(original: JsonRecord, kindKey: string): { object: JsonRecord; findings: Finding[] } {
  let object = original;
  let findings: Finding[] = [];
  for (const { path, base64 = false } of [...OF_ANY_KIND, ...(BY_KIND.get(kindKey) ?? [])]) {
    const map = valueAt(object, path);
    if (map === undefined || map === null) continue;
    const found = isRecord(map)
      ? checkValues(map, path, base64)
      : [findingAt('invalid-field', path, 'must be a map of strings')];
    findings = findings.concat(found);
    if (found.length > 0 || Object.values(map).includes(null)) object = withField(object, path, standIns(map, base64));
  }
  for (const path of environments(object, kindKey)) {
    const env = valueAt(object, path) as unknown[];
    const complaints = env.map((entry) => complaintAbout(valueAt(entry, ['value']) ?? '', false));
    if (!complaints.some(Boolean)) continue;
    findings = findings.concat(
      complaints.flatMap((text, at) => (text ? findingAt('invalid-field', [...path, at, 'value'], text) : [])),
    );
    object = withField(
      object,
      path,
      env.map((entry, at) => (complaints[at] ? { ...(entry as JsonRecord), value: '' } : entry)),
    );
  }
  return { object, findings };
}

function environments(object: JsonRecord, kindKey: string): FieldPath[] {
  const podSpec = POD_SPEC_PATHS.get(kindKey);
  return (podSpec ? ['containers', 'initContainers'] : []).flatMap((list) => {
    const path = [...(podSpec ?? []), list];
    const containers = valueAt(object, path);
    return (Array.isArray(containers) ? containers : []).flatMap((container, at) =>
      Array.isArray(valueAt(container, ['env'])) ? [[...path, at, 'env']] : [],
    );
  });
}

function checkValues(map: JsonRecord, path: FieldPath, base64: boolean): Finding[] {
  return Object.keys(map).flatMap((key) => {
    const complaint = complaintAbout(map[key] ?? '', base64);
    return complaint ? [findingAt('invalid-field', [...path, key], complaint)] : [];
  });
}

function complaintAbout(value: unknown, base64: boolean): string | undefined {
  if (typeof value === 'string') return base64 && !isBase64(value) ? 'is not valid base64' : undefined;
  const nested = isRecord(value) || Array.isArray(value);
  return `must be a string: ${nested ? 'check the indentation, or ' : ''}quote this value`;
}

function standIns(map: unknown, base64: boolean): JsonRecord {
  const standIn = (value: unknown): string => {
    if (typeof value === 'string') return complaintAbout(value, base64) ? '' : value;
    return base64 || typeof value === 'object' ? '' : JSON.stringify(value);
  };
  return Object.fromEntries(Object.entries(isRecord(map) ? map : {}).map(([key, value]) => [key, standIn(value)]));
}

function withField<T>(root: T, [step, ...rest]: FieldPath, value: unknown): T {
  if (step === undefined) return Object.freeze(value) as T;
  const child = withField(valueAt(root, [step]), rest, value);
  return Object.freeze(Array.isArray(root) ? root.with(Number(step), child) : { ...root, [step]: child }) as T;
}
