import { randomUUID } from 'node:crypto';
import {
  emptyOutcome,
  type DeployEvent,
  type DeploySpec,
  type FinalStatus,
  type Inventory,
  type InventoryEntry,
  type NewEvent,
  type Outcome,
  type Stage,
} from '@slipway/contract';
import type { SpanBatch } from '@slipway/telemetry';
import type { AppState } from './apps.ts';
import type { Request } from './deploy-record.ts';
import type { Keyring } from './keyring.ts';
import { keys } from './keys.ts';
import type { Command, Hash, Lifecycle } from './lifecycle.ts';
import type { Ticket } from './queues.ts';

class LeaseLost extends Error {
  override readonly name = 'LeaseLost';
}

export type Handover = { advance: Stage } | { finish: FinalStatus } | { park: true } | { release: true };

const LEASE_MS = 9000;
/** A worker stops writing this long before Redis would let another start, so that its last requests land first. */
const MARGIN_MS = 2000;
const RENEW_MS = 1000;
const EVENT_DELAY_MS = 40;

/**
 * One worker's hold on one stage of a deploy, and so on its app. Changes gather here and are stored together by
 * `commit` or `end`, which Redis refuses once the lease has passed to another worker.
 */
export class Turn {
  readonly spec: DeploySpec;
  readonly traceparent: string;
  readonly inputDigest: string | undefined;
  readonly outcome: Outcome;
  readonly queuedAt: number;
  /** Another worker stopped in the middle of this deploy. */
  readonly resumed: boolean;
  /** The digest of the changes that somebody approved. */
  readonly approvedDigest: string | undefined;
  /** Aborts on a cancel request. */
  readonly cancelled: AbortController = new AbortController();
  readonly #lost = new AbortController();
  readonly #lifecycle: Lifecycle;
  readonly #keyring: Keyring;
  readonly #lease: string;
  readonly #renewal: NodeJS.Timeout;
  #wrote: boolean;
  #heldUntil: number;
  #commands: Command[] = [];
  #events: DeployEvent[] = [];
  #spans: Command[] = [];
  #eventTimer: NodeJS.Timeout | undefined;

  static async claim(lifecycle: Lifecycle, keyring: Keyring, ticket: Ticket): Promise<Turn | undefined> {
    const lease = { token: randomUUID(), askedAt: performance.now() };
    const { ok, hash } = await lifecycle.call<{ ok: boolean }>('claim', {
      ...ticket,
      lease: lease.token,
      leaseMs: LEASE_MS,
    });
    return ok ? new Turn(lifecycle, keyring, hash, lease) : undefined;
  }

  private constructor(lifecycle: Lifecycle, keyring: Keyring, hash: Hash, lease: { token: string; askedAt: number }) {
    ({
      spec: this.spec,
      traceparent: this.traceparent,
      inputDigest: this.inputDigest,
    } = keyring.open<Request>(hash['request'] as Buffer));
    this.outcome = keyring.open<Outcome>(hash['outcome']) ?? emptyOutcome();
    this.queuedAt = Number(String(hash['queuedAt']));
    this.resumed = 'resumed' in hash;
    this.approvedDigest = hash['approvedBy'] && keyring.open<string>(hash['changesDigest']);
    this.#wrote = 'wrote' in hash;
    this.#lifecycle = lifecycle;
    this.#keyring = keyring;
    this.#lease = lease.token;
    this.#heldUntil = lease.askedAt + LEASE_MS - MARGIN_MS;
    this.#renewal = setInterval(() => this.#renew(), RENEW_MS);
    if (hash['cancelledBy']) this.cancelled.abort();
  }

  get lost(): AbortSignal {
    return this.#lost.signal;
  }

  /** Whether this deploy may have changed the cluster, in this turn or an earlier one. */
  get wrote(): boolean {
    return this.#wrote;
  }

