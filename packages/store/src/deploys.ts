import { hash } from 'node:crypto';
import type { Deploy, DeployEvent, DeployPage, ManifestFile, Status } from '@slipway/contract';
import type { SpanBatch } from '@slipway/telemetry';
import type { Redis } from 'ioredis';
import { toDeploy, type Request } from './deploy-record.ts';
import { isSealed, type Keyring } from './keyring.ts';
import { keys } from './keys.ts';
import type { Command, Lifecycle } from './lifecycle.ts';

export interface Submission extends Request {
  files?: ManifestFile[] | undefined;
  idempotencyKey?: string | undefined;
  /** Runs right after the app's present deploy, outside the tenant's limits. */
  ahead?: boolean;
}

export interface Refusal {
  refused: 'no-tenant' | 'queue-full' | 'rate' | 'idempotency-mismatch';
  retryAfterMs?: number;
}

/** A status filter reads at most this many deploys for one page. */
const MAX_SCANNED = 5000;

/** Deploys as the API sees them. Workers change one through a `Turn`. */
export class Deploys {
  readonly #redis: Redis;
  readonly #keyring: Keyring;
  readonly #lifecycle: Lifecycle;

  constructor(redis: Redis, keyring: Keyring, lifecycle: Lifecycle) {
    this.#redis = redis;
    this.#keyring = keyring;
    this.#lifecycle = lifecycle;
  }

  /** Gives the id of the deploy that stands for this request: its own, or an earlier one's with the same key. */
  async submit({ files, idempotencyKey, ahead, ...request }: Submission): Promise<{ id: string } | Refusal> {
    const { id, tenant, app, mode, operation, supersede, rollbackTo } = request.spec;
    const commands: Command[] = [['HSET', keys.deploy(id), 'request', this.#keyring.seal(request)]];
    if (files) commands.push(['SET', keys.part(id, 'input'), this.#keyring.seal(files)]);
    if (rollbackTo) commands.push(['COPY', keys.revision(tenant, app, rollbackTo), keys.part(id, 'input')]);
    // A drift check during a deploy would report that deploy's own changes, so it waits for its turn.
    const readOnly = mode === 'plan' && operation !== 'drift';
    const idempotency = idempotencyKey && keys.idempotency(tenant, hash('sha256', idempotencyKey));
    const call = { id, tenant, app, readOnly, supersede: supersede && !readOnly, ahead, idempotency };
    const answer = await this.#lifecycle.call<Partial<Refusal> & { earlier?: string }>('submit', call, commands);
    if (answer.refused) return { refused: answer.refused, retryAfterMs: answer.retryAfterMs };
    if (!answer.earlier) return { id };
    const same = await this.#hasFingerprint(answer.earlier, request.fingerprint);
    return same ? { id: answer.earlier } : { refused: 'idempotency-mismatch' };
  }

  /** The deploy that this very request made before. */
  async repeated(tenant: string, idempotencyKey: string, fingerprint: string): Promise<Deploy | undefined> {
    const id = await this.#redis.get(keys.idempotency(tenant, hash('sha256', idempotencyKey)));
    return id && (await this.#hasFingerprint(id, fingerprint)) ? this.get(id) : undefined;
  }

  async #hasFingerprint(id: string, fingerprint: string | undefined): Promise<boolean> {
    const request = this.#keyring.open<Request>(await this.#redis.hgetBuffer(keys.deploy(id), 'request'));
    return request?.fingerprint === fingerprint;
  }

  async get(id: string): Promise<Deploy | undefined> {
    return toDeploy(await this.#redis.hgetallBuffer(keys.deploy(id)), this.#keyring);
  }

  async list(
    tenant: string,
    query: { app?: string | undefined; status?: Status | undefined; limit: number; cursor?: string | undefined },
  ): Promise<DeployPage> {
    const count = query.status ? MAX_SCANNED : query.limit + 1;
    const from = query.cursor ?? '+inf';
    const rows = await this.#redis.zrevrangebyscore(
      keys.deploys(tenant, query.app),
      from,
      '-inf',
      'WITHSCORES',
      'LIMIT',
      0,
      count,
    );
    let found = rows.flatMap((id, at) => (at % 2 === 0 ? [{ id, order: rows[at + 1] }] : []));
    const unread = found.length === MAX_SCANNED ? found.pop() : undefined;
    if (query.status) {
      const statuses = await Promise.all(found.map(({ id }) => this.#redis.hget(keys.deploy(id), 'status')));
      found = found.filter((_, at) => statuses[at] === query.status);
    }
    const items = await Promise.all(found.slice(0, query.limit).map(({ id }) => this.get(id)));
    return { items: items.filter((item) => item !== undefined), next: (found[query.limit] ?? unread)?.order };
  }

  /** False if it is not awaiting approval. */
  async approve(id: string, by: string): Promise<boolean> {
    return (await this.#lifecycle.call<{ ok: boolean }>('approve', { id, by })).ok;
  }

  /** False if it has ended. */
  async cancel(id: string, by: string): Promise<boolean> {
    return (await this.#lifecycle.call<{ ok: boolean }>('cancel', { id, by })).ok;
  }

  async input(id: string): Promise<ManifestFile[] | undefined> {
    return this.#keyring.open(await this.#redis.getBuffer(keys.part(id, 'input')));
  }

  async plan<Plan>(id: string): Promise<Plan | undefined> {
    return this.#keyring.open<Plan>(await this.#redis.getBuffer(keys.part(id, 'plan')));
  }

  /** Events in the batches that they were stored in, starting with batch number `from`. */
  async events(id: string, from: number): Promise<DeployEvent[][]> {
    const batches = await this.#redis.lrangeBuffer(keys.part(id, 'events'), from, -1);
    return batches.map((batch) => {
      if (isSealed(batch)) return this.#keyring.open<DeployEvent[]>(batch);
      const [status, at] = batch.toString().split(' ');
      return [{ type: 'status', status: status as Status, at: new Date(Number(at)).toISOString() }];
    });
  }

  async addSpans(id: string, batch: SpanBatch | undefined): Promise<void> {
    if (batch) await this.#redis.rpush(keys.part(id, 'spans'), this.#keyring.seal(batch));
  }

  async spans(id: string): Promise<SpanBatch[]> {
    const batches = await this.#redis.lrangeBuffer(keys.part(id, 'spans'), 0, -1);
    return batches.map((batch) => this.#keyring.open<SpanBatch>(batch));
  }
}
