import { type JsonRecord, type LooseRef, type Mutation, stringAt, valueAt } from '@slipway/contract';
import { z } from 'zod';
import { embeddedYaml } from '../text/yaml.ts';
import { WrittenRef } from './reference.ts';
import type { Subject } from './subject.ts';

export function translateKpt(subject: Subject): void {
  const references = 'group/Kind/name or group/namespaces/namespace/Kind/name';
  subject.append('dependsOn', subject.readList('config.kubernetes.io/depends-on', kptReference, references));
  const form = 'a YAML list of {sourceRef, sourcePath, targetPath, token}';
  subject.append('mutations', subject.read('config.kubernetes.io/apply-time-mutation', mutations, form) ?? []);
  if (subject.word('cli-utils.sigs.k8s.io/on-remove') === 'keep') subject.set({ keep: true });
  if (subject.word('client.lifecycle.config.k8s.io/deletion') === 'detach') subject.set({ keep: true });
  if (subject.word('client.lifecycle.config.k8s.io/mutation') === 'ignore') subject.set({ createOnly: true });
}

/** Whether the document is for kpt itself, rather than for a cluster. */
export function isLocalOnly(value: JsonRecord): boolean {
  const has = (field: string, key: string): boolean => valueAt(value, ['metadata', field, key]) !== undefined;
  if (has('annotations', 'config.kubernetes.io/local-config')) return true;
  if (stringAt(value, 'apiVersion')?.startsWith('kpt.dev/'))
    return value.kind === 'Kptfile' || value.kind === 'ResourceGroup';
  return value.kind === 'ConfigMap' && has('labels', 'cli-utils.sigs.k8s.io/inventory-id');
}

const REFERENCE = /^([-a-z0-9.]*)\/(?:namespaces\/([-a-z0-9]+)\/)?([A-Z][A-Za-z0-9]*)\/([^/\s]+)$/;

export function kptReference(text: string): LooseRef | undefined {
  const [, group, namespace, kind, name] = REFERENCE.exec(text) ?? [];
  return kind && name ? { group, kind, ...(namespace && { namespace }), name } : undefined;
}

const Mutations = z.array(
  z.strictObject({
    sourceRef: WrittenRef,
    sourcePath: z.string().min(1),
    targetPath: z.string().min(1),
    token: z.string().optional(),
  }),
);

function mutations(text: string): Mutation[] | undefined {
  return Mutations.safeParse(embeddedYaml(text)).data?.map(({ sourceRef, token, ...paths }) => ({
    source: sourceRef,
    ...paths,
    ...(token && { token }),
  }));
}
