import { AsyncLocalStorage } from 'node:async_hooks';
import {
  defaultTextMapGetter,
  ROOT_CONTEXT,
  SpanKind,
  SpanStatusCode,
  trace,
  type Context,
  type HrTime,
  type Span as SdkSpan,
  type Tracer,
} from '@opentelemetry/api';
import { W3CTraceContextPropagator } from '@opentelemetry/core';
import { now, Recording, type Attributes, type KeptSpan } from './recording.ts';
import type { Tracing } from './tracing.ts';

export interface SpanOptions {
  kind?: SpanKind;
  attributes?: Attributes;
  /** Milliseconds since the epoch, for a span that began in the past. */
  start?: number;
}

interface Parent {
  tracer: Tracer;
  recording: Recording;
  context: Context;
  isRemote: boolean;
}

const current = new AsyncLocalStorage<Span>();
const propagator = new W3CTraceContextPropagator();

/** In whole microseconds: the Zipkin exporter passes a fraction on, and Jaeger then refuses the whole batch. */
function toHrTime(milliseconds: number): HrTime {
  const microseconds = Math.round(milliseconds * 1000);
  return [Math.floor(microseconds / 1e6), (microseconds % 1e6) * 1000];
}

/** An OpenTelemetry span that is also kept with its deploy. */
export class Span {
  readonly #parent: Parent;
  readonly #sdk: SdkSpan;
  readonly #kept: KeptSpan;
  readonly #isKept: boolean;

  constructor(parent: Parent, name: string, { kind = SpanKind.INTERNAL, attributes, start = now() }: SpanOptions) {
    this.#parent = parent;
    this.#sdk = parent.tracer.startSpan(name, { kind, startTime: toHrTime(start) }, parent.context);
    this.#kept = {
      id: this.#sdk.spanContext().spanId,
      parent: trace.getSpanContext(parent.context)?.spanId,
      name,
      kind,
      start,
      end: start,
      attributes: { ...attributes },
    };
    this.#isKept = parent.recording.begin(this.#kept, parent.isRemote);
  }

  get traceId(): string {
    return this.#sdk.spanContext().traceId;
  }

  get traceparent(): string {
    const { traceId, spanId, traceFlags } = this.#sdk.spanContext();
    return `00-${traceId}-${spanId}-0${traceFlags & 1}`;
  }

  child(name: string, options: SpanOptions = {}): Span {
    const context = trace.setSpan(ROOT_CONTEXT, this.#sdk);
    return new Span({ ...this.#parent, context, isRemote: false }, name, options);
  }

  set(attributes: Attributes): void {
    Object.assign(this.#kept.attributes, attributes);
  }

  /** `message` must hold no secret: spans leave Slipway. */
  fail(type: string, message: string): void {
    this.#kept.error = message;
    this.#kept.attributes['error.type'] = type;
    this.#sdk.setStatus({ code: SpanStatusCode.ERROR, message });
  }

  /** Makes this the parent of the spans that `work` starts. */
  run<T>(work: () => T): T {
    return current.run(this, work);
  }

  end(): void {
    this.#kept.end = now();
    this.#sdk.setAttributes(this.#kept.attributes);
    this.#sdk.end(toHrTime(this.#kept.end));
    if (this.#isKept) this.#parent.recording.end(this.#kept);
  }
}

export interface JoinedTrace {
  recording: Recording;
  startSpan(name: string, options: SpanOptions): Span;
}

/** Continues the trace that `traceparent` names, or starts one if it names none. */
export function joinTrace({ tracer, service }: Tracing, traceparent: string | undefined): JoinedTrace {
  const recording = new Recording(service);
  const context = propagator.extract(ROOT_CONTEXT, { traceparent }, defaultTextMapGetter);
  return {
    recording,
    startSpan: (name, options) => new Span({ tracer, recording, context, isRemote: true }, name, options),
  };
}

export function currentSpan(): Span | undefined {
  return current.getStore();
}

/** Runs `work` in a child of the current span. A throw does not mark it: the span that caused an error does that. */
export async function inSpan<T>(name: string, attributes: Attributes, work: () => Promise<T>): Promise<T> {
  const span = current.getStore()?.child(name, { attributes });
  if (!span) return work();
  try {
    return await span.run(work);
  } finally {
    span.end();
  }
}
