import type {
  App,
  AppSummary,
  Caller,
  ClusterInfo,
  ClusterRequest,
  Config,
  DeleteRequest,
  Deploy,
  DeployPage,
  DeployQuery,
  DeployRequest,
  DriftRequest,
  DriftSchedule,
  NewToken,
  OtlpTrace,
  Plan,
  RecoverRequest,
  RestartRequest,
  RollbackRequest,
  Tenant,
  TenantSettings,
  TokenInfo,
  TokenRequest,
  Webhook,
  WebhookRequest,
} from '@slipway/contract';
import { isAtRest, isFinal } from '@slipway/contract/status';
import { followEvents, type EventOptions, type StreamedEvent } from './events.ts';
import { Transport, type Call, type CallOptions, type ClientOptions } from './transport.ts';

export interface SubmitOptions extends CallOptions {
  /** By default a new one, which makes the client's own retries safe. */
  idempotencyKey?: string | undefined;
  traceparent?: string | undefined;
}

/** Below the idle limit of common proxies. */
const LONG_POLL_SECONDS = 25;

function path(parts: TemplateStringsArray, ...names: string[]): string {
  // A URL would take these as steps along the path, and reach another route.
  const odd = names.find((name) => /^\.{0,2}$/.test(name));
  if (odd !== undefined) throw new RangeError(`"${odd}" is not a name or an id`);
  return String.raw(parts, ...names.map(encodeURIComponent));
}

/** `randomUUID` is missing from pages served over plain http. */
function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

/** Every route of the REST API. Methods reject with `ApiError` or `ConnectionError`. */
export class SlipwayClient {
  readonly #transport: Transport;

  constructor(options: ClientOptions) {
    this.#transport = new Transport(options);
  }

  deploy(request: DeployRequest, options?: SubmitOptions): Promise<Deploy> {
    return this.#submit('POST', '/v1/deploys', { body: request }, options);
  }

  listDeploys(query: DeployQuery = {}, options?: CallOptions): Promise<DeployPage> {
    return this.#transport.json('GET', '/v1/deploys', { ...options, query });
  }

  getDeploy(id: string, { waitSeconds, ...options }: CallOptions & { waitSeconds?: number } = {}): Promise<Deploy> {
    return this.#transport.json('GET', path`/v1/deploys/${id}`, { ...options, query: { waitSeconds } });
  }

  /** Resolves once the deploy has ended or awaits approval. */
  async waitFor(id: string, options?: CallOptions): Promise<Deploy> {
    for (;;) {
      const deploy = await this.getDeploy(id, { ...options, waitSeconds: LONG_POLL_SECONDS });
      if (isAtRest(deploy.status)) return deploy;
    }
  }

