import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 25;

/** `map` that lets other deploys and lease renewals run during a large bundle. It looks at the clock every `stride` items. */
export async function mapPaced<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Result,
  stride = 32,
): Promise<Result[]> {
  const results: Result[] = [];
  let pauseAt = performance.now() + SLICE_MS;
  for (const item of items) {
    results.push(work(item));
    if (results.length % stride > 0 || performance.now() < pauseAt) continue;
    await setImmediate();
    pauseAt = performance.now() + SLICE_MS;
  }
  return results;
}
