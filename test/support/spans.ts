import { json } from 'node:stream/consumers';
import type { OtlpAttribute, OtlpTrace } from '@slipway/contract';
import { freePort, startProgram, withFreePorts } from '@slipway/processes';
import { serveOnLoopback } from './loopback-server.ts';

const toRecord = (attributes: OtlpAttribute[]) =>
  Object.fromEntries(attributes.map(({ key, value }) => [key, Object.values(value)[0]]));

/** The spans of an OTLP JSON document, each with its service and its attributes by name. */
export function spansIn({ resourceSpans }: OtlpTrace) {
  return resourceSpans.flatMap(({ resource, scopeSpans }) =>
    scopeSpans
      .flatMap(({ spans }) => spans)
      .map((span) => ({
        ...span,
        service: toRecord(resource.attributes)['service.name'],
        attributes: toRecord(span.attributes),
        failed: span.status.code === 2,
      })),
  );
}

/** Receives OTLP over HTTP as JSON. */
export async function startReceiver(stack: AsyncDisposableStack) {
  const spans: ReturnType<typeof spansIn> = [];
  const documents: OtlpTrace[] = [];
  const url = await serveOnLoopback(stack, (request, response) => {
    void json(request).then((document) => {
      documents.push(document as OtlpTrace);
      spans.push(...spansIn(document as OtlpTrace));
      response.setHeader('content-type', 'application/json').end('{}');
    });
  });
  return { url, spans, documents };
}

const JAEGER_LISTENERS = [
  'query.http-server.host-port',
  'collector.zipkin.host-port',
  'collector.grpc-server.host-port',
  'collector.http-server.host-port',
  'query.grpc-server.host-port',
  'admin.http.host-port',
  'http-server.host-port',
  'processor.jaeger-binary.server-host-port',
  'processor.jaeger-compact.server-host-port',
  'processor.zipkin-compact.server-host-port',
];

export function startJaeger(stack: AsyncDisposableStack) {
  return withFreePorts(async () => {
    const addresses = await Promise.all(JAEGER_LISTENERS.map(async () => `127.0.0.1:${await freePort()}`));
    const [query, zipkin, collector] = addresses;
    const jaeger = await startProgram({
      command: 'jaeger-all-in-one',
      args: [
        ...JAEGER_LISTENERS.map((flag, at) => `--${flag}=${addresses[at]}`),
        `--reporter.grpc.host-port=${collector}`,
      ],
      install: 'the conda-forge package jaeger',
      // It would otherwise send spans about itself to a fixed port.
      env: { JAEGER_DISABLED: 'true' },
      ready: async () => (await fetch(`http://${query}/api/services`)).ok,
    });
    stack.defer(() => jaeger.kill());
    return { queryUrl: `http://${query}`, zipkinUrl: `http://${zipkin}/api/v2/spans` };
  });
}
