import {
  objectKey,
  recordAt,
  stringAt,
  type Directives,
  type KubeObject,
  type LooseRef,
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
  /** A live object of the app names it. After a return to an old version, that is not the highest. */
  inUse?: boolean;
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

/** For a ConfigMap or Secret, the same for a manifest and for the live object that it made. */
export function contentOf(object: KubeObject, { versionedRefs = [], nonces = [] }: Directives): string {
  if (object.apiVersion !== 'v1' || !['ConfigMap', 'Secret'].includes(object.kind)) return digestOf(object);
  const entries = (field: string): unknown =>
    Object.entries(recordAt(object, field))
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([key, value]) => [key, value ?? '']);
  const annotation = (key: string): string => object.metadata.annotations?.[key] ?? '';
  return digestOf([
    entries('data'),
    entries('binaryData'),
    stringAt(object, 'type') ?? 'Opaque',
    versionedRefs.map((each) => annotation(each.annotation).match(/-ver-\d+/g)),
    nonces.map(annotation),
  ]);
}

/** Gives each versioned object the name of the version with its content, or a new one, and rewrites what names it. */
export function applyVersions(all: Desired[], known: KnownVersion[], rules: Rules, home: string): Versioning {
  const versioned = new Map(all.filter(({ directives }) => directives.versioned).map((item) => [item.key, item]));
  if (versioned.size === 0) return { desired: all, declared: all, retained: new Set() };
  const histories = Map.groupBy(
    known.toSorted((a, b) => numberOf(b.key) - numberOf(a.key)),
    ({ key }) => baseKeyOf(key),
  );
  const directory = new Directory(all);
  const find: Find = (target, { ref }) => directory.find(target, ref, home)[0] ?? '';
  const current = new Map<string, Desired>();
  for (const item of namedFirst(versioned, find))
    current.set(item.key, toVersion(followVersions(item, current, rules, find), histories.get(item.key) ?? [], rules));
  return {
    desired: all.flatMap((item) => {
      const version = current.get(item.key);
      const original = !version || item.directives.versioned?.keepOriginal ? [item] : [];
      return [...original, ...(version ? [version] : [])].map((each) => followVersions(each, current, rules, find));
    }),
    declared: all.map(({ key, ref }) => ({ key: current.get(key)?.key ?? key, ref })),
    retained: new Set(
      current.entries().flatMap(([key, version]) => earlierVersions(version, histories.get(key) ?? [])),
    ),
  };
}

type Find = (target: LooseRef, referrer: Desired) => string;

/** A version's content includes the versions that it names, so those are settled before it. */
function namedFirst(versioned: Map<string, Desired>, find: Find): Set<Desired> {
  const [ordered, opened] = [new Set<Desired>(), new Set<Desired>()];
  const stack = [...versioned.values()];
  for (let item = stack.pop(); item; item = stack.pop()) {
    if (opened.has(item)) {
      ordered.add(item);
      continue;
    }
    opened.add(item);
    stack.push(item);
    const explicit = (item.directives.versionedRefs ?? []).map(({ target }) => find(target, item));
    for (const key of [...item.references.map((reference) => reference.key), ...explicit]) {
      const named = versioned.get(key);
      if (named && !opened.has(named)) stack.push(named);
    }
  }
  return ordered;
}

function earlierVersions({ key, directives }: Desired, history: KnownVersion[]): string[] {
  const ranked = [...history.filter(({ inUse }) => inUse), ...history];
  const earlier = new Set(ranked.map((version) => version.key).filter((each) => each !== key));
  return [...earlier].slice(0, (directives.versioned?.keep ?? 1) - 1);
}

function toVersion(item: Desired, history: KnownVersion[], rules: Rules): Desired {
  const content = contentOf(item.object, item.directives);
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

function followVersions(item: Desired, current: Map<string, Desired>, rules: Rules, find: Find): Desired {
  let { object } = item;
  for (const { key, path } of item.references) {
    const version = current.get(key);
    if (version) object = withValue(object, path, version.ref.name);
  }
  for (const { annotation, target } of item.directives.versionedRefs ?? []) {
    const name = current.get(find(target, item))?.ref.name;
    const rewritten = object.metadata.annotations?.[annotation]?.replace(
      /(\bname["']?\s*:\s*["']?)([^\s"',}]+)/g,
      (whole, field: string, value: string) => (name && value === target.name ? field + name : whole),
    );
    object = withValue(object, ['metadata', 'annotations', annotation], rewritten);
  }
  return object === item.object ? item : withObject(item, object, rules);
}
