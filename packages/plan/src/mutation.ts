import type { FieldPath, KubeObject, Mutation } from '@slipway/contract';
import { InvalidJsonPath, queryJsonPath } from './json-path.ts';
import { withValue } from './paths.ts';

export class InvalidMutation extends Error {
  override readonly name = 'InvalidMutation';
}

type Substitution = Omit<Mutation, 'source'>;

type Field = { path: FieldPath; value: unknown };
type PathName = 'sourcePath' | 'targetPath';

function query(object: unknown, name: PathName, mutation: Substitution): Field[] {
  try {
    return queryJsonPath(object, mutation[name]);
  } catch (error) {
    throw error instanceof InvalidJsonPath
      ? new InvalidMutation(`${name} ${mutation[name]} is not valid JSONPath`)
      : error;
  }
}

function only(object: unknown, name: PathName, mutation: Substitution): Field {
  const [first, ...more] = query(object, name, mutation);
  if (first && more.length === 0) return first;
  throw new InvalidMutation(`${name} ${mutation[name]} matches ${first ? 'several fields' : 'no field'}`);
}

/** The field that a mutation writes. Throws `InvalidMutation` unless there is exactly one, holding the token. */
export function mutationTarget(target: KubeObject, mutation: Substitution): Field {
  // The source may not exist yet, but a path that cannot be parsed is wrong for any.
  query({}, 'sourcePath', mutation);
  const found = only(target, 'targetPath', mutation);
  const [first, second] = found.path;
  if (
    first === undefined ||
    first === 'kind' ||
    first === 'apiVersion' ||
    (first === 'metadata' && second !== 'labels' && second !== 'annotations')
  ) {
    throw new InvalidMutation(`targetPath ${mutation.targetPath} would change which object this is`);
  }
  if (mutation.token === undefined || (typeof found.value === 'string' && found.value.includes(mutation.token)))
    return found;
  throw new InvalidMutation(`the field at ${mutation.targetPath} does not hold the token`);
}

export function mutate(target: KubeObject, source: KubeObject, mutation: Substitution): KubeObject {
  const { path, value: old } = mutationTarget(target, mutation);
  const { value } = only(source, 'sourcePath', mutation);
  if (mutation.token === undefined) return withValue(target, path, value);
  return withValue(
    target,
    path,
    String(old)
      .split(mutation.token)
      .join(typeof value === 'string' ? value : JSON.stringify(value)),
  );
}