  /** Goes by this process's own clock, so it also holds when Redis cannot be asked or the process was paused. */
  assertHeld(): void {
    if (performance.now() > this.#heldUntil) this.#lose();
    this.#lost.signal.throwIfAborted();
  }

  emit(event: NewEvent): void {
    this.#events.push({ ...event, at: new Date().toISOString() });
    this.#eventTimer ??= setTimeout(() => this.#renew(), EVENT_DELAY_MS);
  }

  addSpans(batch: SpanBatch | undefined): void {
    if (batch) this.#spans.push(['RPUSH', keys.part(this.spec.id, 'spans'), this.#keyring.seal(batch)]);
  }

  savePlan(plan: object): void {
    this.#commands.push(['SET', keys.part(this.spec.id, 'plan'), this.#keyring.seal(plan)]);
  }

  saveChangesDigest(digest: string): void {
    this.#commands.push(['HSET', keys.deploy(this.spec.id), 'changesDigest', this.#keyring.seal(digest)]);
  }

  markWriting(): void {
    this.#wrote = true;
    this.#commands.push(['HSET', keys.deploy(this.spec.id), 'wrote', 1]);
  }

  saveApp(state: AppState): void {
    const { tenant, app } = this.spec;
    this.#commands.push(
      ['HSET', keys.app(tenant, app), 'state', this.#keyring.seal(state)],
      ['SADD', keys.apps(tenant), app],
    );
  }

  saveInventory(inventory: Inventory): void {
    const { tenant, app } = this.spec;
    this.#commands.push(
      ['HSET', keys.app(tenant, app), 'inventory', this.#keyring.seal(inventory)],
      ['DEL', keys.journal(tenant, app)],
    );
  }

  /** Changes one entry without writing the whole inventory. */
  noteEntry(entry: InventoryEntry): void {
    this.#commands.push(['RPUSH', keys.journal(this.spec.tenant, this.spec.app), this.#keyring.seal(entry)]);
  }

  keepInputAsRevision(number: number): void {
    const { id, tenant, app } = this.spec;
    this.#commands.push(['COPY', keys.part(id, 'input'), keys.revision(tenant, app, number), 'REPLACE']);
  }

  dropRevisions(revisions: { number: number }[]): void {
    for (const { number } of revisions)
      this.#commands.push(['UNLINK', keys.revision(this.spec.tenant, this.spec.app, number)]);
  }

  forgetApp(state: AppState): void {
    const { tenant, app } = this.spec;
    this.dropRevisions(state.revisions);
    this.#commands.push(['UNLINK', keys.app(tenant, app), keys.journal(tenant, app)], ['SREM', keys.apps(tenant), app]);
  }

  /** Stores what has gathered, and renews the lease. */
  commit(): Promise<void> {
    return this.#send(this.#commands.splice(0), {});
  }

  /** Stores what has gathered and the outcome, and gives up the lease. */
  async end(handover: Handover): Promise<void> {
    this.#commands.push(['HSET', keys.deploy(this.spec.id), 'outcome', this.#keyring.seal(this.outcome)]);
    this.dispose();
    await this.#send(this.#commands.splice(0), handover);
  }

  dispose(): void {
    clearInterval(this.#renewal);
    clearTimeout(this.#eventTimer);
  }

  /** Sends only events and spans: other changes must land together with whatever the worker adds to them. */
  #renew(): void {
    if (performance.now() > this.#heldUntil) this.#lose();
    else this.#send([], {}).catch(() => {});
  }

  async #send(commands: Command[], handover: Handover | object): Promise<void> {
    const { id } = this.spec;
    const events = this.#events.splice(0);
    commands.push(...this.#spans.splice(0));
    if (events.length > 0) commands.push(['RPUSH', keys.part(id, 'events'), this.#keyring.seal(events)]);
    clearTimeout(this.#eventTimer);
    this.#eventTimer = undefined;
    const askedAt = performance.now();
    const call = { id, lease: this.#lease, leaseMs: LEASE_MS, announce: events.length > 0, ...handover };
    const { ok, cancelled } = await this.#lifecycle.call<{ ok: boolean; cancelled?: boolean }>(
      'commit',
      call,
      commands,
    );
    if (!ok) throw this.#lose();
    this.#heldUntil = askedAt + LEASE_MS - MARGIN_MS;
    if (cancelled) this.cancelled.abort();
  }

  #lose(): LeaseLost {
    this.dispose();
    this.#lost.abort(new LeaseLost('This worker no longer holds the deploy'));
    return this.#lost.signal.reason as LeaseLost;
  }
}
