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

/** Checked here because the API server would quote the values in its refusal. Null becomes "", as kubectl stores it. */
export function checkStringMaps(original: JsonRecord, kindKey: string): { object: JsonRecord; findings: Finding[] } {
  let object = original;
  let findings: Finding[] = [];
  for (const { path, base64 = false } of [...OF_ANY_KIND, ...(BY_KIND.get(kindKey) ?? [])]) {
    const map = valueAt(object, path);
    if (map === undefined || map === null) continue;
    if (!isRecord(map)) {
      findings.push(findingAt('invalid-field', path, 'must be a map of strings'));
      continue;
    }
    findings = findings.concat(checkValues(map, path, base64));
    if (Object.values(map).includes(null)) object = withField(object, path, withoutNulls(map));
  }
  return { object, findings };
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

function withoutNulls(map: JsonRecord): JsonRecord {
  return Object.fromEntries(Object.entries(map).map(([key, value]) => [key, value ?? '']));
}

function withField(root: JsonRecord, [step, ...rest]: FieldPath, value: JsonRecord): JsonRecord {
  return Object.freeze(
    step === undefined ? value : { ...root, [step]: withField(root[step] as JsonRecord, rest, value) },
  );
}
