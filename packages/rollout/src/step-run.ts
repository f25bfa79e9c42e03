import { KubeError } from '@slipway/cluster';
import { describeRef, refOfKey, SPAN_ATTRIBUTES, type KubeObject, type ObjectState } from '@slipway/contract';
import {
  explainRefusal,
  fingerprintOf,
  operationsOf,
  PATCH_MANAGER,
  type ApplyWrite,
  type Operation,
  type Scrubber,
} from '@slipway/plan';
import { currentSpan, inSpan } from '@slipway/telemetry';
import type { Milestones } from './execute.ts';
import type { Inspector } from './inspector.ts';
import type { Observer } from './observer.ts';
import { addressOf, StepFailure, type Active, type RolloutOptions } from './scene.ts';
import { awaitGone, awaitReady, type Vigil } from './waiting.ts';
import { applyGuarded, deleteGuarded, persist, release, withMutations } from './writes.ts';

export interface Scene extends RolloutOptions {
  observer: Observer;
  inspector: Inspector;
  scrubber: Scrubber;
  warn(step: Active, code: 'unverified' | 'takeover-incomplete' | 'prune-held', message: string): void;
}

/** One step's operations, in order. */
export class StepRun {
  readonly step: Active;
  /** A request that changes the object has been answered. */
  wrote = false;
  /** It may have been, as far as is known. */
  attempted = false;
  /** The object as it was last seen. */
  object: KubeObject | undefined;
  failure: StepFailure | undefined;
  #state: ObjectState = 'ready';
  #lingering: KubeObject | undefined;
  #written: KubeObject | undefined;
  #message: string | undefined;
  #webhook: string | undefined;
  readonly #scene: Scene;
  #signal: AbortSignal;
  #waitedFor: string | undefined;

  constructor(step: Active, scene: Scene, waitedFor: string | undefined) {
    this.step = step;
    this.#scene = scene;
    this.#signal = scene.signal;
    this.#waitedFor = waitedFor;
  }

