import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readSettings, startHost } from '@slipway/app';
import { startRedis, type Redis } from '@slipway/processes';
import { Admin, Audit, startSandbox, type Sandbox, type SandboxInfo, type SandboxOptions } from '@slipway/sandbox';
import { afterAll, beforeAll, inject } from 'vitest';
import { Rest } from './rest.ts';

export const unique = (prefix: string) => `${prefix}-${randomBytes(4).toString('hex')}`;

export interface Platform {
  /** The REST API, with the admin token. */
  api: Rest;
  sandbox: SandboxInfo;
  /** The cluster, as its admin. */
  kube: Admin;
  audit: Audit;
  redis: Redis;
  /** With `ownSandbox`. */
  own?: Sandbox;
  /** The variables that the services run with. */
  env: Record<string, string>;
}

export interface PlatformOptions {
  env?: Record<string, string>;
  /** A control plane of its own, for tests that change what holds for a whole cluster. */
  ownSandbox?: SandboxOptions;
}

/** A sandbox, a Redis and the settings to run services on them. Everything opened goes on `stack`. */
export async function startBackends(stack: AsyncDisposableStack, { env, ownSandbox }: PlatformOptions = {}) {
  const dir = stack.adopt(mkdtempSync(join(tmpdir(), 'slipway-test-')), (path) =>
    rmSync(path, { recursive: true, force: true }),
  );
  const redis = stack.adopt(await startRedis({ dir: join(dir, 'redis') }), (each) => each.stop());
  const own = ownSandbox && stack.adopt(await startSandbox(ownSandbox), (each) => each.stop());
  const sandbox = own?.info ?? inject('sandbox');
  return {
    dir,
    redis,
    own,
    sandbox,
    kube: stack.adopt(new Admin(sandbox), (each) => each.close()),
    audit: new Audit(sandbox),
    env: {
      SLIPWAY_PORT: '0',
      SLIPWAY_DATA_DIR: dir,
      SLIPWAY_REDIS_URL: redis.url,
      SLIPWAY_KUBECONFIG: sandbox.slipwayKubeconfig,
      SLIPWAY_ADMIN_TOKEN: randomBytes(16).toString('hex'),
      SLIPWAY_ENCRYPTION_KEY: randomBytes(32).toString('hex'),
      SLIPWAY_LOG_LEVEL: 'error',
      ...env,
    },
  };
}

/** All four services in this process. */
export async function startPlatform(stack: AsyncDisposableStack, options?: PlatformOptions): Promise<Platform> {
  const backends = await startBackends(stack, options);
  const host = stack.adopt(await startHost(readSettings(backends.env)), (each) => each.stop());
  return { ...backends, api: new Rest(host.url, backends.env.SLIPWAY_ADMIN_TOKEN) };
}

/** A platform for the tests of one file. Its fields are there once they run. */
export function usePlatform(options?: PlatformOptions): Platform {
  const platform = {} as Platform;
  const stack = new AsyncDisposableStack();
  beforeAll(async () => void Object.assign(platform, await startPlatform(stack, options)));
  afterAll(() => stack.disposeAsync());
  return platform;
}
