import { EventEmitter } from 'node:events';
import type { Stage, Status } from '@slipway/contract';
import type { Logger, QueueStats } from '@slipway/telemetry';
import type { Redis, RedisOptions } from 'ioredis';
import { Apps } from './apps.ts';
import {
  assertNoEviction,
  connect,
  FAIL_FAST,
  PATIENT,
  redisOptions,
  RedisUnusable,
  type RedisAddress,
} from './connection.ts';
import { Deploys } from './deploys.ts';
import { FORMAT_VERSION, type Keyring } from './keyring.ts';
import { keys } from './keys.ts';
import { Lifecycle } from './lifecycle.ts';
import { Queues, type Consumer, type Ticket } from './queues.ts';
import { resealAll } from './rotation.ts';
import { sweep, type Retention } from './sweeper.ts';
import { Tenants } from './tenants.ts';
import { Turn } from './turn.ts';

export type { Handover } from './turn.ts';

export interface StoreOptions {
  redis: RedisAddress;
  keyring: Keyring;
  /** Only compared with what the other services of this Redis were given. */
  installation: string;
  retention: Retention;
  log: Logger;
  /** Refuse commands while Redis is away, instead of waiting for it. */
  failFast: boolean;
}

const SWEEP_MS = 1000;

/** Everything that Slipway keeps, in Redis. */
export class Store {
  readonly tenants: Tenants;
  readonly apps: Apps;
  readonly deploys: Deploys;
  readonly retention: Retention;
  readonly #options: StoreOptions;
  readonly #connection: RedisOptions;
  readonly #redis: Redis;
  readonly #queues: Queues;
  readonly #lifecycle: Lifecycle;
  readonly #messages = new EventEmitter().setMaxListeners(0);
  readonly #timers: NodeJS.Timeout[] = [];
  #subscriber: Redis | undefined;

  static async open(options: StoreOptions): Promise<Store> {
    const connection = redisOptions(options.redis);
    const redis = await connect({ ...connection, ...(options.failFast ? FAIL_FAST : PATIENT) }, options.log);
    try {
      await assertNoEviction(redis);
      await assertCompatible(redis, options);
    } catch (error) {
      redis.disconnect();
      throw error;
    }
    return new Store(options, connection, redis);
  }

  private constructor(options: StoreOptions, connection: RedisOptions, redis: Redis) {
    this.#options = options;
    this.#connection = connection;
    this.#redis = redis;
    this.#queues = new Queues(redis, connection, options.log);
    this.#lifecycle = new Lifecycle(redis, this.#queues);
    this.retention = options.retention;
    this.apps = new Apps(redis, options.keyring, this.#lifecycle);
    this.tenants = new Tenants(redis, options.keyring, this.#lifecycle, this.apps);
    this.deploys = new Deploys(redis, options.keyring, this.#lifecycle);
    this.every(SWEEP_MS, () => sweep(redis, this.#lifecycle, this.#queues, options.retention));
  }

  /** Repeats `work` until the store closes, never twice at once and not while Redis is away. */
  every(milliseconds: number, work: () => Promise<void>): void {
    let busy = false;
    const tick = (): void => {
      if (busy || this.#redis.status !== 'ready') return;
      busy = true;
      work()
        .catch((error: unknown) => this.#options.log.warn({ err: error }, 'periodic work failed'))
        .finally(() => (busy = false));
    };
    this.#timers.push(setInterval(tick, milliseconds));
  }

  /** Runs `handle` for each deploy that reaches the stage. If it does not end the turn, the deploy is resumed later. */
  async work(stage: Stage, concurrency: number, handle: (turn: Turn) => Promise<void>): Promise<Consumer> {
    await this.#subscribe(keys.cancels);
    return this.#queues.consume<Ticket>(stage, concurrency, async (ticket) => {
      const turn = await Turn.claim(this.#lifecycle, this.#options.keyring, ticket);
      if (!turn) return;
      const stopListening = this.#listen(keys.cancels, ticket.id, () => turn.cancelled.abort());
      try {
        await handle(turn);
      } finally {
        stopListening();
        turn.dispose();
      }
    });
  }

  /** Runs `deliver` for each ended deploy of a tenant that has a webhook, and again if it throws or asks to. */
  deliverResults(concurrency: number, deliver: (id: string) => Promise<'later' | void>): Promise<Consumer> {
    return this.#queues.consume<{ id: string }>('deliveries', concurrency, ({ id }) => deliver(id));
  }

  /** Word of a deploy's changes. It can be lost with a connection, so a listener also looks now and then. */
  async changes(): Promise<(id: string, listener: (change: Status | 'events') => void) => () => void> {
    await this.#subscribe(keys.changes);
    return (id, listener) => this.#listen(keys.changes, id, listener);
  }

  async isReady(): Promise<boolean> {
    return this.#redis.status === 'ready' && (await this.#redis.ping().catch(() => undefined)) === 'PONG';
  }

  async queueStats(): Promise<QueueStats[]> {
    return this.#redis.status === 'ready' ? this.#queues.stats() : [];
  }

  rotateKey(): Promise<number> {
    return resealAll(this.#redis, this.#options.keyring);
  }

  async close(): Promise<void> {
    for (const timer of this.#timers) clearInterval(timer);
    this.#subscriber?.disconnect();
    if (this.#redis.status === 'ready') await this.#redis.quit().catch(() => {});
    this.#redis.disconnect();
  }

  async #subscribe(channel: string): Promise<void> {
    this.#subscriber ??= (await connect({ ...this.#connection, ...PATIENT }, this.#options.log)).on(
      'message',
      (from: string, message: string) => {
        const [id, change] = message.split(' ');
        this.#messages.emit(`${from} ${id}`, change);
      },
    );
    await this.#subscriber.subscribe(channel);
  }

  #listen(channel: string, id: string, listener: (change: Status | 'events') => void): () => void {
    this.#messages.on(`${channel} ${id}`, listener);
    return () => void this.#messages.off(`${channel} ${id}`, listener);
  }
}

/** Finds a wrong key, another installation or a newer format at start-up, rather than in the middle of a deploy. */
async function assertCompatible(redis: Redis, { keyring, installation }: StoreOptions): Promise<void> {
  await redis
    .multi()
    .hsetnx(keys.format, 'version', FORMAT_VERSION)
    .hsetnx(keys.format, 'check', keyring.seal(installation))
    .exec();
  const { version, check } = await redis.hgetallBuffer(keys.format);
  if (Number(String(version)) > FORMAT_VERSION) {
    throw new RedisUnusable(
      `Redis holds format ${String(version)}, and this release reads ${FORMAT_VERSION}: upgrade Slipway`,
    );
  }
  const expected = keyring.open<string>(check);
  if (expected === installation) return;
  throw new RedisUnusable(
    `This Redis belongs to the installation "${expected}", whose objects "${installation}" would not recognise: set SLIPWAY_INSTALLATION=${expected}`,
  );
}
