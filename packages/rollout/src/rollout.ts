import { ClusterUnreachable } from '@slipway/cluster';
import { errorAbout, isError, refOfKey, type Outcome, type Problem } from '@slipway/contract';
import { Scrubber, type Step, type WorkPlan } from '@slipway/plan';
import { Deadline, TimedOut } from './deadline.ts';
import { awaitDiscovery } from './discovery.ts';
import { execute, type Milestones } from './execute.ts';
import { Inspector } from './inspector.ts';
import { Narrator } from './narrator.ts';
import { Observer } from './observer.ts';
import { addressOf, StepFailure, type Active, type RolloutOptions } from './scene.ts';
import { readSecrecy } from './secrecy.ts';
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

/** Carries out a plan within the deploy's time, and says what became of each change. */
export async function rollOut(plan: WorkPlan, options: RolloutOptions): Promise<RolloutReport> {
  const deadline = new Deadline(options.signal, options.spec.timeoutSeconds);
  return new Rollout(plan, options, deadline).run().finally(() => deadline.close());
}

class Rollout {
  readonly #plan: WorkPlan;
  readonly #scene: Scene;
  readonly #deadline: Deadline;
  readonly #scrubber: Scrubber;
  readonly #steps: Map<string, Step>;
  readonly #runs = new Map<string, StepRun>();
  readonly #finished = new Set<string>();
  /** For a node that did nothing itself, the last one before it that did. */
  readonly #causes = new Map<string, string | undefined>();
  #interruption: RolloutReport['interruption'];
  #failed = false;

  constructor(plan: WorkPlan, options: RolloutOptions, deadline: Deadline) {
    this.#plan = plan;
    this.#deadline = deadline;
    this.#steps = new Map(plan.steps.map((step) => [step.key, step]));
    this.#scrubber = new Scrubber(plan.secrets);
    const others = plan.steps.filter((step): step is Active => step.wait?.forExistence === true);
    this.#scene = {
      ...options,
      signal: deadline.signal,
      observer: new Observer(options.client, options.spec.app, others.map(addressOf)),
      inspector: new Inspector(options.client),
      shelters: new Set(),
      pruned: new Set(),
    };
  }

  async run(): Promise<RolloutReport> {
    const { steps, gates, edges } = this.#plan;
    const nodes = [...steps.map(({ key }) => key), ...gates.map(({ id }) => id)];
    await execute({ nodes, edges, run: (node, milestones, waitedFor) => this.#runNode(node, milestones, waitedFor) });
    this.#scene.observer.close();
    const runs = [...this.#runs.values()];
    const failed = runs.filter((run) => run.failed);
    const left = steps.filter((step) => this.#isLeft(step));
    for (const step of left) this.#noteNotAttempted(step);
    const applied = runs.filter(({ progress }) => progress === 'written');
    if (!this.#interruption) {
      const written = applied.flatMap((run) => (run.step.write?.type === 'apply' && !run.failed && run.object) || []);
      await awaitDiscovery(written, this.#scene.client, this.#scene.signal);
      await this.#diagnose(failed);
      await Promise.all(runs.map((run) => run.cleanUp()));
    }
    const succeeded = steps.every(({ key }) => this.#finished.has(key));
    return {
      result: {
        applied: applied.map(({ step }) => refOfKey(step.key)),
        failed: failed.map(({ step }) => refOfKey(step.key)),
        notAttempted: left.map(({ key }) => refOfKey(key)),
      },
      problems: this.#problems(succeeded),
      succeeded,
      interruption: this.#interruption,
    };
  }

  async #runNode(node: string, milestones: Milestones, after: string | undefined): Promise<boolean> {
    const { signal } = this.#scene;
    const step = this.#steps.get(node);
    const waitedFor = after !== undefined && this.#causes.has(after) ? this.#causes.get(after) : after;
    if (signal.aborted && !(signal.reason instanceof TimedOut)) this.#interrupt(signal.reason);
    // After a failure, what is independent of it goes on, but nothing is removed.
    if (signal.aborted || (this.#failed && step?.entry === null)) return false;
    if (step?.resource && (step.write ?? step.wait)) {
      if (!(await this.#runStep(step as Active, milestones, waitedFor))) return false;
    } else {
      this.#causes.set(node, waitedFor);
      if (step?.entry === null) this.#forget(step);
    }
    this.#finished.add(node);
    return true;
  }

  async #runStep(step: Active, milestones: Milestones, waitedFor: string | undefined): Promise<boolean> {
    const run = new StepRun(step, this.#scene, this.#narrator(step, waitedFor));
    this.#runs.set(step.key, run);
    try {
      await run.run(milestones);
      this.#failed ||= run.failed;
      return !run.failed;
    } catch (error) {
      this.#interrupt(error);
      if (run.progress === 'tried' && error instanceof ClusterUnreachable) run.noteUnanswered();
      if (run.progress === 'halfway')
        run.fail(new StepFailure('apply-failed', 'The deploy stopped after deleting it, and before creating it anew'));
      return false;
    }
  }

  #interrupt(error: unknown): void {
    this.#interruption ??= { error };
    this.#deadline.abort(error);
  }

  #forget(step: Step): void {
    this.#scene.ledger.drop(step);
    this.#narrator(step).tell('released');
  }

  #isLeft({ key, write, entry }: Step): boolean {
    const run = this.#runs.get(key);
    const open = !this.#finished.has(key) && !run?.failed && run?.progress !== 'written';
    return open && (write !== undefined || entry === null);
  }

  /** One whose write may have gone out stays in the inventory. */
  #noteNotAttempted(step: Step): void {
    if (!this.#runs.has(step.key)) this.#scene.ledger.restore(step);
    this.#narrator(step).tell('not-attempted');
  }

  async #diagnose(failed: StepRun[]): Promise<void> {
    const { client, ledger, inspector } = this.#scene;
    const seen = failed.filter(({ object }) => object).slice(0, MAX_DIAGNOSED);
    if (seen.length === 0) return;
    const secrecy = await readSecrecy(client, ledger.inventory, this.#plan.secrets);
    await Promise.all(
      seen.map(async ({ object, narrator }) => {
        const problem = narrator.problems.find(isError);
        if (object && problem) problem.diagnosis = await inspector.diagnose(object, secrecy);
      }),
    );
  }

  /** Errors first. */
  #problems(succeeded: boolean): Problem[] {
    const told = [...this.#runs.values()].flatMap(({ narrator }) => narrator.problems);
    const errors = told.filter(isError);
    if (!succeeded && errors.length === 0 && !this.#interruption)
      errors.push(errorAbout('timeout', new TimedOut(this.#scene.spec.timeoutSeconds).message));
    return [...errors, ...told.filter((problem) => !isError(problem))];
  }

  #narrator(step: Step, waitedFor?: string): Narrator {
    return new Narrator(step, this.#scene.emit, this.#scrubber, waitedFor);
  }
}
