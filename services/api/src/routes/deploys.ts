import { hash } from 'node:crypto';
import {
  Deploy,
  DeployPage,
  DeployQuery,
  DeployRequest,
  isAtRest,
  isFinal,
  LIMITS,
  Plan,
  PlanQuery,
  summarize,
  WaitQuery,
  type DeployEvent,
} from '@slipway/contract';
import { mapPaced } from '@slipway/pipeline';
import { changeRenderer, emptyPlan, type WorkPlan } from '@slipway/plan';
import { toOtlp } from '@slipway/telemetry';
import type { Response } from 'express';
import { fieldError, HttpError, notFound } from '../errors.ts';
import { withoutLogs } from '../redaction.ts';
import { DEPLOYERS, READERS, route, type Call, type Route } from '../route.ts';
import { assertMayTarget, submitRequest } from '../submission.ts';

const KEEP_ALIVE_MS = 15_000;

function visibleTo({ caller }: Call<unknown>, deploy: Deploy): Deploy {
  return caller.role === 'read' ? withoutLogs(deploy) : deploy;
}

/** Another tenant's deploy is answered exactly as one that does not exist. */
async function ownDeploy(call: Call<unknown>): Promise<Deploy> {
  const id = call.param('id');
  const deploy = /^[0-9a-f]{20}$/.test(id) ? await call.store.deploys.get(id) : undefined;
  if (deploy?.tenant !== call.tenant.name) throw notFound('deploy');
  return visibleTo(call, deploy);
}

export const deployRoutes: Route[] = [
  route({
    method: 'post',
    path: '/v1/deploys',
    summary: 'Submit a deploy',
    roles: DEPLOYERS,
    body: DeployRequest,
    takesManifests: true,
    status: 202,
    answer: Deploy,
    async handle(call) {
      const { manifests, ...fields } = call.input;
      const files = typeof manifests === 'string' ? [{ path: 'manifests', content: manifests }] : manifests;
      if (files.reduce((bytes, { content }) => bytes + Buffer.byteLength(content), 0) > LIMITS.bundleBytes) {
        throw fieldError(413, [
          { field: 'manifests', message: `are larger than the limit of ${LIMITS.bundleBytes / 2 ** 20} MiB` },
        ]);
      }
      await assertMayTarget(call, fields.app, fields);
      const inputDigest = hash(
        'sha256',
        files.map(({ path, content }) => `${hash('sha256', path)}${hash('sha256', content)}`).join(''),
      );
      return submitRequest(call, { fields: { ...fields, operation: 'deploy' }, files, inputDigest });
    },
  }),
  route({
    method: 'get',
    path: '/v1/deploys',
    summary: 'List deploys, newest first',
    roles: READERS,
    query: DeployQuery,
    answer: DeployPage,
    async handle(call) {
      const { items, next } = await call.store.deploys.list(call.tenant.name, call.input);
      return { items: items.map((deploy) => visibleTo(call, deploy)), next };
    },
  }),
  route({
    method: 'get',
    path: '/v1/deploys/:id',
    summary: 'Get a deploy, waiting up to waitSeconds for it to end or await approval',
    roles: READERS,
    query: WaitQuery,
    answer: Deploy,
    async handle(call) {
      let deploy: Deploy | undefined;
      const until = Date.now() + call.input.waitSeconds * 1000;
      for await (const _ of call.follow(
        call.param('id'),
        call.response,
        (change) => change !== 'events' && isAtRest(change),
        until,
      )) {
        deploy = await ownDeploy(call);
        if (isAtRest(deploy.status)) break;
      }
      return deploy;
    },
  }),
  route({
    method: 'get',
    path: '/v1/deploys/:id/plan',
    summary: 'Get the changes, diffs and graph of a deploy',
    roles: READERS,
    query: PlanQuery,
    answer: Plan,
    async handle(call): Promise<Plan> {
      const { id, status } = await ownDeploy(call);
      const plan = (await call.store.deploys.plan<WorkPlan>(id)) ?? (isFinal(status) ? emptyPlan() : undefined);
      if (!plan)
        throw new HttpError(409, 'The deploy has not been planned yet. waitSeconds waits for it', {
          headers: { 'retry-after': '1' },
        });
      const { steps, gates, edges, checksNotMade } = plan;
      return {
        summary: summarize(steps),
        changes: await mapPaced(steps, changeRenderer(plan, call.input.diffs), 1),
        gates,
        edges,
        checksNotMade,
      };
    },
  }),
  route({
    method: 'get',
    path: '/v1/deploys/:id/events',
    summary: 'Follow a deploy as server-sent events, resuming after Last-Event-ID',
    roles: READERS,
    answer: 'text/event-stream',
    handle: streamEvents,
  }),
  route({
    method: 'get',
    path: '/v1/deploys/:id/trace',
    summary: 'Get the spans of a deploy as OTLP JSON',
    roles: READERS,
    answer: 'application/json',
    async handle(call) {
      const { id, traceId, finishedAt } = await ownDeploy(call);
      return toOtlp(traceId, await call.store.deploys.spans(id), finishedAt ? undefined : Date.now());
    },
  }),
  route({
    method: 'post',
    path: '/v1/deploys/:id/approve',
    summary: 'Approve a deploy that awaits approval',
    roles: ['deploy', 'approve'],
    status: 202,
    answer: Deploy,
    async handle(call) {
      const { id, status } = await ownDeploy(call);
      if (call.tenant.requireApproval && call.caller.role !== 'approve')
        throw new HttpError(403, 'This tenant has requireApproval, so only an approve token may approve');
      if (!(await call.store.deploys.approve(id, call.caller.subject)))
        throw new HttpError(409, `The deploy is not awaiting approval: it is ${status}`);
      return ownDeploy(call);
    },
  }),
  route({
    method: 'post',
    path: '/v1/deploys/:id/cancel',
    summary: 'Cancel a deploy at any stage',
    roles: ['deploy', 'approve'],
    status: 202,
    answer: Deploy,
    async handle(call) {
      const cancelled = await call.store.deploys.cancel((await ownDeploy(call)).id, call.caller.subject);
      const deploy = await ownDeploy(call);
      if (!cancelled && deploy.status !== 'cancelled')
        throw new HttpError(409, `The deploy has already ended: it is ${deploy.status}`);
      return deploy;
    },
  }),
];

