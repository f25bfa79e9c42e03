import { KubeConfig } from '@kubernetes/client-node';
import { stringAt, type RegisteredCluster } from '@slipway/contract';
import { LRUCache } from 'lru-cache';
import { Channel, type ChannelOptions } from './channel.ts';
import { KubeClient } from './client.ts';
import { Credentials, kubeconfigCredentials, type Login } from './credentials.ts';
import { Discovery } from './discovery.ts';
import { Endpoint } from './endpoint.ts';
import { ClusterUnreachable, hasStatus, ServiceAccountMissing } from './errors.ts';
import { parseInlineKubeconfig } from './inline-kubeconfig.ts';
import { OwnKubeconfig, type Context } from './own-kubeconfig.ts';
import { locate, RESOURCES } from './resources.ts';

export interface ClustersOptions {
  kubeconfig?: string | undefined;
  maxRequests: number;
  patienceMs: number;
}

export type ClientOptions = Omit<ChannelOptions, 'patienceMs'>;

interface Connection {
  endpoint: Endpoint;
  discovery: Discovery;
  credentials: Credentials;
}

const TOKEN_SECONDS = 600;

/** Every cluster that a process talks to. Connections, discovery and tokens outlive a deploy. */
export class Clusters {
  readonly #options: ClustersOptions;
  readonly #own: OwnKubeconfig;
  readonly #connections = new LRUCache<string, Connection>({ max: 500, dispose: ({ endpoint }) => endpoint.close() });
  readonly #tokens = new LRUCache<string, Credentials>({ max: 20_000 });

  constructor(options: ClustersOptions) {
    this.#options = options;
    this.#own = new OwnKubeconfig(options.kubeconfig);
  }

  /** A context of Slipway's own kubeconfig; without a name, the home cluster's. */
  describeContext(name?: string): { name: string; server: string; namespace: string } | undefined {
    const config = this.#own.context(name)?.config;
    const server = config?.getCurrentCluster()?.server;
    if (!config || !server) return undefined;
    return { name: config.currentContext, server, namespace: config.contexts[0]?.namespace ?? 'default' };
  }

  /** Slipway's own identity on the home cluster. It only requests tokens and reads RBAC objects. */
  asSlipway(options: ClientOptions): KubeClient {
    return this.#client(this.#ofContext(undefined), options);
  }

  asServiceAccount(namespace: string, name: string, options: ClientOptions): KubeClient {
    const home = this.#ofContext(undefined);
    const key = `${namespace}/${name}`;
    const credentials =
      this.#tokens.get(key) ?? new Credentials(() => this.#requestToken(home, namespace, name), TOKEN_SECONDS * 500);
    this.#tokens.set(key, credentials);
    return this.#client({ ...home, credentials }, options);
  }

  asRegistered({ kubeconfig, context }: RegisteredCluster, options: ClientOptions): KubeClient {
    if (kubeconfig === undefined) return this.#client(this.#ofContext(context), options);
    return this.#client(
      this.#connect(`inline:${kubeconfig}`, () => inlineContext(kubeconfig)),
      options,
    );
  }

  close(): void {
    this.#connections.clear();
  }

  #client({ endpoint, credentials, discovery }: Connection, options: ClientOptions): KubeClient {
    return new KubeClient(
      new Channel(endpoint, credentials, { ...options, patienceMs: this.#options.patienceMs }),
      discovery,
    );
  }

  #ofContext(name: string | undefined): Connection {
    return this.#connect(`context:${name ?? ''}`, () => {
      const context = this.#own.context(name);
      if (context) return context;
      throw new ClusterUnreachable(
        name === undefined
          ? 'Slipway has no home cluster: start it with --kubeconfig, or deploy to a registered cluster'
          : `Slipway's kubeconfig has no context "${name}"`,
      );
    });
  }

  #connect(key: string, load: () => Context): Connection {
    let connection = this.#connections.get(key);
    if (connection) return connection;
    const { config, impersonation } = load();
    const { server = '', proxyUrl } = config.getCurrentCluster() ?? {};
    connection = {
      endpoint: new Endpoint(server, proxyUrl, this.#options.maxRequests),
      discovery: new Discovery(),
      credentials: kubeconfigCredentials(config, impersonation),
    };
    this.#connections.set(key, connection);
    return connection;
  }

  /** Deploys share the request, so the cancelling of one must not end it. */
  async #requestToken(home: Connection, namespace: string, name: string): Promise<Login> {
    const { channel } = this.#client(home, { signal: new AbortController().signal, assertMayWrite: () => {} });
    try {
      const { text } = await channel.send({
        method: 'POST',
        ...locate({ resource: RESOURCES.serviceAccounts, namespace, name }, {}, 'token'),
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ spec: { expirationSeconds: TOKEN_SECONDS } }),
      });
      // Without Slipway's own client certificate, which the server would prefer to the token.
      const { cert: _cert, key: _key, ...tls } = (await home.credentials.get()).tls;
      const headers = { Authorization: `Bearer ${stringAt(JSON.parse(text), 'status', 'token')}` };
      return { headers, tls, tlsId: `token:${String(tls.ca)}` };
    } catch (error) {
      if (hasStatus(error, 404)) {
        const cause = error.missing === 'namespaces' ? ', nor does the namespace' : '';
        throw new ServiceAccountMissing(
          `The ServiceAccount "${name}" does not exist in namespace "${namespace}"${cause}`,
        );
      }
      if (!hasStatus(error, 403)) throw error;
      throw new ClusterUnreachable(
        `Slipway may not request a token for ServiceAccount ${namespace}/${name}: ${error.message}`,
      );
    }
  }
}

function inlineContext(text: string): Context {
  const { cluster, user, impersonation } = parseInlineKubeconfig(text);
  const config = new KubeConfig();
  config.loadFromClusterAndUser({ name: 'cluster', ...cluster }, { name: 'user', ...user });
  return { config, impersonation };
}
