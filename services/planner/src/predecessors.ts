import type { KubeError } from '@slipway/cluster';
import { kindKey, refOfKey } from '@slipway/contract';
import { liveDirectives } from '@slipway/manifests';
import { blames, buildGraph, isApp, leadsTo, ownerOf, type Desired, type Leaving } from '@slipway/plan';
import type { Survey } from './survey.ts';

/** The key of an object that the refusal is about and that a rule has deleted first, as in a rename that keeps a port. */
export function obstacleDeletedFirst(survey: Survey, item: Desired, refusal: KubeError): string | undefined {
  const leaving = leavingOfKind(survey, item).filter(({ object }) => blames(refusal, object));
  if (leaving.length === 0) return undefined;
  const { edges } = buildGraph({
    desired: [...survey.desired.values()],
    dependencies: new Map(),
    leaving,
    rules: survey.situation.rules.orderRules,
    event: 'upgrade',
  });
  return leaving.find(({ key }) => leadsTo(edges, key, item.key))?.key;
}

/** An undeclared object has been read only if this deploy prunes. */
function leavingOfKind({ entries, desired, live, situation }: Survey, { ref, resource }: Desired): Leaving[] {
  const prefix = `${kindKey(ref)}/`;
  return [...entries.values()].flatMap((entry) => {
    const { key } = entry;
    const object = key.startsWith(prefix) && !desired.has(key) && live.object(key);
    if (!object || !isApp(ownerOf(object.metadata, key), situation.app)) return [];
    const directives = liveDirectives(object.metadata);
    const stays = entry.adopted || entry.keep || directives.keep;
    return stays ? [] : [{ key, ref: refOfKey(key), object, directives, resource, entry }];
  });
}
