import { hash } from 'node:crypto';
import { emptyOutcome, SPAN_ATTRIBUTES, type Deploy, type ManifestFile, type Target } from '@slipway/contract';
import { newSpec, type Runtime, type SpecFields } from '@slipway/pipeline';
import { bindingBreach, targetBreaches } from '@slipway/plan';
import type { Refusal } from '@slipway/store';
import { joinTrace, SpanKind, type Attributes } from '@slipway/telemetry';
import { fieldError, HttpError } from './errors.ts';
import type { Call } from './route.ts';

export interface Order {
  fields: Omit<SpecFields, 'tenant' | 'submittedBy' | 'traceId'>;
  files?: ManifestFile[];
  inputDigest?: string | undefined;
}

export interface Origin {
  tenant: string;
  subject: string;
  span: { name: string; kind: SpanKind; start?: number; attributes?: Attributes };
  traceparent?: string | undefined;
  idempotency?: { key: string; fingerprint: string } | undefined;
}

/** Stores a deploy under the span that begins its part of the trace. Once this returns, it will reach a final status. */
export async function submit(
  { store, tracing, log }: Runtime,
  { fields, ...input }: Order,
  origin: Origin,
): Promise<Deploy> {
  const { tenant, subject, idempotency } = origin;
  const trace = joinTrace(tracing, origin.traceparent);
  const span = trace.startSpan(origin.span.name, origin.span);
  const spec = newSpec({ ...fields, tenant, submittedBy: subject, traceId: span.traceId });
  span.set({ [SPAN_ATTRIBUTES.deploy]: spec.id, [SPAN_ATTRIBUTES.tenant]: tenant, [SPAN_ATTRIBUTES.app]: spec.app });
  const submission = {
    spec,
    traceparent: span.traceparent,
    ...input,
    idempotencyKey: idempotency?.key,
    fingerprint: idempotency?.fingerprint,
  };
  const answer = await store.deploys.submit(submission);
  if ('refused' in answer) throw refusalError(answer);
  span.end();
  const earlier = answer.id === spec.id ? undefined : await store.deploys.get(answer.id);
  if (earlier) return earlier;
  store.deploys
    .addSpans(spec.id, trace.recording.drain())
    .catch((error: unknown) => log.warn({ err: error }, 'a span was not stored'));
  log.info(
    { traceId: spec.traceId, deploy: spec.id, tenant, app: spec.app, operation: spec.operation, by: subject },
    'deploy accepted',
  );
  return { ...spec, status: 'queued', ...emptyOutcome() };
}

export async function submitRequest(call: Call<object>, order: Order): Promise<Deploy> {
  const { request, response, caller, tenant } = call;
  if (order.fields.supersede && order.fields.mode === 'plan')
    throw fieldError(400, [{ field: 'supersede', message: 'a plan changes nothing, so it cannot supersede a deploy' }]);
  const key = request.get('idempotency-key');
  const route = (request.route as { path: string }).path;
  const attributes = {
    'http.request.method': request.method,
    'http.route': route,
    'url.path': request.path,
    'url.scheme': request.protocol,
    'http.response.status_code': 202,
  };
  const deploy = await submit(call, order, {
    tenant: tenant.name,
    subject: caller.subject,
    span: {
      name: `${request.method} ${route}`,
      kind: SpanKind.SERVER,
      start: response.locals['receivedAt'] as number,
      attributes,
    },
    traceparent: request.get('traceparent'),
    idempotency: key ? { key, fingerprint: fingerprintOf(call, order.files && order.inputDigest) } : undefined,
  });
  response.location(`/v1/deploys/${deploy.id}`);
  return deploy;
}

/** Of what the caller sent, not of what it resolves to now: a repeated rollback must not go one revision further back. */
function fingerprintOf({ request, input }: Call<object>, manifests?: string): string {
  return hash('sha256', JSON.stringify([request.method, request.path, { ...input, manifests }]));
}

/** For a request about an app, which its own deploy may have changed or deleted by the time that it is repeated. */
export function repeatable<Input extends object>(
  handle: (call: Call<Input>) => Promise<Deploy>,
): (call: Call<Input>) => Promise<Deploy> {
  return (call) =>
    handle(call).catch(async (error: unknown) => {
      const key = error instanceof HttpError && call.request.get('idempotency-key');
      const earlier = key && (await call.store.deploys.repeated(call.tenant.name, key, fingerprintOf(call)));
      if (!earlier) throw error;
      call.response.location(`/v1/deploys/${earlier.id}`);
      return earlier;
    });
}

/** Refuses at once what the tenant's limits or the app's home rule out. The stages check again. */
export async function assertMayTarget({ store, tenant }: Call<unknown>, app: string, target: Target): Promise<void> {
  const [cluster, { state }] = await Promise.all([
    target.cluster === undefined ? undefined : store.tenants.cluster(tenant.name, target.cluster),
    store.apps.get(tenant.name, app),
  ]);
  const breaches = targetBreaches(target, tenant, cluster);
  if (breaches.length > 0) throw fieldError(403, breaches);
  const moved = bindingBreach(app, state.target, target);
  if (moved) throw fieldError(409, [moved]);
}

function refusalError({ refused, retryAfterMs = 0 }: Refusal): HttpError {
  const headers = { 'retry-after': String(Math.max(1, Math.ceil(retryAfterMs / 1000))) };
  switch (refused) {
    case 'no-tenant':
      return new HttpError(403, 'The tenant has been removed');
    case 'idempotency-mismatch':
      return fieldError(422, [
        { field: 'Idempotency-Key', message: 'was used for a different request; use a new key for a new deploy' },
      ]);
    case 'queue-full':
      return new HttpError(
        429,
        'The tenant has as many deploys running and queued as limits.running and limits.queued allow',
        { headers },
      );
    case 'rate':
      return new HttpError(
        429,
        'The tenant has submitted as many deploys this minute as limits.deploysPerMinute allows',
        { headers },
      );
  }
}
