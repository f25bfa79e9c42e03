import { z } from 'zod';
import { NamePattern } from './names.ts';

export const Role = z.enum(['read', 'deploy', 'approve']);
export type Role = z.infer<typeof Role>;

const patterns = z.array(NamePattern).max(1000);

const SecureUrl = z
  .url({ protocol: /^https?$/ })
  .max(2048)
  .refine((url) => /^(https:|http:\/\/(localhost|127(\.\d+){3}|\[::1\])(:\d+)?(\/|$))/.test(url), {
    error: 'use https; plain http is for loopback only',
  });

export const OidcTrust = z.strictObject({
  issuer: SecureUrl,
  audience: z.string().min(1),
  claims: z
    .record(z.string(), z.string())
    .refine(
      (claims) => Object.keys(claims).length > 0,
      'require at least one claim: a CI issuer signs for all its customers',
    ),
  role: Role.default('deploy'),
});
export type OidcTrust = z.infer<typeof OidcTrust>;

export const TenantSettings = z.strictObject({
  namespaces: patterns,
  serviceAccounts: patterns,
  clusterScope: z.boolean().default(false),
  sharedNamespaces: z.boolean().default(false),
  requireApproval: z.boolean().default(false),
  oidc: z.array(OidcTrust).max(20).default([]),
  limits: z
    .strictObject({
      deploysPerMinute: z.int().min(1).default(12_000),
      queued: z.int().min(1).default(1000),
      running: z.int().min(1).default(20),
    })
    .prefault({}),
});
export type TenantSettings = z.input<typeof TenantSettings>;

export const Tenant = z.object({ name: z.string(), ...TenantSettings.shape }).meta({ id: 'Tenant' });
export type Tenant = z.infer<typeof Tenant>;

export const TokenRequest = z.strictObject({
  role: Role.default('deploy'),
  expiresInSeconds: z.int().min(1).max(315_360_000).optional(),
});
export type TokenRequest = z.input<typeof TokenRequest>;

export const TokenInfo = z.object({
  id: z.string(),
  role: Role,
  createdAt: z.iso.datetime(),
  expiresAt: z.iso.datetime().optional(),
});
export type TokenInfo = z.infer<typeof TokenInfo>;

export const NewToken = TokenInfo.extend({ token: z.string().describe('Shown this once.') });
export type NewToken = z.infer<typeof NewToken>;

const clusterLimits = { namespaces: patterns.optional(), clusterScope: z.boolean().optional() };

export const ClusterRequest = z
  .strictObject({
    kubeconfig: z.string().max(262_144).optional().describe('With inline credentials only.'),
    context: z.string().min(1).max(512).optional().describe("A context of Slipway's own kubeconfig."),
    ...clusterLimits,
  })
  .refine(({ kubeconfig, context }) => (kubeconfig === undefined) !== (context === undefined), {
    path: ['kubeconfig'],
    error: 'give exactly one of kubeconfig and context',
  });
export type ClusterRequest = z.infer<typeof ClusterRequest>;

export const ClusterInfo = z.object({
  name: z.string(),
  server: z.string(),
  context: z.string().optional(),
  ...clusterLimits,
});
export type ClusterInfo = z.infer<typeof ClusterInfo>;

export type RegisteredCluster = ClusterInfo & ClusterRequest;

export const WebhookRequest = z.strictObject({ url: SecureUrl });
export type WebhookRequest = z.infer<typeof WebhookRequest>;

export const Webhook = z.object({
  url: z.string(),
  secret: z.string().describe('Signs each delivery. Shown this once.'),
});
export type Webhook = z.infer<typeof Webhook>;

export const Caller = z.object({
  subject: z.string(),
  role: z.enum([...Role.options, 'admin']),
  tenant: z.string().optional(),
  requireApproval: z.boolean().optional(),
});
export type Caller = z.infer<typeof Caller>;
