import { EventEmitter } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { hasStatus, watch, type Collection, type KubeClient } from '@slipway/cluster';
import type { KubeObject } from '@slipway/contract';

export interface Sighting {
  /** For an object that is gone, its last state, if that was seen. */
  object: KubeObject | undefined;
  gone: boolean;
}

const RETRY_MS = 25;
const LAST_RETRY_MS = 2500;
/** After this many breaks in a row, the watch is no longer relied on to bring the news. */
const TRUSTED_BREAKS = 5;
/** A watch that was open for this long worked, even if it had nothing to say. */
const HEALTHY_MS = 1000;

/** Follows the objects of one kind in one namespace, with one watch. */
export class Tracker {
  /** Resolves once the first list has been answered or refused. The watch misses nothing that happens later. */
  readonly started: Promise<void>;
  readonly #client: KubeClient;
  readonly #collection: Collection;
  readonly #labelSelector: string;
  readonly #signal: AbortSignal;
  readonly #seen = new Map<string, Sighting>();
  readonly #changes = new EventEmitter().setMaxListeners(0);
  /** Undefined while a list is due. */
  #resourceVersion: string | undefined;
  /** A server that has just started refuses everybody, so a refusal is final only on the first try. */
  #access: 'untried' | 'allowed' | 'refused' = 'untried';
  #breaks = 0;

  constructor(client: KubeClient, collection: Collection, labelSelector: string, signal: AbortSignal) {
    this.#client = client;
    this.#collection = collection;
    this.#labelSelector = labelSelector;
    this.#signal = signal;
    this.started = this.#list().catch(() => {});
    void this.started.then(() => this.#follow());
  }

  /** While it is not, those who wait have to look for themselves. */
  get isWatching(): boolean {
    return this.#access !== 'refused' && this.#resourceVersion !== undefined && this.#breaks < TRUSTED_BREAKS;
  }

  /** Whether the news of this version of an object is yet to come. */
  isBehind({ metadata }: KubeObject): boolean {
    return Number(this.#resourceVersion) < Number(metadata.resourceVersion);
  }

  /** Undefined if the object may be one that the selector leaves out. */
  sighting(name: string): Sighting | undefined {
    return this.#seen.get(name) ?? (this.#labelSelector ? undefined : { object: undefined, gone: true });
  }

  onChange(name: string, listener: () => void): () => void {
    this.#changes.on(`/${name}`, listener);
    return () => void this.#changes.off(`/${name}`, listener);
  }

  #note(name: string, sighting: Sighting): void {
    this.#seen.set(name, sighting);
    this.#changes.emit(`/${name}`);
  }

  /** Goes on from the last version after a break, so that nothing is missed, and lists anew once that is too old. */
  async #follow(): Promise<void> {
    while (!this.#signal.aborted && this.#access !== 'refused') {
      const openedAt = Date.now();
      try {
        if (this.#resourceVersion === undefined) await this.#list();
        if (this.#resourceVersion !== undefined) await this.#watch(this.#resourceVersion);
      } catch (error) {
        if (hasStatus(error, 410, 504)) this.#resourceVersion = undefined;
        if (hasStatus(error, 403, 405)) this.#noteRefusal();
      }
      if (this.#access === 'untried') this.#access = 'allowed';
      this.#breaks = Date.now() - openedAt > HEALTHY_MS ? 0 : this.#breaks + 1;
      if (this.#breaks > 1) await this.#backOff();
    }
  }

  #noteRefusal(): void {
    if (this.#access === 'untried') this.#access = 'refused';
  }

  async #backOff(): Promise<void> {
    const pause = Math.min(RETRY_MS * 2 ** this.#breaks, LAST_RETRY_MS);
    await delay(pause, undefined, { signal: this.#signal }).catch(() => {});
  }

  async #list(): Promise<void> {
    const listing = await this.#client.list(this.#collection, { labelSelector: this.#labelSelector });
    if (!listing) return this.#noteRefusal();
    this.#resourceVersion = listing.resourceVersion;
    const present = new Set(listing.items.map(({ metadata }) => metadata.name));
    for (const [name, { object }] of this.#seen) if (!present.has(name)) this.#note(name, { object, gone: true });
    for (const object of listing.items) this.#note(object.metadata.name, { object, gone: false });
  }

  async #watch(resourceVersion: string): Promise<void> {
    const from = { labelSelector: this.#labelSelector, resourceVersion, signal: this.#signal };
    for await (const { type, object } of watch(this.#client, this.#collection, from)) {
      this.#breaks = 0;
      this.#resourceVersion = object.metadata.resourceVersion ?? this.#resourceVersion;
      if (type !== 'BOOKMARK') this.#note(object.metadata.name, { object, gone: type === 'DELETED' });
    }
  }
}
