import { describeRef, refOfKey } from '@slipway/contract/identity';
import { SPAN_ATTRIBUTES } from '@slipway/contract/trace';
import { formatDuration } from './duration.ts';
import type { SpanNode, Waterfall } from './waterfall.ts';

/** One object's part in the rollout. */
export interface PathStep {
  /** The `id` of its change in the plan. */
  object: string;
  label: string;
  start: number;
  end: number;
  spans: SpanNode[];
}

export interface CriticalPath {
  /** Such as "41 s of 44 s waiting for Deployment/web, which waited for Job/migrate". */
  sentence: string;
  /** The objects that held one another up, first to last. */
  steps: PathStep[];
  /** The spans that the sentence is about. */
  spanIds: Set<string>;
}

interface Cause {
  time: number;
  words: string;
  spans: SpanNode[];
}

const STAGE_WORDS: Record<string, string> = {
  planner: 'planning',
  preflight: 'checking permissions',
  applier: 'in the applier',
};
const MAX_NAMED = 3;
/** An object that took less than this share of the path is not worth a mention. */
const NOTABLE_SHARE = 0.05;

const phaseOf = (span: SpanNode): unknown => span.attributes[SPAN_ATTRIBUTES.phase];
/** From a name such as `queue planner`. The service's own name has a prefix that the operator may set. */
const stageOf = ({ name }: SpanNode): string => name.slice(name.indexOf(' ') + 1);
const lengthOf = ({ start, end }: { start: number; end: number }): number => end - start;

/** Names what took most of a deploy's time: a chain of objects, a stage, a queue or a pause between stages. */
export function criticalPath({ rows, duration }: Waterfall): CriticalPath {
  const steps = lastChain(rows);
  const rollout = rolloutCause(steps);
  const stages = rows
    .filter((span) => phaseOf(span) === 'queue' || phaseOf(span) === 'stage')
    .sort((a, b) => a.start - b.start);
  const causes = [...rollout, ...stageCauses(stages, rollout[0]?.time ?? 0), ...pauses(stages)];
  const [cause] = causes.sort((a, b) => b.time - a.time);
  return {
    sentence: cause
      ? `${formatDuration(cause.time)} of ${formatDuration(duration)} ${cause.words}`
      : 'No stage has reported yet',
    steps,
    spanIds: new Set(cause?.spans.map(({ id }) => id)),
  };
}

function stepsOf(rows: SpanNode[]): Map<string, PathStep> {
  const steps = new Map<string, PathStep>();
  for (const span of rows) {
    const object = span.attributes[SPAN_ATTRIBUTES.object];
    if (typeof object !== 'string') continue;
    const { start, end } = span;
    const step = steps.get(object) ?? { object, label: describeRef(refOfKey(object)), start, end, spans: [] };
    [step.start, step.end] = [Math.min(step.start, start), Math.max(step.end, end)];
    step.spans.push(span);
    steps.set(object, step);
  }
  return steps;
}

/** From the object that ended last, back through what each one waited for. */
function lastChain(rows: SpanNode[]): PathStep[] {
  const steps = stepsOf(rows);
  const chain: PathStep[] = [];
  let step = [...steps.values()].sort((a, b) => b.end - a.end)[0];
  while (step) {
    chain.push(step);
    steps.delete(step.object);
    const before = step.spans.map(({ attributes }) => attributes[SPAN_ATTRIBUTES.waitedFor]).find(Boolean);
    step = steps.get(String(before));
  }
  return chain.reverse();
}

function rolloutCause(steps: PathStep[]): Cause[] {
  const end = steps.at(-1)?.end;
  if (end === undefined) return [];
  const time = end - steps.reduce((first, { start }) => Math.min(first, start), end);
  // The next object may have needed this one only to be applied, and then the rest of its wait held nothing up.
  const shares = steps.map((step, at) => ({
    step,
    held: Math.min(step.end, steps[at + 1]?.start ?? end) - step.start,
  }));
  const longest = shares.toSorted((a, b) => b.held - a.held).slice(0, MAX_NAMED);
  const named = shares.filter(
    (each) => each === longest[0] || (longest.includes(each) && each.held >= time * NOTABLE_SHARE),
  );
  const labels = named.map(({ step }) => step.label).reverse();
  const words = `waiting for ${labels.join(', which waited for ')}`;
  return [{ time, words, spans: steps.flatMap(({ spans }) => spans) }];
}

function stageCauses(stages: SpanNode[], rolloutTime: number): Cause[] {
  return [...Map.groupBy(stages, ({ name }) => name).values()].map((spans) => {
    const [first] = spans as [SpanNode];
    const time = spans.reduce((sum, span) => sum + lengthOf(span), 0);
    if (phaseOf(first) === 'queue') return { time, words: `queued for the ${stageOf(first)}`, spans };
    const own = stageOf(first) === 'applier' ? time - rolloutTime : time;
    return { time: own, words: STAGE_WORDS[stageOf(first)] ?? first.name, spans };
  });
}

/** No span covers the time in which a person makes up their mind. */
function pauses(stages: SpanNode[]): Cause[] {
  return stages.flatMap((span, at) => {
    const next = stages[at + 1];
    if (!next || phaseOf(span) !== 'stage' || stageOf(span) !== 'preflight' || phaseOf(next) !== 'queue') return [];
    return [{ time: next.start - span.end, words: 'waiting for approval', spans: [] }];
  });
}
