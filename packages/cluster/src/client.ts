import {
  apiVersionOf,
  FIELD_MANAGER,
  parseJson,
  recordAt,
  recordsAt,
  stringAt,
  type Catalog,
  type JsonRecord,
  type KubeObject,
  type Resource,
} from '@slipway/contract';
import type { Call, Channel } from './channel.ts';
import type { Discovery } from './discovery.ts';
import type { RawResponse } from './endpoint.ts';
import { hasStatus, orRefusal } from './errors.ts';
import { locate, type Address, type Collection } from './resources.ts';

export interface ListOptions {
  labelSelector?: string | undefined;
  fieldSelector?: string | undefined;
  metadataOnly?: boolean | undefined;
}

export interface Listing {
  items: KubeObject[];
  resourceVersion: string;
}

export interface WriteOptions {
  dryRun?: boolean;
  /** Statuses that the caller handles, which therefore do not mark the span. */
  expected?: number[];
}

export interface DeleteOptions extends WriteOptions {
  uid: string;
  resourceVersion?: string | undefined;
  orphan?: boolean | undefined;
}

/** The server's answer to a write. The object is parsed only if somebody looks at it. */
export class Written {
  readonly #response: RawResponse;
  #object: KubeObject | undefined;

  constructor(response: RawResponse) {
    this.#response = response;
  }

