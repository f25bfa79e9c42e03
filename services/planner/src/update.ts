import { KubeError, type Written } from '@slipway/cluster';
import { describeRef, errorAbout, FIELD_MANAGER, type KubeObject } from '@slipway/contract';
import { liveDirectives } from '@slipway/manifests';
import {
  collidesWithItself,
  comparable,
  concludeUpdate,
  confirmationProblem,
  estimate,
  explainRefusal,
  fieldsLostInTakeover,
  forcedWriteReason,
  isInvalidAnywhere,
  listSome,
  replacement,
  runsToCompletion,
  saysImmutable,
  takeoverPatch,
  type Draft,
  type Step,
  type Subject,
} from '@slipway/plan';
import { isNew, type Survey } from './survey.ts';
import { dryRun, dryRunApply, noteRefusal, VERDICTS } from './trial.ts';

/** An existing object on its way through the dry runs. */
export interface Update {
  subject: Subject;
  draft: Draft;
  live: KubeObject;
}

/** Finds out whether the object is unchanged, updated or replaced. Also gives the dry run's answer, if it passed. */
export async function tryUpdate(
  survey: Survey,
  update: Update,
  schemaIsNew: boolean,
): Promise<{ step: Step; answer?: Written }> {
  const { subject, draft, live } = update;
  const { desired } = subject;
  const forced = forcedWriteReason(subject, survey.situation);
  if (forced?.replace) return { step: await tryReplacement(survey, update, forced.reason) };
  if (live.metadata.deletionTimestamp) return { step: await afterItsDeletion(survey, update) };
  const answer = await dryRunApply(survey, desired, draft.trial);
  if (answer instanceof KubeError) return { step: await afterRefusal(survey, update, answer, schemaIsNew) };
  draft.step.access = { dryRun: 'allowed' };
  if (forced) draft.step.notes?.push(forced.reason);
  const result = draft.absorbed ? await resultOfTakeover(survey, update, answer.object) : answer.object;
  const step = concludeUpdate(subject, draft, live, result, forced !== undefined);
  if (step.action !== 'update' || desired.directives.replace !== 'if-changed') return { step, answer };
  return { step: await tryReplacement(survey, update, 'It is made anew whenever it changes.') };
}

async function afterItsDeletion(survey: Survey, update: Update): Promise<Step> {
  const { desired } = update.subject;
  if (update.draft.marked && (desired.directives.replace || runsToCompletion(desired)))
    return tryReplacement(survey, update, 'It is being deleted.');
  const finalizers = update.live.metadata.finalizers ?? [];
  const held = finalizers.length > 0 ? `, held by ${listSome(finalizers)}` : '';
  survey.findings.add(
    errorAbout(
      'invalid-object',
      `${describeRef(desired.ref)} is being deleted${held}. Deploy again once it is gone`,
      desired,
    ),
  );
  return update.draft.step;
}

async function afterRefusal(survey: Survey, update: Update, refusal: KubeError, schemaIsNew: boolean): Promise<Step> {
  const { subject, draft, live } = update;
  const { desired } = subject;
  const guessed = (): Step => concludeUpdate(subject, draft, live, estimate(live, draft.step.write.body), true);
  if (schemaIsNew && !refusal.isDenial && (isInvalidAnywhere(refusal) || refusal.status === 404)) return guessed();
  // The server asks for a binding's role before it notices that the reference to it has changed.
  const rebinds =
    JSON.stringify(live['roleRef'], ['kind', 'name']) !== JSON.stringify(desired.object['roleRef'], ['kind', 'name']);
  if (rebinds) return afterImmutable(survey, update, 'roleRef', { ...draft.step });
  if (refusal.status === 404 && desired.references.some(({ key }) => isNew(survey, key)))
    return { ...guessed(), partlyChecked: 'Its role is new.' };
  if (refusal.status !== 422 || refusal.isDenial || !isInvalidAnywhere(refusal)) {
    noteRefusal(survey, draft.step, desired, refusal);
    return draft.step;
  }
  // A 422 alone proves nothing. If the same object could be created, only the change is at fault.
  const fresh = await dryRunFresh(survey, update);
  const valid = !(fresh instanceof KubeError) || collidesWithItself(fresh, live);
  if (valid || (fresh.isDenial && saysImmutable(refusal))) {
    const fields = [...new Set(refusal.causes.map(({ field }) => field))];
    return afterImmutable(
      survey,
      update,
      saysImmutable(refusal) ? listSome(fields) : `${listSome(fields)} (${explainRefusal(refusal)})`,
      draft.step,
    );
  }
  noteRefusal(survey, draft.step, desired, fresh.isDenial ? refusal : fresh);
  return draft.step;
}

