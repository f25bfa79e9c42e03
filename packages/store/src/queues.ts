import { STAGES, type Stage } from '@slipway/contract';
import type { Logger, QueueStats } from '@slipway/telemetry';
import { DelayedError, Queue, Worker, type Job } from 'bullmq';
import { Redis, type RedisOptions } from 'ioredis';
import { PATIENT } from './connection.ts';

/** The right to run one stage of one deploy, once. */
export interface Ticket {
  id: string;
  stage: Stage;
  ticket: number;
}

export interface Consumer {
  /** Takes no more jobs, and waits for those in hand. */
  stop(): Promise<void>;
}

type QueueName = Stage | 'deliveries';

const PREFIX = 'slipway-queue';
const STOP_MS = 5000;
const LATER_MS = 5000;
/** A webhook is tried for about an hour. */
const DELIVERY = { attempts: 13, backoff: { type: 'exponential', delay: 1000 } };

/** The BullMQ queues. A job only carries word: the deploy's record says whether it still counts. */
export class Queues {
  readonly #queues: Record<QueueName, Queue>;
  readonly #options: RedisOptions;
  readonly #log: Logger;

  constructor(redis: Redis, options: RedisOptions, log: Logger) {
    const open = (name: QueueName): Queue =>
      new Queue(name, {
        connection: redis,
        prefix: PREFIX,
        skipVersionCheck: true,
        skipWaitingForReady: true,
        streams: { events: { maxLen: 100 } },
        defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
      }).on('error', () => {});
    this.#queues = {
      planner: open('planner'),
      preflight: open('preflight'),
      applier: open('applier'),
      deliveries: open('deliveries'),
    };
    this.#options = options;
    this.#log = log;
  }

  /** Not awaited: if it is lost, the sweep issues the ticket again, and the job id keeps it from running twice. */
  enqueue(ticket: Ticket): void {
    this.#queues[ticket.stage]
      .add(ticket.stage, ticket, { jobId: `${ticket.id}-${ticket.ticket}` })
      .catch((error: unknown) =>
        this.#log.warn({ err: error, deploy: ticket.id }, 'could not enqueue; the sweep will'),
      );
  }

  async deliver(ids: string[]): Promise<void> {
    await this.#queues.deliveries.addBulk(
      ids.map((id) => ({ name: 'delivery', data: { id }, opts: { jobId: id, ...DELIVERY } })),
    );
  }

  /** A job whose handler gives `later` is put back, and that counts as no attempt. */
  async consume<Data>(
    name: QueueName,
    concurrency: number,
    handle: (data: Data) => Promise<'later' | void>,
  ): Promise<Consumer> {
    const connection = new Redis({ ...this.#options, ...PATIENT }).on('error', () => {});
    const options = {
      connection,
      prefix: PREFIX,
      concurrency,
      lockDuration: 8000,
      stalledInterval: 2000,
      runRetryDelay: 500,
      maxStalledCount: 10,
    };
    const run = async (job: Job<Data>, token?: string): Promise<void> => {
      if ((await handle(job.data)) !== 'later') return;
      await job.moveToDelayed(Date.now() + LATER_MS, token);
      throw new DelayedError();
    };
    const worker = new Worker<Data>(name, run, options);
    worker.on('error', (error) => this.#log.debug({ err: error }, 'queue error'));
    await worker.waitUntilReady();
    return {
      stop: async () => {
        // With Redis away, closing would wait for its return.
        const timeout = new Promise((resolve) => setTimeout(resolve, STOP_MS).unref());
        await Promise.race([worker.close(connection.status !== 'ready').catch(() => {}), timeout]);
        connection.disconnect();
      },
    };
  }

  stats(): Promise<QueueStats[]> {
    return Promise.all(
      STAGES.map(async (queue) => {
        const [depth, [oldest]] = await Promise.all([
          this.#queues[queue].getWaitingCount(),
          this.#queues[queue].getWaiting(0, 0),
        ]);
        return { queue, depth, oldestSeconds: oldest ? (Date.now() - oldest.timestamp) / 1000 : 0 };
      }),
    );
  }
}
