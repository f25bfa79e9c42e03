import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 25;

/** `map` that lets other deploys and lease renewals run during a large bundle. */
export async function mapPaced<Item, Result>(items: readonly Item[], work: (item: Item) => Result): Promise<Result[]> {
  const results: Result[] = [];
  let pauseAt = performance.now() + SLICE_MS;
  for (const item of items) {
    results.push(work(item));
    if (results.length % 32 > 0 || performance.now() < pauseAt) continue;
    await setImmediate();
    pauseAt = performance.now() + SLICE_MS;
  }
  return results;
}
