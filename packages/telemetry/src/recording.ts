import type { SpanKind } from '@opentelemetry/api';

export type Attributes = Record<string, string | number | boolean | undefined>;

/** A finished span as it is kept with its deploy. Times are milliseconds since the epoch. */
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
  spans: KeptSpan[];
}

/** Enough for the three spans an object gets in one stage, at the largest bundle. */
const MAX_SPANS = 80_000;

/** The spans of one service's turn at a deploy. They are kept whatever the sampler decides about export. */
export class Recording {
  readonly #service: string;
  #spans: KeptSpan[] = [];
  #count = 0;

  constructor(service: string) {
    this.#service = service;
  }

  /** Past the limit, only the spans that hold the trace together are kept. */
  add(span: KeptSpan, essential: boolean): void {
    if (this.#count++ < MAX_SPANS || essential) this.#spans.push(span);
  }

  /** Takes the spans that have ended since the last call. */
  drain(): SpanBatch | undefined {
    const spans = this.#spans;
    this.#spans = [];
    return spans.length > 0 ? { service: this.#service, spans } : undefined;
  }
}
