import { KubeError, type Written } from '@slipway/cluster';
import { FORMER_MANAGERS } from '@slipway/manifests';
import {
  asCreated,
  collidesWithItself,
  comparable,
  confirmationProblem,
  estimate,
  replacement,
  saysImmutable,
  type Step,
} from '@slipway/plan';
import { checkReplacedContents } from './contents.ts';
import { awaitedPolicy } from './policies.ts';
import { checkReplacedStorage } from './storage.ts';
import type { Survey } from './survey.ts';
import { dryRun, dryRunApply, noteRefusal, VERDICTS, type Update } from './trial.ts';

export function dryRunFresh(survey: Survey, { subject: { desired }, draft }: Update): Promise<Written | KubeError> {
  const collection = { resource: desired.resource, namespace: desired.ref.namespace };
  return dryRun(survey, () =>
    survey.client.create(collection, draft.fresh, { dryRun: true, strict: true, expected: VERDICTS }),
  );
}

/** Proves the new object valid and the old one deletable, before anything is deleted. */
export async function tryReplacement(survey: Survey, update: Update, reason: string): Promise<Step> {
  const { subject, draft, live } = update;
  const { desired } = subject;
  const { resource, ref } = desired;
  const step: Step = { ...replacement(subject, draft, live, reason), access: {} };
  const [fresh, applied, deleted] = await Promise.all([
    dryRunFresh(survey, update),
    dryRunApply(survey, desired, draft.trial),
    dryRun(survey, () => survey.client.delete({ resource, ...ref }, { uid: live.metadata.uid ?? '', dryRun: true })),
  ]);
  const refused = fresh instanceof KubeError && !collidesWithItself(fresh, live) ? fresh : undefined;
  const awaited = refused && awaitedPolicy(survey, desired, refused);
  if (awaited) step.partlyChecked = awaited;
  const refusal = awaited ? undefined : refused;
  const undeletable = deleted instanceof KubeError && deleted.status !== 409 ? deleted : undefined;
  const fault = faultOfNewObject(refusal, applied) ?? undeletable;
  if (fault) noteRefusal(survey, step, desired, fault);
  else if (refusal) step.partlyChecked = 'Its creation could not be tried, so only its update was validated.';
  await Promise.all([checkReplacedContents(survey, desired, step), checkReplacedStorage(survey, desired, live)]);
  survey.findings.add(
    confirmationProblem(
      ref,
      survey.situation.spec,
      desired.directives.confirmDelete === true,
      'deleted and created anew',
    ),
  );
  const updated = applied instanceof KubeError ? estimate(live, draft.fresh) : applied.object;
  return { ...step, after: comparable(asCreated(updated, live, draft.fresh, FORMER_MANAGERS), resource.hasStatus) };
}

function faultOfNewObject(ofCreate: KubeError | undefined, applied: Written | KubeError): KubeError | undefined {
  const ofUpdate = applied instanceof KubeError ? applied : undefined;
  const isMalformed = ofUpdate?.status === 500;
  if (isMalformed) return ofUpdate;
  if (!ofCreate?.isDenial) return ofCreate;
  // A create needs a wider right than an apply by name. Without it, the refused update is the only evidence.
  return ofUpdate && !ofUpdate.isDenial && !saysImmutable(ofUpdate) ? ofUpdate : undefined;
}
