import { collectionKey, type Address, type KubeClient } from '@slipway/cluster';
import type { KubeObject } from '@slipway/contract';
import { Tracker, type Sighting } from './tracker.ts';

/** Without a watch an object is read again, soon at first and then less often. */
const FIRST_POLL_MS = 50;
const LAST_POLL_MS = 1000;

/** Lets steps follow their objects: through a watch for each kind and namespace, or by reading where that is not allowed. */
export class Observer {
  readonly #client: KubeClient;
  readonly #app: string;
  readonly #trackers = new Map<string, Tracker>();
  readonly #closed = new AbortController();

  constructor(client: KubeClient, app: string) {
    this.#client = client;
    this.#app = app;
  }

  tracker({ resource, namespace }: Address): Tracker {
    const key = collectionKey({ resource, namespace });
    const tracker =
      this.#trackers.get(key) ?? new Tracker(this.#client, { resource, namespace }, this.#app, this.#closed.signal);
    this.#trackers.set(key, tracker);
    return tracker;
  }

  /** Yields the object's state on each change and at least once a second, never older than `written`. */
  async *follow(address: Address, written: KubeObject | undefined, signal: AbortSignal): AsyncGenerator<Sighting> {
    const tracker = this.tracker(address);
    await tracker.started;
    let wake = (): void => {};
    let changed = false;
    const stopListening = tracker.onChange(address.name, () => ((changed = true), wake()));
    const onAbort = (): void => wake();
    signal.addEventListener('abort', onAbort);
    try {
      for (let pause = FIRST_POLL_MS; ; pause = Math.min(pause * 1.5, LAST_POLL_MS)) {
        signal.throwIfAborted();
        changed = false;
        yield await this.#look(tracker, address, written, pause < LAST_POLL_MS);
        if (changed || signal.aborted) continue;
        const timer = setTimeout(() => wake(), pause);
        await new Promise<void>((resolve) => (wake = resolve));
        clearTimeout(timer);
      }
    } finally {
      stopListening();
      signal.removeEventListener('abort', onAbort);
    }
  }

  close(): void {
    this.#closed.abort();
  }

  async #look(tracker: Tracker, address: Address, written: KubeObject | undefined, early: boolean): Promise<Sighting> {
    const seen = tracker.sighting(address.name);
    const current = seen && (!written || isAtLeast(seen.object, written)) ? seen : undefined;
    if (tracker.isWatching && current) return current;
    // The watch is about to bring the write itself. If it does not, the object has no label of ours or went unseen.
    if (tracker.isWatching && written && early) return { object: written, gone: false };
    const object = await this.#client.read(address);
    return object ? { object, gone: false } : { object: current?.object, gone: true };
  }
}

function isAtLeast(seen: KubeObject | undefined, { metadata }: KubeObject): boolean {
  return (
    seen !== undefined &&
    seen.metadata.uid === metadata.uid &&
    (seen.metadata.generation ?? 0) >= (metadata.generation ?? 0)
  );
}
