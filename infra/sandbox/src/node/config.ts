import type { Admin } from '../admin.ts';
import type { Pod, Reference } from './pod.ts';
import { blocked, type Stage } from './stage.ts';

interface Need extends Reference {
  kind: 'ConfigMap' | 'Secret';
  volume?: string;
}

const RECHECK_MS = 100;

/** The stage of a pod that lacks a ConfigMap, a Secret or a key of one, if it does. */
export async function awaitingConfig(admin: Admin, pod: Pod): Promise<Stage | undefined> {
  for (const { kind, name, key, volume } of needsOf(pod)) {
    const found = await admin.get<{ data?: object }>('v1', kind, pod.metadata.namespace, name);
    if (found && (key === undefined || Object.hasOwn(found.data ?? {}, key))) continue;
    const cause = found ? `couldn't find key ${key} in ${kind} ${name}` : `${kind.toLowerCase()} "${name}" not found`;
    if (!volume) return { ...blocked('CreateContainerConfigError', 'Failed', cause), changesInMs: RECHECK_MS };
    // For a volume, a kubelet gives the cause only in the Event.
    const warning = { reason: 'FailedMount', message: `MountVolume.SetUp failed for volume "${volume}": ${cause}` };
    return { name: 'waiting', restarts: 0, waiting: { reason: 'ContainerCreating' }, warning, changesInMs: RECHECK_MS };
  }
  return undefined;
}

function needsOf({ spec }: Pod): Need[] {
  const mounted = (spec.volumes ?? []).flatMap(({ name, configMap, secret, projected }) => [
    ...required(configMap, secret && { name: secret.secretName, optional: secret.optional }, name),
    ...(projected?.sources ?? []).flatMap((source) => required(source.configMap, source.secret, name)),
  ]);
  const read = [...(spec.initContainers ?? []), ...spec.containers].flatMap(({ env = [], envFrom = [] }) => [
    ...env.flatMap(({ valueFrom }) => required(valueFrom?.configMapKeyRef, valueFrom?.secretKeyRef)),
    ...envFrom.flatMap((source) => required(source.configMapRef, source.secretRef)),
  ]);
  return [...mounted, ...read];
}

function required(configMap?: Reference, secret?: Reference, volume?: string): Need[] {
  const reference = configMap ?? secret;
  return reference && !reference.optional ? [{ ...reference, kind: configMap ? 'ConfigMap' : 'Secret', volume }] : [];
}
