import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError, ConnectionError, toWaterfall, type CallOptions, type SlipwayClient } from '@slipway/client';
import type { Deploy, Status } from '@slipway/contract';

const FIRST_LOOK_MS = 4000;
const HOLDING_THE_TURN: Status[] = ['planning', 'preflighting', 'applying'];

export interface Watched {
  deploy: Deploy;
  status(): Status;
  tell(reason: string): void;
}

/** A deploy has no events while it waits for its turn or for its cluster, so this looks for the reason, ever less often. */
export async function explainDelays(client: SlipwayClient, watched: Watched, signal: AbortSignal): Promise<void> {
  const call = { signal, retries: 0 };
  let told: string | undefined;
  try {
    for (let pause = FIRST_LOOK_MS; watched.status() !== 'applying'; pause *= 2) {
      await sleep(pause, undefined, { signal });
      const reason = await FINDERS[watched.status()]?.(client, watched.deploy, call);
      if (reason && reason !== told && !signal.aborted) watched.tell((told = reason));
    }
  } catch (error) {
    // Whoever follows the events reports a lost server.
    if (!signal.aborted && !(error instanceof ApiError || error instanceof ConnectionError)) throw error;
  }
}

type Finder = (client: SlipwayClient, deploy: Deploy, call: CallOptions) => Promise<string | undefined>;

const deployAhead: Finder = async (client, { id, app, mode }, call) => {
  if (mode === 'plan') return undefined;
  const { items } = await client.listDeploys({ app }, call);
  const ahead = items.find((each) => each.id !== id && each.mode !== 'plan' && HOLDING_THE_TURN.includes(each.status));
  return ahead && `An earlier deploy of ${app} is still under way. To stop it: slipway cancel ${ahead.id}`;
};

const unansweredCall: Finder = async (client, { id }, call) => {
  const { rows } = toWaterfall(await client.getTrace(id, call));
  const calls = rows.filter(({ attributes }) => attributes['server.address'] && !attributes['slipway.unfinished']);
  const last = calls.at(-1);
  if (!last?.error || last.attributes['http.response.status_code']) return undefined;
  return `The cluster does not answer (${last.error}). Trying again.`;
};

const FINDERS: Partial<Record<Status, Finder>> = { queued: deployAhead, planning: unansweredCall };
