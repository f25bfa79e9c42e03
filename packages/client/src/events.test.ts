import { Readable } from 'node:stream';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readEvents } from './events.ts';

test('events are the same wherever the bytes are cut', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.string({ unit: 'binary' })), fc.integer({ min: 1, max: 40 }), async (texts, size) => {
      const frames = texts.map(
        (message, id) => `id: ${id}\nevent: object\ndata: ${JSON.stringify({ message })}\n\n:\n\n`,
      );
      const bytes = Buffer.from(`${frames.join('')}id: cut\ndata: {`);
      const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
        bytes.subarray(at * size, (at + 1) * size),
      );
      expect(await Array.fromAsync(readEvents(Readable.from(chunks)))).toEqual(
        texts.map((message, id) => ({ message, id: `${id}` })),
      );
    }),
    { seed: 1, numRuns: 50 },
  );
});
