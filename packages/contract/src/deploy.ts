import { z } from 'zod';
import { ObjectRef, Problem } from './problem.ts';
import { DeployOptions, Target } from './requests.ts';
import { ACTIONS, STATUSES } from './status.ts';

export const Summary = z.record(z.enum(ACTIONS), z.int()).meta({ id: 'Summary' });
export type Summary = z.infer<typeof Summary>;

export const Permission = z.object({
  verb: z.string(),
  group: z.string(),
  resource: z.string().describe('Empty for a URL.'),
  subresource: z.string().optional(),
  namespace: z.string().optional().describe('Absent when it is needed cluster-wide.'),
  name: z.string().optional(),
  url: z.string().optional(),
});
export type Permission = z.infer<typeof Permission>;

export const MissingPermission = Permission.extend({
  names: z.array(z.string()).optional().describe('In place of `name`, when it is needed for several.'),
  objects: z.array(ObjectRef).describe('The objects that need it.'),
}).meta({ id: 'MissingPermission' });
export type MissingPermission = z.infer<typeof MissingPermission>;

export const Drift = z
  .object({
    changed: z.array(z.object({ object: ObjectRef, fields: z.array(z.string()) })),
    missing: z.array(ObjectRef),
    added: z.array(z.object({ object: ObjectRef, manager: z.string(), fields: z.array(z.string()) })),
  })
  .meta({ id: 'Drift' });
export type Drift = z.infer<typeof Drift>;

/** What the caller asked for. It never changes. */
export const DeploySpec = z.object({
  id: z.string(),
  tenant: z.string(),
  app: z.string(),
  operation: z.enum(['deploy', 'rollback', 'delete', 'drift', 'restart', 'recover']),
  ...Target.shape,
  ...DeployOptions.shape,
  orphan: z.boolean().optional(),
  rollbackTo: z.int().optional().describe('The revision that a rollback deploys again.'),
  causedBy: z.string().optional().describe('The failed deploy that an automatic rollback undoes.'),
  submittedBy: z.string(),
  createdAt: z.iso.datetime(),
  traceId: z.string(),
});
export type DeploySpec = z.infer<typeof DeploySpec>;

/** What the stages found. */
export const Outcome = z.object({
  summary: Summary,
  problems: z.array(Problem),
  missingPermissions: z.array(MissingPermission),
  grantManifest: z.string().optional(),
  result: z
    .object({ applied: z.array(ObjectRef), failed: z.array(ObjectRef), notAttempted: z.array(ObjectRef) })
    .optional()
    .describe(
      'What the rollout did with each change. An object that was written but never became ready is in two lists.',
    ),
  drift: Drift.optional(),
  revision: z.int().optional().describe("The app's revision after this deploy."),
  rolledBackBy: z.string().optional().describe('The automatic rollback that this failure started.'),
});
export type Outcome = z.infer<typeof Outcome>;

export const Deploy = z
  .object({
    ...DeploySpec.shape,
    status: z.enum(STATUSES),
    approvedBy: z.string().optional(),
    cancelledBy: z.string().optional(),
    finishedAt: z.iso.datetime().optional(),
    ...Outcome.shape,
  })
  .meta({ id: 'Deploy' });
export type Deploy = z.infer<typeof Deploy>;

export const DeployPage = z.object({
  items: z.array(Deploy).describe('Newest first.'),
  next: z.string().optional().describe('The cursor of the next page.'),
});
export type DeployPage = z.infer<typeof DeployPage>;

export function summarize(changes: readonly { action: keyof Summary }[]): Summary {
  const summary = Object.fromEntries(ACTIONS.map((action) => [action, 0])) as Summary;
  for (const { action } of changes) summary[action] += 1;
  return summary;
}

export function emptyOutcome(): Outcome {
  return { summary: summarize([]), problems: [], missingPermissions: [] };
}