  get object(): KubeObject {
    return (this.#object ??= parseJson(this.#response.text) as KubeObject);
  }

  get warnings(): string[] {
    const header = [this.#response.headers['warning'] ?? []].flat().join(', ');
    return [...header.matchAll(/299 \S+ "((?:[^"\\]|\\.)*)"/g)].map(([, text = '']) => text.replace(/\\(.)/g, '$1'));
  }
}

const METADATA_LIST = 'application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json';
const PAGE = 2000;

/** An apply body is read as YAML, which refuses or silently folds these characters unless they are escaped. */
const UNSAFE_IN_YAML = /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g;

function encode(body: unknown): string {
  return JSON.stringify(body).replace(
    UNSAFE_IN_YAML,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** One identity's view of a cluster, in raw JSON. */
export class KubeClient {
  readonly channel: Channel;
  readonly #discovery: Discovery;

  constructor(channel: Channel, discovery: Discovery) {
    this.channel = channel;
    this.#discovery = discovery;
  }

  /** Asks the server only if the cached catalog is old, or `suffices` says no. */
  async catalog(suffices: (cached: Catalog) => boolean = () => false): Promise<Catalog> {
    const { recent } = this.#discovery;
    return recent && suffices(recent) ? recent : this.#discovery.refresh(this.channel);
  }

  /** Undefined if there is no such object. Either `get` or `list` is enough; without both, the 403 of `get` is thrown. */
  async read(address: Address): Promise<KubeObject | undefined> {
    try {
      return await this.get(address);
    } catch (error) {
      if (!hasStatus(error, 403)) throw error;
      const fieldSelector = `metadata.name=${address.name.replace(/[\\,=]/g, '\\$&')}`;
      const listing = await this.list(address, { fieldSelector });
      if (!listing) throw error;
      return listing.items[0];
    }
  }

  /** Like `read`, for an extra check that is not worth a second round trip. */
  async get(address: Address): Promise<KubeObject | undefined> {
    try {
      return (await this.#json({ method: 'GET', ...locate(address), expected: [403, 404] })) as KubeObject;
    } catch (error) {
      if (hasStatus(error, 404)) return undefined;
      throw error;
    }
  }

  /** Undefined if the identity may not list. */
  async list({ resource, namespace }: Collection, options: ListOptions = {}): Promise<Listing | undefined> {
    const { metadataOnly, ...selectors } = options;
    const headers = metadataOnly ? { accept: METADATA_LIST } : undefined;
    const type = { apiVersion: apiVersionOf(resource), kind: resource.kind };
    const items: KubeObject[] = [];
    try {
      for (let next: string | undefined; ;) {
        const location = locate({ resource, namespace }, { ...selectors, limit: PAGE, continue: next });
        const page = await this.#json({ method: 'GET', ...location, headers, expected: [403] });
        for (const item of recordsAt(page, 'items')) items.push(Object.assign(item, type) as KubeObject);
        next = stringAt(page, 'metadata', 'continue');
        if (!next) return { items, resourceVersion: stringAt(page, 'metadata', 'resourceVersion') ?? '' };
      }
    } catch (error) {
      if (hasStatus(error, 403)) return undefined;
      throw error;
    }
  }

  /** Server-side apply. The manifest wins every field conflict. */
  apply(address: Address, body: KubeObject, options: WriteOptions = {}): Promise<Written> {
    const query = { fieldManager: FIELD_MANAGER, force: true, dryRun: dryRunOf(options) };
    return this.#write('PATCH', locate(address, query), 'application/apply-patch+yaml', body, options);
  }

  mergePatch(address: Address, patch: JsonRecord, options: WriteOptions & { manager: string }): Promise<Written> {
    const query = { fieldManager: options.manager, dryRun: dryRunOf(options) };
    return this.#write('PATCH', locate(address, query), 'application/merge-patch+json', patch, options);
  }

  create(
    { resource, namespace }: Collection,
    body: JsonRecord,
    options: WriteOptions & { strict?: boolean },
  ): Promise<Written> {
    const query = { dryRun: dryRunOf(options), fieldValidation: options.strict ? 'Strict' : undefined };
    return this.#write('POST', locate({ resource, namespace }, query), 'application/json', body, options);
  }

  /** Deletes exactly the object with this uid. Returns it if it lingers, as one with a finalizer does. */
  async delete(
    address: Address,
    { uid, resourceVersion, orphan, ...options }: DeleteOptions,
  ): Promise<KubeObject | undefined> {
    const body = {
      preconditions: { uid, resourceVersion },
      propagationPolicy: orphan ? 'Orphan' : 'Background',
      dryRun: options.dryRun ? ['All'] : undefined,
    };
    try {
      const location = locate(address, { dryRun: dryRunOf(options) });
      const { object } = await this.#write('DELETE', location, 'application/json', body, {
        ...options,
        expected: [404, 409],
      });
      return stringAt(object, 'metadata', 'deletionTimestamp') ? object : undefined;
    } catch (error) {
      if (hasStatus(error, 404)) return undefined;
      throw error;
    }
  }

  async logTail(
    pod: Address,
    query: { container: string; previous: boolean; tailLines: number; limitBytes: number },
  ): Promise<string> {
    const call = { method: 'GET', ...locate(pod, query, 'log'), headers: { accept: '*/*' }, once: true } as const;
    return (await this.channel.send({ ...call, expected: [400, 403, 404] })).text;
  }

  /** A kind's OpenAPI schema, which every identity may read, unlike its CustomResourceDefinition. */
  async schema({ group, version, kind }: Resource): Promise<JsonRecord | undefined> {
    const path = `/openapi/v3/apis/${encodeURIComponent(group)}/${encodeURIComponent(version)}`;
    const document = await this.#json({ method: 'GET', path, template: '/openapi/v3/apis/{group}/{version}' });
    return Object.values(recordAt(document, 'components', 'schemas')).find((schema) =>
      recordsAt(schema, 'x-kubernetes-group-version-kind').some(
        (type) => type['group'] === group && type['kind'] === kind,
      ),
    ) as JsonRecord | undefined;
  }

  /** The minor version of Kubernetes that the server behaves as, if it says. */
  async minorVersion(): Promise<number | undefined> {
    const info = await orRefusal(this.#json({ method: 'GET', path: '/version', template: '/version' }));
    return Number.parseInt(stringAt(info, 'emulationMinor') ?? stringAt(info, 'minor') ?? '') || undefined;
  }

  async #json(call: Call): Promise<unknown> {
    return parseJson((await this.channel.send(call)).text);
  }

  async #write(
    method: Call['method'],
    location: Pick<Call, 'path' | 'template'>,
    contentType: string,
    body: unknown,
    { dryRun, expected = [] }: WriteOptions,
  ): Promise<Written> {
    const headers = { 'content-type': contentType };
    return new Written(
      await this.channel.send({ method, ...location, headers, body: encode(body), writes: !dryRun, expected }),
    );
  }
}

function dryRunOf({ dryRun }: WriteOptions): string | undefined {
  return dryRun ? 'All' : undefined;
}
