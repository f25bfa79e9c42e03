import { hasStatus, KubeError, orRefusal } from '@slipway/cluster';
import { kindKey, NAMESPACE_KIND, refOfKey, type KubeObject, type ObjectState } from '@slipway/contract';
import { crdKeyOf, fingerprintOf, namespaceKeyOf, type ApplyWrite, type Wait, type Write } from '@slipway/plan';
import { Deadline } from './deadline.ts';
import type { Milestones } from './execute.ts';
import type { Inspector } from './inspector.ts';
import type { Narrator } from './narrator.ts';
import type { Observer } from './observer.ts';
import { addressOf, StepFailure, type Active, type RolloutOptions } from './scene.ts';
import { awaitGone, awaitReady, type Vigil } from './waiting.ts';
import { applyGuarded, patchGuarded } from './writes/apply.ts';
import { withMutations } from './writes/mutations.ts';
import { persist } from './writes/persist.ts';
import { deleteGuarded, release } from './writes/remove.ts';

export interface Scene extends RolloutOptions {
  observer: Observer;
  inspector: Inspector;
  /** The keys of the Namespaces and CRDs that hold an object which was spared at the last moment. */
  shelters: Set<string>;
  /** The keys of the objects that this rollout has pruned. */
  pruned: Set<string>;
}

/** Carries out one step: the requests that `operationsOf` lists for it. */
export class StepRun {
  readonly step: Active;
  readonly narrator: Narrator;
  /** `tried`: a write may have gone out. `halfway`: it is deleted to be replaced. `written`: the change is made. */
  progress: 'none' | 'tried' | 'halfway' | 'written' = 'none';
  failed = false;
  /** The object as it was last seen. */
  object: KubeObject | undefined;
  readonly #scene: Scene;
  #signal: AbortSignal;

  constructor(step: Active, scene: Scene, narrator: Narrator) {
    this.step = step;
    this.narrator = narrator;
    this.#scene = scene;
    this.#signal = scene.signal;
  }

  /** Rejects only for what ends the whole rollout. */
  async run(milestones: Milestones): Promise<void> {
    const { write, wait } = this.step;
    const deadline = wait?.timeoutSeconds ? new Deadline(this.#signal, wait.timeoutSeconds) : undefined;
    this.#signal = deadline?.signal ?? this.#signal;
    try {
      const state = write && (await this.#write(write));
      if (state) this.narrator.tell(state);
      if (wait && (!state || state === 'applied')) await this.#awaitReady(wait, milestones);
    } catch (error) {
      if (!(error instanceof StepFailure)) throw error;
      this.fail(error);
    } finally {
      deadline?.close();
    }
  }

  fail(failure: StepFailure): void {
    this.failed = true;
    this.narrator.fail(failure);
  }

  /** The outage is reported once, for the whole deploy. */
  noteUnanswered(): void {
    this.failed = true;
    this.narrator.tell('failed', 'The cluster did not answer, so the write may or may not have been made');
  }

  /** Deletes a hook that asks for it, once the deploy is over. */
  async cleanUp(): Promise<void> {
    const { key, write, wait, entry } = this.step;
    const { client, ledger } = this.#scene;
    const asked = write?.type === 'apply' && write.deleteOn?.includes(this.failed ? 'failed' : 'succeeded');
    // Nobody knows how a run ends that is not waited for, and deleting it would cut it short.
    const ended = wait !== undefined || !entry?.run;
    const uid = this.progress === 'written' && !ledger.entry(key)?.adopted && this.object?.metadata.uid;
    if (!asked || !ended || !uid) return;
    const remove = (): Promise<unknown> => client.delete(addressOf(this.step), { uid });
    await (this.step.awaitsGrant ? this.#persist(remove) : remove()).catch((error: unknown) => {
      const cause = error instanceof KubeError ? `: the server answered ${error.status} ${error.reason}` : '';
      this.narrator.warn('delete-failed', `The hook could not be deleted${cause}`);
    });
  }

  #write(write: Write): Promise<ObjectState> {
    this.progress = 'tried';
    switch (write.type) {
      case 'apply':
        return write.replace ? this.#replace(write) : this.#apply(write);
      case 'patch':
        return this.narrator.traced('apply', () => this.#patch(write));
      case 'delete':
        return this.#prune();
      case 'release':
        return this.#release();
    }
  }

  #apply(write: ApplyWrite): Promise<ObjectState> {
    const { step } = this;
    const { ledger, observer, client, signal } = this.#scene;
    return this.narrator.traced<ObjectState>('apply', async () => {
      // The watch must be there first, or an object that ends and deletes itself at once would be missed.
      const tracker = step.wait && observer.tracker(addressOf(step));
      if (step.entry?.run) await Promise.all([tracker?.started, ledger.starting(step)]);
      const { object, adopted } = await this.#persist(async () =>
        applyGuarded(step, { ...write, body: await withMutations(write, client) }, this.#scene),
      ).catch((error: unknown) => {
        // Only in an outage is it unknown whether the write landed.
        if (error instanceof KubeError || error instanceof StepFailure || signal.aborted) ledger.notStarted(step);
        throw error;
      });
      ledger.written(step, fingerprintOf(object.metadata, write.digest), adopted);
      this.object = object;
      this.progress = 'written';
      return 'applied';
    });
  }

