import { stringAt } from '@slipway/contract';
import type { Finding } from '../objects/finding.ts';

export const KUSTOMIZATION_SKIPPED: Finding = {
  code: 'file-skipped',
  severity: 'warning',
  path: [],
  message: 'This kustomization was skipped. To use it, deploy the output of `kustomize build`.',
};

/** Flux has a cluster object of the same kind, often in a file of the same name: only the group tells them apart. */
export function isKustomization(value: unknown, path: string): boolean {
  const apiVersion = stringAt(value, 'apiVersion');
  if (apiVersion) return apiVersion.startsWith('kustomize.config.k8s.io/');
  return stringAt(value, 'kind') === 'Kustomization' || /(^|[/\\])kustomization(\.ya?ml)?$/i.test(path);
}
