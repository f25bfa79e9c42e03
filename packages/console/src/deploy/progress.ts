import type { DeployEvent } from '@slipway/contract';
import { objectKey } from '@slipway/contract/identity';
import { useEffect, useState } from 'react';
import { useSession } from '../session.ts';

export type StatusEvent = Extract<DeployEvent, { type: 'status' }>;
type ObjectEvent = Extract<DeployEvent, { type: 'object' }>;

export interface Progress {
  statuses: StatusEvent[];
  /** How many errors the planner reported. */
  planErrors: number;
  /** The last event of each change. */
  objects: Map<string, ObjectEvent>;
}

/** A large deploy sends thousands of events, so they are drawn in batches. */
const DRAW_MS = 80;
const RECONNECT_MS = 3000;

/** Follows a deploy's events from the first. It outlasts an outage of any length. */
export function useProgress(id: string, enabled: boolean): Progress & { error: Error | undefined } {
  const { client } = useSession();
  const [progress, setProgress] = useState<Progress>({ statuses: [], planErrors: 0, objects: new Map() });
  const [error, setError] = useState<Error>();
  useEffect(() => {
    if (!enabled) return undefined;
    const stop = new AbortController();
    const { statuses, objects }: Omit<Progress, 'planErrors'> = { statuses: [], objects: new Map() };
    let [planErrors, drawing, reconnecting] = [0, 0, 0];
    let lastEventId: string | undefined;
    const draw = (): void => {
      drawing = 0;
      setProgress({ statuses: [...statuses], planErrors, objects: new Map(objects) });
    };
    const follow = async (): Promise<void> => {
      try {
        for await (const event of client.events(id, { signal: stop.signal, lastEventId })) {
          lastEventId = event.id;
          if (event.type === 'status') statuses.push(event);
          if (event.type === 'validation' && statuses.at(-1)?.status === 'planning') planErrors++;
          if (event.type === 'object') objects.set(objectKey(event.object), event);
          drawing ||= setTimeout(draw, DRAW_MS);
        }
      } catch (failure) {
        if (stop.signal.aborted) return;
        setError(failure as Error);
        reconnecting = setTimeout(() => (setError(undefined), void follow()), RECONNECT_MS);
      }
    };
    void follow();
    return () => {
      stop.abort();
      for (const timer of [drawing, reconnecting]) clearTimeout(timer);
    };
  }, [client, id, enabled]);
  return { ...progress, error };
}
