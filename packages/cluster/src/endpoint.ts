import type { IncomingHttpHeaders } from 'node:http';
import { createSecureContext } from 'node:tls';
import { LRUCache } from 'lru-cache';
import pLimit, { type LimitFunction } from 'p-limit';
import { Pool, ProxyAgent, type Dispatcher } from 'undici';
import type { Login } from './credentials.ts';

export interface RawRequest {
  method: 'GET' | 'POST' | 'PATCH' | 'DELETE';
  path: string;
  headers: Login['headers'];
  body?: string | undefined;
}

export interface RawResponse {
  status: number;
  headers: IncomingHttpHeaders;
  text: string;
}

const CONNECT_MS = 5000;
/** The API server ends a request after 60 s itself. */
const ANSWER_MS = 65_000;
const MAX_RESPONSE_BYTES = 256 * 1024 * 1024;

/** The connections to one API server. */
export class Endpoint {
  readonly url: URL;
  /** Caps the requests in flight to this cluster, whoever sends them. Watches do not count. */
  readonly limit: LimitFunction;
  readonly #prefix: string;
  readonly #proxyUrl: string | undefined;
  readonly #pools = new LRUCache<string, Dispatcher>({ max: 4, dispose: (pool) => void pool.close().catch(() => {}) });

  constructor(server: string, proxyUrl: string | undefined, maxRequests: number) {
    this.url = new URL(server);
    this.limit = pLimit(maxRequests);
    this.#prefix = this.url.pathname.replace(/\/$/, '');
    this.#proxyUrl = proxyUrl;
  }

  /** Uses undici's handler interface: a stream per response would double the cost of a request. */
  send(login: Login, { method, path, headers, body }: RawRequest): Promise<RawResponse> {
    return new Promise((resolve, reject) => {
      const chunks: Buffer[] = [];
      let bytes = 0;
      let head: Omit<RawResponse, 'text'>;
      this.#pool(login).dispatch(
        // Unless told not to, undici closes the connection after a DELETE with a body.
        { origin: this.url.origin, method, path: this.#prefix + path, headers, body: body ?? null, reset: false },
        {
          onRequestStart: () => {},
          onResponseStart: (_controller, status, received) => void (head = { status, headers: received }),
          onResponseData: (controller, chunk) => {
            chunks.push(chunk);
            if ((bytes += chunk.length) > MAX_RESPONSE_BYTES) controller.abort(new Error('the response is too large'));
          },
          onResponseEnd: () => resolve({ ...head, text: Buffer.concat(chunks).toString() }),
          onResponseError: (_controller, error) => reject(error),
        },
      );
    });
  }

  stream(login: Login, { method, path, headers }: RawRequest, signal: AbortSignal): Promise<Dispatcher.ResponseData> {
    return this.#pool(login).request({ origin: this.url.origin, method, path: this.#prefix + path, headers, signal });
  }

  close(): void {
    this.#pools.clear();
  }

  /** HTTP/1.1, so that a watch has a connection to itself and repeated headers stay apart. */
  #pool({ tls, tlsId }: Login): Dispatcher {
    let pool = this.#pools.get(tlsId);
    if (pool) return pool;
    const options = { allowH2: false, headersTimeout: ANSWER_MS, bodyTimeout: ANSWER_MS, keepAliveTimeout: 80_000 };
    // Without a shared context, each connection would parse the certificates anew.
    const connect = { ...tls, secureContext: createSecureContext(tls), allowH2: false, timeout: CONNECT_MS };
    pool = this.#proxyUrl
      ? new ProxyAgent({ ...options, uri: this.#proxyUrl, requestTls: connect })
      : new Pool(this.url.origin, { ...options, connect });
    this.#pools.set(tlsId, pool);
    return pool;
  }
}
