import { setImmediate } from 'node:timers/promises';

/** More than a cluster is asked at once, so that its queue never runs dry. */
const WORKERS = 256;
const SLICE_MS = 25;

/** Works through the items a few hundred at a time, and lets timers run even when the work awaits no I/O. */
export async function forEachPooled<Item>(items: readonly Item[], work: (item: Item) => Promise<void>): Promise<void> {
  const queue = items.values();
  let pauseAt = performance.now() + SLICE_MS;
  let pause: Promise<void> | undefined;
  let failed = false;
  const resume = (): void => {
    pause = undefined;
    pauseAt = performance.now() + SLICE_MS;
  };
  const worker = async (): Promise<void> => {
    for (const item of queue) {
      if (performance.now() > pauseAt) await (pause ??= setImmediate().then(resume));
      if (failed) return;
      await work(item);
    }
  };
  await Promise.all(items.slice(0, WORKERS).map(worker)).finally(() => (failed = true));
}
