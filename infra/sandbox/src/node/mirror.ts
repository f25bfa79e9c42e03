import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from 'undici';
import type { Connection, Metadata } from '../types.ts';

const RETRY_MS = 100;

/** Brings the world in line with one object. May ask to be called again after so many milliseconds. */
export type Reconcile<T> = (object: T) => Promise<number | void>;

/** A watched copy of one collection. Reconciles each object when it changes, one call at a time, and retries. */
export class Mirror<T extends { metadata: Metadata }> {
  readonly objects = new Map<string, T>();
  readonly #busy = new Map<string, { again: boolean }>();
  readonly #timers = new Map<string, NodeJS.Timeout>();
  readonly #client: Client;
  readonly #headers: Record<string, string>;
  readonly #reconcile: Reconcile<T>;

  constructor({ server, ca, adminToken }: Connection, path: string, reconcile: Reconcile<T>) {
    this.#client = new Client(server, { connect: { ca }, allowH2: false, bodyTimeout: 0 });
    this.#headers = { authorization: `Bearer ${adminToken}` };
    this.#reconcile = reconcile;
    void this.#follow(path);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#client.destroy();
    this.objects.clear();
  }

  async #follow(path: string): Promise<void> {
    while (!this.#client.destroyed) {
      // However a watch ends, a new list makes up for what it missed.
      await this.#listAndWatch(path).catch(() => {});
      await sleep(RETRY_MS, undefined, { ref: false });
    }
  }

  async #listAndWatch(path: string): Promise<void> {
    const request = { method: 'GET', path, headers: this.#headers };
    const list = (await (await this.#client.request(request)).body.json()) as { items: T[]; metadata: Metadata };
    this.objects.clear();
    for (const object of list.items) this.#store(object);
    const query = { watch: true, resourceVersion: list.metadata.resourceVersion };
    const { body } = await this.#client.request({ ...request, query });
    for await (const line of createInterface({ input: body })) {
      const { type, object } = JSON.parse(line) as { type?: string; object: T };
      if (type === 'DELETED') this.objects.delete(object.metadata.uid!);
      if (type === 'ADDED' || type === 'MODIFIED') this.#store(object);
    }
  }

  #store(object: T): void {
    this.objects.set(object.metadata.uid!, object);
    void this.#visit(object.metadata.uid!);
  }

  async #visit(uid: string): Promise<void> {
    const busy = this.#busy.get(uid);
    if (busy) return void (busy.again = true);
    clearTimeout(this.#timers.get(uid));
    this.#timers.delete(uid);
    const object = this.objects.get(uid);
    if (!object) return;
    const visit = { again: false };
    this.#busy.set(uid, visit);
    const wakeMs = await this.#reconcile(object).catch(() => RETRY_MS);
    this.#busy.delete(uid);
    if (visit.again) void this.#visit(uid);
    else if (typeof wakeMs === 'number') this.#timers.set(uid, setTimeout(() => void this.#visit(uid), wakeMs).unref());
  }
}
