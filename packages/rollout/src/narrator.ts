import { KubeError } from '@slipway/cluster';
import {
  describeRef,
  errorAbout,
  refOfKey,
  SPAN_ATTRIBUTES,
  warningAbout,
  type ObjectState,
  type Problem,
  type ProblemCode,
} from '@slipway/contract';
import { explainRefusal, type Scrubber, type Step } from '@slipway/plan';
import { currentSpan, inSpan } from '@slipway/telemetry';
import { TimedOut } from './deadline.ts';
import { StepFailure, type RolloutOptions } from './scene.ts';

export type Phase = 'apply' | 'delete' | 'release' | 'wait';

/** Tells of one step, in events, spans and problems. All that the cluster said passes the scrubber here. */
export class Narrator {
  readonly problems: Problem[] = [];
  readonly #step: Step;
  readonly #emit: RolloutOptions['emit'];
  readonly #scrubber: Scrubber;
  #waitedFor: string | undefined;
  #delay: string | undefined;

  constructor(step: Step, emit: RolloutOptions['emit'], scrubber: Scrubber, waitedFor?: string) {
    this.#step = step;
    this.#emit = emit;
    this.#scrubber = scrubber;
    this.#waitedFor = waitedFor;
  }

  get wasDelayed(): boolean {
    return this.#delay !== undefined;
  }

  tell(state: ObjectState, message?: string): void {
    const { key, action } = this.#step;
    const scrubbed = message && this.#scrubber.scrub(message);
    this.#emit({ type: 'object', object: refOfKey(key), action, state, message: scrubbed });
  }

  /** Says why the step has to wait, if that is news. */
  delayed(state: 'waiting' | 'deleting', message: string): void {
    if (message !== this.#delay) this.tell(state, message);
    this.#delay = message;
  }

  warn(code: ProblemCode, message: string): void {
    this.problems.push(this.#problem(warningAbout, code, message));
  }

  fail({ code, message }: StepFailure): void {
    this.problems.push(this.#problem(errorAbout, code, message));
    this.tell('failed', message);
  }

  /** Runs `work` in a span. A fault of this object alone is thrown as a `StepFailure`. */
  traced<Result>(phase: Phase, work: () => Promise<Result>): Promise<Result> {
    const { key } = this.#step;
    const attributes = {
      [SPAN_ATTRIBUTES.phase]: phase,
      [SPAN_ATTRIBUTES.object]: key,
      [SPAN_ATTRIBUTES.waitedFor]: this.#waitedFor,
    };
    this.#waitedFor = undefined;
    const attempt = (): Promise<Result | StepFailure> => work().catch((error: unknown) => this.#mark(error, phase));
    return inSpan(`${phase} ${describeRef(refOfKey(key))}`, attributes, attempt).then((result) => {
      if (result instanceof StepFailure) throw result;
      return result;
    });
  }

  #mark(error: unknown, phase: Phase): StepFailure {
    const failure = this.#toFailure(error, phase);
    currentSpan()?.fail(failure.code, this.#scrubber.scrub(failure.message));
    return failure;
  }

  #toFailure(error: unknown, phase: Phase): StepFailure {
    if (error instanceof StepFailure) return error;
    if (error instanceof TimedOut)
      return new StepFailure('timeout', this.#delay ? `${error.message}: ${this.#delay}` : error.message);
    if (!(error instanceof KubeError)) throw error;
    if (phase === 'wait') return new StepFailure('unverified', `It could not be read: ${explainRefusal(error)}`);
    return new StepFailure(phase === 'delete' ? 'delete-failed' : 'apply-failed', explainRefusal(error));
  }

  #problem(about: typeof errorAbout, code: ProblemCode, message: string): Problem {
    const { key, source } = this.#step;
    const ref = refOfKey(key);
    return about(code, `${describeRef(ref)}: ${this.#scrubber.scrub(message)}`, { ref, source });
  }
}
