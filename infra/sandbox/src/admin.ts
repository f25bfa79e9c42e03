import { Pool } from 'undici';
import { parseAllDocuments } from 'yaml';
import type { Connection, KubeObject } from './types.ts';
import { until } from './until.ts';

export interface Answer<T = unknown> {
  status: number;
  /** Parsed if it is JSON, and text otherwise. */
  body: T;
}

export interface ApplyOptions {
  /** For objects that name none. Defaults to `default`. */
  namespace?: string;
  /** Defaults to `sandbox-admin`. */
  manager?: string;
}

interface Resource {
  name: string;
  kind: string;
  namespaced: boolean;
}

type Namespace = string | undefined;

/** A small raw-JSON client with every right. All methods but `request` throw when the server refuses. */
export class Admin {
  readonly #pool: Pool;
  readonly #headers: Record<string, string>;
  readonly #resources = new Map<string, Resource>();

  constructor({ server, ca, adminToken }: Connection) {
    this.#pool = new Pool(server, { connect: { ca }, allowH2: false, connections: 32 });
    this.#headers = { authorization: `Bearer ${adminToken}`, 'user-agent': 'sandbox-admin' };
  }

  /** A string body is sent as it is, and anything else as JSON. */
  async request<T>(method: string, path: string, body?: unknown, contentType = 'application/json'): Promise<Answer<T>> {
    const response = await this.#pool.request({
      method,
      path,
      headers: body === undefined ? this.#headers : { ...this.#headers, 'content-type': contentType },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    const isJson = String(response.headers['content-type']).startsWith('application/json');
    return { status: response.statusCode, body: (await (isJson ? response.body.json() : response.body.text())) as T };
  }

  /** Like `request`, but gives the body of a success and throws on anything else. */
  async send<T>(method: string, path: string, body?: unknown, contentType?: string): Promise<T> {
    return accepted(`${method} ${path}`, await this.request<T>(method, path, body, contentType));
  }

  /** Server-side applies each object in order, with force, and returns them as stored. */
  async apply(manifests: string | object | object[], options: ApplyOptions = {}): Promise<KubeObject[]> {
    const query = new URLSearchParams({ fieldManager: options.manager ?? 'sandbox-admin', force: 'true' }).toString();
    const stored: KubeObject[] = [];
    for (const { object, body } of documents(manifests)) {
      const { name, namespace = options.namespace ?? 'default' } = object.metadata;
      const path = await this.#path(object.apiVersion, object.kind, namespace, name);
      stored.push(await this.send('PATCH', `${path}?${query}`, body, 'application/apply-patch+yaml'));
      if (object.kind === 'CustomResourceDefinition') await this.#untilServed(object);
    }
    return stored;
  }

  async get<T = KubeObject>(apiVersion: string, kind: string, ns: Namespace, name: string): Promise<T | undefined> {
    if (!(await this.#discover(apiVersion, kind))) return undefined;
    const path = await this.#path(apiVersion, kind, ns, name);
    const answer = await this.request<T>('GET', path);
    return answer.status === 404 ? undefined : accepted(`GET ${path}`, answer);
  }

  async list<T = KubeObject>(apiVersion: string, kind: string, ns?: string, labelSelector = ''): Promise<T[]> {
    const path = `${await this.#path(apiVersion, kind, ns)}?labelSelector=${encodeURIComponent(labelSelector)}`;
    const { items } = await this.send<{ items: T[] }>('GET', path);
    return items.map((item) => ({ apiVersion, kind, ...item }));
  }

  // oxlint-disable-next-line max-params -- the same four as its siblings, then the patch and where it goes
  async patch<T = KubeObject>(
    apiVersion: string,
    kind: string,
    ns: Namespace,
    name: string,
    mergePatch: object,
    subresource?: string,
  ): Promise<T> {
    const path = await this.#path(apiVersion, kind, ns, name);
    return this.send(
      'PATCH',
      subresource ? `${path}/${subresource}` : path,
      mergePatch,
      'application/merge-patch+json',
    );
  }

  /** Does not wait for finalizers. An object that is already gone is no error. */
  async delete(apiVersion: string, kind: string, ns: Namespace, name: string): Promise<void> {
    const path = await this.#path(apiVersion, kind, ns, name);
    const answer = await this.request('DELETE', path, { propagationPolicy: 'Background' });
    if (answer.status !== 404) accepted(`DELETE ${path}`, answer);
  }

  async token(namespace: string, serviceAccount: string): Promise<string> {
    const path = `${await this.#path('v1', 'ServiceAccount', namespace, serviceAccount)}/token`;
    const request = { spec: { expirationSeconds: 86_400 } };
    return (await this.send<{ status: { token: string } }>('POST', path, request)).status.token;
  }

  async close(): Promise<void> {
    await this.#pool.destroy();
  }

  async #path(apiVersion: string, kind: string, namespace: Namespace, name?: string): Promise<string> {
    const resource = await this.#discover(apiVersion, kind);
    if (!resource) throw new Error(`The sandbox serves no kind ${kind} in ${apiVersion}.`);
    const scope = resource.namespaced && namespace ? `/namespaces/${encodeURIComponent(namespace)}` : '';
    return `${groupPath(apiVersion)}${scope}/${resource.name}${name ? `/${encodeURIComponent(name)}` : ''}`;
  }

  async #discover(apiVersion: string, kind: string): Promise<Resource | undefined> {
    const key = `${apiVersion}/${kind}`;
    if (this.#resources.has(key)) return this.#resources.get(key);
    const answer = await this.request<{ resources: Resource[] }>('GET', groupPath(apiVersion));
    if (answer.status === 404) return undefined;
    for (const resource of accepted(`Discovery of ${apiVersion}`, answer).resources) {
      if (!resource.name.includes('/')) this.#resources.set(`${apiVersion}/${resource.kind}`, resource);
    }
    return this.#resources.get(key);
  }

  async #untilServed(definition: KubeObject): Promise<void> {
    type Spec = { group: string; names: { kind: string }; versions: { name: string; served: boolean }[] };
    const { group, names, versions } = definition.spec as Spec;
    for (const { name } of versions.filter((version) => version.served)) {
      this.#resources.delete(`${group}/${name}/${names.kind}`);
      await until(`${definition.metadata.name} to be served`, () => this.#discover(`${group}/${name}`, names.kind));
    }
  }
}

function groupPath(apiVersion: string): string {
  return apiVersion.includes('/') ? `/apis/${apiVersion}` : `/api/${apiVersion}`;
}

function accepted<T>(action: string, { status, body }: Answer<T>): T {
  if (status < 300) return body;
  throw new Error(`${action} gave ${status}: ${(body as { message?: string }).message ?? JSON.stringify(body)}`);
}

// YAML goes to the server as written, so that its scalars are read exactly as Kubernetes reads them.
function documents(manifests: string | object | object[]): { object: KubeObject; body: unknown }[] {
  if (typeof manifests !== 'string') return [manifests].flat().map((body) => ({ object: body as KubeObject, body }));
  return parseAllDocuments(manifests, { merge: true, uniqueKeys: false, logLevel: 'error' }).flatMap((document) => {
    if (document.errors[0]) throw document.errors[0];
    const object = document.toJS() as KubeObject | null;
    return object ? [{ object, body: manifests.slice(document.range[0], document.range[2]) }] : [];
  });
}
