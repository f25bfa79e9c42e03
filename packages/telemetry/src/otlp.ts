import type { OtlpAttribute, OtlpSpan, OtlpTrace } from '@slipway/contract';
import type { Attributes, KeptSpan, SpanBatch } from './recording.ts';

export function toOtlp(traceId: string, batches: SpanBatch[]): OtlpTrace {
  const byService = Map.groupBy(batches, ({ service }) => service);
  return {
    resourceSpans: [...byService].map(([service, own]) => ({
      resource: { attributes: toAttributes({ 'service.name': service }) },
      scopeSpans: [
        { scope: { name: 'slipway' }, spans: own.flatMap(({ spans }) => spans.map((span) => toSpan(traceId, span))) },
      ],
    })),
  };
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
