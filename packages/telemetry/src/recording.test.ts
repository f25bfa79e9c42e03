import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { toOtlp } from './otlp.ts';
import { Recording } from './recording.ts';

const span = (id: string, parent?: string) => ({ id, parent, name: id, kind: 0, start: 1, end: 2, attributes: {} });
const idsOf = (spans: { id: string }[]) => spans.map(({ id }) => id).sort();
const told = (batches, runningAt?: number) =>
  toOtlp('trace', batches.filter(Boolean), runningAt).resourceSpans.flatMap(({ scopeSpans }) => scopeSpans[0]!.spans);

test('every span is told once, and as unfinished only if it never ended, however the drains fall', async () => {
  await fc.assert(
    fc.property(fc.array(fc.constantFrom('begin', 'end', 'drain'), { size: 'medium' }), (steps) => {
      const recording = new Recording('applier');
      const [begun, running, batches] = [[], [], []];
      for (const step of [...steps, 'drain']) {
        if (step === 'drain') batches.push(recording.drain());
        else if (step === 'end' && running.length > 0) recording.end(running.pop());
        else {
          const next = span(`s${begun.length}`);
          recording.begin(next, false);
          begun.push(next);
          running.push(next);
        }
      }
      const spans = told(batches);
      expect(spans.map(({ spanId }) => spanId).sort()).toEqual(idsOf(begun));
      const unfinished = spans.filter(({ attributes }) => attributes.length > 0).map(({ spanId }) => spanId);
      expect(unfinished.sort()).toEqual(idsOf(running));
    }),
    { seed: 1 },
  );
});

test("only the last worker's unfinished spans go on until now", () => {
  const batches = ['crashed', 'resumed'].map((id) => {
    const recording = new Recording('applier');
    recording.begin(span(id), true);
    return recording.drain()!;
  });
  const later = Date.now() + 60_000;
  const reachesNow = told(batches, later).map(({ endTimeUnixNano }) => endTimeUnixNano === `${later}000000`);
  expect(reachesNow).toEqual([false, true]);
});

test('past the limit, only essential spans are kept', () => {
  const recording = new Recording('planner');
  const kept = Array.from({ length: 80_010 }, (_, at) => recording.begin(span(`s${at}`), false));
  expect([kept.indexOf(false), recording.begin(span('stage'), true)]).toEqual([80_000, true]);
});
