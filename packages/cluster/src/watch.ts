import { createInterface } from 'node:readline';
import { parseJson, numberAt, type KubeObject } from '@slipway/contract';
import type { KubeClient } from './client.ts';
import { KubeError } from './errors.ts';
import { locate, type Collection } from './resources.ts';

export interface WatchEvent {
  type: 'ADDED' | 'MODIFIED' | 'DELETED' | 'BOOKMARK';
  object: KubeObject;
}

export interface WatchOptions {
  labelSelector: string;
  resourceVersion: string;
  signal: AbortSignal;
}

/** Shorter than the connection's idle limit, so that a quiet watch ends cleanly and a dead one is noticed. */
const WATCH_SECONDS = 50;

/** One watch request. It ends when the server ends it, and throws on a broken connection or an error such as 410. */
export async function* watch(
  client: KubeClient,
  { resource, namespace }: Collection,
  { signal, ...from }: WatchOptions,
): AsyncGenerator<WatchEvent> {
  const query = { watch: true, allowWatchBookmarks: true, timeoutSeconds: WATCH_SECONDS, ...from };
  const body = await client.channel.stream(
    { method: 'GET', ...locate({ resource, namespace }, query), expected: [403] },
    signal,
  );
  // Readline also splits at U+2028 and U+2029, which the server always escapes.
  const lines = createInterface({ input: body, crlfDelay: Infinity });
  try {
    for await (const line of lines) {
      const event = parseJson(line) as WatchEvent | { type: 'ERROR'; object: unknown };
      if (event.type === 'ERROR') throw new KubeError(numberAt(event.object, 'code') ?? 500, event.object);
      yield event;
    }
  } finally {
    // Destroying a response is an error, which readline passes on although nobody is reading any more.
    lines.on('error', () => {}).close();
    body.on('error', () => {}).destroy();
  }
}
