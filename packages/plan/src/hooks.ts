import type { Directives, HookEvent } from '@slipway/contract';

export type AppEvent = 'install' | 'upgrade' | 'rollback' | 'delete';
export type Phase = 'pre' | 'main' | 'post';

/** When an object is applied during this event. Undefined for a hook of other events. */
export function phaseOf({ hook }: Directives, event: AppEvent): Phase | undefined {
  if (!hook || hook.events.includes(event as HookEvent)) return 'main';
  return (['pre', 'post'] as const).find((phase) => hook.events.includes(`${phase}-${event}`));
}

export function isPreAndPost({ hook }: Directives, event: AppEvent): boolean {
  return hook !== undefined && hook.events.includes(`pre-${event}`) && hook.events.includes(`post-${event}`);
}
