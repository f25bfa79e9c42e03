import {
  CRD_KIND,
  describeRef,
  errorAbout,
  kindKey,
  NAMESPACE_KIND,
  namespaceKey,
  refOfKey,
  warningAbout,
  type Directives,
  type InventoryEntry,
  type ObjectRef,
  type Problem,
  type Resource,
} from '@slipway/contract';
import { comparable } from '../diff/fields.ts';
import { isApp, ownerOf } from '../marks.ts';
import { resourcesOfCrd } from '../resolve.ts';
import type { Step } from '../step.ts';
import { confirmationProblem } from './confirmation.ts';
import type { Live, Situation } from './subject.ts';

/** An object of the inventory that the app no longer declares. */
export interface Candidate {
  entry: InventoryEntry;
  /** Absent when the cluster does not serve its kind. */
  resource: Resource | undefined;
  live: Live;
  /** What its live annotations ask for. */
  directives: Directives;
  /** Why it must stay in the inventory untouched. */
  held: string | undefined;
  /** For a Namespace or CRD, an object in it that is marked to be kept, whoever's it is. */
  shelters?: ObjectRef | undefined;
  /** For a Namespace or CRD, an object in it that belongs to another app. */
  lodger?: ObjectRef | undefined;
  /** For a claim or volume, a declared object that uses it, and so would keep it from going. */
  user?: ObjectRef | undefined;
}

export interface Pruning {
  steps: Step[];
  problems: Problem[];
}

const MASS_PRUNE_FROM = 10;

function isContainer({ entry }: Candidate): boolean {
  return entry.key.startsWith(`${NAMESPACE_KIND}/`) || entry.key.startsWith(`${CRD_KIND}/`);
}

function isGone({ resource, live }: Candidate): boolean {
  return !resource || live.state === 'missing' || live.state === 'absent';
}

/** Its deletion has begun and cannot be called back, so it needs no consent. */
function isTerminating({ live }: Candidate): boolean {
  return live.state === 'present' && live.object.metadata.deletionTimestamp !== undefined;
}

/** `staying` holds the keys of the app's other objects. */
export function decidePruning(
  candidates: Candidate[],
  staying: string[],
  situation: Situation,
  inventorySize: number,
): Pruning {
  const pruning: Pruning = { steps: [], problems: [] };
  const survivors = { kept: staying.map(refOfKey), released: [] as ObjectRef[] };
  for (const candidate of [...candidates.filter((each) => !isContainer(each)), ...candidates.filter(isContainer)]) {
    const step = decide(candidate, survivors, situation, pruning.problems);
    pruning.steps.push(step);
    if (step.action === 'unchanged') survivors.kept.push(refOfKey(step.key));
    if (step.action === 'release' && !isGone(candidate)) survivors.released.push(refOfKey(step.key));
  }
  const { allowMassPrune, operation } = situation.spec;
  const going = new Set(candidates.filter(isTerminating).map(({ entry }) => entry.key));
  const deleted = pruning.steps.filter(({ key, action }) => action === 'delete' && !going.has(key));
  if (
    operation !== 'delete' &&
    !allowMassPrune &&
    deleted.length > MASS_PRUNE_FROM &&
    deleted.length * 2 > inventorySize
  ) {
    const message = `This would delete ${deleted.length} of the app's ${inventorySize} objects. If the input is complete, set allowMassPrune (--allow-mass-prune)`;
    pruning.problems.push(errorAbout('mass-prune', message, ...deleted.map(({ key }) => ({ ref: refOfKey(key) }))));
  }
  return pruning;
}

function decide(
  candidate: Candidate,
  survivors: Record<'kept' | 'released', ObjectRef[]>,
  { spec, app }: Situation,
  problems: Problem[],
): Step {
  const { entry, resource, live, directives } = candidate;
  const { key } = entry;
  const ref = refOfKey(key);
  const hold = (why: string): Step => {
    const message = `${describeRef(ref, spec.namespace)} is not deleted: ${why}`;
    problems.push(
      spec.operation === 'delete'
        ? errorAbout('prune-held', `${message}. "orphan" forgets the app without deleting anything`, { ref })
        : warningAbout('prune-held', message, { ref }),
    );
    return { key, action: 'unchanged', notes: [`It is not deleted: ${why}.`] };
  };
  const forget = (note: string): Step => ({ key, action: 'release', notes: [note], entry: null });
  if (candidate.held) return hold(candidate.held);
  if (!resource || isGone(candidate)) return forget('It is already gone.');
  const object = live.state === 'present' ? live.object : undefined;
  const owner = object && ownerOf(object.metadata, key);
  if (object && !isApp(owner, app)) return forget("It is no longer marked as this app's, so it is left alone.");

  const version = {
    uid: object?.metadata.uid ?? entry.seen?.uid ?? '',
    resourceVersion: object?.metadata.resourceVersion,
  };
  const release = (note: string): Step => ({ ...forget(note), resource, write: { type: 'release', live: version } });
  if (entry.keep || directives.keep) return release('It is marked to be kept.');
  if (entry.adopted || owner?.adopted) return release('It was only adopted, so it stays.');
  const inside = (refs: ObjectRef[]): ObjectRef | undefined =>
    isContainer(candidate) ? refs.find(contains(ref, object)) : undefined;
  const [user, survivor] = [candidate.user ?? inside(survivors.kept), inside(survivors.released) ?? candidate.shelters];
  if (user) return hold(`${describeRef(user)} still needs it`);
  if (key === namespaceKey(spec.namespace) && spec.operation !== 'delete') return hold('the app lives in it');
  if (survivor) {
    const why = `it holds ${describeRef(survivor)}, which stays`;
    problems.push(warningAbout('prune-held', `${describeRef(ref)} is released, not deleted: ${why}`, { ref }));
    return release(`It is not deleted: ${why}.`);
  }
  if (candidate.lodger) return hold(`it holds ${describeRef(candidate.lodger)}, which belongs to another app`);

  const unconfirmed =
    !isTerminating(candidate) && confirmationProblem(ref, spec, directives.confirmDelete === true, 'deleted');
  if (unconfirmed && spec.causedBy) return hold('an automatic rollback deletes nothing that needs confirming');
  if (entry.inherited && spec.causedBy) return hold('an automatic rollback deletes nothing that was taken over');
  if (unconfirmed) problems.push(unconfirmed);
  return {
    key,
    action: 'delete',
    resource,
    write: { type: 'delete', live: version },
    wait: spec.wait ? { hasStatus: false } : undefined,
    entry: null,
    before: object && comparable(object, resource.hasStatus),
    access: object ? {} : { read: 'denied' },
  };
}

function contains(
  container: ObjectRef,
  object: Parameters<typeof resourcesOfCrd>[0] | undefined,
): (ref: ObjectRef) => boolean {
  if (kindKey(container) === NAMESPACE_KIND) return ({ namespace }) => namespace === container.name;
  const [defined] = object ? resourcesOfCrd(object) : [];
  return (ref) => (defined ? kindKey(ref) === kindKey(defined) : container.name.endsWith(`.${ref.group}`));
}
