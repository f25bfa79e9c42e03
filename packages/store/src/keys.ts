/** Tenant, app and cluster names cannot hold a colon, and ids are Slipway's own, so no two keys collide. */
export const PREFIX = 'slipway:';

export const keys = {
  format: `${PREFIX}format`,
  tenants: `${PREFIX}tenants`,
  tenantsVersion: `${PREFIX}tenants-version`,
  undelivered: `${PREFIX}undelivered`,
  driftDue: `${PREFIX}drift-due`,
  changes: `${PREFIX}changes`,
  cancels: `${PREFIX}cancels`,
  tenant: (tenant: string): string => `${PREFIX}tenant:${tenant}`,
  tokens: (tenant: string): string => `${PREFIX}tokens:${tenant}`,
  token: (hash: string): string => `${PREFIX}token:${hash}`,
  clusters: (tenant: string): string => `${PREFIX}clusters:${tenant}`,
  apps: (tenant: string): string => `${PREFIX}apps:${tenant}`,
  app: (tenant: string, app: string): string => `${PREFIX}app:${tenant}:${app}`,
  journal: (tenant: string, app: string): string => `${PREFIX}journal:${tenant}:${app}`,
  revision: (tenant: string, app: string, number: number): string => `${PREFIX}revision:${tenant}:${app}:${number}`,
  deploys: (tenant: string, app?: string): string => `${PREFIX}deploys:${tenant}${app === undefined ? '' : `:${app}`}`,
  idempotency: (tenant: string, hash: string): string => `${PREFIX}idempotency:${tenant}:${hash}`,
  deploy: (id: string): string => `${PREFIX}deploy:${id}`,
  part: (id: string, part: 'input' | 'plan' | 'events' | 'spans'): string => `${PREFIX}deploy:${id}:${part}`,
};
