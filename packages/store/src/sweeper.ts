import type { Redis } from 'ioredis';
import { MAX_CRASHES } from './deploy-record.ts';
import { keys } from './keys.ts';
import type { Lifecycle } from './lifecycle.ts';
import type { Queues } from './queues.ts';

export interface Retention {
  /** How long a deploy is kept after it ends, and how long it may await approval. */
  seconds: number;
  /** How many ended deploys each tenant keeps. */
  deploys: number;
  /** How many revisions each app keeps. */
  revisions: number;
}

/** Takes up deploys whose job or worker was lost, drops old ones, and hands ended ones to their tenant's webhook. */
export async function sweep(redis: Redis, lifecycle: Lifecycle, queues: Queues, retention: Retention): Promise<void> {
  await lifecycle.call('sweep', {
    maxCrashes: MAX_CRASHES,
    keepMs: retention.seconds * 1000,
    keepCount: retention.deploys,
  });
  const ended = await redis.srandmember(keys.undelivered, 500);
  if (ended.length === 0) return;
  await queues.deliver(ended);
  await redis.srem(keys.undelivered, ended);
}
