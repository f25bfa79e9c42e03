import {
  CRD_KIND,
  describeRef,
  errorAbout,
  kindKey,
  POD_SPEC_PATHS,
  valueAt,
  type FieldPath,
  type InventoryEntry,
  type KubeObject,
  type Problem,
} from '@slipway/contract';
import { runsToCompletion } from '../desired.ts';
import { displacedFields } from '../fields/displaced.ts';
import { findKeptLabels, withKeptLabels } from '../fields/kept-labels.ts';
import { reassigned } from '../fields/reassign.ts';
import { renamedFields } from '../fields/renamed.ts';
import { leftoverRollingUpdate } from '../fields/strategy.ts';
import { lingeringFields } from '../fields/takeover.ts';
import { isScaledByAutoscaler, yieldNote, yieldToLive } from '../fields/yield.ts';
import { describeOwner, isApp, ownerOf, withMarks } from '../marks.ts';
import { withValue } from '../paths.ts';
import type { ApplyWrite, Reassignment, Step } from '../step.ts';
import { rerunReason } from './runs.ts';
import { applyDigest, type Situation, type Subject } from './subject.ts';

/** What other deploy tools have left on a live object. */
export interface Traces {
  /** The tool that manages it now. */
  owner: string | undefined;
  /** The field managers whose fields a takeover inherits. */
  managers: string[];
  /** Their marks and manifest copies. */
  marks: FieldPath[];
  keptLabels: string[];
}

/** A write before the server has been asked about it. */
export interface Draft {
  step: Step & { write: ApplyWrite; entry: InventoryEntry };
  /** What to dry-run. */
  trial: KubeObject;
  /** What to create if the object is replaced. */
  fresh: KubeObject;
  /** The live object once Slipway has taken the fields of others, if it takes any. */
  absorbed?: KubeObject | undefined;
  /** The strategy that the trial had to leave as it is. */
  strategyPath?: FieldPath | undefined;
  /** It is the app's already, with the marks that it should have. */
  marked: boolean;
}

const REPLICAS = ['spec', 'replicas'];

export function draftCreation(subject: Subject, situation: Situation): Draft {
  const { desired, live, entry } = subject;
  // An object that cannot be read now is taken to be as the inventory has it.
  const seen = live.state === 'denied' ? entry?.seen : undefined;
  const standing = {
    adopted: seen && entry?.adopted,
    inherited: entry?.inherited,
    keptLabels: subject.dropsKeptLabels ? undefined : entry?.keptLabels,
  };
  const body = withMarks(
    withKeptLabels(desired.object, standing.keptLabels),
    desired.key,
    { ...situation.app, adopted: standing.adopted },
    situation.spec.id,
  );
  const rerun = entry?.run && rerunReason(subject, situation);
  const step = draftStep(subject, situation, { body, live: seen && { uid: seen.uid } }, standing);
  const notes = [...desired.yielded.map(yieldNote), ...(rerun ? [rerun] : [])];
  const access = live.state === 'denied' || live.state === 'absent' ? { read: live.state } : {};
  return {
    step: { ...step, action: seen ? 'update' : 'create', notes, access },
    trial: body,
    fresh: body,
    marked: false,
  };
}

/** Why the deploy may not write this existing object. It then gets no dry run and no diff. */
export function ownershipProblem(
  { desired }: Subject,
  live: KubeObject,
  traces: Traces,
  { app, spec }: Situation,
): Problem | undefined {
  const owner = ownerOf(live.metadata, desired.key);
  const controller = live.metadata.ownerReferences?.find((reference) => reference.controller);
  if (isApp(owner, app) || spec.takeOver) return undefined;
  const other = owner
    ? describeOwner(owner, app)
    : (traces.owner ?? (controller && `its controller ${controller.kind}/${controller.name}`));
  if (!other) return undefined;
  return errorAbout(
    'owned-elsewhere',
    `${describeRef(desired.ref)} belongs to ${other}. Set takeOver (--take-over) to make it this app's`,
    desired,
  );
}

