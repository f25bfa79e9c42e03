import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import type { Fetch } from '@slipway/client';

/** A quiet event stream still sends something every 15 s. */
const SILENCE_MS = 60_000;

/** The global `fetch` takes longer to load than a small deploy takes to run. So does importing `node:http`, which loads it. */
export const nodeFetch: Fetch = async (url, { body, ...options }) => {
  const { request } = url.startsWith('https:') ? process.getBuiltinModule('https') : process.getBuiltinModule('http');
  const sent = request(url, { ...options, timeout: SILENCE_MS });
  sent.on('timeout', () => sent.destroy(new Error(`silent for ${SILENCE_MS / 1000} s`)));
  // Once there is an answer, its body reports the failure.
  sent.on('error', () => {}).end(body);
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  return {
    status: response.statusCode ?? 0,
    headers: { get: (name) => response.headers[name]?.toString() ?? null },
    body: response,
    text: () => text(response),
  };
};
