export { SpanKind } from '@opentelemetry/api';
export * from './log.ts';
export * from './metrics.ts';
export * from './otlp.ts';
export * from './recording.ts';
export * from './span.ts';
export * from './tracing.ts';
