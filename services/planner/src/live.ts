import { collectionKey, hasStatus, type Collection, type KubeClient, type ListOptions } from '@slipway/cluster';
import { APP_LABEL, refOfKey, type KubeObject, type Resource } from '@slipway/contract';
import type { Live } from '@slipway/plan';

export interface Wanted {
  key: string;
  resource: Resource;
  /** Slipway has written it, so it should carry the app's label. */
  labelled: boolean;
  /** Its content is sure to be needed, not only its metadata. */
  whole: boolean;
}

/** Up to this many objects of a kind are read one by one, rather than by listing everybody's. */
const FEW = 3;

/** The live state of a deploy's objects, read with as few requests as the identity's rights allow. */
export class LiveObjects {
  readonly #client: KubeClient;
  readonly #selector: string;
  readonly #known = new Map<string, Live>();

  constructor(client: KubeClient, app: string) {
    this.#client = client;
    this.#selector = `${APP_LABEL}=${app}`;
  }

  /** An object that was never asked for cannot exist. */
  get(key: string): Live {
    return this.#known.get(key) ?? { state: 'absent' };
  }

  object(key: string): KubeObject | undefined {
    const live = this.get(key);
    return live.state === 'present' ? live.object : undefined;
  }

  forget(key: string): void {
    this.#known.delete(key);
  }

  async load(wanted: Wanted[]): Promise<void> {
    const collectionOf = ({ key, resource }: Wanted): Collection => ({ resource, namespace: refOfKey(key).namespace });
    const groups = Map.groupBy(wanted, (item) => collectionKey(collectionOf(item)));
    await Promise.all(
      [...groups.values()].flatMap((group) => {
        const collection = collectionOf(group[0] as Wanted);
        return [
          this.#loadLabelled(
            collection,
            group.filter(({ labelled }) => labelled),
          ),
          this.#loadAny(
            collection,
            group.filter(({ labelled }) => !labelled),
          ),
        ];
      }),
    );
  }

  /** Reads the rest of an object of which only the metadata is known. */
  async whole(key: string, resource: Resource): Promise<Live> {
    const known = this.get(key);
    if (known.state === 'present' && !known.whole) await this.#read({ key, resource });
    return this.get(key);
  }

  async #loadLabelled(collection: Collection, group: Wanted[]): Promise<void> {
    const changed = group.filter(({ whole }) => whole);
    const listWhole = changed.length > FEW && changed.length * 10 > group.length;
    const [single, listed] = listWhole ? [[], group] : [changed, group.filter(({ whole }) => !whole)];
    const [unfound] = await Promise.all([
      this.#list(collection, listed, { labelSelector: this.#selector, metadataOnly: !listWhole }),
      this.#readEach(single),
    ]);
    await (unfound ? this.#loadAny(collection, unfound) : this.#readEach(listed));
  }

  async #loadAny(collection: Collection, group: Wanted[]): Promise<void> {
    const unfound = group.length > FEW ? await this.#list(collection, group, { metadataOnly: true }) : undefined;
    if (!unfound) return this.#readEach(group);
    for (const { key } of unfound) this.#known.set(key, { state: 'missing' });
  }

  /** Gives those that the list lacks, or undefined if the identity may not list. */
  async #list(collection: Collection, group: Wanted[], options: ListOptions): Promise<Wanted[] | undefined> {
    if (group.length === 0) return [];
    const listing = await this.#client.list(collection, options);
    const byName = new Map(listing?.items.map((object) => [object.metadata.name, object]));
    const unfound = group.filter(({ key }) => {
      const object = byName.get(key.slice(key.lastIndexOf('/') + 1));
      if (object) this.#known.set(key, { state: 'present', object, whole: !options.metadataOnly });
      return !object;
    });
    return listing && unfound;
  }

  async #readEach(group: Wanted[]): Promise<void> {
    await Promise.all(group.map((item) => this.#read(item)));
  }

  async #read({ key, resource }: Pick<Wanted, 'key' | 'resource'>): Promise<void> {
    try {
      const object = await this.#client.read({ resource, ...refOfKey(key) });
      this.#known.set(key, object ? { state: 'present', object, whole: true } : { state: 'missing' });
    } catch (error) {
      if (!hasStatus(error, 403)) throw error;
      this.#known.set(key, { state: 'denied' });
    }
  }
}
