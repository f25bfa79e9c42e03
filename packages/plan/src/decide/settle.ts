import { DEPLOY_ANNOTATION, type ObjectMeta, type Problem } from '@slipway/contract';
import { isAsWeLeftIt, isOurs } from '../fields/managed.ts';
import type { Step } from '../step.ts';
import { rerunReason, settleRun } from './runs.ts';
import { applyDigest, unchangedStep, type Situation, type Subject } from './subject.ts';

/** The step for an object that needs no dry run, which is most of a redeploy. Its metadata is enough to tell. */
export function settle(subject: Subject, situation: Situation): { step: Step; warning?: Problem } | undefined {
  const { desired, entry, live } = subject;
  const { presence, createOnly, mutations, keep } = desired.directives;
  if (presence === 'noop')
    return { step: unchangedStep({ desired, wait: undefined }, { notes: ['It is left as it is.'] }) };
  if (presence === 'exists')
    return {
      step: unchangedStep(subject, {
        notes: ['Somebody else creates it.'],
        access: live.state === 'denied' ? { read: 'denied' } : {},
      }),
    };
  const run = settleRun(subject, situation);
  if (run || live.state !== 'present') return run;
  if (createOnly) {
    return {
      step: unchangedStep(subject, {
        notes: ['It is only created, never updated.'],
        entry: entry && entry.keep !== keep ? { ...entry, keep } : undefined,
      }),
    };
  }
  const { operation, takeOver } = situation.spec;
  // A drift check trusts no fingerprint: a mutating webhook can change our field during somebody else's write.
  if (operation === 'drift' || mutations || (takeOver && entry?.adopted) || forcedWriteReason(subject, situation))
    return undefined;
  return isAsWeLeftIt(live.object.metadata, entry?.seen, applyDigest(subject, situation))
    ? { step: unchangedStep(subject) }
    : undefined;
}

/** Why an existing object is written even if nothing in it changes. */
export function forcedWriteReason(
  subject: Subject,
  situation: Situation,
): { reason: string; replace: boolean } | undefined {
  const { desired, live } = subject;
  const rerun = rerunReason(subject, situation);
  if (rerun) return { reason: rerun, replace: true };
  const { replace, renewSeconds } = desired.directives;
  const { operation, id } = situation.spec;
  if (live.state !== 'present' || operation === 'drift' || live.object.metadata.annotations?.[DEPLOY_ANNOTATION] === id)
    return undefined;
  if (replace === 'always') return { reason: 'It is made anew on each deploy.', replace: true };
  if (renewSeconds === undefined || situation.now - lastWritten(live.object.metadata) < renewSeconds * 1000)
    return undefined;
  return { reason: 'It is due for renewal.', replace: replace === 'if-changed' };
}

function lastWritten({ managedFields, creationTimestamp = '' }: ObjectMeta): number {
  return Date.parse(managedFields?.find(isOurs)?.time ?? creationTimestamp);
}
