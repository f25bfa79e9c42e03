import { collectionKey, type Address, type Collection, type KubeClient } from '@slipway/cluster';
import { APP_LABEL, type KubeObject } from '@slipway/contract';
import { Tracker, type Sighting } from './tracker.ts';

/** Without a watch an object is read again, soon at first and then less often. */
const FIRST_POLL_MS = 50;
const LAST_POLL_MS = 1000;
/** How long a watch may take to bring a write before the object is read instead. */
const LAG_MS = 2000;

/** Lets steps follow their objects: through a watch for each kind and namespace, or by reading where that is not allowed. */
export class Observer {
  readonly #client: KubeClient;
  readonly #app: string;
  readonly #unlabelled: Set<string>;
  readonly #trackers = new Map<string, Tracker>();
  readonly #closed = new AbortController();

  /** `unlabelled` hold an awaited object that is somebody else's, so that the app's label would not select it. */
  constructor(client: KubeClient, app: string, unlabelled: Collection[]) {
    this.#client = client;
    this.#app = app;
    this.#unlabelled = new Set(unlabelled.map(collectionKey));
  }

  tracker({ resource, namespace }: Collection): Tracker {
    const key = collectionKey({ resource, namespace });
    const selector = this.#unlabelled.has(key) ? '' : `${APP_LABEL}=${this.#app}`;
    const tracker =
      this.#trackers.get(key) ?? new Tracker(this.#client, { resource, namespace }, selector, this.#closed.signal);
    this.#trackers.set(key, tracker);
    return tracker;
  }

  /** Yields the object's state on each change and at least once a second, never older than `written`. */
  async *follow(address: Address, written: KubeObject | undefined, signal: AbortSignal): AsyncGenerator<Sighting> {
    const tracker = this.tracker(address);
    const expectedBy = written?.metadata.labels?.[APP_LABEL] === this.#app ? Date.now() + LAG_MS : 0;
    let news = Promise.withResolvers<void>();
    const wake = (): void => news.resolve();
    const stopListening = tracker.onChange(address.name, wake);
    signal.addEventListener('abort', wake);
    try {
      await tracker.started;
      for (let pause = FIRST_POLL_MS; ; pause = Math.min(pause * 1.5, LAST_POLL_MS)) {
        news = Promise.withResolvers();
        yield await this.#look(tracker, address, written, Date.now() < expectedBy);
        // Only after a look, so that a timeout always has a cause to name.
        signal.throwIfAborted();
        const timer = setTimeout(wake, pause);
        await news.promise;
        clearTimeout(timer);
      }
    } finally {
      stopListening();
      signal.removeEventListener('abort', wake);
    }
  }

  close(): void {
    this.#closed.abort();
  }

  async #look(tracker: Tracker, address: Address, written: KubeObject | undefined, early: boolean): Promise<Sighting> {
    const current = (): Sighting | undefined => {
      const seen = tracker.sighting(address.name);
      return written && (!seen?.object || isOlder(seen.object, written)) ? undefined : seen;
    };
    const awaited = written && early && tracker.isBehind(written) ? { object: written, gone: false } : undefined;
    const known = tracker.isWatching ? (current() ?? awaited) : undefined;
    if (known) return known;
    const object = await this.#client.read(address);
    return object ? { object, gone: false } : { object: current()?.object, gone: true };
  }
}

/** Many kinds have no generation. An aggregated API's versions need not be numbers, and then compare as equal. */
function isOlder({ metadata: seen }: KubeObject, { metadata: written }: KubeObject): boolean {
  if (Number(seen.resourceVersion) < Number(written.resourceVersion)) return true;
  return seen.uid === written.uid && (seen.generation ?? 0) < (written.generation ?? 0);
}
