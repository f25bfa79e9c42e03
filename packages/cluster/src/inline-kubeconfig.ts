import { isRecord, recordAt, recordsAt, stringAt, stringsAt, type JsonRecord } from '@slipway/contract';
import { parseDocument } from 'yaml';

export class InvalidKubeconfig extends Error {
  override readonly name = 'InvalidKubeconfig';
}

/** One context of an uploaded kubeconfig. Nothing in it can make Slipway run a program or read a file. */
export interface InlineKubeconfig {
  cluster: { server: string; caData?: string | undefined; tlsServerName?: string | undefined; skipTLSVerify: boolean };
  user: Partial<Record<'token' | 'certData' | 'keyData' | 'username' | 'password', string | undefined>>;
  impersonation: Record<string, string | string[]>;
}

const ALLOWED = {
  cluster: [
    'server',
    'certificate-authority-data',
    'tls-server-name',
    'insecure-skip-tls-verify',
    'disable-compression',
    'extensions',
  ],
  user: [
    'token',
    'client-certificate-data',
    'client-key-data',
    'username',
    'password',
    'as',
    'as-groups',
    'as-uid',
    'as-user-extra',
    'extensions',
  ],
};

/** Reads the current context. Every entry is checked, used or not, and no message quotes a value. */
export function parseInlineKubeconfig(text: string): InlineKubeconfig {
  const root = parseYaml(text);
  const refused = [...refusedFields(root, 'cluster'), ...refusedFields(root, 'user')];
  if (refused.length > 0) {
    throw new InvalidKubeconfig(
      `only inline credentials are allowed, so remove ${refused.join(', ')}. ` +
        '"kubectl config view --minify --flatten" inlines files; for a plugin, register a context instead',
    );
  }
  const contexts = recordsAt(root, 'contexts');
  const current =
    stringAt(root, 'current-context') || (contexts.length === 1 ? stringAt(contexts[0], 'name') : undefined);
  const context = entry(root, 'context', current);
  const user = entry(root, 'user', stringAt(context, 'user'));
  return {
    cluster: readCluster(entry(root, 'cluster', stringAt(context, 'cluster'))),
    user: readUser(user),
    impersonation: impersonationOf(user),
  };
}

function parseYaml(text: string): unknown {
  const document = parseDocument(text, { logLevel: 'silent', merge: true });
  const [error] = document.errors;
  if (error) throw new InvalidKubeconfig(`line ${error.linePos?.[0].line ?? 1} is not valid YAML`);
  try {
    return document.toJS();
  } catch {
    throw new InvalidKubeconfig('an alias is undefined, or used too often');
  }
}

function refusedFields(root: unknown, type: keyof typeof ALLOWED): string[] {
  return recordsAt(root, `${type}s`).flatMap((item, index) =>
    Object.entries(recordAt(item, type))
      .filter(([field, value]) => value !== null && !ALLOWED[type].includes(field))
      .map(([field]) => `${type}s[${index}].${type}.${field.slice(0, 40)}`),
  );
}

function entry(root: unknown, type: string, name: string | undefined): JsonRecord {
  const found = recordsAt(root, `${type}s`).find((item) => name !== undefined && item['name'] === name)?.[type];
  if (isRecord(found)) return found;
  throw new InvalidKubeconfig(
    type === 'context' ? 'current-context names no context' : `the current context names no ${type} of this file`,
  );
}

function readCluster(cluster: JsonRecord): InlineKubeconfig['cluster'] {
  const server = URL.parse(stringAt(cluster, 'server') ?? '');
  if (server?.protocol !== 'https:' || server.username || server.password || server.search) {
    throw new InvalidKubeconfig('server must be a plain https:// address');
  }
  return {
    server: server.href.replace(/\/$/, ''),
    caData: stringAt(cluster, 'certificate-authority-data'),
    tlsServerName: stringAt(cluster, 'tls-server-name'),
    skipTLSVerify: cluster['insecure-skip-tls-verify'] === true,
  };
}

function readUser(user: JsonRecord): InlineKubeconfig['user'] {
  const read = {
    token: stringAt(user, 'token')?.trim(),
    certData: stringAt(user, 'client-certificate-data'),
    keyData: stringAt(user, 'client-key-data'),
    username: stringAt(user, 'username'),
    password: stringAt(user, 'password'),
  };
  if (read.token || (read.certData && read.keyData) || (read.username && read.password)) return read;
  throw new InvalidKubeconfig('the user has no token, and no client-certificate-data with client-key-data');
}

/** The client library drops all of these but `as`, which would leave a deploy with other rights than kubectl has. */
export function impersonationOf(user: JsonRecord): InlineKubeconfig['impersonation'] {
  const extras = Object.keys(recordAt(user, 'as-user-extra')).map((key) => [
    `Impersonate-Extra-${encodeURIComponent(key)}`,
    stringsAt(user, 'as-user-extra', key),
  ]);
  const headers = [
    ['Impersonate-User', stringAt(user, 'as') ?? ''],
    ['Impersonate-Uid', stringAt(user, 'as-uid') ?? ''],
    ['Impersonate-Group', stringsAt(user, 'as-groups')],
    ...extras,
  ] as [string, string | string[]][];
  return Object.fromEntries(headers.filter(([, value]) => value.length > 0));
}
