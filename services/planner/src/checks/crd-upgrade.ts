import { KubeError, orRefusal } from '@slipway/cluster';
import { CRD_KIND, describeRef, errorAbout, kindKey, refOf, warningAbout, type KubeObject } from '@slipway/contract';
import {
  crdUpgradeRisks,
  formatPath,
  listSome,
  objectBreach,
  resourcesOfCrd,
  usesField,
  type CrdUpgradeRisks,
  type Desired,
} from '@slipway/plan';
import type { Survey } from '../survey.ts';

/** The server accepts a definition that hides a field of every existing object. */
export async function checkCrdUpgrades(survey: Survey): Promise<void> {
  const { desired, steps, live, findings } = survey;
  const upgraded = [...desired.values()].filter(
    ({ key, ref }) => kindKey(ref) === CRD_KIND && steps.get(key)?.write && live.object(key),
  );
  await Promise.all(
    upgraded.map(async (item) => {
      const current = live.object(item.key) as KubeObject;
      const { errors, warnings, removedFields } = crdUpgradeRisks(current, item.object);
      const name = describeRef(item.ref);
      findings.addAll([
        ...errors.map((text) => errorAbout('crd-upgrade', `${name}: ${text}`, item)),
        ...warnings.map((text) => warningAbout('crd-upgrade', `${name}: ${text}`, item)),
      ]);
      await Promise.all(
        [...Map.groupBy(removedFields, ({ version }) => version)].map(([version, fields]) =>
          checkRemoved(survey, item, current, version, fields),
        ),
      );
    }),
  );
}

async function checkRemoved(
  { client, findings, limits }: Survey,
  item: Desired,
  current: KubeObject,
  version: string,
  fields: CrdUpgradeRisks['removedFields'],
): Promise<void> {
  const resource = resourcesOfCrd(current).find((each) => each.version === version);
  const listing = resource && (await orRefusal(client.list({ resource })));
  const objects = listing instanceof KubeError ? undefined : listing?.items;
  if (resource && !objects)
    findings.notMade(
      'fields that a CRD upgrade removes',
      `the identity could not list ${resource.plural} in all namespaces`,
      item.ref,
    );
  for (const { path } of fields) {
    const users = (objects ?? []).filter((object) => usesField(object, path)).map(refOf);
    const removal = `${describeRef(item.ref)} removes ${formatPath(path)} from ${version}`;
    const visible = users.filter((ref) => !objectBreach(ref, limits)).map((ref) => describeRef(ref, ''));
    const named = visible.length > 0 ? `: ${listSome(visible)}` : '';
    findings.add(
      users.length > 0
        ? errorAbout('crd-upgrade', `${removal}, which ${users.length} live object(s) use${named}`, item)
        : warningAbout('crd-upgrade', removal, item),
    );
  }
}
