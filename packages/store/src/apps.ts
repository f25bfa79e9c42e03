import type {
  DriftCheck,
  DriftSchedule,
  Inventory,
  InventoryEntry,
  ManifestFile,
  Revision,
  Target,
} from '@slipway/contract';
import type { Redis } from 'ioredis';
import type { Keyring } from './keyring.ts';
import { keys } from './keys.ts';
import type { Lifecycle } from './lifecycle.ts';

export interface StoredRevision extends Revision {
  inputDigest: string | undefined;
}

export interface AppState {
  /** Set by the first write. */
  target?: Target | undefined;
  /** Newest first. */
  revisions: StoredRevision[];
  /** A deploy wrote after the newest revision and has not succeeded. */
  unfinished: boolean;
  objects: number;
  lastDriftCheck?: DriftCheck | undefined;
}

export interface AppRecord {
  state: AppState;
  schedule: DriftSchedule | undefined;
}

/** Reads apps. Only the holder of an app's turn writes its state and inventory. */
export class Apps {
  readonly #redis: Redis;
  readonly #keyring: Keyring;
  readonly #lifecycle: Lifecycle;

  constructor(redis: Redis, keyring: Keyring, lifecycle: Lifecycle) {
    this.#redis = redis;
    this.#keyring = keyring;
    this.#lifecycle = lifecycle;
  }

  async names(tenant: string): Promise<string[]> {
    return (await this.#redis.smembers(keys.apps(tenant))).sort();
  }

  async exists(tenant: string, app: string): Promise<boolean> {
    return (await this.#redis.sismember(keys.apps(tenant), app)) === 1;
  }

  /** An app that has never written is empty. */
  async get(tenant: string, app: string): Promise<AppRecord> {
    const [state, schedule] = await this.#redis.hmgetBuffer(keys.app(tenant, app), 'state', 'schedule');
    return {
      state: this.#keyring.open<AppState>(state) ?? { revisions: [], unfinished: false, objects: 0 },
      schedule: schedule ? (JSON.parse(schedule.toString()) as DriftSchedule) : undefined,
    };
  }

  /** The last whole inventory, with the entries that were noted since. */
  async inventory(tenant: string, app: string): Promise<Inventory> {
    const [whole, journal] = await Promise.all([
      this.#redis.hgetBuffer(keys.app(tenant, app), 'inventory'),
      this.#redis.lrangeBuffer(keys.journal(tenant, app), 0, -1),
    ]);
    const inventory = this.#keyring.open<Inventory>(whole) ?? { entries: [], completedRuns: [] };
    if (journal.length === 0) return inventory;
    const noted = journal.map((record) => this.#keyring.open<InventoryEntry>(record));
    return {
      ...inventory,
      entries: [...new Map([...inventory.entries, ...noted].map((entry) => [entry.key, entry])).values()],
    };
  }

  async revisionInput(tenant: string, app: string, number: number): Promise<ManifestFile[] | undefined> {
    return this.#keyring.open(await this.#redis.getBuffer(keys.revision(tenant, app, number)));
  }

  async scheduleDrift(tenant: string, app: string, schedule: DriftSchedule | undefined): Promise<void> {
    const [key, member, batch] = [keys.app(tenant, app), `${tenant}:${app}`, this.#redis.multi()];
    if (schedule)
      batch
        .hset(key, 'schedule', JSON.stringify(schedule))
        .zadd(keys.driftDue, Date.now() + schedule.everySeconds * 1000, member);
    else batch.hdel(key, 'schedule').zrem(keys.driftDue, member);
    await batch.exec();
  }

  /** The apps whose scheduled check is due and that have no deploy under way. Each is handed to one caller. */
  async takeDueDriftChecks(): Promise<{ tenant: string; app: string }[]> {
    const { apps = [] } = await this.#lifecycle.call<{ apps?: string[] }>('takeDriftChecks', {});
    return apps.map((member) => member.split(':')).map(([tenant = '', app = '']) => ({ tenant, app }));
  }
}
