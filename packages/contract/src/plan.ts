import { z } from 'zod';
import { Summary } from './deploy.ts';
import { ObjectRef, Source } from './problem.ts';
import { ACTIONS } from './status.ts';

export const FieldChange = z.object({
  path: z.string(),
  before: z.unknown().optional().describe('Absent when the field is added.'),
  after: z.unknown().optional().describe('Absent when the field is removed.'),
  takenFrom: z.array(z.string()).optional().describe('The other managers that own the field now.'),
});
export type FieldChange = z.infer<typeof FieldChange>;

export const Change = z
  .object({
    id: z.string().describe('group/Kind/namespace/name'),
    object: ObjectRef,
    action: z.enum(ACTIONS),
    source: Source.optional(),
    fields: z.array(FieldChange).optional(),
    diff: z.string().optional().describe('Unified text.'),
    notes: z.array(z.string()).optional(),
    partlyChecked: z.string().optional().describe('Why the server could not fully validate it in advance.'),
  })
  .meta({ id: 'Change' });
export type Change = z.infer<typeof Change>;

export const Edge = z
  .object({
    from: z.string().describe('The change or gate that goes first.'),
    to: z.string().describe('The change or gate that waits for it.'),
    reason: z.string(),
    waitFor: z.enum(['applied', 'ready']).describe('A deleted object is ready once it is gone.'),
    inferred: z.boolean().optional().describe('It would have given way to avoid a cycle.'),
    grace: z.boolean().optional().describe('The wait ends after a grace period, even without readiness.'),
  })
  .meta({ id: 'Edge' });
export type Edge = z.infer<typeof Edge>;

/** A node that does nothing. Many changes wait for many others through one, with few edges. */
export const Gate = z.object({ id: z.string(), label: z.string() });
export type Gate = z.infer<typeof Gate>;

export const CheckNotMade = z.object({ check: z.string(), reason: z.string(), objects: z.array(ObjectRef) });
export type CheckNotMade = z.infer<typeof CheckNotMade>;

export const Plan = z
  .object({
    summary: Summary,
    changes: z.array(Change),
    gates: z.array(Gate),
    edges: z.array(Edge),
    checksNotMade: z.array(CheckNotMade),
  })
  .meta({ id: 'Plan' });
export type Plan = z.infer<typeof Plan>;
