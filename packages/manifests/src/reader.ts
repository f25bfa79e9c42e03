import { setImmediate } from 'node:timers/promises';
import { type Bundle, LIMITS, type ManifestFile } from '@slipway/contract';
import { Collector, refusal } from './collector.ts';
import { CachingParser } from './text/parse.ts';
import { splitFile } from './text/split.ts';
import { MIB } from './text/unreadable.ts';

const TURN_MS = 10;

/** Turns files into a bundle. Keep one for the life of the process: it remembers the documents it has parsed. */
export class BundleReader {
  readonly #parser: CachingParser;

  constructor({ cacheBytes = 96 * MIB }: { cacheBytes?: number } = {}) {
    this.#parser = new CachingParser(cacheBytes);
  }

  /** Bad input never rejects: it comes back as problems. */
  async read(tenant: string, files: ManifestFile[]): Promise<Bundle> {
    const steps = this.#steps(tenant, files);
    for (let turnEnds = performance.now() + TURN_MS; ;) {
      const step = steps.next();
      if (step.done) return step.value;
      if (performance.now() < turnEnds) continue;
      await setImmediate();
      turnEnds = performance.now() + TURN_MS;
    }
  }

  /** Yields wherever other work may run. */
  *#steps(tenant: string, files: ManifestFile[]): Generator<void, Bundle> {
    if (files.length > LIMITS.files) return refusal(`${LIMITS.files.toLocaleString('en')} files`);
    const bytes = files.reduce((sum, { content }) => sum + Buffer.byteLength(content), 0);
    if (bytes > LIMITS.bundleBytes) return refusal(`${LIMITS.bundleBytes / MIB} MiB`);
    const collector = new Collector();
    for (const file of files) {
      const limit = yield* this.#collect(tenant, file, collector);
      if (limit) return refusal(limit);
    }
    return collector.finish();
  }

  *#collect(
    tenant: string,
    { path, content }: ManifestFile,
    collector: Collector,
  ): Generator<void, string | undefined> {
    for (const piece of splitFile(content)) {
      yield;
      if (!piece) continue;
      const parsed = this.#parser.parse(tenant, piece);
      const limit = collector.count(parsed);
      if (limit) return limit;
      if (parsed.failure) collector.addFailure(parsed.failure, path, piece);
      for (const entry of parsed.entries) yield collector.addEntry(entry, path, piece);
    }
    return undefined;
  }
}
