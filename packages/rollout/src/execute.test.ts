import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { execute } from './execute.ts';

const SIZE = 9;
const node = fc.nat(SIZE - 1);
const graphs = fc
  .array(fc.record({ a: node, b: node, waitFor: fc.constantFrom('applied', 'ready'), grace: fc.boolean() }), {
    maxLength: 25,
  })
  .map((links) =>
    links
      .filter(({ a, b }) => a !== b)
      .map(({ a, b, ...link }) => ({ from: `${Math.min(a, b)}`, to: `${Math.max(a, b)}`, reason: '', ...link })),
  );
const fates = fc.array(fc.constantFrom('ready', 'ready', 'ready', 'slow', 'refused', 'crashes'), {
  minLength: SIZE,
  maxLength: SIZE,
});
const nodes = Array.from({ length: SIZE }, (_, index) => `${index}`);

test('execution breaks no edge, starts nothing behind a failure, and leaves out nothing else', async () => {
  const property = fc.asyncProperty(graphs, fates, fc.scheduler(), async (edges, fate, scheduler) => {
    const seen = new Set();
    const broken = [];
    const pause = () => scheduler.schedule(Promise.resolve());
    const isMet = ({ from, waitFor, grace }) =>
      !seen.has(`failed ${from}`) && (seen.has(`${waitFor} ${from}`) || (grace && seen.has(`grace ${from}`)));
    const run = async (id, milestones) => {
      broken.push(...edges.filter((edge) => edge.to === id && (!isMet(edge) || seen.has(`started ${id}`))));
      seen.add(`started ${id}`);
      await pause();
      if (fate[id] !== 'refused') {
        seen.add(`applied ${id}`);
        milestones.applied();
        await pause();
      }
      if (fate[id] === 'slow') {
        seen.add(`grace ${id}`);
        milestones.graceOver();
        await pause();
      }
      const ready = fate[id] === 'ready' || fate[id] === 'slow';
      seen.add(`${ready ? 'ready' : 'failed'} ${id}`);
      return ready;
    };
    await scheduler.waitFor(execute({ nodes, edges, run }));
    expect(broken).toEqual([]);
    const unblocked = nodes.filter((id) => edges.every(({ from, to }) => to !== id || seen.has(`ready ${from}`)));
    expect(unblocked.filter((id) => !seen.has(`ready ${id}`) && !seen.has(`failed ${id}`))).toEqual([]);
  });
  await fc.assert(property, { seed: 5, numRuns: 300 });
});
