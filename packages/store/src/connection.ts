import { once } from 'node:events';
import type { Logger } from '@slipway/telemetry';
import { Redis, type RedisOptions } from 'ioredis';

export class RedisUnusable extends Error {
  override readonly name = 'RedisUnusable';
}

export interface RedisAddress {
  /** `redis://` or `rediss://`. With `sentinels`, its host is the name of the master. */
  url: string;
  /** `host:port` of each Sentinel. */
  sentinels?: string[] | undefined;
  sentinelPassword?: string | undefined;
  /** The certificate authority to trust, as PEM. */
  ca?: string | undefined;
}

const CONNECT_MS = 15_000;

/** A request that cannot reach Redis is refused at once, and is never sent behind the caller's back. */
export const FAIL_FAST: RedisOptions = { enableOfflineQueue: false, maxRetriesPerRequest: 0, commandTimeout: 5000 };
/** A worker waits for Redis to return. Its lease decides whether it may then go on. */
export const PATIENT: RedisOptions = { maxRetriesPerRequest: null };

export function redisOptions({ url, sentinels, sentinelPassword, ca }: RedisAddress): RedisOptions {
  const { protocol, hostname, port, username, password, pathname } = new URL(url);
  const tls = protocol === 'rediss:' ? { ca } : undefined;
  const common: RedisOptions = {
    username: decodeURIComponent(username) || undefined,
    password: decodeURIComponent(password) || undefined,
    db: Number(pathname.slice(1)) || 0,
    tls,
    retryStrategy: (attempt) => Math.min(attempt * 50, 500),
    // A master that was demoted answers READONLY until its clients reconnect.
    reconnectOnError: ({ message }) => message.includes('READONLY'),
  };
  const bare = (host: string): string => host.replace(/^\[|\]$/g, '');
  if (!sentinels?.length) return { ...common, host: bare(hostname), port: Number(port) || 6379 };
  return {
    ...common,
    name: hostname,
    sentinels: sentinels
      .map((each) => new URL(`redis://${each}`))
      .map((each) => ({ host: bare(each.hostname), port: Number(each.port) || 26379 })),
    sentinelPassword,
    sentinelTLS: tls,
    enableTLSForSentinelMode: tls !== undefined,
    failoverDetector: true,
  };
}

export async function connect(options: RedisOptions, log: Logger): Promise<Redis> {
  const redis = new Redis(options);
  let lastError: Error | undefined;
  const refused = new AbortController();
  redis.on('error', (error: Error) => {
    if (error.message !== lastError?.message) log.warn({ err: error }, 'Redis is not reachable');
    lastError = error;
    if (/WRONGPASS|NOAUTH|certificate/.test(error.message)) refused.abort();
  });
  redis.on('ready', () => (lastError = undefined));
  const signal = AbortSignal.any([refused.signal, AbortSignal.timeout(CONNECT_MS)]);
  while (redis.status !== 'ready' && !signal.aborted) await once(redis, 'ready', { signal }).catch(() => {});
  if (redis.status === 'ready') return redis;
  redis.disconnect();
  throw new RedisUnusable(
    `Redis at ${options.host ?? options.name} cannot be used: ${lastError?.message ?? 'no answer'}`,
  );
}

/** `INFO` rather than `CONFIG`, which managed services take away. */
export async function assertNoEviction(redis: Redis): Promise<void> {
  const policy = /^maxmemory_policy:(\S+)/m.exec(await redis.info('memory'))?.[1];
  if (policy === undefined || policy === 'noeviction') return;
  throw new RedisUnusable(
    `Redis has maxmemory-policy ${policy}, so it may drop deploys and inventories: set it to noeviction`,
  );
}

/** Whether Redis was away, still loading, read-only or full, rather than a command wrong. A transaction only says that it was aborted. */
export function isRedisOutage(error: unknown): boolean {
  return (
    error instanceof Error &&
    /Stream isn't writeable|Connection is closed|Command timed out|max retries per request|^(LOADING|READONLY|OOM|MISCONF|BUSY|NOREPLICAS|MASTERDOWN|EXECABORT)\b/.test(
      error.message,
    )
  );
}
