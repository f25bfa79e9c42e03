import { hash, randomBytes, randomUUID } from 'node:crypto';
import type { NewToken, RegisteredCluster, Role, Tenant, TokenInfo, Webhook } from '@slipway/contract';
import type { Redis } from 'ioredis';
import type { Apps } from './apps.ts';
import type { Keyring } from './keyring.ts';
import { keys } from './keys.ts';
import type { Command, Lifecycle } from './lifecycle.ts';

interface StoredToken extends TokenInfo {
  tenant: string;
  hash: string;
}

const SAVE_IF_UNCHANGED = `
if (redis.call('GET', KEYS[1]) or '') ~= ARGV[1] then return 0 end
redis.call('SET', KEYS[1], ARGV[3])
redis.call('SADD', KEYS[2], ARGV[2])
redis.call('HSET', KEYS[3], unpack(ARGV, 4))
return 1`;

/** Tenants, and the tokens, clusters and webhook of each. */
export class Tenants {
  readonly #redis: Redis;
  readonly #keyring: Keyring;
  readonly #lifecycle: Lifecycle;
  readonly #apps: Apps;
  #listed: { version: string | null; tenants: Tenant[] } | undefined;

  constructor(redis: Redis, keyring: Keyring, lifecycle: Lifecycle, apps: Apps) {
    this.#redis = redis;
    this.#keyring = keyring;
    this.#lifecycle = lifecycle;
    this.#apps = apps;
  }

  async get(name: string): Promise<Tenant | undefined> {
    return this.#keyring.open(await this.#redis.hgetBuffer(keys.tenant(name), 'settings'));
  }

