import {
  App,
  AppList,
  DeleteRequest,
  Deploy,
  DriftRequest,
  DriftSchedule,
  Name,
  RecoverRequest,
  refOfKey,
  RestartRequest,
  RollbackRequest,
  type AppSummary,
  type Target,
} from '@slipway/contract';
import { targetOf, termsOf } from '@slipway/pipeline';
import type { AppRecord, AppState, StoredRevision } from '@slipway/store';
import { driftOrder } from '../drift.ts';
import { fieldError, HttpError, notFound } from '../errors.ts';
import { DEPLOYERS, READERS, route, type Call, type Route } from '../route.ts';
import { assertMayTarget, repeatable, submitRequest } from '../submission.ts';

async function ownApp({ store, tenant, param }: Call<unknown>): Promise<AppRecord & { app: string }> {
  const app = param('app');
  if (!Name.safeParse(app).success || !(await store.apps.exists(tenant.name, app))) throw notFound('app');
  return { app, ...(await store.apps.get(tenant.name, app)) };
}

async function deployedApp(call: Call<unknown>): Promise<{ app: string; state: AppState; target: Target }> {
  const { app, state } = await ownApp(call);
  if (!state.target) throw new HttpError(409, 'The app has not written anything yet');
  await assertMayTarget(call, app, state.target);
  return { app, state, target: state.target };
}

function summarizeApp(name: string, { state, schedule }: AppRecord): AppSummary {
  const { target, revisions, unfinished, objects, lastDriftCheck } = state;
  return { name, target, revision: revisions[0]?.number, unfinished, objects, lastDriftCheck, driftSchedule: schedule };
}

/** After a deploy that did not succeed, the state to leave is that deploy's, so the newest revision is the one before. */
function revisionToRestore({ revisions, unfinished }: AppState, number: number | undefined): StoredRevision {
  const revision =
    number === undefined ? revisions[unfinished ? 0 : 1] : revisions.find((each) => each.number === number);
  if (revision) return revision;
  if (number === undefined) throw new HttpError(409, 'The app has no earlier good revision');
  throw fieldError(404, [
    { field: 'revision', message: `the app keeps only ${revisions.map((each) => each.number).join(', ') || 'none'}` },
  ]);
}

const submits = { roles: DEPLOYERS, status: 202, answer: Deploy } as const;

export const appRoutes: Route[] = [
  route({
    method: 'get',
    path: '/v1/apps',
    summary: 'List apps',
    roles: READERS,
    answer: AppList,
    async handle({ store, tenant }) {
      const names = await store.apps.names(tenant.name);
      return {
        items: await Promise.all(
          names.map(async (name) => summarizeApp(name, await store.apps.get(tenant.name, name))),
        ),
      };
    },
  }),
  route({
    method: 'get',
    path: '/v1/apps/:app',
    summary: 'Get the inventory, revisions and last drift check of an app',
    roles: READERS,
    answer: App,
    async handle(call): Promise<App> {
      const { app, ...record } = await ownApp(call);
      const { entries } = await call.store.apps.inventory(call.tenant.name, app);
      return {
        ...summarizeApp(app, record),
        inventory: entries.map(({ key, adopted = false }) => ({ ...refOfKey(key), adopted })),
        revisions: record.state.revisions.map(({ inputDigest: _digest, ...revision }) => revision),
      };
    },
  }),
  route({
    method: 'post',
    path: '/v1/apps/:app/rollback',
    summary: 'Deploy an earlier revision again, with every check',
    body: RollbackRequest,
    ...submits,
    handle: repeatable(async (call) => {
      const { app, state, target } = await deployedApp(call);
      const { revision: number, ...options } = call.input;
      const revision = revisionToRestore(state, number);
      const fields = {
        app,
        operation: 'rollback',
        ...target,
        ...termsOf(revision),
        ...options,
        rollbackTo: revision.number,
      } as const;
      return submitRequest(call, { fields, inputDigest: revision.inputDigest });
    }),
  }),
  route({
    method: 'post',
    path: '/v1/apps/:app/restart',
    summary: "Restart the app's Deployments, StatefulSets and DaemonSets",
    body: RestartRequest,
    ...submits,
    handle: repeatable(async (call) => {
      const { app, target } = await deployedApp(call);
      return submitRequest(call, { fields: { app, operation: 'restart', ...target, ...call.input } });
    }),
  }),
  route({
    method: 'post',
    path: '/v1/apps/:app/drift',
    summary: 'Compare the cluster with the last revision, and repair it if asked to',
    body: DriftRequest,
    ...submits,
    handle: repeatable(async (call) => {
      const { app, state } = await deployedApp(call);
      const order = driftOrder(app, state, call.input);
      if (!order) throw new HttpError(409, 'The app has no good revision to compare with');
      return submitRequest(call, order);
    }),
  }),
  route({
    method: 'put',
    path: '/v1/apps/:app/drift-schedule',
    summary: 'Check for drift at an interval',
    roles: DEPLOYERS,
    body: DriftSchedule,
    answer: DriftSchedule,
    async handle(call) {
      await call.store.apps.scheduleDrift(call.tenant.name, (await deployedApp(call)).app, call.input);
      return call.input;
    },
  }),
  route({
    method: 'delete',
    path: '/v1/apps/:app/drift-schedule',
    summary: 'Stop checking for drift',
    roles: DEPLOYERS,
    status: 204,
    handle: async (call) => call.store.apps.scheduleDrift(call.tenant.name, (await ownApp(call)).app, undefined),
  }),
  route({
    method: 'post',
    path: '/v1/apps/:app/recover',
    summary: 'Rebuild a lost inventory from the marks on the cluster',
    body: RecoverRequest,
    ...submits,
    handle: repeatable(async (call) => {
      const app = call.param('app');
      if (!Name.safeParse(app).success) throw notFound('app');
      await assertMayTarget(call, app, call.input);
      return submitRequest(call, { fields: { app, operation: 'recover', ...call.input } });
    }),
  }),
  route({
    method: 'delete',
    path: '/v1/apps/:app',
    summary: 'Delete an app and its objects, or with orphan only forget it',
    query: DeleteRequest,
    ...submits,
    handle: repeatable(async (call) => {
      const { app, state } = await ownApp(call);
      // A first deploy may still be ahead in the app's line, and then that says where the app lives.
      const target =
        state.target ??
        (await call.store.deploys.list(call.tenant.name, { app, limit: 200 })).items.find(
          ({ mode }) => mode !== 'plan',
        );
      const where = target ? targetOf(target) : ({ namespace: 'default', scope: 'namespace' } as const);
      return submitRequest(call, { fields: { app, operation: 'delete', ...where, ...call.input } });
    }),
  }),
];
