import { KubeError, orRefusal } from '@slipway/cluster';
import { errorAbout, isError, kindKey, refOfKey, type Resource } from '@slipway/contract';
import {
  describeKey,
  emptyPlan,
  isApp,
  objectBreach,
  ownerOf,
  PATCH_MANAGER,
  explainRefusal,
  refusalCode,
  restartGraph,
  type Step,
  type WorkPlan,
} from '@slipway/plan';
import { LiveObjects } from '../live.ts';
import type { Task } from '../survey.ts';

const RESTARTABLE = /^apps\/(Deployment|StatefulSet|DaemonSet)\//;
/** The same annotation as `kubectl rollout restart` sets. */
const RESTARTED_AT = 'kubectl.kubernetes.io/restartedAt';

export async function planRestart({ job, inventory, findings }: Task): Promise<WorkPlan> {
  const { spec } = job;
  const { client, limits } = await job.identity();
  const { kinds } = await client.catalog(() => true);
  const keys = inventory.entries.map(({ key }) => key).filter((key) => RESTARTABLE.test(key));
  const breaches = new Map(keys.map((key) => [key, objectBreach(refOfKey(key), limits)]));
  for (const [key, breach] of breaches)
    if (breach) findings.add(errorAbout('tenant-limit', `${describeKey(key)}: ${breach}`, { ref: refOfKey(key) }));
  const wanted = keys
    .filter((key) => !breaches.get(key))
    .map((key) => ({
      key,
      resource: kinds.get(kindKey(refOfKey(key)))?.[0] as Resource,
      labelled: true,
      whole: false,
    }));
  const live = new LiveObjects(client, spec.app);
  await live.load(wanted);
  const patch = { spec: { template: { metadata: { annotations: { [RESTARTED_AT]: spec.createdAt } } } } };
  const steps = await Promise.all(
    wanted.map(async ({ key, resource }): Promise<Step> => {
      const ref = refOfKey(key);
      const object = live.object(key);
      const denied = live.get(key).state === 'denied';
      if (!denied && !(object && isApp(ownerOf(object.metadata, key), job.app)))
        return { key, action: 'unchanged', notes: ["It is gone, or no longer this app's."] };
      const step: Step = {
        key,
        action: 'update',
        resource,
        notes: ['Its pods are restarted.'],
        write: { type: 'patch', patch, live: { uid: object?.metadata.uid ?? '' } },
        wait: spec.wait ? { hasStatus: true } : undefined,
      };
      if (denied) return { ...step, access: { read: 'denied' } };
      const result = await orRefusal(
        client.mergePatch({ resource, ...ref }, patch, { manager: PATCH_MANAGER, dryRun: true, expected: [403] }),
      );
      if (!(result instanceof KubeError)) return { ...step, access: { dryRun: 'allowed' } };
      if (result.isDenial) return { ...step, access: { dryRun: 'denied', denial: result.message } };
      findings.quoteServer('error', refusalCode(result), explainRefusal(result), { ref });
      return step;
    }),
  );
  const graph = restartGraph(inventory.entries, new Set(wanted.map(({ key }) => key)));
  return { ...emptyPlan(), ...graph, steps, rejected: findings.problems.some(isError) };
}
