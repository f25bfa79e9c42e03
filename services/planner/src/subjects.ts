import { RESOURCES, type KubeClient } from '@slipway/cluster';
import {
  isBuiltInGroup,
  kindKey,
  POD_SPEC_PATHS,
  type DeploySpec,
  type InventoryEntry,
  type ReadinessRule,
} from '@slipway/contract';
import { rulesOfCrd } from '@slipway/manifests';
import { deletesItselfAfter, matches, type Desired, type Subject, type Wait } from '@slipway/plan';
import { needsWatching } from '@slipway/rollout';

const AUTOSCALER = 'autoscaling/HorizontalPodAutoscaler/';

export interface SubjectInput {
  spec: DeploySpec;
  desired: Desired[];
  entries: ReadonlyMap<string, InventoryEntry>;
  dependencies: ReadonlyMap<string, string[]>;
  readinessRules: ReadinessRule[];
}

/** What can be said of each object before the cluster is read. */
export function subjectsOf({
  spec,
  desired,
  entries,
  dependencies,
  readinessRules,
}: SubjectInput): Omit<Subject, 'live'>[] {
  const scaledNow = new Set(
    desired
      .filter(({ key }) => key.startsWith(AUTOSCALER))
      .flatMap(({ references }) => references.map(({ key }) => key)),
  );
  const scaledBefore = new Set(
    spec.prune
      ? [...entries.values()].filter(({ key }) => key.startsWith(AUTOSCALER)).flatMap(({ uses }) => uses ?? [])
      : [],
  );
  const isWorkload = ({ ref }: Desired): boolean => POD_SPEC_PATHS.has(kindKey(ref)) && ref.group === 'apps';
  const someLackLabels = desired.some((item) => isWorkload(item) && !entries.get(item.key)?.keptLabels);
  return desired.map((item) => {
    const entry = entries.get(item.key);
    return {
      desired: item,
      entry,
      wait: waitFor(item, spec, readinessRules),
      dependsOn: dependencies.get(item.key),
      autoscaled: scaledNow.has(item.key) || (scaledBefore.has(item.key) ? false : undefined),
      dropsKeptLabels: entry?.keptLabels !== undefined && someLackLabels && !POD_SPEC_PATHS.has(kindKey(item.ref)),
    };
  });
}

function waitFor(item: Desired, spec: DeploySpec, rules: ReadinessRule[]): Wait | undefined {
  const { noWait, minAvailable, task, timeoutSeconds, presence } = item.directives;
  if (!spec.wait || noWait) return undefined;
  const rule = rules.find(({ match }) => matches(match, item));
  const wait: Wait = {
    hasStatus: item.resource.hasStatus,
    tests: rule && {
      ready: rule.ready,
      readyOnAny: rule.readyOnAny,
      failed: rule.failed,
      requireObservedGeneration: rule.requireObservedGeneration,
    },
    minAvailable,
    task,
    timeoutSeconds: timeoutSeconds ?? rule?.timeoutSeconds,
    forExistence: presence === 'exists' || undefined,
    needsWatch: deletesItselfAfter(item.object) === 0 || undefined,
  };
  return wait.forExistence || needsWatching(item.object, wait) ? wait : undefined;
}

/** A definition that is already on the cluster can say, in annotations, when its objects are ready. */
export async function liveReadinessRules(client: KubeClient, desired: Desired[]): Promise<ReadinessRule[]> {
  const kinds = new Map(
    desired
      .filter(({ ref, crd }) => !crd && !isBuiltInGroup(ref.group))
      .map(({ resource }) => [kindKey(resource), resource]),
  );
  const rules = await Promise.all(
    [...kinds.values()].map(async ({ group, kind, plural }) => {
      const listing = await client.list(
        { resource: RESOURCES.crds },
        { fieldSelector: `metadata.name=${plural}.${group}`, metadataOnly: true },
      );
      return (listing?.items ?? []).flatMap(
        (crd) => rulesOfCrd({ ...crd, spec: { group, names: { kind, plural } } }).readinessRules ?? [],
      );
    }),
  );
  return rules.flat();
}
