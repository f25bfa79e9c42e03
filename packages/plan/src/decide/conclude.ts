import {
  APP_LABEL,
  describeRef,
  errorAbout,
  valueAt,
  warningAbout,
  type KubeObject,
  type Problem,
} from '@slipway/contract';
import { isSecret } from '../desired.ts';
import { comparable, diffFields, formerOwners } from '../diff/fields.ts';
import { fingerprintOf } from '../fields/managed.ts';
import { orphanedKeys } from '../fields/takeover.ts';
import { withValue } from '../paths.ts';
import type { Step } from '../step.ts';
import { listSome } from '../wording.ts';
import type { Draft } from './draft.ts';
import { runStateOf } from './runs.ts';
import { unchangedStep, type Situation, type Subject } from './subject.ts';

/** The step for an existing object, given what the server says it would become. */
export function concludeUpdate(
  subject: Subject,
  draft: Draft,
  live: KubeObject,
  result: KubeObject,
  forced: boolean,
): Step {
  const { step, strategyPath } = draft;
  const { hasStatus } = subject.desired.resource;
  const before = comparable(live, hasStatus);
  const shown = comparable(result, hasStatus);
  const after = strategyPath ? withValue(shown, strategyPath, valueAt(step.write.body, strategyPath)) : shown;
  const diffs = diffFields(before, after);
  const labelled = live.metadata.labels?.[APP_LABEL] === step.write.body.metadata.labels?.[APP_LABEL];
  const run = step.entry.run && {
    ...step.entry.run,
    deploy: subject.entry?.run?.deploy ?? '',
    state: runStateOf(live),
  };
  const entry = { ...step.entry, run };
  if (diffs.length > 0 || forced || !draft.marked || !labelled)
    return { ...step, entry, before, after, takenFrom: formerOwners(live, diffs) };
  // If somebody else holds one of our fields at our value, a later change to it would not show in our managed fields.
  const seen = fingerprintOf(live.metadata, step.write.digest);
  const trusted = seen.fields === fingerprintOf(result.metadata, step.write.digest).fields;
  return unchangedStep(subject, { notes: step.notes, entry: { ...entry, seen: trusted ? seen : undefined } });
}

export function replacement({ desired }: Subject, { step, fresh }: Draft, live: KubeObject, reason: string): Step {
  const replace = { orphan: desired.directives.orphanOnReplace === true };
  return {
    ...step,
    action: 'replace',
    notes: [reason],
    write: { ...step.write, body: fresh, reassign: undefined, replace },
    before: comparable(live, desired.resource.hasStatus),
  };
}

/** Charts often make up a password each time they are rendered, and the database would still have the old one. */
export function secretChangeProblem({ desired }: Subject, step: Step, { spec }: Situation): Problem | undefined {
  if (!spec.takeOver || !isSecret(desired.ref) || !step.before || !step.after) return undefined;
  const changed = diffFields(step.before['data'], step.after['data']).filter(({ before }) => before !== undefined);
  const name = describeRef(desired.ref, spec.namespace);
  if (changed.length === 0 || spec.confirmSecretChange.includes(name)) return undefined;
  const keys = listSome(changed.map(({ at }) => String(at[0])));
  const remedy = `Put the live values into the manifest, or add "${name}" to confirmSecretChange (--confirm-secret-change)`;
  return errorAbout('secret-change-unconfirmed', `Taking over ${name} would change ${keys}. ${remedy}`, desired);
}

export function orphanedKeysWarning({ desired }: Subject, { trial }: Draft, live: KubeObject): Problem | undefined {
  const keys = orphanedKeys(live, trial);
  if (keys.length === 0) return undefined;
  const remedy = 'To remove a key, delete it by hand, or deploy it once and then drop it';
  const message = `${describeRef(desired.ref)} keeps ${listSome(keys)}, which neither the manifest nor any other writer sets. ${remedy}`;
  return warningAbout('takeover-incomplete', message, desired);
}
