import {
  describeRef,
  errorAbout,
  isError,
  objectKey,
  type Edge,
  type InventoryEntry,
  type Problem,
} from '@slipway/contract';
import type { Desired } from './desired.ts';
import { describeKey } from './wording.ts';

export function invalidKeys(problems: readonly Problem[]): Set<string> {
  return new Set(problems.filter(isError).flatMap(({ objects }) => objects.map(objectKey)));
}

/** What `SkipInvalid` must leave out besides the invalid objects: their dependants and their change groups, over and over. */
export function spreadSkips(
  invalid: ReadonlySet<string>,
  declared: Pick<Desired, 'key' | 'ref' | 'source' | 'directives'>[],
  edges: Edge[],
): { skipped: Set<string>; problems: Problem[] } {
  const byKey = new Map(declared.map((item) => [item.key, item]));
  const dependants = Map.groupBy(edges, ({ from }) => from);
  const groups = Map.groupBy(
    declared.flatMap(({ key, directives }) => (directives.changeGroups ?? []).map((group) => ({ group, key }))),
    ({ group }) => group,
  );
  // Each skipped node, with the invalid object that began it.
  const causes = new Map([...invalid].map((key) => [key, key]));
  const problems: Problem[] = [];
  for (const [key, cause] of causes) {
    const followers = (dependants.get(key) ?? []).map(({ to }) => ({ key: to, why: 'it depends on' }));
    for (const group of byKey.get(key)?.directives.changeGroups ?? []) {
      followers.push(
        ...(groups.get(group) ?? []).map((member) => ({
          key: member.key,
          why: `its change group "${group}" is held back by`,
        })),
      );
      groups.delete(group);
    }
    for (const follower of followers) {
      const item = byKey.get(follower.key);
      if (causes.has(follower.key)) continue;
      causes.set(follower.key, cause);
      if (item)
        problems.push(
          errorAbout(
            'dependency-skipped',
            `${describeRef(item.ref)} is skipped: ${follower.why} the invalid ${describeKey(cause)}`,
            item,
          ),
        );
    }
  }
  return { skipped: new Set(causes.keys()), problems };
}

/** What the live versions of skipped objects need, directly or not, each with a skipped object that needs it. */
export function neededBySkipped(
  skipped: Iterable<string>,
  entries: ReadonlyMap<string, InventoryEntry>,
): Map<string, string> {
  const needed = new Map<string, string>();
  const queue = [...skipped].map((key) => [key, key]);
  for (const [key = '', root = ''] of queue) {
    for (const used of (entries.get(key)?.uses ?? []).filter((each) => !needed.has(each))) {
      needed.set(used, `the skipped ${describeKey(root)} still needs it`);
      queue.push([used, root]);
    }
  }
  return needed;
}
