import type { KubeObject } from '@slipway/contract';
import type { Inspector } from './inspector.ts';

/** Most rollouts are over by then, and never cost a look at their pods. */
const FIRST_LOOK_MS = 2000;

/** Looks at one workload's pods on the side, so that a slow list never delays the news that it is ready. */
export class FaultWatch {
  readonly #inspector: Inspector;
  readonly #graceMs: number;
  readonly #firstLookAt: number;
  #looking = false;
  #stuckSince: number | undefined;
  #lasting: string | undefined;

  constructor(inspector: Inspector, graceMs: number) {
    this.#inspector = inspector;
    this.#graceMs = graceMs;
    this.#firstLookAt = Date.now() + Math.min(FIRST_LOOK_MS, graceMs);
  }

  /** What the pods were stuck on at every look throughout the grace period. Each call starts the next look. */
  lasting(workload: KubeObject): string | undefined {
    if (!this.#lasting && !this.#looking && Date.now() >= this.#firstLookAt) void this.#look(workload);
    return this.#lasting;
  }

  async #look(workload: KubeObject): Promise<void> {
    this.#looking = true;
    const fault = await this.#inspector.fault(workload);
    this.#looking = false;
    this.#stuckSince = fault ? (this.#stuckSince ?? Date.now()) : undefined;
    if (Date.now() - (this.#stuckSince ?? Infinity) >= this.#graceMs) this.#lasting = fault;
  }
}
