import type { Readable } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import { SPAN_ATTRIBUTES } from '@slipway/contract';
import { currentSpan, SpanKind, type Span } from '@slipway/telemetry';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Credentials, Login } from './credentials.ts';
import type { Endpoint, RawRequest, RawResponse } from './endpoint.ts';
import { ClusterUnreachable, KubeError } from './errors.ts';

export interface Call extends Omit<RawRequest, 'headers'> {
  /** The path without its names, for the span. */
  template: string;
  headers?: Login['headers'];
  /** It changes the cluster, so it is sent only while this worker may write. */
  writes?: boolean;
  /** Statuses that the caller takes as an answer, which therefore do not mark the span. */
  expected?: number[];
  /** A server error is not worth repeating it for. */
  once?: boolean;
}

export interface ChannelOptions {
  signal: AbortSignal;
  /** Throws if this worker may no longer write. */
  assertMayWrite(): void;
  /** How long a request is repeated while the cluster is away or overloaded. */
  patienceMs: number;
}

const STARTUP_CHECKS = 40;

/** Sends one deploy's requests as one identity: in turn with other deploys, traced, and again after a passing fault. */
export class Channel {
  readonly #endpoint: Endpoint;
  readonly #credentials: Credentials;
  readonly #options: ChannelOptions;
  /** A large deploy holds no more places in the cluster's queue than it can use, so a small one is soon served. */
  readonly #limit: LimitFunction;
  #recovery: Promise<void> | undefined;
  #outage: ClusterUnreachable | undefined;

  constructor(endpoint: Endpoint, credentials: Credentials, options: ChannelOptions) {
    this.#endpoint = endpoint;
    this.#credentials = credentials;
    this.#options = options;
    this.#limit = pLimit(endpoint.limit.concurrency);
  }

  /** A request in flight is always awaited, even after a cancel, so that the deploy knows what it wrote. */
  send(call: Call): Promise<RawResponse> {
    const parent = currentSpan();
    return this.#limit(() => this.#sendPatiently(call, parent));
  }

  /** Opens a response that stays open. The caller repeats it. */
  async stream(call: Call, signal: AbortSignal): Promise<Readable> {
    const span = this.#startSpan(call, currentSpan(), 0);
    const pending = this.#credentials.get();
    try {
      const login = await pending;
      const { statusCode, headers, body } = await this.#endpoint.stream(login, withHeaders(call, login, span), signal);
      const failure = statusCode === 200 ? undefined : new KubeError(statusCode, parseStatus(await body.text()));
      noteAnswer(span, call, { status: statusCode, headers }, failure);
      if (statusCode === 401) this.#credentials.forget(pending);
      if (failure) throw failure;
      return body;
    } finally {
      span?.end();
    }
  }

  async #sendPatiently(call: Call, parent: Span | undefined): Promise<RawResponse> {
    const giveUpAt = Date.now() + this.#options.patienceMs;
    let refused = false;
    for (let attempt = 0; ; attempt++) {
      if (this.#outage) throw this.#outage;
      if (this.#recovery) await this.#recovery;
      const pending = this.#credentials.get();
      const login = await pending;
      const answer = await this.#endpoint.limit(() => this.#sendOnce(call, login, parent, attempt));
      if (answer instanceof Error) {
        await (this.#recovery ??= this.#recover(answer, login, giveUpAt).finally(() => (this.#recovery = undefined)));
      } else if (!answer.failure) {
        return answer;
      } else if (answer.status === 401) {
        if (refused) throw new ClusterUnreachable(`${this.#endpoint.url.origin} does not accept the credentials`);
        refused = true;
        this.#credentials.forget(pending);
      } else if (answer.failure.isTransient && !answer.failure.failedWebhook && !call.once && Date.now() < giveUpAt) {
        await this.#pause(Math.min(Number(answer.headers['retry-after']) * 1000 || backoffMs(attempt), 60_000));
      } else {
        throw answer.failure;
      }
    }
  }

  async #sendOnce(
    call: Call,
    login: Login,
    parent: Span | undefined,
    attempt: number,
  ): Promise<(RawResponse & { failure?: KubeError | undefined }) | NodeJS.ErrnoException> {
    this.#options.signal.throwIfAborted();
    if (call.writes) this.#options.assertMayWrite();
    const span = this.#startSpan(call, parent, attempt);
    try {
      const response = await this.#endpoint.send(login, withHeaders(call, login, span));
      const ok = response.status < 300 || response.status === 304;
      const failure = ok ? undefined : new KubeError(response.status, parseStatus(response.text));
      noteAnswer(span, call, response, failure);
      return { ...response, failure };
    } catch (error) {
      const { code, name, message } = error as NodeJS.ErrnoException;
      span?.fail(code ?? name, message);
      return error as Error;
    } finally {
      span?.end();
    }
  }

  /** A server that has just started refuses everything until it has loaded its roles, so wait until it is ready. */
  async #recover(cause: NodeJS.ErrnoException, login: Login, giveUpAt: number): Promise<void> {
    const permanent = /CERT|_SSL_|UNABLE_TO_VERIFY|INVALID_ARG/.test(cause.code ?? '');
    for (let attempt = 0, answers = 0; !permanent && Date.now() < giveUpAt; attempt++) {
      await this.#pause(Math.min(backoffMs(attempt), 250));
      const probe = { method: 'GET', path: '/readyz', headers: login.headers } as const;
      const { status } = await this.#endpoint.send(login, probe).catch(() => ({ status: 0 }));
      if (status === 200 || (status > 0 && ++answers >= STARTUP_CHECKS)) return;
    }
    this.#outage = new ClusterUnreachable(
      `${this.#endpoint.url.origin} cannot be reached: ${cause.message || cause.code}`,
    );
    throw this.#outage;
  }

  async #pause(milliseconds: number): Promise<void> {
    const { signal } = this.#options;
    await delay(milliseconds, undefined, { signal }).catch(() => signal.throwIfAborted());
  }

  #startSpan({ method, template, path }: Call, parent: Span | undefined, attempt: number): Span | undefined {
    const { hostname, port, origin } = this.#endpoint.url;
    return parent?.child(`${method} ${template}`, {
      kind: SpanKind.CLIENT,
      attributes: {
        'http.request.method': method,
        'http.request.resend_count': attempt || undefined,
        'url.full': origin + path,
        'server.address': hostname,
        'server.port': Number(port) || 443,
      },
    });
  }
}

function backoffMs(attempt: number): number {
  return Math.min(25 * 2 ** attempt, 2000) * (0.5 + Math.random());
}

function withHeaders(call: Call, login: Login, span: Span | undefined): RawRequest {
  const headers = { accept: 'application/json', 'user-agent': 'slipway', ...login.headers, ...call.headers };
  return { ...call, headers: span ? { ...headers, traceparent: span.traceparent } : headers };
}

/** The span gets the server's reason but not its message, which may quote the request. */
function noteAnswer(span: Span | undefined, call: Call, answer: Omit<RawResponse, 'text'>, failure?: KubeError): void {
  const { status, headers } = answer;
  span?.set({ 'http.response.status_code': status, [SPAN_ATTRIBUTES.auditId]: headers['audit-id'] as string });
  if (failure && !call.expected?.includes(status)) span?.fail(String(status), `${status} ${failure.reason}`.trim());
}

/** Something other than the API server, such as a load balancer, may answer, and not in JSON. */
function parseStatus(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
