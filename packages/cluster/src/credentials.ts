import type { RequestOptions } from 'node:https';
import type { KubeConfig } from '@kubernetes/client-node';
import { ClusterUnreachable } from './errors.ts';

type TlsOptions = Pick<RequestOptions, 'ca' | 'cert' | 'key' | 'rejectUnauthorized' | 'servername'>;

/** What one request is sent with. */
export interface Login {
  headers: Record<string, string | string[]>;
  tls: TlsOptions;
  /** Logins with the same id can share connections. */
  tlsId: string;
}

/** A login that is fetched again once it is old or refused, by one caller at a time. */
export class Credentials {
  readonly #fetch: () => Promise<Login>;
  readonly #lifetimeMs: number;
  #login: Promise<Login> | undefined;
  #fetchedAt = 0;

  constructor(fetch: () => Promise<Login>, lifetimeMs: number) {
    this.#fetch = fetch;
    this.#lifetimeMs = lifetimeMs;
  }

  get(): Promise<Login> {
    if (!this.#login || Date.now() - this.#fetchedAt > this.#lifetimeMs) {
      const login = this.#fetch();
      login.catch(() => this.forget(login));
      this.#login = login;
      this.#fetchedAt = Date.now();
    }
    return this.#login;
  }

  forget(login: Promise<Login>): void {
    if (this.#login === login) this.#login = undefined;
  }
}

/** Exec plugins and token files have their own expiry, which the library checks each time it is asked. */
const KUBECONFIG_LIFETIME_MS = 30_000;

export function kubeconfigCredentials(config: KubeConfig, extraHeaders: Login['headers']): Credentials {
  return new Credentials(async () => {
    const options: RequestOptions = {};
    await config.applyToHTTPSOptions(options).catch((error: Error) => {
      // A plugin's error can hold its output, and so a token.
      throw new ClusterUnreachable(`The credentials of context "${config.currentContext}" could not be loaded`, {
        cause: error,
      });
    });
    const { ca, cert, key, rejectUnauthorized = true, servername, auth } = options;
    const basic = auth && { Authorization: `Basic ${Buffer.from(auth).toString('base64')}` };
    return {
      headers: { ...basic, ...(options.headers as Login['headers']), ...extraHeaders },
      tls: { ca, cert, key, rejectUnauthorized, servername },
      tlsId: `${String(ca)}${String(cert)}`,
    };
  }, KUBECONFIG_LIFETIME_MS);
}
