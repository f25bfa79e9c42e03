import { setMaxListeners } from 'node:events';

const MAX_TIMER_MS = 2 ** 31 - 1;

export class TimedOut extends Error {
  override readonly name = 'TimedOut';

  constructor(seconds: number) {
    super(`Timed out after ${seconds} s`);
  }
}

/**
 * A signal that aborts with its parent, or with `TimedOut`. It holds its own timer, because a signal of
 * `AbortSignal.timeout` that only `AbortSignal.any` refers to can be collected before it fires.
 */
export class Deadline {
  readonly #controller = new AbortController();
  readonly #parent: AbortSignal;
  readonly #timer: NodeJS.Timeout;
  readonly #follow = (): void => this.abort(this.#parent.reason);

  constructor(parent: AbortSignal, seconds: number) {
    this.#parent = parent;
    this.#timer = setTimeout(() => this.abort(new TimedOut(seconds)), Math.min(seconds * 1000, MAX_TIMER_MS));
    setMaxListeners(0, this.signal);
    parent.addEventListener('abort', this.#follow);
    if (parent.aborted) this.#follow();
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  abort(reason: unknown): void {
    this.#controller.abort(reason);
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#parent.removeEventListener('abort', this.#follow);
  }
}
