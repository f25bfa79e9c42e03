import { RESOURCES, type Collection, type KubeClient } from '@slipway/cluster';
import { kindKey, numberAt, POD_SPEC_PATHS, refOf, stringAt, type Diagnosis, type KubeObject } from '@slipway/contract';
import type { Scrubber } from '@slipway/plan';
import {
  currentPods,
  describeConditions,
  describeContainers,
  lastingFault,
  troubledContainers,
} from './readiness/index.ts';
import type { Secrecy } from './secrecy.ts';

const FRESH_MS = 1000;
const MAX_EVENTS = 10;
const TAIL_LINES = 30;
const TAIL_BYTES = 4096;
/** More is fetched than is shown, so that a secret is whole when it is scrubbed, and the end of the log is there. */
const FETCHED_BYTES = 262_144;

/** Looks behind an object that is not ready. All of it is extra: what the identity may not read is left out. */
export class Inspector {
  readonly #client: KubeClient;
  readonly #lists = new Map<string, { at: number; items: Promise<KubeObject[]> }>();

  constructor(client: KubeClient) {
    this.#client = client;
  }

  /** What all of a workload's new pods are stuck on, if they are. */
  async fault(workload: KubeObject): Promise<string | undefined> {
    return lastingFault(await this.#podsOf(workload), Date.now());
  }

  /** Whether a claim binds only once a pod uses it. Undefined if nothing readable says. */
  async bindsOnFirstUse(claim: KubeObject): Promise<boolean | undefined> {
    const name = stringAt(claim, 'spec', 'storageClassName');
    if (!name) return false;
    const known = (await this.#list({ resource: RESOURCES.storageClasses })).find(
      ({ metadata }) => metadata.name === name,
    );
    const storageClass =
      known ??
      (await this.#client.read({ resource: RESOURCES.storageClasses, name }).then(
        (found) => found ?? {},
        () => undefined,
      ));
    if (storageClass) return stringAt(storageClass, 'volumeBindingMode') === 'WaitForFirstConsumer';
    const reasons = (await this.#eventsOf([claim], undefined)).map(({ reason }) => reason);
    return reasons.length > 0 ? reasons.includes('WaitForFirstConsumer') : undefined;
  }

  /** `complete` says that the scrubber knows all of the app's Secrets. Without that, no log is shown. */
  async diagnose(object: KubeObject, { scrubber, complete }: Secrecy): Promise<Diagnosis> {
    const pods = await this.#podsOf(object);
    const replicaSets =
      object.kind === 'Deployment'
        ? await this.#list({ resource: RESOURCES.replicaSets, namespace: object.metadata.namespace })
        : [];
    const owned = replicaSets.filter(({ metadata }) =>
      metadata.ownerReferences?.some(({ uid }) => uid === object.metadata.uid),
    );
    const [events, logs] = await Promise.all([
      this.#eventsOf([object, ...owned, ...pods], 'type=Warning'),
      complete ? this.#logsOf(object, pods, scrubber) : [],
    ]);
    const scrubbed = (lines: string[]): string[] => lines.map((line) => scrubber.scrub(line).slice(0, 1000));
    return {
      conditions: scrubbed(describeConditions(object)),
      events: scrubbed([...new Set(events.map(describeEvent))].slice(-MAX_EVENTS)),
      containers: scrubbed(describeContainers(pods)),
      logs,
    };
  }

  async #podsOf(workload: KubeObject): Promise<KubeObject[]> {
    if (!POD_SPEC_PATHS.has(kindKey(refOf(workload)))) return [];
    if (workload.kind === 'Pod') return [workload];
    const { namespace } = workload.metadata;
    const [pods, replicaSets] = await Promise.all([
      this.#list({ resource: RESOURCES.pods, namespace }),
      workload.kind === 'Deployment' ? this.#list({ resource: RESOURCES.replicaSets, namespace }) : [],
    ]);
    return currentPods(workload, pods, replicaSets);
  }

  async #eventsOf(objects: KubeObject[], fieldSelector: string | undefined): Promise<KubeObject[]> {
    const uids = new Set(objects.map(({ metadata }) => metadata.uid));
    const namespace = objects[0]?.metadata.namespace;
    const events = namespace ? await this.#list({ resource: RESOURCES.events, namespace }, fieldSelector) : [];
    return events.filter((event) => uids.has(stringAt(event, 'involvedObject', 'uid')));
  }

  async #logsOf(
    { metadata: { namespace } }: KubeObject,
    pods: KubeObject[],
    scrubber: Scrubber,
  ): Promise<Diagnosis['logs']> {
    const tails = await Promise.all(
      troubledContainers(pods).map(async ({ pod, container, previous }) => {
        const query = { container, previous, tailLines: TAIL_LINES, limitBytes: FETCHED_BYTES };
        const text = await this.#client
          .logTail({ resource: RESOURCES.pods, namespace, name: pod }, query)
          .catch(() => '');
        // A text that was cut short may end in the middle of a secret.
        const whole = Buffer.byteLength(text) < FETCHED_BYTES ? text : text.slice(0, text.lastIndexOf('\n') + 1);
        return { pod, container, tail: scrubber.scrub(whole).slice(-TAIL_BYTES) };
      }),
    );
    return tails.filter(({ tail }) => tail);
  }

  /** Shared for a moment, so that a hundred slow workloads cost one list of their namespace's pods. */
  #list(collection: Collection, fieldSelector?: string): Promise<KubeObject[]> {
    const key = `${collection.resource.plural} ${collection.namespace} ${fieldSelector}`;
    const known = this.#lists.get(key);
    if (known && Date.now() - known.at < FRESH_MS) return known.items;
    const items = this.#client.list(collection, { fieldSelector }).then(
      (listing) => listing?.items ?? [],
      () => [],
    );
    this.#lists.set(key, { at: Date.now(), items });
    return items;
  }
}

function describeEvent(event: KubeObject): string {
  const count = numberAt(event, 'count') ?? 1;
  const about = `${stringAt(event, 'involvedObject', 'kind')}/${stringAt(event, 'involvedObject', 'name')}`;
  return `${about}: ${stringAt(event, 'reason')}: ${stringAt(event, 'message')}${count > 1 ? ` (${count} times)` : ''}`;
}
