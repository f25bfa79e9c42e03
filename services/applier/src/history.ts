import { warningAbout } from '@slipway/contract';
import { newSpec, targetOf, termsOf, type Job } from '@slipway/pipeline';
import type { AppState, StoredRevision } from '@slipway/store';

/** What a deploy that went through leaves in its app's record. */
export function recordSuccess({ turn, spec, runtime }: Job, state: AppState, status: StoredRevision['status']): void {
  const { id, operation, createdAt, submittedBy, scope, validationPolicy } = spec;
  const [last] = state.revisions;
  if (operation === 'delete') return turn.forgetApp(state);
  turn.outcome.revision = last?.number;
  if (operation === 'recover' && state.objects > 0) turn.saveApp({ ...state, target: targetOf(spec) });
  if (operation !== 'deploy' && operation !== 'rollback') return;
  // An app that has nothing on a cluster is tied to none.
  if (state.objects === 0 && !state.target) return;
  const target = targetOf(spec);
  if (last && last.inputDigest === turn.inputDigest && last.status === status && !turn.wrote) {
    if (state.unfinished || JSON.stringify(state.target) !== JSON.stringify(target))
      turn.saveApp({ ...state, target, unfinished: false });
    return;
  }
  const number = (last?.number ?? 0) + 1;
  const revision = {
    number,
    deploy: id,
    operation,
    status,
    createdAt,
    submittedBy,
    summary: turn.outcome.summary,
    scope,
    validationPolicy,
    inputDigest: turn.inputDigest,
  };
  const revisions = [revision, ...state.revisions];
  turn.keepInputAsRevision(number);
  turn.dropRevisions(revisions.splice(runtime.store.retention.revisions));
  turn.saveApp({ ...state, target, revisions, unfinished: false });
  turn.outcome.revision = number;
}

/** The rollback goes ahead of the app's later deploys, which it would otherwise undo. */
export async function startRollback({ turn, spec, runtime }: Job, state: AppState): Promise<void> {
  const [good] = state.revisions;
  if (!good || !turn.wrote) {
    const cause = good ? 'it changed nothing' : 'the app has no good revision';
    turn.outcome.problems.push(warningAbout('revision-missing', `The deploy is not rolled back: ${cause}`));
    return;
  }
  const { tenant, app, submittedBy, traceId, checkPermissions, wait, timeoutSeconds, prune } = spec;
  const terms = {
    ...targetOf(spec),
    ...termsOf(good),
    checkPermissions,
    wait,
    timeoutSeconds,
    prune,
    allowMassPrune: true,
  };
  const rollback = newSpec({
    tenant,
    app,
    operation: 'rollback',
    submittedBy,
    traceId,
    ...terms,
    rollbackTo: good.number,
    causedBy: spec.id,
  });
  turn.assertHeld();
  const submitted = await runtime.store.deploys.submit({
    spec: rollback,
    traceparent: turn.traceparent,
    inputDigest: good.inputDigest,
    idempotencyKey: `\0rollback of ${spec.id}`,
    ahead: true,
  });
  if ('id' in submitted) turn.outcome.rolledBackBy = submitted.id;
}
