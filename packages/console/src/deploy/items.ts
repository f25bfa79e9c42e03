import type { Change, Deploy, Plan } from '@slipway/contract';
import { describeRef, objectKey } from '@slipway/contract/identity';
import { ACTION_TONES, STATE_TONES, type Tone } from '../tones.ts';
import { spaced } from '../wording.ts';
import type { Progress } from './progress.ts';

/** A change of the plan, with how far it has got. */
export interface Item extends Change {
  label: string;
  /** Absent while nothing has happened to it. */
  state: string | undefined;
  tone: Tone;
  message: string | undefined;
}

export function itemsOf({ changes }: Plan, deploy: Deploy, events: Progress['objects']): Map<string, Item> {
  const refused = new Set(
    deploy.problems.flatMap(({ severity, objects }) => (severity === 'error' ? objects.map(objectKey) : [])),
  );
  const standing = ({ id, action }: Change): Pick<Item, 'state' | 'tone'> => {
    const state = events.get(id)?.state;
    if (state) return { state: spaced(state), tone: STATE_TONES[state] };
    if (deploy.status === 'rejected' && refused.has(id)) return { state: 'refused', tone: 'bad' };
    // Before a rollout the colour says what would happen; during one, what has.
    const isPreview = deploy.status === 'planned' || deploy.status === 'awaiting-approval' || action === 'skipped';
    return { state: undefined, tone: isPreview ? ACTION_TONES[action] : 'quiet' };
  };
  return new Map(
    changes.map((change) => [
      change.id,
      {
        ...change,
        ...standing(change),
        label: describeRef(change.object, deploy.namespace),
        message: events.get(change.id)?.message,
      },
    ]),
  );
}
