import type { KubeObject, ObjectRef } from '@slipway/contract';
import { FORMER_MANAGERS, foreignOwner, KEPT_SELECTOR_LABELS, MANIFEST_COPIES } from '@slipway/manifests';
import type { Traces } from '@slipway/plan';

export function tracesOn({ metadata }: KubeObject, ref: ObjectRef): Traces {
  const owner = foreignOwner(metadata, ref);
  const annotations =
    owner?.marks.annotations ?? MANIFEST_COPIES.filter((key) => metadata.annotations?.[key] !== undefined);
  return {
    owner: owner?.description,
    managers: (metadata.managedFields ?? [])
      .map(({ manager }) => manager)
      .filter((manager) => FORMER_MANAGERS.test(manager)),
    marks: [
      ...(owner?.marks.labels ?? []).map((key) => ['metadata', 'labels', key]),
      ...annotations.map((key) => ['metadata', 'annotations', key]),
    ],
    keptLabels: KEPT_SELECTOR_LABELS,
  };
}
