import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { criticalPath } from './critical-path.ts';
import { toWaterfall } from './waterfall.ts';

const span = (name, start, end, attributes = {}, parentSpanId?) => ({
  traceId: 't',
  spanId: `${name} ${start}`,
  parentSpanId,
  name,
  kind: 1,
  startTimeUnixNano: `${1_800_000_000 + start}000000000`,
  endTimeUnixNano: `${1_800_000_000 + end}000000000`,
  attributes: Object.entries(attributes).map(([key, stringValue]) => ({ key, value: { stringValue } })),
  status: { code: 0 },
});
const stage = (phase, name, start, end) => span(`${phase} ${name}`, start, end, { 'slipway.phase': phase });
const key = (label) => label && `/${label.replace('/', '/shop/')}`;
const object = (label, start, end, after?) =>
  span(label, start, end, { 'slipway.object': key(label), 'slipway.waited_for': key(after) });
const waterfall = (spans) =>
  toWaterfall({ resourceSpans: [{ resource: { attributes: [] }, scopeSpans: [{ scope: { name: '' }, spans }] }] });

test.each([
  [
    '41 s of 44 s waiting for Deployment/web, which waited for Job/migrate',
    [
      stage('stage', 'planner', 0, 3),
      stage('stage', 'applier', 3, 44),
      object('Secret/db', 3, 4),
      object('Deployment/other', 3, 40),
      object('Job/migrate', 4, 5, 'Secret/db'),
      object('Job/migrate', 5, 30),
      object('Deployment/web', 30, 31, 'Job/migrate'),
      object('Deployment/web', 31, 44),
    ],
  ],
  [
    '30 s of 31 s waiting for Job/migrate',
    [object('Job/migrate', 1, 30), object('ConfigMap/old', 30, 31, 'Job/migrate'), stage('stage', 'planner', 0, 1)],
  ],
  ['20 s of 22 s queued for the planner', [stage('queue', 'planner', 0, 20), object('Secret/db', 21, 22)]],
  ['12 s of 13 s planning', [stage('stage', 'planner', 0, 12), stage('stage', 'preflight', 12, 13)]],
  [
    '3 min 0 s of 3 min 2 s waiting for approval',
    [stage('stage', 'preflight', 0, 1), stage('queue', 'planner', 181, 182)],
  ],
  ['No stage has reported yet', []],
])('%s', (sentence, spans) => {
  expect(criticalPath(waterfall(spans)).sentence).toBe(sentence);
});

test('any trace shows each span once, and has a path that ends', async () => {
  const small = fc.nat(8);
  const shapes = fc.array(fc.tuple(small, small, small, small), { maxLength: 30 });
  await fc.assert(
    fc.property(shapes, (items) => {
      const spans = items.map(([start, length, own, after], at) => ({
        ...object(`Job/${own}`, start, start + length, `Job/${after}`),
        spanId: `${at}`,
        parentSpanId: `${at - 1 - own}`,
      }));
      const { rows, ...rest } = waterfall(spans);
      expect(new Set(rows.map(({ id }) => id)).size).toBe(spans.length);
      const { steps, sentence } = criticalPath({ rows, ...rest });
      expect(new Set(steps).size).toBe(steps.length);
      expect(sentence).not.toMatch(/NaN|undefined|-\d/);
    }),
    { seed: 1 },
  );
});