  /** Read anew only when a tenant has changed, since every OIDC token is matched against all of them. */
  async list(): Promise<Tenant[]> {
    const version = await this.#redis.get(keys.tenantsVersion);
    if (this.#listed?.version !== version) this.#listed = { version, tenants: await this.#readAll() };
    return this.#listed.tenants;
  }

  async #readAll(): Promise<Tenant[]> {
    const names = (await this.#redis.smembers(keys.tenants)).sort();
    return (await Promise.all(names.map((name) => this.get(name)))).filter((tenant) => tenant !== undefined);
  }

  /** `check` sees the other tenants and throws to refuse. It runs again if one of them changes in between. */
  async put(tenant: Tenant, check: (others: Tenant[]) => Promise<void>): Promise<void> {
    const fields = ['settings', this.#keyring.seal(tenant), ...Object.entries(tenant.limits).flat()];
    for (let saved: unknown; !saved;) {
      const version = (await this.#redis.get(keys.tenantsVersion)) ?? '';
      await check((await this.list()).filter(({ name }) => name !== tenant.name));
      saved = await this.#redis.eval(
        SAVE_IF_UNCHANGED,
        3,
        keys.tenantsVersion,
        keys.tenants,
        keys.tenant(tenant.name),
        version,
        tenant.name,
        randomUUID(),
        ...fields,
      );
    }
    await this.#lifecycle.call('dispatch', { tenant: tenant.name });
  }

  /** Forgets everything about the tenant, so that a later one of the same name inherits nothing. */
  async remove(tenant: string): Promise<void> {
    const doomed = [keys.tenant(tenant), keys.tokens(tenant), keys.clusters(tenant), keys.apps(tenant)];
    for (const token of await this.#storedTokens(tenant)) doomed.push(keys.token(token.hash));
    for (const app of await this.#apps.names(tenant)) {
      const { revisions } = (await this.#apps.get(tenant, app)).state;
      doomed.push(
        keys.app(tenant, app),
        keys.journal(tenant, app),
        ...revisions.map(({ number }) => keys.revision(tenant, app, number)),
      );
    }
    const commands = doomed.map((key): Command => ['UNLINK', key]);
    await this.#lifecycle.call('removeTenant', { tenant }, [
      ...commands,
      ['SREM', keys.tenants, tenant],
      ['SET', keys.tenantsVersion, randomUUID()],
    ]);
  }

  /** Only the token's hash is kept. It is 256 random bits, so a fast hash is enough. */
  async createToken(tenant: string, role: Role, expiresInSeconds: number | undefined): Promise<NewToken> {
    const token = `slw_${randomBytes(32).toString('base64url')}`;
    const expiresAt = expiresInSeconds === undefined ? undefined : new Date(Date.now() + expiresInSeconds * 1000);
    const info = {
      id: randomBytes(8).toString('hex'),
      role,
      createdAt: new Date().toISOString(),
      expiresAt: expiresAt?.toISOString(),
    };
    const stored: StoredToken = { ...info, tenant, hash: hash('sha256', token) };
    const batch = this.#redis
      .multi()
      .set(keys.token(stored.hash), this.#keyring.seal(stored))
      .sadd(keys.tokens(tenant), stored.hash);
    if (expiresAt) batch.pexpireat(keys.token(stored.hash), expiresAt.getTime());
    await batch.exec();
    // Reading them drops the expired ones from the tenant's list.
    if (expiresAt) await this.#storedTokens(tenant);
    return { ...info, token };
  }

  async findToken(token: string): Promise<(TokenInfo & { tenant: string }) | undefined> {
    return this.#keyring.open<StoredToken>(await this.#redis.getBuffer(keys.token(hash('sha256', token))));
  }

  async tokens(tenant: string): Promise<TokenInfo[]> {
    const tokens = (await this.#storedTokens(tenant)).map(({ id, role, createdAt, expiresAt }) => ({
      id,
      role,
      createdAt,
      expiresAt,
    }));
    return tokens.sort((a, b) => a.createdAt.localeCompare(b.createdAt));
  }

  async revokeToken(tenant: string, id: string): Promise<boolean> {
    const token = (await this.#storedTokens(tenant)).find((each) => each.id === id);
    if (token) await this.#redis.multi().del(keys.token(token.hash)).srem(keys.tokens(tenant), token.hash).exec();
    return token !== undefined;
  }

  async putCluster(tenant: string, cluster: RegisteredCluster): Promise<void> {
    await this.#redis.hset(keys.clusters(tenant), cluster.name, this.#keyring.seal(cluster));
  }

  async cluster(tenant: string, name: string): Promise<RegisteredCluster | undefined> {
    return this.#keyring.open(await this.#redis.hgetBuffer(keys.clusters(tenant), name));
  }

  async clusters(tenant: string): Promise<RegisteredCluster[]> {
    const records = await this.#redis.hvalsBuffer(keys.clusters(tenant));
    return records
      .map((record) => this.#keyring.open<RegisteredCluster>(record))
      .sort((a, b) => a.name.localeCompare(b.name));
  }

  async removeCluster(tenant: string, name: string): Promise<boolean> {
    return (await this.#redis.hdel(keys.clusters(tenant), name)) === 1;
  }

  async setWebhook(tenant: string, webhook: Webhook | undefined): Promise<void> {
    if (webhook) await this.#redis.hset(keys.tenant(tenant), 'webhook', this.#keyring.seal(webhook));
    else await this.#redis.hdel(keys.tenant(tenant), 'webhook');
  }

  async webhook(tenant: string): Promise<Webhook | undefined> {
    return this.#keyring.open(await this.#redis.hgetBuffer(keys.tenant(tenant), 'webhook'));
  }

  async #storedTokens(tenant: string): Promise<StoredToken[]> {
    const hashes = await this.#redis.smembers(keys.tokens(tenant));
    const records = await Promise.all(hashes.map((each) => this.#redis.getBuffer(keys.token(each))));
    const expired = hashes.filter((_, at) => !records[at]);
    if (expired.length > 0) await this.#redis.srem(keys.tokens(tenant), expired);
    return records.flatMap((record) => this.#keyring.open<StoredToken>(record) ?? []);
  }
}
