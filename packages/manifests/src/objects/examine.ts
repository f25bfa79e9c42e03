import {
  Config,
  type Directives,
  isRecord,
  type JsonRecord,
  type KubeObject,
  recordAt,
  type Rules,
  splitApiVersion,
  stringAt,
} from '@slipway/contract';
import { isKappConfig, rulesOfKappConfig, rulesOfKappConfigMap } from '../tools/kapp-config.ts';
import { isLocalOnly } from '../tools/kpt.ts';
import { translate } from '../tools/translate.ts';
import { configFindings, type Finding, findingAt } from './finding.ts';
import { checkIdentity, generatedName } from './identity.ts';
import { checkStringMaps } from './string-maps.ts';

/** All that one parsed value says by itself, wherever it stands and whatever else the bundle holds. */
export interface Examined {
  manifest?: { object: KubeObject; directives: Directives; findings: Finding[] };
  rules?: Partial<Rules>[];
  /** What concerns the bundle as a whole. */
  findings: Finding[];
}

const NOT_AN_OBJECT: Finding = {
  code: 'invalid-field',
  path: [],
  message: 'This is not a Kubernetes object: expected a map with apiVersion, kind and metadata.',
};

const examined = new WeakMap<object, Examined>();

/** Memoised, so that an object which had to be adjusted is also the same instance on each read. */
export function examine(value: unknown): Examined {
  if (!isRecord(value)) return { findings: [NOT_AN_OBJECT] };
  let result = examined.get(value);
  if (!result) examined.set(value, (result = examineRecord(value)));
  return result;
}

function examineRecord(value: JsonRecord): Examined {
  if (value.kind === 'Config' && stringAt(value, 'apiVersion')?.startsWith('slipway/')) return examineConfig(value);
  if (isKappConfig(value)) return rulesOfKappConfig(value);
  if (isLocalOnly(value)) return { findings: [] };
  const findings = checkIdentity(value);
  return findings.length > 0 ? { findings } : examineObject(value as KubeObject);
}

function examineConfig(value: JsonRecord): Examined {
  const { data, error } = Config.safeParse(value);
  return error ? { findings: configFindings(error.issues) } : { rules: [data], findings: [] };
}

function examineObject(written: KubeObject): Examined {
  const kindKey = `${splitApiVersion(written.apiVersion).group}/${written.kind}`;
  const { object, findings } = checkStringMaps(written, kindKey);
  const { directives, findings: inAnnotations, rules } = translate(object, kindKey);
  const name = generatedName(object);
  if (name !== undefined && !directives.hook && !directives.task && directives.presence !== 'ignore') {
    const complaint = 'is missing: only a hook or a bare Pod may have generateName instead';
    return { findings: [findingAt('missing-field', ['metadata', 'name'], complaint), ...inAnnotations] };
  }
  const config = rulesOfKappConfigMap(object, kindKey);
  return {
    manifest: { object: settleIdentity(object, name), directives, findings: [...findings, ...inAnnotations] },
    rules: [...rules, ...config.rules],
    findings: config.findings,
  };
}

function settleIdentity(object: JsonRecord, generated: string | undefined): KubeObject {
  const metadata = { ...recordAt(object, 'metadata') };
  const blankNamespace = metadata.namespace === null || metadata.namespace === '';
  if (generated === undefined && !blankNamespace) return object as KubeObject;
  if (blankNamespace) delete metadata.namespace;
  if (generated !== undefined) {
    metadata.name = generated;
    delete metadata.generateName;
  }
  const settled: JsonRecord = { ...object, metadata: Object.freeze(metadata) };
  return Object.freeze(settled) as KubeObject;
}
