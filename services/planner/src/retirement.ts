import { kindKey, objectKey, refOf, splitApiVersion, warningAbout } from '@slipway/contract';
import { foreignOwner, type OwnerRecord } from '@slipway/manifests';
import { objectBreach, type Step } from '@slipway/plan';
import type { Survey } from './survey.ts';

/** Steps that hide the records of the tools that objects are taken from, so that their uninstall finds nothing. */
export async function planRetirements(survey: Survey): Promise<Step[]> {
  if (!survey.situation.spec.takeOver) return [];
  const records = new Map<string, OwnerRecord>();
  for (const { key, ref } of survey.desired.values()) {
    const live = survey.steps.get(key)?.write && survey.live.object(key);
    const record = live && foreignOwner(live.metadata, ref)?.record;
    if (record) records.set(`${record.namespace} ${record.labelSelector}`, record);
  }
  return (await Promise.all([...records.values()].map((record) => retire(survey, record)))).flat();
}

async function retire({ client, catalog, limits, findings }: Survey, record: OwnerRecord): Promise<Step[]> {
  const { kind, namespace, labelSelector, retireLabels, restoreLabels } = record;
  const type = { group: splitApiVersion(record.apiVersion).group, kind };
  const resource = catalog.kinds.get(kindKey(type))?.[0];
  const labels = (values: Record<string, string>): string =>
    Object.entries(values)
      .map((pair) => pair.join('='))
      .join(' ');
  const command = (target: string, values: Record<string, string>): string =>
    `kubectl label ${kind.toLowerCase()} -n ${namespace} ${target} --overwrite ${labels(values)}`;
  const otherwise = `The old tool still has a record of these objects, and its uninstall would delete them. To retire it: ${command(`-l ${labelSelector}`, retireLabels)}`;
  const listing =
    resource && !objectBreach({ ...type, namespace, name: '' }, limits)
      ? await client.list({ resource, namespace }, { labelSelector, metadataOnly: true })
      : undefined;
  if (!listing) findings.add(warningAbout('takeover-incomplete', otherwise));
  return (listing?.items ?? []).map((item) => ({
    key: objectKey(refOf(item)),
    action: 'update',
    resource,
    notes: [`The old tool's record is retired. To undo that: ${command(item.metadata.name, restoreLabels)}`],
    write: {
      type: 'patch',
      patch: { metadata: { labels: retireLabels } },
      live: { uid: item.metadata.uid ?? '' },
      otherwise,
    },
  }));
}
