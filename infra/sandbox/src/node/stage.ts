import { type Pod, runsToCompletion, setting } from './pod.ts';

/** Where a pod is in its life. */
export interface Stage {
  name: 'waiting' | 'unready' | 'ready' | 'crashing' | 'succeeded' | 'failed';
  restarts: number;
  /** Why the containers are not running. */
  waiting?: { reason: string; message?: string };
  warning?: { reason: string; message: string };
  /** How long until the stage changes by itself. */
  changesInMs?: number;
}

const FIRST_BACKOFF_MS = 250;

/** The stage that a pod's annotations call for, `ageMs` after it could start and `faultAgeMs` after its fault began. */
export function stageOf(pod: Pod, ageMs: number, faultAgeMs: number): Stage {
  const fault = setting(pod, 'fail');
  const healsInMs = Number(setting(pod, 'heal-after-ms') ?? Infinity) - faultAgeMs;
  const delayMs = Number(setting(pod, 'delay-ms') ?? 0);
  const restarts = pod.status.containerStatuses?.[0]?.restartCount ?? 0;
  const mistake = mistakeIn(pod);
  if (mistake) return blocked('CreateContainerConfigError', 'Failed', mistake);
  if (fault === 'image-pull' && healsInMs > 0) return pulling(pod, ageMs, healsInMs);
  if (setting(pod, 'hold') === 'true') return { name: 'unready', restarts };
  if (ageMs < delayMs) return { name: 'unready', restarts, changesInMs: delayMs - ageMs };
  if (fault === 'crash' && healsInMs > 0) return crashing(pod, ageMs - delayMs, healsInMs);
  return { name: runsToCompletion(pod) ? 'succeeded' : 'ready', restarts };
}

export function blocked(reason: string, eventReason: string, message: string): Stage {
  return { name: 'waiting', restarts: 0, waiting: { reason, message }, warning: { reason: eventReason, message } };
}

// A mistyped fault must not pass for a healthy pod.
function mistakeIn(pod: Pod): string | undefined {
  if (!/^(crash|image-pull)$/.test(setting(pod, 'fail') ?? 'crash'))
    return 'sandbox.slipway/fail must be crash or image-pull';
  const name = (['delay-ms', 'heal-after-ms'] as const).find((key) => !/^\d{1,9}$/.test(setting(pod, key) ?? '0'));
  return name && `sandbox.slipway/${name} must be a whole number of at most nine digits`;
}

function pulling(pod: Pod, ageMs: number, healsInMs: number): Stage {
  const image = pod.spec.containers[0]!.image;
  if (ageMs < FIRST_BACKOFF_MS) {
    const changesInMs = Math.min(FIRST_BACKOFF_MS - ageMs, healsInMs);
    return { ...blocked('ErrImagePull', 'Failed', `Failed to pull image "${image}": not found`), changesInMs };
  }
  const changesInMs = Number.isFinite(healsInMs) ? healsInMs : undefined;
  return { ...blocked('ImagePullBackOff', 'Failed', `Back-off pulling image "${image}"`), changesInMs };
}

function crashing(pod: Pod, ageMs: number, healsInMs: number): Stage {
  const container = pod.spec.containers[0]!.name;
  if (pod.spec.restartPolicy === 'Never') {
    return {
      name: 'failed',
      restarts: 0,
      warning: { reason: 'Failed', message: `Container ${container} exited with code 1` },
    };
  }
  // Each back-off is twice as long as the one before.
  const restarts = 1 + Math.floor(Math.log2(1 + ageMs / FIRST_BACKOFF_MS));
  const message = `Back-off restarting failed container ${container} in pod ${pod.metadata.name}`;
  return {
    name: 'crashing',
    restarts,
    waiting: { reason: 'CrashLoopBackOff', message },
    warning: { reason: 'BackOff', message },
    changesInMs: Math.min(FIRST_BACKOFF_MS * (2 ** restarts - 1) - ageMs, healsInMs),
  };
}
