import type { DeploySpec } from '@slipway/contract';
import { termsOf, type Runtime } from '@slipway/pipeline';
import type { AppState } from '@slipway/store';
import { SpanKind } from '@slipway/telemetry';
import { submit, type Order } from './submission.ts';

type DriftOptions = { repair: boolean } & Partial<Pick<DeploySpec, 'wait' | 'timeoutSeconds'>>;

/** A check is a plan of the last revision, and a repair is that plan applied. Undefined if the app has no revision. */
export function driftOrder(
  app: string,
  { target, revisions: [last] }: AppState,
  { repair, ...options }: DriftOptions,
): Order | undefined {
  if (!target || !last) return undefined;
  return {
    fields: {
      app,
      operation: 'drift',
      ...target,
      ...termsOf(last),
      ...options,
      mode: repair ? 'apply' : 'plan',
      prune: false,
    },
  };
}

export async function submitDueDriftChecks(runtime: Runtime): Promise<void> {
  const { store, log } = runtime;
  for (const { tenant, app } of await store.apps.takeDueDriftChecks()) {
    const { state, schedule } = await store.apps.get(tenant, app);
    const order = schedule && driftOrder(app, state, { repair: schedule.repair });
    if (!order) continue;
    const origin = { tenant, subject: 'schedule', span: { name: 'scheduled drift check', kind: SpanKind.INTERNAL } };
    await submit(runtime, order, origin).catch((error: unknown) =>
      log.warn({ err: error, tenant, app }, 'a scheduled drift check was left out'),
    );
  }
}
