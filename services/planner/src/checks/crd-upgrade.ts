import { KubeError, orRefusal } from '@slipway/cluster';
import { CRD_KIND, describeRef, errorAbout, kindKey, refOf, warningAbout, type KubeObject } from '@slipway/contract';
import {
  crdUpgradeRisks,
  formatPath,
  listSome,
  objectBreach,
  resourcesOfCrd,
  usesField,
  type Desired,
} from '@slipway/plan';
import { memoized, type Survey } from '../survey.ts';

/** The server accepts a definition that hides a field of every existing object. */
export async function checkCrdUpgrades(survey: Survey): Promise<void> {
  const checks = survey.desired
    .values()
    .filter(({ ref }) => kindKey(ref) === CRD_KIND)
    .flatMap((item) => {
      const [step, current] = [survey.steps.get(item.key), survey.live.object(item.key)];
      return current && step?.write && step.action !== 'replace' ? [checkUpgrade(survey, item, current)] : [];
    });
  await Promise.all(checks);
}

async function checkUpgrade(survey: Survey, item: Desired, current: KubeObject): Promise<void> {
  const { findings, limits } = survey;
  const { errors, warnings, removedFields } = crdUpgradeRisks(current, item.object);
  const name = describeRef(item.ref);
  const objectsAt = memoized((version) => objectsOf(survey, item, current, version));
  const all =
    errors.length + warnings.length > 0 ? await objectsAt(resourcesOfCrd(current)[0]?.version ?? '') : undefined;
  const affected = all ? ` The kind has ${all.length} live object(s).` : '';
  findings.addAll(errors.map((text) => errorAbout('crd-upgrade', `${name}: ${text}${affected}`, item)));
  findings.addAll(warnings.map((text) => warningAbout('crd-upgrade', `${name}: ${text}${affected}`, item)));
  for (const { version, path } of removedFields) {
    const users = ((await objectsAt(version)) ?? []).filter((object) => usesField(object, path)).map(refOf);
    const removal = `${name} removes ${formatPath(path)} from ${version}`;
    const visible = users.filter((ref) => !objectBreach(ref, limits)).map((ref) => describeRef(ref, ''));
    const named = visible.length > 0 ? `: ${listSome(visible)}` : '';
    findings.add(
      users.length > 0
        ? errorAbout('crd-upgrade', `${removal}, which ${users.length} live object(s) use${named}`, item)
        : warningAbout('crd-upgrade', removal, item),
    );
  }
}

async function objectsOf(
  { client, findings }: Survey,
  item: Desired,
  current: KubeObject,
  version: string,
): Promise<KubeObject[] | undefined> {
  const resource = resourcesOfCrd(current).find((each) => each.version === version);
  if (!resource) return undefined;
  const listing = await orRefusal(client.list({ resource }));
  if (listing && !(listing instanceof KubeError)) return listing.items;
  const reason = `the identity could not list ${resource.plural} in all namespaces`;
  findings.notMade('the objects that a CRD upgrade affects', reason, item.ref);
  return undefined;
}
