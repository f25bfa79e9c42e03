import { getEventListeners, once } from 'node:events';
import { expect, test } from 'vitest';
import { Deadline, TimedOut } from './deadline.ts';

test('a deadline fires though only its signal is held', async () => {
  const { signal } = new Deadline(new AbortController().signal, 0.01);
  await once(signal, 'abort');
  expect(signal.reason).toEqual(new TimedOut(0.01));
});

test("a deadline passes on its parent's reason, and leaves no listener behind", () => {
  const parent = new AbortController();
  const [open, closed] = [new Deadline(parent.signal, 1e9), new Deadline(parent.signal, 1e9)];
  closed.close();
  parent.abort('cancelled');
  const late = new Deadline(parent.signal, 1e9);
  expect([open, closed, late].map(({ signal }) => signal.reason)).toEqual(['cancelled', undefined, 'cancelled']);
  for (const each of [open, late]) each.close();
  expect(getEventListeners(parent.signal, 'abort')).toEqual([]);
});
