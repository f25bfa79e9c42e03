import {
  isRecord,
  numberAt,
  recordsAt,
  stringAt,
  stringsAt,
  type JsonRecord,
  type KubeObject,
} from '@slipway/contract';
import { matchesSelector } from '../label-selector.ts';
import { podUsage } from './pod-usage.ts';

/** The scopes that an object is in, as labels. */
type Scopes = Record<string, string>;

export function quotaCovers(quota: KubeObject, scopes: Scopes): boolean {
  const matchExpressions = [
    ...stringsAt(quota, 'spec', 'scopes').map((key) => ({ key, operator: 'Exists' })),
    ...recordsAt(quota, 'spec', 'scopeSelector', 'matchExpressions').map((item) => ({ ...item, key: item.scopeName })),
  ];
  return matchesSelector({ matchExpressions }, scopes);
}

export function podScopes(spec: JsonRecord, limitRanges: KubeObject[]): Scopes {
  const reserves = ['cpu', 'memory', 'limits.cpu', 'limits.memory'].some((name) => podUsage(spec, name, limitRanges));
  const priorityClass = stringAt(spec, 'priorityClassName');
  return {
    [numberAt(spec, 'activeDeadlineSeconds') === undefined ? 'NotTerminating' : 'Terminating']: '',
    [reserves ? 'NotBestEffort' : 'BestEffort']: '',
    ...(priorityClass && { PriorityClass: priorityClass }),
    ...(looksAcrossNamespaces(spec) && { CrossNamespacePodAffinity: '' }),
  };
}

export function claimScopes(claim: JsonRecord): Scopes {
  const attributesClass = stringAt(claim, 'spec', 'volumeAttributesClassName');
  return attributesClass ? { VolumeAttributesClass: attributesClass } : {};
}

function looksAcrossNamespaces(spec: JsonRecord): boolean {
  return ['podAffinity', 'podAntiAffinity']
    .flatMap((kind) => [
      ...recordsAt(spec, 'affinity', kind, 'requiredDuringSchedulingIgnoredDuringExecution'),
      ...recordsAt(spec, 'affinity', kind, 'preferredDuringSchedulingIgnoredDuringExecution').map(
        (term) => term.podAffinityTerm,
      ),
    ])
    .some((term) => isRecord(term) && (stringsAt(term, 'namespaces').length > 0 || isRecord(term.namespaceSelector)));
}
