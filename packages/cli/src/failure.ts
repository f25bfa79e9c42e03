import { ApiError, ConnectionError } from '@slipway/client';
import { EXIT, UsageError } from './exit.ts';

/** Fields whose flag is not simply their name. */
const FLAGS: Record<string, string> = {
  serviceAccountName: '--service-account',
  timeoutSeconds: '--timeout',
  manifests: '--filename',
  everySeconds: '--every',
  expiresInSeconds: '--expires-in',
  'limits.deploysPerMinute': '--deploys-per-minute',
  'limits.queued': '--max-queued',
  'limits.running': '--max-running',
  'Idempotency-Key': '--idempotency-key',
  claims: '--claim',
  tenant: 'the tenant',
  name: 'the name',
};

function flagOf(field: string): string {
  const name = field.replace(/^oidc\[\d+]\./, '').replace(/\[.*/, '');
  return FLAGS[name] ?? `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

function withRemedy({ message, cause }: ConnectionError): string {
  const { code } = cause as NodeJS.ErrnoException;
  if (code === 'EPROTO') return `${message.trim()}\nIf the server has no TLS, begin SLIPWAY_URL with http://`;
  if (code !== 'ECONNREFUSED' && code !== 'ENOTFOUND') return message;
  return `${message}\nCheck SLIPWAY_URL, or unset it to work without a server`;
}

export interface Failure {
  message: string;
  exitCode: number;
}

/** Undefined for an error that the client commands do not expect. */
export function explain(error: unknown): Failure | undefined {
  if (error instanceof UsageError) return { message: error.message, exitCode: EXIT.usage };
  if (error instanceof ConnectionError) return { message: withRemedy(error), exitCode: EXIT.error };
  if (!(error instanceof ApiError)) return undefined;
  const { status, detail, errors } = error.problem;
  const fields = errors?.map(({ field, message }) => (field ? `${flagOf(field)}: ${message}` : message));
  const message = fields?.join('\n') ?? (status === 401 ? `SLIPWAY_TOKEN: ${detail}` : detail);
  return { message, exitCode: status === 400 && fields ? EXIT.usage : EXIT.error };
}
