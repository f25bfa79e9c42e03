import { KubeError, orRefusal, type KubeClient } from '@slipway/cluster';
import {
  apiVersionOf,
  isBuiltInGroup,
  kindKey,
  objectKey,
  type Catalog,
  type InventoryEntry,
  type JsonRecord,
  type Rules,
} from '@slipway/contract';
import { MANIFEST_COPIES } from '@slipway/manifests';
import {
  applyVersions,
  baseKeyOf,
  contentOf,
  dropNulls,
  hasNull,
  schemaOf,
  toDesired,
  withValue,
  type Desired,
  type KnownVersion,
  type Resolved,
  type Versioning,
} from '@slipway/plan';
import { mapPaced } from '@slipway/pipeline';

export interface ShapeOptions {
  client: KubeClient;
  catalog: Catalog;
  rules: Rules;
  entries: ReadonlyMap<string, InventoryEntry>;
  namespace: string;
  nonce: string;
}

/** Turns manifests into the objects to apply. Only nulls in custom resources and a first versioned name need the cluster. */
export async function shapeObjects(resolved: Resolved[], options: ShapeOptions): Promise<Versioning> {
  const { client, rules, nonce } = options;
  const schemas = await schemasForNulls(resolved, client);
  const desired = await mapPaced(resolved, (item) => {
    const schema = schemas.get(item);
    let object = schema ? dropNulls(schema, item.object) : item.object;
    for (const annotation of item.directives.nonces ?? [])
      object = withValue(object, ['metadata', 'annotations', annotation], nonce);
    return toDesired(object === item.object ? item : { ...item, object }, { rules, manifestCopies: MANIFEST_COPIES });
  });
  return applyVersions(desired, await knownVersions(desired, options), rules, options.namespace);
}

async function schemasForNulls(
  resolved: Resolved[],
  client: KubeClient,
): Promise<Map<Resolved, JsonRecord | undefined>> {
  const withNulls = resolved.filter(({ ref, object }) => !isBuiltInGroup(ref.group) && hasNull(object));
  const byType = Map.groupBy(withNulls, ({ resource }) => `${apiVersionOf(resource)}/${resource.kind}`);
  const found = await Promise.all(
    [...byType.values()].map(async (items) => {
      const { crd, resource } = items[0] as Resolved;
      const schema = crd ? schemaOf(crd, resource.version) : await orRefusal(client.schema(resource));
      return items.map((item) => [item, schema instanceof KubeError ? undefined : schema] as const);
    }),
  );
  return new Map(found.flat());
}

/** Where the inventory does not know an object's versions, as after a takeover, the cluster's are looked at. */
async function knownVersions(desired: Desired[], { client, catalog, entries }: ShapeOptions): Promise<KnownVersion[]> {
  const versioned = desired.filter(({ directives }) => directives.versioned);
  if (versioned.length === 0) return [];
  const used = new Set(entries.values().flatMap(({ uses = [] }) => uses));
  const remembered = [...entries.values()]
    .filter(({ key }) => baseKeyOf(key))
    .map(({ key, content }) => ({ key, content, inUse: used.has(key) }));
  const certain = new Set(remembered.filter(({ content }) => content).map(({ key }) => baseKeyOf(key)));
  const unknown = versioned.filter((item) => !certain.has(item.key) && catalog.kinds.has(kindKey(item.ref)));
  const byCollection = Map.groupBy(unknown, ({ ref }) => objectKey({ ...ref, name: '' }));
  const live = await Promise.all([...byCollection.values()].map((items) => liveVersions(items, client)));
  return [...remembered, ...live.flat()];
}

/** `items` are of one kind and namespace. */
async function liveVersions(items: Desired[], client: KubeClient): Promise<KnownVersion[]> {
  const { resource, ref } = items[0] as Desired;
  const byKey = new Map(items.map((item) => [item.key, item]));
  const listing = await client.list({ resource, namespace: ref.namespace }, { metadataOnly: true });
  const versions = await Promise.all(
    (listing?.items ?? []).map(async ({ metadata: { name } }) => {
      const key = objectKey({ ...ref, name });
      const item = byKey.get(baseKeyOf(key) ?? '');
      const object = item && (await client.read({ resource, namespace: ref.namespace, name }));
      return object ? [{ key, content: contentOf(object, item.directives) }] : [];
    }),
  );
  return versions.flat();
}
