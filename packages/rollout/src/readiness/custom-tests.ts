import type { KubeObject, ReadinessTests, StatusTest } from '@slipway/contract';
import { InvalidJsonPath, queryJsonPath } from '@slipway/plan';
import { clip, conditionOf, isObserved, isStale, summarize } from './conditions.ts';
import { failed, READY, UNOBSERVED, waiting, type Readiness } from './verdict.ts';

export function testsNothing(tests: ReadinessTests): boolean {
  return tests.ready.length === 0 && tests.failed.length === 0 && !tests.requireObservedGeneration;
}

export function testedReadiness(object: KubeObject, tests: ReadinessTests): Readiness {
  if (testsNothing(tests)) return READY;
  if (tests.requireObservedGeneration ? !isObserved(object) : isStale(object, object.status)) return UNOBSERVED;
  try {
    return judge(object, tests);
  } catch (error) {
    if (error instanceof InvalidJsonPath) return failed(`Its readiness rule cannot be used. ${error.message}`);
    throw error;
  }
}

function judge(object: KubeObject, tests: ReadinessTests): Readiness {
  const failure = tests.failed.find((test) => holds(object, test));
  if (failure) return failed(explain(object, failure));
  const unmet = tests.ready.filter((test) => !holds(object, test));
  if (unmet.length === 0 || (tests.readyOnAny && unmet.length < tests.ready.length)) return READY;
  return waiting(clip(`Waiting for ${unmet.map(describeTest).join(tests.readyOnAny ? ' or ' : ' and ')}`));
}

function holds(object: KubeObject, test: StatusTest): boolean {
  if ('path' in test) return textsAt(object, test.path).includes(test.value);
  const condition = conditionOf(object, test.condition);
  return condition?.status === test.status && !isStale(object, condition);
}

function explain(object: KubeObject, test: StatusTest): string {
  if ('condition' in test) return summarize(conditionOf(object, test.condition) ?? {});
  return clip(test.message || (test.messagePath && textsAt(object, test.messagePath)[0]) || describeTest(test));
}

function describeTest(test: StatusTest): string {
  return 'path' in test ? `${test.path}=${test.value}` : `${test.condition}=${test.status}`;
}

function textsAt(object: KubeObject, path: string): string[] {
  return queryJsonPath(object, path).map(({ value }) => (typeof value === 'string' ? value : JSON.stringify(value)));
}
