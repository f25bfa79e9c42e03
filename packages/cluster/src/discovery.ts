import { kindKey, recordsAt, stringAt, type Catalog, type Resource } from '@slipway/contract';
import type { Channel } from './channel.ts';
import { ClusterUnreachable } from './errors.ts';

const ACCEPT = 'application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList';
const TRUSTED_MS = 300_000;

interface Document {
  etag: string | undefined;
  body: unknown;
}

/** One cluster's kinds. They are the same for every identity, so deploys share them. */
export class Discovery {
  #documents: Document[] = [];
  #catalog: Catalog | undefined;
  #checkedAt = 0;

  /** The catalog if it was checked lately. Enough for built-in kinds, which change only with an upgrade. */
  get recent(): Catalog | undefined {
    return Date.now() - this.#checkedAt < TRUSTED_MS ? this.#catalog : undefined;
  }

  async refresh(channel: Channel): Promise<Catalog> {
    const documents = await Promise.all(
      ['/api', '/apis'].map((path, i) => fetchDocument(channel, path, this.#documents[i])),
    );
    if (!this.#catalog || documents.some((document, i) => document !== this.#documents[i])) {
      this.#catalog = toCatalog(documents.flatMap(({ body }) => recordsAt(body, 'items')));
      this.#documents = documents;
    }
    this.#checkedAt = Date.now();
    return this.#catalog;
  }
}

async function fetchDocument(channel: Channel, path: string, known: Document | undefined): Promise<Document> {
  const headers = { accept: ACCEPT, ...(known?.etag && { 'if-none-match': known.etag }) };
  const response = await channel.send({ method: 'GET', path, template: path, headers });
  if (known && response.status === 304) return known;
  if (!response.headers['content-type']?.includes('APIGroupDiscoveryList')) {
    throw new ClusterUnreachable('The server offers no aggregated discovery: Slipway needs Kubernetes 1.30 or later');
  }
  return { etag: response.headers.etag, body: JSON.parse(response.text) };
}

function toCatalog(groups: unknown[]): Catalog {
  const unavailableGroups = new Set<string>();
  const resources = groups.flatMap((item) => {
    const group = stringAt(item, 'metadata', 'name') ?? '';
    return recordsAt(item, 'versions').flatMap((version) => {
      if (version['freshness'] !== 'Stale') return resourcesOf(group, version);
      unavailableGroups.add(group);
      return [];
    });
  });
  return { kinds: Map.groupBy(resources, kindKey), unavailableGroups };
}

function resourcesOf(group: string, version: unknown): Resource[] {
  return recordsAt(version, 'resources')
    .filter(({ verbs }) => Array.isArray(verbs) && verbs.includes('patch'))
    .map((resource) => ({
      group,
      version: stringAt(version, 'version') ?? '',
      kind: stringAt(resource, 'responseKind', 'kind') ?? '',
      plural: stringAt(resource, 'resource') ?? '',
      namespaced: resource['scope'] === 'Namespaced',
      hasStatus: recordsAt(resource, 'subresources').some(({ subresource }) => subresource === 'status'),
    }));
}
