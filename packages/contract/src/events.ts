import { z } from 'zod';
import { ObjectRef, Problem } from './problem.ts';
import { ACTIONS, STATUSES } from './status.ts';

/** `ready`, `unverified`, `deleted`, `released`, `failed` and `not-attempted` are final; so is `applied` without a wait. */
export const ObjectState = z.enum([
  'applied',
  'waiting',
  'ready',
  'unverified',
  'deleting',
  'deleted',
  'released',
  'failed',
  'not-attempted',
]);
export type ObjectState = z.infer<typeof ObjectState>;

const at = z.iso.datetime();

export const DeployEvent = z
  .discriminatedUnion('type', [
    z.object({ type: z.literal('status'), at, status: z.enum(STATUSES) }),
    z.object({ type: z.literal('validation'), at, problem: Problem }),
    z.object({
      type: z.literal('object'),
      at,
      object: ObjectRef,
      action: z.enum(ACTIONS),
      state: ObjectState,
      message: z.string().optional(),
    }),
  ])
  .meta({ id: 'DeployEvent' });
export type DeployEvent = z.infer<typeof DeployEvent>;

/** An event before it is given its time. */
export type NewEvent = DeployEvent extends infer Each ? (Each extends unknown ? Omit<Each, 'at'> : never) : never;
