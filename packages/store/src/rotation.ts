import type { Redis } from 'ioredis';
import type { Keyring } from './keyring.ts';
import { PREFIX } from './keys.ts';

/** Services keep running meanwhile, so a record is replaced only if nobody has changed it. */
const SWAP = `
local type, place, old, new = unpack(ARGV)
if type == 'string' and redis.call('GET', KEYS[1]) == old then redis.call('SET', KEYS[1], new, 'KEEPTTL')
elseif type == 'hash' and redis.call('HGET', KEYS[1], place) == old then redis.call('HSET', KEYS[1], place, new)
elseif type == 'list' and redis.call('LINDEX', KEYS[1], place) == old then redis.call('LSET', KEYS[1], place, new) end`;

/** Encrypts every record with the keyring's first key, and says how many were under another. */
export async function resealAll(redis: Redis, keyring: Keyring): Promise<number> {
  let total = 0;
  // A revision can be copied from a record that a pass has not reached, so passes repeat until one finds nothing.
  for (let found = 1; found > 0; total += found) {
    found = 0;
    for await (const batch of redis.scanStream({ match: `${PREFIX}*`, count: 500 })) {
      for (const key of batch as string[]) found += await resealKey(redis, keyring, key);
    }
  }
  return total;
}

async function resealKey(redis: Redis, keyring: Keyring, key: string): Promise<number> {
  const type = await redis.type(key);
  let count = 0;
  for (const [place, record] of await valuesOf(redis, type, key)) {
    const resealed = record && keyring.reseal(record);
    if (!resealed) continue;
    await redis.eval(SWAP, 1, key, type, place, record, resealed);
    count += 1;
  }
  return count;
}

async function valuesOf(redis: Redis, type: string, key: string): Promise<Iterable<[string | number, Buffer | null]>> {
  if (type === 'string') return [['', await redis.getBuffer(key)]];
  if (type === 'hash') return Object.entries(await redis.hgetallBuffer(key));
  return type === 'list' ? (await redis.lrangeBuffer(key, 0, -1)).entries() : [];
}