  async #replace(write: ApplyWrite): Promise<ObjectState> {
    const outcome = await this.#delete();
    if (outcome === 'spared')
      throw new StepFailure('owned-elsewhere', 'Somebody else has taken it since it was planned');
    this.progress = 'halfway';
    if (outcome) await this.#awaitGone(outcome);
    return this.#apply({ ...write, live: undefined });
  }

  async #patch({ patch, otherwise }: Extract<Write, { type: 'patch' }>): Promise<ObjectState> {
    const result = await orRefusal(this.#persist(() => patchGuarded(this.step, patch, this.#scene)));
    if (!(result instanceof KubeError)) {
      this.object = result;
      this.progress = 'written';
      return 'applied';
    }
    if (!otherwise) throw result;
    this.narrator.warn('takeover-incomplete', otherwise);
    return 'not-attempted';
  }

  async #prune(): Promise<ObjectState> {
    const { step } = this;
    const { ledger, shelters, pruned } = this.#scene;
    if (shelters.has(step.key)) return this.#spare('it holds an object that stays');
    // The identity's own binding goes after its Namespace, which has then taken it, and the right to delete it.
    const outcome = pruned.has(namespaceKeyOf(refOfKey(step.key)) ?? '') ? undefined : await this.#delete();
    if (outcome === 'spared') return this.#spare('since it was planned, it has been taken over or marked to be kept');
    this.progress = 'written';
    pruned.add(step.key);
    if (outcome && step.wait) await this.#awaitGone(outcome);
    // An entry goes only once its object has. If nobody waits for that, the next deploy looks again.
    if (!outcome || step.wait) ledger.drop(step);
    return 'deleted';
  }

  #spare(why: string): Promise<ObjectState> {
    const { key, resource } = this.step;
    this.#scene.shelters.add(namespaceKeyOf(refOfKey(key)) ?? '').add(crdKeyOf(resource));
    this.narrator.warn('prune-held', `It is not deleted: ${why}`);
    return this.#release();
  }

  async #release(): Promise<ObjectState> {
    await this.narrator.traced('release', () => release(this.step, this.#scene));
    this.#scene.ledger.drop(this.step);
    this.progress = 'written';
    return 'released';
  }

  #delete(): ReturnType<typeof deleteGuarded> {
    return this.narrator.traced('delete', () => this.#persist(() => deleteGuarded(this.step, this.#scene)));
  }

  #awaitGone(lingering: KubeObject): Promise<void> {
    return this.narrator.traced('wait', () =>
      awaitGone(this.step, lingering, this.#vigil('deleting')).catch((error: unknown) => {
        // A Namespace takes its bindings with it, and so any right to look that they gave.
        if (!hasStatus(error, 403) || kindKey(refOfKey(this.step.key)) !== NAMESPACE_KIND) throw error;
        this.narrator.warn('unverified', 'It is being deleted, and the identity may no longer see it go');
      }),
    );
  }

  async #awaitReady(wait: Wait, milestones: Milestones): Promise<void> {
    const { step, narrator, object: written } = this;
    const { ledger, webhookGraceMs } = this.#scene;
    milestones.applied();
    const grace = setTimeout(() => milestones.graceOver(), webhookGraceMs);
    const doubt = await narrator
      .traced('wait', () => this.#persist(() => awaitReady(step, wait, written, this.#vigil('waiting'))))
      .catch((error: unknown) => {
        ledger.notCompleted(step);
        throw error;
      })
      .finally(() => clearTimeout(grace));
    await ledger.completed(step);
    if (doubt) narrator.warn('unverified', `Its readiness is unverified: ${doubt}`);
    if (step.write || narrator.wasDelayed) narrator.tell(doubt ? 'unverified' : 'ready');
  }

  #vigil(state: 'waiting' | 'deleting'): Vigil {
    const onWaiting = (message: string, object: KubeObject | undefined): void => {
      this.object = object ?? this.object;
      this.narrator.delayed(state, message);
    };
    return { ...this.#scene, signal: this.#signal, onWaiting };
  }

  #persist<Result>(request: () => Promise<Result>): Promise<Result> {
    return persist(this.step, this.#signal, (message) => this.narrator.delayed('waiting', message), request);
  }
}