export function draftUpdate(subject: Subject, live: KubeObject, traces: Traces, situation: Situation): Draft {
  const { desired, entry } = subject;
  const { app, spec } = situation;
  const owner = ownerOf(live.metadata, desired.key);
  const ours = isApp(owner, app);
  const adopted = !spec.takeOver && (ours ? owner?.adopted : true);
  const takesOver = spec.takeOver && (!ours || owner?.adopted === true);
  const keptLabels = keptLabelsOf(subject, live, traces, takesOver);
  const object = withKeptLabels(desired.object, keptLabels);
  const autoscaled = isAutoscaled(subject, live);
  const taken: Reassignment = takesOver
    ? { absorb: traces.managers, claim: [...traces.marks, ...renamedFields(live, traces.managers)] }
    : {};
  const inherited = takesOver ? afterReassigning(live, taken) : live;
  const { body, trial, release, notes } = yieldToLive(
    { ...desired, object },
    inherited,
    situation.rules.fieldRules,
    autoscaled,
  );

  const mark = (each: KubeObject): KubeObject => withMarks(each, desired.key, { ...app, adopted }, spec.id);
  const lingering = [
    ...lingeringFields(inherited, mark(trial), takesOver ? [] : traces.managers),
    ...displacedFields(inherited, trial),
  ];
  const leftover = leftoverRollingUpdate(object, live);
  const claim = [...(taken.claim ?? []), ...lingering, ...(leftover ? [leftover] : [])];
  const reassign = [taken.absorb ?? [], claim, release].some(({ length }) => length > 0)
    ? { ...taken, claim, release }
    : undefined;
  const strategyPath = leftover?.slice(0, -1);
  const { uid = '', resourceVersion } = live.metadata;
  const standing = { adopted: adopted || undefined, inherited: entry ? entry.inherited : true, keptLabels };
  const step = draftStep(subject, situation, { body: mark(body), live: { uid, resourceVersion }, reassign }, standing);
  const marked = ours && !takesOver;
  const keepsSize =
    autoscaled || (POD_SPEC_PATHS.has(kindKey(desired.ref)) && (valueAt(object, REPLICAS) ?? null) === null);
  if (!marked) notes.unshift(adoptionNote(takesOver, traces));
  return {
    step: { ...step, action: marked ? 'update' : 'adopt', notes, access: {} },
    trial: mark(strategyPath ? withValue(trial, strategyPath, valueAt(live, strategyPath)) : trial),
    fresh: mark(keepsSize ? withValue(object, REPLICAS, valueAt(live, REPLICAS)) : object),
    absorbed: takesOver || lingering.length > 0 ? afterReassigning(inherited, { claim: lingering }) : undefined,
    strategyPath,
    marked,
  };
}

function afterReassigning(live: KubeObject, reassignment: Reassignment): KubeObject {
  return withValue(live, ['metadata', 'managedFields'], reassigned(live, reassignment));
}

function keptLabelsOf(
  { entry, dropsKeptLabels }: Subject,
  live: KubeObject,
  traces: Traces,
  takesOver: boolean,
): InventoryEntry['keptLabels'] {
  const found =
    entry?.keptLabels ??
    (entry?.seen && !takesOver ? [] : findKeptLabels(live, (label) => traces.keptLabels.includes(label)));
  return dropsKeptLabels || found.length === 0 ? undefined : found;
}

/** An autoscaler leaves a workload alone that somebody else has scaled to zero, so only the manifest can start it. */
function isAutoscaled({ autoscaled }: Subject, live: KubeObject): boolean {
  if (autoscaled === false) return false;
  return (autoscaled === true && valueAt(live, REPLICAS) !== 0) || isScaledByAutoscaler(live);
}

function adoptionNote(takesOver: boolean, { owner }: Traces): string {
  if (!takesOver) return 'It has no owner. It is adopted: updated, but later released instead of deleted.';
  return owner ? `It is taken over from ${owner}.` : 'It is taken over.';
}

function draftStep(
  subject: Subject,
  situation: Situation,
  write: Pick<ApplyWrite, 'body' | 'live' | 'reassign'>,
  standing: Partial<InventoryEntry>,
): Omit<Draft['step'], 'action'> {
  const { desired, dependsOn } = subject;
  const { key, ref, source, resource, references, content, directives } = desired;
  const uses = [...new Set([...references.map((reference) => reference.key), ...(dependsOn ?? [])])];
  const run = runsToCompletion(desired)
    ? ({ digest: desired.digest, deploy: situation.spec.id, state: 'started' } as const)
    : undefined;
  return {
    key,
    source,
    resource,
    write: { type: 'apply', digest: applyDigest(subject, situation), ...write },
    // Even without `wait`, the server takes no object of a kind until its definition is established.
    wait: subject.wait ?? (kindKey(ref) === CRD_KIND ? { hasStatus: true } : undefined),
    entry: {
      key,
      uses: uses.length > 0 ? uses : undefined,
      dependsOn,
      wave: directives.wave,
      keep: directives.keep,
      content,
      run,
      ...standing,
    },
  };
}
