import { SlipwayClient } from '@slipway/client';
import { UsageError } from './exit.ts';
import { nodeFetch } from './http.ts';
import type { Environment } from './terminal/screen.ts';

export interface PlaceFlags {
  namespace?: string;
  context?: string;
  kubeconfig?: string;
  dataDir?: string;
}

export interface Need extends PlaceFlags {
  /**
   * `records` only reads or cancels, and may be started over. `workers` runs a deploy. `rules` involves no cluster.
   * `server` and `admin` make no sense without a server.
   */
  of: 'rules' | 'records' | 'workers' | 'server' | 'admin';
  /** The deploy that the command is about. */
  deploy?: string;
}

export interface Session {
  client: SlipwayClient;
  /** Present when the services end with the command. */
  local?: {
    namespace: string;
    cluster: string;
    /** So that a later command finds it by its id alone. */
    remember(deploy: string): void;
  };
}

/** Runs the services for as long as `work` takes. `note` tells the user something on the side. */
export type RunLocally = <T>(
  need: Need,
  note: (text: string) => void,
  work: (session: Session) => Promise<T>,
) => Promise<T>;

/** About three seconds, so that a mistyped address is soon reported. */
const RETRIES = 4;

export function serverSession(url: string, env: Environment, need: Need): Session {
  const address = URL.parse(url);
  if (!address || !/^https?:$/.test(address.protocol) || address.username || address.search || address.hash)
    throw new UsageError('SLIPWAY_URL must be an address such as https://slipway.example.com or http://127.0.0.1:8080');
  if (need.context ?? need.kubeconfig ?? need.dataDir)
    throw new UsageError(
      '--context, --kubeconfig and --data-dir are for working without a server, but SLIPWAY_URL is set. Unset it, or use --cluster',
    );
  const token = ((need.of === 'admin' && env['SLIPWAY_ADMIN_TOKEN']) || env['SLIPWAY_TOKEN'])?.trim();
  if (!token) throw new UsageError('SLIPWAY_URL is set, but SLIPWAY_TOKEN is not. "slipway token create" makes one');
  if (!/^[!-~]+$/.test(token))
    throw new UsageError('SLIPWAY_TOKEN holds a space or another character that no token has');
  const tenant = env['SLIPWAY_TENANT'];
  return { client: new SlipwayClient({ url: address.href, token, tenant, fetch: nodeFetch, retries: RETRIES }) };
}
