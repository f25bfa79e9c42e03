import {
  CRD_KIND,
  describeRef,
  errorAbout,
  kindKey,
  NAMESPACE_KIND,
  type DeploySpec,
  type ObjectRef,
  type Problem,
} from '@slipway/contract';

const GUARDED = new Set([NAMESPACE_KIND, CRD_KIND, '/PersistentVolumeClaim', '/PersistentVolume']);

/** Whether deleting it loses data that no manifest can bring back. */
export function isGuarded(ref: ObjectRef): boolean {
  return GUARDED.has(kindKey(ref));
}

export function confirmationProblem(
  ref: ObjectRef,
  spec: DeploySpec,
  asked: boolean,
  verb: string,
): Problem | undefined {
  const name = describeRef(ref, spec.namespace);
  if (!asked && !isGuarded(ref)) return undefined;
  if ([name, describeRef(ref, '')].some((spelling) => spec.confirmDelete.includes(spelling))) return undefined;
  return errorAbout(
    'delete-unconfirmed',
    `${name} would be ${verb}, with all that it holds. To allow that, add "${name}" to confirmDelete (--confirm-delete)`,
    { ref },
  );
}
