import type { Status } from '@slipway/contract';
import type { Store } from '@slipway/store';
import type { Response } from 'express';
import type { Authenticator } from './auth.ts';

/** Yields at once, then whenever the deploy changes in a way that matters, until the caller or the server goes. Throws once the caller's token no longer holds. */
export type Follow = (
  id: string,
  response: Response,
  matters: (change: Status | 'events') => boolean,
  until?: number,
) => AsyncGenerator<void>;

/** Word of a change can be lost with a connection. */
const LOOK_AGAIN_MS = 1000;
const IDENTIFY_AGAIN_MS = 5000;

export async function createFollow(store: Store, authenticator: Authenticator, stopping: AbortSignal): Promise<Follow> {
  const onChange = await store.changes();
  return async function* (id, response, matters, until = Infinity) {
    let changed = Promise.withResolvers<void>();
    let identifiedAt = Date.now();
    const stopListening = onChange(id, (change) => matters(change) && changed.resolve());
    try {
      yield;
      while (!stopping.aborted && !response.closed && Date.now() < until) {
        const timer = setTimeout(changed.resolve, Math.min(LOOK_AGAIN_MS, until - Date.now()));
        await changed.promise;
        clearTimeout(timer);
        changed = Promise.withResolvers();
        if (Date.now() - identifiedAt > IDENTIFY_AGAIN_MS) {
          await authenticator.identify(response.req);
          identifiedAt = Date.now();
        }
        yield;
      }
    } finally {
      stopListening();
    }
  };
}
