import { setMaxListeners } from 'node:events';
import { ClusterUnreachable, KubeError, ReviewFailed, ServiceAccountMissing } from '@slipway/cluster';
import {
  describeRef,
  errorAbout,
  isError,
  SPAN_ATTRIBUTES,
  type DeploySpec,
  type Problem,
  type Stage,
} from '@slipway/contract';
import type { AppId } from '@slipway/plan';
import { isRedisOutage, type Handover, type Turn } from '@slipway/store';
import { joinTrace, SpanKind, type Span } from '@slipway/telemetry';
import { assumeIdentity, Rejection, type Identity } from './identity.ts';
import type { Runtime, Service } from './runtime.ts';

/** One stage of one deploy. */
export interface Job {
  runtime: Runtime;
  turn: Turn;
  spec: DeploySpec;
  app: AppId;
  /** Aborts on a cancel, on shutdown, and when the lease is lost. */
  signal: AbortSignal;
  identity(): Promise<Identity>;
}

export type Handler = (job: Job) => Promise<Handover>;

/** A deploy mostly waits, on a cluster or a rollout. The tenants' own limits are what bounds the work. */
const CONCURRENCY = 500;
const SPAN_FLUSH_MS = 2000;

/** Runs a stage's handler for each deploy that reaches it, and turns whatever happens into that deploy's next state. */
export async function startStage(runtime: Runtime, stage: Stage, handler: Handler): Promise<Service> {
  const running = new Set<AbortController>();
  let stopping = false;
  const consumer = await runtime.store.work(stage, CONCURRENCY, async (turn) => {
    const stop = new AbortController();
    if (stopping) stop.abort();
    running.add(stop);
    await runTurn(runtime, stage, toJob(runtime, turn, stop.signal), handler).finally(() => running.delete(stop));
  });
  return {
    stop: () => {
      const stopped = consumer.stop();
      stopping = true;
      for (const each of running) each.abort();
      return stopped;
    },
  };
}

function toJob(runtime: Runtime, turn: Turn, stop: AbortSignal): Job {
  const { spec } = turn;
  const signal = AbortSignal.any([turn.lost, turn.cancelled.signal, stop]);
  setMaxListeners(0, signal);
  return {
    runtime,
    turn,
    spec,
    signal,
    app: { installation: runtime.installation, tenant: spec.tenant, app: spec.app },
    identity: () => assumeIdentity(runtime, spec, { signal, assertMayWrite: () => turn.assertHeld() }),
  };
}

async function runTurn({ tracing, metrics, log }: Runtime, stage: Stage, job: Job, handler: Handler): Promise<void> {
  const { turn, spec } = job;
  const trace = joinTrace(tracing, turn.traceparent);
  const attributes = {
    [SPAN_ATTRIBUTES.deploy]: spec.id,
    [SPAN_ATTRIBUTES.tenant]: spec.tenant,
    [SPAN_ATTRIBUTES.app]: spec.app,
  };
  const messaging = { ...attributes, 'messaging.system': 'bullmq', 'messaging.destination.name': stage };
  const startedAt = Date.now();
  trace
    .startSpan(`queue ${stage}`, {
      start: Math.min(turn.queuedAt, startedAt),
      attributes: { ...messaging, [SPAN_ATTRIBUTES.phase]: 'queue' },
    })
    .end();
  const span = trace.startSpan(`process ${stage}`, {
    kind: SpanKind.CONSUMER,
    attributes: {
      ...messaging,
      'messaging.operation.name': 'process',
      'messaging.operation.type': 'process',
      [SPAN_ATTRIBUTES.phase]: 'stage',
      [SPAN_ATTRIBUTES.resumed]: turn.resumed || undefined,
    },
  });
  // So that a long rollout can be looked into while it runs, and a crash loses little of its trace.
  const flushing = setInterval(() => turn.addSpans(trace.recording.drain()), SPAN_FLUSH_MS);
  const handover = await span.run(() => settle(job, handler, span)).finally(() => clearInterval(flushing));
  span.end();
  turn.addSpans(trace.recording.drain());
  const fields = { traceId: spec.traceId, deploy: spec.id, tenant: spec.tenant, app: spec.app, stage };
  try {
    turn.lost.throwIfAborted();
    await turn.end(handover);
  } catch (error) {
    log.warn({ ...fields, err: error }, 'lost hold of the deploy; another worker resumes it');
    return;
  }
  metrics.queueSeconds.observe({ stage }, Math.max(startedAt - turn.queuedAt, 0) / 1000);
  metrics.stageSeconds.observe({ stage }, (Date.now() - startedAt) / 1000);
  if (!('finish' in handover)) return log.debug({ ...fields, ...handover }, 'stage done');
  metrics.outcomes.inc({ operation: spec.operation, status: handover.finish });
  log.info({ ...fields, status: handover.finish }, 'deploy ended');
}

async function settle(job: Job, handler: Handler, span: Span): Promise<Handover> {
  const { turn } = job;
  const known = new Set(turn.outcome.problems.map(({ message }) => message));
  let handover: Handover;
  try {
    job.signal.throwIfAborted();
    handover = await handler(job);
  } catch (error) {
    handover = handoverAfter(error, job);
  }
  const found = turn.outcome.problems.filter((problem) => isError(problem) && !known.has(problem.message));
  // A failed rollout has already marked the spans of the objects that failed.
  if (found[0] && !turn.outcome.result) span.fail(found[0].code, headlineOf(found));
  if (!('finish' in handover) || (handover.finish !== 'rejected' && handover.finish !== 'failed')) return handover;
  // "Rejected" promises that nothing was written, which a resumed deploy cannot.
  return turn.wrote ? { finish: 'failed' } : handover;
}

/** Such as `invalid-object (Service/web), quota-exceeded`. It quotes nothing from a manifest but names. */
function headlineOf(problems: Problem[]): string {
  return [...Map.groupBy(problems, ({ code }) => code)]
    .map(([code, [first]]) => (first?.objects[0] ? `${code} (${describeRef(first.objects[0])})` : code))
    .join(', ');
}

function handoverAfter(error: unknown, { turn, signal, runtime }: Job): Handover {
  if (turn.cancelled.signal.aborted) return { finish: 'cancelled' };
  if (signal.aborted || isRedisOutage(error)) return { release: true };
  const problems = error instanceof Rejection ? error.problems : [describeFault(error, runtime)];
  turn.outcome.problems.push(...problems);
  return { finish: error instanceof Rejection || error instanceof ServiceAccountMissing ? 'rejected' : 'failed' };
}

/** For an error that belongs to no object. A server's message is left out, since nothing has scrubbed it. */
function describeFault(error: unknown, { log }: Pick<Runtime, 'log'>): Problem {
  if (error instanceof ServiceAccountMissing) return errorAbout('service-account-missing', error.message);
  if (error instanceof ClusterUnreachable) return errorAbout('cluster-unreachable', error.message);
  if (error instanceof ReviewFailed)
    return errorAbout('review-failed', `Permissions could not be checked: ${error.message}`);
  if (error instanceof KubeError)
    return errorAbout('cluster-unreachable', `The API server answered ${error.status} ${error.reason}`.trim());
  log.error({ err: error }, 'unexpected error');
  return errorAbout(
    'internal-error',
    "Slipway met an unexpected error. Its log has the details, under this deploy's trace id",
  );
}
