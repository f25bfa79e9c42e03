import { isRecord, valueAt, type FieldPath, type JsonRecord, type PathPattern } from '@slipway/contract';

/** Every path that exists in `root` and fits the pattern. */
export function expandPath(root: unknown, pattern: Readonly<PathPattern>): FieldPath[] {
  const found: FieldPath[] = [];
  const descend = (value: unknown, path: FieldPath): void => {
    const step = pattern[path.length];
    if (step === undefined) return void found.push(path);
    if (typeof value !== 'object' || value === null) return;
    for (const key of step === '*' ? keysOf(value) : [step]) {
      if (Object.hasOwn(value, key)) descend((value as JsonRecord)[key], [...path, key]);
    }
  };
  descend(root, []);
  return found;
}

export function keysOf(value: unknown): FieldPath {
  if (Array.isArray(value)) return [...value.keys()];
  return isRecord(value) ? Object.keys(value) : [];
}

/** A copy with one field set, or removed if `value` is undefined. Untouched parts are shared. */
export function withValue<T>(root: T, path: Readonly<FieldPath>, value: unknown): T {
  const [step, ...rest] = path;
  if (step === undefined) return value as T;
  if (value === undefined && valueAt(root, path) === undefined) return root;
  const child = withValue(valueAt(root, [step]), rest, value);
  if (Array.isArray(root))
    return (child === undefined ? root.toSpliced(Number(step), 1) : root.with(Number(step), child)) as T;
  const copy: JsonRecord = { ...(isRecord(root) ? root : {}), [step]: child };
  if (child === undefined) delete copy[step];
  return copy as T;
}

/** A copy without these fields, made in one pass. List positions are those of `root`. */
export function withoutPaths<T>(root: T, paths: readonly FieldPath[]): T {
  const present = paths.filter((path) => valueAt(root, path) !== undefined);
  return present.length === 0 ? root : (remove(root, present, 0) as T);
}

function remove(value: unknown, paths: FieldPath[], depth: number): unknown {
  if (paths.some(({ length }) => length === depth)) return undefined;
  const copy: JsonRecord = { ...(value as JsonRecord) };
  for (const [step, inner] of Map.groupBy(paths, (path) => String(path[depth]))) {
    const child = remove(copy[step], inner, depth + 1);
    if (child === undefined) delete copy[step];
    else copy[step] = child;
  }
  return Array.isArray(value) ? Object.values(copy) : copy;
}

/** What lists are keyed by. A mount and a port have a name too, but it is not what tells them apart. */
const ITEM_KEYS = ['mountPath', 'devicePath', 'containerPort', 'port', 'name', 'key', 'ip', 'topologyKey'];

function identityOf(item: unknown): string | undefined {
  if (!isRecord(item)) return Array.isArray(item) ? undefined : JSON.stringify(item);
  const key = ITEM_KEYS.find((each) => Object.hasOwn(item, each));
  return key && JSON.stringify([key, item[key], item['protocol'] || 'TCP']);
}

/** Finds where an item of another version of this list stands in it, or -1. One without identity keeps its position. */
export function positionsIn(list: unknown): (item: unknown, at: number) => number {
  let positions: Map<string | undefined, number> | undefined;
  return (item, at) => {
    const identity = identityOf(item);
    if (!Array.isArray(list) || identity === undefined || identity === identityOf(list[at])) return at;
    positions ??= new Map(list.map((each, index) => [identityOf(each), index]));
    return positions.get(identity) ?? -1;
  };
}

/** The same field in another version of the object, whose lists may be in another order. */
export function counterpart(from: unknown, path: Readonly<FieldPath>, other: unknown): FieldPath {
  const mapped: FieldPath = [];
  for (const [depth, step] of path.entries()) {
    const item = valueAt(from, path.slice(0, depth + 1));
    mapped.push(typeof step === 'number' ? positionsIn(valueAt(other, mapped))(item, step) : step);
  }
  return mapped;
}

export function formatPath(path: Readonly<FieldPath>): string {
  return path.reduce<string>(appendStep, '');
}

export function appendStep(text: string, step: string | number): string {
  if (typeof step === 'number' || !/^[\w-]+$/.test(step)) return `${text}[${JSON.stringify(step)}]`;
  return text ? `${text}.${step}` : step;
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null || value === '' || value === 0) return true;
  return (Array.isArray(value) || isRecord(value)) && Object.keys(value).length === 0;
}

/** The paths of the values under `path` that are not maps. A list counts as one value. */
export function leavesOf(value: unknown, path: FieldPath): FieldPath[] {
  if (value === undefined) return [];
  return isRecord(value) ? Object.keys(value).flatMap((key) => leavesOf(value[key], [...path, key])) : [path];
}
