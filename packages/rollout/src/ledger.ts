import type { Fingerprint, Inventory, InventoryEntry } from '@slipway/contract';
import type { Step } from '@slipway/plan';

const MAX_COMPLETED_RUNS = 2000;

/** The inventory while a rollout changes it. At every moment it names all that the app may have on the cluster. */
export class Ledger {
  readonly #before: ReadonlyMap<string, InventoryEntry>;
  readonly #entries: Map<string, InventoryEntry>;
  readonly #completed: Set<string>;
  readonly #checkpoint: (entry: InventoryEntry) => Promise<void>;

  /** `checkpoint` stores one entry at once, for what must not be forgotten even in a crash. */
  constructor({ entries, completedRuns }: Inventory, checkpoint: (entry: InventoryEntry) => Promise<void>) {
    this.#before = new Map(entries.map((entry) => [entry.key, entry]));
    this.#entries = new Map(this.#before);
    this.#completed = new Set(completedRuns);
    this.#checkpoint = checkpoint;
  }

  get inventory(): Inventory {
    const entries = [...this.#entries.values()];
    for (const { run } of entries) if (run?.state === 'completed') this.#completed.add(run.digest);
    return { entries, completedRuns: [...this.#completed].slice(-MAX_COMPLETED_RUNS) };
  }

  entry(key: string): InventoryEntry | undefined {
    return this.#entries.get(key);
  }

  /** Before the first write: each object to be written is in, with what both its versions need, and is not trusted. */
  expect(steps: Step[]): void {
    for (const { key, entry, write } of steps) {
      const old = this.#before.get(key);
      // A run that was never awaited has had its turn all the same, and a rollback must not repeat it.
      if (write && old?.run && old.run.state !== 'failed') this.#completed.add(old.run.digest);
      if (entry && !write) this.#entries.set(key, entry);
      if (!entry || !write) continue;
      const [uses, masks] = [ofBoth(old?.uses, entry.uses), ofBoth(old?.masks, entry.masks)];
      this.#entries.set(key, { ...entry, uses, masks, keep: old?.keep ?? entry.keep, run: old?.run });
    }
  }

  /** A Job that deletes itself leaves no trace, so that it is about to start must be stored first. */
  async starting({ key, entry }: Step): Promise<void> {
    if (entry?.run) await this.#store({ ...this.#entries.get(key), key, run: entry.run });
  }

  written({ key, entry }: Step, seen: Fingerprint, adopted: boolean): void {
    if (entry) this.#entries.set(key, { ...entry, seen, ...(adopted && { adopted }) });
  }

  /** For a run that was about to start and did not. */
  notStarted({ key }: Step): void {
    const entry = this.#entries.get(key);
    if (entry?.run) this.#entries.set(key, { ...entry, run: this.#before.get(key)?.run });
  }

  async completed({ key }: Step): Promise<void> {
    const entry = this.#entries.get(key);
    if (entry?.run && entry.run.state !== 'completed')
      await this.#store({ ...entry, run: { ...entry.run, state: 'completed' } });
  }

  /** It may yet complete, which the next deploy sees if the object is still there. Otherwise it runs again. */
  notCompleted({ key }: Step): void {
    const entry = this.#entries.get(key);
    if (entry?.run) this.#entries.set(key, { ...entry, run: { ...entry.run, state: 'failed' } });
  }

  drop({ key }: Step): void {
    this.#entries.delete(key);
  }

  /** For a step that wrote nothing after all. */
  restore({ key }: Step): void {
    const old = this.#before.get(key);
    if (old) this.#entries.set(key, old);
    else this.#entries.delete(key);
  }

  #store(entry: InventoryEntry): Promise<void> {
    this.#entries.set(entry.key, entry);
    return this.#checkpoint(entry);
  }
}

function ofBoth<Item>(old: Item[] | undefined, now: Item[] | undefined): Item[] | undefined {
  return old && now
    ? [...new Map([...old, ...now].map((item) => [JSON.stringify(item), item])).values()]
    : (old ?? now);
}
