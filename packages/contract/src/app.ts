import { z } from 'zod';
import { DeploySpec, Drift, Summary } from './deploy.ts';
import { ObjectRef } from './problem.ts';
import { DeployOptions, Target } from './requests.ts';

export const Revision = z
  .object({
    number: z.int(),
    deploy: z.string(),
    operation: DeploySpec.shape.operation,
    status: z.enum(['succeeded', 'partial']),
    createdAt: z.iso.datetime(),
    submittedBy: z.string(),
    summary: Summary,
    scope: Target.shape.scope,
    validationPolicy: DeployOptions.shape.validationPolicy,
  })
  .meta({ id: 'Revision' });
export type Revision = z.infer<typeof Revision>;

export const DriftSchedule = z.strictObject({
  everySeconds: z.int().min(1).max(31_536_000),
  repair: z.boolean().default(false),
});
export type DriftSchedule = z.infer<typeof DriftSchedule>;

export const DriftCheck = Drift.extend({ deploy: z.string(), checkedAt: z.iso.datetime() });
export type DriftCheck = z.infer<typeof DriftCheck>;

export const AppSummary = z.object({
  name: z.string(),
  target: Target.optional().describe('Absent until the first write.'),
  revision: z.int().optional(),
  unfinished: z.boolean().describe('A deploy wrote after that revision and has not succeeded.'),
  objects: z.int(),
  lastDriftCheck: DriftCheck.optional(),
  driftSchedule: DriftSchedule.optional(),
});
export type AppSummary = z.infer<typeof AppSummary>;

export const App = AppSummary.extend({
  inventory: z.array(ObjectRef.extend({ adopted: z.boolean() })),
  revisions: z.array(Revision).describe('Newest first.'),
}).meta({ id: 'App' });
export type App = z.infer<typeof App>;

export const AppList = z.object({ items: z.array(AppSummary) });
export type AppList = z.infer<typeof AppList>;
