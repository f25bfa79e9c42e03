import type { Container, Pod } from './pod.ts';
import type { Stage } from './stage.ts';

interface Times {
  startedAt: string;
  now: string;
}

const PHASES = {
  waiting: 'Pending',
  unready: 'Running',
  ready: 'Running',
  crashing: 'Running',
  succeeded: 'Succeeded',
  failed: 'Failed',
};

/** The status that a kubelet would report for a pod at this stage, as a strategic merge patch. */
export function podStatus(pod: Pod, stage: Stage, times: Times): object {
  const ready = stage.name === 'ready';
  const unreadyReason = stage.name === 'succeeded' ? 'PodCompleted' : 'ContainersNotReady';
  const readiness = {
    status: ready ? 'True' : 'False',
    reason: ready ? null : unreadyReason,
    lastTransitionTime: times.now,
  };
  return {
    observedGeneration: pod.metadata.generation,
    phase: PHASES[stage.name],
    hostIP: '127.0.0.1',
    podIP: loopbackAddress(pod.metadata.uid),
    startTime: times.startedAt,
    conditions: [
      { type: 'Initialized', status: 'True', lastTransitionTime: times.startedAt },
      { type: 'ContainersReady', ...readiness },
      { type: 'Ready', ...readiness },
    ],
    initContainerStatuses: pod.spec.initContainers?.map((one) => containerStatus(one, initStage(one, stage), times)),
    containerStatuses: pod.spec.containers.map((one) => containerStatus(one, stage, times)),
  };
}

// Faults strike the main containers. A sidecar runs for as long as they do.
function initStage(container: Container, { name }: Stage): Stage {
  const runs = container.restartPolicy === 'Always' && name !== 'succeeded' && name !== 'failed';
  return { name: runs ? 'ready' : 'succeeded', restarts: 0 };
}

function containerStatus({ name, image }: Container, stage: Stage, times: Times): object {
  return {
    name,
    image,
    imageID: '',
    ready: stage.name === 'ready',
    started: stage.name === 'ready' || stage.name === 'unready',
    restartCount: stage.restarts,
    state: containerState(stage, times),
    lastState: stage.restarts > 0 ? terminated(1, times) : {},
  };
}

function containerState(stage: Stage, times: Times): object {
  if (stage.waiting) return { waiting: stage.waiting };
  if (stage.name === 'succeeded') return terminated(0, times);
  if (stage.name === 'failed') return terminated(1, times);
  return { running: { startedAt: times.startedAt } };
}

function terminated(exitCode: number, { startedAt, now }: Times): object {
  return { terminated: { exitCode, reason: exitCode === 0 ? 'Completed' : 'Error', startedAt, finishedAt: now } };
}

// In 127.128.0.0/9, apart from the Services' range.
function loopbackAddress(uid: string): string {
  const bytes = Buffer.from(uid.slice(0, 6), 'hex');
  return `127.${bytes[0]! | 128}.${bytes[1]}.${bytes[2]}`;
}
