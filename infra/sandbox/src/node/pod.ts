import type { Metadata } from '../types.ts';

export const NODE_NAME = 'sandbox';

export interface Reference {
  name: string;
  key?: string;
  optional?: boolean;
}

export interface Container {
  name: string;
  image: string;
  restartPolicy?: string;
  env?: { valueFrom?: { configMapKeyRef?: Reference; secretKeyRef?: Reference } }[];
  envFrom?: { configMapRef?: Reference; secretRef?: Reference }[];
}

interface Volume {
  name: string;
  configMap?: Reference;
  secret?: { secretName: string; optional?: boolean };
  projected?: { sources?: { configMap?: Reference; secret?: Reference }[] };
  persistentVolumeClaim?: { claimName: string };
  ephemeral?: object;
}

interface ContainerStatus {
  name: string;
  restartCount: number;
  state: { waiting?: { reason: string } };
}

export interface Pod {
  metadata: Metadata & { namespace: string; uid: string };
  spec: {
    nodeName?: string;
    restartPolicy: string;
    schedulingGates?: object[];
    containers: Container[];
    initContainers?: Container[];
    volumes?: Volume[];
  };
  status: { phase: string; containerStatuses?: ContainerStatus[]; initContainerStatuses?: ContainerStatus[] };
}

type Setting = 'delay-ms' | 'fail' | 'heal-after-ms' | 'log' | 'hold' | 'needs-config';

export function setting(pod: Pod, name: Setting): string | undefined {
  return pod.metadata.annotations?.[`sandbox.slipway/${name}`];
}

export function runsToCompletion(pod: Pod): boolean {
  return pod.spec.restartPolicy !== 'Always';
}

export function podPath(namespace: string, name: string): string {
  return `/api/v1/namespaces/${namespace}/pods/${name}`;
}
