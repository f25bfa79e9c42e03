import { SPAN_ATTRIBUTES, type OtlpAttribute, type OtlpSpan, type OtlpTrace } from '@slipway/contract';
import type { Attributes, KeptSpan, SpanBatch } from './recording.ts';

/** `runningAt` is the present time, for a deploy that has not ended. */
export function toOtlp(traceId: string, batches: SpanBatch[], runningAt?: number): OtlpTrace {
  const turns = [...Map.groupBy(batches, ({ turn }) => turn).values()].map((own) => ({
    service: own[0]!.service,
    spans: spansOfTurn(own, own.at(-1) === batches.at(-1) ? runningAt : undefined),
  }));
  return {
    resourceSpans: [...Map.groupBy(turns, ({ service }) => service)].map(([service, own]) => ({
      resource: { attributes: toAttributes({ 'service.name': service }) },
      scopeSpans: [
        { scope: { name: 'slipway' }, spans: own.flatMap(({ spans }) => spans.map((span) => toSpan(traceId, span))) },
      ],
    })),
  };
}

/** Each span as last told. An unfinished one lasts until now, or until its worker was last heard of. */
function spansOfTurn(batches: SpanBatch[], runningAt = 0): KeptSpan[] {
  const spans = [...new Map(batches.flatMap((batch) => batch.spans.map((span) => [span.id, span] as const))).values()];
  const end = spans.reduce((latest, span) => Math.max(latest, span.end), runningAt);
  return spans.map((span) => (span.attributes[SPAN_ATTRIBUTES.unfinished] ? { ...span, end } : span));
}

function toSpan(traceId: string, span: KeptSpan): OtlpSpan {
  return {
    traceId,
    spanId: span.id,
    ...(span.parent && { parentSpanId: span.parent }),
    name: span.name,
    // OTLP keeps 0 for "unspecified".
    kind: span.kind + 1,
    startTimeUnixNano: toNanoseconds(span.start),
    endTimeUnixNano: toNanoseconds(span.end),
    attributes: toAttributes(span.attributes),
    status: span.error === undefined ? { code: 0 } : { code: 2, message: span.error },
  };
}

function toNanoseconds(milliseconds: number): string {
  return `${Math.round(milliseconds * 1000)}000`;
}

function toAttributes(attributes: Attributes): OtlpAttribute[] {
  return Object.entries(attributes).flatMap(([key, value]): OtlpAttribute[] => {
    if (typeof value === 'string') return [{ key, value: { stringValue: value } }];
    if (typeof value === 'boolean') return [{ key, value: { boolValue: value } }];
    if (value === undefined) return [];
    return [{ key, value: Number.isInteger(value) ? { intValue: value } : { doubleValue: value } }];
  });
}
