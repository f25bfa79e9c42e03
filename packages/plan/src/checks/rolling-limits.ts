import { stringAt, valueAt, type KubeObject } from '@slipway/contract';

/** How many pods over and under `replicas` a workload may run while it is updated, rounded as its controller does. */
export function rollingLimits(workload: KubeObject, replicas: number): { surge: number; unavailable: number } {
  if (stringAt(workload, 'spec', 'strategy', 'type') === 'Recreate') return { surge: 0, unavailable: replicas };
  const isDeployment = workload.kind === 'Deployment';
  const limit = (name: string): number => {
    const value = valueAt(workload, ['spec', isDeployment ? 'strategy' : 'updateStrategy', 'rollingUpdate', name]);
    if (typeof value === 'number') return value;
    const percent = Number.parseInt(typeof value === 'string' ? value : isDeployment ? '25%' : '0%');
    return (percent * replicas) / 100 || 0;
  };
  const surge = Math.ceil(limit('maxSurge'));
  const unavailable = (workload.kind === 'DaemonSet' ? Math.ceil : Math.floor)(limit('maxUnavailable'));
  return { surge, unavailable: surge === 0 && unavailable === 0 ? 1 : unavailable };
}
