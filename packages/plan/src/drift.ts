import { refOfKey, type Drift, type KubeObject } from '@slipway/contract';
import { diffFields } from './diff/fields.ts';
import { isOurs, isSystemManager, ownedPaths, ownersOf } from './fields/managed.ts';
import { formatPath } from './paths.ts';
import type { Step } from './step.ts';

/** How the cluster differs from the app's last revision. `live` holds the objects that were read whole. */
export function driftOf(steps: Step[], live: ReadonlyMap<string, KubeObject>): Drift {
  return {
    changed: steps.flatMap(({ key, write, before, after }) =>
      write && before
        ? [{ object: refOfKey(key), fields: after ? diffFields(before, after).map(({ path }) => path) : [] }]
        : [],
    ),
    missing: steps
      .filter(({ action, access }) => action === 'create' && access?.read !== 'denied')
      .map(({ key }) => refOfKey(key)),
    added: steps.flatMap((step) => addedFields(step, live.get(step.key))),
  };
}

function addedFields({ key, before, after }: Step, live: KubeObject | undefined): Drift['added'] {
  if (!live?.metadata.managedFields?.some(isOurs)) return [];
  const changed = new Set(before && after ? diffFields(before, after).map(({ at }) => formatPath(at)) : []);
  return live.metadata.managedFields
    .filter(({ manager, subresource }) => !subresource && !isSystemManager(manager))
    .map((entry) => {
      const paths = ownedPaths(live, entry).filter(
        (path) => !ownersOf(live, path).some((owner) => isOurs(owner.entry)),
      );
      const fields = paths.map(formatPath).filter((field) => !changed.has(field));
      // A list item that was added stands for its fields; a map that was added does not stand for its keys.
      const items = fields.filter((field) => /\[\d+\]$/.test(field));
      const isInner = (field: string, outer: string): boolean =>
        field.startsWith(`${outer}.`) || field.startsWith(`${outer}[`);
      const shown = fields.filter(
        (field, at) =>
          !items.some((item) => isInner(field, item)) &&
          (items.includes(field) || !isInner(fields[at + 1] ?? '', field)),
      );
      return { object: refOfKey(key), manager: entry.manager, fields: shown };
    })
    .filter(({ fields }) => fields.length > 0);
}
