import {
  isBuiltInGroup,
  kindKey,
  mergeRules,
  refOf,
  refOfKey,
  type Bundle,
  type Catalog,
  type InventoryEntry,
  type Resource,
} from '@slipway/contract';
import {
  applyDigest,
  baseKeyOf,
  DEFAULT_RULES,
  digestOf,
  Directory,
  namespaceKeyOf,
  resolveDependencies,
  resolveManifests,
  runsToCompletion,
  type Desired,
  type Resolution,
  type Situation,
  type Subject,
} from '@slipway/plan';
import { inSpan } from '@slipway/telemetry';
import { LiveObjects, type Wanted } from './live.ts';
import { wantedForPruning } from './pruning.ts';
import { shapeObjects } from './shape.ts';
import { liveReadinessRules, subjectsOf } from './subjects.ts';
import { isNew, type Survey, type Task } from './survey.ts';

/** A bundle, resolved against a cluster, with the live state of its objects and of those it has dropped. */
export interface Reading extends Pick<Resolution, 'refused' | 'uncertain'> {
  survey: Survey;
  subjects: Omit<Subject, 'live'>[];
  dependencies: Map<string, string[]>;
  directory: () => Directory;
  /** What the inventory has and the bundle does not, if this deploy prunes. */
  undeclared: InventoryEntry[];
}

const DEFAULTS_DIGEST = digestOf(DEFAULT_RULES);

export async function readCluster(task: Task, bundle: Bundle): Promise<Reading> {
  const { job, findings, inventory, state } = task;
  const { spec } = job;
  const entries = new Map(inventory.entries.map((entry) => [entry.key, entry]));
  const { client, limits, catalog } = await connect(task, bundle);
  const { resolved, refused, ignoredKeys, problems, uncertain } = resolveManifests(
    bundle.manifests,
    catalog,
    spec,
    limits,
  );
  findings.addAll(problems);

  const rules = mergeRules(bundle.rules, DEFAULT_RULES);
  const rulesDigest = digestOf([DEFAULTS_DIGEST, bundle.rules]).slice(0, 8);
  const situation: Situation = {
    spec,
    app: job.app,
    rules,
    rulesDigest,
    completedRuns: new Set(inventory.completedRuns),
    now: Date.now(),
  };
  const nonce = spec.operation === 'drift' ? (state.revisions[0]?.deploy ?? '') : spec.id;
  const { desired, declared, retained } = await shapeObjects(resolved, {
    client,
    catalog,
    rules,
    entries,
    namespace: spec.namespace,
    nonce,
  });
  for (const item of [...desired, ...refused]) findings.noteSecrets(item, bundle.rules.maskRules);

  let listed: Directory | undefined;
  const directory = (): Directory => (listed ??= new Directory([...declared, ...refused]));
  const dependants = desired.filter(({ directives }) => directives.dependsOn ?? directives.mutations);
  const dependencies =
    dependants.length > 0
      ? resolveDependencies(dependants, directory(), spec.namespace)
      : { of: new Map<string, string[]>(), problems: [] };
  findings.addAll(dependencies.problems);

  const readinessRules = [...rules.readinessRules, ...(spec.wait ? await liveReadinessRules(client, desired) : [])];
  const subjects = subjectsOf({ spec, desired, entries, dependencies: dependencies.of, readinessRules });
  const byKey = new Map(desired.map((item) => [item.key, item]));
  const spared = new Set([...refused.map(({ key }) => key), ...ignoredKeys, ...retained]);
  const prunes = spec.operation === 'delete' || (spec.prune && spec.operation !== 'drift');
  const undeclared = prunes
    ? inventory.entries.filter(({ key }) => !byKey.has(key) && !spared.has(key) && !spared.has(baseKeyOf(key) ?? ''))
    : [];

  const live = new LiveObjects(client, spec.app);
  const wanted = subjects.flatMap((subject) => wantedFor(subject, catalog, situation));
  await inSpan('read live state', {}, () => live.load([...wanted, ...wantedForPruning(undeclared, catalog, limits)]));
  const mutationSources = new Set(
    dependants.flatMap(({ key, directives }) => (directives.mutations ? (dependencies.of.get(key) ?? []) : [])),
  );
  const survey: Survey = {
    client,
    catalog,
    limits,
    situation,
    findings,
    signal: job.signal,
    desired: byKey,
    entries,
    live,
    steps: new Map(),
    mutationSources,
    predictions: new Map(),
  };
  // Whatever a read said, nothing exists in a namespace that does not.
  const newNamespaces = new Set(
    desired.filter(({ key, ref }) => ref.kind === 'Namespace' && isNew(survey, key)).map(({ key }) => key),
  );
  if (newNamespaces.size > 0)
    for (const { key, ref } of desired) if (newNamespaces.has(namespaceKeyOf(ref) ?? '')) live.forget(key);
  return { survey, subjects, dependencies: dependencies.of, directory, undeclared, refused, uncertain };
}

/** Built-in kinds change only with an upgrade of the cluster, so only other kinds cost a look at discovery. */
async function connect(
  { job, findings, inventory }: Task,
  { manifests }: Bundle,
): Promise<Pick<Survey, 'client' | 'limits' | 'catalog'>> {
  const types = new Map(manifests.map(({ object }) => [`${object.apiVersion}/${object.kind}`, object]));
  const kinds = new Set(inventory.entries.map(({ key }) => key.slice(0, key.indexOf('/', key.indexOf('/') + 1))));
  const suffices = (cached: Catalog): boolean =>
    types
      .values()
      .every(
        (object) =>
          isBuiltInGroup(refOf(object).group) &&
          cached.kinds.get(kindKey(refOf(object)))?.some(({ version }) => object.apiVersion.endsWith(version)),
      ) && kinds.values().every((kind) => isBuiltInGroup(refOfKey(kind).group) && cached.kinds.has(kind));
  try {
    const { client, limits } = await job.identity();
    return { client, limits, catalog: await client.catalog(suffices) };
  } catch (error) {
    findings.addAll(manifests.flatMap(({ problems }) => problems));
    throw error;
  }
}

function wantedFor(subject: Omit<Subject, 'live'>, catalog: Catalog, situation: Situation): Wanted[] {
  const { desired, entry } = subject;
  const resource = servedResource(desired, catalog);
  if (!resource || desired.directives.presence === 'noop') return [];
  const changed = situation.spec.operation === 'drift' || entry?.seen?.digest !== applyDigest(subject, situation);
  return [{ key: desired.key, resource, labelled: entry !== undefined, whole: changed || runsToCompletion(desired) }];
}

/** The manifest's own version if the cluster serves that already, or else any. */
export function servedResource({ ref, resource }: Desired, catalog: Catalog): Resource | undefined {
  const served = catalog.kinds.get(kindKey(ref));
  return served?.find(({ version }) => version === resource.version) ?? served?.[0];
}