function afterImmutable(survey: Survey, update: Update, fields: string, step: Step): Promise<Step> | Step {
  const { desired } = update.subject;
  if (desired.directives.replace ?? liveDirectives(update.live.metadata).replace)
    return tryReplacement(survey, update, 'A field that cannot change in place has changed.');
  const remedy = 'To delete the object and create it anew, annotate it with slipway/replace: "true"';
  survey.findings.quoteServer('error', 'immutable-field', `${fields} cannot be changed in place. ${remedy}`, desired);
  return step;
}

function dryRunFresh(survey: Survey, { subject: { desired }, draft }: Update): Promise<Written | KubeError> {
  const collection = { resource: desired.resource, namespace: desired.ref.namespace };
  return dryRun(survey, () =>
    survey.client.create(collection, draft.fresh, { dryRun: true, strict: true, expected: VERDICTS }),
  );
}

/** Proves the new object valid and the old one deletable, before anything is deleted. */
async function tryReplacement(survey: Survey, update: Update, reason: string): Promise<Step> {
  const { subject, draft, live } = update;
  const { desired } = subject;
  const { resource, ref } = desired;
  const step: Step = { ...replacement(subject, draft, live, reason), access: {} };
  const [fresh, applied, deleted] = await Promise.all([
    dryRunFresh(survey, update),
    dryRunApply(survey, desired, draft.trial),
    dryRun(survey, () => survey.client.delete({ resource, ...ref }, { uid: live.metadata.uid ?? '', dryRun: true })),
  ]);
  const refusal = fresh instanceof KubeError && !collidesWithItself(fresh, live) ? fresh : undefined;
  // A create needs a wider right than an apply by name. Without it, the refused update is the only evidence.
  const evidence =
    refusal?.isDenial && applied instanceof KubeError && !applied.isDenial && !saysImmutable(applied)
      ? applied
      : undefined;
  const malformed = applied instanceof KubeError && applied.status === 500 ? applied : undefined;
  const fault =
    malformed ??
    (refusal?.isDenial ? evidence : refusal) ??
    (deleted instanceof KubeError && deleted.status !== 409 ? deleted : undefined);
  if (fault) noteRefusal(survey, step, desired, fault);
  else if (refusal) step.partlyChecked = 'Its creation could not be tried, so only its update was validated.';
  survey.findings.add(
    confirmationProblem(
      ref,
      survey.situation.spec,
      desired.directives.confirmDelete === true,
      'deleted and created anew',
    ),
  );
  return {
    ...step,
    after: comparable(applied instanceof KubeError ? estimate(live, draft.fresh) : applied.object, resource.hasStatus),
  };
}

/** A second dry run, without the fields that only the former managers set, so that defaults show as they will be. */
async function resultOfTakeover(
  survey: Survey,
  { subject: { desired }, draft, live }: Update,
  result: KubeObject,
): Promise<KubeObject> {
  const lost = fieldsLostInTakeover(draft.absorbed ?? live, draft.trial, result);
  if (lost.length === 0) return result;
  const address = { resource: desired.resource, ...desired.ref };
  const options = { manager: FIELD_MANAGER, dryRun: true, expected: VERDICTS };
  const answer = await dryRun(survey, () =>
    survey.client.mergePatch(address, takeoverPatch(live, result, lost), options),
  );
  if (!(answer instanceof KubeError)) return answer.object;
  noteRefusal(survey, draft.step, desired, answer);
  return result;
}
