import type { HttpProblem } from '@slipway/contract';
import { parseJson, stringAt } from '@slipway/contract/json';
import { ApiError, ConnectionError } from './errors.ts';

/** The part of `fetch` that the client uses. */
export type Fetch = (
  url: string,
  init: { method: string; headers: Record<string, string>; body?: string; signal?: AbortSignal },
) => Promise<FetchResponse>;

export interface FetchResponse {
  status: number;
  headers: { get(name: string): string | null };
  body: AsyncIterable<Uint8Array> | null;
  text(): Promise<string>;
}

export interface ClientOptions {
  /** In a browser, `''` is the page's own origin. */
  url: string;
  token?: string | undefined;
  /** Needed only for an OIDC token that several tenants trust. */
  tenant?: string | undefined;
  fetch?: Fetch;
  /** How often a request that is safe to repeat is sent again after an outage. The default, 8, spans about 20 s. */
  retries?: number;
}

export interface CallOptions {
  signal?: AbortSignal | undefined;
  /** In place of the client's own. */
  retries?: number | undefined;
}

export interface Call extends CallOptions {
  query?: object;
  body?: object;
  headers?: Record<string, string | undefined>;
}

const OUTAGE_STATUSES = [502, 503, 504];

export class Transport {
  readonly #options: ClientOptions;
  readonly #url: string;

  constructor(options: ClientOptions) {
    this.#options = options;
    this.#url = options.url.replace(/\/+$/, '');
  }

  json<T>(method: string, path: string, call: Call = {}): Promise<T> {
    return this.#persist(call, async () => {
      const response = await this.open(method, path, call);
      // Also when it is empty: an unread answer holds its connection open.
      const text = await this.#read(response, call);
      if (response.status === 204) return undefined as T;
      if (!isJson(response)) throw new ApiError(foreignProblem(response.status));
      return parseJson(text) as T;
    });
  }

  text(path: string, call: Call = {}): Promise<string> {
    return this.#persist(call, async () => this.#read(await this.open('GET', path, call), call));
  }

  /** One attempt. Resolves only with a successful answer, whose body is yet to be read. */
  async open(method: string, path: string, call: Call): Promise<FetchResponse> {
    const { token, tenant, fetch: send = fetch as Fetch } = this.#options;
    const headers = Object.entries({
      authorization: token && `Bearer ${token}`,
      'slipway-tenant': tenant,
      'content-type': call.body && 'application/json',
      ...call.headers,
    }).filter((entry): entry is [string, string] => Boolean(entry[1]));
    const response = await send(`${this.#url}${path}${queryString(call.query)}`, {
      method,
      headers: Object.fromEntries(headers),
      body: call.body && JSON.stringify(call.body),
      signal: call.signal,
    }).catch((error: unknown) => this.lost(error, call));
    if (response.status < 300) return response;
    throw new ApiError(problemOf(response, await this.#read(response, call)));
  }

  lost(error: unknown, { signal }: CallOptions): never {
    signal?.throwIfAborted();
    throw new ConnectionError(this.#url, error);
  }

  /** Waits before another attempt, or throws `error` if there is not to be one. */
  async backOff(error: unknown, failures: number, { signal, retries }: CallOptions): Promise<void> {
    const isOutage =
      error instanceof ConnectionError || (error instanceof ApiError && OUTAGE_STATUSES.includes(error.status));
    if (!isOutage || failures >= (retries ?? this.#options.retries ?? 8)) throw error;
    await pause(Math.min(200 * 2 ** failures, 5000) * (0.75 + Math.random() / 2), signal);
  }

  async #persist<T>(call: Call, attempt: () => Promise<T>): Promise<T> {
    for (let failures = 0; ; failures++) {
      try {
        return await attempt();
      } catch (error) {
        await this.backOff(error, failures, call);
      }
    }
  }

  #read(response: FetchResponse, call: Call): Promise<string> {
    return response.text().catch((error: unknown) => this.lost(error, call));
  }
}

function queryString(query: object = {}): string {
  const pairs = Object.entries(query).flatMap(([name, value]: [string, unknown]) =>
    [value].flat().flatMap((item) => (item === undefined ? [] : [[name, `${item as string}`] as [string, string]])),
  );
  return pairs.length > 0 ? `?${new URLSearchParams(pairs).toString()}` : '';
}

function isJson({ headers }: FetchResponse): boolean {
  return /[/+]json\b/.test(headers.get('content-type') ?? '');
}

function problemOf(response: FetchResponse, text: string): HttpProblem {
  const document = isJson(response) && text ? parseJson(text) : undefined;
  return stringAt(document, 'detail') ? (document as HttpProblem) : foreignProblem(response.status);
}

/** For the answer of a proxy, or of some other program at that address. */
function foreignProblem(status: number): HttpProblem {
  const detail = `The answer (HTTP ${status}) does not come from Slipway's API. Check the URL`;
  return { type: 'about:blank', title: 'Unexpected answer', status, detail };
}

function pause(milliseconds: number, signal: AbortSignal | undefined): Promise<void> {
  signal?.throwIfAborted();
  return new Promise((resolve, reject) => {
    const abort = (): void => {
      clearTimeout(timer);
      reject(signal?.reason);
    };
    const timer = setTimeout(() => {
      signal?.removeEventListener('abort', abort);
      resolve();
    }, milliseconds);
    signal?.addEventListener('abort', abort, { once: true });
  });
}
