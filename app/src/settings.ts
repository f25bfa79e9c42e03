import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { Name, STAGES } from '@slipway/contract';
import { InvalidKey, Keyring } from '@slipway/store';
import { LOG_LEVELS } from '@slipway/telemetry';
import { z } from 'zod';

export const SERVICES = ['api', ...STAGES] as const;
export type ServiceName = (typeof SERVICES)[number];

/** Something that the operator has to put right. The message says what, and a stack would add nothing. */
export class SetupError extends Error {
  override readonly name = 'SetupError';
}

const whole = (min: number, max: number, fallback: number): z.ZodType<number> => {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number({ error }).int({ error }).min(min, { error }).max(max, { error }).default(fallback);
};

const list = z.string().transform((text) =>
  text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean),
);

const fileText = z.string().transform((path, context) => {
  try {
    return readFileSync(path, 'utf8');
  } catch (error) {
    context.addIssue(`cannot read ${path}: ${(error as NodeJS.ErrnoException).code}`);
    return z.NEVER;
  }
});

const keyring = list.transform((secrets, context) => {
  try {
    return new Keyring(secrets);
  } catch (error) {
    if (!(error instanceof InvalidKey)) throw error;
    context.addIssue(error.message);
    return z.NEVER;
  }
});

const Environment = z.object({
  SLIPWAY_ONLY: list.pipe(z.array(z.enum(SERVICES, `must be among ${SERVICES.join(', ')}`)).min(1)).optional(),
  SLIPWAY_HOST: z.string().default('127.0.0.1'),
  SLIPWAY_PORT: whole(0, 65_535, 8080),
  SLIPWAY_TLS_CERT_FILE: fileText.optional(),
  SLIPWAY_TLS_KEY_FILE: fileText.optional(),
  SLIPWAY_DATA_DIR: z
    .string()
    .transform((path) => resolve(path))
    .prefault(join(process.env['XDG_DATA_HOME'] || join(homedir(), '.local', 'share'), 'slipway')),
  SLIPWAY_KUBECONFIG: z.string().optional(),
  SLIPWAY_REDIS_URL: z
    .url({ protocol: /^rediss?$/, hostname: /./, error: 'must be a redis:// or rediss:// URL' })
    .optional(),
  SLIPWAY_REDIS_PASSWORD: z.string().optional(),
  SLIPWAY_REDIS_CA_FILE: fileText.optional(),
  SLIPWAY_REDIS_SENTINELS: list.pipe(z.array(z.string().regex(/^[^/@\s]+:\d+$/, 'must list host:port'))).optional(),
  SLIPWAY_REDIS_SENTINEL_PASSWORD: z.string().optional(),
  SLIPWAY_ADMIN_TOKEN: z
    .string()
    .trim()
    .regex(/^[!-~]{16,}$/, 'must have at least 16 characters, and no space')
    .optional(),
  SLIPWAY_ENCRYPTION_KEY: keyring.optional(),
  SLIPWAY_INSTALLATION: Name.optional(),
  SLIPWAY_LOG_LEVEL: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`).default('info'),
  SLIPWAY_RETENTION_SECONDS: whole(1, 315_360_000, 7 * 86_400),
  SLIPWAY_RETENTION_DEPLOYS: whole(1, 10_000_000, 2000),
  SLIPWAY_RETENTION_REVISIONS: whole(2, 1000, 20),
  SLIPWAY_CLUSTER_REQUESTS: whole(1, 1000, 64),
  SLIPWAY_CLUSTER_PATIENCE_SECONDS: whole(1, 3600, 30),
  SLIPWAY_FAULT_GRACE_SECONDS: whole(1, 86_400, 45),
  SLIPWAY_WEBHOOK_GRACE_SECONDS: whole(1, 86_400, 20),
});

export type Settings = z.output<typeof Environment>;
export const SETTING_NAMES: string[] = Object.keys(Environment.shape);

/** Reads every setting, and names each one that is wrong. An empty variable counts as unset. */
export function readSettings(environment: Record<string, string | undefined>): Settings {
  const result = Environment.safeParse(Object.fromEntries(Object.entries(environment).filter(([, value]) => value)));
  const faults = result.success
    ? crossCheck(result.data)
    : result.error.issues.map(({ path, message }) => `${String(path[0])}: ${message}`);
  if (!result.success || faults.length > 0) throw new SetupError([...new Set(faults)].join('\n'));
  return result.data;
}

function crossCheck(settings: Settings): string[] {
  const faults: string[] = [];
  if (!settings.SLIPWAY_TLS_CERT_FILE !== !settings.SLIPWAY_TLS_KEY_FILE)
    faults.push('SLIPWAY_TLS_CERT_FILE and SLIPWAY_TLS_KEY_FILE: set both, or neither');
  if (settings.SLIPWAY_REDIS_SENTINELS && !settings.SLIPWAY_REDIS_URL)
    faults.push('SLIPWAY_REDIS_URL: with Sentinels, set it to redis://MASTER-NAME');
  if (settings.SLIPWAY_ONLY && !settings.SLIPWAY_REDIS_URL)
    faults.push('SLIPWAY_REDIS_URL (--redis): separate services need a Redis to share');
  if (settings.SLIPWAY_ONLY && !settings.SLIPWAY_ENCRYPTION_KEY)
    faults.push(
      'SLIPWAY_ENCRYPTION_KEY: separate services must all be given the same key; "openssl rand -base64 32" makes one',
    );
  return faults;
}
