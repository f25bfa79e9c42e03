import { isDeepStrictEqual } from 'node:util';
import { describeRef, kindKey, POD_SPEC_PATHS, RBAC_GROUP, refOfKey, valueAt, warningAbout } from '@slipway/contract';
import {
  describeKey,
  listObjects,
  listSome,
  missingKeys,
  objectBreach,
  runsToCompletion,
  type Desired,
  type Step,
} from '@slipway/plan';
import { LiveObjects } from '../live.ts';
import type { Survey } from '../survey.ts';

const CHECKED = new Set([
  '/ConfigMap',
  '/Secret',
  '/ServiceAccount',
  '/PersistentVolumeClaim',
  'scheduling.k8s.io/PriorityClass',
  `${RBAC_GROUP}/Role`,
  `${RBAC_GROUP}/ClusterRole`,
]);
/** Every namespace is given these. */
const AUTOMATIC = /^\/(ServiceAccount\/[^/]+\/default|ConfigMap\/[^/]+\/kube-root-ca\.crt)$/;

/** Warns of workloads and bindings that name something which will not be there. */
export async function checkReferences(survey: Survey): Promise<void> {
  const { desired, steps, findings, catalog, limits, situation } = survey;
  const isPruned = (key: string): boolean => steps.get(key)?.action === 'delete';
  const outside = [...desired.values()]
    .filter(({ ref }) => ref.group === RBAC_GROUP || POD_SPEC_PATHS.has(kindKey(ref)))
    .flatMap((item) => {
      const keys = item.references
        .filter(
          ({ key, optional }) =>
            !optional && !desired.has(key) && CHECKED.has(kindKey(refOfKey(key))) && !AUTOMATIC.test(key),
        )
        .map(({ key }) => key);
      return [...new Set(keys)]
        .filter((key) => steps.get(item.key)?.write || isPruned(key))
        .map((key) => ({ item, key }));
    });
  const users = Map.groupBy(outside, ({ key }) => key);
  // A ClusterRole or PriorityClass is for any namespace to name, so asking whether it exists goes past no limit.
  const readable = [...users.keys()].filter(
    (key) => !isPruned(key) && !(refOfKey(key).namespace && objectBreach(refOfKey(key), limits)),
  );
  const live = new LiveObjects(survey.client, situation.spec.app);
  await live.load(
    readable.flatMap((key) =>
      (catalog.kinds.get(kindKey(refOfKey(key))) ?? [])
        .slice(0, 1)
        .map((resource) => ({ key, resource, labelled: false, whole: false })),
    ),
  );
  for (const [key, each] of users) {
    const items = each.map(({ item }) => item);
    const { state } = live.get(key);
    const cause = isPruned(key) ? 'this deploy prunes it' : 'it is neither in the bundle nor on the cluster';
    if (isPruned(key) || state === 'missing')
      findings.add(
        warningAbout(
          'dangling-reference',
          `${listObjects(items)} names ${describeKey(key, items[0]?.ref.namespace)}, but ${cause}`,
          ...items,
        ),
      );
    else if (state !== 'present')
      findings.notMade('references to objects outside the bundle', 'the identity may not read them', refOfKey(key));
  }
}

/** Warns of a variable whose key is not in the bundle's ConfigMap or Secret, when either of the two changes. */
export function checkConfigKeys({ desired, steps, live, findings }: Survey): void {
  for (const item of desired.values()) {
    for (const key of new Set(item.references.map((reference) => reference.key))) {
      const config = desired.get(key);
      if (!config || !(steps.get(item.key)?.write ?? steps.get(key)?.write)) continue;
      const keys = missingKeys(item, config, live.object(key));
      if (keys.length === 0) continue;
      const message = `${describeRef(item.ref)} reads ${listSome(keys)} from ${describeRef(config.ref)}, which has no such key`;
      findings.add(warningAbout('dangling-reference', message, item));
    }
  }
}

/** Warns of pods that keep their old configuration, as nothing makes them start anew. */
export function checkStaleConfig({ desired, steps, findings }: Survey): void {
  const changes = (step: Step | undefined, path: readonly string[]): boolean =>
    step?.before !== undefined &&
    step.after !== undefined &&
    !isDeepStrictEqual(valueAt(step.before, path), valueAt(step.after, path));
  const keepsItsPods = (item: Desired): boolean => {
    const step = steps.get(item.key);
    return (
      item.ref.group === 'apps' &&
      !runsToCompletion(item) &&
      !['create', 'replace', 'skipped'].includes(step?.action ?? '') &&
      !changes(step, ['spec', 'template'])
    );
  };
  for (const item of desired.values()) {
    const stale = item.references.filter(
      ({ key }) =>
        /^\/(ConfigMap|Secret)\//.test(key) && ['data', 'binaryData'].some((field) => changes(steps.get(key), [field])),
    );
    if (stale.length === 0 || !keepsItsPods(item)) continue;
    const names = [...new Set(stale.map(({ key }) => describeKey(key)))].join(', ');
    const remedy = 'Restart the app, or annotate the configuration with slipway/versioned';
    findings.add(
      warningAbout(
        'stale-config',
        `${describeRef(item.ref)} is not restarted, although ${names} changes. ${remedy}`,
        item,
      ),
    );
  }
}
