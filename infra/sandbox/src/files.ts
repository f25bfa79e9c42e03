import { generateKeyPairSync, randomBytes } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const USERS = { admin: 'admin', slipway: 'slipway', controllers: 'sandbox-controllers', node: 'sandbox-node' };

const NAMES = {
  etcd: 'etcd',
  certificate: 'apiserver.crt',
  certificateKey: 'apiserver.key',
  signingKey: 'service-accounts.key',
  tokens: 'tokens.csv',
  auditPolicy: 'audit-policy.json',
  auditLog: 'audit.log',
  authorizer: 'authorizer.json',
  adminKubeconfig: 'admin.kubeconfig',
  slipwayKubeconfig: 'slipway.kubeconfig',
  controllersKubeconfig: 'controllers.kubeconfig',
};

const AUDIT_POLICY = {
  apiVersion: 'audit.k8s.io/v1',
  kind: 'Policy',
  omitStages: ['RequestReceived'],
  rules: [
    {
      level: 'None',
      users: [USERS.controllers, USERS.node, 'system:apiserver', 'system:aggregator', 'system:kube-aggregator'],
    },
    { level: 'Metadata', verbs: ['watch'], omitStages: ['ResponseComplete'] },
    { level: 'Metadata' },
  ],
};

/** Where one sandbox keeps its files, and its users' tokens. */
export interface Home {
  dir: string;
  paths: Record<keyof typeof NAMES, string>;
  tokens: Record<keyof typeof USERS, string>;
}

/** Writes what the API server reads when it starts. */
export async function prepareHome(dir: string, authorizerUrl: string | undefined): Promise<Home> {
  const paths = mapValues(NAMES, (name) => join(dir, name));
  const tokens = mapValues(USERS, () => randomBytes(24).toString('hex'));
  const rows = Object.values(mapValues(USERS, (user, key) => `${tokens[key]},${user},${user},system:masters\n`));
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  await writeFile(paths.tokens, rows.join(''));
  await writeFile(paths.signingKey, privateKey.export({ type: 'sec1', format: 'pem' }));
  await writeFile(paths.auditPolicy, JSON.stringify(AUDIT_POLICY));
  if (authorizerUrl) await writeFile(paths.authorizer, JSON.stringify(authorizerKubeconfig(authorizerUrl)));
  return { dir, paths, tokens };
}

function authorizerKubeconfig(server: string): object {
  const name = 'authorizer';
  return {
    apiVersion: 'v1',
    kind: 'Config',
    clusters: [{ name, cluster: { server } }],
    contexts: [{ name, context: { cluster: name } }],
    'current-context': name,
  };
}

function mapValues<K extends string>(
  record: Record<K, string>,
  map: (value: string, key: K) => string,
): Record<K, string> {
  const keys = Object.keys(record) as K[];
  return Object.fromEntries(keys.map((key) => [key, map(record[key], key)])) as Record<K, string>;
}
