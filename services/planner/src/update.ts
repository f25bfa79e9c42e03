import { KubeError, type Written } from '@slipway/cluster';
import { CRD_KIND, describeRef, errorAbout, FIELD_MANAGER, kindKey } from '@slipway/contract';
import { liveDirectives } from '@slipway/manifests';
import {
  collidesWithItself,
  concludeUpdate,
  estimate,
  explainRefusal,
  immutableFields,
  isGuarded,
  metadataOfOthers,
  crdUpgradeRisks,
  forcedWriteReason,
  isInvalidAnywhere,
  isStuckRun,
  listSome,
  runsToCompletion,
  saysExclusive,
  saysImmutable,
  takeoverPatch,
  type Step,
} from '@slipway/plan';
import { awaitedPolicy } from './policies.ts';
import { dryRunFresh, tryReplacement } from './replacement.ts';
import { isNew, type Survey } from './survey.ts';
import { dryRun, dryRunApply, noteRefusal, VERDICTS, type Update } from './trial.ts';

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
  const answer = await dryRunUpdate(survey, update);
  if (answer instanceof KubeError) return { step: await afterRefusal(survey, update, answer, schemaIsNew) };
  draft.step.access = { dryRun: 'allowed' };
  if (forced) draft.step.notes?.push(forced.reason);
  const step = concludeUpdate(subject, draft, live, answer.object, forced !== undefined);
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
  const awaited = awaitedPolicy(survey, desired, refusal);
  if (awaited) return { ...guessed(), partlyChecked: awaited };
  if (refusal.status !== 422 || refusal.isDenial || !isInvalidAnywhere(refusal)) {
    noteRefusal(survey, draft.step, desired, refusal);
    return draft.step;
  }
  // A 422 alone proves nothing. If the same object could be created, only the change is at fault.
  const fresh = await dryRunFresh(survey, update);
  const valid = !(fresh instanceof KubeError) || collidesWithItself(fresh, live);
  if (valid && saysExclusive(refusal)) {
    const remedy = 'The manifest is valid by itself, so remove the field on the cluster that it collides with';
    survey.findings.quoteServer('error', 'invalid-object', `${explainRefusal(refusal)}. ${remedy}`, desired);
    return draft.step;
  }
  if (valid || (fresh.isDenial && saysImmutable(refusal))) {
    const fields = [...new Set(refusal.causes.map(({ field }) => field))];
    return afterImmutable(
      survey,
      update,
      saysImmutable(refusal) ? listSome(fields) : `${explainRefusal(refusal)}. So it`,
      draft.step,
    );
  }
  noteRefusal(survey, draft.step, desired, fresh.isDenial ? refusal : fresh);
  const alsoImmutable = fresh.isDenial || mayReplace(update) ? [] : immutableFields(refusal);
  if (alsoImmutable.length > 0) noteImmutable(survey, update, listSome(alsoImmutable));
  return draft.step;
}

/** A consent that has left the manifest no longer counts, although the live object still shows it. */
function mayReplace({ subject, live }: Update): boolean {
  if (isStuckRun(subject, live)) return true;
  return (subject.desired.directives.replace ?? liveDirectives(metadataOfOthers(live)).replace) !== undefined;
}

function afterImmutable(survey: Survey, update: Update, fields: string, step: Step): Promise<Step> | Step {
  if (mayReplace(update)) return tryReplacement(survey, update, 'A field that cannot change in place has changed.');
  noteImmutable(survey, update, fields);
  return step;
}

function noteImmutable({ findings }: Survey, { subject: { desired }, live }: Update, fields: string): void {
  // The check of CRD upgrades says the same, with a remedy that loses no data.
  if (kindKey(desired.ref) === CRD_KIND && crdUpgradeRisks(live, desired.object).errors.length > 0) return;
  const loss = isGuarded(desired.ref) ? ', losing all that it holds' : '';
  const remedy = `To delete the object and create it anew${loss}, annotate it with slipway/replace: "true"`;
  findings.quoteServer('error', 'immutable-field', `${fields} cannot be changed in place. ${remedy}`, desired);
}

/** Where Slipway takes fields from others in order to remove them, a second dry run shows the object without them. */
async function dryRunUpdate(
  survey: Survey,
  { subject: { desired }, draft, live }: Update,
): Promise<Written | KubeError> {
  const applied = await dryRunApply(survey, desired, draft.trial);
  // What is about to be removed may be the very cause of a refusal, as the old port of the same name is.
  const refused = applied instanceof KubeError;
  if (!draft.absorbed || (refused && applied.status !== 422)) return applied;
  const patch = takeoverPatch(live, draft.absorbed, draft.trial, refused ? undefined : applied.object);
  if (!patch) return applied;
  const options = { manager: FIELD_MANAGER, dryRun: true, expected: VERDICTS };
  return dryRun(survey, () => survey.client.mergePatch({ resource: desired.resource, ...desired.ref }, patch, options));
}
