import { setMaxListeners } from 'node:events';
import { KubeError, orRefusal } from '@slipway/cluster';
import {
  describeRef,
  errorAbout,
  refOfKey,
  warningAbout,
  type Located,
  type Outcome,
  type Problem,
} from '@slipway/contract';
import { explainRefusal, Scrubber, type Step, type WorkPlan } from '@slipway/plan';
import { execute, type Milestones } from './execute.ts';
import { Inspector } from './inspector.ts';
import { Observer } from './observer.ts';
import type { Active, RolloutOptions } from './scene.ts';
import { StepRun, type Scene } from './step-run.ts';

export interface RolloutReport {
  result: NonNullable<Outcome['result']>;
  problems: Problem[];
  succeeded: boolean;
  /** What stopped the whole rollout, such as a cancel or an outage. */
  interruption?: { error: unknown } | undefined;
}

/** Each diagnosis reads logs and events, and after the first few they all tell the same story. */
const MAX_DIAGNOSED = 20;

/** Carries out a plan, and says what became of each change. */
export class Rollout {
  readonly #plan: WorkPlan;
  readonly #scene: Scene;
  readonly #steps: Map<string, Step>;
  readonly #runs = new Map<string, StepRun>();
  readonly #finished = new Set<string>();
  /** For a node that did nothing itself, the last one before it that did. */
  readonly #causes = new Map<string, string | undefined>();
  readonly #problems: Problem[] = [];
  readonly #halt = new AbortController();
  #interruption: RolloutReport['interruption'];
  #failed = false;

  constructor(plan: WorkPlan, options: RolloutOptions) {
    this.#plan = plan;
    this.#steps = new Map(plan.steps.map((step) => [step.key, step]));
    const scrubber = new Scrubber(plan.secrets);
    const signal = AbortSignal.any([options.signal, this.#halt.signal]);
    setMaxListeners(0, signal);
    this.#scene = {
      ...options,
      signal,
      scrubber,
      observer: new Observer(options.client, options.spec.app),
      inspector: new Inspector(options.client),
      warn: (step, code, message) =>
        this.#problems.push(
          warningAbout(code, `${describeRef(refOfKey(step.key))}: ${scrubber.scrub(message)}`, locate(step)),
        ),
    };
  }

  async run(): Promise<RolloutReport> {
    const { steps, gates, edges } = this.#plan;
    const nodes = [...steps.map(({ key }) => key), ...gates.map(({ id }) => id)];
    await execute({ nodes, edges, run: (node, milestones, waitedFor) => this.#runNode(node, milestones, waitedFor) });
    this.#scene.observer.close();
    const runs = [...this.#runs.values()];
    const failed = runs.filter(({ failure }) => failure);
    const errors = await Promise.all(failed.map((run, index) => this.#problemOf(run, index < MAX_DIAGNOSED)));
    if (!this.#interruption) await Promise.all(runs.map((run) => this.#cleanUp(run)));
    const left = steps.filter(
      (step) =>
        (step.write || step.entry === null) &&
        !this.#finished.has(step.key) &&
        !this.#runs.get(step.key)?.wrote &&
        !this.#runs.get(step.key)?.failure,
    );
    for (const step of left) this.#noteNotAttempted(step);
    const unfinished = steps.some(({ key }) => !this.#finished.has(key));
    if (unfinished && errors.length === 0 && !this.#interruption)
      errors.push(errorAbout('timeout', `Timed out after ${this.#scene.spec.timeoutSeconds} s`));
    const refs = (items: { key: string }[]): RolloutReport['result']['applied'] =>
      items.map(({ key }) => refOfKey(key));
    return {
      result: {
        applied: refs(runs.filter(({ wrote }) => wrote).map(({ step }) => step)),
        failed: refs(failed.map(({ step }) => step)),
        notAttempted: refs(left),
      },
      problems: [...errors, ...this.#problems],
      succeeded: !unfinished,
      interruption: this.#interruption,
    };
  }

  async #runNode(node: string, milestones: Milestones, after: string | undefined): Promise<boolean> {
    const step = this.#steps.get(node);
    const waitedFor = after !== undefined && this.#causes.has(after) ? this.#causes.get(after) : after;
    // After a failure, what is independent of it goes on, but nothing is removed.
    if (this.#scene.signal.aborted || (this.#failed && step?.entry === null)) return false;
    if (step?.resource && (step.write ?? step.wait)) {
      const run = new StepRun(step as Active, this.#scene, waitedFor);
      this.#runs.set(node, run);
      const completed = await run.run(milestones).then(
        () => !run.failure,
        (error: unknown) => this.#interrupt(error),
      );
      this.#failed ||= !completed;
      if (!completed) return false;
    } else {
      this.#causes.set(node, waitedFor);
      if (step?.entry === null) this.#forget(step);
    }
    this.#finished.add(node);
    return true;
  }

  #interrupt(error: unknown): false {
    this.#interruption ??= { error };
    this.#halt.abort(error);
    return false;
  }

  #forget(step: Step): void {
    this.#scene.ledger.drop(step);
    this.#scene.emit({ type: 'object', object: refOfKey(step.key), action: step.action, state: 'released' });
  }

  #noteNotAttempted(step: Step): void {
    if (!this.#runs.get(step.key)?.attempted) this.#scene.ledger.restore(step);
    this.#scene.emit({ type: 'object', object: refOfKey(step.key), action: step.action, state: 'not-attempted' });
  }

  async #problemOf({ step, failure, object }: StepRun, diagnose: boolean): Promise<Problem> {
    const { inspector, scrubber } = this.#scene;
    const problem = errorAbout(
      failure?.code ?? 'apply-failed',
      `${describeRef(refOfKey(step.key))}: ${scrubber.scrub(failure?.message ?? '')}`,
      locate(step),
    );
    return diagnose && object ? { ...problem, diagnosis: await inspector.diagnose(object, scrubber) } : problem;
  }

  async #cleanUp(run: StepRun): Promise<void> {
    const { write, key } = run.step;
    const ending = run.failure ? 'failed' : 'succeeded';
    // Without a wait nobody knows how it ends, and deleting it would cut it short.
    const ended = run.step.wait !== undefined || !run.step.entry?.run;
    if (write?.type !== 'apply' || !write.deleteOn?.includes(ending) || !run.wrote || !ended || !this.#scene.spec.wait)
      return;
    const refusal = await orRefusal(run.cleanUp());
    if (refusal instanceof KubeError)
      this.#problems.push(
        warningAbout(
          'delete-failed',
          `${describeRef(refOfKey(key))}: ${this.#scene.scrubber.scrub(explainRefusal(refusal))}`,
          locate(run.step),
        ),
      );
  }
}

function locate({ key, source }: Step): Located {
  return { ref: refOfKey(key), source };
}
