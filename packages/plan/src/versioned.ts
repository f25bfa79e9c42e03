import {
  objectKey,
  recordAt,
  refOfKey,
  stringAt,
  type KubeObject,
  type ObjectRef,
  type Rules,
} from '@slipway/contract';
import { withObject, type Desired } from './desired.ts';
import { digestOf } from './digest.ts';
import { Directory, type Declared } from './graph/explicit.ts';
import { withValue } from './paths.ts';

/** A version that exists, or that the inventory says may. */
export interface KnownVersion {
  key: string;
  content: string | undefined;
}

export interface Versioning {
  desired: Desired[];
  /** Each object under the name it has in the manifest. */
  declared: Declared[];
  /** Earlier versions that stay. */
  retained: Set<string>;
}

const SUFFIX = /-ver-(\d{1,9})$/;

/** The key that the object has in the manifest, if this is the key of a version. */
export function baseKeyOf(key: string): string | undefined {
  return SUFFIX.test(key) ? key.replace(SUFFIX, '') : undefined;
}

function numberOf(key: string): number {
  return Number(SUFFIX.exec(key)?.[1] ?? 0);
}

/** The same for a manifest and for the live object that it made. */
export function contentOf(object: KubeObject): string {
  const entries = (field: string): unknown =>
    Object.entries(recordAt(object, field))
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([key, value]) => [key, value ?? '']);
  return digestOf([entries('data'), entries('binaryData'), stringAt(object, 'type') ?? 'Opaque']);
}

/** Gives each versioned object the name of the version with its content, or a new one, and rewrites what names it. */
export function applyVersions(all: Desired[], known: KnownVersion[], rules: Rules, home: string): Versioning {
  if (!all.some(({ directives }) => directives.versioned)) return { desired: all, declared: all, retained: new Set() };
  const histories = Map.groupBy(
    known.toSorted((a, b) => numberOf(b.key) - numberOf(a.key)),
    ({ key }) => baseKeyOf(key),
  );
  const current = new Map<string, string>();
  const versioning: Versioning = { desired: [], declared: [], retained: new Set() };
  for (const item of all) {
    const { versioned } = item.directives;
    const history = histories.get(item.key) ?? [];
    const version = versioned && toVersion(item, history, rules);
    if (!version || versioned.keepOriginal) versioning.desired.push(item);
    versioning.declared.push({ key: (version ?? item).key, ref: item.ref });
    if (!version) continue;
    versioning.desired.push(version);
    current.set(item.key, version.ref.name);
    const earlier = [...new Set(history.map(({ key }) => key))].filter((key) => key !== version.key);
    for (const key of earlier.slice(0, versioned.keep - 1)) versioning.retained.add(key);
  }
  const directory = new Directory(versioning.declared);
  return {
    ...versioning,
    desired: versioning.desired.map((item) =>
      followVersions(item, current, rules, (target) => directory.find(target, item.ref, home)[0]),
    ),
  };
}

function toVersion(item: Desired, history: KnownVersion[], rules: Rules): Desired {
  const content = contentOf(item.object);
  const same = history.find((version) => version.content === content);
  const ref: ObjectRef = {
    ...item.ref,
    name: `${item.ref.name}-ver-${same ? numberOf(same.key) : numberOf(history[0]?.key ?? '') + 1}`,
  };
  return withObject(
    { ...item, ref, key: objectKey(ref), content },
    withValue(item.object, ['metadata', 'name'], ref.name),
    rules,
  );
}

type Find = (target: Parameters<Directory['find']>[0]) => string | undefined;

function followVersions(item: Desired, current: Map<string, string>, rules: Rules, find: Find): Desired {
  let { object } = item;
  for (const { key, path } of item.references) {
    if (current.has(key)) object = withValue(object, path, current.get(key));
  }
  for (const { annotation, target } of item.directives.versionedRefs ?? []) {
    const [key, text] = [find(target), object.metadata.annotations?.[annotation]];
    const name = key && refOfKey(key).name;
    const rewritten = text?.replace(/(\bname["']?\s*:\s*["']?)([^\s"',}]+)/g, (whole, field: string, value: string) =>
      name && value === target.name ? field + name : whole,
    );
    object = withValue(object, ['metadata', 'annotations', annotation], rewritten);
  }
  return object === item.object ? item : withObject(item, object, rules);
}
