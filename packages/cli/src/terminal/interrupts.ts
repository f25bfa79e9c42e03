const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** While it is held, a signal aborts `signal`, with its name as the reason, instead of ending the process. */
export class Interrupts implements Disposable {
  #controller = new AbortController();
  readonly #listener = (name: string): void => this.#controller.abort(name);

  constructor() {
    for (const name of SIGNALS) process.on(name, this.#listener);
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  /** Gives the signal that arrived, and waits for the next. */
  take(): unknown {
    const { reason } = this.signal;
    this.#controller = new AbortController();
    return reason;
  }

  [Symbol.dispose](): void {
    for (const name of SIGNALS) process.off(name, this.#listener);
  }
}
