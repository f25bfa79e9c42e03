import { randomUUID } from 'node:crypto';
import type { SpanKind } from '@opentelemetry/api';
import { SPAN_ATTRIBUTES } from '@slipway/contract';

export type Attributes = Record<string, string | number | boolean | undefined>;

export const now = (): number => performance.timeOrigin + performance.now();

/** A span as it is kept with its deploy. Times are milliseconds since the epoch. */
export interface KeptSpan {
  id: string;
  parent?: string | undefined;
  name: string;
  kind: SpanKind;
  start: number;
  end: number;
  attributes: Attributes;
  error?: string | undefined;
}

export interface SpanBatch {
  service: string;
  /** The same for all batches of one recording. */
  turn: string;
  spans: KeptSpan[];
}

/** Enough for the three spans an object gets in one stage, at the largest bundle. */
const MAX_SPANS = 80_000;

/** The spans of one service's turn at a deploy. They are kept whatever the sampler decides about export. */
export class Recording {
  readonly #service: string;
  readonly #turn = randomUUID();
  /** Those that no batch has told of yet. */
  readonly #running = new Set<KeptSpan>();
  #ended: KeptSpan[] = [];
  #count = 0;

  constructor(service: string) {
    this.#service = service;
  }

  /** Whether the span is kept. Past the limit, only the spans that hold the trace together are. */
  begin(span: KeptSpan, essential: boolean): boolean {
    if (this.#count++ >= MAX_SPANS && !essential) return false;
    this.#running.add(span);
    return true;
  }

  end(span: KeptSpan): void {
    this.#running.delete(span);
    this.#ended.push(span);
  }

  /**
   * Takes the spans that have ended since the last call. One that is still running is given once as unfinished, so
   * that a stuck deploy shows what it waits for, and a crash leaves no span without its parent.
   */
  drain(): SpanBatch | undefined {
    const unfinished = [...this.#running].map((span) => ({
      ...span,
      end: now(),
      attributes: { ...span.attributes, [SPAN_ATTRIBUTES.unfinished]: true },
    }));
    const spans = [...this.#ended, ...unfinished];
    this.#ended = [];
    this.#running.clear();
    return spans.length > 0 ? { service: this.#service, turn: this.#turn, spans } : undefined;
  }
}
