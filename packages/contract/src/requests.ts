import { z } from 'zod';
import { LIMITS } from './limits.ts';
import { Name, NamespaceName, ServiceAccountName } from './names.ts';
import { STATUSES } from './status.ts';

export const ManifestFile = z.strictObject({ path: z.string().min(1).max(1024), content: z.string() });
export type ManifestFile = z.infer<typeof ManifestFile>;

const ObjectName = z
  .string()
  .max(512)
  .regex(/^([^/*\s]+\/)?[A-Za-z0-9]+\/[^/*]+$/, 'use Kind/name, or namespace/Kind/name, with no wildcard');

const identity = {
  serviceAccountName: ServiceAccountName.optional().describe(
    "A ServiceAccount in `namespace` on Slipway's home cluster.",
  ),
  cluster: Name.optional().describe('A cluster registered for the tenant.'),
};

const target = {
  namespace: NamespaceName.describe("The app's namespace, and that of objects which name none."),
  ...identity,
  scope: z.enum(['namespace', 'cluster']).default('namespace'),
};

/** Where an app lives, and as whom Slipway acts there. */
export const Target = z.object(target);
export type Target = z.infer<typeof Target>;

const run = {
  mode: z.enum(['apply', 'plan', 'approve']).default('apply'),
  checkPermissions: z.boolean().default(true),
  wait: z.boolean().default(true),
  timeoutSeconds: z.int().min(1).max(86_400).default(600),
  supersede: z.boolean().default(false),
};

const confirmDelete = z.array(ObjectName).max(LIMITS.objects).default([]);

const pruning = { prune: z.boolean().default(true), confirmDelete, allowMassPrune: z.boolean().default(false) };

export const DeployOptions = z.strictObject({
  ...run,
  ...pruning,
  validationPolicy: z.enum(['ExitEarly', 'SkipInvalid']).default('ExitEarly'),
  takeOver: z.boolean().default(false),
  confirmSecretChange: z
    .array(ObjectName)
    .max(LIMITS.objects)
    .default([])
    .describe('Each Secret whose values a takeover may change, as Secret/name.'),
  rollbackOnFailure: z.boolean().default(false),
});
export type DeployOptions = z.infer<typeof DeployOptions>;

const ONE_IDENTITY = 'Give exactly one of serviceAccountName and cluster';

function withOneIdentity<T extends z.ZodType<Target>>(schema: T): T {
  return schema
    .refine((value) => (value.serviceAccountName === undefined) !== (value.cluster === undefined), {
      path: ['serviceAccountName'],
      error: ({ input }) =>
        `${ONE_IDENTITY}: the request has ${(input as Target).cluster === undefined ? 'neither' : 'both'}`,
      // Also when other fields are wrong, so that the caller learns everything at once.
      when: ({ value }) => typeof value === 'object' && value !== null,
    })
    .meta({
      description: `${ONE_IDENTITY}.`,
      oneOf: [{ required: ['serviceAccountName'] }, { required: ['cluster'] }],
    });
}

export const DeployRequest = withOneIdentity(
  z.strictObject({
    app: Name,
    ...target,
    manifests: z.union(
      [z.string(), z.array(ManifestFile).max(LIMITS.files)],
      'give a string, or a list of {path, content}',
    ),
    ...DeployOptions.shape,
  }),
);
export type DeployRequest = z.input<typeof DeployRequest>;

export const RollbackRequest = z.strictObject({
  revision: z.int().min(1).optional().describe('By default, the good revision before the present state.'),
  ...run,
  ...pruning,
});
export type RollbackRequest = z.input<typeof RollbackRequest>;

export const RestartRequest = z.strictObject(run);
export type RestartRequest = z.input<typeof RestartRequest>;

export const DriftRequest = z.strictObject({
  repair: z.boolean().default(false),
  wait: run.wait,
  timeoutSeconds: run.timeoutSeconds,
});
export type DriftRequest = z.input<typeof DriftRequest>;

export const DeleteRequest = z.strictObject({ ...run, confirmDelete, orphan: z.boolean().default(false) });
export type DeleteRequest = z.input<typeof DeleteRequest>;

/** Rebuilds an app's inventory from the marks on its objects. */
export const RecoverRequest = withOneIdentity(z.strictObject({ ...target, mode: run.mode }));
export type RecoverRequest = z.input<typeof RecoverRequest>;

export const DeployQuery = z.strictObject({
  app: Name.optional(),
  status: z.enum(STATUSES).optional(),
  limit: z.int().min(1).max(200).default(50),
  cursor: z
    .string()
    .regex(/^\d{1,16}$/, 'use the `next` of the previous page')
    .optional(),
});
export type DeployQuery = z.input<typeof DeployQuery>;

export const PlanQuery = z.strictObject({
  diffs: z.boolean().default(true).describe('false leaves out `fields` and `diff`, which is quicker for a large app.'),
});

export const WaitQuery = z.strictObject({ waitSeconds: z.number().min(0).max(3600).default(0) });
