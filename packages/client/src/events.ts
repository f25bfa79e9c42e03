import type { DeployEvent } from '@slipway/contract';
import { isFinal } from '@slipway/contract/status';
import type { CallOptions, Transport } from './transport.ts';

/** An event, with the `id` to resume after. */
export type StreamedEvent = DeployEvent & { id: string };

export interface EventOptions extends CallOptions {
  lastEventId?: string | undefined;
}

/** Slipway's frames hold one `id` line and one `data` line. Anything else keeps the connection alive. */
export async function* readEvents(body: AsyncIterable<Uint8Array>): AsyncGenerator<StreamedEvent> {
  const decoder = new TextDecoder();
  let rest = '';
  for await (const chunk of body) {
    const frames = (rest + decoder.decode(chunk, { stream: true })).split('\n\n');
    rest = frames.pop() ?? '';
    for (const lines of frames.map((frame) => frame.split('\n'))) {
      const [id = '', data] = ['id: ', 'data: '].map((field) =>
        lines.find((line) => line.startsWith(field))?.slice(field.length),
      );
      if (data) yield { ...(JSON.parse(data) as DeployEvent), id };
    }
  }
}

export async function* followEvents(
  transport: Transport,
  path: string,
  { lastEventId, signal, retries }: EventOptions,
  hasEnded: () => Promise<boolean>,
): AsyncGenerator<StreamedEvent> {
  for (let failures = 0; ; failures++) {
    let knownEnded = false;
    try {
      // A stream that stops short may be a server shutting down, or one that has nothing after the last event.
      knownEnded = failures > 0 && (await hasEnded());
      const { body } = await transport.open('GET', path, { headers: { 'last-event-id': lastEventId }, signal });
      failures = 0;
      for await (const event of readEvents(chunksOf(body, (error) => transport.lost(error, { signal })))) {
        lastEventId = event.id;
        knownEnded ||= event.type === 'status' && isFinal(event.status);
        yield event;
      }
      if (knownEnded) return;
      transport.lost(new Error('the event stream ended early'), { signal });
    } catch (error) {
      await transport.backOff(error, failures, { signal, retries });
    }
  }
}

async function* chunksOf(
  body: AsyncIterable<Uint8Array> | null,
  lost: (error: unknown) => never,
): AsyncGenerator<Uint8Array> {
  try {
    yield* body ?? [];
  } catch (error) {
    lost(error);
  }
}
