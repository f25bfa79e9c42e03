import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Need, Session } from '@slipway/cli';
import { ApiError, ConnectionError } from '@slipway/client';
import { DirectoryInUse, startRedis, type Redis } from '@slipway/processes';
import { keptValue } from '../data-dir.ts';
import { SetupError } from '../settings.ts';
import { findPlace, rememberDeploy, writeWhole, type Place } from './place.ts';
import {
  cancelUnfinished,
  clientOf,
  CLUSTER,
  selectContext,
  settingsOf,
  startApiAlone,
  startWorkers,
  type Address,
} from './services.ts';

type Note = (text: string) => void;
type Work<T> = (session: Session) => Promise<T>;

const POLL_MS = 100;
const QUIET_POLLS = 10;

/** Runs the services for the length of one command. */
export async function runLocally<T>(need: Need, note: Note, work: Work<T>): Promise<T> {
  const place = findPlace(need);
  try {
    return await takeTurn(need, place, note, work);
  } catch (error) {
    throw (error instanceof ApiError && inLocalTerms(error, need, place)) || error;
  }
}

/** The API speaks of tenants and registered clusters, which somebody without a server has never met. */
function inLocalTerms({ status, message, problem }: ApiError, need: Need, place: Place): SetupError | undefined {
  if (status === 404 && !problem.errors && !need.deploy)
    return new SetupError(`${message} in the namespace ${place.namespace} of ${place.server}. -n chooses another`);
  if (status !== 409 || problem.errors?.[0]?.field !== 'cluster') return undefined;
  return new SetupError(
    'An app is deployed either always with --service-account or always without. To switch, first run "slipway delete --orphan"',
  );
}

/**
 * Whoever has a place's Redis has the place, under a kernel lock that cannot go stale.
 * Another command waits for its turn or, if it needs no workers, uses the first one's API.
 */
async function takeTurn<T>(need: Need, place: Place, note: Note, work: Work<T>): Promise<T> {
  // Also finds a data directory that cannot be written, and says so.
  keptValue(place.directory, 'installation', 8);
  if (place.access)
    note(
      `Using the namespace ${place.namespace} of the context ${place.access.context} (${place.server}), without a server.`,
    );
  for (let polls = 0; ; polls++) {
    const redis = await claim(place);
    if (redis) return host(need, place, redis, note, work);
    const visit = need.of === 'workers' ? undefined : await asGuest(place, work);
    if (visit) return visit.result;
    if (polls === QUIET_POLLS) note(`Waiting for another slipway command in the namespace ${place.namespace} to end.`);
    await sleep(POLL_MS * (0.5 + Math.random()));
  }
}

async function claim({ directory }: Place): Promise<Redis | undefined> {
  try {
    return await startRedis({ dir: join(directory, 'redis') });
  } catch (error) {
    if (error instanceof DirectoryInUse) return undefined;
    throw error;
  }
}

const addressPath = ({ directory }: Place): string => join(directory, 'address.json');

function sessionOf(place: Place, address: Address): Session {
  const remember = (id: string): void => rememberDeploy(place, id);
  return { client: clientOf(address), local: { namespace: place.namespace, cluster: CLUSTER, remember } };
}

async function host<T>(need: Need, place: Place, redis: Redis, note: Note, work: Work<T>): Promise<T> {
  await using stack = new AsyncDisposableStack();
  stack.defer(() => redis.stop());
  const withdraw = (): void => rmSync(addressPath(place), { force: true });
  withdraw();
  selectContext(place);
  const settings = settingsOf(place, redis.url);
  const address = await startApiAlone(stack, settings, place);
  const session = sessionOf(place, address);
  for (const { id, app } of await cancelUnfinished(session.client)) {
    rememberDeploy(place, id);
    note(
      `An earlier command left the deploy ${id} of ${app} unfinished. It is cancelled, not resumed; deploy again to finish.`,
    );
  }
  if (need.of === 'workers') await startWorkers(stack, settings);
  writeWhole(addressPath(place), address);
  stack.defer(withdraw);
  return await work(session);
}

/** Undefined if the other command is not ready yet, or has ended meanwhile. */
async function asGuest<T>(place: Place, work: Work<T>): Promise<{ result: T } | undefined> {
  try {
    return { result: await work(sessionOf(place, JSON.parse(readFileSync(addressPath(place), 'utf8')) as Address)) };
  } catch (error) {
    if (error instanceof ConnectionError || (error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  }
}
