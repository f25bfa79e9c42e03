import type { Admin } from '../admin.ts';
import type { Metadata } from '../types.ts';
import type { Pod } from './pod.ts';

export interface Claim {
  metadata: Metadata;
  spec: {
    storageClassName?: string;
    volumeName?: string;
    volumeMode: string;
    accessModes: string[];
    resources: { requests: object };
  };
}

export interface PersistentVolume {
  metadata: Metadata;
  spec: { persistentVolumeReclaimPolicy: string };
  status: { phase: string };
}

interface StorageClass {
  provisioner: string;
  volumeBindingMode: string;
  reclaimPolicy: string;
}

const PROVISIONER = 'sandbox.slipway/local';
const PROVISIONED_BY = 'pv.kubernetes.io/provisioned-by';
const RECHECK_MS = 200;

/** Makes a volume for a claim of our provisioner. The real controller then binds the two. */
export async function provision(admin: Admin, claim: Claim, pods: Map<string, Pod>): Promise<number | void> {
  const { storageClassName, volumeName, volumeMode, accessModes, resources } = claim.spec;
  const { namespace, name, uid, deletionTimestamp } = claim.metadata;
  if (volumeName || !storageClassName || deletionTimestamp) return;
  const storageClass = await admin.get<StorageClass>('storage.k8s.io/v1', 'StorageClass', undefined, storageClassName);
  if (!storageClass) return RECHECK_MS;
  if (storageClass.provisioner !== PROVISIONER) return;
  if (storageClass.volumeBindingMode !== 'Immediate' && !pods.values().some((pod) => uses(pod, claim)))
    return RECHECK_MS;
  await admin.apply({
    apiVersion: 'v1',
    kind: 'PersistentVolume',
    metadata: { name: `pvc-${uid}`, annotations: { [PROVISIONED_BY]: PROVISIONER } },
    spec: {
      storageClassName,
      volumeMode,
      accessModes,
      capacity: resources.requests,
      persistentVolumeReclaimPolicy: storageClass.reclaimPolicy,
      claimRef: { apiVersion: 'v1', kind: 'PersistentVolumeClaim', namespace, name, uid },
      csi: { driver: 'sandbox.slipway', volumeHandle: uid },
    },
  });
}

export async function reclaim(admin: Admin, { metadata, spec, status }: PersistentVolume): Promise<void> {
  if (metadata.annotations?.[PROVISIONED_BY] !== PROVISIONER || metadata.deletionTimestamp) return;
  if (status.phase !== 'Released' || spec.persistentVolumeReclaimPolicy !== 'Delete') return;
  await admin.delete('v1', 'PersistentVolume', undefined, metadata.name);
}

function uses({ metadata, spec }: Pod, claim: Claim): boolean {
  const names = (spec.volumes ?? []).map((volume) =>
    volume.ephemeral ? `${metadata.name}-${volume.name}` : volume.persistentVolumeClaim?.claimName,
  );
  return metadata.namespace === claim.metadata.namespace && names.includes(claim.metadata.name);
}
