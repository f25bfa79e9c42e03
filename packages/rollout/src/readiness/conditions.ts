import { numberAt, recordAt, recordsAt, stringAt, type JsonRecord, type KubeObject } from '@slipway/contract';
import { failed, READY, UNOBSERVED, waiting, type Readiness } from './verdict.ts';

const MAX_CONDITIONS = 10;
const MAX_LINE = 500;

export function conditionOf(object: KubeObject, type: string): JsonRecord | undefined {
  return recordsAt(object, 'status', 'conditions').find((condition) => condition.type === type);
}

export function trueCondition(object: KubeObject, type: string): JsonRecord | undefined {
  const condition = conditionOf(object, type);
  return condition?.status === 'True' ? condition : undefined;
}

/** Whether a status or condition says that it describes an earlier generation. */
export function isStale(object: KubeObject, report: unknown): boolean {
  return (numberAt(report, 'observedGeneration') ?? Infinity) < (numberAt(object, 'metadata', 'generation') ?? 0);
}

/** Whether the status says that it describes this generation. */
export function isObserved(object: KubeObject): boolean {
  return numberAt(object, 'status', 'observedGeneration') !== undefined && !isStale(object, object.status);
}

export function clip(text: string): string {
  return text.length > MAX_LINE ? `${text.slice(0, MAX_LINE - 1).toWellFormed()}…` : text;
}

/** Such as `Ready=False (Pending)`. It leaves out the message, in which a controller may quote the object. */
export function summarize(condition: JsonRecord): string {
  const reason = stringAt(condition, 'reason');
  return clip(
    `${stringAt(condition, 'type') ?? '?'}=${stringAt(condition, 'status') ?? '?'}${reason ? ` (${reason})` : ''}`,
  );
}

/** With the controllers' own messages, so scrub these lines like events. */
export function describeConditions(object: KubeObject): string[] {
  return recordsAt(object, 'status', 'conditions')
    .slice(0, MAX_CONDITIONS)
    .map((condition) => clip([summarize(condition), stringAt(condition, 'message')].filter(Boolean).join(': ')));
}

/** For kinds that Kubernetes does not define, by the conditions that controllers commonly set. */
export function standardReadiness(object: KubeObject): Readiness {
  if (isStale(object, object.status)) return UNOBSERVED;
  const [stalled, failure, reconciling] = ['Stalled', 'Failed', 'Reconciling'].map((type) =>
    trueCondition(object, type),
  );
  const fault = [stalled, failure].find((condition) => condition && !isStale(object, condition));
  if (fault) return failed(summarize(fault));
  if (reconciling) return waiting(summarize(reconciling));
  const main = conditionOf(object, 'Ready') ?? conditionOf(object, 'Available');
  if (isStale(object, main ?? stalled ?? failure)) return UNOBSERVED;
  if (main) return main.status === 'True' ? READY : waiting(summarize(main));
  const reported = Object.values(recordAt(object, 'status')).some(
    (field) => !['null', '[]', '{}'].includes(JSON.stringify(field)),
  );
  return reported ? READY : { state: 'unknown', message: 'No controller has reported a status yet' };
}
