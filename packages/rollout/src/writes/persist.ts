import { setTimeout as delay } from 'node:timers/promises';
import { KubeError } from '@slipway/cluster';
import type { Step } from '@slipway/plan';
import { TimedOut } from '../deadline.ts';
import { StepFailure } from '../scene.ts';

const RETRY_MS = 25;
/** How long the server's caches may take to know of a new right, kind, ServiceAccount or policy. */
const CATCH_UP_MS = 10_000;
const STALE_CACHE =
  /not found|was found|not declared in schema|(exceeded|failed) quota|violates PodSecurity|(usage|ratio) per (Pod|Container)/;

/** Repeats a request while the cluster catches up with earlier steps, and until the deadline while a webhook is away. */
export async function persist<Result>(
  step: Step,
  signal: AbortSignal,
  onWaiting: (message: string) => void,
  request: () => Promise<Result>,
): Promise<Result> {
  const giveUpAt = Date.now() + CATCH_UP_MS;
  for (let attempt = 0; ; attempt++) {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof KubeError)) throw error;
      if (error.failedWebhook) onWaiting(`The webhook "${error.failedWebhook}" does not answer`);
      else if (Date.now() > giveUpAt || !isCatchingUp(step, error)) throw error;
      await delay(Math.min(RETRY_MS * 1.5 ** attempt, 1000), undefined, { signal }).catch(() => {
        throw signal.reason instanceof TimedOut ? lastWord(error) : signal.reason;
      });
    }
  }
}

function isCatchingUp({ awaitsGrant, partlyChecked }: Step, error: KubeError): boolean {
  if (error.isDenial) return awaitsGrant === true;
  if (error.status === 403 && /status unknown for quota/.test(error.message)) return true;
  return partlyChecked !== undefined && (error.status === 404 || STALE_CACHE.test(error.message));
}

/** At the deadline, the server's last answer says more than that time ran out. */
function lastWord(error: KubeError): Error {
  if (!error.failedWebhook) return error;
  const cause = error.message.slice(error.message.indexOf('failed calling webhook')).replace(/^[^"]*"[^"]*": /, '');
  const message = `The webhook "${error.failedWebhook}" did not answer before the deadline: ${cause.slice(0, 1000)}`;
  return new StepFailure('webhook-unavailable', message);
}
