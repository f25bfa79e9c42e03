import { isRecord, kindKey, recordAt, valueAt, type FieldPath, type KubeObject, type Rules } from '@slipway/contract';
import { digestOf } from './digest.ts';
import { dropYieldedFields, type Yielded } from './fields/yield.ts';
import { MARK_PATHS } from './marks.ts';
import { withoutPaths } from './paths.ts';
import { referencesOf, type Reference } from './references.ts';
import type { Resolved } from './resolve.ts';

/** An object as Slipway means to apply it, before its marks and before any look at the live object. */
export interface Desired extends Resolved {
  references: Reference[];
  yielded: Yielded[];
  /** Of `object` alone. */
  digest: string;
  /** For one version of a versioned object, a digest of its content. */
  content?: string | undefined;
}

export interface Shaping {
  rules: Rules;
  /** Annotations in which other tools keep a whole manifest. */
  manifestCopies: readonly string[];
}

export function toDesired(item: Resolved, { rules, manifestCopies }: Shaping): Desired {
  const { uid, resourceVersion } = item.object.metadata;
  const clean = foldStringData(withoutServerFields(item, manifestCopies));
  const { object, yielded } = dropYieldedFields(
    { ref: item.ref, object: clean },
    rules.fieldRules,
    Boolean(uid || resourceVersion),
  );
  return withObject({ ...item, yielded }, object, rules);
}

/** Keeps the references and the digest in step with a changed object. */
export function withObject(item: Omit<Desired, 'references' | 'digest'>, object: KubeObject, rules: Rules): Desired {
  return {
    ...item,
    object,
    references: referencesOf({ ref: item.ref, object }, rules.referenceRules),
    digest: digestOf(object),
  };
}

const SERVER_METADATA = new Set([
  'namespace',
  'uid',
  'resourceVersion',
  'generation',
  'creationTimestamp',
  'deletionTimestamp',
  'deletionGracePeriodSeconds',
  'managedFields',
  'selfLink',
]);

function withoutServerFields({ object, ref, resource }: Resolved, manifestCopies: readonly string[]): KubeObject {
  const metadata: KubeObject['metadata'] = { name: ref.name, ...(ref.namespace && { namespace: ref.namespace }) };
  for (const [field, value] of Object.entries(object.metadata)) {
    if (!SERVER_METADATA.has(field) && value !== null)
      Object.defineProperty(metadata, field, { value, enumerable: true, writable: true });
  }
  const dropped: FieldPath[] =
    metadata.annotations || metadata.labels
      ? [...MARK_PATHS, ...manifestCopies.map((key) => ['metadata', 'annotations', key])]
      : [];
  // Without a status subresource, a custom resource's status is ordinary content.
  if (resource.hasStatus) dropped.push(['status']);
  return withoutPaths({ ...object, metadata }, dropped);
}

/** The server never stores `stringData`, so a key applied that way has no owner and could never be removed. */
function foldStringData(object: KubeObject): KubeObject {
  if (object.kind !== 'Secret' || object.apiVersion !== 'v1' || !isRecord(object['stringData'])) return object;
  const { stringData, ...rest } = object;
  const folded = Object.entries(stringData).map(([key, value]) => [
    key,
    Buffer.from(typeof value === 'string' ? value : '').toString('base64'),
  ]);
  return { ...rest, data: { ...recordAt(object, 'data'), ...Object.fromEntries(folded) } };
}

export function isSecret(ref: { group: string; kind: string }): boolean {
  return kindKey(ref) === '/Secret';
}

/** Whether the object does its work and ends, so that applying it anew means running it again. */
export function runsToCompletion({
  ref,
  object,
  directives,
}: Pick<Resolved, 'ref' | 'object' | 'directives'>): boolean {
  if (kindKey(ref) === 'batch/Job') return true;
  const restartPolicy = valueAt(object, ['spec', 'restartPolicy']);
  return (
    kindKey(ref) === '/Pod' && (directives.task === true || restartPolicy === 'Never' || restartPolicy === 'OnFailure')
  );
}