/** An event's id is its batch and its place in that. The stream ends after the final status. */
async function streamEvents(call: Call<unknown>): Promise<void> {
  const { request, response, store } = call;
  const { id } = await ownDeploy(call);
  const lastId = request.get('last-event-id');
  const resumed = /^(\d{1,9})-(\d{1,9})$/.exec(lastId ?? '');
  if (lastId && !resumed) throw fieldError(400, [{ field: 'Last-Event-ID', message: 'is not the id of an event' }]);
  let [batch, lastSent] = [Number(resumed?.[1] ?? 0), Number(resumed?.[2] ?? -1)];
  response.writeHead(200, { 'content-type': 'text/event-stream', 'x-accel-buffering': 'no' }).flushHeaders();
  let wroteAt = Date.now();
  for await (const _ of call.follow(id, response, () => true)) {
    const batches = await store.deploys.events(id, batch);
    const text = batches
      .flatMap((events, offset) =>
        events.flatMap((event, at) => (offset > 0 || at > lastSent ? frame(`${batch + offset}-${at}`, event) : [])),
      )
      .join('');
    [batch, lastSent] = batches.length > 0 ? [batch + batches.length, -1] : [batch, lastSent];
    const quiet = Date.now() - wroteAt > KEEP_ALIVE_MS;
    if (text || quiet) wroteAt = Date.now();
    if (text || quiet) await send(response, text || ':\n\n');
    if (
      batches.flat().some((event) => event.type === 'status' && isFinal(event.status)) ||
      (quiet && isFinal((await ownDeploy(call)).status))
    )
      break;
  }
  response.end();
}

/** Waits while the caller is behind, but not for one that has gone. */
async function send(response: Response, text: string): Promise<void> {
  if (response.closed || response.write(text)) return;
  const { promise, resolve } = Promise.withResolvers<void>();
  response.on('drain', resolve).on('close', resolve);
  await promise;
  response.off('drain', resolve).off('close', resolve);
}

function frame(id: string, event: DeployEvent): string {
  return `id: ${id}\nevent: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`;
}
