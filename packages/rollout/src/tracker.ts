import { EventEmitter } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { hasStatus, watch, type Collection, type KubeClient } from '@slipway/cluster';
import { APP_LABEL, type KubeObject } from '@slipway/contract';

export interface Sighting {
  /** For an object that is gone, its last state, if that was seen. */
  object: KubeObject | undefined;
  gone: boolean;
}

const RETRY_MS = 200;

/** Follows the app's objects of one kind in one namespace, with one watch. */
export class Tracker {
  /** Resolves once the watch starts from a known state, to false if the identity may not list. */
  readonly started: Promise<boolean>;
  readonly #client: KubeClient;
  readonly #collection: Collection;
  readonly #labelSelector: string;
  readonly #signal: AbortSignal;
  readonly #seen = new Map<string, Sighting>();
  readonly #changes = new EventEmitter().setMaxListeners(0);
  #resourceVersion = '';
  #watching = false;

  constructor(client: KubeClient, collection: Collection, app: string, signal: AbortSignal) {
    this.#client = client;
    this.#collection = collection;
    this.#labelSelector = `${APP_LABEL}=${app}`;
    this.#signal = signal;
    this.started = this.#list().catch(() => false);
    void this.started.then((listed) => (listed ? this.#follow() : undefined));
  }

  /** While it is not, those who wait have to look for themselves. */
  get isWatching(): boolean {
    return this.#watching;
  }

  sighting(name: string): Sighting | undefined {
    return this.#seen.get(name);
  }

  onChange(name: string, listener: () => void): () => void {
    this.#changes.on(`/${name}`, listener);
    return () => void this.#changes.off(`/${name}`, listener);
  }

  #note(name: string, sighting: Sighting): void {
    this.#seen.set(name, sighting);
    this.#changes.emit(`/${name}`);
  }

  async #list(): Promise<boolean> {
    const listing = await this.#client.list(this.#collection, { labelSelector: this.#labelSelector });
    this.#watching = listing !== undefined;
    if (!listing) return false;
    const present = new Set(listing.items.map(({ metadata }) => metadata.name));
    for (const [name, { object }] of this.#seen) if (!present.has(name)) this.#note(name, { object, gone: true });
    for (const object of listing.items) this.#note(object.metadata.name, { object, gone: false });
    this.#resourceVersion = listing.resourceVersion;
    return true;
  }

  /** Goes on from the last version after a break, so that nothing is missed, and lists anew once that is too old. */
  async #follow(): Promise<void> {
    for (let expired = false, failures = 0; !this.#signal.aborted;) {
      try {
        if (expired && !(await this.#list())) return;
        expired = false;
        await this.#watch();
        failures = 0;
      } catch (error) {
        expired ||= hasStatus(error, 410, 504);
        failures += 1;
        this.#watching = !hasStatus(error, 403) && failures < 5;
      }
      await delay(Math.min(RETRY_MS * 2 ** failures, 5000) / 2, undefined, { signal: this.#signal }).catch(() => {});
    }
  }

  async #watch(): Promise<void> {
    const from = { labelSelector: this.#labelSelector, resourceVersion: this.#resourceVersion, signal: this.#signal };
    for await (const { type, object } of watch(this.#client, this.#collection, from)) {
      this.#watching = true;
      this.#resourceVersion = object.metadata.resourceVersion ?? this.#resourceVersion;
      if (type !== 'BOOKMARK') this.#note(object.metadata.name, { object, gone: type === 'DELETED' });
    }
  }
}
