import { setTimeout as delay } from 'node:timers/promises';
import { isSpanContextValid, trace, type Tracer } from '@opentelemetry/api';
import { envDetector, hostDetector } from '@opentelemetry/resources';
import { AlwaysOffSampler, ParentBasedSampler, TracerProvider } from '@opentelemetry/sdk-trace';

export interface Tracing {
  service: string;
  tracer: Tracer;
  stop(): Promise<void>;
}

const ENDPOINTS = ['OTEL_EXPORTER_OTLP_ENDPOINT', 'OTEL_EXPORTER_OTLP_TRACES_ENDPOINT'];
const FLUSH_MS = 2000;

function exportIsOn({ OTEL_SDK_DISABLED, OTEL_TRACES_EXPORTER, ...env }: NodeJS.ProcessEnv): boolean {
  if (OTEL_SDK_DISABLED?.toLowerCase() === 'true' || OTEL_TRACES_EXPORTER === 'none') return false;
  return Boolean(OTEL_TRACES_EXPORTER) || ENDPOINTS.some((setting) => env[setting]);
}

/** Gives one service a tracer of its own, so that its spans name it even when it shares a process. */
export async function startTracing(name: string): Promise<Tracing> {
  const service = `${process.env['OTEL_SERVICE_NAME'] || 'slipway'}-${name}`;
  return exportIsOn(process.env) ? startExporting(service) : withoutExport(service);
}

function withoutExport(service: string): Tracing {
  const provider = new TracerProvider({ sampler: new ParentBasedSampler({ root: new AlwaysOffSampler() }) });
  return { service, tracer: provider.getTracer('slipway'), stop: () => provider.shutdown() };
}

async function startExporting(service: string): Promise<Tracing> {
  const { NodeSDK } = await import('@opentelemetry/sdk-node');
  // The default queue of 2,048 would drop much of a large deploy.
  process.env['OTEL_BSP_MAX_QUEUE_SIZE'] ??= '65536';
  const sdk = new NodeSDK({
    serviceName: service,
    // Not the process detector: it exports the command line, which may hold the Redis password.
    resourceDetectors: [envDetector, hostDetector],
    metricReaders: [],
    logRecordProcessors: [],
    textMapPropagator: null,
  });
  // The SDK hands out its provider only through the global slot, so each service empties that first.
  trace.disable();
  sdk.start();
  const tracer = trace.getTracer('slipway');
  // With no exporter that it knows, the SDK gives every span the same empty id, which would ruin the kept traces.
  if (!isSpanContextValid(tracer.startSpan('probe').spanContext())) {
    process.emitWarning(`${service} exports no spans: OTEL_TRACES_EXPORTER takes otlp, zipkin, console or none`);
    return withoutExport(service);
  }
  return {
    service,
    tracer,
    // With a dead collector the flush takes seconds and then rejects.
    stop: () => Promise.race([sdk.shutdown().catch(() => {}), delay(FLUSH_MS, undefined, { ref: false })]),
  };
}