  /** Each event once, from the first to the final status, across dropped connections. */
  events(id: string, options: EventOptions = {}): AsyncGenerator<StreamedEvent> {
    const hasEnded = async (): Promise<boolean> => {
      const call = { signal: options.signal, retries: 0 };
      return isFinal((await this.#transport.json<Deploy>('GET', path`/v1/deploys/${id}`, call)).status);
    };
    return followEvents(this.#transport, path`/v1/deploys/${id}/events`, options, hasEnded);
  }

  /** Refused with 409 until the deploy has been planned. */
  getPlan(id: string, { diffs, ...options }: CallOptions & { diffs?: boolean } = {}): Promise<Plan> {
    return this.#transport.json('GET', path`/v1/deploys/${id}/plan`, { ...options, query: { diffs } });
  }

  getTrace(id: string, options?: CallOptions): Promise<OtlpTrace> {
    return this.#transport.json('GET', path`/v1/deploys/${id}/trace`, options);
  }

  approve(id: string, options?: CallOptions): Promise<Deploy> {
    return this.#transport.json('POST', path`/v1/deploys/${id}/approve`, { ...options, retries: 0 });
  }

  cancel(id: string, options?: CallOptions): Promise<Deploy> {
    return this.#transport.json('POST', path`/v1/deploys/${id}/cancel`, options);
  }

  listApps(options?: CallOptions): Promise<AppSummary[]> {
    return this.#list('/v1/apps', options);
  }

  getApp(app: string, options?: CallOptions): Promise<App> {
    return this.#transport.json('GET', path`/v1/apps/${app}`, options);
  }

  rollback(app: string, request: RollbackRequest = {}, options?: SubmitOptions): Promise<Deploy> {
    return this.#submit('POST', path`/v1/apps/${app}/rollback`, { body: request }, options);
  }

  restart(app: string, request: RestartRequest = {}, options?: SubmitOptions): Promise<Deploy> {
    return this.#submit('POST', path`/v1/apps/${app}/restart`, { body: request }, options);
  }

  drift(app: string, request: DriftRequest = {}, options?: SubmitOptions): Promise<Deploy> {
    return this.#submit('POST', path`/v1/apps/${app}/drift`, { body: request }, options);
  }

  recover(app: string, request: RecoverRequest, options?: SubmitOptions): Promise<Deploy> {
    return this.#submit('POST', path`/v1/apps/${app}/recover`, { body: request }, options);
  }

  deleteApp(app: string, request: DeleteRequest = {}, options?: SubmitOptions): Promise<Deploy> {
    return this.#submit('DELETE', path`/v1/apps/${app}`, { query: request }, options);
  }

  putDriftSchedule(
    app: string,
    body: { everySeconds: number; repair?: boolean },
    options?: CallOptions,
  ): Promise<DriftSchedule> {
    return this.#transport.json('PUT', path`/v1/apps/${app}/drift-schedule`, { ...options, body });
  }

  deleteDriftSchedule(app: string, options?: CallOptions): Promise<void> {
    return this.#transport.json('DELETE', path`/v1/apps/${app}/drift-schedule`, options);
  }

  me(options?: CallOptions): Promise<Caller> {
    return this.#transport.json('GET', '/v1/me', options);
  }

  rules(options?: CallOptions): Promise<Config> {
    return this.#transport.json('GET', '/v1/rules', options);
  }

  listTenants(options?: CallOptions): Promise<Tenant[]> {
    return this.#list('/v1/tenants', options);
  }

  getTenant(tenant: string, options?: CallOptions): Promise<Tenant> {
    return this.#transport.json('GET', path`/v1/tenants/${tenant}`, options);
  }

  putTenant(tenant: string, body: TenantSettings, options?: CallOptions): Promise<Tenant> {
    return this.#transport.json('PUT', path`/v1/tenants/${tenant}`, { ...options, body });
  }

  deleteTenant(tenant: string, options?: CallOptions): Promise<void> {
    return this.#transport.json('DELETE', path`/v1/tenants/${tenant}`, options);
  }

  createToken(tenant: string, body: TokenRequest = {}, options?: CallOptions): Promise<NewToken> {
    return this.#transport.json('POST', path`/v1/tenants/${tenant}/tokens`, { ...options, body, retries: 0 });
  }

  listTokens(tenant: string, options?: CallOptions): Promise<TokenInfo[]> {
    return this.#list(path`/v1/tenants/${tenant}/tokens`, options);
  }

  revokeToken(tenant: string, id: string, options?: CallOptions): Promise<void> {
    return this.#transport.json('DELETE', path`/v1/tenants/${tenant}/tokens/${id}`, options);
  }

  putCluster(tenant: string, name: string, body: ClusterRequest, options?: CallOptions): Promise<ClusterInfo> {
    return this.#transport.json('PUT', path`/v1/tenants/${tenant}/clusters/${name}`, { ...options, body });
  }

  listClusters(tenant: string, options?: CallOptions): Promise<ClusterInfo[]> {
    return this.#list(path`/v1/tenants/${tenant}/clusters`, options);
  }

  deleteCluster(tenant: string, name: string, options?: CallOptions): Promise<void> {
    return this.#transport.json('DELETE', path`/v1/tenants/${tenant}/clusters/${name}`, options);
  }

  putWebhook(tenant: string, body: WebhookRequest, options?: CallOptions): Promise<Webhook> {
    return this.#transport.json('PUT', path`/v1/tenants/${tenant}/webhook`, { ...options, body });
  }

  deleteWebhook(tenant: string, options?: CallOptions): Promise<void> {
    return this.#transport.json('DELETE', path`/v1/tenants/${tenant}/webhook`, options);
  }

  health(options?: CallOptions): Promise<{ status: string }> {
    return this.#transport.json('GET', '/healthz', { ...options, retries: 0 });
  }

  ready(options?: CallOptions): Promise<{ status: string }> {
    return this.#transport.json('GET', '/readyz', { ...options, retries: 0 });
  }

  metrics(options?: CallOptions): Promise<string> {
    return this.#transport.text('/metrics', options);
  }

  openApi(options?: CallOptions): Promise<object> {
    return this.#transport.json('GET', '/openapi.json', options);
  }

  #submit(method: string, route: string, call: Call, options: SubmitOptions = {}): Promise<Deploy> {
    const { idempotencyKey = newKey(), traceparent, ...rest } = options;
    return this.#transport.json(method, route, {
      ...call,
      ...rest,
      headers: { 'idempotency-key': idempotencyKey, traceparent },
    });
  }

  async #list<T>(route: string, options: CallOptions | undefined): Promise<T[]> {
    return (await this.#transport.json<{ items: T[] }>('GET', route, options)).items;
  }
}