  /** Rejects only for what ends the whole rollout. This object's own failure is left in `failure`. */
  async run(milestones: Milestones): Promise<void> {
    const { step } = this;
    const timeout = step.wait?.timeoutSeconds;
    if (timeout)
      this.#signal = AbortSignal.any([
        this.#signal,
        AbortSignal.timeout(Math.min(Math.ceil(timeout * 1000), 2 ** 31 - 1)),
      ]);
    for (const operation of operationsOf(step)) {
      if (operation === 'await-ready') await this.#awaitReady(milestones);
      else if (operation !== 'reassign' && operation !== 'clean-up')
        await this.#traced(operation, () => this.#perform(operation));
      if (this.failure) return;
    }
    if (step.write || this.#message) this.#emit(this.#state);
  }

  /** Deletes a hook once the deploy is over. */
  async cleanUp(): Promise<void> {
    const uid = this.object?.metadata.uid;
    if (uid) await this.#scene.client.delete(addressOf(this.step), { uid });
  }

  async #perform(operation: Exclude<Operation, 'await-ready' | 'reassign' | 'clean-up'>): Promise<void> {
    const { step } = this;
    const { write } = step;
    if (operation === 'await-gone') return this.#awaitGone();
    this.attempted = true;
    if (operation === 'delete') return this.#delete();
    if (write?.type === 'apply') return this.#apply(write, operation === 'update');
    if (write?.type === 'patch') return this.#patch(write);
    await release(step, this.#scene);
    this.#scene.ledger.drop(step);
    [this.wrote, this.#state] = [true, 'released'];
  }

  async #apply(write: ApplyWrite, exists: boolean): Promise<void> {
    const { step } = this;
    const { ledger, observer, client } = this.#scene;
    // The watch must be there first, or an object that ends and deletes itself at once would be missed.
    const tracker = step.wait && observer.tracker(addressOf(step));
    if (step.entry?.run) await Promise.all([tracker?.started, ledger.starting(step)]);
    const { written, adopted } = await this.#persist(async () =>
      applyGuarded(step, await withMutations(write, client), exists ? write.live : undefined, this.#scene),
    );
    this.#noteWrite(written.object);
    ledger.written(step, fingerprintOf(written.object.metadata, write.digest), adopted);
  }

  async #patch({ patch, live, otherwise }: Extract<Active['write'], { type: 'patch' }>): Promise<void> {
    const guardedPatch = live.uid ? { ...patch, metadata: { ...(patch['metadata'] as object), uid: live.uid } } : patch;
    try {
      this.#noteWrite(
        (
          await this.#persist(() =>
            this.#scene.client.mergePatch(addressOf(this.step), guardedPatch, { manager: PATCH_MANAGER }),
          )
        ).object,
      );
    } catch (error) {
      if (!otherwise || !(error instanceof KubeError)) throw error;
      this.#scene.warn(this.step, 'takeover-incomplete', otherwise);
      this.#state = 'not-attempted';
    }
  }

  #noteWrite(object: KubeObject): void {
    [this.object, this.#written, this.wrote, this.#state] = [object, object, true, 'applied'];
  }

  async #delete(): Promise<void> {
    const { step } = this;
    const { ledger, isKept } = this.#scene;
    const replacing = step.write?.type === 'apply';
    const outcome = await this.#persist(() =>
      deleteGuarded(step, step.write?.live ?? { uid: '' }, this.#scene, replacing ? () => false : isKept),
    );
    if (outcome === 'spared' && replacing)
      throw new StepFailure('owned-elsewhere', 'Somebody else has taken it since it was planned');
    if (outcome === 'spared')
      this.#scene.warn(
        step,
        'prune-held',
        'It is not deleted: since it was planned, it has been taken over or marked to be kept',
      );
    this.#lingering = outcome === 'spared' ? undefined : outcome;
    [this.wrote, this.#state] = [true, outcome === 'spared' ? 'released' : 'deleted'];
    // An entry goes only once its object has, unless nobody is going to wait for that.
    if (!replacing && !(this.#lingering && step.wait)) ledger.drop(step);
  }

  async #awaitGone(): Promise<void> {
    const { step } = this;
    if (!this.#lingering) return;
    await awaitGone(step, this.#lingering, this.#vigil('deleting'));
    if (step.write?.type === 'delete') this.#scene.ledger.drop(step);
  }

  async #awaitReady(milestones: Milestones): Promise<void> {
    const { step } = this;
    const { ledger, webhookGraceMs } = this.#scene;
    milestones.applied();
    if (step.write) this.#emit('applied');
    const grace = setTimeout(() => milestones.graceOver(), webhookGraceMs);
    await this.#traced('await-ready', async () => {
      const doubt = await this.#persist(() =>
        awaitReady(step, step.wait ?? { hasStatus: true }, this.#written, this.#vigil('waiting')),
      );
      if (doubt) this.#scene.warn(step, 'unverified', `Its readiness is unverified: ${doubt}`);
      this.#state = doubt ? 'unverified' : 'ready';
    }).finally(() => clearTimeout(grace));
    // One that timed out may yet complete, which the next deploy will see.
    if (this.failure?.code !== 'timeout') await ledger.ran(step, this.failure ? 'failed' : 'completed');
  }

  #vigil(state: ObjectState): Vigil {
    const onWaiting = (object: KubeObject | undefined, message: string): void => {
      this.object = object ?? this.object;
      if (message !== this.#message) this.#emit(state, message);
      this.#message = message;
    };
    return { ...this.#scene, signal: this.#signal, onWaiting };
  }

  #persist<Result>(write: () => Promise<Result>): Promise<Result> {
    return persist(
      this.step,
      { ...this.#scene, signal: this.#signal },
      ({ failedWebhook }) => {
        if (failedWebhook && !this.#webhook) this.#emit('waiting', `The webhook "${failedWebhook}" does not answer`);
        this.#webhook = failedWebhook;
      },
      write,
    ).finally(() => this.#signal.aborted || (this.#webhook = undefined));
  }

  #traced(operation: Operation, work: () => Promise<void>): Promise<void> {
    if (operation === 'await-gone' && !this.#lingering) return Promise.resolve();
    const phase = operation.startsWith('await')
      ? 'wait'
      : operation === 'delete' || operation === 'release'
        ? operation
        : 'apply';
    const { key } = this.step;
    const attributes = {
      [SPAN_ATTRIBUTES.phase]: phase,
      [SPAN_ATTRIBUTES.object]: key,
      [SPAN_ATTRIBUTES.waitedFor]: this.#waitedFor,
    };
    this.#waitedFor = undefined;
    return inSpan(`${phase} ${describeRef(refOfKey(key))}`, attributes, async () => {
      try {
        await work();
      } catch (error) {
        this.failure = this.#toFailure(error, phase);
        const message = this.#scene.scrubber.scrub(this.failure.message);
        currentSpan()?.fail(this.failure.code, message);
        this.#emit('failed', this.failure.message);
      }
    });
  }

  #toFailure(error: unknown, phase: string): StepFailure {
    if (error instanceof StepFailure) return error;
    if (error instanceof KubeError)
      return new StepFailure(phase === 'delete' ? 'delete-failed' : 'apply-failed', explainRefusal(error));
    if (!(error instanceof DOMException) || error.name !== 'TimeoutError') throw error;
    if (this.#webhook)
      return new StepFailure(
        'webhook-unavailable',
        `The webhook "${this.#webhook}" did not answer before the deadline`,
      );
    const seconds = this.#scene.signal.aborted ? this.#scene.spec.timeoutSeconds : this.step.wait?.timeoutSeconds;
    return new StepFailure('timeout', `Timed out after ${seconds} s${this.#message ? `: ${this.#message}` : ''}`);
  }

  #emit(state: ObjectState, message?: string): void {
    const { key, action } = this.step;
    this.#scene.emit({
      type: 'object',
      object: refOfKey(key),
      action,
      state,
      message: message && this.#scene.scrubber.scrub(message),
    });
  }
}
