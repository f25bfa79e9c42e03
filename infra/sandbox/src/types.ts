export interface SandboxOptions {
  /** `no-workloads` runs only the housekeeping controllers, and no node. Defaults to `all`. */
  controllers?: 'all' | 'no-workloads' | 'none';
  /** A plain-HTTP authorizer on loopback, asked before RBAC and never cached. */
  authorizationWebhookUrl?: string;
  apiServerArgs?: string[];
}

/** Plain JSON, so that it can be handed to another process. */
export interface SandboxInfo {
  server: string;
  /** PEM. */
  ca: string;
  adminToken: string;
  /** Path of a kubeconfig for the user `admin`. */
  kubeconfig: string;
  /** Path of a kubeconfig for a second cluster administrator, `slipway`. */
  slipwayKubeconfig: string;
  /** Path of the audit log. */
  auditLog: string;
}

export interface Sandbox {
  info: SandboxInfo;
  stop(): Promise<void>;
  /** Kills the API server, and resolves once a new one is ready at the same address. */
  restartApiServer(): Promise<void>;
}

export type Connection = Pick<SandboxInfo, 'server' | 'ca' | 'adminToken'>;

export interface Metadata {
  name: string;
  namespace?: string;
  uid?: string;
  resourceVersion?: string;
  generation?: number;
  deletionTimestamp?: string;
  deletionGracePeriodSeconds?: number;
  finalizers?: string[];
  labels?: Record<string, string>;
  annotations?: Record<string, string>;
  ownerReferences?: { uid: string }[];
}

export interface KubeObject {
  apiVersion: string;
  kind: string;
  metadata: Metadata;
  [field: string]: unknown;
}
