import {
  isBuiltInGroup,
  kindKey,
  POD_SPEC_PATHS,
  splitApiVersion,
  valueAt,
  type KubeObject,
  type Matcher,
  type ObjectRef,
} from '@slipway/contract';
import { isEmpty } from './paths.ts';

export interface Matchable {
  ref: ObjectRef;
  object: KubeObject;
}

export function matches(matcher: Matcher, subject: Matchable): boolean {
  const { ref, object } = subject;
  return (
    (matcher.kind === undefined || matcher.kind === ref.kind) &&
    (matcher.group === undefined || matcher.group === ref.group) &&
    (matcher.name === undefined || matcher.name === ref.name) &&
    (matcher.namespace === undefined || matcher.namespace === (ref.namespace ?? '')) &&
    (matcher.version === undefined || matcher.version === splitApiVersion(object.apiVersion).version) &&
    (matcher.custom === undefined || matcher.custom !== isBuiltInGroup(ref.group)) &&
    (matcher.runsPods === undefined || matcher.runsPods === POD_SPEC_PATHS.has(kindKey(ref))) &&
    (matcher.hasAnnotation === undefined ||
      valueAt(object, ['metadata', 'annotations', matcher.hasAnnotation]) !== undefined) &&
    (matcher.emptyField === undefined || isEmpty(valueAt(object, matcher.emptyField))) &&
    (matcher.any?.some((each) => matches(each, subject)) ?? true) &&
    (matcher.all?.every((each) => matches(each, subject)) ?? true) &&
    (matcher.not === undefined || !matches(matcher.not, subject))
  );
}

/** A matcher for any of these `group/Kind`s. */
export function anyKind(...kinds: string[]): Matcher {
  const matchers = kinds.map((each) => each.split('/')).map(([group, kind]) => ({ group, kind }));
  return matchers.length === 1 ? { ...matchers[0] } : { any: matchers };
}
