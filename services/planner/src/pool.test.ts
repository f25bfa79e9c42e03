import { expect, test } from 'vitest';
import { forEachPooled } from './pool.ts';

test('work that awaits no I/O still lets a timer run', async () => {
  let fired = false;
  setTimeout(() => (fired = true));
  const seen = [];
  await forEachPooled([...Array(2000).keys()], async () => {
    // Busy for longer than a slice in all.
    for (const until = performance.now() + 0.05; performance.now() < until;);
    seen.push(fired);
  });
  expect([seen.length, seen.at(-1)]).toEqual([2000, true]);
});
