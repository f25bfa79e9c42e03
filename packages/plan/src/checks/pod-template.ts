import {
  isRecord,
  kindKey,
  POD_SPEC_PATHS,
  recordAt,
  refOf,
  valueAt,
  type JsonRecord,
  type KubeObject,
} from '@slipway/contract';

export interface PodTemplate {
  metadata: JsonRecord;
  spec: JsonRecord;
}

export function podTemplateOf(workload: KubeObject): PodTemplate | undefined {
  const path = POD_SPEC_PATHS.get(kindKey(refOf(workload)));
  const spec = path && valueAt(workload, path);
  return path && isRecord(spec) ? { metadata: recordAt(workload, ...path.slice(0, -1), 'metadata'), spec } : undefined;
}
