import { KubeError } from '@slipway/cluster';
import { kindKey, objectKey, refOf, splitApiVersion, warningAbout, type Edge } from '@slipway/contract';
import { foreignOwner, type OwnerRecord } from '@slipway/manifests';
import { isApp, objectBreach, ownerOf, PATCH_MANAGER, type Graph, type Step } from '@slipway/plan';
import type { Survey } from './survey.ts';
import { dryRun, VERDICTS } from './trial.ts';

const GATE = { id: 'gate:retirement', label: "the old tool's record is retired" };

/**
 * Hides the records of the tools that objects are taken from, so that their uninstall finds nothing. That goes first:
 * only the marks on the objects lead to a record, and a deploy that fails after removing them could never find it again.
 */
export async function planRetirements(survey: Survey): Promise<Graph> {
  const { situation, desired, steps, live, findings } = survey;
  if (!situation.spec.takeOver) return { edges: [], gates: [] };
  const records = new Map<string, OwnerRecord>();
  const advice = new Set<string>();
  const taken: string[] = [];
  for (const { key, ref } of desired.values()) {
    const object = steps.get(key)?.write && live.object(key);
    // On an object that is the app's already, another tool's marks are a copy that came with its manifest.
    const mark = object && ownerOf(object.metadata, key);
    const owner =
      object && (mark?.adopted || !isApp(mark, situation.app)) ? foreignOwner(object.metadata, ref) : undefined;
    for (const text of owner?.leftToDo ?? []) advice.add(text);
    if (!owner?.record) continue;
    records.set(`${owner.record.namespace} ${owner.record.labelSelector}`, owner.record);
    taken.push(key);
  }
  findings.addAll([...advice].map((text) => warningAbout('takeover-incomplete', text)));
  const retiring = (await Promise.all(records.values().map((record) => retire(survey, record)))).flat();
  for (const step of retiring) steps.set(step.key, step);
  if (retiring.length === 0) return { edges: [], gates: [] };
  const edge = (from: string, to: string): Edge => ({
    from,
    to,
    reason: 'the old tool must let go first',
    waitFor: 'ready',
  });
  return {
    gates: [GATE],
    edges: [...retiring.map(({ key }) => edge(key, GATE.id)), ...taken.map((key) => edge(GATE.id, key))],
  };
}

async function retire(survey: Survey, record: OwnerRecord): Promise<Step[]> {
  const { client, catalog, limits, findings } = survey;
  const { kind, namespace, labelSelector, retireLabels, restoreLabels } = record;
  const type = { group: splitApiVersion(record.apiVersion).group, kind };
  const resource = catalog.kinds.get(kindKey(type))?.[0];
  const otherwise = `The old tool still has a record of these objects, and its uninstall would delete them. To retire it: ${relabel(record, `-l ${labelSelector}`, retireLabels)}`;
  const giveUp = (): Step[] => {
    findings.add(warningAbout('takeover-incomplete', otherwise));
    return [];
  };
  if (!resource || objectBreach({ ...type, namespace, name: '' }, limits)) return giveUp();
  const listing = await client.list({ resource, namespace }, { labelSelector, metadataOnly: true });
  if (!listing) return giveUp();
  const patch = { metadata: { labels: retireLabels } };
  const options = { manager: PATCH_MANAGER, dryRun: true, expected: VERDICTS };
  const trials = await Promise.all(
    listing.items.map(({ metadata: { name } }) =>
      dryRun(survey, () => client.mergePatch({ resource, namespace, name }, patch, options)),
    ),
  );
  if (trials.some((trial) => trial instanceof KubeError)) return giveUp();
  return listing.items.map((item) => ({
    key: objectKey(refOf(item)),
    action: 'update',
    resource,
    notes: [`The old tool's record is retired. To undo that: ${relabel(record, item.metadata.name, restoreLabels)}`],
    write: { type: 'patch', patch, live: { uid: item.metadata.uid ?? '' }, otherwise },
  }));
}

function relabel({ kind, namespace }: OwnerRecord, target: string, labels: Record<string, string>): string {
  const pairs = Object.entries(labels).map((pair) => pair.join('='));
  return `kubectl label ${kind.toLowerCase()} -n ${namespace} ${target} --overwrite ${pairs.join(' ')}`;
}
