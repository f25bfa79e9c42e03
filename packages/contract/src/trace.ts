/** The part of OTLP JSON that a deploy's trace uses. */
export interface OtlpTrace {
  resourceSpans: {
    resource: { attributes: OtlpAttribute[] };
    scopeSpans: { scope: { name: string }; spans: OtlpSpan[] }[];
  }[];
}

export interface OtlpSpan {
  traceId: string;
  spanId: string;
  parentSpanId?: string;
  name: string;
  kind: number;
  startTimeUnixNano: string;
  endTimeUnixNano: string;
  attributes: OtlpAttribute[];
  /** Code 2 is an error. */
  status: { code: number; message?: string };
}

export interface OtlpAttribute {
  key: string;
  value: { stringValue?: string; intValue?: number; doubleValue?: number; boolValue?: boolean };
}

/** Slipway's own span attributes. */
export const SPAN_ATTRIBUTES = {
  deploy: 'slipway.deploy.id',
  tenant: 'slipway.tenant',
  app: 'slipway.app',
  /** `queue`, `stage`, `apply`, `delete`, `release` or `wait`. */
  phase: 'slipway.phase',
  /** The `id` of the change that the span works on. */
  object: 'slipway.object',
  /** The `id` of the change whose end let this one start. */
  waitedFor: 'slipway.waited_for',
  /** On a stage that a worker took up again after another one stopped. */
  resumed: 'slipway.resumed',
  /** On a span that is still running, or whose worker stopped before it ended. */
  unfinished: 'slipway.unfinished',
  auditId: 'k8s.audit.id',
} as const;
